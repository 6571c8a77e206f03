import {
  action,
  add,
  afterChanges,
  at,
  clamp,
  createItem,
  field,
  optionsOf,
  refuse,
  set,
  t,
  tally,
  type Ask,
  type Catalogue,
  type Change,
  type Line,
  type Text,
} from "../core/index.ts";
import { isCharacter, isFoe, isHarp, type Character } from "./actors.ts";
import { hasSpecialties } from "./focus.ts";
import { harpSkill } from "./items.ts";
import { asLearned, firstProfession, learnedBy, ledgerOf, rankCap, rankCost, type Learned } from "./ledger.ts";
import { heldSkill, skillName } from "./skills.ts";
import { spending } from "./spending.ts";
import { raceOf } from "./stats.ts";
import { askParticulars, sameSkill } from "./taking-skills.ts";
import { CATEGORIES, type Category } from "./vocabulary.ts";

/** Adds or removes ranks. Free ranks are used first and given up last, and their source notes where they went. */
export function changeRanks(actor: Character, entry: Learned, by: number): Change[] {
  const ledger = ledgerOf(actor);
  const changes = [add(at(entry, "ranks"), by, { min: 0 })];
  const sources = [
    { item: firstProfession(actor), left: ledger.free[entry.category] ?? 0 },
    { item: raceOf(actor), left: ledger.bonus },
  ];
  let [toPlace, room] = [Math.max(0, by), Math.max(0, entry.ranks + by)];
  for (const { item, left } of sources) {
    if (!item) continue;
    const was = item.system.placed[entry.id] ?? 0;
    const used = Math.min(toPlace, left);
    const placed = Math.min(room, was + used);
    [toPlace, room] = [toPlace - used, room - placed];
    if (placed !== was) changes.push(tally(at(item, `placed.${entry.id}`), placed - was));
  }
  return changes;
}

function overCap({ system }: Character, { name, ranks }: Learned, by: number): Text | false {
  const cap = rankCap(system.level);
  return by > 0 && ranks + by > cap && t("harp.refusal.rankCap", { name, cap, level: system.level });
}

/** The plus and minus beside a skill or spell. */
export const rank = action({
  id: "harp.rank",
  by: isHarp,
  input: { by: field.int({ initial: 1 }) },
  plan({ actor, item, input: { by } }) {
    const entry = (item && asLearned(item)) ?? refuse(t("refusal.noItem", { name: actor.name }));
    const head = { title: entry.name, quiet: true, confirm: t("harp.confirm.buy") };
    if (isFoe(actor)) return { ...head, costs: [{ changes: [add(at(entry, "ranks"), by, { min: 0 })] }] };
    return { ...head, ...spending(actor, changeRanks(actor, entry, by), [overCap(actor, entry, by)]) };
  },
});

interface Lesson {
  entry: Learned;
  by: number;
  /** For a skill that is not yet on the sheet. */
  create?: Change;
}

function askRanks(ask: Ask, actor: Character, name: string, entry: Omit<Learned, "id">): number {
  const hint = t("harp.train.hint", { ranks: entry.ranks, cost: rankCost(actor, entry) });
  return ask.number(name, entry.name, { min: 0, max: 999, hint });
}

function askLessons(ask: Ask, actor: Character, shown: Category | "held", catalogue: Catalogue, newId: () => string) {
  const lessons: Lesson[] = [];
  for (const category of shown === "held" ? CATEGORIES : [shown]) {
    const held = learnedBy(actor).filter((entry) => entry.category === category);
    if (held.length) ask.section(t(`harp.category.${category}`));
    for (const entry of held.toSorted((a, b) => a.name.localeCompare(b.name)))
      lessons.push({ entry, by: askRanks(ask, actor, `ranks-${entry.id}`, entry) });
  }
  const unlearned = harpSkill
    .in(catalogue)
    .filter(
      (it) => it.system.category === shown && (hasSpecialties(actor.settings, it) || !heldSkill(actor, it.system.slug)),
    );
  if (unlearned.length) ask.section(t("harp.train.new"));
  for (const known of unlearned) {
    const by = askRanks(ask, actor, `new-${known.system.slug}`, { ...known.system, name: known.name });
    if (!by) continue;
    const skill = askParticulars(ask, actor, known, catalogue);
    if (sameSkill(actor, skill)) refuse(t("refusal.alreadyTaken", { name: skillName(skill) }));
    const id = newId();
    lessons.push({ entry: { ...skill.system, id, name: skillName(skill) }, by, create: createItem(id, skill) });
  }
  return lessons.filter(({ by }) => by > 0);
}

