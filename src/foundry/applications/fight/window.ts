import { joined, listed, Refusal, refuse, t, type Text } from "../../../rules/core/index.ts";
import { selectedActors } from "../../canvas/tokens.ts";
import { update } from "../../documents/writing.ts";
import { actingActors } from "../../rolls/acting.ts";
import { perform } from "../../rolls/perform.ts";
import { modeFor } from "../../rolls/together.ts";
import { applyParts } from "../../socket/orders.ts";
import { say, warnIfRefused } from "../../words.ts";
import { actions, dataAt, useAt } from "../drawing/actions.ts";
import { buttonsView } from "../drawing/blocks.ts";
import type { Wiring } from "../drawing/wiring.ts";
import { actorActions, actorAt } from "../sheets/actions.ts";
import { bodyPart, TriskeleWindow } from "../window.ts";
import { KEYS, press, type Step } from "./register.ts";
import { canAct, opponentsOf, rosterNow, targetOf, type Fighter, type Roster } from "./roster.ts";
import { asidesOf, rowView, targetsAmong } from "./rows.ts";
import * as steps from "./steps.ts";

const CHANGES = [
  ...(["Actor", "Item", "ActiveEffect", "ChatMessage", "Combat", "Combatant", "Token"] as const).flatMap(
    (name) => [`create${name}`, `update${name}`, `delete${name}`] as const,
  ),
  "renderCombatTracker",
  "controlToken",
  "targetToken",
  "updateSetting",
  "updateWorldTime",
] as const;

/** Rows are drawn this many at a time, as they are scrolled to. */
const PAGE = 16;
/** A list of names is cut short after this many. */
const MOST_NAMES = 6;

/** The ids of the combatants that the GM has ticked. */
const ticked = new Set<string>();

const STEPS: Record<Step, () => Promise<unknown>> = {
  open: () => (shown?.rendered ? shown.close() : openFight()),
  endTurn: steps.endTurn,
  playTurns: steps.playTurns,
  attack: () => steps.attackTogether(ticked),
  rollOwed: () => steps.orSayIdle(steps.rollOwed()),
  applyAll: () => steps.orSayIdle(steps.applyAll()),
  settle: () => steps.orSayIdle(steps.settle()),
};

const pressed = new Set<string>();

/** A second press while the first is under way is not a second step. */
async function once(name: string, step: () => Promise<unknown>): Promise<void> {
  if (pressed.has(name)) return;
  pressed.add(name);
  await steps.inOrder(step).finally(() => pressed.delete(name));
}

export async function takeStep(step: Step): Promise<void> {
  if (!Object.hasOwn(STEPS, step))
    refuse(t("fight.noStep", { step: String(step), known: Object.keys(STEPS).join(", ") }));
  if (!game.user.isGM && step !== "open" && step !== "endTurn") refuse(t("refusal.gmOnly"));
  await (step === "open" ? STEPS.open() : once(step, STEPS[step]));
}

/** The keys of a step as the user has bound them, each as "Shift+KeyN". */
const keysOf = (step: Step): string[] =>
  game.keybindings.get("triskele", step).map(({ key, modifiers }) => [...(modifiers ?? []).toSorted(), key].join("+"));

/** Foundry's keys are dead while a form has the focus, as this one has after any click in it. */
function onKey(event: KeyboardEvent): void {
  if (event.repeat || (event.target as Element).matches("input[type=text], select")) return;
  const held = [event.altKey && "Alt", (event.ctrlKey || event.metaKey) && "Control", event.shiftKey && "Shift"];
  const combination = [...held, event.code].filter(Boolean).join("+").toLowerCase();
  const step = (Object.keys(KEYS) as Step[]).find((it) =>
    keysOf(it).some((keys) => keys.toLowerCase() === combination),
  );
  if (!step) return;
  event.stopPropagation();
  press(step);
}

function namesOf(fighters: readonly Fighter[]): Text {
  const names = fighters.slice(0, MOST_NAMES).map(({ view }) => view.name);
  const count = fighters.length - names.length;
  return listed(count ? [...names, t("fight.more", { count })] : names);
}

