import {
  condition,
  derivation,
  effect,
  field,
  houseRule,
  isCarried,
  itemById,
  sum,
  t,
  term,
  type Breakdown,
  type Deed,
  type Text,
} from "../../core/index.ts";
import { isFoe, isHarp, type HarpActor } from "../data/actors.ts";
import { bonusTerms, itemRules } from "../character/bonuses.ts";
import { harpWeapon, type Weapon } from "../data/items.ts";
import { combatModifiers } from "../skills/modifiers.ts";
import { rollTotal } from "../character/penalties.ts";
import { heldSkill, skillOf, type Skill } from "../skills/skills.ts";
import { at, set } from "../data/changes.ts";

/** A Combo within one weapon group needs that group's skill at 1.5 times its own ranks. */
export const twoWeaponCombo = houseRule("HP-12");

export const weaponsOf = derivation((actor: HarpActor): Weapon[] =>
  harpWeapon.of(actor).filter((it) => isCarried(actor, it)),
);

export const isMelee = ({ system }: Weapon): boolean => system.kind === "melee" || system.kind === "either";

export const inHand = (actor: HarpActor, hand: "main" | "off"): Weapon | undefined =>
  weaponsOf(actor).find(({ system }) => system.hands > 0 && system.quantity > 0 && system.held === hand);

export function weaponSkill(actor: HarpActor, { name, system }: Weapon): Skill {
  const skill = skillOf(actor, system.skill);
  return system.total === null ? skill : { ...skill, name, total: system.total };
}

const hasProficiency = (actor: HarpActor, { system }: Weapon) => itemRules(actor).has(`weapon:${system.slug}`);

/** Whether this is not the weapon with which its group was learned. */
function isUnfamiliar(actor: HarpActor, weapon: Weapon): boolean {
  const group = heldSkill(actor, weapon.system.skill)?.system;
  if (!group?.ranks || !group.weapon || weapon.system.total !== null) return false;
  return group.weapon !== weapon.system.slug && !hasProficiency(actor, weapon);
}

/** The OB before the situation and any parry. Stun is left out, since it forbids attacks and halves parries. */
export function offensiveBonus(
  actor: HarpActor,
  weapon: Weapon,
  { missile = !isMelee(weapon), combo }: { missile?: boolean; combo?: Skill } = {},
): Breakdown {
  const { settings } = actor;
  const selectors = ["attack", missile ? "missile" : "melee"];
  const modifier = (name: "offHand" | "otherWeapon") =>
    term(
      name,
      t(`harp.modifier.${name}`),
      combatModifiers.of(settings, name),
      name === "offHand" ? "harp-off-hand" : "harp-other-weapon",
    );
  const offHand = weapon.system.held === "off" && weapon.system.total === null;
  const handling = combo
    ? []
    : [offHand && modifier("offHand"), isUnfamiliar(actor, weapon) && modifier("otherWeapon")];
  return sum([
    ...rollTotal(actor, combo ?? weaponSkill(actor, weapon)).terms.filter(({ id }) => !id.startsWith("stunned")),
    term("weapon", weapon.name, weapon.system.bonus, "harp-weapon"),
    ...itemRules(actor).adjusted(selectors, sum(handling).terms),
    ...bonusTerms(actor, selectors),
  ]);
}

/** HP-12: the group's skill must hold 1.5 times the ranks of Two Weapon Combo. Ranks above that do not count. */
const comboRanks = (ranks: number, groupRanks: number): number => Math.min(ranks, Math.floor(groupRanks / 1.5));

export interface Combo {
  main: Weapon;
  off: Weapon;
  /** With only the ranks that count. */
  skill: Skill;
  /** Says so when some ranks do not count. */
  note?: Text;
  blocker?: Text;
}

/** Two Weapon Combo, for someone who has the skill and a melee weapon in each hand. */
export function comboOf(actor: HarpActor): Combo | undefined {
  const [main, off] = [inHand(actor, "main"), inHand(actor, "off")];
  const skill = skillOf(actor, "two-weapon-combo");
  if (!main || !off || !isMelee(main) || !isMelee(off) || !(skill.ranks || skill.total)) return undefined;
  if (!actor.settings.on(twoWeaponCombo) || isFoe(actor) || main.system.skill !== off.system.skill)
    return { main, off, skill };
  const group = weaponSkill(actor, main);
  const ranks = comboRanks(skill.ranks, group.ranks);
  const needs = Math.ceil(1.5 * skill.ranks);
  const untrained = main.system.slug !== off.system.slug && !hasProficiency(actor, off);
  return {
    main,
    off,
    skill: { ...skill, ranks },
    ...(ranks < skill.ranks && {
      note: t("harp.combo.limited", { ranks, held: skill.ranks, group: group.name, needs }),
    }),
    ...(untrained && { blocker: t("harp.refusal.comboWeapon", { weapon: off.name }) }),
  };
}

/** Attacking or parrying with a stowed weapon draws it, and puts away what it displaces. */
export const drawDeed = effect({
  id: "harp.draw",
  accepts: isHarp,
  fields: { weapon: field.text() },
  bars: ({ weapon }, { actor }) => !itemById(actor, weapon) && t("refusal.noItem", { name: actor.name }),
  changes(data, { actor }) {
    const weapon = itemById(actor, data.weapon);
    const ready = condition("unready", false);
    if (!harpWeapon.is(weapon) || !weapon.system.hands || weapon.system.held !== "stowed") return [ready];
    const displaced = [inHand(actor, "main"), weapon.system.hands > 1 && inHand(actor, "off")];
    return [
      ...displaced.flatMap((it) => (it ? [set(at(it, "held"), "stowed")] : [])),
      set(at(weapon, "held"), "main"),
      ready,
    ];
  },
});

export const drawing = (weapon: Weapon): Deed[] => [drawDeed.deed({ weapon: weapon.id })];
