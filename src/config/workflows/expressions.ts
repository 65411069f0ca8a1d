// Works out a workflow's `${{ }}` as far as the given contexts reach.
import { isRecord } from '../../util/collections.js';
import { parseCondition, splitAt, valueOf, type Condition } from '../paths-filter/conditions.js';
import { findKey, text } from './read.js';

/** Values by their names, such as `matrix` or `runner.os`. What a given mapping lacks is null, as on GitHub. */
export type Contexts = Record<string, unknown>;

const EXPRESSION = /\$\{\{((?:'[^']*'|[^'])*?)\}\}/g;
const lower = (value: unknown): string => text(value).toLowerCase();

const FUNCTIONS = new Map<string, (values: unknown[]) => unknown>([
  ['format', ([form, ...values]) => text(form).replace(/\{(\d+)\}/g, (_, at: string) => text(values[Number(at)]))],
  ['startswith', ([whole, part]) => lower(whole).startsWith(lower(part))],
  ['endswith', ([whole, part]) => lower(whole).endsWith(lower(part))],
  ['contains', ([whole, part]) => (Array.isArray(whole) ? whole.map(lower) : lower(whole)).includes(lower(part))],
  ['join', ([list, separator = ',']) => [list].flat().map(text).join(text(separator))],
  [
    'fromjson',
    ([json]) => {
      try {
        return JSON.parse(text(json)) as unknown;
      } catch {
        return undefined;
      }
    },
  ],
]);

function lookUp(name: string, contexts: Contexts): unknown {
  const keys = name.split('.');
  const known = keys.findLastIndex((_, at) => findKey(Object.keys(contexts), keys.slice(0, at + 1).join('.')));
  let value = contexts[findKey(Object.keys(contexts), keys.slice(0, known + 1).join('.')) ?? ''];
  for (const key of keys.slice(known + 1)) {
    if (value === undefined) break;
    const found = isRecord(value) ? findKey(Object.keys(value), key) : undefined;
    value = isRecord(value) && found !== undefined ? value[found] : null;
  }
  return typeof value === 'string' && value.includes('${{') ? undefined : value;
}

/** Values of different types are compared as numbers. */
function areEqual(one: unknown, other: unknown): boolean {
  return typeof one === typeof other ? lower(one) === lower(other) : Number(one) === Number(other);
}

function termValue(term: string, contexts: Contexts): unknown {
  const sides = splitAt(term, /^[=!]=$/);
  if (sides.length === 2) {
    const [one, other] = sides.map((side) => evaluate(side, contexts));
    const isUnequal = splitAt(term, /^!=$/).length > 1;
    return one === undefined || other === undefined ? undefined : areEqual(one, other) !== isUnequal;
  }
  if (/^'([^']|'')*'$/.test(term)) return term.slice(1, -1).replaceAll("''", "'");
  if (/^(true|false|null|-?(0|[1-9]\d*)(\.\d+)?)$/.test(term)) return JSON.parse(term);
  const [, name, given = ''] = /^(\w+) ?\((.*)\)$/s.exec(term) ?? [];
  if (name === undefined) return /^[\w.-]+$/.test(term) ? lookUp(term, contexts) : undefined;
  if (given.trim() === '') return contexts[`${name.toLowerCase()}()`];
  const values = splitAt(given, /^,$/).map((part) => evaluate(part, contexts));
  return values.includes(undefined) ? undefined : FUNCTIONS.get(name.toLowerCase())?.(values);
}

function valueIn(condition: Condition, contexts: Contexts): unknown {
  if (condition.kind === 'term') return termValue(condition.text, contexts);
  if (condition.kind === '!') {
    const value = valueIn(condition.part, contexts);
    return value === undefined ? undefined : !value;
  }
  const values = condition.parts.map((part) => valueIn(part, contexts));
  const at = values.findIndex((value) => value === undefined || Boolean(value) === (condition.kind === '||'));
  return values.at(at);
}

/** Undefined where it takes a context that is not given. */
export function evaluate(expression: string, contexts: Contexts): unknown {
  return valueIn(parseCondition(expression), contexts);
}

/** The text with each expression that can be worked out replaced by its value, and the others by `unknown`, if that is given. */
export function filled(written: string, contexts: Contexts, unknown?: string): string {
  return written.replace(EXPRESSION, (whole, expression: string) => {
    const value = evaluate(expression, contexts);
    return value === undefined ? (unknown ?? whole) : text(value);
  });
}

/** Whether an `if` holds. Undefined where that depends on what is not given. */
export function holds(written: unknown, contexts: Contexts): boolean | undefined {
  return valueOf(parseCondition(text(written) || 'true'), (term) => {
    const value = termValue(term, contexts);
    return value === undefined ? undefined : Boolean(value);
  });
}
