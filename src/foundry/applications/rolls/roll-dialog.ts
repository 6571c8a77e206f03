import type { Question } from "../../../rules/core/rolls/ask.ts";
import { itemById, t, type Plan } from "../../../rules/core/index.ts";
import { canOverrule, planRequest, type Planned, type Request } from "../../../rules/core/rolls/request.ts";
import type { Stage } from "../../rolls/surroundings.ts";
import { placeArea } from "../../canvas/area.ts";
import { linesView } from "../../chat/check-view.ts";
import { openNearUser, ROLL_MODES, rollModeNamed, type RollMode } from "../../compat.ts";
import { findView } from "../../documents/snapshots.ts";
import { actions } from "../drawing/actions.ts";
import type { Wiring } from "../drawing/wiring.ts";
import { selectView } from "../forms/controls.ts";
import { say } from "../../words.ts";
import { openGuide } from "../guide.ts";
import { foldAway, inColumns, layoutOf, type Layout } from "./folding.ts";
import { questionView } from "./questions.ts";
import { gaugeView, oddsView, summaryOf } from "./summary.ts";
import { bodyPart, TriskeleWindow } from "../window.ts";

interface Answered {
  request: Request;
  mode: RollMode;
  /** Left out, the window is named for the actor. */
  title?: string;
  /** The mode is the only one on offer. */
  fixedMode?: boolean;
}

