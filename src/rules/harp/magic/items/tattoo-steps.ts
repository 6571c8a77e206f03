// The three steps of making a tattoo: inking, imprinting and sealing.
import {
  changesTo,
  DAY,
  formatMoney,
  refuse,
  t,
  term,
  together,
  type Cost,
  type Intent,
  type Outcome,
  type Plan,
  type PlanContext,
  type Text,
} from "../../../core/index.ts";
import type { HarpActor } from "../../data/actors.ts";
import { allOrNothing } from "../../skills/all-or-nothing.ts";
import { verdictOf } from "../../skills/manoeuvre.ts";
import { COINS } from "../../data/vocabulary.ts";
import { totalNeeded } from "../casting/aim.ts";
import { magicSkill, ppBlocker, spendPp } from "../caster.ts";
import { askCastingRoll, fumbledCasting } from "../casting/casting-roll.ts";
import { askCasting, timeFigure } from "../casting/casting.ts";
import { secondsOf, timeText } from "../casting/scaling.ts";
import { designBlockers, dpBlocker, quoteFor, workersOf } from "./tattoo-quote.ts";
import { harpSpell, type Tattoo } from "../types.ts";
import { add, at, need, set } from "../../data/changes.ts";
import { oddsOfSteps, passOrFail } from "../../skills/odds.ts";
import { cannotImprint, finishTattooDeed, imprintDeed, movedOn } from "./tattoo-progress.ts";

export const payment = ({ name }: HarpActor, amount: number): Cost => {
  const price = formatMoney(amount, COINS);
  const orRefuse = t("harp.tattoo.cannotPay", { name, price });
  return { label: t("harp.tattoo.paid", { price }), changes: [add("money", -amount, { min: 0, orRefuse })] };
};

interface Work extends Pick<PlanContext<HarpActor>, "actor" | "ask" | "now" | "place" | "newId"> {
  bearer: HarpActor;
  tattoo: Tattoo;
}

/** Work on one's own skin counts at once. Work on another's waits for them, as any result does. */
function onBearer({ actor, bearer }: Work, label: Text, changes: Intent[], outcome: Outcome = {}): Outcome {
  const own = actor.uuid === bearer.uuid;
  return together(outcome, own ? { costs: [{ label, changes }] } : { results: [changesTo(bearer, label, changes)] });
}

/** The ink is bought at the first sitting, and the roll is made at the last. */
function planInk(work: Work): Omit<Plan, "title"> {
  const { actor, ask, bearer, tattoo } = work;
  const { ink, inkHours } = quoteFor(tattoo, bearer.uuid);
  const done = tattoo.system.inkedHours;
  const left = Math.max(0, inkHours - done);
  const hours = ask.number("hours", t("harp.tattoo.hours"), { initial: left, min: Math.min(1, left), max: left });
  const pays = !done && ask.flag("pay", t("harp.tattoo.payInk", { price: formatMoney(ink, COINS) }), { initial: true });
  const progress = t("harp.tattoo.inked", { done: done + hours, hours: inkHours });
  const sitting = [
    need(at(tattoo, "stage"), movedOn(tattoo), "design"),
    need(at(tattoo, "inkedHours"), movedOn(tattoo), done),
    add(at(tattoo, "inkedHours"), hours),
  ];
  const plan = { blockers: designBlockers(bearer, tattoo), costs: pays ? [payment(actor, ink)] : [] };
  if (hours < left)
    return { ...plan, confirm: t("harp.tattoo.step.ink"), resolve: () => onBearer(work, progress, sitting) };
  const { roll, costs, ...rolled } = allOrNothing(ask, actor, magicSkill(actor, "tattooing"), { fumbles: "physical" });
  return {
    ...plan,
    ...rolled,
    costs: [...plan.costs, ...costs],
    notes: [{ text: t("harp.tattoo.mayBeSpoiled"), quiet: true }],
    async resolve(dice) {
      const { success, outcome } = await roll(dice);
      const label = t(success ? "harp.tattoo.readyToImbue" : "harp.tattoo.spoils");
      return onBearer(work, label, [...sitting, set(at(tattoo, "stage"), success ? "imprinting" : "spoiled")], outcome);
    },
  };
}

