// Splits source into logical lines of tokens. Brackets nest, so that a parser can split a line at its top level.

export type Token = { line: number } & (
  | { type: 'word' | 'number' | 'mark'; text: string }
  /** An f-string's fields stand between its texts. */
  | { type: 'string'; text: ''; parts: (string | Token[])[]; written: string }
  /** `text` is the opening bracket. */
  | { type: 'group'; text: string; tokens: Token[] }
);

export interface Line {
  indent: number;
  tokens: Token[];
}

export class SourceError extends Error {
  /** `error` completes a sentence that begins with the place. */
  constructor(
    readonly line: number,
    error = 'cannot be read as Python',
  ) {
    super(error);
  }
}

/** CPython's own limit on nested brackets. */
export const MAX_BRACKET_DEPTH = 200;

const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };
const WORD = /[\w\u0080-\uffff]+/y;
/** A keyword may follow with no space, as in `1if x else 2`. */
const NUMBER = /0[xob][\da-f_]+|(?:\d[\d_]*\.?|\.(?=\d))[\d_]*(?:e[-+]?\d[\d_]*)?[jl]?/iy;
const MARK = /\.\.\.|->|(?:\*\*|\/\/|<<|>>|[-+*/%&|^@<>=!:])=?|[~.,;`]/y;
const STRING_PREFIX = /^(?:[rubft]|r[bft]|[buft]r)$/i;
const PLAIN_TEXT = /[^\\'"{}\n]+/y;
const ESCAPE = /\\(?:x[\da-f]{2}|u[\da-f]{4}|[0-7]{1,3}|N\{[\w -]*\}|[^{}])?/iy;
const ESCAPED: Record<string, string> = { n: '\n', t: '\t', r: '\r', '\n': '', '\\': '\\', "'": "'", '"': '"' };

function unescape(escape: string): string {
  if (/^\\[xu]./.test(escape)) return String.fromCharCode(Number.parseInt(escape.slice(2), 16));
  if (/^\\[0-7]/.test(escape)) return String.fromCharCode(Number.parseInt(escape.slice(1), 8));
  return ESCAPED[escape.slice(1)] ?? escape;
}

/** `body` is what follows the `#`. */
type OnComment = (body: string, line: number) => void;

/** A backslash that begins a line, or joins nothing to one. */
const LOOSE_BACKSLASH = /\\\n[ \t]*(#|\n|(?![^]))|(?<=^[ \t]*)\\/my;

class Lexer {
  private at = 0;
  private line = 1;

  constructor(
    private readonly source: string,
    private readonly onComment?: OnComment,
    private readonly onDoubt?: () => void,
  ) {}

  *lines(): Generator<Line> {
    while (this.at < this.source.length) {
      const margin = this.match(/[ \t\f]*/y);
      const indent = margin.slice(margin.lastIndexOf('\f') + 1).replaceAll('\t', '        ').length;
      const tokens = this.tokens('\n', 0);
      if (tokens.length > 0 && /\t| \f/.test(margin)) this.onDoubt?.();
      if (tokens.length > 0) yield { indent, tokens };
      this.at++;
      this.line++;
    }
  }

  private match(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.source)) return '';
    const text = this.source.slice(this.at, pattern.lastIndex);
    this.at = pattern.lastIndex;
    return text;
  }

  /** Reads up to one of the characters of `ends`, and stops on it. */
  private tokens(ends: string, depth: number): Token[] {
    const { source, line: firstLine } = this;
    if (depth > MAX_BRACKET_DEPTH)
      throw new SourceError(firstLine, `nests brackets more than ${MAX_BRACKET_DEPTH} deep`);
    const tokens: Token[] = [];
    while (this.at < source.length) {
      const character = source.charAt(this.at);
      if (character === ' ' || character === '\t' || character === '\f') this.at++;
      else if (ends.includes(character)) return tokens;
      else if (character === '#') {
        const comment = this.match(/[^\n]*/y);
        this.onComment?.(comment.slice(1), this.line);
      } else if (character === '\n' || (character === '\\' && source[this.at + 1] === '\n')) {
        LOOSE_BACKSLASH.lastIndex = this.at;
        if (character !== '\n' && LOOSE_BACKSLASH.test(source)) this.onDoubt?.();
        this.at += character === '\n' ? 1 : 2;
        this.line++;
      } else tokens.push(this.token(character, depth));
    }
    if (depth > 0) throw new SourceError(firstLine);
    return tokens;
  }

  private token(character: string, depth: number): Token {
    const { line, at: start } = this;
    const closer = CLOSERS[character];
    if (closer !== undefined) {
      this.at++;
      const tokens = this.tokens(closer, depth + 1);
      this.at++;
      return { type: 'group', text: character, tokens, line };
    }
    const number = character === '.' || (character >= '0' && character <= '9') ? this.match(NUMBER) : '';
    if (number !== '') return { type: 'number', text: number, line };
    const word = this.match(WORD);
    const next = this.source[this.at];
    if ((next === '"' || next === "'") && (word === '' || STRING_PREFIX.test(word))) {
      const parts = this.string(word.toLowerCase(), next, depth);
      return { type: 'string', text: '', parts, written: this.source.slice(start, this.at), line };
    }
    // Python compares identifiers in their compatibility form.
    if (word !== '') return { type: 'word', text: /\W/.test(word) ? word.normalize('NFKC') : word, line };
    const text = this.match(MARK);
    if (text === '') throw new SourceError(line);
    return { type: 'mark', text, line };
  }

  private string(prefix: string, mark: string, depth: number): (string | Token[])[] {
    const { source, line } = this;
    const quote = source.startsWith(mark.repeat(3), this.at) ? mark.repeat(3) : mark;
    const [isRaw, hasFields] = [prefix.includes('r'), /[ft]/.test(prefix)];
    const parts: (string | Token[])[] = [];
    let text = '';
    this.at += quote.length;
    for (text += this.match(PLAIN_TEXT); !source.startsWith(quote, this.at); text += this.match(PLAIN_TEXT)) {
      const character = source[this.at];
      if (character === undefined || (character === '\n' && quote === mark)) throw new SourceError(line);
      if (character === '\\') {
        const escape = this.match(isRaw ? /\\[^{}]?/y : ESCAPE);
        if (escape === '\\\n') this.line++;
        text += isRaw ? escape : unescape(escape);
      } else if (hasFields && character === '{' && source[this.at + 1] !== '{') {
        parts.push(text, this.field(depth + 1));
        text = '';
      } else {
        const isDoubled = hasFields && '{}'.includes(character) && source[this.at + 1] === character;
        this.at += isDoubled ? 2 : 1;
        if (character === '\n') this.line++;
        text += character;
      }
    }
    this.at += quote.length;
    parts.push(text);
    return parts;
  }

  /** A field of an f-string. A format after its colon changes the value, so the colon stays among the tokens. */
  private field(depth: number): Token[] {
    this.at++;
    const tokens = this.tokens(':}', depth);
    if (this.source[this.at] === ':') tokens.push({ type: 'mark', text: ':', line: this.line });
    while (this.source[this.at] !== '}') {
      const { line } = this;
      if (this.at >= this.source.length) throw new SourceError(line);
      if (this.source[this.at] === '{') tokens.push({ type: 'group', text: '(', tokens: this.field(depth + 1), line });
      else if (this.source[this.at++] === '\n') this.line++;
    }
    this.at++;
    return tokens;
  }
}

/**
 * Throws a `SourceError` on reaching text that cannot be Python. `onDoubt` hears of layout that Python may refuse or read
 * otherwise: a loose backslash, or indentation whose meaning depends on the width of a tab.
 */
export function linesOf(source: string, onComment?: OnComment, onDoubt?: () => void): Generator<Line> {
  return new Lexer(source, onComment, onDoubt).lines();
}

export function indexOf(tokens: readonly Token[], text: string): number {
  return tokens.findIndex((token) => token.text === text);
}

/** Splits at each of `separators`, but not among the parameters of a lambda. */
export function split(tokens: readonly Token[], ...separators: string[]): Token[][] {
  let current: Token[] = [];
  const pieces = [current];
  let lambdas = 0;
  for (const token of tokens) {
    if (lambdas === 0 && separators.includes(token.text)) pieces.push((current = []));
    else {
      if (token.text === 'lambda') lambdas++;
      else if (token.text === ':' && lambdas > 0) lambdas--;
      current.push(token);
    }
  }
  return pieces;
}
