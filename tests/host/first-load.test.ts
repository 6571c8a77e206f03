/** Each of the fifteen ways in which a system commonly dies on first load must also fail in the stand-in. */
import { expect, test } from "vitest";
import { GENERATIONS, type Generation, openWorld } from "../support/browser.ts";
import { type Edit, copyTiny, openTiny, run } from "./tiny.ts";

/** Joins as a player, opens the sheet and rolls, and returns all that the host objected to. */
async function firstSession(generation: Generation, ...edits: Edit[]): Promise<string> {
  const world = await openTiny({ generation, packageDir: copyTiny(...edits) });
  const player = await world.join("Player");
  await run(
    player,
    `
    await hero?.sheet?.render({ force: true }).catch(reportError);
    document.querySelector("[data-action=roll]")?.click();`,
  );
  await world.settle();
  return world.errors.splice(0).join("\n");
}

const manifest = (from: string, to: string): Edit => ["system.json", from, to];
const script = (from: string, to: string): Edit => ["tiny.mjs", from, to];
const template = (from: string, to: string): Edit => ["templates/hero.hbs", from, to];
const before = (anchor: string, code: string): Edit => script(anchor, `${code}\n${anchor}`);

const FAILURES: [fault: string, edit: Edit, message: string, generation?: Generation][] = [
  [
    "1: a path in the wrong case",
    manifest("tiny.mjs", "Tiny.mjs"),
    `"Tiny.mjs" included by system tiny does not exist`,
  ],
  ["2: a type named base", manifest(`"gear"`, `"base"`), "reserved core type"],
  ["3: process.env left in the bundle", before("class HeroData", "process.env.NODE_ENV;"), "process is not defined"],
  ["3: a bare import", before("class HeroData", `import "valibot";`), "Failed to resolve module specifier"],
  ["4: game.user during init", before("game.settings.register", "game.user.isGM;"), "'initTiny' for hook 'init'"],
  ["4: a v14 global on v13", before("game.settings.register", "_del;"), "'initTiny' for hook 'init'"],
  ["5: a type missing from the manifest", manifest(`"gear": {}`, ""), `"gear" is not a valid type for the Item`],
  ["6: a required field with no initial", script("bonus: count(0)", "bonus: count()"), "bonus: may not be undefined"],
  [
    "7: a field used twice",
    script("value: count(10), max: count(10)", "value: (this.one = count(10)), max: this.one"),
    "already belongs to some other parent",
  ],
  [
    "8: a field named like a member of the model",
    script("bonus: count(0)", "bonus: count(0), parent: count(0)"),
    `The field "parent" of`,
  ],
  [
    "8: a class field over a schema field",
    script("  prepareDerivedData", "  bonus;\n  prepareDerivedData"),
    `wipes "bonus"`,
  ],
  [
    "8: a class field over a document's derived value",
    script("  prepareBaseData() {", "  mood;\n  prepareBaseData() {\n    this.mood = 1;"),
    `TinyActor wipes "mood"`,
  ],
  [
    "9: preparation reads an unregistered setting",
    script(`get("tiny", "weight")`, `get("tiny", "mass")`),
    "Failed data preparation for Actor.",
  ],
  [
    "10: prepareBaseData without super",
    script("super.prepareBaseData();", `Hooks.once("ready", () => this.reset());`),
    "has already completed",
    14,
  ],
  ["11: a template missing from the build", script("hero.hbs", "Hero.hbs"), "ENOENT"],
  [
    "12: a part with two roots",
    template("</section>", "</section><footer></footer>"),
    "must render a single HTML element",
  ],
  [
    "13: a partial that was not loaded",
    template("{{> gear}}", "{{> weapon}}"),
    "The partial weapon could not be found",
  ],
  ["13: a helper that v14 removed", template("<ul>", "{{#select 1}}{{/select}}<ul>"), `Missing helper: "select"`],
  ["14: an unregistered Roll class", script("CONFIG.Dice.rolls.push(TinyRoll);", ""), "Unable to recreate TinyRoll"],
  [
    "15: a write on every client",
    before("class HeroData", `Hooks.once("ready", () => game.actors.getName("Orc").update({ name: "Elf" }));`),
    "User Player lacks permission to update Actor",
  ],
];

test.each(GENERATIONS)("the unbroken fixture passes on v%i", async (generation) => {
  expect(await firstSession(generation)).toBe("");
});

test.for(FAILURES)("failure %s", async ([, edit, message, generation = 13]) => {
  expect(await firstSession(generation, edit)).toContain(message);
});

test("failure 1: a manifest that is not JSON", async () => {
  await expect(openWorld({ packageDir: copyTiny(manifest("true", "true,")) })).rejects.toThrow("system.json");
});

test("closing a world throws the errors that no test has taken", async () => {
  const world = await openWorld({ packageDir: copyTiny(before("class HeroData", `console.error("Oops");`)) });
  await world.join("Gamemaster");
  await expect(world.close()).rejects.toThrow("Gamemaster: Oops");
});
