import {
  action,
  field,
  joined,
  percent,
  refuse,
  sum,
  t,
  term,
  type Ask,
  type Breakdown,
  type Catalogue,
  type Outcome,
  type Settings,
  type Term,
  type Text,
} from "../../core/index.ts";
import { isBeing, type Being } from "../data/actors.ts";
import { emlTotal, halved, skillOrStandard, withinLimits } from "../skills/eml.ts";
import { fight, type Attack, type Guard } from "./exchange.ts";
import type { Weapon } from "../data/items.ts";
import { skillBar, weaponBar } from "../health/limbs.ts";
import { cellOf, DEFENCES, shareOf, type Defence } from "./matrix.ts";
import { chanceAt, oddsAt } from "../skills/rolls.ts";
import type { AnySkill } from "../skills/skill-base.ts";
import { askEml } from "../skills/skill-test.ts";
import { askAim, askAspect, costsOfFighting, skillFor, swingTerms, wieldEffect } from "./swing.ts";
import { LEVELS } from "../data/vocabulary.ts";
import { aspectsOf, dodgeTerms, hardestBlow, meleeWeapons, weaponSkill, weaponTerms } from "./weapons.ts";
import { mustBe, unable } from "../health/fitness.ts";

/** The defender, and what they face. */
interface Facing {
  actor: Being;
  attacker: Being;
  attack: Attack;
  catalogue: Catalogue;
}

type Defending = Facing & { ask: Ask };

/** HB-06: -10 for each enemy beyond the first. */
function askOutnumbered(ask: Ask): Term {
  const enemies = ask.number("enemies", t("harn.defend.enemies"), { initial: 1, min: 1, max: 20 });
  return term("outnumbered", t("harn.defend.outnumbered", { enemies }), -10 * (enemies - 1), "HB-06");
}

/** HB-06: a weapon blocks a thrown missile at half its EML, and a shield in full. */
const blocksAtHalf = ({ missile }: Attack, { system }: Weapon): boolean => missile === "thrown" && !system.shield;

/** HB-06: only a shield blocks a high-velocity missile, and no missile can be counterstruck. */
function weaponsFor(defender: Being, defence: Defence, missile: Attack["missile"]): Weapon[] {
  const weapons = meleeWeapons(defender);
  if (defence === "counterstrike") return missile === "none" ? weapons.filter((it) => aspectsOf(it).length > 0) : [];
  return missile === "shot" ? weapons.filter(({ system }) => system.shield) : weapons;
}

/** Dodge is halved against a high-velocity missile, before the limits on an EML apply (HC-03). */
const dodgeEml = ({ missile }: Attack, all: Breakdown): Breakdown =>
  withinLimits(missile === "shot" ? halved(all, t("harn.defend.halfDodge")) : all);

const blockEml = (attack: Attack, weapon: Weapon, all: Breakdown): Breakdown =>
  withinLimits(blocksAtHalf(attack, weapon) ? halved(all, t("harn.defend.halfBlock")) : all);

/**
 * Each weapon that could make a defence, with its EML before the dialog's answers, if it can be used. The best is first:
 * to block, the highest EML, a real weapon before a fist; to strike back, the hardest blow.
 */
function choicesFor({ actor, attacker, attack, catalogue }: Facing, defence: Defence) {
  const { unseen = [] } = attack;
  const choices = weaponsFor(actor, defence, attack.missile).map((weapon) => {
    const skill = weaponSkill(actor, weapon, catalogue);
    if (!skill || weaponBar(actor, weapon)) return { weapon, worth: Number.MIN_SAFE_INTEGER };
    if (defence === "counterstrike")
      return {
        weapon,
        eml: emlTotal([...swingTerms(actor, weapon, skill, "mid", attacker), ...unseen]),
        worth: hardestBlow(weapon),
      };
    const eml = blockEml(attack, weapon, sum([...weaponTerms(actor, weapon, skill, "defence"), ...unseen])).total;
    return { weapon, eml, worth: weapon.system.natural ? eml - 100 : eml };
  });
  return choices.sort((a, b) => b.worth - a.worth);
}

