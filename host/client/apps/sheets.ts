/** Document sheets (foundry.md 3.5). */
import { type Data, type Loose, expandObject, getProperty } from "../../shared/objects.ts";
import { Hooks } from "../hooks.ts";
import { game, getDocumentClass, ui } from "../state.ts";
import { V14 } from "../strictness.ts";
import { escapeHTML } from "../utils.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import type { FormDataExtended } from "./forms.ts";
import { DragDrop, enrichHTML, getDragEventData } from "./text-editor.ts";

/** Asks for a path in place of Foundry's file browser. */
async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  const path = target.dataset.edit;
  if (!(target instanceof HTMLImageElement) || !path)
    throw new Error("The editImage action is available only for IMG elements.");
  const content = `<label>Image path <input type="text" name="src" value="${escapeHTML(getProperty(this.document._source, path))}"></label>`;
  const answer = await DialogV2.input({ window: { title: "Image" }, content });
  if (!answer) return;
  target.setAttribute("src", answer.src);
  if (this.options.form.submitOnChange) await this.submit();
}

async function save(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  options: Data = {},
) {
  if (this.isEditable)
    await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData), options);
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage },
    form: { handler: save },
  };

  override _initializeApplicationOptions(given: Data): Data {
    const uniqueId = `${this.constructor.name}-${given.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }
  get document(): Loose {
    return this.options.document;
  }
  override get title(): string {
    const { type, name, constructor } = this.document;
    return `${constructor.defaultName({ type })}: ${name}`;
  }
  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }
  get isEditable(): boolean {
    return (
      !this.document.compendium?.locked && this.document.testUserPermission(game.user, this.options.editPermission)
    );
  }

  override _canRender(options: Data): boolean {
    if (!this.isVisible && options.force) ui.notifications.warn("You do not have permission to view this sheet.");
    return this.isVisible;
  }
  override _configureRenderOptions(options: Data): void {
    super._configureRenderOptions(options);
    if (options.renderData?.name) options.window = { title: this.title, ...options.window };
  }
  /** There is no `actor` or `system` here. */
  override async _prepareContext(options: Data): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
  }
  /** Skipping this stops the sheet from refreshing. */
  override async _onFirstRender(_context: Data, _options: Data): Promise<void> {
    this.document.apps[this.id] = this;
  }
  override async _onRender(_context: Data, _options: Data): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }
  override _onClose(_options: Data): void {
    delete this.document.apps[this.id];
  }
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? [])
      if (control.closest(".window-content")) Object.assign(control, { disabled });
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }
  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended): Data {
    const changes = this._processFormData(event, form, formData);
    this.document.validate({ changes });
    return changes;
  }
  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, options?: Data): Promise<void> {
    await this.document.update(changes, options);
  }
}

/** What the actor sheet has in both generations, and the item sheet in v14 (foundry.md 2). */
class DropSheet extends DocumentSheetV2 {
  override async _onRender(context: Data, options: Data): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: {
        dragstart: (each: string) => this._canDragStart(each),
        drop: (each: string) => this._canDragDrop(each),
      },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }).bind(this.element);
  }
  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }
  _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }
  _onDragOver(_event: DragEvent): void {}
  _onDragStart(event: DragEvent): void {
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const dragged = itemId ? this.document.items?.get(itemId) : this.document.effects.get(effectId);
    if (dragged) event.dataTransfer!.setData("text/plain", JSON.stringify(dragged.toDragData()));
  }
  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data)) return;
    const dropped = await getDocumentClass(data.type)?.fromDropData(data);
    if (dropped) await this._onDropDocument(event, dropped);
  }
  /** Each handler receives the document, not the drag data. */
  async _onDropDocument(event: DragEvent, dropped: Loose): Promise<Loose> {
    return (this as Data)[`_onDrop${dropped.documentName}`]?.(event, dropped) ?? null;
  }
  async _onDropActiveEffect(_event: DragEvent, effect: Loose): Promise<Loose> {
    return effect.target === this.document
      ? null
      : (await this.document.createEmbeddedDocuments("ActiveEffect", [effect]))[0];
  }
}

export class ActorSheetV2 extends DropSheet {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };
  get actor(): Loose {
    return this.document;
  }
  get token(): Loose {
    return this.document.token;
  }
  /** Sorts an item that the actor already owns, and copies any other. */
  async _onDropItem(event: DragEvent, item: Loose): Promise<Loose> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item)) ? item : null;
    const data = item.inCompendium
      ? game.items.fromCompendium(item, { clearFolder: true, keepId: true })
      : item.toObject();
    return (
      (await this.actor.createEmbeddedDocuments("Item", [data], { keepId: !this.actor.items.has(item.id) }))[0] ?? null
    );
  }
  async _onSortItem(event: DragEvent, item: Loose): Promise<Loose> {
    const row = (event.target as Element).closest<HTMLElement>("[data-item-id]");
    const rows = [...(row?.parentElement?.children ?? [])] as HTMLElement[];
    const ids = rows.map(({ dataset }) => dataset.itemId).filter((id) => this.actor.items.has(id));
    if (!ids.includes(row?.dataset.itemId) || row!.dataset.itemId === item.id) return undefined;
    const order = ids.filter((id) => id !== item.id).toSpliced(ids.indexOf(row!.dataset.itemId), 0, item.id);
    return this.actor.updateEmbeddedDocuments(
      "Item",
      order.map((_id, index) => ({ _id, sort: (index + 1) * 100_000 })),
    );
  }
  async _onDropActor(_event: DragEvent, _actor: Loose): Promise<Loose> {
    return null;
  }
  async _onDropFolder(_event: DragEvent, _folder: Loose): Promise<Loose> {
    return null;
  }
}

export class ItemSheetV2 extends (V14 ? DropSheet : DocumentSheetV2) {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };
  get item(): Loose {
    return this.document;
  }
  get actor(): Loose {
    return this.document.actor;
  }
}

/** Shows a journal, or one page of it, for reading. */
export class JournalSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { classes: ["journal-sheet"], position: { width: 720, height: 720 } };
  override get title(): string {
    return this.document.name;
  }
  override async _renderHTML(): Promise<string> {
    const pages: Loose[] = (this.document.pages?.contents ?? [this.document]).toSorted(
      (a: Data, b: Data) => a.sort - b.sort,
    );
    const draw = async (page: Loose) => `<article class="journal-entry-page"><h2>${escapeHTML(page.name)}</h2>
      ${await enrichHTML(page.text.content, { relativeTo: page })}</article>`;
    return (await Promise.all(pages.map(draw))).join("");
  }
  override _replaceHTML(html: string, content: HTMLElement): void {
    content.innerHTML = html;
  }
}

/** Shows a roll table's results, for reading. */
export class RollTableSheet extends JournalSheet {
  override async _renderHTML(): Promise<string> {
    const row = ({ range, name }: Data) => `<li>${range.join("–")} ${escapeHTML(name)}</li>`;
    return `<p>${escapeHTML(this.document.formula)}</p><ul>${this.document.results.map(row).join("")}</ul>`;
  }
}
