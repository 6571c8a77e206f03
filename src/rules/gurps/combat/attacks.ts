import { derivation, icon, limited, sum, t, term, totalOf } from "../../core/index.ts";
import type { Breakdown, Term, Text } from "../../core/index.ts";
import type { Person } from "../data/actors.ts";
import { effectTerm, raiseTerms, roundedDown } from "../character/attributes.ts";
import { gurpsCampaign } from "../data/campaign.ts";
import { encumbranceLabel, liftingSt, loadOf, strikingSt, throwingSt } from "../character/encumbrance.ts";
import { isCheap } from "../character/equipment.ts";
import { bonusTerm, liveItems } from "../character/features.ts";
import { gurpsGear, gurpsTrait, type RowItem, type Trait } from "../data/items.ts";
import type { Mode, WeaponFeature } from "../data/rows.ts";
import { defenceFrom, linkLabel, type SkillLevel } from "../skills/skills.ts";
import { armSt, masterDamage } from "../traits/mastery.ts";
import { waysOf, wayTerms, weaponBonuses, type Bonuses, type Way } from "./weapon-skill.ts";
import { listedRange, raised, rangeInYards, reachOf, switched } from "./weapons/bonuses.ts";
import { understood } from "./weapons/by-hand.ts";
import { damageOf, hittingSt, mentalSt, type Damage } from "./weapons/damage.ts";
import { usesSkill } from "../data/matching.ts";

/** One mode of a weapon, with every number finished. */
export interface Attack {
  /** The item's id and the mode's index: unique on the actor. */
  id: string;
  /** For a punch or kick this is `UNARMED`, which is not among the actor's items. */
  item: RowItem;
  /** As its trait's modifiers and any switches leave it. Where a number is repeated below, that one has bonuses applied. */
  mode: Mode;
  /** The skill in use, unless an attribute is better. */
  skill?: SkillLevel;
  /** Missing with no usable default. */
  level?: Breakdown;
  damage: Damage;
  /** Both without a shield's Defense Bonus. */
  parry?: Breakdown;
  block?: Breakdown;
  reach: string;
  minSt: number;
  /** Whether each attack leaves it unready. */
  unwieldy: boolean;
  accuracy: number;
  scope: number;
  /** In yards. `half` is 0 where damage is never halved, and all are 0 where no range is given. */
  range: { half: number; min: number; max: number };
  bulk: number;
  recoil: number;
  /** Of its faster setting. */
  rateOfFire: number;
  /** The fewest shots that it can fire. */
  leastShots: number;
  pellets: number;
  /** 0 needs no loading. */
  shots: number;
  /** In Ready maneuvers. */
  reload: number;
  /** Only a firearm has one. */
  malfunction?: number;
  /** What it says that the rules do not work out. */
  byHand: Text[];
}

const ratedStOf = ({ system }: RowItem): number => ("ratedSt" in system ? system.ratedSt : 0);

/** GB-07: a weapon's own ST if it has one, counted up to three times its minimum. */
function stBehind(item: RowItem, own: number, minSt: number, bonuses: Bonuses): number {
  const st = raised(ratedStOf(item) || own, bonuses("effectiveSt"));
  return Math.floor(Math.max(0, minSt > 0 ? Math.min(st, 3 * minSt) : st));
}

/** GB-07: half the best skill, with the attack's own adjustments, and 3. A default of a defence adds its modifier after. */
function defenceTerm(actor: Person, mode: Mode, ways: readonly Way[], adjustment: number): Term | undefined {
  if (mode.level !== null) return term("skill", t("gurps.term.halfTyped"), defenceFrom(mode.level), "gurps-half-skill");
  let best: Term | undefined;
  for (const { by, other, skill, level } of ways) {
    const isDefence = by.from === "parry" || by.from === "block";
    const value = isDefence
      ? defenceFrom((skill?.level ?? 0) + adjustment) + by.modifier
      : defenceFrom(level + adjustment);
    if (best && value <= best.value) continue;
    const name = linkLabel(actor, { by: isDefence ? { ...by, from: "skill" } : by, other });
    best = term("skill", t("gurps.term.halfSkill", { name }), value, "gurps-half-skill", { always: true });
  }
  return best;
}

const atLeastZero = (terms: Term[]): Breakdown => {
  const whole = roundedDown(sum(terms));
  return whole.total < 0 ? limited(whole, { min: 0 }, t("gurps.term.least"), "gurps-least") : whole;
};

