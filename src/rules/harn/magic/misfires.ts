import {
  band,
  bandColumns,
  banded,
  DAY,
  duration,
  field,
  roll,
  sum,
  t,
  table,
  term,
  together,
  type Change,
  type Cost,
  type Dice,
  type Outcome,
} from "../../core/index.ts";
import { need } from "../data/changes.ts";
import type { Being } from "../data/actors.ts";
import { houseNote } from "../data/tables.ts";
import type { Working } from "../data/workings.ts";
import { tiring } from "../skills/skill-test.ts";
import { joltEffect } from "./remedies.ts";
import { deliver } from "./resisting.ts";
import { waitTimer } from "./waits.ts";
import type { Casting } from "./workings.ts";

const TWISTS = ["fizzles", "astray", "reversed", "burnsOut"] as const;

/** CM-13: read with d100 + 5 × the spell's level. */
export const misfireTable = table({
  id: "harnMisfire",
  certainty: "house",
  bands: true,
  columns: {
    ...bandColumns,
    twist: field.choice(TWISTS, "harn.twist"),
    fatigue: field.int({ min: 0 }),
    shockRoll: field.flag(),
  },
  rows: banded(null, [
    { to: 40, twist: "fizzles" as const, fatigue: 1, shockRoll: false },
    { to: 70, twist: "fizzles" as const, fatigue: 2, shockRoll: true },
    { to: 90, twist: "astray" as const, fatigue: 0, shockRoll: false },
    { to: 110, twist: "reversed" as const, fatigue: 0, shockRoll: false },
    { to: null, twist: "burnsOut" as const, fatigue: 3, shockRoll: true },
  ]),
});

const BURNOUT = "burnout";

export const notBurntOut = ({ name }: Being): Change =>
  need(`timers.${BURNOUT}`, t("harn.misfire.burntOut", { name }), null);

async function burnOut(dice: Dice, now: number): Promise<Cost> {
  const lasts = (await roll(dice, 1, 6)).total * DAY;
  return {
    label: t("harn.misfire.noCasting", { time: duration(lasts) }),
    changes: [waitTimer.start(BURNOUT, { label: t("harn.misfire.burnout"), now, lasts, data: null })],
  };
}

/** Harm heals, healing harms, and a bonus is a penalty. What has no opposite is lost. */
function opposite(working: Working): Working[] {
  const { does, amount } = working;
  if (does === "impact" || does === "injury") return [{ ...working, does: "heal", amount: 1 }];
  if (does === "heal" || does === "rate") return [{ ...working, does: "injury", amount: 1 }];
  return does === "fatigue" || does === "modifier" || does === "armour" ? [{ ...working, amount: -amount }] : [];
}

export interface Misfired {
  caster: Being;
  targets: Being[];
  level: number;
  now: number;
  /** Throws the dice that the spell would have thrown. */
  casting: () => Promise<Casting>;
}

async function twisted(dice: Dice, twist: (typeof TWISTS)[number], misfired: Misfired): Promise<Outcome> {
  const { caster, targets, now } = misfired;
  if (twist === "fizzles") return {};
  if (twist === "burnsOut") return { costs: [await burnOut(dice, now)] };
  const casting = await misfired.casting();
  const aimed = casting.workings.filter(({ onCaster }) => !onCaster);
  const workings = twist === "astray" ? aimed : aimed.flatMap(opposite);
  if (!workings.length) return { lines: [{ text: t("harn.misfire.byHand") }] };
  // A stray spell cannot be seen coming. Its results wait for the GM to say whom it struck.
  if (twist === "astray") return deliver(dice, { ...casting, resisted: "none", workings }, caster, []);
  return deliver(dice, { ...casting, workings }, caster, targets);
}

export async function misfire(dice: Dice, misfired: Misfired): Promise<Outcome> {
  const { caster, level } = misfired;
  const thrown = await roll(dice, 1, 100);
  const breakdown = sum([term("level", t("harn.power.spell", { level }), 5 * level, "CM-13")]);
  const { twist, fatigue, shockRoll } = band(caster.settings.rows(misfireTable), thrown.total + breakdown.total);
  const shock = { label: t("harn.jolt.shock"), changes: [joltEffect.deed({ jolt: "shock" })] };
  return together(
    {
      checks: [{ label: t("harn.misfire.title"), roll: thrown, mode: "add", breakdown }],
      lines: [{ text: t(`harn.twist.${twist}`), tone: "bad" }],
      costs: [...tiring(fatigue), ...(shockRoll ? [shock] : [])],
    },
    await twisted(dice, twist, misfired),
    { lines: houseNote(caster.settings, misfireTable) },
  );
}
