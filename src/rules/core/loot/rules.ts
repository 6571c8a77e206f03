// What a game says of its loot and its markets. All else in this folder is the same for every game.
import type { ActorView } from "../data/documents.ts";
import type { ItemData } from "../data/item-data.ts";
import { field } from "../data/schema.ts";
import { table, type Settings } from "../data/settings.ts";
import type { Game, Play } from "../game.ts";
import type { Gear } from "../inventory/gear.ts";
import type { Check, Plan, PlanContext } from "../rolls/action.ts";
import { sum, term, type Breakdown } from "../rolls/breakdown.ts";
import type { Dice } from "../rolls/dice.ts";
import { t, type Text } from "../view/text.ts";
import type { Merchant } from "./types.ts";

/** How haggling ends for the customer, from the worst. */
export const BARGAINS = ["routed", "lost", "even", "won", "triumphed"] as const;
export type Bargain = (typeof BARGAINS)[number];

/** The end of a contest that the customer leads by this much. `wide` is a lead that settles it outright. */
export function bargainBy(lead: number, wide: number): Bargain {
  if (!lead) return "even";
  if (lead > 0) return lead >= wide ? "triumphed" : "won";
  return -lead >= wide ? "routed" : "lost";
}

/** The percentage by which each end moves prices in the customer's favour. */
export const hagglingTable = (id: string) =>
  table({
    id,
    certainty: "house",
    key: "bargain",
    rising: "favour",
    columns: { bargain: field.choice(BARGAINS, "loot.bargain"), favour: field.int({ min: -100, max: 90 }) },
    rows: BARGAINS.map((bargain, index) => ({ bargain, favour: 10 * (index - 2) })),
  });

/** One line of a treasure: its chance, dice, sides and multiplier, and the slug of its gear, or none for coins. */
type Find = [chance: number, dice: number, sides: number, times: number, gear?: string];

/** Each row of a treasure is tried by itself. The GM makes a new treasure by giving rows a new name. */
export const treasureTable = (id: string, gearTypes: readonly string[], treasures: Record<string, Find[]>) =>
  table({
    id,
    certainty: "house",
    columns: {
      treasure: field.text(),
      findChance: field.int({ initial: 100, min: 1, max: 100 }),
      findDice: field.int({ initial: 1, min: 1, max: 100 }),
      findSides: field.int({ initial: 6, min: 1, max: 100 }),
      findTimes: field.int({ initial: 1, min: 1, max: 1_000_000 }),
      findGear: field.slug(gearTypes),
    },
    check: (rows) => rows.some(({ treasure }) => !treasure) && t("loot.treasure.unnamed"),
    rows: Object.entries(treasures).flatMap(([treasure, finds]) =>
      finds.map(([findChance, findDice, findSides, findTimes, findGear = ""]) => {
        return { treasure, findChance, findDice, findSides, findTimes, findGear };
      }),
    ),
  });

/** The merchant's side of the contest, which only the GM reads. */
export const merchantSkill = ({ name, system }: Merchant): Breakdown =>
  sum([term("haggling", name, system.haggling, "haggling", { always: true, secret: "gm" })]);

/** The customer's part of the dialog, and the contest itself. */
export interface Haggling extends Pick<Plan, "breakdown" | "blockers" | "costs"> {
  skill: Text;
  /** The exact chance that the contest ends so, against a merchant of this skill. */
  chanceOf: (bargain: Bargain, rival: Breakdown) => number;
  contest: (dice: Dice) => Promise<{ own: Check; theirs: Check; bargain: Bargain }>;
}

export interface LootRules {
  gearTypes: readonly string[];
  treasure: ReturnType<typeof treasureTable>;
  haggling: ReturnType<typeof hagglingTable>;
  /** It is part of a body, as claws are, and never changes hands. */
  isNatural?(item: ItemData): boolean;
  disowned?: Play["disowned"];
  /** The list price of one, where that is not simply what is stored. */
  priceOf?(item: Gear, settings: Settings): number;
  haggle(context: PlanContext<ActorView>, merchant: Merchant): Haggling;
}

/** All that the shared rules need of one game. */
export interface Market {
  game: Game;
  play: Play;
  rules: LootRules;
}
