import { describe, expect, test } from "vitest";
import { games } from "../../../../src/games/index.ts";
import { Refusal } from "../../../../src/rules/core/index.ts";
import { randomFrom } from "../../../support/law/moves.ts";
import { sheetOf } from "../../../support/law/twins.ts";
import { openTable } from "../../../support/table.ts";
import { cutOff } from "../../../../src/rules/core/history/saving.ts";
import { handOver } from "../../../../src/rules/core/inventory/giving.ts";

const [harp, harn, gurps] = games;

async function market(game, { terms = {}, stored = {}, skills = [] } = {}) {
  const table = await openTable(game, { seed: 1, ...stored });
  const gear = (name, system) => ({ type: `${game.id}Gear`, name, system });
  const [ada, bram] = ["Ada", "Bram"].map((name) =>
    table.add(`${game.id}Character`, { name, system: { money: 500 }, items: skills }),
  );
  const items = [gear("Beads", { quantity: 3, price: 100 })];
  const shop = table.add(`${game.id}Merchant`, { name: "Pedlar", system: { markUp: 20, money: 60, ...terms }, items });
  const pile = table.add(`${game.id}Pile`, { name: "Chest", system: { money: 101 }, items });
  const count = (uuid, slug = "beads") =>
    table.actor(uuid).items.reduce((all, { system }) => all + (system.slug === slug ? system.quantity : 0), 0);
  const idIn = (uuid) => table.actor(uuid).items.find(({ name }) => name === "Beads")?.id;
  return {
    table,
    gear,
    ada,
    bram,
    shop,
    pile,
    count,
    purse: (uuid) => table.actor(uuid).system.money,
    all: () => [...table.actors.values()].map(sheetOf),
    get: (actor, at, input = {}) =>
      table.act({ action: "core.obtain", actor, input: { at, ware: idIn(at), ...input } }),
    give: (actor, at, input = {}) =>
      table.act({ action: "core.partWith", actor, item: idIn(actor), input: { at, ...input } }),
    haggle: (actor) => table.act({ action: "core.haggle", actor, input: { at: shop } }),
  };
}

describe.each(games)("$id", (game) => {
  test("a customer pays the mark-up, is paid half, and Undo takes back the sale that needed the purchase", async () => {
    const { table, ada, shop, count, purse, get, give, all } = await market(game);
    const before = all();
    const bought = await get(ada, shop, { quantity: 2 });
    expect([count(ada), purse(ada), count(shop), purse(shop)]).toEqual([2, 260, 1, 300]);
    await give(ada, shop, { quantity: 1 });
    expect([count(ada), purse(ada), count(shop), purse(shop)]).toEqual([1, 310, 2, 250]);
    expect(table.actor(shop).items).toHaveLength(1);
    await table.undo(bought.id, { parts: ["paid"] });
    expect(all()).toEqual(before);
    expect(await table.apply(bought.id, ["paid"])).toEqual([]);
  });

  test("a merchant's token can stand in a fight", async () => {
    const { table, shop, all } = await market(game);
    const [before, { fight }, merchant] = [all(), table.play, table.actor(shop)];
    expect((await table.initiative(shop)).value).toBe(0);
    expect([fight.attacks(merchant), fight.defences(merchant), fight.moves(merchant)]).toEqual([[], [], []]);
    await table.nextRound();
    for (const event of ["turnStart", "turnEnd", "combatEnd"]) await table.event(shop, event);
    expect(all()[2]).toEqual(before[2]);
  });

  test("a treasure of each kind can be rolled, and every ready merchant has a sheet", async () => {
    const { table, pile, purse } = await market(game);
    for (const treasure of ["Pockets", "Camp", "Strongbox", "Hoard"]) {
      const had = purse(pile);
      const { audience } = await table.act({ action: "core.treasure", actor: pile, input: { treasure } });
      expect([purse(pile) > had, audience]).toEqual([true, []]);
    }
    const name = { harp: "Weaponsmith", harn: "Chandler", gurps: "Gunsmith" }[game.id];
    expect(Object.keys(table.sheet(table.ready(name)).tabs)).toEqual(["stock", "own", "terms"]);
    table.gm = false;
    expect(Object.keys(table.sheet(table.ready(name)).tabs)).toEqual(["stock", "own"]);
    await expect(table.act({ action: "core.treasure", actor: pile })).rejects.toThrow(/GM/);
  });
});

