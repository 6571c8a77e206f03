// What a creature's special effects do in Arcanum.
import { paralysed, specialsFor, type SpecialRules, type Threatened } from "../../core/creatures/specials.ts";
import { changesTo, condition, joined, signed, t, term } from "../../core/index.ts";
import type { PlanContext, Result } from "../../core/index.ts";
import { senseEffect } from "../../core/world/sense-effects.ts";
import { conditionalTerms } from "../character/situations.ts";
import { acting, taking } from "../combat/turn.ts";
import { isPerson, type Person } from "../data/actors.ts";
import { planFright } from "../health/fright.ts";
import { frightened } from "../health/fright-table.ts";
import { hindrances } from "../health/hindrances.ts";
import { loss } from "../health/injury.ts";
import { noting } from "../health/state.ts";
import { attributeRoll } from "../skills/rollable.ts";
import { successRoll } from "../skills/success.ts";

type Resisting = { resist: "ht" | "will" | "dx" | "st"; modifier: number };

function suffer({ actor }: PlanContext<Person>, { inflicts, source, by }: Threatened, seconds: number): Result {
  switch (inflicts) {
    case "paralysis":
      return paralysed.on(actor, { seconds });
    case "blind":
      return senseEffect.on(actor, { sense: "blind", minutes: seconds / 60 });
    case "nausea":
      return frightened.on(actor, { state: "retching", seconds });
    case "drain":
      return loss.on(actor, { fp: seconds });
    case "held":
      return changesTo(actor, t("gurps.grapple.heldBy", { name: source }), [
        condition("grappled", true),
        ...noting({ heldBy: by }),
      ]);
    case "prone":
      return changesTo(actor, t("condition.prone"), [condition("prone", true)]);
    default:
      return changesTo(actor, t("condition.stunned"), [condition("stunned", true)]);
  }
}

export const specialRules: SpecialRules<Person, Resisting> = {
  by: isPerson,
  unit: "yd",
  round: 1,
  describe: ({ inflicts, resist, modifier }) =>
    joined(
      [inflicts === "fear" ? t("gurps.fright.title") : t(`gurps.field.${resist}`), modifier && signed(modifier)],
      " ",
    ),
  acting({ combat }, plan) {
    const inCombat = Boolean(combat);
    const changes = [
      acting.deed({ inCombat, maneuver: "concentrate" }),
      ...taking(inCombat, { maneuver: "concentrate" }),
    ];
    return { ...plan, costs: [{ changes }, ...(plan.costs ?? [])] };
  },
  resist(context, { inflicts, resist, modifier, source }, failed) {
    const { actor, ask, combat } = context;
    const own = term("special", source, modifier, "gurps-special");
    // CG-15: fear is a Fright Check, which has its own table of results.
    if (inflicts === "fear") return planFright(context, () => [own]);
    const { name, terms } = attributeRoll(actor, resist);
    const situation = [...hindrances(actor, resist, Boolean(combat)), ...conditionalTerms(actor, resist, resist)];
    const breakdown = ask.terms([...terms, own, ...situation]);
    return { title: name, ...successRoll(actor, breakdown, ({ success }, dice) => (success ? {} : failed(dice))) };
  },
  suffer,
};

export const specials = specialsFor(specialRules);
