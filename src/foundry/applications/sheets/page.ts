import { actorTypes, itemTypes } from "../../../games/index.ts";
import { valueAt, withValue } from "../../../rules/core/history/changes.ts";
import { fieldAt, refuse, t, type Schema } from "../../../rules/core/index.ts";
import { itemView } from "../../documents/snapshots.ts";
import { storedSystem } from "../../documents/unlinked.ts";
import { edit } from "../../documents/writing.ts";
import { say } from "../../words.ts";
import type { Wiring } from "../drawing/wiring.ts";
import { plainList, type Page } from "../drawing/blocks.ts";
import { controlView, valueText, type FormContext } from "../forms/controls.ts";
import { formView } from "../forms/form.ts";

type Stored = Actor.Implementation | Item.Implementation;

export const schemaOf = ({ type }: Stored): Schema => (actorTypes.get(type) ?? itemTypes.get(type))?.schema ?? {};

export const renameControl = (document: Stored, wiring: Wiring): object => ({
  label: say(t("sheet.name")),
  path: "name",
  text: document.name,
  change: wiring.change(({ value }) => value.trim() && document.update({ name: value.trim() })),
});

/** Stores what was typed, unless the item refuses it. A list is written with all that its rows' names stand for. */
export function store(document: Stored, path: string, value: unknown): Promise<void> {
  if (!(document instanceof Item)) return edit(document, path, value);
  const after = withValue(itemView(document).system, path, value);
  const reason = itemTypes.get(document.type)?.whyNot(path, after);
  const [name = path] = path.split(".");
  return reason ? refuse(reason) : edit(document, name, valueAt(after, name));
}

/** The page of a sheet: its inputs edit `document`, and its buttons act as `actor`. */
export function pageOf(
  document: Stored,
  actor: Actor.Implementation | null,
  context: FormContext,
  { editable, editing }: { editable: boolean; editing: boolean },
): Page {
  return {
    wiring: context.wiring,
    editing,
    ...(editable && actor && !actor.pack && { rolls: "roll", personal: true, aims: actor.uuid }),
    input({ item, path }, label, live) {
      const holder = item && item !== document.id ? actor?.items.get(item) : document;
      const field = holder && fieldAt(schemaOf(holder), path);
      if (!holder || !field) return {};
      const value = valueAt(storedSystem(holder), path);
      if (!live || !editable) return { text: valueText(field, value, context) };
      return { control: { ...controlView(field, value, label, (next) => store(holder, path, next), context), path } };
    },
    form(paths, live) {
      const storing = live && editable ? (path: string, value: unknown) => store(document, path, value) : undefined;
      return formView(schemaOf(document), storedSystem(document), { ...context, store: storing }, paths);
    },
    list: plainList,
  };
}
