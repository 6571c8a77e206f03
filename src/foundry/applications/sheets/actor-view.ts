import { threatText } from "../../../rules/core/encounters/rating.ts";
import { field, joined, refuse, t, type SheetContext, type Tab } from "../../../rules/core/index.ts";
import { statBlock } from "../../../rules/core/view/stat-block.ts";
import { combatOf } from "../../documents/finding.ts";
import { catalogueFor, readAhead } from "../../data/catalogue.ts";
import { findView, viewOf } from "../../documents/snapshots.ts";
import { figureView, present, type Page } from "../drawing/blocks.ts";
import type { Wiring } from "../drawing/wiring.ts";
import { suggests } from "../forms/form.ts";
import { gameOf, playOf } from "../../data/plays.ts";
import { warnIfRefused, say, typeName } from "../../words.ts";
import { withAddedBlocks, withAddedTabs } from "./additions.ts";
import { descriptionView } from "./description.ts";
import { effectsView } from "./effects.ts";
import { favourites } from "./favourites.ts";
import { foldOf } from "./fold.ts";
import { HISTORY, historyView } from "./history.ts";
import { keyedBlocks } from "./keyed.ts";
import { FEW_ROWS, listView, type ListHost, type ListState } from "./lists.ts";
import { NOTES, type SheetViews } from "./body.ts";
import { pageOf, renameControl, schemaOf } from "./page.ts";
import { poolsView, statusView } from "./status.ts";
import { isHoard } from "../../../rules/core/loot/types.ts";
import { counterView, customerAt } from "../loot/counter.ts";

export interface SheetState extends ListState {
  editing: boolean;
  /** Whether a foe is shown as a stat block. Left out, the actor is no foe. */
  brief?: boolean;
}

interface Host extends Omit<ListHost, "pageFor"> {
  sheet: foundry.applications.api.ApplicationV2.Any;
  state: SheetState;
  search: (text: string) => unknown;
}

export interface ActorViews extends SheetViews {
  tabs: Tab[];
}

const BIOGRAPHY = "details.biography.value";

/** Among the lists that have been reached, once the tab in view has had its first drawing. */
const BEGUN = "tab";

/** A user with limited ownership sees a portrait and a description, and nothing else is built. */
const limitedViews = (actor: Actor.Implementation): ActorViews => ({
  limited: true,
  tabs: [NOTES],
  parts: {
    header: () => ({ name: actor.token?.name ?? actor.name, img: actor.img }),
    page: async (wiring) => ({ description: await descriptionView(actor, BIOGRAPHY, false, wiring) }),
  },
});

/** What an actor's sheet shows. A part's view is built only when that part is drawn. */
export async function actorViews(host: Host): Promise<ActorViews> {
  const { actor, editable, state } = host;
  const rules = await warnIfRefused(() => gameOf(actor));
  const limited = actor.limited && !game.user.isGM;
  // A glimpse of a pile or merchant is enough to deal with it.
  const hoard = isHoard(viewOf(actor));
  if (!rules || (limited && !hoard)) return limitedViews(actor);
  const play = await playOf(rules);
  if (editable) readAhead(rules);
  const editing = editable && state.editing;
  const catalogue = editing && suggests(field.group(schemaOf(actor))) ? await catalogueFor(rules) : undefined;
  const readers = editing ? (await import("../../../import/text/readers.ts")).textReaders : [];
  const pasted = readers.flatMap(({ types = [] }) => types);
  const view = viewOf(actor) ?? refuse(t("refusal.actorGone"));
  const pageFor = (wiring: Wiring, lines?: ListHost["lines"]): Page => ({
    ...pageOf(actor, actor, { rules, wiring, catalogue }, { editable, editing }),
    ...(hoard && !actor.pack && { rolls: "deal" }),
    list: (block, page) => listView(block, page, { ...host, pasted, lines, pageFor }),
  });
  const context: SheetContext = {
    editing,
    gm: game.user.isGM,
    now: game.time.worldTime,
    inCombat: Boolean(combatOf(view.uuid)),
    find: findView,
    customer: hoard && !actor.pack ? viewOf(customerAt(actor)) : undefined,
  };
  const sheet = play.sheet(view, context);
  const { brief } = state;
  const all = withAddedTabs(host.sheet, [...sheet.tabs, ...(limited ? [] : [HISTORY]), NOTES]);
  const tabs = brief ? sheet.tabs.slice(0, 1) : all;

  const header = (wiring: Wiring) => ({
    ...wiring.unlessSame("identity", {
      name: view.name,
      img: view.img,
      subtitle: say(joined([sheet.subtitle || typeName("Actor", view.type), threatText(view)], " · ")),
      rename: editing && renameControl(actor, wiring),
      pools: poolsView(actor, view, rules, pageFor(wiring)),
    }),
    figures: (sheet.figures ?? []).map((figure) => figureView(figure, pageFor(wiring))),
  });
  const status = (wiring: Wiring) => ({
    status: hoard
      ? counterView(actor, wiring, () => host.sheet.render())
      : statusView(view, rules, play, pageFor(wiring)),
    place: game.user.isGM && Boolean(play.place) && !brief && !hoard,
    foe: brief !== undefined && say(brief ? t("sheet.full") : t("sheet.statBlock")),
  });
  const briefPage = async (wiring: Wiring) => {
    wiring.onPage(tabs[0]?.id ?? "");
    return {
      blocks: keyedBlocks(withAddedBlocks(host.sheet, statBlock(sheet.tabs), tabs[0]?.id), pageFor(wiring)),
      description: await descriptionView(actor, BIOGRAPHY, false, wiring),
    };
  };
  const page = async (wiring: Wiring) => {
    const tab = tabs.find(({ id }) => id === host.sheet.tabGroups.primary) ?? NOTES;
    const own = present(tab.blocks());
    if (tab === sheet.tabs[0] && !hoard) own.unshift(favourites(view, play, sheet, own));
    const blocks = withAddedBlocks(host.sheet, own, tab.id);
    const rows = blocks.reduce(
      (count, block) => count + (block.kind === "list" && !block.fixed ? block.rows.length : 0),
      0,
    );
    // The first tab is for a turn, and gives up room to a search box less readily.
    const searched = rows > (tab === sheet.tabs[0] ? 2 : 1) * FEW_ROWS || Boolean(state.search);
    // In edit mode the Tab key must lead through every input at once.
    const whole = editing || state.reached.has(BEGUN);
    const fold = whole ? undefined : foldOf(blocks, Number(host.sheet.position.height), searched);
    state.reached.set(BEGUN, 0);
    wiring.onPage(tab.id);
    return {
      rest: Boolean(fold),
      search:
        searched &&
        wiring.unlessSame("search", {
          label: say(t("sheet.search")),
          placeholder: say(t("sheet.search")),
          name: "search",
          text: state.search,
          input: wiring.change(({ value }) => host.search(value)),
        }),
      blocks: keyedBlocks(
        state.search ? blocks.filter(({ kind }) => kind === "list") : (fold?.blocks ?? blocks),
        pageFor(wiring, fold?.lines),
      ),
      history:
        tab === HISTORY && historyView({ game: rules, play }, view, editable && !actor.pack, state.reached.get(tab.id)),
      ...(tab === NOTES && {
        description: await descriptionView(actor, BIOGRAPHY, editable, wiring),
        effects: !hoard && effectsView(actor, editable),
      }),
    };
  };
  return {
    game: rules.id,
    editing,
    customer: context.customer?.uuid,
    brief,
    tabs,
    parts: { header, status, page: brief ? briefPage : page },
  };
}
