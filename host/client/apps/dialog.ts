/** DialogV2 (foundry.md 3.5). */
import type { Data, Loose } from "../../shared/objects.ts";
import { game } from "../state.ts";
import { cleanHTML, escapeHTML, parseHTML } from "../utils.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./forms.ts";

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  override async _renderHTML(): Promise<HTMLElement> {
    const { content = "", buttons = [] } = this.options;
    if (buttons.length === 0) throw new Error("You must define at least one entry in config.buttons");
    const preferred = buttons.find((button: Data) => button.default) ?? buttons[0];
    const footer = buttons.map(
      (
        button: Data,
      ) => `<button type="${button.type ?? "submit"}" data-action="${button.action}" ${button === preferred ? "autofocus" : ""}>
        ${button.icon ? `<i class="${button.icon}" inert></i>` : ""}<span>${escapeHTML(game.i18n.localize(button.label))}</span></button>`,
    );
    const form = parseHTML(`<form class="dialog-form standard-form" autocomplete="off">
      <div class="dialog-content standard-form">${typeof content === "string" ? cleanHTML(content) : content.innerHTML}</div>
      <footer class="form-footer">${footer.join("")}</footer></form>`);
    form.addEventListener("submit", (event) => event.preventDefault());
    return form;
  }
  override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }
  override async _onFirstRender(): Promise<void> {
    (this.element as HTMLDialogElement)[this.options.modal ? "showModal" : "show"]();
    this.setPosition({ left: this.options.position.left, top: this.options.position.top });
  }
  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    const button = this.options.buttons.find(({ action }: Data) => action === target.dataset.action);
    if (button) void this.#answer(button, event, target);
  }
  async #answer(button: Data, event: Event, target: HTMLElement): Promise<void> {
    event.preventDefault();
    await this.options.submit?.((await button.callback?.(event, target, this)) ?? button.action, this);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }

  /** Resolves the callback's value, or else the action's name. Dismissal resolves `null`. */
  static wait({ rejectClose = false, render, close, ...options }: Data = {}): Promise<Loose> {
    return new Promise((resolve, reject) => {
      const dialog = new this({ ...options, submit: resolve });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(close?.(event, dialog) ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }
  static confirm({ yes, no, buttons = [], ...options }: Data = {}): Promise<Loose> {
    const pair = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", callback: () => false, default: true, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...options, buttons: [...pair, ...buttons] });
  }
  static prompt({ ok, buttons = [], ...options }: Data = {}): Promise<Loose> {
    const button = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...options, buttons: [button, ...buttons] });
  }
  static input({ ok, ...options }: Data = {}): Promise<Loose> {
    const callback = (_: Event, button: HTMLButtonElement) => new FormDataExtended(button.form!).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }
}
