import { actorTypes, gameOfType, itemTypes } from "../../../games/index.ts";
import {
  importAgain,
  pairEntries,
  recordOf,
  recordOfIds,
  type LastImport,
  type Update,
} from "../../../import/again.ts";
import { portraitFor } from "../../../import/portraits.ts";
import type { Imported, ImportedActor, Reader } from "../../../import/reader.ts";
import { isRow, rowOrigin } from "../../../import/spreadsheet/kinds.ts";
import { withSafeHtml } from "../../../import/text/safe-html.ts";
import { refuse, slugify, t, type ActorCommon, type ItemData } from "../../../rules/core/index.ts";
import { itemData, viewOf } from "../../documents/snapshots.ts";
import { tokenPicture } from "../../documents/token-defaults.ts";
import { storedSystem } from "../../documents/unlinked.ts";
import { save, update, updateBetween } from "../../documents/writing.ts";

export type ActorImport = Imported & { kind: "actor" };

const PICTURE = /^(?!data:).+\.(avif|gif|jpe?g|png|svg|webp)$/i;
const EMBEDDED = /^data:image\/(gif|jpeg|png|webp);base64,/;

/** A path on this server is looked for, since it may belong to a package that is not installed. */
async function pictureExists(path: string): Promise<boolean> {
  if (!PICTURE.test(path)) return false;
  if (/^(https:\/\/|icons\/|systems\/triskele\/)/.test(path)) return true;
  if (/^[/\\]{2}|:/.test(path)) return false;
  return fetch(path, { method: "HEAD" }).then(
    ({ ok }) => ok,
    () => false,
  );
}

/** What a reader gave, with its HTML made safe and no portrait that would not show. */
export async function fitToStore(imported: Imported): Promise<Imported> {
  if (imported.kind === "tables") return imported;
  if (imported.kind === "library") return { ...imported, items: imported.items.map(withSafeHtml) };
  const actor = { ...withSafeHtml(imported.actor), items: imported.actor.items.map(withSafeHtml) };
  // The server saves a picture that is in the file among the world's own, which counts as an upload.
  const embedded = EMBEDDED.test(actor.img);
  if (embedded ? game.user.can("FILES_UPLOAD") : await pictureExists(actor.img)) return { ...imported, actor };
  const why = embedded ? t("import.screen.noUpload") : t("import.screen.noPortrait", { path: actor.img.slice(0, 200) });
  const warnings = [...imported.warnings, why];
  return { ...imported, warnings, actor: { ...actor, img: actorTypes.get(actor.type)?.img ?? "" } };
}

const isFrom = (actor: Actor.Implementation, { origin }: ActorImport): boolean =>
  Boolean(origin) && actor.getFlag("triskele", "origin") === origin;

/** The actors that this user owns and that a file may update. A row was read against the last foe of its name. */
export function importedBefore(imported: ActorImport): Actor.Implementation[] {
  const own = game.actors.filter((actor) => actor.isOwner && actor.type === imported.actor.type);
  const named = own.filter(({ name }) => rowOrigin(name) === imported.origin).toReversed();
  return [...new Set([...named, ...own.filter((actor) => isFrom(actor, imported))])];
}

/** A row is compared with such a foe as it stands, and leaves the record of the foe's own file alone. */
const isOthers = (target: Actor.Implementation, imported: ActorImport): boolean =>
  isRow(imported) && !isFrom(target, imported);

/** As text, since Foundry would merge an object into the last one and take its dotted keys for paths. */
const recordFlag = (file: ImportedActor): string => JSON.stringify(recordOf(file));

/** The portrait that we give an actor that brought none. */
function givenPortrait(actor: ImportedActor): string | undefined {
  const [type, rules] = [actorTypes.get(actor.type), gameOfType(actor.type)];
  return type && rules && actor.img === type.img ? portraitFor(actor, rules.id, type.role) : undefined;
}

export async function createActor({ actor, origin = "" }: ActorImport): Promise<Actor.Implementation> {
  const items = actor.items.map(({ id, ...item }) => ({ _id: id, ...item }));
  const portrait = givenPortrait(actor);
  const img = portrait ?? actor.img;
  const flags = { triskele: { origin, imported: recordFlag(actor), ...(portrait && { portrait }) } };
  const prototypeToken = { texture: { src: tokenPicture(img) } };
  // One request makes the actor with all its items, so it is either whole or absent.
  const made = await Actor.create(structuredClone({ ...actor, img, prototypeToken, items, flags }) as Actor.CreateData);
  return made ?? refuse(t("refusal.notStored", { name: actor.name }));
}

