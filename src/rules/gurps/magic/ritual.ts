// What a ritual stores. It loads before Foundry is ready, so its energy is worked out in energy.ts.
import { field, itemType, type Infer } from "../../core/index.ts";

export const PATHS = ["body", "chance", "crossroads", "energy", "magic", "matter", "mind", "spirit", "undead"] as const;
export const VERBS = ["sense", "strengthen", "restore", "control", "destroy", "create", "transform"] as const;
export const UNITS = ["momentary", "minutes", "hours", "days", "weeks", "months", "years"] as const;
export const DAMAGE_TYPES = ["cr", "cut", "imp", "pi-", "pi", "pi+", "pi++", "burn", "cor", "tox", "fat"] as const;

export type Path = (typeof PATHS)[number];
export type DamageType = (typeof DAMAGE_TYPES)[number];

type Siblings = Record<string, unknown>;
const harms = ({ impact }: Siblings) => impact !== "none" && impact !== "healing";
const hasDice = ({ impact }: Siblings) => impact !== "none";

export const ritualFields = {
  effects: field.list(
    field.group({
      greater: field.flag(),
      verb: field.choice(VERBS, "gurps.verb"),
      path: field.choice(PATHS, "gurps.ritualPath", { label: "ritualPath" }),
    }),
    { label: "ritualEffects" },
  ),
  unit: field.choice(UNITS, "gurps.unit", { label: "ritualUnit" }),
  lasts: field.int({ initial: 1, min: 1, label: "ritualLasts", when: ({ unit }) => unit !== "momentary" }),
  range: field.number({ min: 0, label: "ritualRange" }),
  information: field.flag(),
  speed: field.number({ min: 0, label: "ritualSpeed" }),
  dimensions: field.int({ min: 0 }),
  radius: field.number({ min: 0, label: "ritualRadius" }),
  spared: field.int({ min: 0, when: ({ radius }) => Number(radius) > 0 }),
  subjectWeight: field.number({ min: 0 }),
  impact: field.choice(["none", "internal", "external", "explosive", "healing"], "gurps.impact"),
  dice: field.int({ initial: 1, min: 1, max: 999, label: "ritualDice", when: hasDice }),
  adds: field.int({ label: "ritualAdds", when: hasDice }),
  harm: field.choice(DAMAGE_TYPES, "gurps.harm", { when: harms }),
  traitsAdded: field.int({ min: 0 }),
  traitsRemoved: field.int({ min: 0 }),
  affliction: field.int({ min: 0 }),
  bestows: field.list(
    field.group({
      amount: field.int({ initial: 1 }),
      breadth: field.choice(["narrow", "moderate", "broad"], "gurps.breadth"),
      rolls: field.text({ label: "bestowsOn" }),
    }),
  ),
  extraEnergy: field.int({ min: 0 }),
  conditional: field.flag({ label: "ritualConditional" }),
  grimoire: field.int({ min: 0 }),
};

export type Design = Infer<typeof ritualFields>;

export const gurpsRitual = itemType("gurpsRitual", {
  img: "systems/triskele/assets/icons/spell.svg",
  fields: ritualFields,
  own: ["grimoire"],
});
