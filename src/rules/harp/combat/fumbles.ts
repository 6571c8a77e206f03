import {
  band,
  bandColumns,
  banded,
  field,
  houseRule,
  limited,
  roll,
  sum,
  t,
  table,
  term,
  type Check,
  type Dice,
  type Line,
  type Result,
  type Throw,
  type Verdict,
} from "../../core/index.ts";
import type { HarpActor } from "../data/actors.ts";
import { readCritical } from "./criticals.ts";
import { titleOf } from "../skills/skills.ts";
import { tableAgainst } from "./strikes.ts";
import { CRITICALS, FUMBLES, type CriticalKind, type FumbleKind } from "../data/vocabulary.ts";
import { conditionEffect, woundEffect } from "../health/wound-effects.ts";
import { criticalName } from "../data/kinds.ts";
import { locationAt } from "./locations.ts";

/** Ranks in the skill come off a fumble roll. */
export const ranksEaseFumbles = houseRule("HP-07");

const MISHAPS = {
  combat: ["attackLost", "cutSelf", "struckSelf", "struckSelfBadly"],
  moving: ["stumble", "fall", "hardFall", "terribleFall"],
  physical: ["dropItem", "toolBreaks", "workDamaged", "workRuined"],
  spell: ["retry", "ppLost", "backlash", "knockedOut"],
  influence: ["falseStart", "retryTen", "retryTwenty", "hostile"],
  mental: ["blank", "distracted", "wrongAnswer", "mistaken"],
} as const;
export type Mishap = (typeof MISHAPS)[FumbleKind][number];

/** Plain hits, or a critical on the fumbled weapon's own table or on another. */
const HARMS = ["none", "hits", "own", ...CRITICALS] as const;

const HURTS: Partial<Record<Mishap, [harm: (typeof HARMS)[number], dice: number, sides: number, plus: number]>> = {
  cutSelf: ["hits", 1, 10, 0],
  struckSelf: ["own", 2, 10, 0],
  struckSelfBadly: ["own", 1, 100, 0],
  fall: ["hits", 1, 10, 0],
  hardFall: ["crush", 2, 10, 10],
  terribleFall: ["crush", 1, 100, 0],
  workRuined: ["hits", 2, 10, 0],
  backlash: ["electrical", 2, 10, 10],
  knockedOut: ["electrical", 1, 100, 0],
};

const fumbleTable = (kind: FumbleKind) =>
  table({
    id: `harpFumble${titleOf(kind)}`,
    certainty: "confirmed",
    bands: true,
    columns: {
      ...bandColumns,
      mishap: field.choice<Mishap>(MISHAPS[kind], "harp.mishap"),
      harm: field.choice(HARMS, "harp.critical"),
      dice: field.int({ min: 0, max: 100 }),
      sides: field.int({ initial: 10, min: 2, max: 100 }),
      plus: field.int(),
      note: field.text(),
    },
    rows: banded(
      1,
      MISHAPS[kind].map((mishap: Mishap, index) => {
        const [harm, dice, sides, plus] = HURTS[mishap] ?? ["none", 0, 10, 0];
        return { to: 25 * index + 25, mishap, harm, dice, sides, plus, note: "" };
      }),
    ),
  });

export const fumbleTables = Object.fromEntries(FUMBLES.map((kind) => [kind, fumbleTable(kind)])) as Record<
  FumbleKind,
  ReturnType<typeof fumbleTable>
>;

export interface Fumble {
  /** "retry" is the only spell fumble that costs no PP. */
  mishap: Mishap;
  verdict: Verdict;
  checks: Check[];
  lines: Line[];
  results: Result[];
}

/** Rolls what a fumble does. HP-07: the ranks held lower the roll, never below 1. `own` is the weapon's critical. */
export async function rollFumble(
  dice: Dice,
  actor: HarpActor,
  { kind, ranks, own = "crush" }: { kind: FumbleKind; ranks: number; own?: CriticalKind },
): Promise<Fumble> {
  const { settings } = actor;
  const thrown = await roll(dice, 1, 100);
  const eased = term("ranks", t("harp.field.ranks"), settings.on(ranksEaseFumbles) ? -ranks : 0, "HP-07");
  const breakdown = limited(sum([eased]), { min: 1 - thrown.total }, t("harp.term.atLeast", { min: 1 }), "HP-07");
  const row = band(settings.rows(fumbleTables[kind]), thrown.total + breakdown.total);
  const { mishap, harm } = row;
  const checks: Check[] = [{ label: t("harp.fumble.roll"), roll: thrown, mode: "add", breakdown }];
  const lines: Line[] = [{ text: row.note || t(`harp.mishap.${mishap}`), tone: "bad" }];
  const results: Result[] = [];

  if (harm !== "none") {
    const hurt = await roll(dice, row.dice, row.sides);
    const amount = hurt.total + row.plus;
    const critical = harm === "hits" ? harm : tableAgainst(actor, harm === "own" ? own : harm);
    const label =
      critical === "hits" ? t("harp.field.hits") : t("harp.fumble.critical", { critical: criticalName(critical) });
    checks.push({
      label,
      roll: hurt,
      mode: "add",
      breakdown: sum([term("plus", t("harp.fumble.roll"), row.plus, "harp-fumble-harm")]),
    });
    const read =
      critical === "hits"
        ? { lines: [], results: [woundEffect.on(actor, { hits: amount })] }
        : readCritical(settings, actor, critical, { result: amount, location: locationAt(settings, thrown.total) });
    lines.push(...read.lines);
    results.push(...read.results);
  }
  if (mishap === "fall") results.push(conditionEffect.on(actor, { condition: "prone" }));
  if (mishap === "knockedOut") results.push(conditionEffect.on(actor, { condition: "unconscious" }));
  return { mishap, verdict: { label: t("harp.fumble.verdict"), tone: "awful" }, checks, lines, results };
}

/** The card for a roll whose first die fumbled: that die, and then what came of it. */
export async function fumbled(
  dice: Dice,
  actor: HarpActor,
  thrown: Throw,
  what: Parameters<typeof rollFumble>[2],
): Promise<Fumble> {
  const fumble = await rollFumble(dice, actor, what);
  return { ...fumble, checks: [{ label: t("harp.fumble.natural"), roll: thrown, mode: "add" }, ...fumble.checks] };
}
