import { chanceOf, roll, t, type Breakdown, type Check, type Dice, type Text, type Verdict } from "../../core/index.ts";

export const GRADES = ["criticalSuccess", "success", "failure", "criticalFailure"] as const;
export type Grade = (typeof GRADES)[number];

export interface Judged {
  success: boolean;
  critical: boolean;
  /** Effective skill less the roll. */
  margin: number;
}

export interface Rolled extends Judged {
  total: number;
  check: Check;
}

/** B6: below this, only a defence may be rolled. */
export const LEAST_SKILL = 3;

/** B6: what a 3d6 total comes to. `failsFrom` is the total that fails at any skill: 14 for a Fright Check. */
export function judge(skill: number, total: number, failsFrom = 17): Judged {
  const success = total <= 4 || (total <= skill && total < failsFrom);
  const critical = success
    ? total <= 4 || (total <= 6 && skill >= total + 10)
    : total === 18 || (total === 17 && skill <= 15) || total >= skill + 10;
  // A 4 against 3 succeeds and a 17 against 18 fails, so the margin is kept on the side of the result.
  return { success, critical, margin: success ? Math.max(0, skill - total) : Math.min(-1, skill - total) };
}

export function gradeOf({ success, critical }: Judged): Grade {
  if (success) return critical ? "criticalSuccess" : "success";
  return critical ? "criticalFailure" : "failure";
}

export const chanceAt = (skill: number, failsFrom?: number): number =>
  chanceOf(3, 6, (total) => judge(skill, total, failsFrom).success);

const TONES = { criticalSuccess: "great", success: "good", failure: "bad", criticalFailure: "awful" } as const;

export function verdictOf(judged: Judged): Verdict {
  const grade = gradeOf(judged);
  const label = t("gurps.roll.by", { grade: t(`gurps.grade.${grade}`), margin: Math.abs(judged.margin) });
  return { label, tone: TONES[grade] };
}

/** B6: throws 3d6 against a breakdown. */
export async function rollUnder(
  dice: Dice,
  breakdown: Breakdown,
  { failsFrom, ...shown }: Pick<Check, "label" | "secret"> & { failsFrom?: number } = {},
): Promise<Rolled> {
  const thrown = await roll(dice, 3, 6);
  const judged = judge(breakdown.total, thrown.total, failsFrom);
  // With the dice in view, the margin would give a hidden term away.
  const hides = breakdown.terms.some(({ secret }) => secret);
  const verdict = { ...verdictOf(judged), ...(hides && { label: t(`gurps.grade.${gradeOf(judged)}`) }) };
  return { ...judged, total: thrown.total, check: { ...shown, roll: thrown, mode: "under", breakdown, verdict } };
}

export const tooLow = ({ total }: Breakdown): Text | false =>
  total < LEAST_SKILL && t("gurps.roll.tooLow", { least: LEAST_SKILL });

/** B6: the first side's margin of victory in a Quick Contest: below 0 if it lost, and 0 for a tie. */
export const victory = (first: Pick<Judged, "margin">, second: Pick<Judged, "margin">): number =>
  first.margin - second.margin;

/** B6: to overcome resistance the attacker must succeed and win. */
export const overcomes = (attack: Pick<Judged, "success" | "margin">, resistance: Judged): boolean =>
  attack.success && victory(attack, resistance) > 0;

/** B6: the most that a supernatural attacker's skill counts for against a living target. */
export const supernaturalCap = (resistance: number): number => Math.max(16, resistance);

/** The exact chance that two 3d6 rolls together pass a test. */
export function chanceOfBoth(first: number, second: number, passes: (a: Judged, b: Judged) => boolean): number {
  let chance = 0;
  for (let total = 3; total <= 18; total++) {
    const rolled = judge(first, total);
    chance += chanceOf(3, 6, (it) => it === total) * chanceOf(3, 6, (it) => passes(rolled, judge(second, it)));
  }
  return chance;
}
