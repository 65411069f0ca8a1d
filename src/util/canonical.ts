import { createHash } from 'node:crypto';

const LONG_LIST = 100;
/** `JSON.stringify` looks every listed key up in every object. */
const MOST_KEYS = 32;

/** At every depth. */
function addKeys(value: object, keys: Set<string>): Set<string> {
  if (Array.isArray(value)) {
    for (const item of value as unknown[]) if (typeof item === 'object' && item !== null) addKeys(item, keys);
    return keys;
  }
  for (const key in value) {
    const field = (value as Record<string, unknown>)[key];
    if (field !== undefined) keys.add(key);
    if (typeof field === 'object' && field !== null) addKeys(field, keys);
  }
  return keys;
}

/** Whether the keys of every object in it are sorted already. */
function isInOrder(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return true;
  if (Array.isArray(value)) return value.every(isInOrder);
  let last = '';
  for (const key in value) {
    if (key < last || !isInOrder((value as Record<string, unknown>)[key])) return false;
    last = key;
  }
  return true;
}

/** `JSON.stringify` writes keys in the order of a list, and is three times as quick for the nodes of a large graph. */
function listJson(items: unknown[]): string {
  const isLong = items.length >= LONG_LIST;
  if (isLong && isInOrder(items)) return JSON.stringify(items);
  const keys = isLong ? addKeys(items, new Set()) : undefined;
  // Every object inherits `__proto__`.
  if (keys && keys.size <= MOST_KEYS && !keys.has('__proto__')) return JSON.stringify(items, [...keys].sort());
  return `[${items.map(canonicalJson).join(',')}]`;
}

/** JSON with sorted keys, no white space and no undefined fields: the bytes that an identity is taken of. */
export function canonicalJson(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'null';
  if (Array.isArray(value)) return listJson(value);
  const fields = value as Record<string, unknown>;
  let text = '';
  for (const key of Object.keys(fields).sort()) {
    if (fields[key] !== undefined) text += `${text && ','}${JSON.stringify(key)}:${canonicalJson(fields[key])}`;
  }
  return `{${text}}`;
}

export function sha256(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex');
}

export function identityOf(value: unknown): string {
  return sha256(canonicalJson(value));
}

/** A document with its identity, which covers all of its other fields. */
export function sealed<T extends object>(body: T): T & { id: string } {
  const content = { ...body, id: undefined };
  return { ...body, id: identityOf(content) };
}
