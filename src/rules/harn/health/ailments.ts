import {
  condition,
  DAY,
  effect,
  field,
  HOUR,
  joined,
  markedOn,
  stopTimer,
  t,
  term,
  timerKind,
  type Breakdown,
  type Change,
  type Text,
} from "../../core/index.ts";
import { add, drop, set } from "../data/changes.ts";
import { isBeing, type Being } from "../data/actors.ts";
import { enduranceOf } from "../character/attributes.ts";
import { traitRules } from "../character/modifiers.ts";
import { dateAt } from "../world/calendar.ts";
import { emlFrom } from "../skills/eml.ts";
import { rollTest } from "../skills/rolls.ts";
import { byLevel } from "../data/tables.ts";

export const AILMENTS = ["infection", "shock"] as const;
type Ailment = (typeof AILMENTS)[number];

const PERIODS = { infection: DAY, shock: 4 * HOUR };
export const SHIFTS = byLevel(-2, -1, 1, 2);
export const CURED = 6;

/** HB-11: healing rate × Endurance, with no penalty. */
export function healingTarget(actor: Being, rate: number, care = 0): Breakdown {
  const endurance = enduranceOf(actor);
  return emlFrom([
    term("rate", t("harn.healing.target", { rate, endurance }), rate * endurance, "HB-11", { always: true }),
    term("care", t("harn.field.care"), care, "harn-care"),
    ...traitRules(actor).terms(["healing"]),
  ]);
}

/** One card can hold weeks of healing rolls, so each says when it was made. */
export const dated = (name: Text, now: number, { settings }: Being): Text =>
  joined([name, dateAt(now, settings)], " · ");

const cure = (ailment: Ailment): Change[] => [drop(`ailments.${ailment}`), stopTimer(ailment)];

/** HB-11: each test moves the healing rate. At 6 the ailment is over, and at 0 the patient dies. */
export const ailmentTimer = timerKind<Ailment, Being>("harn.ailment", {
  async tick({ id, data: ailment }, { actor, dice, now }) {
    const rate = actor.system.ailments[ailment];
    if (rate === undefined || markedOn(actor).dead) return { changes: [stopTimer(id)] };
    const name = t(`harn.ailment.${ailment}`);
    const { level, check } = await rollTest(dice, healingTarget(actor, rate), dated(name, now, actor));
    const next = rate + SHIFTS[level];
    const checks = [check];
    if (next >= CURED)
      return { checks, changes: cure(ailment), lines: [{ text: t("harn.healing.over", { name }), tone: "good" }] };
    const shift = add(`ailments.${ailment}`, SHIFTS[level], { min: 0 });
    if (next > 0)
      return { checks, changes: [shift], lines: [{ text: t("harn.healing.rateNow", { name, rate: next }) }] };
    return {
      checks,
      changes: [shift, condition("dead", true), stopTimer(id)],
      lines: [{ text: t("harn.healing.fatal", { name }), tone: "awful" }],
    };
  },
});

export const watchAilment = (ailment: Ailment, now: number): Change =>
  ailmentTimer.start(ailment, { label: t(`harn.ailment.${ailment}`), now, every: PERIODS[ailment], data: ailment });

/** Starts an ailment, unless the actor already has it. */
export const fallIll = (actor: Being, ailment: Ailment, rate: number, now: number): Change[] =>
  ailment in actor.system.ailments
    ? []
    : [set(`ailments.${ailment}`, Math.min(rate, CURED - 1)), watchAilment(ailment, now)];

export const ailmentEffect = effect({
  id: "harn.ailment",
  byHand: true,
  accepts: isBeing,
  fields: {
    ailment: field.choice(AILMENTS, "harn.ailment"),
    rate: field.int({ initial: 5, min: 1, max: CURED, label: "ailmentRate" }),
  },
  describe({ ailment, rate }) {
    const name = t(`harn.ailment.${ailment}`);
    return rate >= CURED ? t("harn.healing.over", { name }) : t("harn.healing.rateNow", { name, rate });
  },
  changes: ({ ailment, rate }, { now }) =>
    rate >= CURED ? cure(ailment) : [set(`ailments.${ailment}`, rate), watchAilment(ailment, now)],
});
