import { rounded, signed, totalOf, type Breakdown, type Term } from "../../../rules/core/index.ts";
import { sees } from "../../chat/secrecy.ts";
import { firstKnown, say } from "../../words.ts";
import { renderElement } from "./templates.ts";

/** The sentence of a term's rule, or its own if it has one. A term on a card of an earlier release may have neither. */
function originOf({ id, source }: Term) {
  const own = firstKnown([`termRule.${source}_${id}`]);
  return { rule: own ? `${source}_${id}` : source, why: own ?? firstKnown([`termRule.${source}`]) };
}

export const termView = (term: Term) => ({
  label: say(term.label),
  value: signed(rounded(term.value, 3)),
  ...originOf(term),
  off: term.off,
  negative: term.value < 0,
});

export const termsView = (terms: readonly Term[]) => terms.map(termView);

/** The total as far as this user may know it: "85", or "85 + ?" where a term is hidden from them. */
export function knownTotal({ terms }: Breakdown): string {
  const known = terms.filter(({ secret }) => sees(secret));
  return `${rounded(totalOf(known), 3)}${known.length < terms.length ? " + ?" : ""}`;
}

/** Neighbours that share a sentence have it once, after the last of them. */
const toldOnce = (views: ReturnType<typeof termsView>) =>
  views.map((it, index) => (it.why === views[index + 1]?.why ? { ...it, why: undefined } : it));

export const breakdownView = (breakdown: Breakdown) => ({
  terms: toldOnce(termsView(breakdown.terms.filter(({ secret }) => sees(secret)))),
  total: knownTotal(breakdown),
});

/** The tooltip of a number, which says so if the number `opens` its terms when it is pressed. */
export const breakdownElement = (breakdown: Breakdown, opens: boolean): Promise<HTMLElement> =>
  renderElement("breakdown", {
    ...breakdownView(breakdown),
    opens: opens && breakdown.terms.length > 0,
    inTooltip: true,
  });
