import { oneOf, optionsOf, t, type Catalogue, type Option } from "../../core/index.ts";
import { CATEGORIES, CRITICALS, RESISTANCES, STATS } from "./vocabulary.ts";
import { SENSES } from "../../core/world/senses.ts";

const SELECTORS = [
  "manoeuvre",
  "attack",
  "melee",
  "missile",
  "db",
  "initiative",
  "rr",
  "hits",
  "pp",
  "move",
  "reload",
  "actions",
  "notice",
] as const;

export const CAPABILITIES = [
  "shieldTraining",
  "toughHide",
  "bonusRanks",
  "additionalProfession",
  "speakWithAnimals",
  "tapProjectedMana",
  "clericalMastery",
  "senseMagic",
  "cascadingFear",
  "regeneration",
  "fearless",
  "lifeless",
  "flying",
] as const;

/** Capabilities that name what they are for, such as "weapon:mace". */
export const CHOSEN = ["favoured", "weapon", "subspell", "subtleCasting"] as const;
export const CLOAKS = ["lesser", "greater"] as const;

const ON_SKILLS = ["skill", "category", "rr"];
/** The terms that a rule can adjust, each with the kinds of selector that reach it. */
export const ADJUSTABLE: Record<string, string[]> = {
  subskill: ON_SKILLS,
  offHand: ["attack", "melee", "missile"],
  range: ["attack", "missile"],
  ...Object.fromEntries(["wounds", "armour", "load", "stunned"].map((it) => [it, ["manoeuvre", ...ON_SKILLS]])),
};

const prefixed = (prefix: string, options: Option[]): Option[] =>
  options.map(({ value, label }) => ({ value: `${prefix}:${value}`, label, group: oneOf("harp.selectors", prefix) }));

/** All that a bonus can apply to, but for single skills. */
export const FIXED_SELECTORS: Option[] = [
  ...optionsOf(SELECTORS, "harp.selector"),
  ...RESISTANCES.map((rr) => ({ value: `rr:${rr}`, label: t("harp.spell.resisted", { rr: t(`harp.skill.${rr}`) }) })),
  ...[...optionsOf(["melee", "missile"], "harp.selector"), ...optionsOf(CRITICALS, "harp.critical")].map(
    ({ value, label }) => ({ value: `db:${value}`, label: t("harp.talent.dbAgainst", { against: label }) }),
  ),
  ...prefixed("stat", optionsOf(STATS, "harp.stat")),
  ...prefixed("category", optionsOf(CATEGORIES, "harp.category")),
];

export const selectorOptions = (catalogue: Catalogue): Option[] => [
  ...FIXED_SELECTORS,
  ...prefixed(
    "skill",
    catalogue.all("harpSkill").map(({ name, system }) => ({ value: system.slug, label: name })),
  ),
];

/** All that a talent's rule can name. */
export const ruleTargets = (catalogue: Catalogue): Option[] => [
  { value: "skill:{choice}", label: t("harp.selector.chosenSkill") },
  ...selectorOptions(catalogue),
  { value: "cost:additional-profession", label: t("harp.selector.professionCost") },
  ...CHOSEN.map((it) => ({
    value: `${it}:{choice}`,
    label: t(`harp.capability.${it}`),
  })),
  ...CLOAKS.map((it) => ({ value: `cloak:${it}`, label: t(`harp.capability.${it}`) })),
  ...optionsOf(CAPABILITIES, "harp.capability"),
  ...optionsOf(SENSES, "sense"),
];
