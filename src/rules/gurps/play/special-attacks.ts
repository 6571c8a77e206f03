// Attacks that are more than a weapon's blow: slams, feints, and grappling.
import { changesTo, clean, condition, isGear, refuse, sum, t, term } from "../../core/index.ts";
import type { Breakdown, MaybeTerm, Outcome, Plan, PlanContext, Text } from "../../core/index.ts";
import { attacksOf, conditionalTerms, formatDice, isPerson, moveOf, scoreOf, type Person } from "../character.ts";
import { askDirection, askFoe, attacked, hitting, MISS } from "./attack.ts";
import { blowFields, type Blow } from "./blow.ts";
import { evaluateTerm, melee } from "./melee.ts";
import { attributeRoll, bestOf, cannotRoll, rollTerms, skillRoll, techniqueOn, type Rollable } from "./rollable.ts";
import { slamDice, slamMass } from "./slam.ts";
import { hindrances, is, noting, postureTerm } from "./state.ts";
import { chanceOfBoth, overcomes, rollUnder, successRoll, together, tooLow, victory, type Judged } from "./success.ts";
import { supportedAction, type Supported } from "./support.ts";
import { askAttack, askAttacking, attackName, taking, whyNoAttack, whyNotNow } from "./turn.ts";
import { whyUnusable } from "./weapon-state.ts";

type Context = PlanContext<Person, unknown, unknown> & Supported;

const GRAPPLING = ["judo", "sumo-wrestling", "wrestling"];

const against = (foe: Person | undefined): Text | undefined => foe && t("gurps.contest.against", { name: foe.name });

/** A melee attack with the whole body, which the defender may still avoid. */
function bodily(context: Context, target: Person | undefined, skill: Rollable, kind: Partial<Blow>): Plan {
  const { actor, ask, support } = context;
  const inCombat = Boolean(context.combat);
  const maneuver = askAttacking(ask, actor, ["attack", "determined", "moveAndAttack"]);
  const from = askDirection(ask);
  const style = melee(ask, { actor, target, maneuver, inCombat }, { slam: !kind.grapple });
  const { breakdown, blockers } = style.finish(
    ask.terms([
      ...skill.terms,
      ...style.terms,
      ...hindrances(actor, "dx", inCombat),
      ...conditionalTerms(actor, skill.key, "attack"),
      ...support(actor, skill),
    ]),
  );
  const blow = clean(blowFields, { ...style.blow, ...kind, attacker: actor.uuid, from });
  return {
    title: skill.name,
    subtitle: against(target),
    blockers: [whyNoAttack(actor, inCombat, maneuver, style.weight), ...blockers, tooLow(breakdown)],
    costs: [attacked(context, maneuver, style.weight)],
    ...successRoll(actor, breakdown, (rolled, dice) =>
      rolled.success ? hitting(dice, context, blow, target, rolled) : MISS,
    ),
  };
}

/** B9: it hits with DX, Brawling or Sumo Wrestling. */
const slam = supportedAction({
  id: "gurps.slam",
  by: isPerson,
  plan(context) {
    const { actor, ask } = context;
    const target = askFoe(context);
    const own = ask.number("velocity", t("gurps.slam.velocity"), { initial: moveOf(actor).total, min: 1, max: 999 });
    const velocity = own + ask.number("headOn", t("gurps.slam.headOn"), { min: 0, max: 999 });
    const skill = { ...bestOf(actor, ["dx"], ["brawling", "sumo-wrestling"]), name: t("gurps.slam.title") };
    return {
      ...bodily(context, target, skill, { velocity }),
      figures: [{ label: t("gurps.attack.damage"), value: `${formatDice(slamDice(slamMass(actor), velocity))} cr` }],
    };
  },
});

const grapple = supportedAction({
  id: "gurps.grapple",
  by: isPerson,
  plan(context) {
    const skill = { ...bestOf(context.actor, ["dx"], GRAPPLING), name: t("gurps.grapple.title") };
    return bodily(context, askFoe(context), skill, { grapple: true });
  },
});

