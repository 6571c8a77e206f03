/** The gallery's pictures of a party in play: its sheets, a journey, a fight, the GM's windows and the ready adventure. */
import { openWorld } from "../tests/support/browser.ts";
import { closeWindow } from "../tests/support/looks.ts";
import { actor, button, dialog, openSheet, openTab, scene, submit, token } from "../tests/support/play.ts";
import { readPacks } from "./packs/sources.ts";

export const HARM = {
  harp: ["harp.wound", { hits: 23, bleeding: 2, penalty: 10 }],
  harn: ["harn.injury", { code: "S3", aspect: "edge", part: "thigh", side: "left" }],
  gurps: ["gurps.damage", { basic: 4, harm: "cut" }],
} as const;

const FOES = { harp: "Orc", harn: "Brigand", gurps: "Redcoat" };
const MENUS = ["party", "encounters", "npcs", "houseRules", "tables", "spreadsheets", "import", "paste", "welcome"];

export async function pictureWindows(game, packageDir, viewport, albumOn) {
  const party = readPacks(`${game}-`)
    .packs.filter(({ name }) => name.endsWith("-characters"))
    .flatMap(({ actors }) => actors.filter(({ type }) => type.endsWith("Character")))
    .map(({ name }) => actor(name, { owner: "Player" }));
  const [hero, foe, blank] = [party[0], actor(FOES[game]), actor({ type: `${game}Character`, name: "Newcomer" })];
  const foes = [1, 2, 3].map((it) => ({ ...token(foe, 1, `${foe.name} ${it}`), y: (it - 1) * 100 }));
  const tokens = [...party.map((it, index) => ({ ...token(it), y: index * 100 })), ...foes];
  const source = {
    actors: [...party, foe, blank],
    scenes: [scene(...tokens)],
    settings: { "triskele.welcomed": true },
  };
  const world = await openWorld({ packageDir, world: source });
  const gm = await world.join("Gamemaster");
  await gm.setViewportSize({ ...viewport, height: 900 });
  await gm.evaluate(`document.querySelector(".chat-log").classList.remove("themed", "theme-light")`);
  const pictures = albumOn(gm);
  const run = (code) => gm.evaluate(`void (async () => ${code})()`).then(() => world.settle());
  async function picture(title, subject, ours = ".tk-body") {
    await subject.waitFor();
    await world.settle();
    pictures.start(title);
    const id = await subject.getAttribute("id");
    await pictures.add(subject, id ? `[id="${id}"] ${ours}` : ".chat-log .triskele-card");
  }
  async function pictureTab(name, tab) {
    const sheet = await openSheet(gm, name);
    if (await sheet.locator(`.tabs [data-tab=${tab}]`).count()) await openTab(sheet, tab);
    await picture(`${name}, ${tab}`, sheet);
    await closeWindow(sheet);
  }
  async function pictureWindow(title, opening, use = (_window) => Promise.resolve()) {
    await run(opening);
    const window = gm.locator(".application:has(.tk-body)").last();
    await window.waitFor();
    await use(window);
    await picture(title, window);
    await closeWindow(window);
  }

  await run(`game.triskele.journey({ input: { days: 6 } })`);
  await picture("journey", dialog(gm));
  await submit(world, gm);
  await pictures.add(gm.locator(".chat-log .chat-message").last(), ".chat-log .triskele-card");

  const [effect, data] = HARM[game];
  const inHero = `game.actors.getName("${hero.name}")`;
  await run(`game.triskele.inflict(${inHero}, "${effect}", ${JSON.stringify(data)})`);
  for (const tab of ["play", "history"]) await pictureTab(hero.name, tab);
  await pictureTab(blank.name, "play");
  for (const { name } of party.slice(1)) await pictureTab(name, "magic");
  await pictureWindow("browser", `game.triskele.browse({ actor: ${inHero} })`, (window) =>
    window.locator("[data-action=preview]").first().click(),
  );
  for (const menu of MENUS)
    await pictureWindow(menu, `new (game.settings.menus.get("triskele.${menu}").type)().render()`);

  await run(`Combat.create({ active: true, combatants: canvas.scene.tokens.map((it, initiative) =>
    ({ tokenId: it.id, sceneId: it.parent.id, actorId: it.actorId, initiative })) }).then((it) => it.startCombat())`);
  await pictureWindow("fight panel", "game.triskele.fight()", async (panel) => {
    await button(panel, "All foes").click();
    await button(panel.locator("footer"), "Attack").click({ modifiers: ["Shift"] });
  });
  await picture("several rollers", gm.locator(".chat-log .chat-message:has(.tk-together)").first());
  await run("game.combat.delete()");

  const sheet = await openSheet(gm, hero.name);
  await sheet.locator(".tk-head span[data-explain]").first().click();
  await picture("a number's terms", gm.locator(".triskele-terms"));
  await closeWindow(gm.locator(".triskele-terms"));
  await closeWindow(sheet);

  await run(`game.packs.get("triskele.${game}-adventure").getDocuments().then(([it]) => it.import())`);
  const shop = await openSheet(gm, await gm.evaluate(`game.actors.find((it) => it.type.endsWith("Merchant")).name`));
  await shop.locator(".tk-customer select").selectOption({ label: hero.name });
  await button(shop, "Haggle").click();
  await picture("haggling", dialog(gm));
  await closeWindow(dialog(gm));
  await closeWindow(shop);
  for (const id of await gm.evaluate("game.journal.map((it) => it.id)")) {
    await run(`game.journal.get("${id}").sheet.render({ force: true })`);
    await picture("a journal of the adventure", gm.locator(".journal-sheet"), ".triskele-journal");
    await closeWindow(gm.locator(".journal-sheet"));
  }

  for (const error of world.errors) console.log(`windows: ${error}`);
  await pictures.save();
  await world.close();
}
