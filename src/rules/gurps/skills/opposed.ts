// GB-06: Quick Contests in a fight.
import { sum, term } from "../../core/index.ts";
import type { Ask, Breakdown, MaybeTerm, Outcome, Plan, Text } from "../../core/index.ts";
import type { Person } from "../character/character.ts";
import type { Acting } from "../health/state.ts";
import { chanceOfBoth, contestChance, rollUnder, type Judged, oddsAt } from "./success.ts";

export interface Opposition {
  name: Text;
  person?: Person;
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
    return { name: label, breakdown: sum([term("base", label, level, "gurps-rival")]) };
  }
  const { name, uuid } = foe;
  return { name, person: foe, breakdown: sum(termsOf(foe).map((entry) => entry && { ...entry, secret: uuid })) };
}

/** With an NPC's dice in view, what came of a contest would give its skill away. */
const veil = (person: Person | undefined) => (person?.npc ? { secret: person.uuid } : {});

/** A Quick Contest that leaves the foe nothing to choose, so the one who starts it rolls both sides. */
export function outdoing(
  { actor, gm }: Acting,
  breakdown: Breakdown,
  foe: Opposition,
  wins: (own: Judged, theirs: Judged) => boolean,
  then: (own: Judged, theirs: Judged) => Outcome,
): Partial<Plan> {
  return {
    breakdown,
    ...contestChance(gm, foe.person, breakdown.total, chanceOfBoth(breakdown.total, foe.breakdown.total, wins)),
    odds: () => oddsAt(breakdown),
    async resolve(dice) {
      const own = await rollUnder(dice, actor, breakdown, veil(actor));
      const theirs = await rollUnder(dice, foe.person ?? actor, foe.breakdown, {
        label: foe.name,
        ...veil(foe.person),
      });
      return { ...then(own, theirs), checks: [own.check, theirs.check] };
    },
  };
}
