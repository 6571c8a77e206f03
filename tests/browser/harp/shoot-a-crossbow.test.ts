import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  dragTo,
  GENERATIONS,
  notifications,
  openWorld,
  rigDice,
  seriousAxeFindings,
  setTheme,
  shot,
  target,
} from "../../support/browser.ts";
import {
  actor,
  button,
  cards,
  combat,
  dialog,
  fromCompendium,
  openSheet,
  openTab,
  question,
  row,
  scene,
  stateOf,
  submit,
  token,
  track,
} from "../../support/play.ts";

const BRENNA = "Brenna Ironwick";

// The steps of one evening: each test goes on from where the last one left the table.
describe.each(GENERATIONS)("a crossbow shot in Foundry %i", (generation) => {
  let world, gm, player, sheet;
  const hits = async (name) => (await stateOf(gm, name)).pools.health.value;
  const bolts = async () => (await stateOf(gm, BRENNA)).items.find(({ name }) => name === "Bolts").system.quantity;
  const crossbow = () => sheet.locator('[data-use="harp.attack"]', { hasText: "Heavy Crossbow" }).first();
  const press = async (locator, options?) => (await locator.click(options), world.settle());
  const reload = () => press(sheet.locator('[data-use="harp.reload"]').first(), { modifiers: ["Shift"] });
  const lastWarning = async () => (await notifications(player)).at(-1);

  beforeAll(async () => {
    const [brenna, orc] = [actor(BRENNA, { owner: "Player" }), actor("Orc")];
    const tokens = [token(brenna), token(orc, 6, "Orc 1"), token(orc, 7, "Orc 2"), token(orc, 8, "Orc 3")];
    const source = { actors: [brenna, orc], scenes: [scene(...tokens)], combats: [combat(...tokens.slice(0, 2))] };
    world = await openWorld({ generation, world: source, packageDir: process.env.PACKAGE_DIR });
    [gm, player] = [await world.join("Gamemaster"), await world.join("Player")];
    sheet = await openSheet(player, BRENNA);
  });
  afterAll(() => world.close());

  test("a drop from another game is refused, and changes nothing", async () => {
    await dragTo(player, fromCompendium("harnSkill/climbing"), sheet.locator(".tk-page"));
    await world.settle();
    expect(await lastWarning()).toMatch(/Climbing belongs to HârnMaster/);
    expect(world.writes.filter(({ documentName }) => documentName === "Item")).toEqual([]);
  });

  test("HP-14: a dropped crossbow cannot shoot without bolts", async () => {
    await dragTo(player, fromCompendium("harpWeapon/heavy-crossbow"), sheet.locator(".tk-page"));
    await press(crossbow(), { modifiers: ["Shift"] });
    expect(await lastWarning()).toMatch(/bolt/i);
    expect(await cards(gm).count()).toBe(0);
  });

  test("bolts and Speed Loader are dropped, and a number explains itself on focus", async () => {
    await dragTo(player, fromCompendium("harpAmmunition/bolts"), sheet.locator(".tk-page"));
    await world.settle();
    await dragTo(player, fromCompendium("harpTalent/speed-loader"), sheet.locator(".tk-page"));
    await world.settle();
    if (await dialog(player).count()) await submit(world, player);
    expect((await stateOf(gm, BRENNA)).items.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["Heavy Crossbow", "Bolts", "Speed Loader"]),
    );
    await row(sheet, "Heavy Crossbow").locator("[data-explain]").first().focus();
    // Ten ranks are +50.
    await expect.poll(() => player.locator("#tooltip").innerText()).toMatch(/10 ranks\s+\+50/i);
    await shot(player, `crossbow-sheet-${generation}`);
  });

  test("HP-14: the dialog has switchable terms, and hides the orc's DB from the player", async () => {
    await target(player, "Orc 1");
    await press(crossbow());
    expect(await question(player, "distance").inputValue()).toBe("30");
    const terms = dialog(player).locator(".tk-switches");
    expect(await terms.innerText()).toMatch(/Point blank.*\s+\+35/i);
    expect(await dialog(player).innerHTML()).not.toMatch(/-30|%/);
    const total = async () => parseInt(await dialog(player).locator('[data-figure="total"] .tk-value').innerText());
    const before = await total();
    await terms.getByRole("checkbox", { name: /Point blank/i }).uncheck();
    await expect.poll(total).toBe(before - 35);
    await terms.getByRole("checkbox", { name: /Point blank/i }).check();
    await question(player, "modifier").fill("+5");
    await expect.poll(total).toBe(before + 5);
    await shot(player, `crossbow-dialog-${generation}`);
    expect(await seriousAxeFindings(player, ".triskele")).toEqual([]);
  });

  test("Enter rolls; one card shows the sum and the critical; a bolt is gone", async () => {
    const [had, written] = [await bolts(), world.writes.length];
    await rigDice(player, "d100", 97, 2);
    await question(player, "modifier").fill("-48");
    await player.keyboard.press("Enter");
    await cards(gm).first().waitFor();
    await world.settle();
    expect(world.writes.slice(written).filter(({ documentName }) => documentName === "ChatMessage")).toHaveLength(1);
    expect(await cards(gm).locator(".tk-die").allInnerTexts()).toEqual(["97", "2"]);
    expect(await cards(gm).innerText()).toMatch(/-30/);
    expect(await cards(player).innerHTML()).not.toMatch(/-30/);
    expect(await bolts()).toBe(had - 1);
    expect(await button(cards(player), "Apply").count()).toBe(0);
    await shot(gm, `crossbow-card-${generation}`);
  });

  test("HP-14: an unloaded crossbow is refused", async () => {
    await press(crossbow(), { modifiers: ["Shift"] });
    expect(await lastWarning()).toMatch(/not loaded|unloaded/i);
  });

  test("the GM retargets and edits; a double click applies once, in one write; undo reverses it", async () => {
    const full = await hits("Orc 2");
    await press(button(cards(gm), "Edit or retarget"));
    const editor = gm.locator(".triskele-window");
    await editor.getByLabel("Target").selectOption({ label: "Orc 2" });
    await editor.locator('[data-field="hits"]').fill("+12");
    await press(button(editor, "Save"));
    const written = world.writes.length;
    await button(cards(gm), "Apply").dblclick();
    await world.settle();
    expect([await hits("Orc 1"), await hits("Orc 2")]).toEqual([full, full - 12]);
    expect(
      world.writes.slice(written).filter(({ data }) => /hitsLost|wounds|timers|receipts/.test(JSON.stringify(data))),
    ).toHaveLength(1);
    expect((await stateOf(gm, "Orc 2")).statuses).toEqual(["bleeding", "stunned"]);
    expect(await cards(player).innerText()).toContain("Applied");
    expect(await button(cards(player), "Undo").count()).toBe(0);

    await press(button(cards(gm), "Undo"));
    const undone = await stateOf(gm, "Orc 2");
    expect([undone.pools.health.value, undone.statuses, undone.system.timers]).toEqual([full, [], {}]);
  });

  test("a deleted target is refused", async () => {
    await reload();
    await target(player, "Orc 3");
    await press(crossbow());
    await gm.evaluate(`game.scenes.contents[0].tokens.getName("Orc 3").delete().then(() => undefined)`);
    await world.settle();
    await press(dialog(player).locator("[data-submit]"));
    expect(await dialog(player).innerText()).toContain("The target has been deleted.");
    await dialog(player).locator('[data-action="close"]').click();
    await dialog(player).waitFor({ state: "detached" });
  });

  test("HP-07: a fumble's roll is lowered by the shooter's ranks", async () => {
    await target(player, "Orc 1");
    await rigDice(player, "d100", 1, 30);
    await press(crossbow(), { modifiers: ["Shift"] });
    expect(await cards(player).last().locator(".tk-total").last().innerText()).toBe("20");
    await reload();
  });

  test("HP-08, HP-10, HP-14: a new round rolls initiative, bleeds, offers the stun roll and counts the reload", async () => {
    const initiatives = () => gm.evaluate(`game.combat.combatants.map((it) => it.initiative)`);
    await rigDice(gm, "d10", 9, 1);
    await track(world, gm, "startCombat");
    const first = await initiatives();
    await rigDice(player, "d100", 60);
    await press(crossbow(), { modifiers: ["Shift"] });
    // Past the Large cap, so Puncture 106-110: 26 hits, 5 rounds of stun, bleeding 3, penalty 20.
    const full = await hits("Orc 1");
    await press(button(cards(gm).last(), "Apply"));
    expect(await hits("Orc 1")).toBe(full - 26);
    await reload();
    // The round of the shot, and then 9 with Speed Loader.
    const reloading = sheet.locator(".tk-timer", { hasText: "Reloading" });
    expect(await reloading.innerText()).toMatch(/10 rounds/);

    await rigDice(gm, "d10", 10, 10, 3, 1);
    await track(world, gm, "nextTurn");
    await track(world, gm, "nextTurn");
    expect(await initiatives()).toEqual([first[0] - 9 + 23, first[1] - 20]);
    expect(await hits("Orc 1")).toBe(full - 29);
    expect(await reloading.innerText()).toMatch(/9 rounds/);
    expect(await cards(player).last().innerText()).not.toContain("Orc");
    await setTheme(player, "light");
    await Promise.all([shot(gm, `crossbow-round-${generation}`), shot(player, `crossbow-light-${generation}`)]);
    expect(await seriousAxeFindings(gm, ".triskele")).toEqual([]);
    expect(await seriousAxeFindings(player, ".triskele")).toEqual([]);

    await rigDice(gm, "d100", 99, 90);
    await press(cards(gm).last().locator('[data-use="harp.shakeOffStun"]'), { modifiers: ["Shift"] });
    expect((await stateOf(gm, "Orc 1")).statuses).toEqual(["bleeding"]);
  });

  test("a blind roll shows the player nothing, not even how many dice it took", async () => {
    await openTab(sheet, "skills");
    await player.locator("#roll-mode").selectOption(generation === 13 ? "blindroll" : "blind");
    const shown = [];
    for (const faces of [[98, 97, 73], [41]]) {
      await rigDice(player, "d100", ...faces);
      await press(button(sheet, "Perception"), { modifiers: ["Shift"] });
      expect(await cards(gm).last().locator(".tk-die").allInnerTexts()).toEqual(faces.map(String));
      shown.push(await player.locator(".chat-log .message-content").last().innerHTML());
      expect(await player.locator(".chat-log > li").last().innerText()).not.toContain("Perception");
    }
    expect(shown[0]).toBe(shown[1]);
    expect(shown[0]).toContain("Rolled in secret.");
  });
});
