// GB-10: the rolls that injury and fatigue call for. Each is owed as a prompt, and settles at once on the roller.
import { condition, effect, field, refuse, t, term } from "../../core/index.ts";
import type { Change, Dice, Intent, MaybeTerm, Outcome, Plan, PlanContext, Text, Tone } from "../../core/index.ts";
import { conditionalTerms, isPerson, scoreOf, type Person } from "../character/character.ts";
import { lastingMonths } from "./mending.ts";
import { attributeRoll } from "../skills/rollable.ts";
import { left, noting, shakeable } from "./state.ts";
import { successRoll, type Rolled } from "../skills/success.ts";
import { supportedAction, type Supported } from "../skills/support.ts";
import { holding, isFarGone, sleeping, wakingUp } from "./waking.ts";
import { dropHeld } from "../combat/weapon-state.ts";
import { being, type State } from "./needing.ts";
import { drop, need, set } from "../data/changes.ts";

const ends = (label: Text, tone: Tone, changes: Intent[] = []): Outcome => ({
  verdict: { label, tone },
  costs: [{ label: t("gurps.health.recorded"), changes }],
});

function healthRoll(
  { actor, ask, support }: Pick<PlanContext<Person>, "actor" | "ask"> & Supported,
  { title, stakes, kind = "", needs }: { title: Text; stakes?: Text; kind?: string; needs?: State },
  [attribute, ...terms]: [string, ...MaybeTerm[]],
  then: (rolled: Rolled, dice: Dice) => Outcome | Promise<Outcome>,
): Plan {
  const offered = conditionalTerms(actor, attribute, attribute, kind);
  const helped = support(actor, { key: attribute, name: title });
  const breakdown = ask.terms([...attributeRoll(actor, attribute).terms, ...terms, ...offered, ...helped]);
  const notes = stakes ? [{ text: stakes, quiet: true }] : [];
  return { title, notes, costs: needs ? [being(needs)] : [], ...successRoll(actor, breakdown, then) };
}

export const felled = (actor: Person): Change[] => [
  condition("prone", true),
  ...dropHeld(actor),
  ...noting({ aim: undefined, loading: undefined }),
];

/** The rolls that only someone awake has to make. */
const moot = ({ system }: Person): Change[] =>
  Object.keys(system.prompts)
    .filter((id) => /^(knockdown|footing|stun|conscious|exhausted)/.test(id))
    .map((id) => drop(`prompts.${id}`));

/** What each lost roll does to its roller. */
const FATES = {
  knockedDown: (actor) => [condition("stunned", true), ...felled(actor)],
  collapsed: (actor) => [...felled(actor), ...noting({ maneuver: "doNothing" })],
  knockedOut: (actor, now) => [
    condition("unconscious", true),
    condition("stunned", false),
    ...felled(actor),
    ...moot(actor),
    sleeping(actor, now),
  ],
  stillOut: (actor, now) => [isFarGone(actor) ? holding("farGone", now) : sleeping(actor, now)],
  dying: (actor) => [condition("dying", true), ...felled(actor), ...moot(actor)],
  dead: (actor) => [
    condition("dead", true),
    condition("dying", false),
    ...felled(actor),
    ...Object.keys(actor.system.prompts).map((id) => drop(`prompts.${id}`)),
  ],
} satisfies Record<string, (actor: Person, now: number) => Change[]>;
type Fate = keyof typeof FATES;

export const succumbing = effect({
  id: "gurps.succumbing",
  fields: { fate: field.text() },
  accepts: isPerson,
  changes: ({ fate }, { actor, now }) => FATES[fate as Fate](actor, now),
});

const loses = (label: Text, tone: Tone, fate: Fate): Outcome => ends(label, tone, [succumbing.deed({ fate })]);

const knockedOut = loses(t("condition.unconscious"), "awful", "knockedOut");

const penalty = { penalty: field.int() };

export const knockdown = supportedAction({
  id: "gurps.knockdown",
  by: isPerson,
  input: penalty,
  plan(context) {
    const where = term("location", t("gurps.field.hitLocation"), context.input.penalty, "gurps-knockdown");
    const head = { title: t("gurps.health.knockdown"), stakes: t("gurps.stakes.knockdown"), kind: "knockdown" };
    return healthRoll(context, head, ["ht", where], ({ success, critical, margin }) => {
      if (success) return ends(t("gurps.health.stands"), "good");
      if (critical || margin <= -5) return knockedOut;
      return loses(t("gurps.health.knockedDown"), "bad", "knockedDown");
    });
  },
});

