import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { typedNumber } from "../../../src/rules/core/rolls/ask.ts";
import {
  chanceOf,
  chanceToReach,
  explode,
  limited,
  roll,
  slugify,
  translate,
  sum,
  t,
  term,
} from "../../../src/rules/core/index.ts";
import { scriptedDice, seededDice } from "../../support/dice.ts";

test("a breakdown's total is the sum of its terms, with a cap as one of them", () => {
  const terms = fc.array(fc.record({ value: fc.integer({ min: -200, max: 200 }), off: fc.boolean() }));
  fc.assert(
    fc.property(terms, (given) => {
      const plain = given.reduce((total, { value, off }) => total + (off ? 0 : value), 0);
      const capped = limited(
        sum(given.map(({ value, off }, id) => term(`${id}`, "", value, "typed", { off }))),
        { min: 5, max: 95 },
        "",
      );
      expect(capped.total).toBe(Math.min(95, Math.max(5, plain)));
      expect(capped.terms.filter(({ off }) => !off).reduce((total, { value }) => total + value, 0)).toBe(capped.total);
    }),
    { seed: 1 },
  );
});

test("a cap is as secret as the term that it would give away", () => {
  const { terms } = limited(
    sum([term("own", "", 90), term("foe", "", 20, "typed", { secret: "Actor.foe" })]),
    { max: 95 },
    "",
  );
  expect(terms.at(-1)).toMatchObject({ value: -15, secret: "Actor.foe" });
});

describe("chances", () => {
  test.each([
    [3, 1],
    [4, 4],
    [10, 108],
    [12, 160],
    [16, 212],
    [18, 216],
  ])("3d6 is %i or less in %i ways of 216", (most, ways) => {
    expect(chanceOf(3, 6, (total) => total <= most)).toBeCloseTo(ways / 216, 12);
  });

  test("an open-ended d100 agrees with counting every run of three dice", () => {
    for (const needed of [-10, 1, 6, 50, 96, 97, 101, 150, 196, 250, 289]) {
      let ways = 0;
      for (let a = 6; a <= 100; a++)
        for (let b = 1; b <= 100; b++)
          for (let c = 1; c <= 100; c++)
            ways += Number((a < 96 ? a : b < 96 ? a + b : a + b + c + Number(c >= 96)) >= needed);
      expect(chanceToReach(needed, 100, 96, 5)).toBeCloseTo(ways / 1e6, 12);
    }
  });

  test("seeded dice come up as often as the chances say, within four standard errors", async () => {
    const [dice, runs] = [seededDice(7), 20_000];
    let [open, under] = [0, 0];
    for (let run = 0; run < runs; run++) {
      open += Number((await explode(dice, 100, 96)).total >= 99);
      under += Number((await roll(dice, 3, 6)).total <= 12);
    }
    for (const [seen, chance] of [
      [open, chanceToReach(99, 100, 96)],
      [under, 160 / 216],
    ]) {
      expect(Math.abs(seen / runs - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / runs));
    }
  });
});

test("HP-08: an exploding d10 of 10, 10, 3 is 23", async () => {
  expect((await explode(scriptedDice().queue("d10", 10, 10, 3), 10, 10)).total).toBe(23);
});

test.each([
  ["12", 12],
  [" +5 ", 5],
  ["- 5", -5],
  ["−5", -5],
  [".5", 0.5],
  ["", undefined],
  [7, 7],
])("%j is typed for %j", (typed, number) => {
  expect(typedNumber(typed, "")).toBe(number);
});

test.each(["1d6", "5,5", "0x10", "1e3", "five", NaN, "9".repeat(30)])("%j is refused as a number", (typed) => {
  expect(() => typedNumber(typed, "")).toThrow(/notNumber/);
});

test("a name that looks like a placeholder stays as it is", () => {
  expect(translate(t("key", { a: "{b} $&", b: "second" }), { tag: "en", lookUp: () => "{a}, {b}" })).toBe(
    "{b} $&, second",
  );
});

test("a slug ignores case, accents and punctuation", () =>
  expect(slugify("  Hârnic Hunter's/Trapper ")).toBe("harnic-hunters-trapper"));
