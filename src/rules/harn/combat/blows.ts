import {
  action,
  chanceOf,
  joined,
  optionsOf,
  roll,
  secretOf,
  sum,
  t,
  term,
  type Check,
  type Dice,
  type Line,
  type Result,
  type Settings,
  type Term,
  type Text,
} from "../../core/index.ts";
import { isBeing, type Being, type StoredLocation } from "../data/actors.ts";
import { armourAt, armourBreakdown } from "./armour.ts";
import { blowEffect, injuryAt, levelOfCode, woundOf, type Place } from "../health/injury.ts";
import { humanLocations, locationOf, locationsOf, type Location } from "./locations.ts";
import { AIMS, ASPECTS, type Aim, type Aspect } from "../data/vocabulary.ts";
import { envenomed } from "../../core/hazards/afflictions.ts";

/** HB-09: each location's share of the die. An aim's weights are doubled, since a pair splits its weight in two. */
function weightsOf(locations: readonly StoredLocation[], aim: Aim): number[] {
  const weights = locations.map((it) => Math.round(it[aim] * 2));
  return weights.some(Boolean) ? weights : weights.map(() => 1);
}

const totalWeight = (weights: readonly number[]): number => weights.reduce((a, b) => a + b);

export async function drawLocation<L extends StoredLocation>(
  dice: Dice,
  locations: readonly L[],
  aim: Aim,
): Promise<L> {
  const weights = weightsOf(locations, aim);
  let left = (await roll(dice, 1, totalWeight(weights))).total;
  const found = locations.find((_, index) => (left -= weights[index] ?? 0) <= 0);
  if (!found) throw new Error("A body has at least one location");
  return found;
}

export interface Blow {
  /** The d6s of impact. */
  dice: number;
  impact: number;
  aspect: Aspect;
  /** An aim, or the id of a location. */
  aim: string;
  weapon: Text;
  /** Whoever deals it. */
  by?: Being;
  /** Their weapon, which may be poisoned. */
  weaponId?: string;
  /** What else adds to its impact, such as a spell on the weapon. */
  more?: Term[];
}

/** The aim by which a blow's location is drawn, or the one location that it is sure to strike. */
function aimOf({ aim }: Blow, victim: Being | undefined): { aim: Aim; sure?: Location } {
  const drawn = AIMS.find((it) => it === aim);
  return { aim: drawn ?? "mid", sure: drawn ? undefined : victim && locationOf(victim, aim) };
}

/** The exact chance that a blow gets through the victim's armour. */
function chanceOfInjury(blow: Blow, victim: Being): number {
  const { aim, sure } = aimOf(blow, victim);
  const locations = sure ? [sure] : locationsOf(victim);
  const weights = weightsOf(locations, aim);
  const shares = locations.map((location, index) => {
    const armour = armourAt(victim, location)[blow.aspect];
    return (weights[index] ?? 0) * chanceOf(blow.dice, 6, (thrown) => thrown + blow.impact > armour);
  });
  return totalWeight(shares) / totalWeight(weights);
}

/** HB-09: rolls a blow's impact and location, and explains what it would do. With no victim the body is human. */
export async function strike(
  dice: Dice,
  blow: Blow,
  victim: Being | undefined,
  settings: Settings,
): Promise<{ checks: Check[]; lines: Line[]; results: Result[] }> {
  const { aspect } = blow;
  const thrown = await roll(dice, blow.dice, 6);
  // Beside the wound that all can see, the impact tells the victim's armour. Beside the dice, it tells the weapon's.
  const secret = secretOf(blow.by, victim);
  const breakdown = sum([
    term("impact", joined([blow.weapon, t(`harn.aspect.${aspect}`)]), blow.impact, "harn-impact", {
      always: true,
      secret,
    }),
    ...(blow.more ?? []).filter(({ off }) => !off).map((it) => ({ ...it, secret })),
  ]);
  const impact = Math.max(0, thrown.total + breakdown.total);
  const check: Check = { label: t("harn.injury.impact"), roll: thrown, mode: "add", breakdown, secret };
  const checks = blow.dice ? [check] : [];
  const { aim, sure } = aimOf(blow, victim);
  const resultAt = ({ part, side, name }: Place) =>
    blowEffect.on(victim, { impact, aspect, part, side, name }, victim?.uuid ?? secret);
  if (!victim)
    return { checks, lines: [], results: [resultAt(await drawLocation(dice, humanLocations(settings), aim))] };

  const location = sure ?? (await drawLocation(dice, locationsOf(victim), aim));
  const armour = armourBreakdown(victim, location, aspect);
  const code = injuryAt(location, impact - armour.total);
  const layers = armour.terms.length
    ? joined(armour.terms.map(({ label, value }) => joined([label, String(value)], " ")))
    : t("harn.injury.bare");
  const who = { name: victim.name, place: location.label };
  const sums = {
    impact,
    armour: armour.total,
    layers,
    left: Math.max(0, impact - armour.total),
    code: code ?? t("harn.injury.none"),
  };
  const seen: Line = code
    ? {
        text: t("harn.injury.takes", { ...who, wound: woundOf(aspect, code) }),
        tone: levelOfCode(code) >= 4 ? "awful" : "bad",
      }
    : { text: t("harn.injury.unhurt", who) };
  return {
    checks,
    lines: [seen, { text: t("harn.injury.sums", sums), secret: victim.uuid }],
    results: [resultAt(location), ...(code ? envenomed(blow.by, blow.weaponId, victim) : [])],
  };
}

export const aimOptions = optionsOf(AIMS, "harn.field");

/** A fall, a fire, a trap: impact that comes from no attack. */
export const hazard = action({
  id: "harn.hazard",
  hazard: { label: t("harn.injury.hazard"), icon: "burst" },
  by: isBeing,
  plan({ actor, ask }) {
    const title = t("harn.injury.hazard");
    const count = ask.number("dice", t("harn.test.dice"), { initial: 2, min: 0, max: 50 });
    const impact = ask.number("impact", t("harn.injury.plus"));
    const aspect = ask.choice("aspect", t("harn.field.aspect"), optionsOf(ASPECTS, "harn.aspect"));
    const aim = ask.choice<string>("aim", t("harn.injury.where"), [
      ...aimOptions.map((option) => ({ ...option, group: t("harn.injury.drawn") })),
      ...locationsOf(actor).map(({ id, label }) => ({ value: id, label, group: t("harn.field.locations") })),
    ]);
    const blow = { dice: count, impact, aspect, aim, weapon: title };
    return {
      title,
      chance: chanceOfInjury(blow, actor),
      chanceLabel: t("harn.chance.injury"),
      async resolve(dice) {
        const struck = await strike(dice, blow, actor, actor.settings);
        const tone = struck.lines[0]?.tone;
        return { ...struck, ...(tone && { verdict: { label: t("condition.injured"), tone } }) };
      },
    };
  },
});
