import {
  afterChanges,
  clamp,
  deleteItem,
  derivation,
  effect,
  field,
  houseRule,
  sum,
  t,
  term,
  type Breakdown,
  type Change,
  type ItemData,
  type ItemView,
  type SystemOf,
} from "../../core/index.ts";
import { isCharacter, type Character, type Purchase } from "../data/actors.ts";
import { granted, itemRules } from "../character/bonuses.ts";
import { harpCulture, harpProfession, harpSkill, harpTalent, type Profession } from "../data/items.ts";
import { magicDp } from "../magic/dp.ts";
import { harpSpell } from "../magic/types.ts";
import { skillName, specialtyKey } from "../skills/skills.ts";
import { raceOf, statRow } from "../character/stats.ts";
import { CATEGORIES, namedNumbers, STATS, type Category } from "../data/vocabulary.ts";
import { atId, set } from "../data/changes.ts";
import { sourceDerivation, sourceOf, unaffected } from "../../core/data/affected.ts";

/** Each level gives at least 50 DP. */
export const dpFloor = houseRule("HP-04");

export const development = namedNumbers("harpDevelopment", "confirmed", "harp.development", {
  floor: 50,
  favoured: 2,
  other: 4,
  statDp: 20,
  statPoints: 550,
  fateCost: 5,
  mostFate: 5,
});

export const rankCap = (level: number): number => 3 * level + 3;

/** The experience at which a level is reached. */
export function xpFor(level: number): number {
  const steps = Math.min(level, 20) - 1;
  return 300 * steps + 25 * steps * (steps + 1) + 2500 * Math.max(0, level - 20);
}

/** HP-04: a level gives the DP from stats or 50, whichever is more. Level 1's doubling comes after. */
export function dpForLevel(actor: Character, level: number): Breakdown {
  const { settings, system } = sourceOf(actor);
  const stats = STATS.reduce((total, stat) => total + statRow(settings, system.stats[stat]).dp, 0);
  const floor = development.of(settings, "floor");
  const each = settings.on(dpFloor) ? Math.max(floor, stats) : stats;
  return sum([
    term("stats", t("harp.field.stats"), stats, "harp-dp-stats"),
    term("floor", t("harp.term.atLeast", { min: floor }), each - stats, "HP-04"),
    level === 1 && term("first", t("harp.ledger.doubled"), each, "harp-dp-first"),
  ]);
}

/** What each level so far gave: as recorded when it was reached, or else by the stats as they are now. */
export function levelDp(actor: Character): number[] {
  const [first, later] = [dpForLevel(actor, 1).total, dpForLevel(actor, 2).total];
  const { system } = sourceOf(actor);
  return Array.from({ length: system.level }, (_, index) => system.levelDp[index + 1] ?? (index ? later : first));
}

/** A skill or a spell, as development sees it. */
export interface Learned {
  id: string;
  name: string;
  slug: string;
  specialty: string;
  category: Category;
  ranks: number;
}

export function asLearned(item: ItemView): Learned | undefined {
  const { id, name } = item;
  if (harpSkill.is(item)) return { ...item.system, id, name: skillName(item) };
  if (!harpSpell.is(item)) return undefined;
  return { id, name, slug: item.system.slug, specialty: "", category: "mystical", ranks: item.system.ranks };
}

/** Where a skill or spell keeps its ranks. */
export const ranksAt = ({ id }: { id: string }) => atId(harpSkill, id, "ranks");

export const learnedBy = derivation((actor: Character) => actor.items.flatMap((item) => asLearned(item) ?? []));

/** The profession taken at level 1, which alone gives free ranks. */
export const firstProfession = (actor: Character): Profession | undefined =>
  harpProfession.of(actor).find(({ system }) => system.levels === null) ?? harpProfession.of(actor)[0];

export const isFavouredCategory = (actor: Character, category: Category): boolean =>
  harpProfession.of(actor).some(({ system }) => system.freeRanks[category] > 0);

export function rankCost(
  actor: Character,
  { slug, specialty, category }: Omit<Learned, "id" | "name" | "ranks">,
): number {
  const rules = itemRules(actor);
  const favoured =
    isFavouredCategory(actor, category) ||
    rules.has(`favoured:${slug}`) ||
    (specialty !== "" && rules.has(`favoured:${specialtyKey(slug, specialty)}`));
  return development.of(actor.settings, favoured ? "favoured" : "other");
}

