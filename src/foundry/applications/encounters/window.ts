import { gameOfType, games } from "../../../games/index.ts";
import { drawEncounter, tableOf, terrainName, withOneMore } from "../../../rules/core/encounters/encounter.ts";
import { refuse, t, type Game } from "../../../rules/core/index.ts";
import { enabledGames } from "../../data/settings.ts";
import { foundryDice } from "../../rolls/dice.ts";
import { say, warnIfRefused } from "../../words.ts";
import { actions, dataAt } from "../drawing/actions.ts";
import type { Wiring } from "../drawing/wiring.ts";
import { checked } from "../forms/controls.ts";
import { partyOf } from "../party/members.ts";
import { bodyPart, gameTabs, TriskeleWindow } from "../window.ts";
import { placeFoes, type Placed } from "./placing.ts";
import {
  addEncounter,
  deletedOf,
  deleteEncounter,
  editEncounter,
  encountersOf,
  findFoe,
  foeView,
  groupsOf,
  referenceTo,
  restoreEncounters,
  type Saved,
} from "./saved.ts";
import { rate } from "./simulating.ts";
import { bestiaryView, dangerView, editorView, fallsView, listView, terrainsOf, type Edit } from "./views.ts";
import { DangerWatch } from "./watching.ts";

const CHANGES = [
  ...(["Actor", "Item", "ActiveEffect"] as const).flatMap(
    (name) => [`create${name}`, `update${name}`, `delete${name}`] as const,
  ),
  "createSetting",
  "updateSetting",
] as const;

const foeAt = async (target: HTMLElement) => (await findFoe(dataAt(target, "uuid"))) ?? refuse(t("refusal.actorGone"));

