import { afterAll, beforeAll, expect, test } from "vitest";
import { openWorld, seriousAxeFindings, shot, target } from "../../support/browser.ts";
import { actor, button, cards, dialog, openSheet, question, scene, token } from "../../support/play.ts";

const LAPTOP = { width: 1366, height: 768 };
let world, player;

beforeAll(async () => {
  const ours = ["Sereth Quillon", "Dorric Thane", "Lucien Marchetti"].map((name) => actor(name, { owner: "Player" }));
  const foes = ["Orc", "Redcoat"].map((name) => actor(name));
  const tokens = [...ours.map((it) => token(it)), token(foes[0], 1, "Orc"), token(foes[1], 1, "Redcoat")];
  const dusk = { ...scene(...tokens), environment: { darknessLevel: 0.6 } };
  world = await openWorld({ folded: true, world: { actors: [...ours, ...foes], scenes: [dusk] } });
  player = await world.join("Player");
  await world.join("Gamemaster");
  await player.setViewportSize(LAPTOP);
});
afterAll(() => world.close());

async function use(who, slug) {
  const items = `game.actors.find(({ name }) => name.startsWith("${who}")).items.contents`;
  await player.evaluate(`void ${items}.findLast(({ system }) => system.slug === "${slug}").use()`);
  await dialog(player).waitFor();
  await world.settle();
}
const press = async (...keys) => {
  for (const key of keys) await player.keyboard.press(key);
  await world.settle();
};
const closeWindows = () =>
  player.evaluate(`Promise.all([...foundry.applications.instances.values()].map((it) => it.hasFrame && it.close()))`);
/** The parts of the dialog that scroll, or that are off the screen. */
const outOfView = () =>
  dialog(player).evaluate((root) =>
    [...root.querySelectorAll(".tk-body, .tk-questions, .tk-column, .tk-foot")]
      .filter((it) => it.scrollHeight > it.clientHeight + 1 || it.getBoundingClientRect().bottom > innerHeight)
      .map((it) => it.className),
  );
const tooSmall = (within) =>
  within.evaluate((root) =>
    [...root.querySelectorAll("button, summary, select, input[type=text], label")]
      .filter((it) => it.checkVisibility() && Math.min(it.offsetWidth, it.offsetHeight) < 40)
      .map((it) => it.outerHTML.slice(0, 80)),
  );

test("a casting fits a laptop, and its gauge follows the scaling", async () => {
  await target(player, "Orc");
  await use("Sereth", "elemental-bolt");
  const gauge = dialog(player).getByRole("meter");
  const before = Number(await gauge.getAttribute("aria-valuenow"));
  await question(player, "scale0").fill("1");
  await expect.poll(() => gauge.getAttribute("aria-valuenow")).toBe(String(before + 2));
  await shot(dialog(player), "dialog-casting");
  expect(await outOfView()).toEqual([]);
  // The orc's DB is hidden, and the odds would give it away.
  expect(await dialog(player).locator(".tk-odds").count()).toBe(0);
  expect(await seriousAxeFindings(player, ".triskele-roll .tk-body")).toEqual([]);
  await press("Escape");
});

test.each([
  ["harp.train", "Sereth Quillon"],
  ["harn.addSkills", "Dorric Thane"],
])("the long list of %s runs in columns, and fits a laptop", async (action, name) => {
  await player.evaluate(
    `void game.triskele.perform({ action: "${action}", actor: game.actors.getName("${name}").uuid })`,
  );
  await dialog(player).waitFor();
  await world.settle();
  expect(await outOfView()).toEqual([]);
  await press("Escape");
});

test("rare choices unfold by keyboard, and one that is set stays in view", async () => {
  await target(player, "Redcoat");
  await use("Lucien", "smallsword");
  await shot(dialog(player), "dialog-attack");
  expect(await outOfView()).toEqual([]);
  expect(await question(player, "telegraphic").isVisible()).toBe(false);
  await button(dialog(player), /More options/).focus();
  await press("Enter");
  await shot(dialog(player), "dialog-attack-unfolded");
  expect(await dialog(player).locator(".tk-rare :focus").count()).toBe(1);
  expect(await outOfView()).toEqual([]);
  await question(player, "telegraphic").focus();
  await press("Space");
  await button(dialog(player), /Fewer options/).focus();
  await press("Space");
  expect(await question(player, "telegraphic").isVisible()).toBe(true);
  expect(await question(player, "deceptive").isVisible()).toBe(false);
  expect(await dialog(player).locator(".tk-odds").innerText()).toMatch(/1\.9%\s+Critical success/);
  expect(await seriousAxeFindings(player, ".triskele-roll .tk-body")).toEqual([]);
  await press("Escape");
});

const tooltip = () => player.locator("#tooltip").innerText();
const termsWindow = () => player.locator(".triskele-terms");
/** The first number on a sheet that is not rolled and has these words among its terms. */
async function numberWith(sheet, words) {
  for (const number of await sheet.locator("span[data-explain][tabindex]:visible").all()) {
    await number.hover();
    await world.settle();
    if ((await tooltip()).includes(words)) return number;
  }
  throw new Error(`No number has ${words}`);
}

test("a sheet's number tells each term's rule under the pointer, and a click or Enter leads on to the guide", async () => {
  const sheet = await openSheet(player, "Sereth Quillon");
  const number = await numberWith(sheet, "Your DB includes twice your Quickness bonus.");
  await shot(player, "terms-tooltip");
  await number.click();
  await termsWindow().waitFor();
  await shot(player, "terms-window");
  expect(await seriousAxeFindings(player, ".triskele-terms .tk-explained")).toEqual([]);
  await press("Escape");
  await termsWindow().waitFor({ state: "detached" });
  await press("Enter");
  await termsWindow().waitFor();
  await press("Enter");
  await player.getByRole("heading", { name: "Defending", exact: true }).waitFor();
  await closeWindows();
});

test("on a tablet, a first tap on a number tells its terms, and a second opens their links", async () => {
  const number = await numberWith(await openSheet(player, "Sereth Quillon"), "twice your Quickness");
  const { x, y } = await number.boundingBox();
  await player.mouse.move(0, 0);
  const device = await player.context().newCDPSession(player);
  const tap = async () => {
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 6, y: y + 6 }] });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await world.settle();
  };
  await tap();
  await expect.poll(() => player.locator("#tooltip.active").innerText()).toContain("twice your Quickness");
  expect(await termsWindow().count()).toBe(0);
  await tap();
  await termsWindow().waitFor();
  await closeWindows();
});

test("on a tablet, a card leads with its result, opens for its terms, and tells a term's rule", async () => {
  const device = await player.context().newCDPSession(player);
  await device.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  await use("Dorric", "climbing");
  await shot(dialog(player), "dialog-tablet");
  expect(await tooSmall(dialog(player).locator(".tk-body"))).toEqual([]);
  await press("Enter");
  const card = cards(player).last();
  expect(await card.locator("> header + *").getAttribute("class")).toContain("tk-verdict");
  expect(await card.innerText()).not.toContain("Encumbrance");
  await card.locator(".tk-sum").click();
  await card.getByLabel("The rule: Encumbrance").click();
  await shot(card, "card-tablet");
  expect(await card.innerText()).toMatch(/divided by your Endurance/);
  expect(await card.innerText()).not.toContain("HM-18");
  expect(await tooSmall(card)).toEqual([]);
  expect(await seriousAxeFindings(player, ".chat-log .triskele-card")).toEqual([]);
  await button(card, "Read it in the guide").click();
  await player.getByRole("heading", { name: "Penalties", exact: true }).waitFor();
});
