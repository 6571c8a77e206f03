import {
  action,
  askEntry,
  changesTo,
  effect,
  prompt,
  t,
  term,
  timerKind,
  unanswered,
  type Intent,
  type Plan,
  type PlanContext,
} from "../../core/index.ts";
import { at, need, set } from "../data/changes.ts";
import { harnCharacter, isBeing, type Being } from "../data/actors.ts";
import { harnSkill } from "../data/items.ts";
import { attributeEmlTerms, skillOrStandard } from "../skills/eml.ts";
import { bare, openedEffect, openingMl, unopenedSkills } from "../skills/opening.ts";
import { succeeded } from "../skills/rolls.ts";
import { isOpen, type AnySkill } from "../skills/skill-base.ts";
import { askEml, testPlan } from "../skills/skill-test.ts";
import { MONTH } from "./measures.ts";
import { attunementOf, isOnWheel, primaryOf } from "./wheel.ts";

const STUDY = "attuning";

/** Marks the Primary convocation, so that it stays so when another overtakes it. */
export const primaryEffect = effect({
  id: "harn.primary",
  accepts: isBeing,
  fields: {},
  changes(_, { actor }) {
    const primary = primaryOf(actor);
    return primary ? [set(at(primary, "primary"), true)] : [];
  },
});

/** After a month of study the mage is owed the test (CM-11). */
export const studyTimer = timerKind<{ slug: string; name: string }, Being>("harn.attuning", {
  end({ data: { slug, name } }) {
    const label = t("harn.attune.to", { skill: name });
    return {
      changes: [prompt(STUDY, { label, action: "harn.attune", input: { convocation: slug } })],
      lines: [{ text: t("harn.attune.studied", { skill: name }) }],
    };
  },
});

const attuning = (skills: AnySkill[]): Intent[] => [
  primaryEffect.deed(),
  ...skills.map((skill) => openedEffect.deed({ skill: bare(skill), granted: true })),
  primaryEffect.deed(),
];

/** The test is Aura × 5, less 10 for each step round the wheel. */
function attunementTest({ actor, ask }: PlanContext<Being>, skill: AnySkill): Plan {
  const { standing, modifier } = attunementOf(actor, skill);
  const eml = askEml(ask, [
    ...attributeEmlTerms(actor, "aura"),
    term("standing", t(`harn.standing.${standing}`), modifier, "CM-11"),
  ]);
  const label = t("harn.open.opened", { skill: skill.name, ml: openingMl(actor, skill).total });
  return testPlan(actor, { title: t("harn.attune.to", { skill: skill.name }), eml }, ({ level }) =>
    succeeded(level)
      ? { results: [changesTo(actor, label, attuning([skill]), actor.uuid)] }
      : { lines: [{ text: t("harn.attune.failed") }] },
  );
}

function study({ actor, now }: PlanContext<Being>, { name, system }: AnySkill): Plan {
  const label = t("harn.attune.to", { skill: name });
  const busy = t("harn.attune.busy", { name: actor.name });
  const timer = studyTimer.start(STUDY, { label, now, lasts: MONTH, endable: true, data: { slug: system.slug, name } });
  const changes = [need(`timers.${STUDY}`, busy, null), need(`prompts.${STUDY}`, busy, null), timer];
  return {
    title: label,
    confirm: t("harn.attune.begin"),
    notes: [{ text: t("harn.attune.how") }],
    costs: [{ label: t("harn.attune.begun"), changes }],
  };
}

/** CM-11: a new mage has a Primary convocation and Neutral. Each further one takes a month and a test. */
export const attune = action({
  id: "harn.attune",
  by: isBeing,
  catalogue: true,
  plan(context) {
    const { actor, item, dropped, ask, catalogue, gm } = context;
    const left = unopenedSkills(actor, catalogue).filter(({ system }) => system.group === "magic");
    const labelOf = (it: AnySkill) =>
      t("harn.attune.option", {
        skill: it.name,
        standing: t(`harn.standing.${attunementOf(actor, it).standing}`),
        ml: openingMl(actor, it).total,
      });
    const given = [dropped, item].find(harnSkill.is);
    const skill =
      given ?? (left.length ? askEntry(ask, "convocation", t("harn.attune.which"), left, { labelOf }) : undefined);
    if (!skill) return unanswered(t("harn.attune.title"), t("harn.attune.noneLeft", { name: actor.name }));
    if (context.prompt) return { ...attunementTest(context, skill), final: true };

    const isFirst = !primaryOf(actor);
    const inPlay = harnCharacter.is(actor) && actor.system.created;
    const atOnce = isFirst || !harnCharacter.is(actor) || (gm && ask.flag("now", t("harn.attune.atOnce")));
    if (!atOnce) return study(context, skill);
    const neutral = skillOrStandard(actor, "neutral", catalogue);
    const skills = [skill, ...(isFirst && isOnWheel(skill) && neutral && !isOpen(neutral) ? [neutral] : [])];
    const opens = skills.map((it) => t("harn.open.opened", { skill: it.name, ml: openingMl(actor, it).total }));
    return {
      title: t("harn.attune.to", { skill: skill.name }),
      confirm: t("harn.attune.title"),
      notes: opens.map((text) => ({ text })),
      blockers: [inPlay && !gm && t("harn.attune.byGm")],
      quiet: !inPlay,
      costs: [{ label: labelOf(skill), changes: attuning(skills) }],
    };
  },
});
