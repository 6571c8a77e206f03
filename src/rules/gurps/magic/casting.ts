// B13: the casting roll, what a ritual then does, and rituals that wait for a trigger.
import {
  action,
  add,
  changesTo,
  clean,
  drop,
  field,
  joined,
  refuse,
  set,
  signed,
  slugify,
  t,
  timerKind,
} from "../../core/index.ts";
import type { Cost, Dice, Joined, Offer, Outcome, PlanContext } from "../../core/index.ts";
import { RITUAL_TIMER, type Boons } from "../boons.ts";
import { conditionalTerms, formatDice, isPerson, scoreOf, type Person } from "../character.ts";
import { blowFields, rollDamage } from "../play/blow.ts";
import { opposingRoll } from "../play/contests.ts";
import { defenceOffers } from "../play/defences.ts";
import { traitTerms } from "../play/health-rolls.ts";
import { healing, injuring } from "../play/injury.ts";
import { attributeRoll } from "../play/rollable.ts";
import { shockTerm, whyIdle } from "../play/state.ts";
import { successRoll, together, tooLow } from "../play/success.ts";
import { callForHelp, supportInput, supportTerms, wantsHelp } from "../play/support.ts";
import { castingSkill, castingTerms, charmLimit, whyNoMana } from "./caster.ts";
import { secondsOf } from "./energy.ts";
import { botch, castingOf, nextOffers, NOW, reply, timeText } from "./progress.ts";
import { ritualFields, type Charm, type Design } from "./ritual.ts";

type Context = PlanContext<Person, unknown, unknown>;
type Cast = Omit<Charm, "order">;

/** Shows on the subject's sheet for as long as the ritual lasts. */
export const ritualTimer = timerKind<Boons>(RITUAL_TIMER, {
  end: ({ label }) => ({ lines: [{ text: t("gurps.magic.wearsOff", { name: label }) }] }),
});

const diceOf = ({ dice, adds }: Design) => ({ dice, adds, multiplier: 1 });

/** A few words on what a ritual does, beside its effects. */
export function summaryOf(design: Design): Joined {
  const { impact, harm, unit, lasts, bestows, raises } = design;
  return joined([
    impact !== "none" &&
      joined([formatDice(diceOf(design)), impact !== "healing" && harm, t(`gurps.impact.${impact}`)], " "),
    ...raises.map(({ amount, attribute }) => joined([signed(amount), t(`gurps.field.${attribute}`)], " ")),
    ...bestows.map(({ amount, rolls }) => joined([signed(amount), rolls], " ")),
    unit !== "momentary" &&
      (lasts === 1 ? t(`gurps.oneUnit.${unit}`) : joined([String(lasts), t(`gurps.unit.${unit}`)], " ")),
  ]);
}

/** What a ritual does to one subject, or to whomever the GM then picks. */
async function takingHold(
  dice: Dice,
  { now, newId, actor }: Context,
  { name, design }: Pick<Cast, "name" | "design">,
  subject?: Person,
) {
  const { impact, harm } = design;
  const outcome: Required<Pick<Outcome, "checks" | "results">> = { checks: [], results: [] };
  if (impact !== "none") {
    const label = impact === "healing" ? t("gurps.effect.healing") : undefined;
    const { basic, check } = await rollDamage(dice, { ...diceOf(design), harm: label ? "other" : harm }, {}, label);
    outcome.checks.push(check);
    outcome.results.push(
      label
        ? healing.on(subject, { hp: basic })
        : injuring.on(subject, { basic, harm, ignoresDr: impact === "internal" }),
    );
  }
  const lasts = secondsOf(design);
  if (lasts) {
    const label = joined([name, summaryOf(design)], ": ");
    const data = { name, bestows: design.bestows, raises: design.raises };
    // Cast again on the same subject, a ritual is renewed and does not stack with itself.
    const id = `ritual-${typeof name === "string" ? slugify(name) : newId()}`;
    outcome.results.push(changesTo(subject ?? actor, label, [ritualTimer.start(id, { label, now, lasts, data })]));
  }
  return outcome;
}

const mustHit = ({ impact }: Design): boolean => impact === "external" || impact === "explosive";

/** Asks who the subjects are and whether they are willing, and gives what then happens to them. */
function releasing(context: Context, design: Design, named: readonly string[] = []) {
  const { actor, ask, find } = context;
  const subjects = named.length ? named.map(find).filter(isPerson) : ask.targets(isPerson);
  const others = subjects.filter(({ uuid }) => uuid !== actor.uuid);
  const kindly = design.effects.every(({ verb }) => verb === "restore" || verb === "strengthen");
  const initial = !kindly && others.length > 0;
  const resisted = !mustHit(design) && ask.flag("unwilling", t("gurps.magic.unwilling"), { initial });
  return async (dice: Dice, cast: Cast): Promise<Outcome> => {
    const resist = (subject?: Person): Offer => ({
      label: t("gurps.magic.resist"),
      action: "gurps.resistRitual",
      actor: subject?.uuid,
      answers: subject ? "one" : "each",
      input: { cast, by: actor.uuid, byName: actor.name },
    });
    if (resisted) return { offers: subjects.length ? subjects.map(resist) : [resist()] };
    const outcomes: Outcome[] = [];
    for (const subject of subjects.length ? subjects : [undefined])
      outcomes.push(await takingHold(dice, context, cast, subject));
    if (!mustHit(design)) return together(...outcomes);
    const dodge = defenceOffers(clean(blowFields, { attacker: actor.uuid, kind: "arrow", rolled: true }), undefined);
    const input = { skill: "skill:innate-attack" };
    const toHit = { label: t("gurps.magic.toHit"), action: "gurps.roll", actor: actor.uuid, input };
    const lines = [{ text: t("gurps.magic.mustHit"), quiet: true }];
    return together({ lines, offers: [toHit, ...dodge] }, ...outcomes);
  };
}

