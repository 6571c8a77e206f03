// Throwing the dice that a poison, a potion or a link names.
import type { Check } from "../rolls/action.ts";
import { sum, term } from "../rolls/breakdown.ts";
import { roll, type Dice } from "../rolls/dice.ts";
import { refuse, signed, t, type Text } from "../view/text.ts";
import { readAmount, readTime, type Amount } from "./notation.ts";

export const amountOf = (text: string): Amount => readAmount(text) ?? refuse(t("hazard.notAmount", { text }));

export const formatAmount = ({ count, sides, adds }: Amount): string =>
  count ? `${count}d${sides}${adds ? signed(adds) : ""}` : String(adds);

/** Dice always come to 1 or more. A fixed amount has no check to show. */
export async function rollAmount(dice: Dice, amount: Amount, label: Text): Promise<{ total: number; checks: Check[] }> {
  const { count, sides, adds } = amount;
  if (!count) return { total: adds, checks: [] };
  const thrown = await roll(dice, count, sides);
  const breakdown = sum([term("adds", formatAmount(amount), adds, "dice-adds", { secret: "" })]);
  const check: Check = { label, roll: thrown, mode: "add", ...(adds && { breakdown }) };
  return { total: Math.max(1, thrown.total + adds), checks: [check] };
}

/** A length of time in seconds, which is 0 for a blank. */
export async function rollTime(dice: Dice, text: string, round: number): Promise<number> {
  if (!text) return 0;
  const time = readTime(text) ?? refuse(t("hazard.notTime", { text }));
  return (await rollAmount(dice, time, text)).total * (time.unit || round);
}
