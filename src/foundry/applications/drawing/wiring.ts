import type { Breakdown } from "../../../rules/core/index.ts";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** A list or map in a form. */
export interface Collection {
  add(): unknown;
  remove(key: string): unknown;
}

/**
 * What the controls and tooltips of one drawing stand for. A view-model hands over a function and gets a number, which
 * its template writes as `data-change`, `data-input` or `data-explain`. Numbers start at 1, so a template can test for
 * one. Clicks are not here: they are the application's `actions`.
 */
export class Wiring {
  readonly changes: ((control: Control) => unknown)[] = [];
  readonly explanations: (Breakdown | (() => Breakdown))[] = [];
  readonly collections = new Map<string, Collection>();
  readonly #stamps = new Map<string, string>();
  readonly #rows = new Map<string, () => Wiring>();
  #before: ReadonlyMap<string, string> | undefined;

  constructor(before?: Wiring) {
    this.#before = before && before.#stamps;
  }

  /** For `data-change`, when a control is left, or `data-input`, at each keystroke. */
  change = (handler: (control: Control) => unknown): number => this.changes.push(handler);
  explain = (breakdown: Breakdown | (() => Breakdown)): number => this.explanations.push(breakdown);

  /** Gives the name for `data-collection`: the path, marked if another form of this drawing has the same one. */
  collection(path: string, collection: Collection): string {
    if (this.collections.has(path)) return this.collection(`${path}+`, collection);
    this.collections.set(path, collection);
    return path;
  }

  /**
   * Gives the row with this `data-key` a wiring of its own, so that no change to another row renumbers it. That is not
   * asked for until one of the row's controls is used.
   */
  row(key: string, own: () => Wiring): void {
    this.#rows.set(key, own);
  }

  /** The wiring that an element's numbers refer to. */
  at(element: Element): Wiring {
    const keyed = element.closest("[data-key]");
    const own = this.#rows.get(keyed?.getAttribute("data-key") ?? "");
    return own?.() ?? (keyed?.parentElement ? this.at(keyed.parentElement) : this);
  }

  /** Says which page is being drawn. Another page's elements are not there to be kept, whatever their keys. */
  onPage(id: string): void {
    if (!this.isSame("page", id)) this.#before = undefined;
  }

  /** Notes what the element with this `data-key` is drawn from, and gives whether the page already shows just that. */
  isSame(key: string, from: unknown): boolean {
    const stamp = JSON.stringify(from);
    this.#stamps.set(key, stamp);
    return this.#before?.get(key) === stamp;
  }

  /** The view of an element with this `data-key`, or only `{ key, same }` if the page already shows just that. */
  unlessSame<V extends object>(key: string, view: V): (V & { key: string }) | { key: string; same: true } {
    return this.isSame(key, view) ? { key, same: true } : { ...view, key };
  }
}
