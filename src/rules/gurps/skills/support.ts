// AR-29: complementary skills. The roller posts a call for help, others answer it, and the primary roll closes it.
import { action, field, houseRule, joined, optionsOf, refuse, signed, t, term } from "../../core/index.ts";
import type { Action, ActorView, Ask, Change, Infer, ItemData, ItemView, Outcome, Plan } from "../../core/index.ts";
import type { PlanContext, Schema, Term, Text, Use } from "../../core/index.ts";
import { isPerson, type Person } from "../character/character.ts";
import { rollTerms, type Rollable } from "./rollable.ts";
import { askRollable } from "./asking.ts";
import { whyOut } from "../health/state.ts";
import { gradeOf, GRADES, successRoll, tooLow, type Grade } from "./success.ts";
import { piece } from "../../core/data/pieces.ts";

/** A roll against one skill can help a roll against another. */
export const complementarySkills = houseRule("AR-29");

const HELP = "help";

export const SUPPORT: Record<Grade, number> = { criticalSuccess: 2, success: 1, failure: -1, criticalFailure: -2 };

type Primary = Pick<Rollable, "key" | "name">;

/**
 * What the answers to a call for help add to the primary roll. Its dialog may change the skill, so the roller's own
 * help with the skill that is rolled in the end is left out.
 */
const supportTerms = ({ replies }: PlanContext, roller: Person, { key }: Primary): Term[] =>
  replies
    .filter(({ slot, actor, data }) => slot === HELP && !(actor === roller.uuid && data.key === key))
    .map(({ name, data, secret }, index) =>
      term(`help${index}`, joined([name, data.skill as Text], ": "), Number(data.bonus), "AR-29", { secret }),
    );

/** The card on which others help. `actor` later makes the primary roll with `use`, and `roller` is whose skill it is. */
function callForHelp(actor: ActorView, roller: Person, primary: Primary, use: Use, more?: Outcome): Plan {
  const skill = primary.name;
  return {
    title: t("gurps.help.call", { skill }),
    subtitle: roller.uuid === actor.uuid ? undefined : roller.name,
    confirm: t("gurps.help.ask"),
    stillOwed: true,
    resolve: () => ({
      reply: { label: t("gurps.help.asked"), data: {} },
      lines: [{ text: t("gurps.help.terms"), quiet: true }],
      offers: [
        {
          label: t("gurps.help.offer"),
          action: "gurps.help",
          input: { roller: roller.uuid, primary: primary.key },
          slot: HELP,
          answers: "many",
        },
        { ...use, label: t("gurps.help.primary", { skill }), actor: actor.uuid, closes: true },
      ],
      ...more,
    }),
  };
}

export interface Supported {
  /** Asks whether the roller wants help first, and gives what the help so far adds. `more` goes on the call's card. */
  support: (roller: Person, primary: Primary, more?: Outcome) => Term[];
  /** Fixes inputs for the roll that follows a call for help. It must come before `support`. */
  pin: (input: Record<string, unknown>) => void;
}

/** An `Ask` that notes which actors were picked, since targets and defaults may differ by the time of the roll. */
function pinning(ask: Ask, picks: Record<string, unknown>): Ask {
  const pinned = <A extends ActorView>(name: string, actor: A | undefined) => {
    picks[name] = actor?.uuid ?? "";
    return actor;
  };
  return {
    ...ask,
    target: (...given) => pinned("target", ask.target(...given)),
    actor: (name, ...rest) => pinned(name, ask.actor(name, ...rest)),
  };
}

/** An owed roll stays owed while help is sought. It is then settled once, from the call's card or from the sheet. */
function settling(plan: Plan, owed: unknown): Plan {
  if (typeof owed !== "string") return plan;
  const settled: Change = { op: "drop", path: `prompts.${owed}`, orRefuse: t("refusal.answered") };
  return { ...plan, costs: [{ changes: [settled] }, ...(plan.costs ?? [])] };
}

