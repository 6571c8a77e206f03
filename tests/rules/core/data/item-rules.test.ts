import { expect, test } from "vitest";
import { ruleFields, rulesOf } from "../../../../src/rules/core/data/item-rules.ts";
import { takeBlockers } from "../../../../src/rules/core/data/take-blockers.ts";
import { clean } from "../../../../src/rules/core/data/schema.ts";
import { term, totalOf } from "../../../../src/rules/core/rolls/breakdown.ts";

const schema = ruleFields({});
const knack = (system) => ({ id: "k", name: "Knack", system: { ...clean(schema, system), slug: "knack" } });

test.each([
  ["ease", 10, -30, -10],
  ["ease", 20, -30, 0],
  ["ease", 10, 30, 10],
  ["add", 20, -30, 10],
  ["multiply", 0.5, -30, -7],
])("two takes of %s %d turn %d into %d", (how, amount, before, after) => {
  const rules = rulesOf([knack({ takes: 2, rules: [{ kind: "adjust", target: "roll", term: "a", how, amount }] })]);
  expect(totalOf(rules.adjusted(["roll"], [term("a", "A", before), term("b", "B", 100)]))).toBe(100 + after);
});

test("terms and grants count once for each take, and an optional term starts off", () => {
  const rules = [
    { target: "roll", amount: 3, optional: true },
    { kind: "grant", target: "sight", amount: 5 },
  ];
  const { terms, grants } = rulesOf([knack({ takes: 2, rules })]);
  expect(terms(["roll", "roll"])).toMatchObject([{ value: 6, off: true }]);
  expect(grants("sight")).toMatchObject([{ amount: 10 }]);
  expect(clean(schema)).toMatchObject({ takes: 1, mostTakes: 1 });
  expect(clean(schema, { takes: 0, mostTakes: -1 })).toMatchObject({ takes: 1, mostTakes: 0 });
});

test.each([
  [{}, [{ slug: "a" }], ["refusal.alreadyTaken"]],
  [{}, [{ slug: "a", choice: "other" }], []],
  [{ mostTakes: 2 }, [{ slug: "a" }], []],
  [{ mostTakes: 2 }, [{ slug: "a", takes: 2 }], ["refusal.mostTakes"]],
  [{ mostTakes: 0 }, [{ slug: "a", takes: 9 }], []],
  [{ requires: ["b", "c"] }, [{ slug: "b" }, { slug: "d" }], ["refusal.requires"]],
  [{ bans: ["b"] }, [{ slug: "b" }, { slug: "c", bans: ["a"] }, { slug: "d" }], ["refusal.banned", "refusal.banned"]],
])("taking %j while holding %j", (wanted, held, keys) => {
  const blockers = takeBlockers(
    held.map((system) => ({ system })),
    { system: { slug: "a", ...wanted } },
    "",
    String,
  );
  expect(blockers.map(({ key }) => key)).toEqual(keys);
});
