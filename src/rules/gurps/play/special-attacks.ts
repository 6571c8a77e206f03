import { action, clean, isGear, sum, t, term, type Breakdown } from "../../core/index.ts";
import { attacksOf, formatDice, isPerson, moveOf, scoreOf, skillNamed, type Person } from "../character.ts";
import { askDirection, attacked, hitting, MISS } from "./attack.ts";
import { blowFields } from "./blow.ts";
import { evaluateTerm, melee } from "./melee.ts";
import { attributeRoll, cannotRoll, skillRoll } from "./rollable.ts";
import { slamDice, slamMass } from "./slam.ts";
import { noting, postureTerm, shockTerm } from "./state.ts";
import { chanceOfBoth, overcomes, rollUnder, successRoll, tooLow, victory, type Judged } from "./success.ts";
import { askAttack, askAttacking, attackName, taking, whyNoAttack, whyNotNow } from "./turn.ts";
import { whyUnusable } from "./weapon-state.ts";

/** B9: DX, Brawling or Sumo Wrestling hits, and the defender may still get out of the way. */
export const slam = action({
  id: "gurps.slam",
  by: isPerson,
  plan(context) {
    const { actor, ask } = context;
    const inCombat = Boolean(context.combat);
    const target = ask.target(isPerson);
    const maneuver = askAttacking(ask, actor, ["attack", "determined", "moveAndAttack"]);
    const own = ask.number("velocity", t("gurps.slam.velocity"), { initial: moveOf(actor).total, min: 1, max: 999 });
    const velocity = own + ask.number("headOn", t("gurps.slam.headOn"), { min: 0, max: 999 });
    const from = askDirection(ask);
    const style = melee(ask, { actor, target, maneuver, inCombat }, { slam: true });
    const skill = ["brawling", "sumo-wrestling"]
      .flatMap((slug) => skillRoll(skillNamed(actor, slug)) ?? [])
      .reduce((best, it) => (it.level > best.level ? it : best), attributeRoll(actor, "dx"));
    const { breakdown, blockers } = style.finish(
      ask.terms([...skill.terms, ...style.terms, shockTerm(actor, "dx", inCombat)]),
    );
    const blow = clean(blowFields, { ...style.blow, attacker: actor.uuid, from, velocity });
    return {
      title: t("gurps.slam.title"),
      subtitle: target && t("gurps.contest.against", { name: target.name }),
      figures: [{ label: t("gurps.attack.damage"), value: `${formatDice(slamDice(slamMass(actor), velocity))} cr` }],
      blockers: [whyNoAttack(actor, inCombat, maneuver), ...blockers, tooLow(breakdown)],
      costs: [attacked(context, maneuver, 1)],
      ...successRoll(actor, breakdown, (rolled, dice) =>
        rolled.success ? hitting(dice, context, blow, target, rolled) : MISS,
      ),
    };
  },
});

/** B7: a successful feint that wins takes its margin of victory off the defence, at most its own margin of success. */
const feintPenalty = (feint: Judged, foe: Judged): number =>
  overcomes(feint, foe) ? Math.min(feint.margin, victory(feint, foe)) : 0;

/** A foe sees through a feint with their best melee skill, or DX. There is nothing to choose, so the feinter rolls both. */
function wariness(foe: Person): Breakdown {
  const levels = attacksOf(foe).map(({ mode, level }) => (mode.ranged ? 0 : (level?.total ?? 0)));
  return sum([term("base", t("gurps.feint.foeSkill"), Math.max(scoreOf(foe, "dx"), ...levels), { secret: foe.uuid })]);
}

export const feint = action({
  id: "gurps.feint",
  by: isPerson,
  plan({ actor, ask, combat }) {
    const inCombat = Boolean(combat);
    const blades = attacksOf(actor).filter(({ mode, level }) => !mode.ranged && level);
    const held =
      blades.find(({ item }) => item.id === actor.system.turn.inHand) ?? blades.find(({ item }) => isGear(item));
    const attack = askAttack(ask, blades, t("gurps.feint.nothing", { name: actor.name }), held?.id);
    const foe = ask.target(isPerson);
    const label = t("gurps.feint.foeSkill");
    const against = foe
      ? wariness(foe)
      : sum([term("base", label, ask.number("foeSkill", label, { initial: 10, min: 1 }))]);
    const allOut = ask.flag("allOut", t("gurps.maneuver.feintFirst"));
    const { terms } = attack.level ?? cannotRoll(actor, attack.item.name);
    const breakdown = ask.terms([
      ...terms,
      evaluateTerm(actor),
      postureTerm(actor, "melee"),
      shockTerm(actor, "dx", inCombat),
    ]);
    const maneuver = allOut ? "feintFirst" : "feint";
    return {
      title: t("gurps.maneuver.feint"),
      subtitle: attackName(attack),
      blockers: [whyNotNow(actor, inCombat), whyUnusable(actor, attack.item), tooLow(breakdown)],
      costs: [{ changes: [...taking(inCombat, { maneuver }), ...noting({ evaluated: undefined })] }],
      ...successRoll(actor, breakdown, async (rolled, dice) => {
        const seen = await rollUnder(dice, foe ?? actor, against, { label: foe?.name ?? label });
        const penalty = feintPenalty(rolled, seen);
        if (!penalty) return { checks: [seen.check], verdict: { label: t("gurps.feint.fails"), tone: "bad" } };
        const changes = noting({ feint: { on: foe?.uuid ?? "", penalty, fresh: true } });
        return {
          checks: [seen.check],
          verdict: { label: t("gurps.feint.works", { penalty }), tone: "good" },
          costs: [{ changes }],
        };
      }),
      chance: chanceOfBoth(breakdown.total, against.total, (a, b) => feintPenalty(a, b) > 0),
      chanceSecret: foe?.uuid,
    };
  },
});