export function storedView(target: Actor.Implementation) {
  const view = viewOf(target) ?? refuse(t("refusal.actorGone"));
  // A snapshot has Active Effects applied, and they must not be stored.
  return { ...view, system: { ...storedSystem(target) } as ActorCommon };
}

export function updateFor(target: Actor.Implementation, imported: ActorImport, reader: Reader): Update {
  const [before, { actor }] = [storedView(target), imported];
  if (isOthers(target, imported)) return importAgain(before, recordOf(before), actor, reader);
  const record = target.getFlag("triskele", "imported");
  const last = record
    ? (JSON.parse(record) as LastImport)
    : recordOfIds(before.items, target.getFlag("triskele", "importedItems") ?? []);
  return importAgain(before, last, actor, reader);
}

export async function updateActor(
  target: Actor.Implementation,
  imported: ActorImport,
  reader: Reader,
): Promise<Actor.Implementation> {
  const [before, { actor }] = [storedView(target), imported];
  const { system, items, file } = updateFor(target, imported, reader);
  await save(before, { ...before, system, items });
  const plain = actorTypes.get(target.type)?.img;
  // A portrait that we gave makes way for the file's. One that was chosen never does.
  const unchosen = target.img === plain || target.img === target.getFlag("triskele", "portrait");
  await update(target, {
    name: actor.name,
    ...(unchosen && actor.img !== plain && { img: actor.img }),
    ...(!isOthers(target, imported) && { "flags.triskele.imported": recordFlag(file) }),
  });
  return target;
}

export const libraryLabel = (fileName: string): string => fileName.replace(/\.\w+$/, "");

/** A pack's name may hold only plain letters and digits. The file's ending is part of it, so "Magic.skl" is not "Magic.eqp". */
const packName = (gameId: string, fileName: string): string =>
  `triskele-${gameId}-${slugify(fileName).replace(/[^a-z0-9-]/gu, (letter) => letter.codePointAt(0)?.toString(36) ?? "")}`;

export const libraryPack = (gameId: string, fileName: string) => game.packs.get(`world.${packName(gameId, fileName)}`);

/** The entries that an earlier import of this library left, or nothing if there was none. */
export async function libraryItems(gameId: string, fileName: string) {
  const all = await libraryPack(gameId, fileName)?.getDocuments();
  const items = all?.filter((it) => it instanceof Item && itemTypes.has(it.type)) as Item.Implementation[] | undefined;
  return items?.map((item) => ({ ...itemData(item), _id: item.id }));
}

/** How many entries go in one request. */
const BATCH = 500;

/** Fills a world compendium. Entries that it already has keep their ids, so that links to them go on working. */
export async function storeLibrary(
  gameId: string,
  fileName: string,
  items: ItemData[],
  onProgress?: (share: number) => void,
) {
  const label = libraryLabel(fileName);
  const existing = libraryPack(gameId, fileName);
  if (existing?.locked) refuse(t("import.screen.locked", { name: existing.title }));
  const { CompendiumCollection } = foundry.documents.collections;
  const pack =
    existing ??
    (await CompendiumCollection.createCompendium({ name: packName(gameId, fileName), label, type: "Item" }));
  const into = { pack: pack.collection };
  const pairs = pairEntries(items, (await libraryItems(gameId, fileName)) ?? []);
  const fresh = items.filter((item) => !pairs.has(item));
  const made: string[] = [];
  try {
    for (let from = 0; from < fresh.length; from += BATCH) {
      const batch = structuredClone(fresh.slice(from, from + BATCH));
      made.push(...(await Item.createDocuments(batch as Item.CreateData[], into)).map(({ id }) => id));
      if (made.length < from + batch.length) refuse(t("refusal.notStored", { name: label }));
      onProgress?.(made.length / fresh.length);
    }
  } catch (error) {
    await (existing ? Item.deleteDocuments(made, into) : pack.deleteCompendium());
    throw error;
  }
  const changes = [...pairs]
    .map(([item, { _id, name, system }]) => ({
      _id,
      ...(name !== item.name && { name: item.name }),
      ...updateBetween(system, item.system),
    }))
    .filter((change) => Object.keys(change).length > 1);
  if (changes.length) await Item.updateDocuments(changes, into);
  return pack;
}
