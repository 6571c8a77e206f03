import { derivation, filed, itemById, type ActorView, type ItemData } from "../../core/index.ts";
import { lentTraits } from "../magic/boons.ts";
import { gurpsTrait, type Modifier, type Trait } from "../data/items.ts";
import { identityOf, modifierSlug } from "../data/identity.ts";
import { isDivisible, isSigned } from "../data/levels.ts";
import { hasTag, namesItem } from "../data/matching.ts";
import type { Feature } from "../data/rows.ts";
import type { RuledOption, RuledTrait } from "../traits/ruled.ts";

type Holder = Pick<ActorView, "items">;

/** Deeper groups than this are cut short, as is a ring of them. */
const DEEPEST = 40;

/** The groups that hold a trait, from the nearest outward. */
export function groupsOf(actor: Holder, trait: Trait): Trait[] {
  const groups: Trait[] = [];
  let group = itemById(actor, trait.system.grantedBy);
  while (group && gurpsTrait.is(group) && group.id !== trait.id && groups.length < DEEPEST) {
    groups.push(group);
    group = itemById(actor, group.system.grantedBy);
  }
  return groups;
}

export const isOn = (actor: Holder, trait: Trait): boolean =>
  !trait.system.off && (!trait.system.grantedBy || groupsOf(actor, trait).every(({ system }) => !system.off));

/** The traits and groups on the sheet that are switched on. */
export const ownTraits = derivation((actor: Holder) => gurpsTrait.of(actor).filter((trait) => isOn(actor, trait)));

/** A trait with the levels that other traits give it for nothing. */
type Raised = ItemData<Trait["system"]> & { raised?: number };

/** Those, and the ones that rituals lend. GCS-03: a feature of one can raise the level of another. */
export const liveTraits = derivation((actor: ActorView): Trait[] => {
  const traits = ownTraits(actor).concat(lentTraits(actor));
  const raises = traits.flatMap((giver) =>
    featuresOn(giver)
      .filter(({ feature }) => feature.kind === "trait")
      .map((it) => ({ ...it, giver })),
  );
  if (!raises.length) return traits;
  return traits.map((trait) => {
    const raised = raises
      .filter(
        ({ giver, feature }) =>
          giver !== trait && namesItem(feature.name, trait) && hasTag(feature.tag, trait.system.tags),
      )
      .reduce((all, { amount }) => all + amount, 0);
    return raised ? { ...trait, raised } : trait;
  });
});

/** A trait's own features and those of its modifiers that are on, each with its amount at their level. */
export function featuresOn(trait: Raised): { feature: Feature; amount: number }[] {
  const at = (level: number) => (feature: Feature) => ({
    feature,
    amount: feature.amount * (feature.perLevel ? level : 1),
  });
  const found = trait.system.features.map(at(levelsOf(trait) ?? 0));
  for (const modifier of trait.system.modifiers) {
    const levelled = modifier.traitLevels || modifier.levels > 0;
    if (modifier.on) found.push(...modifier.features.map(at(levelled ? timesOf(modifier, trait) : 0)));
  }
  return found;
}

/** Rules know a trait by its slug, and by what it counts as. */
export function keysOf(item: ItemData): string[] {
  const { slug } = item.system;
  const key = gurpsTrait.is(item) ? identityOf(item.name, item.system).countsAs : slug;
  return key === slug ? [slug] : [slug, key];
}

/** Which form of a trait this is: "no-brain" for Injury Tolerance (No Brain). */
export const variantOf = ({ name, system }: ItemData<Trait["system"]>): string => identityOf(name, system).variant;

/** Whether a slug has these words in it: "no-brain" is in "no-brain-no-vitals", and "time" is not in "sometimes". */
export const mentions = (slug: string, ...words: string[]): boolean =>
  words.some((it) => `-${slug}-`.includes(`-${it}-`));

export const modifierIs = (modifier: Modifier, ...words: string[]): boolean =>
  mentions(modifierSlug(modifier), ...words);

const traitsByKey = derivation((actor: ActorView) =>
  filed(liveTraits(actor), (trait) => (trait.system.kind === "trait" ? keysOf(trait) : [])),
);

/** The live traits known by any of these keys, for a price or a finding. A rule of play asks `traitsOf`. */
export const traitsKnownAs = (actor: ActorView, ...keys: string[]): Trait[] => [
  ...new Set(keys.flatMap((key) => traitsByKey(actor).get(key) ?? [])),
];

export const traitsOf: (actor: ActorView, ...keys: RuledTrait[]) => Trait[] = traitsKnownAs;

export const hasTrait = (actor: ActorView, ...keys: RuledTrait[]): boolean =>
  keys.some((key) => traitsByKey(actor).has(key));

/** The level that is paid for. A fraction from GCS stands, since GCS prices it. */
export function paidLevels(trait: ItemData<Trait["system"]>): number | null {
  const { levels, source } = trait.system;
  if (levels === null || (levels >= 0 && Number.isInteger(levels))) return levels;
  if (levels < 0 && !isSigned(keysOf(trait))) return 0;
  return source.id || isDivisible(keysOf(trait)) ? levels : Math.trunc(levels) || 0;
}

/** The level that counts in play. */
export function levelsOf(trait: Raised): number | null {
  const paid = paidLevels(trait);
  return paid !== null && trait.raised ? Math.max(isSigned(keysOf(trait)) ? -Infinity : 0, paid + trait.raised) : paid;
}

/** The levels of some traits together. One that has no levels counts as 1. */
export const levelsIn = (traits: readonly Trait[]): number => traits.reduce((all, it) => all + (levelsOf(it) ?? 1), 0);

export const traitLevel = (actor: ActorView, key: RuledTrait): number => levelsIn(traitsOf(actor, key));

/** The modifiers that are on: the trait's own, and those of the groups that hold it. */
export function modifiersOf(actor: Holder, trait: Trait): Modifier[] {
  const inherited = groupsOf(actor, trait).map(({ system }) => system.modifiers);
  return trait.system.modifiers.concat(...inherited).filter(({ on }) => on);
}

/** Whether a trait has any of these words in its variant, or in a modifier that is on. A rule of play asks `hasOption`. */
export const hasWording = (actor: Holder, trait: Trait, ...words: string[]): boolean =>
  mentions(variantOf(trait), ...words) || modifiersOf(actor, trait).some((it) => modifierIs(it, ...words));

export const hasOption: (actor: Holder, trait: Trait, ...options: RuledOption[]) => boolean = hasWording;

/** How many times a modifier counts. */
export const timesOf = (modifier: Modifier, { system }: Pick<Trait, "system">): number =>
  Math.max(0, (modifier.traitLevels ? system.levels : modifier.levels) ?? 0) || 1;
