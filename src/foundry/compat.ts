// Every difference between Foundry 13 and 14. The installed types describe 13, so 14's API is declared here.

interface Foundry14 {
  data: { operators: { ForcedDeletion: new () => object } };
}

const isV13 = (): boolean => game.release.generation < 14;

/** The entry of an update that removes the key at a dotted path. */
export function deletion(path: string): Record<string, unknown> {
  if (isV13()) return { [path.replace(/[^.]+$/, "-=$&")]: null };
  return { [path]: new (foundry as typeof foundry & Foundry14).data.operators.ForcedDeletion() };
}

export type RollMode = "public" | "gm" | "blind" | "self";

/** The mode picked under the chat log. 14's in-character mode is public. */
export function currentRollMode(): RollMode {
  const settings: { get(scope: string, key: string): unknown } = game.settings;
  const mode = String(settings.get("core", isV13() ? "rollMode" : "messageMode")).replace(/roll$/, "");
  return mode === "gm" || mode === "blind" || mode === "self" ? mode : "public";
}

/** An item's effects apply from the item, and are not copied to its actor. 14 knows no other way. */
export function applyEffectsFromItems(): void {
  if (isV13()) CONFIG.ActiveEffect.legacyTransferral = false;
}
