import {
  coversArea,
  isCarried,
  itemById,
  refuse,
  t,
  term,
  type Catalogue,
  type Change,
  type Gear,
  type Term,
} from "../../core/index.ts";
import { at, set } from "../data/changes.ts";
import type { Being } from "../data/actors.ts";
import { emlTerms, skillOrStandard } from "../skills/eml.ts";
import { harnWeapon, isBow, type Weapon } from "../data/items.ts";
import { limbBar } from "../health/limbs.ts";
import { isOpen, skillOf, slugWithin, type AnySkill } from "../skills/skill-base.ts";
import { STRIKE_ASPECTS } from "../data/vocabulary.ts";

/** The weapon's specialty where the actor has it, and otherwise its skill, open or not. */
export function weaponSkill(
  actor: Being,
  { system }: Pick<Weapon, "system">,
  catalogue?: Catalogue,
): AnySkill | undefined {
  const specialty = system.specialty ? skillOf(actor, slugWithin(system.skill, system.specialty)) : undefined;
  return isOpen(specialty) ? specialty : skillOrStandard(actor, system.skill, catalogue);
}

/** HB-06: the skill, plus the weapon's attack or defence bonus. */
export const weaponTerms = (
  actor: Being,
  weapon: Weapon,
  skill: AnySkill,
  use: "attack" | "defence",
  missile = false,
): Term[] => [
  ...emlTerms(actor, skill, use),
  term("weapon", weapon.name, missile ? 0 : weapon.system[use], "HB-07"),
  term(use, t("harn.term.effects"), actor.system.bonuses[use], "effects"),
];

export const dodgeTerms = (actor: Being, dodge: AnySkill): Term[] => [
  ...emlTerms(actor, dodge, "defence"),
  term("defence", t("harn.term.effects"), actor.system.bonuses.defence, "effects"),
];

/** HC-05: the aspects that a weapon has in melee, the hardest-hitting first. */
export const aspectsOf = ({ system }: Pick<Weapon, "system">) =>
  STRIKE_ASPECTS.flatMap((aspect) => {
    const impact = system.impact[aspect];
    return impact === null ? [] : [{ aspect, impact }];
  }).sort((a, b) => b.impact - a.impact);

/** A breath or a sweep, which strikes an area in place of one foe. */
export const isBreath = ({ system }: Pick<Weapon, "system">): boolean => system.natural && coversArea(system.area);

/** Whether a weapon is a missile unless its wielder says otherwise: a bow is, and a spear is not. */
export const usuallyMissile = (weapon: Pick<Weapon, "system">): boolean =>
  weapon.system.missile === "shot" || (weapon.system.missile === "thrown" && !aspectsOf(weapon).length);

export const isInHand = (actor: Being, weapon: Weapon): boolean => weapon.system.ready && isCarried(actor, weapon);

export const isReady = (actor: Being, weapon: Weapon): boolean =>
  isInHand(actor, weapon) && !weapon.system.broken && weapon.system.quantity > 0;

const readyWeapons = (actor: Being): Weapon[] => harnWeapon.of(actor).filter((weapon) => isReady(actor, weapon));

export const meleeWeapons = (actor: Being): Weapon[] =>
  readyWeapons(actor).filter((weapon) => !isBreath(weapon) && (weapon.system.shield || aspectsOf(weapon).length > 0));

/** HB-07: the one-hand modifier is taken to apply while a shield is in hand, or that arm is disabled. */
const hasOneHand = (actor: Being): boolean =>
  readyWeapons(actor).some(({ system }) => system.shield) || limbBar(actor, ["shieldArm"]) !== undefined;

export const oneHandTerm = (actor: Being, { system }: Weapon): Term =>
  term("oneHand", t("harn.attack.oneHand"), system.oneHanded, "HB-07", { off: !hasOneHand(actor) });

export const hardestBlow = (weapon: Weapon): number => aspectsOf(weapon)[0]?.impact ?? 0;

/** What an actor could drop, the likeliest first: a shield from the `shield` arm, and otherwise the best weapon. */
export const droppable = (actor: Being, shield = false): Weapon[] =>
  readyWeapons(actor)
    .filter(({ system }) => !system.natural && system.ammunition !== system.slug)
    .sort(
      (a, b) =>
        Number(b.system.shield === shield) - Number(a.system.shield === shield) || hardestBlow(b) - hardestBlow(a),
    );

/** What is sure to fall from an arm: the shield or a bow from the one, and the best weapon from the other. */
export const heldIn = (actor: Being, shield: boolean): Weapon[] =>
  droppable(actor, shield)
    .filter((weapon) => weapon.system.shield === shield || isBow(weapon))
    .slice(0, 1);

export function weaponOf(actor: Being, id: string): Weapon {
  const weapon = itemById(actor, id);
  return harnWeapon.is(weapon) ? weapon : refuse(t("refusal.noItem", { name: actor.name }));
}

export const letGo = (weapon: Weapon): Change => set(at(weapon, "ready"), false);

/** Gear that is taken in hand or put on is picked up, and leaves whatever held it. */
export const onPerson = (gear: Gear): Change[] => [set(at(gear, "carried"), true), set(at(gear, "container"), "")];

export const takeUp = (weapon: Weapon): Change[] => [set(at(weapon, "ready"), true), ...onPerson(weapon)];
