import type { Play } from "../../rules/core/index.ts";
import { harnCharacter, isBeing } from "../../rules/harn/actors.ts";
import { ailmentEffect, ailmentTimer } from "../../rules/harn/ailments.ts";
import { appraisalTable, appraise } from "../../rules/harn/appraisal.ts";
import { materialTable } from "../../rules/harn/armour.ts";
import { attack } from "../../rules/harn/attack.ts";
import { hazard } from "../../rules/harn/blows.ts";
import { craft, qualityTable, valueTable } from "../../rules/harn/crafts.ts";
import { chooseOccupation, createAttributes, createBirthday, finishCreation } from "../../rules/harn/creation.ts";
import { defend } from "../../rules/harn/defence.ts";
import { develop, discardRoll } from "../../rules/harn/development.ts";
import { award, work } from "../../rules/harn/earning.ts";
import { listWeaponSkill, ready, takeWeapon, wear } from "../../rules/harn/equipment.ts";
import { exert, fatigueEffect, rest, restTimer } from "../../rules/harn/fatigue.ts";
import { createOptions, createSkills, createTongue } from "../../rules/harn/first-skills.ts";
import { bleedingTimer, bloodTimer, healingTimer, missingClocks, removeInjury } from "../../rules/harn/healing.ts";
import { blowEffect, injuryEffect } from "../../rules/harn/injury.ts";
import { study, train } from "../../rules/harn/instruction.ts";
import { harnDocument, harnOccupation, harnPower, harnSkill, harnWeapon } from "../../rules/harn/items.ts";
import { jump, jumpTable } from "../../rules/harn/jumping.ts";
import { carry, lift, liftingTable } from "../../rules/harn/lifting.ts";
import { locationTable } from "../../rules/harn/locations.ts";
import { matrixTables } from "../../rules/harn/matrix.ts";
import { conflictTable, mentalAttack, mentalDefence, mentalYield } from "../../rules/harn/mental-conflict.ts";
import { fumble, stumble } from "../../rules/harn/mishaps.ts";
import { rangeTable } from "../../rules/harn/missiles.ts";
import { countMonths, endMonth, maintain, monthTimer } from "../../rules/harn/month.ts";
import { addSkills, nativeTable, open } from "../../rules/harn/opening.ts";
import { opposedReply, opposedTest } from "../../rules/harn/opposed.ts";
import { attend, callPhysician, stanch, treat } from "../../rules/harn/physician.ts";
import { cast } from "../../rules/harn/powers.ts";
import { read } from "../../rules/harn/reading.ts";
import { check } from "../../rules/harn/roll-links.ts";
import { kill, shock, wake, wakeTimer } from "../../rules/harn/shock.ts";
import { repairSigns } from "../../rules/harn/sign-repair.ts";
import { attributeTest, skillTest } from "../../rules/harn/skill-test.ts";
import { bequeathed, specialise } from "../../rules/harn/specialties.ts";
import { notice, sneak, stealthTable } from "../../rules/harn/stealth.ts";
import { combatRules } from "../../rules/harn/turns.ts";
import { createKit, createWealth, wealthTable } from "../../rules/harn/wealth.ts";
import { treatmentTable } from "../../rules/harn/wounds.ts";
import { dropOnItem, itemBlocks, listing } from "./item-views.ts";
import { party } from "./party.ts";
import { sheetOf } from "./sheet.ts";
import { useOfSkill } from "./skills.ts";

const USES = new Map([
  [harnWeapon.id, attack.id],
  [harnPower.id, cast.id],
  [harnDocument.id, read.id],
]);
const DROPS = new Map([
  [harnSkill.id, open.id],
  [harnWeapon.id, takeWeapon.id],
  [harnOccupation.id, chooseOccupation.id],
]);

export const play: Play = {
  actions: [
    [skillTest, attributeTest, opposedTest, opposedReply, open, addSkills, specialise, repairSigns],
    [createAttributes, createBirthday, chooseOccupation, createTongue],
    [createSkills, createOptions, createWealth, createKit, finishCreation],
    [endMonth, work, study, train, award, develop, discardRoll, maintain],
    [jump, sneak, notice, read, appraise, craft, lift, carry, mentalAttack, mentalDefence, mentalYield, cast],
    [takeWeapon, listWeaponSkill, ready, wear],
    [attack, defend, hazard, shock, wake, kill, fumble, stumble],
    [callPhysician, treat, stanch, attend, removeInjury, exert, rest],
  ].flat(),
  effects: [blowEffect, injuryEffect, fatigueEffect, ailmentEffect],
  timers: [monthTimer, restTimer, wakeTimer, healingTimer, bleedingTimer, bloodTimer, ailmentTimer],
  missingTimers: (actor, now) => [
    ...(isBeing(actor) ? missingClocks(actor, now) : []),
    ...(harnCharacter.is(actor) && actor.system.created ? countMonths(actor, now) : []),
  ],
  tables: [
    [jumpTable, stealthTable, appraisalTable, valueTable, qualityTable, liftingTable, conflictTable, wealthTable],
    [nativeTable, ...matrixTables, rangeTable, locationTable, materialTable, treatmentTable],
  ].flat(),
  combat: combatRules,
  party,
  sheet: (actor, context) => (isBeing(actor) ? sheetOf(actor, context) : { tabs: [] }),
  itemBlocks,
  use(actor, item) {
    if (isBeing(actor) && harnSkill.is(item)) return useOfSkill(actor, item);
    const action = USES.get(item.type);
    return action ? { action, item: item.id } : undefined;
  },
  drop(_, dropped) {
    const action = DROPS.get(dropped.type);
    return action ? { action } : undefined;
  },
  dropOnItem,
  removed: (actor, item) => (isBeing(actor) && harnSkill.is(item) ? bequeathed(actor, item) : []),
  putAway: { ready: false, worn: false },
  listing,
  check,
};
