import {
  action,
  add,
  at,
  createItem,
  field,
  gearOf,
  isCarried,
  joined,
  optionsOf,
  refuse,
  rowOf,
  set,
  t,
  table,
  term,
  type Ask,
  type Catalogue,
  type Cost,
  type Gear,
  type Line,
  type Offer,
  type Term,
} from "../core/index.ts";
import { harnCharacter, isBeing, type Being } from "./actors.ts";
import { aimOptions } from "./blows.ts";
import { fight, type Attack } from "./exchange.ts";
import { harnWeapon, type Weapon } from "./items.ts";
import { weaponBar } from "./limbs.ts";
import { DEFENCES, type Defence } from "./matrix.ts";
import { chanceAt } from "./rolls.ts";
import { isOpen, skillOf, type AnySkill } from "./skill-base.ts";
import { askEml, costsOfUsing, unable } from "./skill-test.ts";
import { RANGES, type Aim } from "./vocabulary.ts";
import { aspectsOf, letGo, meleeWeapons, oneHandTerm, weaponSkill, weaponTerms } from "./weapons.ts";

/** HB-06. */
export const rangeTable = table({
  id: "harnRanges",
  certainty: "confirmed",
  key: "band",
  columns: { band: field.choice(RANGES, "harn.field"), modifier: field.int() },
  rows: [
    { band: "short", modifier: 0 },
    { band: "medium", modifier: -20 },
    { band: "long", modifier: -40 },
    { band: "extreme", modifier: -80 },
  ],
});

export const skillFor = (actor: Being, weapon: Weapon, catalogue: Catalogue): AnySkill =>
  weaponSkill(actor, weapon, catalogue) ?? refuse(t("harn.attack.noSkill", { weapon: weapon.name }));

/** HM-29: fighting with an unopened skill puts it on the sheet, and marks it to be opened when the combat ends. */
export function costsOfFighting(actor: Being, skill: AnySkill, newId: () => string): Cost[] {
  const { slug } = skill.system;
  const costs = costsOfUsing(actor, skill);
  if (isOpen(skill) || !harnCharacter.is(actor)) return costs;
  return [
    ...costs,
    { changes: [...(skillOf(actor, slug) ? [] : [createItem(newId(), skill)]), set(`foughtWith.${slug}`, true)] },
  ];
}

/** HB-06 and HB-10: what any blow's aim and its target's posture add. */
export const situationTerms = (aim: Aim, target: Being | undefined): Term[] => [
  term("aim", t("harn.attack.aimed", { aim: t(`harn.field.${aim}`) }), aim === "mid" ? 0 : -10, { source: "HB-06" }),
  term("prone", t("harn.attack.prone"), 20, { source: "HB-10", off: !target?.system.conditions.prone }),
];

export const askAim = (ask: Ask): Aim => ask.choice("aim", t("harn.attack.aim"), aimOptions);

/** HC-05. */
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

export const ammunitionOf = (actor: Being, { system }: Weapon): Gear[] =>
  gearOf(actor).filter((it) => it.system.slug === system.ammunition && it.system.quantity > 0 && isCarried(actor, it));

/** HB-07: a shot uses up an arrow, and a thrown weapon leaves the hand. */
function spending(actor: Being, weapon: Weapon): { costs: Cost[]; blocker?: Line["text"] } {
  const { missile, ammunition, quantity, natural } = weapon.system;
  if (missile === "thrown" && !natural) {
    const changes =
      quantity > 1 ? [add(at(weapon, "quantity"), -1, { min: 0 })] : [letGo(weapon), set(at(weapon, "carried"), false)];
    return { costs: [{ label: t("harn.attack.thrown", { weapon: weapon.name }), changes }] };
  }
  if (missile !== "shot" || !ammunition) return { costs: [] };
  const [pile] = ammunitionOf(actor, weapon);
  const blocker = t("harn.attack.noAmmunition", { weapon: weapon.name });
  if (!pile) return { costs: [], blocker };
  return {
    costs: [
      {
        label: t("harn.attack.spent", { name: pile.name }),
        changes: [add(at(pile, "quantity"), -1, { min: 0, orRefuse: blocker })],
      },
    ],
  };
}

