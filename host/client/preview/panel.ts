/** A part of the preview that redraws itself from a string of HTML. */
import type { Data } from "../../shared/objects.ts";
import { Hooks } from "../hooks.ts";
import { report, track } from "../strictness.ts";
import { escapeHTML, parseHTML } from "../utils.ts";

interface PanelConfig {
  /** The opening tag of the panel's element. */
  tag: string;
  /** Foundry's name for it, if packages listen for its render hook. */
  name?: string;
  draw(): string;
  /** By `data-do`. Each gets the data attributes of its control, and of the row that holds it. */
  actions?: Record<string, (data: Data, event: Event) => unknown>;
}

export class Panel {
  readonly element: HTMLElement;
  readonly #config: PanelConfig;
  #queued: Promise<void> | undefined;

  constructor(config: PanelConfig) {
    this.#config = config;
    this.element = parseHTML(config.tag);
    for (const type of ["click", "change"])
      this.element.addEventListener(type, (event) => {
        const control = (event.target as Element).closest<HTMLElement>("[data-do]");
        if (!control || control.matches("input, select") !== (type === "change")) return;
        void config.actions?.[control.dataset.do!]?.(
          Object.assign({}, control.closest("li")?.dataset, control.dataset),
          event,
        );
      });
  }

  /** Many calls at once draw once. A hidden panel waits until it is shown. */
  render(): Promise<void> {
    if (this.element.hidden) return Promise.resolve();
    const draw = () => {
      this.#queued = undefined;
      this.element.innerHTML = this.#config.draw();
      if (this.#config.name) Hooks.callAll(`render${this.#config.name}`, this, this.element, {}, {});
    };
    return (this.#queued ??= track(new Promise((resolve) => setTimeout(resolve)).then(draw).catch(report)));
  }
}

export const iconButton = (action: string, icon: string, label: string, pressed?: boolean): string =>
  `<button type="button" class="icon fa-solid fa-${icon}" data-do="${action}" aria-label="${escapeHTML(label)}" data-tooltip
    ${pressed === undefined ? "" : `aria-pressed="${pressed}"`}></button>`;

export const picture = (src?: string | null): string =>
  src ? `<img src="${escapeHTML(src)}" alt="" loading="lazy" draggable="false">` : "";
