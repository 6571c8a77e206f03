import { t, type Play } from "../../rules/core/index.ts";
import { isPerson } from "../../rules/gurps/actors.ts";
import { atTable } from "./table.ts";

export const play: Play = {
  ...atTable,
  party: { figures: () => [], forAll: atTable.forAll, forFoes: atTable.forFoes },
  sheet: (actor, context) =>
    isPerson(actor)
      ? {
          tabs: [
            { id: "play", label: t("gurps.tab.play"), icon: "dice", blocks: () => atTable.playTab(actor, context) },
            {
              id: "magic",
              label: t("gurps.tab.magic"),
              icon: "wand-sparkles",
              blocks: () => atTable.magicTab(actor, context),
            },
          ],
        }
      : atTable.teamSheet(actor, context),
  listing: () => ({}),
};
