import { effect, field, signed, t, type Change } from "../core/index.ts";
import { isHarp } from "./actors.ts";
import { timedBonus } from "./bonuses.ts";
import { selectorOptions } from "./selectors.ts";
import { ROUND } from "./vocabulary.ts";

/** Any bonus or penalty that the GM hands out for a while. */
export const bonusEffect = effect({
  id: "harp.bonus",
  byHand: true,
  accepts: isHarp,
  fields: {
    name: field.text(),
    to: field.text({ initial: "manoeuvre", suggest: selectorOptions, label: "ruleTarget" }),
    amount: field.int({ initial: 10 }),
    rounds: field.int({ initial: 1, min: 0, label: "bonusRounds" }),
  },
  describe: ({ name, amount }) =>
    t("harp.withAmount", { label: name || t("harp.field.bonus"), amount: signed(amount) }),
  changes(data, { now, newId }): Change[] {
    const { to, amount, rounds } = data;
    const lasts = rounds ? rounds * ROUND : undefined;
    return [
      timedBonus.start(newId(), {
        label: bonusEffect.describe(data),
        now,
        lasts,
        endable: true,
        data: { to: [to], amount, once: !rounds },
      }),
    ];
  },
});
