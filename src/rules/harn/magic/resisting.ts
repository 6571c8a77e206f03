import {
  action,
  field,
  forTarget,
  joined,
  refuse,
  t,
  term,
  together,
  type Catalogue,
  type Dice,
  type Offer,
  type Outcome,
  type Term,
} from "../../core/index.ts";
import { isBeing, type Being } from "../data/actors.ts";
import { hasNature, traitRules } from "../character/modifiers.ts";
import { dodgeTerms } from "../combat/weapons.ts";
import { lifeless, mustBe, unable } from "../health/fitness.ts";
import { attributeEmlTerms, skillOrStandard } from "../skills/eml.ts";
import { chanceAt, rollTest, succeeded, oddsAt } from "../skills/rolls.ts";
import { askEml } from "../skills/skill-test.ts";
import { byHandLines, land, type Casting, type Landing } from "./workings.ts";

/** House values: an attribute resists at × 4, and a critical success is 20 harder to resist. */
const TIMES = 4;
const AGAINST_CRITICAL = -20;

/** Nobody resists their own magic. The mind and body resist unbidden, but only those who can act can dodge. */
function canResist({ by, resisted }: Casting, target: Being | undefined): boolean {
  if (resisted === "none" || target?.uuid === by) return false;
  return !target || !(resisted === "dodge" ? unable(target) : lifeless(target));
}

function offersTo(target: Being | undefined, casting: Casting): Offer[] {
  const offer = { slot: `withstand-${target?.uuid.replaceAll(".", "-") ?? ""}`, ...(target && { actor: target.uuid }) };
  const label = t("harn.withstand.with", { way: t(`harn.resisted.${casting.resisted}`) });
  const answers = target || !casting.blast ? "one" : "each";
  return [
    { ...offer, answers, label, action: "harn.withstand", input: { casting } },
    { ...offer, answers, label: t("harn.withstand.submit"), icon: "flag", action: "harn.submit", input: { casting } },
  ];
}

function reach(landing: Landing): Outcome | Promise<Outcome> {
  const { casting, target } = landing;
  if (target && casting.resisted === "will" && hasNature(target, "mindless"))
    return { lines: [{ text: t("harn.withstand.unmoved", { name: target.name }) }] };
  return canResist(casting, target) ? { offers: offersTo(target, casting) } : land(landing);
}

/** What a casting does to its caster and to each target. Those who can resist are asked to. */
export async function deliver(dice: Dice, whole: Casting, caster: Being, targets: Being[]): Promise<Outcome> {
  const { settings } = caster;
  const share = (onCaster: boolean) => whole.workings.filter((it) => it.does !== "byHand" && it.onCaster === onCaster);
  const casting = { ...whole, workings: share(false) };
  const outcomes = [byHandLines(whole)];
  // With no target picked, the results wait for the GM to name one. A power that is played by hand is still resisted.
  const reached = targets.length ? targets : [undefined];
  for (const target of casting.workings.length || casting.resisted !== "none" ? reached : []) {
    const outcome = await reach({ dice, casting, target, settings });
    outcomes.push(target && targets.length > 1 ? forTarget(target, outcome) : outcome);
  }
  const own: Casting = { ...whole, slug: `${whole.slug}-caster`, blast: false, workings: share(true) };
  return together(...outcomes, await land({ dice, casting: own, target: caster, settings }));
}

function resistanceTerms(actor: Being, resisted: Exclude<Casting["resisted"], "none">, catalogue: Catalogue): Term[] {
  if (resisted !== "dodge")
    return [...attributeEmlTerms(actor, resisted, TIMES), ...traitRules(actor).terms(["resist"])];
  const dodge = skillOrStandard(actor, "dodge", catalogue);
  return dodge ? dodgeTerms(actor, dodge) : attributeEmlTerms(actor, "agility");
}

const castingInput = { casting: field.data<Casting>() };

function castingIn({ casting }: { casting: Casting }): Casting & { resisted: Exclude<Casting["resisted"], "none"> } {
  const { resisted, workings } = casting;
  return Array.isArray(workings) && resisted !== "none"
    ? { ...casting, resisted }
    : refuse(t("harn.withstand.nothing"));
}

export const withstand = action({
  id: "harn.withstand",
  by: isBeing,
  catalogue: true,
  input: castingInput,
  plan({ actor, input, ask, catalogue }) {
    const casting = castingIn(input);
    const { name, resisted, critical } = casting;
    const eml = askEml(ask, [
      ...resistanceTerms(actor, resisted, catalogue),
      critical && term("critical", t("harn.withstand.critical"), AGAINST_CRITICAL, "harn-against-critical"),
    ]);
    return {
      title: t("harn.withstand.title", { power: name }),
      subtitle: t(`harn.resisted.${resisted}`),
      breakdown: eml,
      chance: chanceAt(eml.total),
      odds: () => oddsAt(eml.total),
      costs: resisted === "dodge" ? [mustBe("able")] : [],
      async resolve(dice) {
        const { level, check } = await rollTest(dice, eml);
        if (succeeded(level)) return { checks: [check], verdict: { label: t("harn.withstand.held"), tone: "good" } };
        const landed = await land({ dice, casting, target: actor, settings: actor.settings });
        return {
          ...together({ checks: [check] }, landed),
          verdict: { label: t("harn.withstand.failed"), tone: "bad" },
        };
      },
    };
  },
});

export const submit = action({
  id: "harn.submit",
  by: isBeing,
  input: castingInput,
  plan({ actor, input }) {
    const casting = castingIn(input);
    return {
      title: joined([casting.name, t("harn.withstand.unresisted")], ": "),
      resolve: (dice) => land({ dice, casting, target: actor, settings: actor.settings }),
    };
  },
});
