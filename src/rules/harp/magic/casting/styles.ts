import {
  field,
  houseRule,
  rowOf,
  t,
  table,
  term,
  totalOf,
  type Ask,
  type SystemOf,
  type Term,
  type Text,
} from "../../../core/index.ts";
import type { HarpActor } from "../../data/actors.ts";
import { itemRules } from "../../character/bonuses.ts";
import type { harpTalent } from "../../data/items.ts";
import type { Skill } from "../../skills/skills.ts";
import { withModifier } from "../../data/vocabulary.ts";
import { magicSkill, type MagicSkill } from "../caster.ts";
import { magicFields, STYLES, type Style } from "../types.ts";

/** Bystanders roll to notice a casting, which a caster can mute. */
export const noticingCasting = houseRule("HP-21");

/** A talent halves the penalty for muting a casting style. */
export const subtleCasting = houseRule("HP-30");

const penalty = () => field.int({ max: 0 });

/** What muting costs (HP-21). Whispering, silence and no gestures are the group's figures; the rest are house values. */
export const styleTable = table({
  id: "harpCastingStyles",
  certainty: "house",
  key: "name",
  columns: magicFields({
    name: field.choice(STYLES, "harp.field.magic"),
    muted: penalty(),
    omitted: penalty(),
    failed: penalty(),
  }),
  rows: STYLES.map((name) => ({
    name,
    muted: -20,
    omitted: -50,
    failed: name === "verbal" || name === "gestural" ? 0 : -20,
  })),
});

const STYLE_SKILLS: Partial<Record<Style, MagicSkill>> = {
  trance: "mental-focus",
  song: "singing",
  music: "play-instrument",
};

const LEVELS = ["full", "muted", "omitted"] as const;
type Level = (typeof LEVELS)[number];

export interface Muting {
  /** What the caster takes. */
  terms: Term[];
  /** What Perception rolls against the caster take. */
  observers: number;
  /** How the casting is muted, in words. Empty for an open casting. */
  names: Text[];
  /** The rolls that the styles call for first, each with the term that a failure brings. */
  rolls: { skill: Skill; failed: Term }[];
}

export const stylesOf = (actor: HarpActor): Style[] => STYLES.filter((style) => actor.system.magic.styles[style]);

/** HP-21: the penalties of muted styles add up. HP-30: Subtle Casting halves the caster's, and nobody else's. */
export function mutingOf(actor: HarpActor, levels: Partial<Record<Style, Level>>): Muting {
  const muting: Muting = { terms: [], observers: 0, names: [], rolls: [] };
  for (const style of stylesOf(actor)) {
    const level = levels[style] ?? "full";
    const row = rowOf(actor.settings, styleTable, style);
    const slug = STYLE_SKILLS[style];
    if (slug && level !== "omitted") {
      const skill = magicSkill(actor, slug);
      muting.rolls.push({
        skill,
        failed: term(
          `failed-${style}`,
          t("harp.cast.styleFailed", { skill: skill.name }),
          row.failed,
          "harp-style-failed",
        ),
      });
    }
    if (level === "full") continue;
    const name = t(`harp.cast.muting.${style}-${level}`);
    const [subtle] = actor.settings.on(subtleCasting) ? itemRules(actor).grants(`subtleCasting:${style}`) : [];
    muting.names.push(name);
    muting.observers += row[level];
    muting.terms.push(term(style, name, row[level], "HP-21"));
    if (subtle) muting.terms.push(term(`subtle-${style}`, subtle.item.name, Math.ceil(-row[level] / 2), "HP-30"));
  }
  return muting;
}

export function askMuting(ask: Ask, actor: HarpActor): Muting {
  const levels: Partial<Record<Style, Level>> = {};
  for (const style of actor.settings.on(noticingCasting) ? stylesOf(actor) : []) {
    const options = LEVELS.map((value) => {
      const label = t(`harp.cast.muting.${style}-${value}`);
      const amount = totalOf(mutingOf(actor, { [style]: value }).terms);
      return { value, label: withModifier(label, amount) };
    });
    levels[style] = ask.choice(style, t(`harp.field.magic.${style}`), options, { rare: true });
  }
  return mutingOf(actor, levels);
}

/** HP-30: each take of Subtle Casting is for a style that the caster knows. */
export function whyUnknownStyle(actor: HarpActor, { rules, choice }: SystemOf<typeof harpTalent>): Text[] {
  const style = STYLES.find((it) => it === choice);
  if (!style || actor.system.magic.styles[style]) return [];
  if (!rules.some(({ target }) => target.startsWith("subtleCasting:"))) return [];
  return [t("harp.cast.unknownStyle", { name: actor.name, style: t(`harp.field.magic.${style}`) })];
}