test("a refused dealing changes nobody", async () => {
  const { ada, shop, get, give, all } = await market(harp, { terms: { markUp: 150, money: -240 } });
  await get(ada, shop);
  const before = all();
  await expect(get(ada, shop, { quantity: 2 })).rejects.toThrow("Ada needs 50 gp, and has 25 gp.");
  await expect(get(ada, shop, { quantity: 3 })).rejects.toThrow(/2/);
  await expect(get(ada, shop, { price: 240 })).rejects.toThrow("The price has just changed to 25 gp");
  await expect(give(ada, shop)).rejects.toThrow("Pedlar needs 5 gp, and has 1 gp.");
  expect(all()).toEqual(before);
});

test.each(["ada", "shop"])("if the write to %s is refused, the other side is taken back", async (who) => {
  const it = await market(harn);
  const [before, { save }] = [it.all(), it.table.store];
  it.table.store.save = (was, now) => (now.uuid === it[who] ? Promise.reject(new Refusal("No.")) : save(was, now));
  await expect(it.get(it.ada, it.shop)).rejects.toThrow("No.");
  expect(it.all()).toEqual(before);
});

test("a dealing that was cut off is taken back, and one that reached everyone stands", async () => {
  const it = await market(harn);
  const [before, { store }] = [it.all(), it.table];
  const { save } = store;
  /** The client stores so many writes, and is never heard of again. */
  async function buyUntil(writes) {
    await new Promise((closed) => {
      store.save = (was, now) => (writes-- > 0 ? save(was, now) : new Promise(() => closed(undefined)));
      void it.get(it.ada, it.shop);
    });
    store.save = save;
  }
  await buyUntil(1);
  expect([it.count(it.ada), it.count(it.shop)]).toEqual([1, 3]);
  const [half] = await cutOff(store);
  await it.table.undo(half.card);
  expect(it.all()).toEqual(before);

  await buyUntil(2);
  expect(await cutOff(store)).toEqual([]);
  expect([it.count(it.ada), it.count(it.shop), JSON.stringify([...store.histories()]).includes("awaits")]).toEqual([
    1,
    2,
    false,
  ]);
});

test("an Undo that one side refuses leaves the dealing whole", async () => {
  const it = await market(harn);
  const { id } = await it.get(it.ada, it.shop);
  const [bought, { save }] = [it.all(), it.table.store];
  it.table.store.save = (was, now) => (now.uuid === it.shop ? Promise.reject(new Refusal("No.")) : save(was, now));
  await expect(it.table.undo(id)).rejects.toThrow("No.");
  expect(it.all()).toEqual(bought);
});

test("restocking brings back what was sold out and the purse, and clears what was bought in", async () => {
  const { table, ada, shop, get, count, purse, all } = await market(harn, { skills: ["harnGear/lantern"] });
  const restock = (input = {}) => table.act({ action: "core.restock", actor: shop, input });
  const usual = all()[2];
  await expect(restock()).rejects.toThrow("usual stock and purse already");
  await get(ada, shop, { quantity: 3 });
  await table.act({ action: "core.partWith", actor: ada, item: table.item(ada, "lantern").id, input: { at: shop } });
  table.gm = false;
  await expect(restock()).rejects.toThrow("GM");
  table.gm = true;
  await restock({ clear: false });
  expect([count(shop), count(shop, "lantern"), purse(shop), count(ada)]).toEqual([3, 1, 60, 3]);
  await restock();
  expect(all()[2]).toEqual(usual);
});

test("a weapon that a foe gives away leaves its stated bonus behind", async () => {
  const { table, ada } = await market(harp);
  const orc = table.add("harpFoe", { items: [{ from: "harpWeapon/scimitar", system: { total: 60 } }] });
  const [giver, receiver] = [table.actor(orc), table.actor(ada)];
  const offered = { item: giver.items[0].id };
  await handOver(harp, table.play, table.store, { giver, receiver, offered, key: "card-gift0", at: 1 });
  expect(table.item(ada, "scimitar").system.total).toBeNull();
});

test("a dozen cheap things are rounded once, and to the merchant's gain", async () => {
  const { table, ada, purse } = await market(gurps);
  const at = table.ready("Gunsmith");
  const input = { at, ware: table.item(at, "paper-cartridge").id, quantity: 12 };
  await table.act({ action: "core.obtain", actor: ada, input });
  // 12 at $1 and 20% come to $14.40.
  expect(purse(ada)).toBe(485);
});

