import {
  formatMoney,
  isGear,
  joined,
  refuse,
  signed,
  slugify,
  t,
  type ActorView,
  type ItemData,
  type ItemView,
  type Play,
  type Use,
} from "../../rules/core/index.ts";
import { isCharacter, isHarp } from "../../rules/harp/actors.ts";
import {
  harpArmour,
  harpCulture,
  harpProfession,
  harpRace,
  harpShield,
  harpSkill,
  harpTalent,
  harpWeapon,
} from "../../rules/harp/items.ts";
import { ledgerOf, rankCost, takeCost } from "../../rules/harp/ledger.ts";
import { difficulties } from "../../rules/harp/modifiers.ts";
import { originKind } from "../../rules/harp/origins.ts";
import { titleOf } from "../../rules/harp/skills.ts";
import { talentBlockers } from "../../rules/harp/talents.ts";
import { CATEGORIES, COINS, RESISTANCES, STATS } from "../../rules/harp/vocabulary.ts";
import { bonusesOf } from "./character-blocks.ts";
import { gearDetail } from "./gear-blocks.ts";
import { isRolled } from "./skill-rows.ts";

export function use(item: ItemView): Use | undefined {
  if (harpWeapon.is(item)) return { action: "harp.attack", item: item.id };
  return harpSkill.is(item) && isRolled(item) ? { action: "harp.roll", item: item.id } : undefined;
}

export function drop(actor: ActorView, dropped: ItemData, onto?: ItemView): Use | undefined {
  if (harpSkill.is(dropped)) return { action: "harp.takeSkill" };
  if (harpTalent.is(dropped)) return { action: "harp.takeTalent" };
  if (originKind(dropped))
    return isCharacter(actor)
      ? { action: "harp.takeOrigin" }
      : refuse(t("harp.refusal.foeOrigin", { name: dropped.name }));
  if (onto && isGear(onto) && onto.system.holds) return undefined;
  if (harpWeapon.is(dropped)) return { action: "harp.takeWeapon" };
  return harpArmour.is(dropped) || harpShield.is(dropped) ? { action: "harp.takeProtection" } : undefined;
}

/** Building a race, culture, profession, talent or weapon by dropping its parts on it. */
export const dropOnItem: NonNullable<Play["dropOnItem"]> = (item, dropped) => {
  const { slug } = dropped.system;
  const adding = (path: string, list: string[]) => [{ path, value: [...new Set([...list, slug])] }];
  if (harpTalent.is(dropped) && (harpRace.is(item) || harpProfession.is(item)))
    return adding("talents", item.system.talents);
  if (harpTalent.is(item) && harpTalent.is(dropped)) return adding("requires", item.system.requires);
  if (harpTalent.is(item) && harpProfession.is(dropped)) return adding("professions", item.system.professions);
  if (!harpSkill.is(dropped)) return undefined;
  if (harpWeapon.is(item)) return [{ path: "skill", value: slug }];
  const rank = { gives: "skill", skill: slug, specialty: dropped.system.specialty, ranks: 1 };
  return harpCulture.is(item) ? [{ path: "ranks", value: [...item.system.ranks, rank] }] : undefined;
};

export const listing: Play["listing"] = (item, { actor, catalogue }) => {
  const character = isCharacter(actor) ? actor : undefined;
  if (harpSkill.is(item)) {
    const { category, firstStat, secondStat, method } = item.system;
    const stats = joined([t(`harp.abbreviation.${firstStat}`), t(`harp.abbreviation.${secondStat}`)], "/");
    const cost = character && t("harp.train.eachRank", { dp: rankCost(character, item.system) });
    return { group: t(`harp.category.${category}`), detail: joined([stats, t(`harp.method.${method}`)]), cost };
  }
  if (harpTalent.is(item)) {
    const held =
      character && harpTalent.of(character).some(({ system }) => system.slug === item.system.slug && !system.choice);
    const cost = character ? takeCost(character, item, held ? 1 : 0) : item.system.cost;
    const left = character && !character.system.fromPaper ? ledgerOf(character).left : Infinity;
    const short = actor && cost > Math.max(0, left) ? [t("harp.refusal.noDp", { name: actor.name, cost, left })] : [];
    const blockers = [...(isHarp(actor) ? talentBlockers(actor, item, catalogue) : []), ...short];
    return { detail: bonusesOf(item), cost: t("harp.talent.dp", { dp: cost }), blockers };
  }
  if (harpRace.is(item)) {
    const { stats } = item.system;
    return {
      detail: joined(STATS.map((it) => stats[it] && joined([t(`harp.abbreviation.${it}`), signed(stats[it])], " "))),
    };
  }
  if (harpProfession.is(item))
    return { detail: joined(CATEGORIES.map((it) => item.system.freeRanks[it] && t(`harp.category.${it}`))) };
  if (!isGear(item)) return {};
  const group = harpWeapon.is(item) ? catalogue.get(harpSkill.id, item.system.skill)?.name : undefined;
  return { detail: gearDetail(item, actor?.settings), group, cost: formatMoney(item.system.price, COINS) };
};

const STAT_NAMES = [
  "strength",
  "constitution",
  "agility",
  "quickness",
  "self-discipline",
  "reasoning",
  "insight",
  "presence",
];

/** Reads "perception very hard", "agility", "will 120" and "rr will 120". */
export const check: Play["check"] = (words) => {
  const typed = slugify(words.join(" "));
  const resistance = /^(?:rr-)?(\w+?)(?:-rr)?(?:-(\d{1,4}))?$/.exec(typed);
  const rr = RESISTANCES.find((it) => it === resistance?.[1]);
  if (rr) {
    const [skill, needs] = [t(`harp.skill.${rr}`), Number(resistance?.[2] ?? 0)];
    return {
      action: "harp.roll",
      input: { slug: rr, needs },
      label: needs ? t("harp.resist.offer", { skill, needs }) : skill,
    };
  }
  const ending = (name: string) => `-${name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}`;
  const difficulty = difficulties.names
    .toSorted((a, b) => b.length - a.length)
    .find((it) => `-${typed}`.endsWith(ending(it)));
  const subject = difficulty ? `-${typed}`.slice(1, -ending(difficulty).length) : typed;
  if (!subject || /(^|-)\d+$/.test(subject)) refuse(t("harp.refusal.check", { words: words.join(" ") }));
  const stat = STATS.find((it, index) => it === subject || STAT_NAMES[index] === subject);
  const name = stat ? t(`harp.stat.${stat}`) : titleOf(subject);
  return {
    action: "harp.roll",
    input: { slug: stat ?? subject, ...(difficulty && { difficulty }) },
    label: difficulty ? t("harp.withAmount", { label: name, amount: t(`harp.difficulty.${difficulty}`) }) : name,
  };
};
