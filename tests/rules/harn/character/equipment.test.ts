import { describe, expect, test } from "vitest";
import { harnTable, light, skill } from "../support.ts";

const skillsOf = (table, actor) =>
  table
    .actor(actor)
    .items.filter(({ type }) => type === "harnSkill")
    .map(({ name, system }) => [name, system.ml]);

describe("HM-29: a weapon that came without its skill", () => {
  test.each(["ready", "listWeaponSkill"])("has it listed by %s, and shows SB × OML", async (action) => {
    const table = await harnTable();
    const actor = table.person([light("harnWeapon/broadsword", { ready: false })]);
    expect(table.sheet(actor).text).toContain("Add its skill");
    await table.do(actor, action, {}, { on: "broadsword" });
    expect(skillsOf(table, actor)).toEqual([["Sword", null]]);
    const { rows } = table.sheet(actor).tabs.play.find(({ id }) => id === "weapons");
    expect(rows[0].cells[0].value).toBe(12 * 3 + 15);
  });

  test("and names none is asked for one", async () => {
    const table = await harnTable();
    const actor = table.person([skill("club", 50), light("harnWeapon/mace", { skill: "" })]);
    await table.do(actor, "listWeaponSkill", { skill: "club" }, { on: "mace" });
    expect(table.dialog(actor, "attack", {}, { on: "mace" }).plan.breakdown.total).toBe(50 + 15);
  });

  test("in a kit brings it too", async () => {
    const table = await harnTable();
    const actor = table.person(["harnOccupation/physician"]);
    await table.do(actor, "createKit");
    expect(skillsOf(table, actor)).toEqual([["Dagger", null]]);
  });
});

test("HB-08: armour that is taken off is no longer worn, and is carried once it is put on", async () => {
  const table = await harnTable();
  const actor = table.person([light("harnArmour/leather-cap", { carried: false, worn: false })]);
  await table.do(actor, "wear", {}, { on: "leather-cap" });
  expect(table.item(actor, "leather-cap").system).toMatchObject({ worn: true, carried: true });
  await table.do(actor, "wear", {}, { on: "leather-cap" });
  expect(table.item(actor, "leather-cap").system).toMatchObject({ worn: false, carried: true });
});

test("HB-07: a character who came with no fists is offered them once", async () => {
  const table = await harnTable();
  const actor = table.person([skill("unarmed", 48)]);
  const offered = () =>
    table
      .sheet(actor)
      .tabs.play.find(({ id }) => id === "weapons")
      .buttons.filter(Boolean);
  await table.act({ ...offered()[0].use, actor });
  expect([table.dialog(actor, "attack", {}, { on: "fist" }).plan.breakdown.total, offered()]).toEqual([48, []]);
});

test("HB-07: a bow's row counts every pile of arrows that is carried", async () => {
  const table = await harnTable();
  const piles = [{ quantity: 12 }, { quantity: 5 }, { quantity: 40, carried: false }];
  const actor = table.person([light("harnWeapon/longbow"), ...piles.map((pile) => light("harnGear/arrow", pile))]);
  expect(table.sheet(actor).text).toContain("17 shots");
});
