import { t, type ActorView, type ItemData, type ItemView, type Play, type Use } from "../../rules/core/index.ts";
import { isPerson } from "../../rules/gurps/actors.ts";
import { characterActions } from "../../rules/gurps/build/character.ts";
import { equip } from "../../rules/gurps/build/gear.ts";
import { npcActions } from "../../rules/gurps/build/npc.ts";
import { rulingActions } from "../../rules/gurps/build/rulings.ts";
import { skillActions } from "../../rules/gurps/build/skills.ts";
import { traitActions, withModifier } from "../../rules/gurps/build/traits.ts";
import { encumbranceTable } from "../../rules/gurps/encumbrance.ts";
import { rankTable } from "../../rules/gurps/findings/standing.ts";
import { divineTable } from "../../rules/gurps/findings/traits.ts";
import { gurpsModifier, gurpsSkill, gurpsTrait } from "../../rules/gurps/items.ts";
import { withLent } from "../../rules/gurps/magic/lasting.ts";
import { livingTable, rankStatusTable } from "../../rules/gurps/status.ts";
import { damageTable } from "../../rules/gurps/strength.ts";
import { flavorTable, frequencyTable, selfControlTable } from "../../rules/gurps/trait-cost.ts";
import { moneyTable, wealthTable } from "../../rules/gurps/wealth.ts";
import { openNotes } from "./findings-view.ts";
import { itemBlocks, listing } from "./item-view.ts";
import { headFigures, personSheet } from "./sheet.ts";
import { atTable } from "./table.ts";

function drop(actor: ActorView, dropped: ItemData, onto?: ItemView): Use | undefined {
  if (!isPerson(actor)) return atTable.drop(actor, dropped);
  const trait = gurpsTrait.is(onto) ? onto : undefined;
  if (gurpsSkill.is(dropped)) return { action: "gurps.takeSkill" };
  if (gurpsModifier.is(dropped)) return { action: "gurps.addModifier", item: trait?.id };
  if (!gurpsTrait.is(dropped)) return atTable.drop(actor, dropped);
  return { action: "gurps.takeTrait", input: { group: trait && trait.system.kind !== "trait" ? trait.id : "" } };
}

export const play: Play = {
  ...atTable,
  actions: [
    ...characterActions,
    ...traitActions,
    ...skillActions,
    ...rulingActions,
    ...npcActions,
    equip,
    ...atTable.actions,
  ],
  tables: [
    damageTable,
    encumbranceTable,
    selfControlTable,
    frequencyTable,
    flavorTable,
    divineTable,
    wealthTable,
    moneyTable,
    livingTable,
    rankTable,
    rankStatusTable,
    ...atTable.tables,
  ],
  party: {
    figures: (actor) => (isPerson(actor) ? headFigures(actor) : []),
    notes: (actor) => (isPerson(actor) ? openNotes(actor) : []),
    forAll: [
      { label: t("gurps.build.award"), icon: "award", use: { action: "gurps.award" } },
      { label: t("gurps.sheet.payLiving"), icon: "house", use: { action: "gurps.payLiving" } },
      ...atTable.forAll,
    ],
    forFoes: atTable.forFoes,
  },
  sheet: (actor, context) => (isPerson(actor) ? personSheet(actor, context) : atTable.teamSheet(actor, context)),
  itemBlocks: (item, context) => [
    ...itemBlocks(item, context.settings, context.actor),
    ...atTable.itemBlocks(item, context),
  ],
  drop,
  dropOnItem(item, dropped) {
    const [modifiers, lends] = [withModifier(item, dropped), withLent(item, dropped)];
    return modifiers ? [{ path: "modifiers", value: modifiers }] : lends && [{ path: "lends", value: lends }];
  },
  putAway: { equipped: false },
  listing,
};
