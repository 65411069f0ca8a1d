// Works out the strings and paths that expressions stand for, through variables that are given one value.
import { append } from '../../../util/collections.js';
import { ANY, ELSEWHERE } from '../../../util/path-text.js';
import type { Effect } from '../../effects/effect.js';
import { asksForRoot, bounded, rootSearch } from './paths.js';
import type { Code, Span } from './tokens.js';

export interface Value {
  text: string;
  /** The index that follows the expression. */
  end: number;
}

const DEEPEST = 24;
const MOST_BINDINGS = 64;

interface Binding {
  /** The index of its value. */
  start: number;
  /** Where it can be used. */
  scope: Span;
}

export abstract class Expressions {
  private readonly bindings = new Map<string, Binding[]>();
  /** By index. Null where there is none, or while it is being read. */
  private readonly values: (Value | null | undefined)[];
  /** Where a value starts that is only part of a longer one, or that counts where its variable is used. */
  private readonly parts = new Set<number>();
  private depth = 0;

  constructor(protected readonly code: Code) {
    this.values = code.tokens.map(() => undefined);
  }

  /** The expression at an index, if it is one that may build a path. */
  protected abstract read(index: number): Value | undefined;

  /** Whether the expression is only compared with or searched for. */
  protected abstract isPattern(start: number, end: number): boolean;

  /** Call it in the order of the code. */
  protected bind(name: string, start: number, scope: Span): void {
    append(this.bindings, name, { start, scope });
  }

  protected variable(index: number): Value | undefined {
    const all = this.bindings.get(this.code.at(index));
    if (!all || all.length > MOST_BINDINGS) return undefined;
    const visible = all.filter(({ scope }) => scope[0] <= index && index < scope[1]);
    const only = visible[0];
    if (!only || visible.length > 1) return undefined;
    const value = this.valueAt(only.start);
    // Other files can use what is declared outside of a function.
    if (value && only.scope[0] > 0) this.parts.add(only.start);
    return value && { text: value.text, end: index + 1 };
  }

  protected valueAt(index: number): Value | undefined {
    const known = this.values[index];
    if (known !== undefined || this.depth > DEEPEST) return known ?? undefined;
    this.values[index] = null;
    this.depth++;
    const value = this.read(index);
    this.depth--;
    return value && (this.values[index] = { text: bounded(value.text), end: value.end });
  }

  textOf(span: Span | undefined): string {
    const value = span && this.valueAt(span[0]);
    if (!value) return ANY;
    return value.end < span[1] ? value.text + ANY : value.text;
  }

  /** The text of an expression that goes into a longer one. */
  protected part(span: Span | undefined): string {
    if (span) this.absorb(span[0]);
    return this.textOf(span);
  }

  /** Keeps a value from being taken for a path of its own. */
  absorb(index: number): void {
    this.parts.add(index);
  }

  /** Every whole value in the code, with the index at which it starts. */
  mentions(): [number, Effect][] {
    const { tokens } = this.code;
    const values: [number, Value][] = [];
    for (let index = 0; index < tokens.length; index++) {
      const value = tokens[index]?.kind === 'mark' ? undefined : this.valueAt(index);
      if (value) values.push([index, value]);
    }
    return values.flatMap(([index, { text, end }]): [number, Effect][] => {
      const line = this.code.lineOf(index);
      if (asksForRoot(text)) return [[index, rootSearch(line)]];
      // A temporary file counts even as a part, since it shows where a computed read may lead.
      if (text !== ELSEWHERE && (this.parts.has(index) || this.isPattern(index, end))) return [];
      return [[index, { kind: 'string', text, line }]];
    });
  }
}
