import {
  button,
  joined,
  t,
  type Block,
  type ItemView,
  type Row,
  type Sheet,
  type SheetContext,
  type Tab,
} from "../../../rules/core/index.ts";
import { ridingBlock } from "../../../rules/core/world/riding.ts";
import { riding } from "../../../rules/harp/combat/mounted.ts";
import type { Character, Foe, HarpActor } from "../../../rules/harp/data/actors.ts";
import { harpCulture, harpProfession, harpRace, harpSkill } from "../../../rules/harp/data/items.ts";
import { harpAdder, harpSpell, harpTattoo } from "../../../rules/harp/magic/types.ts";
import { weaponsOf } from "../../../rules/harp/combat/weapons.ts";
import {
  budgetBlock,
  budgetNotes,
  levelNotes,
  dpBlock,
  levelBlock,
  originsBlock,
  statsBlock,
  talentsBlock,
} from "./character.ts";
import {
  actionsBlock,
  alertsBlock,
  attacksBlock,
  headerFigures,
  healthBlock,
  resistanceFigures,
  woundsBlock,
} from "./fight.ts";
import { gearBlocks } from "./gear.ts";
import { castingBlocks, inForceBlock, magicTab } from "./magic.ts";
import { adderRow, spellRow, tattooRow } from "./magic-rows.ts";
import { skillRow, skillsAtHand, skillsBlock } from "./skills.ts";
import { creationBlock, owedBlock } from "./steps.ts";
import { own, pathsOf } from "../../../rules/harp/data/changes.ts";

const fightBlocks = (actor: HarpActor, context: SheetContext): (Block | undefined)[] => [
  alertsBlock(actor, context),
  ridingBlock(riding, actor, context),
  inForceBlock(actor),
  attacksBlock(actor, context),
  actionsBlock(actor),
  { kind: "figures", title: t("harp.sheet.resistances"), inline: true, figures: resistanceFigures(actor) },
  ...castingBlocks(actor, context),
  woundsBlock(actor, context),
];

const playTab = (blocks: Tab["blocks"]): Tab => ({ id: "play", label: t("harp.sheet.play"), icon: "dice-d20", blocks });

const magicAndGear = (actor: HarpActor, context: SheetContext): Tab[] => [
  magicTab(actor, context),
  { id: "gear", label: t("gear.title"), icon: "sack-xmark", blocks: () => gearBlocks(actor) },
];

function itemRow(actor: HarpActor, item: ItemView, context: SheetContext): Row | undefined {
  if (harpSkill.is(item)) return skillRow(actor, item, context);
  if (harpSpell.is(item)) return spellRow(actor, item, context, false);
  if (harpAdder.is(item)) return adderRow(actor, item, context);
  return harpTattoo.is(item) ? tattooRow(actor, item, context) : undefined;
}

export function characterSheet(actor: Character, context: SheetContext): Sheet {
  const { level, creation } = actor.system;
  const names = (items: readonly { name: string }[]) =>
    joined(
      items.map(({ name }) => name),
      "/",
    );
  return {
    subtitle: joined(
      [
        t("harp.ledger.level", { level }),
        ...[harpCulture, harpRace, harpProfession].map((type) => type.of(actor).length && names(type.of(actor))),
      ],
      " · ",
    ),
    figures: headerFigures(actor),
    rowOf: (item) => itemRow(actor, item, context),
    tabs: [
      playTab(() => [
        creation.done ? healthBlock(actor) : creationBlock(actor),
        ...fightBlocks(actor, context),
        skillsAtHand(actor),
      ]),
      {
        id: "skills",
        label: t("harp.field.skills"),
        icon: "list-check",
        blocks: () => [dpBlock(actor), budgetBlock(actor), skillsBlock(actor, context)],
      },
      ...magicAndGear(actor, context),
      {
        id: "character",
        label: t("harp.sheet.character"),
        icon: "user",
        badge:
          budgetNotes(actor).length +
          Number(creation.done && owedBlock(actor) !== undefined) +
          levelNotes(actor).length,
        blocks: () => [
          statsBlock(actor),
          levelBlock(actor),
          dpBlock(actor),
          budgetBlock(actor),
          creation.done && owedBlock(actor),
          originsBlock(actor),
          talentsBlock(actor),
          context.editing && {
            kind: "form",
            title: t("harp.sheet.more"),
            paths: pathsOf("height", "extraDp", "fromPaper", "stun", "bonuses"),
            buttons: [creation.done && button(t("harp.create.resume"), "list-check", "harp.resumeCreation")],
          },
        ],
      },
    ],
  };
}

const FOE_NUMBERS = pathsOf("level", "hits", "db", "initiative", "move", "actions", "manoeuvre", "bulk", "rr");
const FOE_DETAILS = pathsOf("nature", "quickness", "constitution", "darkVision", "stun", "immune", "bonuses");

function natureBlock({ system }: Foe): Block {
  const { nature, quickness, constitution, darkVision, immune } = system;
  const immunities = (["stun", "bleeding"] as const).filter((it) => immune[it]).map((it) => t(`harp.field.${it}`));
  return {
    kind: "figures",
    figures: [
      { label: t("harp.field.nature"), value: t(`harp.nature.${nature}`) },
      { label: t("harp.field.quickness"), value: quickness, input: own("quickness") },
      { label: t("harp.field.constitution"), value: constitution, input: own("constitution") },
      darkVision !== null && { label: t("harp.field.darkVision"), value: darkVision, input: own("darkVision") },
      immunities.length > 0 && { label: t("harp.field.immune"), value: joined(immunities) },
    ],
  };
}

export function foeSheet(actor: Foe, context: SheetContext): Sheet {
  const { level, bulk } = actor.system;
  // Until a foe has an attack it is still being typed in.
  const typing = context.editing || !weaponsOf(actor).length;
  return {
    subtitle: joined([t("harp.ledger.level", { level }), bulk !== "normal" && t(`harp.bulk.${bulk}`)], " · "),
    figures: headerFigures(actor),
    rowOf: (item) => itemRow(actor, item, context),
    tabs: [
      playTab(() => [
        typing && { kind: "form", title: t("harp.foe.numbers"), paths: FOE_NUMBERS, live: true },
        ...fightBlocks(actor, context),
      ]),
      {
        id: "skills",
        label: t("harp.foe.abilities"),
        icon: "list-check",
        blocks: () => [
          !context.editing && natureBlock(actor),
          { ...skillsBlock(actor, context), half: !context.editing },
          { ...talentsBlock(actor), half: !context.editing },
          context.editing
            ? { kind: "form", title: t("harp.sheet.more"), paths: FOE_DETAILS }
            : { kind: "form", paths: pathsOf("bonuses") },
        ],
      },
      ...magicAndGear(actor, context),
    ],
  };
}
