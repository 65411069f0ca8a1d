// What the body of one Go file says, from its text and name alone.
import { nameOf } from '../../../util/paths.js';
import { TOO_LONG } from '../compiled/paths.js';
import { scanner } from '../compiled/scanner.js';
import { Code } from '../compiled/tokens.js';
import { effectsOf, type GoEffect } from './body.js';
import { embedPatterns } from './embeds.js';
import { GO_SYNTAX, readHeader } from './header.js';

export interface Scan {
  embeds: { pattern: string; line: number }[];
  effects: GoEffect[];
  /** It marks a function for callers in C or WebAssembly. */
  exports: boolean;
  /** Its comments, when it uses cgo. */
  preamble?: string;
}

export function readBody(text: string | undefined, path: string): Scan {
  const code = new Code(text ?? '', GO_SYNTAX);
  if (text === undefined || code.isCutShort)
    return { embeds: embedPatterns(code), effects: [TOO_LONG], exports: false };
  const header = readHeader(text);
  const comments = code.comments.map((comment) => comment.text);
  return {
    embeds: embedPatterns(code),
    effects: effectsOf(code, header, nameOf(path)),
    exports: comments.some((comment) => /^\/\/(export|go:wasmexport) /.test(comment)),
    preamble: header.imports.some((found) => found.path === 'C') ? comments.join('\n') : undefined,
  };
}

export const scanAt = scanner(readBody);
