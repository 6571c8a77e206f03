// The blocks of a page, with only as much of each as has to be drawn again.
import type { Block } from "../../../rules/core/index.ts";
import { say } from "../../words.ts";
import { blocksView, type Page } from "../drawing/blocks.ts";
import type { Wiring } from "../drawing/wiring.ts";

interface BlockView {
  list?: { tables: { groups: { rows: { key: string; same?: boolean }[] }[] }[] };
}

/** A list whose headings and order are as on the page gives only its rows that have `changed`. */
function whatIsNew(key: string, view: BlockView, wiring: Wiring): object {
  const groups = view.list?.tables.flatMap((table) => table.groups) ?? [];
  const frame = groups.map((group) => ({ ...group, rows: group.rows.map((row) => row.key) }));
  const drawn = wiring.unlessSame(key, { ...view, list: view.list && { ...view.list, tables: frame } });
  if (!("same" in drawn)) return { ...view, key };
  return { ...drawn, changed: groups.flatMap(({ rows }) => rows.filter(({ same }) => !same)) };
}

/** A block is known by its id or title, so that it stays the same element when another comes or goes above it. */
export function keyedBlocks(blocks: readonly Block[], page: Page): object[] {
  const counts = new Map<string, number>();
  return blocks.flatMap((block) => {
    const name = `block-${block.kind}-${block.kind === "list" ? block.id : say(block.title ?? "")}`;
    const count = counts.get(name) ?? 0;
    counts.set(name, count + 1);
    return blocksView([block], page).map((view) => whatIsNew(`${name}-${count}`, view, page.wiring));
  });
}
