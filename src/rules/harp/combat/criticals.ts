import { specialsFrom } from "../../core/creatures/specials.ts";
import {
  action,
  field,
  joined,
  refuse,
  secretOf,
  signed,
  sum,
  t,
  term,
  totalOf,
  type Breakdown,
  type Line,
  type Offer,
  type Result,
  type Secret,
  type Settings,
  type Term,
  type Text,
  type Throw,
  type Verdict,
} from "../../core/index.ts";
import { isCharacter, isFoe, type HarpActor } from "../data/actors.ts";
import { tableFor } from "./critical-tables.ts";
import { isTargets, type Threat } from "./defence.ts";
import { askFatePoints, fateCost } from "../character/fate.ts";
import { natural } from "../skills/manoeuvre.ts";
import { combatModifiers } from "../skills/modifiers.ts";
import { criticalResult, harmAt, HIT, tableAgainst, wordedFor, type Swing } from "./strikes.ts";
import type { CriticalKind, Size } from "../data/vocabulary.ts";
import { softenedKey, woundEffect } from "../health/wound-effects.ts";
import { need, tally } from "../data/changes.ts";
import { criticalField, criticalName } from "../data/kinds.ts";
import { titleOf } from "../skills/skills.ts";
import { locationAt } from "./locations.ts";
import { envenomed } from "../../core/hazards/afflictions.ts";

/** The parts of a card that a blow fills in. */
export interface Blow {
  lines: Line[];
  results: Result[];
  offers: Offer[];
}

/**
 * Reads a critical against a target, or against nobody yet. One that comes `from` an attack can be softened with fate
 * points, and is read again if it is given to another target.
 */
export function readCritical(
  settings: Settings,
  target: HarpActor | undefined,
  critical: CriticalKind,
  { result, location = "" }: { result: number; location?: string },
  from?: { blow: string; swing: Swing; secret: Secret },
): Blow {
  const harm = wordedFor(target, harmAt(settings, critical, result, location));
  if (!harm) return { lines: [{ text: t("harp.attack.noHarm") }], results: [], offers: [] };
  const lines: Line[] = [];
  const read = tableFor(settings, critical, location);
  if (read.location) lines.push({ text: t("harp.attack.location", { location: titleOf(read.location) }) });
  if (harm.note) lines.push({ text: harm.note });
  if (!settings.edited(read.table))
    lines.push({ text: t("harp.attack.standIn", { critical: criticalName(critical) }), quiet: true });
  for (const ill of ["stun", "bleeding"] as const) {
    if (isFoe(target) && target.system.immune[ill] && harm[ill])
      lines.push({ text: t(`harp.attack.immune.${ill}`, { name: target.name }), secret: target.uuid });
  }
  const { blow = "", swing, secret } = from ?? {};
  const fated = blow && isCharacter(target) && target.system.fate > 0;
  const offers: Offer[] = fated
    ? [
        {
          action: "harp.soften",
          label: t("harp.fate.soften"),
          icon: "clover",
          actor: target.uuid,
          secret: target.uuid,
          input: { critical, result, blow, secret, ...(read.location && { location }) },
        },
      ]
    : [];
  return { lines, results: [woundEffect.on(target, { ...harm, critical, blow: fated ? blow : "", swing })], offers };
}

export interface Strike {
  /** Left out for a trap or a fall. */
  by?: HarpActor;
  target: HarpActor | undefined;
  roll: Throw;
  /** The OB, less the DB. */
  breakdown: Breakdown;
  size: Size;
  threat: Threat;
  ambush?: Term;
  /** The id of the weapon, which may be poisoned. */
  weapon?: string;
  /** A fresh id. */
  blow: string;
}

