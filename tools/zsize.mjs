import { readFileSync } from "node:fs";
import { SourceMap } from "node:module";
const m = new SourceMap(JSON.parse(readFileSync("dist/triskele.js.map", "utf8"))),
  s = {};
readFileSync("dist/triskele.js", "utf8")
  .split("\n")
  .forEach((l, i) => {
    for (let c = 0; c < l.length; c += 4) {
      const f = m.findEntry(i, c).originalSource;
      s[f] = (s[f] ?? 0) + 4;
    }
  });
console.log(
  Object.entries(s)
    .sort((a, b) => b[1] - a[1])
    .map(([f, n]) => n + " " + f.replace("../src/", ""))
    .slice(0, 150)
    .join("; "),
);
