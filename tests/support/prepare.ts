/** Runs once before the browser tests. SKIP_BUILD=1 keeps the dist/ that is there. */
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { ensureChromium } from "../../tools/chromium.ts";

export function setup(): void {
  ensureChromium();
  if (!existsSync("tools/build.ts") || process.env.SKIP_BUILD) return;
  const env = { ...process.env, NODE_ENV: "production" };
  execFileSync(process.execPath, ["tools/run.mjs", "build"], { stdio: "inherit", env });
}
