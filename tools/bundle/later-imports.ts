import { basename } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { inRepo } from "../root.ts";

const MARK = "__NEEDED_FILES__";
const FILES = "__filesNumbered__";
const MARKED = new RegExp(String.raw`${MARK}(?=, \(\) => import\("([^"]+)"\))|${MARK}`, "g");

/** A chunk and all that it imports, apart from the start file. */
function withImports(chunks: Rolldown.RenderedChunk[], file: string): Set<string> {
  const files = new Set([basename(file)]);
  for (const name of files) {
    const chunk = chunks.find(({ fileName }) => basename(fileName) === name);
    if (!chunk || chunk.isEntry) files.delete(name);
    else for (const imported of chunk.imports) files.add(basename(imported));
  }
  return files;
}

// A chunk that imported the start file would run it again wherever the page names it by another address, as with a
// query string. So the start file leaves its exports in a global, and the chunks take them from there.
const SHARED = 'globalThis[Symbol.for("triskele.start")]';
const RENAMED = /([\w$]+) as ([\w$]+)/g;

const share = (code: string): string =>
  code.replace(/^export (\{.*\});$/m, (_all, names: string) => `${SHARED} = ${names.replaceAll(RENAMED, "$2: $1")};`);

const takeShared = (code: string): string =>
  code
    .replace(
      /^import (\{.*\}) from "\.\.\/triskele\.js";$/m,
      (_all, names: string) => `const ${names.replaceAll(RENAMED, "$1: $2")} = ${SHARED};`,
    )
    .replace('import "../triskele.js";', "")
    .replaceAll('import("../triskele.js")', `Promise.resolve(${SHARED})`);

/** Passes each `import()` in the source through `loadLater`, with the names of the files that it will fetch. */
export const laterImports = (): Plugin => ({
  name: "later-imports",
  enforce: "post",
  transform: {
    filter: { id: { include: /\/src\/.*\.ts$/, exclude: /node_modules/ }, code: 'import("' },
    handler: (code) => ({
      code: `${code.replaceAll(/\bimport\("[^"]+"\)/g, `loadLater(${MARK}, () => $&)`)}
        import { loadLater } from ${JSON.stringify(inRepo("src/foundry/later.ts"))};`,
      // No line moves, so the source map stands.
      map: null,
    }),
  },
  renderChunk(code, { fileName, isEntry }, _options, meta) {
    const chunks = Object.values(meta.chunks);
    const present = withImports(chunks, fileName);
    const needed = (file = "") => [...withImports(chunks, file)].filter((name) => !present.has(name));
    // Many imports need the same files, so each name is written once, and an import gives a bit for each that it needs.
    const names: string[] = [];
    const bitOf = (name: string) => 1n << BigInt(names.includes(name) ? names.indexOf(name) : names.push(name) - 1);
    const bitsOf = (file?: string) => needed(file).reduce((bits, name) => bits | bitOf(name), 0n);
    const marked = code.replaceAll(MARKED, (_mark, file?: string) => `${FILES}(${bitsOf(file)}n)`);
    const table = `\nfunction ${FILES}(bits) { return () => ${JSON.stringify(names.map((name) => basename(name, ".js")))}.filter((_, at) => (bits >> BigInt(at)) & 1n); }\n`;
    const listed = marked === code ? code : marked + table;
    return { code: isEntry ? share(listed) : takeShared(listed), map: null };
  },
});
