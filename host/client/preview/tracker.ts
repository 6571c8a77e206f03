/** The combat tracker. */
import type { Combat, Combatant } from "../documents/combat.ts";
import { game } from "../state.ts";
import { escapeHTML } from "../utils.ts";
import { Panel, iconButton, picture } from "./panel.ts";

const button = (method: string, label: string) =>
  `<button type="button" data-do="call" data-method="${method}">${label}</button>`;

function row(combatant: Combatant): string {
  const { id, img, name, initiative, isOwner, combat } = combatant;
  return `<li class="combatant directory-item ${combat.combatant === combatant ? "active" : ""}" data-combatant-id="${id}">
    ${picture(img)}<span class="entry-name token-name">${escapeHTML(name)}</span>
    <span class="token-initiative">${initiative ?? (isOwner ? iconButton("roll", "dice-d20", "Roll initiative") : "")}</span></li>`;
}

function controls({ started, combatant }: Combat): string {
  if (!game.user.isGM) return started && combatant?.isOwner ? button("nextTurn", "End Turn") : "";
  if (!started) return button("rollAll", "Roll All") + button("startCombat", "Begin Combat");
  const back = button("previousRound", "Previous Round") + button("previousTurn", "Previous Turn");
  return (
    back +
    button("nextRound", "Next Round") +
    button("nextTurn", "Next Turn") +
    button("rollAll", "Roll All") +
    button("endCombat", "End Combat")
  );
}

function draw(): string {
  const combat: Combat | null = game.combat;
  if (!combat) return `<p class="hint">No encounter. Add a token to combat to begin one.</p>`;
  return `<h3>${combat.started ? `Round ${combat.round}` : "Not started"}</h3>
    <ol class="combat-tracker directory-list plain">${combat.turns
      .filter((each) => each.visible)
      .map(row)
      .join("")}</ol>
    <nav class="combat-controls" aria-label="Combat">${controls(combat)}</nav>`;
}

export const tracker = (): Panel =>
  new Panel({
    tag: `<section id="combat" hidden>`,
    name: "CombatTracker",
    draw,
    actions: {
      call: ({ method }) => game.combat[method](),
      roll: ({ combatantId }) => game.combat.rollInitiative([combatantId]),
    },
  });
