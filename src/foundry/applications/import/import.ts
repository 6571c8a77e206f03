import { MOST_MEGABYTES, textOf } from "../../../import/files/file.ts";
import { causeOf } from "../../../import/read.ts";
import { isPiecemeal, together } from "../../../import/piecemeal.ts";
import { readers } from "../../../import/readers.ts";
import { SPREADSHEETS } from "../../../import/spreadsheet/kinds.ts";
import { joined, t, type Text } from "../../../rules/core/index.ts";
import { catalogueFor } from "../../data/catalogue.ts";
import { actions, dataAt } from "../drawing/actions.ts";
import type { Wiring } from "../drawing/wiring.ts";
import { selectView } from "../forms/controls.ts";
import { enabledGames } from "../../data/settings.ts";
import { say } from "../../words.ts";
import { fitToStore } from "./writing.ts";
import { FileWindow } from "../file-window.ts";
import { offerRefreshOfAll } from "../settings/corrections.ts";
import { canUndoImport, undoably, undoImport } from "../settings/taking-back.ts";
import type { Changed } from "../settings/undoable.ts";
import { bodyPart } from "../window.ts";
import { changesOf, choicesFor, entriesNow, isDue, isText, preview, readingsOf, store, type Entry } from "./entries.ts";

/** Reads other tools' files, shows what would be made of them, and stores it when the user confirms. */
class ImportWindow extends FileWindow {
  static override DEFAULT_OPTIONS = {
    id: "triskele-import",
    window: { title: "TRISKELE.menu.import.name", icon: "fa-solid fa-file-import", resizable: true },
    position: { width: 600 },
    actions: actions<ImportWindow>({
      confirm() {
        return this.#confirm();
      },
      async undoImport() {
        this.#news = await undoImport("spreadsheet");
        this.#entries = this.#entries.filter(({ stored }) => !stored);
        return this.render();
      },
      async openPaste() {
        return (await import("../paste/paste.ts")).openPaste();
      },
      openImported(_event, target) {
        return this.#entries.find(({ key }) => key === dataAt(target, "key"))?.stored?.open();
      },
    }),
  };
  static override PARTS = bodyPart("apps/import");

  #entries: Entry[] = [];
  #progress: { label: string; done: number; total: number } | undefined;
  /** What the latest Undo did. */
  #news: Text | undefined;
  #work: Promise<unknown> = Promise.resolve();

  /** Takes `step` for each of a batch, with a progress bar. A batch waits for the one before it. */
  #batch<T>(all: () => T[], label: (one: T) => Text, step: (one: T) => Promise<void>): Promise<unknown> {
    const run = async () => {
      const batch = all();
      this.#news = undefined;
      for (const [done, one] of batch.entries()) {
        this.#progress = { label: say(label(one)), done, total: batch.length };
        // Drawing the whole list at each step would make a long batch crawl, so only the bar moves.
        if (done === 0) await this.render();
        else this.#moveBar();
        await step(one);
      }
    };
    const finish = () => {
      this.#progress = undefined;
      return this.render();
    };
    return (this.#work = this.#work.then(run, run).finally(finish));
  }

  /** `share` is how much of the present step is done. */
  #moveBar(share = 0): void {
    const bar = this.rendered ? this.element.querySelector("progress") : null;
    if (!bar?.nextElementSibling || !this.#progress) return;
    bar.value = this.#progress.done + share;
    bar.nextElementSibling.textContent = this.#progress.label;
  }

