import {
  action,
  afterChanges,
  effect,
  houseRule,
  limited,
  roll,
  sum,
  t,
  term,
  type Breakdown,
  type Change,
} from "../../core/index.ts";
import { isCharacter, type Character } from "../data/actors.ts";
import { statBonus } from "./stats.ts";
import { set } from "../data/changes.ts";
import { sourceOf } from "../../core/data/affected.ts";

/** Each character rolls an Appearance. */
export const rolledAppearance = houseRule("HP-01");

/** HP-01: what is added to the die, which is the Presence bonus, but never so little that the total is under 1. */
function addedTo(actor: Character, die: number): Breakdown {
  const presence = sum([
    term("pr", t("harp.stat.pr"), statBonus(sourceOf(actor), "pr").total, "HP-01", { always: true }),
  ]);
  return limited(presence, { min: 1 - die }, t("harp.term.atLeast", { min: 1 }), "HP-01");
}

const looking = (die: number, total: number): Change[] => [
  set("appearance", total),
  set("creation.looks", { die, total }),
];

/** These changes, and Appearance worked out again from its die while the checklist is open. A typed figure stands. */
export function withAppearance(actor: Character, changes: Change[]): Change[] {
  const { looks, done } = actor.system.creation;
  if (done || !looks.die || sourceOf(actor).system.appearance !== looks.total) return changes;
  return [...changes, ...looking(looks.die, looks.die + addedTo(afterChanges(actor, changes), looks.die).total)];
}

export const appearanceDeed = effect({
  id: "harp.appearance",
  accepts: isCharacter,
  fields: {},
  changes: (_, { actor }) => withAppearance(actor, []),
});

/** HP-01: a plain d100 plus the Presence bonus, and at least 1. */
export const rollAppearance = action({
  id: "harp.rollAppearance",
  by: isCharacter,
  plan: ({ actor }) => ({
    title: t("harp.field.appearance"),
    blockers: [!actor.settings.on(rolledAppearance) && t("harp.refusal.noAppearance")],
    async resolve(dice) {
      const thrown = await roll(dice, 1, 100);
      const breakdown = addedTo(actor, thrown.total);
      const appearance = thrown.total + breakdown.total;
      const label = t("harp.withAmount", { label: t("harp.field.appearance"), amount: appearance });
      return {
        checks: [{ roll: thrown, mode: "add", breakdown }],
        costs: [{ label, changes: looking(thrown.total, appearance) }],
      };
    },
  }),
});
