import {
  joined,
  signed,
  t,
  type Block,
  type Figure,
  type ItemData,
  type ItemView,
  type Play,
  type Settings,
  type Text,
} from "../../rules/core/index.ts";
import { isCharacter, isPerson, type Person } from "../../rules/gurps/actors.ts";
import { attackOf, formatDamage } from "../../rules/gurps/attacks.ts";
import { errorsOfTaking } from "../../rules/gurps/build/edit.ts";
import { priceOf, weightOf } from "../../rules/gurps/equipment.ts";
import { gurpsGear, gurpsModifier, gurpsSkill, gurpsTrait, type RowItem } from "../../rules/gurps/items.ts";
import type { Mode } from "../../rules/gurps/rows.ts";
import { skillLevel, skillOrDefault } from "../../rules/gurps/skills.ts";
import { classOf } from "../../rules/gurps/points.ts";
import { listedCost, traitCost } from "../../rules/gurps/trait-cost.ts";
import { dollars, pounds } from "./gear-view.ts";
import { difficultyText } from "./skills-view.ts";

/** "sw+1 cut", as a book lists it. */
export const listedDamage = ({ muscle, damage, damagePerLevel, damageType }: Mode): string =>
  `${muscle === "none" ? damage || damagePerLevel : muscle + (/^\d/.test(damage) ? `+${damage}` : damage)} ${damageType}`.trim();

function modesBlock(item: RowItem, actor: Person | undefined): Block {
  const rows = item.system.modes.map((mode, index) => {
    const attack = actor && attackOf(actor, item, mode, index);
    const shown = (breakdown = attack?.level) => breakdown && { value: breakdown.total, breakdown };
    const parry = attack ? attack.parry && shown(attack.parry) : mode.parry === null ? "" : signed(mode.parry);
    const range = attack ? [attack.range.half, attack.range.max].filter(Boolean).join("/") : mode.range;
    const cells = [attack ? formatDamage(attack.damage) : listedDamage(mode), mode.ranged ? range : mode.reach, parry];
    return { id: String(index), label: mode.usage || item.name, detail: mode.notes, cells: [...cells, shown()] };
  });
  const columns = [t("gurps.field.damage"), t("gurps.sheet.reachOrRange"), t("gurps.field.parry")];
  return {
    kind: "list",
    id: "modes",
    title: t("gurps.field.modes"),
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

export function itemBlocks(item: ItemView, settings: Settings, owner: Parameters<typeof isPerson>[0]): Block[] {
  const actor = isPerson(owner) ? owner : undefined;
  return isRowItem(item)
    ? [{ kind: "figures", figures: figuresOf(item, settings, actor) }, modesBlock(item, actor)]
    : [];
}

/** Why a person should not take a skill or trait: they have it and there is no more to take, or a rule forbids it. */
function blockersOf(person: Person | undefined, item: ItemData, single: boolean): Text[] {
  if (!person) return [];
  const held =
    single && person.items.some(({ type, system }) => type === item.type && system.slug === item.system.slug);
  return held ? [t("refusal.alreadyTaken", { name: item.name })] : errorsOfTaking(person, item);
}

export function listing(item: ItemData, { actor }: Parameters<Play["listing"]>[1]): ReturnType<Play["listing"]> {
  const person = isPerson(actor) ? actor : undefined;
  if (gurpsModifier.is(item)) return { cost: item.system.cost };
  if (gurpsSkill.is(item)) {
    const level = person && skillOrDefault(person, item).level;
    const detail = joined([difficultyText(item), level !== undefined && t("gurps.sheet.nowAt", { level })]);
    const { kind, specializations } = item.system;
    const learned = { ...item, system: { ...item.system, points: 1 } };
    // A technique's parent is picked as it is taken.
    const blockers = kind === "technique" ? [] : blockersOf(person, learned, !specializations);
    return { detail, group: t(`gurps.skillKinds.${kind}`), blockers };
  }
  if (gurpsGear.is(item)) {
    const { modes, weight, price } = item.system;
    const budgeted = person && isCharacter(person) && person.system.creating;
    return { detail: joined([...modes.map(listedDamage), pounds(weight)]), cost: dollars(price), budgeted };
  }
  if (!gurpsTrait.is(item)) return {};
  const { points, perLevel, levels, modifiers, asks } = item.system;
  const cost =
    person && isCharacter(person) ? listedCost(person.settings, item).total : points + perLevel * (levels ?? 0);
  const varies = modifiers.some(({ set }) => set);
  const sign = cost || parseFloat(modifiers.find(({ on }) => on)?.cost ?? "") || 0;
  return {
    group: t(`gurps.class.${classOf(item, sign)}`),
    detail: levels !== null && perLevel ? t("gurps.sheet.hasLevels") : undefined,
    cost: varies ? t("gurps.sheet.varies") : t("gurps.sheet.costsCp", { cost }),
    blockers: blockersOf(person, item, !asks && levels === null && !modifiers.length),
  };
}
