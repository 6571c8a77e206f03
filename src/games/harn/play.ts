import { joined, refuse, signed, slugify, t, type Play } from "../../rules/core/index.ts";
import { harnCharacter, isBeing } from "../../rules/harn/actors.ts";
import { ailmentEffect, ailmentTimer } from "../../rules/harn/ailments.ts";
import { attack, rangeTable } from "../../rules/harn/attack.ts";
import { appraisalTable, appraise, craft, qualityTable, valueTable } from "../../rules/harn/crafts.ts";
import { chooseOccupation, createAttributes, createBirthday, finishCreation } from "../../rules/harn/creation.ts";
import { defend } from "../../rules/harn/defence.ts";
import { develop, discardRoll } from "../../rules/harn/development.ts";
import { listWeaponSkill, ready, takeWeapon, wear } from "../../rules/harn/equipment.ts";
import { exert, fatigueEffect, rest, restTimer } from "../../rules/harn/fatigue.ts";
import { createOptions, createSkills, createTongue } from "../../rules/harn/first-skills.ts";
import {
  bleedingTimer,
  bloodTimer,
  healingTimer,
  missingClocks,
  removeInjury,
  treatmentTable,
} from "../../rules/harn/healing.ts";
import { blowEffect, hazard, injuryEffect } from "../../rules/harn/injury.ts";
import { study, train } from "../../rules/harn/instruction.ts";
import { harnDocument, harnOccupation, harnPower, harnSkill, harnWeapon } from "../../rules/harn/items.ts";
import { jump, jumpTable } from "../../rules/harn/jumping.ts";
import { carry, lift, liftingTable } from "../../rules/harn/lifting.ts";
import { locationTable, materialTable } from "../../rules/harn/locations.ts";
import { matrixTables } from "../../rules/harn/matrix.ts";
import { conflictTable, mentalAttack, mentalDefence, mentalYield } from "../../rules/harn/mental-conflict.ts";
import { award, countMonths, dateAt, endMonth, maintain, monthTimer, work } from "../../rules/harn/month.ts";
import { addSkills, bequeathed, nativeTable, open, repairSigns, specialise } from "../../rules/harn/opening.ts";
import { opposedReply, opposedTest } from "../../rules/harn/opposed.ts";
import { attend, callPhysician, stanch, treat } from "../../rules/harn/physician.ts";
import { cast } from "../../rules/harn/powers.ts";
import { read } from "../../rules/harn/reading.ts";
import { fumble, kill, shock, stumble, wake, wakeTimer } from "../../rules/harn/shock.ts";
import { attributeTest, skillTest } from "../../rules/harn/skill-test.ts";
import { notice, sneak, stealthTable } from "../../rules/harn/stealth.ts";
import { combatRules } from "../../rules/harn/turns.ts";
import { ATTRIBUTES } from "../../rules/harn/vocabulary.ts";
import { createKit, createWealth, wealthTable } from "../../rules/harn/wealth.ts";
import { button } from "./cells.ts";
import { keyFigures, penaltyFigure } from "./fighting.ts";
import { dropOnItem, itemBlocks, listing } from "./item-views.ts";
import { notesOn, sheetOf } from "./sheet.ts";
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

/** `[[/check stealth -10]]`, `[[/check mental conflict]]` or `[[/check will]]`. */
const check: Play["check"] = (words) => {
  const modifier = /^[+-]?\d{1,3}$/.test(words.at(-1) ?? "") ? Number(words.at(-1)) : undefined;
  const name = (modifier === undefined ? words : words.slice(0, -1)).join(" ");
  const named = slugify(name);
  if (!/\p{L}/u.test(named)) refuse(t("harn.test.badLink"));
  const attribute = ATTRIBUTES.find((it) => it === named);
  const title = attribute
    ? t(`harn.attribute.${attribute}`)
    : name.replace(/(?<=^|\s)\p{Ll}/gu, (letter) => letter.toUpperCase());
  return {
    label: joined([title, modifier && signed(modifier)], " "),
    action: attribute ? attributeTest.id : skillTest.id,
    input: { ...(attribute ? { attribute } : { named }), ...(modifier && { modifier }) },
  };
};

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
  party: {
    figures: (actor) => [
      ...(isBeing(actor) ? [...keyFigures(actor), penaltyFigure(actor, "physical")] : []),
      ...(harnCharacter.is(actor) ? [{ label: t("harn.field.smp"), value: actor.system.smp }] : []),
    ],
    notes: (actor) => (isBeing(actor) ? notesOn(actor) : []),
    forAll: [
      button(t("harn.monthEnd.title"), "calendar-check", endMonth.id),
      button(t("harn.work.title"), "briefcase", work.id),
      button(t("harn.award.title"), "gift", award.id),
      button(t("harn.fatigue.exert"), "person-hiking", exert.id),
      button(t("harn.fatigue.rest"), "bed", rest.id),
    ],
    forFoes: [
      button(t("harn.stealth.awareness"), "eye", skillTest.id, { input: { named: "awareness" } }),
      button(t("harn.defence.dodge"), "person-running", skillTest.id, { input: { named: "dodge" } }),
      button(t("harn.shock.title"), "bolt", shock.id),
      button(t("harn.stumble.title"), "person-falling", stumble.id),
    ],
    date: dateAt,
  },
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
