import { withEffectsNamed } from "../../../rules/core/data/affected.ts";
import { itemWork } from "../../../rules/core/view/figures.ts";
import { emlOf } from "../figures.ts";
import {
  button,
  sum,
  t,
  term,
  type ActionId,
  type Block,
  type Figure,
  type Row,
  type SheetContext,
  type Use,
} from "../../../rules/core/index.ts";
import { at, own } from "../../../rules/harn/data/changes.ts";
import { bleedingWounds } from "../../../rules/harn/health/healing.ts";
import { harnCharacter, type Being } from "../../../rules/harn/data/actors.ts";
import { attributeBreakdown, attributeOf } from "../../../rules/harn/character/attributes.ts";
import { emlTerms } from "../../../rules/harn/skills/eml.ts";
import { harnSkill, type Skill } from "../../../rules/harn/data/items.ts";
import { needsTeacher, openingMl } from "../../../rules/harn/skills/opening.ts";
import { isOpen, maximumMl, skillIndex, skillOf } from "../../../rules/harn/skills/skill-base.ts";
import { inSheetOrder } from "../../../rules/harn/skills/skill-test.ts";
import { skillSpecialties, specialtyBar } from "../../../rules/harn/skills/specialties.ts";
import { ATTRIBUTES } from "../../../rules/harn/data/vocabulary.ts";
import { baseValue, emlValue } from "./cells.ts";

/** Skills whose test is an action of its own. */
const OWN_ACTIONS = new Map<string, ActionId>([
  ["jumping", "harn.jump"],
  ["stealth", "harn.sneak"],
]);

export function useOfSkill(actor: Being, skill: Skill): Use {
  const item = skill.id;
  const { group } = skill.system;
  if (group === "psionic" && isOpen(skill)) return { action: "harn.talent", item };
  if (group === "magic" && !isOpen(skill)) return { action: "harn.attune", item };
  if (isOpen(skill)) return { action: OWN_ACTIONS.get(skill.system.slug) ?? "harn.test", item };
  return {
    action: harnCharacter.is(actor) && actor.system.created && needsTeacher(skill) ? "harn.train" : "harn.open",
    item,
  };
}

/** How the ML came to be: what it opened at, and what has been gained since. */
function masteryBreakdown({ system }: Skill, ml: number) {
  const openedAt = system.openedAt ?? ml;
  return sum([
    term("opened", system.openedAt === null ? t("harn.field.ml") : t("harn.sheet.openedAt"), openedAt, "HM-03", {
      always: true,
    }),
    term("gained", t("harn.sheet.gained"), ml - openedAt, "harn-gained"),
  ]);
}

export function skillRow(actor: Being, skill: Skill): Row {
  const { id, name, system } = skill;
  const use = useOfSkill(actor, skill);
  const row = {
    id,
    item: skill,
    label: name,
    use,
    group: t(`harn.group.${system.group}`),
    depth: skillOf(actor, system.specialtyOf) ? 1 : 0,
  };
  const stored = at(skill, "ml");
  const { ml } = system;
  if (ml === null) {
    const opensAt = openingMl(actor, skill);
    return {
      ...row,
      tags: [{ label: t("harn.sheet.unopened"), hint: t("harn.sheet.opensAt", { ml: opensAt.total }) }],
      cells: [baseValue(actor, skill), { value: "—", input: stored }, undefined, undefined],
      buttons: [button(t("harn.open.title", { skill: name }), "lock-open", "harn.open", { item: id })],
    };
  }
  const eml = emlValue(emlTerms(actor, skill));
  const maximum = maximumMl(actor, skill);
  const index = skillIndex(ml);
  return {
    ...row,
    tags: [
      system.native && { label: t("harn.sheet.native") },
      system.group === "psionic" && { label: t("harn.sheet.tires", { levels: system.fatigue }) },
      system.piety !== 0 && { label: t("harn.sheet.piety", { piety: system.piety }) },
      ml > maximum && { label: t("harn.sheet.overMaximum", { maximum }), tone: "bad" },
    ],
    cells: [
      baseValue(actor, skill),
      { value: ml, input: stored, breakdown: () => masteryBreakdown(skill, ml) },
      {
        value: index,
        breakdown: () => sum([term("si", t("harn.sheet.index", { ml }), index, "HM-08", { always: true })]),
      },
      {
        ...eml,
        breakdown: () => withEffectsNamed(actor, itemWork(harnSkill, skill, emlOf)),
        use,
        ...(eml.value < Math.min(ml, 95) && { tone: "bad" }),
      },
    ],
    buttons: [
      system.specialties.length > 0 &&
        !specialtyBar(actor, skill) &&
        button(t("harn.specialty.take"), "code-branch", "harn.specialise", { item: id }),
      button(t("harn.opposed.title"), "people-arrows", "harn.opposed", { item: id }),
    ],
  };
}

