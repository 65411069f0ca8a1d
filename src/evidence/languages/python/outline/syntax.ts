// The pieces of statements that an outline asks for.
import { memoizedBy } from '../../../../util/collections.js';
import type { SyntaxNode } from '../../../edits/syntax.js';
import { afterKeyword, keywordOf, syntaxOf, type Statement } from '../syntax/statements.js';
import { indexOf, split, type Token } from '../syntax/tokens.js';
import { isName, itemsIn } from '../syntax/validate-expressions.js';
import { AUGMENTED } from '../syntax/validate.js';

/** A name that an import binds. */
export interface Imported {
  /** `*` for a star import. */
  name: string;
  /** The module that is loaded, with its leading dots. */
  loads: string;
  /** The module that is bound, or that `member` is taken from. */
  source: string;
  member?: string;
}

export interface Parameter {
  name: string;
  /** With its stars. */
  written: Token[];
  annotation: Token[];
  fallback: Token[];
}

export interface Assignment {
  targets: Token[][];
  annotation: Token[];
  /** Empty for a bare annotation. */
  value: Token[];
  isAugmented: boolean;
}

/** A statement with the decorators above it. */
export interface Decorated extends Statement {
  decorators: Statement[];
  /** As it stands in the source. */
  own: Statement;
}

const write = (node: SyntaxNode | string): string =>
  typeof node === 'string' ? node : `${node.type} ${node.children.map(write).join(' ')} )`;

/** Equal only for the same code. */
export const digestOf = (tokens: readonly Token[]): string => syntaxOf(tokens).map(write).join(' ');

export const inside = (token: Token | undefined): Token[] => (token?.type === 'group' ? token.tokens : []);

/** Each token, and those in its brackets and fields. */
export function flatten(tokens: readonly Token[], found: Token[] = []): Token[] {
  for (const token of tokens) {
    found.push(token);
    if (token.type === 'group') flatten(token.tokens, found);
    else if (token.type === 'string')
      for (const part of token.parts) if (typeof part !== 'string') flatten(part, found);
  }
  return found;
}

/** The value of strings that have no fields. */
export function textOf(tokens: readonly Token[] | undefined): string | undefined {
  const parts = tokens?.map((token) =>
    token.type === 'string' && token.parts.length === 1 ? token.parts[0] : undefined,
  );
  return parts?.length && parts.every((part) => typeof part === 'string') ? parts.join('') : undefined;
}

/** The names of the `a.b.c` that begins at `start`. It takes up one token less than twice their number. */
export function chainAt(tokens: readonly Token[], start = 0): string[] {
  const chain: string[] = [];
  for (let at = start; isName(tokens[at]) && (at === start || tokens[at - 1]?.text === '.'); at += 2)
    chain.push(tokens[at]?.text ?? '');
  return chain;
}

/** The names of `a.b.c`, where that is all. */
export function onlyChain(tokens: readonly Token[]): string[] | undefined {
  const chain = chainAt(tokens);
  return tokens.length === chain.length * 2 - 1 ? chain : undefined;
}

export const withDecorators = memoizedBy((statements: readonly Statement[]): Decorated[] => {
  const [found, decorators]: [Decorated[], Statement[]] = [[], []];
  for (const own of statements) {
    if (keywordOf(own) === '@') decorators.push(own);
    else found.push({ line: own.line, tokens: own.tokens, block: own.block, own, decorators: decorators.splice(0) });
  }
  return found;
});

/** The statements that run in a scope, without those of its functions and classes. */
export const statementsOf: (statements: readonly Statement[]) => Decorated[] = memoizedBy((statements) =>
  withDecorators(statements).flatMap((each) =>
    each.block && !isDefinition(each) ? [each, ...statementsOf(each.block)] : each,
  ),
);

export const isDefinition = (statement: Statement): boolean => /^(def|class)$/.test(keywordOf(statement));

