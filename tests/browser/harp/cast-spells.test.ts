import { afterEach, expect, test } from "vitest";
import { stableId } from "../../../tools/packs/sources.ts";
import { dragTo, GENERATIONS, openWorld, rigDice, select, shot, target } from "../../support/browser.ts";
import {
  actor,
  button,
  cards,
  combat,
  fromCompendium,
  openSheet,
  openTab,
  scene,
  token,
  track,
} from "../../support/play.ts";

const spell = (slug, ranks) => ({ from: `harpSpell/${slug}`, system: { ranks } });

const MAGE = "Sereth Quillon";
const CLERIC = "Dunmar Hollowell";
const rivalKey = `Actor-${stableId("Rival")}`;
const WARLOCK = {
  type: "harpFoe",
  name: "Warlock",
  system: { pp: 40, magic: { studied: { [rivalKey]: "Rival" }, signatures: { [rivalKey]: "Rival" } } },
  items: [spell("mage-armor", 10), "harpTalent/cloak-casting-lesser", "harpTalent/cloak-casting-greater"],
};
const RIVAL = { type: "harpFoe", name: "Rival", system: { pp: 15 }, items: [spell("mage-armor", 10)] };

let world;
afterEach(() => world?.close());

/** Player owns the mage and Other the cleric. Everyone has a linked token, 5 ft from the last. */
async function openCircle({ generation = 14, fighting = false } = {}) {
  const mage = actor(MAGE, { owner: "Player" });
  const actors = [
    { ...mage, system: { ...mage.system, extraDp: 4 } },
    actor(CLERIC, { owner: "Other" }),
    ...["Orc", WARLOCK, RIVAL].map((foe) => actor(foe)),
  ];
  const tokens = actors.map((it, index) => ({ ...token(it, index), actorLink: true }));
  world = await openWorld({
    generation,
    world: { actors, scenes: [scene(...tokens)], combats: fighting ? [combat(...tokens)] : [] },
  });
  return { gm: await world.join("Gamemaster"), player: await world.join("Player") };
}

const stored = (name) => world.dump().actors.find((it) => it.name === name);
const dialogOn = (page) => page.locator(".tk-dialog");
const figure = (within, label) => within.locator(".tk-figure", { hasText: label });

async function magicTab(page, name) {
  const sheet = await openSheet(page, name);
  await openTab(sheet, "magic");
  return sheet;
}

/** Answers the open dialog's questions, by their labels. */
async function answer(page, answers) {
  for (const [label, value] of Object.entries(answers)) {
    const control = dialogOn(page).getByLabel(label, { exact: true }).and(page.locator("input, select"));
    if (typeof value === "boolean") await control.setChecked(value);
    else if (typeof value === "number") await control.fill(String(value));
    else await control.selectOption({ label: String(value) });
    await world.settle();
  }
}

async function submit(page) {
  await dialogOn(page).locator("[data-submit]").click();
  await dialogOn(page).waitFor({ state: "detached" });
  await world.settle();
}

async function click(locator) {
  await locator.click();
  await world.settle();
}

const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, " ");

test.each(GENERATIONS)(
  "v%i: an overcast, off-focus, cloaked, whispered bolt in armour on holy ground, and an observer who notices it",
  async (generation) => {
    const { gm, player } = await openCircle({ generation });
    const other = await world.join("Other");
    const mage = await openSheet(gm, MAGE);
    await dragTo(gm, fromCompendium("harpArmour/rigid-leather-armor"), mage.locator(".tk-page"));
    await world.settle();
    await button(mage, "This scene").click();
    await answer(gm, { "Holy ground": "A great site" });
    await button(dialogOn(gm).getByRole("group", { name: "Favours", exact: true }), "Add").click();
    await dialogOn(gm)
      .getByRole("group", { name: "Favours", exact: true })
      .locator("select")
      .selectOption({ label: MAGE });
    await world.settle();
    await shot(dialogOn(gm), "magic-ground");
    await submit(gm);

    const sheet = await openSheet(player, MAGE);
    await target(player, "Orc");
    await button(sheet, "Elemental Bolt").click();
    await answer(player, {
      Form: "Air",
      "One size larger (+2 PP each)": 3,
      Cloak: "Lesser (+2 PP, -20 to detect)",
      Verbal: "Whispered (-10)",
    });
    const dialog = dialogOn(player);
    // 4 base, 6 for size, 2 for the cloak and 4 for armour need 16 ranks. Her adder makes it 15 PP, at 7 a round.
    expect(await textOf(figure(dialog, "PP cost"))).toContain("15");
    expect(await textOf(figure(dialog, "Ranks needed"))).toContain("16");
    expect(await textOf(figure(dialog, "Fumble"))).toContain("1-10");
    expect(await textOf(figure(dialog, "Time"))).toContain("3 rounds");
    expect(await dialog.getByLabel("Ground", { exact: true }).inputValue()).toBe("greatFavoured");
    expect(await textOf(dialog)).not.toContain("DB");
    await shot(player, "magic-cast-dialog");
    await rigDice(player, "d100", 90);
    await submit(player);
    expect(stored(MAGE).system.ppSpent).toBe(15);
    expect(await textOf(other.locator("body"))).not.toContain("Elemental Bolt");

    const card = cards(gm).last();
    await shot(card, "magic-cast-card");
    await click(button(card, "Apply"));
    // 90 + 60 ranks + 18 stats - 55 - 10 - 10 - 10 - 30 DB + 10 for size is 63 on the Electrical table.
    expect(stored("Orc").system).toMatchObject({ hitsLost: 19, stun: 4 });
    await click(button(card, "Undo"));
    expect(stored("Orc").system.hitsLost).toBe(0);

    await select(gm, CLERIC);
    await button(card, "Notice the casting").click();
    await expect.poll(() => textOf(dialogOn(gm))).toMatch(/Muted casting [-−]20/);
    await rigDice(gm, "d100", 90);
    await submit(gm);
    expect(await textOf(cards(other).last())).toContain(`notices ${MAGE} casting Elemental Bolt (Air)`);
    expect(await textOf(player.locator("body"))).not.toContain("notices " + MAGE);
    await shot(other, "magic-noticed");

    await button(sheet, "Elemental Bolt").click();
    expect(await dialog.getByLabel("Form", { exact: true }).inputValue()).toBe("air");
  },
);

