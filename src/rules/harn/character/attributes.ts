import { derivation, movedTo, sum, t, term, type Breakdown, type TermRule } from "../../core/index.ts";
import type { Being } from "../data/actors.ts";
import { harnSkill } from "../data/items.ts";
import { nearest, type Attribute } from "../data/vocabulary.ts";

export const attributeOf = ({ system }: Being, attribute: Attribute): number =>
  system.attributes[attribute] + system.bonuses[attribute];

export const attributeBreakdown = ({ system }: Being, attribute: Attribute): Breakdown =>
  sum([
    term("attribute", t(`harn.attribute.${attribute}`), system.attributes[attribute], "harn-attribute", {
      always: true,
    }),
    term("effects", t("harn.term.effects"), system.bonuses[attribute], "effects"),
  ]);

export const averageOf = (actor: Being, attributes: readonly Attribute[]): number =>
  attributes.length && nearest(attributes.reduce((total, it) => total + attributeOf(actor, it), 0) / attributes.length);

/** The attributes one by one, and then the step from their total to their average. */
export function averageBreakdown(actor: Being, attributes: readonly Attribute[], rule: TermRule): Breakdown {
  const each = sum(
    attributes.map((it, index) =>
      term(`attribute${index}`, t(`harn.attribute.${it}`), attributeOf(actor, it), rule, { always: true }),
    ),
  );
  const average = averageOf(actor, attributes);
  return movedTo(
    each,
    average,
    "average",
    t("harn.term.average", { total: each.total, count: attributes.length, average }),
    rule,
  );
}

const HARDINESS = ["strength", "stamina", "will"] as const;

const conditionMl = (actor: Being) => harnSkill.of(actor).find(({ system }) => system.slug === "condition")?.system.ml;

/** HB-01: from the Condition skill where the actor has it open, and otherwise from three attributes. */
export const enduranceOf = derivation((actor: Being): number => {
  const ml = conditionMl(actor);
  return Math.max(1, ml ? nearest(ml / 5) : averageOf(actor, HARDINESS));
});

export function enduranceBreakdown(actor: Being): Breakdown {
  const ml = conditionMl(actor);
  const base = ml
    ? sum([term("condition", t("harn.term.condition", { ml }), nearest(ml / 5), "HB-01")])
    : averageBreakdown(actor, HARDINESS, "harn-endurance");
  return movedTo(base, enduranceOf(actor), "limit", t("harn.term.atLeast", { least: 1 }), "harn-endurance");
}
