import { afterAll, beforeAll, expect, test } from "vitest";
import { actorDocument } from "../../tools/pack-documents.ts";
import { readPacks, stableId } from "../../tools/pack-sources.ts";
import { dragTo, openWorld, rigDice, seriousAxeFindings, shot, target, USER_IDS } from "../support/browser.ts";

const [RANGER, ORC] = ["actorRanger00000", "actorOrc00000000"];
const {
  id: _,
  folder: __,
  ...orc
} = readPacks("harp")
  .packs.flatMap(({ actors }) => actors)
  .find(({ name }) => name === "Orc");

let world, gm, player, sheet;

const dialog = (page) => page.locator(".tk-dialog");
const lastCard = (page) => page.locator(".triskele-card").last();
const button = (within, name) =>
  within
    .getByRole("button")
    .filter({ has: (within.page?.() ?? within).getByText(name, { exact: true }) })
    .first();
const figure = (within, label) =>
  within
    .locator(".tk-figure")
    .filter({ has: within.page().getByText(label, { exact: true }) })
    .locator(".tk-value")
    .first()
    .innerText();
const hits = (within) => within.locator("[data-pool=health] input").inputValue();

async function click(within, name) {
  await button(within, name).click();
  await world.settle();
}

async function openSheet(page, find) {
  const id = await page.evaluate(
    `(async () => (await ${find}.sheet.render({ force: true, position: { left: 10, top: 10 } })).id)()`,
  );
  await world.settle();
  return page.locator(`[id="${id}"]`);
}

/** Answers the open dialog's questions by their labels. */
async function answer(page, answers) {
  for (const [label, value] of Object.entries(answers)) {
    const control = dialog(page).getByLabel(label, { exact: true });
    if (typeof value === "number") await control.fill(String(value));
    else await control.selectOption({ label: value });
    await world.settle();
  }
}

async function confirm(page, answers = {}, picture = "") {
  await answer(page, answers);
  if (picture) await shot(dialog(page), `harp-dialog-${picture}`);
  await dialog(page).locator("[data-submit]").click();
  await dialog(page).waitFor({ state: "detached" });
  await world.settle();
}

async function step(name, answers = {}, picture = "") {
  await click(sheet, name);
  await confirm(player, answers, picture);
}

async function tab(id, within = sheet) {
  await within.locator(`[data-page=${id}]`).click();
  await world.settle();
}

async function tracker(name) {
  await gm.locator("#sidebar-tabs [data-tab=combat]").click();
  await click(gm, name);
  await gm.locator("#sidebar-tabs [data-tab=chat]").click();
}

beforeAll(async () => {
  const actors = [
    { _id: RANGER, name: "Wren", type: "harpCharacter", ownership: { [USER_IDS.Player]: 3 } },
    actorDocument(ORC, orc),
  ];
  const tokens = [
    { _id: "tokenRanger00000", name: "Wren", actorId: RANGER, actorLink: true },
    { _id: "tokenOrc00000000", name: "Orc", actorId: ORC, x: 100 },
  ];
  world = await openWorld({ generation: 14, world: { actors, scenes: [{ name: "Ford", tokens }] } });
  [gm, player] = [await world.join("Gamemaster"), await world.join("Player")];
  sheet = await openSheet(player, `game.actors.get("${RANGER}")`);
});
afterAll(() => world?.close());

test("a player makes a level 1 ranger from nothing", async () => {
  await shot(sheet, "harp-new");
  await rigDice(player, "d100", 90, 85, 80, 75, 70, 65, 60, 55, 61);
  await step("Roll or buy stats");
  await step("Assign stats", {}, "stats");
  await step("Race", { Race: "Elf" });
  await click(sheet, "Appearance");
  await step("Culture", { Culture: "Sylvan" }, "culture");
  await step("Profession", { Profession: "Ranger" });
  await shot(sheet, "harp-checklist");
  await step("Free ranks: Combat", { "Long Blades": 4 }, "free-ranks");
  await step("Free ranks: General", { Healing: 3 });
  await step("Free ranks: Mystical Arts", { "Power Point Development": 3 });
  await step("Free ranks: Outdoor", { Tracking: 5, Navigation: 1 });
  await step("Free ranks: Physical", { Endurance: 2 });
  await step("Free ranks: Subterfuge", { "Stalking & Hiding": 2 });
  await step("Ranger: +10 to one skill", { Skill: "Tracking" });
  await step("Take talents", { Talent: "Physick (15 DP)" }, "talent");
  await step("Buy ranks", { "Long Blades": 1, Healing: 2, Endurance: 2 });
  await rigDice(player, "d10", 5);
  await click(sheet, "Starting money");
  const broadsword = `Compendium.triskele.harp-gear.Item.${stableId("harpWeapon/broadsword")}`;
  await dragTo(player, { type: "Item", uuid: broadsword }, sheet.locator(".tk-page"));
  await world.settle();
  await click(sheet, "Finish");

  expect(await sheet.locator(".tk-identity").innerText()).toContain("Level 1 · Sylvan · Elf · Ranger");
  await tab("character");
  expect([await figure(sheet, "Appearance"), await figure(sheet, "DP left")]).toEqual(["66", "75"]);
});

