/** The pictures of compendium entries, tokens and conditions, drawn at each build from the game-icons set. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { tokenPicture } from "../../src/foundry/documents/token-defaults.ts";
import { actorTypes, games, itemTypes } from "../../src/games/index.ts";
import { givenPortraits } from "../../src/import/portraits.ts";
import { inRepo } from "../root.ts";
import { bust } from "./busts.ts";
import { drawn } from "./picture-frames.ts";
import type { Pack } from "./sources.ts";

const SYSTEM = "systems/triskele/";
const PICTURE = /^systems\/triskele\/assets\/(icons|pictures|portraits|tokens)\/(?:(\w+)-(\w+)\/)?([\w-]+)\.svg$/;
const MAGIC = /Spell|Ritual|Power|Invocation|Rune|Tattoo|Deity|Adder/;

let glyphs: Record<string, { body: string }> | undefined;

const glyph = (name: string): string => bust(name, iconGlyph) ?? iconGlyph(name);

function iconGlyph(name: string): string {
  const file = inRepo("node_modules/@iconify-json/game-icons/icons.json");
  glyphs ??= (JSON.parse(readFileSync(file, "utf8")) as { icons: NonNullable<typeof glyphs> }).icons;
  if (!Object.hasOwn(glyphs, name)) throw new Error(`The game-icons set has no icon named "${name}"`);
  return glyphs[name]!.body;
}

function familyOf(type: string): string {
  if (MAGIC.test(type)) return "magic";
  if (itemTypes.get(type)?.gear) return "gear";
  return type.endsWith("Skill") ? "skill" : "trait";
}

/** The path of the picture that an icon gives an item or actor of this type. An unknown icon is refused. */
export function pictureOf(type: string, icon: string): string {
  glyph(icon);
  const game = games.find(({ id }) => type.startsWith(id))?.id;
  const role = actorTypes.get(type)?.role;
  const folder = role ? `portraits/${game}-${role}` : `pictures/${game}-${familyOf(type)}`;
  return `${SYSTEM}assets/${folder}/${icon}.svg`;
}

/** Worlds store the paths of pictures, so one that has been released is drawn even when no entry has it any more. */
const RELEASED = inRepo("tools/packs/released-pictures.txt");
const ASSETS = `${SYSTEM}assets/`;

const released = (): string[] =>
  readFileSync(RELEASED, "utf8")
    .split("\n")
    .flatMap((path) => (path ? ASSETS + path : []));

export function releasePictures(packs: readonly Pick<Pack, "items" | "actors">[], portraits: readonly string[]): void {
  const lines = [...picturesIn(packs, portraits)]
    .filter((path) => PICTURE.test(path))
    .map((path) => `${path.slice(ASSETS.length)}\n`);
  writeFileSync(RELEASED, lines.toSorted().join(""));
}

/** Every picture that the compendia, the types and the conditions name, or have named in a release, and these portraits. */
export function picturesIn(
  packs: readonly Pick<Pack, "items" | "actors">[],
  portraits: readonly string[] = [],
): Set<string> {
  const actors = packs.flatMap((pack) => pack.actors);
  const named = [
    ...games.flatMap((game) => [...game.actors, ...game.items, ...game.conditions]),
    ...[...packs, ...actors].flatMap(({ items }) => items),
    ...actors,
  ];
  return new Set([
    ...released(),
    ...named.map(({ img }) => img),
    ...actors.map(({ img }) => tokenPicture(img)),
    ...[...portraits, ...givenPortraits()].flatMap((img) => [img, tokenPicture(img)]),
  ]);
}

/** Writes those of the pictures that are not files of the repository. */
export function writePictures(paths: Iterable<string>, outDir: string): void {
  for (const path of paths) {
    const [, frame, game, family, name] = PICTURE.exec(path) ?? [];
    const file = path.slice(SYSTEM.length);
    if (!frame || !name || existsSync(inRepo(file))) continue;
    mkdirSync(dirname(join(outDir, file)), { recursive: true });
    writeFileSync(join(outDir, file), drawn(glyph(name), { frame, game, family }));
  }
}
