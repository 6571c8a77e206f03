import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { dragTo, notifications, openWorld, rigDice, target, USER_IDS } from "../../support/browser.ts";
import {
  actor,
  button,
  cards,
  dialog,
  openSheet,
  question,
  row,
  scene,
  stateOf,
  token,
  startEditing,
} from "../../support/play.ts";

const BRENNA = "Brenna Ironwick";

function table() {
  const [brenna, orc] = [actor(BRENNA, { owner: "Player" }), actor("Orc")];
  brenna.ownership[USER_IDS.Other] = 2;
  return { actors: [brenna, orc], scenes: [scene(token(brenna), token(orc, 1))] };
}

describe("a character's sheet", () => {
  let world, gm, player, sheet;
  const press = async (locator) => (await locator.click(), world.settle());
  const tab = (name) => press(button(sheet.locator(".tk-tabs"), name));
  const edit = () => press(button(sheet, "Edit"));
  const enter = async (box, text) => (await box.fill(text), await box.press("Tab"), world.settle());
  const names = (within = sheet) => within.locator("tbody .tk-label").allInnerTexts();
  const stored = async () => (await stateOf(gm, BRENNA)).system;
  const itemNamed = async (name) => (await stateOf(gm, BRENNA)).items.find((it) => it.name === name);
  /** Runs a script as the GM, with Brenna as `actor`. */
  const asGm = async (script) => {
    await gm.evaluate(`(async (actor) => void (await ${script}))(game.actors.getName("${BRENNA}"))`);
    await world.settle();
  };
  const focus = () =>
    player.evaluate(() => {
      const { dataset, value, selectionStart } = document.activeElement as HTMLInputElement;
      return { field: dataset.field, value, caret: selectionStart };
    });

  beforeAll(async () => {
    world = await openWorld({ generation: 14, world: table() });
    [gm, player] = [await world.join("Gamemaster"), await world.join("Player")];
  });
  beforeEach(async () => {
    sheet = await openSheet(player, BRENNA);
    if (await sheet.locator(".tk-editing").count()) await edit();
    await tab("Play");
  });
  afterEach(() =>
    player.evaluate(async () => {
      for (const { id } of document.querySelectorAll(".application.triskele"))
        await foundry.applications.instances.get(id).close({ animate: false });
    }),
  );
  afterAll(() => world.close());

  test("play mode has nothing that rebuilds the character; edit mode has, and its button stays put", async () => {
    await tab("Skills");
    const tools = () => Promise.all([sheet.locator('[data-field="ranks"]').count(), button(sheet, "Delete").count()]);
    expect(await tools()).toEqual([0, 0]);
    const place = await button(sheet, "Edit").boundingBox();
    await edit();
    expect(Math.min(...(await tools()))).toBeGreaterThan(5);
    expect(await button(sheet, "Edit").boundingBox()).toEqual(place);
    await edit();
    expect(await tools()).toEqual([0, 0]);
  });

  test("an empty pool and blank fields are left out in play, and only the GM has This scene", async () => {
    const orc = await openSheet(gm, "Orc");
    expect(await orc.locator(".tk-pool .tk-caption").allInnerTexts()).toEqual(["Hits"]);
    expect([await button(orc, "This scene").count(), await button(sheet, "This scene").count()]).toEqual([1, 0]);
    await press(button(orc, "Abilities"));
    expect(await orc.innerText()).not.toContain("Other bonuses");
    await press(button(orc, "Edit"));
    expect(await orc.innerText()).toContain("Other bonuses");
    await press(orc.locator('[data-action="close"]'));
  });

  test("search narrows the lists as one types, and says when nothing is found", async () => {
    await tab("Skills");
    await sheet.getByLabel("Search").pressSequentially("CROSSB");
    await expect.poll(names).toEqual(["Crossbows"]);
    expect(await focus()).toEqual({ field: "search", value: "CROSSB", caret: 6 });
    await player.keyboard.type("zz");
    await expect.poll(names).toEqual([]);
    expect(await sheet.locator(".tk-empty").count()).toBe(1);
  });

  test("a column sorts from the highest, then from the lowest, then not at all", async () => {
    await tab("Skills");
    const before = await names();
    const ranks = async () => (await sheet.locator("tbody td:nth-of-type(2)").allInnerTexts()).map(Number);
    const rising = (await ranks()).toSorted((a, b) => a - b);
    expect(new Set(rising).size).toBeGreaterThan(3);
    await press(button(sheet, /^Ranks/).first());
    expect(await ranks()).toEqual(rising.toReversed());
    await press(button(sheet, /^Ranks/).first());
    expect(await ranks()).toEqual(rising);
    await press(button(sheet, /^Ranks/).first());
    expect(await names()).toEqual(before);
  });

  test("a row dragged onto another takes its place, for everyone", async () => {
    await tab("Gear");
    const gear = sheet.locator("[data-list]").last();
    const [first, second, ...rest] = await names(gear);
    await dragTo(player, row(gear, second).locator("[data-drag]").first(), row(gear, first));
    await world.settle();
    expect(await names(gear)).toEqual([second, first, ...rest]);
    expect((await itemNamed(second)).sort).toBeLessThan((await itemNamed(first)).sort);
  });

  test("the arrows of edit mode move a row by keyboard, as far as the top and no further", async () => {
    await tab("Gear");
    await press(sheet.locator(".tk-mode"));
    const gear = sheet.locator('[data-list="gear"]');
    const [first, second, third, ...rest] = await names(gear);
    await button(row(gear, third), "Move up").focus();
    for (let times = 0; times < 3; times++) {
      await player.keyboard.press("Enter");
      await world.settle();
    }
    expect(await names(gear)).toEqual([third, first, second, ...rest]);
    await press(button(row(gear, third), "Move down"));
    expect(await names(gear)).toEqual([first, third, second, ...rest]);
    await press(sheet.locator(".tk-mode"));
  });

  test("a tab that is chosen while the sheet is being drawn has all its rows", async () => {
    await tab("Notes");
    await sheet.locator(".tk-mode").dispatchEvent("click");
    await sheet.locator('.tabs [data-tab="gear"]').dispatchEvent("click");
    await world.settle();
    expect(await sheet.locator('[data-list="gear"] [data-item-id]').count()).toBeGreaterThan(2);
    await press(sheet.locator(".tk-mode"));
  });

  test("a new order in the armour list leaves the other gear where it was", async () => {
    await tab("Gear");
    const [armour, gear] = [sheet.locator("[data-list]").first(), sheet.locator('[data-list="gear"]')];
    const [[first, second], before] = [await names(armour), await names(gear)];
    await dragTo(player, row(armour, second).locator("[data-drag]").first(), row(armour, first));
    await world.settle();
    expect(await names(gear)).toEqual(before.map((name) => ({ [first]: second, [second]: first })[name] ?? name));
  });

  test("a starred skill is rolled from the first tab, until its star is taken off", async () => {
    await tab("Skills");
    await press(row(sheet, "Climbing").locator(".tk-star"));
    const total = await row(sheet, "Climbing").locator(".tk-value.tk-rolls").innerText();
    await tab("Play");
    const favourites = sheet.locator('[data-list="favourites"]');
    expect(await favourites.locator(".tk-value").innerText()).toBe(total);
    await press(button(favourites, "Climbing"));
    expect(await dialog(player).locator("h2").innerText()).toBe("Climbing");
    await press(dialog(player).locator('[data-action="close"]'));
    await press(favourites.locator(".tk-star"));
    expect(await favourites.count()).toBe(0);
  });

  test("a pool takes a number or a sum, and a count refuses a negative number", async () => {
    const after = async (box, ...typed) => {
      const shown = [];
      for (const text of typed) {
        await enter(box, text);
        shown.push(await box.inputValue());
      }
      return shown;
    };
    const hits = sheet.getByRole("textbox", { name: "Hits" });
    expect(await after(hits, "+100", "100-5", "95 + 2", "-4", "-4-3", "100")).toEqual([
      "100",
      "95",
      "97",
      "-4",
      "-7",
      "100",
    ]);
    await tab("Gear");
    expect(await after(sheet.getByLabel("Trail Rations: Qty"), "+4", "-1", "3")).toEqual(["4", "4", "3"]);
    expect((await notifications(player)).at(-1)).toBe("Trail Rations: Qty cannot be less than 0.");
  });

  test("a dialog for an amount opens ready to type in, and keeps its shape while that is half typed", async () => {
    await press(button(sheet, "Rest"));
    await player.keyboard.type("2");
    expect(await focus()).toMatchObject({ field: "hours", value: "2" });
    await player.keyboard.press("Escape");
    await tab("Gear");
    await press(button(sheet, "Pay or receive"));
    await player.keyboard.type("2 g");
    await expect.poll(() => dialog(player).innerText()).toContain("“2 g” is not an amount");
    expect(await question(player, "way").count()).toBe(1);
  });

  test('"+5" and " 12 " are read; nonsense is refused and the old number comes back', async () => {
    await tab("Character");
    const xp = sheet.locator('[data-field="xp"]');
    await enter(xp, "+5");
    expect([(await stored()).xp, await xp.inputValue()]).toEqual([5, "5"]);
    await enter(xp, " 12 ");
    expect([(await stored()).xp, await xp.inputValue()]).toEqual([12, "12"]);
    await enter(xp, "1o");
    expect((await notifications(player)).at(-1)).toMatch(/“1o” is not a number/);
    expect([(await stored()).xp, await xp.inputValue()]).toEqual([12, "12"]);
  });

  test("one's own edit keeps the focus and the scroll position", async () => {
    await edit();
    await tab("Skills");
    const ranks = sheet.locator('[data-field="ranks"]').last();
    await ranks.fill("3");
    const scrolled = () => sheet.locator(".tk-page").evaluate((page) => page.scrollTop);
    const top = await scrolled();
    expect(top).toBeGreaterThan(0);
    const written = world.writes.length;
    await ranks.press("Enter");
    await world.settle();
    // The skill is written, and then its actor's history.
    expect(world.writes.length).toBe(written + 2);
    expect(await focus()).toEqual({ field: "ranks", value: "3", caret: 1 });
    expect(await scrolled()).toBe(top);
  });

  test.each([
    ["a changed number", "Character", "xp", `actor.update({ "system.money": 7 })`],
    ["a new condition", "Character", "xp", `actor.toggleStatusEffect("prone")`],
    [
      "a new row above",
      "Gear",
      "quantity",
      `actor.createEmbeddedDocuments("Item", [{ type: "harpGear", name: "Awl", sort: -1 }])`,
    ],
    ["a row that goes", "Gear", "quantity", `actor.items.getName("Awl").delete()`],
  ])("what is being typed outlasts another user's edit: %s", async (_what, page, field, script) => {
    await tab(page);
    const box = sheet.locator(`[data-field="${field}"]`).last();
    const old = await box.inputValue();
    await box.fill("19");
    await box.press("ArrowLeft");
    await asGm(script);
    expect(await focus()).toEqual({ field, value: "19", caret: 1 });
    expect(await box.getAttribute("value"), "the stored value").toBe(old);
    await player.keyboard.type("0");
    await player.keyboard.press("Tab");
    await world.settle();
    expect(await box.inputValue()).toBe("109");
    await enter(box, old);
  });

  test("a list that appears above a control does not take the focus from it", async () => {
    const held = row(sheet, "War Hammer").locator("select");
    await held.focus();
    await asGm(`actor.items.getName("Climbing").update({ "system.favourite": true })`);
    expect(await names(sheet.locator('[data-list="favourites"]'))).toEqual(["Climbing"]);
    expect(await held.evaluate((it) => it === document.activeElement)).toBe(true);
  });

  test("a row that is not drawn again edits its own item, and explains its number as it now stands", async () => {
    await asGm(`actor.createEmbeddedDocuments("Item", ["Chalk", "Twine"].map((name) => ({ name, type: "harpGear" })))`);
    await tab("Gear");
    await asGm(`actor.items.getName("Chalk").delete()`);
    await enter(row(sheet, "Twine").locator('[data-field="quantity"]'), "7");
    expect((await itemNamed("Twine")).system.quantity).toBe(7);
    await asGm(`actor.items.getName("Twine").delete()`);

    await tab("Play");
    const bonus = row(sheet, "War Hammer").locator("[data-explain]").first();
    const before = await bonus.innerText();
    // What is added to the attack is taken from a stat behind it, so the row reads as it did.
    const changes = Object.entries({ attack: "3", ag: "-3" }).map(([to, value]) => ({
      key: `system.bonuses.${to}`,
      mode: 2,
      value,
    }));
    await asGm(
      `actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Rage", changes: ${JSON.stringify(changes)} }])`,
    );
    expect(await bonus.innerText()).toBe(before);
    await bonus.hover();
    await expect.poll(() => player.locator("#tooltip.active").innerText()).toMatch(/Other bonuses\s+\+3/);
    await asGm(`actor.effects.getName("Rage").delete()`);
  });

  test("an item's open section stays open through an edit", async () => {
    await press(button(row(sheet, "War Hammer"), "Open"));
    const item = await startEditing(player.locator(".triskele-item"));
    await item.getByText("Slug, source and effects").click();
    await enter(item.locator('[data-field="weight"]'), "6");
    expect((await itemNamed("War Hammer")).system.weight).toBe(6);
    expect(await item.locator('[data-field="slug"]').isVisible()).toBe(true);
  });

  test("a blank item's slug follows its first real name, and then stays", async () => {
    await edit();
    await tab("Skills");
    await press(sheet.locator("header .tk-icon:has(.fa-plus)").first());
    const name = player.locator('.triskele-item [data-field="name"]');
    await enter(name, "Bee Keeping");
    expect((await itemNamed("Bee Keeping")).system.slug).toBe("bee-keeping");
    await enter(name, "Apiculture");
    expect((await itemNamed("Apiculture")).system.slug).toBe("bee-keeping");
  });

  test("the description saves, though another user's edit arrives while it is written", async () => {
    await tab("Notes");
    await sheet.locator("prose-mirror .editor-content").fill("Owes the ferryman");
    await asGm(`actor.toggleStatusEffect("prone")`);
    await player.keyboard.type(" a goat.");
    await tab("Play");
    expect((await stored()).details.biography.value).toContain("Owes the ferryman a goat.");
  });

  test("an observer reads every tab, and can neither edit nor roll", async () => {
    const other = await world.join("Other");
    const seen = await openSheet(other, BRENNA);
    const tabs = await seen.locator(".tabs [data-tab]").all();
    expect(tabs.length).toBeGreaterThan(4);
    for (const each of tabs) {
      await press(each);
      expect(await each.getAttribute("aria-current")).toBe("page");
      expect(await seen.locator("[data-use], [data-change], .tk-mode, .tk-star").count()).toBe(0);
    }
    expect(await seen.innerText()).toContain((await stored()).details.biography.value.replace(/<[^>]*>/g, ""));
    await other.close();
  });

  test("a roll is made from the keyboard alone, and its chance follows each key", async () => {
    const { keyboard } = player;
    const figure = (name) => dialog(player).locator(`[data-figure="${name}"] .tk-value`).innerText();
    const key = async (name) => (await keyboard.press(name), world.settle());
    const backTo = async (field) => {
      for (let left = 30; left > 0 && (await focus()).field !== field; left--) await keyboard.press("Shift+Tab");
      expect((await focus()).field).toBe(field);
    };
    await tab("Skills");
    await button(sheet, "Climbing").focus();
    await key("Enter");
    const [total, chance] = [Number(await figure("total")), parseFloat(await figure("chance"))];
    await backTo("modifier");
    await keyboard.type("+20");
    await world.settle();
    expect(Number(await figure("total"))).toBe(total + 20);
    // Twenty more faces of the d100 succeed.
    expect(parseFloat(await figure("chance"))).toBeCloseTo(chance + 20, 0);
    await backTo("difficulty");
    await key("ArrowDown");
    expect(parseFloat(await figure("chance"))).toBeLessThan(chance + 19);
    expect((await focus()).field).toBe("difficulty");
    await rigDice(player, "d100", 50);
    await key("Enter");
    expect(await dialog(player).count()).toBe(0);
    expect(await cards(gm).last().innerText()).toMatch(/Climbing[^]*\+20/);
  });

  test("a normal attack is three clicks: weapon, Roll, Apply", async () => {
    const hits = async () => (await stateOf(gm, "Orc")).pools.health.value;
    const full = await hits();
    await target(player, "Orc");
    await rigDice(player, "d100", 60);
    await press(button(sheet, "War Hammer"));
    await press(button(dialog(player), "Roll"));
    await press(button(cards(gm).last(), "Apply"));
    expect(await hits()).toBeLessThan(full);
  });
});

