import {
  action,
  duration,
  effect,
  field,
  HOUR,
  joined,
  limited,
  movedTo,
  refuse,
  signed,
  stopTimer,
  sum,
  t,
  term,
  type Breakdown,
  type Change,
  type Text,
} from "../../core/index.ts";
import { AID } from "../combat/acting.ts";
import { isHarp, type HarpActor } from "../data/actors.ts";
import { bleedingOf, isDead, maxPp } from "./condition.ts";
import { sleptOffAdders } from "../magic/items/adders.ts";
import { statBonus } from "../character/stats.ts";
import { clearStun } from "./stun.ts";
import { dyingTimer, healWound, mendTimer, woundName } from "./wounds.ts";
import { add, need } from "../data/changes.ts";
import { hardshipOf } from "../../core/hazards/fields.ts";

export const SLEEP_HOURS = 8;
/** The timer of a forced march's penalty, which a night's sleep ends (CP-10). */
export const FOOTSORE = "footsore";

/** What so many hours give back: `each` for every whole `period`, and no more than was lost. */
function regained(each: Breakdown, hours: number, period: number, lost: number): Breakdown {
  const times = Math.floor(hours / period);
  const all = movedTo(each, times * each.total, "times", t("harp.rest.times", { times, period }), "harp-rest-times");
  return limited(all, { max: Math.max(0, lost) }, t("harp.rest.onlyLost"), "harp-rest-lost");
}

/** A house value: the Constitution bonus plus the level, and at least 1, for each 8 hours. */
function hitsRested(actor: HarpActor, hours: number): Breakdown {
  const { level, hitsLost } = actor.system;
  // CP-02: the sick heal no hits.
  if (hardshipOf(actor, "disease")) return sum([term("ill", t("harp.hazard.tooIll"), 0, "harp-ill", { always: true })]);
  const each = sum([
    term("co", t("harp.stat.co"), statBonus(actor, "co").total, "harp-rest-hits"),
    term("level", t("harp.field.level"), level, "harp-rest-hits"),
  ]);
  return regained(limited(each, { min: 1 }, t("harp.term.atLeast", { min: 1 }), "harp-rest-hits"), hours, 8, hitsLost);
}

/** A quarter of the maximum, rounded up, for each 2 hours. */
function ppRested(actor: HarpActor, hours: number): Breakdown {
  const each = sum([term("quarter", t("harp.rest.quarter"), Math.ceil(maxPp(actor).total / 4), "harp-rest-pp")]);
  return regained(each, hours, 2, actor.system.ppSpent);
}

function whyNoRest(actor: HarpActor): Text | false {
  const { name, system } = actor;
  if (isDead(actor)) return t("harp.refusal.dead", { name });
  if (dyingTimer.on(actor).length) return t("harp.refusal.dying", { name });
  return (
    bleedingOf(actor) > 0 && t(AID in system.timers ? "harp.refusal.stillTended" : "harp.refusal.bleeding", { name })
  );
}

/** Wounds heal by the world's clock. This brings that forward, for a table that does not move the clock. */
const mending = (actor: HarpActor, seconds: number, now: number): Change[] =>
  mendTimer
    .on(actor)
    .flatMap(({ id, ends, data }) =>
      (ends ?? Infinity) - seconds <= now ? healWound(data.wound) : [add(`timers.${id}.ends`, -seconds)],
    );

export const restDeed = effect({
  id: "harp.rest",
  accepts: isHarp,
  fields: { hours: field.number({ min: 0 }), mend: field.flag() },
  bars: (_, { actor }) => whyNoRest(actor),
  changes: ({ hours, mend }, { actor, now }) => [
    add("hitsLost", actor.system.hitsLost && -hitsRested(actor, hours).total, { min: 0 }),
    add("ppSpent", actor.system.ppSpent && -ppRested(actor, hours).total, { min: 0 }),
    ...clearStun(actor),
    ...(mend ? mending(actor, hours * HOUR, now) : []),
    ...sleptOffAdders(actor, hours * HOUR),
    ...(hours >= SLEEP_HOURS ? [stopTimer(FOOTSORE)] : []),
  ],
});

export const rest = action({
  id: "harp.rest",
  by: isHarp,
  plan({ actor, ask }) {
    const hours = ask.number("hours", t("harp.rest.hours"), { initial: 8, min: 1, max: 24 * 365 });
    const hint = t("harp.rest.mendHint");
    const mend = mendTimer.on(actor).length > 0 && ask.flag("mend", t("harp.rest.mend"), { hint });
    const rested = { hits: hitsRested(actor, hours), pp: ppRested(actor, hours) };
    const [hits, pp] = [rested.hits.total, rested.pp.total];
    const gains = [hits && t("harp.heal.hits", { hits }), pp && t("harp.heal.pp", { pp })];
    const changes = [restDeed.deed({ hours, mend })];
    return {
      title: t("harp.rest.title"),
      subtitle: duration(hours * HOUR),
      confirm: t("harp.rest.title"),
      figures: [
        { label: t("harp.field.hits"), value: signed(hits), breakdown: rested.hits },
        { label: t("harp.field.pp"), value: signed(pp), breakdown: rested.pp },
      ],
      costs: [{ label: hits || pp ? joined(gains) : t("harp.rest.nothing"), changes }],
    };
  },
});

/** Takes a wound off the list, with its bleeding and any countdown to death. */
export const closeWound = action({
  id: "harp.healWound",
  by: isHarp,
  input: { wound: field.text() },
  plan({ actor, input }) {
    const wound = actor.system.wounds[input.wound] ?? refuse(t("harp.refusal.noWound"));
    const label = t("harp.wound.mended", { wound: woundName(actor.settings, wound) });
    return {
      title: t("harp.wound.heal"),
      costs: [
        { label, changes: [need(`wounds.${input.wound}`, t("harp.refusal.noWound")), ...healWound(input.wound)] },
      ],
    };
  },
});
