// Taking hold of someone, throwing them down, and breaking free.
import { changesTo, condition, refuse, t, term, unanswered, type Outcome, type Plan } from "../../../core/index.ts";
import { isPerson, type Person } from "../../character/character.ts";
import { askFoe, attacked } from "../attack.ts";
import { bodily } from "./bodily.ts";
import { opposition, outdoing, type Opposition } from "../../skills/opposed.ts";
import { attributeRoll, rollTerms, type Rollable } from "../../skills/rollable.ts";
import { bestOf } from "../../skills/asking.ts";
import type { Acting } from "../../health/state.ts";
import { is } from "../../health/hindrances.ts";
import { against, tooLow, victory, type Judged } from "../../skills/success.ts";
import { supportedAction, type Supported } from "../../skills/support.ts";
import { being, whyNot } from "../../health/needing.ts";

const GRAPPLING = ["judo", "sumo-wrestling", "wrestling"];

export const grapple = supportedAction({
  id: "gurps.grapple",
  by: isPerson,
  plan(context) {
    const skill = { ...bestOf(context.actor, ["dx"], GRAPPLING), name: t("gurps.grapple.title") };
    return bodily(context, askFoe(context), skill, { grapple: true });
  },
});

const beats = (own: Judged, theirs: Judged): boolean => victory(own, theirs) > 0;

/** A contest between two who grapple. It takes the place of an attack. */
function struggle(
  context: Acting & Supported,
  own: Rollable,
  foe: Opposition,
  then: (margin: number) => Outcome,
): Plan {
  const { actor, ask, support } = context;
  const inCombat = Boolean(context.combat);
  const breakdown = ask.terms([...rollTerms(actor, own, inCombat), ...support(actor, own)]);
  return {
    title: own.name,
    subtitle: against(foe.person),
    blockers: [tooLow(breakdown)],
    costs: [attacked(context, "attack", 1)],
    ...outdoing(context, breakdown, foe, beats, (first, second) => then(victory(first, second))),
  };
}

const FIRM_GRIP = 5;

/** ST against the holder's ST, which has 5 more for a grip with both hands. */
export const breakFree = supportedAction({
  id: "gurps.breakFree",
  by: isPerson,
  plan(context) {
    const { actor, ask } = context;
    if (!is(actor, "grappled")) refuse(t("gurps.grapple.notHeld", { name: actor.name }));
    const holder = ask.actor("holder", t("gurps.grapple.holder"), isPerson, actor.system.turn.heldBy);
    const grip = opposition(context, holder, t("gurps.grapple.grip"), (foe) => [
      ...attributeRoll(foe, "st").terms,
      ask.flag("firm", t("gurps.grapple.firm"), { initial: true }) &&
        term("firm", t("gurps.grapple.firm"), FIRM_GRIP, "gurps-firm-grip"),
    ]);
    const own = { ...attributeRoll(actor, "st"), name: t("gurps.grapple.breakFree") };
    const plan = struggle(context, own, grip, (margin) =>
      margin > 0
        ? {
            verdict: { label: t("gurps.grapple.free"), tone: "good" },
            costs: [{ changes: [condition("grappled", false)] }],
          }
        : { verdict: { label: t("gurps.grapple.stillHeld"), tone: "bad" } },
    );
    return { ...plan, costs: [being("grappled"), ...(plan.costs ?? [])] };
  },
});

const leverage = (actor: Person): Rollable => bestOf(actor, ["st", "dx"], GRAPPLING);

/** Each side's best of ST, DX and a grappling skill. Whoever loses falls. */
export const takedown = supportedAction({
  id: "gurps.takedown",
  by: isPerson,
  plan(context) {
    const { actor } = context;
    const foe = askFoe(context);
    if (!foe) return unanswered(t("gurps.grapple.takedown"), t("gurps.grapple.pickFoe"));
    const theirs = opposition(context, foe, foe.name, () => leverage(foe).terms);
    const [label, changes] = [t("gurps.slam.down"), [condition("prone", true)]];
    const plan = struggle(context, { ...leverage(actor), name: t("gurps.grapple.takedown") }, theirs, (margin) => {
      if (!margin) return { verdict: { label: t("gurps.contest.tie"), tone: "neutral" } };
      const verdict = { label: t("gurps.grapple.falls", { name: (margin > 0 ? foe : actor).name }) };
      return margin > 0
        ? {
            verdict: { ...verdict, tone: "good" },
            results: [changesTo(foe, label, [...being("grappled").changes, ...changes])],
          }
        : { verdict: { ...verdict, tone: "bad" }, costs: [{ label, changes }] };
    });
    return { ...plan, blockers: [whyNot(foe, "grappled"), ...(plan.blockers ?? [])] };
  },
});
