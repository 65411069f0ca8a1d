// The quick scanner. It tracks just enough syntax to tell code from strings, comments, regular expressions and
// JSX text, and gives up where it cannot be sure. Tests hold it to the full parser's answer.
import type { Dialect } from '../files.js';
import {
  BACKSLASH,
  BACKTICK,
  CLOSE_BRACE,
  CLOSE_BRACKET,
  CLOSE_PAREN,
  Cursor,
  DOLLAR,
  DOT,
  DOUBLE_QUOTE,
  Doubt,
  EQUALS,
  GREATER,
  IS_WORD,
  LESS,
  NEWLINE,
  OPEN_BRACE,
  OPEN_PAREN,
  QUOTE,
  SLASH,
} from './cursor.js';
import { skipElement } from './jsx.js';
import type { ScanResult } from './scan-result.js';
import { readCall, readDeclare, readExport, readImport } from './statements.js';
import { roleOf, type Role } from './words.js';

// What the last token says of the next one.
const EXPRESSION = 0;
const VALUE = 1;
const PROPERTY = 2;
const CONTROL = 3;
const TYPEOF = 4;
const AMBIGUOUS = 5;

const [PLUS, MINUS, BANG, HASH] = Buffer.from('+-!#');
const TYPE_PARAMETERS = /^<\s*(const\s+)?[\w$]+\s*(,|=|:|extends\s|>\s*\()/;

class ScriptScanner extends Cursor {
  /** Bytes left for reading `<` as JSX in vain, which nesting could otherwise make exponential. */
  private retryBudget = this.bytes.length * 4;

  constructor(
    bytes: Buffer,
    private readonly dialect: Dialect,
  ) {
    super(bytes, dialect === 'js');
  }

  scan(): void {
    if (this.peek() === 0xef && this.peek(1) === 0xbb && this.peek(2) === 0xbf) this.at = 3;
    if (this.peek() === HASH && this.peek(1) === BANG)
      this.at = this.bytes.includes(NEWLINE) ? this.bytes.indexOf(NEWLINE) : this.bytes.length;
    if (this.scanCode()) throw new Doubt('a brace closes nothing');
  }

  private readonly scanBraces = (): void => {
    this.at++;
    if (!this.scanCode()) throw new Doubt('a brace is not closed');
  };

  /** Scans to the end, or past a closing brace that opened before this call, in which case it returns true. */
  private scanCode(): boolean {
    const { bytes } = this;
    const afterParens: number[] = [];
    let braces = 0;
    let state = EXPRESSION;
    while (this.at < bytes.length) {
      const start = this.at;
      const byte = bytes[start] ?? 0;
      if (IS_WORD[byte]) {
        let end = start + 1;
        while (end < bytes.length && IS_WORD[bytes[end] ?? 0]) end++;
        this.at = end;
        const role = roleOf(bytes, start, end);
        state = role === undefined ? VALUE : this.afterWord(role, state);
        continue;
      }
      if (byte <= 32) {
        if (byte === NEWLINE) this.line++;
        else if (byte === 0) throw new Doubt('the file is not UTF-8 text');
        this.at++;
        continue;
      }
      switch (byte) {
        case QUOTE:
        case DOUBLE_QUOTE:
          if (this.skipString()) this.addLiteral(start + 1, this.at - 1);
          state = VALUE;
          continue;
        case BACKTICK:
          this.skipTemplate();
          state = VALUE;
          continue;
        case SLASH:
          if (!this.skipComment()) state = this.afterSlash(state);
          continue;
        case LESS:
          state = this.afterLess(state);
          continue;
        case OPEN_PAREN:
          afterParens.push(state === CONTROL ? EXPRESSION : VALUE);
          state = EXPRESSION;
          break;
        case CLOSE_PAREN:
          if (afterParens.length === 0) throw new Doubt('a parenthesis closes nothing');
          state = afterParens.pop() ?? VALUE;
          break;
        case OPEN_BRACE:
          braces++;
          state = EXPRESSION;
          break;
        case CLOSE_BRACE:
          state = AMBIGUOUS;
          if (braces-- > 0) break;
          if (afterParens.length > 0) throw new Doubt('a parenthesis is not closed');
          this.at++;
          return true;
        case CLOSE_BRACKET:
          state = VALUE;
          break;
        default:
          state = this.afterPunctuation(byte, state);
      }
      this.at++;
    }
    if (braces > 0 || afterParens.length > 0) throw new Doubt('a bracket is not closed');
    return false;
  }

  private afterPunctuation(byte: number, state: number): number {
    const before = this.peek(-1);
    if (byte >= 128 || byte === BACKSLASH) throw new Doubt('a name that is not plain ASCII');
    if (byte === HASH) return PROPERTY;
    if (byte === DOT) return before === DOT ? EXPRESSION : PROPERTY;
    // `a++ / b` and TypeScript's `a! / b` go on with a value.
    if ((byte === PLUS || byte === MINUS) && this.peek(1) === byte) {
      this.at++;
      return state;
    }
    if (byte === BANG && state === VALUE && before > 32 && this.peek(1) !== EQUALS) return VALUE;
    // After type arguments a slash divides; after a comparison it starts a regular expression.
    return byte === GREATER && before !== EQUALS ? AMBIGUOUS : EXPRESSION;
  }

  private afterWord(role: Role, state: number): number {
    const isProperty = state === PROPERTY;
    switch (role) {
      case 'import':
        return !isProperty && readImport(this, state === TYPEOF) ? EXPRESSION : VALUE;
      case 'export':
        return !isProperty && readExport(this) ? EXPRESSION : VALUE;
      case 'require':
        if (isProperty || !readCall(this, 'code')) this.result.needsParse = true;
        return VALUE;
      case 'mock':
        if (isProperty && !readCall(this, 'mock') && [OPEN_PAREN, LESS].includes(this.skipTrivia()))
          this.result.needsParse = true;
        return VALUE;
      case 'effect':
      case 'effect-when-called':
        if (role === 'effect' || this.skipTrivia() === OPEN_PAREN) this.result.needsParse = true;
        return VALUE;
      case 'declare':
        readDeclare(this);
        return VALUE;
      case 'typeof':
        return isProperty ? VALUE : TYPEOF;
      case 'control':
        return isProperty ? VALUE : CONTROL;
      case 'contextual':
        return isProperty ? VALUE : AMBIGUOUS;
      case 'operator':
        // `for await (` is still a loop's head.
        return isProperty ? VALUE : state === CONTROL ? CONTROL : EXPRESSION;
    }
  }

  private startsLine(): boolean {
    let back = -1;
    while (this.peek(back) <= 32 && this.peek(back) !== NEWLINE && this.at + back > 0) back--;
    return this.peek(back) === NEWLINE;
  }

  private afterSlash(state: number): number {
    if (state === EXPRESSION || state === TYPEOF) {
      this.skipRegExp();
      return VALUE;
    }
    // With no semicolon after a type, a line may begin with a regular expression.
    if (state !== VALUE || this.startsLine()) throw new Doubt('a slash may divide or start a regular expression');
    this.at++;
    return EXPRESSION;
  }

  private afterLess(state: number): number {
    const next = this.peek(1);
    if (next === SLASH || next === BANG) throw new Doubt('markup outside of JSX');
    if (this.dialect === 'ts' || state === VALUE || state === PROPERTY) {
      this.at += next === LESS ? 2 : 1;
      return EXPRESSION;
    }
    const start = this.at;
    const isElement = this.attempt(() => {
      const found = skipElement(this, this.scanBraces);
      if (!found) this.retryBudget -= this.at - start;
      return found;
    });
    if (isElement) return VALUE;
    if (this.retryBudget < 0 || !TYPE_PARAMETERS.test(this.bytes.toString('latin1', start, start + 120))) {
      throw new Doubt('"<" may start JSX');
    }
    this.at++;
    return EXPRESSION;
  }

  private skipTemplate(): void {
    const start = ++this.at;
    let firstHole = -1;
    for (let byte = this.peek(); byte !== BACKTICK; byte = this.peek()) {
      if (this.at >= this.bytes.length) throw new Doubt('a template does not end');
      if (byte === BACKSLASH) this.at++;
      if (this.peek() === NEWLINE) this.line++;
      this.at++;
      if (byte !== DOLLAR || this.peek() !== OPEN_BRACE) continue;
      if (firstHole < 0) firstHole = this.at - 1;
      this.scanBraces();
    }
    // Of `fixtures/${name}.json`, the folder is known.
    this.addLiteral(
      start,
      firstHole < 0 ? this.at : Math.max(start, this.bytes.subarray(start, firstHole).lastIndexOf(SLASH) + start + 1),
    );
    this.at++;
  }
}

export function scanScript(bytes: Buffer, dialect: Dialect): ScanResult {
  const scanner = new ScriptScanner(bytes, dialect);
  try {
    scanner.scan();
    return scanner.result;
  } catch (error) {
    // A RangeError is nesting too deep for the stack.
    if (!(error instanceof Doubt || error instanceof RangeError)) throw error;
    return { ...scanner.result, needsParse: true, doubt: error.message };
  }
}
