import { containersOf, derivation, filed, term, type ActorView, type Term } from "../../core/index.ts";
import { gurpsGear, gurpsSkill, gurpsTrait, type Equipment, type RowItem } from "../data/items.ts";
import type { Feature } from "../data/rows.ts";
import { featuresOn, liveTraits } from "./traits.ts";

/** A feature of one item, with its amount for that item's level. */
export interface Bonus {
  id: string;
  item: RowItem;
  feature: Feature;
  amount: number;
}

/** An item's own features and those of its modifiers that are on, whether or not the item is in use. */
export function bonusesOn(item: RowItem): Bonus[] {
  const { system } = item;
  const extra = "modifiers" in system ? system.modifiers : [];
  if (!system.features.length && !extra.length) return [];
  const found = gurpsTrait.is(item)
    ? featuresOn(item)
    : system.features
        .concat(extra.flatMap(({ on, features }) => (on ? features : [])))
        .map((feature) => ({ feature, amount: feature.amount }));
  return found.map(({ feature, amount }, index) => ({ id: `${item.id}-${index}`, item, feature, amount }));
}

const inHand = ({ system }: Pick<Equipment, "system">) => system.carried && system.equipped && system.quantity > 0;

/** GCS-03: gear is in use if it is carried and equipped, and so is all that holds it. */
export const isEquipped = (actor: ActorView, item: Equipment): boolean =>
  inHand(item) &&
  (!item.system.container || containersOf(actor, item).every((holder) => !gurpsGear.is(holder) || inHand(holder)));

/** The items whose features and attacks count. */
export const liveItems = derivation((actor: ActorView): RowItem[] => [
  ...liveTraits(actor),
  ...gurpsSkill.of(actor),
  ...gurpsGear.of(actor).filter((item) => isEquipped(actor, item)),
]);

export const NO_BONUSES: readonly Bonus[] = [];

export const bonusesByKind = derivation((actor: ActorView) =>
  filed(liveItems(actor).flatMap(bonusesOn), ({ feature }) => [feature.kind]),
);

export function liveBonuses(actor: ActorView, kind: Feature["kind"], attribute?: string): readonly Bonus[] {
  const all = bonusesByKind(actor).get(kind) ?? NO_BONUSES;
  return attribute === undefined ? all : all.filter(({ feature }) => feature.attribute === attribute);
}

export const bonusTerm = ({ id, item, amount }: Bonus): Term => term(id, item.name, amount, "item");

export const amountOf = (bonuses: readonly Bonus[]): number => bonuses.reduce((all, { amount }) => all + amount, 0);
