// Tokens of Groovy, Kotlin and Java.
import { UNKNOWN } from '../compiled/clues.js';
import { Code, quotedString, rawString, type Span, type Syntax } from '../compiled/tokens.js';

/** Stands for the folder of the build, at the start of a path. */
export const ROOT = '\u0004';

const ROOT_FOLDER = /^(rootDir|settingsDir|rootProject)$/;
const TEMPLATE = /\$\{([^{}]{0,200})\}|\$(\w+(?:\.projectDir|\.rootDir)?)/g;

const SYNTAX: Syntax = {
  literalAt(text, at) {
    const quote = text.charAt(at);
    if (quote !== '"' && quote !== "'") return undefined;
    const { content, end } = text.startsWith(quote.repeat(3), at)
      ? rawString(text, at + 3, quote.repeat(3))
      : quotedString(text, at);
    const filled = content.replace(TEMPLATE, (_, braced?: string, bare?: string) => {
      const name = braced ?? bare ?? '';
      if (/^(project\.)?(rootDir|settingsDir|rootProject\.(projectDir|rootDir))(\.\w*[pP]ath)?$/.test(name))
        return ROOT;
      return /^(project\.)?projectDir(\.\w*[pP]ath)?$/.test(name) ? '.' : UNKNOWN;
    });
    return { content: filled, end };
  },
};

export function readScript(text: string): Code {
  return new Code(text, SYNTAX);
}

/** The string that a span consists of, named argument or not. */
export function literalIn(code: Code, [start, end]: Span): string | undefined {
  const at = code.isWord(start) && /^[:=]$/.test(code.at(start + 1)) ? start + 2 : start;
  const text = at + 1 === end ? code.stringAt(at) : undefined;
  return text?.includes(UNKNOWN) ? undefined : text;
}

/** The path on the rest of a line, such as `file("a")` or `new File(rootDir, "a")`, if nothing in it is computed. */
export function pathOnLine(code: Code, start: number): string | undefined {
  const parts: string[] = [];
  for (let index = start; code.lineOf(index) === code.lineOf(start) && !/^[;}]$/.test(code.at(index)); index++) {
    const text = code.stringAt(index);
    if (text !== undefined) parts.push(text.replace(ROOT, '.'));
    else if (
      code.isWord(index) &&
      !ROOT_FOLDER.test(code.at(index)) &&
      !/^(new|as|[fF]ile|resolve|projectDir)$/.test(code.at(index))
    )
      return undefined;
  }
  const path = parts.join('/');
  return path === '' || path.includes(UNKNOWN) ? undefined : path;
}