test("and raises them a level, with the ledger live", async () => {
  await step("Level up", { Experience: 350 }, "level-up");
  await click(sheet, "Buy ranks");
  await answer(player, { "Long Blades": 4 });
  expect(await dialog(player).getByRole("alert").innerText()).toBe("Long Blades cannot pass 9 ranks at level 2.");
  await answer(player, { "Long Blades": 3, Healing: 3, Endurance: 3 });
  expect(await figure(dialog(player), "DP left")).toBe("107");
  await confirm(player, {}, "ranks");
  // Endurance 45, Constitution 7, Self Discipline 4 and an elf's 20.
  expect(await hits(sheet)).toBe("76");
  for (const id of ["character", "skills", "gear", "play"]) {
    await tab(id);
    await shot(sheet, `harp-${id}`);
    expect(await seriousAxeFindings(player, ".tk-body")).toEqual([]);
  }
});

test("and fights three rounds, with parry, stun, bleeding and first aid", async () => {
  await rigDice(gm, "d10", 5, 5, 5, 5, 5, 5);
  await gm.evaluate(`(async () => {
    const { id, tokens } = canvas.scene;
    const combatants = tokens.map((token) => ({ tokenId: token.id, sceneId: id, actorId: token.actorId }));
    await Combat.implementation.create({ scene: id, active: true, combatants });
  })()`);
  await tracker("Begin Combat");
  const foe = await openSheet(gm, `canvas.scene.tokens.get("tokenOrc00000000").actor`);

  // Round 1. OB 60, less 20 of parry and the orc's DB of 30, and a roll of 80.
  await target(player, "Orc");
  await rigDice(player, "d100", 80);
  await step("Broadsword", { Parry: 20 }, "attack");
  expect(await lastCard(player).innerText()).toContain("22 hits, stunned 2 rounds, bleeding 1, penalty -20");
  expect(await lastCard(player).innerText()).not.toContain("Critical result");
  await shot(lastCard(gm), "harp-card-attack");
  await click(lastCard(gm), "Apply");
  await tracker("Next Turn");
  await shot(foe, "harp-foe");
  await rigDice(gm, "d100", 80, 71);
  await click(foe, "Shake off stun (needs 110)");
  await confirm(gm);
  expect(await lastCard(gm).innerText()).toContain("Shakes off the stun");

  // OB 60, less 20 for the wound, DB 16 and the parry of 20, and a roll of 71.
  await target(gm, "Wren");
  await click(foe, "Scimitar");
  await confirm(gm);
  expect(await lastCard(player).innerText()).toContain("18 hits, stunned 1 round, bleeding 1, penalty -15");
  await click(lastCard(player), "Apply");

  // Round 2: both bleed. The ranger stays stunned, and parries with half of what OB is left.
  await tracker("Next Round");
  expect([await hits(sheet), await hits(foe)]).toEqual(["57", "57"]);
  await shot(sheet, "harp-wounded");
  await rigDice(player, "d100", 30);
  await step("Shake off stun (needs 100)");
  await step("Parry", {}, "parry");
  expect(await sheet.locator(".tk-status").innerText()).toContain("Parry +22");

  // Round 3: the stun is over. Healing 63, less 15 for the wound, and a roll of 53.
  await tracker("Next Round");
  await rigDice(player, "d100", 53);
  await rigDice(player, "d10", 5);
  await step("Bind own wounds", {}, "first-aid");
  expect(await lastCard(player).innerText()).toContain("First aid takes 15 rounds; bleeding stops after round 8");
  await shot(lastCard(player), "harp-card-first-aid");
  await gm.evaluate("game.time.advance(30)");
  await world.settle();
  expect(await hits(sheet)).toBe("48");
  expect(await sheet.locator("[data-list=wounds]").innerText()).toContain("Staunched");
});
