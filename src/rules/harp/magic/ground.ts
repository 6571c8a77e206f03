import { clean, field, rowOf, table, type ActorView, type Settings } from "../../core/index.ts";
import { harpDeity, magicFields } from "./types.ts";

export const GROUNDS = ["ordinary", "favoured", "hindered", "greatFavoured", "greatHindered"] as const;
export type Ground = (typeof GROUNDS)[number];

/** HP-19: the PP that a caster handles in a round. */
export const castingRates = table({
  id: "harpCastingRates",
  certainty: "confirmed",
  key: "name",
  columns: magicFields({ name: field.choice(GROUNDS, "harp.ground.kind"), rate: field.int({ initial: 5, min: 1 }) }),
  rows: [
    { name: "ordinary", rate: 5 },
    { name: "favoured", rate: 6 },
    { name: "hindered", rate: 4 },
    { name: "greatFavoured", rate: 7 },
    { name: "greatHindered", rate: 3 },
  ],
});

const marked = { when: ({ site }: Record<string, unknown>) => site !== "none" };

/** HP-19: what the GM marks on a scene. */
export const holyGround = magicFields({
  site: field.choice(["none", "holy", "great"], "harp.ground.site"),
  favoured: field.list(field.actor(), marked),
  hindered: field.list(field.actor(), marked),
  favouredFaiths: field.list(field.slug([harpDeity.id]), marked),
  hinderedFaiths: field.list(field.slug([harpDeity.id]), marked),
  others: field.choice(["ordinary", "favoured", "hindered"], "harp.ground.others", marked),
});

/** HP-19: how a place treats a caster. Being named counts before their faith, and their faith before the rest. */
export function groundFor(actor: ActorView, place: unknown): Ground {
  const { site, favoured, hindered, favouredFaiths, hinderedFaiths, others } = clean(holyGround, place);
  if (site === "none") return "ordinary";
  const follows = (faiths: string[]) => harpDeity.of(actor).some(({ system }) => faiths.includes(system.slug));
  const side =
    (favoured.includes(actor.uuid) && "favoured") ||
    (hindered.includes(actor.uuid) && "hindered") ||
    (follows(favouredFaiths) && "favoured") ||
    (follows(hinderedFaiths) && "hindered") ||
    others;
  if (site === "holy" || side === "ordinary") return side;
  return side === "favoured" ? "greatFavoured" : "greatHindered";
}

export const rateOn = (settings: Settings, ground: Ground): number => rowOf(settings, castingRates, ground).rate;

/** HP-19: the rounds that a casting takes. */
export const castingRounds = (settings: Settings, pp: number, ground: Ground): number =>
  Math.max(1, Math.ceil(pp / rateOn(settings, ground)));
