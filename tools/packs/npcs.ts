// Each game's roles, names and lines for NPCs, from `packs/<game>-foes/_npcs.yaml`.
import { existsSync } from "node:fs";
import * as v from "valibot";
import { games } from "../../src/games/index.ts";
import { LEVELS, type Casting, type Ladder, type Wanted } from "../../src/rules/core/npcs/roles.ts";
import type { Game } from "../../src/rules/core/game.ts";
import { slugify } from "../../src/rules/core/view/text.ts";
import { inRepo } from "../root.ts";
import { pictureOf } from "./pictures.ts";
import { inFile, type Pack } from "./sources.ts";

const words = v.array(v.string());
const some = v.pipe(words, v.nonEmpty());
const names = v.pipe(
  v.string(),
  v.transform((text) => text.split(",").map((name) => name.trim())),
);
const entries = v.optional(v.array(v.union([v.string(), v.pipe(some, v.maxLength(LEVELS.length))])), []);

const Source = v.strictObject({
  manners: some,
  peoples: v.array(
    v.strictObject({
      name: v.string(),
      weight: v.pipe(v.number(), v.integer(), v.minValue(1)),
      has: entries,
      men: names,
      women: names,
      families: names,
    }),
  ),
  roles: v.array(
    v.strictObject({
      name: v.string(),
      icons: some,
      womensIcons: v.optional(some),
      best: words,
      fights: v.optional(v.boolean(), false),
      women: v.optional(v.number(), 50),
      peoples: v.optional(words, []),
      purse: v.number(),
      main: entries,
      side: entries,
      kit: entries,
      wares: entries,
      lines: some,
    }),
  ),
});

const WANTED = /^(?:(\w+)\/)?([a-z0-9-]+)(?: \((.+)\))?(?: x(\d+))?$/;

/** Reads `guns (Pistol)`, `torch x3` or `harpGear/rope`. The type is needed only where several have the slug. */
function wanted(text: string, items: Pack["items"]): Wanted {
  const [, type, slug = "", detail, count] = WANTED.exec(text) ?? [];
  const [item, other] = items.filter((it) => it.system.slug === slug && (!type || it.type === type));
  if (!item) throw new Error(`"${text}" is in no compendium`);
  if (other) throw new Error(`"${text}" could be ${item.type}/${slug} or ${other.type}/${slug}`);
  return { type: item.type, slug, ...(detail && { detail }), ...(count && { count: Number(count) }) };
}

const laddersOf = (given: (string | string[])[], items: Pack["items"]): Ladder[] =>
  given.map((entry) =>
    [entry]
      .flat()
      .map((step) =>
        step
          .split(" | ")
          .map((option) => (option === "none" ? [] : option.split(" + ").map((text) => wanted(text, items)))),
      ),
  );

const isSkill = ({ type }: { type: string }) => type.endsWith("Skill");

function readCasting(game: Game, packs: readonly Pack[]): Casting | undefined {
  const path = `packs/${game.id}-foes/_npcs.yaml`;
  const foe = game.actors.find(({ role }) => role === "foe");
  if (!foe || !existsSync(inRepo(path))) return undefined;
  const items = packs.filter(({ name }) => name.startsWith(`${game.id}-`)).flatMap((pack) => pack.items);
  const [skills, others] = [items.filter(isSkill), items.filter((it) => !isSkill(it))];
  return inFile(path, (yaml) => {
    const { manners, peoples, roles } = v.parse(Source, yaml);
    const stranger = roles.flatMap((role) => role.peoples).find((name) => !peoples.some((it) => it.name === name));
    if (stranger) throw new Error(`No people is called ${stranger}`);
    return {
      manners,
      peoples: peoples.map((people) => ({ ...people, has: laddersOf(people.has, items) })),
      roles: roles.map(({ icons, womensIcons = icons, ...role }) => ({
        ...role,
        id: slugify(role.name),
        portraits: icons.map((icon) => pictureOf(foe.id, icon)),
        womensPortraits: womensIcons.map((icon) => pictureOf(foe.id, icon)),
        main: laddersOf(role.main, skills),
        side: laddersOf(role.side, skills),
        kit: laddersOf(role.kit, others),
        wares: laddersOf(role.wares, others),
      })),
    };
  });
}

/** By game, for those that have packs among these. */
export const readCastings = (packs: readonly Pack[]): Record<string, Casting | undefined> =>
  Object.fromEntries(
    games
      .filter(({ id }) => packs.some(({ name }) => name.startsWith(`${id}-`)))
      .map((game) => [game.id, readCasting(game, packs)]),
  );

export const portraitsIn = (castings: ReturnType<typeof readCastings>): string[] =>
  Object.values(castings).flatMap(
    (casting) => casting?.roles.flatMap((it) => [...it.portraits, ...it.womensPortraits]) ?? [],
  );
