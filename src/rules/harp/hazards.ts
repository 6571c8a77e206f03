import { action, band, field, joined, t, table, term, type Ask, type Term } from "../core/index.ts";
import { isHarp, type HarpActor } from "./actors.ts";
import { HIT, sizeTable, strike } from "./criticals.ts";
import { defenceTerms, guardsUsed } from "./defence.ts";
import { chanceOfTotal, natural, openEnded } from "./manoeuvre.ts";
import {
  bandColumns,
  banded,
  CRITICALS,
  namedRow,
  optionsOf,
  SIZES,
  type CriticalKind,
  type Size,
} from "./vocabulary.ts";

const DEPTHS = [20, 50, 100, 200];

/** By feet fallen. */
export const fallTable = table({
  id: "harpFalls",
  certainty: "confirmed",
  bands: true,
  columns: { ...bandColumns, size: field.choice(SIZES, "harp.size") },
  rows: banded(
    1,
    SIZES.map((size, index) => ({ to: DEPTHS[index] ?? null, size })),
  ),
});

type Hazard = { size: Size; critical: CriticalKind; terms: Term[] };

function askFall(ask: Ask, actor: HarpActor): Hazard {
  const feet = ask.number("feet", t("harp.hazard.feet"), { initial: 10, min: 1 });
  const { size } = band(actor.settings.rows(fallTable), feet);
  return { size, critical: "impact", terms: defenceTerms(actor, { kind: "fall", critical: "impact" }) };
}

function askTrap(ask: Ask, actor: HarpActor): Hazard {
  const size = ask.choice("size", t("harp.field.size"), optionsOf(SIZES, "harp.size"));
  const critical = ask.choice("critical", t("harp.field.critical"), optionsOf(CRITICALS, "harp.critical"));
  const ob = term("trap", t("harp.hazard.trap"), namedRow(actor.settings, sizeTable, size).trap);
  return { size, critical, terms: [ob, ...defenceTerms(actor, { kind: "missile", critical })] };
}

/** A fall or a trap: an attack on the actor who rolls it, which cannot be fumbled. */
export const hazard = action({
  id: "harp.hazard",
  by: isHarp,
  plan({ actor, ask, newId }) {
    const kind = ask.choice("hazard", t("harp.hazard.title"), optionsOf(["fall", "trap"], "harp.hazard"));
    const { size, critical, terms } = (kind === "fall" ? askFall : askTrap)(ask, actor);
    const breakdown = ask.terms(terms);
    return {
      title: t(`harp.hazard.${kind}`),
      subtitle: joined([t(`harp.size.${size}`), t(`harp.critical.${critical}`)], " "),
      breakdown,
      chance: chanceOfTotal(breakdown.total, HIT, 0),
      async resolve(dice) {
        const roll = await openEnded(dice);
        const total = roll.total + breakdown.total;
        const blow = strike(actor.settings, {
          target: actor,
          total,
          natural: natural(roll),
          size,
          critical,
          blow: newId(),
        });
        return {
          ...blow,
          checks: [{ roll, mode: "add", breakdown, needs: { value: HIT } }],
          results: [...blow.results, ...guardsUsed(actor, { kind: kind === "fall" ? "fall" : "missile", critical })],
        };
      },
    };
  },
});
