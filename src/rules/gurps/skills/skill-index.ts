// Finds the skills that a default names, and the bonuses that name a skill, without looking at them all.
import { derivation, filed, houseRule, type ItemData } from "../../core/index.ts";
import type { Person } from "../data/actors.ts";
import { amountOf, liveBonuses, type Bonus } from "../character/features.ts";
import { skillSlug } from "../data/identity.ts";
import { gurpsSkill, type Skill } from "../data/items.ts";
import { hasTag, matches, namesItem, onlyMatch } from "../data/matching.ts";
import type { Default } from "../data/rows.ts";
import { keysOf } from "../character/traits.ts";

/** The only Magery is that of Ritual Path Magic. */
export const onlyRitualMagery = houseRule("AR-14");

export type SkillData = ItemData<Skill["system"]>;

/** A library's entry has its specialization in its name too, so that it can be told from its namesakes in any list. */
export function plainName({ name, system }: Pick<SkillData, "name" | "system">): string {
  const suffix = ` (${system.specialization})`;
  return name.endsWith(suffix) ? name.slice(0, -suffix.length) : name;
}

export const titleOf = ({ name, system }: SkillData): string =>
  system.specialization ? `${plainName({ name, system })} (${system.specialization})` : name;

const namesOf = ({ name, system }: SkillData): string[] => {
  const named = skillSlug(name);
  return named === system.slug || !system.slug ? [named] : [named, system.slug];
};

export const isNamed = (
  skill: SkillData,
  { name, specialization }: Pick<Default, "name" | "specialization">,
): boolean => namesItem(name, skill) && matches(specialization, skill.system.specialization);

export const restsOnSkill = ({ from }: Default): boolean => from === "skill" || from === "parry" || from === "block";

/** GCS-02: whether a default holds at the tech level of the skill that gives it, or else at the character's. */
export function holdsAtTl(actor: Person, { leastTl, mostTl }: Default, other?: SkillData): boolean {
  const level = other?.system.techLevel ?? actor.system.techLevel;
  return level >= (leastTl ?? 0) && level <= (mostTl ?? Infinity);
}

/** A pattern that can match more than one name looks under `undefined`. */
const skillsByName = derivation((actor: Person) =>
  filed(gurpsSkill.of(actor), (skill) => (skill.system.kind === "spell" ? [] : [undefined, ...namesOf(skill)])),
);

/** The skills and techniques on the sheet that these patterns match. */
export function skillsNamed(actor: Person, wanted: Pick<Default, "name" | "specialization">): readonly Skill[] {
  const name = onlyMatch(wanted.name);
  const found = skillsByName(actor).get(name) ?? [];
  return name === undefined || wanted.specialization ? found.filter((skill) => isNamed(skill, wanted)) : found;
}

/** AR-14: Magery never adds to a skill. */
const bonusesByName = derivation((actor: Person) =>
  filed([...liveBonuses(actor, "skill"), ...liveBonuses(actor, "skillPoints")], ({ item, feature }) =>
    actor.settings.on(onlyRitualMagery) && keysOf(item).includes("magery") ? [] : [onlyMatch(feature.name)],
  ),
);

export function skillBonuses(actor: Person, skill: SkillData, kind: "skill" | "skillPoints"): Bonus[] {
  const index = bonusesByName(actor);
  if (!index.size) return [];
  const bonuses: Bonus[] = [];
  for (const name of [undefined, ...namesOf(skill)]) {
    for (const bonus of index.get(name) ?? []) {
      const { feature } = bonus;
      if (feature.kind === kind && isNamed(skill, feature) && hasTag(feature.tag, skill.system.tags))
        bonuses.push(bonus);
    }
  }
  return bonuses;
}

/** The points in a skill, with any that a trait grants. */
export const pointsIn = (actor: Person, skill: SkillData): number =>
  skill.system.points +
  (liveBonuses(actor, "skillPoints").length && amountOf(skillBonuses(actor, skill, "skillPoints")));

/** GB-04: only a skill that has been learned gives a default. */
export const isLearned = (actor: Person, skill: Skill): boolean =>
  skill.system.kind === "technique" || skill.system.level !== null || pointsIn(actor, skill) > 0;
