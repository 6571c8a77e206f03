// A hit on its way to a defender, and the damage that it does when it lands.
import { changesTo, condition, field, joined, movedTo, roll, sum, t, term, type TermRule } from "../../core/index.ts";
import type { ActorView, Check, Dice, Infer, Outcome, Result, Settings, Text } from "../../core/index.ts";
import { formatDice, type DamageDice, type Person } from "../character/character.ts";
import { parseType, type Mark } from "../data/notation/damage.ts";
import type { Harm } from "../health/harms.ts";
import { injuring } from "../health/injury.ts";
import { randomSpot, spotFields } from "./locations.ts";
import { noting } from "../health/state.ts";
import { DIRECTIONS, harmField, impactFields, type Hit } from "../health/wounding.ts";

export { DIRECTIONS };

/** All that a defence needs to know of an attack. It travels in the card's offers. */
export const blowFields = {
  attacker: field.text(),
  /** The id of the attacker's `Attack`. */
  attack: field.text(),
  kind: field.choice(["melee", "thrown", "arrow", "bullet"], "gurps.blow"),
  dice: field.int({ min: 0, max: 9999 }),
  sides: field.int({ initial: 6, min: 1, max: 99 }),
  adds: field.int(),
  multiplier: field.number({ initial: 1 }),
  divisor: field.number({ initial: 1 }),
  harm: harmField,
  tightBeam: field.flag(),
  ...impactFields,
  /** GB-07: at or beyond the first Range number. */
  halved: field.flag(),
  ...spotFields,
  random: field.flag(),
  hits: field.int({ initial: 1, min: 0, max: 999 }),
  from: field.choice(DIRECTIONS, "gurps.direction"),
  deceptive: field.int(),
  feint: field.int(),
  /** CG-06: the defender could not see the attacker. */
  unseen: field.flag({ hidden: true }),
  telegraphic: field.flag(),
  /** GB-09: above 0, the blow is a slam at this velocity. */
  velocity: field.number({ min: 0 }),
  /** It does no damage, and takes hold of the defender. */
  grapple: field.flag(),
  /** Its damage is already on a card, so the defence only says whether it lands. */
  rolled: field.flag(),
};
export type Blow = Infer<typeof blowFields>;

/** What an attack's type of damage, and the marks after it, say of its blows. */
export function impactOf({
  damage,
  mode,
}: {
  damage: { type: string };
  mode: { ignoresDr: boolean };
}): Pick<Hit, "harm" | "tightBeam" | keyof typeof impactFields> {
  const { harm = "other", marks } = parseType(damage.type);
  function degree(double: Mark, none: Mark) {
    if (marks.includes(none)) return "none";
    return marks.includes(double) ? "double" : "normal";
  }
  return {
    harm,
    tightBeam: marks.includes("tb"),
    knockback: degree("dkb", "nkb"),
    trauma: degree("dbt", "nbt"),
    noWounding: marks.includes("nw"),
    irresistible: mode.ignoresDr,
  };
}

export interface Force {
  /** What a critical hit multiplies the damage by. */
  times?: number;
  maximum?: boolean;
  halved?: boolean;
}

/** GB-08: basic damage is at least 0 if crushing, and otherwise at least 1. */
export async function rollDamage(
  dice: Dice,
  damage: DamageDice & { harm: Harm },
  { times = 1, maximum, halved }: Force = {},
  label: Text = t("gurps.attack.damageRoll", { dice: formatDice(damage) }),
): Promise<{ basic: number; check: Check }> {
  const { sides = 6 } = damage;
  const thrown = await roll(dice, damage.dice, sides);
  let added = sum([
    term("adds", t("gurps.attack.adds"), damage.adds, "gurps-adds"),
    maximum && term("maximum", t("gurps.criticalHit.maximum"), sides * damage.dice - thrown.total, "gurps-maximum"),
  ]);
  const basic = () => thrown.total + added.total;
  const become = (total: number, id: string, why: Text, rule: TermRule) =>
    (added = movedTo(added, total - thrown.total, id, why, rule));
  const least = damage.harm === "cr" ? 0 : 1;
  become(Math.max(least, basic()), "least", t("gurps.attack.least"), "gurps-least-damage");
  become(Math.floor(basic() * damage.multiplier * times), "times", `×${damage.multiplier * times}`, "gurps-times");
  if (halved) become(Math.max(least, Math.floor(basic() / 2)), "halved", t("gurps.attack.halved"), "gurps-halved");
  const check: Check = { label, roll: thrown, mode: "add" };
  // The roll may be on the defender's card, but its terms are no secret of theirs.
  if (added.terms.length) check.breakdown = sum(added.terms.map((it) => ({ ...it, secret: "" })));
  if (damage.harm !== "other")
    check.verdict = { label: joined([String(basic()), t(`gurps.harm.${damage.harm}`)], " "), tone: "neutral" };
  return { basic: basic(), check };
}

/** At least 1. */
export const rollHealing = (dice: Dice, amount: DamageDice) =>
  rollDamage(dice, { ...amount, harm: "other" }, {}, t("gurps.recovery.healingRoll", { dice: formatDice(amount) }));

/** Rolls each hit's location and damage. Only the first of several hits is the critical one. */
export async function land(
  dice: Dice,
  settings: Settings,
  blow: Blow,
  target: Person | undefined,
  { force, critical, ...guarded }: Partial<Hit> & { force?: Force } = {},
): Promise<Outcome> {
  const outcome = { checks: [] as Check[], results: [] as Result[] };
  // An attack with no dice, such as an Affliction, is the GM's to settle.
  if (!blow.dice && blow.adds <= 0) return outcome;
  for (let hit = 0; hit < blow.hits; hit++) {
    const [{ location, part }, where] = blow.random ? await randomSpot(dice, settings, target) : [blow];
    const { basic, check } = await rollDamage(dice, blow, { ...(hit ? {} : force), halved: blow.halved });
    const { harm, divisor, tightBeam, knockback, trauma, noWounding, irresistible, from } = blow;
    outcome.checks.push(...(where ? [where] : []), check);
    const data = {
      basic,
      harm,
      location,
      part,
      divisor,
      tightBeam,
      knockback,
      trauma,
      noWounding,
      irresistible,
      from,
      ...guarded,
      critical: hit ? "none" : critical,
    } as const;
    outcome.results.push(injuring.on(target, data));
  }
  return outcome;
}

/** What a grapple does when it lands. */
export function seizing(holder: ActorView | undefined, held: Person | undefined): Outcome {
  if (!holder || !held) return {};
  const changes = [condition("grappled", true), ...noting({ heldBy: holder.uuid })];
  return { results: [changesTo(held, t("gurps.grapple.heldBy", { name: holder.name }), changes)] };
}
