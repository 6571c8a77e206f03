import {
  action,
  DAY,
  effect,
  field,
  houseRule,
  MINUTE,
  optionsOf,
  prompt,
  refuse,
  roll,
  stopTimer,
  t,
  term,
  timerKind,
  type Change,
  type Check,
  type Dice,
  type EffectContext,
  type Infer,
  type Line,
  type Offer,
  type Outcome,
  type Plan,
  type Prompt,
  type Result,
  type Text,
} from "../../../core/index.ts";
import { isHarp, type HarpActor } from "../../data/actors.ts";
import { allOrNothing } from "../../skills/all-or-nothing.ts";
import { maxPp, ppLeft } from "../../health/condition.ts";
import { difficultyTerm, manoeuvreRow } from "../../skills/manoeuvre.ts";
import { cannotAct } from "../../character/penalties.ts";
import { planResistance, resistOffer } from "../../skills/resistance.ts";
import { skillOf, skillTotal } from "../../skills/skills.ts";
import { woundEffect } from "../../health/wound-effects.ts";
import { askParty } from "./assess-mana.ts";
import { magicSkill, projectedPp, tappingProjectedMana, tapsMana } from "../caster.ts";
import { askCountdown, countdownInput, counted } from "../casting/countdown.ts";
import { ofTotal } from "../daily.ts";
import { roundsText } from "../casting/scaling.ts";
import { magicFields } from "../types.ts";
import { add } from "../../data/changes.ts";

/** A caster can pass PP to another. */
export const projectingMana = houseRule("HP-23");

/** HP-23: the PP a round that cost nothing, what each further one costs, and the two totals that count. */
const FREE_FLOW = 5;
const FASTER = -5;
const EXACT = 100;
const NEAR = 80;
const MOST_PP = 1000;
const FINISH = "harp.finishProjecting";

/** HP-23: what moves after a near miss. Fewer on an even total, more on an odd, and never less than nothing. */
const nearMiss = (named: number, total: number, off: number): number =>
  Math.max(0, total % 2 ? named + off : named - off);

/** An amount named in the last 24 hours. */
export const projectionTimer = timerKind<{ named: number }>("harp.projection", { calendar: true });

/** HP-23: the named amounts of any 24 hours cannot pass the Power Projection total. */
export function dailyProjection(actor: HarpActor, now: number) {
  const limit = Math.max(0, skillTotal(actor, magicSkill(actor, "power-projection")).total);
  const used = projectionTimer.on(actor).reduce((pp, { data, ends }) => pp + ((ends ?? 0) > now ? data.named : 0), 0);
  return { limit, used, left: Math.max(0, limit - used) };
}

const EXCESS = "excessMana";

/** HP-23: PP over the maximum drain at 1 a minute. */
export const excessTimer = timerKind<null, HarpActor>("harp.excessMana", {
  batch: true,
  tick({ id }, { actor, times }) {
    const over = Math.max(0, -actor.system.ppSpent);
    const pp = Math.min(over, times);
    const changes = [
      add("ppSpent", pp),
      add("magic.projected", -pp, { min: 0 }),
      ...(pp === over ? [stopTimer(id)] : []),
    ];
    return { changes, lines: pp ? [{ text: t("harp.mana.drained", { pp, over: over - pp }) }] : [] };
  },
});

/** HP-23: the PP that a gain takes past the maximum, or that a loss takes past what is held. */
const strainOf = (actor: HarpActor, gains: number): number =>
  Math.max(0, gains < 0 ? -gains - Math.max(0, ppLeft(actor)) : gains - Math.max(0, actor.system.ppSpent));

type Strain = { pp: number; overdrawn: boolean; gently: boolean };

const strainText = ({ name }: HarpActor, { pp, overdrawn }: Strain): Text =>
  t(overdrawn ? "harp.mana.overdrawn" : "harp.mana.overfilled", { name, pp });

/** HP-23: 1d10 hits for each PP too many or too few, or 1 each where it is done gently. */
async function strained(dice: Dice, actor: HarpActor, strain: Strain) {
  const { name, uuid: secret } = actor;
  const thrown = strain.gently ? undefined : await roll(dice, strain.pp, 10);
  const checks: Check[] = thrown ? [{ label: t("harp.mana.hitsTo", { name }), roll: thrown, mode: "add", secret }] : [];
  const lines: Line[] = [{ text: strainText(actor, strain), tone: "bad", secret }];
  return { checks, lines, results: [woundEffect.on(actor, { hits: thrown?.total ?? strain.pp }, secret)] };
}

/** The hits for PP that a projection's own card did not reckon with, because the pool changed before it was applied. */
export const manaStrain = action({
  id: "harp.manaStrain",
  by: isHarp,
  input: { pp: field.int({ min: 0, max: 2 * MOST_PP }), overdrawn: field.flag(), gently: field.flag() },
  plan: ({ actor, input }) => ({
    title: t("harp.mana.strain"),
    final: true,
    resolve: (dice) => strained(dice, actor, input),
  }),
});

