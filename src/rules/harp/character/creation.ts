import {
  action,
  afterChanges,
  field,
  formatMoney,
  joined,
  listed,
  optionsOf,
  roll,
  signed,
  sum,
  t,
  take,
  term,
  type Ask,
  type Dice,
  type Outcome,
  type Text,
} from "../../core/index.ts";
import { HIGHEST_STAT, isCharacter, type Character } from "../data/actors.ts";
import { restated, restatedDeed, statCost, statsAsMade } from "../advancement/advancement.ts";
import { overspent } from "../advancement/spending.ts";
import { appearanceDeed } from "./appearance.ts";
import { harpWeapon } from "../data/items.ts";
import { development, dpForLevel } from "../advancement/development.ts";
import { statBonus, statRow } from "./stats.ts";
import { COINS, GOLD, STATS } from "../data/vocabulary.ts";
import { add, set } from "../data/changes.ts";

const LOWEST_ROLL = 40;

const toAssign = (label: Text, rolls: number[], points: number) => ({
  label,
  changes: [set("creation.rolls", rolls), set("creation.points", points), set("creation.stats", false)],
});

async function rollEight(dice: Dice, secret: string): Promise<Outcome> {
  const rolls: number[] = [];
  while (rolls.length < STATS.length)
    rolls.push(...(await dice.roll(STATS.length - rolls.length, 100)).filter((face) => face >= LOWEST_ROLL));
  rolls.sort((a, b) => b - a);
  const label = t("harp.create.rolled", { rolls: rolls.join(", ") });
  return {
    verdict: { label: rolls.join(" · "), tone: "neutral", secret },
    lines: [{ text: t("harp.create.rerolled", { lowest: LOWEST_ROLL }), quiet: true }],
    costs: [toAssign(label, rolls, 0)],
  };
}

async function rollPoints(dice: Dice): Promise<Outcome> {
  const thrown = await roll(dice, 10, 10);
  const breakdown = sum([term("base", t("harp.create.points"), 500, "harp-stat-points")]);
  const points = thrown.total + breakdown.total;
  return {
    checks: [{ roll: thrown, mode: "add", breakdown }],
    costs: [toAssign(t("harp.create.toSpend", { points }), [], points)],
  };
}

export const makeStats = action({
  id: "harp.makeStats",
  by: isCharacter,
  plan({ actor, ask }) {
    const points = development.of(actor.settings, "statPoints");
    const method = ask.choice("method", t("harp.field.method"), [
      ...optionsOf(["roll", "mixed"], "harp.statMethod"),
      { value: "buy", label: t("harp.create.spend", { points }) },
    ]);
    const title = t("harp.create.stats");
    if (method !== "buy")
      return { title, resolve: (dice) => (method === "roll" ? rollEight(dice, actor.uuid) : rollPoints(dice)) };
    return { title, quiet: true, confirm: t("harp.confirm.save"), costs: [toAssign(title, [], points)] };
  },
});

type Assigned = { values: number[]; blocker: Text | false; left?: number };

function askRolls(ask: Ask, actor: Character): Assigned {
  const { settings, system } = actor;
  const made = statsAsMade(actor);
  const { rolls } = system.creation;
  const options = rolls.map((value, index) => ({
    value: String(index),
    label: t("harp.withAmount", { label: value, amount: signed(statRow(settings, value).bonus) }),
  }));
  // Opened again, it starts from the rolls as they were assigned.
  const taken: number[] = [];
  const picks = STATS.map((stat) => {
    const free = [...rolls.keys()].filter((index) => !taken.includes(index));
    const initial = free.find((index) => system.creation.stats && rolls[index] === made[stat]) ?? free[0] ?? 0;
    taken.push(initial);
    return ask.choice(stat, t(`harp.stat.${stat}`), options, { initial: String(initial) });
  });
  const unused = rolls.filter((_, index) => !picks.includes(String(index)));
  return {
    values: picks.map((pick) => rolls[Number(pick)] ?? LOWEST_ROLL),
    blocker: unused.length > 0 && t("harp.refusal.eachRollOnce", { unused: listed(unused.map(String)) }),
  };
}

