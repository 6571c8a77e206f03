// AR-02: Control as armour, and the Power Block that doubles it.
import {
  optionsOf,
  sum,
  t,
  term,
  together,
  type Ask,
  type Dice,
  type MaybeTerm,
  type Outcome,
} from "../../core/index.ts";
import { hasTrait, isPerson, scoreOf, traitLevel, traitTerms, type Person } from "../character/character.ts";
import type { Blow } from "../combat/blow.ts";
import type { Acting } from "./state.ts";
import { strike } from "../combat/strike.ts";
import { rollUnder, successRoll } from "../skills/success.ts";
import { supportedAction } from "../skills/support.ts";
import { controlGivesDr } from "./wounding.ts";

/** AR-02: 3 + half of IQ and the power's Talent, and 1 for Combat Reflexes. */
function powerBlockTerms(ask: Ask, actor: Person): MaybeTerm[] {
  const talent = ask.number("talent", t("gurps.defence.talent"), { min: 0 });
  const base = 3 + Math.floor((scoreOf(actor, "iq") + talent) / 2);
  return [term("base", t("gurps.field.powerBlock"), base, "gurps-power-block"), ...traitTerms(actor, "powerBlock")];
}

export const powerBlock = supportedAction({
  id: "gurps.powerBlock",
  by: isPerson,
  remember: true,
  plan({ actor, ask, support }) {
    const title = t("gurps.field.powerBlock");
    const breakdown = ask.terms([
      ...powerBlockTerms(ask, actor),
      ...support(actor, { key: "powerBlock", name: title }),
    ]);
    return {
      title,
      ...successRoll(actor, breakdown, ({ success }) => {
        const text = t("gurps.defence.controlDr", { dr: traitLevel(actor, "control") * (success ? 2 : 1) });
        return { lines: [{ text, secret: actor.uuid }] };
      }),
    };
  },
});

/** Asks a defender who has Control whether it helps, and gives what lands the blow on them. */
export function suffering(context: Acting): (dice: Dice, blow: Blow) => Promise<Outcome> {
  const { actor, ask } = context;
  const uses = optionsOf(["no", "yes", "block"], "gurps.controlUse");
  const able = actor.settings.on(controlGivesDr) && hasTrait(actor, "control");
  const use = able ? ask.choice("control", t("gurps.field.control"), uses) : "no";
  const block = use === "block" ? sum(powerBlockTerms(ask, actor)) : undefined;
  return async (dice, blow) => {
    if (blow.rolled) return {};
    const blocked = block && (await rollUnder(dice, actor, block, { label: t("gurps.field.powerBlock") }));
    const hit = await strike(dice, context, blow, actor, { control: use !== "no", powerBlock: blocked?.success });
    return together({ checks: blocked ? [blocked.check] : [] }, hit);
  };
}
