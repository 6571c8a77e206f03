// GB-06: contests. One side rolls and the card asks the other, who answers on their own screen.
import { chanceOf, field, optionsOf, secretOf, sum, t, term } from "../../core/index.ts";
import type { Ask, Breakdown, Dice, Infer, Offer, Outcome, Plan, Text, Verdict } from "../../core/index.ts";
import { contestReply } from "../../core/rolls/contest.ts";
import { isPerson, type Person } from "../character/character.ts";
import { ATTRIBUTES, scoreOptions } from "../data/rows.ts";
import { isRolled, rollTerms, type Rollable } from "./rollable.ts";
import { askRollable, findRollable } from "./asking.ts";
import { whyOut, type Acting } from "../health/state.ts";
import {
  chanceAt,
  chanceOfBoth,
  contestChance,
  judge,
  overcomes,
  rollUnder,
  successRoll,
  supernaturalCap,
  tooLow,
  victory,
  oddsAt,
} from "./success.ts";
import type { Judged, Rolled } from "./success.ts";
import { supportedAction } from "./support.ts";
import { rollSight } from "../world/sight.ts";

const KINDS = ["quick", "regular", "resisted", "supernatural", "influence"] as const;
type Kind = (typeof KINDS)[number];

/** A Regular Contest stops after this many rounds and offers to go on, so that no card holds hundreds of rolls. */
const ROUNDS_AT_ONCE = 10;

/** The first side of a contest: who, their effective skill and their roll. */
const challengeFields = {
  kind: field.choice(KINDS, "gurps.contest.kind"),
  by: field.text(),
  byName: field.text(),
  skill: field.int(),
  total: field.int(),
};
type Challenge = Infer<typeof challengeFields>;

const firstWins = (kind: Kind, first: Judged, second: Judged): boolean =>
  kind === "quick" || kind === "influence" ? victory(first, second) > 0 : overcomes(first, second);

const counted = (kind: Kind, skill: number, against: number): number =>
  kind === "supernatural" ? Math.min(skill, supernaturalCap(against)) : skill;

/** The chance that `skill` wins a Regular Contest in the end. */
function regularChance(skill: number, against: number): number {
  const [wins, loses] = [chanceAt(skill) * (1 - chanceAt(against)), chanceAt(against) * (1 - chanceAt(skill))];
  return wins / (wins + loses);
}

const opposeOffer = (challenge: Challenge, actor: string | undefined, against: string, label: Text): Offer => ({
  label,
  action: "gurps.oppose",
  actor,
  input: { ...challenge, against },
  // With nobody named, a sneak can be heard by each guard in turn.
  answers: actor ? "one" : "each",
});

/** What the other side is asked to roll. They may still pick something else. */
function askOpposed(ask: Ask, kind: Kind, own: Rollable): string {
  if (kind === "influence") return "will";
  const options = [{ value: "same", label: t("gurps.contest.same") }, ...scoreOptions(ATTRIBUTES.filter(isRolled))];
  const initial = kind === "quick" || kind === "regular" ? "same" : "will";
  const chosen = ask.choice("against", t("gurps.contest.opposedBy"), options, { initial });
  return chosen === "same" ? own.key : chosen;
}

export const contest = supportedAction({
  id: "gurps.contest",
  by: isPerson,
  catalogue: true,
  plan(context) {
    const { actor, ask, catalogue, combat, gm } = context;
    const kinds = optionsOf(KINDS, "gurps.contest.kind");
    const kind = ask.choice("kind", t("gurps.contest.title"), kinds);
    const own = askRollable(context, actor, { name: "pick", label: t("gurps.roll.against") });
    const foe = ask.target(isPerson, { label: t("gurps.contest.foe"), nobody: t("gurps.contest.anyone") });
    const against = askOpposed(ask, kind, own);
    const breakdown = ask.terms([
      ...rollTerms(actor, own, Boolean(combat), kind),
      ...rollSight(ask, actor, own.key),
      ...context.support(actor, own),
    ]);
    const skill = breakdown.total;
    const offers = ({ total, success }: Rolled) => {
      // What is resisted must first succeed.
      if (!success && (kind === "resisted" || kind === "supernatural")) return [];
      const challenge = { kind, by: actor.uuid, byName: actor.name, skill, total };
      return [opposeOffer(challenge, foe?.uuid, against, t("gurps.contest.oppose"))];
    };
    const theirs = foe && findRollable(foe, catalogue, against)?.level;
    const odds = (level: number) =>
      kind === "regular"
        ? regularChance(skill, level)
        : chanceOfBoth(counted(kind, skill, level), level, (a, b) => firstWins(kind, a, b));
    return {
      title: own.name,
      subtitle: t(`gurps.contest.kind.${kind}`),
      blockers: [whyOut(actor), tooLow(breakdown)],
      ...successRoll(actor, breakdown, (rolled) => ({ offers: offers(rolled) })),
      chanceLabel: t("gurps.contest.toSucceed"),
      ...(theirs !== undefined && contestChance(gm, foe, skill, odds(theirs))),
    };
  },
});

