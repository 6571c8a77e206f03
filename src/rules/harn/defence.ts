import {
  action,
  field,
  refuse,
  sum,
  t,
  term,
  type Ask,
  type Catalogue,
  type Settings,
  type Term,
  type Text,
} from "../core/index.ts";
import { isBeing, type Being } from "./actors.ts";
import { askAim, askAspect, costsOfFighting, situationTerms, skillFor, weaponsFor } from "./attack.ts";
import { halved, skillOrStandard, withinLimits } from "./eml.ts";
import { fight, type Attack, type Guard } from "./exchange.ts";
import type { Weapon } from "./items.ts";
import { skillBar, weaponBar } from "./limbs.ts";
import { cellOf, DEFENCES, shareOf, type Defence } from "./matrix.ts";
import { chanceAt } from "./rolls.ts";
import type { AnySkill } from "./skill-base.ts";
import { askEml, unable } from "./skill-test.ts";
import { LEVELS } from "./vocabulary.ts";
import { dodgeTerms, hardestBlow, oneHandTerm, weaponSkill, weaponTerms } from "./weapons.ts";

interface Defending {
  actor: Being;
  attacker: Being;
  attack: Attack;
  ask: Ask;
  catalogue: Catalogue;
}

/** HB-06: -10 for each enemy beyond the first. */
function askOutnumbered(ask: Ask): Term {
  const enemies = ask.number("enemies", t("harn.defend.enemies"), { initial: 1, min: 1, max: 20 });
  return term("outnumbered", t("harn.defend.outnumbered", { enemies }), -10 * (enemies - 1), { source: "HB-06" });
}

/** HB-06: a weapon blocks a thrown missile at half its EML, and a shield in full. */
const blocksAtHalf = ({ missile }: Attack, { system }: Weapon): boolean => missile === "thrown" && !system.shield;

/** Offers the best first: to block, the highest EML, a real weapon before a fist; to strike back, the hardest blow. */
function askWeapon({ actor, attack, ask, catalogue }: Defending, defence: Defence): Weapon {
  const worth = (weapon: Weapon) => {
    const skill = weaponSkill(actor, weapon, catalogue);
    if (!skill || weaponBar(actor, weapon)) return -Number.MAX_SAFE_INTEGER;
    if (defence === "counterstrike") return hardestBlow(weapon);
    const eml = sum(weaponTerms(actor, weapon, skill, "defence")).total / (blocksAtHalf(attack, weapon) ? 2 : 1);
    return weapon.system.natural ? eml - 1000 : eml;
  };
  const weapons = weaponsFor(actor, defence, attack.missile).sort((a, b) => worth(b) - worth(a));
  const id =
    weapons.length &&
    ask.choice(
      "weapon",
      t("harn.fumble.weapon"),
      weapons.map((it) => ({ value: it.id, label: it.name })),
    );
  return (
    weapons.find((it) => it.id === id) ??
    refuse(t("harn.defend.noWeapon", { name: actor.name, defence: t(`harn.defence.${defence}`) }))
  );
}

function askGuard(defending: Defending, defence: Defence): Guard & { skill?: AnySkill; bar?: Text } {
  const { actor, attacker, attack, ask, catalogue } = defending;
  if (defence === "ignore") return { defence };
  if (defence === "dodge") {
    const skill =
      skillOrStandard(actor, "dodge", catalogue) ??
      refuse(t("harn.test.unopened", { name: actor.name, skill: t("harn.defence.dodge") }));
    const all = ask.terms([...dodgeTerms(actor, skill), askOutnumbered(ask)]);
    return {
      defence,
      skill,
      bar: skillBar(actor, skill),
      eml: withinLimits(attack.missile === "shot" ? halved(all, t("harn.defend.halfDodge")) : all),
    };
  }
  const weapon = askWeapon(defending, defence);
  const skill = skillFor(actor, weapon, catalogue);
  const bar = weaponBar(actor, weapon);
  if (defence === "block") {
    const all = ask.terms([...weaponTerms(actor, weapon, skill, "defence"), askOutnumbered(ask)]);
    return {
      defence,
      skill,
      bar,
      weapon: weapon.id,
      eml: withinLimits(blocksAtHalf(attack, weapon) ? halved(all, t("harn.defend.halfBlock")) : all),
    };
  }
  const edge = askAspect(ask, weapon);
  const aim = askAim(ask);
  const eml = askEml(ask, [
    ...weaponTerms(actor, weapon, skill, "attack"),
    oneHandTerm(actor, weapon),
    ...situationTerms(aim, attacker),
    askOutnumbered(ask),
  ]);
  return {
    defence,
    skill,
    bar,
    weapon: weapon.id,
    eml,
    swing: { weapon: weapon.id, name: weapon.name, ...edge, aim, eml },
  };
}

/** The exact chance that the attack lands against this defence. */
export function chanceOfHit(settings: Settings, attack: Attack, { defence, eml }: Guard): number {
  const chanceOfLevel = (target: number, level: string) => chanceAt(target, (it) => it === level);
  let chance = 0;
  for (const defended of eml ? LEVELS : [undefined]) {
    const lands = chanceAt(
      attack.eml.total,
      (attacked) => shareOf(cellOf(settings, attack.missile !== "none", defence, attacked, defended), "A").dice > 0,
    );
    chance += lands * (eml && defended ? chanceOfLevel(eml.total, defended) : 1);
  }
  return chance;
}

/** HB-06: the defender's answer, which throws the dice for both sides. */
export const defend = action({
  id: "harn.defend",
  by: isBeing,
  catalogue: true,
  input: { defence: field.choice(DEFENCES, "harn.defence"), attack: field.data<Attack>() },
  plan({ actor, ask, input: { defence, attack }, find, catalogue, newId }) {
    if (!attack.by || !attack.eml) refuse(t("harn.defend.noAttack"));
    const attacker = find(attack.by);
    if (!isBeing(attacker)) refuse(t("refusal.actorGone"));
    const { skill, bar, ...guard } = askGuard({ actor, attacker, attack, ask, catalogue }, defence);
    const { settings } = actor;
    return {
      title: t(`harn.defence.${defence}`),
      subtitle: t("harn.defend.against", { name: attacker.name, weapon: attack.name }),
      ...(guard.eml && { breakdown: guard.eml, chance: chanceAt(guard.eml.total) }),
      figures: [
        {
          label: t("harn.defend.hitChance"),
          value: `${Math.round(chanceOfHit(settings, attack, guard) * 100)}%`,
          secret: attacker.uuid,
        },
      ],
      blockers: [defence !== "ignore" && unable(actor), bar],
      costs: skill ? costsOfFighting(actor, skill, newId) : [],
      resolve: (dice) => fight({ attacker, attack, defender: actor, guard, roller: actor.uuid, settings, newId }, dice),
    };
  },
});
