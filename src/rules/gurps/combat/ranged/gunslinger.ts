// AR-21: what the trait Gunslinger does.
import { houseRule, t, term, totalOf, type MaybeTerm, type Term } from "../../../core/index.ts";
import { hasTrait, type Attack, type Person } from "../../character/character.ts";
import type { Rollable } from "../../skills/rollable.ts";
import { usesSkill } from "../../data/matching.ts";

/** Gunslinger has the setting's own benefits and prerequisites. */
export const arcanumGunslinger = houseRule("AR-21");

const isGunslinger = (actor: Person): boolean => actor.settings.on(arcanumGunslinger) && hasTrait(actor, "gunslinger");

/** AR-21: a Gunslinger halves the penalties to Fast-Draw (Ammo). */
export function halvedPenalties(
  actor: Person,
  { key, terms: own }: Rollable,
  terms: readonly Term[],
): Term | undefined {
  if (key !== "skill:fast-draw:ammo" || !isGunslinger(actor)) return undefined;
  const penalty = totalOf(terms.filter(({ id, value }) => value < 0 && !own.some((it) => it.id === id)));
  return term("gunslinger", t("gurps.attack.gunslinger"), Math.ceil(-penalty / 2), "AR-21");
}

/** AR-21: the Acc that a Gunslinger adds without aiming. */
const gunslingerBonus = (accuracy: number, oneHandedSingleShot: boolean): number =>
  oneHandedSingleShot ? accuracy : Math.ceil(accuracy / 2);

/** AR-21: unaimed, a Gunslinger adds Acc, or else ignores the penalty for moving or for close combat. */
export function gunslinging(actor: Person, attack: Attack, shots: number, penalty: number): MaybeTerm {
  const isGun = attack.malfunction !== undefined || usesSkill(attack.mode, "guns");
  if (!isGun || !isGunslinger(actor)) return undefined;
  const bonus = gunslingerBonus(attack.accuracy, shots === 1 && !attack.mode.twoHanded);
  return term("gunslinger", t("gurps.attack.gunslinger"), Math.max(bonus, -penalty), "AR-21");
}
