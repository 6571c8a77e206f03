/** Which documents hold which, and how a write changes their stored sources. */
import { type Data, deepClone, patch, randomID } from "./objects.ts";
import type { Operation } from "./protocol.ts";

/** In the order in which they are built and prepared. */
export const COLLECTIONS = {
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  RollTable: "tables",
  Macro: "macros",
  ChatMessage: "messages",
} as const;
export type RootName = keyof typeof COLLECTIONS;

const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
};

/** The field that holds each kind of child, by the child's document name. */
export const embeddedIn = (documentName: string): Record<string, string> => EMBEDDED[documentName] ?? {};

/** Visits a source and all its descendants. */
export function walk(name: string, source: Data, visit: (name: string, source: Data) => void): void {
  visit(name, source);
  for (const [child, field] of Object.entries(embeddedIn(name)))
    for (const entry of source[field] ?? []) walk(child, entry, visit);
  if (name === "Token") for (const item of source.delta?.items ?? []) walk("Item", item, visit);
}

/** Finds a child to write to. A token's delta first takes its own copy from the base actor (foundry.md 3.4). */
function childOf(parent: Data, field: string, id: string, base?: Data): Data | undefined {
  const find = (holder?: Data) => (holder?.[field] as Data[] | undefined)?.find((entry) => entry._id === id);
  const own = find(parent);
  if (own) return own._tombstone ? undefined : own;
  const inherited = deepClone(find(base));
  if (inherited) (parent[field] ??= []).push(inherited);
  return inherited;
}

export const fillIds = (name: string, source: Data): void => walk(name, source, (_, each) => (each._id ??= randomID()));

/** Children named in a parent's update merge by id, and unknown ones are added (foundry.md 3.7, rerolling). */
export function patchDocument(name: string, source: Data, changes: Data, base?: Data): void {
  const own = { ...changes };
  for (const [childName, field] of Object.entries(embeddedIn(name))) {
    if (!Array.isArray(own[field])) continue;
    for (const entry of own[field] as Data[]) {
      const child = childOf(source, field, entry._id, base);
      if (child) patchDocument(childName, child, entry);
      else (source[field] ??= []).push(deepClone(entry));
    }
    delete own[field];
  }
  patch(source, own);
}

/** Applies a write to something inside `root`. It checks before it changes anything that a reader could notice. */
export function writeEmbedded(root: Data, write: Operation, findActor: (id: string) => Data | undefined): void {
  let [parent, parentName] = [root, write.parent[0]![0]];
  let base: Data | undefined;
  const missing = (name: string, id: string) => new Error(`${name} "${id}" does not exist!`);
  for (const [name, id] of write.parent.slice(1)) {
    const child = name === "Actor" ? (parent.delta ??= {}) : childOf(parent, embeddedIn(parentName)[name]!, id, base);
    if (!child) throw missing(name, id);
    base = name === "Actor" ? findActor(parent.actorId) : undefined;
    [parent, parentName] = [child, name];
  }
  if (write.documentName === "Actor") {
    for (const { _id, ...changes } of write.data)
      patchDocument("Actor", (parent.delta ??= {}), changes, findActor(parent.actorId));
    return;
  }
  const field = embeddedIn(parentName)[write.documentName]!;
  const list: Data[] = (parent[field] ??= []);
  const children = write.data.map(({ _id }) => {
    const child = childOf(parent, field, _id, base);
    if (write.action === "create" && child)
      throw new Error(`The _id [${_id}] already exists within the parent collection`);
    if (write.action !== "create" && !child) throw missing(write.documentName, _id);
    return child!;
  });
  for (const [index, entry] of write.data.entries()) {
    if (write.action === "update") {
      patchDocument(write.documentName, children[index]!, entry);
      continue;
    }
    const at = list.findIndex(({ _id }) => _id === entry._id);
    if (at >= 0) list.splice(at, 1);
    if (write.action === "create") list.push(deepClone(entry));
    else if (base?.[field]?.some(({ _id }: Data) => _id === entry._id)) list.push({ _id: entry._id, _tombstone: true });
  }
}

/** An unlinked token's actor: the base merged with the delta, under the base's id (foundry.md 3.4). */
export function mergeDelta(base: Data, delta: Data | null): Data {
  const { _id, items, effects, ...rest } = delta ?? {};
  const merged = patch(deepClone(base), Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== null)));
  for (const [field, own] of Object.entries<Data[] | undefined>({ items, effects })) {
    const byId = new Map<string, Data>((merged[field] ?? []).map((entry: Data) => [entry._id, entry]));
    for (const entry of own ?? []) byId.set(entry._id, deepClone(entry));
    merged[field] = [...byId.values()].filter((entry) => !entry._tombstone);
  }
  return merged;
}
