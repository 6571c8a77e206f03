// An explosion, area attack or cone, and what it does to one victim at a distance (CG-09).
import { burst, clean, coversArea, field, roll, sum, t, term, together } from "../../../core/index.ts";
import { areaField, type Area, type Dice, type Infer, type Outcome } from "../../../core/index.ts";
import { sizeOf, type Person } from "../../character/character.ts";
import { parseBlast } from "../../data/notation/blast.ts";
import type { DamageDice } from "../../data/notation/damage.ts";
import { injuring } from "../../health/injury.ts";
import { postureTerm } from "../../health/state.ts";
import { rollUnder } from "../../skills/success.ts";
import { blowFields, land } from "../blow.ts";
import { hitsScored, rangePenalty } from "../ranged/range.ts";

export const blastFields = {
  /** The dice, and the kind of damage. */
  blow: field.group(blowFields),
  /** What those dice came to. They are rolled once for everyone. */
  basic: field.int({ min: 0 }),
  /** All in this take the whole damage. */
  whole: areaField("yd"),
  /** In a cone or line, the damage is halved from this many yards on, unless that is 0. */
  half: field.number({ min: 0 }),
  explosive: field.flag(),
  /** With no dice, there are none. */
  fragments: field.group(blowFields),
  /** The UUID of whoever was struck directly. */
  struck: field.text(),
};
export type Blast = Infer<typeof blastFields>;

const FRAGMENT_SKILL = 15;

/** A blast before its damage is rolled. */
export function blastOf(blow: Partial<Blast["blow"]>, damageType: string, whole?: Area, half = 0): Blast {
  const { explosive, fragments } = parseBlast(damageType);
  return clean(blastFields, { blow, whole, half, explosive, fragments: { ...fragments, random: true } });
}

const diceOf = ({ dice, multiplier }: DamageDice): number => dice * multiplier;
const blastReach = ({ explosive, blow }: Blast): number => (explosive ? 2 * diceOf(blow) : 0);
const fragmentReach = ({ fragments }: Blast): number => 5 * diceOf(fragments);

/** An explosion reaches 2 yards for each die, and its fragments 5 for each of theirs. */
export function areaOf(blast: Blast): Area {
  const own = coversArea(blast.whole) ? blast.whole : burst(0);
  return own.shape === "burst" ? burst(Math.max(own.size, blastReach(blast), fragmentReach(blast))) : own;
}

/** Anyone who is not struck directly is at least a yard off. */
const yardsOf = (distance: number): number => Math.max(1, Math.round(distance));

/** The basic damage at a distance, and whether it is the whole blow or only its blast. */
export function damageAt(blast: Blast, distance: number, direct: boolean): { basic: number; whole: boolean } {
  const { basic, whole, half } = blast;
  if (direct) return { basic, whole: true };
  if (coversArea(whole) && distance <= whole.size)
    return { basic: half && distance >= half ? Math.floor(basic / 2) : basic, whole: true };
  const yards = yardsOf(distance);
  return { basic: yards <= blastReach(blast) ? Math.floor(basic / (3 * yards)) : 0, whole: false };
}

export const inFragments = (blast: Blast, distance: number): boolean => yardsOf(distance) <= fragmentReach(blast);

/** Fragments attack at 15, with one more hit for each 3 of margin. Only range, size and posture count. */
async function fragmentsOn(dice: Dice, { fragments }: Blast, victim: Person, yards: number): Promise<Outcome> {
  const label = t("gurps.area.fragments");
  const terms = sum([
    term("base", label, FRAGMENT_SKILL, "gurps-fragments"),
    term("range", t("gurps.attack.range", { yards }), rangePenalty(victim.settings, yards), "gurps-range"),
    term("size", t("gurps.attack.size"), sizeOf(victim), "gurps-size"),
    postureTerm(victim, "shot"),
  ]).terms;
  const breakdown = sum(terms.map((it) => ({ ...it, secret: "" })));
  const rolled = await rollUnder(dice, victim, breakdown, { label });
  const hits = rolled.success ? hitsScored(Math.max(0, rolled.margin), 3, Infinity) : 0;
  const said = hits ? t("gurps.area.fragmentsHit", { hits }) : t("gurps.area.fragmentsMiss");
  const check = { ...rolled.check, verdict: { label: said, tone: hits ? "bad" : "good" } } as const;
  return together({ checks: [check] }, await land(dice, victim.settings, { ...fragments, hits }, victim));
}

/** It all strikes the torso. Only the whole blow has its armour divisor. */
export async function blastOn(dice: Dice, blast: Blast, victim: Person, distance: number, direct: boolean) {
  const { basic, whole } = damageAt(blast, distance, direct);
  const { harm, divisor, knockback, trauma, noWounding, irresistible } = blast.blow;
  const hit = { basic, harm, divisor: whole ? divisor : 1, knockback, trauma, noWounding, irresistible };
  const yards = yardsOf(distance);
  const share = t("gurps.area.share", { yards, rolled: blast.basic, divisor: 3 * yards, basic });
  const plain = whole ? t(direct ? "gurps.area.direct" : "gurps.area.inside") : t("gurps.area.beyond", { yards });
  return together(
    {
      lines: [{ text: !whole && yards <= blastReach(blast) ? share : plain }],
      results: basic ? [injuring.on(victim, hit)] : [],
    },
    inFragments(blast, distance) ? await fragmentsOn(dice, blast, victim, yards) : {},
  );
}

const BEARINGS = ["north", "northEast", "southEast", "south", "southWest", "northWest"] as const;

/** A miss scatters by its margin in yards, but by no more than half the range, towards a random side of its hex (CG-08). */
export async function scatter(dice: Dice, margin: number, range: number | undefined) {
  const thrown = await roll(dice, 1, 6);
  const yards = Math.min(Math.max(1, margin), range ? Math.ceil(range / 2) : Infinity);
  const bearing = t(`gurps.area.bearing.${BEARINGS[thrown.total - 1] ?? "north"}`);
  return {
    yards,
    direction: 60 * (thrown.total - 1) - 90,
    outcome: {
      verdict: { label: t("gurps.area.scatters", { yards, bearing }), tone: "bad" },
      checks: [{ label: t("gurps.area.scatter"), roll: thrown, mode: "add" }],
    } satisfies Outcome,
  };
}
