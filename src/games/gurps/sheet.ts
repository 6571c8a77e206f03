import { joined, t, type Block, type Figure, type Sheet, type SheetContext, type Tab } from "../../rules/core/index.ts";
import { isCharacter, type Character, type Person } from "../../rules/gurps/actors.ts";
import { dodgeOf, moveOf } from "../../rules/gurps/encumbrance.ts";
import { openFindings } from "../../rules/gurps/findings/index.ts";
import { pointsOf } from "../../rules/gurps/points.ts";
import { openNotes } from "./findings-view.ts";
import { gearBlocks, inventoryBlock } from "./gear-view.ts";
import { magicTab } from "./magic-view.ts";
import { playTab } from "./play-view.ts";
import { creationSteps, FACTS, natureBlock, pointBlocks, unspentFigure } from "./points-view.ts";
import { skillBlocks } from "./skills-view.ts";
import { traitBlocks } from "./traits-view.ts";

const tab = (id: string, icon: string, blocks: Tab["blocks"], badge?: number): Tab => ({
  id,
  label: t(`gurps.tab.${id}`),
  icon,
  blocks,
  ...(badge && { badge }),
});

export function headFigures(actor: Person): Figure[] {
  const [dodge, move] = [dodgeOf(actor), moveOf(actor)];
  return [
    { label: t("gurps.field.dodge"), value: dodge.total, breakdown: dodge },
    { label: t("gurps.sheet.move"), value: move.total, breakdown: move },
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

/** All that an NPC is made of, on one tab. */
function statBlocks(actor: Person, context: SheetContext): (Block | false)[] {
  return [
    { kind: "notes", notes: openNotes(actor) },
    { kind: "form", live: true, paths: ["scores", "dr", "sm"] },
    ...[...skillBlocks(actor, context), ...traitBlocks(actor)].filter(({ kind }) => kind === "list"),
    inventoryBlock(actor),
    natureBlock(actor),
    context.editing && {
      kind: "form",
      title: t("gurps.sheet.more"),
      paths: ["leftHanded", ...FACTS, "specialist", "coreSkill", "body"],
    },
  ];
}

const npcTabs = (actor: Person, context: SheetContext): Tab[] => [
  tab("play", "dice", () => playTab(actor, context)),
  tab("stats", "list", () => statBlocks(actor, context), openFindings(actor).length),
  tab("magic", "wand-sparkles", () => magicTab(actor, context)),
];

export function personSheet(actor: Person, context: SheetContext): Sheet {
  const figures = headFigures(actor);
  if (!isCharacter(actor)) return { figures, tabs: npcTabs(actor, context) };
  const subtitle = joined(
    [t("gurps.sheet.worth", { points: pointsOf(actor).total.total }), actor.system.profile.player],
    " · ",
  );
  return { subtitle, figures, tabs: characterTabs(actor, context) };
}
