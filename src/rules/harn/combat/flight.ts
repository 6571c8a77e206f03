// Creatures on the wing. The numbers are house values.
import { markedOn, t, term, type Term } from "../../core/index.ts";
import { hasNature } from "../character/modifiers.ts";
import type { Being } from "../data/actors.ts";
import { unable } from "../health/fitness.ts";

const AGAINST_FLIER = -20;

/** A flier that stumbles, as a hurt wing makes it, is grounded until it gets up. */
export const isAloft = (actor: Being): boolean =>
  hasNature(actor, "flying") && !markedOn(actor).prone && !unable(actor);

/** A flier is hard to strike in melee from the ground. */
export const flierTerms = (actor: Being, target: Being | undefined): Term[] =>
  target && isAloft(target) && !isAloft(actor) ? [term("flier", t("harn.attack.flier"), AGAINST_FLIER, "flier")] : [];
