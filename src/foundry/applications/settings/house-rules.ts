import { ruleText, tableName, gameName } from "../../../rules/core/view/labels.ts";
import { games } from "../../../games/index.ts";
import { textOf } from "../../../import/files/file.ts";
import { readSettings, settingsFile, type Settable } from "../../../import/files/settings-file.ts";
import { withValue } from "../../../rules/core/history/changes.ts";
import { refuse, t, type Game, type HouseRule, type Text } from "../../../rules/core/index.ts";
import { catalogueFor } from "../../data/catalogue.ts";
import { actions, dataAt } from "../drawing/actions.ts";
import type { Wiring } from "../drawing/wiring.ts";
import { checked } from "../forms/controls.ts";
import { formView, suggests } from "../forms/form.ts";
import { findRollTable } from "../../data/roll-tables.ts";
import { currentSettings, enabledGames, storedSettings } from "../../data/settings.ts";
import { worldGame } from "../../data/world-game.ts";
import { confirmed, say } from "../../words.ts";
import { FileWindow } from "../file-window.ts";
import { offerImport } from "./settings-import.ts";
import { canUndoImport, undoImport } from "./taking-back.ts";
import { changeSettings, settableGames, lookUp, markOf, settingsWindows } from "./settable.ts";
import { worldItems } from "./world-items.ts";
import { bodyPart, gameTabs } from "../window.ts";

function ruleView(gameId: string, rule: HouseRule, wiring: Wiring) {
  const { id, off = false, fixed } = rule;
  const on = currentSettings().on(rule);
  // Only what differs from the default is stored.
  const store = (wanted: boolean) =>
    changeSettings((stored) => withValue(stored, `rules.${id}`, wanted === off ? wanted : undefined));
  return {
    id,
    name: say(ruleText(gameId, id, "name")),
    hint: say(ruleText(gameId, id, "hint")),
    on,
    changed: !fixed && on === off,
    change: !fixed && wiring.change((control) => store(checked(control))),
  };
}

async function campaignView(rules: Game, wiring: Wiring): Promise<object[] | undefined> {
  const { campaign, id } = rules;
  if (!campaign) return undefined;
  const catalogue = Object.values(campaign.fields).some(suggests) ? await catalogueFor(rules) : undefined;
  // A list or map is stored whole, so a change starts from the values in force and not from those stored.
  const store = (path: string, value: unknown) =>
    changeSettings((stored) => {
      const [name = ""] = path.split(".");
      return withValue(
        stored,
        `campaigns.${id}.${name}`,
        withValue(currentSettings().campaign(campaign), path, value)[name],
      );
    });
  return formView(campaign.fields, currentSettings().campaign(campaign), { rules, wiring, catalogue, store });
}

/** Every house rule, campaign number and table of the world. A change is stored at once. */
class HouseRules extends FileWindow {
  static override DEFAULT_OPTIONS = {
    id: "triskele-house-rules",
    window: { title: "TRISKELE.menu.houseRules.name", icon: "fa-solid fa-scale-balanced", resizable: true },
    position: { width: 680, height: 720 },
    actions: actions<HouseRules>({
      openTable: async (_event, target) => (await import("./table-editor.ts")).openTableEditor(dataAt(target, "table")),
      exportSettings: () =>
        foundry.utils.saveDataToFile(
          settingsFile(storedSettings(), worldItems()),
          "application/json",
          "triskele-settings.json",
        ),
      async undoImport() {
        await this.#tell([await undoImport("settings")]);
      },
      async restoreDefaults() {
        await this.#restore(this.#shown(await settableGames()));
      },
    }),
  };
  static override PARTS = bodyPart("apps/house-rules");
  static override TABS = { game: { tabs: games.map(({ id }) => ({ id })) } };

  #problems: Text[] = [];
  #notes: Text[] = [];

  #shown<G extends Game>(among: readonly G[]): G {
    const name = this.tabGroups.game ?? "";
    return among.find(({ id }) => id === name) ?? refuse(t("refusal.foreign", { name }));
  }

  protected override _getTabsConfig() {
    return gameTabs(games);
  }

  show(gameId = this.tabGroups.game ?? (worldGame() ?? enabledGames()[0])?.id): Promise<unknown> {
    this.tabGroups.game = gameId ?? null;
    [this.#problems, this.#notes] = [[], []];
    settingsWindows.add(this);
    return this.render({ force: true });
  }

  protected override async takeFiles([file]: File[]): Promise<void> {
    if (!file) return;
    const read = readSettings(await textOf(file), await settableGames(), lookUp);
    [this.#problems, this.#notes] = ["problems" in read ? read.problems : [], []];
    await this.render();
    if ("problems" in read) return;
    const { stored, items, warnings } = read;
    for (const { uuid, name } of Object.values(stored.links))
      if (!(await findRollTable(uuid))) warnings.push(t("rollTable.gone", { name }));
    await offerImport({ name: file.name, stored, items, warnings }, await settableGames(), (notes) =>
      this.#tell(notes),
    );
  }

  #tell(notes: Text[]): Promise<unknown> {
    this.#notes = notes;
    return this.render();
  }

  async #restore({ id, houseRules }: Settable): Promise<void> {
    if (
      !(await confirmed(t("import.rules.restore"), t("import.rules.restoreQuestion", { name: gameName(id) }), {
        game: id,
      }))
    )
      return;
    const paths = [`campaigns.${id}`, ...houseRules.map((rule) => `rules.${rule.id}`)];
    await changeSettings((stored) => paths.reduce((left, path) => withValue(left, path, undefined), stored));
  }

  protected override async view(wiring: Wiring): Promise<object> {
    const shown = this.#shown(await settableGames());
    const rules = shown.houseRules.map((rule) => ruleView(shown.id, rule, wiring));
    return {
      game: shown.id,
      rules,
      campaign: await campaignView(shown, wiring),
      tables: shown.tables.map((table) => ({
        name: say(tableName(shown.id, table.id)),
        ...markOf(table),
        id: table.id,
      })),
      problems: this.#problems.map(say),
      notes: this.#notes.map(say),
      canUndo: canUndoImport("settings"),
      picker: this.picker(wiring, [".json"]),
    };
  }
}

let page: HouseRules | undefined;

export async function openHouseRules(gameId?: string): Promise<void> {
  await (page ??= new HouseRules()).show(gameId);
}
