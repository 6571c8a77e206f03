// What a dialog says of a plan above its button: the figures, the odds and the gauge.
import { percent, rounded, t, type Degree, type Gauge, type Plan } from "../../../rules/core/index.ts";
import { sees } from "../../chat/secrecy.ts";
import { say } from "../../words.ts";
import { knownTotal } from "../drawing/breakdown.ts";
import type { Wiring } from "../drawing/wiring.ts";

const knowsChance = ({ chanceSecret, breakdown }: Plan): boolean =>
  sees(chanceSecret) && (breakdown?.terms ?? []).every(({ secret }) => sees(secret));

export function summaryOf(plan: Plan, wiring: Wiring) {
  const { breakdown, chance, figures = [] } = plan;
  return [
    ...figures
      .filter(({ secret }) => sees(secret))
      .map((it) => ({
        label: say(it.label),
        long: say(it.value).length > 7,
        value: { text: say(it.value), explain: it.breakdown && wiring.explain(it.breakdown) },
      })),
    ...(breakdown
      ? [
          {
            name: "total",
            label: say(t("dialog.total")),
            value: { text: knownTotal(breakdown), explain: wiring.explain(breakdown) },
          },
        ]
      : []),
    ...(chance === undefined
      ? []
      : [
          {
            name: "chance",
            label: say(plan.chanceLabel ?? t("dialog.chance")),
            ...(knowsChance(plan)
              ? { value: { text: percent(chance) } }
              : { value: { text: "?" }, under: { text: say(t("chance.hidden")) } }),
          },
        ]),
  ];
}

/** What is left of a sum of chances that should have come to nothing. */
const DUST = 1e-12;

const share = (part: number, whole = 1): number => rounded((100 * part) / whole, 2);

/** A roll with no degrees goes one of two ways. A chance with a name of its own may be of harm, so it has no colour. */
function eitherWay(chance: number, named: boolean): Degree[] {
  return [
    { label: t(named ? "form.no" : "odds.failure"), tone: named ? "neutral" : "bad", chance: 1 - chance },
    { label: t(named ? "form.yes" : "odds.success"), tone: "good", chance },
  ];
}

export function oddsView(plan: Plan) {
  const { chance } = plan;
  if (chance === undefined || !knowsChance(plan)) return undefined;
  const named = !plan.odds && Boolean(plan.chanceLabel);
  const degrees = (plan.odds?.() ?? eitherWay(chance, named)).filter((it) => it.chance > DUST);
  if (named && degrees.length < 2) return undefined;
  const succeeds = degrees.reduce((sum, it) => sum + (it.tone === "good" || it.tone === "great" ? it.chance : 0), 0);
  const parts = degrees.map((it) => ({
    label: say(it.label),
    tone: named && it.tone === "good" ? "plain" : it.tone,
    width: share(it.chance),
    text: percent(it.chance),
  }));
  // The chance above it may be of something further, such as winning a contest.
  return { parts, caption: Math.abs(succeeds - chance) > 1e-9 && say(t("odds.own")) };
}

/** A scale with a mark ends a little past that or the value, so that one point shows even where there are a hundred to spend. */
const HEADROOM = 1.5;

export function gaugeView({ label, value, whole, caption, mark, secret }: Gauge) {
  if (!sees(secret)) return undefined;
  const reach = mark ? Math.ceil(Math.max(value, mark.value) * HEADROOM) : whole;
  const most = Math.max(1, value, Math.min(whole, reach));
  const safe = Math.max(0, Math.min(value, whole, mark?.value ?? Infinity));
  const affordable = Math.max(safe, Math.min(value, whole));
  return {
    label: say(label),
    caption: say(caption),
    value,
    most,
    parts: [
      { tone: "plain", width: share(safe, most) },
      { tone: "great", width: share(affordable - safe, most) },
      { tone: "awful", width: share(value - affordable, most) },
    ].filter(({ width }) => width > 0),
    mark: mark && { label: say(mark.label), at: mark.value > 0 && mark.value <= most && share(mark.value, most) },
  };
}
