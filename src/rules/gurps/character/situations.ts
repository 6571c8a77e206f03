// GCS-03: bonuses that hold only in some situation. They are offered as tick-boxes, and never applied unasked.
import { t, term, type Term } from "../../core/index.ts";
import type { Person } from "../data/actors.ts";
import { bestowedTerms } from "../magic/boons.ts";
import { liveBonuses, type Bonus } from "./features.ts";
import { gurpsTrait } from "../data/items.ts";
import { rollBonusesOf, traitTerms } from "../traits/roll-bonuses.ts";
import { situationOf } from "../data/situation.ts";
import { listOf } from "../data/matching.ts";

export const offered = ({ id, item, feature: { situation }, amount }: Bonus): Term =>
  term(
    id,
    situation ? t("gurps.term.situation", { name: item.name, situation }) : item.name,
    amount,
    situation ? "gurps-situation" : "item",
    { off: true },
  );

/** GCS files a bonus to Influence rolls among the bonuses to reactions. */
export const isForInfluence = ({ feature }: Bonus): boolean => situationOf(feature).offeredOn === "influence";

const INFLUENCE_SKILL = /^skill:(diplomacy|fast-talk|intimidation|savoir-faire|sex-appeal|streetwise)(:|$)/;

/** Whether a situation leaves its bonus open for a roll. One for HT rolls is not offered on a shot. */
function mayBear({ feature }: Bonus, attribute: string, keys: readonly string[]): boolean {
  const { offeredOn, basedOn } = situationOf(feature);
  if (offeredOn === "influence") return keys.some((key) => key === "influence" || INFLUENCE_SKILL.test(key));
  if (feature.kind === "reaction") return keys.includes("influence");
  if (offeredOn === "fright") return keys.includes("fright_check");
  if (basedOn && !listOf(basedOn.toLowerCase()).includes(attribute)) return false;
  if (offeredOn === "attack") return keys.includes("attack");
  return offeredOn !== "calm" || !keys.some((key) => ["attack", "dodge", "parry", "block"].includes(key));
}

/**
 * What may bear on a roll that is based on `attribute` and known by `keys`, from traits, gear and rituals. A trait that
 * counts by rule has no tick-box as well.
 */
export function conditionalTerms(actor: Person, attribute: string, ...keys: string[]): Term[] {
  const ruled = traitTerms(actor, ...keys);
  const repeats = ({ item }: Bonus) =>
    ruled.some(({ id }) => id === item.id) ||
    (gurpsTrait.is(item) && rollBonusesOf(actor, item).some(({ whole }) => whole));
  const open = [...liveBonuses(actor, "conditional"), ...liveBonuses(actor, "reaction")].filter(
    (bonus) => mayBear(bonus, attribute, keys) && !repeats(bonus),
  );
  return [...ruled, ...open.map(offered), ...bestowedTerms(actor, ...keys)].filter(({ value }) => value);
}
