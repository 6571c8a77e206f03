/** Builds the world's documents, and keeps them in step with the server. */
import { COLLECTIONS } from "../shared/hierarchy.ts";
import type { Data } from "../shared/objects.ts";
import type { PackInfo, Push, Write } from "../shared/protocol.ts";
import { drawCanvas } from "./canvas.ts";
import { listen, socketListeners } from "./connection.ts";
import { Collection } from "./data/collection.ts";
import { WorldCollection } from "./documents/collections.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { Users } from "./documents/others.ts";
import { receiveWrite } from "./documents/receiving.ts";
import { Hooks } from "./hooks.ts";
import { receiveSetting } from "./settings.ts";
import { canvas, game, ui } from "./state.ts";
import { boot, guarded } from "./strictness.ts";

function getters(target: object, all: Record<string, () => unknown>): void {
  for (const [name, get] of Object.entries(all)) Object.defineProperty(target, name, { get });
}

function receivePack(info: PackInfo): void {
  const known = game.packs.get(info.metadata.id);
  if (known) known.locked = info.locked;
  else game.packs.set(info.metadata.id, new CompendiumCollection(info));
}

/** Every document is built and prepared before `setup` (foundry.md 3.1). */
export function buildWorld({ world, packs, active }: Extract<Push, { type: "welcome" }>): void {
  Object.assign(game, { collections: new Collection(), packs: new Collection() });
  for (const [name, key] of Object.entries(COLLECTIONS)) {
    const collection = name === "User" ? new Users(name) : new WorldCollection(name);
    game.collections.set(name, ((game as Data)[key] = collection));
    for (const source of world[key]) collection.load(source);
    game.user ??= game.users.get(boot.userId)!;
  }
  for (const info of packs) receivePack(info);
  for (const user of game.users.values()) user.active = active.includes(user.id);
  // These refer to documents that were built after them.
  for (const document of [...game.users.values(), ...game.folders.values()]) document.reset();

  const activeScene = () => game.scenes.find((scene) => scene.active);
  const combat = () => game.combats.find((each) => each.active) ?? game.combats.contents[0] ?? null;
  getters(game.scenes, {
    active: activeScene,
    viewed: () => canvas.scene ?? undefined,
    current: () => canvas.scene ?? activeScene(),
  });
  getters(game.combats, { active: combat, viewed: combat });
  getters(game, { combat });

  game._documentsReady = true;
  for (const collection of game.collections.values())
    for (const document of collection.values()) document._safePrepareData();
}

function applyWrite(write: Write): unknown {
  if (write.documentName === "Setting") return receiveSetting(write);
  const documents = receiveWrite(write);
  if (write.documentName === "Scene" || write.documentName === "Token") drawCanvas();
  if (write.documentName !== "ChatMessage") for (const view of [ui.table, ui.combat]) view.render();
  return documents;
}

export function followServer(): void {
  listen({
    write: ({ write }) => applyWrite(write),
    pack({ pack, info }) {
      if (info) receivePack(info);
      else game.packs.delete(pack);
      ui.compendium.render();
    },
    socket({ event, payload, userId }) {
      for (const listener of socketListeners.get(event) ?? [])
        guarded(`Socket ${event}:`, () => listener(payload, userId));
    },
    presence({ userId, active }) {
      Hooks.callAll("userConnected", Object.assign(game.users.get(userId)!, { active }), active);
    },
  });
}
