import { button, joined, sum, t } from "../../../rules/core/index.ts";
import type { Block, Figure, Row, SheetContext, Use } from "../../../rules/core/index.ts";
import type { Character, Person } from "../../../rules/gurps/data/actors.ts";
import {
  attributeLabel,
  attributeLabels,
  attributeOf,
  definitionsOf,
  scoreOf,
} from "../../../rules/gurps/character/attributes.ts";
import { gurpsCampaign } from "../../../rules/gurps/data/campaign.ts";
import {
  attributeGrade,
  isMundane,
  isNormalHuman,
  isTwisted,
  magicTwists,
} from "../../../rules/gurps/character/facts.ts";
import { openFindings } from "../../../rules/gurps/advancement/findings/index.ts";
import { gurpsGear, gurpsSkill, gurpsTrait } from "../../../rules/gurps/data/items.ts";
import { isRolled } from "../../../rules/gurps/skills/rollable.ts";
import { attributeCost, pointsOf } from "../../../rules/gurps/advancement/points.ts";
import { PRIMARY, SECONDARY } from "../../../rules/gurps/data/rows.ts";
import { statusOf } from "../../../rules/gurps/character/status.ts";
import { formatDice } from "../../../rules/gurps/data/notation/damage.ts";
import { gearBought, wealthOf } from "../../../rules/gurps/character/wealth.ts";
import { forGm, stepButtons } from "./buttons.ts";
import { dollars, explained, formPaths } from "./cells.ts";
import { findingsBlock } from "./findings.ts";
import { isBuilding } from "./skills.ts";
import { own } from "../../../rules/gurps/data/changes.ts";
import { muscleOf, twistCost } from "../figures-in-play.ts";

/** What was earned less what was spent, term by term. */
export function unspentFigure(actor: Character): Figure {
  const { total, spent, unspent } = pointsOf(actor);
  const breakdown = sum([...total.terms, ...spent.terms.map((it) => ({ ...it, value: -it.value }))]);
  return {
    id: "unspent",
    label: t("gurps.build.unspent"),
    value: unspent,
    breakdown,
    tone: unspent < 0 ? "bad" : undefined,
  };
}

export function creationSteps(actor: Character): Block {
  const { unspent } = pointsOf(actor);
  const errors = openFindings(actor).filter(({ severity }) => severity === "error").length;
  const left = dollars(wealthOf(actor).allowance - gearBought(actor));
  const { bought } = actor.system;
  return {
    kind: "steps",
    title: t("gurps.step.title"),
    steps: [
      {
        label: t("gurps.step.attributes"),
        detail: t("gurps.step.attributesHow"),
        done: PRIMARY.some((id) => bought[id]),
        use: { action: "gurps.setAttributes" },
      },
      {
        label: t("gurps.step.traits"),
        detail: t("gurps.step.traitsHow"),
        done: gurpsTrait.of(actor).length > 0,
        browse: [gurpsTrait.id],
      },
      {
        label: t("gurps.step.skills"),
        detail: t("gurps.step.skillsHow"),
        done: gurpsSkill.of(actor).length > 0,
        browse: [gurpsSkill.id],
      },
      {
        label: t("gurps.step.gear"),
        detail: t("gurps.step.moneyLeft", { left }),
        done: gurpsGear.of(actor).length > 0,
        browse: [gurpsGear.id],
      },
      {
        label: t("gurps.step.legal"),
        detail: joined([t("gurps.step.pointsLeft", { unspent }), errors && t("gurps.step.errors", { errors })], " "),
        done: !errors && unspent === 0,
      },
      {
        label: t("gurps.step.finish"),
        detail: t("gurps.step.finishHow"),
        done: false,
        use: { action: "gurps.finish" },
      },
    ],
  };
}

function attributeRow(actor: Character, id: string, building: boolean): Row {
  const score = scoreOf(actor, id);
  const graded = actor.settings.on(attributeLabels) && PRIMARY.some((it) => it === id);
  const grade = attributeGrade(score);
  const use: Use | undefined = isRolled(id) ? { action: "gurps.roll", input: { attribute: id } } : undefined;
  return {
    id,
    label: attributeLabel(actor, id),
    tags: [graded && { label: t(`gurps.grade.${grade}`), hint: t(`gurps.gradeHint.${grade}`) }],
    cells: [{ value: score, breakdown: attributeOf(actor, id), use }, attributeCost(actor, id)],
    buttons:
      building && definitionsOf(actor).get(id)?.cost
        ? stepButtons({ action: "gurps.buy", input: { attribute: id } })
        : [],
  };
}

