import type { ActorWorks, Works } from "./view/figures.ts";
import type { Check } from "./rolls/action.ts";
import type { ActorType, ActorView, ItemType, Prepared } from "./data/documents.ts";
import type { Feature } from "./feature.ts";
import type { Coin } from "./inventory/money.ts";
import type { Schema } from "./data/schema.ts";
import type { Campaign, Settings } from "./data/settings.ts";
import type { Text } from "./view/text.ts";
import type { MaybeConsequence, Moment } from "./world/timer-kinds.ts";
import type { Block, Button, Figure, Note, Sheet, SheetContext } from "./view/view.ts";
import type { FightRules } from "./view/fighter.ts";
import type { ItemForms } from "./view/item-forms.ts";
import type { Use } from "./rolls/use.ts";
import type { Change, Place } from "./history/stored.ts";
import type { Catalogue, ItemData, ItemView } from "./data/item-data.ts";
import type { Calendar } from "./world/calendar.ts";
import type { JourneyRules } from "./world/journeys/rules.ts";
import type { NpcRules } from "./npcs/roles.ts";
import type { MapRules } from "./world/battle-map.ts";

/** What a rule set tells the shared code before Foundry is ready. Keep it small: all else belongs in `Play`. */
export interface Game {
  /** Starts the ids of its types, actions and language keys. Its name is `<id>.name`. */
  id: string;
  actors: readonly ActorType<unknown>[];
  items: readonly ItemType<unknown>[];
  campaign?: Campaign;
  /** Token conditions, named by `condition.<id>`. Games share an id where they share the idea; "dead" is Foundry's. */
  conditions: readonly { id: string; img: string }[];
  /** From the largest to the smallest. */
  coins: readonly Coin[];
  roundSeconds: number;
  prepare(actor: ActorView): Prepared;
  /** What roll data need as soon as Foundry is ready. It is called when a figure is first read. */
  figures(actor: ActorView, inCombat: boolean): ActorWorks;
  /** Fetches the rest of the game. */
  play(): Promise<Play>;
}

export interface Initiative {
  value: number;
  /** Decides between equal values: the higher goes first, from the first number on. */
  tiebreak?: number[];
  check?: Check;
}

export interface CombatRules {
  /** Whether everyone rolls again at the start of each round. */
  everyRound(settings: Settings): boolean;
  initiative(moment: Moment): Initiative | Promise<Initiative>;
  /** The same roll as a dice formula, for a module that throws it itself. It settles no ties. */
  formula(actor: ActorView): string;
  /** Each of these runs once, on the GM's client. `roundStart` runs for every combatant, after their timers. */
  roundStart?(moment: Moment): MaybeConsequence;
  turnStart?(moment: Moment): MaybeConsequence;
  turnEnd?(moment: Moment): MaybeConsequence;
  combatEnd?(moment: Moment): MaybeConsequence;
}

/** What the party view shows and offers for a game. */
export interface PartyRules {
  figures(actor: ActorView): Figure[];
  /** Things for the GM to look at, such as rule findings to approve. */
  notes?(actor: ActorView): Note[];
  /** Rest, awards, the end of a month: one dialog, then the same answers for each member. Their UUIDs are the input `party`. */
  forAll: Button[];
  /** Defences and resistance rolls that the GM makes for every selected token in one click. */
  forFoes: Button[];
  calendar(settings: Settings): Calendar;
  journeys: JourneyRules;
}

export interface Play extends Feature {
  /** Starts the timers that an actor should have and lacks, as one from a compendium or a file does. */
  missingTimers?(actor: ActorView, now: number): Change[];
  combat: CombatRules;
  party: PartyRules;
  /** Left out, the fight panel shows only health, conditions and what is owed. */
  fight?: FightRules;
  /** Fetches what puts numbers to a made NPC. Its roles are in `packs/<game>-foes/_npcs.yaml`. */
  npcs?(): Promise<NpcRules>;
  /** What a GM can store on a scene, such as holy ground. Actions get it as `place`. */
  place?: Schema;
  /** What its tokens show on the map: light, sight, harm and the pace of a move. */
  map?: MapRules;
  sheet(actor: ActorView, context: SheetContext): Sheet;
  /** What an item's sheet shows above its form: worked-out figures, a quote, buttons. */
  itemBlocks?(item: ItemView, context: SheetContext & { actor?: ActorView; settings: Settings }): Block[];
  /** How its items' forms are divided into sections, and what they fold away. */
  forms?: ItemForms;
  /** The actor's figures that need more of the rules than `Game` can hold. */
  figures(actor: ActorView): Works;
  /** The figures in an item's row. */
  itemFigures(actor: ActorView, item: ItemView, inCombat: boolean): Works;
  /** What using an item does, from a favourite, the hotbar or a macro. */
  use(actor: ActorView, item: ItemView): Use | undefined;
  /**
   * The action that takes an item dropped on an actor's sheet, perhaps onto the row of `onto`. With none, the item is
   * simply added, and gear stacks. Call `refuse` for a kind that this actor cannot have.
   */
  drop?(actor: ActorView, dropped: ItemData, onto?: ItemView): Use | undefined;
  /** The values to set on an item when another is dropped on its sheet, or none if it takes no such drop. */
  dropOnItem?(item: ItemData, dropped: ItemData): { path: Place["path"]; value: unknown }[] | undefined;
  /** What else changes when an item is removed. Items that it granted are removed anyway. */
  removed?(actor: ActorView, item: ItemView): Change[];
  /** The values of gear that is neither worn nor in hand. Gear that changes hands takes those that its type has. */
  putAway: Record<string, unknown>;
  /** The values that take from gear what was true only of its last owner, such as a foe's skill with it. */
  disowned?(item: ItemData): object;
  /** For the compendium browser: a line about an item and, for an actor, its cost and why they cannot take it. */
  listing(
    item: ItemData,
    /** `weighed` says that its weight is shown already. */
    context: { actor?: ActorView; catalogue: Catalogue; weighed?: boolean },
  ): {
    detail?: Text;
    group?: Text;
    cost?: Text;
    blockers?: Text[];
    /** Gear that counts against a budget when it is added, and so is not paid for from the purse. */
    budgeted?: boolean;
  };
  /** Reads the words of a roll link such as `[[/check perception hard]]`, for any actor. Calls `refuse` on nonsense. */
  check(words: string[]): Use & { label: Text };
}

/** Both halves of a game. */
export interface RuleSet {
  game: Game;
  play: Play;
}
