import {
  clamp,
  derivation,
  limited,
  movedTo,
  sum,
  t,
  term,
  totalOf,
  type Breakdown,
  type Catalogue,
  type Term,
  type TermRule,
} from "../../core/index.ts";
import type { Being } from "../data/actors.ts";
import { attributeBreakdown, attributeOf } from "../character/attributes.ts";
import { ruleItemsOf, traitRules } from "../character/modifiers.ts";
import { harnSkill } from "../data/items.ts";
import { penaltyOfAttribute, penaltyOfGroup, penaltyTerms } from "../character/penalties.ts";
import { isOpen, skillBase, skillOf, type AnySkill } from "./skill-base.ts";
import { nearest, type Attribute } from "../data/vocabulary.ts";

/** The actor's own skill, or failing that the compendium's, unopened. */
export function skillOrStandard(actor: Being, slug: string, catalogue?: Catalogue): AnySkill | undefined {
  const skill = skillOf(actor, slug) ?? catalogue?.get(harnSkill.id, slug);
  return harnSkill.is(skill) ? skill : undefined;
}

/** HM-09: a task within a specialty uses the higher of its ML and its parent's. */
export function betterOfParent(actor: Being, skill: AnySkill): AnySkill {
  const parent = skillOf(actor, skill.system.specialtyOf);
  return isOpen(parent) && parent.system.ml > (skill.system.ml ?? -1) ? parent : skill;
}

/** The ML. Where a rule lets an unopened skill be used at all, that is SB × OML (HM-29). */
export function masteryTerm(actor: Being, skill: AnySkill): Term {
  const { name, system } = skill;
  if (system.ml !== null) return term("ml", t("harn.term.ml", { name }), system.ml, "harn-ml", { always: true });
  const base = skillBase(actor, skill);
  return term("ml", t("harn.term.unopened", { name, base, oml: system.oml }), base * system.oml, "HM-29", {
    always: true,
  });
}

/** What moves every skill alike, by the penalty that it takes, and whether any trait has a say as well. */
const modifiersOf = derivation((actor: Being) => {
  const effects = term("effects", t("harn.term.effects"), actor.system.bonuses.skills, "effects");
  return {
    universal: [...penaltyTerms(actor, "universal", -5), effects],
    physical: [...penaltyTerms(actor, "physical", -5), effects],
    byTraits: ruleItemsOf(actor).length > 0,
  };
});

/** HM-07: all that makes up an EML, before its limits. `use` is what else a trait's rule can select. */
export function emlTerms(actor: Being, skill: AnySkill, use?: "attack" | "defence"): Term[] {
  const { slug, specialtyOf, group } = skill.system;
  const modifiers = modifiersOf(actor);
  const terms = [masteryTerm(actor, betterOfParent(actor, skill)), ...modifiers[penaltyOfGroup(group)]];
  if (!modifiers.byTraits) return terms;
  const selectors = ["skills", `group:${group}`, `skill:${slug}`, `skill:${specialtyOf}`, ...(use ? [use] : [])];
  const rules = traitRules(actor);
  return rules.adjusted(selectors, [...terms, ...rules.terms(selectors)]);
}

/** A modifier to an attribute counts in its tests, and leaves Skill Bases as they are. */
const attributeModifiers = (actor: Being, attribute: Attribute, times: number): Term[] =>
  traitRules(actor)
    .terms([`attribute:${attribute}`])
    .map((it) => ({ ...it, value: it.value * times }));

/** HM-13: an attribute tested as a skill. The penalty applies once, after multiplying. */
export const attributeEmlTerms = (actor: Being, attribute: Attribute, times = 5): Term[] => [
  multiple(t(`harn.attribute.${attribute}`), attributeOf(actor, attribute), times, "harn-multiple"),
  ...penaltyTerms(actor, penaltyOfAttribute(attribute), -5),
  ...attributeModifiers(actor, attribute, times),
];

/** The penalty comes off an attribute that is tested on d6s, which is the same as adding it to the dice (HM-17). */
export const attributeTerms = (actor: Being, attribute: Attribute): Term[] => [
  ...attributeBreakdown(actor, attribute).terms,
  ...penaltyTerms(actor, penaltyOfAttribute(attribute), -1),
  ...attributeModifiers(actor, attribute, 1),
];

export const multiple = (name: Term["label"], value: number, times: number, rule: TermRule): Term =>
  term("base", t("harn.term.times", { name, value, times }), value * times, rule, { always: true });

/** HC-03: after the modifiers, and before the limits. */
export const halved = (all: Breakdown, why: Term["label"]): Breakdown =>
  movedTo(all, nearest(all.total / 2), "half", why, "HC-03");

const LIMITS = { min: 5, max: 95 };

/** HM-07 and HC-02: applied once, after every modifier. */
export const withinLimits = (all: Breakdown): Breakdown => limited(all, LIMITS, t("harn.term.limit"), "HM-07");

export const emlFrom = (terms: readonly Term[]): Breakdown => withinLimits(sum(terms));

/** The total of `emlFrom`, for where nobody may ever ask how it comes about. */
export const emlTotal = (terms: readonly Term[]): number => clamp(totalOf(terms), LIMITS.min, LIMITS.max);
