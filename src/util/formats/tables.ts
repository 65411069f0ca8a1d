// Looks into another tool's settings, whose shape nothing promises. What is missing, or of another type, is empty.
import { isRecord } from '../collections.js';

export type Table = Record<string, unknown>;

export function valueAt(data: unknown, ...keys: string[]): unknown {
  return keys.reduce((value, key) => (isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined), data);
}

export function tableAt(data: unknown, ...keys: string[]): Table {
  const value = valueAt(data, ...keys);
  return isRecord(value) ? value : {};
}

/** One table counts as a list of one. */
export function tablesAt(data: unknown, ...keys: string[]): Table[] {
  return [valueAt(data, ...keys)].flat().filter(isRecord);
}

/** Every string in the value, however deep. */
export function stringsAt(data: unknown, ...keys: string[]): string[] {
  const value = valueAt(data, ...keys);
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap((item) => stringsAt(item)) : [];
}