test("a Sleep on two foes counts down in the tracker, and each is offered an RR", async () => {
  const { gm, player } = await openCircle({ fighting: true });
  await track(world, gm, "startCombat");
  const sheet = await openSheet(player, MAGE);
  await target(player, "Orc", "Rival");
  await button(sheet, "Sleep").click();
  await submit(player);
  expect(await textOf(sheet.locator(".tk-status"))).toContain("Casting Sleep 1 round");
  expect(stored(MAGE).system.ppSpent).toBe(0);

  await target(player);
  await track(world, gm, "nextRound");
  await button(sheet, "Finish casting Sleep").click();
  await rigDice(player, "d100", 60);
  await submit(player);
  // 5 PP and 4 for the second target, less her adder.
  expect(stored(MAGE).system.ppSpent).toBe(8);
  const rolls = button(cards(gm).last(), /Will/);
  // One for both, and one for each.
  expect(await rolls.count()).toBe(3);
  await rolls.nth(1).click();
  await rigDice(gm, "d100", 10);
  await submit(gm);
  await click(button(cards(gm).last(), "Apply"));
  expect(stored("Orc").system.conditions).toEqual({ unconscious: true });
  await shot(gm, "magic-sleep");
});

test("HP-28: nothing on a player's page tells a false signature from a true one", async () => {
  const { gm, player } = await openCircle();
  const read = async (caster, answers, face) => {
    const sheet = await openSheet(gm, caster);
    await button(sheet, "Mage Armor").click();
    await answer(gm, answers);
    await rigDice(gm, "d100", 80, face);
    await submit(gm);
    await button(cards(player).last(), "Detect Signature").click();
    const dialog = await textOf(dialogOn(player));
    await submit(player);
    expect(await player.content()).not.toMatch(/Greater|false signature/i);
    return [dialog, await textOf(cards(player).last())];
  };
  const truly = await read("Rival", {}, 60);
  // 50 + 30 ranks + 18 stats - 40 is 58.
  const falsely = await read("Warlock", { Cloak: "Greater (+4 PP, -40 to detect)" }, 50);
  expect(falsely).toEqual(truly);
  expect(truly[1]).toContain("The signature is that of Rival.");
  expect(await textOf(gm.locator("body"))).toContain("Reads the false signature");
  await click(button(cards(player).last(), "Apply"));
  const sheet = await magicTab(player, MAGE);
  expect(await textOf(sheet.locator('[data-list="signatures"]'))).toMatch(/Rival Needs Study Target/i);
  await shot(player, "magic-signature");
});

