/** Answers the pages' requests one at a time, and tells every page what changed (foundry.md 3.3, 3.7). */
import { setTimeout as sleep } from "node:timers/promises";
import type { WebSocket } from "ws";
import type { Data } from "../shared/objects.ts";
import type { Push, Request, Write } from "../shared/protocol.ts";
import type { Database } from "./database.ts";
import { describePack, indexOf } from "./packs.ts";

const send = (socket: WebSocket, push: Push) => socket.send(JSON.stringify(push));

export function createHub(database: Database, manifest: Data, writeDelay: () => number) {
  const writes: Write[] = [];
  const users = new Map<WebSocket, string>();
  let queue = Promise.resolve();

  function broadcast(push: Push, wanted: (socket: WebSocket) => boolean = () => true): void {
    for (const socket of users.keys()) if (wanted(socket)) send(socket, push);
  }

  async function commit(write: Write, socket: WebSocket, id: number): Promise<void> {
    const delay = writeDelay();
    if (delay > 0) await sleep(delay);
    database.write(write);
    writes.push(write);
    broadcast({ type: "write", write }, (other) => other !== socket);
    send(socket, { type: "write", write, id });
    // Combat moves the clock whoever ends the turn, though a player may not set it (foundry.md 3.7).
    const delta = write.documentName === "Combat" ? write.options.worldTime?.delta : 0;
    if (!delta) return;
    const value = (database.settings["core.time"] = (database.settings["core.time"] ?? 0) + delta);
    const tick = { ...write, documentName: "Setting", data: [{ key: "core.time", value }], options: {} };
    writes.push(tick);
    broadcast({ type: "write", write: tick });
  }

  function handle(request: Exclude<Request, { type: "write" }>, socket: WebSocket, userId: string): unknown {
    if (request.type === "ping") return null;
    if (request.type === "socket") {
      // Foundry drops these silently; the stand-in says so (foundry.md 1).
      if (request.event !== `system.${manifest.id}` || !manifest.socket)
        throw new Error(`Nothing relays "${request.event}": the manifest needs socket:true, and the name system.<id>`);
      const wanted = (other: WebSocket) => request.recipients?.includes(users.get(other)!) ?? other !== socket;
      return broadcast({ type: "socket", event: request.event, payload: request.payload, userId }, wanted);
    }
    if (request.type === "read") {
      const pack = database.pack(request.pack);
      if (request.fields) return indexOf(pack, request.fields);
      return request.ids?.flatMap((id) => pack.documents.get(id) ?? []) ?? [...pack.documents.values()];
    }
    if (database.find("User", userId)!.role < 3) throw new Error("Only a GM may create or configure a compendium");
    const pack = request.type === "createPack" ? database.createPack(request.metadata) : database.pack(request.pack);
    if (request.type === "configurePack") pack.locked = request.locked;
    const removed = request.type === "deletePack" && database.packs.delete(request.pack);
    broadcast({ type: "pack", pack: pack.metadata.id, info: removed ? null : describePack(pack) });
    return pack.metadata.id;
  }

  async function answer(socket: WebSocket, userId: string, text: string): Promise<void> {
    let id = 0;
    try {
      const request: Request & { id: number } = JSON.parse(text);
      id = request.id;
      if (request.type === "write") await commit({ ...request.operation, userId }, socket, id);
      else send(socket, { type: "reply", id, result: handle(request, socket, userId) });
    } catch (error) {
      send(socket, { type: "reply", id, error: (error as Error).message });
    }
  }

  function connect(socket: WebSocket, userId: string): void {
    const online = () => [...users.values()].includes(userId);
    if (!online()) broadcast({ type: "presence", userId, active: true });
    users.set(socket, userId);
    const packs = [...database.packs.values()].map(describePack);
    send(socket, { type: "welcome", world: database.view(), packs, active: [...users.values()] });
    socket.on("error", () => socket.terminate());
    socket.on("message", (text: Buffer) => {
      queue = queue.then(() => answer(socket, userId, text.toString()));
    });
    socket.on("close", () => {
      users.delete(socket);
      if (!online()) broadcast({ type: "presence", userId, active: false });
    });
  }

  return { writes, connect };
}
