import {
  derivation,
  effect,
  field,
  filed,
  gearOf,
  isCarried,
  rowOf,
  t,
  table,
  term,
  type Ask,
  type Cost,
  type Gear,
  type Text,
} from "../../core/index.ts";
import { add, at, set } from "../data/changes.ts";
import { isBeing, type Being } from "../data/actors.ts";
import type { Weapon } from "../data/items.ts";
import { RANGES } from "../data/vocabulary.ts";
import { letGo, weaponOf } from "./weapons.ts";

/** Each range band modifies a missile's EML (HB-06). */
export const rangeTable = table({
  id: "harnRanges",
  certainty: "confirmed",
  key: "band",
  columns: { band: field.choice(RANGES, "harn.field"), modifier: field.int() },
  rows: [
    { band: "short", modifier: 0 },
    { band: "medium", modifier: -20 },
    { band: "long", modifier: -40 },
    { band: "extreme", modifier: -80 },
  ],
});

const gearBySlug = derivation((actor: Being) => filed(gearOf(actor), ({ system }) => [system.slug]));

export const ammunitionOf = (actor: Being, { system }: Weapon): Gear[] =>
  (gearBySlug(actor).get(system.ammunition) ?? []).filter((it) => it.system.quantity > 0 && isCarried(actor, it));

/** HB-07: one of a bundle is thrown and the next is in hand. The last is left on the ground. */
export const thrownEffect = effect({
  id: "harn.thrown",
  accepts: isBeing,
  fields: { weapon: field.text() },
  changes({ weapon: id }, { actor }) {
    const weapon = weaponOf(actor, id);
    return weapon.system.quantity > 1
      ? [add(at(weapon, "quantity"), -1)]
      : [letGo(weapon), set(at(weapon, "carried"), false)];
  },
});

/** HB-07: a shot uses up an arrow, and a thrown weapon leaves the hand. */
function spending(actor: Being, weapon: Weapon): { costs: Cost[]; blocker?: Text } {
  const { missile, ammunition, natural } = weapon.system;
  if (missile === "thrown" && !natural) {
    const changes = [thrownEffect.deed({ weapon: weapon.id })];
    return { costs: [{ label: t("harn.attack.thrown", { weapon: weapon.name }), changes }] };
  }
  if (missile !== "shot" || !ammunition) return { costs: [] };
  const [pile] = ammunitionOf(actor, weapon);
  const blocker = t("harn.attack.noAmmunition", { weapon: weapon.name });
  if (!pile) return { costs: [], blocker };
  return {
    costs: [
      {
        label: t("harn.attack.spent", { name: pile.name }),
        changes: [add(at(pile, "quantity"), -1, { min: 0, orRefuse: blocker })],
      },
    ],
  };
}

export function askShot(actor: Being, ask: Ask, weapon: Weapon, target: Being | undefined) {
  const { range, missileImpact, missileAspect } = weapon.system;
  const feet = ask.distance(target, "ft");
  const options = RANGES.map((value) => ({
    value,
    label: t("harn.attack.band", { band: t(`harn.field.${value}`), feet: range[value] }),
  }));
  const band =
    feet === undefined
      ? ask.choice("band", t("harn.attack.orBand"), options)
      : (RANGES.find((it) => feet <= range[it]) ?? "extreme");
  const label = t("harn.attack.band", { band: t(`harn.field.${band}`), feet: range[band] });
  const { costs, blocker } = spending(actor, weapon);
  const farthest = Math.max(...Object.values(range));
  return {
    aspect: missileAspect,
    impact: missileImpact[band],
    term: term("range", label, rowOf(actor.settings, rangeTable, band).modifier, "HB-06", { always: true }),
    costs,
    blockers: [
      blocker,
      feet !== undefined && feet > farthest && t("harn.attack.tooFar", { weapon: weapon.name, feet: farthest }),
    ],
  };
}
