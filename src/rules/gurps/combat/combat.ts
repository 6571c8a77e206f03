// What happens by itself as a combat runs.
import { afterChanges, houseRule, prompt, roll, sum, t, term } from "../../core/index.ts";
import type { Change, CombatRules, Consequence, Initiative, Line, Moment, Prompt, Term } from "../../core/index.ts";
import { isPerson, scoreOf, traitsOf, type Person } from "../character/character.ts";
import { battleBegins, battleEnds } from "../health/flesh-wound.ts";
import { loadedBy } from "./ranged/ready.ts";
import { isDazed, isOut, left, shakeable, noting, whyIdle } from "../health/state.ts";
import { is, shockOf } from "../health/hindrances.ts";
import { amounts, regaining } from "../health/injury.ts";
import { regenerated } from "../traits/healing.ts";
import { isDurable } from "../traits/durability.ts";
import { NEW_TURN } from "./turn.ts";
import { loadedText, loading, stateOf } from "./weapon-state.ts";
import { drop, set } from "../data/changes.ts";

/** Initiative is rolled anew each round. */
export const initiativeEachRound = houseRule("AR-26");
/** Combat Sense and Combat Reflexes are one trait. */
export const combatSenseIsReflexes = houseRule("AR-27");

/** AR-27: Combat Reflexes is what the group calls Combat Sense. Both together still give +1. */
function combatSense(actor: Person): Term | undefined {
  const reflexes = actor.settings.on(combatSenseIsReflexes)
    ? traitsOf(actor, "combat-reflexes", "enhanced-time-sense")
    : [];
  const [trait] = [...traitsOf(actor, "combat-sense"), ...reflexes];
  return trait && term("sense", trait.name, 1, "AR-27");
}

/** Enhanced Time Sense acts before everyone who lacks it, so it adds more than any roll and speed could make up. */
const AHEAD_OF_ALL = 100;

/** What is added to the die under AR-26, and otherwise the whole of the book's fixed order. */
export const initiativeOf = (actor: Person) =>
  sum([
    term("speed", t("gurps.field.basic_speed"), scoreOf(actor, "basic_speed"), "gurps-speed", { always: true }),
    actor.settings.on(initiativeEachRound) && combatSense(actor),
    ...traitsOf(actor, "enhanced-time-sense")
      .slice(0, 1)
      .map(({ id, name }) => term(id, name, AHEAD_OF_ALL, "gurps-time-sense")),
  ]);

/** AR-26: 1d6 + Basic Speed. Ties go to Basic Speed, then DX, then a roll-off. */
async function initiative({ actor, dice }: Moment): Promise<Initiative> {
  if (!isPerson(actor)) return { value: 0 };
  const breakdown = initiativeOf(actor);
  const thrown = actor.settings.on(initiativeEachRound) ? await roll(dice, 1, 6) : undefined;
  const rollOff = await roll(dice, 1, 1000);
  return {
    value: (thrown?.total ?? 0) + breakdown.total,
    tiebreak: [scoreOf(actor, "basic_speed"), scoreOf(actor, "dx"), rollOff.total],
    ...(thrown && { check: { roll: thrown, mode: "add", breakdown } }),
  };
}

/** An injury older than this, in seconds, is from before the fight, and its shock has passed. */
const SHOCK_KEEPS = 2;

function turnStart(actor: Person, now: number): Consequence {
  // A latecomer's battle begins with their first turn.
  const changes = [...NEW_TURN, ...battleBegins(actor)];
  for (const [id, { at, felt }] of Object.entries(actor.system.shocks)) {
    changes.push(felt || now - at > SHOCK_KEEPS ? drop(`shocks.${id}`) : set(`shocks.${id}.felt`, true));
  }
  if (isOut(actor)) return { changes };
  const shock = shockOf(afterChanges(actor, changes), true);
  const lines: Line[] = shock ? [{ text: t("gurps.turn.shock", { shock }), tone: "bad" }] : [];
  if (isDazed(actor)) return { changes: [...changes, ...noting({ maneuver: "doNothing" })], lines };
  if (left(actor, "hp") <= 0 && !isDurable(actor)) {
    changes.push(prompt("conscious", { label: t("gurps.health.conscious"), action: "gurps.stayConscious" }));
  }
  if (left(actor, "fp") <= 0 && scoreOf(actor, "fp") > 0) {
    changes.push(prompt("exhausted", { label: t("gurps.health.exhausted"), action: "gurps.pushOn" }));
  }
  return { changes, lines };
}

