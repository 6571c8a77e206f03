// What the import screen does with one reading: its choices, its preview, and storing it.
import { tableName } from "../../../rules/core/view/labels.ts";
import { gameById } from "../../../games/index.ts";
import { readFile } from "../../../import/read.ts";
import type { Imported, ReadContext, Reader } from "../../../import/reader.ts";
import { isForWorld, isRow, isSpreadsheet } from "../../../import/spreadsheet/kinds.ts";
import { refuse, t, type ItemData, type Option, type Text } from "../../../rules/core/index.ts";
import { catalogueFor } from "../../data/catalogue.ts";
import type { Wiring } from "../drawing/wiring.ts";
import { currentSettings } from "../../data/settings.ts";
import { inTurn } from "../../socket/relay.ts";
import { say, typeName } from "../../words.ts";
import {
  createActor,
  importedBefore,
  libraryItems,
  libraryLabel,
  libraryPack,
  storedView,
  storeLibrary,
  updateActor,
  updateFor,
} from "./writing.ts";
import { actorChanges, libraryChanges, namesOf } from "./changes.ts";
import { storeTables } from "./tables.ts";
import type { Changed } from "../settings/undoable.ts";
import { noting } from "../settings/world-actors.ts";
import { storeWorldItems } from "../settings/world-items.ts";

/** One character or library on the screen, from reading to storing. */
export interface Entry {
  key: string;
  file: string;
  read?: { reader: Reader; imported: Imported };
  /** "create", "skip", or the id of the actor to update. */
  choice: string;
  /** What the compendium that a library would update holds now. */
  library?: ItemData[];
  error?: Text;
  /** `items` are those of the world that were made or changed. */
  stored?: { open: () => unknown; items?: Item.Implementation[] };
}

async function contextFor(gameId: string): Promise<ReadContext> {
  const rules = gameById(gameId) ?? refuse(t("import.error.unknown"));
  return {
    catalogue: await catalogueFor(rules),
    settings: currentSettings(),
    words: say,
    newId: () => foundry.utils.randomID(),
  };
}

/** What this user can do with a reading, the likeliest first. */
export function choicesFor({ read, file }: Entry): Option[] {
  if (!read) return [];
  const { imported, reader } = read;
  if (imported.kind === "tables")
    return game.user.isGM ? [{ value: "create", label: t("import.screen.replaceTables") }] : [];
  if (imported.kind === "library" && isForWorld(imported))
    return game.user.isGM ? [{ value: "create", label: t("spreadsheet.store") }] : [];
  if (imported.kind === "library") {
    const label = libraryPack(reader.game, imported.into ?? file)
      ? t("import.screen.updateLibrary")
      : t("import.screen.createLibrary");
    return game.user.isGM ? [{ value: "create", label }] : [];
  }
  return [
    ...importedBefore(imported).map(({ id, name }) => ({
      value: id ?? "",
      label: t("import.screen.update", { name }),
    })),
    ...(game.user.can("ACTOR_CREATE") ? [{ value: "create", label: t("import.screen.create") }] : []),
  ];
}

export async function store(
  { reader, imported }: NonNullable<Entry["read"]>,
  { file, choice }: Entry,
  done: Changed[],
  onProgress: (share: number) => void,
): Promise<Entry["stored"]> {
  if (imported.kind === "tables") {
    await storeTables(reader.game, imported.tables, done);
    return { open: async () => (await import("../settings/table-editor.ts")).openTableEditor(imported.tables[0]?.id) };
  }
  if (imported.kind === "library" && isForWorld(imported)) {
    const items = await inTurn(() => storeWorldItems(imported.items, done));
    return { open: () => items[0]?.sheet?.render(true), items };
  }
  if (imported.kind === "library") {
    const pack = await storeLibrary(reader.game, imported.into ?? file, imported.items, onProgress);
    return { open: () => pack.render(true) };
  }
  const target = choice === "create" ? undefined : (game.actors.get(choice) ?? refuse(t("refusal.actorGone")));
  const write = () => (target ? updateActor(target, imported, reader) : createActor(imported));
  const actor = await (isRow(imported) ? noting(done, write, target) : write());
  return { open: () => actor.sheet?.render(true) };
}

/** What updating an actor or a compendium would change and keep. Nothing, where one is to be made afresh. */
export function changesOf(
  { reader, imported }: NonNullable<Entry["read"]>,
  { choice, stored, library }: Entry,
  wiring: Wiring,
) {
  const rules = gameById(reader.game);
  if (!rules || stored || choice === "skip" || imported.kind === "tables") return undefined;
  if (imported.kind === "library") return library && libraryChanges(library, imported.items, { rules, wiring });
  const target = game.actors.get(choice);
  return target && actorChanges(storedView(target), updateFor(target, imported, reader), reader, { rules, wiring });
}

function tablesPreview(gameId: string, { tables, warnings }: Imported & { kind: "tables" }, file: string) {
  const names = tables.map(({ id }) => say(tableName(gameId, id))).join(", ");
  const kind = say(t("import.screen.tables"));
  return {
    game: gameId,
    name: libraryLabel(file),
    img: "systems/triskele/assets/icons/book.svg",
    kind,
    total: tables.length,
    contents: [{ label: kind, count: tables.length, names }],
    warnings: warnings.map(say),
  };
}

/** What will be made, by kind of item. */
export function preview({ reader, imported }: NonNullable<Entry["read"]>, { file }: Entry) {
  if (imported.kind === "tables") return tablesPreview(reader.game, imported, file);
  const actor = imported.kind === "actor" ? imported.actor : undefined;
  const items = imported.kind === "actor" ? imported.actor.items : imported.items;
  const kinds = [...Map.groupBy(items, ({ type }) => typeName("Item", type))];
  return {
    game: reader.game,
    name: actor?.name ?? libraryLabel(file),
    img: actor?.img ?? "systems/triskele/assets/icons/book.svg",
    kind: actor ? typeName("Actor", actor.type) : say(t("import.screen.library")),
    total: items.length,
    contents: kinds.map(([label, own]) => ({ label, count: own.length, names: namesOf(own) })),
    warnings: imported.warnings.map(say),
  };
}

/** A text file is read as if it had been pasted. */
export const isText = async (file: File): Promise<boolean> => /\.txt$/i.test(file.name) && !(await isSpreadsheet(file));

export async function readingsOf(file: File) {
  if (!(await isSpreadsheet(file))) return readFile(file, contextFor);
  const { readSpreadsheet } = await import("../../../import/spreadsheet/read.ts");
  return readSpreadsheet(file, (await import("../settings/spreadsheet-world.ts")).spreadsheetWorld(contextFor));
}

/** What a library's entries would be compared with. */
export async function entriesNow(gameId: string, imported: Imported & { kind: "library" }, file: string) {
  if (!isForWorld(imported)) return libraryItems(gameId, imported.into ?? file);
  const { catalogue } = await contextFor(gameId);
  return imported.items.flatMap(({ type, system }) => catalogue.get(type, system.slug) ?? []);
}

export const isDue = ({ read, choice, stored }: Entry): boolean => Boolean(read) && choice !== "skip" && !stored;
