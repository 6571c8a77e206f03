import { expect, test } from "vitest";
import { readLanguage } from "../../tools/bundle/language.ts";
import { helpJournal } from "../../tools/packs/help-journal.ts";
import { TERM_PLACES } from "../../tools/packs/term-places.ts";
import { readKept } from "../support/kept.ts";

const ID = /\b(?:AR|C[GMP]|GB|H[BCMP])-\d\db?\b/g;
const strings = readLanguage();
const { pages } = helpJournal();

const PREFIX = "TRISKELE.termRule.";

/** The compiler holds each term's `source` to these names. */
const rules = [...strings.keys()].flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));

test("each rule that a term comes from is told in one sentence", () => {
  expect(rules.length).toBeGreaterThan(300);
  expect(rules.filter((name) => !/^[A-Z][^.]+\.$/.test(strings.get(PREFIX + name)))).toEqual([]);
});

test("each rule that a term comes from leads to a heading of the guide, or to the top of a page", () => {
  const leadsTo = (name) =>
    pages.some(({ flags, text }) => {
      const words = flags.triskele.rules[name]?.split("-").join("\\W+");
      if (!words) return words === "";
      return new RegExp(`<h\\d>${words}\\W*</h`, "i").test(text.content.replaceAll("â", "a").replaceAll("&#39;", ""));
    });
  const listed = Object.values(TERM_PLACES).flatMap((headings) => Object.values(headings).flat());
  expect(rules.filter((name) => !leadsTo(listed.includes(name) ? name : name.replace(/_.*/, "")))).toEqual([]);
  expect(listed.filter((name) => !rules.includes(name))).toEqual([]);
});

test("each rule that a kept card names still has its sentence", () => {
  const named = new Set();
  JSON.stringify(readKept().cards, (key, value) => {
    if (key === "terms" && Array.isArray(value)) for (const { source } of value) if (source) named.add(source);
    return value;
  });
  expect(named.size).toBeGreaterThan(10);
  expect([...named].filter((name) => !rules.includes(name))).toEqual([]);
});

test("no string shows a rule's id or a stored path", () => {
  expect([...strings].filter(([, text]) => text.match(ID) || /\bsystem\.[a-z]/.test(text))).toEqual([]);
});

test("the guide's pages for players show no rule's id", () => {
  const forGms = /^(Importing|House rules)/;
  const shown = pages
    .filter(({ name }) => !forGms.test(name))
    .flatMap(({ name, text }) => text.content.match(ID)?.map((id) => `${name}: ${id}`) ?? []);
  expect(shown).toEqual([]);
});