interface Opposition {
  name: Text;
  uuid?: string;
  breakdown: Breakdown;
}

/** What a foe opposes with. With no foe it is a number that is typed. */
function opposition(
  { ask }: Context,
  foe: Person | undefined,
  label: Text,
  termsOf: (foe: Person) => MaybeTerm[],
): Opposition {
  if (!foe) {
    const level = ask.number("foeSkill", label, { initial: 10, min: 1 });
    return { name: label, breakdown: sum([term("base", label, level)]) };
  }
  const { name, uuid } = foe;
  return { name, uuid, breakdown: sum(termsOf(foe).map((entry) => entry && { ...entry, secret: uuid })) };
}

/** A Quick Contest that leaves the foe nothing to choose, so the one who starts it rolls both sides. */
function outdoing(
  actor: Person,
  breakdown: Breakdown,
  foe: Opposition,
  wins: (own: Judged, theirs: Judged) => boolean,
  then: (own: Judged, theirs: Judged) => Outcome,
): Partial<Plan> {
  return {
    ...successRoll(actor, breakdown, async (own, dice) => {
      const theirs = await rollUnder(dice, { uuid: foe.uuid ?? actor.uuid }, foe.breakdown, { label: foe.name });
      return together({ checks: [theirs.check] }, then(own, theirs));
    }),
    chance: chanceOfBoth(breakdown.total, foe.breakdown.total, wins),
    chanceSecret: foe.uuid,
  };
}

/** B7: a successful feint that wins takes its margin of victory off the defence, at most its own margin of success. */
const feintPenalty = (feint: Judged, foe: Judged): number =>
  overcomes(feint, foe) ? Math.min(feint.margin, victory(feint, foe)) : 0;

/** A foe sees through a feint with their best melee skill, or DX. */
const wariness = (foe: Person): number =>
  Math.max(scoreOf(foe, "dx"), ...attacksOf(foe).map(({ mode, level }) => (mode.ranged ? 0 : (level?.total ?? 0))));

const feint = supportedAction({
  id: "gurps.feint",
  by: isPerson,
  plan(context) {
    const { actor, ask, support } = context;
    const inCombat = Boolean(context.combat);
    const [title, label] = [t("gurps.maneuver.feint"), t("gurps.feint.foeSkill")];
    const blades = attacksOf(actor).filter(({ mode, level }) => !mode.ranged && level);
    const held =
      blades.find(({ item }) => item.id === actor.system.turn.inHand) ?? blades.find(({ item }) => isGear(item));
    const attack = askAttack(ask, blades, t("gurps.feint.nothing", { name: actor.name }), held?.id);
    const foe = askFoe(context);
    const wary = opposition(context, foe, label, (it) => [term("base", label, wariness(it))]);
    const allOut = ask.flag("allOut", t("gurps.maneuver.feintFirst"));
    const { terms } = attack.level ?? cannotRoll(actor, attack.item.name);
    const key = skillRoll(attack.skill)?.key ?? "dx";
    const breakdown = ask.terms([
      ...terms,
      term("technique", t("gurps.feint.technique"), techniqueOn(actor, "feint", attack.skill) ?? 0),
      evaluateTerm(actor),
      postureTerm(actor, "melee"),
      ...hindrances(actor, "dx", inCombat),
      ...conditionalTerms(actor, key),
      ...support(actor, { key, name: title }),
    ]);
    const changes = [
      ...taking(inCombat, { maneuver: allOut ? "feintFirst" : "feint" }),
      ...noting({ evaluated: undefined }),
    ];
    const fools = (own: Judged, theirs: Judged) => feintPenalty(own, theirs) > 0;
    return {
      title,
      subtitle: attackName(attack),
      blockers: [whyNotNow(actor, inCombat), whyUnusable(actor, attack.item), tooLow(breakdown)],
      costs: [{ label: allOut && inCombat ? t("gurps.attack.noDefence") : undefined, changes }],
      ...outdoing(actor, breakdown, wary, fools, (own, theirs) => {
        const penalty = feintPenalty(own, theirs);
        if (!penalty) return { verdict: { label: t("gurps.feint.fails"), tone: "bad" } };
        return {
          verdict: { label: t("gurps.feint.works", { penalty }), tone: "good" },
          costs: [{ changes: noting({ feint: { on: foe?.uuid ?? "", penalty, fresh: true } }) }],
        };
      }),
    };
  },
});

