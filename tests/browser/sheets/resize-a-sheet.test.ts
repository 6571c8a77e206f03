import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { actorTypes, itemTypes } from "../../../src/games/index.ts";
import { openWorld, seriousAxeFindings, setTheme, target } from "../../support/browser.ts";
import { closeWindow, fullest, openItem, pseudoTranslate, spills } from "../../support/looks.ts";
import { actor, cards, dialog, openAsIs, openSheet, scene, submit, token, startEditing } from "../../support/play.ts";

const NARROW = { left: 20, top: 20, width: 600, height: 900 };
const LONG = "Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh the Unpronounceable, Warden of the Nine Marches";

const actors = new Map(
  [...actorTypes.keys()].map((type) => {
    const made = actor(fullest(type)?.name ?? { type, name: type }, { name: `${LONG} ${type}` });
    const items = made.items.map((item, index) => (index % 4 ? item : { ...item, name: `${item.name} ${LONG}` }));
    return [type, { ...made, items }];
  }),
);
const items = [...itemTypes.keys()].map((type) => ({ type, name: LONG, system: fullest(type)?.system }));

describe("at 600 px, with very long names and words 40% longer", () => {
  let world, gm;
  const press = async (locator) => (await locator.dispatchEvent("click"), world.settle());

  async function expectSound(locator, selector, where) {
    expect.soft(await spills(locator), where).toEqual([]);
    for (const theme of ["dark", "light"] as const) {
      await setTheme(gm, theme);
      expect.soft(await seriousAxeFindings(gm, selector), `${where}, ${theme}`).toEqual([]);
    }
  }

  beforeAll(async () => {
    const tokens = [...actors.values()].map((it, index) => token(it, index, it.name));
    world = await openWorld({ world: { actors: [...actors.values()], items, scenes: [scene(...tokens)] } });
    gm = await world.join("Gamemaster");
    await pseudoTranslate(gm);
  });
  afterAll(() => world.close());

  test.each([...actors.keys()])("every tab of a %s fits and passes axe, in both modes and themes", async (type) => {
    await expectSound(await openAsIs(gm, actors.get(type).name, NARROW), ".triskele-sheet .tk-body", "as it opens");
    const sheet = await openSheet(gm, actors.get(type).name, NARROW);
    for (const mode of ["play", "edit"]) {
      for (const tab of await sheet.locator(".tabs [data-tab]").all()) {
        await press(tab);
        await expectSound(sheet, ".triskele-sheet .tk-body", `${await tab.getAttribute("data-tab")}, ${mode}`);
      }
      await press(sheet.locator(".tk-mode"));
    }
    await closeWindow(sheet);
  });

  test.each([...itemTypes.keys()])("the sheet of a %s fits and passes axe", async (type) => {
    const sheet = await openItem(gm, type);
    await expectSound(sheet, ".triskele-item .tk-body", `${type}, to read`);
    await startEditing(sheet);
    await sheet.locator("summary").evaluateAll((folds) => folds.forEach((it: HTMLElement) => it.click()));
    const boxes = await sheet.locator("[data-field]:visible").evaluateAll((all) => all.map((it) => it.dataset.field));
    for (const [name, field] of Object.entries(itemTypes.get(type).schema))
      if (!field.hidden && !field.when && !["group", "list", "map"].includes(field.kind))
        expect(
          boxes.filter((it) => it === name),
          "each field is in one section",
        ).toEqual([name]);
    await expectSound(sheet, ".triskele-item .tk-body", type);
    await closeWindow(sheet);
  });

  test.each([
    ["harp.attack", "harpCharacter", "harpFoe"],
    ["harn.attack", "harnCharacter", "harnCreature"],
    ["gurps.attack", "gurpsCharacter", "gurpsNpc"],
  ])("the dialog and card of %s fit and pass axe", async (action, attacker, defender) => {
    const sheet = await openSheet(gm, actors.get(attacker).name, NARROW);
    await target(gm, actors.get(defender).name);
    await press(sheet.locator(".tabs [data-tab]").first());
    // The last attack is a fist or a foot, which is always ready.
    await press(sheet.locator(`[data-use="${action}"]`).last());
    await expectSound(dialog(gm), ".triskele-roll .tk-body", "dialog");
    await submit(world, gm);
    await expectSound(cards(gm).last(), ".chat-log > :last-child .triskele-card", "card");
    await closeWindow(sheet);
  });
});
