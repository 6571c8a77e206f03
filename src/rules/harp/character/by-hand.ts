import { t, type SystemOf, type Text } from "../../core/index.ts";
import type { harpTalent } from "../data/items.ts";
import { SENSES } from "../../core/world/senses.ts";
import { ADJUSTABLE, CAPABILITIES, CHOSEN, CLOAKS, FIXED_SELECTORS } from "../data/selectors.ts";
import type { SpellData } from "../magic/types.ts";

/** The selectors that only spells offer, and that a talent may use as well. */
const OF_SPELLS = /^(db:(armour|shield)|rr:(fire|water|air|earth))$/;

/** Whether anything that we work out reads this rule. One that names nothing known does nothing. */
export function isRead({ kind, target, term }: { kind: string; target: string; term: string }): boolean {
  const [head = "", tail = ""] = target.split(":");
  if (kind === "adjust") return Object.hasOwn(ADJUSTABLE, term) && Boolean(ADJUSTABLE[term]?.includes(head));
  if (kind === "grant") {
    if (head === "cloak") return CLOAKS.some((it) => it === tail);
    return tail ? CHOSEN.some((it) => it === head) : [...CAPABILITIES, ...SENSES].some((it) => it === head);
  }
  const named = tail !== "" && (head === "skill" || head === "cost");
  return named || OF_SPELLS.test(target) || FIXED_SELECTORS.some(({ value }) => value === target);
}

/** The mark for a talent that has no rule, or has one that nothing reads. */
export const talentByHand = ({ rules, specials }: SystemOf<typeof harpTalent>): Text | undefined =>
  (rules.length || specials.length) && rules.every(isRead) ? undefined : t("byHand.played");

/** Whether a spell lacks what its kind of result is worked out from. */
const LACKING: Partial<Record<SpellData["does"], (spell: SpellData) => boolean>> = {
  note: ({ sense, state }) => sense === "none" && state === "none",
  summon: ({ creatures }) => !creatures.some(Boolean),
  afflict: ({ inflicts }) => !inflicts,
  mend: ({ unit }) => unit === "none",
  fester: ({ unit }) => unit === "none",
  bonus: ({ bonusTo }) => !bonusTo.some(({ to }) => to.length),
  condition: ({ condition }) => condition === "none",
};

/** The mark for a spell whose roll, cost and duration are worked out, but not its effect. */
export const spellByHand = (spell: SpellData): Text | undefined =>
  spell.kind !== "elemental" && LACKING[spell.does]?.(spell) ? t("byHand.played") : undefined;
