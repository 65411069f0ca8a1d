import stripJsonComments from 'strip-json-comments';
import { isRecord } from '../../core/collections.js';
import type { Tree } from '../../git/tree.js';

/** JSON as tools accept it, with comments and trailing commas. Undefined when it is not valid. */
export function readJson(tree: Tree, path: string): unknown {
  const text = tree.text(path);
  try {
    return JSON.parse(stripJsonComments(text, { trailingCommas: true }).trim() || '{}');
  } catch {
    return undefined;
  }
}

/** Undefined when it is not valid. */
export async function readYaml(tree: Tree, path: string): Promise<unknown> {
  const { load } = await import('js-yaml');
  const text = tree.text(path);
  try {
    return load(text) ?? {};
  } catch {
    return undefined;
  }
}

export function fieldsOf(value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : {};
}

/** Every string in a value, at any depth. */
export function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
