import { sum, t, term, type Breakdown, type ItemOf, type Play } from "../../rules/core/index.ts";
import { itemWork, plainWork, workEach, worksOf, type Work, type Works } from "../../rules/core/view/figures.ts";
import { pointsOf } from "../../rules/gurps/advancement/points.ts";
import { costOfLiving, statusOf } from "../../rules/gurps/character/status.ts";
import { traitCost } from "../../rules/gurps/character/trait-cost.ts";
import { drAt, partsOf } from "../../rules/gurps/combat/armour.ts";
import { attacksOf } from "../../rules/gurps/combat/attacks.ts";
import { initiativeOf } from "../../rules/gurps/combat/combat.ts";
import { defencesOf } from "../../rules/gurps/combat/defences.ts";
import { isCharacter, isPerson, type Character, type Person } from "../../rules/gurps/data/actors.ts";
import { gurpsSkill, gurpsTrait, type Skill } from "../../rules/gurps/data/items.ts";
import { pathLevel, skillLevel, type SkillLevel } from "../../rules/gurps/skills/skills.ts";
import { heldSkillWork } from "./figures.ts";
import { muscleDice } from "../../rules/gurps/character/strength.ts";
import { loadOf, strikingSt } from "../../rules/gurps/character/encumbrance.ts";
import { twistTraits } from "../../rules/gurps/character/facts.ts";
import { PATHS, gurpsRitual } from "../../rules/gurps/magic/ritual.ts";
import { charmLimit, reserveOf, castingNumber, hasMastered, pathTerms } from "../../rules/gurps/magic/caster.ts";
import { energyOf, pathsOf } from "../../rules/gurps/magic/energy.ts";
import { mageryOf } from "../../rules/gurps/magic/paths.ts";
import { charmsOf } from "../../rules/gurps/magic/progress.ts";
import { gearBought, wealthOf } from "../../rules/gurps/character/wealth.ts";
import type { DamageDice } from "../../rules/gurps/data/notation/damage.ts";

/** Dodge as it would be rolled now, with any shield, stun and posture. */
export const dodgeNow = (actor: Person): Breakdown => sum(defencesOf(actor, "bullet")[0]?.terms ?? []);

/** The best defence of a kind, with any item or with one. */
const bestDefence = (actor: Person, kind: string, item?: string): Breakdown | undefined =>
  defencesOf(actor)
    .filter((it) => it.kind === kind && (!item || it.attack?.item.id === item))
    .map(({ terms }) => sum(terms))
    .toSorted((a, b) => b.total - a.total)[0];

export const levelWork = (item: Skill): Work<Person> =>
  itemWork(gurpsSkill, item, (actor: Person, skill) => skillLevel(actor, skill).breakdown);

export const muscleOf = (actor: Person, kind: "thrust" | "swing"): DamageDice =>
  muscleDice(actor, kind, strikingSt(actor));

export const twistCost = (actor: Person): Breakdown =>
  sum(
    twistTraits(actor).map((it) => term(it.id, it.name, traitCost(actor, it).total, "gurps-twist", { always: true })),
  );

/** The skill at which a ritual is cast, if its Paths are known. */
export function ritualSkill(actor: Person, ritual: ItemOf<typeof gurpsRitual>): Breakdown | undefined {
  const terms = pathTerms(actor, pathsOf(ritual.system));
  return (
    terms &&
    sum([
      ...terms,
      hasMastered(actor, ritual) &&
        term("mastery", t("gurps.casting.mastery"), castingNumber(actor.settings, "mastery"), "gurps-ritual-mastery"),
      term("grimoire", t("gurps.field.grimoire"), ritual.system.grimoire, "gurps-grimoire"),
    ])
  );
}

/** Thrust 1d-2 is `thrustDice` 1 and `thrustAdds` -2. */
const damageWorks = (kind: "thrust" | "swing"): Works<Person> => ({
  [`${kind}Dice`]: plainWork(t(`gurps.field.${kind}`), (it) => muscleOf(it, kind).dice),
  [`${kind}Adds`]: plainWork(t(`gurps.field.${kind}`), (it) => muscleOf(it, kind).adds),
});

