import { action, add, field, HOUR, joined, refuse, signed, t, type Change } from "../core/index.ts";
import { isHarp, type HarpActor } from "./actors.ts";
import { bleedingOf, isDead, maxPp } from "./condition.ts";
import { sleptOffAdders } from "./magic/adders.ts";
import { statBonus } from "./stats.ts";
import { clearStun } from "./stun.ts";
import { healWound, mendTimer, woundName } from "./wounds.ts";

/** A stand-in: the Constitution bonus plus the level, and at least 1, for each 8 hours. */
export const hitsRested = (actor: HarpActor, hours: number): number =>
  Math.floor(hours / 8) * Math.max(1, statBonus(actor, "co").total + actor.system.level);

/** A quarter of the maximum, rounded up, for each 2 hours. */
export const ppRested = (actor: HarpActor, hours: number): number =>
  Math.floor(hours / 2) * Math.ceil(maxPp(actor).total / 4);

/** Wounds heal by the world's clock. This brings that forward, for a table that does not move the clock. */
const mending = (actor: HarpActor, seconds: number, now: number): Change[] =>
  mendTimer
    .on(actor)
    .flatMap(({ id, ends, data }) =>
      (ends ?? Infinity) - seconds <= now ? healWound(data.wound) : [add(`timers.${id}.ends`, -seconds)],
    );

export const rest = action({
  id: "harp.rest",
  by: isHarp,
  plan({ actor, ask, now }) {
    const { name, system } = actor;
    const hours = ask.number("hours", t("harp.rest.hours"), { initial: 8, min: 1, max: 24 * 365 });
    const hint = t("harp.rest.mendHint");
    const mend = mendTimer.on(actor).length > 0 && ask.flag("mend", t("harp.rest.mend"), { hint });
    const hits = Math.min(system.hitsLost, hitsRested(actor, hours));
    const pp = Math.min(Math.max(0, system.ppSpent), ppRested(actor, hours));
    const changes = [
      add("hitsLost", -hits, { min: 0 }),
      add("ppSpent", -pp, { min: 0 }),
      ...clearStun(actor),
      ...(mend ? mending(actor, hours * HOUR, now) : []),
      ...sleptOffAdders(actor, hours * HOUR),
    ];
    return {
      title: t("harp.rest.title"),
      subtitle: t("harp.rest.for", { hours }),
      confirm: t("harp.rest.title"),
      figures: [
        { label: t("harp.field.hits"), value: signed(hits) },
        { label: t("harp.field.pp"), value: signed(pp) },
      ],
      blockers: [
        isDead(actor)
          ? t("harp.refusal.dead", { name })
          : bleedingOf(actor) > 0 && t("harp.refusal.bleeding", { name }),
      ],
      costs: [{ label: joined([t("harp.heal.hits", { hits }), t("harp.heal.pp", { pp })]), changes }],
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
    return { title: t("harp.wound.heal"), costs: [{ label, changes: healWound(input.wound) }] };
  },
});