function planImprint(work: Work): Omit<Plan, "title"> {
  const { actor, ask, bearer, tattoo, now } = work;
  const item = harpSpell.of(actor).find(({ system }) => system.does === "imprint");
  if (!item) refuse(t("harp.tattoo.noImbue", { name: actor.name }));
  const { imbue, imprints: needed, minutes } = quoteFor(tattoo, bearer.uuid);
  const casting = askCasting(work, item, { ritual: imbue.terms.slice(1) });
  const { breakdown, costs, chanceOf, roll } = askCastingRoll(ask, actor, item, casting);
  const { spell } = casting.working;
  const after = Math.min(needed, tattoo.system.imprints + spell.imprints);
  const days = Math.max(1, Math.floor(secondsOf(spell) / DAY));
  const needs = totalNeeded(actor, spell);
  return {
    breakdown,
    costs,
    chance: chanceOf(breakdown.total, needs),
    odds: () => oddsOfSteps(passOrFail(needs), (total) => chanceOf(breakdown.total, total)),
    figures: [...casting.figures, timeFigure(timeText(minutes, "minute"))],
    confirm: t("harp.cast.confirm"),
    blockers: [...casting.blockers, cannotImprint(tattoo, bearer.uuid, spell.imprints, now)],
    async resolve(dice) {
      const cast = await roll(dice);
      if (cast.fumble) return fumbledCasting(cast, cast.fumble, casting.payment);
      const checks = [
        ...cast.before,
        { roll: cast.roll, mode: "add" as const, breakdown: cast.breakdown, needs: { value: needs } },
      ];
      if (cast.roll.total + cast.breakdown.total < needs)
        return {
          checks,
          verdict: verdictOf(false),
          lines: [{ text: t("harp.cast.noPpLost") }],
        };
      const changes = [imprintDeed.deed({ item: tattoo.id, count: spell.imprints, days })];
      const label = t("harp.tattoo.imprinted", { done: after, imprints: needed });
      return onBearer(work, label, changes, { checks, verdict: verdictOf(true), costs: [casting.payment] });
    },
  };
}

/** A failed seal costs its PP, and can be tried again. */
function planSeal(work: Work): Omit<Plan, "title"> {
  const { actor, ask, bearer, tattoo } = work;
  const { imbue, seal, minutes, dp } = quoteFor(tattoo, bearer.uuid);
  const pp = imbue.total;
  const skill = magicSkill(actor, "power-projection");
  const { inker, imbuer } = workersOf(tattoo, bearer.uuid);
  const ink = term("seal", t(inker === imbuer ? "harp.tattoo.ownInk" : "harp.tattoo.foreignInk"), seal, "HP-32");
  const { roll, costs, ...plan } = allOrNothing(ask, actor, skill, { terms: [ink] });
  const ranks = { spell: skill.name, needed: pp, ranks: skill.ranks };
  return {
    ...plan,
    costs: [...costs, spendPp(pp)],
    figures: [
      { label: t("harp.cast.cost"), value: pp, breakdown: imbue },
      { label: t("harp.cast.ranksNeeded"), value: pp },
      timeFigure(timeText(minutes, "minute")),
    ],
    blockers: [skill.ranks < pp && t("harp.cast.tooFewRanks", ranks), ppBlocker(actor, pp), dpBlocker(bearer, dp)],
    async resolve(dice) {
      const { success, outcome } = await roll(dice);
      if (!success) return { ...outcome, lines: [...outcome.lines, { text: t("harp.tattoo.sealAgain") }] };
      return onBearer(work, t("harp.tattoo.finished", { dp }), [finishTattooDeed.deed({ item: tattoo.id })], outcome);
    },
  };
}

export const STEP_PLANS = { ink: planInk, imprint: planImprint, seal: planSeal };
