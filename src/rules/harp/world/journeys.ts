// CP-10: travel by the hour, at the pace of the slowest.
import { DAY, rounded, stopTimer, sum, t, term, afterChanges, type Check, type Change } from "../../core/index.ts";
import { hardshipOf } from "../../core/hazards/fields.ts";
import { journeyTimer } from "../../core/world/journeys/days.ts";
import { askTerrain, askWeather, factors, hindered, slowestOf } from "../../core/world/journeys/going.ts";
import type { JourneyRules } from "../../core/world/journeys/rules.ts";
import { timedBonus } from "../character/bonuses.ts";
import { baseMove } from "../character/movement.ts";
import { cannotAct } from "../character/penalties.ts";
import type { HarpActor } from "../data/actors.ts";
import { COINS } from "../data/vocabulary.ts";
import { woundPenalty } from "../health/condition.ts";
import { FOOTSORE, restDeed, SLEEP_HOURS } from "../health/rest.ts";
import { FIRST_RR, staminaRoll, STEP } from "./hazards/rolls.ts";
import { hazardRules } from "./hazards/rules.ts";

const USUAL_HOURS = 8;
const MILES_AN_HOUR_A_FOOT = 0.3;

export const terrain = factors("harpTerrain", "house", "journey.ground", {
  road: 1,
  open: 0.75,
  forest: 0.5,
  hills: 0.5,
  swamp: 0.25,
  mountain: 0.25,
});
export const weather = factors("harpWeather", "house", "journey.sky", {
  rain: 0.9,
  lightSnow: 0.8,
  snow: 0.7,
  mud: 0.5,
  deepSnow: 0.25,
});

export const journeys: JourneyRules<HarpActor> = {
  hazards: hazardRules,
  unit: "miles",
  isDown: (actor) => Boolean(cannotAct(actor)),
  march({ ask, settings }, party) {
    const going = [...askTerrain(ask, terrain.all(settings)), ...askWeather(ask, weather.all(settings))];
    const limits = { initial: USUAL_HOURS, min: 1, max: 24 - SLEEP_HOURS, hint: t("harp.journey.hoursHint") };
    const hours = ask.number("hours", t("journey.hours"), limits);
    const { mover, speed } = slowestOf(party, (actor) => baseMove(actor).total);
    const label = t("harp.journey.base", { move: speed, hours });
    const base = term("base", label, rounded(speed * MILES_AN_HOUR_A_FOOT * hours, 4), "harp-journey");
    const way = [...going.map((it) => it.label), t("journey.hoursADay", { hours })];
    return { way, hours, daily: hindered(sum([base]), going), slowest: mover.name };
  },
  /** A day of work or travel leaves a night's rest. A day of neither is all rest. */
  night({ marched, working }, moment) {
    const rest = { hours: marched || working ? SLEEP_HOURS : 24, mend: false };
    return { changes: restDeed.bars?.(rest, moment) ? [stopTimer(FOOTSORE)] : restDeed.changes(rest, moment) };
  },
  /** Each hour past the eighth calls for a Stamina RR, and each failure is -10 until they have slept. */
  async weary({ marched, riding }, { actor, dice, now }) {
    const [checks, changes]: [Check[], Change[]] = [[], []];
    const label = t("harp.journey.footsore");
    let amount = 0;
    for (let hour = USUAL_HOURS; !riding && hour < Math.floor(marched); hour++) {
      const rolled = await staminaRoll(dice, afterChanges(actor, changes), FIRST_RR, label);
      checks.push(...rolled.checks);
      changes.push(...rolled.changes);
      if (!rolled.resisted) amount -= STEP;
    }
    if (!amount) return { checks, changes };
    amount += timedBonus.on(actor).find(({ id }) => id === FOOTSORE)?.data.amount ?? 0;
    const sore = timedBonus.start(FOOTSORE, { label, now, lasts: DAY, data: { to: ["manoeuvre"], amount } });
    return { checks, changes: [...changes, sore], lines: [{ text: t("harp.journey.sore", { amount }), tone: "bad" }] };
  },
  gauges: (actor) => [
    { label: t("harp.journey.hitsLost"), value: actor.system.hitsLost },
    { label: t("harp.journey.ppSpent"), value: actor.system.ppSpent },
    { label: t("harp.term.wounds"), value: woundPenalty(actor) },
    { label: t("hazard.name.hunger"), value: -hardshipOf(actor, "hunger") },
  ],
};

export const onTheRoad = journeyTimer(journeys, COINS);
