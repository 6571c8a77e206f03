/** A Map that iterates over its values and has the array methods that Foundry's collections have. */
import type { Data, Loose } from "../../shared/objects.ts";

export class Collection<T = Loose> extends Map<string, T> {
  override [Symbol.iterator](): Loose {
    return this.values();
  }
  get contents(): T[] {
    return [...this.values()];
  }
  override get(key: string, options?: { strict?: boolean }): T | undefined {
    const value = super.get(key);
    if (value === undefined && options?.strict) throw new Error(`The key ${key} does not exist in the Collection`);
    return value;
  }
  getName(name: string): T | undefined {
    return this.find((entry) => (entry as Data).name === name);
  }
  find(test: (value: T, index: number) => unknown): T | undefined {
    return this.values().find(test);
  }
  filter(test: (value: T, index: number) => unknown): T[] {
    return this.contents.filter(test);
  }
  some(test: (value: T, index: number) => unknown): boolean {
    return this.values().some(test);
  }
  every(test: (value: T, index: number) => unknown): boolean {
    return this.values().every(test);
  }
  map<U>(transform: (value: T, index: number) => U): U[] {
    return this.contents.map(transform);
  }
  reduce<U>(step: (total: U, value: T, index: number) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }
  toJSON(): unknown[] {
    return this.map((value) => (value as Data).toJSON?.() ?? value);
  }
}
