import { withValue } from "../../rules/core/history/changes.ts";
import type { Game, Schema, Text } from "../../rules/core/index.ts";
import { catalogueFor } from "../data/catalogue.ts";
import { openNearUser } from "../compat.ts";
import { actions } from "./drawing/actions.ts";
import type { Wiring } from "./drawing/wiring.ts";
import { formView } from "./forms/form.ts";
import { say } from "../words.ts";
import { bodyPart, TriskeleWindow } from "./window.ts";

interface Form<V> {
  title: Text;
  rules: Game;
  schema: Schema;
  value: V;
  /** If it refuses, the window stays open with what was typed. */
  save: (value: V) => Promise<unknown>;
}

/** A schema's form with a Save button. Nothing is stored until then. */
class FormWindow<V extends object> extends TriskeleWindow {
  static override DEFAULT_OPTIONS = {
    position: { width: 460 },
    actions: actions<FormWindow<object>>({
      async save() {
        await this.#form.save(this.#form.value);
        await this.close({ animate: false });
      },
    }),
  };
  static override PARTS = bodyPart("apps/form-window");

  readonly #form: Form<V>;

  constructor(form: Form<V>) {
    super();
    this.#form = { ...form };
  }

  override get title(): string {
    return say(this.#form.title);
  }

  protected override async view(wiring: Wiring): Promise<object> {
    const form = this.#form;
    const store = (path: string, value: unknown) => {
      form.value = withValue(form.value, path, value);
      return this.render();
    };
    return {
      game: form.rules.id,
      form: formView(form.schema, form.value, {
        rules: form.rules,
        wiring,
        catalogue: await catalogueFor(form.rules),
        store,
      }),
    };
  }
}

export async function openForm<V extends object>(form: Form<V>): Promise<void> {
  await openNearUser(new FormWindow(form));
}
