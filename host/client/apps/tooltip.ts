/** `game.tooltip`, and the `data-tooltip` attributes. Like Foundry's, it answers the pointer and not the keyboard. */
import type { Data } from "../../shared/objects.ts";
import { game } from "../state.ts";
import { cleanHTML, parseHTML } from "../utils.ts";

const box = parseHTML(`<aside id="tooltip" role="tooltip" popover="manual"></aside>`);
let timer: number | undefined;

export const tooltip = {
  tooltip: box,
  element: null as HTMLElement | null,

  activate(element: HTMLElement, { text, html, cssClass }: Data = {}): void {
    tooltip.deactivate();
    if (!element.isConnected) return;
    const { tooltip: key = "", tooltipText, tooltipHtml } = element.dataset;
    const plain = html ? undefined : (text ?? (tooltipHtml ? undefined : tooltipText));
    if (html instanceof HTMLElement) box.replaceChildren(html);
    else if (plain) box.textContent = plain;
    else box.innerHTML = cleanHTML(html ?? tooltipHtml ?? game.i18n.localize(key || element.ariaLabel || ""));
    box.className = `active ${cssClass ?? element.closest<HTMLElement>("[data-tooltip-class]")?.dataset.tooltipClass ?? ""}`;
    tooltip.element = element;
    box.showPopover();
    const { left, width, top, bottom } = element.getBoundingClientRect();
    box.style.left = `${Math.max(5, Math.min(left + (width - box.offsetWidth) / 2, innerWidth - box.offsetWidth - 5))}px`;
    box.style.top = `${bottom + box.offsetHeight + 10 < innerHeight ? bottom + 5 : top - box.offsetHeight - 5}px`;
  },

  deactivate(): void {
    clearTimeout(timer);
    tooltip.element = null;
    box.className = "";
    box.hidePopover();
  },
};

export function listenForTooltips(): void {
  document.body.append(box);
  document.addEventListener("pointerover", ({ target }) => {
    const element = (target as Element).closest<HTMLElement>(
      "[data-tooltip], [data-tooltip-text], [data-tooltip-html]",
    );
    if (tooltip.element?.contains(target as Node)) return;
    tooltip.deactivate();
    if (element) timer = window.setTimeout(() => tooltip.activate(element), 500);
  });
}
