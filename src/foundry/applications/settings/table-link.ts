import { withValue } from "../../../rules/core/history/changes.ts";
import { refuse, t, type Table } from "../../../rules/core/index.ts";
import type { Wiring } from "../drawing/wiring.ts";
import { selectView } from "../forms/controls.ts";
import { findRollTable, rollTables } from "../../data/roll-tables.ts";
import { storedSettings } from "../../data/settings.ts";
import { say } from "../../words.ts";
import { changeSettings } from "./settable.ts";

/** Links a roll table to a table of the rules. A blank UUID takes the link away. */
export async function linkTable({ id, linkable }: Table, uuid: string): Promise<void> {
  if (!linkable) refuse(t("rollTable.notLinkable"));
  const found = uuid ? ((await findRollTable(uuid)) ?? refuse(t("rollTable.notFound"))) : undefined;
  await changeSettings((stored) => withValue(stored, `links.${id}`, found && { uuid, name: found.name }));
}

export async function openLinked({ id }: Table): Promise<void> {
  const found = await findRollTable(storedSettings().links?.[id]?.uuid ?? "");
  await (found ?? refuse(t("rollTable.notFound"))).sheet?.render(true);
}

/** The table editor's choice between a table's own rows and a roll table. */
export async function linkView(table: Table, wiring: Wiring) {
  const link = storedSettings().links?.[table.id];
  const found = link && (await findRollTable(link.uuid));
  const options = [
    { value: "", label: t("rollTable.ownRows") },
    ...rollTables().map(({ uuid, name, pack }) => ({ value: uuid, label: name, group: pack ?? t("rollTable.world") })),
  ];
  if (link && !options.some(({ value }) => value === link.uuid))
    options.push({ value: link.uuid, label: t("rollTable.missing", { name: link.name }) });
  return {
    control: {
      label: say(t("rollTable.drawFrom")),
      groups: selectView(options, link?.uuid ?? ""),
      change: wiring.change(({ value }) => linkTable(table, value)),
    },
    inUse: found && say(t("rollTable.inUse", { name: found.name })),
    gone: link && !found && say(t("rollTable.gone", { name: link.name })),
    found: Boolean(found),
  };
}
