// GB-13: what a caster brings to a ritual.
import {
  clean,
  field,
  houseRule,
  rowOf,
  slugify,
  t,
  table,
  term,
  type ItemData,
  type MaybeTerm,
  type Settings,
  type Text,
  type TermRule,
} from "../../core/index.ts";
import {
  bestowedTerms,
  coreSlug,
  mageryOf,
  hasOption,
  pathLevel,
  skillNamed,
  traitsOf,
  type Person,
} from "../character/character.ts";
import { variantOf } from "../character/traits.ts";
import type { Path } from "./paths.ts";
import { skillRoll, type Rollable } from "../skills/rollable.ts";
import { cannotRoll } from "../skills/asking.ts";
import { pathsOf } from "./energy.ts";
import type { Casting } from "./ritual.ts";

/** Only a mage feels mana and gathered energy. */
export const magerySenses = houseRule("AR-15");

const NUMBERS = {
  extraPath: -1,
  mastery: 2,
  noConnection: -5,
  noSpace: -5,
  hastySpace: -1,
  noMagery: -5,
  adeptSpeed: -5,
  attemptLength: 5,
  attemptsPerPenalty: 3,
  reservePerMagery: 3,
  fpPerEnergy: 3,
  hpPerEnergy: 2,
  twistFactor: 5,
  botchFactor: 2,
};
type NumberName = keyof typeof NUMBERS;
const NAMES = Object.keys(NUMBERS) as NumberName[];

export const castingTable = table({
  id: "gurpsCasting",
  certainty: "recalled",
  key: "name",
  columns: { name: field.choice(NAMES, "gurps.casting", { label: "castingRule" }), amount: field.int() },
  rows: NAMES.map((name) => ({ name, amount: NUMBERS[name] })),
});

export const castingNumber = (settings: Settings, name: NumberName): number =>
  rowOf(settings, castingTable, name).amount;

export const MANA = ["none", "low", "normal", "high", "veryHigh"] as const;
const manaField = field.choice(MANA, "gurps.mana", { initial: "normal" });

/** What a GM stores on a scene. */
export const placeFields = { mana: manaField, placeBonus: field.int() };

export const manaTable = table({
  id: "gurpsMana",
  certainty: "house",
  key: "mana",
  columns: { mana: manaField, amount: field.int(), forbids: field.flag() },
  rows: MANA.map((mana) => ({ mana, amount: mana === "low" ? -5 : 0, forbids: mana === "none" })),
});

export const placeOf = (place: Record<string, unknown>) => clean(placeFields, place);

const manaRow = ({ settings }: Person, place: Record<string, unknown>) =>
  settings.rows(manaTable).find(({ mana }) => mana === placeOf(place).mana);

export const whyNoMana = (actor: Person, place: Record<string, unknown>): Text | false =>
  manaRow(actor, place)?.forbids === true && t("gurps.magic.noMana");

/** Ritual Adept in full, or the partial form for this part. */
export function isAdept(actor: Person, part: "connection" | "space" | "time"): boolean {
  return traitsOf(actor, "ritual-adept").some(
    (trait) => hasOption(actor, trait, part) || !hasOption(actor, trait, "connection", "space", "time"),
  );
}

export const hasMastered = (actor: Person, { name, system }: ItemData): boolean =>
  traitsOf(actor, "ritual-mastery").some((it) => [system.slug, slugify(name)].includes(variantOf(it)));

export const reserveOf = (actor: Person): { value: number; max: number } => {
  const max = castingNumber(actor.settings, "reservePerMagery") * (mageryOf(actor) ?? 0);
  return { value: Math.max(0, max - actor.system.reserveSpent), max };
};

/** How many conditional rituals can wait at once. */
export const charmLimit = (actor: Person): number =>
  Math.max(0, (skillNamed(actor, coreSlug(actor))?.level ?? 0) + (mageryOf(actor) ?? 0));

/** AR-15: a caster without Magery does not know how much they have gathered. */
export const feelsEnergy = (actor: Person): boolean =>
  mageryOf(actor) !== undefined || !actor.settings.on(magerySenses);

const lowestPath = (actor: Person, paths: readonly Path[]): Rollable | undefined =>
  skillRoll(paths.map((path) => pathLevel(actor, path)).toSorted((a, b) => (a.level ?? 0) - (b.level ?? 0))[0]);

/** GB-13: the lowest Path used, and -1 for each Path beyond two. Nothing if one of them cannot be rolled. */
export function pathTerms(actor: Person, paths: readonly Path[]): MaybeTerm[] | undefined {
  const lowest = lowestPath(actor, paths);
  if (!lowest) return undefined;
  const extra = castingNumber(actor.settings, "extraPath") * Math.max(0, paths.length - 2);
  return [
    term("base", lowest.name, lowest.level, "gurps-path", { always: true }),
    term("paths", t("gurps.casting.extraPath"), extra, "gurps-paths"),
  ];
}

const pathsUsed = ({ refill, design }: Pick<Casting, "refill" | "design">): Path[] =>
  refill ? ["magic"] : pathsOf(design);

/** The Path that a ritual's rolls are made against. */
export const castingSkill = (actor: Person, casting: Casting): Rollable =>
  lowestPath(actor, pathsUsed(casting)) ?? cannotRoll(actor, t("gurps.magic.thosePaths"));

/** GB-13: all that bears on every roll of a ritual. */
export function castingTerms(actor: Person, casting: Casting, place: Record<string, unknown>): MaybeTerm[] {
  const rule = (name: NumberName, source: TermRule, applies: boolean) =>
    applies && term(name, t(`gurps.casting.${name}`), castingNumber(actor.settings, name), source);
  const { connected, space, mastered, design } = casting;
  const { key } = castingSkill(actor, casting);
  return [
    ...(pathTerms(actor, pathsUsed(casting)) ?? []),
    ...bestowedTerms(actor, key),
    rule("mastery", "gurps-ritual-mastery", mastered),
    term("grimoire", t("gurps.field.grimoire"), design.grimoire, "gurps-grimoire"),
    term("place", t("gurps.field.placeBonus"), placeOf(place).placeBonus, "gurps-place"),
    // AR-15: the level is something to find out by a roll.
    term(
      "mana",
      t("gurps.field.mana"),
      manaRow(actor, place)?.amount ?? 0,
      "gurps-mana",
      actor.settings.on(magerySenses) ? { secret: "gm" } : {},
    ),
    rule("noConnection", "gurps-no-connection", !connected && !isAdept(actor, "connection")),
    rule("noSpace", "gurps-no-space", space === "none" && !isAdept(actor, "space")),
    rule("hastySpace", "gurps-no-space", space === "hasty" && !isAdept(actor, "space")),
    rule("noMagery", "gurps-no-magery", mageryOf(actor, pathsUsed(casting)) === undefined),
  ];
}
