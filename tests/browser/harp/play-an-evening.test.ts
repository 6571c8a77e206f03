import { afterAll, beforeAll, expect, test } from "vitest";
import { dragTo, openWorld, rigDice, shot, target } from "../../support/browser.ts";
import { actor, dialog, fromCompendium, openSheet, row, scene, stateOf, token } from "../../support/play.ts";
import { figure, hands, hits, lastCard } from "./hands.ts";

let world, gm, player, sheet, foe;
const { click, fill, confirm, step, tab } = hands(() => world);

async function drop(onto, what) {
  await dragTo(onto.page(), typeof what === "string" ? fromCompendium(what) : what, onto.locator(".tk-page"));
  await world.settle();
}

beforeAll(async () => {
  const actors = [
    actor({ name: "Dagna", type: "harpCharacter" }, { owner: "Player" }),
    actor({ name: "Bog Lurker", type: "harpFoe" }),
  ];
  const items = [{ _id: "itemKeenNose0000", name: "Bloodhound", type: "harpTalent", ownership: { default: 2 } }];
  const scenes = [scene(...actors.map((it, squares) => token(it, squares)))];
  world = await openWorld({ generation: 13, theme: "light", world: { actors, items, scenes } });
  [gm, player] = [await world.join("Gamemaster"), await world.join("Player")];
  sheet = await openSheet(player, "Dagna", { left: 20, top: 60, width: 600 });
  foe = await openSheet(gm, "Bog Lurker");
});
afterAll(() => world?.close());

test("a player types in a level 7 character from paper, and dark vision reaches the token", async () => {
  await click(sheet, "Type in from paper");
  for (const what of ["harpRace/dwarf", "harpProfession/thief", "harpSkill/stalking-hiding", "harpSkill/riding"])
    await drop(sheet, what);
  await confirm(player, { "Riding: focus": "Ponies" });
  await click(sheet, "Edit");
  await tab(sheet, "character");
  await fill(sheet, { Level: 7 });
  await shot(sheet, "harp-character-editing");
  await tab(sheet, "skills");
  for (const [name, ranks] of [
    ["Riding", 10],
    ["Stalking", 25],
  ]) {
    await row(sheet, name).locator("input").fill(String(ranks));
    await player.keyboard.press("Tab");
    await world.settle();
  }
  expect(await sheet.innerText()).toContain("Over the cap of 24 ranks: Stalking & Hiding.");
  await shot(sheet, "harp-skills-editing");
  await click(sheet, "Edit");
  expect(await gm.evaluate(`canvas.scene.tokens.getName("Dagna").sight.range`)).toBe(40);
});

test("a GM types in a monster", async () => {
  await shot(foe, "harp-foe-new");
  await fill(foe.locator(".tk-page"), { Hits: 90, DB: 25, Initiative: 6, "Other skills": 40 });
  await step(foe, "Add attack", { Name: "Bite", "Final OB": 65, Critical: "Puncture" }, "add-attack");
  expect([await hits(foe), await figure(foe, "DB")]).toEqual(["90", "25"]);
  expect(await row(foe, "Bite").innerText()).toContain("+65");
});

test("an opposed roll offers the defender's on its card", async () => {
  await target(player, "Bog Lurker");
  await rigDice(player, "d100", 30);
  await step(sheet, "Stalking & Hiding", {}, "opposed");
  await shot(lastCard(gm), "harp-card-opposed");
  await rigDice(gm, "d100", 79);
  await step(lastCard(gm), "Perception against 120");
  expect(await lastCard(gm).innerText()).toContain("1 short");
});

test("a GM builds a talent in a form, and it changes the roll of whoever takes it", async () => {
  const id = await gm.evaluate(`game.items.getName("Bloodhound").sheet.render({ force: true }).then((it) => it.id)`);
  const form = gm.locator(`[id="${id}"]`);
  await fill(form, { "Cost (DP)": 10 });
  await click(form, "Add to Rules");
  await fill(form, { "Applies to": "Perception", Amount: 15 });
  await shot(form, "harp-talent-form");
  await tab(sheet, "play");
  const before = Number(await figure(sheet, "Perception"));
  await drop(sheet, { type: "Item", uuid: "Item.itemKeenNose0000" });
  expect(Number(await figure(sheet, "Perception"))).toBe(before + 15);
});

test("a fate point softens a critical, and a fumble is lowered by ranks", async () => {
  await target(gm, "Dagna");
  await rigDice(gm, "d100", 35);
  await step(foe, "Bite");
  await step(lastCard(player), "Spend fate on this critical", {}, "soften");
  await click(lastCard(player), "Apply");
  expect((await stateOf(gm, "Dagna")).system).toMatchObject({ fate: 2, hitsLost: 16 });

  await tab(sheet, "skills");
  await rigDice(player, "d100", 2, 30);
  await click(sheet, "Riding (Ponies)");
  await fill(dialog(player), { Specialisation: "Another specialisation" });
  await confirm(player, {}, "focus");
  expect(await lastCard(player).innerText()).toContain("A stumble");
  await shot(lastCard(player), "harp-card-fumble");
});
