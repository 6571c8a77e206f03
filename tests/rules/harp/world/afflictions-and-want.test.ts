import { expect, test } from "vitest";
import { harp } from "../../../../src/games/harp/index.ts";
import { coursesOf } from "../../../../src/rules/core/hazards/fields.ts";
import { DAY } from "../../../../src/rules/core/index.ts";
import { openTable } from "../../../support/table.ts";
import { spell } from "../magic/circle.ts";

/** A foe with no bonus to anything, and a Constitution of 50. */
async function victim(system = {}, items = []) {
  const table = await openTable(harp);
  const actor = table.add("harpFoe", { system: { hits: 500, ...system }, items });
  const meet = (input) => table.act({ action: "core.hazard", actor, input });
  return { table, actor, meet, courses: () => coursesOf(table.actor(actor)) };
}
const made = (system) => ({
  type: "harpAffliction",
  name: "Test",
  img: "",
  system: { slug: "test", description: { value: "" }, delivery: "wound", onset: "1 round", size: "medium", ...system },
});

test.each([
  [140, 95, "medium", 45],
  [140, 95, "tiny", 25],
  [240, 10, "small", 90],
])("CP-01: target %i, RR %i and a %s poison read %i, after its onset", async (needs, die, size, result) => {
  const { table, actor, courses } = await victim();
  table.dice("d100", die);
  await table.drop(actor, made({ affliction: "poison", needs, size }));
  expect(courses()).toMatchObject([{ state: { critical: "internalPoison", result } }]);
  expect(table.actor(actor).system.hitsLost).toBe(0);
  await table.advance(2);
  expect(table.actor(actor).system.hitsLost).toBeGreaterThan(0);
  expect(courses()).toEqual([]);
});

test("CP-01: a poisoned blade that wounds owes the RR, and runs out", async () => {
  const { table, actor } = await victim();
  const blade = { from: "harpWeapon/dagger", system: { total: 50, venom: "spider-venom", doses: 1 } };
  const by = table.add("harpFoe", { items: [blade] });
  const stab = () =>
    table.act({ action: "harp.attack", actor: by, item: table.item(by, "dagger").id, targets: [actor] });
  expect(table.sheet(by).text).toContain("Spider Venom, for 1 more wound");
  table.dice("d100", 10, 80, 10);
  await table.apply((await stab()).id);
  const [owed] = Object.keys(table.actor(actor).system.prompts).filter((id) => id.startsWith("exposed"));
  expect((await table.settle(actor, owed)).text).toContain("Resisted");
  expect(table.item(by, "dagger").system.doses).toBe(0);
  expect((await stab()).text).not.toContain("Exposed");
});

test("CP-02: a disease hides, then moves by 10 a day, and stops rest from healing", async () => {
  const { table, actor, courses } = await victim({ hitsLost: 9 });
  table.dice("d100", 50, 50, 90, 90);
  table.dice("d10", 2);
  await table.drop(actor, made({ affliction: "disease", needs: 80, onset: "1d10 days" }));
  table.gm = false;
  expect(table.sheet(actor).text).not.toContain("Test");
  const penalties = [];
  for (let day = 1; day <= 5; day++) {
    await table.advance(DAY);
    penalties.push(courses()[0]?.penalty);
    if (day !== 3) continue;
    expect(table.plan({ action: "harp.roll", actor, input: { slug: "ag" } }).plan.breakdown.total).toBe(-20);
    await table.act({ action: "harp.rest", actor });
    expect(table.actor(actor).system.hitsLost).toBe(9);
  }
  expect(penalties).toEqual([0, 10, 20, 10, undefined]);
});

test("CP-02: the ninth failure in a row kills", async () => {
  const { table, actor } = await victim();
  table.dice("d100", ...Array(10).fill(10));
  await table.drop(actor, made({ affliction: "disease", needs: 100, onset: "1 day" }));
  await table.advance(9 * DAY);
  expect(table.conditions(actor)).not.toContain("dead");
  await table.advance(DAY);
  expect(table.conditions(actor)).toContain("dead");
});

test.each([
  ["neutralize-poison", "poison"],
  ["cure-disease", "disease"],
])("CP-01, CP-02: %s spares the victim of a %s", async (slug, affliction) => {
  const { table, actor, courses } = await victim({ pp: 50 }, [spell(slug, 30, { total: 200 })]);
  table.dice("d100", 10, 50, 90);
  await table.drop(actor, made({ affliction, needs: 80 }));
  const cast = { action: "harp.cast", item: table.item(actor, slug).id, input: { countDown: false } };
  await table.apply((await table.act({ ...cast, actor, targets: [actor] })).id);
  await table.advance(2);
  expect([table.actor(actor).system.hitsLost, courses()]).toEqual([0, []]);
});

