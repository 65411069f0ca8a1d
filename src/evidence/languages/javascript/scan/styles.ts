// The files that a CSS, Sass, Less or Stylus sheet pulls in. No pattern here fails far from where it began, since
// each closing quote and bracket is optional, and so the time is linear.
import { lineCounter } from '../../../../util/text.js';
import type { Import } from './scan-result.js';

/** After a colon, two slashes begin a host's name. */
const COMMENT = String.raw`/\*[^]*?(?:\*/|$)|(?<!:)//[^\n]*`;
const STRING = String.raw`"[^"\\\n]*(?:\\[^]?\n?[^"\\\n]*)*"?|'[^'\\\n]*(?:\\[^]?\n?[^'\\\n]*)*'?`;
const BARE_URL = String.raw`\burl\(\s*(?![\s"'])([^)\n]*)\)?`;
const IMPORT_RULE = String.raw`@(?:import|use|forward|require|reference|config|plugin)\b(?:\s*\([\w\s,]*\))?`;
/** CSS modules' `composes` and `@value`, and Sass's `meta.load-css`. */
const OTHER_IMPORT = String.raw`\bfrom\b|\bload-css\(|:import\(`;
const FILE_FUNCTION = String.raw`\b(?:url|data-uri|image-set)\(`;

const TOKEN = new RegExp(
  String.raw`${COMMENT}|\\[^]|(${STRING})|${BARE_URL}|(${IMPORT_RULE})|(${OTHER_IMPORT})|(${FILE_FUNCTION})`,
  'gi',
);
/** Indented Sass and Stylus need no quotes. */
const BARE_NAMES = /[ \t]+(?!url\()([\w./~@-][\w./~@, \t-]{0,1000})/iy;
/** Between the files of one `@import` or `image-set`: commas, and a density or type for each image. */
const WITHIN_LIST = /^[\s,()]*(?:[\d.]+(?:x|dppx)[\s,]*)?$/;

/** A URL that is not a file of the repository. */
export function isRemote(target: string): boolean {
  return target === '' || /^([a-z][a-z\d+.-]*:|\/\/|#(?!\/))/i.test(target);
}

function bareNamesAt(text: string, offset: number): string[] {
  BARE_NAMES.lastIndex = offset;
  const [list = ''] = (BARE_NAMES.exec(text)?.[1] ?? '').split(/(?<![^ \t])\/(?:\/|$)/, 1);
  return list.split(',').map((item) => item.trim().replace(/\s.*/s, ''));
}

export function scanStyles(text: string): Import[] {
  const imports: Import[] = [];
  const lineAt = lineCounter(text);
  const add = (specifier: string, offset: number, kind: Import['kind']): void => {
    if (!isRemote(specifier)) imports.push({ specifier, line: lineAt(offset), kind });
  };
  /** What a string would be, were it to come next. */
  let expected: Import['kind'] | undefined;
  let end = 0;
  for (const { 0: token, 1: string, 2: url, 3: rule, 4: otherImport, 5: call, index } of text.matchAll(TOKEN)) {
    if (expected && !WITHIN_LIST.test(text.slice(end, index))) expected = undefined;
    end = index + token.length;
    if (rule !== undefined) for (const name of bareNamesAt(text, end)) add(name, index, 'style');
    if (rule !== undefined || otherImport !== undefined) expected = 'style';
    else if (call !== undefined) expected ??= 'asset';
    else if (url !== undefined) add(url.trim(), index, expected ?? 'asset');
    else if (string !== undefined && expected) add(string.slice(1, -1), index, expected);
  }
  return imports;
}
