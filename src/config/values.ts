// The config's words, paths and globs, with a message for each way in which people mistype them.
import { z } from 'zod';
import { globError, isNegated, tidyGlob, tidyPath } from '../util/glob/index.js';
import { MAX_CONFIG_TEXT } from './limits.js';

export const BACKSLASH = 'uses "\\" between folders. Write "/", on Windows too.';
export const OUTSIDE = 'must lie in the checkout. Write the path from the repository root.';

export const anyText = z
  .string()
  .refine((text) => !text.includes('\ufffd'), 'holds a character that is not UTF-8. Save the file as UTF-8.');
export const word = anyText.min(1).max(MAX_CONFIG_TEXT, { abort: true });
export const words = z.array(word);

/** A backslash may also escape a wildcard. In double quotes, YAML has made a tab of the one in "src\test". */
const WINDOWS_SEPARATOR = /\\([\p{L}\d_]|\*[*.]|\*?$)|[\p{Cc}\u2028\u2029]|\u00a0_/u;
/** In braces, or after a name with a wildcard. Elsewhere it is part of a name, such as "Hello, world". */
const LIST_COMMA = /(\{[^}]*|\*[^/]*),\s/;

/** `package\.json` escapes a dot, and `config\.env` was written on Windows. Nothing tells the two apart. */
function hasAmbiguousDot(text: string): boolean {
  return !/[/*]/.test(text) && text.includes('\\.');
}

function withBothReadings(text: string): string {
  return hasAmbiguousDot(text) ? `${text.replaceAll('\\.', '{.,/.}')}{,/**}` : text;
}

const written = word
  .refine((text) => text === text.trim(), 'begins or ends with a space. Remove it.')
  .refine(
    (text) => !text.includes('\n'),
    'holds a line break. Make each path an item of the list, and write "/" between folders.',
  )
  .refine((text) => !WINDOWS_SEPARATOR.test(text), BACKSLASH)
  .refine((text) => !/(^!?|\/)\.\.(\/|$)/.test(text), 'holds "..". Write the path from the repository root.')
  .refine((text) => !/^!?(~|[a-z]:)(\/|$)/i.test(text), OUTSIDE)
  .refine((text) => !/^!?[“”„‘’]/.test(text), 'stands in curly quotes. Use straight ones.');

export const writtenPath = written.refine((text) => !hasAmbiguousDot(text), BACKSLASH);
export const folder = writtenPath.overwrite((text) => tidyPath(text) || '.');

export const glob = written
  .refine(
    (text) => !LIST_COMMA.test(text),
    'has a space after a comma, which would be part of a name. Make each glob an item, and write braces as {a,b}.',
  )
  .overwrite((text) => tidyGlob(withBothReadings(text)).replace(/^(!?)$/, '$1**'))
  .superRefine((text, context) => {
    const error = globError(text);
    if (error !== undefined) context.addIssue(`${error}. Write it more simply, or as several globs.`);
  });
export const globs = z.array(glob);
export const someGlobs = globs
  .min(1)
  .refine((list) => list.length === 0 || !list.every(isNegated), 'only excludes, so it matches nothing. Add "**".');
