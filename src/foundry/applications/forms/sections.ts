// An item's form in titled sections: boxes that are as wide as what goes in them, ticks together, and the rare folded.
import { valueAt } from "../../../rules/core/history/changes.ts";
import { fieldAt, gearFields, t, type Field, type Schema } from "../../../rules/core/index.ts";
import type { FormSection, ItemForms } from "../../../rules/core/view/item-forms.ts";
import { say } from "../../words.ts";
import { foldedLine } from "./facts.ts";
import { fieldHint, formView, type FormNode, type FormOptions } from "./form.ts";

interface Form {
  schema: Schema;
  value: object;
  usual: NonNullable<ItemForms["usual"]>;
  options: FormOptions;
}

/** How many letters fit a box of the usual width. */
const FITS = 11;
/** A record of no more fields than this stands on one line. */
const ONE_LINE = 5;
/** Fields that hold a sentence. */
const SENTENCES = ["notes", "note", "effect", "byHand", "casting", "particulars"];

const nameOf = ({ key = "" }: FormNode): string => key.split(".").at(-1) ?? key;

const among = (nodes: readonly FormNode[], names: readonly string[]): FormNode[] =>
  names.flatMap((name) => nodes.filter((node) => nameOf(node) === name));

function sizeOf(node: FormNode, field: Field): string {
  if (SENTENCES.includes(nameOf(node))) return "tk-sentence";
  const { groups = [], suggestions = [] } = node.control as {
    groups?: { options: { label: string }[] }[];
    suggestions?: string[];
  };
  const offered = [...groups.flatMap(({ options }) => options.map(({ label }) => label)), ...suggestions];
  const named = field.kind === "text" && ["name", "situation"].includes(nameOf(node));
  if (named || offered.some(({ length }) => length > FITS)) return "tk-double";
  return field.kind === "number" || field.kind === "flag" ? "tk-short" : "tk-single";
}

/** One node, with all that is inside it laid out. A box's hint becomes a tip, which shows while the box is in use. */
function laidOut(node: FormNode, form: Form): FormNode {
  const { key = "", group, entries } = node;
  const field = fieldAt(form.schema, key);
  if (group) return { ...node, group: runsOf(group, key, form) };
  if (entries && !node.tabular && field && "of" in field && field.of.kind === "group") {
    const { fields } = field.of;
    const laid = entries.map((it) => ({
      ...it,
      nodes: recordOf(it.nodes, fields, nameOf(node), `${key}.${it.key}`, form),
    }));
    return { ...node, entries: laid };
  }
  if (!node.control || !field) return node;
  const hint = node.flag ? node.hint : fieldHint(form.options.rules.id, nameOf(node), field);
  return { ...node, hint, tip: !node.flag && Boolean(hint), size: sizeOf(node, field) };
}

const run = (kind: string, key: string, nodes: FormNode[]): FormNode[] =>
  nodes.length ? [{ run: nodes, kind, key: `${key} ${kind}` }] : [];

/** Boxes in columns, then ticks in a row, then groups and lists. */
function runsOf(nodes: readonly FormNode[], key: string, form: Form): FormNode[] {
  const laid = nodes.map((node) => laidOut(node, form));
  const boxes = laid.filter(({ control, flag }) => control && !flag);
  const ticks = laid.filter(({ flag }) => flag);
  return [...run("tk-boxes", key, boxes), ...run("tk-ticks", key, ticks), ...laid.filter(({ control }) => !control)];
}

function recordOf(nodes: readonly FormNode[], schema: Schema, list: string, path: string, form: Form): FormNode[] {
  const names = form.usual[list];
  const usual = names ? among(nodes, names) : nodes;
  const rest = nodes.filter((node) => !usual.includes(node));
  // Asked of the schema, so that a record keeps its shape, and the focus, as its fields come and go.
  const fitsLine = (names ?? Object.keys(schema)).length <= ONE_LINE && usual.every(({ control }) => control);
  const shown = fitsLine
    ? run(
        "tk-one-line",
        path,
        usual.map((it) => laidOut(it, form)),
      )
    : runsOf(usual, path, form);
  if (!rest.length) return shown;
  const key = `${path} more`;
  const digest = foldedLine(schema, valueAt(form.value, path), rest.map(nameOf), form.options);
  return [...shown, { key, label: say(t("form.more")), digest, rare: runsOf(rest, key, form) }];
}

/** The game's sections, then those of whatever it has not placed. The rare ones come last. */
function sectionsOf(schema: Schema, given: readonly FormSection[]): FormSection[] {
  const placed = new Set(["reference", ...given.flatMap(({ fields }) => fields)]);
  const left = Object.groupBy(
    Object.entries(schema).filter(([name]) => !placed.has(name)),
    ([name, field]) => {
      if ("container" in schema && name in gearFields) return "gear";
      return field.kind === "group" || "of" in field ? "apart" : "plain";
    },
  );
  const names = (kind: keyof typeof left) => (left[kind] ?? []).map(([name]) => name);
  return [
    ...given.filter(({ rare }) => !rare),
    { title: t("form.section.details"), fields: names("plain") },
    { title: t("form.section.carrying"), fields: names("gear") },
    ...names("apart").map((name) => ({ fields: [name] })),
    ...given.filter(({ rare }) => rare),
  ];
}

function sectionView({ title, fields, rare }: FormSection, all: readonly FormNode[], form: Form): object[] {
  const nodes = among(all, fields);
  const [first] = nodes;
  if (!first) return [];
  const key = `section ${fields[0]}`;
  if (!title) {
    const { label, hint, group, entries, editable, compact, tabular, numbers } = laidOut(first, form);
    if (compact || first.control) return [{ key, title: label, nodes: [{ ...first, label: undefined }] }];
    return [{ key, title: label, hint, nodes: group, entries, editable, tabular, numbers }];
  }
  const laid = runsOf(nodes, key, form);
  if (!rare) return [{ key, title: say(title), nodes: laid }];
  const digest = foldedLine(form.schema, form.value, fields, form.options);
  return [{ key, folded: [{ key: `${key} more`, label: say(title), digest, rare: laid }] }];
}

/** The form of an item of this type, for `item-page`. Its page in the book stands apart, over the description. */
export function sectionedForm(
  type: string,
  schema: Schema,
  value: object,
  forms: ItemForms | undefined,
  options: FormOptions,
): object {
  const form = { schema, value, usual: forms?.usual ?? {}, options };
  const nodes = formView(schema, value, options);
  return {
    reference: among(nodes, ["reference"]),
    sections: sectionsOf(schema, forms?.sections[type] ?? []).flatMap((it) => sectionView(it, nodes, form)),
  };
}
