import type { Game } from "../../rules/core/index.ts";

export const harn: Game = {
  id: "harn",
  actors: [],
  items: [],
  houseRules: [],
  conditions: [],
  coins: [],
  roundSeconds: 1,
  prepare: () => ({ pools: {}, conditions: [] }),
  play: () => Promise.reject(new Error("harn has no rules yet")),
};
