// What a macro passes is read as a person would type it. What cannot be read is refused, and never replaced by a default.
import type { Request } from "../../rules/core/rolls/request.ts";
import { attempt, strictValue } from "../../import/files/values.ts";
import { checkAnswers, typedNumber, type Question } from "../../rules/core/rolls/ask.ts";
import { joined, refuse, t, term, type Effect, type Term, type Text, type Use } from "../../rules/core/index.ts";
import { ROLL_MODES, rollModeNamed, type RollMode } from "../compat.ts";
import { firstKnown } from "../words.ts";

/** Why these answers would be refused. An answer to a question that is not asked this time is no fault. */
export function misread(questions: readonly Question[], input: Use["input"] = {}): Text[] {
  const checked = attempt(() => checkAnswers(questions, input));
  return "reason" in checked ? [checked.reason] : [];
}

export const modeOf = (given: string): RollMode =>
  rollModeNamed(given) ?? refuse(t("api.noMode", { given, known: ROLL_MODES.join(", ") }));

/** An effect's data. A number may be a macro's own sum, so it is left for its field to round and to limit. */
export function effectData({ id, fields }: Effect, data: Record<string, unknown>): Record<string, unknown> {
  const known = joined(Object.keys(fields).filter((name) => !fields[name]?.hidden));
  const entries = Object.entries(data).map(([name, value]) => {
    const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
    if (!field) return refuse(t("api.noField", { id, name, known }));
    if (field.kind === "number") return [name, typedNumber(value, name)];
    if (value === undefined || value === null || !["choice", "flag"].includes(field.kind)) return [name, value];
    const read = attempt(() => strictValue(field, value, (key) => firstKnown([key])));
    return [name, "value" in read ? read.value : refuse(t("api.badField", { name, cause: read.reason }))];
  });
  return Object.fromEntries(entries);
}

/** A term as a module gives it. */
export interface GivenTerm {
  label: string;
  value: number | string;
  /** Offered in the dialog, and not counted until it is switched on. */
  off?: boolean;
}

/** Asks modules for terms to add to a roll. One whose value is not a number blocks the roll, and is named. */
export function termsFromModules(actor: Actor.Implementation, request: Request): Term[] {
  const given: GivenTerm[] = [];
  Hooks.callAll("triskele.rollTerms", actor, given, structuredClone(request));
  return given.map(({ label, value, off }, index) =>
    term(
      `module${index}`,
      String(label),
      Math.round(typedNumber(value, String(label)) ?? 0),
      "module",
      off ? { off } : {},
    ),
  );
}
