import {
  action,
  field,
  joined,
  prompt,
  refuse,
  rowOf,
  t,
  term,
  timerKind,
  type Action,
  type Cost,
  type Line,
  type Outcome,
  type Plan,
  type PlanContext,
  type Prompt,
  type Text,
} from "../../core/index.ts";
import { isHarp, type HarpActor } from "../actors.ts";
import { sizeTable } from "../criticals.ts";
import { planHazard } from "../hazards.ts";
import { ROUND, type CriticalKind, type Size } from "../vocabulary.ts";
import { askAim, askTargets, chanceAgainst, totalNeeded } from "./aim.ts";
import { askCasting, askCastingRoll, fumbledCasting, timeFigure, type Casting } from "./casting.ts";
import { observed, traceOf } from "./noticing.ts";
import { spellOutcome } from "./outcome.ts";
import { roundsText, spellSummary } from "./scaling.ts";
import { CASTING, stopCasting } from "./spell-effects.ts";
import { harpSpell, type Spell } from "./types.ts";

/** Counts a long casting down to its last round, and then owes the caster the roll. */
export const castingTimer = timerKind<Prompt>("harp.casting", {
  end: ({ data }) => ({ changes: [prompt(CASTING, data)] }),
});

/** Marks the round in which an instant spell was cast, since only one is allowed. */
export const instantTimer = timerKind("harp.instant");
const INSTANT = "instant";

type Context = PlanContext<HarpActor, Spell, { answers: Record<string, unknown>; roundsTaken: number }>;

/** What the caster's own side reads about how the spell was cast. */
function privateLines({ uuid: secret }: HarpActor, { cloak, muting, rounds, working }: Casting): Line[] {
  const text = joined(
    [
      rounds && t("harp.cast.took", { time: roundsText(rounds) }),
      ...working.spell.options,
      ...muting.names,
      cloak.kind !== "none" && t(`harp.signature.cloaked.${cloak.kind}`, { name: cloak.poses?.name ?? "?" }),
    ],
    " · ",
  );
  return [
    ...(text.parts.length ? [{ text, secret, quiet: true }] : []),
    ...(muting.names.length ? [{ text: t("harp.cast.hidden"), quiet: true }] : []),
  ];
}

function instantRules({ actor, item, combat, now }: Context): { blocker?: Text; costs: Cost[] } {
  if (!item.system.instant || !combat) return { costs: [] };
  const start = instantTimer.start(INSTANT, { label: item.name, now, lasts: ROUND, hidden: true, data: null });
  const again = instantTimer.on(actor).some(({ ends }) => (ends ?? 0) > now);
  return {
    blocker: again ? t("harp.cast.oneInstant", { name: actor.name }) : undefined,
    costs: [{ changes: [start] }],
  };
}

