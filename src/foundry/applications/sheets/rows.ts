// The rows of a list on an actor's sheet. A row's view is built only if what it is drawn from has changed.
import { valueAt } from "../../../rules/core/history/changes.ts";
import type { Place } from "../../../rules/core/history/stored.ts";
import type { Row } from "../../../rules/core/index.ts";
import { storedSystem } from "../../documents/unlinked.ts";
import { isValue, rowView, type Page } from "../drawing/blocks.ts";
import { Wiring } from "../drawing/wiring.ts";

export interface RowHost {
  actor: Actor.Implementation;
  editable: boolean;
  pageFor: (wiring: Wiring) => Page;
}

interface List {
  id: string;
  columns: readonly string[];
  /** By item id: the buttons that move its row. */
  arrows?: ReadonlyMap<string, object>;
}

export const storedAt = (actor: Actor.Implementation, { item = "", path }: Place): unknown =>
  valueAt(storedSystem(actor.items.get(item) ?? actor), path);

function itemParts({ item, use }: Row, { rolls, editing }: Page, actor: string, editable: boolean) {
  if (!item) return {};
  return {
    itemId: item.id,
    uuid: `${actor}.Item.${item.id}`,
    img: item.img,
    ...(!(use && rolls) && { action: "openItem" }),
    drag: "item",
    favourite: item.system.favourite,
    star: editable && Boolean(use),
    removable: editing,
  };
}

/** All of a row that is drawn. A breakdown is not, and is read from the newest row when it is pointed at. */
function shownOf(row: Row, actor: Actor.Implementation): object {
  const { item } = row;
  return {
    ...row,
    item: item && [item.id, item.img, item.system.favourite],
    cells: row.cells?.map((cell) =>
      cell !== undefined && isValue(cell)
        ? { ...cell, breakdown: cell.breakdown && true, input: cell.input && [cell.input, storedAt(actor, cell.input)] }
        : cell,
    ),
  };
}

/** Gives a function from a row to its view, or to only `{ key, same }` if the page already shows it. */
export function rowViews({ id, columns, arrows }: List, page: Page, { actor, editable, pageFor }: RowHost) {
  const { wiring } = page;
  const { uuid } = actor;
  const asBefore = wiring.isSame(`${id}:rows`, [columns, editable, page.editing, page.rolls]);
  return (row: Row): { key: string; same?: boolean } => {
    const [key, moves] = [`${id}-${row.id}`, arrows?.get(row.item?.id ?? "")];
    function drawn() {
      const own = pageFor(new Wiring());
      return { own, view: rowView(row, columns, own) };
    }
    wiring.row(key, () => drawn().own.wiring);
    if (wiring.isSame(key, [shownOf(row, actor), moves]) && asBefore) return { key, same: true };
    return Object.assign(drawn().view, itemParts(row, page, uuid, editable), { key, moves });
  };
}
