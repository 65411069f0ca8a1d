import { createHash } from 'node:crypto';

const LONG_LIST = 100;
const HASHED_AT_ONCE = 8192;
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

/** In pieces, so that the text of a large graph is never held whole. */
function writeJson(value: unknown, write: (piece: string) => void): void {
  if (typeof value !== 'object' || value === null) return write(JSON.stringify(value) ?? 'null');
  if (Array.isArray(value)) {
    write('[');
    for (let at = 0; at < value.length; at += LONG_LIST)
      write(`${at > 0 ? ',' : ''}${listJson(value.slice(at, at + LONG_LIST)).slice(1, -1)}`);
    return write(']');
  }
  const fields = value as Record<string, unknown>;
  const keys = Object.keys(fields).filter((key) => fields[key] !== undefined);
  write('{');
  keys.sort().forEach((key, index) => {
    write(`${index > 0 ? ',' : ''}${JSON.stringify(key)}:`);
    writeJson(fields[key], write);
  });
  write('}');
}

/** JSON with sorted keys, no white space and no undefined fields: the bytes that an identity is taken of. */
export function canonicalJson(value: unknown): string {
  let text = '';
  writeJson(value, (piece) => (text += piece));
  return text;
}

export function sha256(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex');
}

export function identityOf(value: unknown): string {
  const hash = createHash('sha256');
  let held = '';
  writeJson(value, (piece) => {
    if ((held += piece).length < HASHED_AT_ONCE) return;
    hash.update(held);
    held = '';
  });
  return hash.update(held).digest('hex');
}

/** A document with its identity, which covers all of its other fields. */
export function sealed<T extends object>(body: T): T & { id: string } {
  const content = { ...body, id: undefined };
  return { ...body, id: identityOf(content) };
}