/** Shows a plan, and plans again at each change. */
class RollDialog extends TriskeleWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["triskele-roll"],
    actions: actions<RollDialog>({
      confirm() {
        return this.#submit(false);
      },
      async unfold({ detail: clicks }) {
        this.#unfolded = !this.#unfolded;
        await this.render();
        // What unfolds stands before the button, where Tab would pass it by.
        if (this.#unfolded && !clicks) this.element.querySelector<HTMLElement>(".tk-rare :is(input, select)")?.focus();
      },
      openGuide: (_event, target) => openGuide(target.dataset.rule),
      placeArea() {
        return this.#place();
      },
      overrule() {
        return this.#submit(true);
      },
    }),
  };
  static override PARTS = bodyPart("apps/roll-dialog");

  readonly #stage: Stage;
  readonly #state: Answered;
  readonly #done: (answered?: Answered) => void;
  #layout: Layout;
  #grown = false;
  readonly #seen = new Set<string>();
  #unfolded = false;
  #last: Plan | undefined;
  #asked: readonly Question[] = [];

  constructor(stage: Stage, state: Answered, done: (answered?: Answered) => void) {
    const layout = layoutOf(planRequest(stage.action, state.request, stage.world()).questions);
    super({ position: { width: layout.width } });
    this.#layout = layout;
    this.#stage = stage;
    this.#state = state;
    this.#done = done;
  }

  override get title(): string {
    return this.#state.title ?? findView(this.#state.request.actor)?.name ?? "";
  }

  #plan(): Planned {
    return planRequest(this.#stage.action, this.#state.request, this.#stage.world());
  }

  #answer(name: string, value: unknown): void {
    const { request } = this.#state;
    this.#state.request = { ...request, input: { ...request.input, [name]: value } };
    void this.render();
  }

  /** If the area is not placed after all, its targets stay as they were. */
  async #place(): Promise<void> {
    const question = this.#asked.find((it) => it.kind === "place");
    if (!question) return;
    const spot = await placeArea(question.area);
    if (!spot) return;
    for (const name of question.resets ?? []) this.#answer(name, undefined);
    this.#answer(question.name, spot);
  }

  async #submit(overrule: boolean): Promise<void> {
    const { plan, blockers } = this.#plan();
    if (!plan || (blockers.length && !overrule)) return void this.render();
    this.#done({ ...this.#state, request: { ...this.#state.request, overrule } });
    await this.close({ animate: false });
  }

  /** A half-typed answer, such as "20 g", stops the plan at its question. Those after it stay where they were. */
  #questions({ plan, questions }: Planned): readonly Question[] {
    const stop = plan ? undefined : questions.at(-1);
    const typing = stop?.kind === "number" || stop?.kind === "text";
    const index = typing ? this.#asked.findIndex(({ name }) => name === stop.name) : -1;
    return (this.#asked = index < 0 ? questions : [...questions, ...this.#asked.slice(index + 1)]);
  }

  /** An answer may bring out a long list. The dialog widens for it, and never shrinks from under the pointer. */
  #layoutFor(questions: readonly Question[]): Layout {
    const needed = layoutOf(questions);
    this.#grown = needed.kind === "listing" && needed.width > this.#layout.width;
    return this.#grown ? (this.#layout = needed) : this.#layout;
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context as never, options);
    if (this.#grown) this.setPosition({ width: this.#layout.width });
  }

  protected override view(wiring: Wiring): object {
    const planned = this.#plan();
    const { plan, blockers } = planned;
    const { request, mode } = this.#state;
    const shown = (this.#last = plan ?? this.#last);
    const { rules, world } = this.#stage;
    const asked = this.#questions(planned);
    const folded = foldAway(asked, request.input ?? {}, this.#seen);
    const context = {
      rules,
      wiring,
      catalogue: world().catalogue,
      answers: request.input ?? {},
      answer: (name: string, value: unknown) => this.#answer(name, value),
      folded,
    };
    const { choices, sums } = inColumns(asked);
    const actor = findView(request.actor);
    const rolls = shown?.resolve !== undefined && !shown.quiet;
    return {
      game: rules.id,
      img: (actor && itemById(actor, request.item)?.img) ?? request.dropped?.img,
      title: shown && say(shown.title),
      subtitle: shown?.subtitle && say(shown.subtitle),
      questions: choices.map((question) => questionView(question, context)),
      sums: sums.map((question) => questionView(question, context)),
      layout: this.#layoutFor(asked).kind,
      unfolded: this.#unfolded,
      more: folded.size > 0 && { count: folded.size, labels: [...folded.values()].map(say).join(", ") },
      gauge: plan?.gauge && gaugeView(plan.gauge),
      odds: plan && oddsView(plan),
      summary: plan && summaryOf(plan, wiring),
      notes: linesView(plan?.notes),
      blockers: blockers.map(say),
      confirm: say(shown?.confirm ?? (rolls ? t("dialog.roll") : t("dialog.confirm"))),
      icon: rolls && !shown.confirm ? "dice" : "check",
      overrule: game.user.isGM && canOverrule(planned),
      mode: rolls &&
        !shown.secret && {
          label: say(t("dialog.mode")),
          name: "mode",
          groups: selectView(
            (this.#state.fixedMode ? [mode] : ROLL_MODES).map((value) => ({ value, label: t(`mode.${value}`) })),
            mode,
          ),
          input: wiring.change((control) => (this.#state.mode = rollModeNamed(control.value) ?? mode)),
        },
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context as never, options);
    this.element.addEventListener("keydown", (event) => {
      const target = event.target as HTMLElement;
      if (event.key === "Escape") {
        // Foundry's own Escape closes every window, and none while a control has the focus.
        event.stopPropagation();
        void this.close({ animate: false });
      }
      if (event.key !== "Enter" || target.matches("button, textarea, summary")) return;
      event.preventDefault();
      // Leaving a box stores what was typed in it.
      target.blur();
      void this.#submit(false);
    });
    const first = this.element.querySelector<HTMLInputElement>(":is(input, select):not(.tk-rare *)");
    // An award or a purchase is there to have its amount typed. A roll is ready as it stands.
    const typed = first?.type === "text" && !this.#last?.breakdown;
    (typed ? first : (this.element.querySelector<HTMLElement>("[data-submit]:enabled") ?? first))?.focus();
    if (typed) first.select();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#done();
  }
}

/** Gives the request as answered, or nothing if the dialog is closed. */
export const askToRoll = (
  stage: Stage,
  request: Request,
  mode: RollMode,
  more: Pick<Answered, "title" | "fixedMode"> = {},
): Promise<Answered | undefined> =>
  new Promise(
    (resolve, reject) => void openNearUser(new RollDialog(stage, { request, mode, ...more }, resolve)).catch(reject),
  );
