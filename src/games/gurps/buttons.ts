import { t, type Button, type Text, type Use } from "../../rules/core/index.ts";
import { maneuverName } from "../../rules/gurps/play/turn.ts";

export const button = (
  label: Text,
  icon: string,
  action: string,
  input?: Record<string, unknown>,
  gm = false,
): Button => ({
  label,
  icon,
  use: { action, input },
  gm,
});

/** A pair of buttons that lower and raise something. */
export const stepButtons = (use: Use): Button[] => [
  { label: t("gurps.sheet.lower"), icon: "minus", use: { ...use, input: { ...use.input, by: -1 } } },
  { label: t("gurps.sheet.raise"), icon: "plus", use: { ...use, input: { ...use.input, by: 1 } } },
];

export const maneuver = (chosen: string, icon: string) =>
  button(maneuverName(chosen), icon, "gurps.maneuver", { chosen });
