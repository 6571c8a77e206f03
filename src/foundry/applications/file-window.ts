import { actions } from "./drawing/actions.ts";
import type { Wiring } from "./drawing/wiring.ts";
import { warnIfRefused } from "../words.ts";
import { TriskeleWindow } from "./window.ts";

/** A window that takes files, picked with its button or dropped anywhere on it. */
export abstract class FileWindow extends TriskeleWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    actions: actions<FileWindow>({
      pickFiles() {
        this.element.querySelector<HTMLElement>("input[type=file]")?.click();
      },
    }),
  };

  protected abstract takeFiles(files: File[]): Promise<unknown>;

  /** For a hidden file input, which the action `pickFiles` opens. */
  protected picker(wiring: Wiring, extensions: readonly string[]): object {
    return {
      accept: extensions.join(","),
      change: wiring.change((control) => this.takeFiles([...(("files" in control && control.files) || [])])),
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context as never, options as never);
    const { element } = this;
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      element.addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        element.classList.toggle("dropping", type === "dragover");
        const files = [...event.dataTransfer.files];
        if (type === "drop") void warnIfRefused(() => this.takeFiles(files));
      });
    }
  }
}
