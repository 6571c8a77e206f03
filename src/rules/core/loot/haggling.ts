// A customer may haggle with a merchant once a day. How it ends moves all their prices there until then.
import { clean, field } from "../data/schema.ts";
import { rowOf } from "../data/settings.ts";
import { set } from "../history/change-makers.ts";
import { effect } from "../history/effects.ts";
import type { Action, Plan } from "../rolls/action.ts";
import { duration, refuse, t, type Text, type Tone } from "../view/text.ts";
import { DAY } from "../world/timers.ts";
import { dealing, hoardAt } from "./dealing.ts";
import { bargainOf, customerKey } from "./prices.ts";
import { BARGAINS, merchantSkill, type Bargain, type Haggling, type Market } from "./rules.ts";
import { isMerchant, type Merchant } from "./types.ts";

const TONES: Record<Bargain, Tone> = { routed: "awful", lost: "bad", even: "neutral", won: "good", triumphed: "great" };

/** Why this customer cannot haggle here now, if they cannot. */
export function whyNoHaggling(merchant: Merchant, customer: string, now: number): Text | undefined {
  const { name } = merchant;
  if (!merchant.system.haggles) return t("loot.haggle.fixed", { name });
  const struck = bargainOf(merchant, customer, now);
  return struck && t("loot.haggle.done", { name, time: duration(struck.until - now) });
}

export function favourText(percent: number): Text {
  if (!percent) return t("loot.haggle.same");
  return percent > 0 ? t("loot.haggle.better", { percent }) : t("loot.haggle.worse", { percent: -percent });
}

export const bargained = effect({
  id: "core.bargained",
  fields: { customer: field.text(), percent: field.int() },
  accepts: isMerchant,
  bars: ({ customer }, { actor, now }) => whyNoHaggling(actor, customer, now),
  changes: ({ customer, percent }, { now }) => [set(`bargains.${customer}`, { percent, until: now + DAY })],
});

/** The true odds would give the merchant's skill away, so a player has those against one as skilled as a new merchant is. */
function oddsAgainst({ game }: Market, merchant: Merchant, gm: boolean, chanceOf: Haggling["chanceOf"]): Partial<Plan> {
  const { schema = {} } = game.actors.find(({ id }) => id === merchant.type) ?? {};
  const rival = merchantSkill(gm ? merchant : { ...merchant, system: { ...merchant.system, ...clean(schema, {}) } });
  return {
    chance: chanceOf("won", rival) + chanceOf("triumphed", rival),
    chanceLabel: t(gm ? "loot.haggle.toWin" : "loot.haggle.toWinUsual"),
    ...(gm && { chanceSecret: "gm" }),
    odds: () => BARGAINS.map((it) => ({ label: t(`loot.lead.${it}`), tone: TONES[it], chance: chanceOf(it, rival) })),
  };
}

export const haggleAction = (market: Market): Action => ({
  id: "core.haggle",
  catalogue: true,
  plan(context) {
    const { actor, now } = context;
    const { rules } = market;
    const [merchant, customer] = [hoardAt(market, context, isMerchant), customerKey(actor)];
    const common = dealing(market, context, merchant, t("loot.haggle.button"));
    const bar = whyNoHaggling(merchant, customer, now);
    if (bar) refuse(bar);
    const { skill, contest, chanceOf, ...own } = rules.haggle(context, merchant);
    return {
      ...common,
      ...own,
      ...oddsAgainst(market, merchant, context.gm, chanceOf),
      final: true,
      firm: false,
      title: t("loot.haggle.title", { name: merchant.name }),
      subtitle: skill,
      async resolve(dice) {
        const { own: check, theirs, bargain } = await contest(dice);
        const percent = rowOf(actor.settings, rules.haggling, bargain).favour;
        return {
          checks: [check, { ...theirs, label: merchant.name, secret: "gm" }],
          verdict: { label: t(`loot.bargain.${bargain}`), tone: TONES[bargain] },
          costs: [{ of: merchant.uuid, label: favourText(percent), changes: [bargained.deed({ customer, percent })] }],
        };
      },
    };
  },
});
