import {
  band,
  bandColumns,
  banded,
  carriedWeight,
  derivation,
  field,
  sum,
  t,
  table,
  term,
  type Breakdown,
} from "../core/index.ts";
import { isFoe, type Character, type HarpActor } from "./actors.ts";
import { wornArmour } from "./armour.ts";
import { bonusTerms } from "./bonuses.ts";
import { raceOf, statBonus } from "./stats.ts";

export const loadTable = table({
  id: "harpLoad",
  certainty: "recalled",
  key: "name",
  columns: {
    name: field.choice(["none", "light", "medium", "heavy"], "harp.load"),
    pounds: field.int({ min: 0 }),
    manoeuvre: field.int({ max: 0 }),
    initiative: field.int(),
  },
  rows: [
    { name: "none", pounds: 30, manoeuvre: 0, initiative: 5 },
    { name: "light", pounds: 60, manoeuvre: -10, initiative: 0 },
    { name: "medium", pounds: 90, manoeuvre: -20, initiative: -5 },
    { name: "heavy", pounds: 120, manoeuvre: -30, initiative: -10 },
  ],
});

/** What a character carries. Worn armour is left out, since it has a penalty of its own. */
export const loadOf = derivation((actor: Character) => {
  const worn = wornArmour(actor)?.item;
  const carried = carriedWeight(actor, (item) => item.system.weight * (item.system.quantity - (item === worn ? 1 : 0)));
  const strength = statBonus(actor, "st").total;
  const rows = actor.settings.rows(loadTable).map((row) => ({ ...row, to: row.pounds + strength }));
  const row = band(rows, carried);
  return { ...row, carried, strength, over: carried > row.to };
});

const STEPS = [1, 2, 4, 9, 24, 74, 89, 94, 97, 99, 100, 101, null];

export const paceTable = table({
  id: "harpQuickness",
  certainty: "confirmed",
  bands: true,
  columns: { ...bandColumns, move: field.int() },
  rows: banded(
    1,
    STEPS.map((to, step) => ({ to, move: step - 5 })),
  ),
});

const USUAL_HEIGHT = 69;

/** Base move in feet a round. */
export function baseMove(actor: HarpActor): Breakdown {
  const bonuses = bonusTerms(actor, ["move"]);
  if (isFoe(actor)) return sum([term("typed", t("harp.field.move"), actor.system.move), ...bonuses]);
  const inches = actor.system.height ?? raceOf(actor)?.system.height ?? USUAL_HEIGHT;
  return sum([
    term("height", t("harp.term.height", { inches }), Math.max(2, Math.floor((inches - 10) / 6))),
    term("quickness", t("harp.stat.qu"), band(actor.settings.rows(paceTable), actor.system.stats.qu).move),
    ...bonuses,
  ]);
}
