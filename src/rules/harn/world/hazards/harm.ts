// Fire, falls and the damage of a link: impact that comes from no attack.
import { formatAmount } from "../../../core/hazards/amounts.ts";
import { flameName } from "../../../core/hazards/fire.ts";
import { readAmount } from "../../../core/hazards/notation.ts";
import { borneUp, type FallRules, type FireRules, type HazardRules } from "../../../core/hazards/rules.ts";
import { field, joined, percent, refuse, roll, rowOf, sum, t, table, term, together } from "../../../core/index.ts";
import type { Dice, Outcome, Plan, PlanContext, Term, Text } from "../../../core/index.ts";
import { strike } from "../../combat/blows.ts";
import { dodgeTerms } from "../../combat/weapons.ts";
import type { Being } from "../../data/actors.ts";
import { byLevel } from "../../data/tables.ts";
import { AIMS, ASPECTS, type Level } from "../../data/vocabulary.ts";
import { unable } from "../../health/fitness.ts";
import { injuryEffect } from "../../health/injury.ts";
import { attributeEmlTerms, emlFrom, emlTerms, skillOrStandard } from "../../skills/eml.ts";
import { chanceAt, oddsAt, rollTest, succeeded } from "../../skills/rolls.ts";
import { isOpen, skillOf } from "../../skills/skill-base.ts";
import { askEml, testPlan } from "../../skills/skill-test.ts";
import { isAloft } from "../../combat/flight.ts";

const SOURCES = ["torch", "clothes", "bonfire"] as const;

export const fireTable = table({
  id: "harnFires",
  certainty: "house",
  key: "source",
  columns: {
    source: field.choice(SOURCES, "hazard.source", { label: "fireSource" }),
    dice: field.int({ min: 0, max: 20, label: "fireDice" }),
    /** It strikes up to so many locations, as a die with that many sides says. */
    places: field.int({ initial: 1, min: 1, max: 20, label: "firePlaces" }),
  },
  rows: SOURCES.map((source, index) => ({ source, dice: index + 1, places: source === "bonfire" ? 3 : 1 })),
});

/** CM-02: fire impact each round, less armour. An AGL test puts clothes out. */
export const fire: FireRules<Being> = {
  flames: () => SOURCES.map((source) => ({ source, clings: source === "clothes" })),
  async burn(actor, source, dice) {
    const { dice: count, places } = rowOf(actor.settings, fireTable, source);
    const blow = { dice: count, impact: 0, aspect: "fire", aim: "mid", weapon: flameName(source) } as const;
    const burns: Outcome[] = [];
    for (let left = places > 1 ? (await roll(dice, 1, places)).total : 1; left > 0; left--)
      burns.push(await strike(dice, blow, actor, actor.settings));
    return together(...burns);
  },
  putOut: ({ actor, ask }, out) =>
    testPlan(actor, { title: "", eml: askEml(ask, attributeEmlTerms(actor, "agility")) }, ({ level }) =>
      succeeded(level) ? out : {},
    ),
};

const LANDINGS = { ground: 0, water: -3, shallows: -2, soft: -1, paving: 1, rocks: 2 };
const CLEAR_FALL = 15;

/** What each result of a test adds to a fall's dice. */
const SAVES = { dodge: byLevel(2, 1, -1, -2), acrobatics: byLevel(1, 0, -2, -3), grab: byLevel(0, 0, -2, -3) };

interface Save {
  id: keyof typeof SAVES;
  label: Text;
  terms: Term[];
}

/** The tests with which someone who is awake can soften a fall. */
function askSaves({ actor, ask, catalogue }: PlanContext<Being>, feet: number): Save[] {
  if (unable(actor)) return [];
  const [dodge, acrobatics] = [skillOrStandard(actor, "dodge", catalogue), skillOf(actor, "acrobatics")];
  const ways: Save[] = [];
  if (isOpen(acrobatics)) ways.push({ id: "acrobatics", label: acrobatics.name, terms: emlTerms(actor, acrobatics) });
  if (dodge) ways.push({ id: "dodge", label: dodge.name, terms: dodgeTerms(actor, dodge) });
  const options = [
    ...ways.map(({ id, label }) => ({ value: id, label })),
    { value: "none", label: t("harn.hazard.tumbling") },
  ];
  const way = feet > CLEAR_FALL && ask.choice("save", t("harn.hazard.save"), options);
  const grab: Save = { id: "grab", label: t("harn.hazard.grab"), terms: attributeEmlTerms(actor, "dexterity") };
  return [...(ask.flag("grab", grab.label) ? [grab] : []), ...ways.filter(({ id }) => id === way)];
}

