import { readFileSync, writeFileSync } from "node:fs";
import { sites } from "./zsites.mjs";
const map = new Map(
  readFileSync("/tmp/terms/map.txt", "utf8")
    .trim()
    .split("\n")
    .map((l) => {
      const [f, ...r] = l.split(" ");
      return [
        (/^(games|foundry)/.test(f) ? "src/" : "src/rules/") + f + ".ts",
        new Map(
          r.map((x) => {
            const [, n, v] = /^(\d+)=(.*)/.exec(x);
            return [+n, v.split(",")];
          }),
        ),
      ];
    }),
);
for (const { file, code, calls } of sites()) {
  const edits = [],
    src = (n) => code.slice(n.start, n.end);
  for (const { n, k, a, prop, has, from } of calls) {
    if (has) {
      if (k !== "term") continue;
      const rest = a.properties.filter((p) => p !== prop).map(src);
      edits.push([a.start, a.end, src(prop.value) + (rest.length ? `, { ${rest.join(", ")} }` : "")]);
      continue;
    }
    const v = map.get(file)?.get(from)?.shift();
    if (!v) {
      console.log("MISSING", file, from);
      continue;
    }
    if (v[0] === "!") {
      edits.push([a.start, a.end, v.slice(1)]);
      continue;
    }
    const at = n.arguments[k === "movedTo" ? 3 : 2].end;
    edits.push([at, at, ", " + (v[0] === "$" ? v.slice(1) : JSON.stringify(v))]);
  }
  let out = code;
  for (const [s, e, t] of edits.sort((a, b) => b[0] - a[0])) out = out.slice(0, s) + t + out.slice(e);
  writeFileSync(file, out);
}
for (const [f, m] of map) for (const [l, v] of m) if (v.length) console.log("LEFT", f, l, v);
