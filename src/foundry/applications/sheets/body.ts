import { t, type Tab } from "../../../rules/core/index.ts";
import type { Wiring } from "../drawing/wiring.ts";

/** The code that fills a sheet, which is not in the start file. */
export const loadViews = () => import("./views.ts");

/** The last tab of every actor. */
export const NOTES: Tab = { id: "biography", label: t("sheet.biography"), icon: "feather", blocks: () => [] };

export const HISTORY_TAB = "history";

/** What a sheet shows: how its body is marked, and a function for the view of each part. */
export interface SheetViews {
  game?: string;
  editing?: boolean;
  limited?: boolean;
  /** On a pile or merchant: the UUID of the actor that its buttons act for. */
  customer?: string;
  brief?: boolean;
  parts: Record<string, (wiring: Wiring) => object | undefined | Promise<object | undefined>>;
}

/** Tells styles and actions whose sheet this is, and in which mode. */
export function markBody(body: HTMLElement, actor: Actor.Implementation | null, views: SheetViews): void {
  const marks = Object.entries({
    game: views.game ?? "",
    actorUuid: actor?.uuid ?? "",
    customer: views.customer ?? "",
  });
  for (const [name, value] of marks) if (body.dataset[name] !== value) body.dataset[name] = value;
  body.classList.toggle("tk-editing", Boolean(views.editing));
  body.classList.toggle("tk-brief", Boolean(views.brief));
  body.classList.toggle("tk-limited", Boolean(views.limited));
}