/** The last test has the dialog's bar, and one before it only its chance. */
function oddsOfSaves(saves: Save[]): Pick<Plan, "figures" | "breakdown" | "chance" | "chanceLabel" | "odds"> {
  const tests = saves.map(({ label, terms }) => ({ label: t("chance.of", { name: label }), eml: emlFrom(terms) }));
  const last = tests.pop();
  if (!last) return {};
  return {
    figures: tests.map(({ label, eml }) => ({ label, value: percent(chanceAt(eml.total)), breakdown: eml })),
    breakdown: last.eml,
    chance: chanceAt(last.eml.total),
    chanceLabel: last.label,
    odds: () => oddsAt(last.eml.total),
  };
}

async function fallen(dice: Dice, actor: Being, count: number, saves: Save[]): Promise<Outcome> {
  const tests: (Save & { level: Level })[] = [];
  const outcome = together();
  for (const save of saves) {
    const { level, check } = await rollTest(dice, emlFrom(save.terms), save.label);
    tests.push({ ...save, level });
    outcome.checks.push(check);
  }
  if (tests.some(({ id, level }) => id === "grab" && level === "cf"))
    outcome.results.push(injuryEffect.on(actor, { code: "M1", aspect: "blunt", part: "shoulder", side: "right" }));
  const thrown = Math.max(
    0,
    tests.reduce((all, { id, level }) => all + SAVES[id][level], count),
  );
  if (!thrown)
    return together(outcome, outcome.results.length ? {} : { verdict: { label: t("hazard.unhurt"), tone: "good" } });
  const aim = tests.some(({ id, level }) => id !== "grab" && succeeded(level)) ? "low" : "mid";
  const blow = { dice: thrown, impact: 0, aspect: "blunt", aim, weapon: t("hazard.name.fall") } as const;
  return together(outcome, await strike(dice, blow, actor, actor.settings));
}

/** Past so many d6 every fall is fatal. */
const MOST_DICE = 50;

/** CM-03: 1d6 blunt for each 10 ft or part, changed by the landing and by the faller's tests. */
export const fall: FallRules<Being> = {
  unit: "ft",
  landings: Object.keys(LANDINGS),
  plan(context, feet, landing) {
    if (isAloft(context.actor)) return borneUp;
    const breakdown = sum([
      term(
        "height",
        t("hazard.fall.of.ft", { height: feet }),
        Math.min(MOST_DICE, Math.ceil(feet / 10)),
        "harn-fall-height",
      ),
      term("landing", t("hazard.fall.landing"), LANDINGS[landing as keyof typeof LANDINGS], "harn-fall-landing"),
    ]);
    const saves = askSaves(context, feet);
    const { figures = [], ...odds } = oddsOfSaves(saves);
    return {
      ...odds,
      figures: [{ label: t("harn.injury.impact"), value: `${Math.max(0, breakdown.total)}d6`, breakdown }, ...figures],
      resolve: (dice) => fallen(dice, context.actor, breakdown.total, saves),
    };
  },
};

/** Reads "2d6+3 edge low". The aspect is blunt and the aim mid, unless it says otherwise. */
export const damage: HazardRules<Being>["damage"] = (text) => {
  const words = text.toLowerCase().split(/\s+/);
  const [aspect = "blunt", aim = "mid"] = [
    ASPECTS.find((it) => words.includes(it)),
    AIMS.find((it) => words.includes(it)),
  ];
  const amount = readAmount(words.filter((word) => word !== aspect && word !== aim).join(" "));
  if (amount?.sides !== 6) return refuse(t("harn.hazard.notDamage"));
  const blow = { dice: amount.count, impact: amount.adds, aspect, aim, weapon: t("hazard.name.damage") };
  return {
    label: joined([formatAmount(amount), t(`harn.aspect.${aspect}`)], " "),
    plan: ({ actor }) => ({ resolve: (dice) => strike(dice, blow, actor, actor.settings) }),
  };
};