/** A player's own actors, for when none of them is in the tracker. */
function ownActors(): Actor.Implementation[] {
  if (game.user.isGM || game.combat?.combatants.some(({ actor }) => Boolean(actor?.isOwner))) return [];
  try {
    return actingActors();
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

const stepView = (step: Step, icon: string, label: Text, enabled: boolean, primary = false) => ({
  step,
  icon,
  label: say(label),
  hint: say(joined([t(`fight.step.${step}`), keysOf(step)[0]?.replace(/Key|Digit/, "")], " · ")),
  disabled: !enabled,
  primary: primary && enabled,
});

function playLabel(run: readonly Fighter[]): Text {
  const count = run.filter((it) => it.npc && canAct(it)).length;
  if (count) return t("fight.playTurns", { count });
  return run.length ? t("fight.goOn") : t("fight.noTurns");
}

/** The GM's buttons, and who is being waited for. */
function ordersView(roster: Roster, wiring: Wiring): object {
  const { fighters, waiting, combat } = roster;
  const owed = fighters.flatMap(({ npc, debts }) => (npc ? debts : [])).length;
  const results = waiting.flatMap(({ parts }) => parts).length;
  const run = steps.nextFoes(roster);
  const picked = fighters.filter(({ id }) => ticked.has(id));
  const lead = picked[0] ?? fighters.find(({ friend }) => !friend) ?? fighters[0];
  const [toAct, toAnswer] = [combat?.started ? fighters.filter(canAct) : [], fighters.filter((it) => it.debts.length)];
  return {
    steps: [
      stepView("rollOwed", "dice", t("fight.rollOwed", { count: owed }), owed > 0),
      stepView("applyAll", "check-double", t("fight.applyAll", { count: results }), results > 0),
      stepView("settle", "list-check", t("fight.settle"), owed + results > 0, !run.length),
      stepView("playTurns", "forward", playLabel(run), run.length > 0, true),
      stepView("endTurn", "forward-step", t("fight.endTurn"), Boolean(combat?.started)),
    ],
    fallen: fighters.some(({ friend, down }) => down && !friend),
    toAct: toAct.length > 0 && say(namesOf(toAct)),
    toAnswer: toAnswer.length > 0 && say(namesOf(toAnswer)),
    group:
      lead &&
      wiring.unlessSame("ticked", {
        game: lead.rules.id,
        count: say(t("fight.ticked", { count: picked.length })),
        none: !picked.length,
        map: canvas.ready,
        attack: stepView("attack", "hand-fist", t("fight.attack"), picked.length > 0),
        owes: picked.some(({ debts }) => debts.length),
        targets: targetsAmong(opponentsOf(roster, lead)).options,
        rolls: buttonsView(lead.play.party.forFoes, { wiring, editing: false, rolls: "rollTicked" }),
      }),
  };
}

async function aim(ids: Iterable<string>, target: string): Promise<void> {
  const { combat } = game;
  const updates = [...ids]
    .filter((id) => combat?.combatants.has(id))
    .map((_id) => ({ _id, flags: { triskele: { target } } }));
  await combat?.updateEmbeddedDocuments("Combatant", updates);
}

const messageAt = (target: Element) => game.messages.get(dataAt(target, "card")) ?? refuse(t("refusal.cardGone"));

/** The GM's panel of every combatant. For a player it is a bar of their own. */
class FightWindow extends TriskeleWindow {
  static override DEFAULT_OPTIONS = {
    id: "triskele-fight",
    classes: ["triskele-fight"],
    window: { icon: "fa-solid fa-khanda", resizable: true },
    actions: {
      ...actorActions,
      ...actions<FightWindow>({
        openActor: (_event, target) => actorAt(target).sheet?.render(true),
        step: ({ detail }, target) => detail < 2 && takeStep(dataAt(target, "step") as Step),
        async strike({ shiftKey }, target) {
          const [actor, id] = [actorAt(target).uuid, dataAt(target, "fighter")];
          const roster = await rosterNow();
          const fighter = roster.fighters.find((it) => it.id === id);
          const foe = fighter && targetOf(roster, fighter);
          const request = { ...useAt(target), actor, ...(foe && { targets: [foe.view.uuid] }) };
          steps.lastAttacks.set(id, dataAt(target, "attack"));
          await perform(request, { skipDialog: shiftKey, mode: modeFor(request) });
        },
        answer({ shiftKey }, target) {
          const request = { ...useAt(target), actor: actorAt(target).uuid };
          return perform(request, { skipDialog: shiftKey, mode: modeFor(request) });
        },
        applyResult: ({ detail }, target) => detail < 2 && applyParts(messageAt(target), [dataAt(target, "part")]),
        dropResult: ({ detail }, target) =>
          detail < 2 && update(messageAt(target), { [`system.parts.${dataAt(target, "part")}.dropped`]: true }),
        async tickAll(_event, target) {
          const { fighters } = await rosterNow();
          const wanted: Record<string, (fighter: Fighter) => boolean> = {
            foes: ({ friend, down }) => !friend && !down,
            selected: ({ actor }) => selectedActors().includes(actor),
          };
          ticked.clear();
          for (const { id } of fighters.filter((it) => wanted[dataAt(target, "who")]?.(it))) ticked.add(id);
          await this.render();
        },
        answerTicked: () => once("answerTicked", () => steps.orSayIdle(steps.rollOwed(new Set(), ticked))),
        rollTicked: ({ detail }, target) =>
          detail < 2 &&
          once("rollTicked", () =>
            steps.rollForTicked(ticked, dataAt(target, "game"), target.textContent.trim(), useAt(target)),
          ),
        searchFallen: async () => (await import("../loot/piles.ts")).searchFallen(),
        drawMore() {
          this.#drawn += PAGE;
          return this.render();
        },
      }),
    },
  };
  static override PARTS = bodyPart("apps/fight");

  #drawn = PAGE;
  /** The row that was last brought into view, and when. The last of one round can be the first of the next. */
  #followed = "";
  readonly #redraw = foundry.utils.debounce(() => void (this.rendered && this.render()), 20);

  protected override async view(wiring: Wiring): Promise<object> {
    const roster = await rosterNow(ownActors());
    const { combat } = roster;
    const { isGM } = game.user;
    const all = roster.fighters.filter(({ actor }) => actor.isOwner);
    this.#drawn = Math.max(this.#drawn, all.findIndex(({ current }) => current) + PAGE / 2);
    const fighters = all.slice(0, this.#drawn);
    const asides = await asidesOf(roster, fighters);
    const mine = all.some(({ current }) => current);
    const round = combat?.started ? t("time.round", { round: combat.round }) : t("fight.notBegun");
    return {
      game: all[0]?.rules.id,
      gm: isGM,
      heading: say(mine && !isGM ? joined([round, t("fight.yourTurn")], " · ") : round),
      rows: fighters.map((fighter) => rowView(roster, fighter, asides, ticked.has(fighter.id), wiring)),
      more: all.length > fighters.length,
      ...(isGM
        ? ordersView(roster, wiring)
        : { steps: mine ? [stepView("endTurn", "forward-step", t("fight.endTurn"), true, true)] : [] }),
    };
  }

  async #onChange(control: HTMLInputElement): Promise<void> {
    const id = dataAt(control, "fighter");
    const { picks } = control.dataset;
    if (picks === "fighter") ticked[control.checked ? "add" : "delete"](id);
    else if (picks === "target" && control.value) await aim(id ? [id] : ticked, control.value);
    // The list for the ticked is a command, and shows no choice.
    if (picks === "target" && !id) control.value = "";
    if (picks) await this.render();
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context as never, options);
    this.watch(CHANGES, this.#redraw);
    this.element.addEventListener("keydown", onKey);
    this.element.addEventListener(
      "change",
      ({ target }) => void warnIfRefused(() => this.#onChange(target as HTMLInputElement)),
    );
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context as never, options);
    // A player is shown what they owe before whose turn it is.
    const owing = this.element.querySelector<HTMLElement>(".tk-own .tk-fighter:has(.tk-debt, .tk-prompt)");
    const row = owing ?? this.element.querySelector<HTMLElement>("[aria-current]");
    const followed = `${row?.dataset.fighter} ${Boolean(owing)} ${game.combat?.round} ${game.combat?.turn}`;
    if (followed !== this.#followed) row?.scrollIntoView({ block: "nearest" });
    this.#followed = followed;
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    [this.#drawn, this.#followed] = [PAGE, ""];
  }
}

let shown: FightWindow | undefined;

export async function openFight(): Promise<void> {
  const { isGM } = game.user;
  shown ??= new FightWindow({
    window: { title: say(isGM ? t("fight.panel") : t("fight.bar")) },
    position: isGM ? { width: 1000, height: 720 } : { width: 620, top: Math.max(0, innerHeight - 420) },
  });
  await shown.render({ force: true });
}