/** The DP for one more take of a talent, given how many are held. */
export function takeCost(actor: Character, { system }: ItemData<SystemOf<typeof harpTalent>>, held: number): number {
  const discount = sum(itemRules(actor).terms([`cost:${system.slug}`])).total;
  return Math.max(0, (held ? (system.costAgain ?? system.cost) : system.cost) + discount);
}

export function talentCost(actor: Character, talent: ItemData<SystemOf<typeof harpTalent>>): number {
  const [source, stored] = [sourceOf(actor), unaffected(talent)];
  const { free, grantedBy, takes } = stored.system;
  return free || grantedBy ? 0 : takeCost(source, stored, 0) + (takes - 1) * takeCost(source, stored, 1);
}

/** The ranks that a skill or spell has beside the culture's. */
export const ownRanks = (actor: Character, { id, ranks }: Pick<Learned, "id" | "ranks">): number =>
  Math.max(0, ranks - (harpCulture.of(actor)[0]?.system.placed[id] ?? 0));

/**
 * Prices every rank, less those in `without`. The culture's ranks are free. The profession's free ranks cover the first
 * ranks in their categories, and the race's cover the dearest, so the order of buying does not matter. After level 1 the
 * race's stay where they were placed.
 */
function priceRanks(actor: Character, bonusRanks: number, without: Record<string, number> = {}) {
  const placed = actor.system.level > 1 ? raceOf(actor)?.system.placed : undefined;
  const free: Partial<Record<Category, number>> = { ...firstProfession(actor)?.system.freeRanks };
  const racial: Record<string, number> = {};
  let bonus = bonusRanks;
  const cover = (id: string, ranks: number): number => {
    const covered = Math.min(ranks, bonus);
    bonus -= covered;
    if (covered) racial[id] = (racial[id] ?? 0) + covered;
    return covered;
  };
  const owed = learnedBy(actor).map((entry) => {
    const { id, category } = entry;
    let ranks = ownRanks(actor, entry) - (without[id] ?? 0);
    ranks -= cover(id, Math.min(ranks, placed?.[id] ?? 0));
    const professional = Math.min(ranks, free[category] ?? 0);
    free[category] = (free[category] ?? 0) - professional;
    return { id, category, ranks: ranks - professional, cost: rankCost(actor, entry) };
  });
  const dp: Partial<Record<Category, number>> = {};
  for (const { id, category, ranks, cost } of owed.toSorted((a, b) => b.cost - a.cost))
    dp[category] = (dp[category] ?? 0) + (ranks - cover(id, ranks)) * cost;
  return { dp, total: Object.values(dp).reduce((a, b) => a + b, 0), free, bonus, racial };
}

/** Where the race's free ranks lie, by item id. */
export const racialRanks = sourceDerivation(
  (actor: Character): Record<string, number> => priceRanks(actor, granted(actor, "bonusRanks")).racial,
);

export const PACKAGE = { mostRanks: 20, leastEach: 2, discount: 0.25 };

/** The ranks of a training package that are still held. Those bought after it are given up first, and then its own. */
export const heldOf = (actor: Character, { lessons }: Purchase) =>
  learnedBy(actor).flatMap((entry) => {
    const lesson = lessons[entry.id];
    return lesson
      ? { entry, lost: lesson.lost, ranks: clamp(ownRanks(actor, entry) - lesson.from, 0, lesson.ranks) }
      : [];
  });

/**
 * What training packages add to the price of their ranks: the ranks lost to the cap, less 25% of the whole. Only ranks
 * that are still held count, so giving one up returns what was paid for it.
 */
