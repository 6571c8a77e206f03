import { specialsText } from "../../../rules/core/creatures/specials.ts";
import { specialRules } from "../../../rules/gurps/world/creatures.ts";
import {
  button,
  filed,
  joined,
  oneOf,
  t,
  type Block,
  type Row,
  type Tag,
  type Text,
} from "../../../rules/core/index.ts";
import { isCharacter, type Person } from "../../../rules/gurps/data/actors.ts";
import { rollLabel } from "../../../rules/gurps/advancement/traits.ts";
import { gurpsTrait, type Trait } from "../../../rules/gurps/data/items.ts";
import { classOf } from "../../../rules/gurps/advancement/points.ts";
import { membersOf, traitCost } from "../../../rules/gurps/character/trait-cost.ts";
import { byHandIn, isPartlyByHand } from "../../../rules/gurps/traits/by-hand.ts";
import { isOn } from "../../../rules/gurps/character/traits.ts";
import { listedDamage } from "./cells.ts";
import { findingsAbout, findingTags } from "./findings.ts";
import { useOf } from "./uses.ts";
import { at } from "../../../rules/gurps/data/changes.ts";

const CLASSES = ["advantage", "perk", "feature", "disadvantage", "quirk"];

function detailOf(trait: Trait): Text {
  const { modifiers, selfControl, frequency, involved, notes, modes, specials } = trait.system;
  return joined(
    [
      selfControl && t("gurps.sheet.selfControl", { roll: rollLabel(selfControl) }),
      frequency && t("gurps.sheet.appears", { roll: rollLabel(frequency) }),
      ...modifiers.map(({ on, name, levels }) => on && (levels ? `${name} ${levels}` : name)),
      ...modes.map(
        (mode) =>
          mode.level !== null && t("gurps.sheet.typedAttack", { level: mode.level, damage: listedDamage(mode) }),
      ),
      specials.length > 0 && specialsText(specialRules, trait),
      involved,
      notes,
    ],
    "; ",
  );
}

function byHandTag(actor: Person, trait: Trait): Tag | false {
  const { whole, modifiers } = byHandIn(actor, trait);
  if (whole) return { label: t("byHand.played"), hint: t("gurps.sheet.traitByHand") };
  const names = joined(modifiers.map(({ name }) => name));
  return (
    modifiers.length > 0 && { label: joined([t("byHand.played"), names], ": "), hint: t("gurps.sheet.modifiersByHand") }
  );
}

export function traitRows(actor: Person, trait: Trait, group: Text | undefined, depth: number): Row[] {
  const { levels, off, twist, kind } = trait.system;
  const breakdown = traitCost(actor, trait);
  const level = levels === null ? undefined : { value: levels, input: at(trait, "levels") };
  const use = useOf(actor, trait);
  const row: Row = {
    id: trait.id,
    item: trait,
    label: trait.name,
    detail: detailOf(trait),
    tags: [
      off && { label: t("gurps.field.traitOff") },
      twist && { label: t("gurps.field.twistPoints") },
      kind === "alternatives" && { label: t("gurps.traitKind.alternatives") },
      isOn(actor, trait) && byHandTag(actor, trait),
      isOn(actor, trait) &&
        isPartlyByHand(actor, trait) && { label: t("gurps.sheet.partlyByHand"), hint: t("gurps.sheet.restByHand") },
      ...findingTags(actor, trait),
    ],
    use,
    cells: isCharacter(actor) ? [level, { value: breakdown.total, breakdown }] : [level],
    buttons: [
      use && { label: t("gurps.sheet.useTrait"), icon: "dice", use },
      button(t("gurps.sheet.setTrait"), "sliders", "gurps.setTrait", { item: trait.id }),
    ],
    group,
    depth,
  };
  return [row, ...(membersOf(actor).get(trait.id) ?? []).flatMap((it) => traitRows(actor, it, group, depth + 1))];
}

export function traitBlocks(actor: Person): Block[] {
  const classes = filed(membersOf(actor).get("") ?? [], (trait): string[] => [
    classOf(trait, traitCost(actor, trait).total),
  ]);
  const rows = CLASSES.flatMap((name) => {
    const group = isCharacter(actor) ? oneOf("gurps.class", name) : undefined;
    return (classes.get(name) ?? []).flatMap((trait) => traitRows(actor, trait, group, 0));
  });
  return [
    findingsAbout(actor, gurpsTrait.of(actor)),
    {
      kind: "list",
      id: "traits",
      title: t("gurps.tab.traits"),
      types: [gurpsTrait.id],
      empty: t("gurps.sheet.noTraits"),
      columns: [t("gurps.build.level"), ...(isCharacter(actor) ? [t("gurps.sheet.cp")] : [])],
      rows,
    },
  ];
}
