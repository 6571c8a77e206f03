/** The sidebar's lists of actors, items, journals, roll tables and compendia. Rows drag as Foundry's do (foundry.md 3.5). */
import type { Data } from "../../shared/objects.ts";
import { ApplicationV2, instances } from "../apps/application.ts";
import type { WorldCollection } from "../documents/collections.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import { game } from "../state.ts";
import { escapeHTML } from "../utils.ts";
import { Panel, picture } from "./panel.ts";

function rows(entries: Data[], type: string): string {
  const row = ({ _id, uuid, img, name }: Data) =>
    `<li class="directory-item entry document" draggable="true" data-link data-entry-id="${_id}" data-type="${type}" data-uuid="${uuid}">
      ${picture(img)}<a class="entry-name">${escapeHTML(name)}</a></li>`;
  return `<ol class="directory-list plain">${entries
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map(row)
    .join("")}</ol>`;
}

export function directory(id: string, name: string, collection: WorldCollection): Panel {
  const type = collection.documentName;
  const create =
    game.user.isGM && (type === "Actor" || type === "Item")
      ? `<button type="button" class="create-entry" data-do="create">Create ${type}</button>`
      : "";
  const panel = new Panel({
    tag: `<section id="${id}" class="directory" hidden>`,
    name,
    draw: () => `<header class="directory-header"><div class="header-actions action-buttons flexrow">${create}</div></header>
      ${rows(
        collection.filter((entry) => entry.visible),
        type,
      )}<footer class="directory-footer action-buttons"></footer>`,
    actions: { create: () => collection.documentClass.createDialog() },
  });
  collection.apps.push(panel);
  return panel;
}

class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory"],
    position: { width: 320, height: 560, left: 16, top: 300 },
  };
  override async _renderHTML(): Promise<string> {
    return rows(this.options.pack.index.contents, this.options.pack.documentName);
  }
  override _replaceHTML(html: string, content: HTMLElement): void {
    content.innerHTML = html;
  }
}

function open(pack: CompendiumCollection): Promise<unknown> {
  const id = `compendium-${pack.collection.replace(".", "_")}`;
  return (instances.get(id) ?? new Compendium({ id, pack, window: { title: pack.title } })).render({ force: true });
}

export function compendia(): Panel {
  const row = (
    pack: CompendiumCollection,
  ) => `<li class="directory-item compendium" data-do="open" data-pack="${escapeHTML(pack.collection)}">
    <i class="fa-solid fa-book-atlas" inert></i><a class="entry-name">${escapeHTML(pack.title)}</a></li>`;
  const panel = new Panel({
    tag: `<section id="compendium" class="directory" hidden>`,
    name: "CompendiumDirectory",
    draw: () => `<header class="directory-header"><div class="header-actions action-buttons flexrow"></div></header>
      <ol class="directory-list plain">${game.packs
        .filter((pack) => pack.visible)
        .map(row)
        .join("")}</ol>`,
    actions: { open: ({ pack }) => open(game.packs.get(pack)!) },
  });
  return Object.assign(panel, { open });
}
