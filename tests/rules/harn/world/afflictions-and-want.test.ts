import { expect, test } from "vitest";
import { harn } from "../../../../src/games/harn/index.ts";
import { coursesOf } from "../../../../src/rules/core/hazards/fields.ts";
import { DAY, HOUR, MINUTE } from "../../../../src/rules/core/index.ts";
import { penaltiesOf } from "../../../../src/rules/harn/character/penalties.ts";
import { openTable } from "../../../support/table.ts";
import { skill } from "../support.ts";

/** Every attribute is 10, and so is Endurance. */
async function victim(items = [], system = {}) {
  const table = await openTable(harn, { seed: 1 });
  const actor = table.add("harnCreature", { items, system });
  const meet = (input) => table.act({ action: "core.hazard", actor, input });
  return { table, actor, meet, penalty: () => penaltiesOf(table.actor(actor)).universal };
}

test("CM-01: a poison adds 6 less its rate to the penalty, and is tested every 10 minutes", async () => {
  const { table, actor, penalty } = await victim();
  await table.drop(actor, "harnAffliction/wolfsbane");
  table.dice("d100", 41, 30, 49);
  const penalties = [penalty()];
  for (let step = 0; step < 4; step++) penalties.push(await table.advance(10 * MINUTE).then(penalty));
  expect(penalties).toEqual([0, 2, 3, 1, 0]);
});

test("CM-01: at a rate of 0 the victim dies", async () => {
  const { table, actor } = await victim();
  await table.drop(actor, "harnAffliction/wolfsbane");
  table.dice("d100", 95, 95);
  await table.advance(HOUR);
  expect(table.conditions(actor)).toContain("dead");
});

test.each([
  [30, 0],
  [31, 1],
])("CM-01: a secret %i against Contagion Index 3 × 10 catches %i disease", async (die, count) => {
  const { table, actor } = await victim();
  table.dice("d100", die);
  const { id, audience } = await table.drop(actor, "harnAffliction/grave-rot");
  if (count) await table.apply(id);
  expect([audience, coursesOf(table.actor(actor)).length]).toEqual([[], count]);
});

test("CM-01: a venomous bite exposes only if it injures", async () => {
  const bite = {
    type: "harnWeapon",
    name: "Bite",
    system: { skill: "unarmed", natural: true, impact: { point: 3 }, venom: "adder-venom" },
  };
  for (const point of [0, 99]) {
    const { table, actor } = await victim([], { naturalArmour: { point }, conditions: { unconscious: true } });
    const by = table.add("harnCreature", { items: [skill("unarmed", 90), bite] });
    table.dice("d100", 11);
    const attack = await table.act({
      action: "harn.attack",
      actor: by,
      item: table.item(by, "bite").id,
      targets: [actor],
    });
    const { text } = attack.card.offers.length ? await table.answer(attack.id, "Ignore") : attack;
    expect(text.includes("Exposed to what Bite carries")).toBe(point === 0);
  }
});

test("CM-02: a bonfire is 3d6 to each of 1d3 locations", async () => {
  const { table, meet } = await victim();
  table.dice("d3", 2);
  const { card } = await meet({ hazard: "fire", source: "bonfire" });
  expect(card.checks.map(({ roll }) => roll.faces.length)).toEqual([3, 3]);
  expect(Object.values(card.parts).map(({ data }) => data.aspect)).toEqual(["fire", "fire"]);
});

test.each([
  [{ height: 25, landing: "paving", save: "dodge" }, 11, 3],
  [{ height: 25, landing: "rocks", save: "dodge" }, 100, 7],
  [{ height: 11, landing: "ground" }, 11, 2],
  [{ height: 30, landing: "water", save: "none" }, 11, 0],
  [{ height: 30, landing: "ground", save: "none", grab: true }, 11, 1],
])("CM-03: %o with a roll of %i is %id6", async (input, die, dice) => {
  const { table, meet } = await victim([skill("dodge", 50)]);
  table.dice("d100", die);
  const { card } = await meet({ hazard: "fall", ...input });
  expect(card.checks.find(({ roll }) => roll.sides === 6)?.roll.faces.length ?? 0).toBe(dice);
});

test("CM-03: a fall's dialog gives the odds of the Dodge test, and the chance of a grab", async () => {
  const { table, actor } = await victim([skill("dodge", 50)]);
  const planned = (input) => table.plan({ action: "core.hazard", actor, input: { hazard: "fall", ...input } }).plan;
  const { chance, odds, figures } = planned({ height: 25, grab: true });
  expect([chance, ...odds().map((it) => it.chance)]).toEqual([0.5, 0.1, 0.4, 0.4, 0.1]);
  expect(figures[1].value).toBe(`${5 * table.actor(actor).system.attributes.dexterity}%`);
  expect(planned({ height: 15 }).chance).toBeUndefined();
});

test("CM-04: after END / 2 rounds each is a fatigue level and a shock roll, and the unconscious last END rounds", async () => {
  const { table, actor, meet, penalty } = await victim();
  await meet({ hazard: "drowning" });
  await table.advance(50);
  expect(penalty()).toBe(0);
  table.dice("d6", 6, 6, 5);
  await table.advance(20 + 90);
  expect([penalty(), table.conditions(actor)]).toEqual([2, ["unconscious"]]);
  await table.advance(10);
  expect(table.conditions(actor)).toContain("dead");
});

test("CM-04: a swimmer tires on an MF, and sinks on a CF", async () => {
  const { table, actor, meet, penalty } = await victim([skill("swimming", 50)]);
  await meet({ hazard: "drowning", afloat: true, minutes: 10 });
  table.dice("d100", 11, 91, 95);
  await table.advance(130);
  expect(penalty()).toBe(1);
  expect(table.sheet(actor).text).toContain("Holding breath");
});

test("CM-06: want is fatigue that rest leaves, and more than END of it kills", async () => {
  const { table, actor, meet, penalty } = await victim();
  await meet({ hazard: "hunger", lacks: "both" });
  await table.advance(3 * DAY);
  await table.act({ action: "harn.rest", actor });
  expect(penalty()).toBe(7);
  await table.advance(1.5 * DAY);
  expect(table.conditions(actor)).not.toContain("dead");
  await table.advance(0.5 * DAY);
  expect(table.conditions(actor)).toContain("dead");
});

test("an elixir takes a level off the worst injury", async () => {
  const injuries = { a: { level: 1 }, b: { level: 3 } };
  const { table, actor } = await victim(["harnGear/healing-elixir"], { injuries });
  await table.act({ action: "core.consume", actor, item: table.item(actor, "healing-elixir").id });
  expect(table.actor(actor).system.injuries).toMatchObject({ a: { level: 1 }, b: { level: 2 } });
});
