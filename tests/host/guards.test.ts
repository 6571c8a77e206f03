import { get } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { startHost } from "../../host/server/index.ts";
import { copyTiny, openTiny, run } from "./tiny.ts";

test("a player may write only what is theirs", async () => {
  const world = await openTiny();
  const [gm, player] = [await world.join("Gamemaster"), await world.join("Player")];
  await run(gm, `await ChatMessage.create({ content: "Mine" })`);
  await world.settle();
  const before = world.dump();
  const refused = [
    `orc.update({ name: "Elf" })`,
    `token("Orc 1").actor.update({ "system.hits.value": 1 })`,
    `token("Orc 1").actor.items.getName("Club").delete()`,
    `hero.delete()`,
    `Item.create({ name: "Gold", type: "gear" })`,
    `game.messages.contents[0].update({ content: "Yours" })`,
    `ChatMessage.create({ content: "Forged", author: game.users.activeGM.id })`,
    `game.time.advance(60)`,
  ];
  for (const write of refused) await expect(run(player, `await ${write}`), write).rejects.toThrow("lacks permission");
  expect(world.errors.splice(0)).toHaveLength(refused.length);
  expect(world.dump()).toEqual(before);
});

test("the server answers only its own pages, and only with the package's files", async () => {
  const host = await startHost({ packageDir: copyTiny() });
  onTestFinished(() => host.close());
  const status = (path: string, headers = {}) =>
    new Promise((resolve) => get(host.url, { path, headers }, (response) => resolve(response.resume().statusCode)));
  expect(await status("/systems/tiny/system.json")).toBe(200);
  expect(await status("/systems/tiny/templates/..%2Fsystem.json")).toBe(404);
  expect(await status("/%")).toBe(400);
  expect(await status("/", { origin: "http://elsewhere.invalid" })).toBe(403);
  expect(await status("/", { host: "elsewhere.invalid" })).toBe(403);
});
