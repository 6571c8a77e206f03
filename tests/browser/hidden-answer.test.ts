import { expect, test } from "vitest";
import { openWorld, rigDice, target } from "../support/browser.ts";
import { actor, button, cards, scene, token } from "../support/play.ts";

test("the GM's answer to a blind attack is kept from the player who made it", async () => {
  const [dorric, brigand] = [actor("Dorric Thane", { owner: "Player" }), actor("Brigand")];
  const world = await openWorld({
    world: { actors: [dorric, brigand], scenes: [scene(token(dorric), token(brigand, 1))] },
  });
  const [gm, player] = [await world.join("Gamemaster"), await world.join("Player")];
  await target(player, "Brigand");
  await player.evaluate(async () => {
    const attacker = game.actors.getName("Dorric Thane");
    const item = attacker.items.find(({ type }) => type === "harnWeapon").id;
    await game.triskele.perform({ action: "harn.attack", actor: attacker, item }, { skipDialog: true, mode: "blind" });
  });
  await rigDice(gm, "d100", 11, 96);
  await button(cards(gm).last(), "Dodge").click({ modifiers: ["Shift"] });
  await expect.poll(() => cards(gm).count()).toBe(2);
  await world.settle();
  expect(await cards(gm).last().innerText()).toContain("Dodge");
  expect(await player.locator(".chat-log").innerText()).not.toContain("Dodge");
  await world.close();
});
