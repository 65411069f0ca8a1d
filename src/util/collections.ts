/** Orders by code unit, so that no result depends on the machine's locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function sortedBy<T>(items: Iterable<T>, keyOf: (item: T) => string): T[] {
  return [...items].sort((a, b) => compareText(keyOf(a), keyOf(b)));
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

export function sortedUnique(items: Iterable<string>): string[] {
  return unique(items).sort();
}

/** The value under `key`, made on first use. */
export function ensure<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  const known = map.get(key);
  if (known !== undefined || map.has(key)) return known as V;
  const made = make();
  map.set(key, made);
  return made;
}

export function append<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

export const idsOf = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id);

export function sumOf<T>(items: readonly T[], valueOf: (item: T) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

export function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}

/** Remembers the answer for each text. */
export function remembered<V>(make: (text: string) => V): (text: string) => V {
  const known = new Map<string, V>();
  return (text) => ensure(known, text, () => make(text));
}

/** Remembers each answer for as long as its subject lives. */
export function memoizedBy<K extends object, V>(make: (subject: K) => V): (subject: K) => V {
  const known = new WeakMap<K, V>();
  return (subject) => {
    if (!known.has(subject)) known.set(subject, make(subject));
    return known.get(subject) as V;
  };
}

/** The same for each key that a subject is asked about. */
export function memoizedByKey<S extends object, K extends string | readonly string[], V>(
  make: (subject: S, key: K) => V,
): (subject: S, key: K) => V {
  const answersOf = memoizedBy<S, Map<string, V>>(() => new Map());
  return (subject, key) =>
    ensure(answersOf(subject), typeof key === 'string' ? key : key.join('\0'), () => make(subject, key));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
