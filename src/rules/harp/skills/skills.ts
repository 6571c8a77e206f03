import {
  bandColumns,
  banded,
  derivation,
  field,
  joined,
  oneOf,
  slugify,
  sum,
  t,
  table,
  term,
  titleCase,
  type Breakdown,
  type ItemData,
  type MaybeTerm,
  type Settings,
  type SystemOf,
  type Term,
  type Text,
  type TermRule,
} from "../../core/index.ts";
import { isFoe, type HarpActor } from "../data/actors.ts";
import { bonusTerms, itemRules } from "../character/bonuses.ts";
import { harpSkill } from "../data/items.ts";
import { FIXED_SELECTORS } from "../data/selectors.ts";
import { raceOf, statBonus } from "../character/stats.ts";
import { RESISTANCES, type Category, type Resistance, type Stat } from "../data/vocabulary.ts";

/** Anything that is rolled like a skill: a skill on the sheet, one never learned, or a spell. */
export interface Skill {
  slug: string;
  name: Text;
  /** A plain stat roll has none. */
  category?: Category;
  stats: readonly [Stat, Stat];
  ranks: number;
  specialty?: string;
  bonus?: number;
  /** A finished total that someone typed, in place of ranks and stats. */
  total?: number | null;
  /** More selectors than those that follow from its slug and category. */
  selectors?: readonly string[];
  /** Set where it is rolled by way of a related skill, whose ranks these are. */
  standIn?: Text;
}

/** The row that holds 0 ranks is a flat bonus. Each other row gives its bonus for every rank in it. */
export const rankTable = table({
  id: "harpRanks",
  certainty: "confirmed",
  bands: true,
  columns: { ...bandColumns, bonus: field.int({ label: "bonusEach" }) },
  check: ([first]) => first?.to !== 0 && t("harp.ranks.noZeroRow"),
  rows: banded(0, [
    { to: 0, bonus: -25 },
    { to: 10, bonus: 5 },
    { to: 20, bonus: 2 },
    { to: null, bonus: 1 },
  ]),
});

export function rankBonus(settings: Settings, ranks: number): number {
  const rows = settings.rows(rankTable);
  if (ranks <= 0) return rows[0]?.bonus ?? 0;
  let total = 0;
  for (const { from, to, bonus } of rows)
    total += bonus * Math.max(0, Math.min(ranks, to ?? ranks) - Math.max(1, from ?? 1) + 1);
  return total;
}

export const SUBSKILL_PENALTY = -20;

export const skillName = ({ name, system }: ItemData<SystemOf<typeof harpSkill>>): string =>
  system.specialty ? `${name} (${system.specialty})` : name;

export function asSkill(item: ItemData<SystemOf<typeof harpSkill>>): Skill {
  const { slug, category, firstStat, secondStat, ranks, specialty, bonus, total } = item.system;
  return { slug, name: skillName(item), category, stats: [firstStat, secondStat], ranks, specialty, bonus, total };
}

/** The skills that the rules call for by themselves, so that they work before they are on a sheet. */
const BUILT_IN: Record<string, [Category, Stat, Stat]> = {
  endurance: ["physical", "co", "sd"],
  "power-point-development": ["mystical", "in", "sd"],
  stamina: ["general", "co", "co"],
  will: ["general", "sd", "sd"],
  magic: ["general", "in", "in"],
  perception: ["general", "in", "sd"],
  healing: ["general", "re", "in"],
  armor: ["physical", "st", "ag"],
  "acrobatics-tumbling": ["athletic", "ag", "sd"],
  ambush: ["subterfuge", "sd", "ag"],
};

/** Of several specialties, the one with the most ranks. */
const bySlug = derivation(
  (actor: HarpActor) =>
    new Map(
      harpSkill
        .of(actor)
        .toSorted((a, b) => a.system.ranks - b.system.ranks)
        .map((item) => [item.system.slug, item]),
    ),
);

const bySubskill = derivation(
  (actor: HarpActor) =>
    new Map(
      harpSkill
        .of(actor)
        .flatMap((item) => (item.system.subskill && item.system.ranks ? [[item.system.subskill, item]] : [])),
    ),
);

export const heldSkill = (actor: HarpActor, slug: string) => bySlug(actor).get(slug);

/**
 * The actor's skill with this slug, or that skill at 0 ranks. `known` describes it where it is not on the sheet: pass
 * its compendium entry through `asSkill`, or the parts that matter. With neither, it is taken for a weapon skill.
 */
