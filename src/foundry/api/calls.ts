// The functions of `game.triskele`. docs/api.md describes them, and its examples run as tests.
import { games } from "../../games/index.ts";
import { checkAnswers, type Question } from "../../rules/core/rolls/ask.ts";
import { cardOf } from "../../rules/core/rolls/card.ts";
import { refuse, itemById, slugify, t, type Term, type Use } from "../../rules/core/index.ts";
import { effectName } from "../../rules/core/view/labels.ts";
import { stateOf, type PartState } from "../../rules/core/history/parts.ts";
import { readLink } from "../../rules/core/rolls/links.ts";
import { conditionsOf } from "../../rules/core/world/conditions.ts";
import { planRequest, type Request } from "../../rules/core/rolls/request.ts";
import { actingActors } from "../rolls/acting.ts";
import { applyParts, store, undoCard } from "../socket/orders.ts";
import { perform as performRequest, type PerformOptions } from "../rolls/perform.ts";
import { stageFor } from "../rolls/surroundings.ts";
import type { BrowseOptions } from "../applications/browser/browser.ts";
import type { Step } from "../applications/fight/register.ts";
import { cardIn, post } from "../chat/cards.ts";
import { findActor } from "../documents/finding.ts";
import { findView, viewOf } from "../documents/snapshots.ts";
import { requestCheck } from "./links.ts";
import { gameOf, playOf } from "../data/plays.ts";
import { targetedActors } from "../canvas/tokens.ts";
import { sees } from "../chat/secrecy.ts";
import { say } from "../words.ts";
import type { Options as EncounterOptions, Which } from "./encounters.ts";
import type { Options as JourneyOptions } from "./journeys.ts";
import type { Options as NpcOptions } from "./npcs.ts";
import { effectData, misread, modeOf } from "./inputs.ts";

export { runMacro } from "./hotbar.ts";

type Message = ChatMessage.Implementation;

/** An actor, a token, or an actor's UUID. */
export type Who = Actor.Implementation | { actor: Actor.Implementation | null } | string;

export interface RollOptions extends PerformOptions {
  /** Left out, the user's first selected token or their character. */
  actor?: Who;
  input?: Use["input"];
  /** Left out, the user's targets. */
  targets?: Who[];
}

type Call = Omit<Request, "actor" | "targets"> & Pick<RollOptions, "actor" | "targets">;

function actorOf(who: Who | undefined, gameId?: string): Actor.Implementation {
  const given = who === undefined ? actingActors(gameId)[0] : who;
  const uuid = typeof given === "string" ? given : (given instanceof Actor ? given : given?.actor)?.uuid;
  return findActor(uuid ?? "") ?? refuse(t("api.noActor", { given: uuid ?? String(given?.constructor.name) }));
}

/** A list, a set such as `game.user.targets`, or one alone. */
const actorsOf = (all: Who | Iterable<Who>): Actor.Implementation[] =>
  (typeof all === "object" && Symbol.iterator in all ? [...all] : [all]).map((who) => actorOf(who));

async function partsOf(actor: Actor.Implementation) {
  const rules = gameOf(actor);
  return { rules, play: await playOf(rules), view: viewOf(actor) ?? refuse(t("refusal.actorGone")) };
}

const requestOf = ({ actor, targets, ...call }: Call): Request => ({
  ...call,
  actor: actorOf(actor).uuid,
  ...(targets && { targets: actorsOf(targets).map(({ uuid }) => uuid) }),
});

const callOf = (used: Use, actor: Who, { input, targets = used.targets }: RollOptions): Call => ({
  action: used.action,
  item: used.item,
  actor,
  input: { ...used.input, ...input },
  targets,
});

/** The options say who acts, on whom and with what answers, where the call itself does not. */
const withOptions = (call: Call, { actor, targets, input }: RollOptions): Call => ({
  actor,
  targets,
  ...call,
  ...(input && { input: { ...input, ...call.input } }),
});

async function callFor(text: string, options: RollOptions): Promise<Call> {
  const { game: named, words } = readLink(text, games);
  const actor = actorOf(options.actor, named?.id);
  return callOf((await partsOf(actor)).play.check(words), actor, options);
}

async function planned(request: Request) {
  const asked = { targets: targetedActors(), ...request };
  const { action, world } = await stageFor(asked, game.user);
  return planRequest(action, asked, world());
}

