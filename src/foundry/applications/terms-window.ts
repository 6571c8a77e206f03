import { t, type Breakdown } from "../../rules/core/index.ts";
import { openNearUser } from "../compat.ts";
import { say } from "../words.ts";
import { actions } from "./drawing/actions.ts";
import { breakdownView } from "./drawing/breakdown.ts";
import { openGuide } from "./guide.ts";
import { bodyPart, TriskeleWindow } from "./window.ts";

/** A number's terms, each with its sentence and its link to the guide. Nothing in a tooltip can be pressed. */
class TermsWindow extends TriskeleWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["triskele-terms"],
    position: { width: 360 },
    actions: actions<TermsWindow>({ openGuide: (_event, target) => openGuide(target.dataset.rule) }),
  };
  static override PARTS = bodyPart("apps/terms");

  readonly #breakdown: Breakdown;
  readonly #from: HTMLElement;

  constructor(breakdown: Breakdown, from: HTMLElement) {
    super({ window: { title: say(t("dialog.terms")) } });
    this.#breakdown = breakdown;
    this.#from = from;
  }

  protected override view() {
    return { ...breakdownView(this.#breakdown), game: this.#from.closest<HTMLElement>("[data-game]")?.dataset.game };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      // Foundry's own Escape would close every window.
      event.stopPropagation();
      void this.close();
    });
    this.element.querySelector<HTMLElement>("[data-rule]")?.focus();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    if (shown === this) this.#from.focus();
  }
}

let shown: TermsWindow | undefined;

/** Takes the place of the last one. */
export async function showTerms(breakdown: Breakdown, from: HTMLElement): Promise<void> {
  const last = shown;
  shown = new TermsWindow(breakdown, from);
  await Promise.all([openNearUser(shown), last?.close({ animate: false })]);
}
