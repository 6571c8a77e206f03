import {
  derivation,
  field,
  filed,
  houseRule,
  itemById,
  movedTo,
  rounded,
  signed,
  sum,
  t,
  table,
  term,
  type TermRule,
} from "../../core/index.ts";
import type { ActorView, Breakdown, ItemData, Settings, Term } from "../../core/index.ts";
import { gurpsCharacter } from "../data/actors.ts";
import { parseAdjustment } from "../data/adjustment.ts";
import { gurpsCampaign } from "../data/campaign.ts";
import { exact } from "../data/formula.ts";
import { particularsOf, modifierSlug } from "../data/identity.ts";
import { gurpsTrait, type Modifier, type Trait } from "../data/items.ts";
import { isOn, keysOf, paidLevels, modifierIs, modifiersOf, timesOf, variantOf } from "./traits.ts";
import { sourceOf, unaffected } from "../../core/data/affected.ts";

/** Traits that only add flavor cost less. */
export const cheapFlavorTraits = houseRule("AR-01");
/** Costs Fatigue is -10% a level. */
export const steeperCostsFatigue = houseRule("AR-03");
/** Enthrallment needs an Unusual Background. */
export const enthrallmentBackground = houseRule("AR-04");
/** Points can be traded for money, and Signature Gear is a perk. */
export const pointsForMoney = houseRule("AR-06");
/** Allies, Patrons, Contacts and Enemies are priced by agreement with the GM. */
export const agreedAssociates = houseRule("AR-12");

export type TraitData = ItemData<Trait["system"]>;

/** AR-01: the price of the trait, or of each level if it has levels. */
export const flavorTable = table({
  id: "gurpsFlavor",
  unique: ["trait"],
  certainty: "confirmed",
  columns: { trait: field.slug(["gurpsTrait"]), points: field.number({ label: "basePoints" }) },
  rows: [
    { trait: "extended-lifespan", points: 1 },
    { trait: "longevity", points: 1 },
    { trait: "self-destruct", points: -5 },
    { trait: "short-lifespan", points: -5 },
    { trait: "unaging", points: 5 },
  ],
});

const factors = (id: string, rows: [number, number][]) =>
  table({
    id,
    order: "roll",
    certainty: "confirmed",
    columns: { roll: field.int({ label: "rollOrLess" }), factor: field.number({ label: "costFactor" }) },
    rows: rows.map(([roll, factor]) => ({ roll, factor })),
  });

/** GB-05. Roll 1 stands for a disadvantage that cannot be resisted. */
export const selfControlTable = factors("gurpsSelfControl", [
  [1, 2.5],
  [6, 2],
  [9, 1.5],
  [12, 1],
  [15, 0.5],
]);

/** GB-12. Roll 18 stands for always. */
export const frequencyTable = factors("gurpsFrequency", [
  [6, 0.5],
  [9, 1],
  [12, 2],
  [15, 3],
  [18, 4],
]);

/** A roll between two rows takes a factor between theirs, to two decimals. */
function factorFor(rows: readonly { roll: number; factor: number }[], roll: number | null): number {
  if (roll === null) return 1;
  const [below, above] = [rows.findLast((row) => row.roll <= roll), rows.find((row) => row.roll >= roll)];
  if (!below || !above || below === above) return (below ?? above)?.factor ?? 1;
  const share = (roll - below.roll) / (above.roll - below.roll);
  return rounded(below.factor + share * (above.factor - below.factor), 2);
}

const ASSOCIATES = [
  "ally",
  "allies",
  "ally-group",
  "patron",
  "patrons",
  "contact",
  "contacts",
  "contact-group",
  "enemy",
  "enemies",
];

const is = (trait: TraitData, ...keys: string[]): boolean => keysOf(trait).some((key) => keys.includes(key));

/** AR-04: whether this Unusual Background is the one for Enthrallment. */
export const isEnthrallmentBackground = (trait: TraitData): boolean =>
  is(trait, "unusual-background") &&
  /enthral/i.test(`${variantOf(trait)} ${particularsOf(trait.system)} ${trait.system.slug}`);

