import type { ActorView, Block, Change, ItemData, Play, SheetContext, Tab } from "../../rules/core/index.ts";

/** Magic's share of HARP's `Play`. Each function gives nothing for an item that is not magic's. */
export interface Magic extends Required<
  Pick<Play, "actions" | "effects" | "timers" | "tables" | "place" | "use" | "drop" | "dropOnItem" | "itemBlocks">
> {
  tab(actor: ActorView, context: SheetContext): Tab | undefined;
  playBlocks(actor: ActorView, context: SheetContext): Block[];
  listing(item: ItemData, context: Parameters<Play["listing"]>[1]): ReturnType<Play["listing"]> | undefined;
  rested(actor: ActorView, seconds: number, now: number): Change[];
}

export const magic: Magic = {
  actions: [],
  effects: [],
  timers: [],
  tables: [],
  place: {},
  tab: () => undefined,
  playBlocks: () => [],
  use: () => undefined,
  drop: () => undefined,
  dropOnItem: () => undefined,
  itemBlocks: () => [],
  listing: () => undefined,
  rested: () => [],
};