/** One mode of an item, whether or not the item is in use. */
export function attackOf(actor: Person, item: RowItem, stored: Mode, index: number): Attack {
  const read = understood(actor, item, stored);
  const ways = waysOf(actor, read.mode);
  const bonuses = weaponBonuses(actor, item, read.mode, ways);
  const mode = switched(read.mode, bonuses);
  const range = listedRange(mode, bonuses);
  const minSt = Math.max(0, raised(mode.minSt, bonuses("minSt")));
  const drawn = mode.ranged && range.bySt && !usesSkill(mode, "crossbow");
  const held =
    mentalSt(actor, mode) ?? (drawn || !mode.ranged ? strikingSt(actor) : liftingSt(actor)) + armSt(actor, item, mode);
  // A bow is held drawn, so it needs its rated ST. A crossbow's latch holds the string.
  const needed = Math.max(minSt, drawn ? ratedStOf(item) : 0);
  const tooWeak = term("minSt", t("gurps.term.minSt", { st: needed }), Math.min(0, held - needed), "gurps-min-st");
  const st = mentalSt(actor, mode) ?? hittingSt(actor, mode) + armSt(actor, item, mode);
  const plain = damageOf(actor, item, mode, stBehind(item, st, minSt, bonuses), bonuses);
  const mastered = masterDamage(actor, { item, mode, skill: ways[0]?.skill }, plain.dice);
  const damage = mastered?.value
    ? { ...plain, adds: plain.adds + mastered.value, terms: [...plain.terms, mastered] }
    : plain;
  const finished = (kind: WeaponFeature & keyof Mode) => raised(Number(mode[kind]), bonuses(kind), damage.dice);

  const typed = mode.level === null ? undefined : [term("skill", item.name, mode.level, "typed", { always: true })];
  const adjustments = typed ? [] : [tooWeak, ...bonuses("attack").map(bonusTerm)];
  const fencing = mode.fencing && mode.parry !== null && !typed;
  const burden = term("encumbrance", encumbranceLabel, fencing ? -loadOf(actor).forSkills : 0, "gurps-encumbrance");
  const [way] = ways;
  const start = typed ?? (way && wayTerms(actor, way));

  const defence = (kind: "parry" | "block"): Breakdown | undefined => {
    const modifier = mode[kind];
    const half = modifier !== null && !mode.ranged && defenceTerm(actor, mode, ways, totalOf(adjustments));
    if (!half) return undefined;
    const own = term("weapon", item.name, modifier, "gurps-weapon-defence");
    const terms = [half, own, ...raiseTerms(actor, kind), burden];
    const base = totalOf(terms);
    const more = bonuses(kind).map((it) => bonusTerm({ ...it, amount: raised(base, [it], damage.dice) - base }));
    return atLeastZero([...terms, ...more]);
  };
  const count = (kind: WeaponFeature & keyof Mode, least: number) => Math.max(least, Math.floor(finished(kind)));
  const rates = [count("rateOfFire", 1), count("secondRate", 0)].filter(Boolean);
  const cheap =
    gurpsGear.is(item) && isCheap(actor.settings, item) ? actor.settings.campaign(gurpsCampaign) : undefined;

  return {
    id: `${item.id}-${index}`,
    item,
    mode,
    skill: way?.skill,
    level: start && atLeastZero([...start, ...adjustments, burden, effectTerm(actor, "attack")]),
    damage,
    parry: defence("parry"),
    block: defence("block"),
    reach: reachOf(mode, bonuses, damage.dice),
    minSt,
    unwieldy: mode.unready && mode.twoHanded && held < 1.5 * minSt,
    accuracy: mode.jet ? 0 : Math.max(0, finished("accuracy") + (cheap?.cheapAccuracy ?? 0)),
    scope: count("scope", 0),
    range: rangeInYards(
      range,
      stBehind(item, mentalSt(actor, mode) ?? throwingSt(actor) + armSt(actor, item, mode), minSt, bonuses),
      bonuses,
      damage.dice,
    ),
    bulk: Math.min(0, finished("bulk")),
    // A bonus never takes Rcl below 1, though a weapon may have less of its own.
    recoil: Math.max(Math.min(1, mode.recoil), finished("recoil")),
    rateOfFire: Math.max(...rates),
    // Full auto fires at least a quarter of its RoF.
    leastShots: mode.fullAuto ? Math.ceil(Math.min(...rates) / 4) : 1,
    pellets: count("pellets", 1),
    shots: mode.shots && count("shots", 1),
    reload: count("reload", 0),
    malfunction: mode.malfunction === null ? undefined : mode.malfunction + (cheap?.cheapMalfunction ?? 0),
    byHand: read.byHand,
  };
}

const unarmedDefaults = (modifier: number, ...names: string[]) => [
  { from: "dx", modifier },
  ...names.map((name) => ({ name, modifier })),
];

/** The punch and kick of everyone whose sheet has none of its own. */
const UNARMED: Trait = {
  ...gurpsTrait.make("Unarmed", {
    modes: [
      {
        usage: "Punch",
        muscle: "thr",
        damage: "-1",
        reach: "C",
        parry: 0,
        defaults: [...unarmedDefaults(0, "boxing", "brawling", "karate"), { from: "parry", name: "judo" }],
      },
      {
        usage: "Kick",
        muscle: "thr",
        reach: "C,1",
        defaults: [...unarmedDefaults(-2, "brawling", "karate"), { name: "kicking" }],
      },
    ],
  }),
  img: icon("fist"),
  id: "unarmed",
  sort: 0,
};

/** Whether an item is the body's own blows: ours, or the trait that GCS gives every character. */
export const isBare = (item: RowItem): boolean =>
  item === UNARMED || (gurpsTrait.is(item) && item.system.slug === "natural-attacks");

/** The attacks of live traits, skills and equipped gear. */
export const attacksOf = derivation((actor: Person): Attack[] => {
  const armed = liveItems(actor).filter(({ system }) => system.modes.length);
  const natural = armed.some(isBare);
  const handless = actor.system.body.length > 0 && !actor.system.body.some(({ id }) => id === "hand");
  const items = [...armed.filter(gurpsGear.is), ...armed.filter(({ type }) => type !== gurpsGear.id)];
  if (!natural && !handless) items.push(UNARMED);
  const attacks: Attack[] = [];
  for (const item of items) {
    for (const [index, mode] of item.system.modes.entries()) {
      if (!mode.unlisted) attacks.push(attackOf(actor, item, mode, index));
    }
  }
  return attacks;
});

/** GB-07: the Defense Bonus of the best shield in use. */
export const shieldOf = derivation((actor: Person): Term | undefined => {
  const [best] = liveItems(actor)
    .flatMap(({ name, system }) =>
      "defenseBonus" in system && system.defenseBonus
        ? [term("shield", name, system.defenseBonus, "gurps-shield")]
        : [],
    )
    .sort((a, b) => b.value - a.value);
  return best;
});
