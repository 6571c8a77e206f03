import { readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { parseSync, Visitor } from "vite";
const code = readFileSync("dist/triskele.js", "utf8"),
  m = new SourceMap(JSON.parse(readFileSync("dist/triskele.js.map", "utf8")));
new Visitor({
  ObjectExpression(n) {
    if (n.properties.length > 300)
      console.log(
        n.properties
          .map((p) => [p.end - p.start, p])
          .sort((a, b) => b[0] - a[0])
          .slice(0, 14)
          .map(([s, p]) => s + " " + code.slice(p.start, p.start + 260))
          .join("\n"),
      );
  },
}).visit(parseSync("a.js", code).program);
