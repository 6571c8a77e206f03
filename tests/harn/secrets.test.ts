import { expect, test } from "vitest";
import { allWords } from "../support/words.ts";
import { harnTable, skill } from "./support.ts";

test.each([
  ["jump", {}, "77"],
  ["lift", { pounds: 100 }, "170"],
  ["lift", { pounds: 180 }, "238"],
  ["develop", { "rolls-jumping": 1 }, "Jumping 63"],
  ["craft", {}, "SI 6"],
])("a stranger's card for %s %j does not show %s", async (action, input, number) => {
  const table = await harnTable();
  const skills = [skill("jumping", 63), skill("cookery", 63)];
  const actor = table.person(skills, { height: 77, smp: 10, attributes: { strength: 17 } });
  table.dice("d100", 11);
  const { card, text } = await table.do(actor, action, input);
  const open = [card.verdict, ...card.lines, ...card.checks].filter((it) => it && !it.secret);
  expect(text).toContain(number);
  expect(allWords(open.map((it) => it.text ?? it.label))).not.toContain(number);
});
