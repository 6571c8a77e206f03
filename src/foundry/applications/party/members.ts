import { actorTypes, gameOfType } from "../../../games/index.ts";
import { attempt } from "../../../import/files/values.ts";
import { derivation, type ActorView, type Game, type Play } from "../../../rules/core/index.ts";
import { viewOf } from "../../documents/snapshots.ts";
import { blocksView, figureView } from "../drawing/blocks.ts";
import type { Wiring } from "../drawing/wiring.ts";
import { isNewer } from "../../data/plays.ts";
import { pageOf } from "../sheets/page.ts";
import { poolsView, statusView } from "../sheets/status.ts";

/** A game's characters that players own or, until one has an owner, all of them. */
export function partyOf(rules: Game): Actor.Implementation[] {
  const characters = game.actors.filter(
    (actor) => gameOfType(actor.type) === rules && actorTypes.get(actor.type)?.role === "character" && !isNewer(actor),
  );
  const played = characters.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return (played.length ? played : characters).toSorted((a, b) => a.name.localeCompare(b.name));
}

/** By snapshot, so that a redraw reads again only the members who have changed. */
const linkedSkills = derivation((play: Play) =>
  derivation((view: ActorView) =>
    view.items.flatMap((item) => {
      const words = item.system.slug.split("-");
      const linked = attempt(() => play.check(words));
      return "value" in linked && linked.value.action === play.use(view, item)?.action ? words.join(" ") : [];
    }),
  ),
);

/** The words of a roll link for each skill that one of these has: each item whose click rolls what its slug would. */
export function skillsOf(members: readonly Actor.Implementation[], play: Play): string[] {
  const views = members.flatMap((actor) => viewOf(actor) ?? []);
  return [...new Set(views.flatMap(linkedSkills(play)))].sort();
}

/** One character at a glance. It rolls and edits as the top of their own sheet does. */
export function memberView(actor: Actor.Implementation, rules: Game, play: Play, wiring: Wiring): object | undefined {
  const view = viewOf(actor);
  if (!view) return undefined;
  const page = pageOf(actor, actor, { rules, wiring }, { editable: true, editing: false });
  const notes = play.party.notes?.(view) ?? [];
  return {
    key: actor.uuid,
    name: view.name,
    img: view.img,
    pools: poolsView(actor, view, rules, page),
    figures: play.party.figures(view).map((figure) => figureView(figure, page)),
    status: statusView(view, rules, play, page),
    notes: notes.length > 0 && { count: notes.length, blocks: blocksView([{ kind: "notes", notes }], page) },
  };
}
