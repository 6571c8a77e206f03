import { t, type Text } from "../view/text.ts";
import type { ItemCommon, ItemData } from "./item-data.ts";
import type { requirementFields, RuleSystem } from "./item-rules.ts";
import type { Infer } from "./schema.ts";

type Takeable = ItemData<ItemCommon & Partial<RuleSystem & Infer<ReturnType<typeof requirementFields>>>>;

/** Why an actor who holds `held` cannot take `item` with this choice: too many takes, a prerequisite or a ban. */
export function takeBlockers(
  held: readonly Takeable[],
  item: Takeable,
  choice: string,
  nameOf: (slug: string) => string,
): Text[] {
  const { slug, mostTakes = 1, requires = [], bans = [] } = item.system;
  const { name } = item;
  const same = held.filter(({ system }) => system.slug === slug && (system.choice ?? "") === choice);
  const takes = same.reduce((count, { system }) => count + (system.takes ?? 1), 0);
  const tooMany =
    mostTakes === 1 ? t("refusal.alreadyTaken", { name }) : t("refusal.mostTakes", { name, most: mostTakes });
  return [
    ...(mostTakes > 0 && takes >= mostTakes ? [tooMany] : []),
    ...requires
      .filter((needed) => !held.some(({ system }) => system.slug === needed))
      .map((needed) => t("refusal.requires", { name, other: nameOf(needed) })),
    ...held
      .filter(({ system }) => bans.includes(system.slug) || system.bans?.includes(slug))
      .map((other) => t("refusal.banned", { name, other: other.name })),
  ];
}
