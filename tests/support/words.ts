import { current, translate } from "../../src/rules/core/view/text.ts";
import { readLanguage } from "../../tools/bundle/language.ts";

const strings = readLanguage();

/** A text in English. It throws on a missing key or placeholder. */
export function words(text): string {
  if (typeof text === "object" && "key" in text) {
    text = current(text);
    const template = strings.get(`TRISKELE.${text.key}`);
    if (template === undefined) throw new Error(`The language key ${text.key} is missing`);
    for (const [, name] of template.matchAll(/\{(\w+)[|}]/g)) {
      if (text.data?.[name] === undefined) throw new Error(`${text.key} was given no ${name}`);
    }
  }
  const inner = typeof text === "object" ? (text.parts ?? Object.values(text.data ?? {})) : [];
  for (const part of inner) if (part !== undefined) words(part);
  return translate(text, { tag: "en", lookUp: (key) => strings.get(`TRISKELE.${key}`) });
}

/** Every text in a card, plan or sheet, one to a line. It also throws on a number that is not finite, or a term with no sentence. */
export function allWords(value): string {
  if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`Found ${value}`);
  if (typeof value === "string" || typeof value === "number") return String(value);
  if (typeof value !== "object" || value === null) return "";
  const names = Object.keys(value);
  const isPhrase = typeof value.key === "string" && names.every((name) => name === "key" || name === "data");
  if (isPhrase || "separator" in value) return words(value);
  for (const it of Array.isArray(value.terms) ? value.terms : [])
    if (typeof it.value === "number" && !strings.has(`TRISKELE.termRule.${it.source}`))
      throw new Error(`The term ${it.id} has no sentence`);
  return Object.values(value).map(allWords).filter(Boolean).join("\n");
}