/** With no dialog, nobody can say that the map is wrong. So a macro's blow reaches, unless it asks for the check. */
const inReach = (request: Request): Request => ({ ...request, input: { inReach: true, ...request.input } });

/** `input` is the part of the call's input that the macro itself gave. */
async function roll(call: Call, { skipDialog, mode, input }: RollOptions): Promise<Message | undefined> {
  const request = requestOf(call);
  // A dialog shows what it has taken for each answer. Without one, something else would be rolled without a word.
  if (skipDialog && input) checkAnswers((await planned(request)).questions, input);
  return performRequest(skipDialog ? inReach(request) : request, { skipDialog, mode: mode && modeOf(mode) });
}

/** Takes any action, by its id. */
export function perform(call: Call, options: RollOptions = {}): Promise<Message | undefined> {
  const whole = withOptions(call, options);
  return roll(whole, { ...options, input: whole.input });
}

/** Rolls what the words of a roll link name, such as "perception hard". */
export const check = async (words: string, options: RollOptions = {}): Promise<Message | undefined> =>
  roll(await callFor(words, options), options);

/** Posts a card on which the GM asks for that roll. */
export function request(words: string, { actors = [], secret }: { actors?: Who[]; secret?: boolean } = {}) {
  const asked = actorsOf(actors);
  return requestCheck(words, { actors: asked.map(({ uuid }) => uuid), secret }, asked[0] && gameOf(asked[0]));
}

/** Does what a click on an item does. The item is an actor's own, or its slug, name or id. */
export async function use(item: Item.Implementation | string, options: RollOptions = {}): Promise<Message | undefined> {
  const actor = actorOf(options.actor ?? (item instanceof Item ? (item.parent ?? undefined) : undefined));
  const { play, view } = await partsOf(actor);
  const wanted = item instanceof Item ? (item.id ?? "") : item;
  const own = itemById(view, wanted);
  const named = own
    ? [own]
    : view.items.filter(({ name, system }) => system.slug === wanted || slugify(name) === slugify(wanted));
  if (!named.length) refuse(t("api.noItem", { name: view.name, item: item instanceof Item ? item.name : item }));
  const used = named.map((it) => play.use(view, it)).find(Boolean);
  return roll(callOf(used ?? refuse(t("api.noUse", { item: named[0]?.name ?? "" })), actor, options), options);
}

const termsOf = (terms: readonly Term[] = []) =>
  terms
    .filter(({ off, secret }) => !off && sees(secret))
    .map(({ id, label, value }) => ({ id, label: say(label), value }));

const optionsOf = (question: Question) =>
  "options" in question ? { options: question.options.flatMap(({ value, disabled }) => (disabled ? [] : value)) } : {};

/** What the roll dialog would show, for the words of a roll link or for a call to `perform`. Nothing is rolled. */
export async function preview(what: string | Call, options: RollOptions = {}) {
  const asked = requestOf(typeof what === "string" ? await callFor(what, options) : withOptions(what, options));
  const { plan, questions, blockers } = await planned(inReach(asked));
  const known = (plan?.breakdown?.terms ?? []).every(({ secret }) => sees(secret));
  return {
    total: known ? plan?.breakdown?.total : undefined,
    terms: termsOf(plan?.breakdown?.terms),
    chance: known && sees(plan?.chanceSecret) ? plan?.chance : undefined,
    questions: questions.flatMap((it) =>
      "value" in it ? { name: it.name, label: say(it.label), value: it.value, ...optionsOf(it) } : [],
    ),
    blockers: [
      ...new Set([...misread(questions, (typeof what === "string" ? options : what).input), ...blockers].map(say)),
    ],
  };
}

/** An actor's pools, conditions and purse, and the figures that the party view shows. */
export async function figures(who?: Who) {
  const { rules, play, view } = await partsOf(actorOf(who));
  if (!sees(view.uuid)) refuse(t("api.notSeen", { name: view.name }));
  const pools = Object.entries(rules.prepare(view).pools).map(
    ([name, { value, max }]) => [name, { value, max }] as const,
  );
  return {
    game: rules.id,
    pools: Object.fromEntries(pools),
    conditions: conditionsOf(rules, view),
    money: view.system.money,
    figures: play.party.figures(view).map(({ id, label, value = "", breakdown }) => ({
      id,
      label: say(label),
      value: typeof value === "number" ? value : say(value),
      terms: termsOf((typeof breakdown === "function" ? breakdown() : breakdown)?.terms),
    })),
  };
}

