import {
  isValue,
  signed,
  t,
  type Block,
  type Button,
  type Figure,
  type Row,
  type Text,
  type Use,
  type Value,
} from "../../../rules/core/index.ts";
import { say } from "../../words.ts";
import { useData } from "./actions.ts";
import { gaugeView, pictureView } from "./pictures.ts";
import type { Wiring } from "./wiring.ts";
import type { Place } from "../../../rules/core/history/stored.ts";

/** What turns a game's blocks into something that works: whose they are, and what this user may do there. */
export interface Page {
  wiring: Wiring;
  editing: boolean;
  /** The `data-action` that carries out a use. Left out, nothing can be rolled. */
  rolls?: string;
  /** Whether the uses are those of one actor, who can then drag them to the hotbar and browse for items. */
  personal?: boolean;
  /** The UUID of the actor whose next attack a picture aims. Left out, a picture is only looked at. */
  aims?: string;
  /** A control for a stored value, or that value as text when `live` is false. */
  input?: (place: Place, label: string, live: boolean) => { control?: object; text?: string };
  form?: (paths: string[], live: boolean) => object[];
  list?: (block: Block & { kind: "list" }, page: Page) => object | undefined;
}

export const present = <T>(entries: readonly (T | false | undefined)[] = []): T[] =>
  entries.filter((entry): entry is T => Boolean(entry));

export { isValue };

/** Gives a view what its button needs to carry out a use. Spreading would be slower, and a list has hundreds. */
const using = <V extends object>(view: V, use: Use | undefined, { rolls, personal }: Page): V =>
  use && rolls ? Object.assign(view, useData(use), { action: rolls, drag: personal ? "use" : undefined }) : view;

function valueView(cell: Value | Text | number | undefined, label: string, page: Page) {
  if (cell === undefined) return { text: "" };
  if (!isValue(cell)) return { text: say(cell) };
  const { value, breakdown, use, input, live = false, tone } = cell;
  const stored = input && page.input?.(input, label, live || page.editing);
  const explain = breakdown && page.wiring.explain(breakdown);
  if (stored?.control) return { control: stored.control, explain };
  const text = typeof value === "number" && cell.signed ? signed(value) : say(value ?? stored?.text ?? "");
  return using({ text, label, tone, explain }, use, page);
}

export function figureView(figure: Figure, page: Page) {
  const label = say(figure.label);
  const value = valueView(figure, label, page);
  return {
    label,
    value: ("control" in value || value.text !== "") && value,
    opens: figure.opens,
    long: (value.text?.length ?? 0) > 7,
    under: figure.under && valueView(figure.under, label, page),
  };
}

export function buttonsView(buttons: readonly (Button | false | undefined)[] | undefined, page: Page, compact = false) {
  return present(page.rolls ? buttons : [])
    .filter(({ gm }) => !gm || game.user.isGM)
    .map(({ label, icon, use }) => using({ label: say(label), icon, iconOnly: compact && Boolean(icon) }, use, page));
}

function bodyOf(block: Block, page: Page): object | undefined {
  switch (block.kind) {
    case "figures":
      return {
        figures: present(block.figures).map((figure) => figureView(figure, page)),
        inline: block.inline,
        gauge: block.gauge && gaugeView(block.gauge),
      };
    case "list":
      return page.list?.(block, page);
    case "form": {
      const form = page.form?.(block.paths, Boolean(block.live) || page.editing);
      return form?.length || buttonsView(block.buttons, page).length ? { form } : undefined;
    }
    case "notes": {
      const notes = block.notes.map(({ text, detail, tone, buttons }) => ({
        text: say(text),
        detail: detail && say(detail),
        tone,
        buttons: buttonsView(buttons, page),
      }));
      return notes.length ? { notes } : undefined;
    }
    case "steps":
      return {
        steps: block.steps.map(({ label, detail, done, use, browse }) => ({
          label: say(label),
          detail: detail && say(detail),
          done,
          state: say(done ? t("sheet.done") : t("sheet.toDo")),
          ...(browse && page.personal && { action: "browse", types: browse.join() }),
          ...using({}, use, page),
        })),
      };
    case "buttons": {
      const row = buttonsView(block.buttons, page);
      return row.length ? { row } : undefined;
    }
    case "html":
      return { html: block.html };
    case "picture":
      return { picture: pictureView(block, page) };
  }
}

/** Views for the `triskele-block` partial. A block with nothing to show is left out. */
export function blocksView(blocks: readonly (Block | false | undefined)[], page: Page): object[] {
  return present(blocks).flatMap((block) => {
    const body = bodyOf(block, page);
    const buttons = block.kind === "buttons" ? [] : buttonsView(block.buttons, page);
    return body
      ? { title: block.title && say(block.title), half: block.half, aside: block.aside, buttons, ...body }
      : [];
  });
}

/** The parts of a row that need no item: all that a list outside an actor's sheet has. */
export function rowView(row: Row, columns: readonly string[], page: Page) {
  const label = say(row.label);
  const view = {
    label,
    detail: row.detail && say(row.detail),
    img: row.img,
    depth: row.depth,
    tags: present(row.tags).map(({ label: text, tone, hint }) => ({ label: say(text), tone, hint: hint && say(hint) })),
    cells: columns.map((column, index) => valueView(row.cells?.[index], `${label}: ${column}`, page)),
    buttons: buttonsView(row.buttons, page, true),
  };
  return using(view, row.use, page);
}

/** This many buttons at the end of a row crowd a narrow sheet. */
const MANY_TOOLS = 6;

/** What the styles must know of a list as a whole. With `:has()` they would restyle all of it at each change to a row. */
export function listLooks(rows: readonly Row[], editable = false, editing = false) {
  const hasStar = ({ item, use }: Row) => editable && Boolean(item && use);
  // An item can be opened, and in edit mode moved up, moved down and deleted.
  const ofItem = editing ? 4 : 1;
  const tools = (row: Row) => present(row.buttons).length + Number(hasStar(row)) + (row.item ? ofItem : 0);
  return {
    pictured: rows.some(({ img, item }) => img ?? item),
    starred: rows.some(hasStar),
    crowded: rows.some((row) => tools(row) >= MANY_TOOLS),
  };
}

/** A list that is only read and rolled from. */
export function plainList(block: Block & { kind: "list" }, page: Page): object | undefined {
  const columns = (block.columns ?? []).map(say);
  const rows = block.rows.map((row) => ({ ...rowView(row, columns, page), key: `${block.id}-${row.id}` }));
  if (!rows.length && !block.empty) return undefined;
  return {
    list: {
      id: block.id,
      columns: columns.map((label) => ({ label })),
      span: columns.length + 2,
      ...listLooks(block.rows),
      tables: [{ groups: [{ rows }] }],
      empty: !rows.length && say(block.empty ?? ""),
    },
  };
}
