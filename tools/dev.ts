import { spawnSync } from "node:child_process";
import { watch } from "node:fs";
import { inRepo } from "./root.ts";

const WATCHED = ["src", "templates", "styles", "lang", "assets", "packs"];

/** Each build is a process of its own, so that it reads the schemas afresh. */
function rebuild(withPacks: boolean): void {
  spawnSync(process.execPath, [inRepo("tools/run.mjs"), "build", ...(withPacks ? [] : ["--code"])], {
    stdio: "inherit",
  });
}

/** Rebuilds on change. The compendia are rebuilt only when their sources change, since Foundry keeps them open. */
export function main(): void {
  rebuild(true);
  let timer: NodeJS.Timeout | undefined;
  const changed = new Set<string>();
  for (const folder of WATCHED) {
    watch(inRepo(folder), { recursive: true }, () => {
      changed.add(folder);
      clearTimeout(timer);
      timer = setTimeout(() => rebuild(changed.delete("packs")), 100);
    });
  }
  console.log("Watching for changes. Reload the page after each build.");
}
