// A made-up actor in hm3's format, and the parts to build others from.

let serial = 0;
export const item = (type: string, name: string, system: object = {}, rest: object = {}) => ({
  _id: `item${String(++serial).padStart(12, "0")}`,
  name,
  type,
  system: { notes: "", description: "", source: "", macros: { type: "script", command: "" }, ...system },
  effects: [],
  ...rest,
});

export const skill = (name: string, formula: string, masteryLevel: unknown = 50, more: object = {}) =>
  item("skill", name, { type: "Combat", skillBase: { formula, value: 0 }, masteryLevel, ...more });

export const gear = (type: string, name: string, system: object = {}) =>
  item(type, name, {
    quantity: 1,
    weight: 1,
    value: 6,
    isCarried: true,
    isEquipped: true,
    container: "on-person",
    arcane: { isArtifact: false, isAttuned: false, charges: -1, ego: 0 },
    ...system,
  });

const SINGLE = ["Skull", "Face", "Neck", "Thorax", "Abdomen", "Groin"];
const PAIRED = ["Shoulder", "Upper Arm", "Elbow", "Forearm", "Hand", "Hip", "Thigh", "Knee", "Calf", "Foot"];
export const humanBody = (armour = {}) =>
  [...SINGLE, ...PAIRED.flatMap((part) => [`Left ${part}`, `Right ${part}`])].map((name) =>
    item("armorlocation", name, { impactType: name.replace(/^Left|^Right| /g, "").toLowerCase(), ...armour }),
  );

/** The attributes of HB-03's whole-character check. */
const ABILITIES = {
  strength: 12,
  stamina: 10,
  dexterity: 14,
  agility: 14,
  eyesight: 14,
  hearing: 14,
  smell: 12,
  voice: 16,
  intelligence: 14,
  aura: 10,
  will: 14,
  comeliness: 10,
  morality: 9,
};

export const actor = (items: unknown[] = [], system: object = {}, rest: object = {}) => ({
  _id: "actor00000000001",
  name: "Brenna of Thay",
  type: "character",
  img: "icons/svg/mystery-man.svg",
  system: {
    abilities: Object.fromEntries(Object.entries(ABILITIES).map(([name, base]) => [name, { base }])),
    sunsign: "Tarael-Tai",
    species: "Human",
    gender: "Female",
    occupation: "Ferrywoman",
    fatigue: 0,
    move: { base: 70 },
    shockIndex: { max: 100, value: 100 },
    description: "***INIT***",
    biography: null,
    ...system,
  },
  items: [...items, ...humanBody()],
  effects: [],
  ...rest,
});

export const ferrywoman = (stealth = 48, biography = "<p>She rows the Thard.</p>") =>
  actor(
    [
      skill("Stealth", "@agl, @hrg, @wil, Hirin:2, Tarael:2, Tai:2", stealth, { type: "Physical" }),
      skill("Unarmed", "@str, @dex, @agl, Madada:2, Lado:2, Ulandus:2", 52),
      skill("Staff (Spear)", "@str, @str, @dex, Aralius, Feniri, Ulandus", 61),
      gear("weapongear", "Staff", { assocSkill: null, attack: 20, defense: 15, blunt: 4, edged: -1, piercing: -1 }),
      gear("miscgear", "Pence", { quantity: 31, value: 1, weight: 0.004 }),
    ],
    { biography },
  );