function packageDp(actor: Character, bonusRanks: number): number {
  const without: Record<string, number> = {};
  let dp = 0;
  for (const purchase of Object.values(actor.system.purchases).toSorted((a, b) => b.level - a.level)) {
    const held = heldOf(actor, purchase);
    if (!held.some(({ ranks }) => ranks)) continue;
    const before = priceRanks(actor, bonusRanks, without).total;
    for (const { entry, ranks } of held)
      without[entry.id] = Math.min(ownRanks(actor, entry), (without[entry.id] ?? 0) + ranks);
    const wasted = held.reduce((total, { entry, lost }) => total + lost * rankCost(actor, entry), 0);
    const whole = before - priceRanks(actor, bonusRanks, without).total + wasted;
    dp += wasted - Math.floor(whole * PACKAGE.discount);
  }
  return dp;
}

/**
 * Follows the taking of an additional profession or a talent. Ranks that it makes favoured are not refunded: what they
 * had cost is noted on the item, and goes when it does. All of level 1 is one purchase, so there the order does not matter.
 */
export function withoutRefund(character: Character, id: string): Change[] {
  const actor = sourceOf(character);
  const before = afterChanges(actor, [deleteItem({ id })]);
  const bonusRanks = granted(before, "bonusRanks");
  const total = (it: Character) => priceRanks(it, bonusRanks).total + packageDp(it, bonusRanks);
  return [set(atId(harpTalent, id, "paidBefore"), actor.system.level > 1 ? total(before) - total(actor) : 0)];
}

export const noRefundDeed = effect({
  id: "harp.noRefund",
  accepts: isCharacter,
  fields: { item: field.text() },
  changes: ({ item }, { actor }) => withoutRefund(actor, item),
});

export interface DpBudget {
  earned: Breakdown;
  spent: Breakdown;
  left: number;
  /** The profession's free ranks that are still to be placed. */
  free: Partial<Record<Category, number>>;
  /** The race's free ranks that are still to be placed. */
  bonus: number;
}

export const dpBudget = sourceDerivation((actor: Character): DpBudget => {
  const bonusRanks = granted(actor, "bonusRanks");
  const { dp, free, bonus } = priceRanks(actor, bonusRanks);
  const earned = sum([
    ...levelDp(actor).map((points, index) =>
      term(`level${index}`, t("harp.ledger.level", { level: index + 1 }), points, "harp-dp-level"),
    ),
    term("extra", t("harp.field.extraDp"), actor.system.extraDp, "harp-dp-extra"),
  ]);
  const spent = sum([
    ...CATEGORIES.map((category) => term(category, t(`harp.category.${category}`), dp[category] ?? 0, "harp-dp-ranks")),
    ...harpTalent.of(actor).map((talent) => term(talent.id, talent.name, talentCost(actor, talent), "harp-dp-talent")),
    ...[...harpProfession.of(actor), ...harpTalent.of(actor)].map(({ id, name, system }) =>
      term(`before-${id}`, t("harp.ledger.paidBefore", { name }), system.paidBefore, "harp-dp-before"),
    ),
    ...(["stats", "fate"] as const).map((what) =>
      term(what, t(`harp.purchase.${what}`), spentOn(actor, what), "harp-dp-bought"),
    ),
    term(
      "package",
      t("harp.purchase.package"),
      spentOn(actor, "package") + packageDp(actor, bonusRanks),
      "harp-dp-package",
    ),
    ...magicDp(actor),
  ]);
  return { earned, spent, left: earned.total - spent.total, free, bonus };
});

/** The record of a purchase at the character's present level. */
export const purchased = (
  { system: { level } }: Character,
  id: string,
  purchase: Pick<Purchase, "what"> & Partial<Purchase>,
): Change => set(`purchases.${id}`, { level, dp: 0, raised: {}, lessons: {}, ...purchase } satisfies Purchase);

/** The DP spent on stats, fate points or packages: at one level, or at all of them. */
export const spentOn = (actor: Character, what: "stats" | "fate" | "package", level?: number): number =>
  Object.values(actor.system.purchases)
    .filter((it) => it.what === what && (level === undefined || it.level === level))
    .reduce((total, { dp }) => total + dp, 0);

/** What is left, as earned less spent. */
export function dpLeft(actor: Character): Breakdown {
  const { earned, spent } = dpBudget(actor);
  return sum([
    term("earned", t("harp.ledger.earned"), earned.total, "harp-dp-earned", { always: true }),
    ...spent.terms.map((it) => ({ ...it, value: -it.value })),
  ]);
}
