import { band, houseRule, roll, sum, t, term, together } from "../../core/index.ts";
import type { Ask, MaybeTerm, Plan, PlanContext, Term } from "../../core/index.ts";
import { frightTable, suffered } from "./fright-table.ts";
import { conditionalTerms, hasOption, isPerson, traitsOf, type Person } from "../character/character.ts";
import { HORRORS } from "../advancement/findings/traits.ts";
import { attributeRoll } from "../skills/rollable.ts";
import { successRoll } from "../skills/success.ts";
import { supportedAction } from "../skills/support.ts";

/** Unfazeable does not cover every horror. */
export const limitedUnfazeable = houseRule("AR-24");

/** GB-06: a Fright Check fails on this or more, whatever the Will. */
const FRIGHT_FAILS = 14;

/** CG-15: each of these numbers of monsters that is reached takes off 1 more. */
const HORDES = [5, 10, 20, 50, 100];

function askScene(ask: Ask): Term[] {
  const gore = ask.number("gore", t("gurps.fright.gore"), { min: 0, max: 3, hint: t("gurps.fright.goreHint") });
  const monster = ask.number("monster", t("gurps.fright.monster"), {
    min: 0,
    max: 10,
    hint: t("gurps.fright.monsterHint"),
  });
  const count = monster && ask.number("horde", t("gurps.fright.horde"), { initial: 1, min: 1 });
  return [
    term("gore", t("gurps.fright.gore"), -gore, "gurps-horror"),
    term("monster", t("gurps.fright.monster"), -monster, "gurps-horror"),
    term("horde", t("gurps.fright.horde"), -HORDES.filter((least) => count >= least).length, "gurps-horror"),
  ];
}

/** `cause` gives the terms of whatever is frightening. */
export function planFright({ actor, ask, combat }: PlanContext<Person>, cause: () => MaybeTerm[]): Plan {
  const title = t("gurps.fright.title");
  const [unfazeable] = traitsOf(actor, "unfazeable");
  if (unfazeable) {
    // AR-24: with the limitation, only what has been met before is shrugged off.
    const limited = actor.settings.on(limitedUnfazeable) && hasOption(actor, unfazeable, ...HORRORS);
    if (!limited || ask.flag("familiar", t("gurps.fright.familiar"))) {
      const verdict = { label: t("gurps.fright.unfazed"), tone: "good" } as const;
      return { title, chance: 1, resolve: () => ({ verdict }) };
    }
  }
  const breakdown = ask.terms([
    ...attributeRoll(actor, "fright_check").terms,
    ...conditionalTerms(actor, "will", "fright_check"),
    term("battle", t("gurps.fright.battle"), 5, "gurps-battle", { off: !combat }),
    ...cause(),
  ]);
  return {
    title,
    notes: [{ text: t("gurps.fright.limit", { from: FRIGHT_FAILS }), quiet: true }],
    ...successRoll(
      actor,
      breakdown,
      async ({ success, margin: short }, dice) => {
        if (success) return {};
        const margin = -short;
        const thrown = await roll(dice, 3, 6);
        const added = sum([term("margin", t("gurps.fright.margin"), margin, "gurps-fright-margin")]);
        const { result } = band(actor.settings.rows(frightTable), thrown.total + margin);
        const modifier = breakdown.total - attributeRoll(actor, "will").level;
        return together(
          { checks: [{ label: t("gurps.fright.table"), roll: thrown, mode: "add", breakdown: added }] },
          await suffered(dice, actor, result, modifier),
        );
      },
      FRIGHT_FAILS,
    ),
  };
}

export const fright = supportedAction({
  id: "gurps.fright",
  by: isPerson,
  plan: (context) =>
    planFright(context, () => [
      ...askScene(context.ask),
      ...context.support(context.actor, { key: "fright_check", name: t("gurps.fright.title") }),
    ]),
});
