import { feature, type Play } from "../../rules/core/index.ts";
import { withMounts } from "../../rules/harn/combat/mounted.ts";
import { heldWaking } from "../../rules/harn/health/shock.ts";
import { missingClocks } from "../../rules/harn/health/healing.ts";
import { character } from "../../rules/harn/character/index.ts";
import { skills } from "../../rules/harn/skills/index.ts";
import { combat } from "../../rules/harn/combat/index.ts";
import { health } from "../../rules/harn/health/index.ts";
import { magic } from "../../rules/harn/magic/index.ts";
import { advancement } from "../../rules/harn/advancement/index.ts";
import { world } from "../../rules/harn/world/index.ts";
import { harnCharacter, isBeing } from "../../rules/harn/data/actors.ts";
import { attack } from "../../rules/harn/combat/attack.ts";
import { chooseOccupation } from "../../rules/harn/character/creation.ts";
import { takeWeapon } from "../../rules/harn/character/equipment.ts";
import { harnDocument, harnOccupation, harnPower, harnSkill, harnWeapon } from "../../rules/harn/data/items.ts";
import { countMonths } from "../../rules/harn/advancement/month.ts";
import { open } from "../../rules/harn/skills/opening.ts";
import { attune } from "../../rules/harn/magic/attunement.ts";
import { learn } from "../../rules/harn/magic/learning.ts";
import { cast } from "../../rules/harn/magic/powers.ts";
import { read } from "../../rules/harn/skills/reading.ts";
import { check } from "../../rules/harn/skills/links.ts";
import { bequeathed } from "../../rules/harn/skills/specialties.ts";
import { combatRules } from "../../rules/harn/combat/turns.ts";
import { figures, itemFigures } from "./figures-in-play.ts";
import { forms } from "./sheets/forms.ts";
import { dropOnItem, itemBlocks, listing } from "./sheets/items.ts";
import { fight } from "./sheets/panel.ts";
import { party } from "./sheets/party.ts";
import { sheetOf } from "./sheets/sheet.ts";
import { useOfSkill } from "./sheets/skills.ts";
import { withHazards } from "../../rules/core/hazards/index.ts";
import { hazardRules } from "../../rules/harn/world/hazards/rules.ts";
import { lightField } from "../../rules/core/world/sight.ts";
import { mapRules } from "../../rules/harn/world/sight.ts";
import { withLoot } from "../../rules/core/loot/index.ts";
import { lootRules } from "../../rules/harn/world/loot.ts";
import { harn } from "./index.ts";

const USES = new Map([
  [harnWeapon.id, attack.id],
  [harnPower.id, cast.id],
  [harnDocument.id, read.id],
]);
const DROPS = new Map([
  [harnSkill.id, open.id],
  [harnWeapon.id, takeWeapon.id],
  [harnPower.id, learn.id],
  [harnOccupation.id, chooseOccupation.id],
]);

const own: Play = withHazards(hazardRules, {
  ...withMounts(feature(character, skills, combat, health, magic, advancement, world)),
  missingTimers: (actor, now) => [
    ...(isBeing(actor) ? [...missingClocks(actor, now), ...heldWaking(actor)] : []),
    ...(harnCharacter.is(actor) && actor.system.created ? countMonths(actor, now) : []),
  ],
  place: lightField(mapRules.levels),
  map: mapRules,
  combat: combatRules,
  party,
  fight,
  figures,
  itemFigures,
  sheet: (actor, context) => (isBeing(actor) ? sheetOf(actor, context) : { tabs: [] }),
  forms,
  itemBlocks,
  use(actor, item) {
    if (isBeing(actor) && harnSkill.is(item)) return useOfSkill(actor, item);
    const action = USES.get(item.type);
    return action ? { action, item: item.id } : undefined;
  },
  drop(_, dropped) {
    if (harnSkill.is(dropped) && dropped.system.group === "magic") return { action: attune.id };
    const action = DROPS.get(dropped.type);
    return action ? { action } : undefined;
  },
  dropOnItem,
  removed: (actor, item) => (isBeing(actor) && harnSkill.is(item) ? bequeathed(actor, item) : []),
  putAway: { ready: false, worn: false },
  listing,
  npcs: async () => (await import("./npcs.ts")).npcRules,
  check,
});

export const play = withLoot(harn, lootRules, own);
