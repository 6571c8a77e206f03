// Fighting from the saddle (CG-10).
import { action, optionsOf, t, term } from "../../core/index.ts";
import type { MaybeTerm, Plan, Text } from "../../core/index.ts";
import {
  planDismount,
  planKeepSeat,
  planMount,
  ridingOf,
  STAYS_ON,
  thrown,
  type RidingRules,
} from "../../core/world/riding.ts";
import { seatOf } from "../../core/world/seats.ts";
import { currentSt, isPerson, sizeOf, skillNamed, type Attack, type Person } from "../character/character.ts";
import { is } from "../health/hindrances.ts";
import { isOut, type Acting } from "../health/state.ts";
import { attributeRoll, rollTerms, skillRoll, type Rollable } from "../skills/rollable.ts";
import { successRoll } from "../skills/success.ts";
import { acting, taking } from "./turn.ts";

export const riding: RidingRules<Person> = {
  is: isPerson,
  actions: { mount: "gurps.mount", dismount: "gurps.dismount", keepSeat: "gurps.keepSeat" },
  isDown: isOut,
  bears: (mount, rider) => sizeOf(mount) > sizeOf(rider),
  shakes: (before, after) => ["stunned", "prone"].some((state) => is(after, state) && !is(before, state)),
};

const UNTRAINED = -5;

/** The best Riding on the sheet, or DX-5. */
function ridingRoll(actor: Person): Rollable {
  const dx = attributeRoll(actor, "dx");
  const terms = [...dx.terms, term("default", t("gurps.riding.untrained"), UNTRAINED, "gurps-default")];
  return skillRoll(skillNamed(actor, "riding")) ?? { ...dx, key: "skill:riding", level: dx.level + UNTRAINED, terms };
}

/** Getting on or off takes the turn. */
function asMove({ combat }: Acting, plan: Plan): Plan {
  const inCombat = Boolean(combat);
  const changes = [acting.deed({ inCombat }), ...taking(inCombat, { maneuver: "move" })];
  return { ...plan, costs: [...(plan.costs ?? []), { changes }] };
}

export const mount = action({
  id: "gurps.mount",
  by: isPerson,
  plan: (context) => asMove(context, planMount(riding, context)),
});

export const dismount = action({
  id: "gurps.dismount",
  by: isPerson,
  plan: (context) => planDismount(riding, context, (plan) => asMove(context, plan)),
});

/** In yards. */
const FALL = 2;
const REINS = { both: 0, one: -1, none: -3 };
const STUNNED = -4;

/** A stunned rider rolls Riding-4, or falls 2 yards. */
export const keepSeat = action({
  id: "gurps.keepSeat",
  by: isPerson,
  remember: true,
  plan: (context) =>
    planKeepSeat(riding, context, FALL, () => {
      const { actor, ask, combat } = context;
      const options = optionsOf(["both", "one", "none"], "gurps.reins");
      const hands = ask.choice("hands", t("gurps.riding.hands"), options, { initial: combat ? "one" : "both" });
      const breakdown = ask.terms([
        ...rollTerms(actor, ridingRoll(actor), Boolean(combat)),
        term("hands", t(`gurps.reins.${hands}`), REINS[hands], "CG-10"),
        is(actor, "stunned") && term("stunned", t("condition.stunned"), STUNNED, "CG-10"),
      ]);
      return successRoll(actor, breakdown, ({ success }) => (success ? STAYS_ON : thrown(actor, FALL)));
    }),
});

/** A rider's defences lose 1 for each point of Riding below this. */
const STEADY = 12;

export const ridingDefence = (actor: Person): MaybeTerm =>
  seatOf(actor) && term("riding", t("gurps.riding.unsteady"), Math.min(0, ridingRoll(actor).level - STEADY), "CG-10");

/** From this relative speed on, a melee attack is -1 to hit and +1 to damage. */
const FAST = 7;
const LANCE_ADDS = 3;

interface Mounted {
  terms: MaybeTerm[];
  damage: Attack["damage"];
  blocker: Text | false;
}

/** What a mount on either side makes of an attack at this skill level. */
export function askMounted(
  context: Acting,
  { mode, item, damage }: Attack,
  level: number,
  target: Person | undefined,
): Mounted {
  const { actor, ask } = context;
  const { mount: steed, leads, blocker } = ridingOf(riding, context);
  const cap = steed && term("riding", t("gurps.riding.cap"), Math.min(0, ridingRoll(actor).level - level), "CG-10");
  if (mode.ranged || !(steed || (target && seatOf(target)))) return { terms: [cap], damage, blocker };
  const speed = ask.number("speed", t("gurps.riding.speed"), { min: 0, max: 999, hint: t("gurps.riding.speedHint") });
  const fast = speed >= FAST;
  const terms = [cap, fast && term("speed", t("gurps.riding.fast"), -1, "CG-10")];
  const lance = steed && leads && item.system.slug.split("-").includes("lance");
  const hint = t("gurps.riding.yardsHint");
  const yards = lance ? ask.number("yards", t("gurps.riding.yards"), { initial: speed, min: 0, max: 999, hint }) : 0;
  // A lance that has too little behind it for a die is only a spear.
  const dice = steed ? Math.floor((currentSt(steed) * yards) / 100) : 0;
  const dealt = dice ? { dice, adds: LANCE_ADDS } : { adds: damage.adds + Number(fast) };
  return { terms, damage: { ...damage, ...dealt }, blocker };
}
