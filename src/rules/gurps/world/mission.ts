// AR-30 and AR-32: scouting and the planning roll. The team actor takes these actions, since every player owns it.
import {
  action,
  effect,
  field,
  houseRule,
  joined,
  optionsOf,
  refuse,
  signed,
  t,
  term,
  unanswered,
  type HouseRule,
} from "../../core/index.ts";
import type { ActorView, Change, Cost, Line, MaybeTerm, Outcome, PlanContext, Text } from "../../core/index.ts";
import { isCharacter, isPerson, type Person } from "../character/character.ts";
import { rollTerms, type Rollable } from "../skills/rollable.ts";
import { askRollable, cannotRoll, findRollable } from "../skills/asking.ts";
import { gradeOf, successRoll, tooLow, type Judged } from "../skills/success.ts";
import { SUPPORT, supportedAction } from "../skills/support.ts";
import { gurpsTeam, type Scouting, type Team } from "./team.ts";
import { switchedOff } from "../data/switched-off.ts";
import { add, drop, need, set } from "../data/changes.ts";

/** A team scouts and plans before a mission. */
export const planningRoll = houseRule("AR-30");
/** The enemy plans too, in secret. */
export const enemyPlanner = houseRule("AR-32");

export type Side = "team" | "enemy";
export const sideInput = { side: field.choice(["team", "enemy"], "gurps.side") };

type Context = PlanContext<Team, unknown, { side: Side }>;

export const isTeam = (actor: ActorView): actor is Team => gurpsTeam.is(actor);

/** Refuses unless this mission is still on. */
const during = ({ system }: Team): Change => need("mission", t("gurps.mission.none"), system.mission);

/**
 * Refuses unless a mission is on, the rule is in force, and this user may act for the side. It gives the cost that ties
 * a card to the mission.
 */
export function onMission({ actor, gm, input }: Context, rule: HouseRule): Cost {
  if (input.side === "enemy" && !gm) refuse(t("refusal.gmOnly"));
  for (const needed of input.side === "enemy" ? [rule, enemyPlanner] : [rule]) {
    if (!actor.settings.on(needed)) refuse(switchedOff(needed));
  }
  if (!actor.system.mission) refuse(t("gurps.mission.none"));
  return { changes: [during(actor)] };
}

/** AR-32: the enemy's cards are the GM's alone. */
export const seenBy = (side: Side): Outcome => (side === "enemy" ? { audience: [] } : {});

/** Says so in the dialog, whose roll mode does not count. */
export const notesFor = (side: Side): Line[] =>
  side === "enemy" ? [{ text: t("gurps.mission.unseen"), quiet: true }] : [];

/** Players pick among the characters, so that the dialog shows them no foe's skills. */
const askPerson = ({ ask, gm, character }: Context, label: Text, nobody?: Text): Person | undefined =>
  ask.actor("who", label, gm ? isPerson : isCharacter, gm ? undefined : character, { nobody });

const termsOf = (person: Person, skill: Rollable): MaybeTerm[] =>
  rollTerms(person, skill, false).map((entry) => entry && { ...entry, secret: person.uuid });

export const scout = supportedAction({
  id: "gurps.scout",
  by: isTeam,
  catalogue: true,
  input: sideInput,
  plan(context) {
    const { actor, ask, input, newId } = context;
    const { side } = input;
    const mission = onMission(context, planningRoll);
    if (actor.system[side].rolls) refuse(t("gurps.mission.planned"));
    const who = askPerson(context, t("gurps.mission.scout"));
    if (!who) return unanswered(t("gurps.mission.scouting"), t("gurps.mission.pickScout"));
    const label = t("gurps.help.with");
    const skill = askRollable(context, who, {
      name: "skill",
      label,
      skillsOnly: true,
      barred: scoutedWith(actor, side, who),
    });
    const what = ask.text("what", t("gurps.mission.scoutWhat"));
    const breakdown = ask.terms([...termsOf(who, skill), ...context.support(who, skill, seenBy(side))]);
    return {
      title: t("gurps.mission.scouts", { name: who.name }),
      subtitle: joined([skill.name, what], ": "),
      final: true,
      notes: notesFor(side),
      blockers: [tooLow(breakdown)],
      costs: [
        mission,
        {
          changes: [
            need(`${side}.rolls`, t("gurps.mission.planned"), 0),
            unscouted.deed({ side, who: who.uuid, name: who.name, key: skill.key }),
          ],
        },
      ],
      ...successRoll(who, breakdown, (rolled) => {
        const bonus = SUPPORT[gradeOf(rolled)];
        const entry: Scouting = { who: who.uuid, name: who.name, key: skill.key, skill: skill.name, what, bonus };
        const label = t("gurps.mission.scoutGives", { bonus: signed(bonus) });
        return {
          costs: [{ label, changes: [during(actor), set(`${side}.scouting.${newId()}`, entry)] }],
          ...seenBy(side),
        };
      }),
    };
  },
});

/** AR-29: the skills with which someone has already scouted. */
const scoutedWith = ({ system }: Team, side: Side, { uuid }: Pick<Person, "uuid">): string[] =>
  Object.values(system[side].scouting).flatMap(({ who, key, struck }) => (who === uuid && !struck ? [key] : []));

/** AR-29: changes nothing, and holds only while this person has not scouted with this skill. */
export const unscouted = effect({
  id: "gurps.unscouted",
  fields: { ...sideInput, who: field.text(), name: field.text(), key: field.text() },
  accepts: isTeam,
  bars: ({ side, who, name, key }, { actor }) =>
    scoutedWith(actor, side, { uuid: who }).includes(key) && t("gurps.mission.scoutedAlready", { name }),
  changes: () => [],
});

