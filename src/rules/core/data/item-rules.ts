import { term, type Term } from "../rolls/breakdown.ts";
import { field, type Infer, type TextOptions } from "./schema.ts";
import type { ItemCommon, ItemData } from "./item-data.ts";

/** In a rule's target, this stands for what was chosen when the item was taken: "skill:{choice}". */
const CHOICE = "{choice}";

const kindIs = (...kinds: string[]) => ({ when: ({ kind }: Record<string, unknown>) => kinds.includes(String(kind)) });

/**
 * Spread into the schema of a talent or trait. `targets` lists what a rule can select in this game, such as
 * "initiative" or "skill:perception", and `terms` the ids of the terms that it can adjust.
 */
export const ruleFields = (suggest: { targets: TextOptions["suggest"]; terms?: TextOptions["suggest"] }) => ({
  rules: field.list(
    field.group({
      /** Add a term, adjust a named term, or grant a capability. */
      kind: field.choice(["term", "adjust", "grant"], "ruleKind", { label: "ruleKind" }),
      target: field.text({ suggest: suggest.targets, label: "ruleTarget" }),
      term: field.text({ suggest: suggest.terms, label: "ruleTerm", ...kindIs("adjust") }),
      /** "ease" moves a term toward 0 and no further. */
      how: field.choice(["ease", "add", "multiply"], "ruleHow", { label: "ruleHow", ...kindIs("adjust") }),
      /** For each take. */
      amount: field.number(),
      /** Offered in the dialog, switched off. */
      optional: field.flag(kindIs("term")),
    }),
  ),
  takes: field.int({ initial: 1, min: 1 }),
  /** For one choice; 0 is no limit. */
  mostTakes: field.int({ initial: 1, min: 0, fact: "changed" }),
  choice: field.text(),
});

export type RuleSystem = Infer<ReturnType<typeof ruleFields>>;
export type ItemRule = RuleSystem["rules"][number];
export type RuleItem = ItemData<ItemCommon & RuleSystem> & { id: string };

export interface Rules {
  /** The terms that items add to anything with one of these selectors. */
  terms(selectors: readonly string[]): Term[];
  /** The given terms, each followed by the adjustments that items make to it. */
  adjusted(selectors: readonly string[], terms: readonly Term[]): Term[];
  /** The takes and amounts with which items grant a capability. Empty when none does. */
  grants(capability: string): { item: RuleItem; amount: number }[];
  has(capability: string): boolean;
}

/** Indexes the rules of an actor's items. Wrap it in a `derivation`, so that it is built once for a snapshot. */
export function rulesOf(items: readonly RuleItem[]): Rules {
  const index = new Map<string, { item: RuleItem; rule: ItemRule; id: string }[]>();
  for (const item of items) {
    item.system.rules.forEach((rule, position) => {
      const key = `${rule.kind} ${rule.target.replace(CHOICE, () => item.system.choice)}`;
      (index.get(key) ?? index.set(key, []).get(key))?.push({ item, rule, id: `${item.id}-${position}` });
    });
  }
  const matching = (kind: ItemRule["kind"], selectors: readonly string[]) =>
    index.size ? [...new Set(selectors)].flatMap((selector) => index.get(`${kind} ${selector}`) ?? []) : [];

  return {
    terms: (selectors) =>
      matching("term", selectors).map(({ item, rule, id }) =>
        term(id, item.name, rule.amount * item.system.takes, "item", rule.optional ? { off: true } : {}),
      ),
    adjusted(selectors, terms) {
      const adjustments = matching("adjust", selectors);
      return terms.flatMap((base) => {
        const all = [base];
        let value = base.value;
        for (const { item, rule, id } of adjustments) {
          if (rule.term !== base.id) continue;
          const next = adjustedValue(value, rule, item.system.takes);
          all.push({ ...base, id: `${base.id}-${id}`, label: item.name, value: next - value, source: "item-adjusts" });
          value = next;
        }
        return all;
      });
    },
    grants: (capability) =>
      matching("grant", [capability]).map(({ item, rule }) => ({ item, amount: rule.amount * item.system.takes })),
    has: (capability) => index.has(`grant ${capability}`),
  };
}

function adjustedValue(value: number, { how, amount }: ItemRule, takes: number): number {
  if (how === "add") return value + amount * takes;
  if (how === "multiply") return Math.trunc(value * amount ** takes);
  return Math.sign(value) * Math.max(0, Math.abs(value) - amount * takes);
}

/** Spread into the schema of an item that needs or excludes others of these types. */
export const requirementFields = (types: readonly string[]) => ({
  requires: field.list(field.slug(types)),
  bans: field.list(field.slug(types)),
});
