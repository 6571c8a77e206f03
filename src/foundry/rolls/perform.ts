import { refuse, t, type Plan } from "../../rules/core/index.ts";
import { retaken, strikeOut, type Retake } from "../../rules/core/rolls/retaking.ts";
import type { Order } from "../../rules/core/history/orders.ts";
import { allowed, canOverrule, planRequest, type Request } from "../../rules/core/rolls/request.ts";
import { borne } from "../../rules/core/rolls/card-parts.ts";
import { resolvePlan, type Posting } from "../../rules/core/rolls/resolve.ts";
import { cardIn, post } from "../chat/cards.ts";
import { isForeign } from "../chat/vouching.ts";
import { currentRollMode, type RollMode } from "../compat.ts";
import { findActor } from "../documents/finding.ts";
import { targetedActors } from "../canvas/tokens.ts";
import { aimedInput, setAim } from "./aims.ts";
import { foundryDice } from "./dice.ts";
import { announce, carryOutFor, giveOrder, senderOf, store } from "../socket/orders.ts";
import { gmJob } from "../socket/relay.ts";
import { stageFor, type Stage } from "./surroundings.ts";

type Message = ChatMessage.Implementation;

async function rollAndPost(
  stage: Stage,
  request: Request,
  mode: RollMode,
  give: (order: Order) => Promise<unknown>,
  { send = post, retake, agreed }: { send?: typeof post; retake?: Retake; agreed?: Plan } = {},
): Promise<Message | undefined> {
  const world = stage.world();
  const plan = agreed ?? allowed(planRequest(stage.action, request, world), Boolean(request.overrule) && world.gm);
  const dice = foundryDice(!plan.secret && mode !== "blind");
  const how = {
    game: stage.rules.id,
    dice,
    at: Date.now(),
    blind: mode === "blind",
    whispered: mode !== "public" && !plan.quiet,
  };
  const { order, postings } = await resolvePlan(request, retake ? retaken(plan, retake) : plan, world, how);
  if (order.order !== "settle" || order.costs || order.to) await give(order);
  const [message] = await send(postings, { mode, rolls: dice.rolls });
  const [actor, card] = [findActor(request.actor), cardIn(message)];
  if (actor && card && message && !plan.quiet) Hooks.callAll("triskele.roll", actor, card, message);
  return plan.quiet ? undefined : message;
}

/** The GM's client plans the request afresh, so a player can send it only what their dialog could. */
const rollInSecret = gmJob("secret", async (request: Request, sender) => {
  if (!game.user.isGM) refuse(t("refusal.needsGm"));
  const stage = await stageFor(request, sender);
  if (!allowed(planRequest(stage.action, request, stage.world()), sender.isGM).secret) refuse(t("refusal.gmFailed"));
  return (await rollAndPost(stage, request, "gm", (order) => carryOutFor(sender, order)))?.id;
});

interface Dealing {
  request: Request;
  mode: RollMode;
  /** The UUIDs of the actors that it will write. With no GM, they decide whose client does that. */
  writes: string[];
}

/**
 * Deals with a pile or merchant that the sender can see. The request is planned afresh in its turn, so of two who want the
 * last of something, the second is refused.
 */
const deal = gmJob(
  "deal",
  async ({ request, mode }: Dealing, sender) => {
    const stage = await stageFor(request, sender);
    const plan = allowed(planRequest(stage.action, request, stage.world()), Boolean(request.overrule) && sender.isGM);
    const hoard = findActor(plan.with ?? "") ?? refuse(t("refusal.targetGone"));
    if (!hoard.testUserPermission(sender, "LIMITED")) refuse(t("loot.notShown", { name: hoard.name }));
    if (![hoard.uuid, ...bearersOf(request, plan)].every((uuid) => findActor(uuid)?.isOwner))
      refuse(t("refusal.needsGm"));
    // This client posts the card, so a private one must name its readers.
    const readers = (posting: Posting) => ({ ...posting, audience: [request.actor] });
    const send: typeof post = (postings, options) =>
      post(mode === "gm" || mode === "self" ? postings.map(readers) : postings, options);
    return (await rollAndPost(stage, request, mode, (order) => carryOutFor(game.user, order), { send }))?.id;
  },
  ({ writes }) => writes.map(findActor),
);

const bearersOf = ({ actor }: Request, { costs = [] }: Plan): string[] => borne(actor, costs).map(([uuid]) => uuid);

/** Rolls a card's request again in its author's name, after an answer such as Luck has changed its dice. */
const rollAgain = gmJob("retake", async (id: string, sender) => {
  const message = game.messages.get(id);
  const [author, request] = [message?.author, cardIn(message)?.request];
  if (!message || !author || !request) refuse(t("refusal.cardGone"));
  if (!message.isOwner) refuse(t("refusal.needsGm"));
  const stage = await stageFor(request, author);
  const retake = await strikeOut(store, senderOf(sender), id);
  announce("triskele.undo", retake.undone);
  // A private roll stays private, so only its author's client can post it as it was.
  if (author.id === sender.id) return retake;
  await rollAndPost(stage, request, defaultMode(message, "public"), (order) => carryOutFor(author, order), { retake });
  return undefined;
});

