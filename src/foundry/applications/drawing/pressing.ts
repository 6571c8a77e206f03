import type { Breakdown } from "../../../rules/core/index.ts";

/** A number that is not rolled or typed, so that pressing it does nothing else. */
const PLAIN_NUMBER = "span[data-explain][tabindex]";

/** Each gives a number's terms as they are now, which may be after its tooltip was shown. */
const explained = new WeakMap<Element, () => Breakdown | undefined>();

async function open(element: HTMLElement): Promise<void> {
  const breakdown = explained.get(element)?.();
  if (breakdown?.terms.length && element.matches(PLAIN_NUMBER))
    await (await import("../terms-window.ts")).showTerms(breakdown, element);
}

/** A finger's first tap only shows the tooltip, so it takes a second. */
function listen(element: HTMLElement): void {
  let firstTap = false;
  element.addEventListener("pointerdown", ({ pointerType }) => {
    firstTap = pointerType === "touch" && !element.matches(":focus");
  });
  element.addEventListener("click", () => firstTap || void open(element));
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    // In a dialog it would also roll.
    event.stopPropagation();
    void open(element);
  });
}

/** Lets a click or Enter on a plain number open its terms in a window, and gives whether it will. */
export function openWhenPressed(element: HTMLElement, breakdown: () => Breakdown | undefined): boolean {
  if (!element.matches(PLAIN_NUMBER)) return false;
  if (!explained.has(element)) listen(element);
  explained.set(element, breakdown);
  return true;
}
