// CG-05 and CG-07: going without air, food or water.
import { says } from "../../../core/hazards/course.ts";
import type { DrowningRules, HungerRules } from "../../../core/hazards/rules.ts";
import { condition, DAY, HOUR, MINUTE, sum, t, term, type Breakdown, type MaybeTerm } from "../../../core/index.ts";
import { scoreOf } from "../../character/attributes.ts";
import type { Person } from "../../data/actors.ts";
import { add } from "../../data/changes.ts";
import { succumbing } from "../../health/health-rolls.ts";
import { loss } from "../../health/injury.ts";
import { isOut, left } from "../../health/state.ts";
import { attributeRoll, rollTerms, skillRoll } from "../../skills/rollable.ts";
import { skillNamed } from "../../skills/skills.ts";
import { rollUnder } from "../../skills/success.ts";

const SECONDS_A_POINT = { resting: 10, moving: 4, fighting: 1 };
const AIRLESS_LIMIT = 4 * MINUTE;
const SWIMMING_DEFAULT = -4;

/** The terms that count with nobody there to tick a box. */
export const unasked = (terms: MaybeTerm[]): Breakdown => sum(terms.map((it) => it && !it.off && it));

/** CG-05: 1 FP a second, and at 0 FP a Will roll each second. Four minutes without air kill. */
export const drowning: DrowningRules<Person, { seconds: number; out: number }> = {
  deepBreath: true,
  breath: (actor, { effort, deep }) => Math.floor((scoreOf(actor, "ht") * SECONDS_A_POINT[effort]) / (deep ? 1 : 2)),
  airless: { seconds: 1, out: 0 },
  async step({ name, state: { seconds } }, moment) {
    const { actor, dice } = moment;
    if (seconds >= AIRLESS_LIMIT) return { changes: [condition("dead", true)] };
    const dying = { after: AIRLESS_LIMIT - seconds, state: { seconds: AIRLESS_LIMIT, out: 1 } };
    if (isOut(actor)) return { next: dying };
    const gasping = {
      results: [loss.on(actor, { fp: 1 })],
      next: { after: 1, state: { seconds: seconds + 1, out: 0 } },
    };
    if (left(actor, "fp") > 1) return gasping;
    const will = attributeRoll(actor, "will");
    const { success, check } = await rollUnder(dice, actor, unasked(rollTerms(actor, will, false)), {
      label: will.name,
    });
    if (success) return { ...gasping, checks: [check] };
    const changes = succumbing.changes({ fate: "knockedOut" }, moment);
    return {
      ...gasping,
      checks: [check],
      changes,
      lines: [says(name, t("hazard.air.passesOut"), "awful")],
      next: dying,
    };
  },
  revived: () => [],
  /** A roll every 5 minutes. A failure costs 1 FP, and is rolled again in 5 seconds. */
  async swim({ actor, dice }) {
    if (isOut(actor) || left(actor, "fp") <= 0) return { after: 0, sinks: true };
    const [skill, label] = [skillRoll(skillNamed(actor, "swimming")), t("hazard.air.swimming")];
    const terms = rollTerms(actor, skill ?? attributeRoll(actor, "ht"), false);
    const breakdown = unasked([
      ...terms,
      !skill && term("default", t("gurps.roll.defaults"), SWIMMING_DEFAULT, "gurps-default"),
    ]);
    const { success, check } = await rollUnder(dice, actor, breakdown, { label });
    return success
      ? { checks: [check], after: 5 * MINUTE }
      : { checks: [check], after: 5, results: [loss.on(actor, { fp: 1 })] };
  },
};

const MEALS_A_DAY = 3;

/** CG-07: 1 FP for each missed meal, and for each 8 hours short of water. Under a quart is 1 FP and 1 HP more each day. */
export const hunger: HungerRules<Person> = {
  every: { food: 8 * HOUR, water: 8 * HOUR, littleWater: 8 * HOUR },
  want({ need, without }, { actor }) {
    const parched = Number(need === "water" && without % DAY === 0);
    const fp = 1 + parched;
    const room = Math.max(0, 2 * scoreOf(actor, "fp") - actor.system.fpLost);
    return { toll: Math.min(fp, room), results: [loss.on(actor, { fp, hp: parched })] };
  },
  relief(need, penalty) {
    const eased = need === "food" ? Math.min(penalty, MEALS_A_DAY) : penalty;
    return { eased, changes: [add("fpLost", -eased, { min: 0 })] };
  },
};
