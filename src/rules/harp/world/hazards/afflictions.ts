// CP-01 and CP-02: poison and disease.
import { wardTerm, ward } from "../../../core/hazards/afflictions.ts";
import { rollTime } from "../../../core/hazards/amounts.ts";
import { says } from "../../../core/hazards/course.ts";
import { coursesOf, type Affliction } from "../../../core/hazards/fields.ts";
import type { AfflictionRules, Step } from "../../../core/hazards/rules.ts";
import {
  action,
  condition,
  DAY,
  effect,
  field,
  joined,
  rowOf,
  signed,
  sum,
  t,
  term,
  together,
  type SystemOf,
} from "../../../core/index.ts";
import { itemRules } from "../../character/bonuses.ts";
import { rollTotal } from "../../character/penalties.ts";
import { able } from "../../combat/able.ts";
import { harmAt, sizeTable } from "../../combat/strikes.ts";
import { isHarp, type HarpActor } from "../../data/actors.ts";
import { harpAffliction } from "../../data/affliction.ts";
import { ROUND } from "../../data/vocabulary.ts";
import { woundEffect } from "../../health/wound-effects.ts";
import { planResistance } from "../../skills/resistance.ts";
import { skillOf } from "../../skills/skills.ts";
import { FATAL, planManoeuvre, staminaRoll, STEP } from "./rolls.ts";
import { set } from "../../data/changes.ts";

/** A poison waits to be read on its table. With `again`, its victim first makes a new RR with that bonus. */
type Sick = { needs: number; critical: string; result: number; again?: number } | { needs: number };

const TENDED = 20;

const systemOf = ({ system }: Affliction) => system as SystemOf<typeof harpAffliction>;

/** CP-01: the shortfall and the size's modifier, up to the size's cap. A poison that is touched is external. */
function poisoning({ settings }: HarpActor, item: Affliction, shortfall: number): Sick {
  const { needs, size, delivery } = systemOf(item);
  const { modifier, cap } = rowOf(settings, sizeTable, size);
  const critical = delivery === "touch" ? "externalPoison" : "internalPoison";
  return { needs, critical, result: Math.min(cap, shortfall + modifier) };
}

export const afflictions: AfflictionRules<HarpActor, Sick> = {
  type: harpAffliction.id,
  describe(item) {
    const { affliction, needs, size } = systemOf(item);
    const rr = t("harp.resist.offer", { skill: t("harp.skill.stamina"), needs });
    return joined([rr, affliction === "poison" && t(`harp.size.${size}`)], " · ");
  },
  expose({ actor, ask }, item, catching) {
    const { affliction, needs, onset } = systemOf(item);
    if (itemRules(actor).has("lifeless"))
      return {
        confirm: t("dialog.confirm"),
        resolve: () => ({ verdict: { label: t("special.immune"), tone: "good" } }),
      };
    const terms = sum([wardTerm(actor, affliction)]).terms;
    const {
      title: _,
      resolve,
      ...plan
    } = planResistance(actor, ask, { skill: skillOf(actor, "stamina"), needs, terms });
    return {
      ...plan,
      async resolve(dice) {
        const outcome = (await resolve?.(dice)) ?? {};
        const shortfall = needs - Number(outcome.reply?.data.total);
        if (shortfall <= 0) return outcome;
        const state = affliction === "poison" ? poisoning(actor, item, shortfall) : { needs };
        return together(outcome, { costs: [catching(await rollTime(dice, onset, ROUND), state)] });
      },
    };
  },
  async step({ name, penalty, state }, { actor, dice }): Promise<Step<Sick>> {
    if ("critical" in state) {
      const bonus = term("again", t("harp.effect.neutralized"), state.again ?? 0, "harp-neutralized");
      const { resisted = false, ...rolled } =
        state.again === undefined ? {} : await staminaRoll(dice, actor, state.needs, name, bonus);
      const harm = !resisted && harmAt(actor.settings, state.critical, state.result);
      if (!harm) return { ...rolled, lines: [says(name, t("harp.attack.noHarm"))] };
      const lines = [says(name, t("harp.attack.result", { result: state.result }))];
      return { ...rolled, lines, results: [woundEffect.on(actor, { ...harm, critical: state.critical })] };
    }
    const at = (now: number) => ({ after: DAY, penalty: now });
    if (!penalty) return { lines: [says(name, t("harp.hazard.fallsIll", { penalty: STEP }), "bad")], next: at(STEP) };
    const { resisted, ...rolled } = await staminaRoll(dice, actor, state.needs, name, wardTerm(actor, "disease"));
    const now = penalty + (resisted ? -STEP : STEP);
    if (now <= 0) return { ...rolled, lines: [says(name, t("hazard.over"), "good")] };
    if (now >= FATAL) return { ...rolled, changes: [...rolled.changes, condition("dead", true)] };
    const lines = [says(name, t("harp.hazard.penalty", { penalty: now }), resisted ? "good" : "bad")];
    return { ...rolled, lines, next: at(now) };
  },
};

/** Each poison that has yet to strike is resisted afresh when it does. */
export const neutralized = effect({
  id: "harp.neutralized",
  accepts: isHarp,
  fields: { amount: field.int() },
  describe: ({ amount }) => t("harp.hazard.neutralized", { amount: signed(amount) }),
  changes: ({ amount }, { actor }) =>
    coursesOf(actor).flatMap(({ id, hazard, ...course }) =>
      hazard === "poison"
        ? set(`timers.${id}.data`, { hazard, ...course, state: { ...(course.state as Sick), again: amount } })
        : [],
    ),
});

/** CP-02: successful Healing gives +20 against disease, for a day. */
export const tend = action({
  id: "harp.tend",
  hazard: { label: t("harp.hazard.tend"), icon: "bed-pulse" },
  by: isHarp,
  plan(context) {
    const { actor, ask } = context;
    const patient = ask.target(isHarp, { label: t("hazard.use.on"), nobody: t("hazard.use.self") }) ?? actor;
    const skill = skillOf(actor, "healing");
    const help = ward.on(patient, { source: actor.name, against: "disease", amount: TENDED, seconds: DAY });
    const plan = planManoeuvre(context, rollTotal(actor, skill), { results: [help] });
    const ill = coursesOf(patient).some(({ hazard, penalty }) => hazard === "disease" && penalty > 0);
    return {
      ...plan,
      title: t("harp.hazard.tend"),
      subtitle: patient.name,
      blockers: [!ill && t("harp.hazard.notIll", { name: patient.name })],
      costs: [able(), ...(plan.costs ?? [])],
    };
  },
});
