// What a condition asks about, and where a value is read from or written to.
import type { Node } from '@babel/types';
import { calledName, isCall, isMember } from '../../syntax/parse.js';
import { withoutCasts } from '../types.js';
import { memberName, namesIn, stringOf } from './names.js';

const LOOKS_UP = /^(has|get|find|includes|hasOwnProperty|length|size)$/;

/** The root of a chain of members, and its names up to the first that is computed. */
export function placeOf(given: Node): { root: Node; names: string[]; isWhole: boolean } {
  const node = withoutCasts(given);
  if (!isMember(node)) return { root: node, names: namesIn(node), isWhole: true };
  const [start, name] = [placeOf(node.object), memberName(node)];
  if (!start.isWhole || name === undefined) return { ...start, isWhole: false };
  return { ...start, names: [...start.names, name] };
}

export function lastOf({ root, names }: ReturnType<typeof placeOf>): string {
  return `${root.type === 'Identifier' && names.length === 1 ? '' : '.'}${names.at(-1) ?? ''}`;
}

/** The last name of what a value is read from: `.cache` in `this.cache.get(key)`. A variable's has no dot. */
export function holderOf(given: Node): string | undefined {
  const node = withoutCasts(given);
  if (node.type === 'AwaitExpression') return holderOf(node.argument);
  if (isCall(node) && /^(hasOwn|call)$/.test(calledName(node) ?? '') && node.arguments[1] && node.arguments[0])
    return holderOf(node.arguments[0]);
  const part = isCall(node) ? node.callee : node;
  if (isMember(part) && LOOKS_UP.test(memberName(part) ?? '')) return holderOf(part.object);
  return isCall(node) || (!isMember(node) && node.type !== 'Identifier') ? undefined : lastOf(placeOf(node));
}

/** It is made of nothing that was computed. `true` is not: as a flag, it keeps work from being done again. */
export function isBlank(given: Node): boolean {
  const node = withoutCasts(given);
  if (node.type === 'BooleanLiteral') return !node.value;
  if (node.type === 'ObjectExpression') return node.properties.length === 0;
  if (node.type === 'ArrayExpression') return node.elements.length === 0;
  if (!isCall(node)) return node.type === 'NullLiteral' || namesIn(node)[0] === 'undefined';
  return (
    /^(Object\.create|(Weak)?(Map|Set))$/.test(placeOf(node.callee).names.join('.')) && node.arguments.every(isBlank)
  );
}

/** The names of which a condition asks whether they hold anything, or still the same. */
export function askedBy(given: Node): string[] {
  const node = withoutCasts(given);
  if (node.type === 'UnaryExpression') return askedBy(node.argument);
  if (node.type !== 'LogicalExpression' && node.type !== 'BinaryExpression') return [holderOf(node) ?? []].flat();
  const sides = [node.left, node.right];
  return sides.some((side) => (stringOf(side) ?? 'undefined') !== 'undefined') ? [] : sides.flatMap(askedBy);
}

/** The members that a condition tests. */
export function membersIn(given: Node): Node[] {
  const node = withoutCasts(given);
  if (node.type === 'UnaryExpression') return membersIn(node.argument);
  if (node.type === 'LogicalExpression' || node.type === 'BinaryExpression')
    return [node.left, node.right].flatMap(membersIn);
  if (node.type === 'VariableDeclaration')
    return node.declarations.flatMap(({ init }) => (init ? membersIn(init) : []));
  if (isCall(node)) return membersIn(node.callee);
  if (!isMember(node)) return [];
  return [LOOKS_UP.test(memberName(node) ?? '') ? node.object : node];
}

export const rootName = (node: Node): string | undefined =>
  node.type === 'ThisExpression' ? 'this' : namesIn(node)[0];

export function returns(node: Node): boolean {
  return node.type === 'ReturnStatement' || (node.type === 'BlockStatement' && node.body.some(returns));
}