/** Turns an attack's roll into a miss, or a critical with its size modifier and cap. */
export function strike(settings: Settings, attack: Strike): Blow & { verdict: Verdict } {
  const { by, target, roll, breakdown, size, threat, ambush, blow } = attack;
  const total = roll.total + breakdown.total;
  if (total < HIT)
    return { verdict: { label: t("harp.attack.miss"), tone: "bad" }, lines: [], results: [], offers: [] };
  const swing: Swing = {
    total: total - totalOf(breakdown.terms.filter(isTargets)),
    natural: natural(roll),
    size,
    threat,
    ambush: ambush?.value ?? 0,
    aimed: by !== undefined,
  };
  const critical = tableAgainst(target, threat.critical);
  const { modifier, cap, raw, result } = criticalResult(settings, swing, total);
  const added = sum([term("size", t(`harp.size.${size}`), modifier, "harp-size"), ambush]).terms;
  const steps = [
    t("harp.attack.step.total", { total }),
    ...added.map(({ label, value }) => t("harp.attack.step.term", { label, value: signed(value) })),
    ...(result < raw ? [t("harp.attack.step.capped", { cap })] : []),
    ...(result > cap ? [t("harp.attack.step.uncapped", { cap })] : []),
  ];
  const name = criticalName(critical);
  // The result would give the attacker's OB and the target's DB away.
  const secret = secretOf(by, target);
  const location = locationAt(settings, swing.natural);
  const read = readCritical(settings, target, critical, { result, location }, { blow, swing, secret });
  const text =
    steps.length > 1
      ? t("harp.attack.critical", { result, steps: joined(steps) })
      : t("harp.attack.result", { result });
  return {
    ...read,
    results: read.results.length
      ? [...read.results, ...envenomed(by, attack.weapon, target), ...specialsFrom(by, attack.weapon, target)]
      : [],
    verdict: { label: t("harp.attack.hit", { critical: name }), tone: result > 100 ? "great" : "good" },
    lines: [{ text, secret }, ...read.lines],
  };
}

/** Spends fate points to lower a critical received. Its card takes the place of the attack's result. */
export const soften = action({
  id: "harp.soften",
  by: isCharacter,
  input: {
    critical: criticalField(),
    location: field.text(),
    result: field.int(),
    blow: field.text(),
    secret: field.text(),
  },
  plan({ actor, ask, input: { critical, location, result, blow, secret } }) {
    const { settings, system } = actor;

    if (system.blows[blow]) refuse(t("harp.refusal.undoFirst"));
    const points = askFatePoints(ask, actor, "fateCritical", 1);
    const lowered = result + points * combatModifiers.of(settings, "fateCritical");
    const read = readCritical(settings, actor, critical, { result: lowered, location });
    const text = t("harp.fate.softened", { critical: criticalName(critical), result, lowered });
    const harm = harmAt(settings, critical, lowered, location);
    const cost = fateCost(actor, points);
    const labelOf = ({ results }: Blow) => results[0]?.label ?? t("harp.attack.noHarm");
    return {
      title: t("harp.fate.soften"),
      confirm: t("harp.fate.spend"),
      figures: [
        {
          label: t("harp.fate.asItStands"),
          value: labelOf(readCritical(settings, actor, critical, { result, location })),
        },
        { label: t("harp.fate.instead"), value: labelOf(read) },
      ],
      costs: [
        {
          ...cost,
          changes: [
            need(`blows.${blow}`, t("harp.refusal.undoFirst"), null),
            ...cost.changes,
            tally(`blows.${softenedKey(blow)}`, 1),
          ],
        },
      ],
      resolve: () => ({
        ...read,
        results: harm ? [woundEffect.on(actor, { ...harm, critical, blow, softened: true })] : [],
        lines: [{ text, secret: secret || actor.uuid }, ...read.lines],
        reply: { label: t("harp.fate.replaced"), data: {} },
      }),
    };
  },
});

/** "Medium Slash". */
export const attackName = ({ size, critical }: { size: Size; critical: CriticalKind }): Text =>
  joined([t(`harp.size.${size}`), criticalName(critical)], " ");
