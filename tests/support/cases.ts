/** Real uses of each action, noted while the rule tests run with `CASES` naming a folder. The gallery replays them. */
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const NOTING = Boolean(process.env.CASES);

const fullest = new Map();

/** Keeps a case if it shows more than any of its kind so far. */
export function noteCase(kind, size, make) {
  if (size <= (fullest.get(kind) ?? -1)) return;
  fullest.set(kind, size);
  appendFileSync(join(process.env.CASES, `${process.pid}.jsonl`), `${JSON.stringify({ kind, size, ...make() })}\n`);
}

/** The fullest case of each kind. */
export function readCases(folder) {
  const all = readdirSync(folder)
    .flatMap((name) => readFileSync(join(folder, name), "utf8").trim().split("\n"))
    .map((line) => JSON.parse(line));
  const byKind = new Map(all.toSorted((a, b) => a.size - b.size).map((it) => [it.kind, it]));
  return [...byKind.values()].toSorted((a, b) => a.kind.localeCompare(b.kind));
}
