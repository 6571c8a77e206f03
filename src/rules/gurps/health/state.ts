// What a person's play state comes to just now.
import { whyParalysed } from "../../core/creatures/paralysis.ts";
import {
  field,
  markedOn,
  oneOf,
  t,
  table,
  term,
  type Change,
  type PlanContext,
  type Term,
  type Text,
} from "../../core/index.ts";
import { frightsOf } from "./conditions.ts";
import { scoreOf } from "../character/attributes.ts";
import type { Person } from "../data/actors.ts";
import type { Crippling, Turn } from "../data/stored.ts";
import { drop, set } from "../data/changes.ts";
import { helplessFrom } from "../magic/boons.ts";
import { is } from "./hindrances.ts";

/** What any action of a person is planned from. */
export type Acting = PlanContext<Person, unknown, unknown>;

export const left = (actor: Person, pool: "hp" | "fp"): number => scoreOf(actor, pool) - actor.system[`${pool}Lost`];

export const isOut = (actor: Person): boolean => is(actor, "dead") || is(actor, "dying") || is(actor, "unconscious");
export const isDazed = (actor: Person): boolean => is(actor, "stunned") || is(actor, "surprised");

/** The daze that a roll can shake off. Fright ends in its own time. */
export const shakeable = (actor: Person) => (["stunned", "surprised"] as const).find((id) => markedOn(actor)[id]);

/** GB-10: at -10 × HP nothing is left of the body. */
export const isDestroyed = (actor: Person): boolean =>
  is(actor, "dead") && left(actor, "hp") <= -10 * scoreOf(actor, "hp");

function hindered(actor: Person, conditions: string[]): Text | false {
  const found = conditions.find((id) => is(actor, id));
  return found !== undefined && t("gurps.turn.cannotAct", { name: actor.name, condition: oneOf("condition", found) });
}

/** Why someone can do nothing at all, if they cannot. */
export function whyOut(actor: Person): Text | false {
  const ailment = helplessFrom(actor);
  const held = ailment && t("gurps.turn.cannotAct", { name: actor.name, condition: t(`gurps.afflicted.${ailment}`) });
  return hindered(actor, ["dead", "dying", "unconscious"]) || held || (whyParalysed(actor) ?? false);
}

/** GB-10: why someone cannot take a maneuver, if they cannot. */
export const whyIdle = (actor: Person): Text | false =>
  whyOut(actor) ||
  hindered(actor, ["stunned", "surprised"]) ||
  (frightsOf(actor).includes("panic") && t("gurps.fright.panicking", { name: actor.name }));

/** Changes a turn's record. What is given as undefined is forgotten. */
export const noting = (patch: Turn): Change[] =>
  (Object.keys(patch) as (keyof Turn)[]).map((name) =>
    patch[name] === undefined ? drop(`turn.${name}`) : set(`turn.${name}`, patch[name]),
  );

export const POSTURES = ["standing", "crouching", "kneeling", "sitting", "crawling", "lying"] as const;

export const postureTable = table({
  id: "gurpsPostures",
  certainty: "recalled",
  key: "posture",
  columns: {
    posture: field.choice(POSTURES, "gurps.posture"),
    melee: field.int({ label: "postureMelee" }),
    defence: field.int({ label: "postureDefence" }),
    shot: field.int({ label: "postureShot" }),
  },
  rows: [
    { posture: "standing", melee: 0, defence: 0, shot: 0 },
    { posture: "crouching", melee: -2, defence: 0, shot: -2 },
    { posture: "kneeling", melee: -2, defence: -2, shot: -2 },
    { posture: "sitting", melee: -2, defence: -2, shot: -2 },
    { posture: "crawling", melee: -4, defence: -3, shot: -2 },
    { posture: "lying", melee: -4, defence: -3, shot: -2 },
  ],
});

export const postureOf = (actor: Person): (typeof POSTURES)[number] =>
  is(actor, "prone") ? "lying" : (POSTURES.find((it) => it === actor.system.turn.posture) ?? "standing");

/** GB-07: posture changes melee attacks, defences and the shots of others. */
export function postureTerm(actor: Person, column: "melee" | "defence" | "shot"): Term {
  const posture = postureOf(actor);
  const row = actor.settings.rows(postureTable).find((it) => it.posture === posture);
  const label = t(`gurps.posture.${posture}`);
  return term(
    "posture",
    column === "shot" ? t("gurps.attack.targetIs", { label }) : label,
    row?.[column] ?? 0,
    "gurps-posture",
  );
}

/** GB-10: a temporary crippling is over at full HP. */
export const cripplingsOf = ({ system }: Person): (Crippling & { id: string })[] =>
  Object.entries(system.crippled)
    .filter(([, { lasts }]) => lasts !== "temporary" || system.hpLost > 0)
    .map(([id, crippling]) => ({ ...crippling, id }));
