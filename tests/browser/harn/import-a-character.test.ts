import { expect, onTestFinished, test } from "vitest";
import { ferrywoman } from "../../import/hm3-actor.ts";
import { GENERATIONS, openWorld } from "../../support/browser.ts";
import { dropFiles, fileOf, inspect, openImport, pick, press, shows } from "../gm/import-windows.ts";

async function asGm(generation = undefined) {
  const world = await openWorld({ generation });
  onTestFinished(() => world.close());
  const page = await world.join("Gamemaster");
  return { world, page, screen: await openImport(page) };
}

test.each(GENERATIONS)(
  "v%i: an hm3 actor is previewed, imported, and updated with its wounds kept",
  async (generation) => {
    const { world, page, screen } = await asGm(generation);
    await inspect(screen, "import-empty");
    await pick(screen, "Choose files", fileOf("brenna.json", ferrywoman()));
    await shows(screen, "Staff names no skill. It is given Staff (Spear).");
    await inspect(screen, "import-preview");
    expect(world.dump().actors).toEqual([]);

    const writes = world.writes.length;
    await press(screen, "Import");
    await shows(screen, "Imported: 1.");
    expect(world.writes.length - writes).toBe(1);
    const [made] = world.dump().actors;
    expect(made).toMatchObject({ name: "Brenna of Thay", type: "harnCharacter", system: { money: 31 } });
    await press(screen, "Open");
    await shows(page.locator(".triskele-sheet"), "Staff");
    await page.evaluate(async (id) => {
      const actor = game.actors.get(id);
      await actor.sheet.close();
      await actor.update({ "system.injuries.cut": { name: "Cut", level: 2 } });
      await actor.items.getName("Staff (Spear)").update({ "system.ml": 64 });
      await actor.createEmbeddedDocuments("Item", [{ name: "Ruby", type: "harnGear" }]);
    }, made._id);

    const later = ferrywoman(55);
    later.items = later.items.filter(({ name }) => name !== "Unarmed");
    await dropFiles(screen, fileOf("brenna (1).json", later));
    await shows(screen, "No longer in the file, and removed: Unarmed.");
    await shows(screen, "Stealth: Mastery Level 48 → 55");
    await shows(screen, "Staff (Spear): Mastery Level 64 (the file has 61)");
    await inspect(screen, "import-again");
    await press(screen, "Import");
    await shows(screen, "Imported: 1.");
    const [updated, ...others] = world.dump().actors;
    const stealthOf = ({ items }) => items.find(({ name }) => name === "Stealth");
    expect(others).toEqual([]);
    expect(updated.system.injuries.cut.level).toBe(2);
    expect(stealthOf(updated)).toMatchObject({ _id: stealthOf(made)._id, system: { ml: 55 } });
    expect(updated.items.find(({ name }) => name === "Staff (Spear)").system.ml).toBe(64);
    expect(updated.items.map(({ name }) => name).sort()).toEqual([
      "Ferrywoman",
      "Ruby",
      "Staff",
      "Staff (Spear)",
      "Stealth",
    ]);
  },
);

test("imported HTML keeps its text and loses all that could run or fetch", async () => {
  const { world, page, screen } = await asGm();
  const markup = `<img src="x" onerror="window.ran = true">`;
  const html = `<p style="color: #111" onclick="window.ran = true" class="tk-button" data-action="roll">Rows.</p>${markup}<script>window.ran = true</script><a href="javascript:window.ran = true">Link</a><section class="secret wide">Spy</section>`;
  const json = { ...ferrywoman(48, html), name: markup };
  json.items[0].system.description = html;
  await pick(screen, "Choose files", fileOf("brenna.json", json));
  await shows(screen, markup);
  await press(screen, "Import");
  await shows(screen, "Imported: 1.");
  const [{ system, items }] = world.dump().actors;
  const safe = `<p>Rows.</p><a>Link</a><section class="secret">Spy</section>`;
  expect(system.details.biography.value).toBe(safe);
  expect(items[0].system.description.value).toMatch(new RegExp(`${safe}$`));
  expect(await page.evaluate("window.ran")).toBeUndefined();
});

test("a portrait that this server lacks is left out, with a warning", async () => {
  const { world, screen } = await asGm();
  await pick(screen, "Choose files", fileOf("brenna.json", { ...ferrywoman(), img: "modules/absent/brenna.webp" }));
  await shows(screen, "The portrait modules/absent/brenna.webp is not on this server");
  await press(screen, "Import");
  await shows(screen, "Imported: 1.");
  expect(world.dump().actors[0].img).toContain("triskele/assets/portraits/harn-character/");
  expect(world.errors.splice(0)).toEqual([expect.stringMatching(/404.*absent/)]);
});
