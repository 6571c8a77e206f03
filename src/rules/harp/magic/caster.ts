import {
  clamp,
  effect,
  field,
  houseRule,
  limited,
  movedTo,
  sum,
  t,
  term,
  type Breakdown,
  type Cost,
  type Text,
} from "../../core/index.ts";
import { isHarp, type HarpActor } from "../data/actors.ts";
import { wornArmour } from "../combat/armour.ts";
import { itemRules } from "../character/bonuses.ts";
import { maxPp, ppLeft } from "../health/condition.ts";
import { harpProfession } from "../data/items.ts";
import { skillOf, skillTotal, type Skill } from "../skills/skills.ts";
import type { Category, Stat } from "../data/vocabulary.ts";
import { harpDeity, type Spell } from "./types.ts";
import { add } from "../data/changes.ts";
import { sphereKey } from "../data/kinds.ts";

/** Armored Casting lessens the PP that armour costs. */
export const armouredCasting = houseRule("HP-17");

/** Projected PP are counted apart, and only a talent lets them be spent freely. */
export const tappingProjectedMana = houseRule("HP-24");

/** The skills that magic calls for, so that they can be rolled before they are on a sheet. */
const SKILLS = {
  "armored-casting": ["physical", "sd", "ag"],
  "power-projection": ["mystical", "in", "sd"],
  "use-tattoo-magic": ["mystical", "in", "sd"],
  attunement: ["mystical", "in", "in"],
  runes: ["mystical", "re", "in"],
  tattooing: ["artistic", "in", "in"],
  "mental-focus": ["concentration", "sd", "sd"],
  singing: ["artistic", "pr", "in"],
  "play-instrument": ["artistic", "pr", "ag"],
} as const satisfies Record<string, [Category, Stat, Stat]>;
export type MagicSkill = keyof typeof SKILLS;

export function magicSkill(actor: HarpActor, slug: MagicSkill): Skill {
  const [category, ...stats] = SKILLS[slug];
  return skillOf(actor, slug, { name: t(`harp.cast.skill.${slug}`), category, stats });
}

export const spheresOf = (actor: HarpActor) =>
  harpProfession
    .of(actor)
    .map(({ system }) => sphereKey(system.sphere))
    .filter((sphere) => sphere !== "none");

/** The spheres that a spell belongs to, ours and those of supplements alike. */
export const spheresWith = ({ spheres, otherSpheres }: Spell["system"]): string[] => [
  ...Object.entries(spheres).flatMap(([sphere, within]) => (within ? sphere : [])),
  ...otherSpheres.map(sphereKey).filter((sphere) => sphere !== "none"),
];

export const isCleric = (actor: HarpActor): boolean => spheresOf(actor).includes("cleric");

const SPHERE_STATS: Record<string, Stat> = { cleric: "in", ranger: "in", harper: "pr" };

/** A spell as a skill. Its stats are SD and that of the sphere through which the caster knows it. */
export function spellSkill(actor: HarpActor, { name, system }: Spell): Skill {
  const own = spheresOf(actor);
  const sphere = own.find((it) => spheresWith(system).includes(it)) ?? own[0] ?? "";
  const { slug, ranks, total } = system;
  return { slug, name, category: "mystical", stats: [SPHERE_STATS[sphere] ?? "re", "sd"], ranks, total };
}

/** HP-17: what Armored Casting takes off an armour's CP. */
export const armouredCastingRelief = (armour: number, casting: number, grantedWarrior: boolean): number =>
  Math.max(0, Math.floor(Math.min(armour, casting) / (grantedWarrior ? 10 : 20)));

function isGrantedWarrior(actor: HarpActor): boolean {
  const granted = actor.system.magic.grantedMana || isCleric(actor) || harpDeity.of(actor).length > 0;
  return granted && harpProfession.of(actor).some(({ system }) => system.freeRanks.combat > 0);
}

/** The extra PP that worn armour costs. */
export function armourCp(actor: HarpActor): Breakdown {
  const worn = wornArmour(actor);
  if (!worn) return sum([]);
  const cp = sum([term("armourCp", worn.item.name, worn.cp, "harp-armour-pp")]);
  if (!actor.settings.on(armouredCasting)) return cp;
  const skill = magicSkill(actor, "armored-casting");
  const armour = skillTotal(actor, skillOf(actor, "armor")).total;
  const relief = armouredCastingRelief(armour, skillTotal(actor, skill).total, isGrantedWarrior(actor));
  return movedTo(cp, Math.max(0, worn.cp - relief), "armouredCasting", skill.name, "HP-17");
}

export const tapsMana = (actor: HarpActor): boolean =>
  actor.settings.on(tappingProjectedMana) && itemRules(actor).has("tapProjectedMana");

/** HP-24: how many of the PP held came by Project Mana. */
export const projectedPp = (actor: HarpActor): number =>
  actor.settings.on(tappingProjectedMana) ? clamp(ppLeft(actor), 0, actor.system.magic.projected) : 0;

/** Why the actor cannot spend these PP. HP-24: without the talent, projected PP are spent only on the GM's say. */
export function ppBlocker(actor: HarpActor, pp: number): Text | undefined {
  const { name } = actor;
  const left = Math.max(0, ppLeft(actor));
  if (pp > left) return t("harp.cast.tooFewPp", { name, pp, left });
  const own = left - projectedPp(actor);
  return pp > own && !tapsMana(actor) ? t("harp.mana.untapped", { name, pp, own }) : undefined;
}

/** Spends PP. Whoever can tap projected PP spends those first, and anyone else last. */
export const spendPpDeed = effect({
  id: "harp.spendPp",
  accepts: isHarp,
  fields: { pp: field.int({ min: 0 }) },
  bars: ({ pp }, { actor }) => ppBlocker(actor, pp),
  changes({ pp }, { actor }) {
    const projected = projectedPp(actor);
    const keeps = Math.max(0, tapsMana(actor) ? projected - pp : Math.min(projected, ppLeft(actor) - pp));
    return [
      add("ppSpent", pp, { max: maxPp(actor).total }),
      add("magic.projected", keeps - actor.system.magic.projected, { min: 0 }),
    ];
  },
});

export const spendPp = (pp: number): Cost => ({
  label: t("harp.cast.spent", { pp }),
  changes: [spendPpDeed.deed({ pp })],
});

/** A PP adder lowers a cost, but not below 1. */
export const lessAdder = (cost: Breakdown, name: string, plus: number): Breakdown =>
  limited(
    sum([...cost.terms, term("adder", name, -plus, "harp-adder")]),
    { min: Math.min(1, cost.total) },
    t("harp.term.atLeast", { min: 1 }),
    "harp-adder",
  );
