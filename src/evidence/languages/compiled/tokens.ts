// Splits code of the C family into tokens. Loops stand in for regular expressions, which overflow on long strings.
import { isUtf8 } from 'node:buffer';
import { lineCounter } from '../../../util/text.js';

export interface Token {
  kind: 'word' | 'string' | 'mark';
  /** For a string, its content. */
  text: string;
  line: number;
  /** For an opening bracket, the index of the token that closes it. */
  close?: number;
  /** For a string, the code that it takes values from. */
  fields?: string[];
}

export interface Comment {
  text: string;
  line: number;
  /** The index of the token that follows it. */
  before: number;
}

export interface Literal {
  /** A character has none. */
  content?: string;
  fields?: string[];
  end: number;
  /** Its line or its file ends before it does. */
  isUnclosed?: boolean;
}

export interface Syntax {
  /** The string or character that starts at `at`, if one does. */
  literalAt(text: string, at: number, previous: Token | undefined): Literal | undefined;
  nestsComments?: boolean;
}

/** From an index up to, and without, another. */
export type Span = [start: number, end: number];

/** Of one file, comments included. They are all kept in memory. */
export const MAX_TOKENS = 2_000_000;

const WORD = /[\w\u0080-\ufefe\uff00-\uffff]+/y;
const ESCAPE =
  /((?:\\(?:x[\da-fA-F]{2}|[0-3][0-7]{2})){1,1000})|\\(?:(u\{[\da-fA-F]{1,6}\}|u[\da-fA-F]{4}|U[\da-fA-F]{8})|(["'\\/])|\r?\n\s*)/g;

function indexOrEnd(text: string, wanted: string, from: number): number {
  const index = text.indexOf(wanted, from);
  return index < 0 ? text.length : index;
}

/** Bytes spell UTF-8 in Go. In the JVM's languages each is a character. */
function escapedBytes(escapes: string): string {
  const codes = escapes.split('\\').slice(1);
  const bytes = Buffer.from(codes.map((code) => Number(code.startsWith('x') ? `0${code}` : `0o${code}`)));
  return bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1');
}

/** Only the escapes that can spell a path. A backslash at the end of a line joins it to the next. */
export function unescaped(text: string): string {
  return text.replace(ESCAPE, (whole, bytes?: string, point?: string, plain?: string) => {
    if (bytes !== undefined) return escapedBytes(bytes);
    if (point === undefined) return plain ?? '';
    const code = Number.parseInt(point.replace(/^.\{?/, ''), 16);
    return code > 0x10ffff ? whole : String.fromCodePoint(code);
  });
}

/** A string that runs to `closer`, with no escapes. */
export function rawString(text: string, start: number, closer: string): Literal {
  const end = indexOrEnd(text, closer, start);
  return { content: text.slice(start, end), end: end + closer.length, isUnclosed: end === text.length };
}

/** A string with backslash escapes, whose quote is at `at`. */
export function quotedString(text: string, at: number, spansLines = false): Literal {
  let end = at + 1;
  while (end < text.length && text[end] !== text[at] && (spansLines || text[end] !== '\n'))
    end += text[end] === '\\' ? 2 : 1;
  return { content: unescaped(text.slice(at + 1, end)), end: end + 1, isUnclosed: text[end] !== text[at] };
}

/** Past the end of the text for a comment that is never closed. */
function blockCommentEnd(text: string, at: number, nests = false): number {
  if (!nests) return indexOrEnd(text, '*/', at + 2) + 2;
  let end = at + 2;
  let depth = 1;
  while (depth > 0 && end < text.length) {
    const step = text.startsWith('/*', end) ? 1 : text.startsWith('*/', end) ? -1 : 0;
    depth += step;
    end += step === 0 ? 1 : 2;
  }
  return depth > 0 ? text.length + 1 : end;
}

export class Code {
  readonly tokens: Token[] = [];
  readonly comments: Comment[] = [];
  /** Every string, comment and bracket is closed. Otherwise the text is broken, or was misread. */
  readonly isBalanced: boolean = true;
  /** Reading ended at `MAX_TOKENS`. */
  readonly isCutShort: boolean = false;

  /** Reading ends before the first word for which `stopsAt` holds. */
  constructor(text: string, syntax: Syntax, stopsAt?: (word: string) => boolean) {
    const { tokens } = this;
    const lineAt = lineCounter(text);
    const open: Token[] = [];
    let [line, lineEnd] = [1, -1];
    for (let at = 0; at < text.length;) {
      const char = text.charAt(at);
      if (char <= ' ' || char === '\ufeff') {
        at++;
        continue;
      }
      if (tokens.length + this.comments.length >= MAX_TOKENS) {
        this.isCutShort = true;
        break;
      }
      if (at > lineEnd) [line, lineEnd] = [lineAt(at), indexOrEnd(text, '\n', at)];
      if (char === '/' && (text[at + 1] === '/' || text[at + 1] === '*')) {
        const end = text[at + 1] === '/' ? lineEnd : blockCommentEnd(text, at, syntax.nestsComments);
        this.comments.push({ text: text.slice(at, end), line, before: tokens.length });
        this.isBalanced &&= end <= text.length;
        at = end;
        continue;
      }
      const literal = syntax.literalAt(text, at, tokens.at(-1));
      WORD.lastIndex = at;
      if (literal) {
        const { content, fields, isUnclosed } = literal;
        const token: Token = { kind: content === undefined ? 'mark' : 'string', text: content ?? "'", line };
        tokens.push(fields ? { ...token, fields } : token);
        this.isBalanced &&= !isUnclosed;
        at = literal.end;
      } else if (WORD.test(text)) {
        const word = text.slice(at, WORD.lastIndex);
        if (stopsAt?.(word)) break;
        tokens.push({ kind: 'word', text: word, line });
        at += word.length;
      } else {
        const token: Token = { kind: 'mark', text: char, line };
        if ('([{'.includes(char)) open.push(token);
        else if (')]}'.includes(char)) {
          const opener = open.pop();
          if (opener) opener.close = tokens.length;
          else this.isBalanced = false;
        }
        tokens.push(token);
        at++;
      }
    }
    for (const opener of open) opener.close = tokens.length;
    this.isBalanced &&= open.length === 0;
  }

  /** The word or mark at an index. Empty for a string, so that its content is never taken for code. */
  at(index: number): string {
    const token = this.tokens[index];
    return token && token.kind !== 'string' ? token.text : '';
  }

  stringAt(index: number): string | undefined {
    const token = this.tokens[index];
    return token?.kind === 'string' ? token.text : undefined;
  }

  isWord(index: number): boolean {
    return this.tokens[index]?.kind === 'word';
  }

  lineOf(index: number): number {
    return this.tokens[index]?.line ?? 0;
  }

  reads(index: number, ...texts: string[]): boolean {
    return texts.every((text, offset) => this.at(index + offset) === text);
  }

  /** The index that follows a token, or all that a bracket holds. */
  after(index: number): number {
    return (this.tokens[index]?.close ?? index) + 1;
  }

  /** What the commas in a bracket separate. */
  items(open: number): Span[] {
    const close = this.after(open) - 1;
    const spans: Span[] = [];
    let start = open + 1;
    for (let index = start; index < close; index = this.after(index)) {
      if (this.at(index) !== ',') continue;
      spans.push([start, index]);
      start = index + 1;
    }
    return start < close ? [...spans, [start, close]] : spans;
  }
}