test("coins split evenly, and the odd one stays", async () => {
  const { table, ada, bram, pile, purse } = await market(gurps);
  await table.act({ action: "core.divide", actor: ada, input: { at: pile } });
  expect([purse(ada), purse(bram), purse(pile)]).toEqual([550, 550, 1]);
});

test("a search stacks what the fallen carry, and leaves their claws, their skill and the living", async () => {
  const { table, gear } = await market(harp);
  const items = [
    { from: "harpWeapon/scimitar", system: { total: 60, held: "main" } },
    "harpWeapon/punch",
    { ...gear("Bag", { holds: true }), key: "bag" },
    gear("Gem", { container: "@bag" }),
    gear("Tent", { carried: false }),
  ];
  const [first, , living] = [{ dead: true }, { dead: true }, {}].map((conditions) =>
    table.add("harpFoe", { system: { money: 4, conditions }, items }),
  );
  const pile = table.add("harpPile");
  await table.act({ action: "core.search", actor: pile });
  const { system, items: found } = table.actor(pile);
  expect([system.money, found.map(({ name }) => name)]).toEqual([8, ["Scimitar", "Bag", "Gem", "Bag", "Gem"]]);
  expect(found[0].system).toMatchObject({ quantity: 2, total: null, held: "stowed" });
  expect(found[4].system.container).toBe(found[3].id);
  expect(table.actor(first).items.map(({ name }) => name)).toEqual(["Punch", "Tent"]);
  expect(table.actor(living).items).toHaveLength(5);
});

test("a Hârn bear has nothing to search", async () => {
  const { table, pile } = await market(harn);
  const input = { bodies: [table.ready("Brown Bear")] };
  await expect(table.act({ action: "core.search", actor: pile, input })).rejects.toThrow("Tick whom to search");
});

test("an edited treasure is rolled as written, and one that names unknown gear is refused", async () => {
  const row = { treasure: "Nest", findChance: 50, findDice: 2, findSides: 6, findTimes: 10, findGear: "" };
  const rows = [row, { ...row, findTimes: 1, findGear: "rope" }, { ...row, treasure: "Odd", findGear: "moon" }];
  const { table, pile, purse, count } = await market(gurps, { stored: { tables: { gurpsTreasure: rows } } });
  const roll = (treasure) => table.act({ action: "core.treasure", actor: pile, input: { treasure } });
  table.dice("d100", 50, 51, 51, 1);
  table.dice("d6", 3, 4, 1, 2);
  await roll("Nest");
  await roll("nest");
  expect([purse(pile), count(pile, "rope")]).toEqual([171, 3]);
  await expect(roll("Odd")).rejects.toThrow("“moon”");
});

const SKILLS = {
  harp: { from: "harpSkill/trading", system: { total: 40 } },
  harn: { from: "harnSkill/rhetoric", system: { ml: 55 } },
  gurps: { from: "gurpsSkill/merchant", system: { level: 12 } },
};

// Each customer is as skilled as the merchant. Beads cost 120 before haggling.
test.each([
  [harp, "d100", [70, 20], 96],
  [harp, "d100", [69, 20], 108],
  [harp, "d100", [5, 6], 144],
  [harn, "d100", [11, 12], 120],
  [harn, "d100", [10, 61], 96],
  [harn, "d100", [61, 11], 132],
  [gurps, "d6", [3, 3, 3, 3, 3, 4], 108],
  [gurps, "d6", [5, 5, 5, 3, 3, 4], 144],
])("haggling %#: moves one customer's prices for a day", async (game, die, faces, price) => {
  const { table, ada, bram, shop, purse, get, haggle } = await market(game, { skills: [SKILLS[game.id]] });
  table.dice(die, ...faces);
  const { card } = await haggle(ada);
  expect(card.checks[1].secret).toBe("gm");
  await expect(haggle(ada)).rejects.toThrow("will not haggle again for 1 day");
  for (const customer of [ada, bram]) await get(customer, shop);
  expect([purse(ada), purse(bram)]).toEqual([500 - price, 380]);
  table.now += 86_400;
  await get(ada, shop);
  expect(purse(ada)).toBe(380 - price);
});

const faces = (sides) => Array.from({ length: sides }, (_, index) => index + 1);

