import {
  afterChanges,
  createItem,
  t,
  type Change,
  type ItemData,
  type Line,
  type Plan,
  type Text,
} from "../../core/index.ts";
import { isCharacter, type Person } from "../actors.ts";
import { findingsOf, openFindings } from "../findings/index.ts";
import type { Severity } from "../findings/finding.ts";
import { pointsOf } from "../points.ts";

export const TONES = { error: "bad", approval: "neutral", note: undefined } as const satisfies Record<
  Severity,
  unknown
>;

/** The open findings that a change raises, with the actor as it leaves them. */
function raisedBy(actor: Person, changes: Change[]) {
  const after = afterChanges(actor, changes).actor;
  const known = new Set(findingsOf(actor).map(({ id }) => id));
  const raised = openFindings(after).flatMap((it) =>
    known.has(it.id) ? [] : [{ ...it, text: t("gurps.build.ruled", { rule: it.rule, text: it.text }) }],
  );
  return { after, raised };
}

/**
 * Why taking an item as it is listed would be illegal. The budget is left out, since a dialog or a disadvantage can
 * still change it.
 */
export const errorsOfTaking = (actor: Person, item: ItemData): Text[] =>
  raisedBy(actor, [createItem("taken", item)]).raised.flatMap(({ rule, severity, text }) =>
    severity === "error" && rule !== "B1" ? [text] : [],
  );

/** A change to a sheet that posts no card. Its dialog shows the points left, and any finding that it would raise. */
export function edit(
  actor: Person,
  title: Text,
  changes: Change[],
  figures?: (after: Person) => Plan["figures"],
): Plan {
  const { after, raised } = raisedBy(actor, changes);
  const notes = raised.map(({ text, severity }): Line => ({ text, tone: TONES[severity] }));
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
