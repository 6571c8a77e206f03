import { clamp, sum, t, term, type Breakdown } from "../../core/index.ts";
import type { Character, Person } from "../data/actors.ts";
import { boughtOf, definitionsOf, sizeOf } from "../character/attributes.ts";
import { gurpsCampaign } from "../data/campaign.ts";
import { amountOf, liveBonuses } from "../character/features.ts";
import { exact } from "../data/formula.ts";
import { gurpsGear, gurpsSkill, type Trait } from "../data/items.ts";
import { isTagged } from "../data/matching.ts";
import { membersOf, pointsForMoney, traitCost } from "../character/trait-cost.ts";
import { groupsOf, ownTraits, traitsOf } from "../character/traits.ts";
import { sourceDerivation, sourceOf } from "../../core/data/affected.ts";

const MOST_DISCOUNT = 80;

/** GB-01: only what was bought costs points, less any discount for size or from a trait. */
export function attributeCost(person: Person, id: string): number {
  const actor = sourceOf(person);
  const definition = definitionsOf(actor).get(id);
  const bought = boughtOf(actor, id);
  if (!definition || !bought) return 0;
  const discount = Math.max(0, sizeOf(actor)) * definition.perSize + amountOf(liveBonuses(actor, "discount", id));
  const percent = 100 - clamp(discount, 0, MOST_DISCOUNT);
  return Math.ceil(exact((bought * definition.cost * percent) / 100)) || 0;
}

export type TraitClass = "advantage" | "perk" | "disadvantage" | "quirk" | "feature";

export function classOf(trait: Pick<Trait, "system">, cost: number): TraitClass {
  if (cost === -1 && !isTagged(trait, "disadvantage")) return "quirk";
  if (cost === 1 && isTagged(trait, "perk")) return "perk";
  if (cost > 0) return "advantage";
  return cost < 0 ? "disadvantage" : "feature";
}

/** AR-06: each item of Signature Gear costs 1 CP. A trait of that name has paid for one. */
function signatureCost(actor: Person): number {
  if (!actor.settings.on(pointsForMoney)) return 0;
  const items = gurpsGear.of(actor).filter(({ system }) => system.signature).length;
  return items && Math.max(0, items - traitsOf(actor, "signature-gear").length);
}

export interface Points {
  total: Breakdown;
  spent: Breakdown;
  unspent: number;
  /** GB-01: disadvantages and lowered attributes, as a number below 0. Quirks and racial templates are left out. */
  disadvantages: number;
  quirks: number;
}

const added = (values: readonly number[]): number => exact(values.reduce((all, value) => all + value, 0));

/** GB-01: the points that a character has earned and spent. */
export const pointsOf = sourceDerivation((actor: Character): Points => {
  const { budget, awards, burnedPoints, moneyPoints } = actor.system;
  const attributes = [...definitionsOf(actor).keys()].map((id) => attributeCost(actor, id));
  const traits = (membersOf(actor).get("") ?? []).map((trait) => traitCost(actor, trait).total);
  const total = sum([
    term("budget", t("gurps.term.budget"), budget ?? actor.settings.campaign(gurpsCampaign).budget, "gurps-budget", {
      always: true,
    }),
    ...Object.entries(awards).map(([id, { points, reason }]) =>
      term(id, reason || t("gurps.term.award"), points, "gurps-budget"),
    ),
    actor.settings.on(pointsForMoney) && term("money", t("gurps.field.moneyPoints"), -moneyPoints, "AR-06"),
    term("burned", t("gurps.term.burned"), -Object.keys(burnedPoints).length, "AR-28"),
  ]);
  const spent = sum([
    term("attributes", t("gurps.term.attributes"), added(attributes), "gurps-spent"),
    term("advantages", t("gurps.class.advantage"), added(traits.filter((cost) => cost > 0)), "gurps-spent"),
    term("disadvantages", t("gurps.class.disadvantage"), added(traits.filter((cost) => cost < 0)), "gurps-spent"),
    term(
      "skills",
      t("gurps.term.skills"),
      added(gurpsSkill.of(actor).map(({ system }) => system.points)),
      "gurps-spent",
    ),
    term("signature", t("gurps.field.signature"), signatureCost(actor), "AR-06"),
  ]);

  let [disadvantages, quirks] = [added(attributes.filter((cost) => cost < 0)), 0];
  for (const trait of ownTraits(actor)) {
    const cost = trait.system.kind === "trait" ? traitCost(actor, trait).total : 0;
    if (cost >= 0 || groupsOf(actor, trait).some((group) => isTagged(group, "template"))) continue;
    if (classOf(trait, cost) === "quirk") quirks += 1;
    else disadvantages += cost;
  }
  return { total, spent, unspent: exact(total.total - spent.total), disadvantages, quirks };
});
