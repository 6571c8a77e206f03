import {
  action,
  changesTo,
  clean,
  effect,
  field,
  houseRule,
  refuse,
  roll,
  stopTimer,
  sum,
  t,
  term,
  timerKind,
  together,
  type ActorView,
  type Change,
  type Check,
  type Dice,
  type EffectContext,
  type Infer,
  type Outcome,
  type Text,
  type TimerKind,
} from "../../core/index.ts";
import { AID, asAction, healerFallen, TENDING, type When } from "../combat/acting.ts";
import { isHarp, type HarpActor } from "../data/actors.ts";
import { allOrNothing } from "../skills/all-or-nothing.ts";
import { isDead, isOpen, woundsOf } from "./condition.ts";
import { askDifficulty } from "../skills/manoeuvre.ts";
import { cannotAct } from "../character/penalties.ts";
import { skillOf } from "../skills/skills.ts";
import { ROUND } from "../data/vocabulary.ts";
import { clockOf, startBleeding, staunch } from "./wounds.ts";
import { drop, need, set } from "../data/changes.ts";

/** First aid takes rounds, and the bleeding stops at their midpoint. */
export const firstAidTakesTime = houseRule("HP-11");

/** HP-11: 1d10+10 rounds on oneself and half that on another. The bleeding stops at the midpoint. */
function aidRounds(die: number, onSelf: boolean): { rounds: number; midpoint: number } {
  const rounds = onSelf ? die + 10 : Math.ceil((die + 10) / 2);
  return { rounds, midpoint: Math.ceil(rounds / 2) };
}

const MIDPOINT = "aid-midpoint";

/** Open wounds, and those that are due to open again. */
const woundsToBind = (actor: HarpActor): string[] =>
  woundsOf(actor).flatMap((it) => (isOpen(it) || actor.system.timers[clockOf("reopen", it.id)] ? [it.id] : []));

/** The wounds that the aid under way has already bound. */
const boundOn = (patient: HarpActor): string[] =>
  patient.system.timers[MIDPOINT] ? [] : (aidTimer.on(patient)[0]?.data.wounds ?? []);

/** HP-11: the work stops, and what it has bound opens again so many rounds after `from`. */
const brokenOff = (bound: string[], from: number, rounds: number): Change[] => [
  stopTimer(AID),
  stopTimer(MIDPOINT),
  ...bound.map((wound) =>
    reopenTimer.start(clockOf("reopen", wound), {
      label: t("harp.aid.reopenTimer"),
      now: from,
      lasts: rounds * ROUND,
      data: { wound },
    }),
  ),
];

/** Rolls how long the binding holds, if there is any. */
async function rollHolding(dice: Dice, bound: string[]): Promise<{ checks: Check[]; rounds: number; label: Text }> {
  if (!bound.length) return { checks: [], rounds: 0, label: t("harp.aid.nothingGained") };
  const time = await rollRounds(dice, t("harp.aid.holds"));
  const rounds = time.roll.total + 10;
  return { checks: [time], rounds, label: t("harp.aid.reopens", { rounds }) };
}

type Aid = { wounds: string[]; healer: string };

/** `wounds` is empty where the roll failed. Someone who tends themself stops when they pass out. */
export const aidTimer: TimerKind<Aid> = timerKind<Aid, HarpActor>("harp.aid", {
  async tick({ data }, { actor, now, dice }) {
    if (data.healer !== actor.uuid || !cannotAct(actor)) return {};
    const { checks, rounds, label } = await rollHolding(dice, boundOn(actor));
    return { changes: brokenOff(boundOn(actor), now, rounds), checks, lines: [{ text: label, tone: "bad" }] };
  },
  end: ({ data }, { actor }) =>
    isDead(actor) ? {} : { lines: [{ text: t(data.wounds.length ? "harp.aid.done" : "harp.aid.wasted") }] },
});

const bind = (wounds: string[]): Change[] => wounds.flatMap((id) => [...staunch(id), stopTimer(clockOf("reopen", id))]);

export const midpointTimer = timerKind<{ wounds: string[] }, HarpActor>("harp.aidMidpoint", {
  end: ({ data }, { actor }) =>
    isDead(actor) ? {} : { changes: bind(data.wounds), lines: [{ text: t("harp.aid.stopped"), tone: "good" }] },
});

/** What a healer is doing for another: which wounds they bind, and the time at which those stop bleeding. */
const tendedFields = { patient: field.text(), wounds: field.list(field.text()), stops: field.number() };

