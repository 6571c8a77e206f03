/**
 * v14's pop-out windows (foundry.md 2). An application's element is adopted by the other window, and is not built again.
 * Sources: API `ApplicationWindowRenderOptions`, `DetachedWindowDescriptor`; 5e for `window.windowId` and `renderChild`.
 */
import type { Data } from "../../shared/objects.ts";
import type { ApplicationV2 } from "./application.ts";

const pages = new Map<string, Document>();

function openPage({ offsetWidth, offsetHeight }: HTMLElement): Document {
  const { document: opened } = window.open("", "", `popup,width=${offsetWidth},height=${offsetHeight}`)!;
  opened.head.append(Object.assign(opened.createElement("base"), { href: location.href }));
  for (const sheet of document.querySelectorAll("style, link[rel=stylesheet]"))
    opened.head.append(opened.importNode(sheet, true));
  opened.body.className = document.body.className;
  return opened;
}

/** Closes the pop-out that an application has left, if it was the last there. */
export function leavePage(app: ApplicationV2): void {
  const page = pages.get(app.window.windowId);
  if (page && !page.querySelector(".application")) {
    pages.delete(app.window.windowId);
    page.defaultView?.close();
  }
  delete app.window.windowId;
}

/** Follows the `window` options of a render. */
export function movePage(app: ApplicationV2, { detached, windowId }: Data = {}): void {
  if (detached === undefined && !windowId) return;
  const id: string | undefined = detached ? app.id : windowId;
  if (detached) pages.set(app.id, openPage(app.element));
  (id ? pages.get(id)! : document).body.append(app.element);
  leavePage(app);
  app.window.windowId = id;
  app.setPosition({ left: 0, top: 0 });
}

export function renderChild(this: ApplicationV2, child: ApplicationV2, options: Data = {}): Promise<ApplicationV2> {
  return child.render({ ...options, force: true, window: { windowId: this.window.windowId } });
}
