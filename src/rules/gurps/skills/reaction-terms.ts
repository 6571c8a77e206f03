import { t, term, type Term } from "../../core/index.ts";
import { effectTerm } from "../character/attributes.ts";
import { liveBonuses } from "../character/features.ts";
import { isForInfluence, offered } from "../character/situations.ts";
import { statusOf } from "../character/status.ts";
import { keysOf } from "../character/traits.ts";
import type { Person } from "../data/actors.ts";
import { bestowedTerms } from "../magic/boons.ts";

/** GB-11: Charisma, and any bonus with no stated situation, is on. The rest, and Status, wait to be ticked. */
export const reactionTerms = (actor: Person): Term[] =>
  [
    ...liveBonuses(actor, "reaction")
      .filter((bonus) => !isForInfluence(bonus))
      .map((bonus) => ({
        ...offered(bonus),
        off: Boolean(bonus.feature.situation) && !keysOf(bonus.item).includes("charisma"),
      })),
    term("status", t("gurps.field.status"), statusOf(actor).total, "gurps-reaction-status", { off: true }),
    effectTerm(actor, "reaction"),
    ...bestowedTerms(actor, "reaction"),
  ].filter(({ value }) => value);
