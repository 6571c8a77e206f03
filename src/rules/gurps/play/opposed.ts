// B6: Quick Contests in a fight.
import { sum, term } from "../../core/index.ts";
import type { Ask, Breakdown, MaybeTerm, Outcome, Plan, Text } from "../../core/index.ts";
import type { Person } from "../character.ts";
import { chanceOfBoth, rollUnder, successRoll, together, type Judged } from "./success.ts";

export interface Opposition {
  name: Text;
  uuid?: string;
  breakdown: Breakdown;
}

/** What a foe opposes with. With no foe it is a number that is typed. */
export function opposition(
  { ask }: { ask: Ask },
  foe: Person | undefined,
  label: Text,
  termsOf: (foe: Person) => MaybeTerm[],
): Opposition {
  if (!foe) {
    const level = ask.number("foeSkill", label, { initial: 10, min: 1 });
    return { name: label, breakdown: sum([term("base", label, level)]) };
  }
  const { name, uuid } = foe;
  return { name, uuid, breakdown: sum(termsOf(foe).map((entry) => entry && { ...entry, secret: uuid })) };
}

/** A Quick Contest that leaves the foe nothing to choose, so the one who starts it rolls both sides. */
export function outdoing(
  actor: Person,
  breakdown: Breakdown,
  foe: Opposition,
  wins: (own: Judged, theirs: Judged) => boolean,
  then: (own: Judged, theirs: Judged) => Outcome,
): Partial<Plan> {
  return {
    ...successRoll(actor, breakdown, async (own, dice) => {
      const theirs = await rollUnder(dice, { uuid: foe.uuid ?? actor.uuid }, foe.breakdown, { label: foe.name });
      return together({ checks: [theirs.check] }, then(own, theirs));
    }),
    chance: chanceOfBoth(breakdown.total, foe.breakdown.total, wins),
    chanceSecret: foe.uuid,
  };
}
