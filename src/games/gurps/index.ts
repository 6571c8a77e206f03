import type { Game } from "../../rules/core/index.ts";

export const gurps: Game = {
  id: "gurps",
  actors: [],
  items: [],
  houseRules: [],
  conditions: [],
  coins: [],
  roundSeconds: 1,
  prepare: () => ({ pools: {}, conditions: [] }),
  play: () => Promise.reject(new Error("gurps has no rules yet")),
};