test("HP-22, HP-23: mana is assessed in secret, drained from an unwilling foe, and undone", async () => {
  const { gm, player } = await openCircle();
  const sheet = await magicTab(player, MAGE);
  await target(player, "Rival");
  await button(sheet, "Assess Mana").click();
  await rigDice(gm, "d100", 13, 20);
  await submit(player);
  // 13 + 71 - 20 reads 60%, and 3 is odd. The Will RR of 20 fails.
  expect(await textOf(cards(player).last())).toContain("Rival holds 21 PP.");
  expect(await cards(player).locator(".tk-die").count()).toBe(0);

  await button(sheet, "Project Mana").click();
  await answer(player, { "The target is willing": false, Direction: "Take", "PP to move": 72 });
  expect(await textOf(dialogOn(player).getByRole("alert"))).toContain("can name 71 PP in 24 hours");
  await answer(player, { "PP to move": 17 });
  await shot(dialogOn(player), "magic-project-dialog");
  await rigDice(player, "d100", 70);
  await submit(player);
  await rigDice(gm, "d100", 20);
  await rigDice(gm, "d10", ...Array(19).fill(2));
  await cards(gm).last().getByRole("button", { name: /Will/ }).click();
  await submit(gm);
  const card = cards(gm).last();
  await shot(gm, "magic-drain");
  await click(button(card, "Apply all"));
  const state = () => [MAGE, "Rival"].map((name) => [stored(name).system.ppSpent, stored(name).system.hitsLost]);
  expect(state()).toEqual([
    [-17, 34],
    [15, 4],
  ]);
  await shot(sheet, "magic-overfull");
  await click(button(card, "Undo all"));
  expect(state()).toEqual([
    [0, 0],
    [0, 0],
  ]);
});

test("HP-31, HP-32: a tattoo goes from its quote through ink, imprints and seal to use", async () => {
  const { gm, player } = await openCircle();
  const sheet = await magicTab(player, MAGE);
  await dragTo(player, fromCompendium("harpTattoo/magical-tattoo"), sheet.locator(".tk-page"));
  const row = sheet.locator('[data-list="tattoos"] tr', { hasText: "Magical Tattoo" });
  await dragTo(player, fromCompendium("harpSpell/bless"), row);
  expect(await textOf(figure(dialogOn(player), "Price"))).toContain("629 gp");
  await shot(dialogOn(player), "magic-quote");
  await submit(player);
  await shot(sheet, "magic-tab");

  const step = async (name, answers = {}) => {
    await button(row, name).click();
    await answer(player, answers);
    await rigDice(player, "d100", 95);
    await submit(player);
  };
  const nextDay = async () => {
    await gm.evaluate(() => globalThis.game.time.advance(24 * 3600));
    await click(sheet.locator('.tabs [data-tab="magic"]'));
    await sheet.locator('[data-pool="power"] input').fill("100");
    await sheet.locator('[data-pool="power"] input').press("Enter");
    await world.settle();
  };
  await step("Ink");
  expect(stored(MAGE).system.money).toBe(200);
  for (let casting = 1; casting <= 9; casting++) {
    // Each is 20 PP for three imprints.
    await step("Imprint", { "Increase Imprint (+4 PP each)": 2, Modifier: 40 });
    if (casting % 3 === 0) await nextDay();
    if (casting === 4) expect(await textOf(row)).toMatch(/12 of 25 imprints/i);
  }
  await step("Seal");
  expect(await textOf(row)).toContain("3 of 3");

  await button(row, "Magical Tattoo").click();
  await answer(player, { "Bonus goes to": "DB" });
  await submit(player);
  await click(button(cards(player).last(), "Apply"));
  expect(await textOf(row)).toContain("2 of 3");
  expect(await textOf(sheet.locator(".tk-status"))).toContain("Bless (DB) +5");
  await shot(player, "magic-tattoo-used");
});

test("the GM enters a spell with a scaling option in its form, and it is cast", async () => {
  const { gm } = await openCircle();
  const sheet = await magicTab(gm, "Rival");
  await button(sheet, "Edit").click();
  await sheet.locator('[data-list="spells"] header').getByRole("button", { name: "Add a blank item" }).click();
  const form = gm.locator(".application", { has: gm.getByRole("group", { name: "Scaling options" }) });
  const enter = async (within, label, value) => {
    const control = within.getByLabel(label, { exact: true }).and(gm.locator("input, select")).first();
    if (typeof value === "number") await control.fill(String(value)).then(() => control.blur());
    else await control.selectOption({ label: value });
    await world.settle();
  };
  await enter(form, "Ranks", 8);
  await enter(form, "PP", 3);
  await enter(form, "Kind", "Attack (resisted)");
  await enter(form, "On the card", "Hits");
  const options = form.getByRole("group", { name: "Scaling options" });
  await click(button(options, "Add to Scaling options"));
  await options.getByLabel("Name", { exact: true }).and(gm.locator("input")).fill("Sharper");
  await enter(options, "PP", 2);
  await enter(options, "Raises", "Hits (d10s)");
  await shot(form, "magic-spell-form");
  await form.locator('[data-action="close"]').click();

  await sheet.locator('[data-list="spells"] .tk-label[data-use="harp.cast"]').last().click();
  await answer(gm, { "Sharper (+2 PP each)": 2 });
  await rigDice(gm, "d100", 60);
  await submit(gm);
  expect(stored("Rival").system.ppSpent).toBe(7);
  expect(await cards(gm).last().locator('.tk-die[data-tooltip-text="d10"]').count()).toBe(3);
  await shot(await magicTab(gm, CLERIC), "magic-cleric");
});
