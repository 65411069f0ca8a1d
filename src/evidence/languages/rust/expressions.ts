// The strings and paths that Rust expressions stand for.
import { ANY, ELSEWHERE } from '../../../util/path-text.js';
import { ENVIRONMENT } from '../compiled/paths.js';
import { Expressions, type Value } from '../compiled/expressions.js';
import type { Code, Span } from '../compiled/tokens.js';

const KEEPS_VALUE =
  /^(unwrap\w*|expect|context|with_context|ok_or\w*|map_err|to_path_buf|to_owned|to_string\w*|to_str|as_\w+|into\w*|clone|canonicalize|display|path)$/;
const TEMPORARY = /^(temp_dir|tempdir|TempDir|NamedTempFile|home_dir)$/;
const SEARCHES = /^(contains|starts_with|ends_with|strip_prefix|strip_suffix|split\w*|trim\w*|replace|find)$/;

function variableValue(name: string): string {
  if (name === 'CARGO_MANIFEST_DIR') return '.';
  return /^(OUT_DIR|CARGO_TARGET_TMPDIR|CARGO_BIN_EXE_.*|HOME|RUSTC\w*)$/.test(name)
    ? ELSEWHERE
    : name === 'CARGO'
      ? 'cargo'
      : ENVIRONMENT;
}

export class RustExpressions extends Expressions {
  constructor(code: Code) {
    super(code);
    const scopes: Span[] = [[0, code.tokens.length]];
    for (let index = 0; index < code.tokens.length; index++) {
      while (scopes.length > 1 && index >= (scopes.at(-1)?.[1] ?? 0)) scopes.pop();
      if (code.at(index) === '{') scopes.push([index, code.after(index)]);
      if (!/^(let|const|static)$/.test(code.at(index))) continue;
      const isMutable = code.at(index + 1) === 'mut';
      const name = index + (isMutable ? 2 : 1);
      let equals = name + 1;
      while (equals < name + 12 && !/^[=;]$/.test(code.at(equals))) equals++;
      if (!code.isWord(name) || code.at(equals) !== '=' || !/^[:=]$/.test(code.at(name + 1))) continue;
      // A mark has no value, which leaves the variable unknown.
      const start = isMutable ? equals : equals + (code.at(equals + 1) === '&' ? 2 : 1);
      const scope = scopes.at(-1) ?? [0, 0];
      this.bind(code.at(name), start, code.at(index) === 'let' ? [start + 1, scope[1]] : [0, scope[1]]);
      this.absorb(name);
    }
  }

  /** The text of a call's first argument. */
  argument(open: number, isUsedUp = false): string {
    const [span] = this.code.items(open).map((item) => this.borrowed(item));
    return isUsedUp ? this.part(span) : this.textOf(span);
  }

  texts(open: number): string[] {
    return this.code.items(open).map((span) => this.textOf(this.borrowed(span)));
  }

  private borrowed([start, end]: Span): Span {
    return [this.code.at(start) === '&' ? start + 1 : start, end];
  }

  private format(open: number): string {
    const [format, ...values] = this.code.items(open).map((span) => this.borrowed(span));
    const text = this.part(format);
    return text.replace(/\{[^{}]*\}/g, (blank) =>
      blank === '{}' && !/\s/.test(text) ? this.part(values.shift()) : ANY,
    );
  }

  private operand(index: number): Value | undefined {
    const { code } = this;
    const text = code.stringAt(index);
    // Macros such as `include_dir!` expand the variable themselves.
    if (text !== undefined) return { text: text.replace(/^\$\{?CARGO_MANIFEST_DIR\}?/, '.'), end: index + 1 };
    if (!code.isWord(index) || code.at(index - 1) === '.' || code.reads(index - 2, ':', ':')) return undefined;
    let last = index;
    while (code.reads(last + 1, ':', ':') && code.isWord(last + 3)) last += 3;
    const [owner, name] = [last > index ? code.at(last - 3) : '', code.at(last)];
    const isMacro = code.at(last + 1) === '!';
    const open = last + (isMacro ? 2 : 1);
    if (code.at(open) !== '(') return last === index ? this.variable(index) : undefined;
    const value = (result: string): Value => ({ text: result, end: code.after(open) });
    if (isMacro ? /^(option_)?env$/.test(name) : /^var(_os)?$/.test(name))
      return value(variableValue(this.argument(open)));
    if (isMacro && name === 'concat')
      return value(
        code
          .items(open)
          .map((span) => this.part(span))
          .join(''),
      );
    if (isMacro && name === 'format') return value(this.format(open));
    if (/^((Utf8)?Path(Buf)?|String)$/.test(owner) && /^(new|from)$/.test(name))
      return value(this.argument(open, true));
    if (name === 'current_dir') return value('.');
    if (name === 'current_exe' || TEMPORARY.test(name) || TEMPORARY.test(owner)) return value(ELSEWHERE);
    return undefined;
  }

  protected read(index: number): Value | undefined {
    const { code } = this;
    const first = this.operand(index);
    if (!first) return undefined;
    for (let value: Value = first; ;) {
      const { text, end } = value;
      const method = code.at(end) === '.' && code.at(end + 2) === '(' ? code.at(end + 1) : '';
      const next = code.after(end + 2);
      if (code.at(end) === '?') value = { text, end: end + 1 };
      else if (KEEPS_VALUE.test(method)) value = { text, end: next };
      else if (method === 'join') value = { text: `${text}/${this.argument(end + 2, true)}`, end: next };
      // Beside the running test lie the workspace's other programs.
      else if (method === 'parent') value = { text: text === ELSEWHERE ? ANY : `${text}/..`, end: next };
      else return value;
    }
  }

  protected isPattern(start: number): boolean {
    const { code } = this;
    return (
      (code.at(start - 1) === '(' && SEARCHES.test(code.at(start - 2))) ||
      (code.at(start - 1) === '=' && /^[=!]$/.test(code.at(start - 2))) ||
      code.reads(start + 1, '=', '>')
    );
  }
}
