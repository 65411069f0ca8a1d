// A workflow's expression, as far as its logic goes.

export type Condition =
  | { kind: '&&' | '||'; parts: Condition[] }
  | { kind: '!'; part: Condition }
  /** A comparison, a call or a value, as written. */
  | { kind: 'term'; text: string };

export interface Term {
  text: string;
  /** It stands under an odd number of negations. */
  isNegated: boolean;
}

const COMPARISON = /^([=!<>]=|[<>])$/;
const DEEPEST = 50;

/** Splits at `operator` where it stands outside of strings and brackets. */
export function splitAt(text: string, operator: RegExp): string[] {
  const parts = [''];
  let depth = 0;
  for (const [token] of text.matchAll(/'[^']*'|&&|\|\||[=!<>]=|./gs)) {
    if (token === '(') depth++;
    if (token === ')') depth--;
    if (depth === 0 && operator.test(token)) parts.push('');
    else parts.push(`${parts.pop()}${token}`);
  }
  return parts.map((part) => part.trim());
}

function parse(text: string, depth: number): Condition {
  for (const kind of depth < DEEPEST ? (['||', '&&'] as const) : []) {
    const parts = splitAt(text, kind === '||' ? /^\|\|$/ : /^&&$/);
    if (parts.length > 1) return { kind, parts: parts.map((part) => parse(part, depth + 1)) };
  }
  if (depth >= DEEPEST || splitAt(text, COMPARISON).length > 1) return { kind: 'term', text };
  if (text.startsWith('!')) return { kind: '!', part: parse(text.slice(1).trim(), depth + 1) };
  return /^\(.*\)$/s.test(text) ? parse(text.slice(1, -1).trim(), depth + 1) : { kind: 'term', text };
}

export function parseCondition(written: string): Condition {
  const text = written.trim().replace(/('[^']*')|\s+/g, (_, quoted?: string) => quoted ?? ' ');
  const inner = /^\$\{\{(.*)\}\}$/s.exec(text)?.[1]?.trim() ?? text;
  // Text around an expression makes it a string, whatever the expression says.
  if (inner.includes('${{')) return { kind: 'term', text };
  return parse(
    inner.replace(/\[ ?'([\w-]+)' ?\]/g, (whole, name: string, at: number) =>
      /[\w\])]/.test(inner.charAt(at - 1)) ? `.${name}` : whole,
    ),
    0,
  );
}

export function termsOf(condition: Condition, isNegated = false): Term[] {
  if (condition.kind === 'term') return [{ text: condition.text, isNegated }];
  if (condition.kind === '!') return termsOf(condition.part, !isNegated);
  return condition.parts.flatMap((part) => termsOf(part, isNegated));
}

/** Undefined when it depends on terms whose value is not known. */
export function valueOf(condition: Condition, termValue: (text: string) => boolean | undefined): boolean | undefined {
  if (condition.kind === 'term') return termValue(condition.text);
  if (condition.kind === '!') {
    const value = valueOf(condition.part, termValue);
    return value === undefined ? undefined : !value;
  }
  const values = condition.parts.map((part) => valueOf(part, termValue));
  const decisive = condition.kind === '||';
  return values.includes(decisive) ? decisive : values.includes(undefined) ? undefined : !decisive;
}

function negated(text: string): string {
  // `!` binds more tightly than any operator, with or without spaces around that.
  if (splitAt(text, /^([=!<>]=|[<>]|&&|\|\|)$/).length > 1) return `!(${text})`;
  return text.startsWith('!') ? text.slice(1) : `!${text}`;
}

/** The expression with its terms replaced, and the repeats that this makes dropped. */
export function rewritten(condition: Condition, replace: (text: string) => string): string {
  if (condition.kind === 'term') return replace(condition.text);
  if (condition.kind === '!') return negated(rewritten(condition.part, replace));
  const parts = [...new Set(condition.parts.map((part) => rewritten(part, replace)))];
  const needsBrackets = (part: string): boolean =>
    parts.length > 1 && condition.kind === '&&' && splitAt(part, /^\|\|$/).length > 1;
  return parts.map((part) => (needsBrackets(part) ? `(${part})` : part)).join(` ${condition.kind} `);
}
