import { actorTypes } from "../games/index.ts";
import type { ActorType, Game } from "../rules/core/index.ts";

/** The actors of one role in a game's compendia. */
export async function readyActors(rules: Game, role: ActorType["role"]): Promise<Actor.Implementation[]> {
  const packs = game.packs.filter(
    ({ collection, documentName }) => documentName === "Actor" && collection.startsWith(`triskele.${rules.id}-`),
  );
  const documents = await Promise.all(packs.map((pack) => pack.getDocuments()));
  return documents
    .flat()
    .filter((document) => document instanceof Actor)
    .filter(({ type }) => actorTypes.get(type)?.role === role);
}