function attributeBlocks(actor: Character, building: boolean): Block[] {
  const main: string[] = [...PRIMARY, ...SECONDARY].slice(0, -2);
  const list = (id: "attributes" | "others", ids: string[]): Block => ({
    kind: "list",
    id,
    half: true,
    title: t(`gurps.attributeList.${id}`),
    columns: [t("gurps.sheet.score"), t("gurps.sheet.cp")],
    rows: ids.map((it) => attributeRow(actor, it, building)),
  });
  return [
    list("attributes", main),
    list(
      "others",
      [...definitionsOf(actor).keys()].filter((id) => !main.includes(id)),
    ),
  ];
}

function pointsBlock(actor: Character): Block {
  const { total, spent, disadvantages, quirks } = pointsOf(actor);
  const { mostDisadvantages, mostQuirks } = actor.settings.campaign(gurpsCampaign);
  const outOf = (most: number) => ({ value: t("gurps.sheet.outOf", { most }) });
  return {
    kind: "figures",
    title: t("gurps.sheet.points"),
    buttons: [forGm(button(t("gurps.build.award"), "award", "gurps.award"))],
    figures: [
      { label: t("gurps.sheet.total"), value: total.total, breakdown: total },
      { label: t("gurps.sheet.spent"), value: spent.total, breakdown: spent },
      unspentFigure(actor),
      { label: t("gurps.class.disadvantage"), value: disadvantages, under: outOf(-mostDisadvantages) },
      { label: t("gurps.class.quirk"), value: quirks, under: outOf(mostQuirks) },
    ],
  };
}

function natureOf(actor: Person) {
  if (isTwisted(actor)) return "twisted";
  if (!isNormalHuman(actor)) return "other";
  return isMundane(actor) ? "mundane" : "normal";
}

/** Damage, Status, what the house rules take the character for, and the Twist. */
export function natureFigures(actor: Person): (Figure | false)[] {
  const status = statusOf(actor);
  const twist = twistCost(actor);
  const dice = (kind: "thrust" | "swing") => formatDice(muscleOf(actor, kind));
  return [
    { label: t("gurps.field.thrust"), value: dice("thrust") },
    { label: t("gurps.field.swing"), value: dice("swing") },
    { label: t("gurps.field.status"), value: status.total, breakdown: explained(status) },
    { label: t("gurps.sheet.nature"), value: t(`gurps.nature.${natureOf(actor)}`) },
    actor.settings.on(magicTwists) && {
      label: t("gurps.field.twistPoints"),
      input: own("twist"),
      value: actor.system.twist,
    },
    twist.terms.length > 0 && { label: t("gurps.sheet.twistTraits"), value: twist.total, breakdown: twist },
  ];
}

export const FACTS = [own("human"), own("twisted"), own("mundane")];

export function pointBlocks(actor: Character, context: SheetContext): (Block | false)[] {
  const { editing, gm } = context;
  return [
    pointsBlock(actor),
    findingsBlock(actor),
    ...attributeBlocks(actor, isBuilding(actor, context)),
    { kind: "figures", figures: natureFigures(actor) },
    (editing || Object.values(actor.system.profile).some(Boolean)) && {
      kind: "form",
      paths: formPaths(own("profile")),
    },
    editing && {
      kind: "form",
      title: t("gurps.sheet.more"),
      paths: formPaths(
        own("sm"),
        own("progression"),
        own("techLevel"),
        own("halfDefaults"),
        own("leftHanded"),
        own("specialist"),
        own("coreSkill"),
        own("definitions"),
        own("body"),
      ),
    },
    editing &&
      gm && {
        kind: "form",
        title: t("gurps.sheet.forGm"),
        paths: formPaths(own("budget"), own("creating"), own("pc"), ...FACTS, own("multiplicative")),
      },
  ];
}