const levelled = ({ level, breakdown }: SkillLevel): Breakdown | undefined =>
  level === undefined ? undefined : breakdown;

const PERSON: Works<Person> = {
  dodge: dodgeNow,
  initiative: initiativeOf,
  dr: (it) => drAt(it, "torso"),
  status: statusOf,
  twistCost,
  ...damageWorks("thrust"),
  ...damageWorks("swing"),
  magery: plainWork(t("gurps.magic.magery"), mageryOf),
  reserve: plainWork(t("gurps.tapFrom.reserve"), (it) => reserveOf(it).value),
  reserveMax: plainWork(t("gurps.tapFrom.reserve"), (it) => reserveOf(it).max),
  charms: plainWork(t("gurps.magic.waiting"), (it) => charmsOf(it).length),
  charmsMax: plainWork(t("gurps.magic.waiting"), charmLimit),
  ...Object.fromEntries(PATHS.map((path) => [`path-${path}`, (it: Person) => levelled(pathLevel(it, path))])),
};

const CHARACTER: Works<Character> = {
  points: (it) => pointsOf(it).total,
  spent: (it) => pointsOf(it).spent,
  unspent: plainWork(t("gurps.build.unspent"), (it) => pointsOf(it).unspent),
  disadvantages: plainWork(t("gurps.class.disadvantage"), (it) => pointsOf(it).disadvantages),
  quirks: plainWork(t("gurps.class.quirk"), (it) => pointsOf(it).quirks),
  wealth: (it) => wealthOf(it).starting,
  allowance: plainWork(t("gurps.sheet.allowance"), (it) => wealthOf(it).allowance),
  allowanceLeft: plainWork(t("gurps.sheet.leftForGear"), (it) => wealthOf(it).allowance - gearBought(it)),
  costOfLiving,
  load: plainWork(t("gurps.sheet.carried"), (it) => loadOf(it).weight),
  loadLimit: plainWork(t("gurps.term.encumbrance"), (it) => loadOf(it).limits[loadOf(it).level]),
  encumbrance: plainWork(t("gurps.term.encumbrance"), (it) => loadOf(it).level),
  basicLift: plainWork(t("gurps.sheet.basicLift"), (it) => loadOf(it).basicLift),
};

const WITH_ITEMS = ["parry", "block"];

export const figures: Play["figures"] = (actor) => ({
  ...(isPerson(actor) && {
    ...workEach(actor, WITH_ITEMS, bestDefence),
    ...worksOf(actor, PERSON),
    ...worksOf(actor, Object.fromEntries(partsOf(actor).map(({ id }) => [`dr-${id}`, (it: Person) => drAt(it, id)]))),
  }),
  ...(isCharacter(actor) && worksOf(actor, CHARACTER)),
});

export const itemFigures: Play["itemFigures"] = (actor, item, inCombat) => {
  if (!isPerson(actor)) return {};
  const modes = (it: Person) => attacksOf(it).filter((attack) => attack.item.id === item.id);
  // The first mode is `attack`, and the next `attack2`.
  const attacks = modes(actor).map(
    (_, index) => [index ? `attack${index + 1}` : "attack", (it: Person) => modes(it)[index]?.level] as const,
  );
  return {
    ...(attacks.length > 0 && workEach(actor, WITH_ITEMS, (it, kind) => bestDefence(it, kind, item.id))),
    ...worksOf(actor, {
      ...Object.fromEntries(attacks),
      ...(gurpsTrait.is(item) && { cost: itemWork(gurpsTrait, item, traitCost) }),
      ...(gurpsRitual.is(item) && {
        energy: itemWork(gurpsRitual, item, (it: Person, ritual) => energyOf(it.settings, ritual.system)),
        roll: itemWork(gurpsRitual, item, ritualSkill),
      }),
      ...(gurpsSkill.is(item) && {
        roll: heldSkillWork(item, inCombat),
        level: levelWork(item),
      }),
    }),
  };
};
