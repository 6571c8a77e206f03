// One fighter's row, in the GM's panel and in a player's bar.
import { derivation, joined, oneOf, signed, t } from "../../../rules/core/index.ts";
import type { ActionId } from "../../../rules/core/data/names.d.ts";
import type { Debt } from "../../../rules/core/rolls/fight.ts";
import { findCard } from "../../chat/cards.ts";
import { sees } from "../../chat/secrecy.ts";
import { vouched } from "../../chat/vouching.ts";
import { findView } from "../../documents/snapshots.ts";
import { say } from "../../words.ts";
import { useData } from "../drawing/actions.ts";
import { buttonsView, figureView, type Page } from "../drawing/blocks.ts";
import { Wiring } from "../drawing/wiring.ts";
import { poolsView, statusView } from "../sheets/status.ts";
import { answerFor } from "./answers.ts";
import { canAct, opponentsOf, targetOf, type Fighter, type Roster } from "./roster.ts";

/** The part of a row that follows from the actor and the clock alone. */
function ownView({ actor, view, rules, play, fight, rounds = {}, down }: Fighter, wiring: Wiring) {
  const page: Page = { wiring, editing: false, rolls: "roll" };
  const status = statusView(view, rules, play, page) as { conditions: { id: string }[]; prompts: { use: ActionId }[] };
  const labelled = ({ id }: { id: string }) =>
    say(joined([oneOf("condition", id), rounds[id] ? t("time.rounds", { count: rounds[id] }) : undefined], ", "));
  return {
    uuid: view.uuid,
    name: view.name,
    img: view.img,
    pools: poolsView(actor, view, rules, page).slice(0, game.user.isGM ? 1 : undefined),
    defences: down ? [] : fight.defences(view).map((figure) => figureView(figure, page)),
    attacks: (down ? [] : fight.attacks(view)).map(({ id, label, use, value = "", signed: isSigned, breakdown }) => ({
      id,
      label: say(label),
      value: typeof value === "number" && isSigned ? signed(value) : say(value),
      explain: breakdown && wiring.explain(breakdown),
      ...useData(use),
    })),
    moves: down ? [] : buttonsView(fight.moves(view), page, true),
    status: {
      ...status,
      conditions: status.conditions.map((it) => ({ ...it, label: labelled(it) })),
      prompts: status.prompts.filter(({ use }) => !fight.downtime?.includes(use)),
    },
  };
}

interface Remembered {
  /** Tells it from every other, more quickly than its contents would. */
  serial: number;
  stamp: string;
  own: ReturnType<typeof ownView>;
  wired: Wiring;
}

const remembered = new WeakMap<object, Remembered>();
let serials = 0;

/** Works a row out again only if its actor or the clock has changed, or it has gone down or got up. */
function rememberedView(fighter: Fighter): Remembered {
  const stamp = `${game.time.worldTime} ${fighter.down}`;
  const known = remembered.get(fighter.view);
  if (known?.stamp === stamp) return known;
  const wired = new Wiring();
  const fresh = { serial: ++serials, stamp, own: ownView(fighter, wired), wired };
  remembered.set(fighter.view, fresh);
  return fresh;
}

async function debtView(fighter: Fighter, debt: Debt) {
  const card = findCard(debt.card ?? "");
  const { npc, down } = fighter;
  const best = (npc || down) && debt.answers.length > 1 ? await answerFor(fighter, debt) : debt.answers[0];
  // Someone who has fallen since the blow was struck has no choice left.
  const answers = down && best ? [best] : debt.answers;
  return {
    cause: card && say(joined([findView(card.actor)?.name, card.title], ": ")),
    answers: answers.map((answer) => ({
      label: say(answer.label),
      best: answer === best && (npc || answers.length === 1),
      ...useData(answer.request),
    })),
  };
}

export interface Asides {
  debts: Map<Fighter, object[]>;
  results: Map<string, object[]>;
}

/** What cards ask of these fighters, and the results that wait for them. A prompt is in their status already. */
export async function asidesOf({ waiting }: Roster, fighters: readonly Fighter[]): Promise<Asides> {
  const asides: Asides = { debts: new Map(), results: new Map() };
  for (const fighter of fighters) {
    const asked = fighter.debts.filter(({ card }) => card);
    if (asked.length) asides.debts.set(fighter, await Promise.all(asked.map((debt) => debtView(fighter, debt))));
  }
  for (const { message, parts } of waiting) {
    const card = await vouched(message);
    for (const id of parts) {
      const { target = "", label = "", secret } = card?.parts[id] ?? {};
      const result = { card: message.id, part: id, label: say(sees(secret) ? label : (card?.title ?? "")) };
      asides.results.set(target, [...(asides.results.get(target) ?? []), result]);
    }
  }
  return asides;
}

function stateOf(fighter: Fighter, started: boolean): "down" | "idle" | "done" | "ready" | undefined {
  if (fighter.down) return "down";
  if (!started) return undefined;
  if (canAct(fighter)) return "ready";
  return fighter.done ? "done" : "idle";
}

/** Those of a side who can be picked as a target, and a stamp of that list. */
export const targetsAmong = derivation((side: readonly Fighter[]) => {
  const options = side.filter(({ down }) => !down).map(({ id, view }) => ({ id, name: view.name }));
  return { options, stamp: options.map(({ id, name }) => id + name).join() };
});

export function rowView(roster: Roster, fighter: Fighter, asides: Asides, ticked: boolean, wiring: Wiring): object {
  const { id, view, current, combatant } = fighter;
  const { name } = view;
  const state = stateOf(fighter, Boolean(roster.combat?.started && combatant));
  const target = fighter.down ? undefined : targetOf(roster, fighter)?.id;
  const { serial, own, wired } = rememberedView(fighter);
  wiring.row(id, () => wired);
  const { options, stamp } = targetsAmong(opponentsOf(roster, fighter));
  const [debts, results] = [asides.debts.get(fighter), asides.results.get(view.uuid)];
  const row = wiring.unlessSame(id, { serial, stamp, target, current, ticked, state, debts, results });
  if ("same" in row) return row;
  return {
    ...own,
    ...row,
    stateLabel: state && say(t(`fight.state.${state}`)),
    tick: game.user.isGM && say(t("fight.tick", { name })),
    // Outside the tracker there is nowhere to keep a choice, and the dialog asks.
    target: target &&
      combatant && {
        label: say(t("fight.targetOf", { name })),
        options: options.map((it) => ({ ...it, selected: it.id === target })),
      },
  };
}
