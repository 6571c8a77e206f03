/** Collections of documents: a parent's children, and the world's own. */
import type { Data, Loose } from "../../shared/objects.ts";
import { Collection } from "../data/collection.ts";
import { CONFIG, getDocumentClass } from "../state.ts";
import { report } from "../strictness.ts";
import type { Document } from "./document.ts";

export class DocumentCollection<T extends Document = Document> extends Collection<T> {
  readonly documentName: string;
  readonly invalidDocumentIds = new Set<string>();
  apps: Loose[] = [];

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }
  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  /** Foundry sets a stored document aside when it is invalid, and logs it (foundry.md 3.2; failure 6). */
  load(source: Data, context: Data = {}): T | undefined {
    try {
      const document = new this.documentClass(source, { ...context, _shared: true }) as T;
      this.set(source._id, document);
      return document;
    } catch (error) {
      if (!this.invalidDocumentIds.has(source._id))
        report(error, `Failed to initialize ${this.documentName} [${source._id}]:`);
      this.invalidDocumentIds.add(source._id);
      return undefined;
    }
  }

  render(): void {
    for (const app of this.apps) void app.render();
  }
}

export class EmbeddedCollection<T extends Document = Document> extends DocumentCollection<T> {
  readonly model: Document;

  constructor(documentName: string, model: Document) {
    super(documentName);
    this.model = model;
  }

  /** Matches the parent's source. A child that is still there stays the same object. */
  follow(sources: Data[]): this {
    if (sources.length === 0 && this.size === 0) return this;
    const known = new Map(this.entries());
    this.clear();
    for (const source of sources) {
      const child = known.get(source._id);
      if (child) this.set(source._id, child._follow(source, { _nested: true }));
      else this.load(source, { parent: this.model, _nested: true });
    }
    return this;
  }

  get documentsByType(): Record<string, T[]> {
    const byType: Record<string, T[]> = Object.fromEntries(this.documentClass.TYPES.map((type) => [type, []]));
    for (const child of this.values()) byType[child.type]?.push(child);
    return byType;
  }

  toObject(source = true): Data[] {
    return this.map((child) => child.toObject(source));
  }
}

export class WorldCollection<T extends Document = Document> extends DocumentCollection<T> {
  static documentName = "";

  static registerSheet(scope: string, sheet: Loose, options?: Data): void {
    DocumentSheetConfig.registerSheet(getDocumentClass(this.documentName), scope, sheet, options);
  }

  /** Import data: no id, place or owners, and a note of where it came from (foundry.md 3.7). */
  fromCompendium(
    document: Data,
    { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = {},
  ) {
    const data: Data = document.toObject?.() ?? structuredClone(document);
    if (document.pack) data._stats = { ...data._stats, compendiumSource: document.uuid };
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership) data.ownership = { default: 0 };
    return data;
  }

  async importFromCompendium(pack: Loose, id: string, changes: Data = {}, options: Data = {}) {
    const data = this.fromCompendium(await pack.getDocument(id), { clearFolder: true, ...options });
    return this.documentClass.create({ ...data, ...changes }, options);
  }
}

/** Core registers no Actor or Item sheet (foundry.md 3.5). */
export const DocumentSheetConfig = {
  registerSheet({ documentName, TYPES }: Loose, scope: string, cls: Loose, { types, makeDefault, label }: Data = {}) {
    const id = `${scope}.${cls.name}`;
    for (const type of types ?? TYPES) {
      const sheets: Data = (CONFIG[documentName].sheetClasses[type] ??= {});
      if (makeDefault) for (const other of Object.values(sheets)) other.default = false;
      sheets[id] = { id, cls, label, default: Boolean(makeDefault) };
    }
  },
};
