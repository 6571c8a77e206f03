import type { Action } from "../../rules/core/index.ts";
import { characterActions } from "../../rules/gurps/build/character.ts";
import { equip } from "../../rules/gurps/build/gear.ts";
import { npcActions } from "../../rules/gurps/build/npc.ts";
import { rulingActions } from "../../rules/gurps/build/rulings.ts";
import { skillActions } from "../../rules/gurps/build/skills.ts";
import { traitActions } from "../../rules/gurps/build/traits.ts";
import { abandon, beginRitual, refill } from "../../rules/gurps/magic/beginning.ts";
import { cast, resistRitual, trigger } from "../../rules/gurps/magic/casting.ts";
import { gather } from "../../rules/gurps/magic/gathering.ts";
import { senseMana } from "../../rules/gurps/magic/senses.ts";
import { tap } from "../../rules/gurps/magic/tapping.ts";
import { attackAction } from "../../rules/gurps/play/attack.ts";
import { slam } from "../../rules/gurps/play/bodily.ts";
import { contest, oppose } from "../../rules/gurps/play/contests.ts";
import { powerBlock } from "../../rules/gurps/play/control.ts";
import { defend } from "../../rules/gurps/play/defend.ts";
import { feint } from "../../rules/gurps/play/feint.ts";
import { fleshWound, reopen } from "../../rules/gurps/play/flesh-wound.ts";
import { fright } from "../../rules/gurps/play/fright.ts";
import { breakFree, grapple, takedown } from "../../rules/gurps/play/grappling.ts";
import { healthRolls } from "../../rules/gurps/play/health-rolls.ts";
import { beginMission, endMission, planMission, scout, strikeScouting } from "../../rules/gurps/play/mission.ts";
import { reaction } from "../../rules/gurps/play/reactions.ts";
import { ready } from "../../rules/gurps/play/ready.ts";
import { firstAid, mend, rest } from "../../rules/gurps/play/recovery.ts";
import { foil, judgeRetcon, retcon } from "../../rules/gurps/play/retcons.ts";
import { rollAction } from "../../rules/gurps/play/rolls.ts";
import { help } from "../../rules/gurps/play/support.ts";
import { frequency, selfControl, useTrait } from "../../rules/gurps/play/trait-rolls.ts";
import { maneuverAction } from "../../rules/gurps/play/turn.ts";
export const actions: Action[] = [
  [...characterActions, ...traitActions, ...skillActions, ...rulingActions, ...npcActions, equip],
  [rollAction, help, contest, oppose, selfControl, frequency, useTrait, reaction, fright],
  [maneuverAction, ready, attackAction, slam, feint, grapple, breakFree, takedown, defend, powerBlock],
  [...healthRolls, rest, firstAid, mend, fleshWound, reopen],
  [beginMission, scout, strikeScouting, planMission, retcon, foil, judgeRetcon, endMission],
  [beginRitual, refill, gather, tap, abandon, cast, resistRitual, trigger, senseMana],
].flat();
