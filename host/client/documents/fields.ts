/** The fields that only documents have (foundry.md 3.2, 3.3). */
import { type Data, type Loose, randomID } from "../../shared/objects.ts";
import { ArrayField, SchemaField } from "../data/containers.ts";
import * as field from "../data/field.ts";
import { type DataModel, TypeDataModel } from "../data/model.ts";
import { CONFIG, game } from "../state.ts";
import { boot, report } from "../strictness.ts";
import { EmbeddedCollection } from "./collections.ts";

const CORE_TYPES: Record<string, string[]> = {
  JournalEntryPage: ["text", "image", "pdf", "video"],
  Macro: ["script", "chat"],
  TableResult: ["text", "document"],
};

/** A type is valid only if core or the manifest declares it (failure 5). */
export const typesOf = (documentName: string): string[] => [
  ...(CORE_TYPES[documentName] ?? ["base"]),
  ...Object.keys(boot.manifest.documentTypes[documentName] ?? {}),
];

class DocumentTypeField extends field.StringField {
  protected override checkText(type: string) {
    const { documentName } = this.options;
    if (boot.manifest.documentTypes[documentName]?.[type] || typesOf(documentName).includes(type)) return undefined;
    return `"${type}" is not a valid type for the ${documentName} Document class`;
  }
}

const checked = new WeakSet<object>();

/** `system`: the model that CONFIG names for the document's type, built afresh at each reset. */
class TypeDataField extends field.ObjectField {
  modelFor(type: string | undefined): typeof DataModel | undefined {
    return CONFIG[this.options.documentName].dataModels[type ?? "base"];
  }
  override clean(value: Loose, source?: Data): Loose {
    const data = super.clean(value ?? {});
    return this.modelFor(source?.type)?.cleanData(data) ?? data;
  }
  protected override _validate(value: Loose, source?: Data) {
    const model = this.modelFor(source?.type);
    const failure = model?.schema.validate(value);
    if (!failure) model?.validateJoint(value);
    return failure;
  }
  override initialize(value: Loose, parent: Loose): Loose {
    const Model = this.modelFor(parent._source.type);
    if (!Model) return super.initialize(value);
    const model: Data = new Model(value, { parent, _cleaned: true });
    if (!checked.has(Model)) {
      checked.add(Model);
      // Fields are set on the model itself, where `parent` is read-only (foundry.md 3.2).
      for (const key in value) {
        if (key === "parent" || key === "invalid" || key in TypeDataModel.prototype)
          report(`The field "${key}" of ${parent._source.type} has the name of a member of DataModel`);
      }
      // Silent in Foundry (failure 8).
      for (const key in value) if (model[key] === undefined) report(`A class field of ${Model.name} wipes "${key}"`);
    }
    return model;
  }
  override toObject(value: Loose): Loose {
    return value.toObject?.(false) ?? super.toObject(value);
  }
}

/** Each child cleans its own source, which stays part of the parent's. */
class EmbeddedCollectionField extends field.DataField {
  override clean(value: Loose): Data[] {
    return Array.from(value ?? [], (entry: Data) => {
      const source = entry.toObject?.() ?? entry;
      source._id ??= randomID();
      return source;
    });
  }
  override initialize(sources: Data[], parent: Loose): EmbeddedCollection {
    return (parent.collections[this.name!] ??= new EmbeddedCollection(this.options.documentName, parent)).follow(
      sources,
    );
  }
  override toObject(collection: EmbeddedCollection): Data[] {
    return collection.toObject(false);
  }
}

/** Stores an id and shows the world document that has it. */
export class ForeignDocumentField extends field.DocumentIdField {
  constructor({ documentName }: { documentName: string }, options: Data = {}) {
    super({ ...options, documentName });
  }
  override initialize(id: string | null, parent: Loose): Loose {
    if (!id) return null;
    return (
      (parent.pack ? game.packs.get(parent.pack)?.folders : game.collections.get(this.options.documentName))?.get(id) ??
      null
    );
  }
  override toObject(value: Loose): Loose {
    return value?.id ?? null;
  }
}

export const text = (initial = "") => new field.StringField({ required: true, initial });
export const flag = (initial = false) => new field.BooleanField({ initial });
export const number = (initial: number | null = 0) =>
  new field.NumberField({ required: true, nullable: initial === null, initial });
export const id = () => new field.DocumentIdField();
export const object = (initial: Data = {}) => new field.ObjectField({ initial });
export const list = (element: field.DataField) => new ArrayField(element);
export const group = (fields: Record<string, field.DataField>) => new SchemaField(fields);
export const name = () => new field.StringField({ required: true, blank: false });
export const image = (initial: Loose = null) => new field.FilePathField({ categories: ["IMAGE"], initial });
export const children = (documentName: string) => new EmbeddedCollectionField({ documentName });
export const foreign = (documentName: string, initial: Loose = null) =>
  new ForeignDocumentField({ documentName }, { initial });
export const common = () => ({ _id: id(), flags: object(), _stats: object({ compendiumSource: null }) });
export const filed = () => ({ folder: foreign("Folder"), sort: number(), ownership: object({ default: 0 }) });
export const typeField = (documentName: string, initial?: string) =>
  new DocumentTypeField({ required: true, blank: false, documentName, initial });
export const typed = (documentName: string, initial?: string) => ({
  type: typeField(documentName, initial),
  system: new TypeDataField({ documentName }),
});
