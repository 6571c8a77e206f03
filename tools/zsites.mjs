import { readdirSync, readFileSync } from "node:fs";
import { parseSync, Visitor } from "vite";
export function sites(root = "src") {
  const out = [];
  for (const name of readdirSync(root, { recursive: true }).sort()) {
    if (!name.endsWith(".ts") || name.endsWith(".d.ts") || name.endsWith("rolls/breakdown.ts")) continue;
    const file = root + "/" + name,
      code = readFileSync(file, "utf8");
    if (!/\b(term|movedTo|limited)\(/.test(code)) continue;
    const calls = [];
    new Visitor({
      CallExpression(n) {
        if (["term", "movedTo", "limited"].includes(n.callee.name)) calls.push(n);
      },
    }).visit(parseSync(file, code).program);
    calls.sort((a, b) => a.start - b.start);
    const line = (p) => code.slice(0, p).split("\n").length;
    out.push({
      file,
      code,
      calls: calls.map((n) => {
        const k = n.callee.name,
          a = n.arguments[k === "movedTo" ? 4 : 3];
        const prop =
          k === "term" && a?.type === "ObjectExpression" && a.properties.find((p) => p.key?.name === "source");
        return { n, k, a, prop, has: k === "term" ? !!prop : !!a, from: line(n.start), to: line(n.end) };
      }),
    });
  }
  return out;
}
if (process.argv[2] === "show")
  for (const { file, code, calls } of sites()) {
    const todo = calls.filter((c) => !c.has);
    if (!todo.length) continue;
    console.log("## " + file.replace("src/rules/", ""));
    const lines = code.split("\n"),
      show = new Set();
    for (const c of todo) for (let i = c.from - 4; i <= c.to; i++) show.add(i);
    let last = 0;
    for (const i of [...show].sort((a, b) => a - b)) {
      const s = (lines[i - 1] ?? "").trim();
      if (i > last + 1 && last) console.log("…");
      last = i;
      if (s.length > 3) console.log((todo.some((c) => c.from === i) ? i + "> " : "") + s);
    }
  }
