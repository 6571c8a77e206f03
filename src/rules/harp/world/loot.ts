// HARP's treasure and haggling. The numbers are our own.
import { refuse, t, type Breakdown, type Dice, type ItemData } from "../../core/index.ts";
import {
  bargainBy,
  hagglingTable,
  merchantSkill,
  treasureTable,
  type Bargain,
  type LootRules,
} from "../../core/loot/rules.ts";
import { cannotAct, rollTotal } from "../character/penalties.ts";
import { isHarp } from "../data/actors.ts";
import { harpWeapon } from "../data/items.ts";
import { FUMBLE_RANGE, natural, openEnded } from "../skills/manoeuvre.ts";
import { chanceToLead } from "../skills/odds.ts";
import { skillOf } from "../skills/skills.ts";

const gearTypes = ["harpGear", "harpWeapon", "harpAmmunition", "harpArmour", "harpShield", "harpAdder", "harpRune"];

/** A fist or a claw: it takes no hand, weighs nothing and has no price. */
export const isNatural = (item: ItemData | undefined): boolean =>
  harpWeapon.is(item) && !item.system.hands && !item.system.weight && !item.system.price;

const WIDE_LEAD = 50;

/** One side's fumble is a wide lead for the other, and two are a tie. */
const byFumble = (own: boolean, theirs: boolean) => bargainBy(Number(theirs) - Number(own), 1);

/** The exact chance of this end for a customer whose total is `edge` above the merchant's. */
function chanceOfBargain(bargain: Bargain, edge: number): number {
  const fumble = FUMBLE_RANGE / 100;
  const ending = (own: boolean, theirs: boolean) =>
    byFumble(own, theirs) === bargain ? (own ? fumble : 1 - fumble) * (theirs ? fumble : 1 - fumble) : 0;
  const unfumbled = chanceToLead((lead) => bargainBy(lead + edge, WIDE_LEAD) === bargain);
  return unfumbled + ending(true, false) + ending(false, true) + ending(true, true);
}

async function side(dice: Dice, breakdown: Breakdown) {
  const roll = await openEnded(dice);
  const check = { roll, mode: "add" as const, breakdown };
  return { check, total: roll.total + breakdown.total, fumbled: natural(roll) <= FUMBLE_RANGE };
}

export const lootRules: LootRules = {
  gearTypes,
  isNatural,
  disowned: () => ({ total: null, fitted: false }),
  haggling: hagglingTable("harpHaggling"),
  treasure: treasureTable("harpTreasure", gearTypes, {
    Pockets: [
      [100, 1, 10, 1],
      [20, 1, 1, 1, "flint-and-steel"],
      [15, 1, 2, 1, "woundwort"],
    ],
    Camp: [
      [100, 3, 10, 2],
      [70, 2, 6, 1, "trail-rations"],
      [50, 2, 10, 1, "arrows"],
      [30, 1, 1, 1, "lantern"],
      [20, 1, 1, 1, "potion-of-healing"],
    ],
    Strongbox: [
      [100, 4, 10, 10],
      [50, 1, 2, 1, "potion-of-healing"],
      [25, 1, 1, 1, "antidote"],
      [20, 1, 1, 1, "potion-of-power"],
    ],
    Hoard: [
      [100, 5, 10, 100],
      [70, 1, 3, 1, "potion-of-greater-healing"],
      [50, 1, 2, 1, "potion-of-power"],
      [40, 1, 1, 1, "elixir-of-health"],
      [30, 1, 1, 1, "chain-armor"],
      [10, 1, 1, 1, "plate-armor"],
    ],
  }),
  /** Opposed Trading rolls. A lead of 50, or one side's fumble, settles it outright. */
  haggle({ actor, ask }, merchant) {
    if (!isHarp(actor)) refuse(t("refusal.wrongActor", { name: actor.name }));
    const skill = skillOf(actor, "trading", { category: "influence", stats: ["pr", "in"] });
    const breakdown = ask.terms(rollTotal(actor, skill).terms);
    return {
      skill: skill.name,
      breakdown,
      blockers: [cannotAct(actor)],
      chanceOf: (bargain, rival) => chanceOfBargain(bargain, breakdown.total - rival.total),
      async contest(dice) {
        const [own, theirs] = [await side(dice, breakdown), await side(dice, merchantSkill(merchant))];
        const bargain =
          own.fumbled || theirs.fumbled
            ? byFumble(own.fumbled, theirs.fumbled)
            : bargainBy(own.total - theirs.total, WIDE_LEAD);
        return { own: own.check, theirs: theirs.check, bargain };
      },
    };
  },
};
