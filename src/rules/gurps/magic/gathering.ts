// B13: starting a ritual, and getting its energy together.
import {
  action,
  add,
  clean,
  drop,
  effect,
  field,
  gearOf,
  isCarried,
  joined,
  MINUTE,
  optionsOf,
  refuse,
  set,
  sum,
  t,
  term,
} from "../../core/index.ts";
import type { Ask, Change, Cost, MaybeTerm, Outcome, Plan, PlanContext, Text } from "../../core/index.ts";
import { isPerson, scoreOf, type Person } from "../character.ts";
import { amounts, losingFp, losingHp, loss } from "../play/injury.ts";
import { floatTerm } from "../play/rollable.ts";
import { hindrances, whyIdle } from "../play/state.ts";
import { successRoll, tooLow, type Judged } from "../play/success.ts";
import { supportedAction } from "../play/support.ts";
import {
  castingNumber,
  castingSkill,
  castingTerms,
  feelsEnergy,
  hasMastered,
  isAdept,
  reserveOf,
  whyNoMana,
} from "./caster.ts";
import { energyOf } from "./energy.ts";
import {
  botch,
  castingOf,
  drawn,
  energySecret,
  nextOffers,
  NOW,
  progressLine,
  quirkTable,
  reply,
  timeText,
} from "./progress.ts";
import { gurpsRitual, ritualFields, UNITS, type Casting, type Design } from "./ritual.ts";

type Context = PlanContext<Person, unknown, unknown>;
type Start = Pick<Casting, "name" | "design" | "subjects" | "refill" | "mastered" | "needed">;

function beginning({ actor, ask, place }: Context, start: Start): Plan {
  const asked = start.refill || isAdept(actor, "connection");
  const connected =
    asked || ask.flag("connected", t("gurps.magic.connected"), { initial: true, hint: t("gurps.magic.connectedHint") });
  const spaces = optionsOf(["hasty", "consecrated", "none"], "gurps.space");
  const space = isAdept(actor, "space") ? "none" : ask.choice("space", t("gurps.magic.space"), spaces);
  const casting: Casting = {
    ...start,
    connected,
    space,
    energy: 0,
    attempts: 0,
    quirks: 0,
    seconds: 0,
    inspired: false,
  };
  const under = actor.system.casting.now;
  return {
    title: start.name,
    confirm: t("gurps.magic.begin"),
    breakdown: sum(castingTerms(actor, casting, place)),
    blockers: [whyIdle(actor), whyNoMana(actor, place), under && t("gurps.magic.busy", { name: under.name })],
    costs: [{ label: t("gurps.magic.begun"), changes: [set(NOW, casting)] }],
    resolve: () => ({ lines: [progressLine(actor, casting)], offers: nextOffers(actor, casting) }),
  };
}

/** The parts of a saved ritual that change from one casting to the next. */
function fitted(ask: Ask, saved: Design): Design {
  const design = clean(ritualFields, saved);
  const number = (name: "range" | "subjectWeight" | "radius" | "lasts", label: Text) =>
    (design[name] = ask.number(name, label, {
      initial: design[name],
      min: name === "lasts" ? 1 : 0,
      max: name === "lasts" ? 9999 : undefined,
    }));
  number("range", t("gurps.field.ritualRange"));
  if (design.subjectWeight) number("subjectWeight", t("gurps.field.subjectWeight"));
  if (design.radius) number("radius", t("gurps.field.ritualRadius"));
  if (design.unit !== "momentary") {
    number("lasts", t("gurps.field.ritualLasts"));
    const units = optionsOf(UNITS.slice(1), "gurps.unit");
    design.unit = ask.choice("unit", t("gurps.field.ritualUnit"), units, { initial: design.unit });
  }
  design.conditional = ask.flag("conditional", t("gurps.field.ritualConditional"), { initial: design.conditional });
  return design;
}

export const beginRitual = action({
  id: "gurps.ritual",
  by: isPerson,
  uses: gurpsRitual.is,
  plan(context) {
    const { actor, item, ask } = context;
    const { name } = item;
    if (!item.system.effects.length) refuse(t("gurps.magic.noEffects", { name }));
    const subjects = ask.targets(isPerson).map(({ uuid }) => uuid);
    const design = fitted(ask, item.system);
    const energy = energyOf(actor.settings, design);
    return {
      ...beginning(context, {
        name,
        design,
        subjects,
        refill: false,
        mastered: hasMastered(actor, name),
        needed: energy.total,
      }),
      figures: [{ label: t("gurps.magic.energy"), value: energy.total, breakdown: energy }],
    };
  },
});

