/** The markup behind `selectOptions`, `formInput` and `formGroup` (foundry.md 3.5). */
import type { Data, Loose } from "../../shared/objects.ts";
import { BooleanField, type DataField, HTMLField, NumberField } from "../data/field.ts";
import { game } from "../state.ts";
import { escapeHTML } from "../utils.ts";
import { HTMLProseMirrorElement } from "./forms.ts";

/** An array of strings uses its indexes as values, and an object its keys. */
export function selectOptions(
  choices: Loose,
  { selected, blank, localize, valueAttr = Array.isArray(choices) && "value", labelAttr = "label" }: Data,
): string {
  const chosen = [selected instanceof Set ? [...selected] : selected].flat().map(String);
  const options = Object.entries<Loose>(choices).map(([key, entry]) => {
    const [value, label] = typeof entry === "object" ? [entry[valueAttr] ?? key, entry[labelAttr]] : [key, entry];
    const text = escapeHTML(localize ? game.i18n.localize(label) : label);
    return `<option value="${escapeHTML(value)}" ${chosen.includes(String(value)) ? "selected" : ""}>${text}</option>`;
  });
  return (typeof blank === "string" ? `<option value="">${escapeHTML(blank)}</option>` : "") + options.join("");
}

export function formInput(field: DataField, config: Data): string {
  if (!field) throw new Error("Non-existent data field provided to a form helper");
  const { name = field.fieldPath, value, disabled } = config;
  const common = `name="${escapeHTML(name)}" ${disabled ? "disabled" : ""}`;
  const choices =
    config.choices ?? config.options ?? (typeof field.choices === "function" ? field.choices() : field.choices);
  if (choices) {
    const named = Array.isArray(choices)
      ? choices.map((each) => (typeof each === "object" ? each : { value: each, label: each }))
      : choices;
    return `<select ${common}>${selectOptions(named, { selected: value, ...config })}</select>`;
  }
  if (field instanceof HTMLField) return HTMLProseMirrorElement.create({ ...config, name }).outerHTML;
  if (field instanceof BooleanField) return `<input type="checkbox" ${common} ${value ? "checked" : ""}>`;
  return `<input type="${field instanceof NumberField ? "number" : "text"}" ${common} value="${escapeHTML(value ?? "")}">`;
}

export function formGroup(field: DataField, config: Data): string {
  const input = formInput(field, config);
  const say = (text: string) => escapeHTML(config.localize ? game.i18n.localize(text) : text);
  const hint = config.hint ?? field.hint;
  return `<div class="form-group"><label>${say(config.label ?? (field.label || field.fieldPath))}</label>
    <div class="form-fields">${input}</div>${hint ? `<p class="hint">${say(hint)}</p>` : ""}</div>`;
}
