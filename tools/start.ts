/** Builds the system and serves the preview, with a sample world that resets at each start. */
import { readFileSync } from "node:fs";
import { type World, startHost } from "../host/server/index.ts";
import { build } from "./build.ts";

export async function main(): Promise<void> {
  const port = Number(process.env.PORT || 30013);
  if (!Number.isInteger(port) || port < 0 || port > 65535)
    throw new Error(`PORT must be a number from 0 to 65535, not "${process.env.PORT}".`);
  const world = JSON.parse(readFileSync(new URL("../tests/worlds/sample.json", import.meta.url), "utf8")) as World;
  const host = await startHost({ packageDir: await build({}), port, world }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE" ? new Error(`Port ${port} is in use. Set PORT to another.`) : error;
  });
  console.log(`Preview: ${host.url}`);
}
