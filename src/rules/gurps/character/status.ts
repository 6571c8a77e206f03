import { band, bandColumns, field, sum, t, table, term, type Breakdown } from "../../core/index.ts";
import type { Person } from "../data/actors.ts";
import type { Trait } from "../data/items.ts";
import { hasWording, keysOf, levelsOf, paidLevels, liveTraits, traitsOf } from "./traits.ts";
import { wealthOf } from "./wealth.ts";

/** GB-11: the free Status that each level of Rank gives. */
export const rankStatusTable = table({
  id: "gurpsRankStatus",
  certainty: "confirmed",
  bands: true,
  columns: { ...bandColumns, freeStatus: field.int() },
  rows: [
    { from: null, to: 1, freeStatus: 0 },
    { from: 2, to: 4, freeStatus: 1 },
    { from: 5, to: 7, freeStatus: 2 },
    { from: 8, to: null, freeStatus: 3 },
  ],
});

/** GB-11: a month's cost of living. */
export const livingTable = table({
  id: "gurpsLiving",
  order: "status",
  certainty: "confirmed",
  columns: { status: field.int(), monthly: field.money({ min: 0 }) },
  rows: [100, 300, 600, 1200, 3000, 12_000, 60_000, 600_000, 6_000_000].map((monthly, index) => ({
    status: index - 2,
    monthly,
  })),
});

/** "Rank", "Military Rank" and "Rank (Military)" are all Rank. Courtesy Rank is only a title. */
export const ranksOf = (actor: Person): Trait[] =>
  liveTraits(actor).filter(
    (trait) =>
      trait.system.kind === "trait" &&
      keysOf(trait).some((key) => key === "rank" || key.endsWith("-rank")) &&
      !keysOf(trait).some((key) => key.startsWith("courtesy")) &&
      !hasWording(actor, trait, "courtesy"),
  );

/** What was bought. GCS has Wealth raise the trait's level, which is counted here by its own rule. */
const statusIn = (trait: Trait): number => (trait.system.points + trait.system.perLevel * (paidLevels(trait) ?? 0)) / 5;

/** GB-11: what was bought, what Wealth gives, and what the highest Rank gives. */
export function statusOf(actor: Person): Breakdown {
  const rank = Math.max(0, ...ranksOf(actor).map((it) => levelsOf(it) ?? 0));
  return sum([
    ...traitsOf(actor, "status", "low-status", "high-status").map((it) =>
      term(it.id, it.name, Math.trunc(statusIn(it)), "gurps-status"),
    ),
    term("wealth", t("gurps.term.fromWealth"), wealthOf(actor).freeStatus, "gurps-status"),
    term(
      "rank",
      t("gurps.term.fromRank", { rank }),
      band(actor.settings.rows(rankStatusTable), rank).freeStatus,
      "gurps-status",
    ),
  ]);
}

/** GB-11: Status that comes from Rank costs nothing to keep up. AR-25: a Patron with Equipment pays it all. */
export function costOfLiving(actor: Person): Breakdown {
  const { total, terms } = statusOf(actor);
  const status = total - (terms.find(({ id }) => id === "rank")?.value ?? 0);
  const rows = actor.settings.rows(livingTable);
  const monthly = (rows.findLast((row) => row.status <= status) ?? rows[0])?.monthly ?? 0;
  const { patron } = wealthOf(actor);
  return sum([
    term("status", t("gurps.term.status", { status }), monthly, "gurps-living", { always: true }),
    patron && term("patron", patron.name, -monthly, "AR-25"),
  ]);
}
