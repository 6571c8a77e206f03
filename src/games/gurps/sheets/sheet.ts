import { shown } from "../../../rules/core/view/figures.ts";
import { dodgeNow } from "../figures-in-play.ts";
import { joined, oneOf, t } from "../../../rules/core/index.ts";
import type { Figure, ItemView, Row, Sheet, SheetContext, Tab } from "../../../rules/core/index.ts";
import { isCharacter, type Character, type Npc, type Person } from "../../../rules/gurps/data/actors.ts";
import { gurpsRitual } from "../../../rules/gurps/magic/ritual.ts";
import { gurpsSkill, gurpsTrait } from "../../../rules/gurps/data/items.ts";
import { moveOf } from "../../../rules/gurps/character/encumbrance.ts";
import { openFindings } from "../../../rules/gurps/advancement/findings/index.ts";
import { pointsOf } from "../../../rules/gurps/advancement/points.ts";
import { gearBlocks } from "./gear.ts";
import { magicTab, ritualRow } from "./magic.ts";
import { statBlocks } from "./npc.ts";
import { playTab } from "./play.ts";
import { creationSteps, pointBlocks, unspentFigure } from "./points.ts";
import { skillBlocks, skillRow } from "./skills.ts";
import { traitBlocks, traitRows } from "./traits.ts";

const tab = (id: string, icon: string, blocks: Tab["blocks"], badge?: number): Tab => ({
  id,
  label: oneOf("gurps.tab", id),
  icon,
  blocks,
  ...(badge && { badge }),
});

export function headFigures(actor: Person): Figure[] {
  return [
    { id: "dodge", label: t("gurps.field.dodge"), ...shown(actor, dodgeNow) },
    { id: "move", label: t("gurps.sheet.move"), ...shown(actor, moveOf) },
    ...(isCharacter(actor) ? [unspentFigure(actor)] : []),
  ];
}

const characterTabs = (actor: Character, context: SheetContext): Tab[] => [
  tab("play", "dice", () => [actor.system.creating && creationSteps(actor), ...playTab(actor, context)]),
  tab("skills", "graduation-cap", () => skillBlocks(actor, context)),
  tab("traits", "star", () => traitBlocks(actor)),
  tab("gear", "suitcase", () => gearBlocks(actor)),
  tab("magic", "wand-sparkles", () => magicTab(actor, context)),
  tab("build", "scale-balanced", () => pointBlocks(actor, context), openFindings(actor).length),
];

const npcTabs = (actor: Npc, context: SheetContext): Tab[] => [
  tab("play", "dice", () => playTab(actor, context)),
  tab("stats", "list", () => statBlocks(actor, context), openFindings(actor).length),
  tab("magic", "wand-sparkles", () => magicTab(actor, context)),
];

function itemRow(actor: Person, item: ItemView): Row | undefined {
  if (gurpsSkill.is(item)) return skillRow(actor, item, false);
  if (gurpsRitual.is(item)) return ritualRow(actor, item);
  return gurpsTrait.is(item) ? traitRows(actor, item, undefined, 0)[0] : undefined;
}

export function personSheet(actor: Person, context: SheetContext): Sheet {
  const figures = headFigures(actor);
  const rowOf = (item: ItemView) => itemRow(actor, item);
  if (!isCharacter(actor)) return { figures, rowOf, tabs: npcTabs(actor, context) };
  const subtitle = joined(
    [t("gurps.sheet.worth", { points: pointsOf(actor).total.total }), actor.system.profile.player],
    " · ",
  );
  return { subtitle, figures, rowOf, tabs: characterTabs(actor, context) };
}
