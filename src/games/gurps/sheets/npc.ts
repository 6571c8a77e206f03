import { oneOf, t, type Block, type Figure, type Place, type SheetContext } from "../../../rules/core/index.ts";
import { attributeOf } from "../../../rules/gurps/character/attributes.ts";
import { dodgeOf } from "../../../rules/gurps/character/encumbrance.ts";
import type { Npc } from "../../../rules/gurps/data/actors.ts";
import { own } from "../../../rules/gurps/data/changes.ts";
import { PRIMARY, SECONDARY } from "../../../rules/gurps/data/rows.ts";
import { formPaths } from "./cells.ts";
import { openNotes } from "./findings.ts";
import { inventoryBlock } from "./gear.ts";
import { FACTS, natureFigures } from "./points.ts";
import { skillBlocks } from "./skills.ts";
import { traitBlocks } from "./traits.ts";

const SCORES = [...PRIMARY, ...SECONDARY, "dodge" as const];

/** The scores to read, or boxes to type them in. A box that is left blank shows what it comes to. */
function scoresBlock(actor: Npc, typing: boolean): Block {
  const { scores, moveLost, dr, sm } = actor.system;
  const stored = (id: string, input: Place, value: number): Figure => ({
    label: oneOf("gurps.field", id),
    input,
    value,
    live: typing,
  });
  const figures = SCORES.map((id): Figure => {
    const breakdown = id === "dodge" ? dodgeOf(actor) : attributeOf(actor, id);
    const figure = stored(id, own(`scores.${id}`), breakdown.total);
    if (!typing) return { ...figure, breakdown };
    const under = { value: t("gurps.npc.workedOut", { score: breakdown.total }), breakdown };
    return { ...figure, ...(scores[id] === null && { under }) };
  });
  return {
    kind: "figures",
    title: t("gurps.attributeList.attributes"),
    figures: [
      ...figures,
      moveLost > 0 && stored("moveLost", own("moveLost"), moveLost),
      (typing || dr !== 0) && stored("dr", own("dr"), dr),
      stored("sm", own("sm"), sm),
    ],
  };
}

/** All that an NPC is made of, on one tab. */
export function statBlocks(actor: Npc, context: SheetContext): (Block | false)[] {
  const { editing } = context;
  const lists = [...skillBlocks(actor, context), ...traitBlocks(actor)].filter(({ kind }) => kind === "list");
  return [
    { kind: "notes", notes: openNotes(actor) },
    // Until it has an item it is still being typed in.
    scoresBlock(actor, editing || !actor.items.length),
    { kind: "figures", inline: true, figures: natureFigures(actor) },
    ...lists.map((list) => ({ ...list, half: !editing })),
    inventoryBlock(actor),
    editing && {
      kind: "form",
      title: t("gurps.sheet.more"),
      paths: formPaths(
        own("progression"),
        own("coreSkill"),
        ...FACTS.toReversed(),
        own("leftHanded"),
        own("male"),
        own("specialist"),
        own("body"),
      ),
    },
  ];
}
