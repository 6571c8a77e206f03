// C3: bonuses that hold only in some situation. They are offered as tick-boxes, and never applied unasked.
import { t, term, type Term } from "../core/index.ts";
import type { Person } from "./actors.ts";
import { effectTerm } from "./attributes.ts";
import { bestowedTerms } from "./boons.ts";
import { liveBonuses, type Bonus } from "./features.ts";
import { statusOf } from "./status.ts";

const offered = ({ id, item, feature: { situation }, amount }: Bonus): Term =>
  term(id, situation ? t("gurps.term.situation", { name: item.name, situation }) : item.name, amount, { off: true });

/** B11: a bonus with no stated situation, such as Charisma's, is on. The rest, and Status, wait to be ticked. */
export const reactionTerms = (actor: Person): Term[] =>
  [
    ...liveBonuses(actor, "reaction").map((bonus) => ({ ...offered(bonus), off: Boolean(bonus.feature.situation) })),
    term("status", t("gurps.field.status"), statusOf(actor).total, { off: true }),
    effectTerm(actor, "reaction"),
    ...bestowedTerms(actor, "reaction"),
  ].filter(({ value }) => value);

/** What may bear on the roll with these keys, from traits, gear and rituals. */
export const conditionalTerms = (actor: Person, ...keys: string[]): Term[] =>
  [...liveBonuses(actor, "conditional").map(offered), ...bestowedTerms(actor, ...keys)].filter(({ value }) => value);
