/** Plain data as documents hold it, and the one way to patch it. Server and client both use this. */

/** The host's one loose type: the shape of a document is known only at run time, from the package's schemas. */
// oxlint-disable-next-line typescript/no-explicit-any
export type Loose = any;
export type Data = Record<string, Loose>;

/** Marks a v14 update operator, in a form that survives JSON (foundry.md 2). */
export const OPERATOR = "__$OPERATOR$__";
export const operatorOf = (value: Loose): "ForcedDeletion" | "ForcedReplacement" | undefined => value?.[OPERATOR];

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return (prototype === Object.prototype || prototype === null) && !(OPERATOR in value);
}

/** Copies arrays and plain objects. Instances of classes are shared, as in Foundry. */
export function deepClone<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlain(value)) return value;
  const copy: Data = {};
  for (const key in value) copy[key] = deepClone(value[key]);
  return copy as T;
}

export function equal(a: Loose, b: Loose): boolean {
  if (a === b) return true;
  if (!(Array.isArray(a) && Array.isArray(b)) && !(isPlain(a) && isPlain(b))) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => equal((a as Data)[key], (b as Data)[key]));
}

export function getProperty(object: Loose, path: string): Loose {
  if (!path || !object) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce((at, key) => (typeof at === "object" && at !== null ? at[key] : undefined), object);
}

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const last = keys.pop()!;
  const target = keys.reduce((at, key) => (at[key] ??= {}), object);
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

/** Dotted keys expand at every depth, including dots inside a package's own map keys (foundry.md 3.3). */
export function expandObject(value: Loose): Loose {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded: Data = {};
  for (const key in value) setProperty(expanded, key, expandObject(value[key]));
  return expanded;
}

export function flattenObject(object: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || Object.keys(value).length === 0) flat[key] = value;
    else for (const [path, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = leaf;
  }
  return flat;
}

/** Ids are 16 characters of [A-Za-z0-9] (foundry.md 3.3). */
export function randomID(length = 16): string {
  const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from({ length }, () => alphabet[Math.floor(Math.random() * alphabet.length)]).join("");
}

export const isId = (id: unknown): id is string => typeof id === "string" && /^[A-Za-z0-9]{16}$/.test(id);

/** Reads one entry of an update, in either generation's notation (foundry.md 2). */
export function readChange(
  key: string,
  value: Loose,
): { key: string; kind: "delete" | "replace" | "merge"; value: Loose } {
  if (key.startsWith("-=")) return { key: key.slice(2), kind: "delete", value };
  if (key.startsWith("==")) return { key: key.slice(2), kind: "replace", value };
  const operator = operatorOf(value);
  if (operator === "ForcedDeletion") return { key, kind: "delete", value: null };
  return operator ? { key, kind: "replace", value: value.value } : { key, kind: "merge", value };
}

/** Objects merge; arrays and everything else are replaced whole (foundry.md 3.3). */
export function patch(target: Data, changes: Data): Data {
  for (const written in changes) {
    const { key, kind, value } = readChange(written, changes[written]);
    if (key === "__proto__") continue;
    if (kind === "delete") delete target[key];
    else if (isPlain(value)) target[key] = patch(kind === "merge" && isPlain(target[key]) ? target[key] : {}, value);
    else if (value !== undefined) target[key] = deepClone(value);
  }
  return target;
}