/** AR-29: the GM strikes an entry that does not suit the task, or lets it count again. */
export const strikeScouting = action({
  id: "gurps.strikeScouting",
  by: isTeam,
  input: { ...sideInput, id: field.text() },
  gmOnly: true,
  plan({ actor, input: { side, id } }) {
    const { struck } = actor.system[side].scouting[id] ?? refuse(t("gurps.mission.gone"));
    const changes = [set(`${side}.scouting.${id}.struck`, !struck)];
    return { title: t("gurps.mission.strike"), quiet: true, costs: [{ changes }] };
  },
});

/** AR-30: one point for each of the margin of success. A failure gives none, and a critical nothing more. */
export const planningPoints = ({ success, margin }: Judged): number => (success ? margin : 0);

const PLANNING = ["leadership", "tactics", "strategy"] as const;

function planningSkill(context: Context, who: Person): Rollable {
  const { ask, catalogue, gm } = context;
  const kinds = optionsOf([...PLANNING, ...(gm ? ["other"] : [])], "gurps.planning");
  const slug = ask.choice("kind", t("gurps.mission.kind"), kinds);
  if (slug === "other")
    return askRollable(context, who, { name: "skill", label: t("gurps.roll.against"), skillsOnly: true });
  return findRollable(who, catalogue, `skill:${slug}`) ?? cannotRoll(who, slug);
}

export const planMission = supportedAction({
  id: "gurps.planMission",
  by: isTeam,
  catalogue: true,
  input: sideInput,
  plan(context) {
    const { actor, ask, input } = context;
    const { side } = input;
    const mission = onMission(context, planningRoll);
    const who = askPerson(
      context,
      t("gurps.mission.mastermind"),
      side === "enemy" ? t("gurps.mission.typed") : undefined,
    );
    const title = t(`gurps.mission.planning.${side}`);
    if (!who && side === "team") return unanswered(title, t("gurps.mission.pickMastermind"));
    const skill = who && planningSkill(context, who);
    const typed = t("gurps.mission.plannerSkill");
    const own =
      who && skill ? termsOf(who, skill) : [term("base", typed, ask.number("level", typed, { initial: 12 }), "typed")];
    // Nobody supports their own roll with the very skill that they are rolling.
    const scouting = Object.entries(actor.system[side].scouting)
      .filter(([, it]) => !it.struck && !(it.who === who?.uuid && it.key === skill?.key))
      .map(([id, it]) => term(id, joined([it.name, it.skill], ": "), it.bonus, "AR-30"));
    const helped = who && skill ? context.support(who, skill, seenBy(side)) : [];
    const breakdown = ask.terms([...own, ...scouting, ...helped]);
    return {
      title,
      subtitle: joined([who?.name, actor.system.mission], ": "),
      final: true,
      notes: notesFor(side),
      blockers: [tooLow(breakdown)],
      costs: [mission, { changes: [add(`${side}.rolls`, 1, { max: 1, orRefuse: t("gurps.mission.planned") })] }],
      ...successRoll(actor, breakdown, (rolled) => {
        const points = planningPoints(rolled);
        const label = t("gurps.mission.gains", { points });
        return {
          verdict: { label, tone: points ? "good" : "bad" },
          costs: [
            { label: t("gurps.mission.pooled"), changes: [during(actor), add(`${side}.points`, points, { min: 0 })] },
          ],
          ...seenBy(side),
        };
      }),
    };
  },
});

export const beginMission = action({
  id: "gurps.beginMission",
  by: isTeam,
  plan({ actor, ask }) {
    if (actor.system.mission) refuse(t("gurps.mission.running", { name: actor.system.mission }));
    const title = t("gurps.mission.begin");
    const name = ask.text("name", t("gurps.mission.name"));
    if (!name) return unanswered(title, t("gurps.mission.needsName"));
    const changes = [need("mission", t("gurps.mission.another"), ""), set("mission", name)];
    return { title, confirm: title, quiet: true, costs: [{ changes }] };
  },
});

const cleared = ({ system }: Team, side: Side): Change[] => [
  set(`${side}.points`, 0),
  set(`${side}.rolls`, 0),
  ...(["scouting", "retcons"] as const).flatMap((log) =>
    Object.keys(system[side][log]).map((id) => drop(`${side}.${log}.${id}`)),
  ),
];

/** AR-30: what is left lapses. The team's log is kept. */
export const lapsing = effect({
  id: "gurps.lapsing",
  fields: {},
  accepts: isTeam,
  changes: (_data, { actor, newId }) => [
    set(`missions.${newId()}`, { name: actor.system.mission, retcons: Object.values(actor.system.team.retcons) }),
    set("mission", ""),
    ...cleared(actor, "team"),
    ...cleared(actor, "enemy"),
  ],
});

export const endMission = action({
  id: "gurps.endMission",
  by: isTeam,
  gmOnly: true,
  plan({ actor }) {
    const { mission: name, team } = actor.system;
    if (!name) refuse(t("gurps.mission.none"));
    const changes = [during(actor), lapsing.deed()];
    return {
      title: t("gurps.mission.end"),
      subtitle: name,
      final: true,
      costs: [{ label: t("gurps.mission.lapse", { points: team.points }), changes }],
    };
  },
});
