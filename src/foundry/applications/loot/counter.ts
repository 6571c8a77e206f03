// Who a user is at a pile or a merchant's counter, and what their clicks and drags there mean.
import { actorTypes, gameOfType } from "../../../games/index.ts";
import { refuse, t, type Use } from "../../../rules/core/index.ts";
import { isHoard, isMerchant } from "../../../rules/core/loot/types.ts";
import type { Request } from "../../../rules/core/rolls/request.ts";
import { selectedActors } from "../../canvas/tokens.ts";
import { viewOf } from "../../documents/snapshots.ts";
import { say } from "../../words.ts";
import type { Wiring } from "../drawing/wiring.ts";
import { selectView } from "../forms/controls.ts";

/** The UUID of the customer that this user last picked. */
let picked = "";

/** Those whom this user can act for there: their selected tokens, their own character, and the others that they own. */
function customersAt(hoard: Actor.Implementation): Actor.Implementation[] {
  const characters = game.actors
    .filter(({ type }) => actorTypes.get(type)?.role === "character")
    .toSorted((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner) || a.name.localeCompare(b.name));
  const all = new Set([...selectedActors(), ...(game.user.character ? [game.user.character] : []), ...characters]);
  return [...all].filter((it) => it.isOwner && gameOfType(it.type) === gameOfType(hoard.type) && !isHoard(viewOf(it)));
}

export function customerAt(hoard: Actor.Implementation): Actor.Implementation | undefined {
  const all = customersAt(hoard);
  return all.find(({ uuid }) => uuid === picked) ?? all[0];
}

/** A button on a hoard's sheet is pressed by the customer that the sheet shows, unless it is one of the hoard's own. */
export function requestAt(hoard: Actor.Implementation, customer: string, use: Use): Request {
  if (!use.input?.at) return { ...use, actor: hoard.uuid };
  const ownShare = use.action === "core.divide" && hoard.isOwner;
  return { ...use, actor: ownShare ? hoard.uuid : customer || refuse(t("loot.noCustomer")) };
}

/** What dragging gear from one actor to another asks for, if either is a hoard. */
export function requestOfDrag(from: Actor.Implementation, to: Actor.Implementation, item: string): Request | undefined {
  const [giver, receiver] = [viewOf(from), viewOf(to)];
  const sells = isMerchant(receiver) && !isMerchant(giver);
  if (isHoard(giver) && !sells) return { action: "core.obtain", actor: to.uuid, input: { at: from.uuid, ware: item } };
  return isHoard(receiver) ? { action: "core.partWith", actor: from.uuid, item, input: { at: to.uuid } } : undefined;
}

export const isShown = ({ ownership }: Actor.Implementation): boolean => Number(ownership.default) > 0;

/** The bar under a hoard's name: the choice of customer, and the GM's switch that lets players in. */
export function counterView(hoard: Actor.Implementation, wiring: Wiring, redraw: () => unknown): object {
  const options = customersAt(hoard).map(({ uuid, name }) => ({ value: uuid, label: name }));
  const shown = isShown(hoard);
  const opens = game.user.isGM && !hoard.pack && !hoard.isToken;
  return {
    buttons: opens
      ? [{ label: say(t(shown ? "loot.hide" : "loot.show")), icon: shown ? "eye-slash" : "eye", action: "showHoard" }]
      : [],
    customer: options.length > 1 &&
      !hoard.pack && {
        label: say(t("loot.customer")),
        name: "customer",
        groups: selectView(options, customerAt(hoard)?.uuid),
        input: wiring.change(({ value }) => ((picked = value), redraw())),
      },
  };
}
