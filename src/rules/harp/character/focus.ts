import {
  action,
  DAY,
  houseRule,
  itemById,
  refuse,
  stopTimer,
  t,
  term,
  timerKind,
  unanswered,
  type Ask,
  type ItemData,
  type Settings,
  type SystemOf,
  type Term,
} from "../../core/index.ts";
import { isHarp, type HarpActor } from "../data/actors.ts";
import { itemRules } from "./bonuses.ts";
import { harpSkill, harpTalent, type SkillItem } from "../data/items.ts";
import { asSkill, SUBSKILL_PENALTY, subskillTerms, type Skill } from "../skills/skills.ts";
import { at, set } from "../data/changes.ts";
import { isDead } from "../health/condition.ts";

/** Some skills are learned with one focus, and are harder to use on another. */
export const focusSkills = houseRule("HP-05");

/** One who speaks with one kind of animal can speak with the others, at -20. */
export const speakingWithAnimals = houseRule("HP-06");

type AnySkill = ItemData<SystemOf<typeof harpSkill>>;

/** Whether a skill has one focus (HP-05). With that rule off, it is bought once for each specialty. */
export const hasFocus = (settings: Settings, { system }: AnySkill): boolean =>
  system.kind === "focus" && settings.on(focusSkills);

export const hasSpecialties = (settings: Settings, skill: AnySkill): boolean =>
  skill.system.kind === "specialty" || (skill.system.kind === "focus" && !hasFocus(settings, skill));

/** HP-05: any specialisation but the focus rolls at -20. */
export function askSpecialisation(ask: Ask, actor: HarpActor, item: SkillItem): Term[] {
  if (!hasFocus(actor.settings, item) || !item.system.ranks) return [];
  const other = t("harp.focus.other");
  const chosen = ask.choice("specialisation", t("harp.focus.specialisation"), [
    { value: "focus", label: item.system.specialty || t("harp.focus.title") },
    { value: "other", label: other },
  ]);
  return chosen === "other" ? subskillTerms(actor, asSkill(item), other, "HP-05") : [];
}

export const SPEAK_WITH_ANIMALS = "speak-with-normal-animals";
const ANIMAL_SKILLS = ["animal-handling", "beastmastery"];

/** HP-06: other kinds of animal are at -20, which one take of Multiple Subskill Proficiency removes. */
export function askAnimalSpeech(ask: Ask, actor: HarpActor, skill: Skill): Term[] {
  const talks = skill.category === "influence" || ANIMAL_SKILLS.includes(skill.slug);
  const held = itemRules(actor).grants("speakWithAnimals");
  const [first] = held;
  if (!first || !talks) return [];
  const label = t("harp.focus.otherAnimals");
  const chosen = ask.choice("animals", t("harp.focus.speakingTo"), [
    { value: "none", label: t("harp.focus.noAnimal") },
    { value: "chosen", label: held.map(({ item }) => item.system.choice || item.name).join(", ") },
    { value: "other", label, disabled: !actor.settings.on(speakingWithAnimals) },
  ]);
  if (chosen !== "other") return [];
  const eased = harpTalent
    .of(actor)
    .find(({ system }) => system.asks === "subskill" && system.choice === SPEAK_WITH_ANIMALS);
  const penalty = term("animals", label, SUBSKILL_PENALTY, "HP-06");
  return eased ? [penalty, term("animalsEased", eased.name, -SUBSKILL_PENALTY, "HP-06")] : [penalty];
}

const trainingId = (skill: { id: string }) => `focus-${skill.id}`;

export const focusTimer = timerKind<{ skill: string; focus: string }, HarpActor>("harp.focus", {
  end({ data: { skill: id, focus } }, { actor }) {
    const skill = itemById(actor, id);
    if (!harpSkill.is(skill) || isDead(actor)) return {};
    const text = t("harp.focus.moved", { skill: skill.name, focus });
    return { changes: [set(at(skill, "specialty"), focus)], lines: [{ text, tone: "good" }] };
  },
});

export const focusInTraining = (actor: HarpActor, skill: SkillItem): string | undefined =>
  focusTimer.on(actor).find(({ id }) => id === trainingId(skill))?.data.focus;

/** HP-05: moving the focus takes a week, and the GM can finish it early. The first focus is simply named. */
export const refocus = action({
  id: "harp.refocus",
  by: isHarp,
  uses: harpSkill.is,
  plan({ actor, item, ask, now, gm }) {
    if (!hasFocus(actor.settings, item)) refuse(t("harp.refusal.noFocus", { skill: item.name }));
    const training = focusInTraining(actor, item);
    const focus = ask.text("focus", t("harp.focus.new"), { initial: training });
    if (!focus) return unanswered(t("harp.focus.move"), t("harp.refusal.nameFocus"));
    if (focus === item.system.specialty) refuse(t("harp.refusal.sameFocus", { focus }));
    const atOnce =
      !item.system.specialty || (gm && ask.flag("finish", t("harp.focus.finish"), { initial: Boolean(training) }));
    const names = { skill: item.name, focus };
    const label = t(atOnce ? "harp.focus.moved" : "harp.focus.training", names);
    const changes = atOnce
      ? [set(at(item, "specialty"), focus), stopTimer(trainingId(item))]
      : [focusTimer.start(trainingId(item), { label, now, lasts: 7 * DAY, data: { skill: item.id, focus } })];
    return {
      title: t("harp.focus.move"),
      subtitle: item.name,
      confirm: t(atOnce ? "harp.confirm.save" : "harp.focus.start"),
      costs: [{ label, changes }],
    };
  },
});
