/** Every client's half of a write: change the source, prepare again, then tell the package (foundry.md 3.3). */
import { embeddedIn, patchDocument, writeEmbedded } from "../../shared/hierarchy.ts";
import { type Loose, deepClone } from "../../shared/objects.ts";
import type { Write } from "../../shared/protocol.ts";
import { Hooks } from "../hooks.ts";
import { game, getDocumentClass } from "../state.ts";
import { guarded } from "../strictness.ts";
import { descend } from "../uuid.ts";
import type { DocumentCollection } from "./collections.ts";
import type { Document } from "./document.ts";

const STEPS = { create: "Create", update: "Update", delete: "Delete" } as const;

function writeRoots(
  collection: DocumentCollection,
  { action, documentName, data, pack }: Write,
): (Document | undefined)[] {
  return data.map((entry) => {
    if (action === "create") return collection.load(deepClone(entry), { pack });
    const document = collection.get(entry._id);
    if (action === "delete") collection.delete(entry._id);
    else if (document) {
      patchDocument(documentName, document._source, entry);
      document.reset();
    }
    return document;
  });
}

function writeChildren(root: Document, parent: Document, write: Write): (Document | undefined)[] {
  const find = () => write.data.map(({ _id }) => parent.getEmbeddedDocument(write.documentName, _id));
  const before = find();
  writeEmbedded(root._source, write, (id) => game.actors.get(id)?._source);
  if (write.parent[1]?.[0] === "Token") root.getEmbeddedDocument("Token", write.parent[1][1])._rebuildActor();
  else root.reset();
  return write.action === "delete" ? before : find();
}

/** A change to a base actor shows through in its unlinked tokens (foundry.md 3.4). */
function refreshTokensOf(actorIds: Set<string>): void {
  for (const scene of game.scenes.values())
    for (const token of scene.tokens.values()) if (actorIds.has(token.actorId)) token._rebuildActor()?.render();
}

export function receiveWrite(write: Write): Document[] {
  const { action, documentName, userId } = write;
  const [rootName, rootId] = write.parent[0] ?? [documentName];
  const collection = write.pack ? game.packs.get(write.pack)! : game.collections.get(rootName)!;
  if (write.pack && !rootId) game.packs.get(write.pack)!._reindex(write);
  const root = rootId ? collection.get(rootId) : undefined;
  const parent: Document | null = root ? descend(root, write.parent.slice(1).flat()) : null;
  if (rootId && !parent) return [];

  const found = parent ? writeChildren(root!, parent, write) : writeRoots(collection, write);
  if (rootName === "Actor" && !write.pack)
    refreshTokensOf(new Set(rootId ? [rootId] : write.data.map(({ _id }) => _id)));

  const step = STEPS[action];
  const options = { ...write.options, action, parent, pack: write.pack };
  const call = (target: Loose, method: string, ...args: unknown[]) =>
    guarded(`Error in ${documentName} ${method}:`, () => target[method](...args));
  for (const [index, document] of found.entries()) {
    if (!document) continue;
    const args = action === "delete" ? [options, userId] : [write.data[index], options, userId];
    call(document, `_on${step}`, ...args);
    Hooks.callAll(`${action}${documentName}`, document, ...(action === "update" ? args : [options, userId]));
  }
  const documents = found.filter((document) => document !== undefined);
  const data = action === "delete" ? write.data.map(({ _id }) => _id) : write.data;
  const field = parent && embeddedIn(parent.documentName)[documentName];
  for (let ancestor = field ? parent : null; ancestor; ancestor = ancestor.parent)
    call(ancestor, `_on${step}DescendantDocuments`, parent, field, documents, data, options, userId);
  const listed = { [{ create: "data", update: "updates", delete: "ids" }[action]]: data };
  call(
    getDocumentClass(documentName),
    `_on${step}Operation`,
    documents,
    { ...options, ...listed },
    game.users.get(userId),
  );
  collection.render();
  return documents;
}
