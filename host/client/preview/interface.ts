/** Puts the preview's page together. */
import type { Data } from "../../shared/objects.ts";
import { USER_IDS } from "../../shared/protocol.ts";
import { selectOptions } from "../apps/inputs.ts";
import { drawCanvas } from "../canvas.ts";
import { notificationList, notifications } from "../notifications.ts";
import { game, ui } from "../state.ts";
import { boot } from "../strictness.ts";
import { escapeHTML, parseHTML } from "../utils.ts";
import { fromUuid } from "../uuid.ts";
import { ChatLog } from "./chat.ts";
import { compendia, directory } from "./directories.ts";
import { settingsPanel } from "./settings-panel.ts";
import { hotbar, table } from "./table.ts";
import { tracker } from "./tracker.ts";

const TABS = {
  chat: ["Chat", "comments"],
  combat: ["Combat", "shield-halved"],
  actors: ["Actors", "user"],
  items: ["Items", "suitcase"],
  journal: ["Journal", "book-open"],
  tables: ["Roll tables", "table-list"],
  compendium: ["Compendia", "book-atlas"],
  settings: ["Settings", "gears"],
};

const ADVICE = `The cards above stand in for a map. Target a foe with its crosshairs, open a character's sheet with the
  last button on their card, and click a weapon. Nothing here is saved.`;

export function setTheme(theme: string): void {
  for (const each of ["dark", "light"]) document.body.classList.toggle(`theme-${each}`, each === theme);
}

function changeTab(shown: string): Promise<void> {
  for (const tab of Object.keys(TABS)) {
    ui[tab].element.hidden = tab !== shown;
    document.querySelector(`#sidebar-tabs [data-tab=${tab}]`)!.ariaPressed = String(tab === shown);
  }
  return ui[shown].render();
}

function sidebar(): HTMLElement {
  const buttons = Object.entries(TABS).map(
    ([tab, [label, icon]]) =>
      `<button type="button" class="icon fa-solid fa-${icon}" data-tab="${tab}" aria-label="${label}" data-tooltip></button>`,
  );
  const element = parseHTML(
    `<aside id="sidebar"><nav id="sidebar-tabs" aria-label="Sidebar">${buttons.join("")}</nav></aside>`,
  );
  for (const button of element.querySelectorAll("button"))
    button.addEventListener("click", () => void changeTab(button.dataset.tab!));
  element.append(...Object.keys(TABS).map((tab) => ui[tab].element));
  return element;
}

/** Changing the user or the generation reloads the page. */
function switches(): HTMLElement {
  const choice = (name: string, options: Data, selected: unknown) =>
    `<select name="${name}" aria-label="${name}">${selectOptions(options, { selected })}</select>`;
  const element =
    parseHTML(`<header id="switches"><h1>${escapeHTML(boot.manifest.title)} <small>in a stand-in for Foundry</small></h1>
    ${choice("user", Object.fromEntries(Object.keys(USER_IDS).map((name) => [name, name])), game.user.name)}
    ${choice("generation", { 13: "v13", 14: "v14" }, boot.generation)}
    ${choice("theme", { dark: "Dark", light: "Light" }, boot.theme)}</header>`);
  element.addEventListener("change", ({ target }) => {
    const { name, value } = target as HTMLSelectElement;
    const address = new URL(location.href);
    address.searchParams.set(name, value);
    history.replaceState(null, "", address);
    if (name === "theme") setTheme(value);
    else location.reload();
  });
  return element;
}

/** Content links and directory rows open on a click, and drag as `{type, uuid}`. */
function followLinks(): void {
  const linkOf = ({ target }: Event) =>
    target instanceof Element ? target.closest<HTMLElement>("[data-link]")?.dataset : undefined;
  document.body.addEventListener("click", (event) => {
    const uuid = linkOf(event)?.uuid;
    if (uuid) void fromUuid(uuid).then((found) => found?.sheet?.render({ force: true }));
  });
  document.body.addEventListener("dragstart", (event) => {
    const { type, uuid } = linkOf(event) ?? {};
    if (uuid) event.dataTransfer!.setData("text/plain", JSON.stringify({ type, uuid }));
  });
}

export async function drawInterface(): Promise<void> {
  Object.assign(ui, {
    notifications,
    sidebar: { changeTab },
    chat: new ChatLog(),
    combat: tracker(),
    actors: directory("actors", "ActorDirectory", game.actors),
    items: directory("items", "ItemDirectory", game.items),
    journal: directory("journal", "JournalDirectory", game.journal),
    tables: directory("tables", "RollTableDirectory", game.tables),
    compendium: compendia(),
    settings: settingsPanel(),
    table: table(),
    hotbar: hotbar(),
  });
  const board = parseHTML(`<main id="board"></main>`);
  board.append(switches(), ui.table.element, parseHTML(`<p id="advice">${ADVICE}</p>`), ui.hotbar.element);
  document.body.append(board, sidebar(), notificationList);
  followLinks();
  drawCanvas();
  await Promise.all([changeTab("chat"), ui.table.render(), ui.hotbar.render()]);
}
