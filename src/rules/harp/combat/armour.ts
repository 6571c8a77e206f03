import {
  clamp,
  derivation,
  field,
  houseRule,
  isCarried,
  rowOf,
  sum,
  t,
  table,
  term,
  type Breakdown,
  type Gear,
  type Term,
} from "../../core/index.ts";
import { isFoe, type HarpActor } from "../data/actors.ts";
import { granted } from "../character/bonuses.ts";
import { harpArmour, harpShield, harpWeapon } from "../data/items.ts";
import { skillOf, skillTotal } from "../skills/skills.ts";
import { ARMOURS } from "../data/vocabulary.ts";

/** Tough Hide hinders one who wears armour over it. */
export const toughHideUnderArmour = houseRule("HP-13");

const penalty = () => field.int({ max: 0 });

export const armourTable = table({
  id: "harpArmour",
  certainty: "confirmed",
  key: "name",
  columns: {
    name: field.choice(ARMOURS, "harp.armour"),
    db: field.int(),
    fittedMin: penalty(),
    fittedMax: penalty(),
    unfittedMin: penalty(),
    unfittedMax: penalty(),
    cp: field.int({ min: 0 }),
  },
  rows: [
    { name: "softLeather", db: 20, fittedMin: 0, fittedMax: -20, unfittedMin: -6, unfittedMax: -26, cp: 2 },
    { name: "rigidLeather", db: 30, fittedMin: -5, fittedMax: -40, unfittedMin: -10, unfittedMax: -80, cp: 4 },
    { name: "chain", db: 40, fittedMin: -10, fittedMax: -60, unfittedMin: -20, unfittedMax: -120, cp: 6 },
    { name: "plateAndChain", db: 50, fittedMin: -15, fittedMax: -80, unfittedMin: -30, unfittedMax: -160, cp: 8 },
    { name: "plate", db: 60, fittedMin: -20, fittedMax: -100, unfittedMin: -40, unfittedMax: -200, cp: 10 },
  ],
});

const isWorn = (actor: HarpActor, item: Gear & { system: { worn: boolean } }): boolean =>
  item.system.worn && item.system.quantity > 0 && isCarried(actor, item);

/** The suit that is worn, with its row of the armour table. Of several, the one that protects best. */
export function wornArmour(actor: HarpActor) {
  return harpArmour
    .of(actor)
    .filter((item) => isWorn(actor, item))
    .map((item) => ({ item, ...rowOf(actor.settings, armourTable, item.system.suit) }))
    .toSorted((a, b) => b.db + b.item.system.bonus - a.db - a.item.system.bonus)[0];
}

/** A two-handed or off-hand weapon leaves no hand for a shield. */
export const handsFull = (actor: HarpActor): boolean =>
  harpWeapon.of(actor).some((item) => {
    const { hands, held, quantity } = item.system;
    return hands > (held === "main" ? 1 : 0) && held !== "stowed" && quantity > 0 && isCarried(actor, item);
  });

export const wornShields = (actor: HarpActor) =>
  harpShield.of(actor).filter((item) => isWorn(actor, item) && !handsFull(actor));

/** HP-13: under any armour, Tough Hide costs the minimum fitted MP of the best armour that is no better than it. */
function hideTerm(actor: HarpActor): Term | undefined {
  const hide = actor.settings.on(toughHideUnderArmour) ? granted(actor, "toughHide") : 0;
  const like = actor.settings
    .rows(armourTable)
    .filter(({ db }) => db <= hide)
    .toSorted((a, b) => b.db - a.db)[0];
  return like && term("hide", t("harp.term.hide"), like.fittedMin, "HP-13");
}

/** The manoeuvre penalty of worn armour. A foe's typed numbers already allow for it. */
export const armourPenalty = derivation((actor: HarpActor): Breakdown => {
  const worn = !isFoe(actor) && wornArmour(actor);
  if (!worn) return sum([]);
  const [least, most] = worn.item.system.fitted
    ? [worn.fittedMin, worn.fittedMax]
    : [worn.unfittedMin, worn.unfittedMax];
  const skill = skillOf(actor, "armor");
  return sum([
    term("armour", worn.item.name, most, "harp-armour-penalty"),
    term("skill", skill.name, clamp(skillTotal(actor, skill).total, 0, Math.max(0, least - most)), "harp-armour-skill"),
    hideTerm(actor),
  ]);
});
