// AR-29: complementary skills. The roller posts a call for help, others answer it, and the primary roll closes it.
import { action, field, joined, optionsOf, refuse, signed, t, term } from "../../core/index.ts";
import type { ActorView, Ask, Outcome, Plan, PlanContext, Term, Text, Use } from "../../core/index.ts";
import { isPerson, type Person } from "../character.ts";
import { askRollable, rollTerms, type Rollable } from "./rollable.ts";
import { whyOut } from "./state.ts";
import { gradeOf, GRADES, successRoll, tooLow, type Grade } from "./success.ts";

const HELP = "help";

export const SUPPORT: Record<Grade, number> = { criticalSuccess: 2, success: 1, failure: -1, criticalFailure: -2 };

/** Spread into the input of a roll that can have help. */
export const supportInput = { helped: field.flag() };

type Primary = Pick<Rollable, "key" | "name">;

/**
 * What the answers to a call for help add to the primary roll. Its dialog may change the skill, so the roller's own
 * help with the skill that is rolled in the end is left out.
 */
export const supportTerms = ({ replies }: Pick<PlanContext, "replies">, roller: Person, { key }: Primary): Term[] =>
  replies
    .filter(({ slot, actor, data }) => slot === HELP && !(actor === roller.uuid && data.key === key))
    .map(({ name, data, secret }, index) =>
      term(`help${index}`, joined([name, data.skill as Text], ": "), Number(data.bonus), { source: "AR-29", secret }),
    );

export const wantsHelp = ({ actor, ask, input }: { actor: ActorView; ask: Ask; input: { helped: boolean } }): boolean =>
  actor.settings.on("AR-29") &&
  !input.helped &&
  ask.flag("help", t("gurps.help.first"), { hint: t("gurps.help.hint") });

/** The card on which others help. `actor` later makes the primary roll with `use`, and `roller` is whose skill it is. */
export function callForHelp(actor: ActorView, roller: Person, primary: Primary, use: Use, more?: Outcome): Plan {
  const skill = primary.name;
  return {
    title: t("gurps.help.call", { skill }),
    subtitle: roller.name,
    confirm: t("gurps.help.ask"),
    resolve: () => ({
      lines: [{ text: t("gurps.help.terms"), quiet: true }],
      offers: [
        {
          label: t("gurps.help.offer"),
          action: "gurps.help",
          input: { roller: roller.uuid, primary: primary.key },
          slot: HELP,
          answers: "many",
        },
        {
          ...use,
          label: t("gurps.help.primary", { skill }),
          actor: actor.uuid,
          input: { ...use.input, helped: true },
          closes: true,
        },
      ],
      ...more,
    }),
  };
}

export const help = action({
  id: "gurps.help",
  by: isPerson,
  catalogue: true,
  input: { roller: field.text(), primary: field.text(), skill: field.text() },
  plan(context) {
    const { actor, ask, input, replies, gm, combat } = context;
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
    const head = { title: t("gurps.help.title", { skill: skill.name }) };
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
