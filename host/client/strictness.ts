/** How the stand-in is stricter than Foundry. Every failure ends in `console.error`, which tests collect. */
import type { Boot } from "../shared/protocol.ts";

export const boot: Boot = JSON.parse(document.querySelector("#boot")!.textContent);
export const V14 = boot.generation === 14;

export function report(problem: unknown, context = ""): void {
  const text = problem instanceof Error ? (problem.stack ?? problem.message) : String(problem);
  console.error(context ? `${context} ${text}` : text);
}

/** Foundry only warns; here it fails the test (foundry.md 2). */
export const deprecated = (what: string): void => report(new Error(`${what} is deprecated in v${boot.generation}`));

/** Names that the language, debuggers and Handlebars try on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML", "length", "nodeType"]);

/** Reading a name that the object lacks throws, unless it is one that a package may fairly test for. */
export function strict<T extends object>(path: string, target: T, optional: readonly string[] = []): T {
  return new Proxy(target, {
    get(object, key) {
      if (typeof key === "symbol" || key in object || PROBES.has(key) || optional.includes(key))
        return Reflect.get(object, key);
      const error = new Error(`${path}.${key} is not part of the stand-in for Foundry v${boot.generation}`);
      report(error);
      throw error;
    },
  });
}

/** Foundry logs an error in a package's callback and carries on (foundry.md 3.1, 3.2). */
export function guarded<T>(context: string, run: () => T): T | undefined {
  try {
    return run();
  } catch (error) {
    report(error, context);
    return undefined;
  }
}

/** Work in flight, so that a test can wait for quiet. */
export const activity = { pending: 0, started: 0 };

export async function track<T>(work: Promise<T>): Promise<T> {
  activity.pending++;
  activity.started++;
  try {
    return await work;
  } finally {
    activity.pending--;
  }
}
