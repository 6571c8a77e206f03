import { DAY, field, HOUR, MINUTE, movedTo, oneOf, signed, sum, t, table, term } from "../../core/index.ts";
import type { Breakdown, MaybeTerm, Settings, Text } from "../../core/index.ts";
import { STANDARD } from "../character/attributes.ts";
import type { Path } from "./paths.ts";
import type { Harm } from "../health/harms.ts";
import { rangePenalty } from "../combat/ranged/range.ts";
import { VERBS, type Design, type Lasting } from "./ritual.ts";

type RitualEffect = Design["effects"][number];

const MONTH = 30 * DAY;
const YEAR = 12 * MONTH;
const MILE = 1760;
const SECONDS = { momentary: 0, minutes: MINUTE, hours: HOUR, days: DAY, weeks: 7 * DAY, months: MONTH, years: YEAR };

export const verbTable = table({
  id: "gurpsVerbs",
  certainty: "confirmed",
  key: "verb",
  columns: { verb: field.choice(VERBS, "gurps.verb"), energy: field.int({ min: 0 }) },
  rows: [
    { verb: "sense", energy: 2 },
    { verb: "strengthen", energy: 3 },
    { verb: "restore", energy: 4 },
    { verb: "control", energy: 5 },
    { verb: "destroy", energy: 5 },
    { verb: "create", energy: 6 },
    { verb: "transform", energy: 8 },
  ],
});

export const durationTable = table({
  id: "gurpsDurations",
  order: "minutes",
  certainty: "confirmed",
  columns: { minutes: field.int({ min: 0 }), energy: field.int({ min: 0 }) },
  rows: [0, 10, 30, 60, 180, 360, 720, 1440, 4320, 10080, 20160, 43200].map((minutes, energy) => ({ minutes, energy })),
});

export const secondsOf = ({ unit, lasts }: Lasting): number => SECONDS[unit] * lasts;

/** GB-13: past the table, 1 for each month up to a year, then 1 for each year. */
function durationEnergy(settings: Settings, seconds: number): number {
  const rows = settings.rows(durationTable);
  const row = rows.find(({ minutes }) => seconds <= minutes * MINUTE);
  if (row) return row.energy;
  const months = Math.min(12, Math.ceil(seconds / MONTH));
  return (rows.at(-1)?.energy ?? 0) + (months - 1) + (Math.ceil(seconds / YEAR) - 1);
}

/** How many steps of 1, 3, 10, 30, 100... it takes to reach a value. */
function stepsTo(value: number): number {
  let steps = 0;
  while ((steps % 2 ? 3 : 1) * 10 ** Math.floor(steps / 2) < value) steps++;
  return steps;
}

const weightEnergy = (pounds: number): number => stepsTo(pounds / 10);

function informationEnergy(yards: number): number {
  if (yards <= 1000) return yards <= 200 ? 0 : 1;
  return 2 + stepsTo(yards / MILE);
}

const rangeEnergy = (settings: Settings, yards: number): number => Math.abs(rangePenalty(settings, yards));

const areaEnergy = (settings: Settings, radius: number, spared: number): number =>
  radius > 0 ? Math.max(2, 2 * rangeEnergy(settings, radius)) + Math.ceil(spared / 2) : 0;

const HARM_FACTORS: Partial<Record<Harm, number>> = {
  "pi-": 0.5,
  cut: 1.5,
  "pi+": 1.5,
  imp: 2,
  "pi++": 2,
  cor: 2,
  fat: 2,
};
const DICE_FACTORS = { internal: 1, healing: 1, explosive: 2, external: 3 };

/** GB-13: the dice are those that the subject suffers, so external damage pays for a third of them. */
function diceEnergy({ impact, dice, adds, harm }: Pick<Design, "impact" | "dice" | "adds" | "harm">): number {
  if (impact === "none") return 0;
  const steps = Math.max(0, Math.ceil((4 * dice + adds) / DICE_FACTORS[impact]) - 4);
  return Math.ceil(steps * (impact === "healing" ? 1 : (HARM_FACTORS[harm] ?? 1)));
}

