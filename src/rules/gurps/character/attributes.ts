import {
  derivation,
  houseRule,
  movedTo,
  sum,
  t,
  term,
  totalOf,
  type Breakdown,
  type Term,
  type Text,
} from "../../core/index.ts";
import { isCharacter, type Definition, type Person } from "../data/actors.ts";
import { raisedTerms } from "../magic/boons.ts";
import { bonusTerm, liveBonuses } from "./features.ts";
import { evaluate, exact } from "../data/formula.ts";
import { ATTRIBUTES, scoreOptions, SENSES, type AttributeId } from "../data/rows.ts";

/** Each score of an attribute has a word for it. */
export const attributeLabels = houseRule("AR-10");

const defined = (id: string, base: string, cost: number, more?: Partial<Definition>): [string, Definition] => [
  id,
  { id, name: "", base, cost, perSize: 0, decimal: false, bought: 0, ...more },
];

/** GB-01: the standard attributes, each with its base and its price. */
export const STANDARD: ReadonlyMap<string, Definition> = new Map([
  defined("st", "10", 10, { perSize: 10 }),
  defined("dx", "10", 20),
  defined("iq", "10", 20),
  defined("ht", "10", 10),
  defined("will", "$iq", 5),
  defined("per", "$iq", 5),
  defined("hp", "$st", 2, { perSize: 10 }),
  defined("fp", "$ht", 3),
  defined("basic_speed", "($dx+$ht)/4", 20, { decimal: true }),
  defined("basic_move", "floor($basic_speed)", 5),
  defined("fright_check", "$will", 2),
  ...SENSES.map((id) => defined(id, "$per", 2)),
]);

export const isStandard = (id: string): id is AttributeId => STANDARD.has(id);

export const definitionsOf = derivation((actor: Person): ReadonlyMap<string, Definition> => {
  const own = isCharacter(actor) ? actor.system.definitions.filter(({ id }) => id) : [];
  return own.length ? new Map([...STANDARD, ...own.map((it) => [it.id, it] as const)]) : STANDARD;
});

const LABELS = new Map(scoreOptions(ATTRIBUTES).map(({ value, label }) => [value, label]));

export const attributeLabel = (actor: Person, id: string): Text =>
  LABELS.get(id) ?? (definitionsOf(actor).get(id)?.name || id);

export function boughtOf(actor: Person, id: string): number {
  if (!isCharacter(actor)) return 0;
  return isStandard(id) ? actor.system.bought[id] : (definitionsOf(actor).get(id)?.bought ?? 0);
}

const numberIn = (group: object, id: string): number | undefined => {
  const value: unknown = Reflect.get(group, id);
  return typeof value === "number" ? value : undefined;
};

/** What Active Effects add to something. */
export const effectTerm = ({ system }: Person, id: string): Term =>
  term("effects", t("field.bonuses"), numberIn(system.bonuses, id) ?? 0, "effects");

/** All that traits, gear, rituals and effects add to an attribute, or to something raised like one. */
export const raiseTerms = (actor: Person, id: string): Term[] => [
  ...liveBonuses(actor, "attribute", id).map(bonusTerm),
  ...raisedTerms(actor, id),
  effectTerm(actor, id),
];

export const raiseOf = (actor: Person, id: string): number => Math.floor(exact(totalOf(raiseTerms(actor, id))));

/** An NPC's number as typed, with effects, or nothing if it was left blank. */
export function typedScore(actor: Person, id: string): Breakdown | undefined {
  const typed = isCharacter(actor) ? undefined : numberIn(actor.system.scores, id);
  if (typed === undefined) return undefined;
  return sum([
    term("typed", t("gurps.term.typed"), typed, "typed", { always: true }),
    ...raisedTerms(actor, id),
    effectTerm(actor, id),
  ]);
}

export const roundedDown = (breakdown: Breakdown, total = Math.floor(exact(breakdown.total))): Breakdown =>
  total === breakdown.total
    ? breakdown
    : movedTo(breakdown, total, "rounding", t("gurps.term.rounding"), "gurps-rounding");

export const sizeOf = (actor: Person): number => actor.system.sm + raiseOf(actor, "sm");

const scoresOf = derivation((_actor: Person) => new Map<string, Breakdown>());
const NOTHING = sum([]);

/** GB-01: base, what was bought, and bonuses. An attribute that is unknown, or that rests on itself, counts as 0. */
export function attributeOf(actor: Person, id: string): Breakdown {
  const known = scoresOf(actor);
  let score = known.get(id);
  if (score) return score;
  const definition = definitionsOf(actor).get(id);
  if (!definition) return NOTHING;
  known.set(id, NOTHING);
  score = typedScore(actor, id);
  if (!score) {
    const base = evaluate(definition.base, (other) => (other === "sm" ? sizeOf(actor) : scoreOf(actor, other)));
    const bought = boughtOf(actor, id);
    score = sum([
      term("base", t("gurps.term.base"), base, "gurps-base", { always: true }),
      term("bought", t("gurps.term.bought"), bought, "gurps-bought"),
      ...raiseTerms(actor, id),
    ]);
    if (!definition.decimal) score = roundedDown(score, Math.floor(exact((base || 0) + bought)) + raiseOf(actor, id));
  }
  known.set(id, score);
  return score;
}

export const scoreOf = (actor: Person, id: string): number => exact(attributeOf(actor, id).total);
