import { sum, t, term, type Breakdown, type Play } from "../../rules/core/index.ts";
import { itemWork, plainFigure, worksOf, type Works } from "../../rules/core/view/figures.ts";
import { penaltiesOf } from "../../rules/harn/character/penalties.ts";
import { initiativeOf } from "../../rules/harn/combat/turns.ts";
import {
  aspectsOf,
  dodgeTerms,
  oneHandTerm,
  usuallyMissile,
  weaponSkill,
  weaponTerms,
} from "../../rules/harn/combat/weapons.ts";
import { harnCharacter, isBeing, type Being } from "../../rules/harn/data/actors.ts";
import { harnPower, harnSkill, harnWeapon, type Weapon } from "../../rules/harn/data/items.ts";
import { injuryName } from "../../rules/harn/health/wounds.ts";
import { governingSkills, powerTerms } from "../../rules/harn/magic/governing.ts";
import { emlFrom } from "../../rules/harn/skills/eml.ts";
import { skillBaseBreakdown, skillIndex, skillOf } from "../../rules/harn/skills/skill-base.ts";
import { emlOf } from "./figures.ts";
import { locationOf, locationsOf } from "../../rules/harn/combat/locations.ts";
import { ASPECTS } from "../../rules/harn/data/vocabulary.ts";
import { armourBreakdown } from "../../rules/harn/combat/armour.ts";
import { monthlySmp } from "../../rules/harn/advancement/month.ts";

export function dodgeEml(actor: Being): Breakdown | undefined {
  const dodge = skillOf(actor, "dodge");
  return dodge && emlFrom(dodgeTerms(actor, dodge));
}

export const injuryLevels = (actor: Being): Breakdown =>
  sum(
    Object.entries(actor.system.injuries).map(([id, it]) => term(id, injuryName(actor, it), it.level, "harn-injuries")),
  );

export function attackEml(actor: Being, weapon: Weapon): Breakdown | undefined {
  const [skill, melee] = [weaponSkill(actor, weapon), !usuallyMissile(weapon)];
  const oneHand = melee ? [oneHandTerm(actor, weapon)] : [];
  return skill && emlFrom([...weaponTerms(actor, weapon, skill, "attack", !melee), ...oneHand]);
}

export function blockEml(actor: Being, weapon: Weapon): Breakdown | undefined {
  const skill = weaponSkill(actor, weapon);
  const blocks = aspectsOf(weapon).length > 0 || weapon.system.shield;
  return skill && blocks ? emlFrom(weaponTerms(actor, weapon, skill, "defence")) : undefined;
}

/** The edge protection of the left upper arm is `armour-upperArm-left-edge`. */
const armourWorks = (actor: Being): Works<Being> =>
  Object.fromEntries(
    locationsOf(actor).flatMap((location) =>
      ASPECTS.map((aspect) => [
        `armour-${location.id}-${aspect}`,
        (it: Being) => armourBreakdown(it, locationOf(it, location.id) ?? location, aspect),
      ]),
    ),
  );

export const figures: Play["figures"] = (actor) =>
  isBeing(actor)
    ? worksOf(actor, {
        initiative: initiativeOf,
        dodge: dodgeEml,
        injury: injuryLevels,
        ...armourWorks(actor),
        ...(harnCharacter.is(actor) && worksOf(actor, { monthlySmp })),
        load: (it) => plainFigure(t("harn.sheet.load"), penaltiesOf(it).load),
        encumbrance: (it) => plainFigure(t("harn.term.encumbrance"), penaltiesOf(it).encumbrance),
      })
    : {};

export const itemFigures: Play["itemFigures"] = (actor, item) => {
  if (!isBeing(actor)) return {};
  if (harnWeapon.is(item))
    return worksOf(actor, {
      attack: itemWork(harnWeapon, item, attackEml),
      block: itemWork(harnWeapon, item, blockEml),
    });
  if (harnSkill.is(item))
    return worksOf(actor, {
      roll: itemWork(harnSkill, item, emlOf),
      base: itemWork(harnSkill, item, skillBaseBreakdown),
      index: itemWork(harnSkill, item, (_, { system: { ml } }) =>
        ml === null ? undefined : plainFigure(t("harn.sheet.index", { ml }), skillIndex(ml)),
      ),
    });
  if (!harnPower.is(item)) return {};
  return worksOf(actor, {
    roll: itemWork(harnPower, item, (it: Being, power) => {
      const [skill] = governingSkills(it, power);
      return skill && emlFrom(powerTerms(it, power, skill));
    }),
  });
};
