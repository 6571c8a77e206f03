/** Bundles the browser half of the host. */
import { join } from "node:path";
import { type Rolldown, build } from "vite";
import { HOST_DIR, cached, filesIn } from "./cache.ts";

export function bundleClient(): Promise<string> {
  const inputs = [...filesIn(join(HOST_DIR, "client")), ...filesIn(join(HOST_DIR, "shared"))];
  return cached("client", inputs, async () => {
    const result = await build({
      root: HOST_DIR,
      configFile: false,
      logLevel: "error",
      build: {
        write: false,
        minify: false,
        target: "esnext",
        lib: { entry: join(HOST_DIR, "client/main.ts"), formats: ["es"] },
        rolldownOptions: { output: { keepNames: true } },
      },
    });
    return (result as Rolldown.RolldownOutput[])[0]!.output[0].code;
  });
}