test("with the canvas off, the target is picked in the dialog and the damage is applied", async () => {
  const world = await openWorld({ canvas: false, world: table() });
  try {
    const gm = await world.join("Gamemaster");
    const hits = async () => (await stateOf(gm, "Orc")).pools.health.value;
    const full = await hits();
    await button(await openSheet(gm, BRENNA), "War Hammer").click();
    await question(gm, "target").selectOption({ label: "Orc" });
    await rigDice(gm, "d100", 60);
    await button(dialog(gm), "Roll").click();
    await button(cards(gm), "Apply").click();
    await expect.poll(hits).toBeLessThan(full);
  } finally {
    await world.close();
  }
});

test("gear sorts by what a price is worth, and by a number that is typed in its row", async () => {
  // Shown as 5 sp, 2 gp and 9 cp.
  const items = [
    ["Lamp", 5, 12],
    ["Rope", 20, 1],
    ["Nail", 0.9, 100],
  ].map(([name, price, quantity]) => ({ type: "harpGear", name, system: { price, quantity } }));
  const world = await openWorld({ world: { actors: [actor({ type: "harpCharacter", name: "Mule", items })] } });
  const sheet = await openSheet(await world.join("Gamemaster"), "Mule");
  await button(sheet.locator(".tk-tabs"), "Gear").click();
  const names = () => sheet.locator('[data-list="gear"] tbody .tk-label').allInnerTexts();
  await button(sheet, /^Price/).click();
  await expect.poll(names).toEqual(["Rope", "Lamp", "Nail"]);
  await button(sheet, /^Qty/).click();
  await expect.poll(names).toEqual(["Nail", "Lamp", "Rope"]);
  await world.close();
});

