// GB-04: which skill may default to which. Loops are forbidden, so of two that default to each other only one does.
import { derivation } from "../../core/index.ts";
import type { Person } from "../data/actors.ts";
import { scoreOf } from "../character/attributes.ts";
import { gurpsSkill, type Skill } from "../data/items.ts";
import { isPath, pathDefault } from "../magic/paths.ts";
import type { Default } from "../data/rows.ts";
import {
  holdsAtTl,
  isLearned,
  isNamed,
  onlyRitualMagery,
  pointsIn,
  restsOnSkill,
  skillsNamed,
  type SkillData,
} from "./skill-index.ts";
import { boughtLevel } from "./skill-points.ts";

/** A default, and the skill on the sheet that gives it unless an attribute does. */
export interface Link {
  by: Default;
  other?: Skill;
}

/** Of many skills that one default matches, only the best few can matter. */
const MOST_MATCHES = 8;

/** The level that a skill's points alone would buy. */
function ownLevel(actor: Person, { system }: SkillData): number {
  return system.level ?? scoreOf(actor, system.attribute) + (boughtLevel(system.difficulty, system.points) ?? -10);
}

function defaultsOf(actor: Person, skill: SkillData): Default[] {
  const { kind, defaults } = skill.system;
  if (isPath(skill) && (actor.settings.on(onlyRitualMagery) || !defaults.length)) return [pathDefault(actor)];
  return kind === "technique" ? defaults.slice(0, 1) : defaults;
}

const matchesFound = derivation((_actor: Person) => new Map<string, Skill[]>());

/** The learned skills that a default names, with one to spare for the skill that asks. Many skills share a default. */
function bestMatches(actor: Person, by: Default): Skill[] {
  const [found, key] = [matchesFound(actor), `${by.name}\n${by.specialization}`];
  let best = found.get(key);
  if (best) return best;
  best = skillsNamed(actor, by).filter((other) => isLearned(actor, other));
  if (best.length > MOST_MATCHES) best.sort((a, b) => ownLevel(actor, b) - ownLevel(actor, a)).splice(MOST_MATCHES + 1);
  found.set(key, best);
  return best;
}

/** Every default that is open to a skill, loops aside. */
export function possibleLinks(actor: Person, skill: SkillData): Link[] {
  const links: Link[] = [];
  for (const by of defaultsOf(actor, skill)) {
    if (!restsOnSkill(by)) {
      links.push({ by, other: undefined });
      continue;
    }
    const others = bestMatches(actor, by).filter((other) => other !== skill);
    for (const other of others.slice(0, MOST_MATCHES)) links.push({ by, other });
  }
  return links.filter(({ by, other }) => holdsAtTl(actor, by, other));
}

export const isChosen = ({ system: { chosen } }: SkillData, { by, other }: Link): boolean =>
  chosen.some((it) => it.from === by.from && it.modifier === by.modifier && (!other || isNamed(other, it)));

/**
 * The defaults that each skill on the sheet may use. Techniques and chosen defaults are linked first, and then the
 * skills that stand to gain most. A link that would close a loop is left out.
 */
export const linksOf = derivation((actor: Person): Map<Skill, Link[]> => {
  const links = new Map<Skill, Link[]>();
  const waiting: { skill: Skill; link: Link; other: Skill; gain: number }[] = [];
  for (const skill of gurpsSkill.of(actor)) {
    const possible = possibleLinks(actor, skill);
    const chosen = skill.system.chosen.length && pointsIn(actor, skill) > 0;
    const kept = chosen ? possible.filter((link) => isChosen(skill, link)) : [];
    const open = kept.length ? kept : possible;
    links.set(
      skill,
      open.filter(({ other }) => !other),
    );
    for (const link of open) {
      const { other, by } = link;
      if (!other) continue;
      const chosen = kept.length ? 1000 : 0;
      const first = skill.system.kind === "technique" ? 2000 : chosen;
      waiting.push({ skill, link, other, gain: first + ownLevel(actor, other) + by.modifier - ownLevel(actor, skill) });
    }
  }

  const leadsTo = (start: Skill, goal: Skill): boolean => {
    const seen = new Set([start]);
    for (const skill of seen) for (const { other } of links.get(skill) ?? []) if (other) seen.add(other);
    return seen.has(goal);
  };
  for (const { skill, link, other } of waiting.sort((a, b) => b.gain - a.gain)) {
    if (!leadsTo(other, skill)) links.get(skill)?.push(link);
  }
  return links;
});
