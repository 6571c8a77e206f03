import { t, type Degree, type Settings } from "../../core/index.ts";
import { chanceOfTotal, FUMBLE_RANGE, lowestTotal, OPEN_FROM, verdictOf } from "./manoeuvre.ts";

/** A degree of success, which begins at this total. */
export interface Step extends Omit<Degree, "chance"> {
  from: number;
}

/** The first step of a ladder is where every roll that does not fumble lands, unless it reaches a later one. */
export const passOrFail = (needs: number): Step[] => [
  { ...verdictOf(false), from: -Infinity },
  { ...verdictOf(true), from: needs },
];

export const hitOrMiss = (needs: number): Step[] => [
  { label: t("harp.attack.miss"), tone: "bad", from: -Infinity },
  { label: t("odds.hit"), tone: "good", from: needs },
];

export const percentageSteps = (settings: Settings): Step[] => [
  { ...verdictOf(false), from: -Infinity },
  { label: t("odds.partly"), tone: "neutral", from: lowestTotal(settings, ({ percentage }) => percentage !== null) },
  { label: t("odds.wholly"), tone: "good", from: lowestTotal(settings, ({ percentage }) => (percentage ?? 0) >= 100) },
];

export const utilitySteps = (settings: Settings): Step[] => [
  ...passOrFail(lowestTotal(settings, ({ utility }) => utility !== "fail")),
  {
    label: t("odds.doubled"),
    tone: "great",
    from: lowestTotal(settings, ({ utility }) => utility !== "fail" && utility !== "normal"),
  },
];

/** The exact chance of a fumble and of each step. `reaches` gives the chance of a total or more without a fumble. */
export function oddsOfSteps(steps: readonly Step[], reaches: (total: number) => number): Degree[] {
  const reached = steps.map(({ from }) => reaches(from));
  return [
    { label: t("odds.fumble"), tone: "awful", chance: 1 - reaches(-Infinity) },
    ...steps.map(({ label, tone }, index) => ({
      label,
      tone,
      chance: (reached[index] ?? 0) - (reached[index + 1] ?? 0),
    })),
  ];
}

/** The odds of one open-ended roll plus `bonus`. */
export const oddsOfTotal = (bonus: number, steps: readonly Step[], fumbleRange = FUMBLE_RANGE): Degree[] =>
  oddsOfSteps(steps, (total) => chanceOfTotal(bonus, total, fumbleRange));

/** Higher totals need ten explosions, which is less than one roll in a million million. */
const HIGHEST = 1000;

/** By its size, the chance that one open-ended roll leads another with no fumble in either. It trails as often. */
function workOutLeads(): number[] {
  const [again, first] = [[0], [0]];
  for (let total = 1; total <= HIGHEST; total++) {
    let chance = total < OPEN_FROM ? 1 : 0;
    for (let face = OPEN_FROM; face <= 100; face++) chance += again[total - face] ?? 0;
    again.push(chance / 100);
    first.push(total > FUMBLE_RANGE ? chance / 100 : 0);
  }
  return first.map((_, lead) => {
    let chance = 0;
    for (let total = lead; total <= HIGHEST; total++) chance += (first[total] ?? 0) * (first[total - lead] ?? 0);
    return chance;
  });
}

let leads: number[] | undefined;

/** The chance that neither of two open-ended rolls fumbles, and that the first less the second passes a test. */
export const chanceToLead = (passes: (lead: number) => boolean): number =>
  (leads ??= workOutLeads()).reduce(
    (all, chance, lead) => all + chance * (Number(passes(lead)) + Number(lead > 0 && passes(-lead))),
    0,
  );