test("a long list is drawn as it is scrolled to, and search and sorting reach all of it", async () => {
  const items = Array.from({ length: 200 }, (_, index) => ({ type: "harpGear", name: `Pebble ${index + 1}` }));
  const world = await openWorld({ world: { actors: [actor({ type: "harpCharacter", name: "Hoarder", items })] } });
  const gm = await world.join("Gamemaster");
  const sheet = await openSheet(gm, "Hoarder");
  const pebbles = () => sheet.locator("tbody .tk-label", { hasText: "Pebble" }).allInnerTexts();
  await button(sheet.locator(".tk-tabs"), "Gear").click();
  await button(sheet, "184 more").waitFor({ state: "attached" });

  await sheet.locator('[data-field="search"]').fill("pebble 199");
  await expect.poll(pebbles).toEqual(["Pebble 199"]);
  await sheet.locator('[data-field="search"]').fill("");
  await button(sheet, "Name").last().dblclick();
  await expect.poll(async () => (await pebbles())[0]).toBe("Pebble 200");

  const scrolled = async () => (await sheet.locator(".tk-page").evaluate((page) => page.scrollBy(0, 1e6)), pebbles());
  await expect.poll(async () => new Set(await scrolled()).size).toBe(200);
  expect(await sheet.locator("[data-more]").count()).toBe(0);

  // With no more than 80 rows, all of a list is on the page for the browser's Find, with no scrolling.
  await button(sheet.locator(".tk-tabs"), "History").click();
  await gm.evaluate(`(async ({ items }) => {
    await Item.deleteDocuments(items.contents.slice(70).map(({ id }) => id), { parent: items.contents[0].parent });
  })(game.actors.getName("Hoarder"))`);
  await button(sheet.locator(".tk-tabs"), "Gear").click();
  await expect.poll(async () => (await pebbles()).length).toBe(70);
  await world.close();
});
