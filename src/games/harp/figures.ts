// The figures that roll data need from the start. `figures-in-play.ts` has the rest.
import { sum, t, term, type Breakdown, type Game } from "../../rules/core/index.ts";
import { itemWork, NO_WORKS, workEach, worksOf, type Work } from "../../rules/core/view/figures.ts";
import { baseMove } from "../../rules/harp/character/movement.ts";
import { rollTotal } from "../../rules/harp/character/penalties.ts";
import { statBonus } from "../../rules/harp/character/stats.ts";
import { defensiveBonus, parryOf } from "../../rules/harp/combat/defensive-bonus.ts";
import { isHarp, type HarpActor } from "../../rules/harp/data/actors.ts";
import { harpSkill, type SkillItem } from "../../rules/harp/data/items.ts";
import { RESISTANCES, STATS } from "../../rules/harp/data/vocabulary.ts";
import { asSkill, skillOf, specialtyKey, statRoll } from "../../rules/harp/skills/skills.ts";

/** DB, with a parry that has been declared. */
export function dbNow(actor: HarpActor): Breakdown {
  const parry = parryOf(actor);
  return sum([
    ...defensiveBonus(actor).terms,
    parry && term("parry", t("harp.parry.title"), parry.amount + parry.extra, "harp-parry"),
  ]);
}

export const skillWork = (actor: HarpActor, slug: string): Breakdown => rollTotal(actor, skillOf(actor, slug));

export const heldSkillWork = (item: SkillItem): Work<HarpActor> =>
  itemWork(harpSkill, item, (actor: HarpActor, skill) => rollTotal(actor, asSkill(skill)));

export const figures: Game["figures"] = (actor) => {
  if (!isHarp(actor)) return NO_WORKS;
  const held = harpSkill.of(actor);
  const specialties = held
    .filter(({ system }) => system.specialty)
    .map((item) => [specialtyKey(item.system.slug, item.system.specialty), heldSkillWork(item)] as const);
  return {
    skills: {
      ...worksOf(actor, Object.fromEntries(specialties)),
      ...workEach(actor, [...RESISTANCES, "perception", ...held.map(({ system }) => system.slug)], skillWork),
    },
    attributes: workEach(actor, STATS, (it, stat) => rollTotal(it, statRoll(it, stat))),
    figures: { ...workEach(actor, STATS, statBonus), ...worksOf(actor, { db: dbNow, move: baseMove }) },
  };
};
