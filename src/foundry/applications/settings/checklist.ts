import { t, type Text } from "../../../rules/core/index.ts";
import { say } from "../../words.ts";
import { actions } from "../drawing/actions.ts";
import type { Wiring } from "../drawing/wiring.ts";
import { checked } from "../forms/controls.ts";
import { bodyPart, TriskeleWindow } from "../window.ts";

/** One thing that would be overwritten. */
export interface Line {
  id: string;
  label: Text;
  /** What would change. */
  detail: Text;
  /** Why someone's work would be lost. Such a line starts unticked. */
  caution?: Text;
}

export interface Checklist {
  title: Text;
  hints: Text[];
  game?: string;
  /** The button's label, for a number of ticked lines. */
  confirm(count: number): Text;
  /** Read again at each drawing, and when one of the `watched` hooks is called. */
  lines(): Line[];
  watched: Hooks.HookName[];
  run(isTicked: (line: Line) => boolean): Promise<unknown>;
}

/** Shows what would be overwritten, and lets the GM pick. */
class ChecklistWindow extends TriskeleWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["triskele-checklist"],
    position: { width: 480 },
    actions: actions<ChecklistWindow>({
      async confirm() {
        if (this.#confirmed) return;
        this.#confirmed = true;
        await this.close({ animate: false });
        await this.#list.run(this.#isTicked);
      },
      tickAll() {
        for (const { id } of this.#list.lines()) this.#chosen.set(id, true);
        return this.render();
      },
    }),
  };
  static override PARTS = bodyPart("apps/checklist");

  readonly #list: Checklist;
  readonly #chosen = new Map<string, boolean>();
  #confirmed = false;
  readonly #isTicked = ({ id, caution }: Line): boolean => this.#chosen.get(id) ?? !caution;

  constructor(list: Checklist) {
    super();
    this.#list = list;
  }

  override get title(): string {
    return say(this.#list.title);
  }

  protected override view(wiring: Wiring): object {
    const lines = this.#list.lines();
    const count = lines.filter(this.#isTicked).length;
    return {
      game: this.#list.game,
      hints: this.#list.hints.map(say),
      lines: lines.map((line) => ({
        id: line.id,
        label: say(line.label),
        detail: say(line.detail),
        caution: line.caution && say(line.caution),
        checked: this.#isTicked(line),
        input: wiring.change((box) => (this.#chosen.set(line.id, checked(box)), this.render())),
      })),
      count,
      tickAll: count < lines.length && say(t("checklist.tickAll")),
      confirm: say(this.#list.confirm(count)),
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context as never, options);
    this.watch(this.#list.watched, () => void this.render());
  }
}

export async function openChecklist(list: Checklist): Promise<void> {
  await new ChecklistWindow(list).render({ force: true });
}
