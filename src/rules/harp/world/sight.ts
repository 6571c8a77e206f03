// CP-06: darkness, lights and vision.
import { markedOn, t, term, type Ask, type Cost, type Term } from "../../core/index.ts";
import { flamesOf, flameTable } from "../../core/world/flames.ts";
import { ARMS_LENGTH } from "../../core/world/reach.ts";
import { lightLevels, seeing, seenBy, type SightRules } from "../../core/world/sight.ts";
import { isHarp, type HarpActor } from "../data/actors.ts";
import type { Weapon } from "../data/items.ts";
import { namedNumbers } from "../data/vocabulary.ts";
import { sensesOf } from "./senses.ts";
import { unveiling } from "../../core/world/sense-effects.ts";

export { senseEffect, senseTimer, unveiled } from "../../core/world/sense-effects.ts";

export const levels = lightLevels("harpLight", "house", {
  day: [0, 0],
  dim: [-10, 30],
  moonlight: [-20, 55],
  starlight: [-40, 75],
  dark: [-100, 95],
});

export const unseenModifiers = namedNumbers("harpUnseen", "house", "harp.unseen", { melee: -50, attacker: 20 });

export const flames = flamesOf(
  flameTable("harpFlames", "harpGear", [
    { gear: "candle", bright: 5, dim: 10, minutes: 120, fuel: "" },
    { gear: "torch", bright: 20, dim: 40, minutes: 60, fuel: "" },
    { gear: "lantern", bright: 20, dim: 40, minutes: 360, fuel: "lamp-oil" },
  ]),
  isHarp,
);

/** Night Vision sees 100 ft by starlight, and 500 ft by any better light. */
export const nightRange = (level: string): number => (level === "starlight" ? 100 : 500);

const rules: SightRules<HarpActor> = {
  levels,
  source: "CP-06",
  lit: { bright: "day", dim: "dim" },
  accepts: isHarp,
  senses: sensesOf,
  byNight: (_, { level, modifier }, feet) => (feet <= nightRange(level) ? 0 : modifier),
  fadingDarkVision: true,
};

/** What poor sight takes off an attack. A foe who cannot see it coming is as open as a surprised one. */
export function attackSight(ask: Ask, actor: HarpActor, target: HarpActor | undefined, melee: boolean): Term[] {
  const { settings } = actor;
  const { terms } = seeing(rules, ask, actor, target, melee ? { worst: unseenModifiers.of(settings, "melee") } : {});
  if (!target || markedOn(target).surprised || !seenBy(rules, ask, actor, target).unseen) return terms;
  const opening = unseenModifiers.of(settings, "attacker");
  return [...terms, term("unseenAttacker", t("harp.unseen.attacker"), opening, "CP-06")];
}

/** Any spell but a utility spell is an attack, and ends its caster's Invisibility. */
export const unveiledBy = (actor: HarpActor, { kind }: { kind: string }): Cost[] =>
  kind === "utility" ? [] : [unveiling(actor)];

const BY_SIGHT = new Set(
  "perception tracking navigation appraisal locks-traps herbcraft healing crafts painting tattooing runes signaling sniping foraging-survival disguise".split(
    " ",
  ),
);

/** Poor sight counts on a skill that needs the eyes, and is a tick-box on any other. */
export const skillSight = (ask: Ask, actor: HarpActor, slug: string): Term[] =>
  seeing(rules, ask, actor, undefined, { off: !BY_SIGHT.has(slug) }).terms;

/** Pole arms, and the natural attacks of large and huge creatures, reach twice as far as other weapons. */
export const reachOf = ({ system: { skill, hands, size } }: Weapon): number =>
  skill === "pole-arms" || (!hands && (size === "large" || size === "huge")) ? 2 * ARMS_LENGTH : ARMS_LENGTH;
