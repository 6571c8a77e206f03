// What a failed Fright Check does (CG-15).
import { bandColumns, DAY, duration, effect, field, HOUR, joined, MINUTE, roll } from "../../core/index.ts";
import { sum, t, table, term, timerKind, together } from "../../core/index.ts";
import type { Change, Check, Dice, Outcome, Text, TimerKind } from "../../core/index.ts";
import { isCharacter, isPerson, scoreOf, type Person } from "../character/character.ts";
import { add, set } from "../data/changes.ts";
import { attributeRoll } from "../skills/rollable.ts";
import { bandsOf, rollUnder } from "../skills/success.ts";
import { FRIGHT_STATES, isFelling, type FrightState } from "./conditions.ts";
import { felled } from "./health-rolls.ts";
import { loss } from "./injury.ts";
import { is } from "./hindrances.ts";

interface Fit {
  state: FrightState;
  /** It lasts this many dice of `unit` seconds. With no dice, it lasts one. */
  dice?: number;
  unit: number;
  /** Then this is rolled, once in each `every` seconds, until it succeeds. With none it simply ends. */
  ends?: "will" | "ht";
  every?: number;
  /** The roll to end it has the Fright Check's modifiers. */
  modified?: boolean;
}

interface Fate {
  fit?: Fit;
  fpDice?: number;
  hpDice?: number;
  /** 1 HP is lost, or lost unless a HT roll succeeds. */
  hurt?: "always" | "unlessHt";
  /** What the GM adds to the sheet. */
  mark?: "quirk" | "mental10" | "mental15" | "physical15" | "physical20" | "physical30" | "worse" | "wild";
  iq?: boolean;
}

const stun = (dice: number): Fit => ({ state: "stun", dice, unit: 1, ends: "will", every: 1, modified: true });
const faint = (dice: number): Fit => ({ state: "faint", dice, unit: MINUTE, ends: "ht", every: MINUTE });
const lasting = (state: FrightState, unit: number, ends: Fit["ends"]): Fit => ({
  state,
  dice: 1,
  unit,
  ends,
  every: unit,
});
const COMA = lasting("coma", HOUR, "ht");
const PANIC = lasting("panic", MINUTE, "will");

const FATES = {
  startled: { fit: { state: "stun", unit: 1 } },
  shaken: { fit: { ...stun(0), modified: false } },
  rattled: { fit: stun(0) },
  stunned: { fit: stun(1) },
  longStunned: { fit: stun(2) },
  retching: { fit: { state: "retching", unit: 1, ends: "ht", every: 1 } },
  quirk: { mark: "quirk" },
  drained: { fit: stun(1), fpDice: 1 },
  stunnedQuirk: { fit: stun(1), mark: "quirk" },
  faint: { fit: faint(1) },
  badFaint: { fit: faint(1), hurt: "unlessHt" },
  severeFaint: { fit: faint(2), hurt: "always" },
  longFaint: { fit: faint(4), fpDice: 1 },
  panic: { fit: PANIC },
  mental: { mark: "mental10" },
  physical: { mark: "physical15" },
  worse: { mark: "worse" },
  faintMental: { fit: faint(1), hurt: "unlessHt", mark: "mental10" },
  lightComa: { fit: { state: "coma", unit: 30 * MINUTE, ends: "ht", every: 30 * MINUTE } },
  coma: { fit: COMA },
  catatonia: { fit: lasting("catatonia", DAY, "ht") },
  seizure: { fit: lasting("seizure", MINUTE, undefined), fpDice: 1 },
  stricken: { hpDice: 2 },
  totalPanic: { fit: PANIC, mark: "wild" },
  severeMental: { mark: "mental15" },
  severePhysical: { mark: "physical20" },
  gravePhysical: { mark: "physical30" },
  comaMental: { fit: COMA, mark: "mental15" },
  broken: { fit: COMA, mark: "mental15", iq: true },
} satisfies Record<string, Fate>;
type FateName = keyof typeof FATES;

const NAMES = Object.keys(FATES) as FateName[];
/** The highest total of each fate, in their order. */
const TOPS = [
  5, 7, 9, 10, 11, 12, 13, 15, 16, 17, 18, 19, 20, 21, 23, 24, 25, 27, 28, 29, 30, 31, 32, 33, 35, 36, 37, 39,
];

export const frightTable = table({
  id: "gurpsFright",
  certainty: "recalled",
  bands: true,
  columns: { ...bandColumns, result: field.choice(NAMES, "gurps.frightFate", { label: "tableResult" }) },
  rows: bandsOf(NAMES.map((name, index) => [TOPS[index] ?? null, name] as const)),
});