function askShot(actor: Being, ask: Ask, weapon: Weapon, target: Being | undefined) {
  const { range, missileImpact, missileAspect } = weapon.system;
  const feet = ask.distance(target, "ft");
  const options = RANGES.map((value) => ({
    value,
    label: t("harn.attack.band", { band: t(`harn.field.${value}`), feet: range[value] }),
  }));
  const band =
    feet === undefined
      ? ask.choice("band", t("harn.field.band"), options)
      : (RANGES.find((it) => feet <= range[it]) ?? "extreme");
  const label = t("harn.attack.band", { band: t(`harn.field.${band}`), feet: range[band] });
  const { costs, blocker } = spending(actor, weapon);
  const farthest = Math.max(...Object.values(range));
  return {
    aspect: missileAspect,
    impact: missileImpact[band],
    term: term("range", label, rowOf(actor.settings, rangeTable, band).modifier, { source: "HB-06", always: true }),
    costs,
    blockers: [
      blocker,
      feet !== undefined && feet > farthest && t("harn.attack.tooFar", { weapon: weapon.name, feet: farthest }),
    ],
  };
}

function askIfMissile(ask: Ask, weapon: Weapon): boolean {
  if (weapon.system.missile === "none") return false;
  if (!aspectsOf(weapon).length) return true;
  const options = optionsOf(["melee", "missile"], "harn.attackKind");
  return (
    ask.choice("kind", t("harn.field.attack"), options, {
      initial: weapon.system.missile === "shot" ? "missile" : "melee",
    }) === "missile"
  );
}

/** HB-06: the weapons with which a defence can be made. Only a shield blocks a high-velocity missile. */
export function weaponsFor(defender: Being, defence: Defence, missile: Attack["missile"]): Weapon[] {
  const weapons = meleeWeapons(defender);
  if (defence === "counterstrike") return missile === "none" ? weapons.filter((it) => aspectsOf(it).length > 0) : [];
  return missile === "shot" ? weapons.filter(({ system }) => system.shield) : weapons;
}

const defenceOffers = (defender: Being, attack: Attack): Offer[] =>
  DEFENCES.filter(
    (defence) => defence === "dodge" || defence === "ignore" || weaponsFor(defender, defence, attack.missile).length,
  ).map((defence) => ({
    label: t(`harn.defence.${defence}`),
    action: "harn.defend",
    actor: defender.uuid,
    slot: "defence",
    input: { defence, attack },
  }));

/**
 * HB-06. No die is thrown until the defender has chosen, since the attacker's result would tell them what to choose.
 * With no target, or a helpless one, there is nothing to wait for.
 */
export const attack = action({
  id: "harn.attack",
  by: isBeing,
  uses: harnWeapon.is,
  catalogue: true,
  input: { free: field.flag() },
  plan({ actor, item, ask, input, catalogue, newId }) {
    const skill = skillFor(actor, item, catalogue);
    const target = ask.target(isBeing);
    if (target?.uuid === actor.uuid) refuse(t("harn.opposed.self"));
    const shot = askIfMissile(ask, item) ? askShot(actor, ask, item, target) : undefined;
    const { aspect, impact } = shot ?? askAspect(ask, item);
    const aim = askAim(ask);
    const eml = askEml(ask, [
      ...weaponTerms(actor, item, skill, "attack", Boolean(shot)),
      shot?.term ?? oneHandTerm(actor, item),
      ...situationTerms(aim, target),
    ]);
    const missile = shot ? item.system.missile : "none";
    const declared: Attack = {
      by: actor.uuid,
      weapon: item.id,
      name: item.name,
      aspect,
      impact,
      aim,
      eml,
      missile,
      free: input.free,
    };
    const defender = target && !unable(target) ? target : undefined;
    const { ready, broken, quantity } = item.system;
    return {
      title: item.name,
      subtitle: joined(
        [
          target && t("harn.opposed.against", { name: target.name }),
          t(`harn.aspect.${aspect}`),
          t("harn.attack.aimed", { aim: t(`harn.field.${aim}`) }),
        ],
        " · ",
      ),
      breakdown: eml,
      chance: chanceAt(eml.total),
      figures: [{ label: t("harn.injury.impact"), value: impact }],
      notes: target ? [] : [{ text: t("harn.attack.noTarget"), quiet: true }],
      ...(defender && { confirm: t("harn.field.attack") }),
      blockers: [
        unable(actor),
        weaponBar(actor, item),
        broken && t("harn.attack.broken", { weapon: item.name }),
        !(ready && quantity > 0 && isCarried(actor, item)) && t("harn.attack.notReady", { weapon: item.name }),
        ...(shot?.blockers ?? []),
      ],
      costs: [...costsOfFighting(actor, skill, newId), ...(shot?.costs ?? [])],
      resolve: (dice) =>
        defender
          ? {
              lines: [{ text: t("harn.attack.waiting", { name: defender.name }) }],
              offers: defenceOffers(defender, declared),
            }
          : fight(
              {
                attacker: actor,
                attack: declared,
                defender: target,
                guard: { defence: "ignore" },
                roller: actor.uuid,
                settings: actor.settings,
                newId,
              },
              dice,
            ),
    };
  },
});