/** Saved groups of foes, the tables that they make, and what each would do to the party. */
class EncounterWindow extends TriskeleWindow {
  static override DEFAULT_OPTIONS = {
    id: "triskele-encounters",
    classes: ["triskele-encounters"],
    position: { width: 1000, height: 700 },
    window: { title: "TRISKELE.menu.encounters.name", icon: "fa-solid fa-dragon", resizable: true },
    actions: actions<EncounterWindow>({
      choose(_event, target) {
        return this.show(this.#rules, dataAt(target, "id"));
      },
      async create() {
        await this.show(this.#rules, await this.#create());
      },
      async copy() {
        const shown = await this.#needed();
        const name = say(t("encounter.copyOf", { name: shown.name }));
        await this.show(this.#rules, await addEncounter(this.#rules, { ...shown, name }));
      },
      async remove() {
        const [rules, shown] = [this.#rules, await this.#needed()];
        await deleteEncounter(rules, shown);
        const back = async () => this.show(rules, shown.ready ? shown.id : await addEncounter(rules, shown));
        const undo = async () => {
          if (shown.ready) await restoreEncounters(rules, [shown.id]);
          if (shown.ready && shown.changed) await editEncounter(rules, shown.id, () => shown);
          await back();
        };
        await this.#tell(say(t("encounter.deleted", { name: shown.name })), undo);
      },
      async restore() {
        const [rules, shown] = [this.#rules, await this.#needed()];
        await restoreEncounters(rules, [shown.id]);
        const undo = () => editEncounter(rules, shown.id, () => shown);
        await this.#tell(say(t("encounter.restored", { name: shown.name })), undo);
      },
      restoreDeleted() {
        return restoreEncounters(this.#rules, deletedOf(this.#rules));
      },
      async draw() {
        const { id, name } = await drawEncounter(foundryDice(false), await encountersOf(this.#rules), this.#terrain);
        this.#chosen = id;
        await this.#tell(say(t("encounter.drawn", { terrain: terrainName(this.#terrain), name })));
      },
      async addFoe(_event, target) {
        await this.#add(await foeAt(target));
      },
      dropFoe(_event, target) {
        return this.#edit(({ foes }) => ({ foes: foes.filter(({ uuid }) => uuid !== dataAt(target, "uuid")) }));
      },
      openFoe: async (_event, target) => (await foeAt(target)).sheet?.render(true),
      async rate(_event, target) {
        const foe = await foeAt(target);
        await this.#tell(say(t("threat.rating", { name: foe.name })));
        await rate(this.#rules, foe).finally(() => this.#tell(""));
      },
      async place({ detail }) {
        if (detail > 1) return;
        const groups = await groupsOf(this.#rules, await this.#needed());
        await this.#tellOf(await placeFoes(groups, this.#party, this.#hidden));
      },
      async undo() {
        const { undo } = this.#news;
        await this.#tell("");
        await undo?.();
      },
    }),
  };
  static override PARTS = bodyPart("apps/encounters");
  static override TABS = { game: { tabs: games.map(({ id }) => ({ id })) } };

  #chosen = "";
  #terrain = "";
  #search = "";
  #hidden = false;
  /** What was last done, and how to take it back. */
  #news: { text: string; undo?: () => Promise<unknown> } = { text: "" };
  /** The UUIDs of members whom the GM has unticked. */
  readonly #away = new Set<string>();
  readonly #redraw = foundry.utils.debounce(() => void (this.rendered && this.render()), 20);
  readonly #watch = new DangerWatch(this.#redraw);

  get #rules(): Game {
    return (
      games.find(({ id }) => id === this.tabGroups.game && enabledGames().some((it) => it.id === id)) ?? usualGame()
    );
  }

  get #party(): Actor.Implementation[] {
    return partyOf(this.#rules).filter(({ uuid }) => !this.#away.has(uuid));
  }

  async #shown(): Promise<Saved | undefined> {
    return (await encountersOf(this.#rules)).find(({ id }) => id === this.#chosen);
  }

  async #needed(): Promise<Saved> {
    return (await this.#shown()) ?? refuse(t("encounter.gone"));
  }

  readonly #edit: Edit = async (change) => {
    await editEncounter(this.#rules, this.#chosen, change);
    await this.render();
  };

  #create(name = say(t("encounter.new"))): Promise<string> {
    return addEncounter(this.#rules, { name, terrain: this.#terrain ? [this.#terrain] : [] });
  }

  /** A foe who is there already gets one more. With no encounter in view, it starts one. */
  async #add(foe: Actor.Implementation): Promise<void> {
    const { uuid, name } = await referenceTo(foe);
    const own = gameOfType(foe.type);
    if (own && enabledGames().includes(own) && !(await this.#shown())) this.tabGroups.game = own.id;
    foeView(this.#rules, foe);
    if (!(await this.#shown())) this.#chosen = await this.#create(name);
    await this.#edit((before) => withOneMore(before, { uuid, name }));
  }

  async #tell(text: string, undo?: () => Promise<unknown>): Promise<void> {
    this.#news = { text, undo };
    if (this.rendered) await this.render();
  }

  #tellOf(placed: Placed): Promise<void> {
    return this.#tell(say(t("encounter.placed", { count: placed.foes.length })), () => placed.takeBack());
  }

  async show(rules = this.#rules, id = this.#chosen): Promise<void> {
    [this.tabGroups.game, this.#chosen] = [rules.id, id];
    await this.render({ force: true });
  }

  protected override _getTabsConfig() {
    this.tabGroups.game = this.#rules.id;
    return gameTabs(enabledGames());
  }

  protected override async view(wiring: Wiring): Promise<object> {
    const rules = this.#rules;
    const [all, shown] = [await encountersOf(rules), await this.#shown()];
    const tables = terrainsOf(all).filter((it) => it === this.#terrain || tableOf(all, it).length);
    await (shown ? this.#watch.follow(rules, shown, this.#party) : this.#watch.stop());
    const { danger, problem } = this.#watch;
    const control = (name: string, label: string, set: (control: HTMLInputElement) => unknown) => ({
      name,
      label,
      input: wiring.change((it) => (set(it as HTMLInputElement), this.render())),
    });
    const option = (value: string, label: string) => ({ value, label, selected: value === this.#terrain });
    return {
      game: rules.id,
      severalGames: enabledGames().length > 1,
      terrain: {
        ...control("table", say(t("encounter.table")), ({ value }) => (this.#terrain = value)),
        groups: [
          { options: [option("", say(t("encounter.all"))), ...tables.map((it) => option(it, say(terrainName(it))))] },
        ],
      },
      draws: Boolean(this.#terrain),
      list: listView(all, this.#terrain, shown),
      deleted: deletedOf(rules).length > 0,
      editor: shown && (await editorView(shown, all, this.#edit, wiring)),
      danger: danger && dangerView(danger),
      waiting: say(problem ?? t("encounter.simulating")),
      party: partyOf(rules).map(({ uuid, name }) => ({
        ...control("present", name, (box) => this.#away[checked(box) ? "delete" : "add"](uuid)),
        flag: true,
        checked: !this.#away.has(uuid),
        falls: fallsView(danger, uuid),
      })),
      hidden: {
        ...control("hidden", say(t("encounter.hidden")), (box) => (this.#hidden = checked(box))),
        flag: true,
        checked: this.#hidden,
      },
      search: {
        ...control("search", say(t("encounter.search")), ({ value }) => (this.#search = value)),
        text: this.#search,
        placeholder: say(t("encounter.search")),
      },
      bestiary: await bestiaryView(rules, this.#search),
      news: { text: this.#news.text, undoes: Boolean(this.#news.undo) },
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context as never, options);
    this.watch(CHANGES, this.#redraw);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      const dropped = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
      const { type, uuid = "" } = dropped as { type?: string; uuid?: string };
      if (!type) return;
      event.preventDefault();
      void warnIfRefused(async () => this.#add((await findFoe(uuid)) ?? refuse(t("encounter.onlyActors"))));
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#watch.stop();
  }
}

/** The game that has a party or, until one has, this world's first. */
export const usualGame = (): Game =>
  enabledGames().find((it) => partyOf(it).length) ?? enabledGames()[0] ?? refuse(t("link.whichGame"));

let shown: EncounterWindow | undefined;

export async function openEncounters(rules?: Game, id?: string): Promise<void> {
  if (!game.user.isGM) refuse(t("refusal.gmOnly"));
  await (shown ??= new EncounterWindow()).show(rules ?? (shown.rendered ? undefined : usualGame()), id);
}
