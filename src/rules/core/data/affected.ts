// Active Effects on stored numbers. The rules read a number with its effects, and every change is made to the stored one.
import { sum, term, totalOf, type Breakdown, type Term } from "../rolls/breakdown.ts";
import { derivation, type ActorView } from "./documents.ts";
import type { Affected } from "./item-data.ts";
import { rounded } from "./numbers.ts";
import { valueAt, withValue } from "./values.ts";

interface Holder {
  system: object;
  affected?: readonly Affected[];
}

/** An actor's or item's snapshot with these effects in its numbers. One whose number is gone is passed over. */
export function affecting<H extends Holder>(holder: H, effects: readonly Affected[] = []): H {
  const affected = effects.flatMap((effect) => {
    const stored = valueAt(holder.system, effect.path);
    if (stored !== null && typeof stored !== "number") return [];
    return { ...effect, stored, value: rounded(effect.value + (stored ?? 0) - (effect.stored ?? 0), 6) };
  });
  if (!affected.length) return holder;
  const system = affected.reduce((all, { path, value }) => withValue(all, path, value), holder.system);
  return { ...holder, system, affected };
}

/** An actor's or item's own numbers as they are stored. One that has been given another value since keeps that. */
export function unaffected<H extends Holder>(holder: H): H {
  if (!holder.affected) return holder;
  const { affected, ...rest } = holder;
  const system = affected.reduce(
    (all, { path, stored, value }) => (valueAt(all, path) === value ? withValue(all, path, stored) : all),
    holder.system,
  );
  return { ...rest, system } as H;
}

const anyAffected = derivation((items: ActorView["items"]) => items.some(({ affected }) => affected));
const storedItems = derivation((items: ActorView["items"]) => items.map(unaffected));

const storedActor = derivation((actor: ActorView) =>
  anyAffected(actor.items) ? { ...unaffected(actor), items: storedItems(actor.items) } : unaffected(actor),
);

/** An actor and its items as they are stored. */
export const sourceOf = <A extends ActorView>(actor: A): A =>
  actor.affected || anyAffected(actor.items) ? (storedActor(actor) as A) : actor;

/** A `derivation` for what a character has earned or paid, in which no Active Effect has a part. */
export function sourceDerivation<A extends ActorView, R>(derive: (source: A) => R): (actor: A) => R {
  const derived = derivation(derive);
  return (actor) => derived(sourceOf(actor));
}

/** A stored actor under those of another snapshot's effects that `counts` picks. */
export function underEffects<A extends ActorView>(source: A, like: A, counts = (_effect: Affected) => true): A {
  const actor = affecting(source, like.affected?.filter(counts));
  if (!anyAffected(like.items)) return actor;
  const effects = new Map(like.items.map(({ id, affected }) => [id, affected?.filter(counts)]));
  return { ...actor, items: actor.items.map((item) => affecting(item, effects.get(item.id))) };
}

/** Changes what an actor stores, and puts its effects back on top. */
export function changeSource<A extends ActorView>(actor: A, change: (source: A) => A): A {
  const source = sourceOf(actor);
  const after = change(source);
  return after === source ? actor : underEffects(after, actor);
}

/** Whether a path of the actor, or of one of its items, is or holds a number that an effect changes. */
export function isAffected(actor: ActorView, { item, path }: { item?: string; path: string }): boolean {
  const holder = item ? actor.items.find(({ id }) => id === item) : actor;
  return Boolean(holder?.affected?.some((effect) => `${effect.path}.`.startsWith(`${path}.`)));
}

/** Each game's `bonuses` are terms of their own already. */
const isBonus = ({ path }: Affected): boolean => path.startsWith("bonuses.");

/** The actor before each effect in turn is counted. */
const stagesOf = derivation((actor: ActorView) => {
  const effects = [actor, ...actor.items].flatMap(({ affected = [] }) => affected.filter((it) => !isBonus(it)));
  const names = [...new Set(effects.map(({ name }) => name))];
  return names.map((name, index) => ({
    name,
    before: underEffects(sourceOf(actor), actor, (it) => isBonus(it) || names.indexOf(it.name) < index),
  }));
});

/**
 * The same total as `terms`, with what each Active Effect makes of it as a term under the effect's name. `work` gives
 * those terms for the actor with fewer effects.
 */
export function namingEffects<A extends ActorView>(
  actor: A,
  terms: Term[],
  work: (actor: A) => Term[] | undefined,
): Term[] {
  const stages = stagesOf(actor).map(({ name, before }) => ({ name, terms: work(before as A) }));
  const worked = stages.flatMap((stage) => (stage.terms ? [stage.terms] : []));
  if (!worked[0] || worked.length < stages.length) return terms;
  const totals = [...worked, terms].map(totalOf);
  const secret = terms.find((it) => it.secret)?.secret;
  const named = stages.flatMap(({ name }, index) => {
    const value = rounded((totals[index + 1] ?? 0) - (totals[index] ?? 0), 6);
    return value ? term(`effect${index}`, name, value, "effect", secret ? { secret } : {}) : [];
  });
  return named.length ? [...worked[0], ...named] : terms;
}

/** A figure's breakdown, in which each Active Effect is named. */
export function withEffectsNamed<A extends ActorView>(actor: A, work: (actor: A) => Breakdown | undefined): Breakdown {
  const own = work(actor) ?? sum([]);
  const terms = namingEffects(actor, own.terms, (stage) => work(stage)?.terms);
  return terms === own.terms ? own : sum(terms);
}
