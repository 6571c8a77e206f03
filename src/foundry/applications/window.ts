import { gameName } from "../../rules/core/view/labels.ts";
import type { Game } from "../../rules/core/index.ts";
import { say } from "../words.ts";
import { DrawnParts } from "./drawing/drawn.ts";
import type { Wiring } from "./drawing/wiring.ts";
import { formActions } from "./forms/actions.ts";
import { partsOf } from "./parts.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export type FormConfiguration = foundry.applications.api.ApplicationV2.FormConfiguration;

/** The `PARTS` of a window, which is drawn as a whole. */
export const bodyPart = (template: string) => partsOf({ body: template });

/** A group of tabs, one for each of these games. */
export const gameTabs = (games: readonly Game[]) => ({
  tabs: games.map(({ id }) => ({ id, label: say(gameName(id)) })),
});

/**
 * The base of our windows. A subclass gives `PARTS = bodyPart(...)`, its `actions` and `view`, and calls `render()` when
 * its state changes.
 */
export abstract class TriskeleWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["triskele", "triskele-window"],
    // Outside a form, Tab and Space on a focused button would go to Foundry's key bindings.
    tag: "form",
    actions: formActions,
  };

  readonly #parts = new DrawnParts();
  readonly #watched: [hook: Hooks.HookName, id: number][] = [];

  /** Call from `_onFirstRender`. The window listens for these hooks until it closes. */
  protected watch(hooks: readonly Hooks.HookName[], listener: (document: never) => void): void {
    for (const hook of hooks) this.#watched.push([hook, Hooks.on(hook, listener as never)]);
  }

  /** The template's data. Register what its controls do with `wiring`. */
  protected abstract view(wiring: Wiring): object | Promise<object>;

  protected override async _prepareContext(options: never) {
    return {
      ...(await super._prepareContext(options)),
      ...(await this.#parts.view("body", (wiring) => this.view(wiring))),
    };
  }

  /** Only the tab in view is drawn. */
  override changeTab(tab: string, group: string, options?: object): void {
    super.changeTab(tab, group, options);
    void this.render();
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    this.#parts.replace(parts, (fresh) => super._replaceHTML(fresh, content, options));
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#parts.forget();
    for (const [hook, id] of this.#watched.splice(0)) Hooks.off(hook, id);
  }
}
