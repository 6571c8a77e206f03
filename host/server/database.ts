/** The world, in memory. Like Foundry's server it never runs the package's data models (foundry.md 1). */
import { COLLECTIONS, fillIds, patchDocument, writeEmbedded } from "../shared/hierarchy.ts";
import type { Data } from "../shared/objects.ts";
import { USER_IDS, type World, type Write } from "../shared/protocol.ts";
import type { Pack } from "./packs.ts";
import { mayWrite } from "./permissions.ts";

function byId(documentName: string, sources: Data[]): Map<string, Data> {
  for (const source of sources) fillIds(documentName, source);
  return new Map(sources.map((source) => [source._id, source]));
}

export class Database {
  readonly settings: Data;
  readonly packs = new Map<string, Pack>();
  readonly #collections = new Map<string, Map<string, Data>>();

  constructor(seed: World, packs: Pack[]) {
    const world: World = JSON.parse(JSON.stringify(seed));
    world.users = Object.entries(USER_IDS).map(([name, _id]) => {
      return { role: name === "Gamemaster" ? 4 : 1, ...world.users?.find((user) => user.name === name), name, _id };
    });
    this.settings = world.settings ?? {};
    for (const [name, key] of Object.entries(COLLECTIONS)) this.#collections.set(name, byId(name, world[key] ?? []));
    for (const pack of packs) this.packs.set(pack.metadata.id, pack);
    for (const { documents, locked, ...metadata } of world.packs ?? []) this.createPack(metadata, documents, locked);
  }

  readonly find = (documentName: string, id: string): Data | undefined => this.#collections.get(documentName)?.get(id);

  createPack(declared: Data, documents: Data[] = [], locked = false): Pack {
    const name: string = declared.name ?? declared.label.toLowerCase().replaceAll(/\W+/g, "-");
    const metadata = { flags: {}, ...declared, name, id: `world.${name}`, packageType: "world", packageName: "world" };
    if (this.packs.has(metadata.id)) throw new Error(`The compendium ${metadata.id} already exists`);
    const pack = { metadata, locked, documents: byId(declared.type, documents), folders: [] };
    this.packs.set(metadata.id, pack);
    return pack;
  }

  pack(id: string): Pack {
    const pack = this.packs.get(id);
    if (!pack) throw new Error(`The compendium ${id} does not exist`);
    return pack;
  }

  write(write: Write): void {
    const { action, documentName, parent, data } = write;
    const user = this.find("User", write.userId)!;
    for (const entry of data)
      if (!mayWrite(user, write, entry, this.find))
        throw new Error(`User ${user.name} lacks permission to ${action} ${documentName} [${entry._id ?? entry.key}]`);
    if (documentName === "Setting") {
      for (const { key, value } of data) this.settings[key] = value;
      return;
    }
    if (write.pack && this.pack(write.pack).locked)
      throw new Error(`You may not ${action} documents in the locked compendium "${write.pack}".`);
    const roots = write.pack ? this.pack(write.pack).documents : this.#collections.get(parent[0]?.[0] ?? documentName)!;
    if (parent[0]) {
      const root = roots.get(parent[0][1]);
      if (!root) throw new Error(`${parent[0][0]} "${parent[0][1]}" does not exist!`);
      return writeEmbedded(root, write, (id) => this.find("Actor", id));
    }
    for (const { _id } of data) {
      if (action === "create" && roots.has(_id)) throw new Error(`The _id [${_id}] already exists in ${documentName}`);
      if (action !== "create" && !roots.has(_id)) throw new Error(`${documentName} "${_id}" does not exist!`);
    }
    for (const entry of data) {
      if (action === "create") roots.set(entry._id, structuredClone(entry));
      else if (action === "update") patchDocument(documentName, roots.get(entry._id)!, entry);
      else roots.delete(entry._id);
    }
  }

  /** The live world. Copy it before keeping it. */
  view(): Required<World> {
    const world: Data = { settings: this.settings };
    for (const [name, key] of Object.entries(COLLECTIONS)) world[key] = [...this.#collections.get(name)!.values()];
    world.packs = [...this.packs.values()]
      .filter(({ metadata }) => metadata.packageType === "world")
      .map(({ metadata: { name, label, type }, locked, documents }) => {
        return { name, label, type, locked, documents: [...documents.values()] };
      });
    return world as Required<World>;
  }
}
