import { typedNumber } from "../../../rules/core/rolls/ask.ts";
import {
  oneOf,
  checkedText,
  cleanValue,
  formatMoney,
  parseMoney,
  refuse,
  t,
  type Catalogue,
  type Field,
  type Game,
  type Option,
} from "../../../rules/core/index.ts";
import { slugInWords } from "../../../rules/core/view/slug-words.ts";
import { findView, viewOf } from "../../documents/snapshots.ts";
import type { Control, Wiring } from "../drawing/wiring.ts";
import { actorsInScene } from "../../canvas/tokens.ts";
import { say } from "../../words.ts";

export interface FormContext {
  rules: Game;
  wiring: Wiring;
  /** For the suggestions of fields that have them. */
  catalogue?: Catalogue;
  /** Stores several values of the record that the control is in, at once. */
  fill?: (values: object) => unknown;
}

export const checked = (control: Control): boolean => "checked" in control && control.checked;

/** Options for the `triskele-control` partial, in their groups. */
export function selectView(options: readonly Option[], value: unknown) {
  return [...Map.groupBy(options, ({ group }) => (group ? say(group) : ""))].map(([label, own]) => ({
    label,
    options: own.map((option) => ({
      value: option.value,
      label: say(option.label),
      selected: option.value === value,
      disabled: option.disabled,
    })),
  }));
}

function actorOptions(current: string): Option[] {
  const actors = [...actorsInScene(game.user), ...game.actors.filter(({ visible }) => visible)].map(viewOf);
  const names = new Map([findView(current), ...actors].flatMap((actor) => (actor ? [[actor.uuid, actor.name]] : [])));
  return [{ value: "", label: t("ask.nobody") }, ...[...names].map(([value, label]) => ({ value, label }))];
}

const suggestionsOf = (field: Field, { catalogue }: Pick<FormContext, "catalogue">) =>
  field.kind === "text" && catalogue
    ? (field.suggest?.(catalogue) ?? []).map(({ value, label }) => ({ value, label: say(label) }))
    : [];

/** A stored value in words. */
export function valueText(field: Field, value: unknown, context: Omit<FormContext, "wiring">): string {
  if (field.kind === "flag") return say(value ? t("form.yes") : t("form.no"));
  if (typeof value === "number")
    return field.kind === "number" && field.money ? formatMoney(value, context.rules.coins) : String(value);
  if (typeof value !== "string") return "";
  if (field.kind === "choice") return say(oneOf(field.labels, value));
  if (field.kind === "text" && field.actor) return findView(value)?.name ?? "";
  if (field.kind === "text" && field.worded) return slugInWords(value);
  return suggestionsOf(field, context).find((option) => option.value === value)?.label ?? value;
}

/** What a user typed or picked, as the field stores it. Text that is no number, or one past its limits, is refused. */
function readControl(field: Field, control: Control, label: string, context: FormContext): unknown {
  if (field.kind === "flag") return checked(control);
  if (field.kind === "number") {
    const number = field.money ? parseMoney(control.value, context.rules.coins) : typedNumber(control.value, label);
    const { min = -Infinity, max = Infinity } = field;
    if (number !== undefined && number < min) refuse(t("refusal.tooLow", { label, limit: min }));
    if (number !== undefined && number > max) refuse(t("refusal.tooHigh", { label, limit: max }));
    return cleanValue(field, number);
  }
  const typed = control.value.trim().toLowerCase();
  const suggested = suggestionsOf(field, context).find((option) =>
    [option.label.toLowerCase(), option.value.toLowerCase()].includes(typed),
  );
  return cleanValue(field, suggested?.value ?? checkedText(field, control.value));
}

let lists = 0;

/** The view of one control, for the `triskele-control` partial. Numbers are text boxes, so that "+5" can be typed. */
export function controlView(
  field: Field,
  value: unknown,
  label: string,
  store: (value: unknown) => unknown,
  context: FormContext,
) {
  const common = {
    label,
    change: context.wiring.change((control) => {
      const values = context.fill && field.fills?.(control.value);
      return values ? context.fill?.(values) : store(readControl(field, control, label, context));
    }),
  };
  if (field.kind === "flag") return { ...common, flag: true, checked: value === true };
  if (field.kind === "choice") {
    return {
      ...common,
      groups: selectView(
        field.values.map((it) => ({ value: it, label: oneOf(field.labels, it) })),
        value,
      ),
    };
  }
  if (field.kind === "text" && field.actor)
    return { ...common, groups: selectView(actorOptions(String(value)), value) };
  const suggestions = suggestionsOf(field, context).map((option) => option.label);
  return {
    ...common,
    text: valueText(field, value, context),
    number: field.kind === "number" && !field.money,
    long: field.kind === "html" || (field.kind === "text" && field.long),
    ...(suggestions.length > 0 && { suggestions, list: `triskele-list-${++lists}` }),
  };
}