export const footing = supportedAction({
  id: "gurps.footing",
  by: isPerson,
  input: penalty,
  plan(context) {
    const pushed = term("knockback", t("gurps.health.knockback"), context.input.penalty, "gurps-knockback");
    return healthRoll(context, { title: t("gurps.health.footing"), kind: "footing" }, ["dx", pushed], ({ success }) =>
      success
        ? ends(t("gurps.health.stands"), "good")
        : ends(t("gurps.health.falls"), "bad", [condition("prone", true)]),
    );
  },
});

/** A HT roll ends stun, and an IQ roll ends surprise. */
export const recover = supportedAction({
  id: "gurps.recover",
  by: isPerson,
  plan(context) {
    const { actor } = context;
    const state = shakeable(actor) ?? "stunned";
    const head = { title: t(`gurps.health.shakeOff.${state}`), kind: state, needs: state } as const;
    return healthRoll(context, head, [state === "stunned" ? "ht" : "iq"], ({ success }) =>
      success
        ? ends(t("gurps.health.recovers"), "good", [condition(state, false), drop("prompts.stun")])
        : ends(t(`condition.${state}`), "bad"),
    );
  },
});

export const stayConscious = supportedAction({
  id: "gurps.stayConscious",
  by: isPerson,
  plan(context) {
    const { actor } = context;
    const multiples = Math.floor(Math.max(0, -left(actor, "hp")) / Math.max(1, scoreOf(actor, "hp")));
    const below = term("below", t("gurps.health.belowZero"), -multiples, "gurps-below-zero");
    return healthRoll(
      context,
      { title: t("gurps.health.conscious"), kind: "conscious", needs: "outOfHp" },
      ["ht", below],
      ({ success }) => (success ? ends(t("gurps.health.goesOn"), "good") : knockedOut),
    );
  },
});

export const pushOn = supportedAction({
  id: "gurps.pushOn",
  by: isPerson,
  plan: (context) =>
    healthRoll(context, { title: t("gurps.health.exhausted"), needs: "outOfFp" }, ["will"], ({ success }) =>
      success ? ends(t("gurps.health.goesOn"), "good") : loses(t("gurps.health.collapses"), "awful", "collapsed"),
    ),
});

export const deathCheck = supportedAction({
  id: "gurps.deathCheck",
  by: isPerson,
  plan(context) {
    const head = { title: t("gurps.health.death"), stakes: t("gurps.stakes.death"), kind: "death" };
    return healthRoll(context, head, ["ht"], ({ success, margin }) => {
      if (success) return ends(t("gurps.health.lives"), "good");
      if (margin >= -2) return loses(t("gurps.health.mortal"), "awful", "dying");
      return loses(t("condition.dead"), "awful", "dead");
    });
  },
});

export const wake = supportedAction({
  id: "gurps.wake",
  by: isPerson,
  plan: (context) =>
    healthRoll(context, { title: t("gurps.health.wake"), needs: "unconscious" }, ["ht"], ({ success }) =>
      success ? ends(t("gurps.health.wakes"), "good", wakingUp) : loses(t("condition.unconscious"), "bad", "stillOut"),
    ),
});

export const cripplingRoll = supportedAction({
  id: "gurps.crippling",
  by: isPerson,
  input: { id: field.text() },
  plan(context) {
    const { actor, input, now } = context;
    const crippling = actor.system.crippled[input.id];
    if (crippling?.lasts !== "unknown") refuse(t("refusal.answered"));
    const { label } = crippling;
    const settled = [
      need(`crippled.${input.id}.lasts`, t("refusal.answered"), "unknown"),
      drop(`prompts.crippling-${input.id}`),
    ];
    const head = {
      title: t("gurps.health.crippling", { label }),
      stakes: t("gurps.stakes.crippling"),
      kind: "healing",
    };
    return healthRoll(context, head, ["ht"], async ({ success, critical }, dice) => {
      if (success || critical) {
        const lasts = success ? "temporary" : "permanent";
        const changes = [...settled, set(`crippled.${input.id}.lasts`, lasts)];
        return ends(
          t("gurps.health.crippledIs", { lasts: t(`gurps.lasts.${lasts}`) }),
          success ? "good" : "awful",
          changes,
        );
      }
      const { months, check, changes } = await lastingMonths(dice, input.id, label, now);
      const verdict = months === 1 ? t("gurps.health.lastingOne") : t("gurps.health.lasting", { months });
      return { checks: [check], ...ends(verdict, "bad", [...settled, ...changes]) };
    });
  },
});
