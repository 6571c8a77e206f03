import type { Action } from "./action.ts";
import { byHandAction } from "./by-hand.ts";
import type { Game, Play } from "./game.ts";
import { takeAction } from "./taking.ts";

/** A game's own actions, and those that every game has. */
export const actionsOf = (_game: Game, play: Play): Action[] => [
  ...play.actions,
  takeAction,
  byHandAction(play.effects),
];
