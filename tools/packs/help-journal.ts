import { readFileSync } from "node:fs";
import { Marked } from "marked";
import { _stats } from "./documents.ts";
import { stableId } from "./sources.ts";
import { TERM_PLACES } from "./term-places.ts";
import { inRepo } from "../root.ts";

export const HELP_PACK = { name: "help", label: "Triskele Guide", type: "JournalEntry" } as const;

/** The pages under docs/ that are for players and GMs, in the journal's order. */
export const HELP_PAGES = [
  "gm",
  "sheets",
  "cards",
  "fights",
  "encounters",
  "npcs",
  "first-evening-harp",
  "harp",
  "harp-combat",
  "harp-magic",
  "harp-mana",
  "first-evening-harn",
  "harn",
  "harn-combat",
  "harn-magic",
  "harn-development",
  "first-evening-arcanum",
  "arcanum",
  "arcanum-traits",
  "arcanum-play",
  "arcanum-fights",
  "arcanum-wounds",
  "arcanum-magic",
  "hazards",
  "areas",
  "creatures",
  "light",
  "mounts",
  "loot",
  "journeys",
  "house-rules",
  "links",
  "importing",
  "pasting",
  "spreadsheets",
];

const JOURNAL = stableId("help");
const pageId = (name: string): string => stableId(`help/${name}`);

const gameOf = (page: string): string | undefined => /harp|harn|gurps/.exec(page.replace("arcanum", "gurps"))?.[0];

/** A journal page's HTML, set in a game's skin. */
export const skinned = (html: string, game = ""): string =>
  `<div class="triskele triskele-journal" data-game="${game}">${html}</div>`;

const RULE_ID = /\b[A-Z]{2}-\d\db?\b/g;

/** Takes the rules' ids out of their brackets, and the brackets too if nothing else is in them. */
const withoutIds = (text: string): string =>
  text.replace(/[ \n]\((?:[A-Z]{2}-\d\db?(?:,\s|\sand\s|\sto\s)?)+\)/g, "").replace(/\((?:[A-Z]{2}-\d\db?,\s)+/g, "(");

const anchorOf = (heading: string): string =>
  withoutIds(heading)
    .trim()
    .toLowerCase()
    .normalize("NFD")
    .replace(/[^\w\s-]/g, "")
    .replace(/\s+/g, "-");

const readPage = (name: string): string => readFileSync(inRepo(`docs/${name}.md`), "utf8");

/** Where the guide tells of each rule: where it is listed, under the first heading that names its id, or at its first mention. */
export function rulePlaces(): Map<string, [page: string, anchor: string]> {
  const mentions = HELP_PAGES.flatMap((page) =>
    readPage(page)
      .split(/^##+ /m)
      .slice(1)
      .flatMap((section) => {
        const [heading = ""] = section.split("\n");
        const place: [string, string] = [page, anchorOf(heading)];
        return (section.match(RULE_ID) ?? []).map((id) => ({ id, place, headed: heading.includes(id) }));
      }),
  );
  const best = mentions.toSorted((a, b) => Number(b.headed) - Number(a.headed)).toReversed();
  const places = new Map(best.map(({ id, place }) => [id, place]));
  for (const [page, headings] of Object.entries(TERM_PLACES))
    for (const [anchor, names] of Object.entries(headings)) for (const name of names) places.set(name, [page, anchor]);
  return places;
}

/** Markdown as a journal's HTML. A link leads to the UUID that `uuidOf` gives it, and without one is just its words. */
export const journalMarkdown = (uuidOf: (href: string) => string | undefined): Marked =>
  new Marked({
    walkTokens(token) {
      if (token.type === "image") token.href = `systems/triskele/docs/${token.href}`;
    },
    renderer: {
      link({ href, tokens }) {
        if (/^https?:/.test(href)) return false;
        const [uuid, label] = [uuidOf(href), this.parser.parseInline(tokens, this.parser.textRenderer)];
        return uuid ? `@UUID[${uuid}]{${label}}` : label;
      },
    },
  });

/** Where a link on a page of the docs leads in the guide. A page for developers is not in it. */
export function guideUuid(href: string, page = ""): string | undefined {
  const [file, anchor] = href.split("#");
  const name = file ? file.replace(/\.md$/, "") : page;
  if (!HELP_PAGES.includes(name)) return undefined;
  const uuid = `Compendium.triskele.${HELP_PACK.name}.JournalEntry.${JOURNAL}.JournalEntryPage.${pageId(name)}`;
  return anchor ? `${uuid}#${anchor.replace(/(-[a-z]{2}-\d\db?)+$/, "")}` : uuid;
}

/** The first heading of a Markdown file, which names its page, and the rest. */
export function titled(path: string): { title: string; body: string } {
  const [, title, body = ""] = /^# (.+)\n([^]*)/.exec(withoutIds(readFileSync(inRepo(path), "utf8"))) ?? [];
  if (!title) throw new Error(`${path} does not start with a heading`);
  return { title: title.trim(), body };
}

/** A page of the docs, as the guide shows it. */
export function guidePage(name: string): { title: string; html: string } {
  const { title, body } = titled(`docs/${name}.md`);
  const html = journalMarkdown((href) => guideUuid(href, name)).parse(body, { async: false });
  // Foundry would turn an example of a roll link into the link itself. It looks at one text node at a time.
  return { title, html: html.replaceAll("[[", "<span>[</span>[") };
}

/** The guide, as the one document of its compendium. A page is named by its file's first heading. */
export function helpJournal() {
  const places = [...rulePlaces()];
  const pages = HELP_PAGES.map((name, index) => {
    const { title, html } = guidePage(name);
    return {
      _id: pageId(name),
      _key: `!journal.pages!${JOURNAL}.${pageId(name)}`,
      name: title,
      type: "text",
      sort: (index + 1) * 1000,
      flags: {
        triskele: {
          rules: Object.fromEntries(places.flatMap(([id, [page, anchor]]) => (page === name ? [[id, anchor]] : []))),
        },
      },
      text: { format: 1, content: skinned(html, gameOf(name)) },
      _stats,
    };
  });
  return { _id: JOURNAL, _key: `!journal!${JOURNAL}`, name: HELP_PACK.label, pages, _stats };
}
