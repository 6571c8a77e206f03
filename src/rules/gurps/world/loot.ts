// Arcanum's treasure and haggling. The numbers are our own.
import { refuse, t } from "../../core/index.ts";
import { bargainBy, hagglingTable, merchantSkill, treasureTable, type LootRules } from "../../core/loot/rules.ts";
import { priceOf } from "../character/equipment.ts";
import { isPerson } from "../data/actors.ts";
import { gurpsGear } from "../data/items.ts";
import { whyOut } from "../health/state.ts";
import { cannotRoll, findRollable } from "../skills/asking.ts";
import { rollTerms } from "../skills/rollable.ts";
import { chanceOfBoth, rollUnder, tooLow, victory, type Judged } from "../skills/success.ts";

const gearTypes = [gurpsGear.id];

const bargainOf = (own: Judged, theirs: Judged) => bargainBy(victory(own, theirs), 5);

export const lootRules: LootRules = {
  gearTypes,
  priceOf: (item, settings) => (gurpsGear.is(item) ? priceOf(settings, item) : item.system.price),
  disowned: (item) => ({
    signature: false,
    household: false,
    ...(gurpsGear.is(item) && { modes: item.system.modes.map((mode) => ({ ...mode, level: null })) }),
  }),
  haggling: hagglingTable("gurpsHaggling"),
  treasure: treasureTable("gurpsTreasure", gearTypes, {
    Pockets: [
      [100, 2, 6, 1],
      [30, 1, 6, 1, "paper-cartridge"],
      [15, 1, 1, 1, "personal-basics"],
    ],
    Camp: [
      [100, 3, 6, 10],
      [70, 2, 6, 1, "rations"],
      [60, 3, 6, 1, "paper-cartridge"],
      [30, 1, 1, 1, "lantern"],
      [20, 1, 3, 1, "field-dressing"],
    ],
    Strongbox: [
      [100, 3, 6, 100],
      [30, 1, 1, 1, "duelling-pistol"],
      [25, 1, 1, 1, "compass"],
      [20, 1, 1, 1, "ur-ice"],
    ],
    Hoard: [
      [100, 3, 6, 1000],
      [60, 1, 6, 1, "ur-ice"],
      [40, 1, 1, 1, "grimoire"],
      [40, 1, 2, 1, "healing-elixir"],
      [25, 1, 1, 1, "telescope"],
    ],
  }),
  /** A Quick Contest of Merchant, which defaults to IQ-5. A margin of victory of 5 settles it outright (GB-06). */
  haggle({ actor, ask, catalogue, combat }, merchant) {
    if (!isPerson(actor)) refuse(t("refusal.wrongActor", { name: actor.name }));
    const skill = findRollable(actor, catalogue, "skill:merchant") ?? cannotRoll(actor, t("loot.haggle.button"));
    const breakdown = ask.terms(rollTerms(actor, skill, Boolean(combat)));
    return {
      skill: skill.name,
      breakdown,
      chanceOf: (bargain, rival) =>
        chanceOfBoth(breakdown.total, rival.total, (own, theirs) => bargainOf(own, theirs) === bargain),
      blockers: [whyOut(actor), tooLow(breakdown)],
      async contest(dice) {
        const own = await rollUnder(dice, actor, breakdown);
        const theirs = await rollUnder(dice, merchant, merchantSkill(merchant));
        return { own: own.check, theirs: theirs.check, bargain: bargainOf(own, theirs) };
      },
    };
  },
};
