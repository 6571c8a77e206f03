import { action, at, createItem, refuse, set, t, take } from "../core/index.ts";
import { isBeing } from "./actors.ts";
import { harnArmour, harnWeapon } from "./items.ts";
import { skillOf } from "./skill-base.ts";
import { weaponSkill } from "./weapons.ts";

const toggled = (item: { id: string; name: string }, path: string, on: boolean) => ({
  title: item.name,
  quiet: true,
  costs: [{ changes: [set(at(item, path), on), ...(on ? [set(at(item, "carried"), true)] : [])] }],
});

/** Takes a weapon in hand, picking it up if need be, or puts it away. */
export const ready = action({
  id: "harn.ready",
  by: isBeing,
  uses: harnWeapon.is,
  plan: ({ item }) => toggled(item, "ready", !(item.system.ready && item.system.carried)),
});

export const wear = action({
  id: "harn.wear",
  by: isBeing,
  uses: harnArmour.is,
  plan: ({ item }) => toggled(item, "worn", !item.system.worn),
});

/** A weapon brings its skill along, unopened, so that the sheet can show what it is used at (HM-29). */
export const takeWeapon = action({
  id: "harn.takeWeapon",
  by: isBeing,
  catalogue: true,
  plan({ actor, dropped, catalogue, newId }) {
    if (!harnWeapon.is(dropped)) refuse(t("refusal.nothingDropped"));
    const skill = weaponSkill(actor, dropped, catalogue);
    const listed = skill && !skillOf(actor, skill.system.slug) ? [createItem(newId(), skill)] : [];
    return { title: dropped.name, quiet: true, costs: [{ changes: [take(actor, dropped, newId()), ...listed] }] };
  },
});
