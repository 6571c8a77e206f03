import {
  action,
  createItem,
  effect,
  field,
  houseRule,
  limited,
  refuse,
  rowOf,
  sum,
  t,
  table,
  term,
  type Breakdown,
  type Catalogue,
  type Change,
  type Text,
} from "../../core/index.ts";
import { at, drop, set } from "../data/changes.ts";
import { harnCharacter, isBeing, type Being } from "../data/actors.ts";
import { multiple, skillOrStandard } from "./eml.ts";
import { harnSkill } from "../data/items.ts";
import { attunementOf } from "../magic/wheel.ts";
import { logged } from "../advancement/log.ts";
import { jobSkillsOf, occupationOf } from "../character/occupations.ts";
import { isOpen, maximumMl, skillBase, skillOf, slugWithin, withSystem, type AnySkill } from "./skill-base.ts";
import { askName, inSheetOrder, skillOption } from "./skill-test.ts";
import { openedByHand } from "../character/steps.ts";
import { specialtyBar } from "./specialties.ts";
import { CLASSES } from "../data/vocabulary.ts";
import { sourceOf, unaffected } from "../../core/data/affected.ts";

/** Every character has the Condition skill, from which Endurance is worked out. */
export const conditionSkill = houseRule("HB-03", { off: true });

/** HB-04: what a native tongue adds to SB. */
export const nativeTable = table({
  id: "harnNativeTongue",
  certainty: "confirmed",
  key: "socialClass",
  columns: { socialClass: field.choice(CLASSES, "harn.class"), bonus: field.int() },
  rows: [
    { socialClass: "slave", bonus: 50 },
    { socialClass: "serf", bonus: 50 },
    { socialClass: "unguilded", bonus: 60 },
    { socialClass: "guilded", bonus: 60 },
    { socialClass: "noble", bonus: 70 },
  ],
});

/** HM-03, HM-04 and HB-04: the ML at which a skill opens. Of its own multiplier and the occupation's, the higher applies. */
export function openingMl(being: Being, affected: AnySkill): Breakdown {
  // The ML is kept for good, so no Active Effect has a part in it.
  const [actor, skill] = [sourceOf(being), unaffected(affected)];
  const { slug, group, omlBonus, native } = skill.system;
  const { oml } = group === "magic" ? attunementOf(actor, skill) : skill.system;
  const base = skillBase(actor, skill);
  const job = occupationOf(actor);
  const jobOml = jobSkillsOf(actor).find((entry) => entry.skill === slug)?.oml ?? 0;
  const socialClass = harnCharacter.is(actor) ? actor.system.socialClass : "unguilded";
  const all = sum([
    multiple(t("harn.sheet.sb"), base, oml, "HM-03"),
    job &&
      !native &&
      term(
        "occupation",
        t("harn.open.byJob", { job: job.name, oml: jobOml }),
        base * Math.max(0, jobOml - oml),
        "HM-04",
      ),
    term("bonus", t("harn.field.omlBonus"), omlBonus, "harn-opening-bonus"),
    native && term("native", t("harn.field.native"), rowOf(actor.settings, nativeTable, socialClass).bonus, "HB-04"),
  ]);
  return limited(all, { min: 0, max: maximumMl(actor, skill) }, t("harn.open.maximum"), "HM-06");
}

/** Opens a skill at `ml`: the actor's own unopened row if there is one, and otherwise a new one. */
export function opened(actor: Being, skill: AnySkill, ml: number, id: string): Change[] {
  const held = skillOf(actor, skill.system.slug);
  if (!held) return [createItem(id, withSystem(skill, { ml, openedAt: ml }))];
  return [set(at(held, "ml"), ml), set(at(held, "openedAt"), ml), set(at(held, "native"), skill.system.native)];
}

/** Puts a skill on the sheet, unopened, unless it is there. */
export const listed = (actor: Being, skill: AnySkill, id: string): Change[] =>
  skillOf(actor, skill.system.slug) ? [] : [createItem(id, withSystem(skill, { ml: null, openedAt: null }))];

/** A skill as a card carries it, with nothing of the sheet that it was on. */
export const bare = ({ type, name, img, system, effects, flags }: AnySkill): AnySkill => ({
  type,
  name,
  img,
  system,
  ...(effects && { effects }),
  ...(flags && { flags }),
});

export const listedEffect = effect({
  id: "harn.listed",
  accepts: isBeing,
  fields: { skill: field.data<AnySkill>() },
  changes: ({ skill }, { actor, newId }) => listed(actor, skill, newId()),
});

/** "Language" and "Script" themselves stand for any one that is not listed. */
export const isTemplate = ({ system }: AnySkill): boolean => system.slug === system.family;

export const instanceOf = (template: AnySkill, name: string): AnySkill => ({
  ...withSystem(template, { slug: slugWithin(template.system.slug, name), description: { value: "" } }),
  name: `${template.name}: ${name}`,
});

/** The skills that an actor could still open: the compendia's, and their own unopened rows. */
export function unopenedSkills(actor: Being, catalogue: Catalogue): AnySkill[] {
  const standard = harnSkill
    .in(catalogue)
    .filter((it) => !skillOf(actor, it.system.slug) && !isTemplate(it) && !it.system.specialtyOf);
  const all = [
    ...harnSkill.of(actor).filter((it) => !isOpen(it)),
    ...standard.map((it) => withSystem(it, { ml: null })),
  ];
  return inSheetOrder(all.filter(({ system }) => system.slug !== "condition" || actor.settings.on(conditionSkill)));
}

