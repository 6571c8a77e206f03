import { refuse, type Play } from "../../rules/core/index.ts";
import { timedBonus } from "../../rules/harp/bonuses.ts";
import { soften } from "../../rules/harp/criticals.ts";
import { resist } from "../../rules/harp/resistance.ts";
import { shakeOffStun, stunTimer } from "../../rules/harp/stun.ts";
import {
  bleedTimer,
  conditionEffect,
  dyingTimer,
  healEffect,
  mendTimer,
  woundEffect,
} from "../../rules/harp/wounds.ts";
import { magic } from "./magic.ts";

export const play: Play = {
  actions: [resist, shakeOffStun, soften, ...magic.actions],
  effects: [woundEffect, healEffect, conditionEffect, ...magic.effects],
  timers: [timedBonus, stunTimer, bleedTimer, dyingTimer, mendTimer, ...magic.timers],
  tables: magic.tables,
  place: magic.place,
  combat: { everyRound: () => true, initiative: () => ({ value: 0 }) },
  party: { figures: () => [], forAll: [], forFoes: [] },
  sheet: (actor, context) => ({ tabs: [magic.tab(actor, context) ?? []].flat() }),
  use: magic.use,
  drop: magic.drop,
  listing: (item, context) => magic.listing(item, context) ?? {},
  check: () => refuse(""),
};