/** Each total of an open-ended d100 with its chance, to so many further dice. */
function openEnded(depth) {
  const [totals, further] = [new Map(), depth ? openEnded(depth - 1) : []];
  for (const face of faces(100))
    for (const [more, chance] of face < 96 ? [[0, 1]] : further)
      totals.set(face + more, (totals.get(face + more) ?? 0) + chance / 100);
  return [...totals];
}

/** For each game, every throw with its chance, the lead that two throws give, and a wide lead. */
const CONTESTS = {
  harp: {
    throws: openEnded(8),
    lead: ([own, skill], [theirs, rival]) =>
      own <= 5 || theirs <= 5 ? 50 * ((theirs <= 5) - (own <= 5)) : own + skill - theirs - rival,
    wide: 50,
  },
  harn: {
    throws: faces(100).map((die) => [die, 0.01]),
    lead(...sides) {
      const [own, theirs] = sides.map(([die, ml]) => {
        const critical = die % 5 === 0;
        return die <= Math.min(95, Math.max(5, ml)) ? 2 + critical : 1 - critical;
      });
      return own - theirs;
    },
    wide: 2,
  },
  gurps: {
    throws: faces(6).flatMap((a) => faces(6).flatMap((b) => faces(6).map((c) => [a + b + c, 1 / 216]))),
    lead: ([own, skill], [theirs, rival]) => skill - own - (rival - theirs),
    wide: 5,
  },
};

/** The chances of a wide loss, a loss, a tie, a win and a wide win, from every pair of throws. */
function enumerated({ throws, lead, wide }, skill, rival) {
  const ends = [0, 0, 0, 0, 0];
  for (const [own, first] of throws)
    for (const [theirs, second] of throws) {
      const by = lead([own, skill], [theirs, rival]);
      ends[2 + Math.sign(by) * (Math.abs(by) >= wide ? 2 : 1)] += first * second;
    }
  return ends;
}

test.each([
  ["HARP", 40, 0, 40, harp],
  ["HARP", 40, 35, 10, harp],
  ["HARP", 40, -60, 190, harp],
  ["HM-12", 55, 0, 55, harn],
  ["HM-12", 55, 18, 32, harn],
  ["HM-07", 55, -60, 120, harn],
  ["GB-06", 12, 0, 12, gurps],
  ["GB-06", 12, 2, 9, gurps],
])("%s: the odds of haggling at %i and %i against %i are exact", async (_rule, skill, modifier, haggling, game) => {
  const { table, ada, shop } = await market(game, { terms: { haggling }, skills: [SKILLS[game.id]] });
  // A player is not told the merchant's skill, and has the odds against a new merchant's, which is the same as Ada's.
  for (const [gm, rival] of [
    [true, haggling],
    [false, skill],
  ]) {
    table.gm = gm;
    const { plan } = table.plan({ action: "core.haggle", actor: ada, input: { at: shop, modifier } });
    const ends = enumerated(CONTESTS[game.id], skill + modifier, rival);
    expect(plan.odds().map(({ chance }) => chance)).toEqual(ends.map((it) => expect.closeTo(it, 9)));
    expect(plan.chance).toBeCloseTo(ends[3] + ends[4], 9);
    expect(plan.chanceSecret).toBe(gm ? "gm" : undefined);
  }
});

test("the best bargain makes no profit from selling straight back", async () => {
  const terms = { markUp: 0, pays: 90 };
  const { table, ada, shop, purse, get, give, haggle } = await market(harp, { terms, skills: [SKILLS.harp] });
  table.dice("d100", 90, 10);
  await haggle(ada);
  await get(ada, shop);
  await give(ada, shop);
  expect(purse(ada)).toBe(500);
});

test("no run of dealings and undos makes or loses a bead or a coin", async () => {
  const { table, ada, bram, shop, pile, count, purse, get, give } = await market(harn);
  const random = randomFrom(7);
  const total = (of) => [ada, bram, shop, pile].reduce((all, uuid) => all + of(uuid), 0);
  const made = [];
  for (let step = 0; step < 60; step++) {
    const deal = () => random.any([get, give])(random.any([ada, bram]), random.any([shop, pile]), { quantity: 1 });
    if (made.length && random.next() < 0.25) await table.undo(random.any(made));
    else
      made.push(
        ...(await deal().then(
          ({ id }) => [id],
          () => [],
        )),
      );
    expect([total(count), total(purse)]).toEqual([6, 1161]);
  }
  expect(made.length).toBeGreaterThan(15);
});
