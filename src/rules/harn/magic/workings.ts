// From what a power says it does to the results on a card.
import {
  joined,
  roll,
  secretOf,
  sum,
  t,
  term,
  together,
  type Check,
  type Dice,
  type ItemData,
  type ItemRule,
  type Outcome,
  type Settings,
} from "../../core/index.ts";
import { coversArea } from "../../core/areas/area.ts";
import { exposure } from "../../core/hazards/afflictions.ts";
import type { Being } from "../data/actors.ts";
import { engulf } from "../combat/blast.ts";
import { drawLocation, strike } from "../combat/blows.ts";
import { humanLocations, locationsOf } from "../combat/locations.ts";
import type { Power } from "../data/items.ts";
import { AMOUNTS, type Working } from "../data/workings.ts";
import { fatigueEffect } from "../health/fatigue.ts";
import { injuryEffect } from "../health/injury.ts";
import { skillIndex } from "../skills/skill-base.ts";
import type { OpenSkill } from "../skills/skill-test.ts";
import { enchantEffect, numbingRule, POWER_TIMER, termRule } from "./enchantments.ts";
import { secondsOf } from "./measures.ts";
import { pietyEffect } from "./religion/piety.ts";
import { joltEffect, mendEffect, remedyEffect } from "./remedies.ts";
import { revealed } from "./revealing.ts";

export type AnyPower = ItemData<Power["system"]>;

/** A power that has been cast. Its dice are thrown, so each working's `amount` is what it comes to. */
export interface Casting {
  by: string;
  name: string;
  slug: string;
  skill: { slug: string; name: string };
  critical: boolean;
  seconds: number | null;
  blast: boolean;
  resisted: Power["system"]["resisted"];
  workings: Working[];
}

export const isArea = ({ system }: AnyPower): boolean => coversArea(system.area);

/** Those that a caster of this ML has unlocked (CM-12). */
export const workingsAt = ({ system }: AnyPower, ml: number): Working[] =>
  system.workings.filter(({ fromMl }) => fromMl <= ml);

/** All of an amount but its dice. The part that grows with the Skill Index is rounded toward 0. */
export const fixedAmount = ({ amount, perIndex, onCritical }: Working, ml: number, critical = false): number =>
  amount + Math.trunc(perIndex * skillIndex(ml)) + (critical ? onCritical : 0);

/** Throws a power's dice, once for all its targets (CM-07). */
export async function castingOf(
  dice: Dice,
  cast: { caster: Being; power: AnyPower; skill: OpenSkill; targets: Being[] },
  critical: boolean,
): Promise<{ casting: Casting; checks: Check[] }> {
  const { caster, power, skill, targets } = cast;
  const { ml } = skill.system;
  const checks: Check[] = [];
  const workings: Working[] = [];
  for (const working of workingsAt(power, ml)) {
    const fixed = fixedAmount(working, ml, critical);
    const thrown = await roll(dice, AMOUNTS.some((it) => it === working.does) ? working.dice : 0, 6);
    // Beside the wound that all can see, an impact would tell the victim's armour.
    const secret = secretOf(caster, ...(working.does === "impact" ? targets : []));
    const breakdown = sum([term("amount", power.name, fixed, "harn-amount")]);
    if (thrown.faces.length)
      checks.push({ label: t(`harn.does.${working.does}`), roll: thrown, mode: "add", breakdown, secret });
    workings.push({ ...working, dice: 0, perIndex: 0, onCritical: 0, fromMl: 0, amount: thrown.total + fixed });
  }
  const casting = {
    by: caster.uuid,
    name: power.name,
    slug: power.system.slug,
    skill: { slug: skill.system.slug, name: skill.name },
    critical,
    seconds: secondsOf(power.system.duration, ml, critical) ?? null,
    blast: isArea(power),
    resisted: power.system.resisted,
    workings,
  };
  return { casting, checks };
}

