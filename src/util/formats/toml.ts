// The one reader of TOML.
import { parse, TomlError } from 'smol-toml';
import type { Table } from './tables.js';

export const MAX_TOML_CHARACTERS = 32 * 2 ** 20;
export const MAX_TOML_DEPTH = 100;

export interface Parsed {
  /** Safe to walk by recursion, and to write as JSON. Absent when there is a fault. */
  table?: Table;
  /** Completes a sentence that begins with the file's path. */
  fault?: string;
  /** The fault is not the file's: its own tool may well read it. */
  isPastLimit?: boolean;
}

const TOO_DEEP: Parsed = { fault: `nests more than ${MAX_TOML_DEPTH} deep`, isPastLimit: true };

/** Turns integers past 53 bits into text. False when the value nests too deep, as dotted keys can. */
function tame(value: object, depth: number): boolean {
  if (depth > MAX_TOML_DEPTH) return false;
  for (const [key, item] of Object.entries(value as Table)) {
    if (typeof item === 'bigint') Reflect.set(value, key, String(item));
    else if (typeof item === 'object' && item !== null && !tame(item, depth + 1)) return false;
  }
  return true;
}

export function parseToml(text: string): Parsed {
  if (text.length > MAX_TOML_CHARACTERS)
    return { fault: `is larger than ${MAX_TOML_CHARACTERS / 2 ** 20} MiB`, isPastLimit: true };
  try {
    const table = parse(text, { integersAsBigInt: 'asNeeded', maxDepth: MAX_TOML_DEPTH });
    return tame(table, 0) ? { table } : TOO_DEEP;
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The parser tells its own limit from a syntax error by nothing else.
    return error.message.includes('excessively nested')
      ? TOO_DEEP
      : { fault: `is not valid TOML, at line ${error.line}` };
  }
}
