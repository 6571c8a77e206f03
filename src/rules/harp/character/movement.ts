import { band, bandColumns, banded, field, limited, sum, t, table, term, type Breakdown } from "../../core/index.ts";
import { isFoe, type HarpActor } from "../data/actors.ts";
import { bonusTerms } from "./bonuses.ts";
import { isIn } from "../magic/effects/states.ts";
import { raceOf } from "./stats.ts";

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

/** Base move in feet a round. One who is held or rooted has none. */
export function baseMove(actor: HarpActor): Breakdown {
  const bound = (["held", "rooted"] as const).find((it) => isIn(actor, it));
  if (bound) return limited(freeMove(actor), { min: 0, max: 0 }, t(`condition.${bound}`), "harp-bound");
  return limited(freeMove(actor), { min: 0 }, t("harp.term.atLeast", { min: 0 }), "harp-move-least");
}

function freeMove(actor: HarpActor): Breakdown {
  const bonuses = bonusTerms(actor, ["move"]);
  if (isFoe(actor)) return sum([term("typed", t("harp.field.move"), actor.system.move, "typed"), ...bonuses]);
  const inches = actor.system.height ?? raceOf(actor)?.system.height ?? USUAL_HEIGHT;
  return sum([
    term("height", t("harp.term.height", { inches }), Math.max(2, Math.floor((inches - 10) / 6)), "harp-height"),
    term(
      "quickness",
      t("harp.stat.qu"),
      band(actor.settings.rows(paceTable), actor.system.stats.qu).move,
      "harp-move-quickness",
    ),
    ...bonuses,
  ]);
}
