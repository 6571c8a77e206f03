// B13: what the rituals at work on someone give them.
import { joined, slugify, term, type Term, type Text } from "../core/index.ts";
import type { Person } from "./actors.ts";
import type { Design } from "./magic/ritual.ts";

export const RITUAL_TIMER = "gurps.ritual";

/** The data of a ritual's timer. */
export type Boons = { name: Text } & Pick<Design, "bestows" | "raises">;

const boonsOf = ({ system }: Person): [string, Boons][] =>
  Object.entries(system.timers).flatMap(([id, { kind, data }]) => (kind === RITUAL_TIMER ? [[id, data as Boons]] : []));

export const raisedTerms = (actor: Person, attribute: string): Term[] =>
  boonsOf(actor).flatMap(([id, { name, raises }]) =>
    raises.flatMap((it, index) => (it.attribute === attribute ? [term(`${id}-${index}`, name, it.amount)] : [])),
  );

/**
 * A bonus or penalty counts by itself on the rolls that its ritual lists, and is a tick-box on any other. `keys` name
 * the roll: "will", "dodge" or "skill:guns:pistol", which both "Guns" and "Guns (Pistol)" list.
 */
export function bestowedTerms(actor: Person, ...keys: string[]): Term[] {
  const names = keys.flatMap((key) => {
    const parts = key.replace("skill:", "").split(":");
    return [slugify(parts[0] ?? ""), slugify(parts.join(" "))];
  });
  return boonsOf(actor).flatMap(([id, { name, bestows }]) =>
    bestows.map(({ amount, rolls }, index) => {
      const listed = rolls.split(",").some((it) => it.trim() && names.includes(slugify(it)));
      const label = joined([name, rolls], ": ");
      return term(`${id}-rolls${index}`, label, amount, { off: !listed });
    }),
  );
}
