import { gameOfType } from "../games/index.ts";
import { catalogueOf, type Catalogue, type Game } from "../rules/core/index.ts";
import { itemData } from "./documents/snapshots.ts";

const shipped = new Map<Game, Promise<Item.Implementation[]>>();

async function readPacks(rules: Game): Promise<Item.Implementation[]> {
  const packs = game.packs.filter(
    ({ collection, documentName }) => documentName === "Item" && collection.startsWith(`triskele.${rules.id}-`),
  );
  const documents = await Promise.all(packs.map((pack) => pack.getDocuments()));
  return documents.flat().filter((document) => document instanceof Item);
}

/**
 * A game's compendium items, followed by the world's own. A world item that players cannot see is left out for them,
 * unless it corrects one of ours.
 */
export async function catalogueItems(rules: Game): Promise<Item.Implementation[]> {
  const reading = shipped.get(rules) ?? readPacks(rules);
  shipped.set(rules, reading);
  const keyed = (item: Item.Implementation) => [`${item.type}/${itemData(item).system.slug}`, item] as const;
  const items = new Map((await reading).map(keyed));
  for (const [key, item] of game.items.filter(({ type }) => gameOfType(type) === rules).map(keyed)) {
    if (item.visible || items.has(key)) items.set(key, item);
  }
  return [...items.values()];
}

export const catalogueFor = async (rules: Game): Promise<Catalogue> =>
  catalogueOf((await catalogueItems(rules)).map(itemData));

/** The GM's own version of one of our compendium items, or else the item itself. */
export function corrected(item: Item.Implementation): Item.Implementation {
  if (!item.pack?.startsWith("triskele.")) return item;
  const { slug } = itemData(item).system;
  return game.items.contents.findLast((own) => own.type === item.type && itemData(own).system.slug === slug) ?? item;
}
