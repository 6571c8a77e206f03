import {
  button,
  hazardButtons,
  markedOn,
  oneOf,
  sum,
  t,
  term,
  type Block,
  type Figure,
  type Meter,
} from "../../../rules/core/index.ts";
import { mountButton } from "../../../rules/core/world/riding.ts";
import { riding } from "../../../rules/harn/combat/mounted.ts";
import { combat } from "../../../rules/harn/combat/index.ts";
import { world } from "../../../rules/harn/world/index.ts";
import { own } from "../../../rules/harn/data/changes.ts";
import { shown } from "../../../rules/core/view/figures.ts";
import { dodgeEml, injuryLevels } from "../figures-in-play.ts";
import { penaltyOf } from "../figures.ts";
import type { Being } from "../../../rules/harn/data/actors.ts";
import { enduranceBreakdown, enduranceOf } from "../../../rules/harn/character/attributes.ts";
import { moveOf, penaltiesOf } from "../../../rules/harn/character/penalties.ts";
import { initiativeOf } from "../../../rules/harn/combat/turns.ts";
import { explained, figureValue } from "./cells.ts";

export function penaltyFigure(actor: Being, kind: "universal" | "physical"): Figure {
  const { breakdown } = shown(actor, (it) => penaltyOf(it, kind));
  return {
    id: kind,
    label: t(`harn.sheet.${kind}`),
    ...explained(breakdown),
    ...(breakdown.total > 0 && { tone: "bad" }),
  };
}

/** HM-17: with what it takes off an EML beneath. */
function penaltyOnEml(actor: Being, kind: "universal" | "physical"): Figure {
  const points = penaltiesOf(actor)[kind];
  const under = { value: t("harn.sheet.onEml", { amount: -5 * points }) };
  return { ...penaltyFigure(actor, kind), ...(points > 0 && { under }) };
}

export const dodgeFigure = (actor: Being): Figure => ({
  id: "dodge",
  label: t("harn.defence.dodge"),
  ...figureValue(actor, dodgeEml),
});

export const injuryFigure = (actor: Being): Figure => ({
  id: "injury",
  label: t("harn.term.injury"),
  ...shown(actor, injuryLevels),
});

/** What stays in the header. */
export function keyFigures(actor: Being): Figure[] {
  return [
    { label: t("harn.field.initiative"), ...shown(actor, initiativeOf) },
    dodgeFigure(actor),
    { label: t("harn.sheet.endurance"), ...shown(actor, enduranceBreakdown) },
    { label: t("harn.field.move"), ...shown(actor, moveOf) },
  ];
}

/** The encumbrance penalty, explained as the load divided by Endurance (HM-18). */
export function encumbranceFigure(actor: Being): Figure {
  const { load, encumbrance } = penaltiesOf(actor);
  const label = t("harn.sheet.loadSum", {
    load: Math.max(0, load - actor.system.loadRating),
    endurance: enduranceOf(actor),
  });
  return {
    label: t("harn.term.encumbrance"),
    ...explained(sum([term("load", label, encumbrance, "HM-18", { always: true })])),
  };
}

/** HM-18: a point of encumbrance for each Endurance in pounds, and ten times Endurance at the most. */
export const loadGauge = (actor: Being): Meter => ({
  label: t("harn.sheet.load"),
  value: penaltiesOf(actor).load,
  bands: [2, 4, 6, 8, 10].map((times) => ({
    label: t("harn.sheet.timesEndurance", { times }),
    to: times * enduranceOf(actor) + actor.system.loadRating,
  })),
});

export function stateBlock(actor: Being): Block {
  const { bloodloss, ailments, care } = actor.system;
  return {
    kind: "figures",
    title: t("harn.sheet.state"),
    figures: [
      injuryFigure(actor),
      { label: t("harn.field.fatigue"), input: own("fatigue"), live: true },
      penaltyOnEml(actor, "universal"),
      encumbranceFigure(actor),
      penaltyOnEml(actor, "physical"),
      bloodloss > 0 && { label: t("harn.field.bloodloss"), value: `${bloodloss} / ${enduranceOf(actor)}`, tone: "bad" },
      ...Object.entries(ailments).map(([ailment, rate]): Figure => ({
        label: oneOf("harn.ailment", ailment),
        value: t("harn.sheet.rate", { rate }),
        tone: "bad",
      })),
      care > 0 && { label: t("harn.field.care"), input: own("care"), live: true },
    ],
    buttons: [
      button(t("harn.fatigue.exert"), "person-hiking", "harn.exert"),
      button(t("harn.fatigue.rest"), "bed", "harn.rest"),
    ],
  };
}

export const rollBlock = (actor: Being): Block => ({
  kind: "buttons",
  title: t("harn.sheet.rolls"),
  buttons: [
    button(t("harn.shock.title"), "bolt", "harn.shock"),
    markedOn(actor).unconscious && button(t("harn.shock.wake"), "eye", "harn.wake"),
    button(t("harn.fumble.title"), "hand", "harn.fumble"),
    button(t("harn.stumble.title"), "person-falling", "harn.stumble"),
    mountButton(riding, actor),
    ...hazardButtons(combat, world),
  ],
});
