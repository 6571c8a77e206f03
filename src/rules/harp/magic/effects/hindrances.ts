// What the states forbid.
import { t, term, type MaybeTerm, type Text } from "../../../core/index.ts";
import { itemRules, timedBonuses } from "../../character/bonuses.ts";
import type { HarpActor } from "../../data/actors.ts";
import { isIn, lastingOf, type State } from "./states.ts";
import { cannotAct } from "../../character/penalties.ts";

export type Doing = "parry" | "act" | "attack" | "cast";

const STOPPED_BY = {
  parry: ["held"],
  act: ["held", "confused"],
  attack: ["calmed", "afraid"],
  cast: ["silenced"],
} as const satisfies Record<Doing, State[]>;

/** Why an actor cannot do this. One who is charmed attacks anyone but their charmer. */
export function hindrance(actor: HarpActor, doing: Doing, at: readonly string[] = []): Text | undefined {
  const { name, system } = actor;
  const state = STOPPED_BY[doing].find((it) => isIn(actor, it));
  if (state) return t(`harp.hindered.${state}`, { name });
  const spells = at.length ? Object.values(system.timers).map(lastingOf) : [];
  const charmed = spells.some(({ state: brought, by = "" }) => brought === "charmed" && at.includes(by));
  return charmed ? t("harp.hindered.charmed", { name }) : undefined;
}

/** A spell bears up the senseless too, but wings do not. */
const isAloft = (actor: HarpActor): boolean =>
  isIn(actor, "flying") && !(itemRules(actor).has("flying") && cannotAct(actor));

/** A house value. */
const AGAINST_FLIER = -30;

/** A flier is hard to strike in melee from the ground. */
export const flierTerm = (actor: HarpActor, target: HarpActor | undefined): MaybeTerm =>
  target && isAloft(target) && !isAloft(actor) && term("flier", t("harp.term.flier"), AGAINST_FLIER, "flier");

/** Whether a spell spares an actor falls, the need for air, or the need for food and water. */
export const isSpared = (actor: HarpActor, what: "falls" | "breath" | "hunger"): boolean =>
  (what === "falls" && isAloft(actor)) || timedBonuses(actor).some(({ data }) => data.to.includes(`spared:${what}`));
