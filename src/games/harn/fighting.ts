import {
  joined,
  sum,
  t,
  term,
  type Block,
  type Figure,
  type Row,
  type SheetContext,
  type Text,
} from "../../rules/core/index.ts";
import type { Being } from "../../rules/harn/actors.ts";
import { endurance, enduranceOf } from "../../rules/harn/attributes.ts";
import { harnWeapon, type Weapon } from "../../rules/harn/items.ts";
import { ammunitionOf } from "../../rules/harn/missiles.ts";
import { moveOf, penaltiesOf, penaltyTerms } from "../../rules/harn/penalties.ts";
import { isOpen, skillOf } from "../../rules/harn/skill-base.ts";
import { initiativeOf } from "../../rules/harn/turns.ts";
import { RANGES } from "../../rules/harn/vocabulary.ts";
import {
  aspectsOf,
  dodgeTerms,
  hardestBlow,
  isInHand,
  isReady,
  oneHandTerm,
  weaponSkill,
  weaponTerms,
} from "../../rules/harn/weapons.ts";
import { injuryName } from "../../rules/harn/wounds.ts";
import { aspectsText, button, emlValue, explained } from "./cells.ts";

export function penaltyFigure(actor: Being, kind: "universal" | "physical"): Figure {
  const breakdown = sum(penaltyTerms(actor, kind, 1));
  return { label: t(`harn.sheet.${kind}`), ...explained(breakdown), ...(breakdown.total > 0 && { tone: "bad" }) };
}

/** HM-17: with what it takes off an EML beneath. */
function penaltyOnEml(actor: Being, kind: "universal" | "physical"): Figure {
  const points = penaltiesOf(actor)[kind];
  const under = { value: t("harn.sheet.onEml", { amount: -5 * points }) };
  return { ...penaltyFigure(actor, kind), ...(points > 0 && { under }) };
}

/** What stays in the header, and what the party view lists. */
export function keyFigures(actor: Being): Figure[] {
  const dodge = skillOf(actor, "dodge");
  return [
    { label: t("harn.field.initiative"), ...explained(initiativeOf(actor)) },
    { label: t("harn.defence.dodge"), ...(dodge ? emlValue(dodgeTerms(actor, dodge)) : { value: "—" }) },
    { label: t("harn.sheet.endurance"), ...explained(endurance(actor)) },
    { label: t("harn.field.move"), ...explained(moveOf(actor)) },
  ];
}

/** HM-18. */
export function encumbranceFigure(actor: Being): Figure {
  const { load, encumbrance } = penaltiesOf(actor);
  const label = t("harn.sheet.loadSum", {
    load: Math.max(0, load - actor.system.loadRating),
    endurance: enduranceOf(actor),
  });
  return {
    label: t("harn.term.encumbrance"),
    ...explained(sum([term("load", label, encumbrance, { always: true, source: "HM-18" })])),
  };
}

export function stateBlock(actor: Being): Block {
  const { bloodloss, ailments, care } = actor.system;
  const injuries = Object.entries(actor.system.injuries).map(([id, it]) => term(id, injuryName(actor, it), it.level));
  return {
    kind: "figures",
    title: t("harn.sheet.state"),
    figures: [
      { label: t("harn.term.injury"), ...explained(sum(injuries)) },
      { label: t("harn.field.fatigue"), input: { path: "fatigue" }, live: true },
      penaltyOnEml(actor, "universal"),
      encumbranceFigure(actor),
      penaltyOnEml(actor, "physical"),
      bloodloss > 0 && { label: t("harn.field.bloodloss"), value: `${bloodloss} / ${enduranceOf(actor)}`, tone: "bad" },
      ...Object.entries(ailments).map(([ailment, rate]): Figure => ({
        label: t(`harn.ailment.${ailment}`),
        value: t("harn.sheet.rate", { rate }),
        tone: "bad",
      })),
      care > 0 && { label: t("harn.field.care"), input: { path: "care" }, live: true },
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
    actor.system.conditions.unconscious && button(t("harn.shock.wake"), "eye", "harn.wake"),
    button(t("harn.fumble.title"), "hand", "harn.fumble"),
    button(t("harn.stumble.title"), "person-falling", "harn.stumble"),
    button(t("harn.injury.hazard"), "burst", "harn.hazard"),
  ],
});

/** "B3 E5 P3" in melee, or else a missile's impact by range: "P6/5/4/3". */
export function impactText(weapon: Pick<Weapon, "system">): Text {
  const { impact, missileAspect, missileImpact } = weapon.system;
  return aspectsText(
    aspectsOf(weapon).length ? impact : { [missileAspect]: RANGES.map((it) => missileImpact[it]).join("/") },
  );
}

function missileText(actor: Being, weapon: Weapon): Text | false {
  const { missile, range, ammunition } = weapon.system;
  const left = ammunitionOf(actor, weapon).reduce((count, { system }) => count + system.quantity, 0);
  return (
    missile !== "none" &&
    joined(
      [
        t("harn.sheet.ranges", { feet: RANGES.map((it) => range[it]).join("/") }),
        missile === "shot" && ammunition && t("harn.sheet.shotsLeft", { left }),
      ],
      " · ",
    )
  );
}

function weaponRow(actor: Being, weapon: Weapon): Row {
  const { id, name, system } = weapon;
  const skill = weaponSkill(actor, weapon);
  const melee = aspectsOf(weapon).length > 0;
  const use = { action: "harn.attack", item: id };
  const attack =
    skill &&
    emlValue([...weaponTerms(actor, weapon, skill, "attack", !melee), ...(melee ? [oneHandTerm(actor, weapon)] : [])]);
  const held = isInHand(actor, weapon);
  return {
    id,
    item: weapon,
    label: name,
    detail: joined(
      [isOpen(skill) ? `${skill.name} ${skill.system.ml}` : skill?.name, missileText(actor, weapon)],
      " · ",
    ),
    use,
    tags: [
      system.broken && { label: t("harn.field.broken"), tone: "awful" },
      !system.broken && !isReady(actor, weapon) && { label: t("harn.sheet.notReady") },
      !skill && { label: t("harn.sheet.noSkill"), tone: "bad" },
      skill && !isOpen(skill) && { label: t("harn.sheet.unopened"), hint: t("harn.sheet.unopenedWeapon") },
    ],
    cells: [
      attack ? { ...attack, use } : "—",
      skill && (melee || system.shield) ? emlValue(weaponTerms(actor, weapon, skill, "defence")) : "—",
      { value: impactText(weapon), order: melee ? hardestBlow(weapon) : system.missileImpact.short },
      system.quality ?? "—",
    ],
    buttons: [
      !skill && button(t("harn.sheet.addSkill"), "plus", "harn.listWeaponSkill", { item: id }),
      !system.natural &&
        button(
          held ? t("harn.sheet.putAway") : t("harn.sheet.takeUp"),
          held ? "hand-back-fist" : "hand",
          "harn.ready",
          { item: id },
        ),
    ],
  };
}

export const weaponBlock = (actor: Being, { editing }: SheetContext): Block => ({
  kind: "list",
  id: "weapons",
  title: t("harn.kinds.harnWeapon"),
  ...(editing && { types: [harnWeapon.id] }),
  empty: t("harn.sheet.noWeapons"),
  columns: [t("harn.field.attack"), t("harn.defence.block"), t("harn.injury.impact"), t("harn.sheet.wq")],
  rows: harnWeapon
    .of(actor)
    .toSorted((a, b) => Number(a.system.natural) - Number(b.system.natural))
    .map((weapon) => weaponRow(actor, weapon)),
});
