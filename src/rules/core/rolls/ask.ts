import type { Area } from "../areas/area.ts";
import { askArea, type AreaExtras, type Catch } from "../areas/catching.ts";
import type { Position, Spot } from "../areas/geometry.ts";
import { sum, term, type Breakdown, type MaybeTerm, type Term } from "./breakdown.ts";
import type { ActorView } from "../data/documents.ts";
import { rounded } from "../data/numbers.ts";
import { cleanValue, type Field, type FieldOf } from "../data/schema.ts";
import { refuse, t, type Option, type Text } from "../view/text.ts";
import type { BattleMap, Scene } from "../world/battle-map.ts";

interface Extras {
  hint?: Text;
  /** The questions whose answers the dialog forgets when this one is answered. */
  resets?: string[];
  /** The dialog folds it away for as long as its answer is the initial one. */
  rare?: boolean;
}

interface NumberExtras extends Extras {
  initial?: number;
  min?: number;
  max?: number;
  /** Allows fractions. */
  fraction?: boolean;
}

interface ActorExtras extends Pick<Extras, "resets"> {
  label?: Text;
  /** What picking no one is called. */
  nobody?: Text;
}

export type Question = Extras & { name: string; label: Text } & (
    | { kind: "section" }
    | { kind: "choice"; options: Option[]; value: string }
    | { kind: "many"; options: Option[]; value: string[] }
    | { kind: "number"; value: number | null; min?: number; max?: number; fraction?: boolean }
    | { kind: "flag"; value: boolean }
    | { kind: "text"; value: string; suggestions?: string[] }
    | { kind: "field"; field: Field; value: unknown }
    | { kind: "place"; area: Area; value: Spot | undefined }
    | { kind: "terms"; terms: Term[]; modifier: number | null; reason: string }
  );

/** The questions of a roll dialog. A plan asks as it goes, so an earlier answer can decide what is asked next. */
export interface Ask {
  /** The light and the map, for the rules of sight and reach. */
  scene: Scene;
  section(label: Text): void;
  /** With no options it refuses, so check first where there is a better reason to give. */
  choice<V extends string>(
    name: string,
    label: Text,
    options: readonly Option<V>[],
    extras?: Extras & { initial?: NoInfer<V> },
  ): V;
  many<V extends string>(
    name: string,
    label: Text,
    options: readonly Option<V>[],
    extras?: Omit<Extras, "rare"> & { initial?: NoInfer<V>[] },
  ): V[];
  number(name: string, label: Text, extras?: NumberExtras): number;
  flag(name: string, label: Text, extras?: Extras & { initial?: boolean }): boolean;
  text(name: string, label: Text, extras?: Omit<Extras, "rare"> & { initial?: string; suggestions?: string[] }): string;
  /** A value of a schema's field, such as an amount of money. */
  field<T>(name: string, label: Text, field: FieldOf<T>, initial?: T): T;
  /** An actor that the user knows of, or none. */
  actor<A extends ActorView>(
    name: string,
    label: Text,
    accepts: (actor: ActorView) => actor is A,
    initial?: string,
    extras?: Omit<ActorExtras, "label">,
  ): A | undefined;
  /** Any of the actors that the user knows of. All are picked at first. */
  actors<A extends ActorView>(name: string, label: Text, accepts: (actor: ActorView) => actor is A): A[];
  /** The first of the user's targets, or one picked in the dialog, or none. */
  target<A extends ActorView>(accepts: (actor: ActorView) => actor is A, extras?: ActorExtras): A | undefined;
  targets<A extends ActorView>(accepts: (actor: ActorView) => actor is A): A[];
  /** Those in a burst, cone or line, which is placed on the map or centred on a token. The user can tick others. */
  area<A extends ActorView>(area: Area, accepts: (actor: ActorView) => actor is A, extras: AreaExtras): Catch<A>;
  /** The range to a target as measured on the map or typed, or undefined when there is neither. */
  distance(target: ActorView | undefined, unit: "ft" | "yd"): number | undefined;
  /** Shows each term with a switch, adds the free modifier, and sums what is on. Give a second call a `name`. */
  terms(terms: readonly MaybeTerm[], name?: string): Breakdown;
}

export interface AskSources {
  answers: Record<string, unknown>;
  /** The type of the actor who rolls. */
  rollerType?: string;
  /** The UUIDs targeted when the action began. */
  targets: readonly string[];
  /** The actors that this user can pick from. */
  known: () => ActorView[];
  find: (uuid: string) => ActorView | undefined;
  feetTo: (uuid: string) => number | undefined;
  map?: BattleMap;
  place?: Record<string, unknown>;
  /** Where the tokens that this user can see stand. Left out, there is no map. */
  positions?: () => Position[];
  /** The terms to offer in place of a plan's own. `name` tells a plan's sums apart. */
  revise?: (terms: Term[], name: string) => Term[];
}

/** A game's id starts the id of each of its types. */
const gameIdOf = (type: string): string => type.replace(/[A-Z].*/, "");

const LARGEST = 1e9;

const plain = (answer: unknown): string => String(answer).trim().toLowerCase();

