import {
  action,
  DAY,
  effect,
  field,
  houseRule,
  ifThere,
  joined,
  markedOn,
  prompt,
  refuse,
  stopTimer,
  sum,
  t,
  term,
  timerKind,
  type Breakdown,
  type Change,
  type Moment,
  type Text,
} from "../../core/index.ts";
import { add, at, drop, set } from "../data/changes.ts";
import { harnCharacter, type Character } from "../data/actors.ts";
import { attributeOf } from "../character/attributes.ts";
import { dateAt } from "../world/calendar.ts";
import { campaign } from "../data/campaign.ts";
import { logged, logs } from "./log.ts";
import { openingMl } from "../skills/opening.ts";
import { openSkills, skillDecline, skillOption } from "../skills/skill-test.ts";
import { MONTH_DAYS, MONTHS } from "../data/vocabulary.ts";
import { lifeless } from "../health/fitness.ts";

/** Each point of Will over 10 brings 3 more SMP a month. */
export const highWill = houseRule("HM-22", { off: true });

type Context = Omit<Moment<Character>, "dice">;

/** The SMP that a month of practice brings (HM-22). */
export const monthlySmp = (actor: Character): Breakdown =>
  sum([
    term("study", t("harn.monthEnd.study"), 30, "HM-22"),
    actor.settings.on(highWill) &&
      term("will", t("harn.rule.HM-22.name"), 3 * Math.max(0, attributeOf(actor, "will") - 10), "HM-22"),
  ]);

/** HM-24: the slugs of the skills that went unused this month and have something to lose. */
function neglected(actor: Character, used: Record<string, boolean>): string[] {
  if (!actor.settings.on(skillDecline)) return [];
  return openSkills(actor)
    .filter((skill) => {
      const { slug, native, ml, openedAt } = skill.system;
      if (native || used[slug]) return false;
      return ml > (openedAt ?? openingMl(actor, skill).total);
    })
    .map(({ system }) => system.slug);
}

const grantText = (actor: Character, months: number): Text =>
  t("harn.monthEnd.grantedMany", {
    points: monthlySmp(actor).total * months,
    months,
  });

/** What the end of one or more months brings. Only in the first of them can a skill have been used. */
function monthsEnded(context: Context, months: number): { text: Text; changes: Change[] } {
  const { actor, newId } = context;
  const text = grantText(actor, months);
  const upkeep = Array.from({ length: months }, (_, month) => neglected(actor, month ? {} : actor.system.used))
    .filter((due) => due.length)
    .map((due) =>
      prompt(`maintain-${newId()}`, { label: t("harn.maintain.title"), action: "harn.maintain", input: { due } }),
    );
  const changes = [
    add("smp", monthlySmp(actor).total * months),
    ...Object.keys(actor.system.used).map((slug) => drop(`used.${slug}`)),
    ...upkeep,
    prompt("develop", { label: t("harn.develop.spend"), action: "harn.develop" }),
    ...logged(context, text),
  ];
  return { text, changes };
}

const MONTH = "month";
const MONTH_SECONDS = MONTH_DAYS * DAY;
/** A longer leap of the clock is the calendar being set, and not time lived through. */
const MOST_MONTHS = 10 * MONTHS.length;

/** Only those whom somebody plays have their months ended for them. */
const byClock = ({ npc, settings }: Character): boolean => !npc && settings.campaign(campaign).monthsByClock;

/** HM-22: the clock and the GM end the same months, so the clock passes over those already ended by hand. */
export const monthTimer = timerKind<null, Character>("harn.month", {
  batch: true,
  calendar: true,
  tick(_, moment) {
    const { system, npc } = moment.actor;
    if (npc) return { changes: [stopTimer(MONTH)] };
    const passedOver = Math.min(moment.times, system.monthsAhead);
    const lived = !markedOn(moment.actor).dead && moment.times <= MOST_MONTHS;
    const months = lived && byClock(moment.actor) ? moment.times - passedOver : 0;
    const books = [add("monthsAhead", -passedOver, { min: 0 }), set("endedByClock", months > 0)];
    if (!months) return { changes: books };
    const { text, changes } = monthsEnded(moment, months);
    return { changes: [...books, ...changes], lines: [{ text }] };
  },
});

/** Starts a character's count of months, unless it is running. */
export const countMonths = ({ system, npc }: Character, now: number): Change[] =>
  npc || MONTH in system.timers
    ? []
    : [
        monthTimer.start(MONTH, {
          label: t("harn.monthEnd.title"),
          now,
          every: MONTH_SECONDS,
          hidden: true,
          data: null,
        }),
      ];

/** When the clock will next end a month for this character, if it does. */
export function nextMonthEnd(actor: Character, now: number): number | undefined {
  const { system } = actor;
  if (!byClock(actor)) return undefined;
  return (system.timers[MONTH]?.mark ?? now) + (system.monthsAhead + 1) * MONTH_SECONDS;
}

/** HM-22. In the first half of a month that the clock began, the GM is taken to mean the one that it has just ended. */
export const monthEffect = effect({
  id: "harn.monthEnded",
  accepts: harnCharacter.is,
  fields: {},
  bars(_, { actor, now }) {
    const { name, system, settings } = actor;
    const began = system.timers[MONTH]?.mark ?? now;
    const justEnded = system.endedByClock && now - began < MONTH_SECONDS / 2;
    return lifeless(actor) ?? (justEnded && t("harn.monthEnd.justEnded", { name, date: dateAt(began, settings) }));
  },
  changes: (_, context) => [
    ...monthsEnded(context, 1).changes,
    add("monthsAhead", byClock(context.actor) ? 1 : 0),
    set("endedByClock", false),
  ],
});

export const endMonth = action({
  id: "harn.endMonth",
  gmOnly: true,
  by: harnCharacter.is,
  plan: ({ actor, now }) => ({
    title: t("harn.monthEnd.title"),
    subtitle: dateAt(now, actor.settings),
    costs: [{ label: grantText(actor, 1), changes: [monthEffect.deed()] }],
  }),
});

/** HM-24: each neglected skill costs 1 SMP or loses 1 ML. */
export const maintain = action({
  id: "harn.maintain",
  by: harnCharacter.is,
  input: { due: field.list(field.text()) },
  plan({ actor, ask, input }) {
    const due = openSkills(actor).filter(({ system }) => input.due.includes(system.slug));
    const initial = due.slice(0, Math.floor(actor.system.smp)).map(({ system }) => system.slug);
    const kept = ask.many("kept", t("harn.maintain.kept"), due.map(skillOption), {
      initial,
      hint: t("harn.maintain.hint"),
    });
    if (kept.length > actor.system.smp) refuse(t("harn.develop.tooFew"));
    const lost = due.filter(({ system }) => !kept.includes(system.slug));
    const texts = [
      t("harn.maintain.paid", { points: kept.length }),
      ...lost.map(({ name, system }) => t("harn.develop.rose", { skill: name, from: system.ml, to: system.ml - 1 })),
    ];
    const changes = [
      add("smp", -kept.length, { min: 0, orRefuse: t("harn.develop.tooFew") }),
      ...lost.map((skill) => ifThere(add(at(skill, "ml"), -1, { min: 0 }))),
    ];
    return {
      title: t("harn.maintain.title"),
      figures: [{ label: t("harn.develop.left"), value: actor.system.smp - kept.length }],
      costs: [{ label: joined(texts), changes: [...changes, logs(joined(texts))] }],
    };
  },
});
