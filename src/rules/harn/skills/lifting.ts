import { action, field, prompt, rowOf, t, table, type Prompt } from "../../core/index.ts";
import { isBeing } from "../data/actors.ts";
import { attributeOf, enduranceOf } from "../character/attributes.ts";
import { attributeEmlTerms, multiple } from "./eml.ts";
import { injuryEffect } from "../health/injury.ts";
import { EVERY_LIMB, limbBar } from "../health/limbs.ts";
import { penaltyTerms } from "../character/penalties.ts";
import { chanceAt, oddsAt } from "./rolls.ts";
import { askEml, testPlan, tiring } from "./skill-test.ts";
import { houseNote, levelKey } from "../data/tables.ts";
import type { Level } from "../data/vocabulary.ts";
import { mustBe, unable } from "../health/fitness.ts";

/** HM-34 and HM-35: the most lifted, as a multiple of Strength, and the minutes for which a load is held. */
export const liftingTable = table({
  id: "harnLifting",
  certainty: "house",
  key: "result",
  columns: { result: levelKey("ownResult"), lifts: field.number({ min: 0 }), minutes: field.int({ min: 0 }) },
  rows: [
    { result: "cf", lifts: 0, minutes: 0 },
    { result: "mf", lifts: 11, minutes: 0 },
    { result: "ms", lifts: 14, minutes: 1 },
    { result: "cs", lifts: 16, minutes: 2 },
  ],
});

const FREE_LIFT = 10;
const AWKWARD = 1.5;

const carrying = (pounds: number): Prompt => ({ label: t("harn.lift.carry"), action: "harn.carry", input: { pounds } });

/** Up to Strength × 10 pounds is lifted freely. For more, a Strength test says how much (HM-34). */
export const lift = action({
  id: "harn.lift",
  by: isBeing,
  plan({ actor, ask }) {
    const strength = attributeOf(actor, "strength");
    const free = strength * FREE_LIFT;
    const pounds = ask.number("pounds", t("field.weight"), { initial: free + 10, min: 0 });
    const load =
      pounds * (ask.flag("awkward", t("harn.lift.awkward"), { hint: t("harn.lift.awkwardHint") }) ? AWKWARD : 1);
    const title = t("harn.lift.title");
    const subtitle = load === pounds ? t("harn.lift.pounds", { pounds }) : t("harn.lift.countsAs", { pounds, load });
    const figures = [{ label: t("harn.lift.free"), value: t("harn.lift.pounds", { pounds: free }) }];
    const lifted = { label: t("harn.lift.lifted"), tone: "good" } as const;
    const blockers = [unable(actor), limbBar(actor, EVERY_LIMB)];
    const secret = actor.uuid;
    if (load <= free) {
      const lines = [{ text: t("harn.lift.noTest", { free }), secret }];
      return {
        title,
        subtitle,
        figures,
        chance: 1,
        confirm: title,
        blockers,
        resolve: () => ({ verdict: lifted, lines }),
      };
    }
    const most = (level: Level) => strength * rowOf(actor.settings, liftingTable, level).lifts;
    const eml = askEml(ask, attributeEmlTerms(actor, "strength"));
    return {
      ...testPlan(actor, { title, eml }, ({ level }) => {
        const lines = [
          ...(most(level) ? [{ text: t("harn.lift.most", { pounds: most(level) }), secret }] : []),
          ...houseNote(actor.settings, liftingTable),
        ];
        if (load <= most(level))
          return { verdict: lifted, lines, costs: [{ changes: [prompt("carry", carrying(pounds))] }] };
        const results =
          level === "cf" ? [injuryEffect.on(actor, { code: "M1", aspect: "blunt", part: "abdomen" })] : [];
        return { verdict: { label: t("harn.lift.failed"), tone: level === "cf" ? "awful" : "bad" }, lines, results };
      }),
      subtitle,
      blockers,
      costs: [mustBe("whole")],
      figures: [...figures, { label: t("harn.lift.atBest"), value: t("harn.lift.pounds", { pounds: most("cs") }) }],
      chance: chanceAt(eml.total, (level) => load <= most(level)),
      odds: () => oddsAt(eml.total),
      chanceLabel: t("harn.chance.lift"),
    };
  },
});

/** HM-35: Endurance × 5, with PP. */
export const carry = action({
  id: "harn.carry",
  by: isBeing,
  input: { pounds: field.number({ min: 0 }) },
  plan({ actor, ask, input: { pounds } }) {
    const eml = askEml(ask, [
      multiple(t("harn.sheet.endurance"), enduranceOf(actor), 5, "harn-carrying"),
      ...penaltyTerms(actor, "physical", -5),
    ]);
    return {
      ...testPlan(actor, { title: t("harn.lift.carry"), eml }, ({ level }) => {
        const { minutes } = rowOf(actor.settings, liftingTable, level);
        const letGo = t(level === "cf" ? "harn.lift.drops" : "harn.lift.setsDown");
        const said = minutes ? t("harn.lift.holds", { minutes }) : letGo;
        return {
          lines: [{ text: said }, ...houseNote(actor.settings, liftingTable)],
          offers: minutes
            ? [{ ...carrying(pounds), label: t("harn.lift.again"), actor: actor.uuid, shortcut: true }]
            : [],
          costs: tiring(level === "cf" ? 1 : 0),
        };
      }),
      subtitle: pounds ? t("harn.lift.pounds", { pounds }) : undefined,
    };
  },
});