test("CP-03: a fire's dialog gives the chance of harm, which against 40 of armour needs 41 or more", async () => {
  const { table, actor } = await victim({ db: 70, quickness: 30 });
  expect(table.plan({ action: "core.hazard", actor, input: { hazard: "fire" } }).plan.chance).toBeCloseTo(0.6, 9);
});

test("CP-03: fire meets armour but not Quickness, and clothes burn until a manoeuvre puts them out", async () => {
  const { table, actor, meet, courses } = await victim({ db: 70, quickness: 30, manoeuvre: 20 });
  table.dice("d100", 40, 40, 80, 81);
  const { id, card } = await meet({ hazard: "fire", source: "clothes" });
  expect(card.checks[0].breakdown.total).toBe(-40);
  await table.apply(id);
  await table.advance(2);
  await table.act({ action: "core.putOut", actor });
  expect(courses()).toHaveLength(1);
  await table.act({ action: "core.putOut", actor });
  expect(courses()).toEqual([]);
});

test.each([
  [20, "ground", "Tiny"],
  [21, "ground", "Small"],
  [21, "water", "Tiny"],
  [20, "water", "Unhurt"],
])("CP-04: a fall of %i ft onto %s is %s", async (height, landing, text) => {
  const { table, meet } = await victim();
  table.dice("d100", 50);
  expect((await meet({ hazard: "fall", height, landing })).text).toContain(text);
});

test("CP-05: breath lasts Co / 2 rounds, each RR is 10 harder, and death comes 60 rounds after a failure", async () => {
  const { table, actor, meet } = await victim({ rr: { stamina: 20 } });
  await meet({ hazard: "drowning", effort: "resting" });
  await table.advance(25 * 2);
  table.dice("d100", 85, 85);
  await table.advance(2);
  expect(table.conditions(actor)).toEqual([]);
  await table.advance(2 + 59 * 2);
  expect(table.conditions(actor)).toEqual(["unconscious"]);
  const { id } = await table.act({ action: "core.escape", actor, input: { id: "drowning" } });
  await table.advance(2);
  expect(table.conditions(actor)).toEqual([]);
  await table.undo(id);
  expect(table.conditions(actor)).toContain("dead");
});

test("CP-07: RRs begin on the third day without food, and a fed day takes 10 off", async () => {
  const { table, actor, meet, courses } = await victim({ rr: { stamina: 20 } }, ["harpGear/trail-rations"]);
  await meet({ hazard: "hunger", lacks: "food" });
  table.dice("d100", 80, 80, 80);
  await table.advance(5 * DAY);
  expect(courses()[0].penalty).toBe(20);
  await table.act({ action: "core.consume", actor, item: table.item(actor, "trail-rations").id });
  await table.advance(2 * DAY);
  expect(courses()[0].penalty).toBe(10);
  await table.act({ action: "core.escape", actor, input: { id: "hunger" } });
  await table.advance(DAY);
  expect(courses()).toEqual([]);
});

test("a potion heals its drinker at once, waits for another, and runs out", async () => {
  const { table, actor } = await victim({ hitsLost: 40 }, [
    { from: "harpGear/potion-of-healing", system: { quantity: 2 } },
  ]);
  const friend = table.add("harpFoe", { system: { hitsLost: 40 } });
  const use = (input) =>
    table.act({
      action: "core.consume",
      actor,
      item: table.item(actor, "potion-of-healing").id,
      input,
      targets: [friend],
    });
  table.dice("d10", 1, 2, 3, 4, 5, 6);
  await use();
  await table.apply((await use({ target: friend })).id);
  expect([actor, friend].map((it) => table.actor(it).system.hitsLost)).toEqual([34, 25]);
  await expect(use()).rejects.toThrow("no Potion of Healing left");
});

test("bandages stop only the bleeding that they can", async () => {
  const { table, actor } = await victim({}, ["harpGear/bandages"]);
  for (const bleeding of [1, 3, 2]) await table.inflict(actor, "harp.wound", { bleeding });
  await table.act({ action: "core.consume", actor, item: table.item(actor, "bandages").id });
  expect(Object.values(table.actor(actor).system.wounds).map((it) => it.staunched)).toEqual([false, false, true]);
});
