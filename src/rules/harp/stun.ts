import {
  action,
  add,
  condition,
  drop,
  prompt,
  refuse,
  set,
  stopTimer,
  t,
  timerKind,
  type Change,
  type Settings,
} from "../core/index.ts";
import { isHarp, type HarpActor } from "./actors.ts";
import { isDead, isStunned, isUnconscious } from "./condition.ts";
import { planResistance } from "./resistance.ts";
import { skillOf } from "./skills.ts";
import { ROUND } from "./vocabulary.ts";

/** The id of both the timer and the prompt. */
const STUN = "stun";

/** HP-10: the Stamina RR needed to shake off stun. */
export const stunTarget = (settings: Settings, roundsLeft: number): number =>
  settings.on("HP-10") ? 100 + 10 * (roundsLeft - 1) : 150 + 5 * (roundsLeft - 1);

interface Stun {
  /** The round in which stun lands counts only if the victim still had their turn to lose. */
  fresh: boolean;
  /** When the last roll to shake it off was made. */
  tried: number | null;
}

const recovery = [stopTimer(STUN), drop(`prompts.${STUN}`)];

export const stunTimer = timerKind<Stun, HarpActor>("harp.stun", {
  batch: true,
  tick({ data }, { actor, times }) {
    const worn = times - (data.fresh ? 1 : 0);
    const over = worn >= actor.system.stun;
    return {
      changes: [add("stun", -worn, { min: 0 }), ...(over ? recovery : [set(`timers.${STUN}.data.fresh`, false)])],
      lines: over && actor.system.stun && !isDead(actor) ? [{ text: t("harp.stun.over"), tone: "good" }] : [],
    };
  },
});

const running = (actor: HarpActor) => stunTimer.on(actor)[0];

const clock = (now: number, fresh: boolean): Change =>
  stunTimer.start(STUN, {
    label: t("condition.stunned"),
    now,
    every: ROUND,
    hidden: true,
    data: { fresh, tried: null },
  });

/** New stun adds to what remains. */
export const stunFor = (actor: HarpActor, rounds: number, now: number): Change[] =>
  rounds > 0 ? [add("stun", rounds), ...(running(actor) && actor.system.stun ? [] : [clock(now, true)])] : [];

export const clearStun = (actor: HarpActor): Change[] => [
  add("stun", -actor.system.stun, { min: 0 }),
  condition("stunned", false),
  ...recovery,
];

/** Offers this round's try, if it has not been made. It also starts the clock for stun that was typed in. */
export function offerStunRoll(actor: HarpActor, now: number): Change[] {
  const timer = running(actor);
  if (!actor.system.stun || isDead(actor) || isUnconscious(actor)) return [drop(`prompts.${STUN}`)];
  if (timer?.data.tried === now) return [];
  const label = t("harp.stun.prompt", { needs: stunTarget(actor.settings, actor.system.stun) });
  const owed = prompt(STUN, { action: "harp.shakeOffStun", label, ...(timer?.follows && { follows: timer.follows }) });
  return [...(timer ? [] : [clock(now, false)]), owed];
}

export const stunTurnLost = (actor: HarpActor): Change[] =>
  running(actor)?.data.fresh ? [set(`timers.${STUN}.data.fresh`, false)] : [];

export const shakeOffStun = action({
  id: "harp.shakeOffStun",
  by: isHarp,
  plan({ actor, ask, now, combat }) {
    if (!isStunned(actor)) refuse(t("harp.refusal.notStunned", { name: actor.name }));
    const rounds = Math.max(1, actor.system.stun);
    const plan = planResistance(actor, ask, {
      skill: skillOf(actor, "stamina"),
      needs: stunTarget(actor.settings, rounds),
      outcome: (resisted) => ({
        verdict: resisted
          ? { label: t("harp.stun.shaken"), tone: "good" }
          : { label: t("harp.stun.still"), tone: "bad" },
        costs: resisted ? [{ label: t("harp.stun.cleared"), changes: clearStun(actor) }] : [],
      }),
    });
    const tried = { changes: [set(`timers.${STUN}.data.tried`, now), drop(`prompts.${STUN}`)] };
    return {
      ...plan,
      title: t("harp.stun.title"),
      subtitle: t("harp.stun.left", { rounds }),
      blockers: [combat && running(actor)?.data.tried === now && t("harp.refusal.stunTried")],
      costs: [...(plan.costs ?? []), tried],
    };
  },
});