/** Reads 12, "12" and " +12 ". Anything else that is not blank is refused, never guessed at. */
export function typedNumber(value: unknown, label: Text): number | undefined {
  if (value === undefined || value === null) return undefined;
  const text =
    typeof value === "string"
      ? value
          .replace("−", "-")
          .replace(/^\s*([+-])\s+/, "$1")
          .trim()
      : value;
  if (text === "") return undefined;
  const number =
    typeof text === "number" || (typeof text === "string" && /^[+-]?\d*\.?\d+$/.test(text)) ? Number(text) : NaN;
  if (Math.abs(number) <= LARGEST) return number;
  return refuse(t("refusal.notNumber", { label, value: typeof value === "string" ? value : JSON.stringify(value) }));
}

/** A number that was typed is taken as it is or refused. It is never moved to the nearest that would do. */
function withinLimits(typed: number, label: Text, { min = -LARGEST, max = LARGEST, fraction }: NumberExtras): number {
  if (typed < min) refuse(t("refusal.tooLow", { label, limit: min }));
  if (typed > max) refuse(t("refusal.tooHigh", { label, limit: max }));
  return fraction || Number.isInteger(typed) ? typed : refuse(t("refusal.notWhole", { label }));
}

const foldedIf = (rare: boolean | undefined, usual: boolean) => (rare && usual ? { rare } : undefined);

