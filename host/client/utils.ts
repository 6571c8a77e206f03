/** `foundry.utils`, and the additions that Foundry makes to built-in types. */
import DOMPurify from "dompurify";
import * as objects from "../shared/objects.ts";
import { type Data, type Loose, OPERATOR, deepClone, expandObject, isPlain, readChange } from "../shared/objects.ts";
import { isNewerVersion } from "../shared/versions.ts";
import { Collection } from "./data/collection.ts";
import { V14, activity, deprecated } from "./strictness.ts";
import { parseUuid } from "./uuid.ts";

export class ForcedDeletion {
  [OPERATOR] = "ForcedDeletion";
  static create = () => new ForcedDeletion();
  static [Symbol.hasInstance] = (value: unknown) => objects.operatorOf(value) === "ForcedDeletion";
}

export class ForcedReplacement {
  [OPERATOR] = "ForcedReplacement";
  value: unknown;
  constructor(value: unknown) {
    this.value = value;
  }
  static create = (value: unknown) => new ForcedReplacement(value);
  static [Symbol.hasInstance] = (value: unknown) => objects.operatorOf(value) === "ForcedReplacement";
}

/** The option that lets keys be deleted has a different name in each generation (foundry.md 2). */
export function mergeObject(original: Data, other: Data = {}, options: Data = {}): Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  if (V14 && "performDeletions" in options) deprecated("mergeObject's performDeletions");
  const operators = V14 ? options.applyOperators : options.performDeletions;
  function merge(target: Data, changes: Data, insert: boolean): Data {
    for (const [written, given] of Object.entries(changes)) {
      const { key, kind, value } = operators
        ? readChange(written, given)
        : { key: written, kind: "merge", value: given };
      if (kind === "delete") delete target[key];
      else if (kind === "replace") target[key] = value;
      else if (!(key in target)) {
        if (insert) target[key] = isPlain(value) ? merge({}, value, true) : value;
      } else if (recursive && isPlain(value) && isPlain(target[key])) merge(target[key], value, insertValues);
      else if (overwrite) target[key] = value;
    }
    return target;
  }
  return merge(inplace ? original : deepClone(original), expandObject(other), insertKeys);
}

export function isEmpty(value: Loose): boolean {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return (Array.isArray(value) || isPlain(value)) && Object.keys(value).length === 0;
}

function diffObject(original: Data, other: Data): Data {
  const difference: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const nested = isPlain(value) && isPlain(original[key]) ? diffObject(original[key], value) : undefined;
    if (nested ? !isEmpty(nested) : !objects.equal(value, original[key])) difference[key] = nested ?? value;
  }
  return difference;
}

/** A waiting call counts as work in flight. */
export function debounce<Args extends unknown[]>(callback: (...args: Args) => unknown, delay: number) {
  let timer: number | undefined;
  return function (this: unknown, ...args: Args): void {
    if (timer === undefined) activity.pending++;
    activity.started++;
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      timer = undefined;
      activity.pending--;
      callback.apply(this, args);
    }, delay);
  };
}

export class Semaphore {
  max: number;
  active = 0;
  #queue: (() => void)[] = [];
  constructor(max = 1) {
    this.max = max;
  }
  get remaining(): number {
    return this.#queue.length;
  }
  async add<T>(task: (...args: Loose[]) => T, ...args: unknown[]): Promise<Awaited<T>> {
    if (this.active >= this.max) await new Promise<void>((resolve) => this.#queue.push(resolve));
    else this.active++;
    try {
      return await task(...args);
    } finally {
      const next = this.#queue.shift();
      if (next) next();
      else this.active--;
    }
  }
}

const ENTITIES: Data = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
export const escapeHTML = (text: unknown): string => String(text).replaceAll(/[&<>"']/g, (sign) => ENTITIES[sign]);

/** Strips scripts and `on*` attributes (foundry.md 3.5). */
export const cleanHTML = (html: string): string =>
  DOMPurify.sanitize(html, { SANITIZE_DOM: false, CUSTOM_ELEMENT_HANDLING: { tagNameCheck: /-/ } });

export function parseHTML(html: string): HTMLElement {
  const template = document.createElement("template");
  template.innerHTML = html;
  return document.importNode(template.content, true).firstElementChild as HTMLElement;
}

function saveDataToFile(data: string, type: string, download: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download }).click();
}

export const utils = {
  Collection,
  Semaphore,
  cleanHTML,
  debounce,
  deepClone,
  diffObject,
  escapeHTML,
  expandObject,
  isEmpty,
  isNewerVersion,
  mergeObject,
  parseHTML,
  parseUuid,
  saveDataToFile,
  flattenObject: objects.flattenObject,
  getProperty: objects.getProperty,
  setProperty: objects.setProperty,
  randomID: objects.randomID,
  hasProperty: (object: Data, path: string) => objects.getProperty(object, path) !== undefined,
  duplicate: (value: unknown) => JSON.parse(JSON.stringify(value)),
  readTextFromFile: (file: File) => file.text(),
  getRoute: (path: string) => `/${path.replace(/^\//, "")}`,
  debouncedReload: debounce(() => location.reload(), 250),
};

export function extendBuiltIns(): void {
  const add = (target: object, name: string, value: unknown) =>
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  add(Math, "clamp", (value: number, min: number, max: number) => Math.min(max, Math.max(value, min)));
  add(Number, "isNumeric", (value: unknown) => value !== null && value !== "" && Number.isFinite(Number(value)));
  add(Set.prototype, "first", function (this: Set<unknown>) {
    return this.values().next().value;
  });
  for (const name of ["map", "filter", "find", "some", "every", "reduce"])
    add(Set.prototype, name, function (this: Set<unknown>, ...args: unknown[]) {
      const result = ([...this] as Loose)[name](...args);
      return name === "map" || name === "filter" ? new Set(result) : result;
    });
}
