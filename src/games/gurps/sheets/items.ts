import { signed, t, type Block, type Figure, type ItemView, type Settings } from "../../../rules/core/index.ts";
import type { Person } from "../../../rules/gurps/data/actors.ts";
import { attackOf } from "../../../rules/gurps/combat/attacks.ts";
import { understood } from "../../../rules/gurps/combat/weapons/by-hand.ts";
import { formatDamage } from "../../../rules/gurps/combat/weapons/damage.ts";
import { priceOf, weightOf } from "../../../rules/gurps/character/equipment.ts";
import { gurpsGear, gurpsSkill, gurpsTrait, type RowItem } from "../../../rules/gurps/data/items.ts";
import type { Mode } from "../../../rules/gurps/data/rows.ts";
import { gurpsTemplate } from "../../../rules/gurps/data/template.ts";
import { skillLevel } from "../../../rules/gurps/skills/skills.ts";
import { listedCost, traitCost } from "../../../rules/gurps/character/trait-cost.ts";
import { byHandTag, difficultyText, dollars, listedDamage, pounds, rangeText } from "./cells.ts";
import { templateBlock } from "./template.ts";

/** "+0F": F for fencing, and U for unbalanced. */
const listedParry = ({ parry, fencing, unbalanced }: Mode): string =>
  parry === null ? "" : `${signed(parry)}${fencing ? "F" : ""}${unbalanced ? "U" : ""}`;

/** While the item is edited, its form has the heading, and this shows what the form comes to. */
function modesBlock(item: RowItem, actor: Person | undefined, editing: boolean): Block {
  const rows = item.system.modes.map((stored, index) => {
    const attack = actor && attackOf(actor, item, stored, index);
    const { mode, byHand } = attack ?? understood({ items: [] }, item, stored);
    const shown = (breakdown = attack?.level) => breakdown && { value: breakdown.total, breakdown };
    const parry = attack ? attack.parry && shown(attack.parry) : listedParry(mode);
    const range = attack ? rangeText(attack.range) : mode.range;
    const cells = [
      attack ? formatDamage(attack.damage) : listedDamage(mode),
      mode.ranged ? range : (attack ?? mode).reach,
      parry,
    ];
    return {
      id: String(index),
      label: mode.usage || item.name,
      detail: mode.notes,
      tags: [byHandTag(byHand)],
      cells: [...cells, shown()],
    };
  });
  const columns = [t("gurps.field.damage"), t("gurps.sheet.reachOrRange"), t("gurps.field.parry")];
  return {
    kind: "list",
    id: "modes",
    ...(!editing && { title: t("gurps.field.modes") }),
    columns: actor ? [...columns, t("gurps.build.level")] : columns,
    rows,
  };
}

function figuresOf(item: ItemView, settings: Settings, actor: Person | undefined): Figure[] {
  if (gurpsTrait.is(item)) {
    const breakdown = actor ? traitCost(actor, item) : listedCost(settings, item);
    return [{ label: t("gurps.build.cost"), value: breakdown.total, breakdown }];
  }
  if (gurpsSkill.is(item)) {
    const breakdown = actor && skillLevel(actor, item).breakdown;
    const difficulty = { label: t("gurps.field.skillDifficulty"), value: difficultyText(item) };
    return [difficulty, ...(breakdown ? [{ label: t("gurps.build.level"), value: breakdown.total, breakdown }] : [])];
  }
  if (!gurpsGear.is(item)) return [];
  return [
    { label: t("field.price"), value: dollars(priceOf(settings, item)) },
    { label: t("gurps.field.build"), value: pounds(weightOf(item)) },
  ];
}

const isRowItem = (item: ItemView): item is RowItem => "modes" in item.system;

export function itemBlocks(item: ItemView, settings: Settings, actor: Person | undefined, editing = false): Block[] {
  if (gurpsTemplate.is(item)) return [templateBlock(settings, item.system.parts)];
  return isRowItem(item)
    ? [{ kind: "figures", figures: figuresOf(item, settings, actor) }, modesBlock(item, actor, editing)]
    : [];
}
