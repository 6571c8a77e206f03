import { t, type Button, type PartyRules } from "../../rules/core/index.ts";
import { isPerson } from "../../rules/gurps/actors.ts";
import { openNotes } from "./findings-view.ts";
import { headFigures } from "./sheet.ts";

const forAll: Button[] = [
  { label: t("gurps.build.award"), icon: "award", use: { action: "gurps.award" } },
  { label: t("gurps.sheet.payLiving"), icon: "house", use: { action: "gurps.payLiving" } },
  { label: t("gurps.recovery.rest"), icon: "bed", use: { action: "gurps.rest" } },
  { label: t("gurps.fright.title"), icon: "ghost", use: { action: "gurps.fright" } },
  { label: t("gurps.field.per"), icon: "eye", use: { action: "gurps.roll", input: { attribute: "per" } } },
];

const forFoes: Button[] = [
  { label: t("gurps.defence.dodge"), use: { action: "gurps.defend", input: { prefer: "dodge" } } },
  ...["ht", "will", "per"].map((attribute) => ({
    label: t(`gurps.field.${attribute}`),
    use: { action: "gurps.roll", input: { attribute } },
  })),
];

export const party: PartyRules = {
  figures: (actor) => (isPerson(actor) ? headFigures(actor) : []),
  notes: (actor) => (isPerson(actor) ? openNotes(actor) : []),
  forAll,
  forFoes,
};
