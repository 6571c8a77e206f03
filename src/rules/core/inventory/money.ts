import { rounded } from "../data/numbers.ts";
import { refuse, t } from "../view/text.ts";

export interface Coin {
  /** As people type it: "gp", "d", "$". */
  symbol: string;
  value: number;
  /** Written before the number. */
  prefix?: boolean;
  /** Read, but not used to show an amount. */
  rare?: boolean;
}

export const tidyMoney = (value: number): number => rounded(value, 4);
const grouped = (count: number): string =>
  count < 1000 ? String(count) : String(count).replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));

/** A coin that stands before its number is decimal: "$2.20". */
const written = ({ symbol, prefix }: Coin, count: number): string =>
  prefix ? `${symbol}${grouped(count).replace(/\.\d$/, "$&0")}` : `${grouped(count)} ${symbol}`;

/** An amount in the fewest coins: "1,200 gp 5 sp". The smallest coin takes any fraction. */
export function formatMoney(amount: number, all: readonly Coin[]): string {
  const coins = all.filter(({ rare }) => !rare);
  let left = Math.abs(amount);
  const parts: string[] = [];
  for (const coin of coins) {
    const exact = tidyMoney(left / coin.value);
    const count = coin === coins.at(-1) ? exact : Math.floor(exact);
    left -= count * coin.value;
    if (count) parts.push(written(coin, count));
  }
  if (parts.length) return `${amount < 0 ? "-" : ""}${parts.join(" ")}`;
  const unit = all.find(({ value }) => value === 1);
  return unit ? written(unit, 0) : "0";
}

/** Reads "2 gp 5sp", "$1,200" or "12", which counts in the coin of value 1. */
export function parseMoney(typed: string, coins: readonly Coin[]): number {
  const bad = () => refuse(t("refusal.notMoney", { value: typed, coins: coins.map((it) => it.symbol).join(", ") }));
  if (typed.length > 100) bad();
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, "");
  const tokens = text.replace(/^[+-]/, "").match(/\d*\.?\d+|[^\d\s,]+|,(?=\d)/g) ?? [];
  const coinAt = (index: number) => coins.find(({ symbol }) => symbol.toLowerCase() === tokens[index]);
  const numberAt = (index: number) => (/^[\d.]+$/.test(tokens[index] ?? "") ? Number(tokens[index]) : NaN);
  let total = tokens.length === 1 ? numberAt(0) : 0;
  for (let index = 0; tokens.length > 1 && index < tokens.length; index += 2) {
    const before = coinAt(index);
    total += before ? before.value * numberAt(index + 1) : numberAt(index) * (coinAt(index + 1)?.value ?? NaN);
  }
  return total < 1e12 ? tidyMoney(text.startsWith("-") ? -total : total) : bad();
}
