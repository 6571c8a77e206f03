import { expect, test } from "vitest";
import { dragTo, notifications, rigDice, seriousAxeFindings } from "../support/browser.ts";
import { copyTiny, openTiny, run } from "./tiny.ts";

test("the GM creates an actor, places it, and fights a round that rerolls inside its own update", async () => {
  const world = await openTiny();
  const gm = await world.join("Gamemaster");
  await gm.getByLabel("Actors").click();
  await gm.getByText("Create Actor").click();
  await gm.getByLabel("Name").fill("Troll");
  await gm.keyboard.press("Enter");
  await gm.locator(".sheet").getByLabel("Close Window").click();
  await dragTo(gm, gm.locator("#actors").getByText("Troll"), gm.locator("#tokens"));
  for (const name of ["Troll", "Hero"]) {
    await gm.getByLabel(`Toggle combat for ${name}`).click();
    await world.settle();
  }
  await run(
    gm,
    `Combat.prototype._preUpdate = async function (changes) {
    if (changes.round === 2) changes.combatants = this.turns.map(({ id }, index) => ({ _id: id, initiative: index }));
  }`,
  );
  await rigDice(gm, "d20", 18, 4);
  await gm.getByLabel("Combat", { exact: true }).first().click();
  for (const step of ["Roll All", "Begin Combat", "Next Round"]) {
    await gm.getByText(step).click();
    await world.settle();
  }
  expect(await gm.locator(".combatant .token-name").allTextContents()).toEqual(["Hero", "Troll"]);
  expect(await seriousAxeFindings(gm, "body")).toEqual([]);
});

test("a package turns a hotbar drop into a macro that a player can run", async () => {
  const world = await openTiny({ theme: "light" });
  const player = await world.join("Player");
  await run(
    player,
    `Hooks.on("hotbarDrop", (bar, data, slot) => {
    Macro.create({ name: "Wave", type: "script", command: "ui.notifications.info(speaker.alias)" })
      .then((macro) => game.user.assignHotbarMacro(macro, slot));
    return false;
  })`,
  );
  await dragTo(player, { type: "Item" }, player.getByLabel("Slot 3"));
  await player.getByLabel("Wave").click();
  expect(await notifications(player)).toEqual(["Player"]);
  expect(await seriousAxeFindings(player, "body")).toEqual([]);
});

test("a journal shows links, and an enricher's onRender runs once it is on the page", async () => {
  const pages = [{ name: "One", text: { content: "<p>@UUID[Actor.actorHero0000000] may [[shout]].</p>" } }];
  const actors = [{ _id: "actorHero0000000", name: "Hero", type: "hero" }];
  const gm = await (await openTiny({ world: { actors, journal: [{ name: "Notes", pages }] } })).join("Gamemaster");
  await run(
    gm,
    `CONFIG.TextEditor.enrichers.push({
    id: "shout",
    pattern: /\\[\\[(\\w+)]]/g,
    enricher: ([, word]) => Object.assign(document.createElement("b"), { textContent: word }),
    onRender: (element) => element.append("!"),
  })`,
  );
  await gm.getByLabel("Journal").click();
  await gm.getByText("Notes").click();
  expect(await gm.textContent(".journal-entry-page p")).toBe("Hero may shout!.");
  await gm.locator(".content-link").click();
  await gm.getByText("Hero: Hero").waitFor();
});

test("a setting changed in the sidebar reaches the other clients", async () => {
  const world = await openTiny({
    packageDir: copyTiny(["tiny.mjs", "default: 2", `default: 2, config: true, name: "Weight"`]),
  });
  const [gm, player] = [await world.join("Gamemaster"), await world.join("Player")];
  await gm.getByLabel("Settings").click();
  await gm.getByLabel("Weight").fill("5");
  await gm.keyboard.press("Tab");
  await world.settle();
  expect(await run(player, `return [game.settings.get("tiny", "weight"), hero.system.load]`)).toEqual([5, 2]);
});

test("a rich text field saves, and a tooltip shows on hover", async () => {
  const editor = `<prose-mirror name="flags.tiny.notes" value=""></prose-mirror><b data-tooltip="TINY.Hits">?</b><ul>`;
  const world = await openTiny({ packageDir: copyTiny(["templates/hero.hbs", "<ul>", editor]) });
  const gm = await world.join("Gamemaster");
  await gm.getByLabel("Open the sheet of Hero").click();
  await gm.locator(".editor-content").fill("Brave");
  await gm.keyboard.press("Tab");
  await world.settle();
  expect(await run(gm, `return hero.getFlag("tiny", "notes")`)).toBe("Brave");
  await gm.getByText("?").hover();
  expect(await gm.textContent("#tooltip.active")).toBe("Hits");
});
