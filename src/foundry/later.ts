import { t } from "../rules/core/index.ts";
import { warn } from "./words.ts";

/** How long to wait before each further try. */
const PAUSES_MS = [500, 2000];

const START_FILE = import.meta.url;
const downloads = new Map<string, Promise<void>>();
/** By the text of the function that imports them. A browser takes a task of its own over each `import()`, even of these. */
const modules = new Map<string, unknown>();

async function download(file: string, [pause, ...later]: readonly number[] = PAUSES_MS): Promise<void> {
  try {
    const response = await fetch(new URL(`chunks/${file}.js`, START_FILE));
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    await response.arrayBuffer();
  } catch (error) {
    if (pause === undefined) {
      downloads.delete(file);
      throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
    await download(file, later);
  }
}

/**
 * Loads code that is not in the start file. The build passes every `import()` through this, with the files that it
 * needs, less their ".js". A browser remembers a failed import until the page is reloaded, so they are downloaded first,
 * which can be tried again.
 */
export async function loadLater<T>(needed: () => readonly string[], load: () => Promise<T>): Promise<T> {
  const key = String(load);
  if (modules.has(key)) return modules.get(key) as T;
  const files = needed();
  for (const file of files) if (!downloads.has(file)) downloads.set(file, download(file));
  try {
    await Promise.all(files.flatMap((file) => downloads.get(file) ?? []));
    const module = await load();
    // The build turns an import from the same file into a variable, whose name another file may have too.
    if (key.includes("import")) modules.set(key, module);
    return module;
  } catch (error) {
    warn(t("start.notLoaded"));
    throw error;
  }
}