/** GB-13: 1 for each point added, and 1 for each 5 removed. */
function traitsEnergy({ raises, lends, traitsAdded, traitsRemoved }: Design): number {
  const worths = [
    ...raises.map(({ attribute, amount }) => amount * (STANDARD.get(attribute)?.cost ?? 0)),
    ...lends.map(({ points, perLevel, levels }) => points + perLevel * (levels ?? 0)),
  ];
  const points = (sign: number) => worths.reduce((all, worth) => all + Math.max(0, sign * worth), 0);
  return Math.ceil(traitsAdded + points(1)) + Math.ceil((traitsRemoved + points(-1)) / 5);
}

const BREADTHS = { narrow: 1, moderate: 2, broad: 5 };

function bonusEnergy(amount: number, breadth: keyof typeof BREADTHS): number {
  const size = Math.abs(amount);
  return BREADTHS[breadth] * (size <= 2 ? size : 4 * (size - 2));
}

/** Each affliction's worth as an enhancement, in percent. */
const ENHANCEMENTS: Partial<Record<Design["inflicts"], number>> = {
  coughing: 20,
  drunk: 20,
  nausea: 30,
  pain: 40,
  daze: 50,
  agony: 100,
  paralysis: 150,
  sleep: 150,
};

/** A ward or a Fright Check is priced as a narrow bonus or penalty, and each FP restored at 1. */
function workingEnergy({ does, amount }: Design["workings"][number]): number {
  if (does === "ward" || does === "fright") return bonusEnergy(amount, "narrow");
  return does === "refresh" ? amount : 0;
}

/** GB-13: a conditional ritual adds Lesser Control Magic. */
export const effectsOf = ({ effects, conditional }: Design): RitualEffect[] =>
  conditional ? [...effects, { greater: false, verb: "control", path: "magic" }] : effects;

export const pathsOf = (design: Design): Path[] => [...new Set(effectsOf(design).map(({ path }) => path))];

export const effectName = ({ greater, verb, path }: RitualEffect): Text =>
  t(greater ? "gurps.ritual.greater" : "gurps.ritual.lesser", {
    verb: t(`gurps.verb.${verb}`),
    path: t(`gurps.ritualPath.${path}`),
  });

function modifiers(settings: Settings, design: Design): MaybeTerm[] {
  const part = (id: string, energy: number) => term(id, oneOf("gurps.energy", id), energy, "gurps-energy");
  return [
    part("duration", durationEnergy(settings, secondsOf(design))),
    part("range", design.information ? informationEnergy(design.range) : rangeEnergy(settings, design.range)),
    part("speed", rangeEnergy(settings, design.speed)),
    part("dimensions", 10 * design.dimensions),
    part("area", areaEnergy(settings, design.radius, design.spared)),
    part("weight", weightEnergy(design.subjectWeight)),
    part(design.impact === "healing" ? "healing" : "damage", diceEnergy(design)),
    part("traits", traitsEnergy(design)),
    part("affliction", Math.ceil((design.affliction || (ENHANCEMENTS[design.inflicts] ?? 0)) / 5)),
    ...design.bestows.map(({ amount, breadth, rolls }, index) => {
      const label = t("gurps.ritual.bestows", {
        amount: signed(amount),
        rolls: rolls || t(`gurps.breadth.${breadth}`),
      });
      return term(`bestows${index}`, label, bonusEnergy(amount, breadth), "gurps-energy");
    }),
    ...design.workings.map((it, index) =>
      term(`working${index}`, t(`gurps.working.${it.does}`), workingEnergy(it), "gurps-energy"),
    ),
    part("extra", design.extraEnergy),
  ];
}

/** GB-13: (effects + modifiers) × (1 + 2 for each Greater effect). */
export function energyOf(settings: Settings, design: Design): Breakdown {
  const verbs = settings.rows(verbTable);
  const base = sum([
    ...effectsOf(design).map((effect, index) =>
      term(
        `effect${index}`,
        effectName(effect),
        verbs.find(({ verb }) => verb === effect.verb)?.energy ?? 0,
        "gurps-energy-effect",
      ),
    ),
    ...modifiers(settings, design),
  ]);
  const times = 1 + 2 * design.effects.filter(({ greater }) => greater).length;
  return movedTo(base, base.total * times, "greater", t("gurps.ritual.times", { times }), "gurps-greater");
}
