// Hârn's treasure and haggling. The numbers are our own.
import { refuse, t } from "../../core/index.ts";
import { bargainBy, hagglingTable, merchantSkill, treasureTable, type LootRules } from "../../core/loot/rules.ts";
import { isBeing } from "../data/actors.ts";
import { GEAR_TYPES, harnWeapon } from "../data/items.ts";
import { LEVELS, type Level } from "../data/vocabulary.ts";
import { unable } from "../health/fitness.ts";
import { emlTerms, withinLimits } from "../skills/eml.ts";
import { chanceAt, rank, rollTest } from "../skills/rolls.ts";
import { isOpen, skillOf } from "../skills/skill-base.ts";
import { askEml, costsOfUsing, openSkill } from "../skills/skill-test.ts";

const bargainOf = (own: Level, theirs: Level) => bargainBy(rank(own) - rank(theirs), 2);

export const lootRules: LootRules = {
  gearTypes: GEAR_TYPES,
  isNatural: (item) => harnWeapon.is(item) && item.system.natural,
  haggling: hagglingTable("harnHaggling"),
  treasure: treasureTable("harnTreasure", GEAR_TYPES, {
    Pockets: [
      [100, 1, 6, 1],
      [25, 1, 1, 1, "knife"],
      [20, 1, 1, 1, "flint-and-steel"],
    ],
    Camp: [
      [100, 3, 6, 3],
      [70, 2, 6, 1, "rations-one-day"],
      [50, 2, 6, 1, "arrow"],
      [40, 1, 3, 1, "blanket"],
      [20, 1, 2, 1, "dressings"],
    ],
    Strongbox: [
      [100, 4, 6, 24],
      [40, 1, 2, 1, "letter"],
      [25, 1, 1, 1, "restorative-cordial"],
      [20, 1, 1, 1, "dagger"],
    ],
    Hoard: [
      [100, 3, 6, 240],
      [50, 1, 1, 1, "broadsword"],
      [40, 1, 1, 1, "mail-byrnie"],
      [30, 1, 1, 1, "plate-halfhelm"],
      [20, 1, 1, 1, "healing-elixir"],
    ],
  }),
  /** Opposed tests of Mercantilism, or of Rhetoric for one who has not opened it. Two levels of success settle it outright. */
  haggle({ actor, ask }, merchant) {
    if (!isBeing(actor)) refuse(t("refusal.wrongActor", { name: actor.name }));
    const slug = isOpen(skillOf(actor, "mercantilism")) ? "mercantilism" : "rhetoric";
    const skill = openSkill(actor, slug, t("loot.haggle.rhetoric"));
    const breakdown = askEml(ask, emlTerms(actor, skill));
    return {
      skill: skill.name,
      breakdown,
      blockers: [unable(actor)],
      costs: costsOfUsing(actor, skill),
      chanceOf(bargain, rival) {
        const { total } = withinLimits(rival);
        const against = (theirs: Level) =>
          chanceAt(total, (it) => it === theirs) *
          chanceAt(breakdown.total, (own) => bargainOf(own, theirs) === bargain);
        return LEVELS.reduce((chance, theirs) => chance + against(theirs), 0);
      },
      async contest(dice) {
        const own = await rollTest(dice, breakdown);
        const theirs = await rollTest(dice, withinLimits(merchantSkill(merchant)));
        return { own: own.check, theirs: theirs.check, bargain: bargainOf(own.level, theirs.level) };
      },
    };
  },
};
