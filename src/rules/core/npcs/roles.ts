// What NPCs are made from: a game's roles, names and lines of character. docs/compendia.md describes the sources.
import type { ActorType, ActorView } from "../data/documents.ts";
import type { Catalogue, ItemData } from "../data/item-data.ts";
import type { Settings } from "../data/settings.ts";
import type { Dice } from "../rolls/dice.ts";

export const LEVELS = ["novice", "trained", "veteran", "elite", "master"] as const;
export type Level = (typeof LEVELS)[number];
export type ByLevel = Readonly<Record<Level, number>>;

/** The most that are made at once. */
export const MOST_NPCS = 50;

/** A compendium item. `count` is its quantity or its levels, and `detail` its specialty. */
export interface Wanted {
  type: string;
  slug: string;
  count?: number;
  detail?: string;
}

/** A step for each level, of which the last holds from there up. A step has options, and an option is several items. */
export type Ladder = Wanted[][][];

export interface Role {
  id: string;
  name: string;
  portraits: string[];
  womensPortraits: string[];
  /** The attributes that it is good in. */
  best: string[];
  /** Its weapons are main skills, and not side ones. */
  fights: boolean;
  /** How many in a hundred are women. */
  women: number;
  /** The names of the peoples that it is drawn from. Empty, all. */
  peoples: string[];
  /** What a novice carries, on average. */
  purse: number;
  main: Ladder[];
  side: Ladder[];
  /** The first weapon is the one in hand. */
  kit: Ladder[];
  /** With any, the NPC also has a shop. */
  wares: Ladder[];
  lines: string[];
}

export interface People {
  name: string;
  weight: number;
  has: Ladder[];
  men: string[];
  women: string[];
  families: string[];
}

export interface Casting {
  roles: Role[];
  peoples: People[];
  manners: string[];
}

export interface Chosen extends Pick<Wanted, "count" | "detail"> {
  item: ItemData;
}

/** A skill, and whether it is one that the NPC lives by. */
export interface Schooled extends Chosen {
  main: boolean;
}

/** What the dice have settled, for a game to put numbers to. */
export interface Draft {
  role: Role;
  level: Level;
  people: string;
  male: boolean;
  skills: Schooled[];
  kit: ItemData[];
  dice: Dice;
  catalogue: Catalogue;
  settings: Settings;
}

export interface Built {
  system: object;
  items: ItemData[];
  /** Their skill at a bargain, in the measure of the game's merchants. */
  haggling: number;
}

/** A game's part in making an NPC. */
export interface NpcRules {
  type: ActorType<unknown>;
  /** Those that a role can be `best` in. */
  attributes: readonly string[];
  /** An item of the kit, where its `count` or `detail` means more than a quantity. */
  fitted?(chosen: Chosen): ItemData | undefined;
  build(draft: Draft): Promise<Built>;
}

export type NewActor = Pick<ActorView, "type" | "name" | "img" | "system"> & { items: ItemData[] };
