import { gridOf } from "../../../import/files/table.ts";
import { documentSheet, isItemType, kindName, kindsOf } from "../../../import/spreadsheet/documents.ts";
import { SPREADSHEETS } from "../../../import/spreadsheet/kinds.ts";
import type { Written } from "../../../import/spreadsheet/sheet.ts";
import { tableSheet } from "../../../import/spreadsheet/table-sheet.ts";
import { oneOf, refuse, t, type Game, type Text } from "../../../rules/core/index.ts";
import { gameName } from "../../../rules/core/view/labels.ts";
import { catalogueFor } from "../../data/catalogue.ts";
import { playOf } from "../../data/plays.ts";
import { currentSettings, enabledGames } from "../../data/settings.ts";
import { worldGame } from "../../data/world-game.ts";
import { say, typeName } from "../../words.ts";
import { actions } from "../drawing/actions.ts";
import type { Wiring } from "../drawing/wiring.ts";
import { FileWindow } from "../file-window.ts";
import { selectView } from "../forms/controls.ts";
import { bodyPart } from "../window.ts";
import { FORMATS, saveSheets, type Format } from "./saving.ts";
import { lookUp, settingsWindows } from "./settable.ts";
import { foesOf } from "./spreadsheet-world.ts";
import { canUndoImport, undoImport } from "./taking-back.ts";

interface Export {
  /** Names the file. */
  id: string;
  label: Text;
  rules: Game;
  /** It has several sheets, which CSV cannot hold. */
  several?: boolean;
  sheets(): Promise<Written[]>;
}

function exportsOf(rules: Game): Export[] {
  const kinds = kindsOf({ game: rules });
  const sheetsFor = (wanted: typeof kinds) => async () => {
    const terms = { game: rules, catalogue: await catalogueFor(rules), lookUp, typeName };
    const foes = wanted.every(isItemType) ? [] : await foesOf(rules);
    const rowsOf = (id: string) => [...terms.catalogue.all(id), ...foes.filter(({ type }) => type === id)];
    return wanted.map((kind) => documentSheet(kind, rowsOf(kind.id), terms));
  };
  const tables = async () =>
    (await playOf(rules)).tables
      .filter(({ linkable }) => !linkable)
      .map((table) => tableSheet(gridOf(rules.id, table, lookUp), currentSettings().rows(table)));
  return [
    { id: `${rules.id}-items-and-foes`, label: t("spreadsheet.everything"), several: true, sheets: sheetsFor(kinds) },
    ...kinds.map((kind) => ({ id: kind.id, label: kindName(kind, { typeName }), sheets: sheetsFor([kind]) })),
    { id: `${rules.id}-tables`, label: t("spreadsheet.allTables"), several: true, sheets: tables },
  ].map((it) => ({ ...it, rules }));
}

/** Exports items, foes and tables for editing in a spreadsheet, and passes what comes back to the import screen. */
class Spreadsheets extends FileWindow {
  static override DEFAULT_OPTIONS = {
    id: "triskele-spreadsheets",
    window: { title: "TRISKELE.menu.spreadsheets.name", icon: "fa-solid fa-table-cells" },
    position: { width: 560 },
    actions: actions<Spreadsheets>({
      async exportSheets() {
        await saveSheets(await this.#chosen.sheets(), this.#chosen.id, this.#format);
      },
      usePasted() {
        return this.takeFiles([new File([this.#pasted], `${say(t("spreadsheet.pasted"))}.tsv`)]);
      },
      async undoImport() {
        this.#note = await undoImport("spreadsheet");
        await this.render();
      },
    }),
  };
  static override PARTS = bodyPart("apps/spreadsheets");

  #id = "";
  #wanted: Format = "xlsx";
  #pasted = "";
  #note: Text | undefined;

  get #chosen(): Export {
    const all = enabledGames().flatMap(exportsOf);
    const first = all.find(({ rules }) => rules === worldGame()) ?? all[0];
    return all.find(({ id }) => id === this.#id) ?? first ?? refuse(t("import.error.unknown"));
  }

  get #formats(): readonly Format[] {
    return FORMATS.filter((format) => format !== "csv" || !this.#chosen.several);
  }

  get #format(): Format {
    return this.#formats.includes(this.#wanted) ? this.#wanted : "xlsx";
  }

  protected override async takeFiles(files: File[]): Promise<void> {
    this.#note = undefined;
    await (await import("../import/import.ts")).openImport(files);
  }

  protected override view(wiring: Wiring): object {
    const options = enabledGames()
      .flatMap(exportsOf)
      .map(({ id, label, rules }) => ({ value: id, label, group: gameName(rules.id) }));
    const formats = this.#formats.map((value) => ({ value, label: oneOf("spreadsheet.format", value) }));
    return {
      game: this.#chosen.rules.id,
      what: {
        label: say(t("spreadsheet.what")),
        name: "what",
        groups: selectView(options, this.#chosen.id),
        change: wiring.change(({ value }) => ((this.#id = value), this.render())),
      },
      format: {
        label: say(t("spreadsheet.savedAs")),
        name: "format",
        groups: selectView(formats, this.#format),
        change: wiring.change(({ value }) => ((this.#wanted = value as Format), this.render())),
      },
      pasted: {
        label: say(t("spreadsheet.pasted")),
        name: "cells",
        long: true,
        text: this.#pasted,
        input: wiring.change(({ value }) => (this.#pasted = value)),
      },
      note: this.#note && say(this.#note),
      canUndo: canUndoImport("spreadsheet"),
      picker: this.picker(wiring, [...SPREADSHEETS, ".txt"]),
    };
  }
}

let page: Spreadsheets | undefined;

export async function openSpreadsheets(): Promise<void> {
  settingsWindows.add((page ??= new Spreadsheets()));
  await page.render({ force: true });
}