export const tendingTimer = timerKind<Infer<typeof tendedFields>, HarpActor>("harp.tending", {
  tick: (_, { actor, now }) => ({ changes: healerFallen(actor, now) }),
});

export const reopenTimer = timerKind<{ wound: string }, HarpActor>("harp.reopen", {
  end({ data: { wound } }, { actor, now }) {
    if (!actor.system.wounds[wound] || isDead(actor)) return {};
    return {
      changes: [set(`wounds.${wound}.staunched`, false), startBleeding(wound, now)],
      lines: [{ text: t("harp.aid.reopened"), tone: "bad" }],
    };
  },
});

function cannotBeTended(patient: HarpActor): Text | false | undefined {
  const { name } = patient;
  if (isDead(patient)) return cannotAct(patient);
  if (!woundsToBind(patient).length) return t("harp.refusal.notBleeding", { name });
  return AID in patient.system.timers && t("harp.refusal.tended", { name });
}

export const aidEffect = effect({
  id: "harp.aid",
  accepts: isHarp,
  fields: {
    rounds: field.int({ min: 0 }),
    midpoint: field.int({ min: 0 }),
    works: field.flag(),
    healer: field.text({ hidden: true }),
  },
  describe({ rounds, midpoint, works }) {
    if (!works) return t("harp.aid.useless", { rounds });
    return rounds ? t("harp.aid.takes", { rounds, midpoint }) : t("harp.heal.bleeding");
  },
  bars: (_, { actor }) => cannotBeTended(actor),
  changes({ rounds, midpoint, works, healer }, { actor, now }) {
    const wounds = works ? woundsToBind(actor) : [];
    if (!rounds) return bind(wounds);
    const stops = { label: t("harp.aid.midpoint"), now, lasts: Math.min(rounds, midpoint) * ROUND, data: { wounds } };
    return [
      works ? midpointTimer.start(MIDPOINT, stops) : stopTimer(MIDPOINT),
      aidTimer.start(AID, {
        label: t("harp.aid.title"),
        now,
        every: ROUND,
        lasts: rounds * ROUND,
        data: { wounds, healer },
      }),
    ];
  },
});

async function rollRounds(dice: Dice, label: Check["label"]): Promise<Check> {
  const breakdown = sum([term("rounds", t("harp.aid.least"), 10, "HP-11")]);
  return { label, roll: await roll(dice, 1, 10), mode: "add", breakdown };
}

/** What the work comes to once the roll is known: a cost to someone who tends themself, a result for anyone else. */
async function treatment(
  dice: Dice,
  patient: HarpActor,
  works: boolean,
  context: EffectContext<HarpActor> & When,
): Promise<Outcome> {
  const { actor, now } = context;
  const onSelf = patient.uuid === actor.uuid;
  const time = actor.settings.on(firstAidTakesTime)
    ? await rollRounds(dice, t(onSelf ? "harp.aid.time" : "harp.aid.halved"))
    : undefined;
  if (!time && !works) return {};
  const data = {
    ...(time ? aidRounds(time.roll.total, onSelf) : { rounds: 0, midpoint: 0 }),
    works,
    healer: actor.uuid,
  };
  const checks = time ? [time] : [];
  const lines = time && !context.combat ? [{ text: t("harp.aid.passTime", { rounds: data.rounds }), quiet: true }] : [];
  if (onSelf)
    return { checks, lines, costs: [{ label: aidEffect.on(undefined, data).label, changes: [aidEffect.deed(data)] }] };
  const label = t("harp.aid.tending", { name: patient.name });
  const free = need(`timers.${TENDING}`, t("harp.refusal.tending", { name: actor.name }), null);
  const busy = tendingTimer.start(TENDING, {
    label,
    now,
    every: ROUND,
    lasts: data.rounds * ROUND,
    data: { patient: patient.uuid, wounds: works ? woundsToBind(patient) : [], stops: now + data.midpoint * ROUND },
  });
  return {
    checks,
    lines,
    costs: time ? [{ label, changes: [free, busy] }] : [],
    results: [aidEffect.on(patient, data)],
  };
}

export const isAiding = ({ system }: HarpActor): boolean => AID in system.timers || TENDING in system.timers;

