import { refuse, t, type Play } from "../../rules/core/index.ts";

export const play: Play = {
  actions: [],
  effects: [],
  timers: [],
  tables: [],
  combat: { everyRound: () => true, initiative: () => ({ value: 0 }) },
  party: { figures: () => [], forAll: [], forFoes: [] },
  sheet: () => ({ tabs: [] }),
  use: () => undefined,
  listing: () => ({}),
  check: () => refuse(t("refusal.nothingDropped")),
};
