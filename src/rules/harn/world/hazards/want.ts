// CM-04 and CM-06: going without air, food or water.
import { says } from "../../../core/hazards/course.ts";
import type { DrowningRules, HungerRules } from "../../../core/hazards/rules.ts";
import { afterChanges, condition, DAY, HOUR, MINUTE, sum, t, term } from "../../../core/index.ts";
import { enduranceOf } from "../../character/attributes.ts";
import { penaltiesOf } from "../../character/penalties.ts";
import type { Being } from "../../data/actors.ts";
import { add } from "../../data/changes.ts";
import { ROUND_SECONDS } from "../../data/vocabulary.ts";
import { isOut } from "../../health/fitness.ts";
import { owesWaking } from "../../health/shock.ts";
import { attributeEmlTerms, emlFrom, emlTerms } from "../../skills/eml.ts";
import { rollTest, rollUnder } from "../../skills/rolls.ts";
import { isOpen, skillOf } from "../../skills/skill-base.ts";

const tiring = add("fatigue", 1);
const tired = t("harn.fatigue.gain", { levels: 1 });

/** CM-04: each round without breath is a fatigue level and a shock roll. The unconscious last Endurance rounds. */
export const drowning: DrowningRules<Being, { out: number }> = {
  breath: (actor) => Math.floor(enduranceOf(actor) / 2) * ROUND_SECONDS,
  airless: { out: 0 },
  async step({ name, state }, { actor, dice }) {
    if (state.out) return { changes: [condition("dead", true)] };
    const endurance = enduranceOf(actor);
    const dying = { after: endurance * ROUND_SECONDS, state: { out: 1 } };
    if (isOut(actor)) return { next: dying };
    const target = sum([term("endurance", t("harn.sheet.endurance"), endurance, "harn-withstand", { always: true })]);
    const { universal } = penaltiesOf(afterChanges(actor, [tiring]));
    const { passed, check } = await rollUnder(dice, universal, target, t("harn.shock.title"));
    if (passed)
      return { checks: [check], changes: [tiring], lines: [says(name, tired)], next: { after: ROUND_SECONDS } };
    const lines = [says(name, t("hazard.air.passesOut"), "awful")];
    return { checks: [check], changes: [tiring, condition("unconscious", true)], lines, next: dying };
  },
  revived: (actor) => (isOut(actor) ? [owesWaking()] : []),
  /** Someone who has never learned to swim tests their Stamina, at ×1. */
  async swim({ actor, dice }) {
    if (isOut(actor)) return { after: 0, sinks: true };
    const [skill, name] = [skillOf(actor, "swimming"), t("hazard.air.swimming")];
    const terms = isOpen(skill) ? emlTerms(actor, skill) : attributeEmlTerms(actor, "stamina", 1);
    const { level, check } = await rollTest(dice, emlFrom(terms), name);
    const struggles = level === "mf" && { changes: [tiring], lines: [says(name, tired)] };
    return { checks: [check], after: MINUTE, sinks: level === "cf", ...struggles };
  },
};

/** CM-06: a level for each 3 days without food or 12 hours without water. More than Endurance of them is death. */
export const hunger: HungerRules<Being> = {
  every: { food: DAY, water: 12 * HOUR },
  want({ need, without, suffered }, { actor }) {
    if (need === "food" && without % (3 * DAY)) return {};
    return { toll: 1, changes: suffered + 1 > enduranceOf(actor) ? [condition("dead", true)] : [] };
  },
  relief: () => ({ eased: 1 }),
};
