// GB-13: what the rituals at work on someone give them.
import { derivation, joined, slugify, term, type ActorView, type Term, type Text } from "../../core/index.ts";
import { gurpsTrait, type Trait } from "../data/items.ts";
import type { Ailment, Lasting } from "./ritual.ts";

type Subject = Pick<ActorView, "system">;

export const RITUAL_TIMER = "gurps.ritual";

/** The data of a ritual's timer. */
export interface Boons extends Partial<Pick<Lasting, "bestows" | "raises" | "lends" | "inflicts">> {
  name: Text;
  /** What it lends is an attack that is made once. */
  missile?: boolean;
  /** What it cost, and so what it takes to dispel. */
  energy?: number;
  /** It has no duration, and ends when its subject shakes it off. */
  shakes?: boolean;
}

export const boonsOf = derivation(({ system }: Subject): [string, Boons][] =>
  Object.entries(system.timers).flatMap(([id, { kind, data }]) => (kind === RITUAL_TIMER ? [[id, data as Boons]] : [])),
);

/** What each affliction takes off the rolls that are based on an attribute, and off defences. */
const PENALTIES: Partial<Record<Lasting["inflicts"], Record<string, number>>> = {
  coughing: { dx: -3, iq: -1 },
  drunk: { dx: -2, iq: -2 },
  nausea: { st: -2, dx: -2, iq: -2, ht: -2, will: -2, per: -2, dodge: -1, parry: -1, block: -1 },
  pain: { dx: -4, iq: -4 },
};

/** One affliction counts once, however many rituals bring it. `pain` scales pain, for those who feel it more or less. */
export function afflictionTerms(actor: Subject, rolled: string, pain = 1): Term[] {
  const suffered = new Map(boonsOf(actor).map(([, { inflicts = "none", name }]) => [inflicts, name]));
  return [...suffered].flatMap(([inflicts, name]) => {
    const penalty = (PENALTIES[inflicts]?.[rolled] ?? 0) * (inflicts === "pain" ? pain : 1);
    return penalty ? term(`afflicted-${inflicts}`, name, penalty, "gurps-afflicted") : [];
  });
}

const HELPLESS = ["daze", "agony", "paralysis"] as const satisfies Ailment[];

/** The affliction that keeps someone from acting and from defending, if there is one. */
export const helplessFrom = (actor: Subject) =>
  HELPLESS.find((ailment) => boonsOf(actor).some(([, { inflicts }]) => inflicts === ailment));

export const lentId = (timer: string, index = 0): string => `${timer}-lent${index}`;

/** Traits that count as any other, but cost no points and are not among the subject's items. */
export const lentTraits = (actor: Subject): Trait[] =>
  boonsOf(actor).flatMap(([timer, { lends = [] }]) =>
    lends.map(({ name, levels, trait }, index) => ({
      ...gurpsTrait.make(name, { ...trait, levels }),
      id: lentId(timer, index),
      sort: 0,
    })),
  );

export const raisedTerms = (actor: Subject, attribute: string): Term[] =>
  boonsOf(actor).flatMap(([id, { name, raises = [] }]) =>
    raises.flatMap((it, index) =>
      it.attribute === attribute ? [term(`${id}-${index}`, name, it.amount, "gurps-boon")] : [],
    ),
  );

/**
 * A bonus or penalty counts by itself on the rolls that its ritual lists, and is a tick-box on any other. `keys` name
 * the roll: "will", "dodge" or "skill:guns:pistol", which both "Guns" and "Guns (Pistol)" list.
 */
export function bestowedTerms(actor: Subject, ...keys: string[]): Term[] {
  const names = [...keys, "all"].flatMap((key) => {
    const parts = key.replace("skill:", "").split(":");
    return [slugify(parts[0] ?? ""), slugify(parts.join(" "))];
  });
  const given = boonsOf(actor).flatMap(([id, { name, bestows = [] }]) =>
    bestows.map(({ amount, rolls }, index) => {
      const listed = rolls.split(",").some((it) => it.trim() && names.includes(slugify(it)));
      const label = joined([name, rolls], ": ");
      return term(`${id}-rolls${index}`, label, amount, "gurps-boon", { off: !listed });
    }),
  );
  const defence = keys.find((key) => ["dodge", "parry", "block"].includes(key));
  return defence ? [...given, ...afflictionTerms(actor, defence)] : given;
}
