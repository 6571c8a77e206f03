import { field, itemType, type Infer } from "../../core/index.ts";

export const PATHS = ["body", "chance", "crossroads", "energy", "magic", "matter", "mind", "spirit", "undead"] as const;
export const VERBS = ["sense", "strengthen", "restore", "control", "destroy", "create", "transform"] as const;

export const ritualFields = {
  effects: field.list(
    field.group({
      greater: field.flag(),
      verb: field.choice(VERBS, "gurps.verb"),
      path: field.choice(PATHS, "gurps.path"),
    }),
    { label: "ritualEffects" },
  ),
};

export type Design = Infer<typeof ritualFields>;

export const gurpsRitual = itemType("gurpsRitual", {
  img: "systems/triskele/assets/icons/spell.svg",
  fields: ritualFields,
});
