/** Opens the fixture system, whole or with one thing broken. */
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { USER_IDS, type World, type WorldOptions, openWorld } from "../support/browser.ts";

const HERO = "actorHero0000000";
const ORC = "actorOrc00000000";

const world: World = {
  actors: [
    {
      _id: HERO,
      name: "Hero",
      type: "hero",
      ownership: { default: 0, [USER_IDS.Player]: 3 },
      items: [{ name: "Rope", type: "gear" }],
    },
    { _id: ORC, name: "Orc", type: "hero", items: [{ name: "Club", type: "gear" }] },
  ],
  items: [{ name: "Torch", type: "gear" }],
  scenes: [
    {
      name: "Field",
      active: true,
      tokens: [
        { name: "Hero", actorId: HERO, actorLink: true },
        { name: "Orc 1", actorId: ORC, x: 300 },
        { name: "Orc 2", actorId: ORC, x: 500 },
      ],
    },
  ],
};

export type Edit = [file: string, from: string, to: string];

/** A scratch copy of the fixture, removed when the test ends. */
export function copyTiny(...edits: Edit[]): string {
  const dir = mkdtempSync(join(tmpdir(), "tiny-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  cpSync(fileURLToPath(new URL("fixture", import.meta.url)), dir, { recursive: true });
  for (const [file, from, to] of edits) {
    const text = readFileSync(join(dir, file), "utf8");
    if (!text.includes(from)) throw new Error(`${file} does not contain ${from}`);
    writeFileSync(join(dir, file), text.replace(from, to));
  }
  return dir;
}

export async function openTiny(options: WorldOptions = {}) {
  const opened = await openWorld({ world, ...options, packageDir: options.packageDir ?? copyTiny() });
  onTestFinished(() => opened.close());
  return opened;
}

/** Runs the body of an async function in the page. It is text because the fixture's types are not the system's. */
export const run = (page: Page, body: string): Promise<unknown> =>
  page.evaluate(`(async () => {
    const [hero, orc] = [game.actors.getName("Hero"), game.actors.getName("Orc")];
    const token = (name) => game.scenes.active.tokens.getName(name);
    ${body}
  })()`);
