// Stored JSON, which may be damaged or come from a fork.
import type { z } from 'zod';
import { plural } from '../../util/words.js';
import type { Parsed } from '../../util/formats/parsed.js';
import { MAX_STORED_DEPTH, MAX_STORED_VALUES } from './limits.js';

const [QUOTE, BACKSLASH, COMMA] = [0x22, 0x5c, 0x2c];
const isOpening = (code: number): boolean => code === 0x5b || code === 0x7b;
const isClosing = (code: number): boolean => code === 0x5d || code === 0x7d;

/** Zod's own switch behind `z.validate`. Without it, a list of a million bad items makes a million issues. */
export const STOP_AT_FIRST_FAULT: z.core.ParseContext<z.core.$ZodIssue> & { abortEarly: true } = { abortEarly: true };

/** The limit that the text exceeds, found before any of it is built. */
export function excessIn(text: string): string | undefined {
  let [depth, values, isInString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) isInString = !isInString;
    else if (isInString) at += code === BACKSLASH ? 1 : 0;
    else if (isClosing(code)) depth--;
    else if (isOpening(code) && ++depth > MAX_STORED_DEPTH) return `nests more than ${MAX_STORED_DEPTH} deep`;
    else if (code === COMMA || isOpening(code)) values++;
  }
  return values > MAX_STORED_VALUES ? `holds more than ${plural(MAX_STORED_VALUES, 'value')}` : undefined;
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
  return value === undefined ? undefined : schema.safeParse(value, STOP_AT_FIRST_FAULT).data;
}
