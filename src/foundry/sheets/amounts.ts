import { typedNumber } from "../../rules/core/ask.ts";
import type { Text } from "../../rules/core/index.ts";

/** What a box of hits or arrows comes to. As in a token's bar, "-5" and "+5" change it, and "5" and "=-5" set it. */
export function typedAmount(typed: string, present: number, label: Text): number {
  const number = typedNumber(typed.replace(/^\s*=/, ""), label);
  if (number === undefined) return present;
  return /^\s*[+−-]/.test(typed) ? present + number : number;
}
