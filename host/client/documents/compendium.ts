/** A compendium: an index at first, and documents as they are fetched (foundry.md 3.7). */
import { type Data, equal, getProperty, patch } from "../../shared/objects.ts";
import type { PackInfo, Write } from "../../shared/protocol.ts";
import { request } from "../connection.ts";
import { CONST } from "../constants.ts";
import { Collection } from "../data/collection.ts";
import { CONFIG, game, ui } from "../state.ts";
import { V14 } from "../strictness.ts";
import { DocumentCollection } from "./collections.ts";
import type { Document } from "./document.ts";
import type { User } from "./others.ts";

const BASIC = ["_id", "name", "img", "type", "sort", "folder"];

export class CompendiumCollection extends DocumentCollection {
  readonly metadata: Data;
  readonly index = new Collection<Data>();
  readonly folders = new DocumentCollection("Folder");
  locked: boolean;
  #indexed = new Set(BASIC);

  constructor({ metadata, locked, index, folders }: PackInfo) {
    super(metadata.type);
    this.metadata = metadata;
    this.locked = locked;
    for (const entry of index) this.#note(entry);
    for (const folder of folders) this.folders.load(folder, { pack: metadata.id });
  }

  static async createCompendium(metadata: Data): Promise<CompendiumCollection> {
    return game.packs.get(await request<string>({ type: "createPack", metadata }))!;
  }
  async configure({ locked = this.locked }: Data): Promise<void> {
    await request({ type: "configurePack", pack: this.collection, locked });
  }
  async deleteCompendium(): Promise<this> {
    await request({ type: "deletePack", pack: this.collection });
    return this;
  }

  get collection(): string {
    return this.metadata.id;
  }
  /** The label is localised only in v14 (foundry.md 1). */
  get title(): string {
    return V14 ? game.i18n.localize(this.metadata.label) : this.metadata.label;
  }
  get visible(): boolean {
    return this.getUserLevel(game.user) >= 2;
  }
  getUserLevel(user: User = game.user): number {
    const ownership = Object.entries<string>(this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" });
    return Math.max(
      0,
      ...ownership.map(([role, level]) => (user.hasRole(role) ? CONST.DOCUMENT_OWNERSHIP_LEVELS[level] : 0)),
    );
  }
  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  #note(entry: Data): void {
    this.index.set(entry._id, patch(this.index.get(entry._id) ?? { uuid: this.getUuid(entry._id) }, entry));
  }

  _reindex({ action, data }: Write): void {
    for (const entry of data) {
      if (action === "delete") this.index.delete(entry._id);
      else this.#note(Object.fromEntries(BASIC.map((key) => [key, entry[key]])));
    }
    this.#indexed = new Set(BASIC);
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    const wanted: string[] = [...(CONFIG[this.documentName]?.compendiumIndexFields ?? []), ...fields];
    if (wanted.every((field) => this.#indexed.has(field))) return this.index;
    for (const entry of await request<Data[]>({ type: "read", pack: this.collection, fields: wanted }))
      this.#note(entry);
    for (const field of wanted) this.#indexed.add(field);
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  /** A query names values by path; `path__in` takes a list of them. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const ids = query._id ? [query._id] : query._id__in;
    const matches = (source: Data) =>
      Object.entries(query).every(([path, wanted]) =>
        path.endsWith("__in")
          ? wanted.includes(getProperty(source, path.slice(0, -4)))
          : equal(getProperty(source, path), wanted),
      );
    const sources = await request<Data[]>({ type: "read", pack: this.collection, ids });
    return sources
      .filter(matches)
      .flatMap((source) => this.get(source._id) ?? this.load(source, { pack: this.collection }) ?? []);
  }

  override render(force: unknown = false): void {
    if (force) ui.compendium.open(this);
    super.render();
  }
}