const wins = (name: string, good: boolean): Verdict => ({
  label: t("gurps.contest.wins", { name }),
  tone: good ? "good" : "bad",
});

/** Both sides roll again until exactly one succeeds. The card shows the round that decides. */
async function regular(dice: Dice, actor: Person, breakdown: Breakdown, challenge: Challenge, key: string) {
  const { by, byName, skill, total } = challenge;
  const theirSkill = sum([term("base", byName, skill, "gurps-rival", { secret: by })]);
  for (let round = 1; round <= ROUNDS_AT_ONCE; round++) {
    const again = round > 1 || !total ? await rollUnder(dice, { uuid: by }, theirSkill, { label: byName }) : undefined;
    const own = await rollUnder(dice, actor, breakdown, { label: actor.name });
    if (own.success === (again ?? judge(skill, total)).success) continue;
    return {
      checks: again ? [again.check, own.check] : [own.check],
      verdict: wins(own.success ? actor.name : byName, own.success),
      reply: contestReply(byName, own.success ? 1 : -1),
      lines: [{ text: t("gurps.contest.decided", { round }) }],
    } satisfies Outcome;
  }
  return {
    verdict: { label: t("gurps.contest.undecided", { rounds: ROUNDS_AT_ONCE }), tone: "neutral" },
    offers: [opposeOffer({ ...challenge, total: 0 }, actor.uuid, key, t("gurps.contest.goOn"))],
  } satisfies Outcome;
}

function verdictFor({ kind, byName }: Pick<Challenge, "kind" | "byName">, name: string, margin: number, lost: boolean) {
  // GB-11: an influence roll gives a Good reaction on a win, and otherwise a Bad one.
  if (kind === "influence") {
    return {
      label: lost ? t("gurps.contest.swayed") : t("gurps.contest.unswayed"),
      tone: lost ? "bad" : "good",
    } satisfies Verdict;
  }
  if (lost) return wins(byName, false);
  if (kind !== "quick") return { label: t("gurps.contest.resists", { name }), tone: "good" } satisfies Verdict;
  return margin ? wins(name, true) : ({ label: t("gurps.contest.tie"), tone: "neutral" } satisfies Verdict);
}

/** The second roll of any contest but a Regular one. `ifLost` is what then happens to the one who rolls it. */
export function opposingRoll(
  { actor, gm, find }: Acting,
  breakdown: Breakdown,
  challenge: Challenge,
  ifLost?: (dice: Dice) => Promise<Outcome>,
): Partial<Plan> {
  const { kind, skill, total, by } = challenge;
  const first = judge(counted(kind, skill, breakdown.total), total);
  const holds = (second: Judged) => (kind === "quick" ? victory(first, second) < 0 : !firstWins(kind, first, second));
  const toWin = chanceOf(3, 6, (rolled) => holds(judge(breakdown.total, rolled)));
  return {
    ...successRoll(actor, breakdown, async (second, dice) => {
      const [margin, lost] = [victory(first, second), firstWins(kind, first, second)];
      const { lines = [], ...then } = (lost && (await ifLost?.(dice))) || {};
      const text = t("gurps.contest.margin", { margin: Math.abs(margin) });
      // The margin and one side's skill would give the other's away.
      const decisive = lost || (kind === "quick" && margin !== 0);
      return {
        ...then,
        verdict: verdictFor(challenge, actor.name, margin, lost),
        reply: contestReply(challenge.byName, Number(holds(second)) - Number(lost)),
        lines: [...(decisive ? [{ text, secret: secretOf(actor, { uuid: by }) }] : []), ...lines],
      };
    }),
    ...contestChance(gm, find(by), breakdown.total, toWin),
    odds: () => oddsAt(breakdown),
  };
}

export const oppose = supportedAction({
  id: "gurps.oppose",
  by: isPerson,
  catalogue: true,
  input: { ...challengeFields, against: field.text() },
  plan(context) {
    const { actor, ask, combat, input, gm, find } = context;
    const own = askRollable(context, actor, { name: "pick", label: t("gurps.roll.against"), initial: input.against });
    const breakdown = ask.terms([
      ...rollTerms(actor, own, Boolean(combat)),
      ...rollSight(ask, actor, own.key),
      ...context.support(actor, own),
    ]);
    const head = { title: own.name, subtitle: t("gurps.contest.against", { name: input.byName }) };
    if (input.kind !== "regular") return { ...head, ...opposingRoll(context, breakdown, input) };
    const [mine, later] = [chanceAt(breakdown.total), regularChance(breakdown.total, input.skill)];
    const first = judge(input.skill, input.total).success ? mine * later : mine + (1 - mine) * later;
    return {
      ...head,
      breakdown,
      ...contestChance(gm, find(input.by), breakdown.total, input.total ? first : later),
      odds: () => oddsAt(breakdown),
      resolve: (dice) => regular(dice, actor, breakdown, input, own.key),
    };
  },
});
