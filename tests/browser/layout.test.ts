import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { actorTypes, itemTypes } from "../../src/games/index.ts";
import { readPacks } from "../../tools/pack-sources.ts";
import { openWorld, seriousAxeFindings, setTheme, target } from "../support/browser.ts";
import { actor, cards, dialog, openSheet, scene, submit, token } from "../support/play.ts";

const NARROW = { left: 20, top: 20, width: 600, height: 900 };
const LONG = "Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh the Unpronounceable, Warden of the Nine Marches";

const { packs } = readPacks();
/** Of all that the compendia have of a type, the one with the most in it. */
const fullest = (kind, type) =>
  packs
    .flatMap((pack) => pack[kind].filter((it) => it.type === type))
    .toSorted((a, b) => JSON.stringify(b).length - JSON.stringify(a).length)[0];

const actors = new Map(
  [...actorTypes.keys()].map((type) => {
    const made = actor(fullest("actors", type)?.name ?? { type, name: type }, { name: `${LONG} ${type}` });
    const items = made.items.map((item, index) => (index % 4 ? item : { ...item, name: `${item.name} ${LONG}` }));
    return [type, { ...made, items }];
  }),
);
const items = [...itemTypes.keys()].map((type) => ({ type, name: LONG, system: fullest("items", type)?.system }));

/** Runs in the page. Makes every word of ours 40% longer, and leaves placeholders alone. */
function pseudoTranslate() {
  const longer = (word) => (word.startsWith("{") ? word : word + word.slice(0, Math.round(word.length * 0.4)));
  const stretch = (strings) => {
    for (const [key, value] of Object.entries(strings))
      if (typeof value === "string") strings[key] = value.replace(/\{[^}]*\}|\p{L}+/gu, longer);
      else stretch(value);
  };
  stretch(game.i18n.translations.TRISKELE);
  stretch(game.i18n.translations.TYPES);
}

/** Runs in the page. Whatever is wider than its own box, and so spills or is cut off. */
function spilling(root) {
  const boxes = [root, ...root.querySelectorAll(".tk-body, .tk-body *, .triskele-card *")];
  return boxes
    .filter((box) => !box.matches("input, select, textarea, svg *, i, .tk-timer"))
    .filter((box) => box.clientWidth > 0 && box.scrollWidth > box.clientWidth + 1)
    .map(
      (box) =>
        `${box.localName}.${box.className} by ${box.scrollWidth - box.clientWidth}px: ${box.innerText.slice(0, 40)}`,
    );
}

describe("at 600 px, with very long names and words 40% longer", () => {
  let world, gm;
  const press = async (locator) => (await locator.dispatchEvent("click"), world.settle());
  const close = (app) =>
    app.evaluate(({ id }) =>
      foundry.applications.instances
        .get(id)
        .close({ animate: false })
        .then(() => undefined),
    );

  async function expectSound(locator, selector, where) {
    expect.soft(await locator.evaluate(spilling), where).toEqual([]);
    for (const theme of ["dark", "light"] as const) {
      await setTheme(gm, theme);
      expect.soft(await seriousAxeFindings(gm, selector), `${where}, ${theme}`).toEqual([]);
    }
  }

  beforeAll(async () => {
    const tokens = [...actors.values()].map((it, index) => token(it, index, it.name));
    world = await openWorld({ world: { actors: [...actors.values()], items, scenes: [scene(...tokens)] } });
    gm = await world.join("Gamemaster");
    await gm.evaluate(pseudoTranslate);
  });
  afterAll(() => world.close());

  test.each([...actors.keys()])("every tab of a %s fits and passes axe, in both modes and themes", async (type) => {
    const sheet = await openSheet(gm, actors.get(type).name, NARROW);
    for (const mode of ["play", "edit"]) {
      for (const tab of await sheet.locator("[data-page]").all()) {
        await press(tab);
        await expectSound(sheet, ".triskele-sheet .tk-body", `${await tab.getAttribute("data-page")}, ${mode}`);
      }
      await press(sheet.locator(".tk-mode"));
    }
    await close(sheet);
  });

  test.each([...itemTypes.keys()])("the sheet of a %s fits and passes axe", async (type) => {
    await gm.evaluate(
      (wanted) =>
        game.items
          .find((it) => it.type === wanted)
          .sheet.render({ force: true })
          .then(() => undefined),
      type,
    );
    const sheet = gm.locator(".triskele-item");
    await press(sheet.locator("summary"));
    await expectSound(sheet, ".triskele-item .tk-body", type);
    await close(sheet);
  });

  test.each([
    ["harp.attack", "harpCharacter", "harpFoe"],
    ["harn.attack", "harnCharacter", "harnCreature"],
    ["gurps.attack", "gurpsCharacter", "gurpsNpc"],
  ])("the dialog and card of %s fit and pass axe", async (action, attacker, defender) => {
    const sheet = await openSheet(gm, actors.get(attacker).name, NARROW);
    await target(gm, actors.get(defender).name);
    await press(sheet.locator("[data-page]").first());
    // The last attack is a fist or a foot, which is always ready.
    await press(sheet.locator(`[data-use="${action}"]`).last());
    await expectSound(dialog(gm), ".triskele-roll .tk-body", "dialog");
    await submit(world, gm);
    await expectSound(cards(gm).last(), ".chat-log > :last-child .triskele-card", "card");
    await close(sheet);
  });
});
