import {
  button,
  joined,
  t,
  type Block,
  type Row,
  type SheetContext,
  type Text,
  type Use,
} from "../../../rules/core/index.ts";
import { itemWork } from "../../../rules/core/view/figures.ts";
import { attackEml, blockEml } from "../figures-in-play.ts";
import { harnCharacter, type Being } from "../../../rules/harn/data/actors.ts";
import { harnWeapon, type Weapon } from "../../../rules/harn/data/items.ts";
import { ammunitionOf } from "../../../rules/harn/combat/missiles.ts";
import { isOpen } from "../../../rules/harn/skills/skill-base.ts";
import { RANGES } from "../../../rules/harn/data/vocabulary.ts";
import { powerOfWeapon } from "../../../rules/harn/combat/breath.ts";
import { summaryOf } from "../../../rules/harn/magic/summary.ts";
import {
  hardestBlow,
  isBreath,
  isInHand,
  isReady,
  usuallyMissile,
  weaponSkill,
} from "../../../rules/harn/combat/weapons.ts";
import { aspectsText, figureValue } from "./cells.ts";

/** "B3 E5 P3" in melee, or else a missile's impact by range: "P6/5/4/3". */
export function impactText(weapon: Pick<Weapon, "system">): Text {
  const { impact, missileAspect, missileImpact, areaAspect, areaImpact } = weapon.system;
  if (isBreath(weapon)) return aspectsText({ [areaAspect]: areaImpact });
  return aspectsText(
    usuallyMissile(weapon) ? { [missileAspect]: RANGES.map((it) => missileImpact[it]).join("/") } : impact,
  );
}

function missileText(actor: Being, weapon: Weapon): Text | false {
  const { missile, range, ammunition } = weapon.system;
  const left = () => ammunitionOf(actor, weapon).reduce((count, { system }) => count + system.quantity, 0);
  return (
    missile !== "none" &&
    joined(
      [
        t("harn.sheet.ranges", { feet: RANGES.map((it) => range[it]).join("/") }),
        missile === "shot" && ammunition && t("harn.sheet.shotsLeft", { left: left() }),
      ],
      " · ",
    )
  );
}

function weaponRow(actor: Being, weapon: Weapon): Row {
  const { id, name, system } = weapon;
  const skill = weaponSkill(actor, weapon);
  const melee = !usuallyMissile(weapon);
  const use: Use = { action: "harn.attack", item: id };
  const held = isInHand(actor, weapon);
  return {
    id,
    item: weapon,
    label: name,
    detail: joined(
      [
        isOpen(skill) ? `${skill.name} ${skill.system.ml}` : skill?.name,
        missileText(actor, weapon),
        isBreath(weapon) && summaryOf(powerOfWeapon(weapon)),
      ],
      " · ",
    ),
    use,
    tags: [
      system.broken && { label: t("harn.field.broken"), tone: "awful" },
      !system.broken && !isReady(actor, weapon) && { label: t("harn.sheet.notReady") },
      !skill && { label: t("harn.sheet.noSkill"), tone: "bad" },
      skill && !isOpen(skill) && { label: t("harn.sheet.unopened"), hint: t("harn.sheet.unopenedWeapon") },
    ],
    cells: [
      skill ? { ...figureValue(actor, itemWork(harnWeapon, weapon, attackEml)), use } : "—",
      blockEml(actor, weapon) ? figureValue(actor, itemWork(harnWeapon, weapon, blockEml)) : "—",
      { value: impactText(weapon), order: melee ? hardestBlow(weapon) : system.missileImpact.short },
      system.quality ?? "—",
    ],
    buttons: [
      !skill && button(t("harn.sheet.addSkill"), "plus", "harn.listWeaponSkill", { item: id }),
      !system.natural &&
        button(
          held ? t("harn.sheet.putAway") : t("harn.sheet.takeUp"),
          held ? "hand-back-fist" : "hand",
          "harn.ready",
          { item: id },
        ),
    ],
  };
}

/** Creation gives a character fists. One who was imported, or copied from paper, has yet to be given any. */
const lacksFist = (actor: Being): boolean =>
  harnCharacter.is(actor) && actor.system.created && !harnWeapon.of(actor).some(({ system }) => system.natural);

export const weaponBlock = (actor: Being, { editing }: SheetContext): Block => ({
  kind: "list",
  id: "weapons",
  title: t("harn.kinds.harnWeapon"),
  ...(editing && { types: [harnWeapon.id] }),
  empty: t("harn.sheet.noWeapons"),
  buttons: [
    lacksFist(actor) && button(t("harn.sheet.addFist"), "hand-fist", "harn.takeWeapon", { input: { weapon: "fist" } }),
  ],
  columns: [t("harn.field.attack"), t("harn.defence.block"), t("harn.injury.impact"), t("harn.sheet.wq")],
  rows: harnWeapon
    .of(actor)
    .toSorted((a, b) => Number(a.system.natural) - Number(b.system.natural))
    .map((weapon) => weaponRow(actor, weapon)),
});
