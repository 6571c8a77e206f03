// Stored values in words, for a page that is read: a line for each, a table for a list of records, and nothing blank.
import { cleanValue, isRecord, t, titleCase, type Field, type Schema } from "../../../rules/core/index.ts";
import { say } from "../../words.ts";
import { valueText, type FormContext } from "./controls.ts";
import { applies, fieldLabel } from "./form.ts";

type Context = Omit<FormContext, "wiring">;

/** The names by which the rules know a thing, and which tell a reader nothing. */
const FOR_THE_RULES = ["slug", "countsAs"];

interface Fact {
  name: string;
  label: string;
  field: Field;
  value: unknown;
  /** One for each entry of a list of records, and otherwise one. */
  lines: string[];
  /** Its value is the one that the field starts with. */
  usual: boolean;
}

/** A slug such as "short-sword" that names nothing known is shown as its words. */
function wordsOf(field: Field, value: unknown, context: Context): string {
  const text = valueText(field, value, context);
  return text === value && /^[a-z]+(-[a-z\d]+)+$/.test(text) ? titleCase(text.replaceAll("-", " ")) : text;
}

/** Inside a record a ticked box is just its name, and an option says only that it is switched off. */
function phraseOf({ name, label, field, lines }: Fact): string {
  const text = lines.join("; ");
  if (name === "on" && text === say(t("form.no"))) return say(t("sheet.notTaken"));
  return field.kind === "flag" && text === say(t("form.yes")) ? label : say(t("sheet.fact", { label, text }));
}

/** A record of a name and a number, such as a skill and its bonus. */
const isPair = (schema: Schema): boolean =>
  /^(text|choice),number$/.test(
    Object.values(schema)
      .flatMap(({ hidden, kind }) => (hidden ? [] : kind))
      .join(),
  );

/** One record of a list. The words that it starts with are its name, and a choice that was left alone is not said. */
function recordOf(schema: Schema, value: unknown, context: Context): { name: string; rest: Fact[] } {
  const all = factsOf(schema, value, context);
  // "A named skill" says nothing beside the skill's name.
  const named = all[0]?.usual && all[1]?.field.kind === "text" && all[1].field.suggest;
  const [first, ...rest] = all.slice(named ? 1 : 0);
  const name = first && (["text", "choice"].includes(first.field.kind) ? first.lines.join() : phraseOf(first));
  return { name: name ?? "", rest: rest.filter(({ field, usual }) => !(usual && field.kind === "choice")) };
}

function recordText(schema: Schema, value: unknown, context: Context): string {
  const { name, rest } = recordOf(schema, value, context);
  if (!isPair(schema)) return [name, ...rest.map(phraseOf)].join(" · ");
  const [count] = rest;
  if (count?.name === "quantity") return count.value === 1 ? name : `${count.lines.join()} × ${name}`;
  return [name, ...rest.flatMap(({ lines }) => lines)].join(" ");
}

function linesOf(field: Field, value: unknown, context: Context): string[] {
  if (field.kind === "group") return [factsOf(field.fields, value, context).map(phraseOf).join(" · ")];
  if (field.kind !== "list" && field.kind !== "map") return [wordsOf(field, value, context)];
  const { of } = field;
  const entries = Object.entries(value ?? {}).map(([key, entry]) => {
    // A record is known by an id that nobody reads. A bare value is known by its key.
    if (of.kind === "group") return recordText(of.fields, entry, context);
    const text = linesOf(of, entry, context).join("; ");
    return field.kind === "map" ? `${titleCase(key.replaceAll("-", " "))} ${text}` : text;
  });
  return of.kind === "group" && !isPair(of.fields) ? entries : [entries.join(", ")];
}

function factsOf(schema: Schema, value: unknown, context: Context): Fact[] {
  const siblings = isRecord(value) ? value : {};
  return Object.entries(schema).flatMap(([name, field]) => {
    const own = siblings[name];
    if (field.hidden || FOR_THE_RULES.includes(name) || own === "none" || !applies(field, own, siblings, {})) return [];
    const lines = linesOf(field, own, context).filter(Boolean);
    const usual = own === cleanValue(field, undefined);
    if (!lines.length || field.fact === "never" || (field.fact === "changed" && usual)) return [];
    return { name, field, value: own, lines, usual, label: fieldLabel(context.rules.id, name, field) };
  });
}

