import { markedOn, prompt, stopTimer, sum, t, term, type Breakdown, type CombatRules } from "../../core/index.ts";
import { harnCharacter, isBeing, type Being } from "../data/actors.ts";
import { traitRules } from "../character/modifiers.ts";
import { masteryTerm } from "../skills/eml.ts";
import { REST } from "../health/fatigue.ts";
import { harnSkill } from "../data/items.ts";
import { penaltyTerms } from "../character/penalties.ts";
import { owesWaking, sleepOn, WAKE } from "../health/shock.ts";
import { isOpen, skillBase, skillOf, type AnySkill } from "../skills/skill-base.ts";
import { isOut } from "../health/fitness.ts";

/** HB-03's row, for a creature that was never given the skill. */
const STANDARD = harnSkill.make("Initiative", { group: "combat", attributes: ["agility", "will", "will"], oml: 4 });

const initiativeSkill = (actor: Being): AnySkill => skillOf(actor, "initiative") ?? STANDARD;

/** HM-30: ML - 5 × PP, with no limits. */
export const initiativeOf = (actor: Being): Breakdown =>
  sum([
    masteryTerm(actor, initiativeSkill(actor)),
    ...penaltyTerms(actor, "physical", -5),
    term("effects", t("harn.term.effects"), actor.system.bonuses.initiative, "effects"),
    ...traitRules(actor).terms(["skill:initiative"]),
  ]);

export const combatRules: CombatRules = {
  everyRound: () => true,
  initiative: ({ actor }) =>
    isBeing(actor)
      ? { value: initiativeOf(actor).total, tiebreak: [skillBase(actor, initiativeSkill(actor))] }
      : { value: 0 },
  formula: (actor) => String(isBeing(actor) ? initiativeOf(actor).total : 0),
  turnStart({ actor }) {
    if (!isBeing(actor)) return undefined;
    if (!isOut(actor)) return { changes: [stopTimer(REST)] };
    return { changes: [stopTimer(WAKE), owesWaking()], lines: [{ text: t("harn.shock.stirs") }] };
  },
  /** After a fight the unconscious sleep on, and a skill that was fought with unopened may be opened (HB-10, HM-29). */
  async combatEnd({ actor, dice, now }) {
    if (!isBeing(actor) || markedOn(actor).dead) return undefined;
    const fought = harnCharacter.is(actor) ? Object.keys(actor.system.foughtWith) : [];
    const toOpen = fought.flatMap((slug) => skillOf(actor, slug) ?? []).filter((skill) => !isOpen(skill));
    return {
      changes: [
        ...(isOut(actor) && !(WAKE in actor.system.prompts) ? [await sleepOn(dice, now)] : []),
        ...toOpen.map(({ id, name, system }) =>
          prompt(`open-${system.slug}`, {
            label: t("harn.open.title", { skill: name }),
            action: "harn.open",
            item: id,
          }),
        ),
      ],
      lines: toOpen.map(({ name }) => ({ text: t("harn.open.earned", { skill: name }) })),
    };
  },
};
