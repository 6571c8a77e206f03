// What traits add to rolls by rule, for each of their levels.
import { term, type ActorView, type Term } from "../../core/index.ts";
import { hasWording, keysOf, levelsOf, traitsKnownAs } from "../character/traits.ts";
import type { Trait } from "../data/items.ts";

export interface RollBonus {
  trait: string;
  /** Only the trait with this variant or modifier. */
  form?: string;
  /** By an attribute's id, or by a kind of roll. Of those that fit a roll, the first counts. */
  on: Record<string, number>;
  /** It holds only in some situations, so it waits to be ticked. */
  offered?: boolean;
  /** It is all that the trait does to any roll, so the trait's own tick-boxes would only repeat it. */
  whole?: boolean;
}

const always = (trait: string, on: RollBonus["on"], form?: string): RollBonus => ({ trait, on, form });
const wholly = (trait: string, on: RollBonus["on"], form?: string): RollBonus => ({ trait, on, form, whole: true });
const sometimes = (trait: string, on: RollBonus["on"], form?: string): RollBonus => ({
  trait,
  on,
  form,
  offered: true,
});

const ROLL_BONUSES: readonly RollBonus[] = [
  wholly("very-fit", { ht: 2 }),
  wholly("fit", { ht: 1 }),
  wholly("unfit", { ht: -1 }),
  wholly("very-unfit", { ht: -2 }),
  always("high-pain-threshold", { knockdown: 3 }),
  always("low-pain-threshold", { knockdown: -4 }),
  always("hard-to-subdue", { conscious: 1 }),
  always("hard-to-kill", { death: 1 }),
  always("easy-to-kill", { death: -1 }),
  wholly("rapid-healing", { healing: 5 }),
  wholly("very-rapid-healing", { healing: 5 }),
  always("regeneration", { healing: 5 }),
  always("perfect-balance", { footing: 4 }),
  always("combat-reflexes", { surprised: 6, powerBlock: 1 }),
  always("enhanced-time-sense", { surprised: 6, powerBlock: 1 }),
  wholly("skinny", { knockback: -2 }),
  wholly("overweight", { knockback: 1 }),
  wholly("fat", { knockback: 2 }),
  wholly("very-fat", { knockback: 3 }),
  always("magic-resistance", { ritual: 1 }),
  always("magic-susceptibility", { ritual: -1 }),
  wholly("enhanced-parry", { bareParry: 1 }, "bare-hands"),
  always("one-eye", { unaimed: -3, attack: -1 }),
  always("no-depth-perception", { unaimed: -3, attack: -1 }),
  always("bad-sight", { melee: -2 }, "nearsighted"),
  always("bad-grip", { armedMelee: -2 }),
  always("lame", { melee: -3 }, "crippled-legs"),
  ...["missing-legs", "legless", "paraplegic"].map((form) => always("lame", { melee: -6 }, form)),
  always("charisma", { influence: 1 }),
  sometimes("resistant", { ht: 3 }, "3"),
  sometimes("resistant", { ht: 8 }, "8"),
  sometimes("arm-dx", { dx: 1 }),
  sometimes("mind-shield", { will: 1, iq: 1 }),
  sometimes("fearlessness", { will: 1 }),
  sometimes("fearfulness", { will: -1 }),
];

export const rollBonusesOf = (actor: Pick<ActorView, "items">, trait: Trait): RollBonus[] => {
  const keys = keysOf(trait);
  return ROLL_BONUSES.filter((it) => keys.includes(it.trait) && (!it.form || hasWording(actor, trait, it.form)));
};

const KEYS = ROLL_BONUSES.map(({ trait }) => trait);

/** The traits that add to a roll known by these keys. One with a Mitigator, such as spectacles, waits to be ticked. */
export function traitTerms(actor: ActorView, ...keys: string[]): Term[] {
  return traitsKnownAs(actor, ...KEYS).flatMap((trait) =>
    rollBonusesOf(actor, trait).flatMap(({ on, offered }) => {
      const [, each] = Object.entries(on).find(([key]) => keys.includes(key)) ?? [];
      const off = offered || hasWording(actor, trait, "mitigator");
      return each
        ? [term(trait.id, trait.name, each * Math.trunc(levelsOf(trait) ?? 1), "item", off ? { off } : {})]
        : [];
    }),
  );
}