function planCast(context: Context): Plan {
  const { actor, item, ask, combat, now, newId } = context;
  const { answers, roundsTaken } = context.input;
  const targets = askTargets(ask, item.system);
  const casting = askCasting(context, item, { targets: targets.length });
  const { working, rounds, payment } = casting;
  const aim = askAim(ask, actor, working, targets);
  const waits =
    !roundsTaken && combat && rounds > 1 && ask.flag("countDown", t("harp.cast.countDown"), { initial: true });
  const { breakdown, costs, chanceOf, roll } = askCastingRoll(ask, actor, item, casting, aim.terms);
  const trace = traceOf(actor, casting);
  const instant = instantRules(context);
  const lines = privateLines(actor, casting);
  const { offers, ...audience } = observed(actor, trace);
  const busy = !roundsTaken && !item.system.instant && (actor.system.timers[CASTING] ?? actor.system.prompts[CASTING]);

  const plan: Plan = {
    title: trace.spell,
    subtitle: spellSummary(working.spell),
    breakdown,
    ...chanceAgainst(working, aim, breakdown, (bonus) => chanceOf(bonus, totalNeeded(actor, working.spell))),
    figures: [...casting.figures, timeFigure(rounds ? roundsText(rounds) : t("harp.field.magic.instant"))],
    notes: [
      ...casting.notes,
      ...(trace.hidden ? [{ text: t("harp.cast.hidden"), quiet: true }] : []),
      ...(busy ? [{ text: t("harp.cast.breaksOff"), tone: "bad" as const }] : []),
      ...(item.system.does === "signature" ? [{ text: t("harp.signature.fromCard") }] : []),
    ],
    blockers: [
      ...casting.blockers,
      ...aim.blockers,
      instant.blocker,
      roundsTaken > 0 && rounds > roundsTaken && t("harp.cast.notReady", { rounds, taken: roundsTaken }),
    ],
  };
  const breakOff: Cost[] = busy ? [{ changes: stopCasting }] : [];

  if (waits) {
    const finish: Prompt = {
      label: t("harp.cast.finish", { spell: trace.spell }),
      action: "harp.finishCasting",
      item: item.id,
      targets: targets.map(({ uuid }) => uuid),
      input: { ...answers, roundsTaken: rounds },
    };
    const label = t("harp.cast.casting", { spell: trace.spell });
    const start = castingTimer.start(CASTING, { label, now, lasts: (rounds - 1) * ROUND, data: finish });
    const text = t("harp.cast.ready", { round: combat.round + rounds - 1 });
    return {
      ...plan,
      confirm: t("harp.cast.begin"),
      costs: [...breakOff, { label, changes: [start] }],
      resolve: () => ({
        ...audience,
        verdict: { label: t("harp.cast.begun"), tone: "neutral" },
        lines: [{ text, secret: actor.uuid }],
        offers,
      }),
    };
  }

  return {
    ...plan,
    confirm: t("harp.cast.confirm"),
    costs: [...breakOff, ...costs, ...instant.costs],
    async resolve(dice): Promise<Outcome> {
      const cast = await roll(dice);
      if (cast.fumble) return { ...fumbledCasting(cast, cast.fumble, payment), ...audience, offers };
      const thrown = { roll: cast.roll, breakdown: cast.breakdown };
      const { worked, ...made } = await spellOutcome(dice, {
        caster: actor,
        working,
        aim,
        thrown,
        hidden: trace.hidden,
        newId,
      });
      return {
        ...made,
        ...audience,
        checks: [...cast.before, ...made.checks],
        lines: [...made.lines, ...(worked ? [] : [{ text: t("harp.cast.noPpLost") }]), ...lines],
        offers: [...made.offers, ...offers],
        costs: worked ? [payment] : [],
      };
    },
  };
}

/** A long casting keeps the dialog's answers until its last round, so the action takes all of them as its input. */
function castingAction(id: string, finishes: boolean): Action {
  const inner = action({
    id,
    by: isHarp,
    uses: harpSpell.is,
    input: { answers: field.data<Record<string, unknown>>(), roundsTaken: field.int({ min: 0 }) },
    plan: planCast,
  });
  return {
    id,
    remember: !finishes,
    forget: ["fate", "cover", "countDown"],
    plan: ({ input, ...context }) =>
      inner.plan({ ...context, input: { answers: input, roundsTaken: finishes ? input.roundsTaken : 0 } }),
  };
}

export const cast = castingAction("harp.cast", false);
export const finishCasting = castingAction("harp.finishCasting", true);

/** A wall attacks whoever crosses it, as a trap of its size does. */
export const crossWall = action({
  id: "harp.crossWall",
  by: isHarp,
  input: { wall: field.data<{ wall?: Text; size?: Size; critical?: CriticalKind }>() },
  plan({ actor, ask, input, newId }) {
    const { wall, size, critical } = input.wall;
    if (!wall || !size || !critical) refuse(t("harp.notice.noCasting"));
    const ob = term("wall", wall, rowOf(actor.settings, sizeTable, size).trap);
    return {
      title: t("harp.cast.cross"),
      subtitle: wall,
      ...planHazard(actor, ask, { kind: "spell", size, critical, ob }, newId),
    };
  },
});
