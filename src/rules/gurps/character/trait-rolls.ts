// What a click on a trait's name does.
import { action, chanceOf, refuse, roll, sum, t, term } from "../../core/index.ts";
import { gurpsTrait, isPerson } from "./character.ts";
import { tiring } from "../health/injury.ts";
import { whyOut } from "../health/state.ts";
import { LEAST_SKILL, successRoll } from "../skills/success.ts";
import { supportedAction } from "../skills/support.ts";

/** GB-05: resisting a disadvantage. */
export const selfControl = supportedAction({
  id: "gurps.selfControl",
  by: isPerson,
  uses: gurpsTrait.is,
  plan({ actor, item, ask, support }) {
    const number = item.system.selfControl ?? refuse(t("gurps.roll.noSelfControl", { name: item.name }));
    if (number < LEAST_SKILL) refuse(t("gurps.roll.cannotResist", { name: item.name }));
    const breakdown = ask.terms([
      term("base", t("gurps.roll.selfControl"), number, "gurps-self-control"),
      ...support(actor, { key: item.id, name: item.name }),
    ]);
    return {
      title: item.name,
      subtitle: t("gurps.roll.selfControl"),
      ...successRoll(actor, breakdown, ({ success }) => ({
        verdict: success
          ? { label: t("gurps.roll.resists"), tone: "good" }
          : { label: t("gurps.roll.givesIn"), tone: "bad" },
      })),
    };
  },
});

/** GB-12: whether an Ally, Patron, Contact or Enemy appears in this adventure. Only the GM learns it. */
export const frequency = action({
  id: "gurps.frequency",
  by: isPerson,
  uses: gurpsTrait.is,
  plan({ item }) {
    const number = item.system.frequency ?? refuse(t("gurps.roll.noFrequency", { name: item.name }));
    const breakdown = sum([term("base", t("gurps.roll.frequency"), number, "gurps-frequency")]);
    return {
      title: item.name,
      breakdown,
      chance: chanceOf(3, 6, (total) => total <= number),
      secret: true,
      async resolve(dice) {
        const thrown = await roll(dice, 3, 6);
        const label = thrown.total <= number ? t("gurps.roll.appears") : t("gurps.roll.staysAway");
        return { checks: [{ roll: thrown, mode: "under", breakdown }], verdict: { label, tone: "neutral" } };
      },
    };
  },
});

/** AR-03: using a trait that Costs Fatigue takes its FP. */
export const useTrait = action({
  id: "gurps.useTrait",
  by: isPerson,
  uses: gurpsTrait.is,
  plan: (context) => ({
    title: context.item.name,
    blockers: [whyOut(context.actor)],
    costs: tiring(context.actor, context.item),
  }),
});
