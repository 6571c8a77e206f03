import { button, filed, gearBlock, isCarried, joined, oneOf, rounded, t } from "../../../rules/core/index.ts";
import type { Block, Figure, Gear } from "../../../rules/core/index.ts";
import type { Character, Person } from "../../../rules/gurps/data/actors.ts";
import { drAt, limitOf, partsOf } from "../../../rules/gurps/combat/armour.ts";
import { DOLLARS } from "../../../rules/gurps/data/campaign.ts";
import { loadOf } from "../../../rules/gurps/character/encumbrance.ts";
import { isCheap, pilesOf, priceOf } from "../../../rules/gurps/character/equipment.ts";
import { bonusesOn } from "../../../rules/gurps/character/features.ts";
import { gurpsGear } from "../../../rules/gurps/data/items.ts";
import { costOfLiving } from "../../../rules/gurps/character/status.ts";
import { gearBought, wealthOf } from "../../../rules/gurps/character/wealth.ts";
import { dollars, explained, pounds } from "./cells.ts";
import { useOf } from "./uses.ts";
import { pointsForMoney } from "../../../rules/gurps/character/trait-cost.ts";
import { flames } from "../../../rules/gurps/world/sight.ts";

function livingFigure(actor: Character): Figure {
  const breakdown = costOfLiving(actor);
  const under = { value: t("gurps.sheet.aMonth") };
  return { label: t("gurps.sheet.living"), value: dollars(breakdown.total), breakdown, under };
}

function loadBlock(actor: Character): Block {
  const { basicLift, weight, level, limits } = loadOf(actor);
  return {
    kind: "figures",
    title: t("gurps.sheet.load"),
    buttons: [!actor.system.creating && button(t("gurps.sheet.payLiving"), "house", "gurps.payLiving")],
    figures: [
      { label: t("gurps.sheet.carried"), value: pounds(weight) },
      {
        label: t("gurps.term.encumbrance"),
        value: oneOf("gurps.load", level),
        tone: level ? "bad" : undefined,
        under: { value: t("gurps.sheet.upTo", { weight: pounds(limits[level] ?? 0) }) },
      },
      { label: t("gurps.sheet.basicLift"), value: pounds(basicLift) },
      livingFigure(actor),
    ],
    gauge: {
      label: t("gurps.sheet.load"),
      value: weight,
      bands: limits.map((to, index) => ({ label: oneOf("gurps.load", Math.min(4, index)), to })),
    },
  };
}

/** AR-11: what there is to spend while the character is being made. */
function allowanceBlock(actor: Character): Block {
  const { starting, allowance } = wealthOf(actor);
  const left = allowance - gearBought(actor);
  return {
    kind: "figures",
    title: t("field.money"),
    buttons: [actor.settings.on(pointsForMoney) && button(t("gurps.field.moneyPoints"), "coins", "gurps.tradePoints")],
    figures: [
      { label: t("gurps.sheet.startingWealth"), value: dollars(starting.total), breakdown: starting },
      { label: t("gurps.sheet.allowance"), value: dollars(allowance) },
      { label: t("gurps.sheet.leftForGear"), value: dollars(left), tone: left < 0 ? "bad" : undefined },
    ],
  };
}

function drFigure(actor: Person, { id, label }: ReturnType<typeof partsOf>[number]): Figure {
  const breakdown = drAt(actor, id);
  const kinds = filed(breakdown.limited, (layer) => [limitOf(actor, layer)]);
  const others = [...kinds].map(([against, layers]) => {
    const dr = layers.reduce((all, { amount }) => all + amount, breakdown.total);
    return t("gurps.sheet.drAgainst", { dr, against });
  });
  return {
    label,
    value: breakdown.total,
    breakdown: explained(breakdown),
    ...(others.length > 0 && { under: { value: joined(others) } }),
  };
}

function gearRow(actor: Person, item: Gear) {
  if (!gurpsGear.is(item)) return {};
  const { equipped, signature, notes, modes, modifiers, defenseBonus } = item.system;
  const wearable =
    (modes.length > 0 || bonusesOn(item).length > 0 || defenseBonus > 0 || !equipped) && isCarried(actor, item);
  return {
    weight: rounded(pilesOf(actor).byId.get(item.id)?.weight ?? 0, 2),
    price: priceOf(actor.settings, item),
    detail: joined([...modifiers.map(({ on, name }) => on && name), notes], "; "),
    use: equipped ? useOf(actor, item) : undefined,
    tags: [
      !equipped && { label: t("gurps.sheet.stowed") },
      signature && { label: t("gurps.field.signature") },
      isCheap(actor.settings, item) && { label: t("gurps.sheet.cheap") },
    ],
    buttons: [
      wearable &&
        button(
          t(equipped ? "gurps.sheet.stow" : "gurps.sheet.equip"),
          equipped ? "box-archive" : "hand",
          "gurps.equip",
          { item: item.id },
        ),
    ],
  };
}

export const inventoryBlock = (actor: Person): Block =>
  flames.withButtons(
    actor,
    gearBlock(actor, { coins: DOLLARS, types: [gurpsGear.id], more: (item) => gearRow(actor, item) }),
  );

export const gearBlocks = (actor: Character): (Block | false)[] => [
  actor.system.creating && allowanceBlock(actor),
  loadBlock(actor),
  inventoryBlock(actor),
  {
    kind: "figures",
    title: t("gurps.sheet.drByLocation"),
    figures: partsOf(actor).map((part) => drFigure(actor, part)),
  },
];