export function skillOf(actor: HarpActor, slug: string, known?: Partial<Skill>): Skill {
  const held = heldSkill(actor, slug);
  const related = held?.system.ranks ? undefined : bySubskill(actor).get(slug);
  const builtIn = Object.hasOwn(BUILT_IN, slug) ? BUILT_IN[slug] : undefined;
  const [category, ...stats] = builtIn ?? ["combat", "st", "ag"];
  const name = builtIn ? oneOf("harp.skill", slug) : titleOf(slug);
  const own: Skill = held ? asSkill(held) : { slug, name, category, stats, ranks: 0, ...known };
  return related ? { ...asSkill(related), name: own.name, standIn: related.name, selectors: [`skill:${slug}`] } : own;
}

const PUNCTUATED = [
  "Acrobatics/Tumbling",
  "Foraging/Survival",
  "Locks & Traps",
  "Stalking & Hiding",
  "Two-Handed Sword",
];

/** A name for a skill or weapon that is known only by its slug. */
export const titleOf = (slug: string): string =>
  PUNCTUATED.find((name) => slugify(name) === slug) ?? titleCase(slug.replaceAll("-", " "));

/** A plain stat roll uses twice the stat's bonus. */
export const statRoll = (actor: HarpActor, stat: Stat): Skill => ({
  slug: stat,
  name: t("harp.term.twice", { stat: t(`harp.stat.${stat}`) }),
  stats: [stat, stat],
  ranks: 0,
  total: 2 * statBonus(actor, stat).total + (isFoe(actor) ? actor.system.manoeuvre : 0),
});

export const resistanceOf = ({ slug }: Pick<Skill, "slug">): Resistance | undefined =>
  RESISTANCES.find((it) => it === slug);

/** What a talent's choice stores for one specialty of a skill. */
export const specialtyKey = (slug: string, specialty: string): string => `${slug}-${slugify(specialty)}`;

export function selectorsOf(skill: Skill): string[] {
  const { slug, specialty, category, selectors = [] } = skill;
  return [
    `skill:${slug}`,
    ...(category ? [`category:${category}`] : []),
    ...(specialty ? [`skill:${specialtyKey(slug, specialty)}`] : []),
    ...(resistanceOf(skill) ? ["rr", `rr:${slug}`] : []),
    ...selectors,
  ];
}

/** The -20 for a related skill or another specialisation, as Multiple Subskill Proficiency eases it. */
export const subskillTerms = (actor: HarpActor, skill: Skill, label: Text, rule: TermRule): Term[] =>
  itemRules(actor).adjusted(selectorsOf(skill), [term("subskill", label, SUBSKILL_PENALTY, rule)]);

function baseTerms(actor: HarpActor, skill: Skill): MaybeTerm[] {
  const resistance = resistanceOf(skill);
  const untrainedFoe = isFoe(actor) && !skill.ranks ? actor.system.manoeuvre : undefined;
  const typed = skill.total ?? (isFoe(actor) && resistance ? actor.system.rr[resistance] : untrainedFoe);
  const { name, ranks, stats } = skill;
  const race = resistance && raceOf(actor);
  if (typed !== undefined)
    return [term("skill", name, typed, skill.slug === stats[0] ? "harp-stat-roll" : "typed", { always: true })];
  const label = joined([skill.standIn ?? name, t("harp.term.ranks", { ranks })]);
  return [
    term("skill", label, rankBonus(actor.settings, ranks), "harp-ranks", { always: true }),
    race && term("race", race.name, race.system.rr[resistance], "harp-race"),
    ...stats.map((stat, index) =>
      term(`stat${index}`, t(`harp.stat.${stat}`), statBonus(actor, stat).total, "harp-skill-stats"),
    ),
  ];
}

/** Ranks, stats, race, talents and items: the figure on the sheet. It leaves out wounds, armour and load. */
export const skillTotal = (actor: HarpActor, skill: Skill): Breakdown =>
  sum([
    ...baseTerms(actor, skill),
    term("special", t("harp.field.bonus"), skill.bonus ?? 0, "harp-special"),
    ...bonusTerms(actor, selectorsOf(skill)),
    ...(skill.standIn ? subskillTerms(actor, skill, t("harp.term.subskill"), "harp-subskill") : []),
  ]);

/** What a bonus applies to, in words. */
export function selectorLabel(selector: string): Text {
  const [head = "", tail = ""] = selector.split(":");
  if (tail === "{choice}") return t("harp.selector.chosenSkill");
  if (head === "cost") return t("harp.talent.costOf", { talent: titleOf(tail) });
  return FIXED_SELECTORS.find(({ value }) => value === selector)?.label ?? titleOf(tail || head);
}
