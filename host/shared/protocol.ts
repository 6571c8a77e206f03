/** What passes between the server, the pages and the tests. */
import type { Data } from "./objects.ts";

export type Generation = 13 | 14;
export const BUILDS = { 13: 351, 14: 370 } as const;

export const USER_IDS = {
  Gamemaster: "userGamemaster00",
  Player: "userPlayer000000",
  Other: "userOther0000000",
} as const;
export type UserName = keyof typeof USER_IDS;

/** A world: source documents as Foundry stores them. Missing ids and fields are filled in. */
export interface World {
  settings?: Record<string, unknown>;
  /** Extra fields for the three fixed users, matched by `name`: `character`, `role`, `hotbar`, `flags`. */
  users?: Data[];
  actors?: Data[];
  items?: Data[];
  scenes?: Data[];
  combats?: Data[];
  messages?: Data[];
  journal?: Data[];
  tables?: Data[];
  macros?: Data[];
  folders?: Data[];
  /** The world's own compendia. */
  packs?: { name: string; label: string; type: string; locked?: boolean; documents: Data[] }[];
}

/** The way from a top-level document down to an embedded one. */
export type Path = [documentName: string, id: string][];

export interface Operation {
  action: "create" | "update" | "delete";
  /** A world setting is written as a "Setting" with `{key, value}`. */
  documentName: string;
  parent: Path;
  pack: string | null;
  /** Whole sources, differences with an `_id`, or only `{_id}`, by action. */
  data: Data[];
  options: Data;
}
export interface Write extends Operation {
  userId: string;
}

export interface PackInfo {
  metadata: Data;
  locked: boolean;
  index: Data[];
  folders: Data[];
}

export type Request =
  | { type: "write"; operation: Operation }
  | { type: "socket"; event: string; payload: unknown; recipients?: string[] }
  | { type: "read"; pack: string; ids?: string[]; fields?: string[] }
  | { type: "createPack"; metadata: Data }
  | { type: "configurePack"; pack: string; locked: boolean }
  | { type: "deletePack"; pack: string }
  | { type: "ping" };

export type Push =
  | { type: "welcome"; world: Required<World>; packs: PackInfo[]; active: string[] }
  | { type: "write"; write: Write; id?: number }
  | { type: "socket"; event: string; payload: unknown; userId: string }
  | { type: "pack"; pack: string; info: PackInfo | null }
  | { type: "presence"; userId: string; active: boolean }
  | { type: "reply"; id: number; result?: unknown; error?: string };

/** Written into the page by the server. */
export interface Boot {
  generation: Generation;
  userId: string;
  canvas: boolean;
  theme: "dark" | "light";
  manifest: Data;
  /** Faults in the package that Foundry would log at launch. */
  problems: string[];
}

/** What a page offers to tests, as `globalThis.standIn`. */
export interface Bridge {
  started: Promise<void>;
  /** Makes a round trip to the server, then tells how much is in flight and how much has ever started. */
  activity(): Promise<{ pending: number; started: number }>;
  rigDice(faces: number, results: number[]): void;
  target(names: string[]): void;
  select(names: string[]): void;
  setTheme(theme: "dark" | "light"): void;
  notifications: { type: string; message: string }[];
}
