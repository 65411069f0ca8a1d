// The top of a Go file: its build constraint, package clause and imports.
import { Code, quotedString, rawString, type Syntax } from '../compiled/tokens.js';

export interface Import {
  path: string;
  /** What the file calls it, when it says. */
  alias?: string;
  line: number;
}

export interface Header {
  name: string;
  imports: Import[];
  /** It is built only for some systems or tags. */
  isConditional: boolean;
  /** No build takes it: it is a script for `go run`. */
  isScript: boolean;
  /** The index of the first token after the imports. */
  end: number;
}

export const GO_SYNTAX: Syntax = {
  literalAt(text, at) {
    const char = text[at];
    if (char === '"') return quotedString(text, at);
    if (char === '`') return rawString(text, at + 1, '`');
    return char === "'" ? { end: quotedString(text, at).end } : undefined;
  },
};

const DECLARATIONS = new Set(['func', 'type', 'var', 'const']);

function headerOf(code: Code): Header {
  const imports: Import[] = [];
  let end = code.at(0) === 'package' ? 2 : 0;
  for (; code.at(end) === 'import' || code.at(end) === ';';) {
    if (code.at(end++) === ';') continue;
    const start = end;
    end = code.at(start) === '(' ? code.after(start) : start + (code.stringAt(start) === undefined ? 2 : 1);
    for (let index = start; index < end; index++) {
      const path = code.stringAt(index);
      const isNamed = index > start && (code.isWord(index - 1) || code.at(index - 1) === '.');
      if (path !== undefined)
        imports.push({ path, alias: isNamed ? code.at(index - 1) : undefined, line: code.lineOf(index) });
    }
  }
  const constraints = code.comments.flatMap(({ text, before }) =>
    before === 0 ? (/^\/\/(?:go:build|\s*\+build)\s(.*)/s.exec(text)?.[1]?.trim() ?? []) : [],
  );
  return {
    name: code.at(1),
    imports,
    isConditional: constraints.length > 0,
    isScript: constraints.length > 0 && constraints.every((constraint) => constraint === 'ignore'),
    end,
  };
}

/** Reads no further than the imports. */
export function readHeader(text: string): Header {
  return headerOf(new Code(text, GO_SYNTAX, (word) => DECLARATIONS.has(word)));
}
