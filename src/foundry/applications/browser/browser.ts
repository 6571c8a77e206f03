import { gameName } from "../../../rules/core/view/labels.ts";
import { gameById, gameOfType, games } from "../../../games/index.ts";
import { formatMoney, refuse, t, type ActorView, type Game, type Option } from "../../../rules/core/index.ts";
import { searchFor } from "../../../rules/core/view/search.ts";
import { perform } from "../../rolls/perform.ts";
import { findActor } from "../../documents/finding.ts";
import { findView, viewOf } from "../../documents/snapshots.ts";
import { actions, dataAt } from "../drawing/actions.ts";
import type { Wiring } from "../drawing/wiring.ts";
import { checked, selectView } from "../forms/controls.ts";
import { selectedActors } from "../../canvas/tokens.ts";
import { enabledGames } from "../../data/settings.ts";
import { dropOnActor, unowned } from "../sheets/drops.ts";
import { menuOptions, pressing } from "../sheets/row-menu.ts";
import { say } from "../../words.ts";
import { worldGame } from "../../data/world-game.ts";
import { shelfOf, wordsOf, type Entry, type Marks, type Shelf } from "./entries.ts";
import { sideBySide, WIDTH } from "./placing.ts";
import { readingView } from "../sheets/item-view.ts";
import { bodyPart, TriskeleWindow } from "../window.ts";

export interface BrowseOptions {
  /** The UUID of the character to mark costs for. */
  actor?: string;
  game?: string;
  /** The item types to start with. */
  types?: string[];
  search?: string;
}

interface Filters {
  actor: string;
  game: string;
  /** Type ids joined by commas, or "" for all. */
  type: string;
  group: string;
  source: string;
  /** The highest to show, or "" for all. */
  techLevel: string;
  search: string;
  canTake: boolean;
  most: number;
}

const UNFILTERED = { group: "", source: "", techLevel: "" };
const ID = "triskele-browser";
/** The list opens with the rows that fill it, then gets the rest of a page, and one more each time its end is scrolled to. */
const FIRST = 16;
const PAGE = 50;
const WATCHED = ["updateActor", "deleteActor", "createItem", "updateItem", "deleteItem"] as const;

const ownActors = (): ActorView[] =>
  [...selectedActors(), ...game.actors.contents].flatMap((actor) => (actor.isOwner && viewOf(actor)) || []);

const distinct = (options: Option[]): Option[] => [...new Map(options.map((it) => [it.value, it])).values()];
const byLabel = (options: Option[]) => distinct(options).toSorted((a, b) => say(a.label).localeCompare(say(b.label)));
const named = (names: string[]): Option[] =>
  byLabel([...new Set(names)].filter(Boolean).map((name) => ({ value: name, label: name })));

type Marking = (entry: Entry) => Marks;

/** What matches by its name comes first. An entry that has no tech level suits any. */
function found(entries: Entry[], { group, source, techLevel, search, canTake }: Filters, marks: Marking): Entry[] {
  const matches = searchFor(search);
  const matching = entries.filter(
    (entry) =>
      (!group || entry.group === group) &&
      (!source || entry.source === source) &&
      (!techLevel || (entry.techLevel ?? 0) <= Number(techLevel)) &&
      (!search || matches(wordsOf(entry).all)) &&
      !(canTake && (marks(entry).blockers.length || marks(entry).tooDear)),
  );
  if (!search) return matching;
  const first = new Set(matching.filter((entry) => matches(wordsOf(entry).named)));
  return [...first, ...matching.filter((entry) => !first.has(entry))];
}

const rowView = ({ item }: Entry, marks: Marks, canAdd: boolean, shown: boolean, wiring: Wiring) =>
  wiring.unlessSame(item.uuid, { ...marks, name: item.name, img: item.img, canAdd, shown });

const rowMenu = () => [
  pressing(t("browser.preview"), "book-open", '[data-action="preview"]'),
  pressing(t("form.add"), "plus", '[data-action="addItem"]'),
  pressing(t("trade.buy"), "coins", '[data-action="buyItem"]'),
];

