// The half of the game that happens at the table: rolls, fights, missions and rituals.
import { refuse, t } from "../../rules/core/index.ts";
import type { ActorView, Button, ItemData, ItemView, Use } from "../../rules/core/index.ts";
import { attacksOf, fatigueOf, gurpsSkill, gurpsTrait, isPerson } from "../../rules/gurps/character.ts";
import { castingTable, manaTable, placeFields } from "../../rules/gurps/magic/caster.ts";
import { cast, resistRitual, trigger } from "../../rules/gurps/magic/casting.ts";
import { durationTable, verbTable } from "../../rules/gurps/magic/energy.ts";
import { abandon, beginRitual, gather, refill, tap, twisting } from "../../rules/gurps/magic/gathering.ts";
import { enchanting, ritualTimer } from "../../rules/gurps/magic/lasting.ts";
import { botchTable, quirkTable } from "../../rules/gurps/magic/progress.ts";
import { gurpsRitual } from "../../rules/gurps/magic/ritual.ts";
import { senseMana } from "../../rules/gurps/magic/senses.ts";
import { attackAction } from "../../rules/gurps/play/attack.ts";
import { combat } from "../../rules/gurps/play/combat.ts";
import { contest, oppose } from "../../rules/gurps/play/contests.ts";
import { criticalTables } from "../../rules/gurps/play/criticals.ts";
import { defend, powerBlock } from "../../rules/gurps/play/defend.ts";
import { fleshWound, reopen } from "../../rules/gurps/play/flesh-wound.ts";
import { healthRolls, mending, waking } from "../../rules/gurps/play/health-rolls.ts";
import { healing, injuring, loss } from "../../rules/gurps/play/injury.ts";
import { locationTable, randomLocationTable } from "../../rules/gurps/play/locations.ts";
import { beginMission, endMission, planMission, scout, strikeScouting } from "../../rules/gurps/play/mission.ts";
import { rangeTable, rapidFireTable } from "../../rules/gurps/play/range.ts";
import { fright, reaction, reactionTable } from "../../rules/gurps/play/reactions.ts";
import { ready } from "../../rules/gurps/play/ready.ts";
import { firstAid, mend, rest } from "../../rules/gurps/play/recovery.ts";
import { foil, judgeRetcon, retcon } from "../../rules/gurps/play/retcons.ts";
import { check, frequency, rollAction, selfControl, useTrait } from "../../rules/gurps/play/rolls.ts";
import { specialAttacks } from "../../rules/gurps/play/special-attacks.ts";
import { postureTable } from "../../rules/gurps/play/state.ts";
import { help } from "../../rules/gurps/play/support.ts";
import { maneuverAction } from "../../rules/gurps/play/turn.ts";
import { woundingTable } from "../../rules/gurps/play/wounding.ts";
import { magicTab, ritualBlocks } from "./table-magic.ts";
import { playTab } from "./table-play.ts";
import { teamSheet } from "./table-team.ts";

function actionFor(actor: ActorView, item: ItemView): string | undefined {
  if (!isPerson(actor)) return undefined;
  if (gurpsSkill.is(item)) return rollAction.id;
  if (gurpsRitual.is(item)) return beginRitual.id;
  if (attacksOf(actor).some((attack) => attack.item.id === item.id)) return attackAction.id;
  if (!gurpsTrait.is(item)) return undefined;
  if (item.system.selfControl !== null) return selfControl.id;
  if (item.system.frequency !== null) return frequency.id;
  return fatigueOf(actor, item) ? useTrait.id : undefined;
}

const forAll: Button[] = [
  { label: t("gurps.recovery.rest"), icon: "bed", use: { action: rest.id } },
  { label: t("gurps.fright.title"), icon: "ghost", use: { action: fright.id } },
  { label: t("gurps.field.per"), icon: "eye", use: { action: rollAction.id, input: { attribute: "per" } } },
];

const forFoes: Button[] = [
  { label: t("gurps.defence.dodge"), use: { action: defend.id, input: { prefer: "dodge" } } },
  ...["ht", "will", "per"].map((attribute) => ({
    label: t(`gurps.field.${attribute}`),
    use: { action: rollAction.id, input: { attribute } },
  })),
];

export const atTable = {
  actions: [
    [rollAction, help, contest, oppose, selfControl, frequency, useTrait, reaction, fright],
    [maneuverAction, ready, attackAction, ...specialAttacks, defend, powerBlock],
    [...healthRolls, rest, firstAid, mend, fleshWound, reopen],
    [beginMission, scout, strikeScouting, planMission, retcon, foil, judgeRetcon, endMission],
    [beginRitual, refill, gather, tap, abandon, cast, resistRitual, trigger, senseMana],
  ].flat(),
  effects: [injuring, loss, healing, enchanting, twisting],
  timers: [waking, mending, ritualTimer],
  tables: [
    [rangeTable, rapidFireTable, postureTable, locationTable, randomLocationTable, woundingTable],
    [...criticalTables, reactionTable, verbTable, durationTable, castingTable, manaTable, quirkTable, botchTable],
  ].flat(),
  combat,
  place: placeFields,
  playTab,
  magicTab,
  teamSheet,
  use(actor: ActorView, item: ItemView): Use | undefined {
    const action = actionFor(actor, item);
    return action ? { action, item: item.id } : undefined;
  },
  drop: (actor: ActorView, dropped: ItemData): Use | undefined =>
    isPerson(actor) ? undefined : refuse(t("gurps.mission.noItems", { name: dropped.name })),
  itemBlocks: ritualBlocks,
  check,
  forAll,
  forFoes,
};
