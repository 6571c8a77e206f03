import { expect, test } from "vitest";
import { harn } from "../../src/games/harn/index.ts";
import { openTable } from "../support/table.ts";

test("HB-03: the compendium has the 91 skills, 8 languages and 5 scripts", async () => {
  const { catalogue } = await openTable(harn);
  expect(catalogue.all("harnSkill")).toHaveLength(91 + 8 + 5);
});
