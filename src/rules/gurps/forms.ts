// AR-07: the Combat, Art and Sport forms of a skill.
import type { Person } from "./actors.ts";
import { isTagged } from "./equipment.ts";
import { gurpsSkill, type Skill } from "./items.ts";
import { onlyMatch } from "./matching.ts";
import type { Default } from "./rows.ts";
import { isLearned, skillsNamed, type SkillData } from "./skill-index.ts";

export const FORMS = ["combat", "art", "sport"] as const;
export type Form = (typeof FORMS)[number];

export const FORM_PENALTY = -3;

const SUFFIX = /[ -](art|sport)$/i;

export const formOf = ({ system }: SkillData): Form =>
  FORMS.find((form) => system.slug.endsWith(`-${form}`)) ?? "combat";

/** The slug of the combat form. */
export const familyOf = ({ system }: SkillData): string => system.slug.replace(SUFFIX, "");

export const hasForms = (skill: SkillData): boolean =>
  skill.system.kind === "skill" && (isTagged(skill, "weapon") || formOf(skill) !== "combat");

/** The forms of this skill that are on the sheet, itself included. */
export const formsHeld = (actor: Person, skill: SkillData): Skill[] =>
  ["", "-art", "-sport"].flatMap((suffix) =>
    skillsNamed(actor, { name: familyOf(skill) + suffix, specialization: `=${skill.system.specialization}` }),
  );

export function inForm(skill: SkillData, form: Form): SkillData {
  const suffix = form === "combat" ? "" : ` ${form.charAt(0).toUpperCase()}${form.slice(1)}`;
  const system = { ...skill.system, slug: familyOf(skill) + suffix.toLowerCase().replace(" ", "-") };
  return { type: gurpsSkill.id, img: skill.img, name: skill.name.replace(SUFFIX, "") + suffix, system };
}

export const defaultToForm = ({ system }: SkillData): Default => ({
  from: "skill",
  name: system.slug,
  specialization: system.specialization,
  modifier: FORM_PENALTY,
});

/** What makes a form an Average technique of `base`, capped at it. */
export const asFormOf = (base: SkillData): Partial<Skill["system"]> => ({
  kind: "technique",
  difficulty: "average",
  limit: 0,
  defaults: [defaultToForm(base)],
  chosen: [],
});

/** The Art and Sport skills that give the combat form named by a weapon's default, at no cost. */
export function standInsFor(actor: Person, by: Default): Skill[] {
  const name = actor.settings.on("AR-07") && onlyMatch(by.name);
  if (!name) return [];
  return [`${name}-art`, `${name}-sport`, `${name} art`, `${name} sport`]
    .flatMap((form) => skillsNamed(actor, { name: form, specialization: by.specialization }))
    .filter((skill) => skill.system.kind === "skill" && isLearned(actor, skill));
}
