// CG-06: darkness, lights and vision, and how a move counts on the map.
import { senseEffect } from "../../core/world/sense-effects.ts";
import { field, rowOf, t, table, term, type Ask, type Term, type Text } from "../../core/index.ts";
import type { MapRules, Pace } from "../../core/world/battle-map.ts";
import { flamesOf, flameTable } from "../../core/world/flames.ts";
import { feetMoved, outOfReach } from "../../core/world/reach.ts";
import { isBlind, type Sense } from "../../core/world/senses.ts";
import { lightLevels, seeing, seenBy, type SightRules } from "../../core/world/sight.ts";
import { moveOf } from "../character/encumbrance.ts";
import { keysOf, ownTraits } from "../character/traits.ts";
import { isPerson, type Person } from "../data/actors.ts";
import { parseReach } from "../data/notation/distance.ts";
import { bodyOf } from "../traits/tolerance.ts";
import { sensesOf } from "./senses.ts";

export { senseTimer, unveiled } from "../../core/world/sense-effects.ts";

/** A team has no eyes, and so its sheet offers nothing to enter by hand. */
export const personalSense = { ...senseEffect, accepts: isPerson };

export const levels = lightLevels("gurpsLight", "confirmed", {
  day: [0, 0],
  torch: [-1, 15],
  twilight: [-2, 25],
  candle: [-3, 35],
  fullMoon: [-4, 45],
  halfMoon: [-5, 55],
  quarterMoon: [-6, 65],
  starlight: [-7, 75],
  clouded: [-8, 82],
  overcast: [-9, 89],
  dark: [-10, 95],
});

export const unseenTable = table({
  id: "gurpsUnseen",
  certainty: "recalled",
  key: "unseen",
  columns: {
    unseen: field.choice(["defence", "invisible", "accustomed"], "gurps.unseen"),
    modifier: field.int({ max: 0, label: "lightModifier" }),
  },
  rows: [
    { unseen: "defence", modifier: -4 },
    { unseen: "invisible", modifier: -6 },
    { unseen: "accustomed", modifier: -6 },
  ],
});

const unseen = ({ settings }: Person, name: string): number => rowOf(settings, unseenTable, name).modifier;

export const flames = flamesOf(
  flameTable("gurpsFlames", "gurpsGear", [
    { gear: "candle", bright: 0, dim: 6, minutes: 720, fuel: "" },
    { gear: "torch", bright: 18, dim: 36, minutes: 60, fuel: "" },
    { gear: "lantern", bright: 18, dim: 36, minutes: 1440, fuel: "lamp-oil" },
  ]),
  isPerson,
);

/** Night Vision that names no level has all nine. */
const nightLevels = ({ amount }: Sense): number => amount || 9;

const rules: SightRules<Person> = {
  levels,
  source: "CG-06",
  lit: { bright: "torch", dim: "candle" },
  accepts: isPerson,
  senses: sensesOf,
  isCold: (actor) => bodyOf(actor).build !== "normal",
  byNight: (sense, { modifier }) => Math.min(0, modifier + nightLevels(sense)),
};

/** What poor sight takes off an attack. Someone whose own trait is Blindness has learned to fight without eyes. */
export function attackSight(ask: Ask, actor: Person, target: Person | undefined): Term[] {
  const accustomed = ownTraits(actor).some((trait) => keysOf(trait).includes("blindness"));
  const how = { invisible: unseen(actor, "invisible"), ...(accustomed && { blind: unseen(actor, "accustomed") }) };
  return seeing(rules, ask, actor, target, how).terms;
}

export const isUnseenBy = (ask: Ask, actor: Person, target: Person | undefined): boolean =>
  target !== undefined && seenBy(rules, ask, actor, target).unseen;

/** Every defence is harder against an attacker who is known of but cannot be seen. */
export const unseenTerms = (actor: Person, unseenBlow: boolean): Term[] =>
  unseenBlow || isBlind(actor, sensesOf(actor))
    ? [term("unseen", t("gurps.unseen.defence"), unseen(actor, "defence"), "CG-06")]
    : [];

const BY_SIGHT = /^(vision|skill:(observation|search|tracking|lip-reading|body-language|traps|forgery)(:.*)?)$/;

/** Poor sight counts on Vision and the skills that need the eyes, and is a tick-box on any other roll. */
export const rollSight = (ask: Ask, actor: Person, key: string): Term[] =>
  seeing(rules, ask, actor, undefined, { off: !BY_SIGHT.test(key) }).terms;

const YARD = 3;

/** Close combat is fought from the next hex, since two tokens seldom share one. */
export const beyondReach = (ask: Ask, actor: Person, target: Person | undefined, reach = "C"): Text | false =>
  outOfReach(ask, actor, target, Math.max(1, parseReach(reach)?.max ?? Infinity) * YARD);

/** The yards of each pace. A step is a tenth of Move and at least a yard, and an All-Out Attack covers half of Move. */
export function pacesOf(actor: Person): { step: number; half: number; move: number } {
  const move = moveOf(actor).total;
  return { step: Math.max(1, Math.ceil(move / 10)), half: Math.max(1, Math.ceil(move / 2)), move };
}

/** A part of a yard is dropped, so that one square of 5 ft or one diagonal is still a step. */
const wholeYards = (feet: number): number => Math.floor((feet + 0.5) / YARD);

export const yardsMoved = (ask: Ask, actor: Person): number => wholeYards(feetMoved(ask, actor));

/** A sprint adds a fifth to Move. */
function paceOf(actor: Person, feet: number): Pace {
  const [{ step, half, move }, yards] = [pacesOf(actor), wholeYards(feet)];
  if (yards <= step) return { label: t("gurps.pace.step"), strain: "none" };
  if (yards <= half) return { label: t("gurps.pace.half"), strain: "some" };
  if (yards <= move) return { label: t("gurps.pace.full"), strain: "some" };
  if (move && yards <= move + Math.max(1, Math.floor(move / 5)))
    return { label: t("gurps.pace.sprint"), strain: "some" };
  return { label: t("sight.tooFar"), strain: "beyond" };
}

/** The token sees this many feet further into the night for each level of Night Vision. */
const FEET_A_LEVEL = 15;

export const mapRules: MapRules = {
  levels,
  senses: (actor) => (isPerson(actor) ? sensesOf(actor) : []),
  nightRange: (sense) => nightLevels(sense) * FEET_A_LEVEL,
  hurt: (actor) => (isPerson(actor) ? actor.system.hpLost : 0),
  pace: (actor, feet) => (isPerson(actor) ? paceOf(actor, feet) : undefined),
};
