import { derivation, filed, oneOf, sum, t, term, type Breakdown, type Text } from "../../core/index.ts";
import { isCharacter, type BodyPart, type Person } from "../data/actors.ts";
import { effectTerm } from "../character/attributes.ts";
import { amountOf, bonusesOn, liveBonuses, type Bonus } from "../character/features.ts";
import { listOf } from "../data/matching.ts";
import { hasOption } from "../character/traits.ts";
import { gurpsTrait, type Trait } from "../data/items.ts";
import { defendsAgainst, limitsOn, namesType } from "../traits/attack-forms.ts";
import { hardenedDivisor, shields, wornBy } from "../traits/resistance.ts";

/** GB-08: the ids of a humanoid's hit locations, from the head down. */
const HUMANOID = ["eye", "skull", "face", "neck", "torso", "vitals", "groin", "arm", "hand", "leg", "foot"];

const SKULL_DR = 2;

/** The parts of this body, without the repeats for left and right. */
export function partsOf({ system: { body } }: Person): { id: string; label: Text }[] {
  const ids = body.length ? [...new Set(body.map(({ id }) => id))] : HUMANOID;
  return ids.map((id) => ({
    id,
    label: HUMANOID.includes(id) ? oneOf("gurps.part", id) : body.find((part) => part.id === id)?.name || id,
  }));
}

/** A feature that names no location adds to wherever its item already protects. */
const coveredBy = ({ item, feature }: Bonus): Set<string> =>
  new Set(
    (feature.locations ? [feature] : bonusesOn(item).map((it) => it.feature)).flatMap(({ kind, locations }) =>
      kind === "dr" ? listOf(locations.toLowerCase()) : [],
    ),
  );

const layersOf = derivation((actor: Person) => filed(liveBonuses(actor, "dr"), coveredBy));

/** Whether a layer stops damage of a type such as "pi+" or "burn ex". */
const stops = (actor: Person, { item, feature: { against } }: Bonus, type: string): boolean =>
  (!against || namesType(against, type)) && (!gurpsTrait.is(item) || defendsAgainst(actor, item, type));

/** What a layer is limited to, in its own words. */
export const limitOf = (actor: Person, { item, feature }: Bonus): string =>
  feature.against ||
  (gurpsTrait.is(item) ? limitsOn(actor, item) : []).map(({ name, notes }) => notes || name).join(", ");

/** A Force Field covers the eyes as it does the face. */
function layersAt(actor: Person, keys: string[], from: string): Bonus[] {
  const at = (...ids: string[]) => ids.flatMap((id) => layersOf(actor).get(id.toLowerCase()) ?? []);
  const isField = ({ item }: Bonus) => gurpsTrait.is(item) && hasOption(actor, item, "force-field");
  const layers = keys.includes("eye")
    ? [...at(...keys, "all").filter((it) => !isField(it) || it.amount > 0), ...at("face").filter(isField)]
    : at(...keys, "all");
  return [...new Set(layers)].filter(({ item }) => !gurpsTrait.is(item) || shields(actor, item, keys, from));
}

function isFlexible(actor: Person, { item }: Bonus): boolean {
  if (gurpsTrait.is(item)) return hasOption(actor, item, "flexible", "tough-skin");
  return "flexible" in item.system && item.system.flexible;
}

export interface Protection extends Breakdown {
  /** GB-08: there is armour, and all of it is flexible. */
  flexible: boolean;
  /** The layers that count only against other kinds of damage. */
  limited: Bonus[];
  /** The DR that each trait still gives. */
  innate: { trait: Trait; dr: number }[];
}

/** The DR of a location, by its id or as a row of the actor's body, against a type of damage or against all. */
export function drAt(actor: Person, where: string | BodyPart, type = "", from = "front"): Protection {
  const { body } = actor.system;
  const part = typeof where === "string" ? body.find(({ id }) => id === where) : where;
  const id = typeof where === "string" ? where : where.id;
  const outer = part?.within ? body.find((it) => it.id === part.within && !it.within) : undefined;
  const layers = layersAt(actor, outer ? [id, outer.id] : [id], from);
  const counted = layers.filter((layer) => stops(actor, layer, type));
  const innate = [...filed(counted, ({ item }) => (gurpsTrait.is(item) ? [item] : []))].map(([trait, own]) => {
    const whole = Math.max(0, Math.trunc(amountOf(own)));
    const lost = Math.min(whole, actor.system.ablated[trait.id] ?? 0);
    return { trait, dr: whole - lost, lost };
  });
  const humanoid = id === "skull" ? SKULL_DR : 0;
  const natural = body.length ? (part?.dr ?? 0) + (outer?.dr ?? 0) : humanoid;
  const typed = isCharacter(actor) ? 0 : actor.system.dr;
  return {
    ...sum([
      term("natural", t("gurps.term.natural"), natural, "gurps-dr-natural"),
      term("typed", t("gurps.term.typed"), typed, "typed"),
      ...counted.map((it) => term(it.id, it.item.name, Math.trunc(it.amount), "gurps-dr")),
      ...innate.map(({ trait, lost }) =>
        term(`${trait.id}-worn`, t("gurps.term.worn", { name: trait.name }), -lost, "gurps-ablated"),
      ),
      effectTerm(actor, "dr"),
    ]),
    flexible: !typed && counted.length > 0 && counted.every((layer) => isFlexible(actor, layer)),
    limited: layers.filter((layer) => !counted.includes(layer)),
    innate,
  };
}

/** GB-08: DR, with `more` on top, after an armour divisor. Against one below 1, DR 0 counts as 1. */
export function drAgainst(actor: Person, { total, innate }: Protection, divisor: number, more: number): number {
  const whole = Math.max(0, total) + more;
  if (whole === 0) return divisor < 1 ? 1 : 0;
  const kept = innate.reduce(
    (all, { trait, dr }) => all + dr / hardenedDivisor(actor, trait, divisor) - dr / divisor,
    0,
  );
  return Math.floor(whole / divisor + kept + 1e-9);
}

/** The Ablative DR that a blow wears away. Worn armour lies outside it, and takes the blow first. */
export function wearOf(
  actor: Person,
  { total, innate }: Protection,
  basic: number,
  stopped: number,
): { id: string; by: number }[] {
  const own = innate.reduce((all, { dr }) => all + dr, 0);
  let left = Math.max(0, stopped - (total - own));
  return innate.flatMap(({ trait, dr }) => {
    const by = Math.min(dr, wornBy(actor, trait, basic, left));
    left = Math.max(0, left - dr);
    return by > 0 ? [{ id: trait.id, by }] : [];
  });
}
