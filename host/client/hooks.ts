/** Hooks are never awaited, only `false` cancels, and a handler that throws stops no other (foundry.md 3.1). */
import type { Loose } from "../shared/objects.ts";
import { deprecated, guarded, report } from "./strictness.ts";

type Handler = (...args: Loose[]) => unknown;
interface Entry {
  id: number;
  fn: Handler;
  once: boolean;
}

const events: Record<string, Entry[]> = {};
let lastId = 0;

function run(hook: string, entry: Entry, args: unknown[]): unknown {
  if (entry.once) Hooks.off(hook, entry.id);
  return guarded(`Error thrown in hooked function '${entry.fn.name}' for hook '${hook}'.`, () => entry.fn(...args));
}

export const Hooks = {
  events,
  on(hook: string, fn: Handler, { once = false } = {}): number {
    if (hook === "renderChatMessage") deprecated(`The ${hook} hook`);
    events[hook] = [...(events[hook] ?? []), { id: ++lastId, fn, once }];
    return lastId;
  },
  once: (hook: string, fn: Handler): number => Hooks.on(hook, fn, { once: true }),
  off(hook: string, which: number | Handler): void {
    events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== which && fn !== which);
  },
  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of events[hook] ?? []) run(hook, entry, args);
    return true;
  },
  call: (hook: string, ...args: unknown[]): boolean =>
    (events[hook] ?? []).every((entry) => run(hook, entry, args) !== false),
  onError: (location: string, error: unknown): void => report(error, location),
};