const fitFields = {
  state: field.choice(FRIGHT_STATES, "gurps.frightState", { label: "frightState" }),
  seconds: field.int({ initial: 1, min: 1, label: "frightSeconds" }),
  ends: field.text({ hidden: true }),
  every: field.int({ initial: 1, min: 1, hidden: true }),
  modifier: field.int({ hidden: true }),
};
type Ending = { state: FrightState; ends: string; every: number; modifier: number };

const stateName = (state: FrightState): Text => t(`gurps.frightState.${state}`);

/** Outside a fight nobody counts seconds, so a stun can be ended by hand. */
const starting = (id: string, now: number, lasts: number, data: Ending): Change =>
  frightTimer.start(id, { label: stateName(data.state), now, lasts, data, endable: data.every === 1 });

/** The rolls to come out of it leave nothing to decide, so the clock makes them, and shows the one that succeeds. */
export const frightTimer: TimerKind<Ending> = timerKind<Ending, Person>("gurps.fright", {
  async end({ id, data }, { actor, now, dice }) {
    if (is(actor, "dead")) return undefined;
    const lines = [{ text: t("gurps.fright.over", { state: stateName(data.state) }), tone: "good" } as const];
    if (!data.ends) return { lines };
    const { name, terms } = attributeRoll(actor, data.ends);
    const breakdown = sum([...terms, term("fright", t("gurps.fright.title"), data.modifier, "gurps-fright-lasts")]);
    const { success, check } = await rollUnder(dice, actor, breakdown, { label: name });
    return success ? { lines, checks: [check] } : { changes: [starting(id, now, data.every, data)] };
  },
});

export const frightened = effect({
  id: "gurps.frightened",
  fields: fitFields,
  accepts: isPerson,
  describe: ({ state, seconds }) => joined([stateName(state), duration(seconds)]),
  changes: ({ seconds, ...ending }, { actor, now, newId }) => [
    starting(`fright-${newId()}`, now, seconds, ending),
    ...(isFelling(ending.state) ? felled(actor) : []),
  ],
});

const IQ_PRICE = 20;

/** A point of IQ is gone for good, and its price with it. */
export const losingIq = effect({
  id: "gurps.losingIq",
  fields: {},
  accepts: isPerson,
  describe: () => t("gurps.fright.iq"),
  changes: (_, { actor, newId }) =>
    isCharacter(actor)
      ? [add("bought.iq", -1), set(`awards.${newId()}`, { points: -IQ_PRICE, reason: "" })]
      : [add("scores.iq", -1, { min: 0 })],
});

/** Retching lasts this many seconds, less HT. */
const RETCHING = 25;

async function thrown(dice: Dice, count: number, label: Text): Promise<{ total: number; checks: Check[] }> {
  if (!count) return { total: 0, checks: [] };
  const made = await roll(dice, count, 6);
  return { total: made.total, checks: [{ label, roll: made, mode: "add" }] };
}

async function fitOf(dice: Dice, actor: Person, fit: Fit, modifier: number): Promise<Outcome> {
  const { state, ends = "", every } = fit;
  const { total, checks } = await thrown(dice, fit.dice ?? 0, t("gurps.fright.howLong"));
  const units = state === "retching" ? RETCHING - scoreOf(actor, "ht") : total;
  const data = { state, ends, every, seconds: Math.max(1, units) * fit.unit, modifier: fit.modified ? modifier : 0 };
  return { checks, results: [frightened.on(actor, data, state === "retching" ? actor.uuid : undefined)] };
}

async function lossOf(dice: Dice, actor: Person, { fpDice = 0, hpDice = 0, hurt }: Fate): Promise<Outcome> {
  const { name, terms } = attributeRoll(actor, "ht");
  const saved = hurt === "unlessHt" ? await rollUnder(dice, actor, sum(terms), { label: name }) : undefined;
  const fp = await thrown(dice, fpDice, t("gurps.fright.fatigue"));
  const injury = await thrown(dice, hpDice, t("gurps.fright.injury"));
  const hp = injury.total + (hurt && !saved?.success ? 1 : 0);
  return {
    checks: [...(saved ? [saved.check] : []), ...fp.checks, ...injury.checks],
    results: hp || fp.total ? [loss.on(actor, { hp, fp: fp.total })] : [],
  };
}

/** Rolls all that a row of the table leaves to the dice. `modifier` is all that the Fright Check added to Will. */
export async function suffered(dice: Dice, actor: Person, name: FateName, modifier: number): Promise<Outcome> {
  const fate: Fate = FATES[name];
  const mark = fate.mark && joined([t("byHand.played"), t(`gurps.frightMark.${fate.mark}`)], ": ");
  return together(
    { lines: [{ text: t(`gurps.frightFate.${name}`), tone: "bad" }, ...(mark ? [{ text: mark }] : [])] },
    fate.fit ? await fitOf(dice, actor, fate.fit, modifier) : {},
    await lossOf(dice, actor, fate),
    { results: fate.iq ? [losingIq.on(actor, {})] : [] },
  );
}
