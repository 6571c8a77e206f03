import type { Play } from "../../rules/core/index.ts";
import { isPerson } from "../../rules/gurps/actors.ts";
import { placeFields } from "../../rules/gurps/magic/caster.ts";
import { enchanting, ritualTimer } from "../../rules/gurps/magic/lasting.ts";
import { gurpsRitual } from "../../rules/gurps/magic/ritual.ts";
import { twisting } from "../../rules/gurps/magic/twist.ts";
import { combat } from "../../rules/gurps/play/combat.ts";
import { healing, injuring, loss } from "../../rules/gurps/play/injury.ts";
import { check } from "../../rules/gurps/play/links.ts";
import { mending } from "../../rules/gurps/play/mending.ts";
import { waking } from "../../rules/gurps/play/waking.ts";
import { actions } from "./actions.ts";
import { itemBlocks } from "./item-view.ts";
import { listing } from "./listing.ts";
import { ritualBlocks } from "./magic-view.ts";
import { party } from "./party.ts";
import { personSheet } from "./sheet.ts";
import { tables } from "./tables.ts";
import { teamSheet } from "./team-view.ts";
import { dropOn, dropOnItem, useOf } from "./uses.ts";
export const play: Play = {
  actions,
  effects: [injuring, loss, healing, enchanting, twisting],
  timers: [waking, mending, ritualTimer],
  tables,
  combat,
  party,
  place: placeFields,
  sheet: (actor, context) => (isPerson(actor) ? personSheet(actor, context) : teamSheet(actor, context)),
  itemBlocks: (item, { settings, actor }) => {
    const owner = isPerson(actor) ? actor : undefined;
    return gurpsRitual.is(item) ? ritualBlocks(item, settings, owner) : itemBlocks(item, settings, owner);
  },
  use: useOf,
  drop: dropOn,
  dropOnItem,
  putAway: { equipped: false },
  listing,
  check,
};