/** GB-07: a reload goes on through each turn in which its owner does nothing else. */
function keepLoading(actor: Person): Consequence {
  const { maneuver, loading: item } = actor.system.turn;
  const attack = loadedBy(actor, item);
  const needed = attack && stateOf(actor, attack.item).loading;
  if (maneuver === "ready") return {};
  if (!attack || !needed || maneuver || whyIdle(actor)) return { changes: noting({ loading: undefined }) };
  const lines = needed > 1 ? [] : [{ text: loadedText(actor, attack) }];
  return { changes: loading(attack, needed), lines };
}

const dropShocks = ({ system }: Person, all: boolean): Change[] =>
  Object.entries(system.shocks).flatMap(([id, { felt }]) => (all || felt ? [drop(`shocks.${id}`)] : []));

function turnEnd(actor: Person): Consequence {
  const { maneuver, aim, evaluated, feint } = actor.system.turn;
  const { changes = [], lines = [] } = keepLoading(actor);
  changes.push(
    ...dropShocks(actor, false),
    // Whoever did nothing needed no roll to act.
    ...(maneuver === "doNothing" ? [drop("prompts.conscious"), drop("prompts.exhausted")] : []),
    ...noting({
      aim: maneuver === "aim" || maneuver === "wait" ? aim : undefined,
      evaluated: maneuver === "evaluate" || maneuver === "wait" ? evaluated : undefined,
      feint: feint?.fresh && maneuver !== "feintFirst" ? { ...feint, fresh: false } : undefined,
    }),
  );
  const { hp, fp } = regenerated(actor, 1);
  if ((hp || fp) && !is(actor, "dead")) {
    changes.push(...regaining(actor, hp, fp));
    lines.push({ text: t("gurps.injury.regains", { amounts: amounts(hp, fp) }), tone: "good" });
  }
  const daze = shakeable(actor);
  if (daze && !isOut(actor)) {
    const label = t(`gurps.health.shakeOff.${daze}`);
    changes.push(prompt("stun", { label, action: "gurps.recover" }));
  } else changes.push(drop("prompts.stun"));
  return { changes, lines };
}

function combatEnd(actor: Person): Consequence {
  const changes = [
    ...NEW_TURN,
    ...noting({ aim: undefined, evaluated: undefined, feint: undefined, loading: undefined }),
    ...dropShocks(actor, true),
    drop("prompts.conscious"),
    drop("prompts.exhausted"),
  ];
  for (const [id, state] of Object.entries(actor.system.weapons)) {
    const attack = state.loading && !isOut(actor) ? loadedBy(actor, id) : undefined;
    if (attack) changes.push(...loading(attack, 1));
  }
  for (const [id, { lasts, label }] of is(actor, "dead") ? [] : Object.entries(actor.system.crippled)) {
    const owed: Prompt = { label: t("gurps.health.crippling", { label }), action: "gurps.crippling", input: { id } };
    if (lasts === "unknown") changes.push(prompt(`crippling-${id}`, owed));
    else if (lasts === "brief" && !actor.system.timers[`mending-${id}`]) changes.push(drop(`crippled.${id}`));
  }
  return { changes: [...changes, ...battleEnds(afterChanges(actor, changes))] };
}

const forPeople =
  (rule: (actor: Person, now: number) => Consequence) =>
  ({ actor, now }: Moment) =>
    isPerson(actor) ? rule(actor, now) : undefined;

export const combat: CombatRules = {
  everyRound: (settings) => settings.on(initiativeEachRound),
  initiative,
  formula: (actor) =>
    isPerson(actor) ? `${actor.settings.on(initiativeEachRound) ? "1d6 + " : ""}${initiativeOf(actor).total}` : "0",
  roundStart: forPeople((actor) => ({ changes: battleBegins(actor) })),
  turnStart: forPeople(turnStart),
  turnEnd: forPeople(turnEnd),
  combatEnd: forPeople(combatEnd),
};
