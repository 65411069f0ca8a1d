// What a name holds when it is a parameter of a function that only its own file calls, or is assigned more than once.
import { ANY } from '../../../util/path-text.js';
import { ENVIRONMENT } from '../compiled/paths.js';
import type { Code, Span } from '../compiled/tokens.js';

export interface Evaluator {
  /** The top-level braces. */
  blocks: readonly Span[];
  textOf(span: Span | undefined): string;
  /** The argument of a call that gives the same place back, as `filepath.Abs` does. */
  keptPathAt(index: number): Span | undefined;
}

export interface Traced {
  texts: string[];
  /** The texts hold only if no other file of the package uses these functions. */
  functions: string[];
}

const MOST_STEPS = 200;

class Tracer {
  readonly functions = new Set<string>();
  private readonly seen = new Set<string>();

  constructor(
    private readonly code: Code,
    private readonly evaluator: Evaluator,
  ) {}

  private usesOf(name: string, [start, end]: Span): number[] {
    const found: number[] = [];
    for (let index = start; index < end; index++)
      if (this.code.at(index) === name && this.code.at(index - 1) !== '.') found.push(index);
    return found;
  }

  /** The index of the `func` whose body starts at `body`. */
  private headOf(body: number): number | undefined {
    let head: number | undefined;
    for (let index = 0; index < body; index = this.code.after(index)) {
      if (this.code.at(index) === '{') head = undefined;
      else if (this.code.at(index) === 'func') head ??= index;
    }
    return head;
  }

  /** Undefined when the name is not in the function's signature. */
  private passed(name: string, body: number): string[] | undefined {
    const { code } = this;
    const head = this.headOf(body);
    if (head === undefined) return [ANY];
    if (this.usesOf(name, [head, body]).length === 0) return undefined;
    const callee = code.at(head + 1);
    if (!/^[a-z]/.test(callee) || code.at(head + 2) !== '(') return [ANY];
    const parameters = code.items(head + 2);
    const place = parameters.findIndex(([start]) => code.at(start) === name && code.at(start + 1) !== '.');
    const uses = this.usesOf(callee, [0, code.tokens.length]).filter((index) => index !== head + 1);
    if (place < 0 || uses.length === 0) return [ANY];
    this.functions.add(callee);
    return uses.flatMap((index) => {
      const args = code.at(index + 1) === '(' ? code.items(index + 1) : [];
      return this.textsOf(args.length === parameters.length ? args[place] : undefined);
    });
  }

  /** What the use of a name at `index` assigns to it: nothing for a mere read. */
  private assigned(index: number): string[] {
    const { code } = this;
    let last = index;
    while (code.at(last + 1) === ',' && code.isWord(last + 2)) last += 2;
    const isOnLine = code.lineOf(last + 1) === code.lineOf(last);
    // A type follows where a function literal or `var` declares the name anew.
    const isDeclared = isOnLine && (code.isWord(last + 1) || /^[*.]$/.test(code.at(last + 1)));
    if (isDeclared || code.at(index - 1) === '&' || code.reads(last + 1, '+', '=')) return [ANY];
    const equals = code.at(last + 1) === ':' ? last + 2 : last + 1;
    if (code.at(equals) !== '=' || code.at(equals + 1) === '=') {
      // Other targets, such as fields, may follow it in an assignment.
      let next = last + 1;
      while (code.at(next) && code.lineOf(next) === code.lineOf(index) && !/^[)}{;=]$/.test(code.at(next)))
        next = code.after(next);
      return code.at(last + 1) === ',' && code.at(next) === '=' ? [ANY] : [];
    }
    if (code.at(index - 1) === ',') return [ANY];
    let end = equals + 1;
    while (end < code.tokens.length && code.lineOf(end) === code.lineOf(equals) && !/^[;,{}]$/.test(code.at(end)))
      end = code.after(end);
    return this.textsOf([equals + 1, end]);
  }

  textsOf(span: Span | undefined): string[] {
    const { code, evaluator } = this;
    if (!span || this.seen.size > MOST_STEPS) return [ANY];
    const [start, end] = span;
    const kept = evaluator.keptPathAt(start);
    if (kept && kept[1] + 1 === end) return this.textsOf(kept);
    const block = evaluator.blocks.find(([open, close]) => open < start && start < close);
    if (!block || end !== start + 1 || !code.isWord(start)) return [evaluator.textOf(span)];
    const name = code.at(start);
    const key = `${name} ${block[0]}`;
    if (this.seen.has(key)) return [];
    this.seen.add(key);
    const uses = this.usesOf(name, block);
    const [first = start] = uses;
    const passed = this.passed(name, block[0]);
    const isLocal = code.reads(first + 1, ':', '=') || code.reads(first + 3, ':', '=');
    // Any file may assign to a variable of the package.
    return [...(passed ?? (isLocal ? [] : [ANY])), ...uses.flatMap((index) => this.assigned(index))];
  }
}

/** Undefined unless all that the expression may be is known. */
export function trace(code: Code, evaluator: Evaluator, span: Span | undefined): Traced | undefined {
  const tracer = new Tracer(code, evaluator);
  const texts = [...new Set(tracer.textsOf(span))];
  const isKnown =
    texts.length > 0 && texts.every((text) => text !== '' && !text.includes(ANY) && !text.includes(ENVIRONMENT));
  return isKnown ? { texts, functions: [...tracer.functions] } : undefined;
}
