// A blast cannot be dodged. Its impact is rolled once, and strikes 1d6 locations of each victim, each less its armour (CM-07).
import { action, addingFields, addingOffer, areaText, askShape, field, forTarget, joined } from "../../core/index.ts";
import { needingTargets, optionsOf, planAdding, roll, sum, t, term, together } from "../../core/index.ts";
import type { Caught, Dice, Infer, Outcome, Settings, Text } from "../../core/index.ts";
import { isBeing, type Being } from "../data/actors.ts";
import { ASPECTS } from "../data/vocabulary.ts";
import { strike } from "./blows.ts";

const blastFields = { impact: field.int({ min: 0 }), aspect: field.choice(ASPECTS, "harn.aspect") };
type Blast = Infer<typeof blastFields>;

/** What a blast does to one victim. With no victim the body is human. */
export async function engulf(
  dice: Dice,
  blast: Blast & { weapon: Text },
  victim: Being | undefined,
  settings: Settings,
): Promise<Outcome> {
  const count = await roll(dice, 1, 6);
  const blows: Outcome[] = [];
  while (blows.length < count.total) {
    const { lines, results } = await strike(dice, { ...blast, dice: 0, aim: "mid" }, victim, settings);
    // Each result has its own impact and injury, so the sums are not spelt out for every place.
    blows.push({ lines: lines.filter(({ secret }) => !secret), results });
  }
  const verdict = { label: t("harn.blast.places", { count: count.total }), tone: "neutral" } as const;
  return together({ checks: [{ roll: count, mode: "add", verdict }] }, ...blows);
}

async function engulfAll(dice: Dice, { impact, aspect }: Blast, caught: Caught<Being>[]): Promise<Outcome> {
  const blast = { impact, aspect, weapon: t("area.blast") };
  const outcomes: Outcome[] = [];
  for (const { actor } of caught) outcomes.push(forTarget(actor, await engulf(dice, blast, actor, actor.settings)));
  return together(...outcomes);
}

/** A trap, a breath or a bursting cask. */
export const blast = action({
  id: "harn.blast",
  hazard: { label: t("area.blast"), icon: "explosion" },
  by: isBeing,
  remember: true,
  plan({ actor, ask }) {
    const count = ask.number("dice", t("harn.test.dice"), { initial: 2, min: 0, max: 50 });
    const plus = ask.number("impact", t("harn.injury.plus"));
    const aspect = ask.choice("aspect", t("harn.field.aspect"), optionsOf(ASPECTS, "harn.aspect"), { initial: "fire" });
    const found = ask.area(askShape(ask, "ft", 10), isBeing, { unit: "ft", near: actor });
    return {
      title: t("area.blast"),
      subtitle: joined([t(`harn.aspect.${aspect}`), areaText(found.area, "ft")], " · "),
      ...needingTargets(found),
      async resolve(dice) {
        const thrown = await roll(dice, count, 6);
        const rolled = { impact: Math.max(0, thrown.total + plus), aspect };
        const breakdown = sum([term("impact", t("harn.injury.plus"), plus, "harn-blast")]);
        // Beside the wounds that all can see, the impact would tell each victim's armour.
        const check = { label: t("harn.injury.impact"), roll: thrown, mode: "add", breakdown, secret: "gm" } as const;
        const offers = [addingOffer("harn.blastMore", actor, found, rolled)];
        return together({ checks: [check], lines: found.notes, offers }, await engulfAll(dice, rolled, found.caught));
      },
    };
  },
});

export const blastMore = action({
  id: "harn.blastMore",
  by: isBeing,
  gmOnly: true,
  input: { ...addingFields, ...blastFields },
  plan: (context) =>
    planAdding(
      context,
      isBeing,
      { unit: "ft", subtitle: t("area.blast") },
      (caught) => (dice) => engulfAll(dice, context.input, caught),
    ),
});
