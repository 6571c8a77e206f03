import {
  band,
  bandColumns,
  banded,
  derivation,
  field,
  joined,
  sum,
  t,
  table,
  term,
  type Breakdown,
  type Settings,
  type Text,
} from "../../core/index.ts";
import { isCharacter, type HarpActor } from "../data/actors.ts";
import { bonusTerms } from "./bonuses.ts";
import { harpRace } from "../data/items.ts";
import { STATS, type Stat } from "../data/vocabulary.ts";

const LOW_DP = [0.25, 0.25, 0.25, 0.5, 0.5, 0.5, 0.75, 0.75, 0.75, 1];

export const statTable = table({
  id: "harpStats",
  certainty: "confirmed",
  bands: true,
  columns: { ...bandColumns, bonus: field.int(), dp: field.number({ min: 0 }) },
  rows: banded(1, [
    ...LOW_DP.map((dp, step) => ({ to: 5 * step + 5, bonus: 2 * step - 18, dp })),
    ...Array.from({ length: 15 }, (_, step) => ({
      to: step < 10 ? 55 + 5 * step : 91 + step,
      bonus: step + 1,
      dp: step + 1,
    })),
  ]),
});

export const statRow = (settings: Settings, stat: number) => band(settings.rows(statTable), stat);

export const raceOf = (actor: HarpActor) => harpRace.of(actor)[0];

function bonusOf(actor: HarpActor, stat: Stat): Breakdown {
  const value = isCharacter(actor) ? actor.system.stats[stat] : undefined;
  const race = raceOf(actor);
  return sum([
    value !== undefined &&
      term("stat", t("harp.term.stat", { value }), statRow(actor.settings, value).bonus, "harp-stat", { always: true }),
    race && term("race", race.name, race.system.stats[stat], "harp-race"),
    ...bonusTerms(actor, [`stat:${stat}`]),
  ]);
}

const bonuses = derivation((actor: HarpActor) => Object.fromEntries(STATS.map((it) => [it, bonusOf(actor, it)])));

/** A stat's total bonus. A foe has no stats, so only what spells and effects add. */
export const statBonus = (actor: HarpActor, stat: Stat): Breakdown => bonuses(actor)[stat] ?? sum([]);

/** "St/Ag". */
export const statPair = ({ firstStat, secondStat }: { firstStat: Stat; secondStat: Stat }): Text =>
  joined([t(`harp.abbreviation.${firstStat}`), t(`harp.abbreviation.${secondStat}`)], "/");
