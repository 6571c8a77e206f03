import { markedOn, t, term, type MaybeTerm } from "../../core/index.ts";
import { scoreOf } from "../character/attributes.ts";
import { hasTrait } from "../character/traits.ts";
import type { Person } from "../data/actors.ts";
import { afflictionTerms } from "../magic/boons.ts";
import { frightsOf, playConditionsOf } from "./conditions.ts";
import { hardshipTerms } from "../../core/hazards/fields.ts";

export const is = (actor: Person, condition: string): boolean =>
  markedOn(actor)[condition] === true ||
  playConditionsOf(actor, scoreOf(actor, "hp"), scoreOf(actor, "fp")).includes(condition);

/** GB-10: the penalty for the shock that is felt this turn, or for what will be felt in the next. */
export function shockOf(actor: Person, felt: boolean): number {
  const shocks = Object.values(actor.system.shocks).filter((shock) => Boolean(shock.felt) === felt);
  if (!shocks.length || hasTrait(actor, "high-pain-threshold")) return 0;
  const lost = shocks.reduce((all, { hp, double }) => all + (double ? 2 * hp : hp), 0);
  const most = shocks.some(({ double }) => double) ? 8 : 4;
  const shock = Math.min(most, Math.floor(lost / Math.max(1, Math.floor(scoreOf(actor, "hp") / 10))));
  return 0 - shock * (hasTrait(actor, "low-pain-threshold") ? 2 : 1);
}

/** High Pain Threshold halves the penalty for pain, and Low Pain Threshold doubles it. */
function painFactor(actor: Person): number {
  if (hasTrait(actor, "high-pain-threshold")) return 0.5;
  return hasTrait(actor, "low-pain-threshold") ? 2 : 1;
}

/** What being grappled takes off each kind of roll. */
const GRAPPLED = { dx: -4, dodge: -1, parry: -2, block: -2 };

export const grappledTerm = (actor: Person, roll: keyof typeof GRAPPLED): MaybeTerm =>
  is(actor, "grappled") && term("grappled", t("condition.grappled"), GRAPPLED[roll], "gurps-grappled");

/**
 * What hinders a roll based on this attribute. GB-10: shock counts on DX and IQ. Outside a combat nothing says whose turn
 * it is, so there it is only offered.
 */
export const hindrances = (actor: Person, attribute: string, inCombat: boolean): MaybeTerm[] => [
  (attribute === "dx" || attribute === "iq") &&
    term("shock", t("gurps.injury.shock"), shockOf(actor, inCombat), "GB-10", { off: !inCombat }),
  attribute === "dx" && grappledTerm(actor, "dx"),
  ...(attribute === "dx" ? hardshipTerms(actor, -1, "fire") : []),
  ["dx", "iq", "per"].includes(attribute) &&
    frightsOf(actor).includes("retching") &&
    term("retching", t("gurps.frightState.retching"), -5, "gurps-retching"),
  ...afflictionTerms(actor, attribute, painFactor(actor)),
];