/** The base price and the price of a level, and the house rule that set them. */
function listPrice(settings: Settings, trait: TraitData): { base: number; each: number; rule?: TermRule } {
  const { points, perLevel, levels } = trait.system;
  const flavor = settings.on(cheapFlavorTraits) && settings.rows(flavorTable).find((row) => is(trait, row.trait));
  if (flavor) return { base: levels === null ? flavor.points : 0, each: flavor.points, rule: "AR-01" };
  if (settings.on(pointsForMoney) && is(trait, "signature-gear")) return { base: 1, each: 0, rule: "AR-06" };
  if (settings.on(enthrallmentBackground) && trait.system.slug === "unusual-background-enthrallment") {
    return { base: settings.campaign(gurpsCampaign).enthrallmentPrice, each: 0, rule: "AR-04" };
  }
  return { base: points, each: perLevel };
}

export const costsFatigue = (modifier: Modifier): boolean => modifierIs(modifier, "costs-fatigue", "costs-fp");

/** AR-03: the FP that one use of a trait takes. */
export const fatigueOf = (actor: ActorView, trait: Trait): number =>
  modifiersOf(actor, trait).reduce((fp, modifier) => fp + (costsFatigue(modifier) ? timesOf(modifier, trait) : 0), 0);

const MOST_FOR_FATIGUE = -40;
const MOST_OFF = -80;

interface Priced {
  name: string;
  affects: Modifier["affects"];
  how: "add" | "percent" | "times";
  by: number;
  rule?: TermRule;
}

/** AR-03: Costs Fatigue is doubled, unless it is a cost of upkeep, and all of it together stops at -40%. */
function priced(settings: Settings, trait: TraitData, modifiers: readonly Modifier[]): Priced[] {
  let fatigueLeft = MOST_FOR_FATIGUE;
  return modifiers.flatMap((modifier): Priced[] => {
    const cost = parseAdjustment(modifier.cost);
    if (!cost || cost.how === "factor") return [];
    const { name, affects } = modifier;
    const by = cost.by * timesOf(modifier, trait);
    if (cost.how !== "percent" || !costsFatigue(modifier) || !settings.on(steeperCostsFatigue)) {
      return [{ name, affects, how: cost.how, by }];
    }
    const upkeep = /maintenance|\bsec(ond)?s?\b/i.test(`${modifierSlug(modifier)} ${particularsOf(modifier)}`);
    const capped = Math.max(fatigueLeft, upkeep ? by : 2 * by);
    fatigueLeft -= capped;
    return [{ name, affects, how: "percent", by: capped, rule: "AR-03" }];
  });
}

/** GB-05: what the percentages make of one part of the price. GCS-01 has files in which they are two factors. */
function percentFactor(all: readonly Priced[], multiplicative: boolean): number {
  const total = (sign: number) => all.reduce((percent, { by }) => percent + (Math.sign(by) === sign ? by : 0), 0);
  const [up, down] = [total(1), total(-1)];
  return multiplicative
    ? (1 + up / 100) * (1 + Math.max(MOST_OFF, down) / 100)
    : 1 + Math.max(MOST_OFF, up + down) / 100;
}

const wholePoints = (points: number, down: boolean): number => (down ? Math.floor : Math.ceil)(exact(points)) || 0;

