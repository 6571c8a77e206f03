import { expect, test } from "vitest";
import { asking, checkAnswers, typedNumber } from "../../../../src/rules/core/rolls/ask.ts";
import { term } from "../../../../src/rules/core/rolls/breakdown.ts";
import { blurbOf } from "../../../../src/rules/core/rolls/picking.ts";
import { refusalOf } from "../bare.ts";

const people = ["a", "b", "rock"].map((uuid) => ({ uuid, type: "pawn", name: uuid.toUpperCase() }));
const alive = ({ uuid }) => uuid !== "rock";
const options = [{ value: "off", disabled: true }, { value: "one" }, { value: "Two" }, { value: "" }];

function dialog(answers = {}, targets = []) {
  const questions = [];
  const find = (uuid) => people.find((it) => it.uuid === uuid);
  return { ...asking({ answers, targets, known: () => people, find, feetTo: () => 10 }, questions), questions };
}

test("a number is read as people type it, and anything else is refused", () => {
  const read = (value) => typedNumber(value, "N");
  expect([null, undefined, " ", " + 12 ", "−.5", 1e9].map(read)).toEqual([
    undefined,
    undefined,
    undefined,
    12,
    -0.5,
    1e9,
  ]);
  for (const value of ["1e3", "0x10", true, [1], 1e9 + 1])
    expect(refusalOf(() => read(value))).toBe("refusal.notNumber");
});

test("a typed number is taken or refused, and only a starting value is moved into its limits", () => {
  const limits = { min: 1, max: 5 };
  const refusals = [0, 1, 5, 6, 2.5].map((n) => refusalOf(() => dialog({ n }).number("n", "N", limits)));
  expect(refusals).toEqual(["refusal.tooLow", undefined, undefined, "refusal.tooHigh", "refusal.notWhole"]);
  expect([-3, 2.6, 9].map((initial) => dialog().number("n", "N", { ...limits, initial }))).toEqual([1, 3, 5]);
  expect([dialog().number("n", "N"), dialog({ n: -2 }).number("n", "N")]).toEqual([0, -2]);
  expect(["ft", "yd"].map((unit) => dialog().distance(people[0], unit))).toEqual([10, 3.3]);
  expect([dialog().distance(undefined, "ft"), dialog({ distance: 0 }).distance(undefined, "ft")]).toEqual([
    undefined,
    0,
  ]);
});

test("a choice is matched in any case, and falls back on the first that is open", () => {
  expect([" TWO ", "off", "", undefined, ["two"]].map((c) => dialog({ c }).choice("c", "C", options))).toEqual([
    "Two",
    "one",
    "",
    "one",
    "Two",
  ]);
  expect(dialog().choice("c", "C", options, { initial: "Two" })).toBe("Two");
  expect(dialog({ c: 2 }).choice("c", "C", [{ value: "1" }, { value: "2" }])).toBe("2");
  expect(dialog({ c: "A" }).choice("c", "C", [{ value: "a" }, { value: "A" }])).toBe("A");
  expect(refusalOf(() => dialog().choice("c", "C", options.slice(0, 1)))).toBe("refusal.noOptions");
  expect([["two", "off"], ""].map((c) => dialog({ c }).many("c", "C", options))).toEqual([["Two"], []]);
});

test("every question is written down for the dialog, with its present answer", () => {
  const ask = dialog({ text: " hi ", flag: "yes", modifier: "2.6", reason: " luck ", "use:a": false, "use:b": true });
  ask.section("S");
  ask.text("text", "T");
  ask.flag("flag", "F");
  ask.many("many", "M", options, { initial: ["one"] });
  ask.field("field", "F", { kind: "text" }, "x");
  const { terms } = ask.terms([
    term("a", "A", 1),
    term("b", "B", 2, "typed", { off: true }),
    term("c", "C", 4, "typed", { off: true }),
  ]);
  expect(terms.map(({ label, value }) => [label, value])).toEqual([
    ["B", 2],
    ["luck", 3],
  ]);
  expect(ask.questions).toMatchObject([
    { kind: "section" },
    { value: "hi" },
    { value: false },
    { value: ["one"] },
    { value: "x" },
    { modifier: 3, reason: "luck", terms: [{ off: true }, { id: "b" }, { off: true }] },
  ]);
});

test("one target is the first of the user's, and several are all of them", () => {
  const ask = dialog({}, ["b", "a", "rock"]);
  expect(ask.target(alive).uuid).toBe("b");
  expect(ask.actors("all", "All", alive)).toHaveLength(2);
  expect(ask.actor("who", "Who", alive)).toBeUndefined();
  expect(ask.questions).toMatchObject([
    { kind: "choice", value: "b", options: [{ value: "" }, { label: "B" }, { label: "A" }] },
    { kind: "many", value: ["a", "b"] },
    { kind: "choice", value: "" },
  ]);
  expect(dialog({}, ["a", "b"]).targets(alive)).toHaveLength(2);
  expect(["gone", "rock"].map((it) => refusalOf(() => dialog({}, [it]).target(alive)))).toEqual([
    "refusal.targetGone",
    "refusal.wrongTarget",
  ]);
});

const number = { kind: "number", value: 3, min: 1, max: 5 };
test.each([
  [{ kind: "flag" }, true, undefined],
  [{ kind: "flag" }, undefined, undefined],
  [{ kind: "flag" }, "yes", "true, false"],
  [number, "3", undefined],
  [number, "", undefined],
  [number, 1, undefined],
  [number, 5, undefined],
  [number, 0, "≥ 1"],
  [number, 6, "≤ 5"],
  [{ kind: "number", value: 3 }, -4, undefined],
  [{ kind: "text" }, 5, undefined],
  [{ kind: "choice", value: "Two", options }, " two", undefined],
  [{ kind: "choice", value: "one", options }, "off", 'one, Two, ""'],
  [{ kind: "many", value: ["one"], options }, ["one", "x"], 'one, Two, ""'],
])("a macro's answer that was passed over is refused with what would do: %#", (question, answer, takes) => {
  const check = () => checkAnswers([{ ...question, name: "q" }], { q: answer });
  if (takes) expect(check).toThrow(`"takes":${JSON.stringify(takes)}`);
  else expect(check).not.toThrow();
});

test("a blurb is the first paragraph as plain text, and none where that has markup", () => {
  const blurb = (value) => blurbOf({ system: { description: { value } } });
  expect(["<p>a &amp; b</p><p>c</p>", "<p><b>a</b></p>"].map(blurb)).toEqual([[{ text: "a & b" }], []]);
});
