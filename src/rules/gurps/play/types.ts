// What play stores. It loads before Foundry is ready, so it holds schemas and no rules but the conditions.
import { actorType, field, type ActorCommon, type ActorView, type HouseRule, type Infer } from "../../core/index.ts";
import { gurpsRitual } from "../magic/ritual.ts";

const hidden = { hidden: true };

/** Spread into the schema of characters and NPCs. */
export const playActorFields = {
  hpLost: field.int({ min: 0 }),
  fpLost: field.int({ min: 0 }),
  /** AR-28: what each character point that is gone for good was spent on. Each lowers the total by 1. */
  burnedPoints: field.map(field.text(), hidden),
};

export type InPlay = ActorView<ActorCommon & Infer<typeof playActorFields>>;

export const gurpsTeam = actorType("gurpsTeam", {
  img: "systems/triskele/assets/icons/people.svg",
  role: "group",
  fields: {},
});

export const playActors = [gurpsTeam];
export const playItems = [gurpsRitual];

export const playHouseRules: HouseRule[] = ["AR-26", "AR-27", "AR-28", "AR-29", "AR-30", "AR-31", "AR-32"].map(
  (id) => ({ id }),
);

export const playConditions = ["dead", "dying", "unconscious", "stunned", "surprised", "prone"].map((id) => ({
  id,
  img: `systems/triskele/assets/icons/${id}.svg`,
}));

/** B10: the conditions that follow from HP and FP alone. */
export function playConditionsOf({ system }: InPlay, maxHp: number, maxFp: number): string[] {
  return [
    ...(maxHp > 0 && system.hpLost >= 6 * maxHp ? ["dead"] : []),
    ...(maxFp > 0 && system.fpLost >= 2 * maxFp ? ["unconscious"] : []),
  ];
}
