// GB-07: what bears on a melee attack.
import { limited, t, term, type Ask, type Breakdown, type MaybeTerm, type Text } from "../../../core/index.ts";
import { askEffort, type Effort } from "../../health/effort.ts";
import { TELEGRAPHIC } from "../../skills/success.ts";
import { sizeOf, type Person } from "../../character/character.ts";
import type { Blow } from "../blow.ts";
import { postureTerm } from "../../health/state.ts";
import { maneuverName, type Attacking } from "../turn.ts";
import { attackSight, beyondReach, isUnseenBy } from "../../world/sight.ts";
import { flierTerm } from "../../traits/flight.ts";

/** What melee and shooting each make of an attack. */
export interface Style {
  terms: MaybeTerm[];
  blow: Partial<Blow>;
  /** How much of the turn's attacks it uses. */
  weight: number;
  /** 1 but for rapid fire and shot. */
  projectiles: number;
  shots: number;
  /** CG-13: the extra effort that goes into it, and whether that adds to its damage. */
  effort?: Effort;
  mighty?: boolean;
  /** The skill after any cap, and why the attack is not allowed at that skill. */
  finish(breakdown: Breakdown): { breakdown: Breakdown; blockers: (Text | false)[] };
}

export const evaluateTerm = ({ system }: Person): MaybeTerm =>
  term("evaluate", t("gurps.maneuver.evaluate"), system.turn.evaluated ?? 0, "gurps-evaluate");

/** A feint counts in the next turn, or at once in an All-Out Attack. */
function feintOn({ system: { turn } }: Person, target: Person | undefined, inCombat: boolean): number {
  const { feint, maneuver } = turn;
  if (!feint || (feint.on && feint.on !== target?.uuid)) return 0;
  return !inCombat || !feint.fresh || maneuver === "feintFirst" ? feint.penalty : 0;
}

const LEAST_DECEPTIVE = 10;
const MOST_FOR_SIZE = 4;
const MOST_ON_THE_MOVE = 9;

export interface Swing {
  actor: Person;
  target: Person | undefined;
  maneuver: Attacking;
  inCombat: boolean;
}

export function melee(
  ask: Ask,
  { actor, target, maneuver, inCombat }: Swing,
  { slam = false, strikes = false, reach = "C" } = {},
): Style {
  const deceptive = ask.number("deceptive", t("gurps.attack.deceptive"), {
    min: 0,
    max: 20,
    rare: true,
    hint: t("gurps.attack.deceptiveHint"),
  });
  const halfDone = inCombat && (actor.system.turn.attacks ?? 0) % 1 !== 0;
  const rapid =
    !slam &&
    maneuver !== "moveAndAttack" &&
    ask.flag("rapid", t("gurps.attack.rapid"), { initial: halfDone, rare: !halfDone });
  const telegraphic = ask.flag("telegraphic", t("gurps.attack.telegraphic"), {
    hint: t("gurps.attack.telegraphicHint"),
    rare: true,
  });
  const flurry = strikes && rapid ? askEffort(ask, actor, "flurry") : undefined;
  const mighty = strikes && maneuver === "attack" ? askEffort(ask, actor, "mighty") : undefined;
  // A slam is made by running into someone, so moving costs it nothing.
  const moving = maneuver === "moveAndAttack" && !slam;
  const tooFar = beyondReach(ask, actor, target, reach);
  return {
    terms: [
      term(
        "maneuver",
        maneuverName(maneuver),
        maneuver === "determined" ? 4 : -4 * Number(moving),
        moving ? "gurps-moving" : "gurps-determined",
      ),
      telegraphic ? term(TELEGRAPHIC, t("gurps.attack.telegraphic"), 4, "gurps-telegraphic") : evaluateTerm(actor),
      postureTerm(actor, "melee"),
      ...attackSight(ask, actor, target),
      flierTerm(actor, target),
      // In melee it is the difference in size that counts.
      target &&
        term(
          "size",
          t("gurps.attack.size"),
          Math.min(MOST_FOR_SIZE, sizeOf(target) - sizeOf(actor)),
          "gurps-melee-size",
        ),
      term("deceptive", t("gurps.attack.deceptive"), -2 * deceptive, "gurps-deceptive"),
      rapid && term("rapid", flurry?.label ?? t("gurps.attack.rapid"), flurry ? -3 : -6, "gurps-rapid"),
    ],
    blow: {
      kind: "melee",
      unseen: isUnseenBy(ask, actor, target),
      deceptive,
      telegraphic,
      feint: telegraphic ? 0 : feintOn(actor, target, inCombat),
    },
    effort: flurry ?? mighty,
    mighty: Boolean(mighty),
    weight: rapid ? 0.5 : 1,
    projectiles: 1,
    shots: 0,
    finish(asked) {
      const breakdown = moving ? limited(asked, { max: MOST_ON_THE_MOVE }, t("gurps.attack.moveCap"), "GB-07") : asked;
      return {
        breakdown,
        blockers: [
          tooFar,
          deceptive > 0 && breakdown.total < LEAST_DECEPTIVE && t("gurps.attack.tooDeceptive"),
          deceptive > 0 && telegraphic && t("gurps.attack.notBoth"),
          Boolean(flurry && mighty) && t("gurps.effort.notBoth"),
        ],
      };
    },
  };
}

/** GB-07: All-Out Attack (Strong) adds 2, or 1 for each die if that is more. */
export const strongAdds = (dice: number): number => Math.max(2, dice);