  /** Files of one item each are shown as one library, under the name of its compendium. */
  #gather(entry: Entry): void {
    if (!entry.read || !isPiecemeal(entry.read)) return;
    const earlier = this.#entries.find(({ read, stored }) => !stored && read?.reader === entry.read?.reader);
    if (earlier?.read) {
      this.#entries.splice(this.#entries.indexOf(earlier), 1);
      [entry.read, entry.library] = [together(earlier.read, [entry.read]), earlier.library];
    }
    const { imported } = entry.read;
    if (imported.kind !== "library") return;
    if (earlier) entry.file = imported.into ?? entry.file;
    if (!imported.items.length) entry.error = t("import.error.onlyFolders");
  }

  async #add(file: File): Promise<void> {
    const readings = await readingsOf(file);
    for (const reading of readings) {
      const entry: Entry = { key: foundry.utils.randomID(), file: file.name, choice: "skip" };
      if ("error" in reading) entry.error = reading.error;
      else entry.read = { ...reading, imported: await fitToStore(reading.imported) };
      this.#gather(entry);
      if (entry.read?.imported.kind === "library")
        entry.library ??= await entriesNow(entry.read.reader.game, entry.read.imported, file.name);
      const taken = new Set(this.#entries.map(({ choice }) => choice));
      const choice = choicesFor(entry).find(({ value }) => value === "create" || !taken.has(value));
      if (choice && !entry.error) entry.choice = choice.value;
      else entry.error ??= t("import.screen.notAllowed");
      this.#entries.push(entry);
    }
  }

  override async takeFiles(given: File[]): Promise<unknown> {
    const pasted = await Promise.all(given.map(isText));
    const [texts, files] = [given.filter((_, at) => pasted[at]), given.filter((_, at) => !pasted[at])];
    if (texts.length) {
      const text = (await Promise.all(texts.map(textOf))).join("\n\n");
      await (await import("../paste/paste.ts")).openPaste({ text });
    }
    // A file that is picked again takes its own place, and what has been imported makes room.
    this.#entries = this.#entries.filter(({ file, stored }) => !stored && !files.some(({ name }) => name === file));
    return this.#batch(
      () => files,
      ({ name }) => t("import.screen.reading", { name }),
      (file) => this.#add(file),
    );
  }

  async #store(entry: Entry, done: Changed[]): Promise<void> {
    try {
      entry.stored = entry.read && (await store(entry.read, entry, done, (share) => this.#moveBar(share)));
      entry.error = undefined;
    } catch (error) {
      entry.error = causeOf(error);
    }
  }

  async #confirm(): Promise<void> {
    let due: Entry[] = [];
    await undoably("spreadsheet", (done) =>
      this.#batch(
        () => (due = this.#entries.filter(isDue)),
        ({ file }) => t("import.screen.storing", { name: file }),
        (entry) => this.#store(entry, done),
      ),
    );
    await this.render();
    await offerRefreshOfAll(due.flatMap(({ stored }) => stored?.items ?? []));
  }

  #entryView(entry: Entry, wiring: Wiring): object {
    const { key, file, read, error, stored, choice } = entry;
    const choices = stored ? [] : choicesFor(entry);
    return {
      key,
      file,
      ...(read && { ...preview(read, entry), changes: changesOf(read, entry, wiring) }),
      error: error && say(error),
      skipped: read && choice === "skip",
      open: Boolean(stored),
      choice: choices.length > 0 && {
        label: say(t("import.screen.choice", { name: file })),
        groups: selectView([...choices, { value: "skip", label: t("import.screen.skip") }], choice),
        change: wiring.change(({ value }) => {
          entry.choice = value;
          return this.render();
        }),
      },
    };
  }

  protected override view(wiring: Wiring): object {
    const entries = this.#entries;
    const due = entries.filter(isDue).length;
    const counts = {
      stored: entries.filter((it) => it.stored).length,
      failed: entries.filter((it) => it.error).length,
    };
    return {
      picker: this.picker(wiring, [...readers.flatMap(({ extensions }) => extensions), ...SPREADSHEETS, ".txt"]),
      hint: say(t("import.screen.hint", { most: MOST_MEGABYTES })),
      entries: entries.map((entry) => this.#entryView(entry, wiring)),
      single: entries.length === 1,
      progress: this.#progress,
      canUndo: canUndoImport("spreadsheet") && !due && !this.#progress,
      status: say(
        this.#news ??
          joined(
            [counts.stored && t("import.screen.stored", counts), counts.failed && t("import.screen.failed", counts)],
            " ",
          ),
      ),
      confirmLabel: say(due > 1 ? t("import.screen.confirmMany", { due }) : t("import.screen.confirm")),
      confirm: due > 0 && !this.#progress,
    };
  }

  /** Closing gives up what has not been confirmed. A batch that is being stored goes on. */
  protected override _onClose(options: object): void {
    super._onClose(options);
    [this.#entries, this.#news] = [[], undefined];
  }
}

let screen: ImportWindow | undefined;

export async function openImport(files?: File[]): Promise<void> {
  await (screen ??= new ImportWindow()).render({ force: true });
  if (files) await screen.takeFiles(files);
  // The readers need the compendia, which are fetched while the user looks for a file.
  await Promise.all(
    enabledGames()
      .filter(({ id }) => readers.some((reader) => reader.game === id))
      .map(catalogueFor),
  );
}