/** What follows an answer that has changed the dice of the card that offered it. */
async function retakeAfter(answer: Message | undefined, asked: Message | undefined, mode: RollMode): Promise<void> {
  if (!cardIn(asked)?.replies[answer?.id ?? ""]?.data.throws) return;
  const retake = await rollAgain(asked?.id ?? "");
  if (retake) await rollAndPost(await stageFor(retake.request, game.user), retake.request, mode, giveOrder, { retake });
}

export interface PerformOptions {
  /** Goes ahead with the default answers, as a shift-click does. */
  skipDialog?: boolean;
  /** Left out, the mode under the chat log is used. */
  mode?: RollMode;
}

const lastAnswers = new Map<string, Request["input"]>();
/** Requests between their click and their card. A second click on the same button is not a second roll. */
const underWay = new Set<string>();

/** Answers about one moment of a fight are not carried over to the next roll. */
const lasting = (input: Request["input"] = {}, forget: readonly string[] = []) =>
  Object.fromEntries(
    Object.entries(input).filter(
      ([name]) =>
        !forget.includes(name) && !/^(targets?|distance|centre|spot|covered)$|^from:|use:|modifier$|reason$/.test(name),
    ),
  );

/** A public answer would give away the hidden card that asked for it. */
function defaultMode(asked: Message | undefined, mode = currentRollMode()): RollMode {
  return mode === "public" && asked?.whisper.length ? "gm" : mode;
}

async function askAndRoll(given: Request, options: PerformOptions, send?: typeof post): Promise<Message | undefined> {
  const stage = await stageFor(given, game.user);
  const memory = `${given.actor} ${given.action} ${given.item}`;
  const aimed = aimedInput(given);
  const input = { ...lastAnswers.get(memory), ...aimed, ...given.input };
  let request: Request = { ...given, input, targets: given.targets ?? targetedActors() };
  const asked = request.answers && game.messages.get(request.answers.card);
  // A roll that was asked for in secret is blind, whatever the dialog or a macro says.
  const blind = request.answers && cardIn(asked)?.offers[request.answers.offer]?.mode === "blind";
  let mode: RollMode = blind ? "blind" : (options.mode ?? defaultMode(asked));

  // Only a GM or its author can record an answer on a card.
  if (asked && !game.users.activeGM && !asked.isOwner) refuse(t("refusal.needsGm"));

  let planned = planRequest(stage.action, request, stage.world());
  const mayOverrule = game.user.isGM && canOverrule(planned);
  // A button's label is its author's word, and a quiet action would leave no card to say what it really did.
  const unvouched = asked && isForeign(asked, request.actor) && planned.plan?.quiet && planned.plan.costs?.length;
  if (unvouched || (!options.skipDialog && (planned.questions.length || mayOverrule))) {
    const { askToRoll } = await import("../applications/rolls/roll-dialog.ts");
    const answered = await askToRoll(stage, request, mode, { fixedMode: blind });
    if (!answered) return undefined;
    ({ request, mode } = answered);
    const forget = [...(stage.action.forget ?? []), ...Object.keys(aimed ?? {})];
    if (stage.action.remember) lastAnswers.set(memory, lasting(request.input, forget));
    planned = planRequest(stage.action, request, stage.world());
  }

  const plan = allowed(planned, Boolean(request.overrule) && game.user.isGM);
  const actor = findActor(request.actor) ?? refuse(t("refusal.actorGone"));
  // A listener may change the request, which is then planned again.
  const heard = Boolean(Hooks.events["triskele.preRoll"]?.length);
  if (!Hooks.call("triskele.preRoll", actor, request, plan)) return undefined;
  if (aimed) setAim(request.actor, undefined);
  if (plan.with) {
    const agreed = { ...request, input: { ...request.input, ...plan.agreed } };
    const id = await deal({ request: agreed, mode, writes: [plan.with, ...bearersOf(request, plan)] });
    return game.messages.get(id ?? "");
  }
  if (!plan.secret) {
    const message = await rollAndPost(stage, request, mode, giveOrder, { send, agreed: heard ? undefined : plan });
    await retakeAfter(message, asked, mode);
    return message;
  }
  const id = await rollInSecret(request);
  return game.user.isGM ? game.messages.get(id ?? "") : undefined;
}

/**
 * The one path of every roll: plan, dialog, dice, costs, card. It gives the card's message, or nothing if the user
 * cancelled, the action is quiet or its card is secret. It throws a `Refusal` where the rules forbid the request.
 * `send` takes the place of posting, for a caller that gathers several cards.
 */
export async function perform(
  request: Request,
  options: PerformOptions = {},
  send?: typeof post,
): Promise<Message | undefined> {
  const key = JSON.stringify(request);
  if (underWay.has(key)) return undefined;
  underWay.add(key);
  try {
    return await askAndRoll(request, options, send);
  } finally {
    underWay.delete(key);
  }
}
