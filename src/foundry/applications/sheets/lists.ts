import { t, type Block, type Row, type Value } from "../../../rules/core/index.ts";
import { searchable, searchFor } from "../../../rules/core/view/search.ts";
import { isValue, listLooks, present, type Page } from "../drawing/blocks.ts";
import { say } from "../../words.ts";
import { arrowsOf } from "./ordering.ts";
import { rowViews, storedAt, type RowHost } from "./rows.ts";

/** What a user has done to a sheet's lists. It lasts as long as the sheet. */
export interface ListState {
  search: string;
  /** By list id: the column (-1 for the name) and the direction. */
  sorts: Map<string, { column: number; descending: boolean }>;
  /** By list id: the ids of its items as last shown, for dragging them into a new order. */
  orders: Map<string, string[]>;
  /** By list id: how many of its rows may be drawn. */
  reached: Map<string, number>;
}

export interface ListHost extends RowHost {
  state: ListState;
  /** The item types that a list may offer to read from pasted text. */
  pasted?: readonly string[];
  /** By list id: how many lines of rows the first drawing of a tab has room for. */
  lines?: ReadonlyMap<string, number>;
}

type ListBlock = Block & { kind: "list" };

/** A list of more rows than this is drawn as it is scrolled to. */
const MANY_ROWS = 80;

/** How many rows are added at a time: more than a screenful, and few enough not to hold up the scrolling. */
const NEXT_ROWS = 24;

/** A long list starts with about as many rows as fill a sheet. */
const SCREENFUL = 16;

/** A tab with more rows than this has a search box, and a dense list two columns. */
export const FEW_ROWS = 8;

const groupOf = ({ group }: Row): string => (group ? say(group) : "");

/** Whether a list is drawn in two columns. The inputs and buttons of edit mode need the whole width. */
export const inColumns = ({ dense, rows }: ListBlock, editing: boolean, shown = rows.length): boolean =>
  Boolean(dense) && !editing && rows.length > FEW_ROWS && shown <= MANY_ROWS;

/** Two columns of about one height, headings included. A group that is cut has its heading in both. */
function halves(rows: readonly Row[]): Row[][] {
  const lines = [...Map.groupBy(rows, groupOf)].flatMap(([label, own]) => (label ? [undefined, ...own] : own));
  const cut = Math.ceil(lines.length / 2);
  return [lines.slice(0, cut), lines.slice(cut)].map((part) => present(part)).filter(({ length }) => length);
}

function sortKey(row: Row, column: number, actor: Actor.Implementation): string | number {
  const cell = (column < 0 ? row.label : row.cells?.[column]) ?? "";
  const { order, value, input } = isValue(cell) ? cell : ({ value: cell } as Value);
  const shown = order ?? value;
  if (shown !== undefined) return typeof shown === "number" ? shown : say(shown);
  const stored = input && storedAt(actor, input);
  return typeof stored === "string" ? stored : Number(stored) || 0;
}

const collator = new Intl.Collator(undefined, { numeric: true });

function arranged({ id, rows }: ListBlock, { actor, state: { search, sorts } }: ListHost): Row[] {
  const matches = searchFor(search);
  const wordsOf = ({ label, detail = "", group = "" }: Row) => searchable([label, detail, group].map(say).join(" "));
  const found = search ? rows.filter((row) => matches(wordsOf(row))) : rows;
  const sort = sorts.get(id);
  if (!sort)
    return rows.some(({ depth }) => depth)
      ? found
      : found.toSorted((a, b) => (a.item?.sort ?? 0) - (b.item?.sort ?? 0));
  const keyed = found.map((row) => ({
    row: { ...row, depth: 0, group: undefined },
    key: sortKey(row, sort.column, actor),
  }));
  keyed.sort(({ key: a }, { key: b }) =>
    typeof a === "number" && typeof b === "number" ? a - b : collator.compare(String(a), String(b)),
  );
  return (sort.descending ? keyed.reverse() : keyed).map(({ row }) => row);
}

/** Names sort from A and numbers from the highest. A second click reverses that, and a third ends it. */
export function nextSort({ sorts }: ListState, id: string, column: number): void {
  const [sort, first] = [sorts.get(id), column >= 0];
  if (sort?.column !== column) sorts.set(id, { column, descending: first });
  else if (sort.descending === first) sorts.set(id, { column, descending: !first });
  else sorts.delete(id);
}

/** Lets a long list go on from the rows that are drawn. False if that has been asked for already. */
export function reachFurther({ reached }: ListState, id: string, drawn: number): boolean {
  if (reached.get(id) === drawn + NEXT_ROWS) return false;
  reached.set(id, drawn + NEXT_ROWS);
  return true;
}

/** A list that has been shown whole stays so as it grows, or the rows in view would vanish. */
function reachOf({ reached }: ListState, id: string, count: number): number {
  if (count <= MANY_ROWS) reached.set(id, Math.max(MANY_ROWS, reached.get(id) ?? 0));
  return reached.get(id) ?? SCREENFUL;
}

/** A list on an actor's sheet, with search, sorting, and all that a row's item can do. */
export function listView(block: ListBlock, page: Page, host: ListHost): object | undefined {
  const { id, types = [], empty } = block;
  const { state, editable } = host;
  const rows = arranged(block, host);
  state.orders.set(
    id,
    rows.flatMap(({ item }) => item?.id ?? []),
  );
  if (!rows.length && (state.search || !(empty || (editable && (types.length || block.buttons?.some(Boolean))))))
    return undefined;

  const columns = (block.columns ?? []).map(say);
  const sort = state.sorts.get(id);
  const heading = (label: string, column: number) => ({
    label,
    column,
    sortable: Boolean(label),
    sorted: sort?.column === column && (sort.descending ? "descending" : "ascending"),
  });
  const dense = inColumns(block, page.editing, rows.length);
  // Two columns are cut from all the rows.
  const drawn = dense ? rows : rows.slice(0, reachOf(state, id, block.rows.length));
  const lines = host.lines?.get(id);
  const arrows = page.editing && !sort && !state.search ? arrowsOf(rows) : undefined;
  const viewOfRow = rowViews({ id, columns, arrows }, page, host);
  const mayAdd = editable && types.length > 0;
  return {
    types: types.join(),
    browse: mayAdd && page.personal,
    paste: mayAdd && types.some((type) => host.pasted?.includes(type)),
    add: mayAdd && (page.editing || !rows.length),
    list: {
      id,
      name: heading(say(t("sheet.name")), -1),
      columns: columns.map(heading),
      span: columns.length + 2,
      empty: !rows.length && say(empty ?? t("sheet.emptyList")),
      dense,
      ...listLooks(rows, editable, page.editing),
      tables: (dense ? halves(drawn) : [drawn]).map((part, index) => ({
        groups: [...Map.groupBy(part.slice(0, lines), groupOf)].map(([label, own]) => ({
          label,
          key: `rows-${id}-${index}-${label}`,
          rows: own.map(viewOfRow),
        })),
      })),
      more: !lines &&
        drawn.length < rows.length && {
          label: say(t("sheet.moreRows", { count: rows.length - drawn.length })),
          drawn: drawn.length,
        },
    },
  };
}
