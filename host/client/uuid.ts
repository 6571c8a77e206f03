/** UUIDs (foundry.md 3.4, 3.7). */
import type { Data, Loose } from "../shared/objects.ts";
import type { Document } from "./documents/document.ts";
import { game } from "./state.ts";

export function parseUuid(uuid: string, { relative }: { relative?: Document } = {}): Data | null {
  if (!uuid) return null;
  if (uuid.startsWith(".") && relative)
    return parseUuid(uuid.lastIndexOf(".") === 0 ? relative.uuid.replace(/\.[^.]+$/, uuid) : relative.uuid + uuid);
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const [documentType = "", documentId, ...embedded] = parts;
  const collection = pack ? game.packs?.get(pack) : game.collections?.get(documentType);
  const primary = embedded.length > 0 ? { primaryType: documentType, primaryId: documentId } : {};
  return { uuid, collection, embedded, type: parts.at(-2), id: parts.at(-1), documentType, documentId, ...primary };
}

export function descend(root: Document | undefined, parts: string[]): Loose {
  let at: Loose = root;
  for (let index = 0; at && index < parts.length; index += 2)
    at = at.getEmbeddedDocument(parts[index], parts[index + 1]);
  return at ?? null;
}

export async function fromUuid(uuid: string, options: Data = {}): Promise<Loose> {
  const { collection, documentId, embedded } = parseUuid(uuid, options) ?? {};
  if (!collection || !documentId) return null;
  return descend(collection.index ? await collection.getDocument(documentId) : collection.get(documentId), embedded);
}

/** A compendium document that has not been fetched gives only its index entry. */
export function fromUuidSync(uuid: string, options: Data = {}): Loose {
  const { collection, documentId, embedded } = parseUuid(uuid, options) ?? {};
  if (!collection) return null;
  if (!collection.index || collection.has(documentId)) return descend(collection.get(documentId), embedded);
  if (embedded.length === 0) return collection.index.get(documentId) ?? null;
  if (options.strict === false) return null;
  throw new Error(`fromUuidSync cannot reach the embedded compendium document ${uuid}`);
}
