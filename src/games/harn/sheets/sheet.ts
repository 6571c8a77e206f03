import {
  button,
  gearBlock,
  joined,
  listed,
  t,
  type Block,
  type Gear,
  type Note,
  type Row,
  type Sheet,
  type SheetContext,
  type Tab,
} from "../../../rules/core/index.ts";
import { ridingBlock } from "../../../rules/core/world/riding.ts";
import { riding } from "../../../rules/harn/combat/mounted.ts";
import { formOf } from "./cells.ts";
import { own } from "../../../rules/harn/data/changes.ts";
import { harnCharacter, type Being } from "../../../rules/harn/data/actors.ts";
import { isWorn, protectionOf } from "../../../rules/harn/combat/armour.ts";
import { enduranceOf } from "../../../rules/harn/character/attributes.ts";
import { birthdayText } from "../../../rules/harn/character/creation.ts";
import { ROLL_COST, usableBonusRolls } from "../../../rules/harn/advancement/development.ts";
import {
  GEAR_TYPES,
  harnArmour,
  harnDocument,
  harnOccupation,
  harnPower,
  harnSkill,
  harnTrait,
  harnWeapon,
} from "../../../rules/harn/data/items.ts";
import { occupationOf } from "../../../rules/harn/character/occupations.ts";
import { penaltiesOf, simpleLoad } from "../../../rules/harn/character/penalties.ts";
import { repairable } from "../../../rules/harn/character/sign-repair.ts";
import { maximumMl } from "../../../rules/harn/skills/skill-base.ts";
import { signsOf, signsText } from "../../../rules/harn/character/sunsign.ts";
import { COINS } from "../../../rules/harn/data/vocabulary.ts";
import { pence } from "../../../rules/harn/data/pence.ts";
import { armourLine, armourText, bodyBlocks, injuryBlock, picture } from "./body.ts";
import { encumbranceFigure, keyFigures, loadGauge, rollBlock, stateBlock } from "./condition.ts";
import { overfilled } from "./items.ts";
import { magicTab, powerBlock, powerRow } from "./magic.ts";
import { birthBlock, creationBlock, developmentBlocks } from "./progress.ts";
import { attributeBlock, featBlock, skillBlock, skillRow } from "./skills.ts";
import { sunsignBlocks } from "./sunsign.ts";
import { weaponBlock } from "./weapons.ts";
import { flames } from "../../../rules/harn/world/sight.ts";

/** HC-07, HM-06 and HI-03: what is allowed to stand, but wants a look. */
export function notesOn(actor: Being): Note[] {
  const { overloaded, load } = penaltiesOf(actor);
  const repairs = repairable(actor).filter(({ from, to }) => from !== to);
  const tooHigh = harnSkill.of(actor).filter((skill) => (skill.system.ml ?? 0) > maximumMl(actor, skill));
  const notes: (Note | false)[] = [
    overloaded && {
      text: t("harn.note.overloaded", { load, most: enduranceOf(actor) * 10 + actor.system.loadRating }),
      tone: "bad",
    },
    tooHigh.length > 0 && {
      text: t("harn.note.tooHigh", { skills: listed(tooHigh.map(({ name }) => name)) }),
      tone: "bad",
    },
    repairs.length > 0 && {
      text: t("harn.note.misspelt"),
      detail: joined(repairs.map(({ skill, from, to }) => t("harn.repair.change", { skill: skill.name, from, to }))),
      buttons: [button(t("harn.repair.title"), "wrench", "harn.repairSigns")],
    },
  ];
  return notes.filter((note) => note !== false);
}

function playBlocks(actor: Being, context: SheetContext): (Block | false)[] {
  const notes = notesOn(actor);
  const character = harnCharacter.is(actor);
  if (character && !actor.system.created)
    return [
      creationBlock(actor, context.gm),
      attributeBlock(actor, context),
      weaponBlock(actor, context),
      injuryBlock(actor),
    ];
  return [
    notes.length > 0 && { kind: "notes", notes },
    ridingBlock(riding, actor, context) ?? false,
    stateBlock(actor),
    weaponBlock(actor, context),
    powerBlock(actor, "natural", false),
    injuryBlock(actor),
    ...(character ? [] : [armourLine(actor), attributeBlock(actor, context), skillBlock(actor)]),
    rollBlock(actor),
    featBlock(actor),
    picture(actor, { aside: true }),
  ];
}

function gearRow(actor: Being, item: Gear): Pick<Row, "tags" | "buttons" | "detail" | "use"> {
  const tags = [overfilled(actor, item) && { label: t("harn.sheet.overfilled"), tone: "bad" as const }];
  if (harnDocument.is(item)) return { tags, use: { action: "harn.read", item: item.id } };
  if (!harnArmour.is(item)) return { tags };
  const worn = isWorn(actor, item);
  return {
    detail: armourText(protectionOf(item, actor.settings)),
    tags: [...tags, worn && { label: t("harn.field.worn"), tone: "good" }],
    buttons: [button(worn ? t("harn.sheet.takeOff") : t("harn.sheet.putOn"), "shirt", "harn.wear", { item: item.id })],
  };
}

