import { figures, itemFigures } from "./figures-in-play.ts";
import { withRiding } from "../../rules/core/world/riding.ts";
import { riding } from "../../rules/gurps/combat/mounted.ts";
import { withLuck } from "../../rules/gurps/traits/luck.ts";
import { feature, type Play } from "../../rules/core/index.ts";
import { isPerson } from "../../rules/gurps/data/actors.ts";
import { placeFields } from "../../rules/gurps/magic/caster.ts";
import { gurpsRitual } from "../../rules/gurps/magic/ritual.ts";
import { combat as combatRules } from "../../rules/gurps/combat/combat.ts";
import { check } from "../../rules/gurps/skills/links.ts";
import { resumed } from "../../rules/gurps/health/waking.ts";
import { forms } from "./sheets/forms.ts";
import { itemBlocks } from "./sheets/items.ts";
import { listing } from "./sheets/listing.ts";
import { ritualBlocks } from "./sheets/magic.ts";
import { fight } from "./sheets/panel.ts";
import { party } from "./sheets/party.ts";
import { personSheet } from "./sheets/sheet.ts";
import { teamSheet } from "./sheets/team.ts";
import { dropOn, dropOnItem, useOf } from "./sheets/uses.ts";
import { character } from "../../rules/gurps/character/index.ts";
import { traits } from "../../rules/gurps/traits/index.ts";
import { skills } from "../../rules/gurps/skills/index.ts";
import { advancement } from "../../rules/gurps/advancement/index.ts";
import { combat } from "../../rules/gurps/combat/index.ts";
import { health } from "../../rules/gurps/health/index.ts";
import { magic } from "../../rules/gurps/magic/index.ts";
import { world } from "../../rules/gurps/world/index.ts";
import { lightField } from "../../rules/core/world/sight.ts";
import { mapRules } from "../../rules/gurps/world/sight.ts";
import { withHazards } from "../../rules/core/hazards/index.ts";
import { hazardRules } from "../../rules/gurps/world/hazards/rules.ts";
import { withLoot } from "../../rules/core/loot/index.ts";
import { lootRules } from "../../rules/gurps/world/loot.ts";
import { gurps } from "./index.ts";

const features = withRiding(riding, feature(character, traits, skills, advancement, combat, health, magic, world));

const own: Play = withHazards(hazardRules, {
  ...features,
  actions: features.actions.map(withLuck),
  missingTimers: resumed,
  combat: combatRules,
  party,
  fight,
  figures,
  itemFigures,
  place: { ...lightField(mapRules.levels), ...placeFields },
  map: mapRules,
  sheet: (actor, context) => (isPerson(actor) ? personSheet(actor, context) : teamSheet(actor, context)),
  itemBlocks: (item, { settings, actor, editing }) => {
    const owner = isPerson(actor) ? actor : undefined;
    return gurpsRitual.is(item) ? ritualBlocks(item, settings, owner) : itemBlocks(item, settings, owner, editing);
  },
  forms,
  use: useOf,
  drop: dropOn,
  dropOnItem,
  putAway: { equipped: false },
  listing,
  npcs: async () => (await import("./npcs.ts")).npcRules,
  check,
});

export const play = withLoot(gurps, lootRules, own);