const owedStrain = (input: Strain, { newId }: EffectContext<HarpActor>): Change[] =>
  input.pp > 0 ? [prompt(`strain-${newId()}`, { action: "harp.manaStrain", label: t("harp.mana.strain"), input })] : [];

/** HP-23: why so many more PP cannot be named today. */
function pastLimit(actor: HarpActor, named: number, now: number): Text | false {
  const { limit, used, left } = dailyProjection(actor, now);
  return named > left && t("harp.mana.pastLimit", { name: actor.name, named, limit, used });
}

/** One side of a projection. `named` counts toward the projector's daily limit. */
export const manaEffect = effect({
  id: "harp.mana",
  accepts: isHarp,
  fields: magicFields({
    gains: field.int(),
    named: field.int({ min: 0 }),
    /** The PP too many or too few for which the card has already rolled hits. */
    reckoned: field.optional({ hidden: true }),
    gently: field.flag({ hidden: true }),
  }),
  describe: ({ gains }) => t(gains < 0 ? "harp.mana.loses" : "harp.mana.gains", { pp: Math.abs(gains) }),
  bars: ({ named }, { actor, now }) => pastLimit(actor, named, now),
  changes({ gains, named, reckoned, gently }, context) {
    const { actor, now, newId } = context;
    const label = t("harp.mana.project");
    const noted = named
      ? [projectionTimer.start(newId(), { label, now, lasts: DAY, hidden: true, data: { named } })]
      : [];
    const { projected } = actor.system.magic;
    const share = Math.max(0, projectedPp(actor) + gains);
    const drains = gains > actor.system.ppSpent && gains > 0 && !actor.system.timers[EXCESS];
    return [
      add("ppSpent", -gains, { max: maxPp(actor).total }),
      ...(actor.settings.on(tappingProjectedMana) ? [add("magic.projected", share - projected, { min: 0 })] : []),
      ...(drains ? [excessTimer.start(EXCESS, { label: t("harp.mana.excess"), now, every: MINUTE, data: null })] : []),
      ...noted,
      ...owedStrain({ pp: strainOf(actor, gains) - (reckoned ?? Infinity), overdrawn: gains < 0, gently }, context),
    ];
  },
});

const DIRECTIONS = ["give", "take"] as const;

const flowFields = {
  projector: field.text(),
  direction: field.choice(DIRECTIONS, "harp.mana.direction"),
  named: field.int({ min: 0, max: MOST_PP }),
  moved: field.int({ min: 0, max: 2 * MOST_PP }),
  /** HP-24: the projector keeps 1d10 a PP against a victim. */
  harms: field.flag(),
};
type Flow = Infer<typeof flowFields>;

/** HP-23 and HP-24: both sides of a projection, with the hits for overdrawing and over-absorbing. */
async function transfer(dice: Dice, projector: HarpActor, other: HarpActor | undefined, flow: Flow) {
  const { direction, named, moved, harms } = flow;
  const [giver, receiver] = direction === "give" ? [projector, other] : [other, projector];
  const eased = !harms && (tapsMana(projector) || (other !== undefined && tapsMana(other)));
  const sides = [
    { actor: giver, gains: -moved, named: direction === "give" ? named : 0, gently: false },
    { actor: receiver, gains: moved, named: direction === "take" ? named : 0, gently: eased },
  ].map((side) => ({ ...side, reckoned: side.actor ? strainOf(side.actor, side.gains) : 0 }));
  const checks: Check[] = [];
  const lines: Line[] = [];
  const results: Result[] = sides.map(({ actor, ...side }) => manaEffect.on(actor, side));
  for (const { actor, gains, reckoned: pp, gently } of sides) {
    if (!actor || !pp) continue;
    const hurt = await strained(dice, actor, { pp, overdrawn: gains < 0, gently });
    checks.push(...hurt.checks);
    lines.push(...hurt.lines);
    results.push(...hurt.results);
  }
  return { checks, lines, results };
}

