/** Users, macros, journals and folders. */
import type { Data, Loose } from "../../shared/objects.ts";
import type { Token } from "../canvas.ts";
import { CONST } from "../constants.ts";
import { CONFIG, game } from "../state.ts";
import { V14, boot } from "../strictness.ts";
import { ForcedDeletion } from "../utils.ts";
import { WorldCollection } from "./collections.ts";
import { Document } from "./document.ts";
import * as f from "./fields.ts";

/** The default minimum role for each permission (foundry.md 3.4). The rest need an assistant GM. */
const MINIMUM_ROLE: Data = { MACRO_SCRIPT: 1, MESSAGE_WHISPER: 1, QUERY_USER: 1, MANUAL_ROLLS: 2, FILES_BROWSE: 2 };

export class User extends Document {
  static override documentName = "User";
  declare role: number;
  declare character: Loose;
  declare hotbar: Data;
  active = false;
  readonly targets = new Set<Token>();

  static override defineSchema() {
    return {
      ...f.common(),
      name: f.name(),
      role: f.number(1),
      character: f.foreign("Actor"),
      color: f.text("#3f8fc9"),
      hotbar: f.object(),
    };
  }
  get isGM(): boolean {
    return this.role >= 3;
  }
  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }
  get isSelf(): boolean {
    return this.id === boot.userId;
  }
  hasRole(role: string | number): boolean {
    return this.role >= (typeof role === "string" ? CONST.USER_ROLES[role] : role);
  }
  hasPermission(permission: string): boolean {
    return this.role >= (MINIMUM_ROLE[permission] ?? 3);
  }
  can(action: string): boolean {
    return this.hasPermission(action);
  }
  assignHotbarMacro(macro: Macro | null, slot: number | string) {
    if (macro) return this.update({ hotbar: { [slot]: macro.id } });
    return this.update({ hotbar: V14 ? { [slot]: new ForcedDeletion() } : { [`-=${slot}`]: null } });
  }
}

export class Users extends WorldCollection<User> {
  /** The same on every client (foundry.md 3.4). */
  get activeGM(): User | null {
    return this.find((user) => user.active && user.isGM) ?? null;
  }
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
}

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;

export class Macro extends Document {
  static override documentName = "Macro";
  declare command: string;
  declare img: string;

  static override defineSchema() {
    const author = f.foreign("User", () => game.user?.id);
    const img = f.image("icons/svg/dice-target.svg");
    return {
      ...f.common(),
      ...f.filed(),
      name: f.name(),
      type: f.typeField("Macro", "chat"),
      author,
      img,
      scope: f.text("global"),
      command: f.text(),
    };
  }
  get isAuthor(): boolean {
    return this._source.author === game.user.id;
  }
  get canExecute(): boolean {
    return this.visible;
  }
  async execute(given: Data = {}): Promise<unknown> {
    const ChatMessage = CONFIG.ChatMessage.documentClass;
    const speaker = ChatMessage.getSpeaker(given);
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const token = game.scenes.get(speaker.scene)?.tokens.get(speaker.token)?.object ?? null;
    const scope = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope: given,
      ...given,
    };
    return new AsyncFunction(...Object.keys(scope), `{${this.command}\n}`).call(this, ...Object.values(scope));
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  static override defineSchema() {
    return { ...f.common(), ...f.filed(), name: f.name(), pages: f.children("JournalEntryPage") };
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
  static override defineSchema() {
    const [title, text] = [
      f.group({ show: f.flag(true), level: f.number(1) }),
      f.group({ content: f.text(), format: f.number(1) }),
    ];
    return {
      ...f.common(),
      ...f.typed("JournalEntryPage", "text"),
      name: f.name(),
      title,
      text,
      sort: f.number(),
      ownership: f.object({ default: -1 }),
    };
  }
}

export class Folder extends Document {
  static override documentName = "Folder";
  static override defineSchema() {
    return {
      ...f.common(),
      name: f.name(),
      type: f.name(),
      folder: f.foreign("Folder"),
      sorting: f.text("a"),
      sort: f.number(),
      color: f.text(),
    };
  }
  get contents(): Loose[] {
    const all: Loose = this.compendium?.index ?? game.collections.get(this.type);
    return all.filter((entry: Data) => (entry._source ?? entry).folder === this.id);
  }
}
