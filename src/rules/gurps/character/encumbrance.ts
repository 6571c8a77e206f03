import { derivation, field, limited, movedTo, rounded, sum, t, table, term, type Breakdown } from "../../core/index.ts";
import type { Person } from "../data/actors.ts";
import { definitionsOf, raiseOf, raiseTerms, roundedDown, scoreOf, typedScore } from "./attributes.ts";
import { pilesOf } from "./equipment.ts";
import { isDurable } from "../traits/durability.ts";
import { basicLift } from "./lift.ts";

/** GB-02: one row for each level, from none to extra-heavy. */
export const encumbranceTable = table({
  id: "gurpsEncumbrance",
  certainty: "confirmed",
  columns: { level: field.int({ min: 0, max: 4, label: "encumbranceLevel" }), lifts: field.number({ min: 0 }) },
  key: "level",
  rising: "lifts",
  rows: [1, 2, 3, 6, 10].map((lifts, level) => ({ level, lifts })),
});

/** GB-10: a pool is low below a third. One whose maximum is 0 never is. */
function isLow(actor: Person, pool: "hp" | "fp"): boolean {
  const most = scoreOf(actor, pool);
  return most > 0 && 3 * (most - actor.system[`${pool}Lost`]) < most;
}

/** A file may define an attribute of its own for this, such as "lifting_st". */
const ownOr = (actor: Person, own: string, standard: string): number =>
  Math.max(0, scoreOf(actor, definitionsOf(actor).has(own) ? own : standard));

const tired = (actor: Person, st: number): number => (isLow(actor, "fp") ? Math.ceil(st / 2) : st);

/** GB-10: ST for rolls, halved when tired. */
export const currentSt = (actor: Person): number => tired(actor, scoreOf(actor, "st"));
export const strikingSt = derivation(
  (actor: Person): number => Math.floor(ownOr(actor, "striking_st", "st")) + raiseOf(actor, "striking"),
);
export const liftingSt = derivation(
  (actor: Person): number => Math.floor(ownOr(actor, "lifting_st", "st")) + raiseOf(actor, "lifting"),
);

export const throwingSt = derivation(
  (actor: Person): number => Math.floor(ownOr(actor, "throwing_st", "st")) + raiseOf(actor, "throwing"),
);

export interface Load {
  basicLift: number;
  weight: number;
  /** From 0 to 4. */
  level: number;
  /** The level without gear that does not hinder skills. */
  forSkills: number;
  /** The most that each level allows, in pounds. */
  limits: number[];
}

/** GB-02: the weight carried, against multiples of Basic Lift, gives the level of encumbrance. */
export const loadOf = derivation((actor: Person): Load => {
  const lift = basicLift(tired(actor, liftingSt(actor)), actor.system.progression);
  const limits = actor.settings.rows(encumbranceTable).map(({ lifts }) => rounded(lifts * lift, 3));
  const levelAt = (pounds: number) => Math.min(4, limits.filter((limit) => pounds > limit).length);
  const { weight, hindering } = pilesOf(actor).carried;
  return { basicLift: lift, weight, level: levelAt(weight), forSkills: levelAt(hindering), limits };
});

/** GB-10: low HP and low FP each halve Move and Dodge, before encumbrance. The Supernaturally Durable slow only below 0 HP. */
function slowed(actor: Person, start: Breakdown): Breakdown {
  let now = start;
  const durable = isDurable(actor) && actor.system.hpLost <= scoreOf(actor, "hp");
  for (const pool of ["hp", "fp"] as const) {
    if (isLow(actor, pool) && !(pool === "hp" && durable))
      now = movedTo(now, Math.ceil(now.total / 2), pool, t(`gurps.term.low.${pool}`), "GB-10");
  }
  return now;
}

export const encumbranceLabel = t("gurps.term.encumbrance");

/** An NPC's typed number already allows for what they carry. */
const levelFor = (actor: Person, id: string): number => (typedScore(actor, id) ? 0 : loadOf(actor).level);

/** GB-02: each level of encumbrance takes a fifth off Basic Move, to no less than 1. */
export function moveOf(actor: Person, level = levelFor(actor, "basic_move")): Breakdown {
  const start = term("base", t("gurps.field.basic_move"), ownOr(actor, "move", "basic_move"), "gurps-move", {
    always: true,
  });
  const basic = slowed(actor, sum([start]));
  const lost = "moveLost" in actor.system ? (actor.system.moveLost * basic.total) / (start.value || 1) : 0;
  const move = Math.max(Math.min(1, Math.ceil(basic.total)), Math.floor((basic.total * (5 - level)) / 5 - lost));
  return movedTo(basic, move, "encumbrance", encumbranceLabel, "GB-02");
}

/** GB-02: without a shield's Defense Bonus. */
export function dodgeOf(actor: Person, level = levelFor(actor, "dodge")): Breakdown {
  const start = definitionsOf(actor).has("dodge")
    ? [term("base", t("gurps.field.dodge"), scoreOf(actor, "dodge"), "gurps-attribute")]
    : [
        term(
          "base",
          t("gurps.term.speedPlusThree"),
          Math.floor(Math.max(0, scoreOf(actor, "basic_speed"))) + 3,
          "gurps-dodge",
        ),
        ...raiseTerms(actor, "dodge"),
      ];
  const { terms } = slowed(actor, typedScore(actor, "dodge") ?? roundedDown(sum(start)));
  return limited(
    sum([...terms, term("encumbrance", encumbranceLabel, -level, "gurps-encumbrance")]),
    { min: 1 },
    t("gurps.term.least"),
    "gurps-dodge-least",
  );
}
