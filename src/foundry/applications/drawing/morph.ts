// Brings an element on the page into line with a fresh drawing of it.
import morphdom from "morphdom";

// It is asked of every node on the page, and `dataset` is several times slower.
const keyOf = (node: Node) => (node as HTMLElement).getAttribute?.("data-key");

const morphAll = (shown: Element, fresh: Element) =>
  void morphdom(shown, fresh, { getNodeKey: keyOf, onBeforeElUpdated: shouldUpdate });

/** A fresh element that is marked `data-same` holds nothing but those of its rows that have changed. */
function morphRows(shown: Element, fresh: Element): void {
  for (const row of fresh.querySelectorAll("tr")) {
    const old = shown.querySelector(`tr[data-key="${CSS.escape(keyOf(row) ?? "")}"]`);
    if (old) morphAll(old, row);
  }
}

export const CONTROLS = "input, select, textarea";

/** A control may hold something other than its markup says, so what has one is never taken as unchanged. */
const unchanged = (shown: Element, fresh: Element): boolean =>
  shown.isEqualNode(fresh) && !fresh.matches(CONTROLS) && !fresh.querySelector(CONTROLS);

function shouldUpdate(shown: HTMLElement, fresh: HTMLElement): boolean {
  if (fresh.hasAttribute("data-same")) {
    morphRows(shown, fresh);
    return false;
  }
  if (unchanged(shown, fresh)) return false;
  // Foundry's editor builds its own insides.
  if (shown.tagName === "PROSE-MIRROR") return false;
  if (shown.tagName === "DETAILS") fresh.toggleAttribute("open", shown.hasAttribute("open"));
  const typing = shown === shown.ownerDocument.activeElement && shown.matches("input:not([type=checkbox]), textarea");
  if (!typing) return true;
  // What is being typed is left alone, and so is the caret. The rest of the control follows the drawing.
  const [control, next] = [shown, fresh] as [HTMLInputElement, HTMLInputElement];
  const { value } = control;
  const touched = value !== control.defaultValue || "input" in control.dataset;
  Object.assign(control.dataset, next.dataset);
  control.defaultValue = next.defaultValue;
  const wanted = touched ? value : next.defaultValue;
  if (control.value !== wanted) control.value = wanted;
  return false;
}

const sameAttributes = (shown: Element, fresh: Element): boolean => shown.cloneNode().isEqualNode(fresh.cloneNode());

/**
 * The pairs of elements that may differ. morphdom reads every node under the element that it is given, so it is spared
 * the rows and blocks that are marked as unchanged. That holds only while none has come, gone or moved.
 */
function changedParts(shown: Element, fresh: Element): [Element, Element][] {
  const holders = new Set<Element>();
  for (const same of fresh.querySelectorAll("[data-same]"))
    for (let up = same.parentElement; up && !holders.has(up); up = up.parentElement) holders.add(up);

  const pairs: [Element, Element][] = [];
  function inStep(old: Element, next: Element): boolean {
    if (old.tagName !== next.tagName || keyOf(old) !== keyOf(next)) return false;
    if (!holders.has(next)) return pairs.push([old, next]) > 0;
    let [left, right] = [old.firstElementChild, next.firstElementChild];
    for (; left && right && inStep(left, right); right = right.nextElementSibling) left = left.nextElementSibling;
    return !left && !right && sameAttributes(old, next);
  }
  return inStep(shown, fresh) ? pairs : [[shown, fresh]];
}

export function morph(shown: HTMLElement, fresh: HTMLElement): void {
  for (const [old, next] of changedParts(shown, fresh))
    (next.hasAttribute("data-same") ? morphRows : morphAll)(old, next);
}
