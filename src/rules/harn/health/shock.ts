import {
  action,
  condition,
  effect,
  field,
  markedOn,
  MINUTE,
  prompt,
  roll,
  stopTimer,
  sum,
  t,
  term,
  timerKind,
  type Ask,
  type Breakdown,
  type Change,
  type Check,
  type Dice,
  type Text,
  type Verdict,
} from "../../core/index.ts";
import { drop } from "../data/changes.ts";
import { isBeing, type Being } from "../data/actors.ts";
import { fallIll } from "./ailments.ts";
import { attributeOf, enduranceOf } from "../character/attributes.ts";
import { traitRules } from "../character/modifiers.ts";
import { penaltiesOf, penaltyTerms } from "../character/penalties.ts";
import { rollUnder } from "../skills/rolls.ts";
import { chanceUnder } from "../skills/chance.ts";
import { isOut, mustBe } from "./fitness.ts";

export const WAKE = "wake";

/** HB-10. One who is unconscious already has nothing more to lose by it. */
export const owesShock = (actor: Being, id: string, input?: { conflict: boolean }): Change[] =>
  isOut(actor)
    ? []
    : [prompt(`shock-${id}`, { label: t("harn.shock.title"), action: "harn.shock", ...(input && { input }) })];

export const owesKill = (id: string, level: number): Change =>
  prompt(`kill-${id}`, { label: t("harn.kill.title"), action: "harn.kill", input: { level } });

/** Lets an actor off the rolls that they are owed, or those of some kinds. */
const excused = ({ system }: Being, actions?: readonly string[]): Change[] =>
  Object.entries(system.prompts).flatMap(([id, owed]) =>
    actions?.includes(owed.action) === false ? [] : drop(`prompts.${id}`),
  );

export const owesWaking = (): Change => prompt(WAKE, { label: t("harn.shock.wake"), action: "harn.wake" });

export const wakeTimer = timerKind<null, Being>("harn.unconscious", {
  end: (_, { actor, now }) =>
    isOut(actor)
      ? { changes: [owesWaking()], lines: [{ text: t("harn.shock.stirs") }] }
      : { changes: held(actor, now) },
});

/** The dead do not stir, so their roll to wake waits on a timer with no end. */
const held = (actor: Being, now: number): Change[] =>
  markedOn(actor).unconscious
    ? [wakeTimer.start(WAKE, { label: t("harn.shock.untilWake"), now, hidden: true, data: null })]
    : [];

/** One who is brought back to life is owed the roll to wake that was held. */
export const heldWaking = (actor: Being): Change[] =>
  isOut(actor) && actor.system.timers[WAKE]?.ends === null ? [stopTimer(WAKE), owesWaking()] : [];

const ENDINGS = ["faints", "fallsIntoShock", "lives", "dies"] as const;

/** HB-10: what comes of a shock roll or a kill roll. With no penalty there is no shock roll to fail. */
export const survivalEffect = effect({
  id: "harn.survival",
  accepts: isBeing,
  fields: { ending: field.choice(ENDINGS, "harn.survival") },
  bars: ({ ending }, { actor }) =>
    ending === "faints" && !penaltiesOf(actor).universal && t("harn.shock.noCause", { name: actor.name }),
  changes({ ending }, { actor, now, newId }) {
    switch (ending) {
      case "faints":
        return [
          condition("unconscious", true),
          condition("prone", true),
          ...excused(actor, ["harn.shock", "harn.stumble"]),
        ];
      case "fallsIntoShock":
        return fallIll(actor, "shock", 5, now);
      case "lives":
        return markedOn(actor).dead ? [] : owesShock(actor, newId());
      case "dies":
        return [condition("dead", true), ...excused(actor), ...held(actor, now)];
    }
  },
});

/** HB-10: out of combat, the next roll to wake comes after 2d6 minutes. */
export async function sleepOn(dice: Dice, now: number): Promise<Change> {
  const minutes = (await roll(dice, 2, 6)).total;
  return wakeTimer.start(WAKE, { label: t("harn.shock.untilWake"), now, lasts: minutes * MINUTE, data: null });
}

const askEndurance = (actor: Being, ask: Ask) =>
  ask.terms([
    term("endurance", t("harn.sheet.endurance"), enduranceOf(actor), "harn-withstand", { always: true }),
    ...traitRules(actor).terms(["shock"]),
  ]);

