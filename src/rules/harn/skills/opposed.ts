import {
  action,
  chanceOf,
  field,
  joined,
  percent,
  refuse,
  sum,
  t,
  term,
  type ActorView,
  type Ask,
  type Breakdown,
  type Check,
  type Infer,
  type ItemView,
  type Line,
  type Verdict,
} from "../../core/index.ts";
import { contestReply } from "../../core/rolls/contest.ts";
import { isBeing, type Being } from "../data/actors.ts";
import { attributeEmlTerms, emlTerms } from "./eml.ts";
import { harnSkill } from "../data/items.ts";
import { levelOf, rank, rollTest, type Tested, oddsAt } from "./rolls.ts";
import { askEml, askSkill, attributeOptions, openSkill, openSkills, skillOption, testPlan } from "./skill-test.ts";
import { ATTRIBUTES } from "../data/vocabulary.ts";
import { skillSight } from "../world/sight.ts";

type Side = Pick<Tested, "die" | "level">;

/** HM-12: positive if `a` wins, negative if `b` does, and 0 for a tie or, with `decisive`, for equal rolls. */
const compare = (a: Side, b: Side, decisive: boolean): number =>
  rank(a.level) - rank(b.level) || (decisive ? b.die - a.die : 0);

/** What a request card hands to its reply: who rolled, against what, and the die. */
export const firstRollFields = { from: field.actor(), eml: field.int(), die: field.int() };

/** Who is to answer. With nobody picked, anyone may. */
export function askOpponent(actor: Being, ask: Ask): Being | undefined {
  const opponent = ask.target(isBeing, { label: t("harn.opposed.opponent"), nobody: t("harn.opposed.anyone") });
  return opponent?.uuid === actor.uuid ? refuse(t("harn.opposed.self")) : opponent;
}

/** The roll that a reply answers, and the line that tells it. */
export function firstRoll({ name }: ActorView, { die, eml }: Infer<typeof firstRollFields>): Side & { line: Line } {
  const level = levelOf(die, eml);
  return { die, level, line: { text: t("harn.opposed.rolled", { name, die, level: t(`harn.level.${level}`) }) } };
}

/** A skill, or an attribute × 5 (HM-13). */
function askContest(actor: Being, ask: Ask, item: ItemView | undefined, initial?: string) {
  const attributes = attributeOptions.map((it) => ({
    ...it,
    value: `@${it.value}`,
    group: t("harn.opposed.attributes"),
  }));
  const picked = harnSkill.is(item)
    ? askSkill(actor, ask, item).system.slug
    : ask.choice("skill", t("harn.field.skill"), [...openSkills(actor).map(skillOption), ...attributes], { initial });
  const attribute = ATTRIBUTES.find((it) => picked === `@${it}`);
  if (attribute) return { picked, title: t(`harn.attribute.${attribute}`), terms: attributeEmlTerms(actor, attribute) };
  const skill = openSkill(actor, picked);
  return { picked, title: skill.name, terms: [...emlTerms(actor, skill), ...skillSight(ask, actor, skill)], skill };
}

/** The skill that usually answers another, where it is not the same one. */
const ANSWERS = new Map([
  ["stealth", "awareness"],
  ["legerdemain", "awareness"],
  ["acting", "awareness"],
  ["awareness", "stealth"],
]);

export const opposedTest = action({
  id: "harn.opposed",
  by: isBeing,
  plan({ actor, item, ask }) {
    const { picked, terms, ...contest } = askContest(actor, ask, item);
    const opponent = askOpponent(actor, ask);
    const decisive = ask.flag("decisive", t("harn.opposed.decisive"), { hint: t("harn.opposed.decisiveHint") });
    const eml = askEml(ask, terms);
    return {
      ...testPlan(actor, { ...contest, eml }, ({ die }) => ({
        offers: [
          {
            label: t("harn.opposed.answer"),
            action: "harn.oppose",
            ...(opponent ? { actor: opponent.uuid } : { answers: "each" as const }),
            input: { from: actor.uuid, eml: eml.total, die, decisive, usual: ANSWERS.get(picked) ?? picked },
          },
        ],
      })),
      subtitle: joined([t("harn.opposed.title"), opponent?.name, decisive && t("harn.opposed.decisive")], " · "),
    };
  },
});

export const opposedReply = action({
  id: "harn.oppose",
  by: isBeing,
  input: { ...firstRollFields, decisive: field.flag(), usual: field.text() },
  plan({ actor, ask, input, find }) {
    const rival = find(input.from) ?? refuse(t("refusal.targetGone"));
    if (rival.uuid === actor.uuid) refuse(t("harn.opposed.self"));
    const { terms, ...contest } = askContest(actor, ask, undefined, input.usual);
    const eml = askEml(ask, terms);
    const rivalEml: Breakdown = sum([
      term("eml", t("harn.sheet.eml"), input.eml, "harn-rival", { secret: rival.uuid }),
    ]);
    const first = firstRoll(rival, input);
    const chanceOfLead = (counts: (lead: number) => boolean) =>
      chanceOf(1, 100, (die) => counts(compare({ die, level: levelOf(die, eml.total) }, first, input.decisive)));
    const even = {
      label: input.decisive ? t("harn.chance.again") : t("harn.chance.tie"),
      value: percent(chanceOfLead((lead) => !lead)),
    };
    const plan = testPlan(actor, { ...contest, eml }, async (own, dice) => {
      const checks: Check[] = [];
      let lead = compare(own, first, input.decisive);
      while (input.decisive && lead === 0) {
        const theirs = await rollTest(dice, rivalEml, t("harn.opposed.again", { name: rival.name }));
        const ours = await rollTest(dice, eml, t("harn.opposed.again", { name: actor.name }));
        checks.push(theirs.check, ours.check);
        lead = compare(ours, theirs, true);
      }
      const verdict: Verdict = lead
        ? {
            label: t("harn.opposed.wins", { name: lead > 0 ? actor.name : rival.name }),
            tone: lead > 0 ? "good" : "bad",
          }
        : { label: t("harn.opposed.tie"), tone: "neutral" };
      return { checks, verdict, lines: [first.line], reply: contestReply(rival.name, lead) };
    });
    return {
      ...plan,
      figures: [...plan.figures, even],
      subtitle: t("harn.opposed.against", { name: rival.name }),
      notes: [first.line],
      chance: chanceOfLead((lead) => lead > 0),
      odds: () => oddsAt(eml.total),
      chanceLabel: t("harn.chance.win"),
    };
  },
});
