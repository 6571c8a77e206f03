// What the Paste box shows of one thing: its text with marks, and its values in boxes.
import type { Thing, Value } from "../../../import/text/draft.ts";
import { between, type Piece, type Span } from "../../../import/text/pieces.ts";
import { t } from "../../../rules/core/index.ts";
import { say, typeName } from "../../words.ts";
import type { Wiring } from "../drawing/wiring.ts";
import { tableName } from "../../../rules/core/view/labels.ts";

/** A thing's text in runs, each marked as read, doubtful or not understood, or else plain. */
export function markedText(text: Piece, { span, values, unread }: Thing): object[] {
  const marks: (Span & { mark: string })[] = [
    ...values.flatMap((value) => (value.span ? { ...value.span, mark: value.doubt ? "doubt" : "read" } : [])),
    ...unread.map(({ start, end }) => ({ start, end, mark: "unread" })),
  ];
  const runs: { text: string; mark?: string }[] = [];
  let from = span.start;
  for (const { start, end, mark } of marks.sort((a, b) => a.start - b.start)) {
    if (start < from || end > span.end) continue;
    runs.push({ text: between(text, from, start).text }, { text: between(text, start, end).text, mark });
    from = end;
  }
  return [...runs, { text: between(text, from, span.end).text }].filter((run) => run.text);
}

/** The parts of the text that belong to no thing. */
export function leftOut(text: Piece, things: readonly Thing[]): string[] {
  const gaps: Piece[] = [];
  let from = text.start;
  for (const { start, end } of things.map(({ span }) => span).sort((a, b) => a.start - b.start)) {
    if (start > from) gaps.push(between(text, from, start));
    from = Math.max(from, end);
  }
  return [...gaps, between(text, from)].map((gap) => gap.text.trim()).filter((gap) => /[\p{L}\p{N}]/u.test(gap));
}

const NARROW = 6;
const WIDE = 24;

function widthOf({ read }: Value): string {
  if (read.length <= NARROW) return "narrow";
  return read.length > WIDE ? "wide" : "middling";
}

export function valueGroups(
  { values }: Thing,
  wiring: Wiring,
  correct: (value: Value, text: string) => unknown,
): object[] {
  return [...Map.groupBy(values, ({ group }) => (group ? say(group) : ""))].map(([title, own]) => ({
    title,
    // A list's entries all have one label, which its heading already says.
    listed: Boolean(title) && new Set(own.map(({ label }) => say(label))).size === 1 && own.length > 1,
    values: own.map((value) => ({
      id: value.id,
      label: say(value.label),
      text: value.text,
      width: widthOf(value),
      doubt: value.doubt && say(value.doubt),
      corrected: value.text !== value.read,
      change: wiring.change((control) => correct(value, control.value)),
    })),
  }));
}

export function titleOf({ imported }: Thing, gameId: string): { name: string; kind: string; img?: string } {
  if (imported.kind === "tables") {
    const rows = imported.tables.reduce((all, table) => all + table.rows.length, 0);
    const names = imported.tables.map(({ id }) => say(tableName(gameId, id)));
    return { name: names.join(", "), kind: say(t("paste.rows", { rows })) };
  }
  const made = imported.kind === "actor" ? [imported.actor] : imported.items;
  const kind = typeName(imported.kind === "actor" ? "Actor" : "Item", made[0]?.type ?? "");
  return { name: made.map(({ name }) => name).join(", "), kind, img: made[0]?.img };
}
