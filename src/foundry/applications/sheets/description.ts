import type { Wiring } from "../drawing/wiring.ts";
import { edit } from "../../documents/writing.ts";
import { digestOf } from "../../../rules/core/data/numbers.ts";
import { valueAt } from "../../../rules/core/history/changes.ts";

type Described = Actor.Implementation | Item.Implementation;

/** Rich text at a path under `system`, for the `triskele-description` partial. */
export async function descriptionView(
  document: Described,
  path: string,
  editable: boolean,
  wiring: Wiring,
): Promise<object> {
  const stored = valueAt(document._source.system, path);
  const value = typeof stored === "string" ? stored : "";
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, {
    secrets: document.isOwner,
    relativeTo: document,
  });
  const change = editable && wiring.change((editor) => edit(document, path, editor.value));
  // Foundry's editor keeps state of its own. New text gets a new key, and so a new element.
  return wiring.unlessSame(`text${digestOf(`${change} ${value}`)}`, {
    html,
    change,
    ...(editable && { value, name: `system.${path}`, uuid: document.uuid }),
  });
}
