export function append<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** The distinct strings, copied: a slice of a file's text would keep all of that text in memory. */
export function detached(parts: string[]): string[] {
  return structuredClone([...new Set(parts)]);
}

/** `start`, and all that `next` leads to from there, nearest first. */
export function closure<T>(start: Iterable<T>, next: (item: T) => Iterable<T> | undefined): Set<T> {
  const reached = new Set(start);
  for (const item of reached) for (const other of next(item) ?? []) reached.add(other);
  return reached;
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