function ruleOf({ does, target, against, sense, amount }: Working): ItemRule | undefined {
  if (does === "sense") return termRule(sense, Math.max(1, amount));
  if (!amount) return undefined;
  if (does === "modifier") return termRule(target, amount);
  if (does === "armour") return termRule(against === "all" ? "armour" : `armour:${against}`, amount);
  return does === "numb" && amount > 0 ? numbingRule(amount) : undefined;
}

/** All that lasts is one enchantment. Its bearer may end it only if it was not forced on them and costs them nothing. */
function lasting({ name, slug, seconds, workings, resisted }: Casting, target: Being | undefined): Outcome {
  const rules = workings.flatMap((working) => ruleOf(working) ?? []);
  const states = workings.flatMap(({ does, state }) => (does === "state" ? state : []));
  if (!rules.length && !states.length) return {};
  const welcome =
    resisted === "none" && (rules.some(({ amount, target: on }) => amount > 0 && on !== "blind") || !rules.length);
  const timer = POWER_TIMER + slug.replaceAll(".", "-");
  return { results: [enchantEffect.on(target, { seconds, timer, welcome, does: { name, rules, states } })] };
}

export interface Landing {
  dice: Dice;
  casting: Casting;
  /** With none, the results wait for the GM to give them to someone. */
  target: Being | undefined;
  settings: Settings;
}

/** A blast strikes 1d6 locations, each with the whole impact (CM-07). */
function impact({ aspect, amount }: Working, { dice, casting, target, settings }: Landing): Promise<Outcome> {
  const blow = { dice: 0, impact: amount, aspect, aim: "mid", weapon: casting.name };
  return (casting.blast ? engulf : strike)(dice, blow, target, settings);
}

const CODES = ["M1", "S2", "S3", "G4", "G5"] as const;

async function injury({ aspect, amount }: Working, { dice, target, settings }: Landing): Promise<Outcome> {
  const code = CODES[Math.min(amount, CODES.length) - 1];
  if (!code) return {};
  const { part, side, name } = await drawLocation(dice, target ? locationsOf(target) : humanLocations(settings), "mid");
  return { results: [injuryEffect.on(target, { code, aspect, part, side, name })] };
}

function instant(working: Working, landing: Landing): Outcome | Promise<Outcome> {
  const { casting, target } = landing;
  const { does, amount } = working;
  switch (does) {
    case "impact":
      return amount > 0 ? impact(working, landing) : {};
    case "injury":
      return injury(working, landing);
    case "fatigue":
      return { results: amount ? [fatigueEffect.on(target, { levels: amount })] : [] };
    case "heal":
    case "rate":
      return { results: amount > 0 ? [mendEffect.on(target, { how: does, amount })] : [] };
    case "piety":
      return {
        results: [pietyEffect.on(target, { god: casting.skill.slug, name: casting.skill.name, points: amount })],
      };
    case "jolt":
      return { results: [joltEffect.on(target, working)] };
    case "remedy":
      return { results: [remedyEffect.on(target, working)] };
    case "afflict":
      return { results: [exposure.on(target, { which: working.affliction, source: casting.name })] };
    case "reveal":
      return {
        lines: [{ text: target ? revealed(target, working.reveals) : t("harn.reveal.noTarget"), secret: casting.by }],
      };
    case "conflict": {
      const offer = { label: t("harn.conflict.title"), action: "harn.conflict", actor: casting.by } as const;
      return { offers: [{ ...offer, ...(target && { targets: [target.uuid] }) }] };
    }
    default:
      return {};
  }
}

/** What a casting does to one target who has not resisted it. */
export async function land(landing: Landing): Promise<Outcome> {
  const outcomes: Outcome[] = [];
  for (const working of landing.casting.workings) outcomes.push(await instant(working, landing));
  return together(...outcomes, lasting(landing.casting, landing.target));
}

/** What is left to the GM, said once however many targets there are. */
export const byHandLines = ({ workings }: Casting): Outcome => ({
  lines: workings
    .filter(({ does }) => does === "byHand")
    .map(({ note }) => ({ text: joined([t("byHand.played"), note], ": ") })),
});
