import { actorTypes } from "../../../games/index.ts";
import type { FormConfiguration } from "../window.ts";
import { partsOf } from "../parts.ts";
import { actions, dataAt } from "../drawing/actions.ts";
import { DrawnParts } from "../drawing/drawn.ts";
import type { Wiring } from "../drawing/wiring.ts";
import { formActions } from "../forms/actions.ts";
import { warnIfRefused, say } from "../../words.ts";
import { actorActions } from "./actions.ts";
import type { ActorViews, SheetState } from "./actor-view.ts";
import { HISTORY_TAB, loadViews, markBody, NOTES } from "./body.ts";
import { effectActions } from "./effects.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;

const COPY_CONTROL = {
  action: "copyStatBlock",
  icon: "fa-solid fa-copy",
  label: "TRISKELE.paste.copy",
  ownership: "OBSERVER" as const,
};

const PRINT_CONTROL = { ...COPY_CONTROL, action: "print", icon: "fa-solid fa-print", label: "TRISKELE.sheet.print" };

const FULL_SIZE = { width: 780, height: 760 };
/** For a stat block, and for a stranger's picture. */
const SMALL_SIZE = { width: 520, height: 660 };

/** The one sheet of every actor in every game. The game says what is on it. */
export class TriskeleActorSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["triskele", "triskele-sheet"],
    position: FULL_SIZE,
    window: { resizable: true, contentClasses: ["tk-body"], controls: [COPY_CONTROL, PRINT_CONTROL] },
    form: { submitOnChange: true },
    actions: {
      ...actorActions,
      ...effectActions,
      ...formActions,
      ...actions<TriskeleActorSheet>({
        toggleMode() {
          this.#state.editing = !this.#state.editing;
          return this.#state.brief ? this.#showBrief(false) : this.render();
        },
        toggleBrief() {
          this.#state.editing = false;
          return this.#showBrief(!this.#state.brief);
        },
        async copyStatBlock() {
          return (await import("../paste/copy.ts")).copyStatBlock(this.document);
        },
        async print() {
          return (await import("../print/print.ts")).printActor(this.document);
        },
        async pasteItems(_event, target) {
          const { openPaste } = await import("../paste/paste.ts");
          return openPaste({ types: dataAt(target, "types").split(","), holder: this.document.uuid });
        },
        async sortList(_event, target) {
          const { nextSort } = await loadViews();
          nextSort(this.#state, dataAt(target, "list"), Number(dataAt(target, "column")));
          return this.#drawPage();
        },
        async moveItem(_event, target) {
          const order = this.#state.orders.get(dataAt(target, "list"));
          return (await loadViews()).reorder(this.document, dataAt(target, "item-id"), dataAt(target, "onto"), order);
        },
        async showMore(_event, target) {
          const { reachFurther } = await loadViews();
          return reachFurther(this.#state, dataAt(target, "list"), Number(target.dataset.more)) && this.#drawPage();
        },
      }),
    },
  };
  /** Only the tab in view is drawn, so one part serves them all. */
  static override PARTS = partsOf({
    header: "sheets/header",
    status: "sheets/status",
    tabs: "partials/tabs",
    page: "sheets/actor-page",
  });
  /** The tab that every actor has. Its game's and modules' tabs join it in `_getTabsConfig`. */
  static override TABS = { primary: { tabs: [{ id: NOTES.id }] } };

  readonly #parts = new DrawnParts();
  readonly #state: SheetState = { editing: false, search: "", sorts: new Map(), orders: new Map(), reached: new Map() };
  #views: ActorViews = { tabs: [NOTES], parts: {} };

  constructor(options: ConstructorParameters<typeof foundry.applications.sheets.ActorSheetV2>[0]) {
    const actor = options?.document;
    // A foe with nothing on it yet is about to be typed in, which takes the full sheet.
    const brief = actor && actorTypes.get(actor.type)?.role === "foe" ? actor.items.size > 0 : undefined;
    super(options && (brief || (actor?.limited && !game.user.isGM)) ? { position: SMALL_SIZE, ...options } : options);
    this.#state.brief = brief;
  }

  #showBrief(brief: boolean): Promise<unknown> {
    Object.assign(this.#state, { brief, search: "" });
    return this.render({ position: { ...(brief ? SMALL_SIZE : FULL_SIZE) } });
  }

  get customer(): string | undefined {
    return this.#views.customer;
  }

  #drawPage(): Promise<unknown> {
    return this.render({ parts: ["page"] });
  }

  /** An edit's entry is stored without a redraw, which only the History tab needs. */
  showNewEntry(): void {
    if (this.rendered && this.tabGroups.primary === HISTORY_TAB) void this.#drawPage();
  }

  protected override _getTabsConfig(group: string) {
    if (group !== "primary") return super._getTabsConfig(group);
    const tabs = this.#views.tabs.map(({ id, label, icon, badge }) => ({
      id,
      label: say(label),
      icon: `fa-solid fa-${icon}`,
      badge,
    }));
    return { tabs, initial: tabs[0]?.id };
  }

  override changeTab(tab: string, group: string, options?: object): void {
    super.changeTab(tab, group, options);
    if (group !== "primary") return;
    this.#state.search = "";
    this.#state.reached.clear();
    void this.render({ parts: ["tabs", "page"] });
  }

  protected override async _prepareContext(options: never) {
    const [sheet, state] = [this, this.#state];
    const search = (text: string) => ((state.search = text), this.#drawPage());
    const { actorViews } = await loadViews();
    this.#views = await actorViews({ sheet, actor: this.document, editable: this.isEditable, state, search });
    const { tabs } = this.#views;
    // A tab can go, as that for making a character does.
    if (!tabs.some(({ id }) => id === this.tabGroups.primary)) this.tabGroups.primary = tabs[0]?.id ?? null;
    return super._prepareContext(options);
  }

  /** A part that would come out as it is on the page is left out. */
  protected override async _renderHTML(context: { tabs?: object }, options: { parts?: string[] }) {
    const views: Record<string, object> = {};
    const { limited, editing, brief } = this.#views;
    for (const part of options.parts ?? []) {
      // The user may have changed tab since this drawing began, and the page's key must be that of what it shows.
      const view = await this.#parts.view(part, async (wiring: Wiring) => ({
        limited,
        editing,
        brief,
        editable: this.isEditable,
        tab: this.tabGroups.primary,
        ...((await this.#views.parts[part]?.(wiring)) ?? { tabs: context.tabs }),
      }));
      if (!this.#parts.keeps(part, view)) views[part] = view;
    }
    return super._renderHTML({ ...context, views } as never, { ...options, parts: Object.keys(views) } as never);
  }

  protected override async _preparePartContext(part: string, context: object, options: object) {
    const { views } = context as { views?: Record<string, object> };
    return { ...(await super._preparePartContext(part, context as never, options as never)), ...views?.[part] };
  }

  /** Changes nothing. Without it the compiler gives up on comparing the mixin's types. */
  protected override _preRender(context: object, options: object): Promise<void> {
    return super._preRender(context as never, options as never);
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    markBody(content, this.document, this.#views);
    this.#parts.replace(parts, (fresh) => super._replaceHTML(fresh, content, options));
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context as never, options as never);
    const { itemMenu, menuOptions } = await loadViews();
    this._createContextMenu(() => itemMenu(this) as never, "tr[data-item-id]", menuOptions("triskele.itemMenu"));
  }

  /** Foundry stores a new portrait only with `submitOnChange`. Every other control stores its own value. */
  protected override _onChangeForm(config: FormConfiguration, event: Event): void {
    super._onChangeForm({ ...config, submitOnChange: false }, event);
  }

  /** An observer is given no inputs, and must still be able to use the tabs that Foundry would disable. */
  protected override _toggleDisabled(): void {}

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#parts.forget();
    this.#state.reached.clear();
  }

  /** Gear can be offered to an actor that the user does not own. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<null> {
    const target = event.target as Element;
    const place = {
      onto: dataAt(target, "item-id"),
      order: this.#state.orders.get(dataAt(target, "list")),
      skipDialog: event.shiftKey,
    };
    const { dropOnActor } = await loadViews();
    await warnIfRefused(() => dropOnActor(this.document, item, place));
    return null;
  }
}