/** What a folded part of a form holds, in a line: those of its fields that are no longer as they started. */
export function foldedLine(schema: Schema, value: unknown, names: readonly string[], context: Context): string {
  const changed = factsOf(schema, value, context).filter(({ name, usual }) => names.includes(name) && !usual);
  const counted = (fact: Fact): Fact =>
    "of" in fact.field && fact.field.of.kind === "group"
      ? { ...fact, lines: [String(Object.keys(fact.value as object).length)] }
      : fact;
  return changed.map(counted).map(phraseOf).join(" · ");
}

/** A fact that is longer than this has a line to itself. */
const SHORT = 22;

const isShort = ({ lines }: Fact): boolean => lines.length === 1 && lines.join().length <= SHORT;

const MOST_COLUMNS = 3;
/** The longest label that can head a column. */
const HEADING = 16;

const fitsColumn = (fact: Fact): boolean => isShort(fact) && fact.field.kind !== "flag" && fact.label.length <= HEADING;

/** Records as a table. A short value that most of them have is a column, and the rest stand under a record's name. */
function tableOf(schema: Schema, values: object, context: Context) {
  const records = Object.values(values).map((value) => recordOf(schema, value, context));
  const byName = Map.groupBy(
    records.flatMap(({ rest }) => rest),
    ({ name }) => name,
  );
  const columns = [...byName.values()]
    .filter((all) => all.length > records.length / 2 && all.every(fitsColumn))
    .flatMap(([first]) => first ?? [])
    .slice(0, MOST_COLUMNS);
  // Where no option is taken, as in a compendium, the table is a list of what there is to take.
  const untaken = byName.get("on")?.filter(({ value }) => !value).length === records.length;
  const rows = records.map(({ name, rest }) => ({
    name,
    detail: rest
      .filter((fact) => !(untaken && fact.name === "on"))
      .filter((fact) => !columns.some((column) => column.name === fact.name))
      .map(phraseOf)
      .join(" · "),
    cells: columns.map((column) => rest.find((fact) => fact.name === column.name)?.lines.join() ?? ""),
  }));
  return { columns: columns.map(({ label }) => label), rows, untaken };
}

const lineView = (fact: Fact) => ({ label: fact.label, lines: fact.lines, wide: !isShort(fact) });

const linesView = (facts: readonly Fact[]) => facts.map(lineView).sort((a, b) => Number(a.wide) - Number(b.wide));

/** A group, or a list of records, stands under a heading of its own. Anything else is a line. */
function sectionOf({ label, field, value }: Fact, context: Context): object | undefined {
  if (field.kind === "group") {
    const facts = factsOf(field.fields, value, context);
    return facts.every((it) => it.field.kind === "flag") ? undefined : { label, facts: linesView(facts) };
  }
  if (!("of" in field) || field.of.kind !== "group" || isPair(field.of.fields)) return undefined;
  const { untaken, ...table } = tableOf(field.of.fields, value as object, context);
  return { label: untaken ? say(t("sheet.noneTaken", { label })) : label, table };
}

interface Known {
  /** The fields that belong to one copy of an item, such as its quantity. They are said only once they are changed. */
  own: readonly string[];
  /** The labels of what the page shows already. A short fact of such a name is left out, and a long one folded away. */
  shown: ReadonlySet<string>;
}

/** The view for the `triskele-reading` partial. A page reference stands apart, at the foot. */
export function factsView(schema: Schema, value: object, { own, shown }: Known, context: Context): object {
  const all = factsOf(schema, value, context);
  const page = all.find(({ name }) => name === "reference");
  const said = all.filter((fact) => fact !== page && !(fact.usual && own.includes(fact.name)));
  const sections = new Map(said.map((fact) => [fact, sectionOf(fact, context)]));
  const fresh = said.filter(({ label }) => !shown.has(label));
  return {
    facts: linesView(fresh.filter((fact) => !sections.get(fact))),
    sections: fresh.flatMap((fact) => sections.get(fact) ?? []),
    folded: said
      .filter((fact) => shown.has(fact.label) && !isShort(fact))
      .map((fact) => sections.get(fact) ?? { label: fact.label, facts: [lineView(fact)] }),
    reference: page && say(t("sheet.reference", { page: page.lines.join() })),
  };
}
