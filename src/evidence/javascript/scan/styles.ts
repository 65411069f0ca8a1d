import { lineCounter } from '../../../core/text.js';
import type { Import } from './scan-result.js';

const COMMENT_OR_STRING = /\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|url\([^)"'\n]*\)|\/\/[^\n]*/g;
const AT_RULE =
  /@(?:import|use|forward|require|reference|config|plugin)\b(?:\s*\([\w\s,]*\))?\s*((?:(?:"[^"\n]*"|'[^'\n]*'|url\([^)\n]*\))\s*,?\s*)+|[\w./~@-]+)/g;
const FROM = /(?:\bfrom|\bload-css\(|:import\()\s*("[^"\n]*"|'[^'\n]*')/g;
const URL_CALL = /\burl\([^)\n]*\)/g;
const TARGET = /"([^"]*)"|'([^']*)'|url\(\s*([^\s"')]+)|^([\w./~@-]+)$/g;

/** A URL that is not a file of the repository. */
export function isRemote(target: string): boolean {
  return target === '' || /^([a-z][a-z\d+.-]*:|\/\/|#(?!\/))/i.test(target);
}

/** The files that a CSS, Sass, Less or Stylus sheet pulls in. */
export function scanStyles(source: string): Import[] {
  const text = source.replace(COMMENT_OR_STRING, (token) =>
    token.startsWith('/') ? token.replace(/[^\n]/g, ' ') : token,
  );
  const lineAt = lineCounter(text);
  const found = (pattern: RegExp, kind: Import['kind']): Import[] =>
    [...text.matchAll(pattern)].flatMap((match) =>
      [...(match[1] ?? match[0]).matchAll(TARGET)]
        .map((target) => target.slice(1).find((group) => group !== undefined) ?? '')
        .filter((specifier) => !isRemote(specifier))
        .map((specifier) => ({ specifier, line: lineAt(match.index), kind })),
    );
  return [...found(AT_RULE, 'style'), ...found(FROM, 'style'), ...found(URL_CALL, 'asset')];
}