/**
 * Defines an action whose roll can have help. Its plan puts `support(...)` among its terms. If the roller then asks for
 * help, a call is posted in place of the roll, and the call's last button makes the roll with the same answers.
 */
export function supportedAction<A extends ActorView, I extends ItemData = never, F extends Schema = {}>(
  definition: Omit<Action, "plan"> & {
    by: (actor: ActorView) => actor is A;
    uses?: (item: ItemData) => item is I;
    input?: F;
    plan: (
      context: PlanContext<A, [I] extends [never] ? ItemView | undefined : I & ItemView, Infer<F>> & Supported,
    ) => Plan;
  },
): Action {
  const { id, catalogue, remember, forget = [] } = definition;
  function plan(context: PlanContext): Plan {
    const { actor, item, input, prompt } = context;
    const picks: Record<string, unknown> = {};
    const ask = pinning(context.ask, picks);
    let call: Plan | undefined;
    const support: Supported["support"] = (roller, primary, more) => {
      const open = actor.settings.on(complementarySkills) && input.helped !== true;
      if (open && ask.flag("help", t("gurps.help.first"), { rare: true })) {
        const use = { action: id, item: item?.id, input: { ...input, ...picks, helped: true, owed: prompt } };
        call = callForHelp(actor, roller, primary, use, more);
      }
      return supportTerms(context, roller, primary);
    };
    const pin: Supported["pin"] = (values) => void Object.assign(picks, values);
    const rolling = action<A, I, F>({ ...definition, plan: (typed) => definition.plan({ ...typed, support, pin }) });
    const planned = rolling.plan({ ...context, ask });
    if (!call) return settling(planned, input.owed);
    const { breakdown, chance, odds, chanceLabel, chanceSecret } = planned;
    return {
      ...call,
      breakdown,
      chance,
      odds,
      chanceLabel,
      chanceSecret,
      notes: [{ text: t("gurps.help.hint"), quiet: true }],
    };
  }
  return piece("actions", { id, catalogue, remember, forget: [...forget, "help", "helped", "owed"], plan });
}

export const help = action({
  id: "gurps.help",
  by: isPerson,
  catalogue: true,
  input: { roller: field.text(), primary: field.text(), skill: field.text() },
  plan(context) {
    const { actor, ask, input, replies, gm, combat, find } = context;
    const given = replies
      .filter((it) => it.slot === HELP && it.actor === actor.uuid)
      .map(({ data }) => String(data.key));
    const own = input.roller === actor.uuid ? [input.primary] : [];
    const barred = [...given, ...own];
    const skill = askRollable(context, actor, { name: "skill", label: t("gurps.help.with"), skillsOnly: true, barred });
    if (barred.includes(input.skill)) refuse(own.includes(input.skill) ? t("gurps.help.same") : t("gurps.help.once"));

    const answer = (grade: Grade): Outcome => {
      const bonus = signed(SUPPORT[grade]);
      return {
        lines: [{ text: t("gurps.help.gives", { bonus }) }],
        reply: {
          label: joined([skill.name, bonus], " "),
          data: { key: skill.key, skill: skill.name, bonus: SUPPORT[grade] },
        },
      };
    };
    const helped = find(input.roller);
    const head = {
      title: t("gurps.help.title", { skill: skill.name }),
      subtitle: helped && t("gurps.help.for", { name: helped.name }),
    };
    // The GM's override for nesting: the helper has rolled on a card of their own, with help of their own.
    if (gm && ask.flag("rolled", t("gurps.help.rolled"), { hint: t("gurps.help.rolledHint") })) {
      const grades = optionsOf(GRADES, "gurps.grade");
      const grade = ask.choice("grade", t("gurps.help.grade"), grades, { initial: "success" });
      return { ...head, confirm: t("gurps.help.record"), resolve: () => answer(grade) };
    }
    const breakdown = ask.terms(rollTerms(actor, skill, Boolean(combat)));
    return {
      ...head,
      blockers: [whyOut(actor), tooLow(breakdown)],
      ...successRoll(actor, breakdown, (rolled) => answer(gradeOf(rolled))),
    };
  },
});