export const firstAid = action({
  id: "harp.firstAid",
  by: isHarp,
  plan(context) {
    const { actor, ask } = context;
    const patient = ask.target(isHarp, { label: t("harp.aid.patient"), nobody: t("harp.ask.myself") }) ?? actor;
    const { name } = patient;
    const terms = [askDifficulty(ask, actor.settings)];
    const { roll: tend, ...rolled } = allOrNothing(ask, actor, skillOf(actor, "healing"), {
      terms,
      fumbles: "physical",
    });
    return asAction(context, "aid", {
      title: t("harp.aid.title"),
      subtitle: t("harp.aid.on", { name }),
      ...rolled,
      oneTry: { on: patient.uuid, what: "first aid" },
      blockers: [
        cannotAct(actor),
        cannotBeTended(patient),
        TENDING in actor.system.timers && t("harp.refusal.tending", { name: actor.name }),
      ],
      async resolve(dice) {
        const { success, outcome } = await tend(dice);
        return together(outcome, await treatment(dice, patient, success, context));
      },
    });
  },
});

export const aidBrokenDeed = effect({
  id: "harp.aidBroken",
  accepts: isHarp,
  /** `from` and `wounds` are given where the healer fell earlier, and the patient's clocks may have run on since. */
  fields: { rounds: field.int({ min: 0 }), from: field.optional(), wounds: field.list(field.text()) },
  bars: ({ from }, { actor }) =>
    from === null && !(AID in actor.system.timers) && t("harp.refusal.noAid", { name: actor.name }),
  changes({ rounds, from, wounds }, { actor, now }) {
    if (from === null || AID in actor.system.timers)
      return brokenOff(boundOn(actor), Math.min(now, from ?? now), rounds);
    return brokenOff(
      wounds.filter((id) => actor.system.wounds[id]?.staunched),
      from,
      rounds,
    );
  },
});

const freed = (healer: HarpActor): Change[] => [
  need(`timers.${TENDING}`, t("harp.refusal.noAid", { name: healer.name })),
  stopTimer(TENDING),
  drop(`prompts.${TENDING}`),
];

const fallFields = { fell: field.optional(), tended: field.group(tendedFields) };

/** HP-11: the work counts as far as it had come when the healer fell, however long ago that was. */
async function afterFall(
  dice: Dice,
  patient: ActorView | undefined,
  fell: number,
  { wounds, stops }: Infer<typeof tendedFields>,
): Promise<Outcome> {
  const { checks, rounds, label } = await rollHolding(dice, fell < stops ? [] : wounds);
  const broken = aidBrokenDeed.deed({ rounds, from: Math.max(fell, stops), wounds });
  return {
    checks,
    costs: [{ label: t("harp.aid.freed"), changes: [stopTimer(TENDING), drop(`prompts.${TENDING}`)] }],
    results: patient ? [changesTo(patient, label, [broken])] : [],
  };
}

/** HP-11: before the midpoint nothing is gained. After it, the bleeding starts again 1d10+10 rounds later. */
export const interruptAid = action({
  id: "harp.interruptAid",
  by: isHarp,
  plan({ actor, find }) {
    const title = t("harp.aid.interrupt");
    const { fell, tended } = clean(fallFields, actor.system.prompts[TENDING]?.input);
    if (fell !== null) return { title, resolve: (dice) => afterFall(dice, find(tended.patient), fell, tended) };
    if (!isAiding(actor)) refuse(t("harp.refusal.noAid", { name: actor.name }));
    const tending = tendingTimer.on(actor)[0];
    const patient = tending ? find(tending.data.patient) : actor;
    const work = patient && aidTimer.on(patient)[0]?.data;
    const healer = tending ? actor : work && find(work.healer);
    const busy = isHarp(healer) && TENDING in healer.system.timers ? healer : undefined;
    return {
      title,
      async resolve(dice) {
        const { checks, rounds, label } = await rollHolding(dice, isHarp(patient) ? boundOn(patient) : []);
        const parts = [
          { who: work && patient, label, changes: [aidBrokenDeed.deed({ rounds })] },
          { who: busy, label: t("harp.aid.freed"), changes: busy ? freed(busy) : [] },
        ];
        return {
          checks,
          costs: parts.flatMap(({ who, ...cost }) => (who?.uuid === actor.uuid ? [cost] : [])),
          results: parts.flatMap(({ who, ...it }) =>
            who && who.uuid !== actor.uuid ? [changesTo(who, it.label, it.changes)] : [],
          ),
        };
      },
    };
  },
});
