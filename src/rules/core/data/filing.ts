/** Files each entry under every one of its keys, keeping their order. */
export function filed<T, K>(entries: Iterable<T>, keysOf: (entry: T) => Iterable<K>): Map<K, T[]> {
  const index = new Map<K, T[]>();
  for (const entry of entries) {
    for (const key of keysOf(entry)) {
      const known = index.get(key);
      if (known) known.push(entry);
      else index.set(key, [entry]);
    }
  }
  return index;
}