/** B13: the reserve refills only by gathering with Path of Magic. */
export const refill = action({
  id: "gurps.refill",
  by: isPerson,
  plan(context) {
    const { value, max } = reserveOf(context.actor);
    if (value >= max) refuse(t("gurps.magic.reserveFull"));
    const start = { name: t("gurps.magic.refill"), design: clean(ritualFields), subjects: [], mastered: false };
    return beginning(context, { ...start, refill: true, needed: max - value });
  },
});

/** B13: attempts 3 to 5 are at -1, 6 to 8 at -2, and so on. */
const attemptPenalty = (attempt: number, every: number): number => 0 - Math.floor(attempt / Math.max(1, every));

/** B13: the margin, at least 1. A failure gives 1, and a quirk. */
export const gathered = ({ success, margin }: Judged): number => (success ? Math.max(1, margin) : 1);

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
    .filter(({ value }) => (value === "quick" ? !adept : value === "usual" || settings.on("AR-23")))
    .map((way) => ({ ...way, disabled: way.value === "twist" && !hasIce }));
  const way = ask.choice("pace", t("gurps.magic.pace"), ways);
  if (way === "twist")
    return { seconds: adept ? 1 : full, twist: true, terms: [floatTerm(actor, { attribute: "iq" }, "ht")] };
  const unit = adept || way === "quick" ? 1 : MINUTE;
  const label = unit === 1 ? t("gurps.magic.askSeconds") : t("gurps.magic.askMinutes");
  const taken = inspired ? 1 : ask.number("time", label, { initial: full, min: 1, max: full });
  const terms = [
    way === "quick" && term("adeptSpeed", t("gurps.casting.adeptSpeed"), castingNumber(settings, "adeptSpeed")),
    !inspired && term("haste", t("gurps.magic.haste"), taken - full),
  ];
  return { seconds: taken * unit, twist: false, terms };
}

/** Adds energy to the ritual under way. A refill puts it straight into the reserve, and ends when that is full. */
function gaining(actor: Person, casting: Casting, energy: number, seconds: number): Outcome & { costs: Cost[] } {
  const after = { ...casting, energy: casting.energy + energy };
  const changes: Change[] = [add(`${NOW}.energy`, energy), add(`${NOW}.seconds`, seconds)];
  if (casting.refill) changes.push(add("reserveSpent", -energy, { min: 0 }));
  const last = casting.refill && after.energy >= after.needed ? [drop(NOW)] : [];
  const label = joined([feelsEnergy(actor) && t("gurps.magic.gains", { energy }), timeText(seconds)]);
  return {
    reply,
    lines: [progressLine(actor, after)],
    offers: nextOffers(actor, after),
    costs: [{ label, changes: [...changes, ...last] }],
  };
}

export const gather = supportedAction({
  id: "gurps.gather",
  by: isPerson,
  plan(context) {
    const { actor, ask, place, combat } = context;
    const casting = castingOf(actor);
    const skill = castingSkill(actor, casting);
    const attempt = casting.attempts + 1;
    const { seconds, twist, terms } = askPace(ask, actor, casting);
    const tiring = attemptPenalty(attempt, castingNumber(actor.settings, "attemptsPerPenalty"));
    const breakdown = ask.terms([
      ...castingTerms(actor, casting, place),
      ...terms,
      term("attempt", t("gurps.magic.attempt", { attempt }), tiring),
      ...hindrances(actor, twist ? "ht" : "iq", Boolean(combat)),
      ...context.support(actor, skill),
    ]);
    return {
      title: t("gurps.magic.gather"),
      subtitle: joined([casting.name, t("gurps.magic.attempt", { attempt })]),
      figures: [
        { label: t("gurps.magic.energy"), value: progressLine(actor, casting).text, secret: energySecret(actor) },
      ],
      notes: casting.inspired ? [{ text: t("gurps.magic.inspired"), tone: "good" }] : [],
      blockers: [whyIdle(actor), whyNoMana(actor, place), tooLow(breakdown)],
      costs: [{ changes: [add(`${NOW}.attempts`, 1)] }],
      ...successRoll(actor, breakdown, async (rolled, dice) => {
        const { success, critical } = rolled;
        if (critical && !success) return botch(dice, actor, casting);
        const energy = gathered(rolled) * (twist ? castingNumber(actor.settings, "twistFactor") : 1);
        const { costs, lines = [], offers } = gaining(actor, casting, energy, seconds);
        costs.unshift({ changes: [set(`${NOW}.inspired`, critical), add(`${NOW}.quirks`, success ? 0 : 1)] });
        if (twist) costs.push({ label: t("gurps.magic.twist", { twist: energy }), changes: [add("twist", energy)] });
        if (critical) lines.push({ text: t("gurps.magic.inspired"), tone: "good" });
        if (!success) {
          lines.push({ text: t("gurps.magic.quirk", { quirks: casting.quirks + 1 }), tone: "bad" });
          lines.push(...(await drawn(dice, actor, quirkTable)));
        }
        return { costs, lines, offers, reply };
      }),
    };
  },
});

