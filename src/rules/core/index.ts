// What a rule set builds on. The ledger, receipts and cards are for the code that runs rule sets, and are not here.
export * from "./action.ts";
export type { Ask } from "./ask.ts";
export * from "./breakdown.ts";
export { add, afterChanges, at, condition, createItem, deleteItem, drop, prompt, set, tally } from "./changes.ts";
export type { Change, Place } from "./changes.ts";
export * from "./dice.ts";
export * from "./documents.ts";
export * from "./effects.ts";
export type * from "./game.ts";
export * from "./gear.ts";
export * from "./item-rules.ts";
export * from "./money.ts";
export * from "./schema.ts";
export * from "./settings.ts";
export { take } from "./taking.ts";
export * from "./text.ts";
export * from "./timers.ts";
export type * from "./view.ts";