/** HB-10: some d6 against a target. How many they are tells how badly the actor is hurt, so a stranger sees none. */
function survivalRoll(actor: Being, thrown: Breakdown, target: Breakdown) {
  const count = thrown.total;
  return {
    shown: {
      figures: [
        {
          label: t("harn.shock.thrown"),
          value: count ? t("harn.shock.dice", { count }) : t("harn.shock.noDice"),
          breakdown: thrown,
        },
      ],
      breakdown: target,
      chance: count ? chanceUnder(count, target.total) : 1,
    },
    async roll(dice: Dice, label?: Text): Promise<{ passed: boolean; checks: Check[] }> {
      if (!count) return { passed: true, checks: [] };
      const {
        passed,
        check: { verdict, ...check },
      } = await rollUnder(dice, count, target, label);
      return { passed, checks: [{ ...check, ...(label && { verdict }), secret: actor.uuid }] };
    },
  };
}

/** HB-10: a d6 for each point of Universal Penalty, which is not also added. At 0 there is no roll. */
function shockRoll(actor: Being, ask: Ask, byWill = false) {
  const target = byWill
    ? ask.terms([term("will", t("harn.attribute.will"), attributeOf(actor, "will"), "harn-bodiless", { always: true })])
    : askEndurance(actor, ask);
  return survivalRoll(actor, sum(penaltyTerms(actor, "universal", 1)), target);
}

const good = (label: Text): Verdict => ({ label, tone: "good" });
const awful = (label: Text): Verdict => ({ label, tone: "awful" });

export const shock = action({
  id: "harn.shock",
  by: isBeing,
  input: { conflict: field.flag() },
  plan({ actor, ask, input, combat, now }) {
    const test = shockRoll(actor, ask, input.conflict && actor.system.bodiless);
    return {
      title: t("harn.shock.title"),
      ...test.shown,
      chanceLabel: t("harn.chance.conscious"),
      costs: [mustBe("awake")],
      async resolve(dice) {
        const { passed, checks } = await test.roll(dice);
        if (passed) return { checks, verdict: good(t("harn.shock.holds")) };
        const label = t("condition.unconscious");
        const changes = [survivalEffect.deed({ ending: "faints" }), ...(combat ? [] : [await sleepOn(dice, now)])];
        const lines = input.conflict ? [{ text: t("harn.conflict.lost", { name: actor.name }) }] : [];
        return { checks, lines, verdict: awful(label), costs: [{ label, changes }] };
      },
    };
  },
});

/** HB-10: a pass wakes the victim, and a second roll then decides between recovery and shock. */
export const wake = action({
  id: "harn.wake",
  by: isBeing,
  plan({ actor, ask, combat, now }) {
    const test = shockRoll(actor, ask);
    return {
      title: t("harn.shock.wake"),
      ...test.shown,
      chanceLabel: t("harn.chance.wake"),
      costs: [mustBe("out")],
      async resolve(dice) {
        const first = await test.roll(dice, t("harn.shock.wake"));
        if (!first.passed) {
          const changes = combat ? [] : [await sleepOn(dice, now)];
          return { checks: first.checks, verdict: awful(t("harn.shock.stillOut")), costs: [{ changes }] };
        }
        const second = await test.roll(dice, t("harn.shock.title"));
        const label = second.passed ? t("harn.shock.recovers") : t("harn.shock.inShock");
        const changes = [
          condition("unconscious", false),
          stopTimer(WAKE),
          drop(`prompts.${WAKE}`),
          ...(second.passed ? [] : [survivalEffect.deed({ ending: "fallsIntoShock" })]),
        ];
        return {
          checks: [...first.checks, ...second.checks],
          verdict: (second.passed ? good : awful)(label),
          costs: [{ label, changes }],
        };
      },
    };
  },
});

/** HB-10: the injury's level in d6 against Endurance. Whoever lives goes on to the shock roll. */
export const kill = action({
  id: "harn.kill",
  by: isBeing,
  input: { level: field.int({ initial: 4, min: 1, max: 5 }) },
  plan({ actor, ask, input }) {
    const test = survivalRoll(
      actor,
      sum([term("level", t("harn.kill.level"), input.level, "HB-10")]),
      askEndurance(actor, ask),
    );
    return {
      title: t("harn.kill.title"),
      ...test.shown,
      chanceLabel: t("harn.chance.live"),
      async resolve(dice) {
        const { passed, checks } = await test.roll(dice);
        if (passed)
          return {
            checks,
            verdict: good(t("harn.kill.lives")),
            costs: [{ changes: [survivalEffect.deed({ ending: "lives" })] }],
          };
        const label = t("condition.dead");
        return {
          checks,
          verdict: awful(label),
          costs: [{ label, changes: [survivalEffect.deed({ ending: "dies" })] }],
        };
      },
    };
  },
});
