import { valueAt } from "../../../rules/core/history/changes.ts";
import {
  phrase,
  cleanValue,
  field as fields,
  fieldAt,
  isRecord,
  refuse,
  slugify,
  t,
  type Field,
  type Schema,
} from "../../../rules/core/index.ts";
import { hintKeys, labelKeys } from "../../../rules/core/view/labels.ts";
import { firstKnown, say } from "../../words.ts";
import { controlView, valueText, type FormContext } from "./controls.ts";

export interface FormOptions extends FormContext {
  /** Stores the value at a dotted path; undefined removes a list's or map's entry. Left out, the form is only read. */
  store?: (path: string, value: unknown) => unknown;
}

/** A field as the `triskele-form` partial draws it. Its key is its path. */
export interface FormNode {
  key?: string;
  label?: string;
  hint?: string | undefined;
  control?: object;
  flag?: boolean;
  wide?: boolean;
  group?: FormNode[];
  entries?: { key: string; nodes: FormNode[] }[];
  [other: string]: unknown;
}

export const fieldLabel = (gameId: string, name: string, field: Field): string =>
  firstKnown(labelKeys(gameId, name, field)) ?? say(phrase(`${gameId}.field.${field.label ?? name}`));

export const fieldHint = (gameId: string, name: string, field: Field): string | undefined =>
  firstKnown(hintKeys(gameId, name, field));

function keyNode(path: string, map: Record<string, unknown>, key: string, options: FormOptions): FormNode {
  const label = say(t("form.key"));
  const rename = (typed: unknown) => {
    const to = slugify(String(typed));
    if (!to || (to !== key && to in map)) refuse(t("refusal.badKey", { key: String(typed) }));
    return options.store?.(
      path,
      Object.fromEntries(Object.entries(map).map(([name, value]) => [name === key ? to : name, value])),
    );
  };
  return options.store ? { control: controlView(fields.text(), key, label, rename, options) } : { text: key };
}

/** Whether a group's fields are all small numbers, and so stand closer together. */
const allNumbers = (schema: Schema): boolean =>
  Object.values(schema).every((it) => it.hidden || (it.kind === "number" && !it.money));

/** Whether each record fits one line and has the same columns, so that only the first needs labels. */
function isTabular(schema: Schema): boolean {
  const shown = Object.values(schema).filter(({ hidden }) => !hidden);
  return shown.length <= 3 && shown.every((it) => !it.when && ["number", "text", "choice"].includes(it.kind));
}

function entriesNode(of: Field, value: unknown, path: string, label: string, options: FormOptions): FormNode {
  const { store, wiring } = options;
  const entries = Object.entries(typeof value === "object" && value ? value : {});
  // A record is known by an id that nobody reads. A bare value is known by its key.
  const named = isRecord(value) && of.kind !== "group" ? value : undefined;
  const freeKey = (number: number): string =>
    named && `entry-${number}` in named ? freeKey(number + 1) : `entry-${number}`;
  function nextKey(): string | number {
    if (Array.isArray(value)) return value.length;
    return named ? freeKey(1) : foundry.utils.randomID();
  }
  const hinted = new Set<string>();
  /** A hint is given once in a list, beside the first record that has its field. */
  function hintedOnce(node: FormNode): FormNode {
    const { hint = "" } = node;
    if (hinted.has(hint)) return { ...node, hint: undefined };
    hinted.add(hint);
    return node;
  }
  const tabular = store && of.kind === "group" && isTabular(of.fields);
  return {
    collection: true,
    compact: of.kind !== "group",
    tabular,
    entries: entries.map(([key, entry]) => ({
      nodes: [
        ...(named ? [keyNode(path, named, key, options)] : []),
        ...(of.kind === "group"
          ? nodesOf(of.fields, entry, `${path}.${key}.`, options).map((node) => (tabular ? node : hintedOnce(node)))
          : [nodeOf(of, entry, `${path}.${key}`, label, options)]),
      ],
      key,
    })),
    editable:
      store &&
      wiring.collection(path, {
        add: () => store(`${path}.${nextKey()}`, cleanValue(of, undefined)),
        remove: (key) => store(`${path}.${key}`, undefined),
      }),
  };
}

function nodeOf(field: Field, value: unknown, path: string, label: string, options: FormOptions): FormNode {
  if (field.kind === "group")
    return { group: nodesOf(field.fields, value, `${path}.`, options), numbers: allNumbers(field.fields) };
  if (field.kind === "list" || field.kind === "map") return entriesNode(field.of, value, path, label, options);
  const { store } = options;
  if (!store) return { text: valueText(field, value, options) };
  const control = { ...controlView(field, value, label, (next) => store(path, next), options), path };
  return { control, wide: "long" in control && Boolean(control.long), flag: field.kind === "flag" };
}

/** One labelled entry of a form, with all that is inside it. */
export function labelledNode(
  field: Field,
  value: unknown,
  path: string,
  options: FormOptions,
  given?: string,
): FormNode {
  const name = path.split(".").at(-1) ?? path;
  const label = given ?? fieldLabel(options.rules.id, name, field);
  return {
    key: path,
    label,
    hint: fieldHint(options.rules.id, name, field),
    ...nodeOf(field, value, path, label, options),
  };
}

/** Nothing was entered here: no text, an empty list, or the 0 or "No" that the field starts with. */
function isBlank(field: Field, value: unknown): boolean {
  if (field.kind === "group")
    return Object.entries(field.fields).every(
      ([name, it]) => it.hidden || !applies(it, isRecord(value) ? value[name] : undefined, value, {}),
    );
  if (field.kind === "list" || field.kind === "map") return Object.keys(value ?? {}).length === 0;
  return !value && (value === "" || value === cleanValue(field, undefined));
}

/** A form that is only read leaves out what is blank. */
export const applies = (
  field: Field,
  value: unknown,
  siblings: unknown,
  { store }: Pick<FormOptions, "store">,
): boolean => (field.when?.(isRecord(siblings) ? siblings : {}) ?? true) && (Boolean(store) || !isBlank(field, value));

function nodesOf(schema: Schema, value: unknown, prefix: string, options: FormOptions): FormNode[] {
  const siblings = isRecord(value) ? value : {};
  const fill = prefix
    ? (values: object) => options.store?.(prefix.slice(0, -1), { ...siblings, ...values })
    : undefined;
  return Object.entries(schema)
    .filter(([name, field]) => !field.hidden && applies(field, siblings[name], siblings, options))
    .map(([name, field]) => labelledNode(field, siblings[name], prefix + name, { ...options, fill }));
}

/** The nodes for the `triskele-form` partial: of a whole schema, or of just some paths in it. */
export function formView(schema: Schema, value: object, options: FormOptions, paths?: readonly string[]): FormNode[] {
  if (!paths) return nodesOf(schema, value, "", options);
  return paths.flatMap((path) => {
    const field = fieldAt(schema, path);
    const siblings = path.includes(".") ? valueAt(value, path.replace(/\.[^.]+$/, "")) : value;
    return field && applies(field, valueAt(value, path), siblings, options)
      ? [labelledNode(field, valueAt(value, path), path, options)]
      : [];
  });
}

/** Whether a form of these fields has suggestions, and so needs the catalogue. */
export function suggests(field: Field): boolean {
  if (field.kind === "group") return Object.values(field.fields).some(suggests);
  return "of" in field ? suggests(field.of) : "suggest" in field;
}
