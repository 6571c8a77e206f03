import { expect, test } from "vitest";
import { gurps } from "../../../../src/games/gurps/index.ts";
import { coursesOf } from "../../../../src/rules/core/hazards/fields.ts";
import { DAY, HOUR } from "../../../../src/rules/core/index.ts";
import { openTable } from "../../../support/table.ts";

/** Every attribute is 10. */
async function victim(items = [], system = {}) {
  const table = await openTable(gurps);
  const actor = table.add("gurpsNpc", { items, system });
  const meet = (input) => table.act({ action: "core.hazard", actor, input });
  return { table, actor, meet, now: () => table.actor(actor).system, courses: () => coursesOf(table.actor(actor)) };
}
const trait = (name) => ({ type: "gurpsTrait", name });

test("CG-01: arsenic waits an hour, then does 1d hourly through DR until HT-2 is made", async () => {
  const { table, actor, now, courses } = await victim([], { dr: 9 });
  await table.drop(actor, "gurpsAffliction/arsenic");
  await table.advance(HOUR - 1);
  table.dice("d6", 3, 3, 3, 4, 3, 3, 2);
  await table.advance(DAY);
  expect([now().hpLost, courses()]).toEqual([4, []]);
});

test("CG-01: a double dose is -2, twice the damage and half the times, and ends with its cycles", async () => {
  const { table, actor, now, courses } = await victim();
  await table.drop(actor, "gurpsAffliction/arsenic", { input: { double: true } });
  for (let cycle = 0; cycle < 8; cycle++) table.dice("d6", 3, 2, 2, 1);
  await table.advance(4 * HOUR);
  expect([now().hpLost, courses()]).toEqual([16, []]);
});

test.each([
  ["Fit", 9],
  ["Very Fit", 10],
  ["Resistant to Poison (+3)", 11],
  ["Resistant to Poison (+8)", 16],
  ["Resistant to Disease (+8)", 8],
])("CG-01: with %s, HT-2 is %i", async (name, level) => {
  const { table, actor } = await victim([trait(name)]);
  await table.drop(actor, "gurpsAffliction/arsenic");
  table.dice("d6", 1, 1, 1);
  expect((await table.advance(HOUR))[0].checks[0].breakdown.total).toBe(level);
});

test("CG-01: the immune are not poisoned", async () => {
  const { table, actor, courses } = await victim([trait("Immunity to Metabolic Hazards")]);
  expect((await table.drop(actor, "gurpsAffliction/arsenic")).text).toContain("Immune");
  expect(courses()).toEqual([]);
});

test.each([
  [0, true],
  [9, false],
])("CG-01: against DR %i, a venomous bite exposes: %s", async (dr, exposes) => {
  const { table, actor } = await victim([], { dr });
  const modes = [{ damage: "1d", damageType: "imp", reach: "C", level: 16 }];
  const by = table.add("gurpsNpc", {
    items: [{ type: "gurpsTrait", name: "Fangs", system: { modes, venom: "cobra-venom" } }],
  });
  table.dice("d6", 3, 3, 3, 6, 6, 4, 3);
  const { id } = await table.act({
    action: "gurps.attack",
    actor: by,
    item: table.item(by, "fangs").id,
    targets: [actor],
  });
  expect((await table.answer(id, "Dodge")).text.includes("Exposed")).toBe(exposes);
});

test("CG-02: contact changes the roll to avoid a disease", async () => {
  const { table, actor } = await victim();
  const level = (contact) =>
    table.plan({ action: "core.hazard", actor, input: { named: "Influenza", contact } }).plan.breakdown.total;
  expect(["avoided", "bedding", "intimate"].map(level)).toEqual([12, 8, 5]);
});

