// Splits code of the C family into tokens. Loops stand in for regular expressions, which overflow on long strings.
import { lineCounter } from '../../core/text.js';

export interface Token {
  kind: 'word' | 'string' | 'mark';
  /** For a string, its content. */
  text: string;
  line: number;
  /** For an opening bracket, the index of the token that closes it. */
  close?: number;
}

export interface Comment {
  text: string;
  line: number;
  /** The index of the token that follows it. */
  before: number;
}

export interface Syntax {
  /** The string or character that starts at `at`, if one does. A character has no content. */
  literalAt(text: string, at: number): { content?: string; end: number } | undefined;
  nestsComments?: boolean;
}

/** From an index up to, and without, another. */
export type Span = [start: number, end: number];

const WORD = /[\w\u0080-\ufefe]+/y;
const ESCAPE = /\\(?:x([\da-f]{2})|u\{?([\da-f]{4})\}?|(["'\\/]))/gi;

function indexOrEnd(text: string, wanted: string, from: number): number {
  const index = text.indexOf(wanted, from);
  return index < 0 ? text.length : index;
}

/** A string that runs to `closer`, with no escapes. */
export function rawString(text: string, start: number, closer: string): { content: string; end: number } {
  const end = indexOrEnd(text, closer, start);
  return { content: text.slice(start, end), end: end + closer.length };
}

/** A string with backslash escapes, whose quote is at `at`. */
export function quotedString(text: string, at: number, spansLines = false): { content: string; end: number } {
  let end = at + 1;
  while (end < text.length && text[end] !== text[at] && (spansLines || text[end] !== '\n'))
    end += text[end] === '\\' ? 2 : 1;
  const content = text
    .slice(at + 1, end)
    .replace(ESCAPE, (_, byte?: string, unit?: string, plain?: string) =>
      plain === undefined ? String.fromCharCode(Number.parseInt(byte ?? unit ?? '', 16)) : plain,
    );
  return { content, end: end + 1 };
}

function blockCommentEnd(text: string, at: number, nests = false): number {
  if (!nests) return indexOrEnd(text, '*/', at + 2) + 2;
  let end = at + 2;
  for (let depth = 1; depth > 0 && end < text.length;) {
    const step = text.startsWith('/*', end) ? 1 : text.startsWith('*/', end) ? -1 : 0;
    depth += step;
    end += step === 0 ? 1 : 2;
  }
  return end;
}

export class Code {
  readonly tokens: Token[] = [];
  readonly comments: Comment[] = [];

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
      if (at > lineEnd) [line, lineEnd] = [lineAt(at), indexOrEnd(text, '\n', at)];
      if (char === '/' && (text[at + 1] === '/' || text[at + 1] === '*')) {
        const end = text[at + 1] === '/' ? lineEnd : blockCommentEnd(text, at, syntax.nestsComments);
        this.comments.push({ text: text.slice(at, end), line, before: tokens.length });
        at = end;
        continue;
      }
      const literal = syntax.literalAt(text, at);
      WORD.lastIndex = at;
      if (literal) {
        const { content } = literal;
        tokens.push({ kind: content === undefined ? 'mark' : 'string', text: content ?? "'", line });
        at = literal.end;
      } else if (WORD.test(text)) {
        const word = text.slice(at, WORD.lastIndex);
        if (stopsAt?.(word)) break;
        tokens.push({ kind: 'word', text: word, line });
        at += word.length;
      } else {
        const token: Token = { kind: 'mark', text: char, line };
        const opener = ')]}'.includes(char) ? open.pop() : undefined;
        if (opener) opener.close = tokens.length;
        if ('([{'.includes(char)) open.push(token);
        tokens.push(token);
        at++;
      }
    }
    for (const opener of open) opener.close = tokens.length;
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
