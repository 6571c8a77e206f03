import { whyParalysed } from "../../core/creatures/paralysis.ts";
import {
  houseRule,
  joined,
  sum,
  t,
  term,
  type Breakdown,
  type MaybeTerm,
  type Term,
  type Text,
} from "../../core/index.ts";
import { isCharacter, type HarpActor } from "../data/actors.ts";
import { armourPenalty } from "../combat/armour.ts";
import { bonusTerms, itemRules } from "./bonuses.ts";
import { isDead, isStunned, isUnconscious, woundPenalty } from "../health/condition.ts";
import { loadOf, type loadTable } from "./load.ts";
import { combatModifiers } from "../skills/modifiers.ts";
import { resistanceOf, selectorsOf, skillTotal, type Skill } from "../skills/skills.ts";
import { hardshipTerms } from "../../core/hazards/fields.ts";

/** Wound penalties count on every roll. */
export const woundsHinderEveryRoll = houseRule("HP-09");

/** What wounds, armour, load and stun take from a roll with this skill, and what is added to every manoeuvre. */
function manoeuvreTerms(actor: HarpActor, skill: Skill): Term[] {
  // HP-09: none of it reaches a resistance roll.
  if (resistanceOf(skill)) return [];
  const moving = skill.stats.includes("ag") || skill.stats.includes("qu");
  const everyRoll = actor.settings.on(woundsHinderEveryRoll);
  const armour = armourPenalty(actor);
  const hide = armour.terms.find(({ id }) => id === "hide");
  const load = isCharacter(actor) && loadOf(actor);
  const penalties: MaybeTerm[] = [
    (everyRoll || moving) &&
      term("wounds", t("harp.term.wounds"), woundPenalty(actor), everyRoll ? "HP-09" : "harp-wounds"),
    moving && term("armour", t("harp.term.armour"), armour.total - (hide?.value ?? 0), "harp-armour-penalty"),
    moving && hide,
    moving && load && term("load", loadLabel(load.name), load.manoeuvre, "harp-load"),
    isStunned(actor) &&
      term("stunned", t("harp.term.stunned"), combatModifiers.of(actor.settings, "stunned"), "harp-stunned"),
  ];
  return [
    ...itemRules(actor).adjusted(["manoeuvre", ...selectorsOf(skill)], sum(penalties).terms),
    ...hardshipTerms(actor, -1),
    ...bonusTerms(actor, ["manoeuvre"]),
  ];
}

export const loadLabel = (load: (typeof loadTable.rows)[number]["name"]): Text =>
  joined([t("harp.term.load"), t(`harp.load.${load}`)], ": ");

/** All that an actor adds to a roll with this skill, before the situation. */
export const rollTotal = (actor: HarpActor, skill: Skill): Breakdown =>
  sum([...skillTotal(actor, skill).terms, ...manoeuvreTerms(actor, skill)]);

/** Why an actor can do nothing at all, for a plan's `blockers`. */
export function cannotAct(actor: HarpActor): Text | undefined {
  const { name } = actor;
  if (isDead(actor)) return t("harp.refusal.dead", { name });
  return isUnconscious(actor) ? t("harp.refusal.unconscious", { name }) : whyParalysed(actor);
}
