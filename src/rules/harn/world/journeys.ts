// CM-09: travel by the four-hour watch.
import { field, joined, markedOn, optionsOf, rowOf, sum, t, table, term, type Change } from "../../core/index.ts";
import { hardshipOf } from "../../core/hazards/fields.ts";
import { journeyTimer } from "../../core/world/journeys/days.ts";
import { askWeather, factors, hindered } from "../../core/world/journeys/going.ts";
import type { JourneyRules } from "../../core/world/journeys/rules.ts";
import { HOURS_FOR_SMP } from "../advancement/earning.ts";
import { isJobSkill, occupationOf } from "../character/occupations.ts";
import { penaltiesOf } from "../character/penalties.ts";
import { harnCharacter, type Being } from "../data/actors.ts";
import { add, set } from "../data/changes.ts";
import { COINS } from "../data/vocabulary.ts";
import { markUsed, openSkills } from "../skills/skill-test.ts";
import { hazardRules } from "./hazards/rules.ts";

const WATCH_HOURS = 4;
const USUAL_WATCHES = 2;
const MOST_WATCHES = 5;
const WORKING_HOURS = 8;

const RELIEFS = ["flat", "rough", "mountain"] as const;

/** Leagues in a watch on foot, by horse, by cart and by wagon, over flat, rough and mountainous land. 0 is no way through. */
const LEAGUES = {
  paved: ["5 10 5 5", "4 9 4 4", "3 6 3 2"],
  unpaved: ["5 9 5 4", "4 8 4 3", "3 6 2 1"],
  trail: ["5 9 4 3", "4 7 2 1", "3 5 1 0.5"],
  cropland: ["4 6 2 1", "3 5 1 0.5", "0 0 0 0"],
  woodland: ["5 6 2 1", "3 5 1 0.5", "2 4 0 0"],
  heath: ["4 6 0.5 0.5", "3 5 0.5 0.5", "2 4 0 0"],
  forest: ["3 4 0.5 0.5", "2 2 0.5 0", "1 1 0 0"],
  needleleaf: ["3 5 1 0.5", "2 3 0.5 0", "1 2 0 0"],
  swamp: ["1 1 0 0", "0 0 0 0", "1 2 0 0"],
};
const GOINGS = Object.keys(LEAGUES) as (keyof typeof LEAGUES)[];

const leagues = (label: string) => field.number({ min: 0, label });
const [byFoot, byHorse, byCart, byWagon] = [
  leagues("byFoot"),
  leagues("byHorse"),
  leagues("byCart"),
  leagues("byWagon"),
];

const travelTable = (id: string, relief: number) =>
  table({
    id,
    certainty: "confirmed",
    key: "name",
    columns: {
      name: field.choice(GOINGS, "harn.journey.going"),
      foot: byFoot,
      horse: byHorse,
      cart: byCart,
      wagon: byWagon,
    },
    rows: GOINGS.map((name) => {
      const [foot = 0, horse = 0, cart = 0, wagon = 0] = LEAGUES[name][relief]?.split(" ").map(Number) ?? [];
      return { name, foot, horse, cart, wagon };
    }),
  });

export const travel = {
  flat: travelTable("harnTravelFlat", 0),
  rough: travelTable("harnTravelRough", 1),
  mountain: travelTable("harnTravelMountain", 2),
};

export const weather = factors("harnWeather", "confirmed", "journey.sky", {
  rain: 0.9,
  lightSnow: 0.8,
  snow: 0.7,
  mud: 0.5,
  deepSnow: 0.25,
});

/** A day at one's occupation earns SMP for its skills, and counts as using them (HM-22). */
function worked(actor: Being): Change[] {
  if (!harnCharacter.is(actor)) return [];
  const slugs = openSkills(actor).flatMap((skill) => (isJobSkill(actor, skill) ? skill.system.slug : []));
  return slugs.length ? [add("jobSmp", WORKING_HOURS / HOURS_FOR_SMP), ...markUsed(actor, slugs)] : [];
}

export const journeys: JourneyRules<Being> = {
  hazards: hazardRules,
  unit: "leagues",
  isDown: (actor) => Boolean(markedOn(actor).unconscious),
  march({ ask, settings }, party) {
    const going = ask.choice("terrain", t("journey.terrain"), optionsOf(GOINGS, "harn.journey.going"));
    const relief = ask.choice("relief", t("harn.journey.relief"), optionsOf(RELIEFS, "harn.journey.reliefIs"));
    const sky = askWeather(ask, weather.all(settings));
    const own = party.every(({ mount }) => mount) ? "horse" : "foot";
    const by = ask.choice<"foot" | "horse" | "cart" | "wagon">(
      "by",
      t("harn.journey.by"),
      optionsOf([own, "cart", "wagon"], "harn.journey.byIs"),
      {
        hint: t("harn.journey.byHint"),
      },
    );
    const limits = { initial: USUAL_WATCHES, min: 1, max: MOST_WATCHES, hint: t("harn.journey.watchesHint") };
    const watches = ask.number("watches", t("harn.journey.watches"), limits);
    const each = rowOf(settings, travel[relief], going)[by];
    const base = term("base", t("harn.journey.base", { leagues: each, watches }), each * watches, "CM-09");
    const ground = joined([t(`harn.journey.going.${going}`), t(`harn.journey.reliefIs.${relief}`)]);
    const pace = t("harn.journey.watchesADay", { watches });
    return {
      way: [ground, ...sky.map(({ label }) => label), t(`harn.journey.byIs.${by}`), pace],
      hours: watches * WATCH_HOURS,
      daily: hindered(sum([base]), sky),
    };
  },
  /** A night is rest enough for any fatigue (HB-12). Wounds heal by their own timers. */
  night: ({ working, marched }, { actor }) => ({
    changes: [set("fatigue", 0), ...(working && !marched ? worked(actor) : [])],
  }),
  /** Each watch begun beyond the second is a fatigue level. */
  weary: ({ marched }) => ({
    changes: [add("fatigue", Math.max(0, Math.ceil(marched / WATCH_HOURS) - USUAL_WATCHES))],
  }),
  wage: (actor) => occupationOf(actor)?.system.wage,
  gauges: (actor) => [
    { label: t("harn.term.injury"), value: penaltiesOf(actor).injury },
    { label: t("harn.field.fatigue"), value: actor.system.fatigue },
    { label: t("hazard.name.hunger"), value: hardshipOf(actor, "hunger") },
    { label: t("harn.field.jobSmp"), value: harnCharacter.is(actor) ? actor.system.jobSmp : 0 },
  ],
};

export const onTheRoad = journeyTimer(journeys, COINS);
