/** Templates, core's helpers, and HandlebarsApplicationMixin (foundry.md 3.5). */
import type { Data, Loose } from "../../shared/objects.ts";
import { game } from "../state.ts";
import { escapeHTML } from "../utils.ts";
import type { ApplicationV2 } from "./application.ts";
import { formGroup, formInput, selectOptions } from "./inputs.ts";

const CORE_TEMPLATES: Data = {
  "templates/generic/tab-navigation.hbs": `<nav class="sheet-tabs tabs">{{#each tabs}}<a class="{{cssClass}}" data-action="tab"
    data-group="{{group}}" data-tab="{{id}}"><span>{{localize label}}</span></a>{{/each}}</nav>`,
  "templates/generic/form-footer.hbs": `<footer class="form-footer">{{#each buttons}}<button type="{{ifThen type type 'button'}}"
    {{#if action}}data-action="{{action}}"{{/if}}><span>{{localize label}}</span></button>{{/each}}</footer>`,
};

async function read(path: string): Promise<string> {
  const response = path.startsWith("systems/") ? await fetch(`/${path}`) : undefined;
  if (!response?.ok) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
  return response.text();
}

/** The cache is `Handlebars.partials`. */
export async function getTemplate(path: string, id?: string): Promise<Loose> {
  if (!Handlebars.partials[path])
    Handlebars.registerPartial(path, Handlebars.compile(CORE_TEMPLATES[path] ?? (await read(path))));
  if (id) Handlebars.registerPartial(id, Handlebars.partials[path]);
  return Handlebars.partials[path];
}

export const loadTemplates = (paths: string[] | Record<string, string>): Promise<Loose[]> =>
  Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? undefined : id)));

export const renderTemplate = async (path: string, data: Data = {}): Promise<string> =>
  (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });

export function registerHelpers(): void {
  const safe = (html: string) => new Handlebars.SafeString(html);
  const helpers: Record<string, (...args: Loose[]) => unknown> = {
    localize: (key, { hash }) =>
      Object.keys(hash).length > 0 ? game.i18n.format(String(key), hash) : game.i18n.localize(key),
    formInput: (field, { hash }) => safe(formInput(field, hash)),
    formGroup: (field, { hash }) => safe(formGroup(field, hash)),
    formField: (field, { hash }) => safe(formGroup(field, hash)),
    selectOptions: (choices, { hash }) => safe(selectOptions(choices, hash)),
    numberInput: (value, { hash }) =>
      safe(`<input type="number" name="${escapeHTML(hash.name ?? "")}" value="${escapeHTML(value ?? "")}">`),
    numberFormat: (value, { hash }) =>
      `${hash.sign && value >= 0 ? "+" : ""}${Number(value).toFixed(hash.decimals ?? 0)}`,
    checked: (value) => (value ? "checked" : ""),
    disabled: (value) => (value ? "disabled" : ""),
    concat: (...values) => safe(values.slice(0, -1).join("")),
    ifThen: (test, yes, no) => (test ? yes : no),
    object: ({ hash }) => hash,
    eq: (a, b) => a === b,
    ne: (a, b) => a !== b,
    lt: (a, b) => a < b,
    gt: (a, b) => a > b,
    lte: (a, b) => a <= b,
    gte: (a, b) => a >= b,
    not: (value) => !value,
    and: (...values) => values.slice(0, -1).every(Boolean),
    or: (...values) => values.slice(0, -1).some(Boolean),
  };
  Handlebars.registerHelper(helpers);
}

/** Each part has exactly one root element (failure 12). */
function parsePart(id: string, html: string, root: boolean): HTMLElement {
  const holder = Object.assign(document.createElement("div"), { innerHTML: html });
  if (!root && holder.children.length !== 1)
    throw new Error(`Template part "${id}" must render a single HTML element.`);
  const part = root ? holder : (holder.firstElementChild as HTMLElement);
  part.dataset.applicationPart = id;
  return part;
}

const within = (part: HTMLElement, selector: string) => (selector ? part.querySelector<HTMLElement>(selector) : part);

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Data = {};
    readonly parts: Record<string, HTMLElement> = {};
    #descriptors: Data = {};

    _configureRenderParts(_options: Data): Data {
      return structuredClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }
    override _configureRenderOptions(options: Data): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }
    override async _preRender(context: Data, options: Data): Promise<void> {
      await super._preRender(context, options);
      const parts: Data[] = options.parts.map((id: string) => this.#descriptors[id]);
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }
    async _preparePartContext(partId: string, context: Data, _options: Data): Promise<Data> {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }
    override async _renderHTML(context: Data, options: Data): Promise<Data> {
      const rendered: Data = {};
      for (const id of options.parts) {
        const { template, root, classes = [] } = this.#descriptors[id];
        rendered[id] = parsePart(
          id,
          await renderTemplate(template, await this._preparePartContext(id, context, options)),
          root,
        );
        rendered[id].classList.add(...classes);
      }
      return rendered;
    }
    override _replaceHTML(rendered: Record<string, HTMLElement>, content: HTMLElement, options: Data): void {
      for (const [id, part] of Object.entries(rendered)) {
        const { root } = this.#descriptors[id];
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const state = {};
        if (prior) this._preSyncPartState(id, part, prior, state);
        if (root) content.replaceChildren(...part.childNodes);
        else if (prior) prior.replaceWith(part);
        else content.append(part);
        this.parts[id] = root ? content : part;
        if (prior) this._syncPartState(id, this.parts[id], prior, state);
        this._attachPartListeners(id, this.parts[id], options);
      }
    }
    /** Focus returns by id or name, and scrolling by the part's `scrollable` selectors. */
    _preSyncPartState(id: string, _part: HTMLElement, prior: HTMLElement, state: Data): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      state.focus = focused?.id ? `#${CSS.escape(focused.id)}` : name && `${focused!.tagName}[name="${name}"]`;
      state.scrollPositions = (this.#descriptors[id].scrollable ?? []).map((each: string) => [
        each,
        within(prior, each)?.scrollTop,
      ]);
    }
    _syncPartState(_id: string, part: HTMLElement, _prior: HTMLElement, state: Data): void {
      if (state.focus) within(part, state.focus)?.focus();
      for (const [selector, top] of state.scrollPositions ?? []) within(part, selector)?.scrollTo({ top });
    }
    _attachPartListeners(_id: string, _part: HTMLElement, _options: Data): void {}
  };
}
