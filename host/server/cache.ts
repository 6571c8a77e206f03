/** Keeps slow results in .cache/host, keyed by the content of their inputs. */
import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const HOST_DIR = fileURLToPath(new URL("..", import.meta.url));
const CACHE_DIR = join(HOST_DIR, "../.cache/host");

export const filesIn = (dir: string): string[] =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .toSorted();

export async function cached(label: string, inputs: string[], make: () => Promise<string>): Promise<string> {
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(readFileSync(input));
  const file = join(CACHE_DIR, `${label}-${hash.digest("hex").slice(0, 16)}`);
  if (existsSync(file)) return readFileSync(file, "utf8");
  const content = await make();
  // Test files run side by side, so none may see another's half-written entry.
  const draft = join(CACHE_DIR, randomUUID());
  mkdirSync(CACHE_DIR, { recursive: true });
  writeFileSync(draft, content);
  renameSync(draft, file);
  return content;
}
