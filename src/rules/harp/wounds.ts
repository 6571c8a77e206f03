import {
  add,
  band,
  bandColumns,
  banded,
  clean,
  condition,
  DAY,
  drop,
  effect,
  field,
  joined,
  refuse,
  set,
  stopTimer,
  t,
  table,
  tally,
  timerKind,
  type Change,
  type Settings,
  type Text,
} from "../core/index.ts";
import { isFoe, isHarp, type HarpActor, type Wound } from "./actors.ts";
import { timedBonuses } from "./bonuses.ts";
import { DYING, hitsLeft, hitsToKill, isDead, isOpen, woundsOf } from "./condition.ts";
import { harmFields, type Harm } from "./critical-tables.ts";
import { rereadFor, type Swing } from "./strikes.ts";
import { stunFor } from "./stun.ts";
import { CRITICALS, ROUND } from "./vocabulary.ts";

export const SEVERITIES = ["light", "medium", "severe"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** By a wound's penalty. */
export const severityTable = table({
  id: "harpSeverity",
  certainty: "house",
  bands: true,
  columns: { ...bandColumns, severity: field.choice(SEVERITIES, "harp.severity"), days: field.int({ min: 1 }) },
  rows: banded(0, [
    { to: 20, severity: "light" as const, days: 5 },
    { to: 50, severity: "medium" as const, days: 15 },
    { to: null, severity: "severe" as const, days: 40 },
  ]),
});

export const severityOf = (settings: Settings, { penalty }: Pick<Wound, "penalty">) =>
  band(settings.rows(severityTable), penalty);

export const woundName = (settings: Settings, wound: Wound): Text =>
  t(`harp.wound.${severityOf(settings, wound).severity}`, {
    kind: wound.critical ? t("harp.wound.kind", { critical: t(`harp.critical.${wound.critical}`) }) : "",
  });

/** The timers that belong to a wound have its id after one of these. */
const CLOCKS = ["bleed", "dying", "mend", "reopen"] as const;
export const clockOf = (clock: (typeof CLOCKS)[number], wound: string): string => `${clock}-${wound}`;

type OfWound = { wound: string };

export const healWound = (id: string): Change[] => [
  drop(`wounds.${id}`),
  ...CLOCKS.map((clock) => stopTimer(clockOf(clock, id))),
];

export const bleedTimer = timerKind<OfWound, HarpActor>("harp.bleed", {
  batch: true,
  tick({ id, data }, { actor, times }) {
    const wound = actor.system.wounds[data.wound];
    if (!wound || !isOpen(wound) || isDead(actor)) return { changes: [stopTimer(id)] };
    const hits = Math.min(wound.bleeding * times, hitsToKill(actor) - actor.system.hitsLost);
    if (hits <= 0) return {};
    const left = hitsLeft(actor) - hits;
    return {
      changes: [add("hitsLost", hits, { min: 0 })],
      lines: [{ text: t("harp.wound.bled", { hits, left }), tone: left > 0 ? "bad" : "awful" }],
    };
  },
});

export const startBleeding = (wound: string, now: number): Change =>
  bleedTimer.start(clockOf("bleed", wound), {
    label: t("condition.bleeding"),
    now,
    every: ROUND,
    hidden: true,
    data: { wound },
  });

export const staunch = (wound: string): Change[] => [
  set(`wounds.${wound}.staunched`, true),
  stopTimer(clockOf("bleed", wound)),
];

/** Starts the clock of any open wound that has none, as after an edit by hand. */
export const resumeBleeding = (actor: HarpActor, now: number): Change[] =>
  woundsOf(actor)
    .filter((wound) => isOpen(wound) && !actor.system.timers[clockOf("bleed", wound.id)] && !isDead(actor))
    .map(({ id }) => startBleeding(id, now));

const countdown = (wound: string, now: number, lasts: number): Change =>
  dyingTimer.start(clockOf("dying", wound), { label: t("harp.wound.dying"), now, lasts, data: { wound } });

export const dyingTimer = timerKind<OfWound, HarpActor>(DYING, {
  end({ data }, { actor, now }) {
    const keptUntil = Math.max(
      ...timedBonuses(actor).map((it) => (it.data.to.includes("lifekeeping") ? (it.ends ?? now + DAY) : now)),
    );
    if (keptUntil > now) return { changes: [countdown(data.wound, now, keptUntil - now)] };
    if (isDead(actor)) return {};
    return { changes: [condition("dead", true)], lines: [{ text: t("harp.wound.died"), tone: "awful" }] };
  },
});

export const mendTimer = timerKind<OfWound, HarpActor>("harp.mend", {
  end({ data }, { actor }) {
    const wound = actor.system.wounds[data.wound];
    if (!wound || isDead(actor)) return {};
    const text = t("harp.wound.mended", { wound: woundName(actor.settings, wound) });
    return { changes: healWound(data.wound), lines: [{ text, tone: "good" }] };
  },
});

const describeHarm = ({ hits, stun, bleeding, penalty, death }: Harm): Text =>
  joined([
    t(hits === 1 ? "harp.harm.hit" : "harp.harm.hits", { hits }),
    stun && t(stun === 1 ? "harp.harm.stunOne" : "harp.harm.stun", { stun }),
    bleeding && t("harp.harm.bleeding", { bleeding }),
    penalty && t("harp.harm.penalty", { penalty }),
    death !== null && (death ? t("harp.harm.dying", { death }) : t("harp.harm.killed")),
  ]);

export const softenedKey = (blow: string): string => `${blow}-fate`;

/** As many blows are remembered as an actor keeps receipts. */
const MOST_BLOWS = 100;

/** A critical and its softened copy are one blow, and only one of them can be taken. */
const takenOnce = ({ name, system }: HarpActor, blow: string): Change[] => [
  ...Object.keys(system.blows)
    .slice(0, -MOST_BLOWS)
    .map((old) => drop(`blows.${old}`)),
  tally(`blows.${blow}`, 1, { max: 1, orRefuse: t("harp.refusal.taken", { name }) }),
];

/** Hits, stun, bleeding, a penalty and death: all that a critical can do. Plain damage is a wound with only hits. */
export const woundEffect = effect({
  id: "harp.wound",
  byHand: true,
  accepts: isHarp,
  fields: {
    ...harmFields,
    critical: field.choice(["none", ...CRITICALS], "harp.critical", { hidden: true }),
    /** Names the blow, so that a fate point can replace it. */
    blow: field.text({ hidden: true }),
    softened: field.flag({ hidden: true }),
    /** The attack that dealt it, and whether it has since been read again for another target. */
    swing: field.data<Swing | Record<string, never>>(),
    reread: field.flag({ hidden: true }),
  },
  describe({ reread, critical, ...harm }) {
    if (!reread) return describeHarm(harm);
    if (critical === "none" && !harm.hits) return t("harp.attack.rereadMiss");
    return t("harp.attack.reread", { critical: t(`harp.critical.${critical}`), harm: describeHarm(harm) });
  },
  retarget(data, target) {
    if (!data.swing.threat) return data;
    const read = rereadFor(target, data.swing as Swing) ?? { ...clean(harmFields), critical: "none" as const };
    return { ...data, ...read, blow: "", reread: true };
  },
  changes({ hits, stun, penalty, death, note, critical, blow, softened, ...harm }, { actor, now, newId }) {
    if (!softened && actor.system.blows[softenedKey(blow)]) refuse(t("harp.refusal.softened", { name: actor.name }));
    const immune = isFoe(actor) ? actor.system.immune : { stun: false, bleeding: false };
    const bleeding = immune.bleeding ? 0 : harm.bleeding;
    const changes = [add("hitsLost", hits, { min: 0 }), ...stunFor(immune.stun ? 0 : stun, { actor, now, newId })];
    if (blow && !isFoe(actor)) changes.push(...takenOnce(actor, blow));
    if (death === 0) changes.push(condition("dead", true));
    if (!penalty && !bleeding && !death) return changes;

    const id = newId();
    const wound: Wound = { note, critical: critical === "none" ? "" : critical, penalty, bleeding, staunched: false };
    const label = woundName(actor.settings, wound);
    const lasts = severityOf(actor.settings, wound).days * DAY;
    return [
      ...changes,
      set(`wounds.${id}`, wound),
      mendTimer.start(clockOf("mend", id), { label, now, lasts, hidden: true, data: { wound: id } }),
      ...(bleeding ? [startBleeding(id, now)] : []),
      ...(death ? [countdown(id, now, death * ROUND)] : []),
    ];
  },
});

export const healEffect = effect({
  id: "harp.heal",
  byHand: true,
  accepts: isHarp,
  fields: { hits: field.int({ min: 0 }), pp: field.int({ min: 0 }), stopBleeding: field.flag() },
  describe: ({ hits, pp, stopBleeding }) =>
    joined([
      (hits > 0 || !(pp || stopBleeding)) && t("harp.heal.hits", { hits }),
      pp && t("harp.heal.pp", { pp }),
      stopBleeding && t("harp.heal.bleeding"),
    ]),
  changes: ({ hits, pp, stopBleeding }, { actor }) => [
    add("hitsLost", -hits, { min: 0 }),
    add("ppSpent", -pp, { min: 0 }),
    ...woundsOf(actor).flatMap((wound) => (stopBleeding && isOpen(wound) ? staunch(wound.id) : [])),
  ],
});

export const conditionEffect = effect({
  id: "harp.condition",
  accepts: isHarp,
  fields: { condition: field.choice(["prone", "unconscious", "surprised"], "condition") },
  describe: (data) => t(`condition.${data.condition}`),
  changes: (data) => [condition(data.condition, true)],
});
