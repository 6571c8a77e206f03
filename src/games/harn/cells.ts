// The small parts from which every tab is built.
import type { Breakdown, Button, Term, Use, Value } from "../../rules/core/index.ts";
import type { Being } from "../../rules/harn/actors.ts";
import { emlFrom, emlTotal } from "../../rules/harn/eml.ts";
import { skillBase, skillBaseBreakdown, type AnySkill } from "../../rules/harn/skill-base.ts";

export const button = (label: Button["label"], icon: string, action: string, more?: Omit<Use, "action">): Button => ({
  label,
  icon,
  use: { action, ...more },
});

export const explained = (breakdown: Breakdown): Value => ({ value: breakdown.total, breakdown });

export const emlValue = (terms: readonly Term[]): Value & { value: number } => ({
  value: emlTotal(terms),
  breakdown: () => emlFrom(terms),
});

export const baseValue = (actor: Being, skill: AnySkill): Value => ({
  value: skillBase(actor, skill),
  breakdown: () => skillBaseBreakdown(actor, skill),
});
