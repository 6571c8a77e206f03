import { existsSync, readdirSync, readFileSync } from "node:fs";
import { inRepo } from "./root.ts";

function flatten(tree: object, prefix: string, into: Map<string, string>): void {
  for (const [name, value] of Object.entries(tree) as [string, unknown][]) {
    const key = prefix + name;
    if (typeof value === "object" && value) flatten(value, `${key}.`, into);
    else if (into.has(key)) throw new Error(`The language key ${key} is defined twice`);
    else into.set(key, String(value));
  }
}

/** Every English string, by its full key. */
export function readLanguage(): Map<string, string> {
  const parts = existsSync(inRepo("lang/parts")) ? readdirSync(inRepo("lang/parts")).map((it) => `parts/${it}`) : [];
  const strings = new Map<string, string>();
  for (const file of ["en.json", ...parts])
    flatten(JSON.parse(readFileSync(inRepo(`lang/${file}`), "utf8")) as object, "", strings);
  for (const key of strings.keys()) {
    for (let parent = key; parent.includes(".");) {
      parent = parent.slice(0, parent.lastIndexOf("."));
      if (strings.has(parent)) throw new Error(`The language key ${parent} is both a string and the parent of ${key}`);
    }
  }
  return strings;
}
