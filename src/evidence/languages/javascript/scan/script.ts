// The quick scanner. It tracks just enough syntax to tell code from strings, comments, regular expressions and
// JSX text, and gives up where it cannot be sure. Tests hold it to the full parser's answer.
import type { Dialect } from '../files.js';
import {
  AMBIGUOUS,
  CONTEXTS,
  CONTROL,
  EXPRESSION,
  PROPERTY,
  ROLES,
  STOP,
  TRANSITIONS,
  TYPEOF,
  VALUE,
} from './automaton.js';
import {
  BACKSLASH,
  BACKTICK,
  CLOSE_BRACE,
  CLOSE_PAREN,
  Cursor,
  DOLLAR,
  DOT,
  DOUBLE_QUOTE,
  ScanError,
  EQUALS,
  GREATER,
  IS_WORD,
  LESS,
  NEWLINE,
  OPEN_BRACE,
  OPEN_PAREN,
  QUOTE,
  RETURN,
  SLASH,
} from './cursor.js';
import { skipElement } from './jsx.js';
import type { ScanResult } from './scan-result.js';
import { readCall, readDeclare, readExport, readImport } from './statements.js';
import type { Role } from './words.js';

const [BANG, HASH, MINUS, QUESTION] = Buffer.from('!#-?');
const TYPE_PARAMETERS = /^<\s*(const\s+)?[\w$]+\s*(,|=|:|extends\s|>\s*\()/;

class ScriptScanner extends Cursor {
  /** Bytes left for reading `<` as JSX in vain, which nesting could otherwise make exponential. */
  private retryBudget = this.bytes.length * 4;
  /** For each open parenthesis, the context after its close. */
  private readonly afterParens: number[] = [];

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
    if (this.scanCode()) throw new ScanError('a brace closes nothing');
  }

  private readonly scanBraces = (): void => {
    this.at++;
    if (!this.scanCode()) throw new ScanError('a brace is not closed');
  };

  /**
   * Scans to the end, or past a closing brace that opened before this call, in which case it returns true. Every byte
   * passes here, so the commonest tokens are read with no call.
   */
  private scanCode(): boolean {
    const { bytes, afterParens } = this;
    const transitions = TRANSITIONS;
    const end = bytes.length;
    const parens = afterParens.length;
    let braces = 0;
    for (let at = this.at, state = EXPRESSION; ;) {
      let byte = 0;
      for (; at < end; at++) {
        byte = bytes[at] ?? 0;
        const next = transitions[(state << 8) | byte] ?? STOP;
        if (next === STOP) break;
        state = next;
      }
      const role = ROLES[state];
      state = CONTEXTS[state] ?? VALUE;
      this.at = at++;
      if (role !== undefined) {
        state = this.afterWord(role, state);
        at = this.at;
      } else if (at > end) break;
      else if (byte === NEWLINE) this.line++;
      else if (byte === OPEN_PAREN) {
        afterParens.push(state === CONTROL ? EXPRESSION : VALUE);
        state = EXPRESSION;
      } else if (byte === CLOSE_PAREN) {
        if (afterParens.length === parens) throw new ScanError('a parenthesis closes nothing');
        state = afterParens.pop() ?? VALUE;
      } else if (byte === OPEN_BRACE) {
        braces++;
        state = EXPRESSION;
      } else if (byte !== CLOSE_BRACE) {
        state = this.afterToken(byte, state);
        at = this.at;
      } else if (braces-- > 0) state = AMBIGUOUS;
      else {
        if (afterParens.length > parens) throw new ScanError('a parenthesis is not closed');
        this.at = at;
        return true;
      }
    }
    if (braces > 0 || afterParens.length > parens) throw new ScanError('a bracket is not closed');
    return false;
  }

  private afterToken(byte: number, context: number): number {
    const start = this.at;
    if (byte === QUOTE || byte === DOUBLE_QUOTE) {
      if (this.skipString()) this.addLiteral(start + 1, this.at - 1);
      return VALUE;
    }
    if (byte === BACKTICK) {
      this.skipTemplate();
      return VALUE;
    }
    if (byte === SLASH) return this.skipComment() ? context : this.afterSlash(context);
    if (byte === LESS) return this.afterLess(context);
    if (byte === 0) throw new ScanError('the file is not UTF-8 text');
    if (byte >= 128 || byte === BACKSLASH) throw new ScanError('a name that is not plain ASCII');
    return byte === BANG ? this.afterBang(context) : this.afterSign(byte, context);
  }

  /** TypeScript's `a! / b` goes on with a value. */
  private afterBang(context: number): number {
    const isAttached = this.peek(-1) > 32;
    this.at++;
    if ((context !== VALUE && context !== AMBIGUOUS) || this.peek() === EQUALS) return EXPRESSION;
    return isAttached ? context : AMBIGUOUS;
  }

  /** So does `a++ / b`. */
  private afterSign(sign: number, context: number): number {
    const isDoubled = this.peek(1) === sign;
    // At a line's start, `-->` begins a comment in a script that is no module.
    if (isDoubled && sign === MINUS && this.peek(2) === GREATER) throw new ScanError('"-->" may start a comment');
    const isAttached = this.peek(-1) > 32 && this.peek(-1) !== SLASH;
    this.at += isDoubled ? 2 : 1;
    if (!isDoubled) return EXPRESSION;
    return context === VALUE && !isAttached ? AMBIGUOUS : context;
  }

  private afterWord(role: Role, before: number): number {
    const isProperty = before === PROPERTY;
    if (role === 'import') return !isProperty && readImport(this, before === TYPEOF) ? EXPRESSION : VALUE;
    if (role === 'export') return !isProperty && readExport(this) ? EXPRESSION : VALUE;
    if (role === 'declare') readDeclare(this);
    else if (this.hasEffect(role, isProperty)) this.result.needsParse = true;
    return VALUE;
  }

  /** Records a call that plainly names a module. Any other use of the word is for the full parser. */
  private hasEffect(role: Role, isProperty: boolean): boolean {
    if (role === 'require') return isProperty || !readCall(this, 'code');
    if (role === 'mock') return isProperty && !readCall(this, 'mock') && this.mayBeCall();
    return role === 'effect' || this.skipTrivia() === OPEN_PAREN;
  }

  /** Also with type arguments, or as `?.(`. */
  private mayBeCall(): boolean {
    const next = this.skipTrivia();
    return (
      next === OPEN_PAREN || next === LESS || (next === QUESTION && this.peek(1) === DOT && !IS_WORD[this.peek(2)])
    );
  }

  private startsLine(): boolean {
    const { bytes } = this;
    for (let at = this.at - 1; at >= 0 && (bytes[at] ?? 0) <= 32; at--)
      if (bytes[at] === NEWLINE || bytes[at] === RETURN) return true;
    return false;
  }

  /** In `a as B<C> / 2`, the `>` is no operator. */
  private mayFollowTypeArguments(): boolean {
    let back = -1;
    while (this.at + back > 0 && this.peek(back) <= 32) back--;
    return this.peek(back) === GREATER && this.peek(back - 1) !== EQUALS;
  }

  private afterSlash(context: number): number {
    if ((context === EXPRESSION || context === TYPEOF) && !this.mayFollowTypeArguments()) {
      this.skipRegExp();
      return VALUE;
    }
    // With no semicolon after a type, a line may begin with a regular expression.
    if (context !== VALUE || this.startsLine()) throw new ScanError('a slash may divide or start a regular expression');
    this.at++;
    return EXPRESSION;
  }

  private afterLess(context: number): number {
    const next = this.peek(1);
    if (next === SLASH || next === BANG) throw new ScanError('markup outside of JSX');
    if (this.dialect === 'ts' || context === VALUE || context === PROPERTY) {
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
      throw new ScanError('"<" may start JSX');
    }
    this.at++;
    return EXPRESSION;
  }

  private skipTemplate(): void {
    const { bytes } = this;
    const start = this.at + 1;
    let folderEnd = start;
    let hasHole = false;
    let at = start;
    for (let byte = bytes[at]; byte !== BACKTICK; byte = bytes[at]) {
      if (byte === undefined) throw new ScanError('a template does not end');
      if (byte === BACKSLASH) at++;
      if (bytes[at] === NEWLINE) this.line++;
      else if (bytes[at] === SLASH && !hasHole) folderEnd = at + 1;
      at++;
      if (byte !== DOLLAR || bytes[at] !== OPEN_BRACE) continue;
      hasHole = true;
      this.at = at;
      this.scanBraces();
      at = this.at;
    }
    // Of `fixtures/${name}.json`, the folder is known.
    this.addLiteral(start, hasHole ? folderEnd : at);
    this.at = at + 1;
  }
}

export function scanScript(bytes: Buffer, dialect: Dialect): ScanResult {
  const scanner = new ScriptScanner(bytes, dialect);
  try {
    scanner.scan();
    const { result } = scanner;
    // A copy sheds the spare room of a list that has grown, which is most of what a scan would hold.
    result.imports = result.imports.slice();
    result.literals = result.literals.slice();
    return result;
  } catch (error) {
    // A RangeError is nesting too deep for the stack.
    if (!(error instanceof ScanError || error instanceof RangeError)) throw error;
    return { ...scanner.result, needsParse: true, unreadable: error.message };
  }
}
