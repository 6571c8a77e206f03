// Which skill an attack uses, and which features apply to it.
import { t, term, type Term } from "../../core/index.ts";
import type { Person } from "../data/actors.ts";
import { scoreOf } from "../character/attributes.ts";
import type { Link } from "../skills/defaults.ts";
import { bonusesByKind, bonusesOn, NO_BONUSES, type Bonus } from "../character/features.ts";
import { familyOf, FORM_PENALTY, standInsFor } from "../skills/forms.ts";
import type { RowItem, Skill } from "../data/items.ts";
import { hasTag, matches, namesItem } from "../data/matching.ts";
import type { Default, Feature, Mode, WeaponFeature } from "../data/rows.ts";
import { holdsAtTl, isLearned, isNamed, restsOnSkill, skillsNamed } from "../skills/skill-index.ts";
import { linkLabel, skillLevel, startOf, type SkillLevel } from "../skills/skills.ts";

/** One of a weapon's defaults that this character can use. */
export interface Way extends Link {
  skill?: SkillLevel;
  /** Before the default's modifier. */
  start: number;
  level: number;
}

/** From the best to the worst. */
export function waysOf(actor: Person, mode: Mode): Way[] {
  const ways: Way[] = [];
  const consider = (by: Default, other?: Skill) => {
    const skill = other && skillLevel(actor, other);
    const start = startOf(actor, by, skill?.level);
    if (start !== undefined && holdsAtTl(actor, by, other))
      ways.push({ by, other, skill, start, level: start + by.modifier });
  };
  for (const by of mode.defaults) {
    if (!restsOnSkill(by)) {
      consider(by);
      continue;
    }
    for (const other of skillsNamed(actor, by)) consider(by, other);
    for (const other of standInsFor(actor, by)) consider({ ...by, modifier: by.modifier + FORM_PENALTY }, other);
  }
  // On a tie a skill is named before an attribute.
  return ways.sort((a, b) => b.level - a.level || Number(!a.skill) - Number(!b.skill));
}

export const wayTerms = (actor: Person, way: Way): Term[] => [
  term("skill", linkLabel(actor, way), way.start, "gurps-weapon-skill", { always: true }),
  term("default", t("gurps.term.default"), way.by.modifier, "gurps-default"),
];

/** GCS-03: the best skill of an attack and, if that is a technique, what it rests on. */
function skillsBehind(actor: Person, ways: readonly Way[]): SkillLevel[] {
  const skills: SkillLevel[] = [];
  let next = ways.find(({ other }) => other)?.other;
  while (next) {
    const skill = skillLevel(actor, next);
    const parent = skill.link?.other;
    // AR-07: a combat form that is a technique of another form still goes by its level over the attribute.
    const isForm = next.system.kind === "technique" && parent && familyOf(parent) === familyOf(next);
    const relative = isForm ? (skill.level ?? 0) - scoreOf(actor, skill.attribute) : skill.relative;
    skills.push({ ...skill, relative: isLearned(actor, next) ? relative : -Infinity });
    next = next.system.kind === "technique" ? parent : undefined;
  }
  return skills;
}

export type Bonuses = (kind: WeaponFeature) => readonly Bonus[];

/** GCS-03: gives the features of one kind that apply to an attack. */
export function weaponBonuses(actor: Person, item: RowItem, mode: Mode, ways: Way[]): Bonuses {
  let skills: SkillLevel[] | undefined;
  const bySkill = (feature: Feature) => {
    const { name, specialization, least, most } = feature;
    if (!name && !specialization && least === null && most === null) return true;
    skills ??= skillsBehind(actor, ways);
    return skills.some(
      ({ skill, relative }) =>
        isNamed(skill, feature) && relative >= (least ?? -Infinity) && relative <= (most ?? Infinity),
    );
  };
  const applies = ({ feature }: Bonus) =>
    matches(feature.usage, mode.usage) &&
    hasTag(feature.tag, item.system.tags) &&
    (feature.select === "skill" ? bySkill(feature) : feature.select === "own" || namesItem(feature.name, item));
  const own = bonusesOn(item).filter(({ feature }) => feature.select !== "skill");
  const byKind = bonusesByKind(actor);
  return (kind) => {
    const live = byKind.get(kind) ?? NO_BONUSES;
    if (!live.length && !own.length) return live;
    return [
      ...own.filter(({ feature }) => feature.kind === kind),
      ...live.filter((it) => it.feature.select === "skill" || (it.feature.select === "named" && it.item !== item)),
    ].filter(applies);
  };
}