/** Gives or takes PP (HP-23). Both sides wait for Apply, which is how a willing target consents. */
const projecting = action({
  id: "harp.projectMana",
  by: isHarp,
  input: countdownInput,
  plan(context) {
    const { actor, ask, now } = context;
    const { settings, name } = actor;
    if (!settings.on(projectingMana)) refuse(t("harp.mana.off", { rule: t("harp.rule.HP-23.name") }));
    const { other, willing } = askParty(ask, actor);
    const direction = ask.choice(
      "direction",
      t("harp.mana.directionTitle"),
      optionsOf(DIRECTIONS, "harp.mana.direction"),
    );
    const named = ask.number("amount", t("harp.mana.amount"), { initial: FREE_FLOW, min: 1, max: MOST_PP });
    const hint = t("harp.mana.rateHint");
    const rate = ask.number("rate", t("harp.field.magic.rate"), { initial: FREE_FLOW, min: 1, max: MOST_PP, hint });
    const taps = tapsMana(actor);
    const harms = taps && direction === "give" && ask.flag("harms", t("harp.mana.harms"));
    const rounds = Math.ceil(named / rate);
    const countdown = askCountdown(context, rounds);
    const terms = [
      { ...difficultyTerm(settings, taps ? "hard" : "veryHard"), source: taps ? "HP-24" : "HP-23" } as const,
      term("rate", t("harp.mana.flow", { rate }), FASTER * Math.max(0, Math.min(rate, named) - FREE_FLOW), "HP-23"),
    ];
    const { roll: project, ...plan } = allOrNothing(ask, actor, magicSkill(actor, "power-projection"), {
      terms,
      needs: NEAR,
    });
    const { limit, left } = dailyProjection(actor, now);
    const short = direction === "give" ? named - Math.max(0, ppLeft(actor)) : 0;
    const over = direction === "take" ? named - Math.max(0, actor.system.ppSpent) : 0;
    const rolling: Plan = {
      ...plan,
      title: t("harp.mana.project"),
      chanceLabel: t("harp.chance.reach", { needs: NEAR }),
      subtitle: t(`harp.mana.subtitle.${direction}`, { pp: named, name: other?.name ?? t("harp.mana.someone") }),
      figures: [
        { label: t("harp.cast.time"), value: roundsText(rounds) },
        { label: t("harp.mana.leftToday"), value: ofTotal(left, limit) },
      ],
      notes: [
        { text: t("harp.mana.thresholds"), quiet: true },
        ...(short > 0 ? [{ text: t("harp.mana.overdrawn", { name, pp: short }), tone: "bad" as const }] : []),
        ...(over > 0 ? [{ text: t("harp.mana.overfilled", { name, pp: over }), tone: "bad" as const }] : []),
      ],
      blockers: [cannotAct(actor), pastLimit(actor, named, now)],
      async resolve(dice): Promise<Outcome> {
        const { total, success, fumbled, outcome } = await project(dice);
        if (!success)
          return fumbled ? outcome : { ...outcome, verdict: { label: t("harp.mana.nothing"), tone: "bad" } };
        const off = total < EXACT ? await roll(dice, 2, 10) : undefined;
        const moved = off ? nearMiss(named, total, off.total) : named;
        const flow: Flow = { projector: actor.uuid, direction, named, moved, harms };
        const checks: Check[] = [
          ...outcome.checks,
          ...(off ? [{ label: t("harp.mana.offBy"), roll: off, mode: "add" as const }] : []),
        ];
        const lines = off
          ? [
              {
                text: t(total % 2 ? "harp.mana.more" : "harp.mana.fewer", { total, off: off.total }),
                secret: actor.uuid,
              },
            ]
          : [];
        const needs = manoeuvreRow(settings, total).resistance;
        if (!willing && needs !== null) {
          const offer: Offer = {
            ...resistOffer(other, { skill: "will", needs }),
            action: "harp.resistMana",
            input: { flow, needs },
          };
          const verdict = { label: t("harp.mana.unlessResisted", { pp: moved }), tone: "neutral" as const };
          return { checks, lines, verdict, offers: [{ ...offer, answers: "one" }] };
        }
        const made = await transfer(dice, actor, other, flow);
        return {
          checks: [...checks, ...made.checks],
          lines: [...lines, ...made.lines],
          results: made.results,
          verdict: { label: t("harp.mana.moves", { pp: moved }), tone: off ? "neutral" : "good" },
        };
      },
    };
    const finish: Prompt = { action: FINISH, label: t("harp.mana.finish"), targets: other ? [other.uuid] : [] };
    const verdict = { label: t("harp.mana.begun"), tone: "neutral" } as const;
    return countdown(rolling, { label: t("harp.mana.project"), finish, begun: { verdict } });
  },
});

export const [projectMana, finishProjecting] = counted(projecting, FINISH);

/** An unwilling target's Will RR. If it fails, this card holds both sides of the projection. */
export const resistMana = action({
  id: "harp.resistMana",
  by: isHarp,
  input: { flow: field.group(flowFields), needs: field.int() },
  plan({ actor, ask, find, input: { flow, needs } }) {
    const projector = find(flow.projector);
    if (!isHarp(projector)) refuse(t("refusal.actorGone"));
    if (projector.uuid === actor.uuid) refuse(t("harp.mana.notSelf", { name: actor.name }));
    const plan = planResistance(actor, ask, { skill: skillOf(actor, "will"), needs });
    return {
      ...plan,
      subtitle: t("harp.resist.against", { against: t("harp.mana.project") }),
      async resolve(dice) {
        const outcome = (await plan.resolve?.(dice)) ?? {};
        if (outcome.reply?.data.resisted) return outcome;
        const made = await transfer(dice, projector, actor, flow);
        return { ...outcome, ...made, checks: [...(outcome.checks ?? []), ...made.checks] };
      },
    };
  },
});
