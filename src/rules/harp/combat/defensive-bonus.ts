import { sum, t, term, timerKind, type Breakdown, type MaybeTerm, type Term } from "../../core/index.ts";
import { isFoe, type HarpActor } from "../data/actors.ts";
import { armourPenalty, wornArmour, wornShields } from "./armour.ts";
import { bonusTerms, itemRules } from "../character/bonuses.ts";
import { woundPenalty } from "../health/condition.ts";
import { statBonus } from "../character/stats.ts";

export interface Parry {
  /** What is moved from OB to DB. */
  amount: number;
  /** What a full parry adds on top. */
  extra: number;
  /** The foe being fought, or "" for any. */
  against: string;
  /** Declared outside combat, where no round ends it: the first melee attack that it meets uses it up. */
  once?: boolean;
}
export const parryTimer = timerKind<Parry>("harp.parry");
export const parryOf = (actor: HarpActor): Parry | undefined => parryTimer.on(actor)[0]?.data;

const best = (terms: MaybeTerm[]): Term | undefined =>
  sum(terms)
    .terms.filter(({ off }) => !off)
    .toSorted((a, b) => b.value - a.value)[0];

function armourTerm(actor: HarpActor): Term | undefined {
  const worn = !isFoe(actor) && wornArmour(actor);
  return best([
    worn && term("armour", worn.item.name, worn.db + worn.item.system.bonus, "harp-db-armour"),
    ...bonusTerms(actor, ["db:armour"]),
  ]);
}

function shieldTerm(actor: HarpActor): Term | undefined {
  const trained = itemRules(actor).has("shieldTraining");
  const shields = isFoe(actor) ? [] : wornShields(actor);
  return best([
    ...shields.map(({ name, system }) =>
      trained
        ? term("shield", name, system.trained + system.bonus, "harp-db-shield")
        : term("shield", t("harp.term.untrained", { name }), system.untrained + system.bonus, "harp-db-shield"),
    ),
    ...bonusTerms(actor, ["db:shield"]),
  ]);
}

/** The DB that holds against any attack. Armour and wounds eat its Quickness part, but not below 0. */
export function defensiveBonus(actor: HarpActor): Breakdown {
  const boosted = 2 * statBonus(actor, "qu").total;
  const quickness = boosted + (isFoe(actor) ? actor.system.quickness : 0);
  const hindered = Math.max(-Math.max(0, quickness), armourPenalty(actor).total + woundPenalty(actor));
  return sum([
    isFoe(actor) && term("typed", t("harp.field.db"), actor.system.db, "typed", { always: true }),
    term("quickness", t("harp.term.twice", { stat: t("harp.stat.qu") }), boosted, "harp-db-quickness", {
      always: !isFoe(actor),
    }),
    term("hindered", t("harp.term.hindered"), hindered, "harp-db-hindered"),
    armourTerm(actor),
    shieldTerm(actor),
    ...bonusTerms(actor, ["db"]),
  ]);
}
