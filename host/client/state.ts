/** The page's shared objects. They start as stubs and fill in as start-up goes on (foundry.md 3.1). */
import type { Data, Loose } from "../shared/objects.ts";
import type { Token } from "./canvas.ts";
import type { Collection } from "./data/collection.ts";
import type { Actor, Item } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { WorldCollection } from "./documents/collections.ts";
import type { Combat } from "./documents/combat.ts";
import type { CompendiumCollection } from "./documents/compendium.ts";
import type { Document } from "./documents/document.ts";
import type { Macro, User, Users } from "./documents/others.ts";
import type { Scene } from "./documents/scene.ts";
import type { i18n } from "./i18n.ts";
import type { settings } from "./settings.ts";

interface Game extends Data {
  user: User;
  users: Users;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  scenes: WorldCollection<Scene>;
  combats: WorldCollection<Combat>;
  messages: WorldCollection<ChatMessage>;
  macros: WorldCollection<Macro>;
  collections: Collection<WorldCollection>;
  packs: Collection<CompendiumCollection>;
  i18n: typeof i18n;
  settings: typeof settings;
}

export const game: Game = { ready: false, _documentsReady: false } as Loose;
export const ui: Data = { windows: {}, activeWindow: null };
export const CONFIG: Data = {};
export const canvas: Data & {
  scene: Scene | null;
  tokens?: Data & { placeables: Token[]; controlled: Token[] };
} = { ready: false, initialized: false, scene: null, grid: null };

export const getDocumentClass = (name: string): typeof Document => CONFIG[name]?.documentClass;
