import {
  derivation,
  limited,
  oneOf,
  sum,
  t,
  term,
  totalOf,
  type Breakdown,
  type MaybeTerm,
  type Term,
  type Text,
  type TermRule,
} from "../../core/index.ts";
import type { Person } from "../data/actors.ts";
import { attributeLabel, definitionsOf, effectTerm, raiseOf, roundedDown, scoreOf } from "../character/attributes.ts";
import { linksOf, possibleLinks, type Link } from "./defaults.ts";
import { dodgeOf, encumbranceLabel, loadOf } from "../character/encumbrance.ts";
import { bonusTerm } from "../character/features.ts";
import type { Skill } from "../data/items.ts";
import { coreSlug, isPath, mageryOf, pathOf, pathSlug, unlearnedPath, type Path } from "../magic/paths.ts";
import type { Default } from "../data/rows.ts";
import { onlyRitualMagery, pointsIn, skillBonuses, skillsNamed, titleOf, type SkillData } from "./skill-index.ts";
import { boughtLevel, FIRST_POINT, pointsWorth, techniqueGain } from "./skill-points.ts";
import { isLikeTechnique, spellBonuses } from "./spells.ts";

/** A skill, technique or spell as one character has it. */
export interface SkillLevel {
  skill: SkillData;
  /** With its specialization. */
  name: string;
  /** The id of the attribute that it rests on: for a technique, its parent's. */
  attribute: string;
  /** Missing when it cannot be rolled. */
  breakdown?: Breakdown;
  level?: number;
  /** To its attribute, without encumbrance. For a technique, what has been gained over its default. */
  relative: number;
  /** The sum of its bonuses from traits, gear and effects. */
  bonus: number;
  /** The default in use, or a technique's parent. */
  link?: Link;
  /** A limit keeps the level below what its points would buy. */
  capped: boolean;
}

const always = { always: true };

/** GB-07: Parry and Block from a skill level. */
export const defenceFrom = (level: number): number => Math.floor(level / 2) + 3;

export const linkLabel = (actor: Person, { by, other }: Link): Text => {
  if (!other) return by.from === "dodge" ? t("gurps.field.dodge") : attributeLabel(actor, by.from);
  return by.from === "skill" ? titleOf(other) : oneOf("gurps.term.defenceOf", by.from, { skill: titleOf(other) });
};

/** What a default starts from, before its modifier. `level` is that of the skill that gives it. */
export function startOf(actor: Person, { from }: Default, level?: number, most = 20): number | undefined {
  if (from === "skill") return level;
  if (from === "parry" || from === "block") return level && defenceFrom(level) + raiseOf(actor, from);
  if (from === "dodge") return Math.min(most, dodgeOf(actor).total);
  if (!definitionsOf(actor).has(from)) return undefined;
  const score = Math.min(most, scoreOf(actor, from));
  return actor.system.halfDefaults ? Math.floor(score / 2) + 5 : score;
}

/** The best of a skill's defaults. A skill leaves out the other skill's bonuses; a technique has all of its parent's. */
function bestLink(actor: Person, skill: SkillData): { link: Link; start: number; level: number } | undefined {
  const technique = isLikeTechnique(skill);
  let best: ReturnType<typeof bestLink>;
  for (const link of linksOf(actor).get(skill as Skill) ?? possibleLinks(actor, skill)) {
    const other = link.other && skillLevel(actor, link.other);
    const from = startOf(actor, link.by, other?.level, technique ? Infinity : 20);
    if (from === undefined) continue;
    const start = Math.floor(from - (technique ? 0 : (other?.bonus ?? 0)));
    const level = start + link.by.modifier;
    if (!best || level > best.level) best = { link, start, level };
  }
  return best;
}

const defaultTerms = (actor: Person, link: Link, start: number): Term[] => [
  term("base", linkLabel(actor, link), start, "gurps-default", always),
  term("default", t("gurps.term.default"), link.by.modifier, "gurps-default"),
];

/** How a level is made up, before any cap on it. */
interface Working {
  terms: MaybeTerm[];
  attribute: string;
  /** Without bonuses. */
  relative: number;
  link: Link | undefined;
  cap: { most: number; label: Text; rule: TermRule } | undefined;
}

/** GB-04: a technique is its parent's level, less its default penalty, plus what was bought, up to its cap. */
function techniqueWorking(actor: Person, skill: SkillData): Working | undefined {
  const { difficulty, limit } = skill.system;
  const best = bestLink(actor, skill);
  if (!best) return undefined;
  const { link, start } = best;
  const relative = techniqueGain(difficulty, pointsIn(actor, skill));
  return {
    terms: [...defaultTerms(actor, link, start), term("points", t("gurps.term.points"), relative, "gurps-technique")],
    attribute: link.other ? skillLevel(actor, link.other).attribute : link.by.from,
    relative,
    link,
    cap: limit === null ? undefined : { most: start + limit, label: t("gurps.term.cap"), rule: "gurps-technique" },
  };
}

/** GB-13: no Path is above the core skill or 12 + Magery, nor above 12 at default. */
function pathCap(actor: Person, skill: SkillData, learned: boolean): number {
  const core = skillNamed(actor, coreSlug(actor));
  const untrained = Math.min(20, scoreOf(actor, "iq")) - 7;
  return Math.min(core?.level ?? untrained, 12 + (learned ? (mageryOf(actor, pathOf(skill)) ?? 0) : 0));
}

