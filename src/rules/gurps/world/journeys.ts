// CG-11: travel at the slowest encumbered Move.
import {
  DAY,
  joined,
  optionsOf,
  sum,
  t,
  term,
  type Breakdown,
  type Check,
  type Dice,
  type Text,
} from "../../core/index.ts";
import { journeyTimer } from "../../core/world/journeys/days.ts";
import { askTerrain, askWeather, factors, hindered, slowestOf } from "../../core/world/journeys/going.ts";
import type { JourneyRules, March, Traveller } from "../../core/world/journeys/rules.ts";
import { loadOf, moveOf } from "../character/encumbrance.ts";
import type { Person } from "../data/actors.ts";
import { DOLLARS } from "../data/campaign.ts";
import { loss } from "../health/injury.ts";
import { resting } from "../health/recovery.ts";
import { isOut, left } from "../health/state.ts";
import { attributeRoll, rollTerms, skillRoll } from "../skills/rollable.ts";
import { skillNamed } from "../skills/skills.ts";
import { rollUnder } from "../skills/success.ts";
import { daysPerRoll, hpPerRoll, regenerated, unhealingOf } from "../traits/healing.ts";
import { hazardRules } from "./hazards/rules.ts";
import { unasked } from "./hazards/want.ts";

const FULL_DAY = { hours: 16, milesAMove: 10 };
const HIKING = { byDefault: -5, times: 1.2, leadership: 12 };

export const terrain = factors("gurpsTerrain", "confirmed", "gurps.journey.ground", {
  average: 1,
  good: 1.25,
  bad: 0.5,
  veryBad: 0.2,
});
export const weather = factors("gurpsWeather", "house", "journey.sky", { rain: 0.5, snow: 0.5, deepSnow: 0.25 });

function hikingOf(actor: Person): Breakdown {
  const skill = skillRoll(skillNamed(actor, "hiking"));
  const terms = rollTerms(actor, skill ?? attributeRoll(actor, "ht"), false);
  return unasked([...terms, !skill && term("default", t("gurps.roll.defaults"), HIKING.byDefault, "gurps-default")]);
}

/** Everyone on foot must make the day's Hiking roll. A good leader makes one roll for all, at their average skill. */
function hikingLuck(party: Traveller<Person>[]): March["luck"] {
  const walkers = party.flatMap(({ actor, mount }) => (mount ? [] : { actor, skill: hikingOf(actor) }));
  if (!walkers.length) return undefined;
  const leads = ({ actor }: Traveller<Person>) =>
    (skillRoll(skillNamed(actor, "leadership"))?.level ?? 0) >= HIKING.leadership;
  const leader = walkers.length > 1 ? party.find(leads)?.actor : undefined;
  const average = Math.floor(walkers.reduce((all, { skill }) => all + skill.total, 0) / walkers.length);
  const rollers = leader
    ? [{ actor: leader, skill: sum([term("average", t("gurps.journey.average"), average, "gurps-hiking-average")]) }]
    : walkers;
  async function roll(dice: Dice, day: number) {
    const checks: Check[] = [];
    for (const { actor, skill } of rollers) {
      const label: Text = joined([actor.name, t("gurps.journey.hiking", { day })], ": ");
      const { success, check } = await rollUnder(dice, actor, skill, { label });
      checks.push({ ...check, secret: actor.uuid });
      if (!success) return { times: 1, checks };
    }
    return { times: HIKING.times, checks };
  }
  return { note: leader ? t("gurps.journey.led", { name: leader.name }) : t("gurps.journey.allHike"), roll };
}

export const journeys: JourneyRules<Person> = {
  hazards: hazardRules,
  unit: "miles",
  isDown: isOut,
  march({ ask, settings }, party) {
    const going = [...askTerrain(ask, terrain.all(settings)), ...askWeather(ask, weather.all(settings))];
    const full = ask.choice("pace", t("journey.pace"), optionsOf(["hourly", "full"], "gurps.journey.pace")) === "full";
    const hours = full
      ? FULL_DAY.hours
      : ask.number("hours", t("journey.hours"), { initial: 8, min: 1, max: FULL_DAY.hours });
    const { mover, speed } = slowestOf(party, (actor) => moveOf(actor).total);
    const miles = full ? speed * FULL_DAY.milesAMove : (speed * hours) / 2;
    const base = term("base", t("gurps.journey.base", { move: speed, hours }), miles, "CG-11");
    const way = [...going.map(({ label }) => label), t("journey.hoursADay", { hours })];
    return { way, hours, daily: hindered(sum([base]), going), slowest: mover.name, luck: hikingLuck(party) };
  },
  /** Any night gives FP back. Only a fed day of rest brings a HT roll to heal (GB-10). */
  async night({ marched, working, wanting, number }, moment) {
    const { actor, dice } = moment;
    const { hpLost, fpLost, ablated } = actor.system;
    const hurt = Math.max(hpLost, ...Object.values(ablated)) > 0;
    const rests = !marched && !working && !wanting && !unhealingOf(actor) && number % daysPerRoll(actor) === 0;
    const ht = () => unasked(rollTerms(actor, attributeRoll(actor, "ht"), false, "healing"));
    const label = t("gurps.recovery.day", { day: number });
    const rolled = hurt && rests ? await rollUnder(dice, actor, ht(), { label }) : undefined;
    const hp = (hpLost && regenerated(actor, DAY).hp) + (rolled?.success ? hpPerRoll(actor) : 0);
    return { checks: rolled && [rolled.check], changes: resting.changes({ hp, fp: fpLost }, moment) };
  },
  /** An hour costs 1 FP and 1 for each level of encumbrance. Halts win that back, so only the last hour is still felt. */
  weary({ marched, riding }, moment) {
    if (riding || marched < 1) return {};
    const fp = Math.min(1 + loadOf(moment.actor).level, left(moment.actor, "fp") - 1);
    return { changes: fp > 0 ? loss.changes(loss.deed({ fp }).data as never, moment) : [] };
  },
  gauges: (actor) => [
    { label: t("gurps.field.hp"), value: left(actor, "hp") },
    { label: t("gurps.field.fp"), value: left(actor, "fp") },
  ],
};

export const onTheRoad = journeyTimer(journeys, DOLLARS);
