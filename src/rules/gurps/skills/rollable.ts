// Anything that 3d6 can be rolled against: an attribute, a skill on the sheet, or a skill at default.
import { slugify, term, type MaybeTerm, type Term, type Text } from "../../core/index.ts";
import { attributeLabel, scoreOf } from "../character/attributes.ts";
import { currentSt } from "../character/encumbrance.ts";
import { conditionalTerms } from "../character/situations.ts";
import type { Person } from "../data/actors.ts";
import type { SkillLevel } from "./skills.ts";
import type { SkillData } from "./skill-index.ts";
import { hindrances } from "../health/hindrances.ts";

export interface Rollable {
  /** An attribute's id, or "skill:guns:pistol". The same for everyone who has the skill. */
  key: string;
  name: Text;
  attribute: string;
  level: number;
  terms: Term[];
}

/** Whether a plain success roll can be made against an attribute. */
export const isRolled = (id: string): boolean =>
  !["hp", "fp", "basic_speed", "basic_move", "fright_check"].includes(id);

export const skillKey = ({ system: { slug, specialization } }: SkillData): string =>
  specialization ? `skill:${slug}:${slugify(specialization)}` : `skill:${slug}`;

export function attributeRoll(actor: Person, id: string): Rollable {
  const level = Math.floor(id === "st" ? currentSt(actor) : scoreOf(actor, id));
  const name = attributeLabel(actor, id);
  return {
    key: id,
    name,
    attribute: id,
    level,
    terms: [term("base", name, level, "gurps-attribute", { always: true })],
  };
}

export function skillRoll(found: SkillLevel | undefined): Rollable | undefined {
  if (!found?.breakdown) return undefined;
  const { skill, name, attribute, breakdown } = found;
  return { key: skillKey(skill), name, attribute, level: breakdown.total, terms: breakdown.terms };
}

/** The level, and all that may bear on a roll against it. `kinds` say more of the roll, such as "influence". */
export const rollTerms = (
  actor: Person,
  { key, terms, attribute }: Rollable,
  inCombat: boolean,
  ...kinds: string[]
): MaybeTerm[] => [
  ...terms,
  ...hindrances(actor, attribute, inCombat),
  ...conditionalTerms(actor, attribute, key, ...kinds),
];