/** B13: energy with no roll, from the reserve or from a willing sacrifice. */
export const tap = action({
  id: "gurps.tap",
  by: isPerson,
  plan(context) {
    const { actor, ask, place } = context;
    const casting = castingOf(actor);
    if (casting.refill) refuse(t("gurps.magic.refillOnly"));
    const reserve = reserveOf(actor);
    const sources = optionsOf(["reserve", "fp", "hp"], "gurps.tapFrom");
    const source = ask.choice("source", t("gurps.magic.tapFrom"), sources.slice(reserve.value ? 0 : 1));
    const fromReserve = source === "reserve";
    const initial = fromReserve ? Math.min(reserve.value, casting.needed - casting.energy) : 1;
    const energy = ask.number("energy", t("gurps.magic.energy"), {
      initial,
      min: 1,
      max: fromReserve ? reserve.value : 999,
    });
    const donor = (!fromReserve && ask.actor("donor", t("gurps.magic.donor"), isPerson, actor.uuid)) || actor;
    const [hp, fp] = (["hp", "fp"] as const).map((pool) =>
      source === pool ? energy * castingNumber(actor.settings, `${pool}PerEnergy`) : 0,
    ) as [number, number];
    const { costs, ...outcome } = gaining(actor, casting, energy, isAdept(actor, "time") ? 1 : MINUTE);
    if (fromReserve) {
      const changes = [add("reserveSpent", energy, { max: reserve.max, orRefuse: t("gurps.magic.reserveLow") })];
      costs.push({ label: t("gurps.tapFrom.reserve"), changes });
    } else if (donor.uuid === actor.uuid) {
      const label = t("gurps.injury.loses", { amounts: amounts(hp, fp) });
      costs.push({ label, changes: [...losingHp(context, hp), ...losingFp(context, fp)] });
    } else outcome.results = [loss.on(donor, { hp, fp })];
    return {
      title: t("gurps.magic.tap"),
      subtitle: casting.name,
      confirm: t("gurps.magic.tap"),
      figures: fromReserve ? [] : [{ label: t("gurps.magic.sacrifice"), value: amounts(hp, fp) }],
      blockers: [
        whyIdle(actor),
        whyNoMana(actor, place),
        fp > 0 && scoreOf(donor, "fp") <= 0 && t("gurps.magic.tireless", { name: donor.name }),
      ],
      costs,
      resolve: () => outcome,
    };
  },
});

/** AR-23: Twist from ur-ice, a device, high mana, a quirk or a botch. */
export const twisting = effect({
  id: "gurps.twist",
  fields: { twist: field.int({ initial: 1, min: 0, label: "twistPoints" }) },
  byHand: true,
  accepts: (actor): actor is Person => isPerson(actor) && actor.settings.on("AR-23"),
  describe: ({ twist }) => t("gurps.magic.twist", { twist }),
  changes: ({ twist }) => [add("twist", twist)],
});

export const abandon = action({
  id: "gurps.abandon",
  by: isPerson,
  plan: ({ actor }) => ({
    title: t("gurps.magic.abandon"),
    subtitle: castingOf(actor).name,
    costs: [{ label: t("gurps.magic.ends"), changes: [drop(NOW)] }],
  }),
});
