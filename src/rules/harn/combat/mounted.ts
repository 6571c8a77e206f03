// Fighting from the saddle (CM-08).
import { action, field, markedOn, t, term, timerKind, together } from "../../core/index.ts";
import type { Action, Ask, Feature, MaybeTerm, Outcome, Plan, PlanContext, Text } from "../../core/index.ts";
import {
  inSaddle,
  planDismount,
  planKeepSeat,
  planMount,
  ridingOf,
  STAYS_ON,
  thrown,
  withRiding,
  type RidingRules,
} from "../../core/world/riding.ts";
import { seatOf } from "../../core/world/seats.ts";
import { harnCreature, isBeing, type Being } from "../data/actors.ts";
import { harnSkill } from "../data/items.ts";
import { ROUND_SECONDS } from "../data/vocabulary.ts";
import { mustBe, senseless, unable } from "../health/fitness.ts";
import { emlTerms, skillOrStandard } from "../skills/eml.ts";
import type { Tested } from "../skills/rolls.ts";
import { askEml, testPlan } from "../skills/skill-test.ts";
import { freeAttacks } from "./exchange.ts";

type Context = PlanContext<Being, unknown, unknown>;

const isHurt = (before: Being, after: Being): boolean =>
  Object.keys(after.system.injuries).some((id) => !(id in before.system.injuries));

const stumbles = ({ system }: Being): boolean =>
  Object.values(system.prompts).some((owed) => owed.action === "harn.stumble");

export const riding: RidingRules<Being> = {
  is: isBeing,
  actions: { mount: "harn.mount", dismount: "harn.dismount", keepSeat: "harn.keepSeat" },
  isDown: (actor) => Boolean(senseless(actor)),
  bears: (mount) => harnCreature.is(mount) && mount.system.loadRating > 0,
  // A rider's stumble roll is the unhorsing roll, so an injury that calls for one needs no second.
  shakes: (before, after) =>
    (isHurt(before, after) && !stumbles(after)) || Boolean(markedOn(after).prone && !markedOn(before).prone),
  command: { label: t("harn.riding.command"), action: "harn.command", isHurt },
};

const able = (plan: Plan): Plan => ({ ...plan, costs: [mustBe("able"), ...(plan.costs ?? [])] });

export const mount = action({ id: "harn.mount", by: isBeing, plan: (context) => able(planMount(riding, context)) });
export const dismount = action({
  id: "harn.dismount",
  by: isBeing,
  plan: (context) => planDismount(riding, context, able),
});

/** Being thrown is a fall of 10 feet, and at a gallop one of 20, which is 1d6 more. */
const askFall = (ask: Ask): number => (ask.flag("gallop", t("harn.riding.gallop")) ? 20 : 10);

/** Anyone in a saddle must try, so unopened Riding is tested at its opening ML. */
function ridingTest({ actor, ask, catalogue }: Context, title: Text, then: (tested: Tested) => Outcome): Plan {
  const skill = skillOrStandard(actor, "riding", catalogue) ?? harnSkill.make("Riding");
  return testPlan(actor, { title, eml: askEml(ask, emlTerms(actor, skill)), skill }, then);
}

/** Unhorsing: any failure throws the rider, and a critical success gives a tactical advantage. */
function planUnhorsing(context: Context): Plan {
  const { actor } = context;
  const fall = askFall(context.ask);
  // Someone in shock cannot make the test.
  const forced = unable(actor) ? { ...context, answers: { falls: true } } : context;
  return planKeepSeat(riding, forced, fall, () =>
    ridingTest(context, t("riding.keepSeat"), ({ level }) => {
      if (level === "mf" || level === "cf") return thrown(actor, fall);
      return level === "cs" ? together(STAYS_ON, freeAttacks(actor)) : STAYS_ON;
    }),
  );
}

export const keepSeat = action({ id: "harn.keepSeat", by: isBeing, catalogue: true, plan: planUnhorsing });

/** For a rider, unhorsing takes the place of a stumble roll. */
const unhorsing = (plain: Action): Action =>
  plain.id === "harn.stumble"
    ? { ...plain, catalogue: true, plan: (context) => (seatOf(context.actor) ? keepSeat : plain).plan(context) }
    : plain;

export const withMounts = (all: Feature): Feature =>
  withRiding(riding, { ...all, actions: all.actions.map(unhorsing) });

/** What the last Command adds to the rider's attacks, until the round is over. */
export const commandTimer = timerKind<{ bonus: number }>("harn.command");

const COMMANDED = { cs: 10, ms: 0, mf: -10 };

/** Command is tested to charge, or when the steed is hurt. */
export const command = action({
  id: "harn.command",
  by: isBeing,
  catalogue: true,
  input: { hurt: field.flag() },
  plan(context) {
    const { actor, ask, input, now, combat } = context;
    const { name } = actor;
    const title = t("harn.riding.command");
    const { leads, blocker } = ridingOf(riding, context);
    const fall = askFall(ask);
    const plan = ridingTest(context, title, ({ level }) => {
      if (level === "cf") return thrown(actor, fall);
      const label = t(`harn.riding.commanded.${level}`);
      const timer = commandTimer.start("command", {
        label,
        now,
        lasts: ROUND_SECONDS,
        data: { bonus: COMMANDED[level] },
      });
      return { costs: [{ label, changes: [timer] }] };
    });
    const again = combat && !input.hurt && commandTimer.on(actor).length > 0 && t("harn.riding.once", { name });
    return {
      ...plan,
      blockers: [blocker || (!leads && t("harn.riding.noReins", { name })), again, ...(plan.blockers ?? [])],
      costs: [inSaddle(actor), ...(plan.costs ?? [])],
    };
  },
});

/** What being mounted makes of an attack. A charge needs a Command this round, and adds 1d6 to its impact. */
export function askMounted(
  context: Context,
  missile: boolean,
): { terms: MaybeTerm[]; charge: boolean; blocker: Text | false } {
  const { actor, ask } = context;
  const { mount: steed, leads, blocker } = ridingOf(riding, context);
  const [commanded] = steed ? commandTimer.on(actor) : [];
  const charge =
    leads && !missile && ask.flag("charge", t("harn.riding.charge"), { hint: t("harn.riding.chargeHint") });
  return {
    terms: [commanded && term("command", t("harn.riding.command"), commanded.data.bonus, "CM-08")],
    charge,
    blocker: blocker || (charge && !commanded && t("harn.riding.commandFirst", { name: actor.name })),
  };
}
