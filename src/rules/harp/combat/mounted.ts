// Fighting from the saddle (CP-09).
import { action, t, term, type MaybeTerm, type PlanContext, type Text } from "../../core/index.ts";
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
import { cannotAct, rollTotal } from "../character/penalties.ts";
import { isFoe, isHarp, type HarpActor } from "../data/actors.ts";
import type { Weapon } from "../data/items.ts";
import { SIZES } from "../data/vocabulary.ts";
import { isStunned } from "../health/condition.ts";
import { allOrNothing } from "../skills/all-or-nothing.ts";
import { askDifficulty } from "../skills/manoeuvre.ts";
import { skillOf } from "../skills/skills.ts";
import { asAction } from "./acting.ts";

export const riding: RidingRules<HarpActor> = {
  is: isHarp,
  actions: { mount: "harp.mount", dismount: "harp.dismount", keepSeat: "harp.keepSeat" },
  isDown: (actor) => Boolean(cannotAct(actor)),
  bears: (mount) => isFoe(mount) && mount.system.bulk !== "normal",
  shakes: (before, after) => after.system.stun > before.system.stun || (isStunned(after) && !isStunned(before)),
};

const ridingSkill = (actor: HarpActor) => skillOf(actor, "riding", { category: "outdoor", stats: ["ag", "sd"] });

export const mount = action({
  id: "harp.mount",
  by: isHarp,
  plan: (context) => asAction(context, "other", planMount(riding, context)),
});

export const dismount = action({
  id: "harp.dismount",
  by: isHarp,
  plan: (context) => planDismount(riding, context, (plan) => asAction(context, "other", plan)),
});

/** The feet from a saddle to the ground, which is a Tiny fall. */
const FALL = 5;

/** A stunned rider needs a Medium Riding maneuver to stay on. */
export const keepSeat = action({
  id: "harp.keepSeat",
  by: isHarp,
  plan: (context) =>
    planKeepSeat(riding, context, FALL, () => {
      const { actor, ask } = context;
      const terms = [askDifficulty(ask, actor.settings)];
      const { roll, ...plan } = allOrNothing(ask, actor, ridingSkill(actor), { terms, fumbles: "moving" });
      return {
        ...plan,
        async resolve(dice) {
          const { success, outcome } = await roll(dice);
          return { ...outcome, ...(success ? STAYS_ON : thrown(actor, FALL)) };
        },
      };
    }),
});

/** An OB is at most this much above the Riding total. */
const ABOVE_RIDING = 50;
const OVER_FOOT = 10;

interface Mounted {
  /** What the cap takes off the OB, as a number of 0 or less. */
  capped: number;
  terms: MaybeTerm[];
  /** The weapon as it strikes. */
  weapon: Weapon;
  blocker: Text | false;
}

/** What being mounted makes of an attack. A lance in a charge at pace ×3 or more is one size larger. */
export function askMounted(
  context: PlanContext<HarpActor, unknown, unknown>,
  { weapon, ob, missile, target }: { weapon: Weapon; ob: number; missile: boolean; target: HarpActor | undefined },
): Mounted {
  const { mount: steed, leads, blocker } = ridingOf(riding, context);
  if (!steed) return { capped: 0, terms: [], weapon, blocker };
  const { actor, ask } = context;
  const capped = Math.min(0, rollTotal(actor, ridingSkill(actor)).total + ABOVE_RIDING - ob);
  const charges =
    leads && !missile && weapon.system.slug.split("-").includes("lance") && ask.flag("charge", t("harp.riding.charge"));
  const size = (charges && SIZES[SIZES.indexOf(weapon.system.size) + 1]) || weapon.system.size;
  const terms = [
    term("riding", t("harp.riding.cap"), capped, "CP-09"),
    !missile && !(target && seatOf(target)) && term("mounted", t("harp.riding.overFoot"), OVER_FOOT, "CP-09"),
  ];
  return { capped, terms, weapon: { ...weapon, system: { ...weapon.system, size } }, blocker };
}
