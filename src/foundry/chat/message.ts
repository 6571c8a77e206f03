import { field, FORMAT } from "../../rules/core/index.ts";
import { applyParts } from "../actions/orders.ts";
import { dataSchema } from "../documents/fields.ts";
import { attempt } from "../words.ts";
import { cardIn } from "./cards.ts";
import { drawCard, watchActors } from "./drawing.ts";

export class CardModel extends foundry.abstract.TypeDataModel<{}, ChatMessage.Implementation> {
  static override defineSchema() {
    return dataSchema({
      format: field.int({ initial: FORMAT }),
      /** What was rolled. It never changes; the rest does, as the GM edits and others answer. */
      body: field.data(),
      parts: field.map(field.data()),
      replies: field.map(field.data()),
      closed: field.flag(),
    });
  }
}

export class TriskeleMessage<S extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<S> {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    if (this.type === "card") html.querySelector(".message-content")?.replaceChildren(await drawCard(this));
    return html;
  }
}

interface WithDiceSoNice {
  dice3d?: { waitFor3DAnimationByMessageID(id: string): Promise<unknown> };
}

async function applyAtOnce(message: ChatMessage.Implementation): Promise<void> {
  const parts = Object.entries(cardIn(message)?.parts ?? {}).filter(([, { target, cost }]) => target && !cost);
  // Applying a hidden roll would give it away.
  if (!parts.length || message.whisper.length) return;
  await (game as WithDiceSoNice).dice3d?.waitFor3DAnimationByMessageID(message.id ?? "");
  await applyParts(
    message,
    parts.map(([id]) => id),
  );
}

export function registerChat(): void {
  CONFIG.ChatMessage.documentClass = TriskeleMessage;
  CONFIG.ChatMessage.dataModels.card = CardModel;
  watchActors();
  Hooks.on("createChatMessage", (message) => {
    if (game.user.isActiveGM && game.settings.get("triskele", "autoApply")) void attempt(() => applyAtOnce(message));
  });
}
