import {
  action,
  band,
  field,
  joined,
  refuse,
  rowOf,
  secretOf,
  signed,
  sum,
  t,
  table,
  tally,
  term,
  type Line,
  type Offer,
  type Result,
  type Settings,
  type Term,
  type Verdict,
} from "../core/index.ts";
import { isCharacter, isFoe, type HarpActor } from "./actors.ts";
import { criticalTables } from "./critical-tables.ts";
import { fateCost, MOST_FATE } from "./manoeuvre.ts";
import { combatModifiers } from "./modifiers.ts";
import { CRITICALS, SIZES, type CriticalKind, type Size } from "./vocabulary.ts";
import { softenedKey, woundEffect, type Harm } from "./wounds.ts";

export const sizeTable = table({
  id: "harpSizes",
  certainty: "confirmed",
  key: "name",
  columns: { name: field.choice(SIZES, "harp.size"), modifier: field.int(), cap: field.int(), trap: field.int() },
  rows: SIZES.map((name, step) => ({ name, modifier: 10 * step - 20, cap: 80 + 10 * step, trap: 40 + 20 * step })),
});

/** What a result does on a critical table. Below the first band it does nothing. */
export function harmAt(settings: Settings, kind: CriticalKind, result: number): Harm | undefined {
  const { from, to: _to, ...harm } = band(settings.rows(criticalTables[kind]), result);
  return from !== null && result < from ? undefined : harm;
}

/** Large and Huge creatures use their own table, whatever hit them. */
export const tableAgainst = (target: HarpActor | undefined, critical: CriticalKind): CriticalKind =>
  isFoe(target) && target.system.bulk !== "normal" ? target.system.bulk : critical;

/** The parts of a card that a blow fills in. */
export interface Blow {
  lines: Line[];
  results: Result[];
  offers: Offer[];
}

/**
 * Reads a critical against a target, or against nobody yet. Give it a fresh id as `blow`, and a character who has fate
 * points is offered to soften it.
 */
export function readCritical(
  settings: Settings,
  target: HarpActor | undefined,
  critical: CriticalKind,
  result: number,
  blow = "",
): Blow {
  const harm = harmAt(settings, critical, result);
  if (!harm) return { lines: [{ text: t("harp.attack.noHarm") }], results: [], offers: [] };
  const lines: Line[] = [];
  if (harm.note) lines.push({ text: harm.note });
  if (!settings.edited(criticalTables[critical]))
    lines.push({ text: t("harp.attack.standIn", { critical: t(`harp.critical.${critical}`) }), quiet: true });
  const fated = blow && isCharacter(target) && target.system.fate > 0;
  const offers = fated
    ? [
        {
          action: "harp.soften",
          label: t("harp.fate.soften"),
          actor: target.uuid,
          secret: target.uuid,
          input: { critical, result, blow },
        },
      ]
    : [];
  return { lines, results: [woundEffect.on(target, { ...harm, critical, blow: fated ? blow : "" })], offers };
}

export interface Strike {
  /** Left out for a trap or a fall. */
  by?: HarpActor;
  target: HarpActor | undefined;
  /** The roll plus OB, less DB. */
  total: number;
  /** The first die. A 99 or 100 ignores the size's cap. */
  natural: number;
  size: Size;
  critical: CriticalKind;
  /** A successful Ambush, which also ignores the cap. */
  ambush?: Term;
  blow?: string;
}

/** The total at which an attack hits. */
export const HIT = 1;
const UNCAPPED_FROM = 99;

/** Turns an attack's total into a miss, or a critical with its size modifier and cap. */
export function strike(settings: Settings, attack: Strike): Blow & { verdict: Verdict } {
  const { by, target, total, natural, size, ambush, blow } = attack;
  if (total < HIT)
    return { verdict: { label: t("harp.attack.miss"), tone: "bad" }, lines: [], results: [], offers: [] };
  const critical = tableAgainst(target, attack.critical);
  const { modifier, cap } = rowOf(settings, sizeTable, size);
  const sizeName = t(`harp.size.${size}`);
  const raw = sum([term("total", "", total), term("size", sizeName, modifier), ambush]);
  const uncapped = Boolean(ambush) || natural >= UNCAPPED_FROM;
  const result = uncapped ? raw.total : Math.min(raw.total, cap);
  const steps = [
    t("harp.attack.step.total", { total }),
    ...raw.terms.slice(1).map(({ label, value }) => t("harp.attack.step.term", { label, value: signed(value) })),
    ...(result < raw.total ? [t("harp.attack.step.capped", { cap })] : []),
    ...(result > cap ? [t("harp.attack.step.uncapped", { cap })] : []),
  ];
  const name = t(`harp.critical.${critical}`);
  const read = readCritical(settings, target, critical, result, blow);
  const text =
    steps.length > 1
      ? t("harp.attack.critical", { result, steps: joined(steps) })
      : t("harp.attack.result", { result });
  return {
    ...read,
    verdict: { label: t("harp.attack.hit", { critical: name }), tone: result > 100 ? "great" : "good" },
    // The result would give the attacker's OB and the target's DB away.
    lines: [{ text, secret: secretOf(by, target) }, ...read.lines],
  };
}

/** Spends fate points to lower a critical received. Its card takes the place of the attack's result. */
export const soften = action({
  id: "harp.soften",
  by: isCharacter,
  input: { critical: field.choice(CRITICALS, "harp.critical"), result: field.int(), blow: field.text() },
  plan({ actor, ask, input: { critical, result, blow } }) {
    const { name, settings, system } = actor;
    if (!system.fate) refuse(t("harp.refusal.noFate", { name }));
    if (system.blows[blow]) refuse(t("harp.refusal.undoFirst"));
    const points = ask.number("fate", t("harp.field.fate"), {
      initial: 1,
      min: 1,
      max: Math.min(MOST_FATE, system.fate),
    });
    const lowered = result + points * combatModifiers.of(settings, "fateCritical");
    const read = readCritical(settings, actor, critical, lowered);
    const text = t("harp.fate.softened", { critical: t(`harp.critical.${critical}`), result, lowered });
    const harm = harmAt(settings, critical, lowered);
    const cost = fateCost(actor, points);
    return {
      title: t("harp.fate.soften"),
      confirm: t("harp.fate.spend"),
      figures: [{ label: t("harp.fate.instead"), value: read.results[0]?.label ?? t("harp.attack.noHarm") }],
      costs: [{ ...cost, changes: [...cost.changes, tally(`blows.${softenedKey(blow)}`, 1)] }],
      resolve: () => ({
        ...read,
        results: harm ? [woundEffect.on(actor, { ...harm, critical, blow, softened: true })] : [],
        lines: [{ text, secret: actor.uuid }, ...read.lines],
        reply: { label: t("harp.fate.replaced"), data: {} },
      }),
    };
  },
});
