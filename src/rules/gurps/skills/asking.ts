// Finding and asking for what is rolled against.
import { refuse, t, term, type Ask, type Catalogue, type Option, type Term, type Text } from "../../core/index.ts";
import { attributeLabel, definitionsOf, scoreOf } from "../character/attributes.ts";
import type { Person } from "../data/actors.ts";
import { gurpsSkill } from "../data/items.ts";
import { skillLevel, skillNamed, skillOrDefault, type SkillLevel } from "./skills.ts";
import { isNamed, skillsNamed } from "./skill-index.ts";
import { type Rollable, isRolled, skillKey, attributeRoll, skillRoll } from "./rollable.ts";

export const isSkill = ({ key }: Pick<Rollable, "key">): boolean => key.startsWith("skill:");

/** GB-04: with no points and no default a skill cannot be rolled, and this gives nothing. */
export function findRollable(actor: Person, catalogue: Catalogue, key: string): Rollable | undefined {
  if (definitionsOf(actor).has(key)) return attributeRoll(actor, key);
  const own = gurpsSkill.of(actor).find((skill) => skillKey(skill) === key);
  if (own) return skillRoll(skillLevel(actor, own));
  const [, slug = key] = key.split(":");
  const listed = catalogue.get(gurpsSkill.id, slug);
  return skillRoll(gurpsSkill.is(listed) ? skillOrDefault(actor, listed) : skillNamed(actor, slug));
}

export const cannotRoll = (actor: Person, skill: Text): never =>
  refuse(t("gurps.roll.noDefault", { name: actor.name, skill }));

interface Picking {
  name: string;
  label: Text;
  initial?: string;
  skillsOnly?: boolean;
  /** Keys that are shown but cannot be picked. */
  barred?: readonly string[];
}

/** Asks what to roll against. The action needs the catalogue, for defaults. */
export function askRollable(
  { ask, catalogue }: { ask: Ask; catalogue: Catalogue },
  actor: Person,
  { name, label, initial, skillsOnly, barred = [] }: Picking,
): Rollable {
  const found = new Map<string, { rollable: Rollable; option: Option }>();
  const offer = (group: Text, rollable: Rollable | undefined) => {
    if (!rollable || found.has(rollable.key)) return;
    const { key: value, level } = rollable;
    const label = t("gurps.roll.option", { name: rollable.name, level });
    found.set(value, { rollable, option: { value, label, group, disabled: barred.includes(value) } });
  };
  for (const skill of gurpsSkill.of(actor)) offer(t("gurps.roll.skills"), skillRoll(skillLevel(actor, skill)));
  for (const id of skillsOnly ? [] : definitionsOf(actor).keys()) {
    if (isRolled(id)) offer(t("gurps.roll.attributes"), attributeRoll(actor, id));
  }
  for (const skill of gurpsSkill.in(catalogue))
    offer(t("gurps.roll.defaults"), skillRoll(skillOrDefault(actor, skill)));
  const options = [...found.values()].map(({ option }) => option);
  const key = ask.choice(name, label, options, { initial });
  return found.get(key)?.rollable ?? cannotRoll(actor, key);
}

/** GB-04: what floating a skill to another attribute adds. */
export const floatTerm = (actor: Person, { attribute }: Pick<Rollable, "attribute">, to: string): Term =>
  term(
    "float",
    t("gurps.roll.floated", { attribute: attributeLabel(actor, to) }),
    attributeRoll(actor, to).level - Math.floor(scoreOf(actor, attribute)),
    "gurps-float",
  );

/** A technique with a typed level follows no default, so its parent is the skill that its defaults name. */
const restsOn = ({ link, skill }: SkillLevel, parent: SkillLevel): boolean =>
  link ? link.other === parent.skill : skill.system.defaults.some((by) => by.name && isNamed(parent.skill, by));

/** GB-04: how far above its parent a technique of this skill stands, if the character has one with this slug. */
export function techniqueOn(actor: Person, slug: string, parent: SkillLevel | undefined): number | undefined {
  const technique = skillsNamed(actor, { name: slug, specialization: "" })
    .map((skill) => skillLevel(actor, skill))
    .find((it) => parent && restsOn(it, parent));
  return technique?.level === undefined ? undefined : technique.level - (parent?.level ?? 0);
}

/** The best of these attributes, and of the skills with these slugs that are on the sheet. */
export const bestOf = (actor: Person, [first, ...others]: [string, ...string[]], slugs: string[]): Rollable =>
  [
    ...others.map((id) => attributeRoll(actor, id)),
    ...slugs.flatMap((slug) => skillRoll(skillNamed(actor, slug)) ?? []),
  ].reduce((best, it) => (it.level > best.level ? it : best), attributeRoll(actor, first));
