import {
  derivation,
  houseRule,
  limited,
  markedOn,
  sum,
  t,
  term,
  type Breakdown,
  type Prepared,
} from "../../core/index.ts";
import { hazardConditionsOf } from "../../core/hazards/fields.ts";
import { isFoe, type HarpActor, type Wound } from "../data/actors.ts";
import { bonusTerms, timedBonuses } from "../character/bonuses.ts";
import { skillOf, skillTotal } from "../skills/skills.ts";
import { raceOf } from "../character/stats.ts";
import { withSenses } from "../../core/world/senses.ts";
import { STATES } from "../data/vocabulary.ts";
import { isIn } from "../magic/effects/states.ts";
import { sensesOf } from "../world/senses.ts";

/** Races get Dark Vision as a talent. The base game's own way is not known, so this has no switch. */
export const darkVisionByTalent = houseRule("HP-03", { fixed: true });

function pool(actor: HarpActor, name: "hits" | "pp", skill: string, min: number): Breakdown {
  const race = raceOf(actor);
  const base = isFoe(actor)
    ? [term("typed", t(`harp.field.${name}`), actor.system[name], "typed", { always: true })]
    : [
        ...skillTotal(actor, skillOf(actor, skill)).terms,
        race && term("race", race.name, race.system[name], "harp-race"),
      ];
  return limited(
    sum([...base, ...bonusTerms(actor, [name])]),
    { min },
    t("harp.term.atLeast", { min }),
    "harp-pool-least",
  );
}

export const maxHits = derivation((actor: HarpActor) => pool(actor, "hits", "endurance", 1));
export const maxPp = derivation((actor: HarpActor) => pool(actor, "pp", "power-point-development", 0));
export const hitsLeft = (actor: HarpActor): number => maxHits(actor).total - actor.system.hitsLost;
export const ppLeft = (actor: HarpActor): number => maxPp(actor).total - actor.system.ppSpent;

/** Death comes once hits fall below minus the Constitution stat. */
export const hitsToKill = (actor: HarpActor): number =>
  maxHits(actor).total + (isFoe(actor) ? actor.system.constitution : actor.system.stats.co) + 1;

export const woundsOf = (actor: HarpActor): (Wound & { id: string })[] =>
  Object.entries(actor.system.wounds).map(([id, wound]) => ({ ...wound, id }));

/** The manoeuvre penalty from criticals: 0 or less. */
export const woundPenalty = (actor: HarpActor): number =>
  Object.values(actor.system.wounds).reduce((total, { penalty }) => total - penalty, 0);

export const isOpen = ({ bleeding, staunched }: Wound): boolean => bleeding > 0 && !staunched;

export const bleedingOf = (actor: HarpActor): number =>
  Object.values(actor.system.wounds).reduce((total, wound) => total + (isOpen(wound) ? wound.bleeding : 0), 0);

/** A timed bonus to "lifekeeping" holds off death for as long as it runs. */
const isLifeKept = (actor: HarpActor): boolean =>
  timedBonuses(actor).some(({ data }) => data.to.includes("lifekeeping"));

export const isDead = (actor: HarpActor): boolean =>
  markedOn(actor).dead === true || (actor.system.hitsLost >= hitsToKill(actor) && !isLifeKept(actor));

export const isUnconscious = (actor: HarpActor): boolean =>
  markedOn(actor).unconscious === true || hitsLeft(actor) <= 0;

export const isStunned = (actor: HarpActor): boolean => actor.system.stun > 0 || markedOn(actor).stunned === true;

export const DYING = "harp.dying";

function conditions(actor: HarpActor): string[] {
  if (isDead(actor)) return ["dead"];
  const held = {
    unconscious: isUnconscious(actor),
    dying: Object.values(actor.system.timers).some(({ kind }) => kind === DYING),
    stunned: isStunned(actor),
    bleeding: bleedingOf(actor) > 0,
  };
  return [
    ...Object.entries(held).flatMap(([id, on]) => (on ? [id] : [])),
    ...STATES.filter((it) => isIn(actor, it)),
    ...hazardConditionsOf(actor),
  ];
}

export function prepare(actor: HarpActor): Prepared {
  const hasPower = !isFoe(actor) || maxPp(actor).total > 0 || actor.system.ppSpent !== 0;
  const prepared = {
    pools: {
      health: { label: t("harp.field.hits"), value: hitsLeft(actor), max: maxHits(actor).total, lost: "hitsLost" },
      ...(hasPower && {
        power: { label: t("harp.field.pp"), value: ppLeft(actor), max: maxPp(actor).total, lost: "ppSpent" },
      }),
    },
    conditions: conditions(actor),
  };
  return withSenses(prepared, sensesOf(actor));
}
