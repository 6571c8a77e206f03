/** Reads the package's LevelDB compendia (foundry.md 3.7). */
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { walk } from "../shared/hierarchy.ts";
import { type Data, getProperty, isId, setProperty } from "../shared/objects.ts";
import { BUILDS, type Generation, type PackInfo } from "../shared/protocol.ts";
import { isNewerVersion } from "../shared/versions.ts";
import { cached, filesIn } from "./cache.ts";

export interface Pack {
  metadata: Data;
  locked: boolean;
  documents: Map<string, Data>;
  folders: Data[];
}

/** Works on a copy, since opening a LevelDB locks and rewrites it. */
async function extract(dir: string): Promise<string> {
  const scratch = mkdtempSync(join(tmpdir(), "stand-in-pack-"));
  const entries: Data[] = [];
  try {
    cpSync(dir, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "out"), {
      transformEntry(entry: Data) {
        entries.push(entry);
        return false;
      },
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return JSON.stringify(entries);
}

export async function readPacks(packageDir: string, manifest: Data, generation: Generation, problems: string[]) {
  const packs: Pack[] = [];
  for (const declared of manifest.packs as Data[]) {
    const dir = join(packageDir, declared.path);
    const inputs = filesIn(dir).filter((file) => !basename(file).startsWith("LOG"));
    const entries: Data[] = JSON.parse(await cached("pack", inputs, () => extract(dir)));
    const id = `${manifest.id}.${declared.name}`;
    const metadata = { flags: {}, ...declared, id, packageType: "system", packageName: manifest.id };
    const pack: Pack = { metadata, locked: true, documents: new Map(), folders: [] };
    for (const entry of entries) {
      if (entry._key.startsWith("!folders!")) pack.folders.push(entry);
      else pack.documents.set(entry._id, entry);
      walk(declared.type, entry, (name, source) => {
        delete source._key;
        if (!isId(source._id)) problems.push(`${id}: "${source._id}" is not a valid ${name} id`);
        if (isNewerVersion(source._stats?.coreVersion ?? 0, `${generation}.${BUILDS[generation]}`))
          problems.push(`${id}: Documents from a core version newer than the running version cannot be migrated`);
      });
    }
    packs.push(pack);
  }
  return packs;
}

/** An index holds only a few fields unless more are asked for (foundry.md 3.7). */
export function indexOf(pack: Pack, fields: string[] = []): Data[] {
  return [...pack.documents.values()].map((source) => {
    const entry: Data = {};
    for (const path of ["_id", "name", "img", "type", "sort", "folder", ...fields]) {
      const value = getProperty(source, path);
      if (value !== undefined) setProperty(entry, path, structuredClone(value));
    }
    return entry;
  });
}

export function describePack(pack: Pack): PackInfo {
  return { metadata: pack.metadata, locked: pack.locked, folders: pack.folders, index: indexOf(pack) };
}
