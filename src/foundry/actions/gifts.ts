import { isOpen, slotOf } from "../../rules/core/card.ts";
import { refuse, t } from "../../rules/core/index.ts";
import { cardIn } from "../chat/cards.ts";
import { findActor } from "../documents/finding.ts";
import { findView } from "../documents/snapshots.ts";
import { save } from "../documents/writing.ts";
import { gameOf, playOf } from "../plays.ts";
import { attempt } from "../words.ts";
import { store } from "./orders.ts";
import { gmJob } from "./relay.ts";

export const ACCEPT = "core.accept";

/** Moves what a card offers. Its author must own the giver, and whoever accepts must own the receiver. */
export const acceptGift = gmJob("gift", async ({ card: id, offer: index }: { card: string; offer: number }, sender) => {
  const message = game.messages.get(id);
  const card = cardIn(message);
  const offer = card?.offers[index];
  if (!card || offer?.action !== ACCEPT) refuse(t("refusal.cardGone"));
  if (!isOpen(card, index)) refuse(t("trade.settled"));
  const viewFor = (user: User.Implementation | null | undefined, uuid = "") => {
    const view = findView(uuid) ?? refuse(t("refusal.actorGone"));
    const owns = user && findActor(uuid)?.testUserPermission(user, "OWNER");
    return owns ? view : refuse(t("refusal.notOwner", { name: view.name }));
  };
  const rules = gameOf(viewFor(sender, offer.actor));
  const [play, { handedOver }] = await Promise.all([playOf(rules), import("../../rules/core/giving.ts")]);
  const [giver, receiver] = [viewFor(message?.author, card.actor), viewFor(sender, offer.actor)];
  if (gameOf(giver) !== rules) refuse(t("refusal.wrongTarget", { name: receiver.name }));

  const after = handedOver(rules, play, { giver, receiver }, offer.input, store.newId);
  await save(receiver, after.receiver);
  try {
    await save(giver, after.giver);
  } catch (error) {
    await save(after.receiver, receiver);
    throw error;
  }
  const reply = { slot: slotOf(card, index), actor: receiver.uuid, name: receiver.name, data: {} };
  await store.saveReply(id, store.newId(), { ...reply, label: t("trade.accepted") }, false);
});

/** A gift to an actor that the giver's user also owns needs nobody else's word. */
export function registerGifts(): void {
  Hooks.on("triskele.roll", (_giver, { offers }, { id }) => {
    for (const [offer, { action, actor = "" }] of offers.entries()) {
      if (id && action === ACCEPT && findActor(actor)?.isOwner) void attempt(() => acceptGift({ card: id, offer }));
    }
  });
}
