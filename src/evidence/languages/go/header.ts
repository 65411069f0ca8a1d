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
    if (char === '`') {
      const { content, ...literal } = rawString(text, at + 1, '`');
      return { ...literal, content: content?.replaceAll('\r', '') };
    }
    return char === "'" ? { end: quotedString(text, at).end } : undefined;
  },
};

const DECLARATIONS = new Set(['func', 'type', 'var', 'const']);

/**
 * A constraint has a line to itself. The older form counts only above a blank line, and above any block comment:
 * elsewhere it is documentation.
 */
function constraintsOf(code: Code): string[] {
  const comments = code.comments.filter(({ before }) => before === 0);
  const lastLines = comments.map(({ text, line }) => line + text.split('\n').length - 1);
  const firstBlock = comments.findIndex(({ text }) => text.startsWith('/*'));
  const lastGap = (firstBlock < 0 ? comments : comments.slice(0, firstBlock)).findLastIndex(
    ({ line }, at) => (comments[at + 1]?.line ?? code.lineOf(0)) > line + 1,
  );
  return comments.flatMap(({ text, line }, at) => {
    const [, form, constraint = ''] = /^\/\/(go:build|\s*\+build)\s(.*)/s.exec(text) ?? [];
    const counts = form === 'go:build' ? lastLines[at - 1] !== line : form !== undefined && at <= lastGap;
    return counts ? constraint.trim() : [];
  });
}

function headerOf(code: Code): Header {
  const imports: Import[] = [];
  let end = code.at(0) === 'package' ? 2 : 0;
  while (code.at(end) === 'import' || code.at(end) === ';') {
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
  const constraints = constraintsOf(code);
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
