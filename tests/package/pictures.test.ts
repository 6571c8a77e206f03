import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { actorTypes, games } from "../../src/games/index.ts";
import { gurpsSkill } from "../../src/rules/gurps/data/items.ts";
import { pictured } from "../../src/import/pictures.ts";
import { portraitFor } from "../../src/import/portraits.ts";
import { actorDocument } from "../../tools/packs/documents.ts";
import { picturesIn, writePictures } from "../../tools/packs/pictures.ts";
import { readPacks } from "../../tools/packs/sources.ts";
import { inRepo } from "../../tools/root.ts";

const { packs, catalogue } = readPacks();
const actors = packs.flatMap((pack) => pack.actors);
const entries = packs.flatMap((pack) => [...pack.items, ...pack.actors]);

test("every compendium entry, and every item of a ready actor, has an icon chosen for it", () => {
  const all = [...entries, ...actors.flatMap(({ items }) => items)];
  expect(all.filter(({ img }) => !/assets\/(pictures|portraits)\//.test(img)).map(({ name }) => name)).toEqual([]);
});

test("the compendia show at least 500 different icons", () => {
  expect(new Set(entries.map(({ img }) => basename(img))).size).toBeGreaterThanOrEqual(500);
});

test.each(games.map(({ id }) => id))("no two ready characters or foes of %s share a portrait", (game) => {
  const isPerson = (type) => ["character", "foe"].includes(actorTypes.get(type).role);
  const icons = actors.filter(({ type }) => type.startsWith(game) && isPerson(type)).map(({ img }) => basename(img));
  expect(icons.length).toBeGreaterThan(0);
  expect(icons.filter((icon, index) => icons.indexOf(icon) < index)).toEqual([]);
});

test("every picture that is named is shipped, and each actor's token is round and shows its portrait's icon", () => {
  const out = mkdtempSync(join(tmpdir(), "triskele-"));
  onTestFinished(() => rmSync(out, { recursive: true }));
  const fileOf = (path) => path.replace("systems/triskele/", "");
  writePictures(picturesIn(packs), out);
  const files = [...picturesIn(packs)].map(fileOf);
  expect(files.filter((file) => !existsSync(join(out, file)) && !existsSync(inRepo(file)))).toEqual([]);
  for (const actor of actors) {
    const paths = [actor.img, actorDocument(actor.id, actor).prototypeToken.texture.src];
    const [portrait, token] = paths.map((path) => readFileSync(join(out, fileOf(path)), "utf8"));
    expect(token).toContain(/<path[^>]+>/.exec(portrait)[0]);
    expect(token).not.toContain("<rect");
  }
});

test("an imported item of a known name takes its picture, unless it brought one", () => {
  const own = { ...gurpsSkill.make("Stealth"), img: "mine.webp" };
  const items = [gurpsSkill.make("Guns/TL4 (Pistol)"), gurpsSkill.make("Basket Weaving"), own];
  const read = pictured({ kind: "library", items, warnings: [] }, catalogue);
  expect(read.items.map(({ img }) => basename(img))).toEqual(["musket.svg", "skill.svg", "mine.webp"]);
});

test.each([
  ["gurps", "foe", { name: "Mire Boar" }, "gurps-foe/boar"],
  ["gurps", "foe", { name: "Harbour Watchman" }, "gurps-foe/bust-tricorn"],
  ["harp", "foe", { name: "Wolf Spiders" }, "harp-foe/spider-alt"],
  ["harp", "foe", { name: "Goblin Archer" }, "harp-foe/goblin-head"],
  ["harn", "foe", { name: "Priest of the Bear" }, "harn-foe/prayer"],
  ["harn", "foe", { name: "Old Grak", system: { species: "Gargun" } }, "harn-foe/orc-head"],
  ["harp", "character", { name: "Wolf", items: [{ type: "harpProfession", name: "Mage" }] }, "harp-character/wizard"],
  ["harn", "character", { name: "Ada", system: { gender: "Female" } }, "harn-character/bust-(braid|cloaked)"],
])("an imported actor of %s, a %s such as %j, is given a portrait that is shipped", (game, role, actor, expected) => {
  const portrait = portraitFor({ system: {}, items: [], ...actor }, game, role);
  expect(portrait).toMatch(new RegExp(expected));
  expect(picturesIn([]).has(portrait)).toBe(true);
});

test.each([
  ["foe", "Rattling Thing"],
  ["character", "Robin Hawk"],
  ["hoard", "Dragon Hoard"],
])("an imported %s called %s keeps the plain picture", (role, name) => {
  expect(portraitFor({ name, system: {}, items: [] }, "harp", role)).toBeUndefined();
});
