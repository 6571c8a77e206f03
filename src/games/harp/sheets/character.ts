import { abilityUse, specialsText } from "../../../rules/core/creatures/specials.ts";
import { isAbility } from "../../../rules/core/creatures/fields.ts";
import { specialRules } from "../../../rules/harp/world/creatures.ts";
import { shown } from "../../../rules/core/view/figures.ts";
import {
  button,
  itemById,
  joined,
  listed,
  oneOf,
  signed,
  t,
  type Block,
  type ItemData,
  type Note,
  type Row,
} from "../../../rules/core/index.ts";
import { isCharacter, type Character, type HarpActor } from "../../../rules/harp/data/actors.ts";
import { levelsIn } from "../../../rules/harp/advancement/advancement.ts";
import { harpProfession, harpTalent, type Talent } from "../../../rules/harp/data/items.ts";
import {
  dpLeft,
  learnedBy,
  dpBudget,
  rankCap,
  talentCost,
  xpFor,
} from "../../../rules/harp/advancement/development.ts";
import { isRead, talentByHand } from "../../../rules/harp/character/by-hand.ts";
import { ORIGINS } from "../../../rules/harp/character/origins.ts";
import { selectorLabel } from "../../../rules/harp/skills/skills.ts";
import { statBonus } from "../../../rules/harp/character/stats.ts";
import { STATS } from "../../../rules/harp/data/vocabulary.ts";
import { at, own } from "../../../rules/harp/data/changes.ts";
import { rolledAppearance } from "../../../rules/harp/character/appearance.ts";
import { unplacedRanks } from "../figures-in-play.ts";

export const statsBlock = (actor: Character): Block => ({
  kind: "figures",
  title: t("harp.field.stats"),
  figures: STATS.map((stat) => ({
    label: t(`harp.abbreviation.${stat}`),
    value: statBonus(actor, stat).total,
    signed: true,
    breakdown: shown(actor, (it) => statBonus(it, stat)).breakdown,
    use: { action: "harp.roll", input: { slug: stat } },
    under: { value: actor.system.stats[stat], input: own(`stats.${stat}`) },
  })),
});

export function dpBlock(actor: Character): Block {
  const { earned, spent, left } = dpBudget(actor);
  const unplaced = unplacedRanks(actor);
  return {
    kind: "figures",
    inline: true,
    figures: [
      { label: t("harp.ledger.left"), value: left, breakdown: () => dpLeft(actor), ...(left < 0 && { tone: "bad" }) },
      { label: t("harp.ledger.earned"), value: earned.total, breakdown: earned },
      { label: t("harp.ledger.spent"), value: spent.total, breakdown: spent },
      { label: t("harp.ledger.cap"), value: rankCap(actor.system.level) },
      unplaced > 0 && { label: t("harp.train.freeLeft"), value: unplaced, tone: "good" },
    ],
  };
}

/** What is over a budget. It stops nothing. */
export function budgetNotes(actor: Character): Note[] {
  const { left } = dpBudget(actor);
  const cap = rankCap(actor.system.level);
  const over = learnedBy(actor).filter(({ ranks }) => ranks > cap);
  const notes: (Note | false)[] = [
    left < 0 && {
      text: t("harp.ledger.overspent", { name: actor.name, dp: -left }),
      detail: t("harp.ledger.overspentHint"),
      tone: "bad",
    },
    over.length > 0 && {
      text: t("harp.ledger.overCap", { cap, skills: listed(over.map(({ name }) => name)) }),
      tone: "bad",
    },
  ];
  return notes.flatMap((note) => note || []);
}

export const levelNotes = ({ system: { xp, level } }: Character): Note[] =>
  xp >= xpFor(level + 1) ? [{ text: t("harp.level.ready", { level: level + 1 }), tone: "good" }] : [];

export function budgetBlock(actor: Character): Block | undefined {
  const notes = budgetNotes(actor);
  return notes.length ? { kind: "notes", notes } : undefined;
}

export function levelBlock({ system, settings }: Character): Block {
  const next = xpFor(system.level + 1);
  return {
    kind: "figures",
    title: t("harp.level.advancement"),
    figures: [
      { label: t("harp.field.level"), value: system.level, input: own("level") },
      {
        label: t("harp.field.xp"),
        value: system.xp,
        input: own("xp"),
        live: true,
      },
      { label: t("harp.level.next"), value: next, ...(system.xp >= next && { tone: "good" }) },
      settings.on(rolledAppearance) && {
        label: t("harp.field.appearance"),
        value: system.appearance ?? "–",
        input: own("appearance"),
      },
    ],
    buttons: [
      button(t("harp.level.up"), "angles-up", "harp.levelUp"),
      button(t("harp.train.title"), "graduation-cap", "harp.train"),
      button(t("harp.level.raiseStats"), "dumbbell", "harp.raiseStats"),
      button(t("harp.fate.buy"), "clover", "harp.buyFate"),
    ],
  };
}

export function originsBlock(actor: Character): Block {
  const several = harpProfession.of(actor).length > 1;
  const rows = Object.entries(ORIGINS).flatMap(([kind, type]) =>
    type.of(actor).map((item): Row => ({
      id: item.id,
      item,
      label: item.name,
      detail: joined([
        oneOf("harp.origin", kind),
        several && harpProfession.is(item) && t("harp.ledger.level", { level: levelsIn(actor, item) }),
      ]),
    })),
  );
  const types = Object.values(ORIGINS).map(({ id }) => id);
  return { kind: "list", id: "origins", title: t("harp.sheet.origins"), types, empty: t("harp.sheet.noOrigins"), rows };
}

/** A talent's bonuses in a line: "+10 Perception". */
export const bonusesOf = ({ system }: Pick<Talent, "system">) =>
  joined(
    system.rules
      .filter((rule) => rule.kind === "term" && isRead(rule))
      .map(({ target, amount }) =>
        joined(
          [
            signed(amount * system.takes),
            selectorLabel(system.choice ? target.replace("{choice}", system.choice) : target),
          ],
          " ",
        ),
      ),
  );

/** On a talent's own sheet, the note that it is played by hand. */
export const talentBlocks = (item: ItemData): Block[] =>
  harpTalent.is(item) && talentByHand(item.system)
    ? [{ kind: "notes", notes: [{ text: t("byHand.played"), detail: t("harp.talent.byHand") }] }]
    : [];

export const talentsBlock = (actor: HarpActor): Block => ({
  kind: "list",
  id: "talents",
  title: t("harp.field.talents"),
  types: [harpTalent.id],
  empty: t("harp.sheet.noTalents"),
  columns: [t("field.takes"), ...(isCharacter(actor) ? [t("harp.field.dp")] : [])],
  buttons: [button(t("harp.talent.take"), "star", "harp.takeTalent")],
  rows: harpTalent.of(actor).map((item) => {
    const { takes, mostTakes, grantedBy } = item.system;
    const source = itemById(actor, grantedBy);
    const byHand = talentByHand(item.system);
    return {
      id: item.id,
      item,
      label: item.name,
      detail: joined([...bonusesOf(item).parts, item.system.specials.length > 0 && specialsText(specialRules, item)]),
      use: isAbility(item) ? abilityUse(item) : undefined,
      tags: [
        source && { label: source.name },
        byHand !== undefined && { label: byHand, hint: t("harp.talent.byHand") },
      ],
      cells: [
        mostTakes === 1 ? "" : { value: takes, input: at(item, "takes") },
        ...(isCharacter(actor) ? [talentCost(actor, item) || "–"] : []),
      ],
    };
  }),
});
