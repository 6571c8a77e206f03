import type {
  Action,
  ActorView,
  Block,
  Button,
  CombatRules,
  Effect,
  ItemData,
  ItemView,
  Play,
  Schema,
  Sheet,
  SheetContext,
  Table,
  TimerKind,
  Use,
} from "../../rules/core/index.ts";
import { refuse, t } from "../../rules/core/index.ts";

/** The half of the game that happens at the table: rolls, fights, missions and rituals. */
interface AtTable {
  actions: readonly Action[];
  effects: readonly Effect[];
  timers: readonly TimerKind[];
  tables: readonly Table[];
  combat: CombatRules;
  place: Schema;
  playTab(actor: ActorView, context: SheetContext): (Block | false | undefined)[];
  magicTab(actor: ActorView, context: SheetContext): (Block | false | undefined)[];
  teamSheet(actor: ActorView, context: SheetContext): Sheet;
  use(actor: ActorView, item: ItemView): Use | undefined;
  drop(actor: ActorView, dropped: ItemData): Use | undefined;
  itemBlocks: NonNullable<Play["itemBlocks"]>;
  check: Play["check"];
  forAll: Button[];
  forFoes: Button[];
}

export const atTable: AtTable = {
  actions: [],
  effects: [],
  timers: [],
  tables: [],
  combat: { everyRound: (settings) => settings.on("AR-26"), initiative: () => ({ value: 0 }) },
  place: {},
  playTab: () => [],
  magicTab: () => [],
  teamSheet: () => ({ tabs: [] }),
  use: () => undefined,
  drop: () => undefined,
  itemBlocks: () => [],
  check: (words) => refuse(t("refusal.noOptions", { label: words.join(" ") })),
  forAll: [],
  forFoes: [],
};