/** Every item of a game, marked with what it would cost one character and whether they can take it. */
class CompendiumBrowser extends TriskeleWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    position: { width: WIDTH, height: 700 },
    window: { title: "TRISKELE.browser.title", icon: "fa-solid fa-book-open", resizable: true },
    actions: actions<CompendiumBrowser>({
      async preview(_event, target) {
        const uuid = dataAt(target, "uuid");
        this.#previewed = uuid === this.#previewed ? "" : uuid;
        await this.render();
        // The list has shrunk, or the button that closed the preview has gone.
        this.element.querySelector<HTMLElement>(`tr[data-uuid="${uuid}"] .tk-label`)?.focus();
        this.element.querySelector(".tk-shown")?.scrollIntoView({ block: "nearest" });
      },
      openItem(_event, target) {
        return this.#itemAt(target).sheet?.render(true);
      },
      addItem({ shiftKey }, target) {
        return dropOnActor(this.#actor, this.#itemAt(target), { skipDialog: shiftKey });
      },
      buyItem({ shiftKey }, target) {
        const request = {
          action: "core.buy" as const,
          actor: this.#actor.uuid,
          dropped: unowned(this.#itemAt(target)),
        };
        return perform(request, { skipDialog: shiftKey });
      },
      showMore(_event, target) {
        const most = (Math.floor(Number(target.dataset.more) / PAGE) + 1) * PAGE;
        if (most === this.filters.most) return undefined;
        this.filters.most = most;
        return this.render();
      },
    }),
  };
  static override PARTS = bodyPart("apps/browser");

  filters: Filters = { actor: "", game: "", type: "", ...UNFILTERED, search: "", canTake: false, most: FIRST };
  readonly #shelves = new Map<Game, ReturnType<typeof shelfOf>>();
  /** The entries as last marked. Marking runs a game's rules for each item, so a keystroke does not repeat it. */
  #marked: { shelf: Shelf; actor: ActorView | undefined; marks: Marking } | undefined;

  /** The UUID of the entry that is being read. */
  #previewed = "";
  /** Puts a sheet that made way for the browser back where it was. */
  #giveWayBack: (() => void) | undefined;

  /** Beside an open sheet, so that there is somewhere to drag to, and what is added can be seen to arrive. */
  placeBeside(actor: Actor.Implementation | null | undefined): object {
    const sheet = actor?.sheet;
    if (!sheet?.rendered) return {};
    const was = { left: Number(sheet.position.left), width: Number(sheet.position.width) };
    const [left, width] = [Number(this.position.left), Number(this.position.width)];
    if (this.rendered && (left >= was.left + was.width || left + width <= was.left)) return {};
    const { browser: place, sheet: moved } = sideBySide(was, window.innerWidth);
    if (moved) {
      sheet.setPosition({ ...moved });
      this.#giveWayBack = () => sheet.rendered && sheet.position.left === moved.left && sheet.setPosition(was);
    }
    return place;
  }

  readonly #onChange = (document: Actor.Implementation | Item.Implementation): void => {
    const actor = document instanceof Item ? document.parent : document;
    if (!actor) this.#shelves.clear();
    if (!actor || actor.uuid === this.filters.actor) void this.render();
  };

  get #actor(): Actor.Implementation {
    return findActor(this.filters.actor) ?? refuse(t("refusal.actorGone"));
  }

  #itemAt(target: Element): Item.Implementation {
    const uuid = dataAt(target, "uuid");
    return this.#marked?.shelf.entries.find(({ item }) => item.uuid === uuid)?.item ?? refuse(t("browser.nothing"));
  }

  async #shelf(rules: Game, actor: ActorView | undefined) {
    const reading = this.#shelves.get(rules) ?? shelfOf(rules);
    this.#shelves.set(rules, reading);
    const shelf = await reading;
    if (this.#marked?.shelf !== shelf || this.#marked.actor !== actor)
      this.#marked = { shelf, actor, marks: shelf.marksFor(actor) };
    return { all: shelf.entries, marks: this.#marked.marks };
  }

  protected override async view(wiring: Wiring): Promise<object> {
    const rules = gameById(this.filters.game) ?? refuse(t("link.whichGame"));
    const actor = findActor(this.filters.actor)?.isOwner ? findView(this.filters.actor) : undefined;
    const { all, marks } = await this.#shelf(rules, actor);
    const { filters } = this;
    const change = async (next: Partial<Filters>) => {
      this.filters = { ...this.filters, most: FIRST, ...next };
      await this.render();
      this.element.querySelector(".tk-page")?.scrollTo(0, 0);
    };
    const select = (
      name: "actor" | "game" | "type" | keyof typeof UNFILTERED,
      options: Option[],
      resets: Partial<Filters> = {},
    ) => ({
      label: say(t(`browser.filter.${name}`)),
      name,
      groups: selectView(distinct(options), filters[name]),
      input: wiring.change(({ value }) => change({ ...resets, [name]: value })),
    });

    const ofType = all.filter(({ item }) => !filters.type || filters.type.split(",").includes(item.type));
    const entries = found(ofType, filters, marks);
    const everything = { value: "", label: t("browser.all") };
    const several = filters.type.includes(",") ? [{ value: filters.type, label: t("browser.listed") }] : [];
    const kinds = byLabel(all.map(({ item, kind }) => ({ value: item.type, label: kind })));
    const groups = named(ofType.map(({ group }) => group));
    const sources = named(all.map(({ source }) => source));
    const techLevels = [...new Set(all.flatMap(({ techLevel }) => techLevel ?? []))]
      .sort((a, b) => a - b)
      .map((level) => ({ value: String(level), label: t("browser.upTo", { level }) }));
    const actors = [...(actor ? [actor] : []), ...ownActors()].filter(({ type }) => gameOfType(type) === rules);
    const offered = games.filter((it) => it === rules || enabledGames().includes(it));
    const gameOptions = offered.map(({ id }) => ({ value: id, label: gameName(id) }));
    const nobody = { value: "", label: t("ask.nobody") };
    const read = entries.find(({ item }) => item.uuid === this.#previewed);
    return {
      game: rules.id,
      preview: read && {
        ...marks(read),
        ...(await readingView(read.item, wiring)),
        uuid: read.item.uuid,
        canAdd: Boolean(actor),
      },
      rows: entries
        .slice(0, filters.most)
        .map((entry) => rowView(entry, marks(entry), Boolean(actor), entry === read, wiring)),
      more: entries.length > filters.most && filters.most,
      rest: filters.most < PAGE,
      search: {
        label: say(t("sheet.search")),
        placeholder: say(t("sheet.search")),
        name: "search",
        text: filters.search,
        input: wiring.change(({ value }) => change({ search: value })),
      },
      selects: [
        ...(offered.length > 1 ? [select("game", gameOptions, { actor: "", type: "", ...UNFILTERED })] : []),
        select("actor", [nobody, ...byLabel(actors.map(({ uuid, name }) => ({ value: uuid, label: name })))]),
        select("type", [everything, ...several, ...kinds], { group: "" }),
        select("group", [everything, ...groups]),
        ...(techLevels.length ? [select("techLevel", [everything, ...techLevels])] : []),
        ...(sources.length > 1 ? [select("source", [everything, ...sources])] : []),
      ],
      canTake: actor && {
        label: say(t("browser.canTake")),
        name: "canTake",
        flag: true,
        checked: filters.canTake,
        input: wiring.change((control) => change({ canTake: checked(control) })),
      },
      count: say(t("browser.count", { count: entries.length, all: all.length })),
      purse: actor && say(t("browser.purse", { money: formatMoney(actor.system.money, rules.coins) })),
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context as never, options);
    this._createContextMenu(() => rowMenu() as never, "tr[data-uuid]", menuOptions("triskele.browserMenu"));
    this.watch(WATCHED, this.#onChange);
    this.element.querySelector("input")?.focus();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#shelves.clear();
    this.#giveWayBack?.();
    this.#giveWayBack = undefined;
    this.#previewed = "";
  }
}

let browser: CompendiumBrowser | undefined;

/** Opens the one browser. With no actor named, it marks for the user's selected token or character. */
export async function openBrowser({ actor, game: gameId, types = [], search = "" }: BrowseOptions = {}): Promise<void> {
  const wanted = gameById(gameId ?? "") ?? gameOfType(types[0] ?? "");
  const candidates = actor ? [findActor(actor)] : [...selectedActors(), game.user.character];
  const chosen = candidates.find(
    (it) => it?.isOwner && gameOfType(it.type) && (wanted ?? gameOfType(it.type)) === gameOfType(it.type),
  );
  const rules = wanted ?? gameOfType(chosen?.type ?? "") ?? worldGame() ?? enabledGames()[0];
  browser ??= new CompendiumBrowser();
  const filters = { actor: chosen?.uuid ?? "", game: rules?.id ?? "", type: types.join(","), search };
  browser.filters = { ...browser.filters, ...filters, ...UNFILTERED, most: FIRST };
  await browser.render({ force: true, position: browser.placeBeside(chosen) });
}