/** GB-04: a default at or above the 1 CP level counts as points already paid, and the level is never below it. */
function skillWorking(actor: Person, skill: SkillData): Working | undefined {
  const { attribute, difficulty, encumbered } = skill.system;
  if (!definitionsOf(actor).has(attribute)) return undefined;
  const score = scoreOf(actor, attribute);
  const points = pointsIn(actor, skill);
  const best = difficulty === "wildcard" ? undefined : bestLink(actor, skill);
  const credit = best ? pointsWorth(best.level - Math.floor(score + FIRST_POINT[difficulty])) : 0;
  const bought = points > 0 ? boughtLevel(difficulty, points + credit) : undefined;
  let terms: Term[];
  if (bought !== undefined && !(best && best.level > score + bought)) {
    const from = best && credit ? linkLabel(actor, best.link) : undefined;
    const label = from ? t("gurps.term.pointsOnDefault", { points, from }) : t("gurps.term.pointsSpent", { points });
    terms = [
      term("base", attributeLabel(actor, attribute), score, "GB-04", always),
      term("points", label, bought, "GB-04", always),
    ];
  } else if (best) terms = defaultTerms(actor, best.link, best.start);
  else return undefined;
  const relative = totalOf(terms) - score;
  if (encumbered)
    terms.push(term("encumbrance", encumbranceLabel, -encumbered * loadOf(actor).forSkills, "gurps-encumbrance"));
  const limitedPath = isPath(skill) && actor.settings.on(onlyRitualMagery);
  const cap: Working["cap"] = limitedPath
    ? { most: pathCap(actor, skill, points > 0), label: t("gurps.term.pathCap"), rule: "AR-14" }
    : undefined;
  return { terms, attribute, relative, link: best?.link, cap };
}

function workingOf(actor: Person, skill: SkillData): Working | undefined {
  const { attribute, level } = skill.system;
  if (level === null) return isLikeTechnique(skill) ? techniqueWorking(actor, skill) : skillWorking(actor, skill);
  const terms = [term("base", titleOf(skill), level, "typed", always)];
  return { terms, attribute, relative: level - scoreOf(actor, attribute), link: undefined, cap: undefined };
}

/** A typed level is final but for effects, and a technique has those already through its parent. */
function bonusTerms(actor: Person, skill: SkillData): Term[] {
  const { kind, level } = skill.system;
  const bonuses = kind === "spell" ? spellBonuses(actor, skill) : skillBonuses(actor, skill, "skill");
  const terms = level === null ? bonuses.map(bonusTerm) : [];
  if (actor.system.bonuses.skill && (level !== null || !isLikeTechnique(skill))) terms.push(effectTerm(actor, "skill"));
  return terms;
}

function levelFrom(skill: SkillData, working?: Working, bonuses: readonly Term[] = []): SkillLevel {
  const bonus = totalOf(bonuses);
  const whole = working && roundedDown(sum(working.terms.concat(bonuses)));
  const cap = working?.cap;
  const over = whole && cap ? Math.max(0, whole.total - cap.most) : 0;
  const breakdown = whole && cap && over ? limited(whole, { max: cap.most }, cap.label, cap.rule) : whole;
  return {
    skill,
    name: titleOf(skill),
    attribute: working?.attribute ?? skill.system.attribute,
    breakdown,
    level: breakdown?.total,
    relative: (working?.relative ?? 0) + bonus - over,
    bonus,
    link: working?.link,
    capped: over > 0,
  };
}

/** A longer chain of defaults than this is cut short. */
const LONGEST_CHAIN = 100;

const workOf = derivation((_actor: Person) => ({ levels: new Map<SkillData, SkillLevel>(), open: [] as SkillData[] }));

/** The level of a skill on the sheet, or of any other as if it were there. */
export function skillLevel(actor: Person, skill: SkillData): SkillLevel {
  const { levels, open } = workOf(actor);
  let found = levels.get(skill);
  if (found) return found;
  // Whatever comes back to a skill while it is being worked out finds no level.
  if (open.length > LONGEST_CHAIN || open.includes(skill)) return levelFrom(skill);
  open.push(skill);
  found = levelFrom(skill, workingOf(actor, skill), bonusTerms(actor, skill));
  open.pop();
  levels.set(skill, found);
  return found;
}

/** The best skill on the sheet with this slug or name that can be rolled. */
export function skillNamed(actor: Person, name: string, specialization = ""): SkillLevel | undefined {
  let best: SkillLevel | undefined;
  for (const skill of skillsNamed(actor, { name, specialization })) {
    const found = skillLevel(actor, skill);
    if ((found.level ?? -Infinity) > (best?.level ?? -Infinity)) best = found;
  }
  return best;
}

/** A compendium skill as this character would roll it: their own if they have it, and otherwise at default. */
export const skillOrDefault = (actor: Person, skill: SkillData): SkillLevel =>
  skillNamed(actor, skill.system.slug, skill.system.specialization) ??
  skillLevel(actor, { ...skill, system: { ...skill.system, points: 0, level: null } });

export const pathLevel = (actor: Person, path: Path): SkillLevel =>
  skillNamed(actor, pathSlug(path)) ?? skillLevel(actor, unlearnedPath(path));