/** GB-05: a trait's price by the rules, before any price that the GM has agreed. */
export function listedCost(
  settings: Settings,
  trait: TraitData,
  modifiers = trait.system.modifiers.filter(({ on }) => on),
  multiplicative = false,
): Breakdown {
  const { selfControl, frequency, roundDown } = trait.system;
  const levels = paidLevels(trait) ?? 0;
  const { base, each, rule = "gurps-price" } = listPrice(settings, trait);
  const all = priced(settings, trait, modifiers);
  const terms: Term[] = [
    term("base", t("gurps.term.base"), base, rule),
    term("levels", t("gurps.term.levels", { levels, each }), each * levels, rule),
  ];
  const parts = { base, levels: each * levels };
  all.forEach(({ name, affects, how, by }, index) => {
    if (how !== "add") return;
    const points = affects === "levels" ? by * levels : by;
    parts[affects === "levels" ? "levels" : "base"] += points;
    terms.push(term(`flat${index}`, name, points, "gurps-flat"));
  });

  let cost = sum(terms);
  const percents = all.filter(({ how }) => how === "percent");
  if (percents.length) {
    const modified = (part: "base" | "levels") =>
      parts[part] *
      percentFactor(
        percents.filter(({ affects }) => affects === "total" || affects === part),
        multiplicative,
      );
    const label = percents.map(({ name, by }) => `${name} ${signed(by)}%`).join(", ");
    cost = movedTo(
      cost,
      modified("base") + modified("levels"),
      "percent",
      label,
      percents.find((it) => it.rule)?.rule ?? "gurps-percent",
    );
  }
  const multiply = (id: string, name: Term["label"], by: number) => {
    if (by !== 1)
      cost = movedTo(
        cost,
        cost.total * by,
        id,
        t("gurps.term.times", { name, by: rounded(by, 2) }),
        "gurps-multiplier",
      );
  };
  all.forEach(({ name, how, by }, index) => how === "times" && multiply(`times${index}`, name, by));
  multiply("selfControl", t("gurps.field.selfControlNumber"), factorFor(settings.rows(selfControlTable), selfControl));
  multiply("frequency", t("gurps.field.appears"), factorFor(settings.rows(frequencyTable), frequency));
  const total = wholePoints(cost.total, roundDown);
  const shown = sum(cost.terms.map((it) => ({ ...it, value: rounded(it.value, 2) })));
  return { ...movedTo(shown, total, "rounding", t("gurps.term.rounding"), "gurps-whole-points"), total };
}

/** AR-12: an Ally, Patron, Contact or Enemy, whose price is agreed with the GM. */
export const isAssociate = (trait: TraitData): boolean => is(trait, ...ASSOCIATES);

/** The traits in each group, by the group's id. Those in none are under "". */
export const membersOf = derivation((actor: Pick<ActorView, "items">) =>
  filed(gurpsTrait.of(actor), ({ system }) => {
    const group = itemById(actor, system.grantedBy);
    return [group && gurpsTrait.is(group) && group.system.kind !== "trait" ? group.id : ""];
  }),
);

/** GB-05: of alternative abilities the dearest costs its full price, and each other a fifth. */
function groupCost(actor: ActorView, group: Trait): Breakdown {
  const costs = (membersOf(actor).get(group.id) ?? []).map((it) =>
    term(it.id, it.name, traitCost(actor, it).total, "gurps-group"),
  );
  if (group.system.kind === "group") return sum(costs);
  return sum(
    costs
      .sort((a, b) => b.value - a.value)
      .map(({ id, label, value }, index) =>
        index
          ? term(
              id,
              t("gurps.term.fifth", { name: label }),
              wholePoints(value / 5, group.system.roundDown),
              "gurps-alternative",
            )
          : term(id, label, value, "gurps-alternative"),
      ),
  );
}

const costsOf = derivation((_actor: ActorView) => new Map<string, Breakdown>());
const FREE = sum([]);

/** What a trait or a group costs its owner. One that is switched off costs nothing. */
export function traitCost(actor: ActorView, trait: Trait): Breakdown {
  if (sourceOf(actor) !== actor) return traitCost(sourceOf(actor), unaffected(trait));
  const known = costsOf(actor);
  let cost = known.get(trait.id);
  if (cost || !isOn(actor, trait)) return cost ?? FREE;
  known.set(trait.id, FREE);
  const { kind, agreed } = trait.system;
  if (kind !== "trait") cost = groupCost(actor, trait);
  else {
    const multiplicative = gurpsCharacter.is(actor) && actor.system.multiplicative;
    cost = listedCost(actor.settings, trait, modifiersOf(actor, trait), multiplicative);
    if (agreed !== null && actor.settings.on(agreedAssociates)) {
      cost = movedTo(cost, agreed, "agreed", t("gurps.field.agreed"), "AR-12");
    }
  }
  known.set(trait.id, cost);
  return cost;
}