function askPoints(ask: Ask, actor: Character): Assigned {
  const { settings, system } = actor;
  const made = statsAsMade(actor);
  const points = system.creation.points || development.of(settings, "statPoints");
  const even = Math.min(90, Math.floor(points / STATS.length));
  const values = STATS.map((stat) =>
    ask.number(stat, t(`harp.stat.${stat}`), {
      initial: system.creation.stats ? made[stat] : even,
      min: 1,
      max: HIGHEST_STAT,
    }),
  );
  const left = values.reduce((rest, value) => rest - statCost(value), points);
  return { values, left, blocker: left < 0 && t("harp.refusal.statPoints", { over: -left, points }) };
}

export const assignStats = action({
  id: "harp.assignStats",
  by: isCharacter,
  plan({ actor, ask }) {
    const { values, blocker, left } = (actor.system.creation.rolls.length ? askRolls : askPoints)(ask, actor);
    const made = { ...actor.system.stats, ...Object.fromEntries(STATS.map((stat, index) => [stat, values[index]])) };
    const assigned = [...STATS.map((stat) => set(`stats.${stat}`, made[stat])), set("creation.stats", true)];
    const after = afterChanges(actor, restated(actor, made));
    const dp = dpForLevel(after, 2);
    const bonuses = STATS.map((stat) =>
      joined([t(`harp.abbreviation.${stat}`), signed(statBonus(after, stat).total)], " "),
    );
    return {
      title: t("harp.create.assign"),
      quiet: true,
      confirm: t("harp.confirm.save"),
      figures: [
        ...(left === undefined ? [] : [{ label: t("harp.create.pointsLeft"), value: left }]),
        { label: t("harp.create.dpEachLevel"), value: dp.total, breakdown: dp },
      ],
      notes: [
        { text: t("harp.origin.givesBonuses", { list: joined(bonuses) }) },
        ...(left === undefined ? [] : [{ text: t("harp.create.pointCosts"), quiet: true }]),
        ...overspent(after),
      ],
      blockers: [blocker],
      costs: [{ changes: [...assigned, restatedDeed.deed({ made })] }],
    };
  },
});

/** 10 + 1d10 gold pieces. */
export const startingMoney = action({
  id: "harp.startingMoney",
  by: isCharacter,
  plan: ({ actor }) => ({
    title: t("harp.create.money"),
    blockers: [actor.system.creation.money && t("harp.refusal.moneyRolled")],
    async resolve(dice) {
      const thrown = await roll(dice, 1, 10);
      const breakdown = sum([term("base", t("harp.create.gold"), 10, "harp-gold")]);
      const money = GOLD * (thrown.total + breakdown.total);
      return {
        checks: [{ roll: thrown, mode: "add", breakdown }],
        costs: [{ label: formatMoney(money, COINS), changes: [add("money", money), set("creation.money", true)] }],
      };
    },
  }),
});

/** Puts the checklist away. Everyone can punch, so that attack comes with it. */
export const finishCreation = action({
  id: "harp.finishCreation",
  by: isCharacter,
  catalogue: true,
  input: { paper: field.flag() },
  plan({ actor, input: { paper }, catalogue, newId }) {
    const punch = catalogue.get(harpWeapon.id, "punch");
    const unarmed = punch && !harpWeapon.of(actor).some(({ system }) => system.slug === punch.system.slug);
    const changes = [
      appearanceDeed.deed(),
      set("creation.done", true),
      ...(unarmed ? [take(actor, punch, newId())] : []),
    ];
    return {
      title: t("harp.create.finish"),
      quiet: true,
      costs: [{ changes: paper ? [...changes, set("fromPaper", true)] : changes }],
    };
  },
});

export const resumeCreation = action({
  id: "harp.resumeCreation",
  by: isCharacter,
  plan: () => ({ title: t("harp.create.resume"), quiet: true, costs: [{ changes: [set("creation.done", false)] }] }),
});