export const skillBlock = (actor: Being): Block => ({
  kind: "list",
  id: "skills",
  dense: true,
  title: t("harn.sheet.skills"),
  types: [harnSkill.id],
  empty: t("harn.sheet.noSkills"),
  columns: [t("harn.sheet.sb"), t("harn.sheet.ml"), t("harn.sheet.si"), t("harn.sheet.eml")],
  buttons: [
    harnCharacter.is(actor)
      ? actor.settings.on(skillSpecialties) && button(t("harn.specialty.take"), "code-branch", "harn.specialise")
      : button(t("harn.open.many"), "list-check", "harn.addSkills"),
  ],
  rows: inSheetOrder(harnSkill.of(actor)).map((skill) => {
    const row = skillRow(actor, skill);
    // A creature has too few skills to need headings.
    return harnCharacter.is(actor) ? row : { ...row, group: "" };
  }),
});

export const attributeBlock = (actor: Being, { editing }: SheetContext): Block => ({
  kind: "figures",
  title: t("harn.field.attributes"),
  figures: ATTRIBUTES.map((attribute): Figure => ({
    label: t(`harn.short.${attribute}`),
    ...(editing
      ? { input: own(`attributes.${attribute}`) }
      : {
          value: attributeOf(actor, attribute),
          breakdown: () => withEffectsNamed(actor, (it) => attributeBreakdown(it, attribute)),
          use: { action: "harn.attribute", input: { attribute } },
        }),
  })),
});

/** The actions that need more than a click on a skill. */
export function featBlock(actor: Being): Block {
  const skills = harnSkill.of(actor).filter(isOpen);
  const crafts = skills.some(({ system }) => system.group === "craft");
  const heals = isOpen(skillOf(actor, "physician"));
  return {
    kind: "buttons",
    title: t("harn.sheet.feats"),
    buttons: [
      button(t("harn.opposed.title"), "people-arrows", "harn.opposed"),
      isOpen(skillOf(actor, "stealth")) && button(t("harn.sheet.sneak"), "user-ninja", "harn.sneak"),
      isOpen(skillOf(actor, "jumping")) && button(t("harn.field.jump"), "person-running", "harn.jump"),
      button(t("harn.lift.title"), "weight-hanging", "harn.lift"),
      skills.some(({ system }) => system.family === "script") && button(t("harn.read.title"), "scroll", "harn.read"),
      crafts && button(t("harn.craft.appraise"), "scale-balanced", "harn.appraise"),
      crafts && button(t("harn.craft.make"), "hammer", "harn.craft"),
      button(t("harn.conflict.title"), "brain", "harn.conflict"),
      heals && button(t("harn.physician.treat"), "kit-medical", "harn.treat"),
      heals && actor.settings.on(bleedingWounds) && button(t("harn.physician.stanch"), "droplet-slash", "harn.stanch"),
      heals && button(t("harn.physician.attend"), "bed-pulse", "harn.attend"),
    ],
  };
}
