import {
  action,
  field,
  joined,
  refuse,
  rowOf,
  t,
  term,
  timerKind,
  type Cost,
  type Infer,
  type Line,
  type Outcome,
  type Plan,
  type PlanContext,
  type Text,
  type Use,
} from "../../../core/index.ts";
import { isThisRound } from "../../combat/acting.ts";
import { isHarp, type HarpActor } from "../../data/actors.ts";
import { planHazard } from "../../world/hazards.ts";
import { sizeTable } from "../../combat/strikes.ts";
import { ROUND, type CriticalKind, type Size } from "../../data/vocabulary.ts";
import { aimedAt, askAim, askTargets, chanceAgainst, holdFigures } from "./aim.ts";
import { askCastingRoll, fumbledCasting } from "./casting-roll.ts";
import { askCasting, timeFigure, type Casting } from "./casting.ts";
import { askCountdown, castingWait, countdownInput, counted } from "./countdown.ts";
import { observed, traceOf } from "../mana/noticing.ts";
import { spellOutcome } from "./outcome.ts";
import { roundsText, spellSummary } from "./scaling.ts";
import { harpSpell, type Spell } from "../types.ts";
import { unhindered } from "../../combat/able.ts";
import { unveiledBy } from "../../world/sight.ts";

/** Marks the round in which an instant spell was cast, since only one is allowed. */
export const instantTimer = timerKind<{ round: number } | null>("harp.instant");
const INSTANT = "instant";
const FINISH = "harp.finishCasting";

type Context = PlanContext<HarpActor, Spell, Infer<typeof countdownInput>>;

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
  const start = instantTimer.start(INSTANT, {
    label: item.name,
    now,
    lasts: ROUND,
    hidden: true,
    data: { round: combat.round },
  });
  const again = instantTimer.on(actor).some((mark) => isThisRound(mark, { now, combat }));
  return {
    blocker: again ? t("harp.cast.oneInstant", { name: actor.name }) : undefined,
    costs: [{ changes: [start] }],
  };
}

function planCast(context: Context): Plan {
  const { actor, item, ask, newId } = context;
  const targeting = askTargets(ask, item.system);
  const { targets } = targeting;
  const casting = askCasting(context, item, { targets: targets.length });
  const { working, rounds, payment } = casting;
  const aim = askAim(ask, actor, working, targeting);
  const countdown = askCountdown(context, rounds);
  const { breakdown, costs, chanceOf, roll } = askCastingRoll(ask, actor, item, casting, aim.terms);
  const trace = traceOf(actor, casting);
  const instant = instantRules(context);
  const voice = unhindered(actor, "cast");
  const hostile = working.spell.kind === "utility" ? [] : [unhindered(actor, "attack", aim.targets).cost];
  const lines = privateLines(actor, casting);
  const { offers, ...audience } = observed(actor, trace);

  const plan: Plan = {
    title: trace.spell,
    // A duration for each rank would give an NPC's ranks away.
    subtitle: spellSummary(actor.npc && item.system.perRank ? { ...working.spell, unit: "none" } : working.spell),
    breakdown,
    ...chanceAgainst(actor, working, aim, breakdown, chanceOf),
    gauge: casting.gauge,
    figures: [
      ...casting.figures,
      timeFigure(rounds ? roundsText(rounds) : t("harp.field.magic.instant")),
      ...holdFigures(working, aim, (total) => chanceOf(breakdown.total, total)),
    ],
    notes: [
      ...casting.notes,
      ...(aim.found?.notes ?? []),
      ...(trace.hidden ? [{ text: t("harp.cast.hidden"), quiet: true }] : []),
      ...(item.system.does === "signature" ? [{ text: t("harp.signature.fromCard") }] : []),
    ],
    blockers: [...casting.blockers, ...aim.blockers, instant.blocker, voice.blocker],
    confirm: t("harp.cast.confirm"),
    costs: [voice.cost, ...hostile, ...costs, ...instant.costs, ...unveiledBy(actor, working.spell)],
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
  const finish = { action: FINISH, item: item.id, targets: aimedAt(aim).map(({ uuid }) => uuid) } satisfies Use;
  return countdown(plan, castingWait(trace.spell, finish, { ...audience, offers }));
}

export const [cast, finishCasting] = counted(
  action({
    id: "harp.cast",
    by: isHarp,
    uses: harpSpell.is,
    remember: true,
    forget: ["fate", "cover", "countDown", "inReach"],
    input: countdownInput,
    plan: planCast,
  }),
  FINISH,
);

/** A wall attacks whoever crosses it, as a trap of its size does. */
export const crossWall = action({
  id: "harp.crossWall",
  by: isHarp,
  input: { wall: field.data<{ wall?: Text; size?: Size; critical?: CriticalKind }>() },
  plan({ actor, ask, input, newId }) {
    const { wall, size, critical } = input.wall;
    if (!wall || !size || !critical) refuse(t("harp.notice.noCasting"));
    const ob = term("wall", wall, rowOf(actor.settings, sizeTable, size).trap, "harp-wall");
    return {
      title: t("harp.cast.cross"),
      subtitle: wall,
      ...planHazard(actor, ask, { kind: "spell", size, critical, ob }, newId),
    };
  },
});
