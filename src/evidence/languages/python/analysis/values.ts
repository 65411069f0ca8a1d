// What an expression may be, as far as that can be known without running it.
import { ANY } from '../../../../util/path-text.js';
import type { ClassDefinition, FunctionDefinition } from '../syntax/tree.js';

export type Value =
  /** A string or a path, as a path text. */
  | { kind: 'text'; text: string }
  /** What was read from the file at `path`, or that file opened. */
  | { kind: 'content'; path: string }
  /** Something of an outside module, by its dotted name. What it returns has `()` after that. */
  | { kind: 'symbol'; name: string }
  /** One of the repository's, as the file `from` names it. */
  | { kind: 'module'; name: string; from: string }
  /** `more` are elements at unknown places after `items`. */
  | { kind: 'list'; items: Values[]; more: Values }
  | { kind: 'dict'; keys: Values; values: Values }
  | { kind: 'function'; definition: FunctionDefinition }
  /** The class, or an instance of it. */
  | { kind: 'class'; definition: ClassDefinition }
  | { kind: 'unknown' };

/** Alternatives. `None` is none of them. */
export type Values = readonly Value[];

const MOST_ALTERNATIVES = 64;
const LONGEST_TEXT = 100_000;
/** Of all the alternatives that two parts can be joined into. */
const MOST_CHARACTERS = 1_000_000;

export const UNKNOWN: Values = [{ kind: 'unknown' }];

export function symbol(name: string): Values {
  return [{ kind: 'symbol', name }];
}

export function listOf(more: Values): Values {
  return [{ kind: 'list', items: [], more }];
}

function commonStart(texts: readonly string[]): string {
  const [first = ''] = texts;
  let length = 0;
  while (length < first.length && texts.every((text) => text[length] === first[length])) length++;
  return first.slice(0, length);
}

function limited(texts: readonly string[]): string[] {
  const distinct = [...new Set(texts)].map((text) =>
    text.length > LONGEST_TEXT ? ANY : text.replace(/\uE000{2,}/g, ANY),
  );
  return distinct.length > MOST_ALTERNATIVES ? [commonStart(distinct) + ANY] : distinct;
}

export function fromTexts(texts: readonly string[]): Values {
  return limited(texts).map((text) => ({ kind: 'text', text }));
}

export function union(alternatives: readonly Values[]): Values {
  let only: Values = [];
  for (const each of alternatives) {
    if (each.length === 0 || (each.length === 1 && each[0] === only[0])) continue;
    if (each.length > 1 || only.length > 0) return merged(alternatives);
    only = each;
  }
  return only;
}

function merged(alternatives: readonly Values[]): Values {
  const texts: string[] = [];
  const others = new Map<unknown, Value>();
  for (const each of alternatives) {
    for (const value of each) {
      if (value.kind === 'text') texts.push(value.text);
      else others.set(value.kind === 'symbol' ? value.name : value, value);
    }
  }
  const rest = others.size > MOST_ALTERNATIVES ? UNKNOWN : [...others.values()];
  return texts.length === 0 ? rest : fromTexts(texts).concat(rest);
}

/** Whatever is not a text may be any. */
export function textsOf(values: Values | undefined): string[] {
  return values?.length ? limited(values.map((value) => (value.kind === 'text' ? value.text : ANY))) : [ANY];
}

export function mapTexts(values: Values | undefined, change: (text: string) => string): Values {
  return fromTexts(textsOf(values).map(change));
}

/** Every way to take one text of each part, folded from the left. */
export function combine(parts: readonly Values[], join: (left: string, right: string) => string): Values {
  const [first = [''], ...rest] = parts.map(textsOf);
  const size = (texts: readonly string[]): number => texts.reduce((sum, { length }) => sum + length, 0);
  const product = (lefts: string[], rights: string[]): string[] =>
    size(lefts) * rights.length + size(rights) * lefts.length > MOST_CHARACTERS
      ? [ANY]
      : limited(lefts.flatMap((left) => rights.map((right) => join(left, right))));
  return fromTexts(rest.reduce(product, first));
}

/** What iterating gives. */
export function elementsOf(values: Values | undefined): Values {
  return union(
    (values ?? UNKNOWN).map((value) =>
      value.kind === 'list' ? [...value.items.flat(), ...value.more] : value.kind === 'dict' ? value.keys : UNKNOWN,
    ),
  );
}

/** `left + right`, or `left` after `right` was added to it. */
export function concatenate(left: Values, right: Values): Values {
  const isCollection = ({ kind }: Value): boolean => kind === 'list' || kind === 'dict';
  if (!left.some(isCollection) && !right.some(isCollection)) return combine([left, right], (a, b) => a + b);
  const joined = (a: Value, b: Value): Values => {
    if (a.kind === 'dict') {
      const { keys, values } = b.kind === 'dict' ? b : { keys: UNKNOWN, values: UNKNOWN };
      return [{ kind: 'dict', keys: union([a.keys, keys]), values: union([a.values, values]) }];
    }
    if (a.kind !== 'list' || b.kind !== 'list' || a.more.length > 0 || a.items.length > MOST_ALTERNATIVES) {
      const { items, more } = a.kind === 'list' ? a : { items: [], more: UNKNOWN };
      return [{ kind: 'list', items, more: union([more, elementsOf([b])]) }];
    }
    return [{ kind: 'list', items: [...a.items, ...b.items], more: b.more }];
  };
  return right.length === 0 ? left : union(left.flatMap((a) => right.map((b) => joined(a, b))));
}
