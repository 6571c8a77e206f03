import { gameOfType, games } from "../../games/index.ts";
import { conditionsOf } from "../../rules/core/passing.ts";
import { iconAlwaysShown } from "../compat.ts";
import { isNewer } from "../plays.ts";
import { setDarkVision } from "../scene.ts";
import { fullKey } from "../words.ts";
import { findActor } from "./finding.ts";
import { viewOf } from "./snapshots.ts";

/** Brings an actor's status icons and sight into line with its play state. */
async function align(uuid: string): Promise<void> {
  const actor = findActor(uuid);
  const view = viewOf(actor);
  const rules = view && gameOfType(view.type);
  if (!actor?.isOwner || !view || !rules || isNewer(view)) return;
  const wanted = conditionsOf(rules, view);
  for (const { id } of rules.conditions) {
    const shown = actor.effects.some(({ statuses }) => statuses.size === 1 && statuses.has(id));
    if (shown === wanted.includes(id) || !findActor(uuid)) continue;
    // Foundry's own method, which only shows the icon. Ours would change the play state.
    await Actor.prototype.toggleStatusEffect.call(actor, id, { active: !shown, overlay: id === "dead" });
  }
  const { darkVision } = rules.prepare(view);
  if (darkVision !== undefined && darkVision !== (actor.getFlag("triskele", "darkVision") ?? 0))
    await setDarkVision(actor, darkVision);
}

/** One alignment at a time for an actor, or two would each add the same icon. */
const running = new Map<string, Promise<void>>();

function afterChange(actor: unknown, userId: string): void {
  if (userId !== game.user.id || !(actor instanceof Actor)) return;
  const { uuid } = actor;
  const next = (running.get(uuid) ?? Promise.resolve())
    .then(() => align(uuid))
    .catch((error: unknown) => {
      if (findActor(uuid)) console.error(error);
    })
    .finally(() => running.get(uuid) === next && running.delete(uuid));
  running.set(uuid, next);
}

export function registerStatuses(): void {
  // A token's menu leaves out the conditions that only other games have.
  const hudFor = (id: string) => {
    const having = games.filter(({ conditions }) => conditions.some((condition) => condition.id === id));
    return having.length === games.length || { actorTypes: having.flatMap(({ actors }) => actors.map((it) => it.id)) };
  };
  const ours = new Map(
    games
      .flatMap(({ conditions }) => conditions)
      .map(({ id, img }) => [id, { id, img, name: fullKey(`condition.${id}`), hud: hudFor(id), ...iconAlwaysShown() }]),
  );
  // Foundry's "stun" would stand beside our "stunned" and do nothing.
  CONFIG.statusEffects = [...ours.values(), ...CONFIG.statusEffects.filter(({ id }) => !ours.has(id) && id !== "stun")];

  Hooks.on("createActor", (actor, _options, userId) => afterChange(actor, userId));
  Hooks.on("updateActor", (actor, _changed, _options, userId) => afterChange(actor, userId));
  Hooks.on("createItem", (item, _options, userId) => afterChange(item.parent, userId));
  Hooks.on("updateItem", (item, _changed, _options, userId) => afterChange(item.parent, userId));
  Hooks.on("deleteItem", (item, _options, userId) => afterChange(item.parent, userId));
}
