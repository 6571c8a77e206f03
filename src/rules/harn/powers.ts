import { action, t, term, type Term } from "../core/index.ts";
import { isBeing, type Being } from "./actors.ts";
import { emlTerms } from "./eml.ts";
import { harnPower, type Power } from "./items.ts";
import type { AnySkill } from "./skill-base.ts";
import { askEml, openSkill, testPlan, tiring } from "./skill-test.ts";

/** HB-12: the governing skill, at -5 for each level or circle. */
export const powerTerms = (actor: Being, { system }: Power, skill: AnySkill): Term[] => [
  ...emlTerms(actor, skill),
  term("level", t(`harn.power.${system.kind}`, { level: system.level }), -5 * system.level, { source: "HB-12" }),
];

/** HM-15. */
const fatigueOfPower = ({ system }: Power): number => system.fatigue ?? (system.kind === "spell" ? 1 : 0);

export const cast = action({
  id: "harn.cast",
  by: isBeing,
  uses: harnPower.is,
  plan({ actor, item, ask }) {
    const skill = openSkill(
      actor,
      item.system.skill,
      item.system.skill || t("harn.power.noSkill", { name: item.name }),
    );
    const plan = testPlan(actor, { title: item.name, eml: askEml(ask, powerTerms(actor, item, skill)), skill });
    return { ...plan, subtitle: skill.name, costs: [...plan.costs, ...tiring(fatigueOfPower(item))] };
  },
});
