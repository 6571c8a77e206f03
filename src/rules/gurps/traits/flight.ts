// Creatures on the wing. The number is a house value, and air Move is played by hand.
import { t, term, type MaybeTerm } from "../../core/index.ts";
import { hasTrait } from "../character/traits.ts";
import type { Person } from "../data/actors.ts";
import { postureOf, whyOut } from "../health/state.ts";

const AGAINST_FLIER = -2;

/** One that is knocked down, or takes any posture but standing, is on the ground. */
export const isAloft = (actor: Person): boolean =>
  hasTrait(actor, "flight") && postureOf(actor) === "standing" && !whyOut(actor);

/** A flier is hard to strike in melee from the ground. */
export const flierTerm = (actor: Person, target: Person | undefined): MaybeTerm =>
  target && isAloft(target) && !isAloft(actor) && term("flier", t("gurps.attack.flier"), AGAINST_FLIER, "flier");
