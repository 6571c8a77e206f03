import { sameName } from "../../../import/files/values.ts";
import { sheetsIn } from "../../../import/spreadsheet/files.ts";
import { SPREADSHEETS } from "../../../import/spreadsheet/kinds.ts";
import { tabName, type Sheet } from "../../../import/spreadsheet/sheet.ts";
import { fromSpreadsheet, tableSheet } from "../../../import/spreadsheet/table-sheet.ts";
import {
  cellsOf,
  checkRows,
  gridOf,
  isShipped,
  numbered,
  type Column,
  type Grid,
  type Problem,
} from "../../../import/files/table.ts";
import { textReaders } from "../../../import/text/readers.ts";
import { withValue } from "../../../rules/core/history/changes.ts";
import { oneOf, clean, isRecord, refuse, t, type Text } from "../../../rules/core/index.ts";
import { tableName, gameName, hintKeys } from "../../../rules/core/view/labels.ts";
import { actions, dataAt } from "../drawing/actions.ts";
import type { Wiring } from "../drawing/wiring.ts";
import { checked, selectView } from "../forms/controls.ts";
import { currentSettings, enabledGames } from "../../data/settings.ts";
import { worldGame } from "../../data/world-game.ts";
import { warnIfRefused, confirmed, firstKnown, say } from "../../words.ts";
import { FileWindow } from "../file-window.ts";
import { saveSheets } from "./saving.ts";
import { changeSettings, settableGames, lookUp, markOf, settingsWindows } from "./settable.ts";
import { linkTable, linkView, openLinked } from "./table-link.ts";
import { bodyPart } from "../window.ts";

interface Editable extends Grid {
  game: string;
  name: Text;
  /** The cells as typed, until they are saved or given up. */
  draft?: string[][];
}

const MOST_PROBLEMS = 8;

function cellControl({ field }: Column, cell: string): object {
  if (field.kind === "flag") return { flag: true, checked: cell === "true" };
  if (field.kind !== "choice") return { text: cell, number: field.kind === "number", long: cell.includes("\n") };
  const options = field.values.map((value) => ({ value, label: oneOf(field.labels, value) }));
  return { groups: selectView(options, cell) };
}

/** A new row. In a table of bands it starts where the one above it ends. */
function rowAfter(grid: Grid, above: string[] | undefined): string[] {
  const end = Number(above?.[grid.columns.findIndex(({ id }) => id === "to")] || NaN);
  const band = grid.table.bands && Number.isInteger(end) ? { from: end + 1, to: end + 1 } : {};
  return cellsOf(grid, clean(grid.table.columns, band));
}

