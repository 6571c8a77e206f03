import {
  action,
  add,
  at,
  DAY,
  drop,
  field,
  joined,
  prompt,
  refuse,
  set,
  sum,
  t,
  term,
  timerKind,
  type Breakdown,
  type Change,
  type Moment,
  type Text,
} from "../core/index.ts";
import { harnCharacter, type Character } from "./actors.ts";
import { attributeOf } from "./attributes.ts";
import { campaign } from "./campaign.ts";
import { isJobSkill } from "./development.ts";
import { logged } from "./log.ts";
import { occupationOf, openingMl } from "./opening.ts";
import { markUsed, openSkills, skillOption, type OpenSkill } from "./skill-test.ts";
import { MONTH_DAYS, MONTHS } from "./vocabulary.ts";

type Context = Omit<Moment<Character>, "dice">;

/** HB-02: the date at a moment of world time. */
export function dateAt(now: number, settings: Character["settings"]): Text {
  const days = Math.floor(now / DAY);
  const months = Math.floor(days / MONTH_DAYS);
  const years = Math.floor(months / MONTHS.length);
  const month = t(`harn.month.${MONTHS[months - years * MONTHS.length] ?? "unknown"}`);
  return t("harn.date", {
    day: days - months * MONTH_DAYS + 1,
    month,
    year: settings.campaign(campaign).firstYear + years,
  });
}

/** HM-22. */
export const monthlySmp = (actor: Character): Breakdown =>
  sum([
    term("study", t("harn.monthEnd.study"), 30, { source: "HM-22" }),
    actor.settings.on("HM-22") &&
      term("will", t("harn.rule.HM-22.name"), 3 * Math.max(0, attributeOf(actor, "will") - 10), { source: "HM-22" }),
  ]);

const HOURS_FOR_SMP = 4;

/** HM-24: the skills that went unused this month and have something to lose. */
function neglected(actor: Character): OpenSkill[] {
  if (!actor.settings.on("HM-24")) return [];
  return openSkills(actor).filter((skill) => {
    const { slug, native, ml, openedAt } = skill.system;
    if (native || actor.system.used[slug]) return false;
    return ml > (openedAt ?? openingMl(actor, skill).total);
  });
}

function monthEnded(context: Context): { text: Text; changes: Change[] } {
  const { actor, newId } = context;
  const points = monthlySmp(actor).total;
  const due = neglected(actor).map(({ system }) => system.slug);
  const text = t("harn.monthEnd.granted", { points });
  const changes = [
    add("smp", points),
    ...Object.keys(actor.system.used).map((slug) => drop(`used.${slug}`)),
    ...(due.length
      ? [prompt(`maintain-${newId()}`, { label: t("harn.maintain.title"), action: "harn.maintain", input: { due } })]
      : []),
    prompt("develop", { label: t("harn.develop.spend"), action: "harn.develop" }),
    ...logged(context, text),
  ];
  return { text, changes };
}

export const monthTimer = timerKind<null, Character>("harn.month", {
  tick(_, moment) {
    const { system, settings } = moment.actor;
    if (system.conditions.dead || !settings.campaign(campaign).monthsByClock) return undefined;
    const { text, changes } = monthEnded(moment);
    return { changes, lines: [{ text }] };
  },
});

export const MONTH = "month";

export const startMonth = (now: number): Change =>
  monthTimer.start(MONTH, { label: t("harn.monthEnd.title"), now, every: MONTH_DAYS * DAY, hidden: true, data: null });

/** HM-22. It starts the 30-day count afresh. */
export const endMonth = action({
  id: "harn.endMonth",
  by: harnCharacter.is,
  plan(context) {
    const { actor, gm, now } = context;
    if (!gm) refuse(t("harn.gmOnly"));
    const { text, changes } = monthEnded(context);
    return {
      title: t("harn.monthEnd.title"),
      subtitle: dateAt(now, actor.settings),
      costs: [{ label: text, changes: [...changes, startMonth(now)] }],
    };
  },
});

/** HM-22: 1 SMP for 4 hours, to be spent on the job's skills. */
export const work = action({
  id: "harn.work",
  by: harnCharacter.is,
  plan(context) {
    const { actor, ask } = context;
    const skills = openSkills(actor).filter((skill) => isJobSkill(actor, skill));
    if (!skills.length) refuse(t("harn.work.noJob", { name: actor.name }));
    const hours = ask.number("hours", t("harn.work.hours"), {
      initial: 40,
      min: 1,
      max: 10_000,
      hint: t("harn.work.hint"),
    });
    const label = t("harn.work.earned", { hours, points: hours / HOURS_FOR_SMP });
    const used = markUsed(
      actor,
      skills.map(({ system }) => system.slug),
    );
    return {
      title: t("harn.work.title"),
      subtitle: occupationOf(actor)?.name,
      confirm: t("harn.confirm"),
      figures: [{ label: t("harn.field.jobSmp"), value: hours / HOURS_FOR_SMP }],
      notes: [{ text: joined(skills.map(({ name }) => name)), quiet: true }],
      costs: [{ label, changes: [add("jobSmp", hours / HOURS_FOR_SMP), ...used, ...logged(context, label)] }],
    };
  },
});

/** HM-24: each neglected skill costs 1 SMP or loses 1 ML. */
export const maintain = action({
  id: "harn.maintain",
  by: harnCharacter.is,
  input: { due: field.list(field.text()) },
  plan(context) {
    const { actor, ask, input } = context;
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
      add("smp", -kept.length, { min: 0 }),
      ...lost.map((skill) => add(at(skill, "ml"), -1, { min: 0 })),
    ];
    return {
      title: t("harn.maintain.title"),
      confirm: t("harn.confirm"),
      figures: [{ label: t("harn.develop.left"), value: actor.system.smp - kept.length }],
      costs: [{ label: joined(texts), changes: [...changes, ...logged(context, joined(texts))] }],
    };
  },
});

/** HM-23. */
export const award = action({
  id: "harn.award",
  by: harnCharacter.is,
  plan(context) {
    const { actor, ask, gm, newId } = context;
    if (!gm) refuse(t("harn.gmOnly"));
    const count = ask.number("count", t("harn.award.count"), { initial: 1, min: 1, max: 10 });
    const combat = ask.flag("combat", t("harn.award.combat"), { hint: t("harn.award.combatHint") });
    const slugs = ask.many("skills", t("harn.sheet.skills"), openSkills(actor).map(skillOption));
    const skills = openSkills(actor).filter(({ system }) => slugs.includes(system.slug));
    const label = t("harn.award.given", {
      count,
      skills: joined([...skills.map(({ name }) => name), combat && t("harn.develop.inCombat")]),
    });
    const rolls = slugs.flatMap((skill) =>
      Array.from({ length: count }, () => set(`bonusRolls.${newId()}`, { skill, combat })),
    );
    return {
      title: t("harn.award.title"),
      confirm: t("harn.confirm"),
      blockers: [!slugs.length && t("harn.award.none")],
      costs: [{ label, changes: [...rolls, ...logged(context, label)] }],
    };
  },
});
