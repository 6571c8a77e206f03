import { refuse, signed, t, term, type Ask, type Cost, type Term } from "../../core/index.ts";
import { isCharacter, type HarpActor } from "../data/actors.ts";
import { combatModifiers } from "../skills/modifiers.ts";
import { add } from "../data/changes.ts";

/** At most two fate points go on one thing. */
export const MOST_FATE = 2;

export const fateCost = (actor: HarpActor, points: number): Cost => ({
  label: t("harp.fate.spent", { points }),
  changes: [add("fate", -points, { min: 0, orRefuse: t("harp.refusal.noFate", { name: actor.name }) })],
});

/** Asks how many fate points to spend. It refuses someone who has not even the least. */
export function askFatePoints(ask: Ask, actor: HarpActor, worth: "fate" | "fateCritical", least: number): number {
  const held = isCharacter(actor) ? actor.system.fate : 0;
  if (held < least) refuse(t("harp.refusal.noFate", { name: actor.name }));
  const hint = t("harp.fate.hint", { held, each: signed(combatModifiers.of(actor.settings, worth)) });
  const limits = { initial: least, min: least, max: Math.min(held, MOST_FATE) };
  return held && ask.number("fate", t("harp.field.fate"), { ...limits, hint });
}

/** Offers fate points on a roll, to a character who has any. */
export function askFate(ask: Ask, actor: HarpActor): { terms: Term[]; costs: Cost[] } {
  const points = askFatePoints(ask, actor, "fate", 0);
  const bonus = term("fate", t("harp.field.fate"), points * combatModifiers.of(actor.settings, "fate"), "harp-fate");
  return points ? { terms: [bonus], costs: [fateCost(actor, points)] } : { terms: [], costs: [] };
}
