/** Actors and Items (foundry.md 2, 3.2, 3.4, 3.7). */
import { type Data, type Loose, expandObject, getProperty } from "../../shared/objects.ts";
import { CONST } from "../constants.ts";
import { Hooks } from "../hooks.ts";
import { CONFIG, canvas, game } from "../state.ts";
import { V14 } from "../strictness.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { Document } from "./document.ts";
import { ActiveEffect, priorityOf } from "./effect.ts";
import * as f from "./fields.ts";
import type { User } from "./others.ts";
import { type TokenDocument, tokenAppearance } from "./scene.ts";

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare sort: number;

  static override defineSchema() {
    const img = f.image((source: Data) => this.implementation.getDefaultArtwork(source).img);
    return {
      ...f.common(),
      name: f.name(),
      ...f.typed("Item"),
      img,
      effects: f.children("ActiveEffect"),
      ...f.filed(),
    };
  }
  static getDefaultArtwork(_source: Data): Data {
    return { img: this.DEFAULT_ICON };
  }
  get actor(): Actor | null {
    return this.parent;
  }
  get isOwned(): boolean {
    return this.parent !== null;
  }
  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter((effect) => effect.transfer);
  }
  getRollData(): Data {
    return this.system;
  }
}

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON = CONST.DEFAULT_TOKEN;
  declare img: string;
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare prototypeToken: Data;
  declare statuses: Set<string>;
  declare overrides: Data;
  declare _finishedPhases: Set<string>;

  static override defineSchema() {
    return {
      ...f.common(),
      name: f.name(),
      ...f.typed("Actor"),
      img: f.image((source: Data) => this.implementation.getDefaultArtwork(source).img),
      prototypeToken: f.group({ ...tokenAppearance(), appendNumber: f.flag() }),
      items: f.children("Item"),
      effects: f.children("ActiveEffect"),
      ...f.filed(),
    };
  }
  static getDefaultArtwork(_source: Data): Data {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  protected override _configure(options: Data): void {
    super._configure(options);
    // A token must know its actor before that actor is prepared, which happens inside the constructor.
    if (this.parent && options._shared) Object.defineProperty(this.parent, "_tokenActor", { value: this });
    Object.assign(this, { statuses: new Set(), overrides: {} });
    Object.defineProperty(this, "_finishedPhases", { value: new Set() });
  }
  protected override _initializeSource(data: Data, options?: Data): Data {
    const source = super._initializeSource(data, options);
    source.prototypeToken.name ||= source.name;
    return source;
  }

  override prepareData(): void {
    super.prepareData();
    if (V14) this.applyActiveEffects("final");
  }
  /** In v14 an override that skips this leaves the phases finished (failure 10). */
  override prepareBaseData(): void {
    if (V14) this._clearData();
  }
  _clearData(): void {
    this.statuses.clear();
    this.overrides = {};
    this._finishedPhases.clear();
  }
  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    if (V14) this.applyActiveEffects("initial");
    else this.applyActiveEffects();
  }

  applyActiveEffects(phase = "initial"): void {
    if (!V14) this._clearData();
    if (this._finishedPhases.has(phase))
      throw new Error(`ActiveEffect application phase "${phase}" has already completed and cannot be run again`);
    this._finishedPhases.add(phase);
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects
      .flatMap((effect) => effect.changes)
      .filter((change) => change.key && (change.phase ?? "initial") === phase);
    const applied = changes
      .toSorted((a, b) => priorityOf(a) - priorityOf(b))
      .map((change) => ActiveEffect._applyTo(this, change));
    this.overrides = expandObject(Object.assign(this.overrides, ...applied));
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects.values();
    if (!V14 && CONFIG.ActiveEffect.legacyTransferral) return;
    for (const item of this.items.values()) if (item.effects.size > 0) yield* item.transferredEffects;
  }
  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }
  get itemTypes(): Record<string, Item[]> {
    return this.items.documentsByType;
  }
  get isToken(): boolean {
    return this.parent !== null;
  }
  get token(): TokenDocument | null {
    return this.parent;
  }
  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }
  getRollData(): Data {
    return this.system;
  }
  /** A token's actor has owners of its own, and the token defers to it. */
  override getUserLevel(user: User = game.user): number {
    return this.isToken ? (this.ownership![user.id] ?? this.ownership!.default ?? 0) : super.getUserLevel(user);
  }

  getDependentTokens({ scenes, linked = false }: Data = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const tokens = [scenes ?? game.scenes.contents].flat().flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }
  /** Only those on the viewed scene, so none with the canvas off. */
  getActiveTokens(linked = false, document = false): Loose[] {
    const tokens = canvas.ready ? this.getDependentTokens({ scenes: canvas.scene, linked }) : [];
    return tokens.filter((token) => token.object).map((token) => (document ? token : token.object));
  }
  async getTokenDocument(data: Data = {}, options: Data = {}): Promise<TokenDocument> {
    return new CONFIG.Token.documentClass({ ...this.toObject().prototypeToken, actorId: this.id, ...data }, options);
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
    const held = getProperty(this.system, attribute);
    const next = isDelta ? (isBar ? held.value : held) + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(next, 0), held.max) }
      : { [`system.${attribute}`]: next };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  async toggleStatusEffect(statusId: string, { active, overlay = false }: Data = {}): Promise<Loose> {
    const status = CONFIG.statusEffects.find(({ id }: Data) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const held = this.effects.filter(({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId),
    );
    if (held.length > 0) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          held.map(({ id }) => id),
        );
      return Boolean(active);
    }
    if (active === false) return undefined;
    const effect = await CONFIG.ActiveEffect.documentClass.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return CONFIG.ActiveEffect.documentClass.create(effect, { parent: this, keepId: true });
  }
}
