import type { Table } from "../../rules/core/index.ts";
import { encumbranceTable } from "../../rules/gurps/encumbrance.ts";
import { rankTable } from "../../rules/gurps/findings/standing.ts";
import { divineTable } from "../../rules/gurps/findings/traits.ts";
import { castingTable, manaTable } from "../../rules/gurps/magic/caster.ts";
import { durationTable, verbTable } from "../../rules/gurps/magic/energy.ts";
import { botchTable, quirkTable } from "../../rules/gurps/magic/progress.ts";
import { criticalTables } from "../../rules/gurps/play/criticals.ts";
import { locationTable, randomLocationTable } from "../../rules/gurps/play/locations.ts";
import { rangeTable, rapidFireTable } from "../../rules/gurps/play/range.ts";
import { reactionTable } from "../../rules/gurps/play/reactions.ts";
import { postureTable } from "../../rules/gurps/play/state.ts";
import { woundingTable } from "../../rules/gurps/play/wounding.ts";
import { livingTable, rankStatusTable } from "../../rules/gurps/status.ts";
import { damageTable } from "../../rules/gurps/strength.ts";
import { flavorTable, frequencyTable, selfControlTable } from "../../rules/gurps/trait-cost.ts";
import { moneyTable, wealthTable } from "../../rules/gurps/wealth.ts";
/** In the order in which the GM is shown them. */
export const tables: Table[] = [
  [damageTable, encumbranceTable, selfControlTable, frequencyTable, flavorTable, divineTable],
  [wealthTable, moneyTable, livingTable, rankTable, rankStatusTable],
  [rangeTable, rapidFireTable, postureTable, locationTable, randomLocationTable, woundingTable],
  [...criticalTables, reactionTable, verbTable, durationTable, castingTable, manaTable, quirkTable, botchTable],
].flat();
