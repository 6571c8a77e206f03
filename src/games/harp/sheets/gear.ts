import {
  gearBlock,
  joined,
  rowOf,
  signed,
  sum,
  t,
  term,
  type Block,
  type ItemData,
  type Row,
  type Settings,
  type Text,
} from "../../../rules/core/index.ts";
import { isCharacter, type Character, type HarpActor } from "../../../rules/harp/data/actors.ts";
import { armourPenalty, armourTable, handsFull } from "../../../rules/harp/combat/armour.ts";
import { attackName } from "../../../rules/harp/combat/criticals.ts";
import { harpAmmunition, harpArmour, harpGear, harpShield, harpWeapon } from "../../../rules/harp/data/items.ts";
import { loadOf, loadTable } from "../../../rules/harp/character/load.ts";
import { harpAdder, harpRune } from "../../../rules/harp/magic/types.ts";
import { COINS } from "../../../rules/harp/data/vocabulary.ts";
import { rangeDetail } from "./fight.ts";
import { at } from "../../../rules/harp/data/changes.ts";
import { flames } from "../../../rules/harp/world/sight.ts";
import { isNatural } from "../../../rules/harp/world/loot.ts";

/** A line about a weapon, suit or shield. */
export function gearDetail(item: ItemData, settings: Settings | undefined): Text | undefined {
  if (harpWeapon.is(item)) return joined([attackName(item.system), rangeDetail(item)], " · ");
  if (harpShield.is(item))
    return t("harp.sheet.shield", { untrained: signed(item.system.untrained), trained: signed(item.system.trained) });
  if (!harpArmour.is(item)) return undefined;
  const { suit, fitted } = item.system;
  const row = settings ? rowOf(settings, armourTable, suit) : armourTable.rows.find(({ name }) => name === suit);
  const [least, most] = fitted ? [row?.fittedMin, row?.fittedMax] : [row?.unfittedMin, row?.unfittedMax];
  return row && t("harp.sheet.armour", { db: signed(row.db), least: least ?? 0, most: most ?? 0, cp: row.cp });
}

/** A suit's numbers are in the armour table, and so not in its form. */
export function armourBlocks(item: ItemData, settings: Settings): Block[] {
  const text = harpArmour.is(item) && gearDetail(item, settings);
  return text ? [{ kind: "notes", notes: [{ text }] }] : [];
}

function loadBlock(actor: Character): Block {
  const load = loadOf(actor);
  const armour = armourPenalty(actor);
  const limit = sum([
    term("limit", t(`harp.load.${load.name}`), load.pounds, "harp-load-limit"),
    term("st", t("harp.stat.st"), load.strength, "harp-load-limit"),
  ]);
  return {
    kind: "figures",
    figures: [
      { label: t("harp.sheet.carried"), value: load.carried },

      {
        label: t("harp.term.load"),
        value: load.over ? t("harp.sheet.overloaded") : t(`harp.load.${load.name}`),
        ...(load.manoeuvre && { tone: "bad" }),
      },
      { label: t("harp.sheet.upTo"), value: load.to, breakdown: limit },
      { label: t("harp.sheet.loadPenalty"), value: load.manoeuvre, ...(load.manoeuvre && { tone: "bad" }) },
      {
        label: t("harp.sheet.armourPenalty"),
        value: armour.total,
        breakdown: armour,
        ...(armour.total && { tone: "bad" }),
      },
    ],
    gauge: {
      label: t("harp.sheet.carried"),
      value: load.carried,
      bands: actor.settings
        .rows(loadTable)
        .map(({ name, pounds }) => ({ label: t(`harp.load.${name}`), to: pounds + load.strength })),
    },
  };
}

function protectionBlock(actor: HarpActor): Block {
  const rows = [...harpArmour.of(actor), ...harpShield.of(actor)].map((item): Row => ({
    id: item.id,
    item,
    label: item.name,
    detail: gearDetail(item, actor.settings),
    tags: [
      harpShield.is(item) && item.system.worn && handsFull(actor) && { label: t("harp.sheet.noHand"), tone: "bad" },
    ],
    cells: [
      { input: at(item, "worn"), live: true },
      harpArmour.is(item) ? { input: at(item, "fitted"), live: true } : "",
    ],
  }));
  return {
    kind: "list",
    id: "protection",
    title: t("harp.sheet.protection"),
    columns: [t("harp.field.worn"), t("harp.field.fitted")],
    rows,
  };
}

export const GEAR = [harpGear, harpWeapon, harpAmmunition, harpArmour, harpShield, harpAdder, harpRune].map(
  ({ id }) => id,
);

export function gearBlocks(actor: HarpActor): Block[] {
  const things = { ...actor, items: actor.items.filter((item) => !isNatural(item)) };
  return [
    ...(isCharacter(actor) ? [loadBlock(actor), protectionBlock(actor)] : []),
    flames.withButtons(actor, gearBlock(things, { coins: COINS, types: GEAR })),
  ];
}
