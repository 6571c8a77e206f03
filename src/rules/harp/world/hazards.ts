import {
  action,
  band,
  bandColumns,
  banded,
  field,
  optionsOf,
  rowOf,
  t,
  table,
  term,
  type Ask,
  type Plan,
  type Term,
} from "../../core/index.ts";
import { isHarp, type HarpActor } from "../data/actors.ts";
import { attackName, strike } from "../combat/criticals.ts";
import { defenceTerms, guardsUsed, type Threat } from "../combat/defence.ts";
import { chanceOfTotal, openEnded } from "../skills/manoeuvre.ts";
import { HIT, sizeTable } from "../combat/strikes.ts";
import { SIZES, type Size } from "../data/vocabulary.ts";
import { isSpared } from "../magic/effects/hindrances.ts";
import { criticalOptions } from "../combat/critical-tables.ts";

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

type Hazard = Threat & { size: Size; ob?: Term };

function askFall(ask: Ask, actor: HarpActor): Hazard {
  const feet = ask.number("feet", t("harp.hazard.feet"), { initial: 10, min: 1 });
  const { size } = band(actor.settings.rows(fallTable), feet);
  return { kind: "fall", size, critical: "impact" };
}

function askTrap(ask: Ask, actor: HarpActor): Hazard {
  const size = ask.choice("size", t("harp.field.size"), optionsOf(SIZES, "harp.size"));
  const critical = ask.choice("critical", t("harp.field.critical"), criticalOptions(actor.settings));
  const ob = term("trap", t("harp.hazard.trap"), rowOf(actor.settings, sizeTable, size).trap, "harp-trap");
  return { kind: "missile", size, critical, ob };
}

/** An attack on the actor who rolls it, which cannot be fumbled. */
export function planHazard(actor: HarpActor, ask: Ask, met: Hazard, newId: () => string): Omit<Plan, "title"> {
  const { size, ob, ...threat } = met;
  if (met.kind === "fall" && isSpared(actor, "falls"))
    return {
      confirm: t("dialog.confirm"),
      resolve: () => ({ verdict: { label: t("harp.spell.borneUp"), tone: "good" } }),
    };
  const breakdown = ask.terms([ob, ...defenceTerms(actor, met)]);
  return {
    breakdown,
    chance: chanceOfTotal(breakdown.total, HIT, 0),
    chanceLabel: t("harp.chance.harm"),
    async resolve(dice) {
      const roll = await openEnded(dice);
      const blow = strike(actor.settings, { target: actor, roll, breakdown, size, threat, blow: newId() });
      return {
        ...blow,
        // Whoever rolls is the victim, so a hit is the roll that they lose.
        verdict: { ...blow.verdict, tone: blow.verdict.tone === "bad" ? "good" : "bad" },
        checks: [{ roll, mode: "add", breakdown, needs: { value: HIT } }],
        results: [...blow.results, ...guardsUsed(actor, met)],
      };
    },
  };
}

/** A fall or a trap. */
export const hazard = action({
  id: "harp.hazard",
  hazard: { label: t("harp.hazard.title"), icon: "person-falling" },
  by: isHarp,
  plan({ actor, ask, newId }) {
    const kind = ask.choice("hazard", t("harp.hazard.title"), optionsOf(["fall", "trap"], "harp.hazard"));
    const met = (kind === "fall" ? askFall : askTrap)(ask, actor);
    return {
      title: t(`harp.hazard.${kind}`),
      subtitle: attackName(met),
      ...planHazard(actor, ask, met, newId),
    };
  },
});
