/** Enriching text, and drag and drop (foundry.md 3.5, 3.7). */
import type { Data } from "../../shared/objects.ts";
import { CONFIG } from "../state.ts";
import { escapeHTML, parseHTML } from "../utils.ts";
import { fromUuid } from "../uuid.ts";

/** Wraps the output of an enricher that has an `onRender`, and calls it once on the page. */
customElements.define(
  "enriched-content",
  class extends HTMLElement {
    connectedCallback(): void {
      CONFIG.TextEditor.enrichers.find(({ id }: Data) => id === this.getAttribute("enricher"))?.onRender(this);
    }
  },
);

const LINKS = {
  pattern: /@UUID\[([^\]#]+)(?:#[^\]]*)?\](?:\{([^}]+)\})?/g,
  async enricher([, uuid, label]: RegExpMatchArray, { relativeTo }: Data) {
    const found = await fromUuid(uuid!, { relative: relativeTo });
    return parseHTML(`<a class="content-link ${found ? "" : "broken"}" draggable="true" data-link data-uuid="${escapeHTML(found?.uuid ?? uuid)}"
      data-type="${found?.documentName}">${escapeHTML(label ?? found?.name ?? uuid)}</a>`);
  },
};

async function enrich(root: Node, { id, pattern, enricher, onRender }: Data, options: Data): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    for (const match of [...text.data.matchAll(pattern)].toReversed()) {
      const element: HTMLElement | null = await enricher(match, options);
      if (!element) continue;
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      const wrapper = onRender && parseHTML(`<enriched-content enricher="${id}"></enriched-content>`);
      wrapper?.append(element);
      matched.replaceWith(wrapper ?? element);
    }
  }
}

export async function enrichHTML(html: string, options: Data = {}): Promise<string> {
  const template = Object.assign(document.createElement("template"), { innerHTML: html ?? "" });
  if (!options.secrets)
    for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  for (const config of [LINKS, ...CONFIG.TextEditor.enrichers]) await enrich(template.content, config, options);
  return template.innerHTML;
}

export function getDragEventData(event: DragEvent): Data {
  try {
    return JSON.parse(event.dataTransfer!.getData("text/plain"));
  } catch {
    return {};
  }
}

export class DragDrop {
  static implementation = this;
  readonly #config: Data;
  constructor(config: Data = {}) {
    this.#config = config;
  }

  /** Binding again replaces the handlers, so it is safe on every render. */
  bind(html: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.#config;
    const canDrag = permissions.dragstart?.(dragSelector) ?? true;
    for (const row of dragSelector ? html.querySelectorAll<HTMLElement>(dragSelector) : []) {
      row.draggable = canDrag;
      row.ondragstart = (event) => {
        if (canDrag) callbacks.dragstart?.(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const canDrop = permissions.drop?.(dropSelector) ?? true;
    for (const zone of !dropSelector || html.closest(dropSelector) === html
      ? [html]
      : html.querySelectorAll<HTMLElement>(dropSelector))
      for (const type of ["dragover", "drop"] as const)
        zone[`on${type}`] = (event) => {
          event.preventDefault();
          if (canDrop) callbacks[type]?.(event);
        };
    return this;
  }
}
