// Splits shell text into the words of its simple commands. It expands nothing: what a shell would compute is `ANY`.
import { ANY } from '../path-text.js';

/** Command substitutions, expansions and here-documents inside one another. */
export const MAX_SHELL_DEPTH = 50;

const BLANK = /[^\S\n]+|\\\r?\n|#[^\n]*/y;
const SEPARATOR = /&&|\|\||[\n;&|()]/y;
const HERE_DOCUMENT = /\d?<<(?!<)-?[ \t]*/y;
const OUTPUT = /(?:\d?>[>&|]?|&>>?|\d?<&)[ \t]*/y;
/** The file that is read stays among the words, since the command depends on it. */
const INPUT = /\d?<+/y;
const WORD_END = /[\s;&|()<>]/;
const BARE = /[^\s;&|()<>'"`$\\]+/y;
/** To sh, a backslash before a letter does nothing, so whoever wrote one meant a path on Windows. */
const WINDOWS_PATH = /[\w.@=*/-]+\\\w[\w.@*/\\-]*(?<!\\)(?![^\s;&|)])/y;
const VARIABLE = /[A-Za-z_]\w*|[\d*@#?$!-]/y;

/** The words of a simple command, or what stands between two. A substitution is in brackets. */
export type ShellToken = string[] | string;

class Unclosed extends Error {}

class Splitter {
  private at = 0;

  constructor(
    private readonly text: string,
    private readonly commands: ShellToken[],
    private depth: number,
  ) {}

  /** Reads to the end, or past the bracket that closes a `$(`. A substitution comes before the command that holds it. */
  list(isSubstitution = false): void {
    const delimiters: string[] = [];
    let words: string[] = [];
    let brackets = 0;
    if (isSubstitution) this.commands.push('(');
    while (this.at < this.text.length) {
      if (this.take(BLANK)) continue;
      if (this.take(HERE_DOCUMENT)) delimiters.push(this.word());
      else if (this.take(OUTPUT)) this.word();
      else if (!this.take(INPUT)) {
        const separator = this.take(SEPARATOR);
        if (!separator) {
          words.push(this.word());
          continue;
        }
        if (words.length > 0) this.commands.push(words);
        this.commands.push(separator);
        words = [];
        if (separator === '\n') for (const delimiter of delimiters.splice(0)) this.hereDocument(delimiter);
        if (separator === '(') brackets++;
        if (separator === ')' && --brackets < 0 && isSubstitution) return;
      }
    }
    if (words.length > 0) this.commands.push(words);
  }

  private take(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    const taken = pattern.exec(this.text)?.[0] ?? '';
    this.at += taken.length;
    return taken;
  }

  /** The text up to `closer`, which is passed over. */
  private until(closer: string): string {
    const end = this.text.indexOf(closer, this.at);
    if (end < 0) throw new Unclosed();
    const taken = this.text.slice(this.at, end);
    this.at = end + 1;
    return taken;
  }

  private nested(read: () => unknown): string {
    if (++this.depth > MAX_SHELL_DEPTH) throw new RangeError('it nests too deeply');
    read();
    this.depth--;
    return ANY;
  }

  /** A shell may be what reads it, so its lines count as commands. */
  private hereDocument(delimiter: string): void {
    while (this.at < this.text.length) {
      const line = this.take(/[^\n]*\n?/y);
      if (line.trim() === delimiter) return;
      this.nested(() => split(line, this.commands, this.depth));
    }
  }

  private word(): string {
    let word = this.take(WINDOWS_PATH).replaceAll('\\', '/');
    while (this.at < this.text.length && !WORD_END.test(this.text.charAt(this.at))) {
      if (this.take(/\$?'/y)) word += this.until("'");
      else if (this.take(/"/y)) word += this.quoted('"');
      else if (this.take(/\\\r?\n/y)) continue;
      else word += this.take(BARE) || this.take(/\\[^]/y).slice(1) || this.special();
    }
    return word;
  }

  /** Inside double quotes, or the braces of `${…}`. */
  private quoted(closer: string): string {
    let text = '';
    while (this.text[this.at] !== closer) {
      if (this.at >= this.text.length) throw new Unclosed();
      if (!this.take(/\\\r?\n/y))
        text += this.take(/[^"}`$\\]+/y) || this.take(/\\["`$\\]/y).slice(1) || this.special();
    }
    this.at++;
    return text;
  }

  /** An expansion, or else one character that stands for itself. */
  private special(): string {
    const sign = this.text.charAt(this.at++);
    if (sign === '`') return this.nested(() => split(this.until('`'), this.commands, this.depth));
    if (sign !== '$') return sign;
    if (this.take(/\(/y)) return this.nested(() => this.list(true));
    if (this.take(/\{/y)) return this.nested(() => this.quoted('}'));
    return this.take(VARIABLE) ? ANY : sign;
  }
}

function split(text: string, commands: ShellToken[], depth: number): void {
  const known = commands.length;
  try {
    new Splitter(text, commands, depth).list();
  } catch (error) {
    if (!(error instanceof Unclosed)) throw error;
    // It is one line of many, or is meant for cmd.exe. Its words still count.
    commands.length = known;
    new Splitter(text.replace(/['"`]|(?<=\$)\{/g, ' '), commands, depth).list();
  }
}

/** Text that nests too deeply is one command whose name is not known. */
export function shellTokens(text: string): ShellToken[] {
  const commands: ShellToken[] = [];
  try {
    split(text, commands, 0);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return [[ANY]];
  }
  return commands;
}

export function shellWords(text: string): string[][] {
  return shellTokens(text).filter((token) => typeof token !== 'string');
}
