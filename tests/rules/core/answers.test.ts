import { expect, test } from "vitest";
import { asking, checkAnswers } from "../../../src/rules/core/rolls/ask.ts";
import { movedTo, sum, term } from "../../../src/rules/core/index.ts";
import { words } from "../../support/words.ts";

const options = ["low", "high", "2"].map((value) => ({ value, label: value }));

/** What the questions take from these answers, or the refusal in English. */
function taken(answers) {
  const questions = [];
  const ask = asking({ answers }, questions);
  const values = [ask.choice("aim", "", options), ask.many("zones", "", options), ask.flag("prone", "")];
  try {
    values.push(ask.number("shots", "Shots", { min: 1, max: 3 }));
    checkAnswers(questions, answers);
    return values;
  } catch (error) {
    return words(error.reason);
  }
}

test.each([
  [{}, ["low", [], false, 1]],
  [{ aim: " High ", zones: ["HIGH", "low"], prone: true, shots: "+2" }, ["high", ["low", "high"], true, 2]],
  [{ aim: 2, zones: "low" }, ["2", ["low"], false, 1]],
  [{ aim: "hihg" }, 'The input “aim” cannot be "hihg". It takes: low, high, 2.'],
  [{ zones: ["low", "mid"] }, 'The input “zones” cannot be ["low","mid"]. It takes: low, high, 2.'],
  [{ prone: "yes" }, 'The input “prone” cannot be "yes". It takes: true, false.'],
  [{ shots: 9 }, "Shots cannot be more than 3."],
  [{ shots: "0" }, "Shots cannot be less than 1."],
  [{ shots: 1.5 }, "Shots must be a whole number."],
])("a macro's answers %j are read as meant, or refused by name", (answers, expected) => {
  expect(taken(answers)).toEqual(expected);
});

test("a cap is as secret as every term that it would give away", () => {
  const terms = [term("a", "", 5, "typed", { secret: "Actor.a" }), term("b", "", 5, "typed", { secret: "Actor.b" })];
  expect(movedTo(sum(terms), 3, "cap", "").terms.at(-1).secret).toBe("Actor.a Actor.b");
});
