// GB-07: what bears on a ranged attack.
import { clamp, t, term, type Ask } from "../../../core/index.ts";
import { sizeOf, type Attack } from "../../character/character.ts";
import type { Blow } from "../blow.ts";
import { gunslinging } from "./gunslinger.ts";
import type { Style, Swing } from "../melee/melee.ts";
import { aimBonus, rangePenalty, rapidFireBonus } from "./range.ts";
import { postureTerm } from "../../health/state.ts";
import { maneuverName } from "../turn.ts";
import { shotsLeft } from "../weapon-state.ts";
import { usesSkill } from "../../data/matching.ts";
import { attackSight, isUnseenBy } from "../../world/sight.ts";

function kindOf({ mode }: Attack): Blow["kind"] {
  if (mode.thrown) return "thrown";
  return mode.muscle !== "none" || usesSkill(mode, "bow", "crossbow", "sling") ? "arrow" : "bullet";
}

export function shooting(ask: Ask, { actor, target, maneuver, inCombat }: Swing, attack: Attack): Style {
  const { mode, item, range, bulk, accuracy, scope } = attack;
  const yards = ask.distance(target, "yd") ?? 0;
  const speed = mode.jet ? 0 : ask.number("speed", t("gurps.attack.speed"), { min: 0, rare: true });
  const loaded = shotsLeft(actor, attack);
  const most = clamp(loaded, 1, attack.rateOfFire);
  const least = Math.min(most, attack.leastShots);
  const shots =
    most > least ? ask.number("shots", t("gurps.attack.shots"), { initial: least, min: least, max: most }) : most;
  const moving = maneuver === "moveAndAttack";
  const { aim } = actor.system.turn;
  const aimed = aim?.item === item.id ? aim.turns : 0;
  // In a combat the Aim maneuver keeps the count.
  const aiming = () =>
    inCombat
      ? aimed
      : ask.number("aimed", t("gurps.attack.aimed"), { initial: aimed, min: 0, max: Math.max(3, scope) });
  const turns = moving ? 0 : aiming();
  const close = !turns && bulk < 0 && yards <= 1 && ask.flag("close", t("gurps.attack.close"), { rare: true });
  const awkward = Math.min(moving ? -2 : 0, moving || close ? bulk : 0);
  const projectiles = shots * attack.pellets;
  return {
    terms: [
      term("maneuver", maneuverName(maneuver), maneuver === "determined" ? 1 : 0, "gurps-determined"),
      term("bulk", moving ? maneuverName(maneuver) : t("gurps.attack.close"), awkward, "gurps-bulk"),
      // A jet is swept onto its target like a long blade.
      !mode.jet &&
        term(
          "range",
          t("gurps.attack.range", { yards: yards + speed }),
          rangePenalty(actor.settings, yards + speed),
          "gurps-range",
        ),
      target && term("size", t("gurps.attack.size"), sizeOf(target), "gurps-size"),
      target && postureTerm(target, "shot"),
      ...attackSight(ask, actor, target),
      turns
        ? term("aim", t("gurps.maneuver.aim"), aimBonus(accuracy, turns, scope), "gurps-aim")
        : gunslinging(actor, attack, shots, awkward),
      turns > 0 && term("braced", t("gurps.attack.braced"), 1, "gurps-braced", { off: true }),
      term(
        "rapidFire",
        t("gurps.attack.rapidFire", { projectiles }),
        rapidFireBonus(actor.settings, projectiles),
        "gurps-rapid-fire",
      ),
    ],
    blow: {
      kind: kindOf(attack),
      unseen: isUnseenBy(ask, actor, target),
      halved: range.half > 0 && yards >= range.half,
    },
    weight: 1,
    projectiles,
    shots,
    finish: (breakdown) => ({
      breakdown,
      blockers: [
        yards > 0 && yards < range.min && t("gurps.attack.tooNear", { name: item.name, yards: range.min }),
        range.max > 0 && yards > range.max && t("gurps.attack.tooFar", { name: item.name, yards: range.max }),
      ],
    }),
  };
}
