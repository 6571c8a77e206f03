// CP-10: moving faster than base move hinders all else that is done in the round.
import { t, term, type Ask, type Term } from "../../core/index.ts";
import type { MapRules, Pace } from "../../core/world/battle-map.ts";
import { feetMoved } from "../../core/world/reach.ts";
import { baseMove } from "../character/movement.ts";
import { isHarp, type HarpActor } from "../data/actors.ts";
import { namedNumbers, withModifier } from "../data/vocabulary.ts";
import { sensesOf } from "./senses.ts";
import { levels, nightRange } from "./sight.ts";

/** Each is one more multiple of base move than the last. */
export const paces = namedNumbers("harpPace", "confirmed", "harp.pace", {
  walk: 0,
  run: -20,
  fastRun: -40,
  sprint: -60,
  dash: -80,
});
type PaceName = (typeof paces.names)[number];

/** The slowest pace that covers this many feet in a round, if any does. */
const paceFor = (actor: HarpActor, feet: number): PaceName | undefined =>
  paces.names.find((_, index) => feet <= (index + 1) * baseMove(actor).total);

const paceText = ({ settings }: HarpActor, pace: PaceName) =>
  withModifier(t(`harp.pace.${pace}`), paces.of(settings, pace));

/** In a combat, the pace of this round. It starts from how far the token has moved. */
export function askPace(ask: Ask, actor: HarpActor, inCombat: boolean): Term[] {
  if (!inCombat) return [];
  const moved = feetMoved(ask, actor);
  const initial = moved ? (paceFor(actor, moved) ?? "dash") : "walk";
  const options = paces.names.map((value) => ({ value, label: paceText(actor, value) }));
  const pace = ask.choice("pace", t("harp.ask.pace"), options, { initial, rare: initial === "walk" });
  return [term("pace", t(`harp.pace.${pace}`), paces.of(actor.settings, pace), "CP-10")];
}

function paceOnMap(actor: HarpActor, feet: number): Pace {
  const pace = paceFor(actor, feet);
  if (!pace) return { label: t("sight.tooFar"), strain: "beyond" };
  return { label: paceText(actor, pace), strain: pace === "walk" ? "none" : "some" };
}

export const mapRules: MapRules = {
  levels,
  senses: (actor) => (isHarp(actor) ? sensesOf(actor) : []),
  nightRange: (_, { level }) => nightRange(level),
  hurt: (actor) => (isHarp(actor) ? actor.system.hitsLost : 0),
  pace: (actor, feet) => (isHarp(actor) ? paceOnMap(actor, feet) : undefined),
};
