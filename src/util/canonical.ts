import crypto from 'node:crypto';

/** Whether `JSON.stringify`, which is many times quicker, writes the canonical form as it is. */
function isInKeyOrder(value: unknown): boolean {
  if (typeof value !== 'object') return typeof value !== 'function' && typeof value !== 'symbol';
  if (value === null) return true;
  if (Array.isArray(value)) return value.every(isInKeyOrder);
  if (value.constructor !== Object) return false;
  const fields = value as Record<string, unknown>;
  let previous = '';
  for (const key in fields) {
    if (key < previous) return false;
    previous = key;
  }
  for (const key in fields) if (!isInKeyOrder(fields[key])) return false;
  return true;
}

/** JSON with sorted keys, no white space and no undefined fields: the bytes that an identity is taken of. */
export function canonicalJson(value: unknown): string {
  if (typeof value !== 'object' || value === null || isInKeyOrder(value)) return JSON.stringify(value) ?? 'null';
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`;
  const fields = value as Record<string, unknown>;
  let text = '';
  for (const key of Object.keys(fields).sort()) {
    if (fields[key] !== undefined) text += `${text && ','}${JSON.stringify(key)}:${canonicalJson(fields[key])}`;
  }
  return `{${text}}`;
}

export function sha256(data: string | Uint8Array): string {
  // The one-shot form, from Node 20.12, makes no object for the collector to finalize.
  return crypto.hash?.('sha256', data) ?? crypto.createHash('sha256').update(data).digest('hex');
}

export function identityOf(value: unknown): string {
  return sha256(canonicalJson(value));
}

/** A document with its identity, which covers all of its other fields. */
export function sealed<T extends object>(body: T): T & { id: string } {
  const content = { ...body, id: undefined };
  return { ...body, id: identityOf(content) };
}
