export function append<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** The distinct strings, copied: a slice of a file's text would keep all of that text in memory. */
export function detached(parts: string[]): string[] {
  return structuredClone([...new Set(parts)]);
}

/** A map or a cache. */
interface Store<K, V> {
  has(key: K): boolean;
  get(key: K): V | undefined;
  set(key: K, value: never): unknown;
}

/** The value at `key`, which `make` gives the first time. */
export function remembered<K, V>(store: Store<K, V>, key: K, make: () => NoInfer<V>): V {
  if (store.has(key)) return store.get(key) as V;
  const value = make();
  store.set(key, value as never);
  return value;
}
