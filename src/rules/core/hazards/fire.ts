// Fire hurts each round, until its victim gets clear or puts it out.
import type { ActorView } from "../data/documents.ts";
import { field } from "../data/schema.ts";
import { need, add } from "../history/change-makers.ts";
import { effect, type Result } from "../history/effects.ts";
import { action, type Action, type Outcome, type Plan, type PlanContext, anyActor } from "../rolls/action.ts";
import { together } from "../rolls/outcomes.ts";
import { oneOf, refuse, t, type Text } from "../view/text.ts";
import { stopTimer } from "../world/timers.ts";
import { courseOf, runCourse, says } from "./course.ts";
import type { Flame, HazardRules, Stepper } from "./rules.ts";

/** The timer of burning clothes. Any other fire is `FLAMES`. */
export const ALIGHT = "alight";
export const FLAMES = "flames";

/** A house value: clothes burn out after so many rounds. */
const CLOTHES_BURN = 10;
export const MOST_ROUNDS = 60;

interface Burning {
  source: string;
  rounds: number;
  /** The actions spent so far on putting it out. */
  beaten: number;
}

export const flameName = (source: string): Text => oneOf("hazard.source", source);

const hidden = { hidden: true };

/** Clothes that are alight already burn on as they were, unless the new fire is worse. */
export const burning = effect({
  id: "core.burning",
  accepts: anyActor,
  fields: {
    rounds: field.int({ initial: 1, min: 1, max: MOST_ROUNDS, label: "burnRounds" }),
    source: field.text(hidden),
    clings: field.flag(hidden),
    penalty: field.int(hidden),
    round: field.number(hidden),
  },
  describe: ({ source, rounds }) => t("hazard.fire.goesOn", { source: flameName(source), rounds }),
  changes({ source, rounds, clings, penalty, round }, { actor, now }) {
    if (clings && (courseOf(actor, ALIGHT)?.penalty ?? -1) >= penalty) return [];
    const state: Burning = { source, rounds, beaten: 0 };
    return [
      runCourse(clings ? ALIGHT : FLAMES, { hazard: "fire", name: flameName(source), penalty, state }, now, round),
    ];
  },
});

export const setAlight = (target: ActorView | undefined, flame: Flame, round: number, rounds = CLOTHES_BURN): Result =>
  burning.on(target, { ...flame, round, rounds });

export const fireStep =
  (rules: HazardRules): Stepper<ActorView, Burning> =>
  async ({ name, state }, { actor, dice }) => {
    const { checks, results } = await rules.fire.burn(actor, state.source, dice);
    const rounds = state.rounds - 1;
    if (!rounds) return { checks, results, lines: [says(name, t("hazard.fire.last"))] };
    return { checks, results, next: { after: rules.round, state: { ...state, rounds } } };
  };

/** The first round is rolled at once, and the rest follow on the clock. */
export function planFire(rules: HazardRules, { actor, ask }: PlanContext): Plan {
  const flames = rules.fire.flames(actor.settings);
  const options = flames.map(({ source }) => ({ value: source, label: flameName(source) }));
  const source = ask.choice("source", t("field.fireSource"), options);
  const flame = flames.find((it) => it.source === source) ?? { source };
  const limits = { initial: flame.clings ? CLOTHES_BURN : 1, min: 1, max: MOST_ROUNDS };
  const rounds = ask.number("rounds", t("field.burnRounds"), limits);
  const later = rounds > 1 ? [setAlight(actor, flame, rules.round, rounds - 1)] : [];
  return {
    title: t("hazard.name.fire"),
    subtitle: flameName(source),
    ...rules.fire.risk?.(actor),
    resolve: async (dice) => together(await rules.fire.burn(actor, source, dice), { results: later }),
  };
}

export const putOutAction = (rules: HazardRules): Action =>
  action({
    id: "core.putOut",
    by: rules.by,
    plan(context) {
      const { actor } = context;
      const none = t("hazard.fire.notAlight", { name: actor.name });
      const { source, beaten } = courseOf<Burning>(actor, ALIGHT)?.state ?? refuse(none);
      const { actions = 1 } = rules.fire.flames(actor.settings).find((it) => it.source === source) ?? {};
      const [title, alight] = [t("hazard.fire.putOut"), { changes: [need(`timers.${ALIGHT}`, none)] }];
      if (beaten + 1 < actions) {
        const label = t("hazard.fire.beating", { done: beaten + 1, actions });
        const beating = { label, changes: [add(`timers.${ALIGHT}.data.state.beaten`, 1)] };
        return rules.takingTurn(context, { title, confirm: t("dialog.confirm"), costs: [alight, beating] });
      }
      const out: Outcome = { costs: [{ label: t("hazard.fire.out"), changes: [stopTimer(ALIGHT)] }] };
      const plan = rules.fire.putOut(context, out);
      const again =
        actions > 1 ? [{ changes: [add(`timers.${ALIGHT}.data.state.beaten`, 1 - actions, { min: 0 })] }] : [];
      return rules.takingTurn(context, { ...plan, title, costs: [alight, ...again, ...(plan.costs ?? [])] });
    },
  });