/** HM-28: all of Craft & Lore but the everyday skills. */
export const needsTeacher = ({ system }: AnySkill): boolean => system.group === "craft" && system.oml < 3;

/** HM-28 and HM-29: what a finished character must do before this skill opens. */
function openingBar(actor: Being, skill: AnySkill): Text | undefined {
  const { name, system } = skill;
  if (!harnCharacter.is(actor) || !actor.system.created || system.automatic) return undefined;
  if (system.group === "magic") return t("harn.attune.needed", { skill: name });
  if (system.group === "psionic") return t("harn.talent.inborn", { skill: name });
  if (needsTeacher(skill)) return t("harn.open.needsTeacher", { skill: name });
  const fought = system.group !== "combat" || actor.system.foughtWith[system.slug];
  return fought ? undefined : t("harn.open.needsFight", { skill: name });
}

/** HM-09: a specialty opens at its parent's ML, and any other skill at its own opening. */
function termsOfOpening(actor: Being, skill: AnySkill): { ml: Breakdown; bar: Text | undefined } {
  const parent = skillOf(actor, skill.system.specialtyOf);
  if (!isOpen(parent)) return { ml: openingMl(actor, skill), bar: openingBar(actor, skill) };
  const ml = sum([term("parent", t("harn.term.ml", { name: parent.name }), parent.system.ml, "harn-specialty")]);
  return { ml, bar: specialtyBar(actor, parent) };
}

/** HM-03: opens a skill at the ML that it then comes to. The GM can grant one that has not been earned. */
export const openedEffect = effect({
  id: "harn.opened",
  accepts: isBeing,
  fields: { skill: field.data<AnySkill>(), granted: field.flag(), unlogged: field.flag() },
  bars({ skill, granted }, { actor }) {
    const held = skillOf(actor, skill.system.slug);
    if (isOpen(held)) return t("harn.open.already", { name: actor.name, skill: held.name });
    return !granted && termsOfOpening(actor, skill).bar;
  },
  changes({ skill, unlogged }, context) {
    const { actor, newId } = context;
    const { slug, specialtyOf } = skill.system;
    const ml = termsOfOpening(actor, skill).ml.total;
    return [
      ...opened(actor, skill, ml, newId()),
      ...openedByHand(actor, slug, specialtyOf),
      drop(`foughtWith.${slug}`),
      ...(unlogged ? [] : logged(context, t("harn.open.opened", { skill: skill.name, ml }))),
    ];
  },
});

/** HM-03: what a drop does, and the button on an unopened row. */
export const open = action({
  id: "harn.open",
  by: isBeing,
  plan({ actor, item, dropped, ask, gm }) {
    const given = dropped ?? item;
    if (!harnSkill.is(given)) refuse(t("refusal.nothingDropped"));
    let skill: AnySkill = isTemplate(given) ? instanceOf(given, askName(ask, given.name)) : given;
    const held = skillOf(actor, skill.system.slug);
    if (isOpen(held)) refuse(t("harn.open.already", { name: actor.name, skill: held.name }));
    const canBeNative = skill.system.family === "language" && !harnSkill.of(actor).some(({ system }) => system.native);
    const initial = !harnSkill.of(actor).some(({ system }) => system.family === "language");
    skill = withSystem(held ?? skill, {
      native: canBeNative && ask.flag("native", t("harn.field.native"), { initial }),
    });

    const { ml, bar } = termsOfOpening(actor, skill);
    if (bar && !held && !ask.flag("now", t("harn.open.now"), { initial: gm, hint: bar })) {
      const changes = [listedEffect.deed({ skill: bare(skill) })];
      return { title: skill.name, quiet: true, confirm: t("harn.open.listOnly"), costs: [{ changes }] };
    }
    const label = t("harn.open.opened", { skill: skill.name, ml: ml.total });
    const inPlay = harnCharacter.is(actor) && actor.system.created;
    return {
      title: t("harn.open.title", { skill: skill.name }),
      confirm: t("harn.open.confirm"),
      breakdown: ml,
      quiet: !inPlay,
      costs: [{ label, changes: [openedEffect.deed({ skill: bare(skill), granted: gm })] }],
    };
  },
});

/** Every character starts with the automatic skills (HM-05). */
export const defaultSkills = (actor: Being, catalogue: Catalogue): AnySkill[] =>
  harnSkill
    .in(catalogue)
    .filter(({ system }) => system.automatic || (system.slug === "condition" && actor.settings.on(conditionSkill)))
    .map((skill) => skillOf(actor, skill.system.slug) ?? skill);

/** Opens any skill from a list, for those who would rather not drag. */
export const addSkills = action({
  id: "harn.addSkills",
  by: isBeing,
  catalogue: true,
  plan({ actor, ask, catalogue }) {
    const usual = ["awareness", "dodge", "initiative", "stealth", "unarmed"];
    const slugs = ask.many("skills", t("harn.sheet.skills"), unopenedSkills(actor, catalogue).map(skillOption), {
      initial: usual,
    });
    const skills = slugs.flatMap((slug) => skillOrStandard(actor, slug, catalogue) ?? []);
    return {
      title: t("harn.open.many"),
      confirm: t("harn.open.confirm"),
      quiet: true,
      blockers: skills.map((skill) => openingBar(actor, skill)),
      costs: skills.map((skill) => ({ changes: [openedEffect.deed({ skill: bare(skill), unlogged: true })] })),
    };
  },
});
