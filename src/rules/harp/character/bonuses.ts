import { derivation, isCarried, rulesOf, t, term, timerKind, type Term, type Text } from "../../core/index.ts";
import { BONUSES, type HarpActor } from "../data/actors.ts";
import { harpGear, harpTalent } from "../data/items.ts";
import { STATS } from "../data/vocabulary.ts";

/** The rules of an actor's talents, and of the gear that they carry. */
export const itemRules = derivation((actor: HarpActor) =>
  rulesOf([
    ...harpTalent.of(actor),
    ...harpGear
      .of(actor)
      .filter((item) => item.system.rules.length && item.system.quantity > 0 && isCarried(actor, item))
      .map((item) => ({ ...item, system: { ...item.system, takes: 1, mostTakes: 1, choice: "" } })),
  ]),
);

/** The sum of the amounts with which items grant a capability. */
export const granted = (actor: HarpActor, capability: string): number =>
  itemRules(actor)
    .grants(capability)
    .reduce((total, { amount }) => total + amount, 0);

export const hasTalent = (actor: HarpActor, slug: string): boolean =>
  harpTalent.of(actor).some(({ system }) => system.slug === slug);

export interface TimedBonus {
  /** Selectors, as for item rules. "db:armour" and "db:shield" count only where they beat what is worn. */
  to: string[];
  amount: number;
  /** Used up by the first roll that counts it. */
  once?: boolean;
  /** A dodge or the like, which ends with the fight. */
  guard?: boolean;
  /** Counts against a fall too. */
  magical?: boolean;
  /** What a spell does, in words. */
  effect?: Text;
}

/** A bonus that runs on the clock, or until it is used: a spell, a dodge, a fate point. The timer's label names it. */
export const timedBonus = timerKind<TimedBonus>("harp.bonus", {
  // A dodge lasts one round, and its end is no news.
  end: ({ label, data }) => (data.guard ? {} : { lines: [{ text: t("harp.spell.ends", { spell: label }) }] }),
});

export const timedBonuses = derivation((actor: HarpActor) => timedBonus.on(actor));

const TYPED = new Map<string, (typeof BONUSES)[number] | (typeof STATS)[number]>([
  ...BONUSES.map((name) => [name, name] as const),
  ...STATS.map((stat) => [`stat:${stat}`, stat] as const),
]);

export const timerTermId = ({ id }: { id: string }): string => `timer-${id}`;

/** What talents, gear, timed bonuses and Active Effects add to anything with one of these selectors. */
export function bonusTerms(actor: HarpActor, selectors: readonly string[]): Term[] {
  const terms = itemRules(actor).terms(selectors);
  for (const timer of timedBonuses(actor)) {
    if (timer.data.to.some((it) => selectors.includes(it)))
      terms.push(term(timerTermId(timer), timer.label, timer.data.amount, "harp-timed"));
  }
  for (const selector of selectors) {
    const name = TYPED.get(selector);
    const amount = name && actor.system.bonuses[name];
    if (amount) terms.push(term(`bonuses-${name}`, t("field.bonuses"), amount, "effects"));
  }
  return terms;
}
