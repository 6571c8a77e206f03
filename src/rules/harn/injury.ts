import {
  action,
  condition,
  effect,
  field,
  joined,
  optionsOf,
  prompt,
  refuse,
  roll,
  secretOf,
  set,
  sum,
  t,
  term,
  type Change,
  type Check,
  type Dice,
  type EffectContext,
  type Infer,
  type Line,
  type Result,
  type Settings,
  type Text,
} from "../core/index.ts";
import { isBeing, strikeFields, type Being, type Injury, type StoredLocation } from "./actors.ts";
import { clocksOf, woundName } from "./healing.ts";
import { isShieldSide } from "./limbs.ts";
import {
  armourAt,
  armourBreakdown,
  humanLocations,
  locationsOf,
  placeName,
  type InjuryCode,
  type Location,
} from "./locations.ts";
import { isOut, mishapPrompt, owesKill, owesShock } from "./shock.ts";
import { AIMS, ASPECTS, PARTS, type Aim, type Aspect } from "./vocabulary.ts";
import { heldIn, letGo } from "./weapons.ts";

/** HB-09: the injury that an impact, less armour, does at a location. At 0 or less there is none. */
export function injuryAt(location: StoredLocation, impact: number): InjuryCode | undefined {
  const codes = [location.at1, location.at5, location.at9, location.at13, location.at17];
  return impact > 0 ? codes[Math.min(4, Math.floor((impact - 1) / 4))] : undefined;
}

const levelOfCode = (code: InjuryCode): number => Number(code[1]);

/** HC-06: a serious injury to a limb calls for a roll, and a grievous one fails it outright. */
function limbChanges(actor: Being, location: Location, level: number, id: string): Change[] {
  const { mishap } = location;
  if (mishap === "none" || level < 2 || !actor.settings.on("HC-06")) return [];
  const shield = isShieldSide(actor, location);
  if (level < 4) return isOut(actor) ? [] : [prompt(`${mishap}-${id}`, mishapPrompt(mishap, { shield }))];
  return mishap === "stumble" ? [condition("prone", true)] : heldIn(actor, shield).map(letGo);
}

/** HB-10: records an injury, starts its clocks and owes the rolls that follow from it. */
function injure(
  { actor, now, newId }: EffectContext<Being>,
  location: Location | undefined,
  aspect: Aspect,
  code: InjuryCode,
): Change[] {
  const id = newId();
  const level = levelOfCode(code);
  const bleeding = level >= 4 && aspect !== "fire" && actor.settings.on("HB-10");
  const injury: Injury = {
    location: location?.id ?? "",
    name: "",
    aspect,
    level,
    dealt: level,
    healRate: null,
    bleeding,
  };
  const record = set(`injuries.${id}`, injury);
  if (actor.system.conditions.dead) return [record];
  return [
    record,
    ...clocksOf(actor, id, injury, now),
    ...(code.startsWith("K") ? [owesKill(id, level)] : owesShock(actor, id)),
    ...(location ? limbChanges(actor, location, level, id) : []),
  ];
}

const placeFields = {
  part: field.choice([...PARTS, "other"], "harn.part", { initial: "thorax" }),
  side: field.choice(["none", "left", "right"], "harn.side"),
  name: field.text({ label: "locationName", when: ({ part }) => part === "other" }),
};
type Place = Infer<typeof placeFields>;

/** The location that a card names, on this body. The card may have been given to another actor. */
function locate(actor: Being, { part, side, name }: Place): Location | undefined {
  const alike = locationsOf(actor).filter(
    (it) => it.part === part && (part !== "other" || it.name.toLowerCase() === name.toLowerCase()),
  );
  return alike.find((it) => it.side === side) ?? alike[0];
}

const placeText = (place: Place): Text => placeName({ ...place, name: place.part === "other" ? place.name : "" });

/** A blow before armour, so that it is worked out afresh for whoever finally takes it. */
export const blowEffect = effect({
  id: "harn.blow",
  accepts: isBeing,
  fields: {
    impact: field.int({ min: 0, label: "blowImpact" }),
    aspect: field.choice(ASPECTS, "harn.aspect"),
    ...placeFields,
  },
  describe: ({ impact, aspect, ...place }) =>
    t("harn.injury.blow", { impact, aspect: t(`harn.aspect.${aspect}`), place: placeText(place) }),
  changes({ impact, aspect, ...place }, context) {
    const { actor } = context;
    const location =
      locate(actor, place) ?? refuse(t("harn.injury.noLocation", { name: actor.name, place: placeText(place) }));
    const code = injuryAt(location, impact - armourAt(actor, location)[aspect]);
    return code ? injure(context, location, aspect, code) : [];
  },
});

/** An injury that takes no account of armour. */
export const injuryEffect = effect({
  id: "harn.injury",
  byHand: true,
  accepts: isBeing,
  fields: {
    code: { ...strikeFields.at1, label: "injuryCode" },
    aspect: field.choice(ASPECTS, "harn.aspect"),
    ...placeFields,
  },
  describe: ({ code, aspect, ...place }) => joined([code, t(`harn.aspect.${aspect}`), placeText(place)]),
  changes: ({ code, aspect, ...place }, context) => injure(context, locate(context.actor, place), aspect, code),
});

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
