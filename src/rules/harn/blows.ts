import {
  action,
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
  type Text,
} from "../core/index.ts";
import { isBeing, type Being, type StoredLocation } from "./actors.ts";
import { armourBreakdown } from "./armour.ts";
import { blowEffect, injuryAt, levelOfCode, type Place } from "./injury.ts";
import { humanLocations, locationsOf } from "./locations.ts";
import { AIMS, ASPECTS, type Aim, type Aspect } from "./vocabulary.ts";
import { woundName } from "./wounds.ts";

/** HB-09: draws by the weights for an aim. They are doubled for the die, since a pair splits its weight in two. */
async function drawLocation<L extends StoredLocation>(dice: Dice, locations: readonly L[], aim: Aim): Promise<L> {
  const weighted = locations.map((it) => Math.round(it[aim] * 2));
  const weights = weighted.some(Boolean) ? weighted : weighted.map(() => 1);
  let left = (
    await roll(
      dice,
      1,
      weights.reduce((a, b) => a + b),
    )
  ).total;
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
  const impact = Math.max(0, thrown.total + blow.impact);
  // Beside the wound that all can see, the impact tells the victim's armour. Beside the dice, it tells the weapon's.
  const secret = secretOf(blow.by, victim);
  const breakdown = sum([
    term("impact", joined([blow.weapon, t(`harn.aspect.${aspect}`)]), blow.impact, { always: true, secret }),
  ]);
  const check: Check = { label: t("harn.injury.impact"), roll: thrown, mode: "add", breakdown, secret };
  const checks = blow.dice ? [check] : [];
  const aim = AIMS.find((it) => it === blow.aim) ?? "mid";
  const resultAt = ({ part, side, name }: Place) =>
    blowEffect.on(victim, { impact, aspect, part, side, name }, victim?.uuid ?? secret);
  if (!victim)
    return { checks, lines: [], results: [resultAt(await drawLocation(dice, humanLocations(settings), aim))] };

  const location =
    locationsOf(victim).find(({ id }) => id === blow.aim && id !== aim) ??
    (await drawLocation(dice, locationsOf(victim), aim));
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
  const level = code ? levelOfCode(code) : 0;
  const seen: Line = code
    ? {
        text: t("harn.injury.takes", { ...who, wound: woundName({ aspect, level, dealt: level }) }),
        tone: level >= 4 ? "awful" : "bad",
      }
    : { text: t("harn.injury.unhurt", who) };
  return {
    checks,
    lines: [seen, { text: t("harn.injury.sums", sums), secret: victim.uuid }],
    results: [resultAt(location)],
  };
}

export const aimOptions = optionsOf(AIMS, "harn.field");

/** A fall, a fire, a trap: impact that comes from no attack. */
export const hazard = action({
  id: "harn.hazard",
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
    return {
      title,
      resolve: (dice) => strike(dice, { dice: count, impact, aspect, aim, weapon: title }, actor, actor.settings),
    };
  },
});