export const nameOf = (definition: Statement): string => afterKeyword(definition)[0]?.text ?? '';

/** What stands in the round brackets of a `def` or `class`. */
export const itemsOf = (definition: Statement): Token[][] =>
  itemsIn(inside(definition.tokens.find(({ text }) => text === '(')));

export function docstringOf(block: readonly Statement[] = []): Statement | undefined {
  return textOf(block[0]?.tokens) === undefined ? undefined : block[0];
}

export function parametersOf(definition: Statement): Parameter[] {
  return itemsOf(definition).map((item) => {
    const [declaration = [], fallback = []] = split(item, '=');
    const [written = [], annotation = []] = split(declaration, ':');
    return { name: written.at(-1)?.text ?? '', written, annotation, fallback };
  });
}

export function resultOf({ tokens }: Statement): Token[] {
  const arrow = indexOf(tokens, '->');
  return arrow < 0 ? [] : tokens.slice(arrow + 1);
}

export function assignmentOf({ tokens, block }: Statement): Assignment | undefined {
  const sign = block
    ? undefined
    : tokens.find(({ text }) => text === ':' || text === '=' || (text.endsWith('=') && AUGMENTED.test(text)));
  if (!sign) return undefined;
  const operator = sign.text.length > 1 ? sign.text : undefined;
  const [first = [], ...rest] = split(tokens, operator ?? '=');
  const [target = [], annotation = []] = split(first, ':');
  if (rest.length === 0 && annotation.length === 0) return undefined;
  const value = rest.pop() ?? [];
  return { targets: [target, ...rest], annotation, value, isAugmented: operator !== undefined };
}

export function importsOf({ tokens }: Statement): Imported[] {
  if (tokens[0]?.text !== 'import' && tokens[0]?.text !== 'from') return [];
  const joined = (words: readonly Token[]): string => words.map(({ text }) => text).join('');
  const at = indexOf(tokens, 'import');
  const from = joined(tokens.slice(1, at));
  return itemsIn(tokens[at + 1]?.text === '(' ? inside(tokens[at + 1]) : tokens.slice(at + 1)).map((item) => {
    const [name = '', alias] = split(item, 'as').map(joined);
    const [top = ''] = name.split('.');
    if (at > 0) return { name: alias ?? name, loads: from, source: from, member: name };
    return { name: alias ?? top, loads: name, source: alias === undefined ? top : name };
  });
}

/** The single targets of `a, (b.c, *d[0])`. */
export function targetsIn(tokens: readonly Token[]): Token[][] {
  return itemsIn(tokens).flatMap((item) => {
    const target = item[0]?.text === '*' ? item.slice(1) : item;
    return target.length === 1 && target[0]?.type === 'group' ? targetsIn(target[0].tokens) : [target];
  });
}

/** What a statement assigns to or deletes. It leaves out `:=` and patterns. */
export function targetsOf(statement: Statement): Token[][] {
  const [keyword, rest] = [keywordOf(statement), afterKeyword(statement)];
  if (keyword === 'del') return targetsIn(rest);
  if (keyword === 'for') return targetsIn(split(rest, 'in')[0] ?? []);
  if (keyword === 'with' || keyword === 'except')
    return itemsIn(rest).flatMap((item) => targetsIn(split(item, 'as')[1] ?? []));
  return assignmentOf(statement)?.targets.flatMap(targetsIn) ?? [];
}

/** The names that a statement binds, other than by an import. */
export function namesBoundBy(statement: Statement): string[] {
  if (isDefinition(statement)) return [nameOf(statement)];
  return targetsOf(statement).flatMap((target) => (target.length === 1 ? target.map(({ text }) => text) : []));
}

const isYield = (token: Token): boolean => token.text === 'yield' || inside(token).some(isYield);
export const yields = ({ block = [] }: Statement): boolean =>
  statementsOf(block).some(({ tokens }) => tokens.some(isYield));
