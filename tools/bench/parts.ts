// The parts of the benchmark that are timed once for each game. The page's side of each is in page.mjs.
import type { Page } from "playwright-core";
import type { World, Write } from "../../host/server/index.ts";
import { handMadeCard } from "../packs/documents.ts";
import { areas } from "./areas.ts";
import { browser } from "./browser.ts";
import { danger } from "./encounters.ts";
import { panel } from "./fight.ts";
import { journey } from "./journey.ts";
import { npcs } from "./npcs.ts";
import { copyOf, fight, grown, horde, largestSample, type Cast } from "./worlds.ts";

export type Row = Record<string, string | number>;

/** Opens a world as its GM, for as long as `run` takes. */
export type InWorld = <T>(world: World, run: (page: Page, writes: Write[]) => Promise<T>) => Promise<T>;

type Part = (inWorld: InWorld, game: string, cast: Cast) => Promise<Row[]>;

export const WELCOMED = { settings: { "triskele.welcomed": true } };

const call = <T = Row>(page: Page, name: string, ...args: unknown[]): Promise<NoInfer<T>> =>
  page.evaluate<T>(`bench.${name}(...${JSON.stringify(args)})`);

/** One at a time, so that no run slows another. */
export async function forEach<T>(cases: readonly T[], run: (it: T) => Promise<Row | Row[]>): Promise<Row[]> {
  const rows: Row[] = [];
  for (const it of cases) rows.push(...[await run(it)].flat());
  return rows;
}

async function heapMb(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  return (await session.send("Runtime.getHeapUsage")).usedSize / 1e6;
}

/** The page's processor time while it runs this script and for half a second after, in which timers catch up. */
async function busyMs(page: Page, script: string): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const seconds = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
  const before = await seconds();
  await page.evaluate(`${script}.then(() => new Promise((resolve) => setTimeout(resolve, 500)))`);
  return ((await seconds()) - before) * 1000;
}

/** Gives what `run` gives, in a world that holds the game's largest real sample. Gives no rows if that is absent. */
async function afterImport(inWorld: InWorld, { samples }: Cast, run: (page: Page, times: Row) => Promise<Row> | Row) {
  const file = samples && largestSample(samples);
  if (!file) return [];
  return inWorld(WELCOMED, async (page) => {
    await page.locator("#sidebar-tabs [data-tab=actors]").click();
    await page.locator("#actors").getByRole("button", { name: "Import" }).click();
    await page.locator("#triskele-import .tk-body").waitFor();
    const times = await call(page, "import", file.name, file.buffer.toString());
    // A card in a log that is out of view is not laid out.
    await page.locator("#sidebar-tabs [data-tab=chat]").click();
    return [await run(page, { KB: file.buffer.length / 1000, ...times })];
  });
}

const sheets: Part = async (inWorld, game, cast) => [
  ...(await forEach([20, 200, 2000], (size) => {
    const hero = grown(cast, size);
    const card = handMadeCard(game, { r0: { target: `Actor.${hero._id}`, label: "Harm", ...cast.harm } });
    return inWorld({ actors: [hero] }, async (page) => ({
      ...(await call(page, "sheet", cast.roll)),
      apply: await call<number>(page, "apply", card),
      "heap MB": await heapMb(page),
    }));
  })),
  ...(await afterImport(inWorld, cast, async (page) => ({
    game: `${game}, imported`,
    ...(await call(page, "sheet", cast.roll)),
  }))),
];

const favourite: Part = (inWorld, _game, cast) =>
  forEach([200, 2000], (size) => inWorld({ actors: [grown(cast, size)] }, (page) => call(page, "favourite")));

const history: Part = async (inWorld, _game, { hero, harm }) => [
  await inWorld({ actors: [copyOf(hero, hero)] }, (page) => call(page, "history", harm)),
];

const rounds: Part = (inWorld, game, { foe }) =>
  forEach([5, 50], (combatants) =>
    inWorld(fight([copyOf(foe, "Foe")], combatants), async (page, writes) => {
      const round = await call<number>(page, "round", handMadeCard(game));
      const from = writes.length;
      await page.evaluate("game.combat.nextRound().then(() => new Promise((resolve) => setTimeout(resolve, 500)))");
      const written = writes.slice(from).map(({ documentName }) => documentName);
      return { combatants, round, writes: written.join(", ") };
    }),
  );

const LONG_LOG = 2000;

const hurt: Part = (inWorld, game, { foe, wound }) =>
  forEach([10, 50, 100], (foes) => {
    const messages = Array.from({ length: LONG_LOG }, () => ({ type: "card", system: handMadeCard(game) }));
    return inWorld({ ...WELCOMED, ...fight([copyOf(foe, "Foe")], foes), messages }, async (page, writes) => {
      await call(page, "hideTokens");
      await busyMs(page, "game.combat.startCombat()");
      const wounding = await busyMs(page, `bench.woundAll(${JSON.stringify(wound)})`);
      const from = writes.length;
      const whole = await busyMs(page, "game.combat.nextRound()");
      const row = { foes, "wound all CPU": wounding, "round CPU": whole, "writes in it": writes.length - from };
      const round = await call<number>(page, "round", handMadeCard(game));
      return { ...row, round, "bare writes": await call<number>(page, "bareWrites") };
    });
  });

const worlds: Part = (inWorld, _game, { hero, foe }) =>
  forEach([100, 1000], (count) => {
    const actors = Array.from({ length: count }, (_, index) => copyOf(index % 4 ? foe : hero, `Actor ${index}`));
    return inWorld({ actors }, async (page) => ({
      actors: count,
      prepare: await call<number>(page, "world"),
      "heap MB": await heapMb(page),
    }));
  });

const tokens: Part = (inWorld, _game, { foe }) =>
  forEach([500], (count) =>
    inWorld({ ...WELCOMED, ...horde(copyOf(foe, "Foe"), count) }, async (page) => {
      await page.waitForTimeout(1000);
      return {
        tokens: count,
        "built at load": await call<number>(page, "built"),
        "clock change CPU": await busyMs(page, "game.time.advance(3600)"),
        "built after it": await call<number>(page, "built"),
        "heap MB": await heapMb(page),
      };
    }),
  );

const chat: Part = (inWorld, _game, cast) =>
  inWorld({ actors: [grown(cast, 20)] }, async (page) => {
    await call(page, "roll", cast.roll);
    return forEach([100, 1000], async (cards) => ({ cards, ...(await call(page, "cards", cards)) }));
  });

export const GAME_PARTS: Record<string, Part> = {
  sheets,
  favourite,
  history,
  rounds,
  hurt,
  panel,
  danger,
  npcs,
  journey,
  browser,
  areas,
  worlds,
  tokens,
  chat,
  import: (inWorld, _game, cast) => afterImport(inWorld, cast, (_page, times) => times),
};
