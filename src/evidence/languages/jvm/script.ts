// Tokens of Groovy, Kotlin and Java.
import { ANY } from '../../../util/path-text.js';
import { Code, quotedString, unescaped, type Literal, type Span, type Syntax } from '../compiled/tokens.js';

/** Stands for the folder of the build, at the start of a path. */
export const ROOT = '\u0004';

type Language = 'groovy' | 'kotlin' | 'java';

const ROOT_FOLDER = /^(rootDir|settingsDir|rootProject)$/;
const TEMPLATE = /\$\{([^{}]{0,200})\}|\$(\w+(?:\.projectDir|\.rootDir)?)/g;
/** Strings within the fields of strings. */
const DEEPEST = 16;

function filled(content: string): string {
  return content.replace(TEMPLATE, (_, braced?: string, bare?: string) => {
    const name = braced ?? bare ?? '';
    if (/^(project\.)?(rootDir|settingsDir|rootProject\.(projectDir|rootDir))(\.\w*[pP]ath)?$/.test(name)) return ROOT;
    return /^(project\.)?projectDir(\.\w*[pP]ath)?$/.test(name) ? '.' : ANY;
  });
}

/** The index that follows the brace which closes a field. Past the end of the text if none does. */
function fieldEnd(text: string, start: number, language: Language, depth: number): number {
  let at = start;
  for (let braces = 1; braces > 0;) {
    const char = text[at];
    if (char === undefined || depth > DEEPEST) return text.length + 1;
    if (char === '{' || char === '}') braces += char === '{' ? 1 : -1;
    at = char === '"' || char === "'" ? stringAt(text, at, language, depth + 1).end : at + 1;
  }
  return at;
}

function stringAt(text: string, at: number, language: Language, depth = 0): Literal {
  const mark = text.charAt(at);
  const quote = text.startsWith(mark.repeat(3), at) ? mark.repeat(3) : mark;
  const isRaw = quote !== mark && language === 'kotlin';
  const hasFields = mark === '"' && language !== 'java';
  const fields: string[] = [];
  let end = at + quote.length;
  while (end < text.length && !text.startsWith(quote, end) && (quote !== mark || text[end] !== '\n')) {
    if (hasFields && text.startsWith('${', end)) {
      const start = end + 2;
      end = fieldEnd(text, start, language, depth);
      fields.push(text.slice(start, end - 1));
    } else end += text[end] === '\\' && !isRaw ? 2 : 1;
  }
  // A raw string may end in quotes of its own.
  while (isRaw && text[end + quote.length] === mark) end++;
  const content = text.slice(at + quote.length, end);
  const isUnclosed = !text.startsWith(quote, end);
  return {
    content: filled(isRaw ? content : unescaped(content)),
    fields: fields.length > 0 && !isUnclosed ? fields : undefined,
    end: end + quote.length,
    isUnclosed,
  };
}

function syntaxOf(language: Language): Syntax {
  return {
    nestsComments: language === 'kotlin',
    literalAt(text, at, previous) {
      const char = text[at];
      if (char === '"' || char === "'") return stringAt(text, at, language);
      // Kotlin quotes a name so, and Groovy a pattern where no division can stand.
      const isName = language === 'kotlin' && char === '`';
      const isPattern =
        language === 'groovy' && char === '/' && previous?.kind === 'mark' && '~(=,:['.includes(previous.text);
      return isName || isPattern ? quotedString(text, at) : undefined;
    },
  };
}

/** `path` tells the language. */
export function readScript(text: string, path: string): Code {
  const language = /\.(kts?|scala)$/.test(path) ? 'kotlin' : path.endsWith('.java') ? 'java' : 'groovy';
  return new Code(text.replace(/\r\n?/g, '\n').replace(/^#!.*/, ''), syntaxOf(language));
}

/** Whether all of a script was read, and as its compiler would. */
export function isReadable({ isBalanced, isCutShort }: Code): boolean {
  return isBalanced && !isCutShort;
}

/** The string that a span consists of, named argument or not. */
export function literalIn(code: Code, [start, end]: Span): string | undefined {
  const at = code.isWord(start) && /^[:=]$/.test(code.at(start + 1)) ? start + 2 : start;
  const text = at + 1 === end ? code.stringAt(at) : undefined;
  return text?.includes(ANY) ? undefined : text;
}

/** The path on the rest of a line, such as `file("a")` or `new File(rootDir, "a")`, if nothing in it is computed. */
export function pathOnLine(code: Code, start: number): string | undefined {
  const parts: string[] = [];
  for (let index = start; index < code.tokens.length; index++) {
    if (code.lineOf(index) !== code.lineOf(start) || /^[;}]$/.test(code.at(index))) break;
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
  return path === '' || path.includes(ANY) ? undefined : path;
}
