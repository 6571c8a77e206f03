// What an attack does when it hits, from ST, the weapon and every bonus.
import { sum, t, term, type Term } from "../../../core/index.ts";
import { effectTerm, scoreOf } from "../../character/attributes.ts";
import { liftingSt, strikingSt } from "../../character/encumbrance.ts";
import { muscleDice } from "../../character/strength.ts";
import { levelsOf, traitLevel } from "../../character/traits.ts";
import type { Person } from "../../data/actors.ts";
import { exact } from "../../data/formula.ts";
import { gurpsTrait, type RowItem } from "../../data/items.ts";
import { formatDice, NO_DICE, parseDamage, parseDice, parseType, type DamageDice } from "../../data/notation/damage.ts";
import type { Mode } from "../../data/rows.ts";
import type { Bonuses } from "../weapon-skill.ts";
import { raised } from "./bonuses.ts";

export interface Damage extends DamageDice {
  /** GC-6: the bracket in "3d(2) burn". */
  divisor: number;
  /** A type of GB-08's and what follows it: "cut", "cr dkb". */
  type: string;
  /** What makes up `adds`. */
  terms: Term[];
}

export const formatDamage = (damage: Omit<Damage, "terms">): string =>
  `${damage.dice || damage.adds ? formatDice(damage) : ""}${damage.divisor === 1 ? "" : `(${damage.divisor})`} ${damage.type}`.trim();

/** Where the Damage field holds more than dice, as "2d+1 pi+" does, what it says counts in place of the other fields. */
export function withWrittenDamage(mode: Mode): Mode {
  const written = parseDamage(mode.damage);
  if (!written || parseDice(mode.damage)) return mode;
  const { muscle = mode.muscle, divisor = mode.divisor, dice, type } = written;
  const damageType = parseType(type).harm ? type : `${mode.damageType} ${type}`.trim();
  return { ...mode, muscle, divisor, damage: formatDice(dice), damageType };
}

/** What stands for ST in an attack made with the mind. */
export function mentalSt(actor: Person, { muscle }: Mode): number | undefined {
  if (muscle.startsWith("tk")) return Math.floor(traitLevel(actor, "telekinesis"));
  return muscle.startsWith("iq") ? scoreOf(actor, "iq") : undefined;
}

export const hittingSt = (actor: Person, mode: Mode): number =>
  mentalSt(actor, mode) ?? (mode.muscle.startsWith("lift") ? liftingSt(actor) : strikingSt(actor));

const averageFace = ({ sides = 6 }: DamageDice): number => (sides + 1) / 2;
const times = (base: DamageDice, count: number): DamageDice => ({
  ...base,
  dice: base.dice * count,
  adds: base.adds * count,
});

/** Dice of two sizes become the smaller dice with the same average. What is left over is `adds`. */
function pooled(parts: readonly DamageDice[]): Pick<DamageDice, "dice" | "sides" | "adds"> {
  const thrown = parts.filter(({ dice }) => dice);
  const sides = Math.min(...thrown.map((it) => it.sides ?? 6));
  const average = thrown.reduce((all, it) => all + it.dice * averageFace(it), 0);
  if (average <= 0) return { dice: 0, adds: 0 };
  const face = (sides + 1) / 2;
  return { dice: Math.floor(average / face), ...(sides !== 6 && { sides }), adds: Math.round(average % face) };
}

/** Damage raised by a percentage keeps to whole dice, and what is left of the average becomes adds. */
function scaled(base: DamageDice, factor: number): DamageDice {
  const average = exact(base.dice * averageFace(base) * factor);
  const dice = Math.max(0, Math.floor(average / averageFace(base)));
  return {
    ...base,
    dice,
    adds: Math.trunc(exact(base.adds * factor) + Math.round(average - dice * averageFace(base))),
  };
}

export function damageOf(actor: Person, item: RowItem, mode: Mode, strength: number, bonuses: Bonuses): Damage {
  const type = mode.damageType;
  // What has no levels counts as one level.
  const levels = Math.trunc((gurpsTrait.is(item) ? levelsOf(item) : null) ?? 1);
  const [own, each] = [parseDice(mode.damage), parseDice(mode.damagePerLevel)];
  if (!own || !each) return { ...NO_DICE, divisor: mode.divisor || 1, type, terms: [] };

  const kind = /thr$/i.test(mode.muscle) ? "thrust" : "swing";
  const st = Math.floor(exact(strength * (mode.stMultiplier || 1)));
  const muscle = mode.muscle === "none" ? NO_DICE : muscleDice(actor, kind, st);
  const [byMuscle, byLevel] = [times(muscle, mode.musclePerLevel ? levels : 1), times(each, levels)];
  const pool = pooled([byMuscle, own, byLevel]);
  // Three-sided dice come twice as many, so each gets half of a bonus for each die.
  const dice = muscle.sides === 3 ? pool.dice / 2 : pool.dice;
  const flat = bonuses("damage").filter(({ feature }) => !feature.percent);
  const percents = bonuses("damage").filter(({ feature }) => feature.percent);
  const terms = [
    term("muscle", t(`gurps.term.${kind}`, { st, dice: formatDice(muscle) }), byMuscle.adds, "gurps-muscle"),
    term(
      "weapon",
      item.name,
      own.adds + byLevel.adds + pool.adds + Math.trunc(mode.perDie * dice),
      "gurps-weapon-damage",
    ),
    ...flat.map((bonus) => term(bonus.id, bonus.item.name, Math.trunc(raised(0, [bonus], dice)), "item")),
  ];
  const multiplier = own.multiplier + (levels > 0 ? each.multiplier - 1 : 0);
  const before = { ...pool, adds: sum(terms).total, multiplier };
  const after = percents[0] ? scaled(before, Math.max(0, raised(1, percents, pool.dice))) : before;
  const all = sum([
    ...terms,
    percents[0] && term(percents[0].id, percents[0].item.name, after.adds - before.adds, "item"),
    effectTerm(actor, "damage"),
  ]);
  const divisor = raised(mode.divisor || 1, bonuses("divisor"), pool.dice);
  return { ...after, adds: Math.trunc(all.total), divisor: divisor > 0 ? divisor : 1, type, terms: all.terms };
}
