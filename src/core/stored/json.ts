// Stored JSON, which may be damaged or come from a fork.
import type { z } from 'zod';
import { jsonExcess } from '../../util/formats/json.js';
import type { Parsed } from '../../util/formats/parsed.js';
import { MAX_STORED_DEPTH, MAX_STORED_VALUES } from './limits.js';

/** Zod's own switch behind `z.validate`. Without it, a list of a million bad items makes a million issues. */
export const STOP_AT_FIRST_ERROR: z.core.ParseContext<z.core.$ZodIssue> & { abortEarly: true } = { abortEarly: true };

/** The limit that the text exceeds, found before any of it is built. */
export function excessIn(text: string): string | undefined {
  return jsonExcess(text, MAX_STORED_DEPTH, MAX_STORED_VALUES);
}

/** The value, or the rest of a sentence that says why there is none. */
export function parseStored(text: string): Parsed {
  const excess = excessIn(text);
  if (excess !== undefined) return { error: excess };
  try {
    return { value: JSON.parse(text) };
  } catch {
    // Read as UTF-8, the mark of UTF-16 is two bytes that stand for nothing.
    const hasMark = /^(\uFEFF|\uFFFD{2})/.test(text);
    return { error: hasMark ? 'was saved again with a byte order mark, or as UTF-16' : 'is not one JSON value' };
  }
}

/** Undefined when the value has another shape. */
export function shapedAs<T>(schema: z.ZodType<T>, value: unknown): T | undefined {
  return value === undefined ? undefined : schema.safeParse(value, STOP_AT_FIRST_ERROR).data;
}
