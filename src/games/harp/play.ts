import { feature, refuse, t, type Play } from "../../rules/core/index.ts";
import { withRiding } from "../../rules/core/world/riding.ts";
import { riding } from "../../rules/harp/combat/mounted.ts";
import { advancement } from "../../rules/harp/advancement/index.ts";
import { character } from "../../rules/harp/character/index.ts";
import { combat } from "../../rules/harp/combat/index.ts";
import { health } from "../../rules/harp/health/index.ts";
import { magic } from "../../rules/harp/magic/index.ts";
import { skills } from "../../rules/harp/skills/index.ts";
import { world } from "../../rules/harp/world/index.ts";
import { takeBack } from "../../rules/harp/character/replacing.ts";
import { combatRules } from "../../rules/harp/combat/initiative.ts";
import { loaded } from "../../rules/harp/combat/missiles.ts";
import { isCharacter, isFoe, isHarp } from "../../rules/harp/data/actors.ts";
import { harpWeapon } from "../../rules/harp/data/items.ts";
import { resumeWounds } from "../../rules/harp/health/wounds.ts";
import { holyGround } from "../../rules/harp/magic/ground.ts";
import { check } from "../../rules/harp/skills/links.ts";
import { figures, itemFigures } from "./figures-in-play.ts";
import { talentBlocks } from "./sheets/character.ts";
import { forms } from "./sheets/forms.ts";
import { armourBlocks } from "./sheets/gear.ts";
import { drop, dropOnItem, use } from "./sheets/handling.ts";
import { listing } from "./sheets/listing.ts";
import { magicBlocks } from "./sheets/magic-items.ts";
import { fight } from "./sheets/panel.ts";
import { party } from "./sheets/party.ts";
import { characterSheet, foeSheet } from "./sheets/sheet.ts";
import { lightField } from "../../rules/core/world/sight.ts";
import { mapRules } from "../../rules/harp/world/pace.ts";
import { withHazards } from "../../rules/core/hazards/index.ts";
import { hazardRules } from "../../rules/harp/world/hazards/rules.ts";
import { withLoot } from "../../rules/core/loot/index.ts";
import { lootRules } from "../../rules/harp/world/loot.ts";
import { harp } from "./index.ts";

const own: Play = withHazards(hazardRules, {
  ...withRiding(riding, feature(combat, health, skills, character, advancement, magic, world)),
  place: { ...lightField(mapRules.levels), ...holyGround },
  map: mapRules,
  missingTimers: (actor, now) => (isHarp(actor) ? resumeWounds(actor, now) : []),
  combat: combatRules,
  party,
  fight,
  figures,
  itemFigures,
  sheet(actor, context) {
    if (isCharacter(actor)) return characterSheet(actor, context);
    return isFoe(actor) ? foeSheet(actor, context) : refuse(t("refusal.wrongActor", { name: actor.name }));
  },
  forms,
  itemBlocks: (item, context) => [
    ...armourBlocks(item, context.settings),
    ...talentBlocks(item),
    ...magicBlocks(item, context),
  ],
  use,
  drop,
  dropOnItem,
  removed(actor, item) {
    if (harpWeapon.is(item)) return loaded(item);
    return isHarp(actor) ? takeBack(actor, item) : [];
  },
  putAway: { held: "stowed", worn: false },
  listing,
  npcs: async () => (await import("./npcs.ts")).npcRules,
  check,
});

export const play = withLoot(harp, lootRules, own);
