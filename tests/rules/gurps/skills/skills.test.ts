import { describe, expect, test } from "vitest";
import { attacksOf, formatDice, pathLevel, skillOrDefault } from "../../../../src/rules/gurps/character/character.ts";
import { build, gear, own, skill, trait } from "../building.ts";

const dx12 = { scores: { dx: 12 } };

describe("GB-04", () => {
  test.each([
    ["easy", 1, 12],
    ["average", 8, 14],
    ["hard", 3, 11],
    ["veryHard", 4, 11],
    ["wildcard", 12, 11],
    ["wildcard", 2, undefined],
    ["easy", 0, undefined],
  ])("DX 12, %s, %i CP is %s", async (difficulty, points, level) =>
    expect((await build([own("Skill", "Art", { difficulty, points })], dx12)).level("art")).toBe(level),
  );

  test("an attribute counts as at most 20 for a default", async () => {
    expect((await build([skill("bow", { points: 0 })], { scores: { dx: 25 } })).level("bow")).toBe(15);
  });

  test("a default from another skill counts as points paid, without that skill's bonuses", async () => {
    const talent = own("Trait", "Talent", { features: [{ kind: "skill", name: "broadsword", amount: 3 }] });
    const levelWith = async (points) =>
      (await build([skill("broadsword", { points: 16 }), skill("shortsword", { points }), talent], dx12)).level(
        "shortsword",
      );
    // Broadsword 16 gives 14, which is worth 8 CP.
    expect([await levelWith(0), await levelWith(3), await levelWith(4)]).toEqual([14, 14, 15]);
  });

  test("two skills never default to each other at once, and the player can pick which does", async () => {
    const { level, act } = await build(
      [skill("broadsword", { points: 16 }), skill("shortsword", { points: 12 })],
      dx12,
    );
    expect([level("broadsword"), level("shortsword")]).toEqual([16, 17]);
    const { defaults } = (await build([skill("broadsword")])).item("broadsword").system;
    const index = defaults
      .filter(({ from, name }) => from === "dx" || name === "shortsword")
      .findIndex(({ name }) => name);
    await act("chooseDefault", { default: String(index) }, "broadsword");
    expect([level("broadsword"), level("shortsword")]).toEqual([17, 15]);
  });

  test("of a dozen skills that a default names the best is used, and a specialization narrows them", async () => {
    const lores = [3, 9, 12, 1, 7, 5, 11, 2, 8, 4, 10, 6].map((step) =>
      own("Skill", "Lore", { slug: `lore-${step}`, specialization: `Land ${step}`, level: 6 + step }),
    );
    const resting = (name, specialization) =>
      own("Skill", name, { points: 0, defaults: [{ from: "skill", name: "Lore", specialization, modifier: -2 }] });
    const { level } = await build([...lores, resting("Any", ""), resting("One", "Land 2"), resting("Also", "")]);
    expect(["any", "one", "also"].map((slug) => level(slug))).toEqual([18 - 2, 8 - 2, 18 - 2]);
  });

  test("a skill with no points gives no default", async () => {
    const { level } = await build([skill("physician", { points: 0 }), skill("first-aid", { points: 0 })]);
    expect(level("first-aid")).toBe(6);
  });

  test("a skill that is not on the sheet is rolled at default", async () => {
    const { actor, table } = await build([skill("physician", { points: 12 })]);
    const levelOf = (slug) => skillOrDefault(actor(), table.catalogue.get("gurpsSkill", slug)).level;
    expect([levelOf("first-aid"), levelOf("karate")]).toEqual([12, undefined]);
  });

  test("Kicking with 2 CP and Karate 14 is 13, and stops at Karate", async () => {
    const { drop, level, act } = await build([skill("karate", { points: 12 })], { scores: { dx: 12 } });
    await drop("gurpsSkill/kicking");
    expect([level("karate"), level("kicking")]).toEqual([14, 13]);
    await act("train", { by: 1 }, "kicking");
    expect(level("kicking")).toBe(14);
    await expect(act("train", { by: 1 }, "kicking")).rejects.toThrow("is at its limit");
  });

  test("a technique needs a skill", async () => {
    await expect((await build()).drop("gurpsSkill/feint")).rejects.toThrow("Take a skill for it");
    expect((await build([skill("kicking")])).findings()).toEqual(["GB-04 error"]);
  });

  test("raising and lowering go by whole levels", async () => {
    const { act, item } = await build([skill("stealth")]);
    const steps = [];
    for (const by of [1, 1, 1, 1, -1, -1, -1, -1, -1]) {
      await act("train", { by }, "stealth");
      steps.push(item("stealth").system.points);
    }
    expect(steps).toEqual([2, 4, 8, 12, 8, 4, 2, 1, 0]);
  });

  test("a drop asks for the specialization, and a second of the same is turned away", async () => {
    const { drop, actor } = await build();
    await drop("gurpsSkill/guns");
    await drop("gurpsSkill/guns", { specialization: "Musket" });
    await expect(drop("gurpsSkill/guns", { specialization: "pistol" })).rejects.toThrow("already been taken");
    expect(actor().items.map(({ system }) => system.specialization)).toEqual(["Pistol", "Musket"]);
  });

  test("a renamed skill still serves its weapon", async () => {
    const { actor } = await build([skill("shortsword", { points: 8 }, { name: "Sabre court" }), gear("cutlass")]);
    expect(attacksOf(actor())[0].level.total).toBe(12);
  });
});

