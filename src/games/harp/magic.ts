import type { ActorView, Block, Change, ItemData, Play, SheetContext, Tab } from "../../rules/core/index.ts";
import { isHarp } from "../../rules/harp/actors.ts";
import { useRune, useTattoo } from "../../rules/harp/magic/activating.ts";
import { castingTimer } from "../../rules/harp/magic/countdown.ts";
import { attune, detune, sleptOffAdders } from "../../rules/harp/magic/adders.ts";
import { assessMana } from "../../rules/harp/magic/assess-mana.ts";
import { cast, crossWall, finishCasting, instantTimer } from "../../rules/harp/magic/cast.ts";
import { castingModifiers } from "../../rules/harp/magic/casting.ts";
import { dailyUse } from "../../rules/harp/magic/daily.ts";
import { followDeity, learnSpell } from "../../rules/harp/magic/deities.ts";
import { opposedForms, refocus, refocusTimer } from "../../rules/harp/magic/forms.ts";
import { castingRates, holyGround } from "../../rules/harp/magic/ground.ts";
import { inscribe } from "../../rules/harp/magic/inscribing.ts";
import { notice } from "../../rules/harp/magic/noticing.ts";
import {
  excessTimer,
  manaEffect,
  projectionTimer,
  projectMana,
  finishProjecting,
  resistMana,
} from "../../rules/harp/magic/project-mana.ts";
import {
  detectSignature,
  finishDetecting,
  forgetSignature,
  grantSignature,
} from "../../rules/harp/magic/signatures.ts";
import {
  countered,
  dispelled,
  lastingSpell,
  revived,
  spellHealing,
  spellTimer,
} from "../../rules/harp/magic/spell-effects.ts";
import { styleTable } from "../../rules/harp/magic/styles.ts";
import { buyTattoo, judgeTattoo, stallTimer, workOnTattoo } from "../../rules/harp/magic/tattoo-making.ts";
import { drop, dropOnItem, itemBlocks, listing } from "./magic-items.ts";
import { useOf } from "./magic-rows.ts";
import { castingBlocks, magicTab } from "./magic-sheet.ts";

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
  actions: [
    cast,
    finishCasting,
    crossWall,
    learnSpell,
    refocus,
    followDeity,
    notice,
    detectSignature,
    finishDetecting,
    grantSignature,
    forgetSignature,
    attune,
    detune,
    inscribe,
    useRune,
    assessMana,
    projectMana,
    finishProjecting,
    resistMana,
    workOnTattoo,
    judgeTattoo,
    buyTattoo,
    useTattoo,
  ],
  effects: [lastingSpell, spellHealing, revived, dispelled, countered, manaEffect],
  timers: [castingTimer, instantTimer, spellTimer, refocusTimer, dailyUse, projectionTimer, excessTimer, stallTimer],
  tables: [castingModifiers.table, castingRates, styleTable, opposedForms],
  place: holyGround,
  tab: (actor, context) => (isHarp(actor) ? magicTab(actor, context) : undefined),
  playBlocks: (actor, context) => (isHarp(actor) ? castingBlocks(actor, context) : []),
  use: (actor, item) => (isHarp(actor) ? useOf(actor, item) : undefined),
  drop,
  dropOnItem,
  itemBlocks,
  listing,
  rested: (actor, seconds) => (isHarp(actor) ? sleptOffAdders(actor, seconds) : []),
};
