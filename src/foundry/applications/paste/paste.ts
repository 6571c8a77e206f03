import { textOf } from "../../../import/files/file.ts";
import { causeOf } from "../../../import/read.ts";
import type { Thing } from "../../../import/text/draft.ts";
import { t, type Text } from "../../../rules/core/index.ts";
import { say } from "../../words.ts";
import { actions, dataAt } from "../drawing/actions.ts";
import type { Wiring } from "../drawing/wiring.ts";
import { FileWindow } from "../file-window.ts";
import { offerRefreshOfAll } from "../settings/corrections.ts";
import { canUndoImport, undoably, undoImport } from "../settings/taking-back.ts";
import type { Changed } from "../settings/undoable.ts";
import { bodyPart } from "../window.ts";
import { listing } from "./listing.ts";
import { Pasted, problemsOf, type Purpose, type Reading } from "./pasted.ts";
import { titleOf } from "./preview.ts";
import { store, type Stored } from "./storing.ts";

/** Reads pasted text at each keystroke, shows what it would make, and stores that when the user confirms. */
class PasteWindow extends FileWindow {
  static override DEFAULT_OPTIONS = {
    id: "triskele-paste",
    window: { title: "TRISKELE.menu.paste.name", icon: "fa-solid fa-paste", resizable: true },
    position: { width: 980, height: 700 },
    actions: actions<PasteWindow>({
      confirm() {
        return this.#confirm();
      },
      async undoPaste() {
        [this.#news, this.#stored] = [await undoImport("paste"), []];
        this.#pasted.forgetCatalogues();
        return this.render();
      },
      showThing(_event, target) {
        this.#pasted.shown = Number(dataAt(target, "place"));
        return this.render();
      },
      openStored(_event, target) {
        return this.#stored[Number(dataAt(target, "place"))]?.open();
      },
    }),
  };
  static override PARTS = bodyPart("apps/paste");

  readonly #pasted = new Pasted();
  #busy = false;
  /** What the latest Undo did. */
  #news: Text | undefined;
  #stored: (Stored & { name: string })[] = [];

  async show(purpose: Purpose): Promise<void> {
    this.#pasted.openFor(purpose);
    if (purpose.text !== undefined) this.#start(purpose.text);
    await this.render({ force: true });
    this.element.querySelector("textarea")?.focus();
    // The compendia are fetched while the user goes to copy the text.
    await Promise.all(this.#pasted.readers.map(({ game: id }) => this.#pasted.catalogue(id)));
  }

  #start(text: string): void {
    this.#pasted.start(text);
    const box = this.rendered ? this.element.querySelector("textarea") : null;
    if (box && box.value !== text) box.value = text;
  }

  /** Stores each ticked thing. One that is stored is unticked, and the box is emptied once none is left undone. */
  async #confirm(): Promise<void> {
    if (this.#busy) return;
    [this.#busy, this.#news] = [true, undefined];
    const from = this.#stored.length;
    try {
      const reading = await this.#pasted.read();
      await this.render();
      const due = reading.things.filter((thing) => !this.#pasted.skipped.has(reading.keyOf(thing)));
      await undoably("paste", async (done) => {
        for (const thing of due)
          if (!(await problemsOf(reading, thing)).length) await this.#store(reading, thing, done);
      });
      if (this.#stored.length - from === due.length) this.#start("");
    } finally {
      this.#busy = false;
      this.#pasted.forgetCatalogues();
      await this.render();
    }
    await offerRefreshOfAll(this.#stored.slice(from).flatMap(({ items = [] }) => items));
  }

  async #store(reading: Reading, thing: Thing, done: Changed[]): Promise<void> {
    const [key, { skipped, errors }] = [reading.keyOf(thing), this.#pasted];
    try {
      const stored = await store(thing.imported, reading.destination, done);
      if (!stored) return;
      this.#stored.push({ ...stored, name: titleOf(thing, reading.reader.game).name });
      skipped.add(key);
      errors.delete(key);
    } catch (error) {
      errors.set(key, causeOf(error));
    }
  }

  protected override async takeFiles([file]: File[]): Promise<void> {
    if (file) this.#start(await textOf(file));
    await this.render();
  }

  protected override async view(wiring: Wiring): Promise<object> {
    const listed = await listing({ pasted: this.#pasted, wiring, redraw: () => this.render() });
    const due = listed.things.filter((thing) => thing.due).length;
    return {
      ...listed,
      stored: this.#stored.map(({ name }, place) => ({ name, place })),
      news: this.#news && say(this.#news),
      canUndo: !listed.text.trim() && canUndoImport("paste"),
      confirmLabel: say(due > 1 ? t("paste.confirmMany", { due }) : t("paste.confirm")),
      confirm: due > 0 && !this.#busy,
    };
  }

  /** What has been pasted and not stored waits until the box is opened again. */
  protected override _onClose(options: object): void {
    super._onClose(options);
    [this.#stored, this.#news] = [[], undefined];
  }
}

let box: PasteWindow | undefined;

export const openPaste = (purpose: Purpose = {}): Promise<void> => (box ??= new PasteWindow()).show(purpose);
