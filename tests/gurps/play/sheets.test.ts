import { expect, test } from "vitest";
import { openArcanum } from "./arcanum.ts";

test("every ready actor's sheet builds, in both modes, in and out of combat", async () => {
  const table = await openArcanum();
  const actors = table.readyNames().map(table.ready);
  expect(actors.length).toBeGreaterThanOrEqual(6);
  for (const combat of [undefined, { id: "combat", round: 1 }]) {
    table.combat = combat;
    for (const uuid of actors) {
      for (const editing of [false, true]) expect(table.sheet(uuid, { editing }).text).toContain("Dodge");
    }
  }
});
