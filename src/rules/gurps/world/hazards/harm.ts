// Fire, falls and the damage of a link: injury that comes from no attack.
import { amountOf } from "../../../core/hazards/amounts.ts";
import { amountField } from "../../../core/hazards/fields.ts";
import { flameName } from "../../../core/hazards/fire.ts";
import { borneUp, type FallRules, type FireRules, type HazardRules } from "../../../core/hazards/rules.ts";
import { clean, field, joined, refuse, rowOf, t, table, together } from "../../../core/index.ts";
import type { Dice, Outcome } from "../../../core/index.ts";
import { scoreOf } from "../../character/attributes.ts";
import { blowFields, impactOf, land, rollDamage } from "../../combat/blow.ts";
import { slamDice } from "../../combat/melee/slam.ts";
import type { Person } from "../../data/actors.ts";
import { formatDice, parseType, parseWholeDamage } from "../../data/notation/damage.ts";
import { injuring } from "../../health/injury.ts";
import { whyIdle } from "../../health/state.ts";
import { attributeRoll, rollTerms } from "../../skills/rollable.ts";
import { findRollable } from "../../skills/asking.ts";
import { chanceAt, oddsAt, rollUnder, successRoll } from "../../skills/success.ts";
import { ABLAZE, CLOTHES, kindled, withAftermath } from "./flames.ts";
import { unasked } from "./want.ts";
import type { Attack } from "../../combat/attacks.ts";
import { isAloft } from "../../traits/flight.ts";

const DAMAGE = { brief: "1d-3", flames: "1d-1", furnace: "3d", clothes: "1d-4", ablaze: "1d-1" };
const SOURCES = Object.keys(DAMAGE) as (keyof typeof DAMAGE)[];

export const fireTable = table({
  id: "gurpsFires",
  certainty: "confirmed",
  key: "source",
  columns: {
    source: field.choice(SOURCES, "hazard.source", { label: "fireSource" }),
    damage: amountField({ initial: "1d", label: "fireDamage" }),
  },
  rows: SOURCES.map((source) => ({ source, damage: DAMAGE[source] })),
});

const FLAMES = SOURCES.map((source) => [CLOTHES, ABLAZE].find((it) => it.source === source) ?? { source });

/** CG-03: burning damage each second, against the torso's DR. A DX roll puts clothes out. */
export const fire: FireRules<Person> = {
  flames: () => FLAMES,
  async burn(actor, source, dice) {
    const { count, sides, adds } = amountOf(rowOf(actor.settings, fireTable, source).damage || "0");
    const damage = { dice: count, sides, adds, multiplier: 1, harm: "burn" } as const;
    const { basic, check } = await rollDamage(dice, damage, {}, joined([flameName(source), formatDice(damage)]));
    const outcome = { checks: [check], results: [injuring.on(actor, { basic, harm: "burn" })] };
    const alight = FLAMES.some((it) => it.source === source && it.clings);
    return together(outcome, { results: alight ? [] : kindled(outcome, actor) });
  },
  putOut: ({ actor, ask, combat }, out) =>
    successRoll(actor, ask.terms(rollTerms(actor, attributeRoll(actor, "dx"), Boolean(combat))), ({ success }) =>
      success ? out : {},
    ),
};

const TERMINAL_VELOCITY = 60;
const ACROBATIC_YARDS = 5;

const velocityOf = (yards: number): number => Math.min(TERMINAL_VELOCITY, Math.round(Math.sqrt(21.4 * yards)));

/** CG-04: a slam with the ground, which counts the faller's HP twice if it is hard. */
export const fall: FallRules<Person> = {
  unit: "yd",
  landings: ["ground", "soft", "water"],
  plan({ actor, ask, catalogue, combat }, yards, landing) {
    if (isAloft(actor)) return borneUp;
    const diceFor = (fallen: number) =>
      slamDice(scoreOf(actor, "hp") * (landing === "ground" ? 2 : 1), velocityOf(fallen));
    const skill = whyIdle(actor) ? undefined : findRollable(actor, catalogue, "skill:acrobatics");
    const acrobatics = skill && ask.flag("controlled", t("gurps.hazard.controlled")) ? skill : undefined;
    const breakdown = unasked(acrobatics ? rollTerms(actor, acrobatics, Boolean(combat)) : []);
    async function landed(dice: Dice, fallen: number): Promise<Outcome> {
      if (fallen <= 0) return { verdict: { label: t("hazard.unhurt"), tone: "good" } };
      const { basic, check } = await rollDamage(dice, { ...diceFor(fallen), harm: "cr" });
      return { checks: [check], results: [injuring.on(actor, { basic, harm: "cr", knockback: "none", fall: true })] };
    }
    return {
      ...(acrobatics && {
        breakdown,
        chance: chanceAt(breakdown.total),
        chanceLabel: t("chance.of", { name: acrobatics.name }),
        odds: () => oddsAt(breakdown),
      }),
      figures: [
        { label: t("gurps.hazard.velocity"), value: velocityOf(yards) },
        { label: t("gurps.attack.damage"), value: formatDice(diceFor(yards)) },
      ],
      async resolve(dice) {
        if (!acrobatics) return landed(dice, yards);
        const { success, check } = await rollUnder(dice, actor, breakdown, { label: acrobatics.name });
        return together({ checks: [check] }, await landed(dice, yards - (success ? ACROBATIC_YARDS : 0)));
      },
    };
  },
};

/** Reads "2d+1 cut" and "3d(2) burn". With no type it crushes. */
export const damage: HazardRules<Person>["damage"] = (text) => {
  const written = parseWholeDamage(text);
  const { harm = "cr", byHand } = parseType(written?.type ?? "");
  if (
    !written ||
    written.muscle ||
    byHand ||
    !(written.dice.dice > 0 || written.dice.adds > 0) ||
    written.dice.dice > 99
  )
    return refuse(t("gurps.hazard.notDamage"));
  const { dice: amount, divisor = 1 } = written;
  const blow = {
    ...amount,
    divisor,
    ...impactOf({ damage: written, mode: { ignoresDr: false } } as object as Attack),
    harm,
  };
  return {
    label: joined([formatDice(amount), divisor !== 1 && `(${divisor})`, t(`gurps.harm.${harm}`)], " "),
    plan({ actor, ask }) {
      const random = ask.flag("random", t("gurps.hazard.random"));
      return {
        async resolve(dice) {
          const outcome = await land(dice, actor.settings, clean(blowFields, { ...blow, random }), actor);
          return withAftermath(outcome, undefined, "", actor);
        },
      };
    },
  };
};