/** Shows and edits any game's number tables. Nothing is stored until a whole table passes its checks. */
class TableEditor extends FileWindow {
  static override DEFAULT_OPTIONS = {
    id: "triskele-tables",
    window: { title: "TRISKELE.menu.tables.name", icon: "fa-solid fa-table", resizable: true },
    position: { width: 860, height: 680 },
    actions: actions<TableEditor>({
      addRow(_event, target) {
        return this.#insert(Number(dataAt(target, "row")) || this.#cells.length);
      },
      removeRow(_event, target) {
        return this.#edit(this.#cells.toSpliced(Number(dataAt(target, "row")) - 1, 1));
      },
      startPaste() {
        return this.#paste("");
      },
      async pasteFromBook() {
        return (await import("../paste/paste.ts")).openPaste({ types: [this.#shown.table.id] });
      },
      cancelPaste() {
        return this.#paste(undefined);
      },
      usePasted() {
        return this.#read(this.#pasted ?? "");
      },
      exportTable() {
        return this.#export();
      },
      resetTable() {
        return this.#reset();
      },
      openRollTable() {
        return openLinked(this.#shown.table);
      },
      discard() {
        return this.#edit(undefined);
      },
      save() {
        return this.#save();
      },
    }),
  };
  static override PARTS = bodyPart("apps/table-editor");

  readonly #all: Editable[];
  #shown: Editable;
  #problems: Problem[] = [];
  #notes: Text[] = [];
  /** What is in the paste box, while it is open. */
  #pasted: string | undefined;

  constructor(all: Editable[]) {
    super();
    this.#all = all;
    const first = worldGame() ?? enabledGames()[0];
    this.#shown = all.find(({ game }) => game === first?.id) ?? all[0] ?? refuse(t("import.table.noRows"));
    settingsWindows.add(this);
  }

  show(tableId?: string): Promise<unknown> {
    this.#shown = this.#all.find(({ table }) => table.id === tableId) ?? this.#shown;
    this.#pasted = undefined;
    [this.#problems, this.#notes] = [[], []];
    return this.render({ force: true });
  }

  get #cells(): string[][] {
    const shown = this.#shown;
    return (
      shown.draft ??
      currentSettings()
        .rows(shown.table)
        .map((row) => cellsOf(shown, row))
    );
  }

  #report(problems: Problem[], notes: Text[] = []): Promise<unknown> {
    [this.#problems, this.#notes] = [problems, notes];
    return this.render();
  }

  #paste(text: string | undefined): Promise<unknown> {
    this.#pasted = text;
    return this.#report([]);
  }

  /** Once a save has been refused, its problems follow each edit, and go as they are mended. */
  #edit(draft: string[][] | undefined): Promise<unknown> {
    this.#shown.draft = draft;
    const again = draft && this.#problems.length ? checkRows(this.#shown, numbered(draft)) : { rows: [] };
    return this.#report("problems" in again ? again.problems : []);
  }

  async #store(rows: object[] | undefined, note: Text): Promise<void> {
    const shown = this.#shown;
    await changeSettings((stored) => withValue(stored, `tables.${shown.table.id}`, rows));
    shown.draft = undefined;
    await this.#report([], [note]);
  }

  async #save(): Promise<void> {
    const result = checkRows(this.#shown, numbered(this.#cells));
    if ("problems" in result) await this.#report(result.problems);
    else await this.#store(isShipped(this.#shown, result.rows) ? undefined : result.rows, t("import.editor.saved"));
  }

  async #reset(): Promise<void> {
    const question = t("import.editor.resetQuestion", { name: this.#shown.name });
    if (await confirmed(t("import.editor.reset"), question, { game: this.#shown.game }))
      await this.#store(undefined, t("import.editor.wasReset"));
  }

  async #export(): Promise<void> {
    const result = checkRows(this.#shown, numbered(this.#cells));
    if ("problems" in result) await this.#report(result.problems);
    else await saveSheets([tableSheet(this.#shown, result.rows)], this.#shown.table.id, "csv");
  }

  /** The rows and columns in a refusal are the spreadsheet's, so no cell on the screen is marked. */
  #read(cells: Sheet | string): Promise<unknown> {
    const shown = this.#shown;
    const result = fromSpreadsheet(shown, cells, { draft: true });
    if ("problems" in result) return this.#report(result.problems.map((problem) => ({ text: problem.text })));
    shown.draft = result.rows.map((row) => cellsOf(shown, row));
    this.#pasted = undefined;
    return this.#report([], [t("import.editor.read", { count: result.rows.length }), ...result.notes]);
  }

  protected override async takeFiles([file]: File[]): Promise<void> {
    if (!file) return;
    const { columns, table, title } = this.#shown;
    const sheets = await sheetsIn(file, { oneColumn: columns.length === 1 });
    const named = sheets.find(({ name }) => sameName(name, table.id) || sameName(name, tabName(title)));
    if (named || sheets.length < 2) await this.#read(named ?? sheets[0] ?? "");
    else await this.#report([{ text: t("spreadsheet.whichSheet", { name: tabName(title) }) }]);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      const dropped: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
      if (!isRecord(dropped) || dropped.type !== "RollTable") return;
      event.preventDefault();
      void warnIfRefused(() => linkTable(this.#shown.table, String(dropped.uuid)));
    });
  }

  /** Adds a row below the first `count`, and brings it into view. */
  async #insert(count: number): Promise<void> {
    await this.#edit(this.#cells.toSpliced(count, 0, rowAfter(this.#shown, this.#cells[count - 1])));
    this.element.querySelector<HTMLElement>(`tbody tr:nth-child(${count + 1}) :is(input, select)`)?.focus();
  }

  #rowsView(wiring: Wiring): object[] {
    const shown = this.#shown;
    const faulty = new Set(this.#problems.map(({ at }) => `${at?.row}/${at?.column}`));
    return this.#cells.map((cells, index) => ({
      number: index + 1,
      cells: shown.columns.map((column, place) => ({
        faulty: faulty.has(`${index + 1}/${column.id}`),
        control: {
          ...cellControl(column, cells[place] ?? ""),
          label: say(t("import.editor.cell", { row: index + 1, column: column.label })),
          change: wiring.change((control) => {
            const cell = column.field.kind === "flag" ? String(checked(control)) : control.value;
            return this.#edit(withValue(this.#cells, `${index}.${place}`, cell));
          }),
        },
      })),
    }));
  }

  protected override async view(wiring: Wiring): Promise<object> {
    const { game: gameId, table, columns, draft } = this.#shown;
    const edited = currentSettings().edited(table);
    const options = this.#all.map((it) => ({
      value: it.table.id,
      label: it.draft ? t("import.editor.unsavedName", { name: it.name }) : it.name,
      group: gameName(it.game),
    }));
    const more = this.#problems.length - MOST_PROBLEMS;
    const link = table.linkable ? await linkView(table, wiring) : undefined;
    return {
      link,
      linked: link?.inUse ?? link?.gone,
      game: gameId,
      tableId: table.id,
      tables: {
        label: say(t("import.editor.table")),
        groups: selectView(options, table.id),
        change: wiring.change(({ value }) => this.show(value)),
      },
      ...markOf(table),
      about: say(link ? t("rollTable.about") : t(`import.editor.about.${edited ? "edited" : table.certainty}`)),
      bands: table.bands,
      fromBook: textReaders.some(({ types }) => types?.includes(table.id)),
      columns: columns.map(({ id, label, field }) => ({
        label,
        kind: field.kind,
        hint: firstKnown(hintKeys(gameId, id, field)),
      })),
      rows: this.#rowsView(wiring),
      problems: this.#problems.slice(0, MOST_PROBLEMS).map(({ text }) => say(text)),
      more: more > 0 && say(t("import.editor.more", { more })),
      notes: this.#notes.map(say),
      pasting: this.#pasted !== undefined && {
        text: this.#pasted,
        input: wiring.change(({ value }) => (this.#pasted = value)),
      },
      picker: this.picker(wiring, [...SPREADSHEETS, ".txt"]),
      edited,
      unsaved: Boolean(draft),
    };
  }
}

let editor: TableEditor | undefined;

/** Unsaved edits last until the page is reloaded, even if the window is closed. */
export async function openTableEditor(tableId?: string): Promise<void> {
  const all = (await settableGames()).flatMap(({ id: game, tables }) =>
    tables.map((table) => ({ ...gridOf(game, table, lookUp), game, name: tableName(game, table.id) })),
  );
  await (editor ??= new TableEditor(all)).show(tableId);
}
