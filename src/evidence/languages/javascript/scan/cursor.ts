import { importsInComment } from './comments.js';
import { emptyScan, LONGEST_PATH, mayBePath, type Import, type ScanResult } from './scan-result.js';

/** The quick scanner cannot be sure of the text. The full parser takes over. */
export class ScanError extends Error {}

const code = (character: string): number => character.charCodeAt(0);

export const END = 0;
export const NEWLINE = code('\n');
export const RETURN = code('\r');
export const BACKSLASH = code('\\');
export const SLASH = code('/');
export const STAR = code('*');
export const DOT = code('.');
export const COMMA = code(',');
export const EQUALS = code('=');
const AT = code('@');
export const DOLLAR = code('$');
export const QUOTE = code("'");
export const DOUBLE_QUOTE = code('"');
export const BACKTICK = code('`');
export const LESS = code('<');
export const GREATER = code('>');
export const OPEN_BRACE = code('{');
export const CLOSE_BRACE = code('}');
export const OPEN_PAREN = code('(');
export const CLOSE_PAREN = code(')');
const OPEN_BRACKET = code('[');
export const CLOSE_BRACKET = code(']');

/** 1 for the ASCII bytes of names and numbers. */
export const IS_WORD = Uint8Array.from({ length: 256 }, (_, byte) => Number(/[\w$]/.test(String.fromCharCode(byte))));

/** A position in a script's bytes, and the reading of its smallest parts. */
export class Cursor {
  at = 0;
  line = 1;
  readonly result: ScanResult = emptyScan();

  constructor(
    readonly bytes: Buffer,
    /** Its types are in comments, if it has any. */
    readonly isJavaScript: boolean,
  ) {}

  peek(ahead = 0): number {
    const at = this.at + ahead;
    return at < this.bytes.length ? (this.bytes[at] ?? END) : END;
  }

  addImport(specifier: string, kind: Import['kind'], line: number): void {
    this.result.imports.push({ specifier, line, kind });
  }

  addLiteral(start: number, end: number): void {
    if (end - start < 2 || end - start > LONGEST_PATH) return;
    const text = this.bytes.toString('utf8', start, end);
    if (mayBePath(text)) this.result.literals.push({ text, line: this.line });
  }

  /** Skips the comment that starts here, if one does. */
  skipComment(): boolean {
    const { bytes, at: start, line } = this;
    const second = this.peek(1);
    if (this.peek() !== SLASH || (second !== SLASH && second !== STAR)) return false;
    let tagged = this.peek(2) === SLASH || (this.isJavaScript && this.peek(2) === STAR);
    let at = start + 2;
    for (const end = bytes.length; at < end; at++) {
      const byte = bytes[at] ?? END;
      if (byte === AT) tagged = true;
      else if (second === SLASH) {
        if (byte === NEWLINE || byte === RETURN) break;
        if (byte === 0xe2 && bytes[at + 1] === 0x80 && ((bytes[at + 2] ?? 0) & 0xfe) === 0xa8)
          throw new ScanError('a Unicode line break');
      } else if (byte === NEWLINE) this.line++;
      else if (byte === STAR && bytes[at + 1] === SLASH) break;
    }
    if (second === STAR && at >= bytes.length) throw new ScanError('a comment does not end');
    this.at = second === STAR ? at + 2 : at;
    if (tagged)
      this.result.imports.push(...importsInComment(bytes.toString('utf8', start, this.at), line, this.isJavaScript));
    return true;
  }

  /** Skips white space and comments, and returns the byte after them. */
  skipTrivia(): number {
    const { bytes } = this;
    while (this.at < bytes.length) {
      const byte = bytes[this.at] ?? END;
      if (byte === NEWLINE) this.line++;
      if (byte !== END && byte <= 32) this.at++;
      else if (byte !== SLASH || !this.skipComment()) return byte;
    }
    return END;
  }

  /** Moves past the name that starts here, and returns its length. */
  skipWord(): number {
    const { bytes, at: start } = this;
    let at = start;
    while (at < bytes.length && IS_WORD[bytes[at] ?? END]) at++;
    this.at = at;
    return at - start;
  }

  /** The next name, or the empty string. */
  readWord(): string {
    this.skipTrivia();
    // For a few letters this is quicker than a call into Node's decoder.
    let word = '';
    for (let byte = this.peek(); IS_WORD[byte]; this.at++, byte = this.peek()) word += String.fromCharCode(byte);
    return word;
  }

  /** Whether this is the word that starts here. */
  isAt(word: Buffer): boolean {
    let same = 0;
    while (same < word.length && this.peek(same) === word[same]) same++;
    return same === word.length && !IS_WORD[this.peek(same)];
  }

  /** Moves past the quoted string that starts here. False when it holds an escape. */
  skipString(): boolean {
    const { bytes } = this;
    const quote = bytes[this.at];
    let plain = true;
    for (let at = this.at + 1; at < bytes.length && bytes[at] !== NEWLINE; at++) {
      if (bytes[at] === quote) {
        this.at = at + 1;
        return plain;
      }
      if (bytes[at] !== BACKSLASH) continue;
      plain = false;
      at += bytes[at + 1] === RETURN && bytes[at + 2] === NEWLINE ? 2 : 1;
      if (bytes[at] === NEWLINE) this.line++;
    }
    throw new ScanError('a string does not end');
  }

  /** The value of the next token, if it is a quoted string. */
  readString(): string | undefined {
    const byte = this.skipTrivia();
    if (byte !== QUOTE && byte !== DOUBLE_QUOTE) return undefined;
    const start = this.at;
    if (!this.skipString()) throw new ScanError('a module name holds an escape');
    return this.bytes.toString('utf8', start + 1, this.at - 1);
  }

  skipRegExp(): void {
    const { bytes } = this;
    let inClass = false;
    for (let at = this.at + 1; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte === END || byte === NEWLINE) break;
      if (byte === BACKSLASH) at++;
      else if (byte === OPEN_BRACKET) inClass = true;
      else if (byte === CLOSE_BRACKET) inClass = false;
      else if (byte === SLASH && !inClass) return void (this.at = at + 1);
    }
    throw new ScanError('a regular expression does not end');
  }

  /** Reads ahead, and comes back unless `read` says that it found what it wanted. */
  attempt(read: () => boolean): boolean {
    const { at, line } = this;
    const { imports, literals } = this.result;
    const importCount = imports.length;
    const literalCount = literals.length;
    if (read()) return true;
    this.at = at;
    this.line = line;
    // Setting a length is slow even when it changes nothing.
    if (imports.length > importCount) imports.length = importCount;
    if (literals.length > literalCount) literals.length = literalCount;
    return false;
  }
}