describe("AR-07", () => {
  const karate14 = (more = {}) => build([skill("karate", { points: 12 })], { scores: { dx: 12 }, ...more });

  test.each([
    [0, 11],
    [2, 13],
    [3, 14],
    [5, 14],
  ])("with Karate 14, %i CP give Karate Art %i", async (points, expected) => {
    const { act, level } = await karate14();
    await act("addForm", { form: "art", points }, "karate");
    expect(level("karate-art")).toBe(expected);
  });

  test("any form can be the base, and attacks use the combat form's level", async () => {
    const { act, level, actor, points, table, uuid, item } = await karate14({ scores: { dx: 10 } });
    const spent = points().spent.total;
    await act("addForm", { form: "sport", base: true }, "karate");
    expect([level("karate-sport"), level("karate"), points().spent.total]).toEqual([12, 9, spent]);
    // At DX-1 Karate adds no damage.
    expect(formatDice(attacksOf(actor())[0].damage)).toBe("1d-3");
    await act("train", { by: 1 }, "karate-sport");
    await act("train", { by: 1 }, "karate-sport");
    table.remove(uuid, item("karate"));
    expect(attacksOf(actor())[0].level.total).toBe(11);
  });

  test("two forms bought as skills give a note that converts one", async () => {
    const art = own("Skill", "Karate Art", { difficulty: "hard", points: 8 });
    const { findings, fix, level, item } = await build([skill("karate", { points: 12 }), art]);
    expect([findings(), level("karate-art")]).toEqual([["AR-07 note"], 11]);
    await fix();
    expect([findings(), level("karate-art"), item("karate-art").system.points]).toEqual([[], 11, 2]);
  });

  test("with the rule off, a form is a skill that defaults at -3", async () => {
    const { act, item, level, findings } = await karate14({ off: ["AR-07"] });
    await act("addForm", { form: "art", points: 0 }, "karate");
    expect([item("karate-art").system.kind, level("karate-art"), findings()]).toEqual([
      "skill",
      level("karate") - 3,
      [],
    ]);
  });
});

describe("GB-13: Paths", () => {
  const mage = (thaumatology, path, levels, more = {}) =>
    build(
      [
        skill("thaumatology", { points: thaumatology }),
        skill("path-of-body", { points: path }),
        trait("magery-ritual-path", { levels }),
      ],
      { scores: { iq: 14 }, ...more },
    );

  test("a Path stops at the lower of Thaumatology and 12 + Magery", async () => {
    expect((await mage(4, 24, 5)).level("path-of-body")).toBe(13);
    const { level, findings } = await mage(24, 24, 2);
    expect([level("path-of-body"), findings()]).toEqual([14, ["AR-14 note"]]);
    expect((await mage(4, 24, 0, { off: ["AR-14"] })).level("path-of-body")).toBe(18);
  });

  test("at default it is Thaumatology-6, and at most 12", async () => {
    expect(pathLevel((await mage(16, 1, 3)).actor(), "mind").level).toBe(10);
    expect(pathLevel((await mage(40, 1, 3)).actor(), "mind").level).toBe(12);
  });

  test("AR-16: a specialist's core skill takes Thaumatology's place, with approval", async () => {
    const { actor, findings } = await build([skill("alchemy", { points: 16 })], {
      scores: { iq: 14 },
      specialist: true,
      coreSkill: "alchemy",
    });
    expect([pathLevel(actor(), "matter").level, findings()]).toEqual([10, ["AR-16 approval"]]);
  });

  test("AR-14: Magery never adds to a skill", async () => {
    const items = [
      skill("thaumatology"),
      trait("magery", { levels: 2, features: [{ kind: "skill", name: "Thaumatology", amount: 1, perLevel: true }] }),
    ];
    expect([
      (await build(items)).level("thaumatology"),
      (await build(items, { off: ["AR-14"] })).level("thaumatology"),
    ]).toEqual([7, 9]);
  });
});
