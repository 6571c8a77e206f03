import {
  effect,
  field,
  joined,
  markedOn,
  refuse,
  t,
  term,
  type Ask,
  type Catalogue,
  type Cost,
  type Term,
  type Text,
} from "../../core/index.ts";
import { set } from "../data/changes.ts";
import { harnCharacter, isBeing, type Being } from "../data/actors.ts";
import { aimOptions } from "./blows.ts";
import type { Weapon } from "../data/items.ts";
import { isOpen, type AnySkill } from "../skills/skill-base.ts";
import { costsOfUsing } from "../skills/skill-test.ts";
import type { Aim } from "../data/vocabulary.ts";
import { aspectsOf, isInHand, oneHandTerm, weaponOf, weaponSkill, weaponTerms } from "./weapons.ts";
import { mustBe } from "../health/fitness.ts";
import { bare, listedEffect } from "../skills/opening.ts";
import { weaponBar } from "../health/limbs.ts";
import { flierTerms } from "./flight.ts";

export const skillFor = (actor: Being, weapon: Weapon, catalogue: Catalogue): AnySkill =>
  weaponSkill(actor, weapon, catalogue) ?? refuse(t("harn.attack.noSkill", { weapon: weapon.name }));

/** HM-29: fighting with an unopened skill puts it on the sheet, and marks it to be opened when the combat ends. */
export function costsOfFighting(actor: Being, skill: AnySkill): Cost[] {
  const { slug } = skill.system;
  const costs = [mustBe("able"), ...costsOfUsing(actor, skill)];
  if (isOpen(skill) || !harnCharacter.is(actor)) return costs;
  return [...costs, { changes: [listedEffect.deed({ skill: bare(skill) }), set(`foughtWith.${slug}`, true)] }];
}

/** Why a weapon cannot be used. One that is being `drawn` need not be in hand yet. */
export const weaponBars = (actor: Being, weapon: Weapon, drawn = false): (Text | false | undefined)[] => [
  weaponBar(actor, weapon),
  weapon.system.broken && t("harn.attack.broken", { weapon: weapon.name }),
  !((drawn || isInHand(actor, weapon)) && weapon.system.quantity > 0) &&
    t("harn.attack.notReady", { weapon: weapon.name }),
];

export const wieldEffect = effect({
  id: "harn.wield",
  accepts: isBeing,
  fields: { weapon: field.text() },
  bars: ({ weapon }, { actor }) => weaponBars(actor, weaponOf(actor, weapon)).find(Boolean),
  changes: () => [],
});

/** HB-06 and HB-10: all that makes up a blow's EML. A missile has a `range` in place of the weapon's bonus and grip. */
export const swingTerms = (
  actor: Being,
  weapon: Weapon,
  skill: AnySkill,
  aim: Aim,
  target: Being | undefined,
  range?: Term,
): Term[] => [
  ...weaponTerms(actor, weapon, skill, "attack", Boolean(range)),
  range ?? oneHandTerm(actor, weapon),
  term("aim", t("harn.attack.aimed", { aim: t(`harn.field.${aim}`) }), aim === "mid" ? 0 : -10, "HB-06"),
  term("prone", t("harn.attack.prone"), 20, "HB-10", { off: !target || !markedOn(target).prone }),
  ...(range ? [] : flierTerms(actor, target)),
];

export const askAim = (ask: Ask): Aim => ask.choice("aim", t("harn.attack.aim"), aimOptions);

/** The attacker picks an aspect for which the weapon has an impact, even one of 0 (HC-05). */
export function askAspect(ask: Ask, weapon: Weapon) {
  const aspects = aspectsOf(weapon);
  if (!aspects.length) refuse(t("harn.attack.noAspect", { weapon: weapon.name }));
  const options = aspects.map(({ aspect, impact }) => ({
    value: aspect,
    label: joined([t(`harn.aspect.${aspect}`), String(impact)], " "),
  }));
  const aspect = ask.choice("aspect", t("harn.field.aspect"), options);
  return { aspect, impact: weapon.system.impact[aspect] ?? 0 };
}
