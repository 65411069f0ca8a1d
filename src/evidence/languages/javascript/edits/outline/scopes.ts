// Which names are local where.
import type { Node } from '@babel/types';
import { declaredBy, namesIn } from './names.js';
import type { Draft } from './drafts.js';

export interface Scope {
  names: ReadonlySet<string>;
  /** The code that runs in it. */
  code: Draft;
  outer?: Scope;
  /** `this` is an instance or a class, and not any object that a function was put on. */
  isInClass?: boolean;
}

export function scopeOf(name: string, scope: Scope | undefined): Scope | undefined {
  while (scope && !scope.names.has(name)) scope = scope.outer;
  return scope;
}

export function within(outer: Scope, names: readonly string[], more?: Partial<Scope>): Scope {
  return names.length === 0 && !more ? outer : { ...outer, names: new Set(names), outer, ...more };
}

/** The names that are declared in a node for its own children. Functions are the caller's. */
export function namesOfBlock(node: Node): string[] {
  const lexical = (each: Node | null | undefined): string[] =>
    each?.type === 'VariableDeclaration' && each.kind === 'var' ? [] : declaredBy(each);
  switch (node.type) {
    case 'BlockStatement':
    case 'StaticBlock':
      return node.body.flatMap(lexical);
    case 'ForStatement':
      return lexical(node.init);
    case 'ForInStatement':
    case 'ForOfStatement':
      return lexical(node.left);
    case 'CatchClause':
      return namesIn(node.param);
    default:
      return [];
  }
}

const STATEMENT_FIELDS = 'body consequent alternate init left block handler finalizer cases'.split(' ');

/** The names that `var` declares anywhere in a function's body. */
export function hoistedIn(node: Node | null | undefined): string[] {
  if (node?.type === 'VariableDeclaration') return node.kind === 'var' ? declaredBy(node) : [];
  if (!node || !/(Statement|Clause|Case)$/.test(node.type)) return [];
  const fields = node as unknown as Record<string, Node | Node[] | undefined>;
  return STATEMENT_FIELDS.flatMap((field) => [fields[field]].flat().flatMap(hoistedIn));
}
