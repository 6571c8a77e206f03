import type { Ask, Breakdown, Check, Cost, Dice, MaybeTerm, Outcome, Throw } from "../../core/index.ts";
import { t } from "../../core/index.ts";
import type { HarpActor } from "../actors.ts";
import { spendBonuses } from "../bonuses.ts";
import { rollFumble } from "../fumbles.ts";
import { askFate, chanceOfTotal, FUMBLE_RANGE, natural, openEnded, SUCCESS } from "../manoeuvre.ts";
import { rollTotal } from "../penalties.ts";
import type { Skill } from "../skills.ts";
import type { FumbleKind } from "../vocabulary.ts";

export interface Attempted {
  roll: Throw;
  total: number;
  success: boolean;
  fumbled: boolean;
  /** The roll and its verdict, with all that a fumble brings. */
  outcome: Required<Pick<Outcome, "checks" | "verdict" | "lines" | "results">>;
}

export interface Attempt {
  breakdown: Breakdown;
  chance: number;
  costs: Cost[];
  roll(dice: Dice): Promise<Attempted>;
}

/** An all-or-nothing roll of a skill, for an action that has more to say about what follows. */
export function attempt(
  ask: Ask,
  actor: HarpActor,
  skill: Skill,
  {
    terms = [],
    needs = SUCCESS,
    fumbles = "mental",
  }: { terms?: MaybeTerm[]; needs?: number; fumbles?: FumbleKind } = {},
): Attempt {
  const fate = askFate(ask, actor);
  const breakdown = ask.terms([...rollTotal(actor, skill).terms, ...terms, ...fate.terms]);
  return {
    breakdown,
    chance: chanceOfTotal(breakdown.total, needs),
    costs: [...fate.costs, spendBonuses(actor, breakdown)],
    async roll(dice) {
      const roll = await openEnded(dice);
      const total = roll.total + breakdown.total;
      const check: Check = { roll, mode: "add", breakdown, needs: { value: needs } };
      if (natural(roll) <= FUMBLE_RANGE) {
        const { verdict, checks, lines, results } = await rollFumble(dice, actor, {
          kind: fumbles,
          ranks: skill.ranks,
        });
        const outcome = { verdict, checks: [check, ...checks], lines, results };
        return { roll, total, success: false, fumbled: true, outcome };
      }
      const success = total >= needs;
      const verdict = success
        ? { label: t("harp.roll.success"), tone: "good" as const }
        : { label: t("harp.roll.failure"), tone: "bad" as const };
      return { roll, total, success, fumbled: false, outcome: { checks: [check], verdict, lines: [], results: [] } };
    },
  };
}
