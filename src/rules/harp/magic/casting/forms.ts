import {
  action,
  DAY,
  field,
  houseRule,
  itemById,
  optionsOf,
  refuse,
  slugify,
  stopTimer,
  t,
  table,
  term,
  timerKind,
  type Ask,
  type Option,
  type Settings,
  type Term,
  type Text,
} from "../../../core/index.ts";
import { isHarp, type HarpActor } from "../../data/actors.ts";
import { itemRules } from "../../character/bonuses.ts";
import { STATS } from "../../data/vocabulary.ts";
import { ELEMENTS, harpDeity, harpSpell, magicFields, type Element, type Spell, type SpellData } from "../types.ts";
import { at, set } from "../../data/changes.ts";
import { isDead } from "../../health/condition.ts";

/** One spell holds all its forms, and those outside its focus are harder. */
export const subSpells = houseRule("HP-16");

/** A talent eases the forms outside a spell's focus. */
export const subspellProficiency = houseRule("HP-29");

const OFF_FOCUS = -20;
const OPPOSED = -40;
/** HP-29: two takes ease this much, and no more is allowed. */
const MOST_EASED = 20;

/** The forms that are hardest for one who is focused on the other (HP-16). Each row works both ways. */
export const opposedForms = table({
  id: "harpOpposedForms",
  certainty: "confirmed",
  columns: magicFields({ form: field.text(), opposes: field.text() }),
  unique: ["form", "opposes"],
  check: (rows) => rows.some((row) => slugify(row.form) === slugify(row.opposes)) && t("harp.cast.opposesItself"),
  rows: [
    { form: "fire", opposes: "water" },
    { form: "earth", opposes: "air" },
  ],
});

export function formsOf({ formKind, forms }: SpellData): Option[] {
  if (formKind === "elements") return optionsOf(ELEMENTS, "harp.spell.element");
  if (formKind === "stats") return optionsOf(STATS, "harp.stat");
  return formKind === "named" ? forms.filter(slugify).map((label) => ({ value: slugify(label), label })) : [];
}

export const formLabel = (spell: SpellData, form: string): Text | undefined =>
  formsOf(spell).find(({ value }) => value === form)?.label;

/** A spell's name with its form, where it has forms. */
export function formName(name: string, spell: SpellData, form: string): Text {
  const label = formLabel(spell, form);
  return label ? t("harp.spell.inForm", { name, form: label }) : name;
}

/** The focus form: the first, until another has been chosen. */
export function focusOf({ system }: Pick<Spell, "system">): string {
  const forms = formsOf(system);
  return (forms.find(({ value }) => value === system.focus) ?? forms[0])?.value ?? "";
}

export function askForm(ask: Ask, spell: SpellData, initial: string, label = t("harp.field.magic.form")): string {
  const forms = formsOf(spell);
  return forms.length ? ask.choice("form", label, forms, { initial }) : "";
}

export const elementOf = (spell: SpellData, form: string): Element | undefined =>
  ELEMENTS.find((element) => element === form) ??
  ((spell.kind === "elemental" || spell.does === "wall") && !spell.critical ? spell.element : undefined);

const opposes = (settings: Settings, a: string, b: string): boolean =>
  settings
    .rows(opposedForms)
    .map((row) => [slugify(row.form), slugify(row.opposes)])
    .some((pair) => pair.includes(a) && pair.includes(b));

/** HP-16: the penalty for a form other than the focus. HP-29: each take of Multiple Subspell Proficiency eases it. */
export function formTerms(actor: HarpActor, spell: Spell, form: string): Term[] {
  const focus = focusOf(spell);
  if (form === focus || !actor.settings.on(subSpells)) return [];
  const penalty = opposes(actor.settings, focus, form)
    ? term("form", t("harp.cast.opposedForm"), OPPOSED, "HP-16")
    : term("form", t("harp.cast.offFocus"), OFF_FOCUS, "HP-16");
  const takes = actor.settings.on(subspellProficiency) ? itemRules(actor).grants(`subspell:${spell.system.slug}`) : [];
  const eased = takes.reduce((total, { amount }) => total + amount, 0);
  const [first] = takes;
  return first ? [penalty, term("subspell", first.item.name, Math.min(MOST_EASED, eased), "HP-29")] : [penalty];
}

/** HP-29: the deity, if any, that forbids this form to the actor. */
export function forbiddenBy(actor: HarpActor, spell: SpellData, form: string): Text | undefined {
  const element = actor.settings.on(subspellProficiency) && elementOf(spell, form);
  const deity = element && harpDeity.of(actor).find(({ system }) => system.forbids.includes(element));
  return deity
    ? t("harp.deity.forbids", { deity: deity.name, element: t(`harp.spell.element.${element}`) })
    : undefined;
}

/** Why a form cannot be cast. Without HP-16, each form is a spell of its own. */
export const formBlocker = (actor: HarpActor, spell: Spell, form: string): Text | undefined =>
  form !== focusOf(spell) && !actor.settings.on(subSpells)
    ? t("harp.cast.unlearnedForm", { spell: formName(spell.name, spell.system, form) })
    : forbiddenBy(actor, spell.system, form);

const refocusId = (spell: { id: string }): string => `refocus-${spell.id}`;

export const refocusTimer = timerKind<{ item: string; form: string }, HarpActor>("harp.spellFocus", {
  end({ data: { item, form } }, { actor }) {
    const spell = itemById(actor, item);
    if (!harpSpell.is(spell) || isDead(actor)) return {};
    const text = t("harp.spell.refocused", { spell: formName(spell.name, spell.system, form) });
    return { changes: [set(at(spell, "focus"), form)], lines: [{ text, tone: "good" }] };
  },
});

/** HP-16: moving the focus takes a week, which the GM can cut short. */
export const refocus = action({
  id: "harp.spellFocus",
  by: isHarp,
  uses: harpSpell.is,
  plan({ actor, item, ask, gm, now }) {
    const others = formsOf(item.system).filter(({ value }) => value !== focusOf(item));
    if (!others.length) refuse(t("harp.spell.oneForm", { spell: item.name }));
    const id = refocusId(item);
    const running = refocusTimer.on(actor).find((timer) => timer.id === id);
    const form = ask.choice("form", t("harp.focus.new"), others, { initial: running?.data.form });
    const spell = formName(item.name, item.system, form);
    const atOnce = gm && ask.flag("atOnce", t("harp.focus.finish"), { initial: Boolean(running) });
    const label = t(atOnce ? "harp.spell.refocused" : "harp.spell.refocusing", { spell });
    const changes = atOnce
      ? [stopTimer(id), set(at(item, "focus"), form)]
      : [refocusTimer.start(id, { label, now, lasts: 7 * DAY, data: { item: item.id, form } })];
    return {
      title: t("harp.spell.refocus"),
      subtitle: item.name,
      confirm: t(atOnce ? "harp.confirm.save" : "harp.focus.start"),
      blockers: [forbiddenBy(actor, item.system, form)],
      costs: [{ label, changes }],
    };
  },
});
