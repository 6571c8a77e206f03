import type { Breakdown } from "../../../rules/core/index.ts";
import { warnIfRefused } from "../../words.ts";
import { dragDataAt, inUserText } from "./actions.ts";
import { breakdownElement } from "./breakdown.ts";
import { makeRoomAroundFocus } from "./focus.ts";
import { CONTROLS, morph } from "./morph.ts";
import { openWhenPressed } from "./pressing.ts";
import { Wiring, type Control } from "./wiring.ts";

/** Elements may be in a pop-out window, whose classes are not this window's, so `instanceof` would not know them. */
function closest(event: Event, selector: string): HTMLElement | null {
  const found = (event.target as Element).closest?.<HTMLElement>(selector);
  return found && (found.matches("prose-mirror") || !inUserText(found)) ? found : null;
}

function startDrag(event: DragEvent): void {
  const element = closest(event, "[data-drag]");
  if (element) event.dataTransfer?.setData("text/plain", JSON.stringify(dragDataAt(element)));
}

const hinted = (event: Event) => closest(event, "[data-tooltip-text][tabindex]");

/** Foundry shows a hint only under the pointer. One that takes the focus is shown for a tap or the Tab key too. */
function showHint(event: Event): void {
  const element = hinted(event);
  if (element) game.tooltip.activate(element, { text: element.dataset.tooltipText });
}

const surfaces = new WeakMap<Element, Surface>();

/** The wiring of the part that holds this element, as it is shown now. */
export const wiringAt = (element: Element): Wiring | undefined =>
  surfaces.get(element.closest("[data-application-part]") ?? element)?.wiring;

const wired = <T>(list: readonly T[], number: string | undefined): T | undefined => list[Number(number) - 1];

/** Puts a control back to what was drawn, for when an edit was refused or came to nothing. */
function restore(control: Control): void {
  if ("defaultChecked" in control && control.type === "checkbox") control.checked = control.defaultChecked;
  else if ("defaultValue" in control) control.value = control.defaultValue;
  else if ("options" in control) for (const option of control.options) option.selected = option.defaultSelected;
}

/** Runs an edit, and gives whether it was accepted and an actor or item was updated meanwhile. */
async function stores(edit: () => unknown): Promise<boolean> {
  let updated = false;
  const hear = () => (updated = true);
  const hooks = (["updateActor", "updateItem"] as const).map((name) => [name, Hooks.on(name, hear)] as const);
  try {
    return (await warnIfRefused(async () => (await edit(), updated))) ?? false;
  } finally {
    for (const [name, id] of hooks) Hooks.off(name, id);
  }
}

/** Asks a long list for more rows when its end is within a screen of what is in view. */
function drawAhead(event: Event): void {
  const scroller = event.target as Element;
  const { top, bottom, height } = scroller.getBoundingClientRect();
  for (const more of scroller.querySelectorAll<HTMLElement>("[data-more]")) {
    const { y } = more.getBoundingClientRect();
    if (y > top && y < bottom + height) more.click();
  }
}

/**
 * Reports after the next frame. In a tall window the end of a list may be in view with no scrolling. What is marked
 * `data-rest` is asked for in any case, so that the browser's Find and a screen reader meet all of it.
 */
const ends = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    ends.unobserve(target);
    if (isIntersecting || target.hasAttribute("data-rest")) (target as HTMLElement).click();
  }
});

/** One element that is drawn again and again. Only what differs is touched, so focus, scroll and open sections stay. */
export class Surface {
  #root: HTMLElement | undefined;
  #shown = new Wiring();
  #next = new Wiring();
  readonly #unsettled: (() => unknown)[] = [];

  /** Starts a drawing. Its wiring takes effect when it is mounted or shown. */
  begin(): Wiring {
    return (this.#next = new Wiring(this.#root ? this.#shown : undefined));
  }

  get wiring(): Wiring {
    return this.#shown;
  }

  /** Ends a drawing whose view is the one on the page, and gives whether it was. Only its wiring is new. */
  keeps(view: object): boolean {
    if (!this.#next.isSame("", view)) return false;
    this.#shown = this.#next;
    this.#settle();
    return true;
  }

  #settle(): void {
    for (const more of this.#root?.querySelectorAll("[data-more]") ?? []) ends.observe(more);
    for (const settle of this.#unsettled.splice(0)) settle();
  }

  /** Brings the mounted element into line with a fresh one. If there is none, or it has another key, `insert` puts that in. */
  show(fresh: HTMLElement, insert?: () => void): void {
    const root = this.#root;
    const drafts = root ? this.#drafts(root) : [];
    if (root && root.dataset.key === fresh.dataset.key) {
      makeRoomAroundFocus(root, fresh);
      this.#shown = this.#next;
      morph(root, fresh);
    } else {
      insert?.();
      this.mount(fresh);
    }
    this.#settle();
    for (const { editor, store } of drafts) if (!this.#root?.contains(editor)) void warnIfRefused(store);
  }

  /** Rich text that is not saved yet. An editor that has been taken off the page cannot tell us of it. */
  #drafts(root: HTMLElement) {
    return [...root.querySelectorAll<Control & { isDirty?: () => boolean }>("prose-mirror")]
      .filter((editor) => editor.isDirty?.())
      .map((editor) => {
        const [handler, { value }] = [wired(this.#shown.changes, editor.dataset.change), editor];
        return { editor, store: () => handler?.({ value } as Control) };
      });
  }

  mount(root: HTMLElement): void {
    this.#root = root;
    this.#shown = this.#next;
    surfaces.set(root, this);
    root.addEventListener("change", (event) => void this.#change(event, "change"));
    root.addEventListener("input", (event) => void this.#change(event, "input"));
    root.addEventListener("scroll", drawAhead, { capture: true, passive: true });
    root.addEventListener("dragstart", startDrag);
    for (const type of ["pointerover", "focusin"]) root.addEventListener(type, (event) => void this.#explain(event));
    root.addEventListener("focusin", showHint);
    root.addEventListener("focusout", (event) => hinted(event) && game.tooltip.deactivate());
    for (const type of ["pointerout", "focusout"]) {
      root.addEventListener(type, (event) => {
        if (closest(event, "[data-explain]")) game.tooltip.deactivate();
      });
    }
  }

  async #change(event: Event, kind: "change" | "input"): Promise<void> {
    const control = closest(event, `[data-${kind}]`) as Control | null;
    const handler = control && wired(this.#shown.at(control).changes, control.dataset[kind]);
    if (!control || !handler) return;
    const [typed, drawing] = [control.value, this.#shown];
    const stored = await stores(() => handler(control));
    if (kind !== "change" || !control.matches(CONTROLS)) return;
    const settle = () => control.value === typed && restore(control);
    // What was stored is about to be drawn. Until then the drawn value is the old one, which would flash back.
    if (stored && drawing === this.#shown) this.#unsettled.push(settle);
    else settle();
  }

  #breakdownAt(element: HTMLElement): Breakdown | undefined {
    const breakdown = wired(this.#shown.at(element).explanations, element.dataset.explain);
    return typeof breakdown === "function" ? breakdown() : breakdown;
  }

  async #explain(event: Event): Promise<void> {
    const element = closest(event, "[data-explain]");
    const breakdown = element && this.#breakdownAt(element);
    if (!element || !breakdown) return;
    const opens = openWhenPressed(element, () => this.#breakdownAt(element));
    const html = await breakdownElement(breakdown, opens);
    if (element.matches(":hover, :focus")) game.tooltip.activate(element, { html, cssClass: "triskele-tooltip" });
  }
}
