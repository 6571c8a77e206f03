import { derivation, slugify, sum, t, term, type Breakdown, type ItemData } from "../../core/index.ts";
import type { Being } from "../data/actors.ts";
import { averageBreakdown, averageOf } from "../character/attributes.ts";
import { harnSkill, type Skill, type SkillSystem } from "../data/items.ts";
import { signsOf } from "../character/sunsign.ts";

/** A skill on a sheet or in a compendium. */
export type AnySkill = ItemData<SkillSystem>;

const bySlug = derivation((actor: Being) => {
  const skills = new Map<string, Skill>();
  for (const skill of harnSkill.of(actor)) if (!skills.has(skill.system.slug)) skills.set(skill.system.slug, skill);
  return skills;
});

/** A blank names no skill: it is the parent of every skill that has none. */
export const skillOf = (actor: Being, slug: string): Skill | undefined => (slug ? bySlug(actor).get(slug) : undefined);

export const isOpen = <S extends AnySkill>(skill: S | undefined): skill is S & { system: { ml: number } } =>
  typeof skill?.system.ml === "number";

/** The slug of a specialty, a language or a script: "sword-broadsword", "language-harnic". */
export const slugWithin = (parent: string, name: string): string => `${parent}-${slugify(name)}`;

/** HM-09: a specialty with no formula of its own goes by its parent's. */
function formulaOf(actor: Being, { system }: AnySkill): SkillSystem {
  const own = system.attributes.length > 0 || system.fixedBase !== null;
  return (!own && system.specialtyOf && skillOf(actor, system.specialtyOf)?.system) || system;
}

/** HM-02 and HC-01: the best entry that matches. A cusp never adds its two. */
function signEntry(actor: Being, { signs }: SkillSystem): SkillSystem["signs"][number] | undefined {
  const born = signsOf(actor);
  let best;
  for (const entry of signs) if (born.includes(entry.sign) && (!best || entry.bonus > best.bonus)) best = entry;
  return best;
}

/** A Skill Base is the average of three attributes, plus the bonus of the sunsign (HM-01). */
export function skillBase(actor: Being, skill: AnySkill): number {
  const formula = formulaOf(actor, skill);
  return (
    formula.fixedBase ??
    averageOf(actor, formula.attributes) + (signEntry(actor, formula)?.bonus ?? 0) + formula.baseModifier
  );
}

export function skillBaseBreakdown(actor: Being, skill: AnySkill): Breakdown {
  const formula = formulaOf(actor, skill);
  if (formula.fixedBase !== null)
    return sum([term("fixed", t("harn.field.fixedBase"), formula.fixedBase, "harn-fixed-base", { always: true })]);
  const entry = signEntry(actor, formula);
  return sum([
    ...averageBreakdown(actor, formula.attributes, "HM-01").terms,
    entry && term("sunsign", t(`harn.sign.${entry.sign}`), entry.bonus, "HM-02"),
    term("modifier", t("harn.field.baseModifier"), formula.baseModifier, "harn-base-modifier"),
  ]);
}

/** No ML rises above 100 + SB (HM-06). */
export const maximumMl = (actor: Being, skill: AnySkill): number => 100 + skillBase(actor, skill);

/** The Skill Index is a tenth of the ML, rounded down (HM-08). */
export const skillIndex = (ml: number): number => Math.floor(ml / 10);

export const withSystem = <S extends AnySkill>(skill: S, system: Partial<SkillSystem>): S => ({
  ...skill,
  system: { ...skill.system, ...system },
});
