import { afterChanges, t, type Change, type Line, type Plan, type Text } from "../../core/index.ts";
import { isCharacter, type Person } from "../actors.ts";
import { findingsOf, openFindings } from "../findings/index.ts";
import type { Severity } from "../findings/finding.ts";
import { pointsOf } from "../points.ts";

export const TONES = { error: "bad", approval: "neutral", note: undefined } as const satisfies Record<
  Severity,
  unknown
>;

/** A change to a sheet that posts no card. Its dialog shows the points left, and any finding that it would raise. */
export function edit(
  actor: Person,
  title: Text,
  changes: Change[],
  figures?: (after: Person) => Plan["figures"],
): Plan {
  const after = afterChanges(actor, changes).actor;
  const known = new Set(findingsOf(actor).map(({ id }) => id));
  const notes = openFindings(after).flatMap(({ id, rule, text, severity }): Line[] =>
    known.has(id) ? [] : [{ text: t("gurps.build.ruled", { rule, text }), tone: TONES[severity] }],
  );
  const left = isCharacter(after) ? [{ label: t("gurps.build.unspent"), value: pointsOf(after).unspent }] : [];
  return {
    title,
    quiet: true,
    confirm: t("gurps.build.confirm"),
    figures: [...(figures?.(after) ?? []), ...left],
    notes,
    costs: [{ changes }],
  };
}
