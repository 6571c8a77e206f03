import { t } from "../rules/core/index.ts";
import { say } from "./words.ts";

/** A player who cannot create actors can still import their own character again. */
const mayImport = (): boolean =>
  game.user.can("ACTOR_CREATE") ||
  game.actors.some((actor) => actor.isOwner && Boolean(actor.getFlag("triskele", "origin")));

/** Puts a button for the import screen in the Actors directory. */
export function registerImportButton(): void {
  Hooks.on("renderActorDirectory", (_directory, html) => {
    if (html.querySelector(".triskele-import-button") || !mayImport()) return;
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      className: "triskele-import-button",
    });
    button.innerHTML = `<i class="fa-solid fa-file-import" aria-hidden="true"></i> `;
    button.append(say(t("menu.import.label")));
    button.addEventListener("click", () => void import("./apps/import.ts").then(({ openImport }) => openImport()));
    html.querySelector(".header-actions")?.append(button);
  });
}