function askWeapon(defending: Defending, defence: Defence): Weapon {
  const choices = choicesFor(defending, defence);
  const options = choices.map(({ weapon, eml }) => ({
    value: weapon.id,
    label: eml ? `${weapon.name} ${eml}` : weapon.name,
  }));
  const id = options.length && defending.ask.choice("weapon", t("harn.fumble.weapon"), options);
  return (
    choices.find(({ weapon }) => weapon.id === id)?.weapon ??
    refuse(t("harn.defend.noWeapon", { name: defending.actor.name, defence: t(`harn.defence.${defence}`) }))
  );
}

function usualEml(facing: Facing, defence: Defence): number | undefined {
  const { actor, attack, catalogue } = facing;
  if (defence === "ignore") return undefined;
  if (defence !== "dodge") return choicesFor(facing, defence)[0]?.eml;
  const skill = skillOrStandard(actor, "dodge", catalogue);
  return skill && !skillBar(actor, skill)
    ? dodgeEml(attack, sum([...dodgeTerms(actor, skill), ...(attack.unseen ?? [])])).total
    : undefined;
}

/** HB-06: the card that asks for a defence. The defender alone reads what each would be rolled against. */
export function callForDefence(facing: Facing): Outcome {
  const { actor, attack } = facing;
  const defences = DEFENCES.filter(
    (it) => it === "dodge" || it === "ignore" || weaponsFor(actor, it, attack.missile).length,
  );
  const emls = defences.flatMap((defence) => {
    const eml = usualEml(facing, defence);
    return eml ? [joined([t(`harn.defence.${defence}`), String(eml)], " ")] : [];
  });
  return {
    lines: [
      { text: t("harn.attack.waiting", { name: actor.name }) },
      ...(emls.length ? [{ text: t("harn.defend.emls", { emls: joined(emls) }), secret: actor.uuid }] : []),
    ],
    offers: defences.map((defence) => ({
      label: t(`harn.defence.${defence}`),
      action: "harn.defend",
      actor: actor.uuid,
      slot: "defence",
      input: { defence, attack },
    })),
  };
}

function askGuard(defending: Defending, defence: Defence): Guard & { skill?: AnySkill; bar?: Text } {
  const { actor, attacker, attack, ask, catalogue } = defending;
  if (defence === "ignore") return { defence };
  const pressed = () => [askOutnumbered(ask), ...(attack.unseen ?? [])];
  if (defence === "dodge") {
    const skill =
      skillOrStandard(actor, "dodge", catalogue) ??
      refuse(t("harn.test.unopened", { name: actor.name, skill: t("harn.defence.dodge") }));
    const all = ask.terms([...dodgeTerms(actor, skill), ...pressed()]);
    return { defence, skill, bar: skillBar(actor, skill), eml: dodgeEml(attack, all) };
  }
  const weapon = askWeapon(defending, defence);
  const skill = skillFor(actor, weapon, catalogue);
  const bar = weaponBar(actor, weapon);
  if (defence === "block") {
    const all = ask.terms([...weaponTerms(actor, weapon, skill, "defence"), ...pressed()]);
    return { defence, skill, bar, weapon: weapon.id, eml: blockEml(attack, weapon, all) };
  }
  const edge = askAspect(ask, weapon);
  const aim = askAim(ask);
  const eml = askEml(ask, [...swingTerms(actor, weapon, skill, aim, attacker), ...pressed()]);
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
    if (!isBeing(attacker)) refuse(t("harn.defend.attackerGone"));
    const { skill, bar, ...guard } = askGuard({ actor, attacker, attack, ask, catalogue }, defence);
    const { settings } = actor;
    const means = guard.weapon ? { changes: [wieldEffect.deed({ weapon: guard.weapon })] } : mustBe("able", skill);
    return {
      title: t(`harn.defence.${defence}`),
      subtitle: t("harn.defend.against", { name: attacker.name, weapon: attack.name }),
      ...(guard.eml && {
        breakdown: guard.eml,
        chance: chanceAt(guard.eml.total),
        odds: oddsAt.bind(null, guard.eml.total),
        chanceLabel: t("harn.chance.success"),
      }),
      figures: [
        {
          label: t("harn.defend.hitChance"),
          value: percent(chanceOfHit(settings, attack, guard)),
          secret: attacker.uuid,
        },
      ],
      blockers: [defence !== "ignore" && unable(actor), bar],
      costs: skill ? [...costsOfFighting(actor, skill), means] : [],
      resolve: (dice) => fight({ attacker, attack, defender: actor, guard, roller: actor.uuid, settings, newId }, dice),
    };
  },
});
