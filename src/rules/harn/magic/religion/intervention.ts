import {
  action,
  limited,
  roll,
  sum,
  t,
  term,
  together,
  type Breakdown,
  type Check,
  type Dice,
  type Outcome,
  type Text,
} from "../../../core/index.ts";
import { isBeing, type Being } from "../../data/actors.ts";
import { mustBe } from "../../health/fitness.ts";
import { chanceAt, rollTest, succeeded, oddsAt } from "../../skills/rolls.ts";
import { skillIndex } from "../../skills/skill-base.ts";
import type { OpenSkill } from "../../skills/skill-test.ts";
import { enchantEffect, termRule } from "../enchantments.ts";
import { MONTH } from "../measures.ts";
import { askGod, spending } from "./piety.ts";
import { startWait, waitTimer } from "../waits.ts";

const BEST_CHANCE = 50;
const MOST_FAVOUR = 20;
const CONDITION_CHANCE = 50;
const RETRIBUTION_STEP = 10;
const DISPLEASURE = -20;
const CALL = "called-";

async function percentile(
  dice: Dice,
  label: Text,
  breakdown: Breakdown,
): Promise<{ follows: boolean; checks: Check[] }> {
  const thrown = await roll(dice, 1, 100);
  return { follows: thrown.total <= breakdown.total, checks: [{ label, roll: thrown, mode: "under", breakdown }] };
}

/** A service stays on the sheet until the GM ends it. */
async function answered(dice: Dice, god: OpenSkill, id: string, now: number): Promise<Outcome> {
  const title = t("harn.intervene.condition");
  const { follows, checks } = await percentile(
    dice,
    title,
    sum([term("base", title, CONDITION_CHANCE, "harn-service")]),
  );
  const label = t("harn.intervene.service", { god: god.name });
  return {
    checks,
    lines: [{ text: t(`harn.intervene.${follows ? "atPrice" : "freely"}`, { god: god.name }) }],
    costs: follows ? [{ label, changes: [waitTimer.start(`service-${id}`, { label, now, data: null })] }] : [],
  };
}

function retribution(actor: Being, { name, system: { slug } }: OpenSkill): Outcome {
  const does = { name, rules: [termRule(`skill:${slug}`, DISPLEASURE)], states: [] };
  return {
    lines: [{ text: t("harn.intervene.angered", { god: name }), tone: "awful" }],
    results: [enchantEffect.on(actor, { seconds: MONTH, timer: `wrath-${slug}`, does })],
  };
}

/** CM-16: a worshipper calls on their god, who may answer, at a price, or take offence. */
export const intervene = action({
  id: "harn.intervene",
  by: isBeing,
  plan({ actor, item, ask, now, newId }) {
    const god = askGod(actor, ask, item);
    const { ml, piety } = god.system;
    const hint = t("harn.intervene.offerHint", { piety });
    const offered = ask.number("piety", t("harn.intervene.offer"), { min: 0, hint });
    const favour = ask.number("favour", t("harn.intervene.favour"), {
      min: -MOST_FAVOUR,
      max: MOST_FAVOUR,
      hint: t("harn.intervene.favourHint"),
    });
    const terms = [
      term("index", t("harn.intervene.index", { god: god.name }), skillIndex(ml), "CM-16", { always: true }),
      term("piety", t("harn.intervene.half", { points: offered }), Math.floor(offered / 2), "CM-16"),
      term("favour", t("harn.intervene.favour"), favour, "CM-16"),
    ];
    const chance = limited(sum(terms), { min: 0, max: BEST_CHANCE }, t("harn.intervene.limit"), "CM-16");
    const title = t("harn.intervene.title");
    const wrath = t("harn.intervene.retribution");
    const calls = waitTimer.on(actor).filter(({ id }) => id.startsWith(CALL)).length;
    const risk = sum([
      term("base", wrath, RETRIBUTION_STEP, "harn-retribution"),
      term("calls", t("harn.intervene.calls", { calls }), RETRIBUTION_STEP * calls, "harn-retribution"),
    ]);
    const id = newId();
    const monthLeft = MONTH * (Math.floor(now / MONTH) + 1) - now;
    return {
      title,
      subtitle: god.name,
      final: true,
      breakdown: chance,
      chance: chanceAt(chance.total),
      odds: () => oddsAt(chance.total),
      figures: [{ label: t("harn.intervene.risk"), value: `${risk.total}%`, breakdown: risk }],
      notes: [{ text: t("harn.intervene.house"), quiet: true }],
      costs: [
        mustBe("awake", god),
        ...spending(actor, god, offered),
        { changes: [startWait(CALL + id, title, now, monthLeft)] },
      ],
      async resolve(dice) {
        const { level, check } = await rollTest(dice, chance);
        const call = { checks: [check] };
        if (succeeded(level))
          return {
            ...together(call, await answered(dice, god, id, now)),
            verdict: { label: t("harn.intervene.answered"), tone: "great" },
          };
        const { follows, checks } =
          level === "cf" ? { follows: true, checks: [] } : await percentile(dice, wrath, risk);
        if (follows)
          return { ...together(call, { checks }, retribution(actor, god)), verdict: { label: wrath, tone: "awful" } };
        return { ...together(call, { checks }), verdict: { label: t("harn.intervene.silence"), tone: "bad" } };
      },
    };
  },
});
