import { derivation, filed, t, type Block, type Button, type Note, type Tag } from "../../../rules/core/index.ts";
import type { Person } from "../../../rules/gurps/data/actors.ts";
import { TONES } from "../../../rules/gurps/advancement/quiet-plan.ts";
import { findingText, type Finding } from "../../../rules/gurps/advancement/findings/finding.ts";
import { findingsOf, isWaived, openFindings } from "../../../rules/gurps/advancement/findings/index.ts";

function noteOf(actor: Person, found: Finding): Note {
  const { id, severity, mend, fix } = found;
  const settled = isWaived(actor, found);
  const verb = severity === "approval" ? "approve" : "waive";
  const ruling: Button = {
    label: t(`gurps.ruling.${settled ? "withdraw" : verb}`),
    icon: settled ? "rotate-left" : "check",
    gm: true,
    use: { action: "gurps.waive", input: { finding: id, undo: settled } },
  };
  return {
    text: findingText(found, settled ? t(`gurps.settled.${verb}`) : undefined),
    ...(settled ? { tone: "good" } : { tone: TONES[severity], detail: mend }),
    buttons: fix && !settled ? [fix, ruling] : [ruling],
  };
}

export const openNotes = (actor: Person): Note[] => openFindings(actor).map((found) => noteOf(actor, found));

/** The open findings, and after them those that the GM has settled. */
export function findingsBlock(actor: Person): Block {
  const settled = findingsOf(actor).filter((found) => isWaived(actor, found));
  const notes = [...openNotes(actor), ...settled.map((found) => noteOf(actor, found))];
  const legal: Note = { text: t("gurps.sheet.legal"), tone: "good" };
  return { kind: "notes", title: t("gurps.sheet.findings"), notes: notes.length ? notes : [legal] };
}

/** The open findings about these items, to stand above their list. */
export function findingsAbout(actor: Person, items: readonly { id: string }[]): Block {
  const ids = new Set(items.map(({ id }) => id));
  const found = openFindings(actor).filter(({ item }) => item && ids.has(item));
  return { kind: "notes", notes: found.map((it) => noteOf(actor, it)) };
}

const byItem = derivation((actor: Person) => filed(openFindings(actor), ({ item }) => [item]));

export const findingTags = (actor: Person, { id }: { id: string }): Tag[] =>
  (byItem(actor).get(id) ?? []).map(({ severity, text }) => ({
    label: t(`gurps.severity.${severity}`),
    tone: TONES[severity],
    hint: text,
  }));
