import {
  carriedWeight,
  derivation,
  houseRule,
  limited,
  sum,
  t,
  term,
  type Breakdown,
  type Gear,
  type Term,
} from "../../core/index.ts";
import { seatOf } from "../../core/world/seats.ts";
import type { Being } from "../data/actors.ts";
import { attributeOf, enduranceOf } from "./attributes.ts";
import { traitRules } from "./modifiers.ts";
import { harnArmour, harnWeapon } from "../data/items.ts";
import { ATTRIBUTES, nearest, type Attribute, type Group } from "../data/vocabulary.ts";
import { hardshipOf, hardshipTerms } from "../../core/hazards/fields.ts";

/** The load is weapons, worn armour and a flat weight for all else. */
export const simpleLoad = houseRule("HM-18", { off: true });

type PenaltyKind = "none" | "universal" | "physical";

const simpleWeight = (item: Gear): number =>
  harnWeapon.is(item) || (harnArmour.is(item) && item.system.worn) ? item.system.weight * item.system.quantity : 0;

/** The penalties that injury, fatigue and load bring (HM-14 to HM-19, and HC-07). */
export const penaltiesOf = derivation((actor: Being) => {
  const { injuries, flatLoad, loadRating } = actor.system;
  // A rider feels half of their load and fatigue (CM-08).
  const felt = (levels: number) => (seatOf(actor) ? nearest(levels / 2) : levels);
  const fatigue = felt(actor.system.fatigue);
  const injury = Object.values(injuries).reduce((total, { level }) => total + level, 0);
  const load = actor.settings.on(simpleLoad) ? carriedWeight(actor, simpleWeight) + flatLoad : carriedWeight(actor);
  const burden = Math.max(0, load - loadRating);
  const encumbrance = felt(nearest(burden / enduranceOf(actor)));
  const universal = injury + fatigue + hardshipOf(actor);
  const overloaded = burden > enduranceOf(actor) * 10;
  return { injury, fatigue, load, encumbrance, universal, physical: universal + encumbrance, overloaded };
});

/** HM-17: a penalty's parts, each times `scale`: 1 on the dice, or -5 on an EML. */
export function penaltyTerms(actor: Being, kind: PenaltyKind, scale: number): Term[] {
  if (kind === "none") return [];
  const { injury, fatigue, encumbrance } = penaltiesOf(actor);
  return [
    term("injury", t("harn.term.injury"), injury * scale, "HM-14"),
    term("fatigue", t("harn.term.fatigue"), fatigue * scale, "HM-15"),
    ...hardshipTerms(actor, scale),
    term("encumbrance", t("harn.term.encumbrance"), kind === "physical" ? encumbrance * scale : 0, "HM-18"),
  ];
}

/** Physical and combat skills take the physical penalty, and all others the universal one (HM-19). */
export const penaltyOfGroup = (group: Group): Exclude<PenaltyKind, "none"> =>
  group === "physical" || group === "combat" ? "physical" : "universal";

/** Physical attributes take the physical penalty, Comeliness and Morality none, and the rest the universal (HB-01). */
export function penaltyOfAttribute(attribute: Attribute): PenaltyKind {
  if (attribute === "comeliness" || attribute === "morality") return "none";
  return ATTRIBUTES.indexOf(attribute) < 4 ? "physical" : "universal";
}

/** HB-01: in 5-ft hexes a round. */
export function moveOf(actor: Being): Breakdown {
  const { move, bonuses } = actor.system;
  const base =
    move === null
      ? term("base", t("harn.attribute.agility"), attributeOf(actor, "agility"), "harn-move")
      : term("base", t("harn.field.move"), move, "harn-move");
  const all = sum([
    base,
    term("effects", t("harn.term.effects"), bonuses.move, "effects"),
    ...traitRules(actor).terms(["move"]),
    ...penaltyTerms(actor, "physical", -1),
  ]);
  return limited(all, { min: 0 }, t("harn.term.atLeast", { least: 0 }), "harn-move");
}
