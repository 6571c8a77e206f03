import { expect, onTestFinished, test } from "vitest";
import { openStage } from "../../rules/gurps/stage.ts";
import { openWorld, shot, target } from "../../support/browser.ts";
import { closeWindow } from "../../support/looks.ts";
import { actor, openSheet, startEditing } from "../../support/play.ts";
import { fileOf, openImport, pick, press, shows } from "../gm/import-windows.ts";

const HESTER = "Lieutenant Hester Crane";
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

test("GB-07: a player types a book's notation into a pistol, is refused nonsense, and fires it", async () => {
  const { world, player } = await openStage([actor(HESTER, { owner: "Player" }), actor("Buccaneer")]);
  onTestFinished(world.close);
  const { page } = player;
  const pistol = () => world.dump().actors[0].items.find(({ name }) => name === "Flintlock Pistol");
  await page.evaluate((name) => game.actors.getName(name).items.getName("Flintlock Pistol").sheet.render(true), HESTER);
  await world.settle();
  await startEditing(page.locator(".application", { has: page.locator(".tk-mode") }).last());
  const form = page.locator(".application", { has: page.locator('[data-field="modes.0.damage"]') });
  async function type(field, text) {
    const control = form.locator(`[data-field="modes.0.${field}"]`);
    await control.fill(text);
    await control.press("Tab");
    await world.settle();
  }
  await type("damage", "2d–1*3 (2) cr dkb inc");
  await type("shots", "5+1(2i)");
  await type("damage", "banana");
  expect(await page.locator("#notifications").innerText()).toContain("“banana” is not damage");
  const typed = { damage: "2d-1×3", divisor: 2, damageType: "cr dkb inc", shots: 6, reload: 2, reloadEach: true };
  expect(pistol().system.modes[0]).toMatchObject(typed);
  await shot(page, "gurps-weapon-form");

  const attack = form.locator(".tk-entry", { has: page.locator('[data-field="modes.0.damage"]') });
  const [divisor, ranged] = ["divisor", "ranged"].map((it) => form.locator(`[data-field="modes.0.${it}"]`));
  expect(await attack.locator("summary").innerText()).toContain("Armour divisor: 2");
  expect(await divisor.isVisible()).toBe(false);
  await attack.locator("summary").press("Enter");
  await form.locator('[data-field="modes.0.damage"]').focus();
  expect(await attack.getByText("Such as 2d+1 pi+").isVisible()).toBe(true);
  // The boxes before it change each time, and the tick keeps the focus and the fold stays open.
  await ranged.focus();
  for (const now of [false, true]) {
    await page.keyboard.press("Space");
    await world.settle();
    expect([pistol().system.modes[0].ranged, await divisor.isVisible()]).toEqual([now, true]);
  }

  await page.evaluate((name) => game.actors.getName(name).items.getName("Flintlock Pistol").sheet.close(), HESTER);
  const sheet = await player.sheet(HESTER);
  await target(page, "Buccaneer");
  await player.press(sheet, "Flintlock Pistol");
  await player.answer({ distance: 2, from: "behind" }, [9], [3, 3]);
  await shot(page, "gurps-weapon-by-hand");
  expect(await player.card("Flintlock Pistol").innerText()).toMatch(/15 crushing[^]*Played by hand: Damage “inc”/);
  expect(await sheet.innerText()).toMatch(/Loaded 5\/6\s*Played by hand/i);
});

test("a GCS character arrives with its portrait, and the preview says what is played by hand", async () => {
  const world = await openWorld();
  onTestFinished(() => world.close());
  const page = await world.join("Gamemaster");
  const screen = await openImport(page);
  const weapons = [{ id: "W1", damage: { type: "burn", base: "2d" }, defaults: [{ type: "dx" }] }];
  const traits = [{ name: "Breath", weapons, modifiers: [{ name: "Cone", cost_adj: "50%" }] }];
  async function bring(portrait) {
    const file = { version: 5, id: "A1", profile: { name: "Drake", gender: "Male", portrait }, traits };
    await pick(screen, "Choose files", fileOf("drake.gcs", JSON.stringify(file)));
    await shows(screen, "Breath (Cone)");
    await press(screen, "Import");
    await shows(screen, "Imported: 1.");
    await world.settle();
    return world.dump().actors.map(({ img }) => img);
  }
  const given = await bring("");
  expect(given).toEqual([expect.stringContaining("portraits/gurps-character/bust-")]);
  expect(await bring("")).toEqual(given);
  await bring(PIXEL);
  const sheet = await openSheet(page, "Drake");
  expect(await sheet.locator(`img[src$="${PIXEL}"]`).count()).toBe(1);
  await page.evaluate(`game.actors.getName("Drake").update({ img: "icons/svg/mystery-man.svg" }).then(() => {})`);
  await closeWindow(sheet);
  expect(await bring(PIXEL)).toEqual(["icons/svg/mystery-man.svg"]);
});
