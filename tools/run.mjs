// Node 20 cannot run TypeScript: `node tools/run.mjs <tool> [args]` loads tools/<tool>.ts through vite and calls its `main`.
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const [tool, ...args] = process.argv.slice(2);
const { module } = await runnerImport(fileURLToPath(new URL(`./${tool}.ts`, import.meta.url)), { logLevel: "error" });
try {
  await module.main(args);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
