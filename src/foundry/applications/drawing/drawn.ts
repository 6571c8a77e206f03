import type { Surface } from "./surface.ts";
import { loadPartials } from "./templates.ts";
import type { Wiring } from "./wiring.ts";

type Parts = Record<string, HTMLElement>;

/** What our sheets and windows share: Handlebars parts that are redrawn in place, where Foundry would replace them. */
export class DrawnParts {
  readonly #surfaces = new Map<string, Surface>();

  /** Call from `_preparePartContext`, with a function that builds the part's view. */
  async view<V>(part: string, build: (wiring: Wiring) => V): Promise<V> {
    const [{ Surface }] = await Promise.all([import("./surface.ts"), loadPartials()]);
    const surface = this.#surfaces.get(part) ?? new Surface();
    this.#surfaces.set(part, surface);
    return build(surface.begin());
  }

  /** Whether a part already shows this view, and so need not be drawn. */
  keeps(part: string, view: object): boolean | undefined {
    return this.#surfaces.get(part)?.keeps(view);
  }

  /** Call from `_replaceHTML`. `insert` is Foundry's own way, taken by a part that is new or has a new `data-key`. */
  replace(parts: Parts, insert: (parts: Parts) => void): void {
    for (const [name, fresh] of Object.entries(parts)) {
      const surface = this.#surfaces.get(name);
      if (surface) surface.show(fresh, () => insert({ [name]: fresh }));
      else insert({ [name]: fresh });
    }
  }

  /** Call from `_onClose`. */
  forget(): void {
    this.#surfaces.clear();
  }
}
