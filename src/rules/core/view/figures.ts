// The figures that an actor's or item's model offers. A game says how each is worked out, and none is until it is read.
import { withEffectsNamed } from "../data/affected.ts";
import { itemById, type ActorView, type ItemType } from "../data/documents.ts";
import type { ItemView } from "../data/item-data.ts";
import { sum, term, type Breakdown } from "../rolls/breakdown.ts";
import type { Text } from "./text.ts";

/** Works one figure out. It reads all from the actor that it is given, which may have fewer Active Effects. */
export type Work<A = ActorView> = (actor: A) => Breakdown | undefined;
export type Works<A = ActorView> = Record<string, Work<A>>;

export interface ActorWorks<A = ActorView> {
  /** By slug, what a plain roll of the skill uses. */
  skills: Works<A>;
  /** By id, what a plain roll of the attribute uses. */
  attributes: Works<A>;
  /** The numbers in the sheet's boxes. */
  figures: Works<A>;
}

export const NO_WORKS: ActorWorks = { skills: {}, attributes: {}, figures: {} };

/** Widens a game's figures for the shared code, which gives them only the actor that they were made for. */
export const worksOf = <A extends ActorView>(_actor: A, works: Works<A>): Works => works as Works;

export const workEach = <A extends ActorView, K extends string>(
  actor: A,
  ids: Iterable<K>,
  work: (actor: A, id: K) => Breakdown | undefined,
): Works => worksOf(actor, Object.fromEntries([...ids].map((id) => [id, (it: A) => work(it, id)])));

/** A figure of one of an actor's items. */
export const itemWork =
  <A extends ActorView, S>(
    type: ItemType<S>,
    { id }: { id: string },
    work: (actor: A, item: ItemView & ItemView<S>) => Breakdown | undefined,
  ): Work<A> =>
  (actor) => {
    const item = itemById(actor, id);
    return type.is(item) ? work(actor, item) : undefined;
  };

/** A figure that is not a sum. */
export const plainFigure = (label: Text, value: number): Breakdown =>
  sum([term("value", label, value, "figure", { always: true })]);

/** The work for a figure that is not a sum. */
export const plainWork =
  <A>(label: Text, valueOf: (actor: A) => number | undefined): Work<A> =>
  (actor) => {
    const value = valueOf(actor);
    return value === undefined ? undefined : plainFigure(label, value);
  };

/** A figure as a sheet shows it. */
export function shown<A extends ActorView>(actor: A, work: Work<A>): { value: number; breakdown: Breakdown } {
  const breakdown = withEffectsNamed(actor, work);
  return { value: breakdown.total, breakdown };
}

/** A worked-out number on a model. */
export class Statistic {
  readonly #actor: ActorView;
  readonly #work: Work;
  #known?: { total: number | undefined };

  constructor(actor: ActorView, work: Work) {
    this.#actor = actor;
    this.#work = work;
  }

  /** Undefined where there is none, as for a skill that cannot be rolled. */
  get total(): number | undefined {
    return (this.#known ??= { total: this.#work(this.#actor)?.total }).total;
  }

  get breakdown(): Breakdown {
    return withEffectsNamed(this.#actor, this.#work);
  }
}

export type Statistics = Readonly<Record<string, Statistic>>;

export const statisticsOf = (actor: ActorView, works: Works): Statistics =>
  Object.fromEntries(Object.entries(works).map(([id, work]) => [id, new Statistic(actor, work)]));
