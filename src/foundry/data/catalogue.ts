import { gameOfType } from "../../games/index.ts";
import { catalogueOf, type Catalogue, type Game } from "../../rules/core/index.ts";
import { itemData } from "../documents/snapshots.ts";

const shipped = new Map<Game, Promise<Item.Implementation[]>>();

/** A game's compendia of actors, or of items. */
export const packsOf = (rules: Game, name: "Actor" | "Item") =>
  game.packs.filter(
    ({ collection, documentName }) => documentName === name && collection.startsWith(`triskele.${rules.id}-`),
  );

export const readPacks = async (rules: Game, name: "Actor" | "Item"): Promise<object[]> =>
  (await Promise.all(packsOf(rules, name).map((pack) => pack.getDocuments()))).flat();

/** A game's compendium items, read once. A read that failed is tried again. */
export function shippedItems(rules: Game): Promise<Item.Implementation[]> {
  const known = shipped.get(rules);
  if (known) return known;
  const reading = readPacks(rules, "Item").then((all) => all.filter((it) => it instanceof Item));
  shipped.set(rules, reading);
  reading.catch(() => shipped.delete(rules));
  return reading;
}

/** How long a sheet is left to draw itself before the compendia are read. */
const READ_AFTER_MS = 300;

/** Most rolls need the compendia, so they are read while the user looks over the sheet that they will roll from. */
export function readAhead(rules: Game): void {
  if (!shipped.has(rules)) setTimeout(() => void shippedItems(rules), READ_AFTER_MS);
}

/**
 * Compendium items of some types, followed by the world's own. A world item that players cannot see is left out for them,
 * unless it corrects one of ours.
 */
function withOwn(ours: readonly Item.Implementation[], wanted: (type: string) => boolean): Item.Implementation[] {
  const keyed = (all: readonly Item.Implementation[]) =>
    all.filter(({ type }) => wanted(type)).map((item) => [`${item.type}/${itemData(item).system.slug}`, item] as const);
  const items = new Map(keyed(ours));
  for (const [key, item] of keyed(game.items.contents)) if (item.visible || items.has(key)) items.set(key, item);
  return [...items.values()];
}

export const catalogueItems = async (rules: Game): Promise<Item.Implementation[]> =>
  withOwn(await shippedItems(rules), (type) => gameOfType(type) === rules);

/**
 * Most rolls look nothing up, so a type is gathered when it is first asked for. A poison that the GM keeps from the players
 * is in no list of theirs, but a wound or a link that names it finds it.
 */
export async function catalogueFor(rules: Game): Promise<Catalogue> {
  const ours = await shippedItems(rules);
  const gathered = new Map<string, Catalogue>();
  function open(type: string): Catalogue {
    const isWanted = (it: string) => it === type && gameOfType(it) === rules;
    const known = gathered.get(type) ?? catalogueOf(withOwn(ours, isWanted).map(itemData));
    gathered.set(type, known);
    return known;
  }
  const kept = (type: string) => catalogueOf(game.items.filter((it) => it.type === type).map(itemData));
  return {
    all: (type) => open(type).all(type),
    get: (type, slug) =>
      open(type).get(type, slug) ?? (type.endsWith("Affliction") ? kept(type).get(type, slug) : undefined),
  };
}

/** The compendium item with this one's type and slug. */
export async function shippedVersion(rules: Game, item: Item.Implementation): Promise<Item.Implementation | undefined> {
  const { slug } = itemData(item).system;
  return (await shippedItems(rules)).find((ours) => ours.type === item.type && itemData(ours).system.slug === slug);
}

/** The GM's own version of one of our compendium items, or else the item itself. */
export function corrected(item: Item.Implementation): Item.Implementation {
  if (!item.pack?.startsWith("triskele.")) return item;
  const { slug } = itemData(item).system;
  return game.items.contents.findLast((own) => own.type === item.type && itemData(own).system.slug === slug) ?? item;
}