/** Makes an `Ask` that reads `answers` and writes down each question in `questions`. */
export function asking(sources: AskSources, questions: Question[]): Ask {
  const { answers, targets, known, find, feetTo, revise, map, place = {} } = sources;
  const strings = (name: string) => {
    const given = answers[name];
    if (Array.isArray(given)) return given.map(String);
    return typeof given === "string" || typeof given === "number" ? [String(given)].filter(Boolean) : undefined;
  };

  /** The question is written down first, so that the dialog still shows the box whose answer was refused. */
  function numberOrBlank(name: string, label: Text, { initial, rare, ...extras }: NumberExtras): number | undefined {
    const question: Question = { kind: "number", name, label, value: null, ...extras };
    questions.push(question);
    const { min = -LARGEST, max = LARGEST, fraction } = extras;
    const typed = typedNumber(answers[name], label);
    if (typed !== undefined) question.value = withinLimits(typed, label, extras);
    Object.assign(question, foldedIf(rare, typed === undefined || typed === initial));
    if (typed !== undefined) return typed;
    if (initial === undefined) return undefined;
    return (question.value = Math.max(min, Math.min(max, fraction ? initial : Math.round(initial))));
  }

  function actors<A extends ActorView>(
    name: string,
    label: Text,
    accepts: (actor: ActorView) => actor is A,
    initial: readonly string[],
    one: boolean,
    { nobody = t("ask.nobody"), resets }: ActorExtras = {},
  ): A[] {
    const value = [...new Set(strings(name) ?? initial)].slice(0, one ? 1 : undefined);
    const picked = value.map(find);
    // The list keeps its order whatever is picked, so that no box moves under the pointer.
    const listed = [...initial.map(find), ...known(), ...picked];
    const offered = new Map(listed.flatMap((it) => (it && accepts(it) ? [[it.uuid, it.name]] : [])));
    const options = [...offered].map(([uuid, label]) => ({ value: uuid, label }));
    if (one)
      questions.push({
        kind: "choice",
        name,
        label,
        value: value[0] ?? "",
        options: [{ value: "", label: nobody }, ...options],
        ...(resets && { resets }),
      });
    else questions.push({ kind: "many", name, label, value, options });
    return picked.map((actor) => {
      if (!actor) refuse(t("refusal.targetGone"));
      const { name: picked, type } = actor;
      if (accepts(actor)) return actor;
      const stranger = gameIdOf(type) !== gameIdOf(sources.rollerType ?? type);
      return refuse(t(stranger ? "refusal.strangerTarget" : "refusal.wrongTarget", { name: picked }));
    });
  }

  const ranges = new Map<string, number | undefined>();
  const ask: Ask = {
    scene: {
      map,
      place,
      present() {
        const placed = new Set(sources.positions?.().map(({ uuid }) => uuid));
        return known().filter(({ npc, uuid }) => !npc || placed.has(uuid));
      },
      feetTo: ({ uuid }) => ranges.get(uuid) ?? feetTo(uuid),
      switched: (id) => [answers[`use:${id}`]].find((on) => typeof on === "boolean"),
    },
    section: (label) => void questions.push({ kind: "section", name: `section${questions.length}`, label }),
    choice(name, label, options, { initial, rare, ...extras } = {}) {
      const open = options.filter(({ disabled }) => !disabled);
      const given = strings(name)?.map(plain)[0] ?? (answers[name] === "" ? "" : undefined);
      const usual = open.find(({ value }) => value === initial) ?? open[0];
      const chosen =
        open.find(({ value }) => value === answers[name]) ??
        open.find(({ value }) => value.toLowerCase() === given) ??
        usual;
      if (!chosen) return refuse(t("refusal.noOptions", { label }));
      const folded = foldedIf(rare, chosen === usual);
      questions.push({ kind: "choice", name, label, options: [...options], value: chosen.value, ...extras, ...folded });
      return chosen.value;
    },
    many(name, label, options, { initial = [], ...extras } = {}) {
      const given = new Set((strings(name) ?? initial).map(plain));
      const value = options
        .filter((option) => !option.disabled && given.has(plain(option.value)))
        .map((it) => it.value);
      questions.push({ kind: "many", name, label, options: [...options], value, ...extras });
      return value;
    },
    number: (name, label, extras) => numberOrBlank(name, label, { ...extras, initial: extras?.initial ?? 0 }) ?? 0,
    flag(name, label, { initial = false, rare, ...extras } = {}) {
      const value = typeof answers[name] === "boolean" ? answers[name] : initial;
      questions.push({ kind: "flag", name, label, value, ...extras, ...foldedIf(rare, value === initial) });
      return value;
    },
    text(name, label, { initial = "", ...extras } = {}) {
      const value = typeof answers[name] === "string" ? answers[name].trim() : initial;
      questions.push({ kind: "text", name, label, value, ...extras });
      return value;
    },
    field<T>(name: string, label: Text, field: FieldOf<T>, initial?: T) {
      const value = cleanValue(field, answers[name] ?? initial) as T;
      questions.push({ kind: "field", name, label, field, value });
      return value;
    },
    actor: (name, label, accepts, initial, extras) =>
      actors(name, label, accepts, initial ? [initial] : [], true, extras)[0],
    actors(name, label, accepts) {
      const all = known().flatMap((actor) => (accepts(actor) ? actor.uuid : []));
      return actors(name, label, accepts, all, false);
    },
    target: (accepts, { label = t("ask.target"), nobody } = {}) =>
      actors("target", label, accepts, targets, true, { nobody })[0],
    targets: (accepts) => actors("targets", t("ask.targets"), accepts, targets, false),
    area: (area, accepts, extras) =>
      askArea(
        {
          ...sources,
          pick: (label, initial, more) => ask.actor("centre", label, accepts, initial, more),
          place: (question) =>
            void questions.push({ kind: "place", name: "spot", label: t("area.place"), ...question }),
          tick: (initial) => actors("targets", t("area.inside"), accepts, initial, false),
          number: (...question) => ask.number(...question),
        },
        area,
        accepts,
        extras,
      ),
    distance(target, unit) {
      const feet = target && feetTo(target.uuid);
      const initial = feet === undefined ? undefined : rounded(unit === "yd" ? feet / 3 : feet, 1);
      const range = numberOrBlank("distance", t(`ask.range.${unit}`), { initial, min: 0, fraction: true });
      if (target) ranges.set(target.uuid, range && range * (unit === "yd" ? 3 : 1));
      return range;
    },
    terms(candidates, name = "") {
      const switched = ({ off, ...entry }: Term): Term => {
        const on = answers[`${name}use:${entry.id}`];
        return (typeof on === "boolean" ? on : !off) ? entry : { ...entry, off: true };
      };
      const own = sum(candidates).terms.map(switched);
      const terms = revise?.(own, name).map(switched) ?? own;
      const reason = strings(`${name}reason`)?.[0]?.trim() ?? "";
      const question: Question = { kind: "terms", name, label: t("ask.terms"), terms, modifier: null, reason };
      questions.push(question);
      const modifier = Math.round(typedNumber(answers[`${name}modifier`], t("ask.modifier")) ?? 0);
      question.modifier = modifier || null;
      return sum([
        ...terms.filter(({ off }) => !off),
        term("modifier", reason || t("ask.modifier"), modifier, "modifier"),
      ]);
    },
  };
  return ask;
}

/** What a question would take, if it has passed over this answer for another. */
function wanted(question: Question, answer: unknown): Text | undefined {
  if (question.kind === "flag") return typeof answer === "boolean" ? undefined : "true, false";
  if (question.kind === "number") {
    const { min = -Infinity, max = Infinity, label, value } = question;
    const typed = typedNumber(answer, label);
    if (typed === undefined || typed === value) return undefined;
    if (typed < min) return `≥ ${min}`;
    return typed > max ? `≤ ${max}` : undefined;
  }
  if (question.kind !== "choice" && question.kind !== "many") return undefined;

  const taken = [question.value].flat().map(plain);
  const offered = question.options.flatMap(({ value, disabled }) => (disabled ? [] : value || '""'));
  return [answer].flat().every((it) => taken.includes(plain(it))) ? undefined : offered.join(", ");
}

/**
 * Refuses an answer that its question has passed over. A dialog shows what was taken instead, but a macro that skips the
 * dialog would roll something else without a word.
 */
export function checkAnswers(questions: readonly Question[], answers: Record<string, unknown>): void {
  for (const question of questions) {
    const { name } = question;
    const takes = answers[name] === undefined ? undefined : wanted(question, answers[name]);
    if (takes !== undefined) refuse(t("refusal.badAnswer", { name, value: JSON.stringify(answers[name]), takes }));
  }
}
