// What the games store of hazards. It loads with the schemas, so the rules themselves are in the other files.
import { conditionsNamed } from "../data/condition-pictures.ts";
import type { ActorView } from "../data/documents.ts";
import type { ItemData, ItemCommon } from "../data/item-data.ts";
import { field, whenIs, type Infer, type TextOptions } from "../data/schema.ts";
import { term, type Term } from "../rolls/breakdown.ts";
import { t, type Text } from "../view/text.ts";
import { readAmount, readTime } from "./notation.ts";

export const AFFLICTIONS = ["poison", "disease"] as const;
export type AfflictionKind = (typeof AFFLICTIONS)[number];

export const amountField = (options?: TextOptions) =>
  field.text({ check: (text) => !readAmount(text) && t("hazard.notAmount", { text }), ...options });

export const timeField = (options?: TextOptions) =>
  field.text({ check: (text) => !readTime(text) && t("hazard.notTime", { text }), ...options });

/** Spread into the schema of a game's poisons and diseases. */
export const afflictionFields = {
  affliction: field.choice(AFFLICTIONS, "hazard.kind", { label: "afflictionKind" }),
  delivery: field.choice(["wound", "swallowed", "breathed", "touch"], "hazard.delivery"),
  onset: timeField(),
};
export type Affliction = ItemData<ItemCommon & Infer<typeof afflictionFields>>;

export const isAffliction = (item: ItemData | undefined): item is Affliction =>
  item !== undefined && "affliction" in item.system && typeof item.system.affliction === "string";

/** Spread into the schema of whatever attacks: the poison or disease that its wounds carry. */
export const venomFields = (type: string, options?: TextOptions) => ({
  venom: field.slug([type], options),
  /** Blank never runs out, as for a bite. */
  doses: field.optional({ min: 0, when: ({ venom }) => Boolean(venom) }),
});

export const REMEDIES = [
  "heal",
  "refresh",
  "staunch",
  "cure",
  "ward",
  "food",
  "water",
  "ignite",
  "expose",
  "coat",
] as const;

const remedyFields = (type: string) => ({
  does: field.choice(REMEDIES, "hazard.does", { label: "remedyDoes" }),
  amount: amountField({
    initial: "1",
    label: "remedyAmount",
    ...whenIs("does", "heal", "refresh", "staunch", "ward", "coat"),
  }),
  against: field.choice(AFFLICTIONS, "hazard.kind", { label: "remedyAgainst", ...whenIs("does", "cure", "ward") }),
  lasts: timeField({ initial: "1 day", label: "remedyLasts", ...whenIs("does", "ward", "food", "water") }),
  which: field.slug([type], { label: "remedyWhich", ...whenIs("does", "cure", "expose", "coat") }),
});
export type Remedy = Infer<ReturnType<typeof remedyFields>>;

/** Spread into the schema of plain gear. Gear with anything in this list is used up, one at a time. */
export const consumableFields = (type: string) => ({ whenUsed: field.list(field.group(remedyFields(type))) });

export const remediesOf = ({ system }: ItemData): Remedy[] => (system as { whenUsed?: Remedy[] }).whenUsed ?? [];

export type HazardKind = AfflictionKind | "fire" | "drowning" | "hunger";

/** The data of the timer of a hazard that is running its course. */
export interface Course<S = unknown> {
  hazard: HazardKind;
  name: Text;
  /** Of the poison or disease. */
  slug?: string;
  /** What it takes from its victim just now, in the game's own measure and without a sign. */
  penalty: number;
  state: S;
}

/** The hazards that an actor is in the grip of, each with the id of its timer. */
export const coursesOf = ({ system }: Pick<ActorView, "system">): (Course & { id: string })[] =>
  Object.entries(system.timers).flatMap(([id, { data }]) =>
    (data as Course | null)?.hazard ? [{ ...(data as Course), id }] : [],
  );

export const hazardConditions = conditionsNamed("poisoned", "burning");

const SHOWN_AS: Partial<Record<HazardKind, string>> = { poison: "poisoned", fire: "burning" };

export const hazardConditionsOf = (actor: Pick<ActorView, "system">): string[] => [
  ...new Set(coursesOf(actor).flatMap(({ hazard }) => SHOWN_AS[hazard] ?? [])),
];

/** The sum of the penalties of all hazards, or of one kind. */
export const hardshipOf = (actor: Pick<ActorView, "system">, kind?: HazardKind): number =>
  coursesOf(actor).reduce((all, { hazard, penalty }) => all + (hazard === (kind ?? hazard) ? penalty : 0), 0);

/** The same penalties, each times `scale`, as named terms. */
export const hardshipTerms = (actor: Pick<ActorView, "system">, scale: number, kind?: HazardKind): Term[] =>
  coursesOf(actor).flatMap(({ id, hazard, name, penalty }) =>
    penalty && hazard === (kind ?? hazard) ? term(id, name, penalty * scale, "hardship") : [],
  );