const PACKAGE = { mostRanks: 20, leastEach: 2, discount: 0.25 };

/** The changes that teach these lessons, each with the free ranks that those before it have left. */
function taught(actor: Character, lessons: Lesson[]): Change[] {
  const changes: Change[] = [];
  let after = actor;
  for (const { entry, by, create } of lessons) {
    const made = [...(create ? [create] : []), ...changeRanks(after, entry, by)];
    changes.push(...made);
    after = afterChanges(after, made).actor;
  }
  return changes;
}

interface Course {
  changes: Change[];
  limits: (Text | false)[];
  notes: Line[];
}

const rankByRank = (actor: Character, lessons: Lesson[]): Course => ({
  changes: taught(actor, lessons),
  limits: lessons.map(({ entry, by }) => overCap(actor, entry, by)),
  notes: [],
});

/** A package is priced whole, at 25% off. Its ranks above the cap are lost. */
function asPackage(actor: Character, lessons: Lesson[], id: string): Course {
  const { level, purchases } = actor.system;
  const cap = rankCap(level);
  const kept = lessons.map((it) => ({ ...it, by: clamp(cap - it.entry.ranks, 0, it.by) }));
  const lost = lessons.flatMap(({ entry, by }, index) => {
    const ranks = by - (kept[index]?.by ?? 0);
    return ranks ? [{ text: t("harp.train.lost", { name: entry.name, ranks, cap }), tone: "bad" as const }] : [];
  });
  const priceOf = (all: Lesson[]) =>
    ledgerOf(actor).left - ledgerOf(afterChanges(actor, taught(actor, all)).actor).left;
  const whole = priceOf(lessons);
  const dp = whole - Math.floor(whole * PACKAGE.discount) - priceOf(kept);
  const ranks = lessons.reduce((total, { by }) => total + by, 0);
  return {
    changes: ranks ? [...taught(actor, kept), set(`purchases.${id}`, { what: "package", level, dp })] : [],
    limits: [
      (ranks > PACKAGE.mostRanks || lessons.some(({ by }) => by < PACKAGE.leastEach)) &&
        t("harp.refusal.package", PACKAGE),
      Object.values(purchases).some((it) => it.what === "package" && it.level === level) &&
        t("harp.refusal.onePackage"),
    ],
    notes: lost,
  };
}

/** Buys ranks in several skills at once, with the ledger live. Free ranks are used before DP. */
export const train = action({
  id: "harp.train",
  by: isCharacter,
  catalogue: true,
  plan({ actor, ask, catalogue, newId }) {
    const held = { value: "held" as const, label: t("harp.train.held"), disabled: !learnedBy(actor).length };
    const shown = ask.choice<Category | "held">("category", t("harp.train.show"), [
      held,
      ...optionsOf(CATEGORIES, "harp.category"),
    ]);
    const bundled =
      shown === "held" && ask.flag("package", t("harp.train.package"), { hint: t("harp.train.packageHint") });
    const lessons = askLessons(ask, actor, shown, catalogue, newId);

    const course = bundled ? asPackage(actor, lessons, newId()) : rankByRank(actor, lessons);
    const after = afterChanges(actor, course.changes).actor;
    const { figures = [], notes = [], ...rest } = spending(actor, course.changes, course.limits);

    const freeIn = (it: Character) =>
      (shown === "held" ? Object.values(ledgerOf(it).free) : [ledgerOf(it).free[shown] ?? 0]).reduce(
        (a, b) => a + b,
        0,
      );
    const free = [
      freeIn(actor) > 0 && { label: t("harp.train.freeLeft"), value: freeIn(after) },
      ledgerOf(actor).bonus > 0 && { label: t("harp.train.bonusLeft"), value: ledgerOf(after).bonus },
    ].flatMap((figure) => figure || []);
    const cap = { label: t("harp.ledger.cap"), value: rankCap(actor.system.level) };
    return {
      title: t("harp.train.title"),
      quiet: true,
      confirm: t("harp.confirm.buy"),
      figures: [...free, ...figures, cap],
      notes: [
        ...course.notes,
        ...notes,
        ...(shown === "mystical" ? [{ text: t("harp.train.spells"), quiet: true }] : []),
      ],
      ...rest,
    };
  },
});