/** B13: going over the limit cancels the oldest. */
function hanging({ actor, newId }: Context, cast: Cast): Cost[] {
  const waiting = Object.entries(actor.system.charms).sort(([, a], [, b]) => a.order - b.order);
  const order = (waiting.at(-1)?.[1].order ?? 0) + 1;
  const cancelled = waiting.slice(0, Math.max(0, waiting.length + 1 - charmLimit(actor)));
  return [
    { label: t("gurps.magic.waits"), changes: [set(`charms.${newId()}`, { ...cast, order })] },
    ...cancelled.map(([id, { name }]) => ({
      label: t("gurps.magic.cancelled", { name }),
      changes: [drop(`charms.${id}`)],
    })),
  ];
}

export const cast = action({
  id: "gurps.cast",
  by: isPerson,
  input: supportInput,
  plan(context) {
    const { actor, ask, place, combat } = context;
    const casting = castingOf(actor);
    const { name, design, quirks } = casting;
    if (casting.refill) refuse(t("gurps.magic.refillOnly"));
    const skill = castingSkill(actor, casting);
    if (wantsHelp(context)) return callForHelp(actor, actor, skill, { action: "gurps.cast" }, { reply });
    const release = design.conditional ? undefined : releasing(context, design, casting.subjects);
    const breakdown = ask.terms([
      ...castingTerms(actor, casting, place),
      shockTerm(actor, "iq", Boolean(combat)),
      ...supportTerms(context, actor, skill),
    ]);
    return {
      title: name,
      subtitle: summaryOf(design),
      confirm: t("gurps.magic.cast"),
      blockers: [
        whyIdle(actor),
        whyNoMana(actor, place),
        casting.energy < casting.needed && t("gurps.magic.tooLittle"),
        tooLow(breakdown),
      ],
      ...successRoll(actor, breakdown, async ({ success, critical, margin, total }, dice) => {
        if (!success && critical) return botch(dice, actor, casting);
        if (!success) {
          const label = t("gurps.magic.tryAgain", { time: timeText(-margin) });
          return {
            costs: [{ label, changes: [add(`${NOW}.seconds`, -margin)] }],
            offers: nextOffers(actor, casting),
            reply,
          };
        }
        const done = { name, design, skill: breakdown.total, total };
        const finished: Outcome = {
          reply,
          verdict: { label: t("gurps.magic.works"), tone: "good" },
          lines: quirks ? [{ text: t("gurps.magic.quirks", { quirks }), tone: "bad" }] : [],
          costs: [{ label: t("gurps.magic.took", { time: timeText(casting.seconds) }), changes: [drop(NOW)] }],
        };
        return together(finished, release ? await release(dice, done) : { costs: hanging(context, done) });
      }),
    };
  },
});

/** B13: an unwilling subject resists with the better of HT and Will. */
export const resistRitual = action({
  id: "gurps.resistRitual",
  by: isPerson,
  input: {
    cast: field.group({
      name: field.text(),
      design: field.group(ritualFields),
      skill: field.int(),
      total: field.int(),
    }),
    by: field.text(),
    byName: field.text(),
  },
  plan(context) {
    const { actor, ask, input } = context;
    const better = attributeRoll(actor, scoreOf(actor, "ht") > scoreOf(actor, "will") ? "ht" : "will");
    const breakdown = ask.terms([
      ...better.terms,
      ...traitTerms(actor, "magic-resistance", 1),
      ...conditionalTerms(actor, better.key),
    ]);
    const challenge = { ...input, ...input.cast, kind: "supernatural" } as const;
    return {
      title: t("gurps.magic.resist"),
      subtitle: input.cast.name,
      ...opposingRoll(actor, breakdown, challenge, (dice) => takingHold(dice, context, input.cast, actor)),
    };
  },
});

/** Sets a waiting ritual off, or with `cancel` lets it go. */
export const trigger = action({
  id: "gurps.trigger",
  by: isPerson,
  input: { id: field.text(), cancel: field.flag() },
  plan(context) {
    const { actor, input, place } = context;
    const orRefuse = t("gurps.magic.charmGone");
    const { order: _, ...charm } = actor.system.charms[input.id] ?? refuse(orRefuse);
    const { name } = charm;
    const changes = [{ op: "drop", path: `charms.${input.id}`, orRefuse } as const];
    if (input.cancel) return { title: name, costs: [{ label: t("gurps.magic.cancelled", { name }), changes }] };
    const release = releasing(context, charm.design);
    return {
      title: name,
      subtitle: summaryOf(charm.design),
      confirm: t("gurps.magic.trigger"),
      blockers: [whyNoMana(actor, place)],
      costs: [{ label: t("gurps.magic.triggered"), changes }],
      resolve: (dice) => release(dice, charm),
    };
  },
});