/** The parts of a card that are in this state and that this user may change. */
function partsIn(message: Message, state: PartState): string[] {
  const card = cardIn(message) ?? refuse(t("api.noCard"));
  const parts = Object.entries(card.parts).filter(
    ([id, { target }]) => stateOf(card, message.id ?? "", id, findView(target)) === state,
  );
  const owned = parts.filter(([, { target }]) => findActor(target)?.isOwner);
  // Where none is the user's, the order goes ahead and is refused with the actor's name.
  return (owned.length ? owned : parts).map(([id]) => id);
}

/** Applies a card's open results, and gives their ids. */
export const apply = (message: Message): Promise<string[]> => applyParts(message, partsIn(message, "open"));

/** Takes back a card's results and costs, and gives their ids. Cards that exist only because of it go too, unasked. */
export async function undo(message: Message, { later = true } = {}): Promise<string[]> {
  if (!later) refuse(t("api.noLater"));
  const card = cardIn(message) ?? refuse(t("api.noCard"));
  const ownsAll = Object.values(card.parts).every(({ target }) => findActor(target)?.isOwner ?? true);
  return (await undoCard(message.id ?? "", ownsAll ? undefined : partsIn(message, "applied"), true)).parts;
}

/** Posts damage, healing or another effect as a card. It is applied at once if the user owns the target. */
export async function inflict(who: Who, id: string, data: Record<string, unknown> = {}): Promise<Message | undefined> {
  const actor = actorOf(who);
  const { rules, play, view } = await partsOf(actor);
  const fitting = play.effects.filter((it) => it.describe && it.accepts(view));
  const effect =
    fitting.find((it) => it.id === id) ??
    refuse(t("api.noEffect", { name: view.name, id, known: fitting.map((it) => it.id).join(", ") }));
  const head = { game: rules.id, action: "core.inflict", actor: "", at: Date.now(), title: effectName(id) };
  const card = cardOf(head, { results: [effect.on(view, effectData(effect, data), view.uuid)] }, () => view.name);
  const [message] = await post([{ id: store.newId(), card }]);
  if (message && actor.isOwner) await apply(message);
  return message;
}

/** Opens the fight panel, or a player's bar. With a `step`, it does what that button of the panel does instead. */
export async function fight(step?: Step): Promise<void> {
  const { openFight, takeStep } = await import("../applications/fight/window.ts");
  await (step === undefined ? openFight() : takeStep(step));
}

const loadEncounters = () => import("./encounters.ts");

/** Opens the encounters window, perhaps on the encounter of this name. */
export const encounters = async (name?: string, options: EncounterOptions = {}) =>
  (await loadEncounters()).open(name, options);

/** Rolls on a terrain's table, and gives the encounter. */
export const rollEncounter = async (terrain: string, options: EncounterOptions = {}) =>
  (await loadEncounters()).draw(terrain, options);

/** Puts an encounter's foes on the scene, and into combat with the party. */
export const placeEncounter = async (which: Which, options: EncounterOptions = {}) =>
  (await loadEncounters()).place(which, options);

/** What an encounter would do to the party, from a second of simulated fights. */
export const danger = async (which: Which, options: EncounterOptions = {}) =>
  (await loadEncounters()).danger(which, options);

/** Opens the window that makes NPCs. */
export const npcs = async (options: Pick<NpcOptions, "game"> = {}) => (await import("./npcs.ts")).open(options);

/** Makes NPCs of one role, as actors of the world. */
export const makeNpcs = async (role: string, options: NpcOptions = {}) =>
  (await import("./npcs.ts")).make(role, options);

/** Makes a journey or a stay for the party, and moves the clock. */
export const journey = async (options: JourneyOptions = {}) => (await import("./journeys.ts")).make(options);

/** Opens the compendium browser. */
export async function browse({ actor, ...options }: Omit<BrowseOptions, "actor"> & { actor?: Who } = {}) {
  const { openBrowser } = await import("../applications/browser/browser.ts");
  await openBrowser({ ...options, ...(actor && { actor: actorOf(actor).uuid }) });
}
