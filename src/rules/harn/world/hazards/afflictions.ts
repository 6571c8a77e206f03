// CM-01: poison and disease are ailments with a healing rate.
import { wardTerm } from "../../../core/hazards/afflictions.ts";
import { rollTime } from "../../../core/hazards/amounts.ts";
import { says } from "../../../core/hazards/course.ts";
import type { Affliction } from "../../../core/hazards/fields.ts";
import type { AfflictionRules } from "../../../core/hazards/rules.ts";
import { clamp, condition, DAY, joined, MINUTE, roll, sum, t, term } from "../../../core/index.ts";
import type { Check, Dice, Outcome, SystemOf } from "../../../core/index.ts";
import { enduranceOf } from "../../character/attributes.ts";
import { hasNature } from "../../character/modifiers.ts";
import type { Being } from "../../data/actors.ts";
import { harnAffliction } from "../../data/affliction.ts";
import { ROUND_SECONDS } from "../../data/vocabulary.ts";
import { CURED, dated, healingTarget, SHIFTS } from "../../health/ailments.ts";
import { emlFrom } from "../../skills/eml.ts";
import { rollTest } from "../../skills/rolls.ts";

interface Sick {
  rate: number;
  every: number;
}

const systemOf = ({ system }: Affliction) => system as SystemOf<typeof harnAffliction>;

export const afflictions: AfflictionRules<Being, Sick> = {
  type: harnAffliction.id,
  describe(item) {
    const { affliction, contagion, rate, interval } = systemOf(item);
    const index = affliction === "disease" && t("harn.hazard.contagion", { contagion });
    return joined([index, t("harn.sheet.rate", { rate }), interval && t("hazard.every", { time: interval })], " · ");
  },
  expose({ actor, ask }, item, catching) {
    const { affliction, contagion, rate, onset, interval } = systemOf(item);
    async function caught(dice: Dice): Promise<Outcome> {
      const delay = await rollTime(dice, onset, ROUND_SECONDS);
      const every = (await rollTime(dice, interval, ROUND_SECONDS)) || (affliction === "poison" ? 10 * MINUTE : DAY);
      return { costs: [delay ? catching(delay, { rate, every }) : catching(every, { rate, every }, CURED - rate)] };
    }
    if (hasNature(actor, "unliving"))
      return {
        confirm: t("dialog.confirm"),
        resolve: async () => ({ verdict: { label: t("hazard.resisted"), tone: "good" } }),
      };
    if (affliction === "poison") return { confirm: t("dialog.confirm"), resolve: caught };
    const endurance = enduranceOf(actor);
    const index = term(
      "contagion",
      t("harn.hazard.index", { contagion, endurance }),
      contagion * endurance,
      "harn-contagion",
      {
        always: true,
      },
    );
    const breakdown = ask.terms([index, wardTerm(actor, affliction)]);
    return {
      secret: true,
      breakdown,
      chance: clamp(breakdown.total, 0, 100) / 100,
      async resolve(dice) {
        const thrown = await roll(dice, 1, 100);
        const checks: Check[] = [{ roll: thrown, mode: "under", breakdown }];
        if (thrown.total <= breakdown.total) return { checks, verdict: { label: t("hazard.resisted"), tone: "good" } };
        return { checks, verdict: { label: t("hazard.notResisted"), tone: "bad" }, ...(await caught(dice)) };
      },
    };
  },
  /** It first shows at its onset. From then on each test moves its rate, as for an infection (HB-11). */
  async step({ hazard, name, penalty, state }, { actor, dice, now }) {
    const at = (rate: number) => ({
      lines: [{ text: t("harn.healing.rateNow", { name, rate }) }],
      next: { after: state.every, penalty: CURED - rate, state: { ...state, rate } },
    });
    if (!penalty) return at(state.rate);
    const own = healingTarget(actor, state.rate).terms.filter(({ id }) => id === "rate");
    const { level, check } = await rollTest(
      dice,
      emlFrom(sum([...own, wardTerm(actor, hazard)]).terms),
      dated(name, now, actor),
    );
    const [rate, checks] = [state.rate + SHIFTS[level], [check]];
    if (rate >= CURED) return { checks, lines: [says(name, t("hazard.over"), "good")] };
    return rate > 0 ? { checks, ...at(rate) } : { checks, changes: [condition("dead", true)] };
  },
};
