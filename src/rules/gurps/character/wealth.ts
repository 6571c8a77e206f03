import { field, houseRule, movedTo, rounded, sum, t, table, term } from "../../core/index.ts";
import type { Breakdown, Settings } from "../../core/index.ts";
import { isCharacter, type Person } from "../data/actors.ts";
import { gurpsCampaign } from "../data/campaign.ts";
import { priceOf } from "./equipment.ts";
import { exact } from "../data/formula.ts";
import { gurpsGear, type Trait } from "../data/items.ts";
import { listedCost, pointsForMoney } from "./trait-cost.ts";
import { modifierIs, modifiersOf, traitLevel, traitsKnownAs, traitsOf } from "./traits.ts";
import { sourceDerivation, sourceOf } from "../../core/data/affected.ts";

/** Only a share of starting wealth can be spent on gear. */
export const startingGearShare = houseRule("AR-11");
/** A Patron with Equipment pays for gear. */
export const patronEquips = houseRule("AR-25");

/** GB-11: a level of Wealth is known by its price. Past the last row each 25 CP multiplies by ten. */
export const wealthTable = table({
  id: "gurpsWealth",
  order: "points",
  certainty: "confirmed",
  columns: {
    points: field.int({ label: "basePoints" }),
    times: field.number({ min: 0, label: "wealthTimes" }),
    freeStatus: field.int(),
  },
  rows: [
    { points: -25, times: 0, freeStatus: 0 },
    { points: -15, times: 0.2, freeStatus: 0 },
    { points: -10, times: 0.5, freeStatus: 0 },
    { points: 0, times: 1, freeStatus: 0 },
    { points: 10, times: 2, freeStatus: 0 },
    { points: 20, times: 5, freeStatus: 1 },
    { points: 30, times: 20, freeStatus: 1 },
    { points: 50, times: 100, freeStatus: 1 },
    { points: 75, times: 1000, freeStatus: 2 },
    { points: 100, times: 10_000, freeStatus: 3 },
  ],
});

/** AR-06: what each number of traded points multiplies starting wealth by. */
export const moneyTable = table({
  id: "gurpsMoney",
  order: "points",
  certainty: "house",
  columns: { points: field.int({ label: "basePoints" }), times: field.number({ min: 0, label: "wealthTimes" }) },
  rows: [1.2, 1.3, 1.6, 1.8, 2.1, 2.4, 2.8, 3.2, 3.8, 4.4].map((times, index) => ({ points: index + 1, times })),
});

/** AR-06: what points traded for money multiply starting wealth by. */
export function moneyFactor(settings: Settings, points: number): number {
  const listed = settings.rows(moneyTable).find((row) => row.points === points);
  return listed?.times ?? rounded(2.8 ** (points / 7), 1);
}

export const wealthTraits = (actor: Person): Trait[] =>
  traitsKnownAs(
    actor,
    "wealth",
    "dead-broke",
    "poor",
    "struggling",
    "comfortable",
    "comfortable-wealth",
    "wealthy",
    "very-wealthy",
    "filthy-rich",
    "multimillionaire",
  );

function wealthLevel(actor: Person): { trait?: Trait; times: number; freeStatus: number } {
  const [trait] = wealthTraits(actor);
  const flat = trait?.system.modifiers.filter(({ on, cost }) => on && !/[%x]/.test(cost));
  const points = trait ? listedCost(actor.settings, trait, flat).total : 0;
  const rows = actor.settings.rows(wealthTable);
  const row = rows.findLast((it) => it.points <= points) ?? rows[0] ?? { points, times: 1, freeStatus: 0 };
  const beyond = row === rows.at(-1) ? Math.min(12, Math.floor((points - row.points) / 25)) : 0;
  return { trait, times: row.times * 10 ** beyond, freeStatus: row.freeStatus };
}

/** AR-25: a Patron with Equipment lifts the limit on gear and pays the cost of living. */
const equippingPatron = (actor: Person): Trait | undefined =>
  actor.settings.on(patronEquips)
    ? traitsOf(actor, "patron", "patrons").find((it) =>
        modifiersOf(actor, it).some((modifier) => modifierIs(modifier, "equipment")),
      )
    : undefined;

export interface Wealth {
  starting: Breakdown;
  /** AR-11: how much of it may go on adventuring gear. */
  allowance: number;
  freeStatus: number;
  /** AR-25: the Patron who pays for gear and upkeep. */
  patron?: Trait;
}

export const wealthOf = sourceDerivation((actor: Person): Wealth => {
  const { settings } = actor;
  const { startingWealth, gearPercent } = settings.campaign(gurpsCampaign);
  const { trait, times, freeStatus } = wealthLevel(actor);
  const points = isCharacter(actor) ? actor.system.moneyPoints : 0;
  let starting = sum([
    term("average", t("gurps.field.startingWealth"), startingWealth, "gurps-wealth", { always: true }),
  ]);
  if (trait)
    starting = movedTo(
      starting,
      startingWealth * times,
      "wealth",
      t("gurps.term.times", { name: trait.name, by: times }),
      "gurps-wealth",
    );
  if (points && settings.on(pointsForMoney)) {
    const by = moneyFactor(settings, points);
    const label = t("gurps.term.times", { name: t("gurps.field.moneyPoints"), by });
    starting = movedTo(starting, exact(starting.total * by), "points", label, "AR-06");
  }
  const patron = equippingPatron(actor);
  const share = settings.on(startingGearShare) && !patron ? gearPercent / 100 : 1;
  return { starting, allowance: exact(starting.total * share), freeStatus, patron };
});

/** AR-11: the price of all adventuring gear. Without AR-06, each level of Signature Gear pays for some of its own. */
export function gearBought(person: Person): number {
  const actor = sourceOf(person);
  let [plain, signature] = [0, 0];
  for (const item of gurpsGear.of(actor)) {
    const price = item.system.household ? 0 : priceOf(actor.settings, item) * item.system.quantity;
    if (item.system.signature) signature += price;
    else plain += price;
  }
  const levels = actor.settings.on(pointsForMoney) ? 0 : traitLevel(actor, "signature-gear");
  return exact(plain + Math.max(0, signature - (levels * actor.settings.campaign(gurpsCampaign).startingWealth) / 2));
}
