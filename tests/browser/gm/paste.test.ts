import { expect, onTestFinished, test } from "vitest";
import { BOAR, ROWS, WATCHMAN } from "../../../tools/paste-samples.ts";
import { openWorld, shot } from "../../support/browser.ts";
import { actor, button, cards, openSheet, openTab, row, submit } from "../../support/play.ts";
import { openImport, press, shows } from "./import-windows.ts";

async function start(options = {}, user = "Gamemaster") {
  const world = await openWorld(options);
  onTestFinished(() => world.close());
  const page = await world.join(user);
  return { world, page, box: page.locator("#triskele-paste") };
}

test("a GM pastes two foes, corrects a number, rolls an attack at once, and copies a foe out again", async () => {
  const { world, page, box } = await start();
  await press(await openImport(page), "Paste from a book");
  await box.getByLabel("Pasted text").fill(`${BOAR.replace("DR: 3", "DR: 3/1")} <b>Shy</b>\n\n${WATCHMAN}`);
  await shows(box, "1 to check");
  expect(await box.locator(".tk-marked mark.unread").last().innerText()).toContain("<b>Shy</b>");
  await box.getByLabel("HP", { exact: true }).fill("21");
  await page.keyboard.press("Tab");
  await shot(box, "paste-stat-blocks");
  expect(await page.evaluate("game.actors.size")).toBe(0);
  await button(box, "Store these 2").dblclick();
  await shows(box, "Stored:");
  await world.settle();
  expect(await page.evaluate("game.actors.contents.map((it) => [it.name, it.system.scores.hp]).sort()")).toEqual([
    ["Harbour Watchman", 13],
    ["Mire Boar", 21],
  ]);
  expect(await box.getByLabel("Pasted text").inputValue()).toBe("");
  expect(world.dump().actors.find(({ name }) => name === "Mire Boar")).toMatchObject({
    img: "systems/triskele/assets/portraits/gurps-foe/boar.svg",
    prototypeToken: { actorLink: false, texture: { src: "systems/triskele/assets/tokens/gurps-foe/boar.svg" } },
  });

  await press(box, "Close");
  const sheet = await openSheet(page, "Mire Boar");
  await shot(sheet, "paste-foe");
  await row(sheet, "Tusks").locator("[data-use]").first().click();
  await submit(world, page);
  await shows(cards(page).last(), "Tusks");

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await sheet.locator("[data-action=toggleControls]").click();
  await sheet.locator("[data-action=copyStatBlock]").click();
  await expect.poll(() => page.evaluate("navigator.clipboard.readText()")).toContain("HP 21; Will 10");
});

test("a correction does not pass to the next text, and one of two like blocks can be left out", async () => {
  const { page, box } = await start();
  await press(await openImport(page), "Paste from a book");
  await box.getByLabel("Pasted text").fill(BOAR);
  await box.getByLabel("Dodge").fill("12");
  await page.keyboard.press("Tab");
  await box.getByLabel("Pasted text").fill(`${WATCHMAN}\n\n${WATCHMAN}`);
  await box.getByLabel("Store Harbour Watchman").last().uncheck();
  await press(box, "Store");
  await shows(box, "Stored:");
  expect(await page.evaluate("game.actors.contents.map((it) => it.system.scores.dodge)")).toEqual([8]);
});

test("a pasted row corrects our weapon, and the copies that foes hold", async () => {
  const { world, page, box } = await start({ world: { actors: [actor("Buccaneer")] } });
  await page.locator("#sidebar-tabs [data-tab=actors]").click();
  await press(page.locator("#actors"), "Paste");
  await box.getByLabel("Pasted text").fill(ROWS);
  await shows(box, "Corrects the one in use");
  await shot(box, "paste-rows");
  await press(box, "Store these 4");
  await shows(page.locator(".triskele-checklist"), "Buccaneer");
  await page.locator(".triskele-checklist [data-action=confirm]").click();
  const held = `game.actors.getName("Buccaneer").items.getName("Flintlock Pistol").system.modes[0].damage`;
  await expect.poll(() => page.evaluate(held)).toBe("2d+1");

  await box.getByLabel("Pasted text").fill(ROWS.replace("$450", "$500"));
  await press(box, "Store these 4");
  await expect.poll(() => page.evaluate(`game.items.getName("Hanger").system.price`)).toBe(500);
  await world.settle();
  expect(await page.evaluate("game.items.size")).toBe(4);
});

test("a player pastes gear onto their own sheet", async () => {
  const { world, page, box } = await start({ world: { actors: [actor("Footpad", { owner: "Player" })] } }, "Player");
  const sheet = await openSheet(page, "Footpad");
  await sheet.locator("[data-action=toggleMode]").click();
  await openTab(sheet, "stats");
  await button(sheet, "Paste from a book").first().click();
  await box.getByLabel("Pasted text").fill("Sounding Line $15 4 lbs.");
  await press(box, "Store");
  await world.settle();
  if (await page.locator(".triskele-roll").count()) await submit(world, page);
  await shows(box, "Stored:");
  expect(
    await page.evaluate(
      `[game.items.size, game.actors.getName("Footpad").items.getName("Sounding Line").system.weight]`,
    ),
  ).toEqual([0, 4]);
});
