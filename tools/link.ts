import { existsSync, lstatSync, mkdirSync, readlinkSync, symlinkSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { build } from "./build.ts";

/** Links a built system into a Foundry data folder, and gives the link. It replaces nothing. */
export function link(built: string, dataFolder: string): string {
  const data = basename(dataFolder) === "Data" ? dataFolder : join(dataFolder, "Data");
  if (!existsSync(data)) throw new Error(`${dataFolder} is not a Foundry data folder: it has no Data folder in it.`);
  const path = join(data, "systems", "triskele");
  const there = lstatSync(path, { throwIfNoEntry: false });
  if (there?.isSymbolicLink() && resolve(readlinkSync(path)) === resolve(built)) return path;
  if (there) throw new Error(`${path} exists, and is not this checkout's link. Move it away first.`);
  mkdirSync(join(data, "systems"), { recursive: true });
  // A junction needs no special rights on Windows. Other systems ignore the type.
  symlinkSync(built, path, "junction");
  return path;
}

export async function main([dataFolder]: string[]): Promise<void> {
  if (!dataFolder) throw new Error("Usage: npm run link -- <Foundry data folder>");
  console.log(
    `Linked ${link(await build(), resolve(process.env.INIT_CWD ?? "", dataFolder))}. Restart Foundry to see it.`,
  );
}
