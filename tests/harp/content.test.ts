import { expect, test } from "vitest";
import { harp } from "../../src/games/harp/index.ts";
import { openTable } from "../support/table.ts";

test("every profession has 20 free ranks", async () => {
  const { catalogue } = await openTable(harp);
  for (const { system } of catalogue.all("harpProfession")) {
    const named = Object.values<number>(system.freeRanks).reduce((a, b) => a + b);
    expect(named + system.freeChoices * system.choiceRanks).toBe(20);
  }
});
