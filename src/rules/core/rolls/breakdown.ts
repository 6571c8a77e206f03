import { clamp } from "../data/numbers.ts";
import type { Key, Secret, Text } from "../view/text.ts";

type Tail<K> = K extends `termRule.${infer Name}` ? Name : never;

/** Names the sentence that explains a term, `termRule.<name>`: a rule's id such as "HP-09", or words such as "harp-ranks". */
export type TermRule = Tail<Key>;

/** One named part of a number. */
export interface Term {
  /** Unique within its breakdown. Item rules adjust a term by this id, and the dialog switches it by this id. */
  id: string;
  label: Text;
  value: number;
  /** A card from an earlier release may have none. */
  source: TermRule;
  secret?: Secret;
  /** Offered in the dialog, but not counted until someone switches it on. */
  off?: boolean;
  /** Shown even at 0, and never folded away while it is off. */
  always?: boolean;
}

/** A number that explains itself: `total` is always the sum of the terms that are not `off`. */
export interface Breakdown {
  terms: Term[];
  total: number;
}

export type MaybeTerm = Term | false | null | undefined;

export const term = (
  id: string,
  label: Text,
  value: number,
  source: TermRule,
  more?: Pick<Term, "secret" | "off" | "always">,
): Term => ({
  id,
  label,
  value: value || 0,
  source,
  ...more,
});

export function totalOf(terms: readonly Term[]): number {
  let total = 0;
  for (const { value, off } of terms) if (!off) total += value;
  return total;
}

/** Adds terms up, leaving out those that are absent or 0. */
export function sum(candidates: readonly MaybeTerm[]): Breakdown {
  const terms = candidates.filter((entry): entry is Term => Boolean(entry && (entry.value !== 0 || entry.always)));
  return { terms, total: totalOf(terms) };
}

/** Brings a breakdown to `total` by adding the difference as a term: a halving, a rounding, a cap. */
export function movedTo(breakdown: Breakdown, total: number, id: string, label: Text, source: TermRule): Breakdown {
  // The difference would give away a hidden term, so it is hidden from the same people.
  const secret = [...new Set(breakdown.terms.flatMap((entry) => (!entry.off && entry.secret) || []))].join(" ");
  return sum([...breakdown.terms, term(id, label, total - breakdown.total, source, secret ? { secret } : {})]);
}

/** Applies a floor or a cap, as a term of its own. */
export function limited(
  breakdown: Breakdown,
  { min = -Infinity, max = Infinity }: { min?: number; max?: number },
  label: Text,
  source: TermRule,
): Breakdown {
  return movedTo(breakdown, clamp(breakdown.total, min, max), "limit", label, source);
}