/** Fists and claws are listed with the weapons, and not as things carried. */
function inventory(actor: Being): Block {
  const items = actor.items.filter((item) => !(harnWeapon.is(item) && item.system.natural));
  return flames.withButtons(
    actor,
    gearBlock({ ...actor, items }, { coins: COINS, types: GEAR_TYPES, more: (item) => gearRow(actor, item) }),
  );
}

const gearBlocks = (actor: Being): Block[] => [
  {
    kind: "figures",
    figures: [
      {
        label: t("harn.sheet.load"),
        value: penaltiesOf(actor).load,
        ...(penaltiesOf(actor).overloaded && { tone: "bad" }),
      },
      encumbranceFigure(actor),
    ],
    gauge: loadGauge(actor),
  },
  inventory(actor),
];

/** A creature's profile to read. What few creatures have is said only of those. */
function creatureBlocks({ system }: Being): Block[] {
  const { species, height, loadRating, birthMonth } = system;
  const birth = birthMonth === "unknown" ? [own("sunsigns")] : [own("birthMonth"), own("birthDay")];
  return [
    {
      kind: "figures",
      figures: [
        species !== "" && { label: t("harn.field.species"), value: species },
        { label: t("harn.field.height"), value: height, input: own("height") },
        { label: t("harn.field.loadRating"), value: loadRating, input: own("loadRating") },
      ],
    },
    formOf(...birth, own("leftHanded"), own("bodiless")),
  ];
}

function profileBlocks(actor: Being, { gm, editing }: SheetContext): (Block | false)[] {
  const character = harnCharacter.is(actor);
  const paths = [
    own("species"),
    ...(character ? [own("gender"), own("age"), own("socialClass"), own("estrangement")] : [own("loadRating")]),
    own("height"),
    own("move"),
    own("birthMonth"),
    own("birthDay"),
    own("sunsigns"),
    own("leftHanded"),
    own("bodiless"),
    ...(actor.settings.on(simpleLoad) ? [own("flatLoad")] : []),
  ];
  const jobs = harnOccupation
    .of(actor)
    .map((item) => ({ id: item.id, item, label: item.name, cells: [pence(item.system.wage)] }));
  return [
    ...(character || editing ? [formOf(...paths)] : creatureBlocks(actor)),
    ...sunsignBlocks(actor),
    character && birthBlock(actor),
    character && {
      kind: "list",
      id: "occupation",
      title: t("harn.step.occupation"),
      types: [harnOccupation.id],
      columns: [t("harn.sheet.wage")],
      rows: jobs,
    },
    {
      kind: "list",
      id: "traits",
      title: t("harn.sheet.traits"),
      types: [harnTrait.id],
      empty: t("harn.sheet.noTraits"),
      rows: harnTrait.of(actor).map((item) => ({ id: item.id, item, label: item.name })),
    },
    character &&
      gm &&
      actor.system.created && {
        kind: "buttons",
        buttons: [
          {
            ...button(t("harn.create.reopen"), "list-check", "harn.finishCreation", { input: { reopen: true } }),
            gm: true,
          },
        ],
      },
  ];
}

export function sheetOf(actor: Being, context: SheetContext): Sheet {
  const { species, birthMonth, birthDay } = actor.system;
  const born =
    birthMonth === "unknown"
      ? signsOf(actor).length > 0 && signsText(signsOf(actor))
      : birthdayText(birthMonth, birthDay);
  const character = harnCharacter.is(actor) ? actor : undefined;
  const tabs: (Tab | undefined)[] = [
    { id: "play", label: t("harn.tab.play"), icon: "dice-d20", blocks: () => playBlocks(actor, context) },
    character && {
      id: "skills",
      label: t("harn.sheet.skills"),
      icon: "list-ul",
      blocks: () => [attributeBlock(actor, context), skillBlock(actor)],
    },
    magicTab(actor, context),
    { id: "body", label: t("harn.tab.body"), icon: "person", blocks: () => bodyBlocks(actor, context) },
    { id: "gear", label: t("gear.title"), icon: "suitcase", blocks: () => gearBlocks(actor) },
    character && {
      id: "development",
      label: t("harn.develop.title"),
      icon: "arrow-trend-up",
      badge: Math.floor(character.system.smp / ROLL_COST) + usableBonusRolls(character).length,
      blocks: () => developmentBlocks(character, context),
    },
    { id: "profile", label: t("harn.tab.profile"), icon: "id-card", blocks: () => profileBlocks(actor, context) },
  ];
  return {
    subtitle: joined([species, occupationOf(actor)?.name, born], " · "),
    figures: keyFigures(actor),
    rowOf(item) {
      if (harnPower.is(item)) return powerRow(actor, item);
      return harnSkill.is(item) ? skillRow(actor, item) : undefined;
    },
    tabs: tabs.filter((tab) => tab !== undefined),
  };
}
