import type { Game } from "../../rules/core/index.ts";

export const harp: Game = {
  id: "harp",
  actors: [],
  items: [],
  houseRules: [],
  conditions: [],
  coins: [],
  roundSeconds: 1,
  prepare: () => ({ pools: {}, conditions: [] }),
  play: () => Promise.reject(new Error("harp has no rules yet")),
};
