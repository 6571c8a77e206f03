import { fullKey, attempt } from "./words.ts";

interface Menu {
  /** Its strings are `menu.<key>.name`, `.label` and `.hint`. */
  key: string;
  icon: string;
  /** Fetches the window's code and opens it. */
  open: () => Promise<unknown>;
}

const MENUS: Menu[] = [
  {
    key: "houseRules",
    icon: "scale-balanced",
    open: async () => (await import("./apps/house-rules.ts")).openHouseRules(),
  },
  { key: "tables", icon: "table", open: async () => (await import("./apps/table-editor.ts")).openTableEditor() },
  { key: "import", icon: "file-import", open: async () => (await import("./apps/import.ts")).openImport() },
];

/** Lists our windows in Foundry's settings. Each is fetched only when its button is pressed. */
export function registerMenus(): void {
  for (const { key, icon, open } of MENUS) {
    // Foundry makes an instance of a menu's class and renders it.
    class Launcher extends foundry.applications.api.ApplicationV2 {
      override async render(): Promise<this> {
        await attempt(open);
        return this;
      }
    }
    game.settings.registerMenu("triskele", key, {
      name: fullKey(`menu.${key}.name`),
      label: fullKey(`menu.${key}.label`),
      hint: fullKey(`menu.${key}.hint`),
      icon: `fa-solid fa-${icon}`,
      type: Launcher,
      restricted: true,
    });
  }
}