const beats = (own: Judged, theirs: Judged): boolean => victory(own, theirs) > 0;

/** A contest between two who grapple. It takes the place of an attack. */
function struggle(context: Context, own: Rollable, foe: Opposition, then: (margin: number) => Outcome): Plan {
  const { actor, ask, support } = context;
  const inCombat = Boolean(context.combat);
  const breakdown = ask.terms([...rollTerms(actor, own, inCombat), ...support(actor, own)]);
  return {
    title: own.name,
    subtitle: foe.uuid && t("gurps.contest.against", { name: foe.name }),
    blockers: [whyNoAttack(actor, inCombat, "attack"), tooLow(breakdown)],
    costs: [attacked(context, "attack", 1)],
    ...outdoing(actor, breakdown, foe, beats, (first, second) => then(victory(first, second))),
  };
}

const FIRM_GRIP = 5;

/** ST against the holder's ST, which has 5 more for a grip with both hands. */
const breakFree = supportedAction({
  id: "gurps.breakFree",
  by: isPerson,
  plan(context) {
    const { actor, ask } = context;
    if (!is(actor, "grappled")) refuse(t("gurps.grapple.notHeld", { name: actor.name }));
    const holder = ask.actor("holder", t("gurps.grapple.holder"), isPerson, actor.system.turn.heldBy);
    const grip = opposition(context, holder, t("gurps.grapple.grip"), (foe) => [
      ...attributeRoll(foe, "st").terms,
      ask.flag("firm", t("gurps.grapple.firm"), { initial: true }) && term("firm", t("gurps.grapple.firm"), FIRM_GRIP),
    ]);
    const own = { ...attributeRoll(actor, "st"), name: t("gurps.grapple.breakFree") };
    return struggle(context, own, grip, (margin) =>
      margin > 0
        ? {
            verdict: { label: t("gurps.grapple.free"), tone: "good" },
            costs: [{ changes: [condition("grappled", false)] }],
          }
        : { verdict: { label: t("gurps.grapple.stillHeld"), tone: "bad" } },
    );
  },
});

const leverage = (actor: Person): Rollable => bestOf(actor, ["st", "dx"], GRAPPLING);

/** Each side's best of ST, DX and a grappling skill. Whoever loses falls. */
const takedown = supportedAction({
  id: "gurps.takedown",
  by: isPerson,
  plan(context) {
    const { actor } = context;
    const foe = askFoe(context) ?? refuse(t("gurps.grapple.pickFoe"));
    const theirs = opposition(context, foe, foe.name, () => leverage(foe).terms);
    const [label, changes] = [t("gurps.slam.down"), [condition("prone", true)]];
    const plan = struggle(context, { ...leverage(actor), name: t("gurps.grapple.takedown") }, theirs, (margin) => {
      if (!margin) return { verdict: { label: t("gurps.contest.tie"), tone: "neutral" } };
      const verdict = { label: t("gurps.grapple.falls", { name: (margin > 0 ? foe : actor).name }) };
      return margin > 0
        ? { verdict: { ...verdict, tone: "good" }, results: [changesTo(foe, label, changes)] }
        : { verdict: { ...verdict, tone: "bad" }, costs: [{ label, changes }] };
    });
    const loose = !is(foe, "grappled") && t("gurps.grapple.notHeld", { name: foe.name });
    return { ...plan, blockers: [loose, ...(plan.blockers ?? [])] };
  },
});

export const specialAttacks = [slam, feint, grapple, breakFree, takedown];
