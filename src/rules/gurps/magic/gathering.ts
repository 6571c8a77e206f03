// GB-13: gathering energy, roll by roll.
import { duration, gearOf, isCarried, joined, MINUTE, optionsOf, t, term, together } from "../../core/index.ts";
import type { Ask, Cost, MaybeTerm, Outcome } from "../../core/index.ts";
import { isPerson, type Person } from "../character/character.ts";
import { floatTerm } from "../skills/asking.ts";
import { hindrances } from "../health/hindrances.ts";
import { successRoll, tooLow, type Judged } from "../skills/success.ts";
import { supportedAction } from "../skills/support.ts";
import { castingNumber, castingSkill, castingTerms, feelsEnergy, isAdept, whyNoMana } from "./caster.ts";
import {
  botch,
  castingOf,
  charging,
  during,
  nextOffers,
  NOW,
  progressFigure,
  progressLine,
  reply,
  stepInput,
  stepOf,
  progressGauge,
} from "./progress.ts";
import { drawn, quirkTable } from "./mishaps.ts";
import type { Casting } from "./ritual.ts";
import { magicTwists } from "../character/facts.ts";
import { add, set } from "../data/changes.ts";

/** GB-13: attempts 3 to 5 are at -1, 6 to 8 at -2, and so on. */
const attemptPenalty = (attempt: number, every: number): number => 0 - Math.floor(attempt / Math.max(1, every));

/** GB-13: the margin, at least 1. A failure gives 1, and a quirk. */
const gathered = ({ success, margin }: Judged): number => (success ? Math.max(1, margin) : 1);

/** How an attempt is made: how long it takes, and what that costs in skill. */
function askPace(
  ask: Ask,
  actor: Person,
  { inspired }: Casting,
): { seconds: number; twist: boolean; terms: MaybeTerm[] } {
  const { settings } = actor;
  const adept = isAdept(actor, "time");
  const full = castingNumber(settings, "attemptLength");
  const hasIce = gearOf(actor).some(
    (it) => it.system.slug === "ur-ice" && it.system.quantity > 0 && isCarried(actor, it),
  );
  const ways = optionsOf(["usual", "quick", "twist"], "gurps.pace")
    .filter(({ value }) => (value === "quick" ? !adept : value === "usual" || settings.on(magicTwists)))
    .map((way) => ({ ...way, disabled: way.value === "twist" && !hasIce }));
  const way = ask.choice("pace", t("gurps.magic.pace"), ways);
  if (way === "twist")
    return { seconds: adept ? 1 : full, twist: true, terms: [floatTerm(actor, { attribute: "iq" }, "ht")] };
  const unit = adept || way === "quick" ? 1 : MINUTE;
  const label = unit === 1 ? t("gurps.magic.askSeconds") : t("gurps.magic.askMinutes");
  const taken = inspired ? 1 : ask.number("time", label, { initial: full, min: 1, max: full });
  const terms = [
    way === "quick" &&
      term("adeptSpeed", t("gurps.casting.adeptSpeed"), castingNumber(settings, "adeptSpeed"), "gurps-adept-speed"),
    !inspired && term("haste", t("gurps.magic.haste"), taken - full, "gurps-haste"),
  ];
  return { seconds: taken * unit, twist: false, terms };
}

/** What a card says and does when a ritual gains energy. */
export function gaining(actor: Person, casting: Casting, energy: number, seconds: number): Outcome & { costs: Cost[] } {
  const after = { ...casting, energy: casting.energy + energy };
  const label = joined([feelsEnergy(actor) && t("gurps.magic.gains", { energy }), duration(seconds)]);
  return {
    reply,
    lines: [progressLine(actor, after)],
    offers: nextOffers(actor, after),
    costs: [{ label, changes: [...during(casting), charging.deed({ energy, seconds })] }],
  };
}

export const gather = supportedAction({
  id: "gurps.gather",
  by: isPerson,
  input: stepInput,
  plan(context) {
    const { actor, ask, place, combat } = context;
    const casting = castingOf(actor, context.input.ritual);
    context.pin({ ritual: casting.id });
    const skill = castingSkill(actor, casting);
    const attempt = casting.attempts + 1;
    const { seconds, twist, terms } = askPace(ask, actor, casting);
    const tiring = attemptPenalty(attempt, castingNumber(actor.settings, "attemptsPerPenalty"));
    const breakdown = ask.terms([
      ...castingTerms(actor, casting, place),
      ...terms,
      term("attempt", t("gurps.magic.attempt", { attempt }), tiring, "gurps-attempts"),
      ...hindrances(actor, twist ? "ht" : "iq", Boolean(combat)),
      ...context.support(actor, skill),
    ]);
    return {
      title: t("gurps.magic.gather"),
      subtitle: joined([casting.name, t("gurps.magic.attempt", { attempt })]),
      figures: [progressFigure(actor, casting)],
      gauge: progressGauge(actor, casting),
      notes: casting.inspired ? [{ text: t("gurps.magic.inspired"), tone: "good" }] : [],
      blockers: [whyNoMana(actor, place), tooLow(breakdown)],
      costs: [...stepOf(casting), { changes: [add(`${NOW}.attempts`, 1)] }],
      ...successRoll(actor, breakdown, async (rolled, dice) => {
        const { success, critical } = rolled;
        if (critical && !success) return botch(dice, actor, casting);
        const energy = gathered(rolled) * (twist ? castingNumber(actor.settings, "twistFactor") : 1);
        const { costs, lines = [], offers } = gaining(actor, casting, energy, seconds);
        costs.unshift({ changes: [set(`${NOW}.inspired`, critical), add(`${NOW}.quirks`, success ? 0 : 1)] });
        if (twist) costs.push({ label: t("gurps.magic.twist", { twist: energy }), changes: [add("twist", energy)] });
        if (critical) lines.push({ text: t("gurps.magic.inspired"), tone: "good" });
        if (!success) lines.push({ text: t("gurps.magic.quirk", { quirks: casting.quirks + 1 }), tone: "bad" });
        return together({ costs, lines, offers, reply }, success ? {} : await drawn(dice, actor, quirkTable));
      }),
    };
  },
});
