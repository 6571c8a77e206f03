import {
  band,
  bandColumns,
  banded,
  chanceToReach,
  explode,
  field,
  signed,
  t,
  table,
  term,
  type Ask,
  type Dice,
  type Settings,
  type Term,
  type Throw,
  type Verdict,
} from "../../core/index.ts";
import { difficulties, type Difficulty } from "./modifiers.ts";

export const OPEN_FROM = 96;
/** The total at which an all-or-nothing manoeuvre succeeds. */
export const SUCCESS = 101;
/** The highest natural roll that fumbles a skill or spell. */
export const FUMBLE_RANGE = 5;

export const openEnded = (dice: Dice): Promise<Throw> => explode(dice, 100, OPEN_FROM);

/** The first die of an open-ended roll. */
export const natural = ({ faces }: Throw): number => faces[0] ?? 0;

/** The exact chance that an open-ended roll plus `bonus` reaches `needed` without a fumble. */
export const chanceOfTotal = (bonus: number, needed: number, fumbleRange = FUMBLE_RANGE): number =>
  chanceToReach(needed - bonus, 100, OPEN_FROM, fumbleRange);

const UTILITY = ["fail", "normal", "double", "doubleTwice", "triple"] as const;

type Line = [to: number | null, percentage: number | null, bonus: number, resistance: number | null, utility: number];
const LINES: Line[] = [
  [-51, null, -70, null, 0],
  [-31, null, -65, null, 0],
  [-11, null, -60, null, 0],
  [-1, null, -55, null, 0],
  [10, null, -50, null, 0],
  [20, 10, -45, 65, 0],
  [30, 20, -40, 70, 0],
  [40, 30, -35, 75, 0],
  [50, 40, -30, 80, 0],
  [60, 50, -25, 85, 0],
  [70, 60, -20, 90, 0],
  [80, 70, -15, 95, 1],
  [90, 80, -10, 100, 1],
  [100, 90, -5, 110, 1],
  [110, 100, 5, 120, 1],
  [130, 110, 10, 130, 1],
  [150, 120, 20, 140, 1],
  [170, 130, 30, 160, 2],
  [200, 140, 40, 180, 2],
  [230, 150, 50, 200, 3],
  [260, 160, 60, 220, 3],
  [300, 170, 70, 240, 4],
  [null, 180, 80, 260, 4],
];

/** A blank percentage or RR is a failure. */
export const manoeuvreTable = table({
  id: "harpManoeuvre",
  certainty: "confirmed",
  bands: true,
  columns: {
    ...bandColumns,
    percentage: field.optional(),
    bonus: field.int(),
    resistance: field.optional(),
    utility: field.choice(UTILITY, "harp.utility"),
  },
  rows: banded(
    null,
    LINES.map(([to, percentage, bonus, resistance, step]) => {
      return { to, percentage, bonus, resistance, utility: UTILITY[step] ?? "fail" };
    }),
  ),
});
export type ManoeuvreRow = (typeof manoeuvreTable.rows)[number];

export const manoeuvreRow = (settings: Settings, total: number): ManoeuvreRow =>
  band(settings.rows(manoeuvreTable), total);

/** The lowest total whose row passes a test, such as any Utility result but a failure. */
export function lowestTotal(settings: Settings, passes: (row: ManoeuvreRow) => boolean): number {
  const row = settings.rows(manoeuvreTable).find(passes);
  return row ? (row.from ?? -Infinity) : Infinity;
}

export const difficultyTerm = (settings: Settings, difficulty: Difficulty): Term =>
  term("difficulty", t(`harp.difficulty.${difficulty}`), difficulties.of(settings, difficulty), "harp-difficulty");

export function askDifficulty(ask: Ask, settings: Settings, initial: Difficulty = "medium"): Term {
  const options = difficulties.names.map((value) => {
    const { label, value: amount } = difficultyTerm(settings, value);
    return { value, label: t("harp.withAmount", { label, amount: signed(amount) }) };
  });
  return difficultyTerm(settings, ask.choice("difficulty", t("harp.ask.difficulty"), options, { initial }));
}

export const verdictOf = (success: boolean): Verdict =>
  success ? { label: t("harp.roll.success"), tone: "good" } : { label: t("harp.roll.failure"), tone: "bad" };