test("CG-03: 3 burning damage lights clothes, for -2 DX and 1d-4 a second", async () => {
  const { table, actor, meet, now, courses } = await victim();
  table.dice("d6", 3, 4, 6, 3, 3, 2);
  expect((await meet({ hazard: "fire", source: "flames" })).text).not.toContain("Burning clothes");
  await table.apply((await meet({ hazard: "fire", source: "flames" })).id);
  await table.advance(1);
  expect(now().hpLost).toBe(3 + 2);
  expect(table.plan({ action: "core.putOut", actor }).plan.breakdown.total).toBe(8);
  await table.act({ action: "core.putOut", actor });
  expect(courses()).toEqual([]);
});

test("CG-03: 10 burning damage lights them all, which takes three turns to put out", async () => {
  const { table, actor, meet, courses } = await victim([], { dr: 20 });
  table.dice("d6", 4, 3, 3, 2, 2, 2);
  await table.apply((await meet({ hazard: "damage", damage: "3d burn" })).id);
  const left = [];
  for (let turn = 0; turn < 3; turn++)
    left.push(await table.act({ action: "core.putOut", actor }).then(() => courses()[0]?.penalty));
  expect(left).toEqual([3, 3, undefined]);
});

test.each([
  [5, "ground", 10, "2d"],
  [5, "soft", 10, "1d"],
  [1, "soft", 5, "1d-2"],
  [999, "ground", 60, "12d"],
])("CG-04: %i yards onto %s is velocity %i and %s", async (height, landing, ...figures) => {
  const { table, actor } = await victim();
  const { plan } = table.plan({ action: "core.hazard", actor, input: { hazard: "fall", height, landing } });
  expect(plan.figures.map(({ value }) => value)).toEqual(figures);
});

test("CG-04: a controlled fall's dialog gives the chance of Acrobatics, which at 12 is 160 in 216", async () => {
  const { table, actor } = await victim([{ from: "gurpsSkill/acrobatics", system: { level: 12 } }]);
  const planned = (input) => table.plan({ action: "core.hazard", actor, input: { hazard: "fall", ...input } }).plan;
  expect(planned({ controlled: true }).chance).toBeCloseTo(160 / 216, 9);
  expect(planned({ controlled: false }).chance).toBeUndefined();
});

test("CG-04: rigid armour lets blunt trauma through", async () => {
  const { table, meet, now } = await victim([], { dr: 20 });
  table.dice("d6", 6, 4);
  await table.apply((await meet({ hazard: "fall", height: 5 })).id);
  expect(now().hpLost).toBe(2);
});

test("CG-05: HT × 4 seconds of breath, 1 FP a second, Will at 0 FP, and death after four minutes", async () => {
  const { table, actor, meet, now } = await victim();
  await meet({ hazard: "drowning", effort: "moving" });
  await table.advance(40 + 9);
  expect(now().fpLost).toBe(9);
  table.dice("d6", 4, 4, 4);
  await table.advance(240 - 10);
  expect(table.conditions(actor)).toContain("unconscious");
  expect(table.conditions(actor)).not.toContain("dead");
  await table.advance(1);
  expect(table.conditions(actor)).toContain("dead");
});

test("CG-07: each missed meal is 1 FP that only a fed day restores, 3 at a time", async () => {
  const { table, actor, meet, now } = await victim();
  await meet({ hazard: "hunger", lacks: "food" });
  await table.advance(32 * HOUR);
  await table.act({ action: "gurps.rest", actor });
  expect(now().fpLost).toBe(4);
  await table.act({ action: "core.escape", actor, input: { id: "hunger" } });
  await table.advance(DAY);
  expect(now().fpLost).toBe(1);
});

test.each([
  ["littleWater", 3, 0],
  ["water", 4, 1],
])("CG-07: a day of %s costs %i FP and %i HP", async (lacks, fpLost, hpLost) => {
  const { table, meet, now } = await victim();
  await meet({ hazard: "hunger", lacks });
  await table.advance(DAY);
  expect(now()).toMatchObject({ fpLost, hpLost });
});
