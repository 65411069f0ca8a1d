// Where a function may keep a result for later calls. A variable of the module always may. A member, or a variable of an
// enclosing function, does if it is set lazily: the file also asks somewhere whether it is set.
import type { Node } from '@babel/types';
import { append } from '../../../../../util/collections.js';
import { calledName, isCall, isMember } from '../../syntax/parse.js';
import { withoutCasts } from '../types.js';
import { RoutineDraft } from './drafts.js';
import { memberName, rootedPath } from './names.js';
import { scopeOf, type Scope } from './scopes.js';

const FILLS = /^(set|add|push|unshift|put|store|save|register|cache|memo\w*|wrap|fetch|getOr\w+|ensure|insert)$/;
const FILLS_ARGUMENT = /^(assign|defineProperty|defineProperties)$/;
const LOOKS_UP = /^(has|get|includes|hasOwnProperty|length|size)$/;

/** The root of a chain of members, and its names up to the first that is computed. */
function placeOf(given: Node): { root: Node; names: string[]; isWhole: boolean } {
  const node = withoutCasts(given);
  if (!isMember(node)) return { root: node, names: node.type === 'Identifier' ? [node.name] : [], isWhole: true };
  const [start, name] = [placeOf(node.object), memberName(node)];
  return start.isWhole && name !== undefined
    ? { ...start, names: [...start.names, name] }
    : { ...start, isWhole: false };
}

/** The last name of what a value is read from: `cache` in `this.cache.get(key)`. */
function holderOf(given: Node): string | undefined {
  const node = withoutCasts(given);
  if (isCall(node))
    return isMember(node.callee) && LOOKS_UP.test(calledName(node) ?? '') ? holderOf(node.callee.object) : undefined;
  return isMember(node) && LOOKS_UP.test(memberName(node) ?? '') ? holderOf(node.object) : placeOf(node).names.at(-1);
}

/** It is made of nothing that was computed. `true` is not: as a flag, it keeps work from being done again. */
function isBlank(given: Node): boolean {
  const node = withoutCasts(given);
  if (node.type === 'BooleanLiteral') return !node.value;
  if (node.type === 'ObjectExpression') return node.properties.length === 0;
  if (node.type === 'ArrayExpression') return node.elements.length === 0;
  if (isCall(node))
    return (
      /^(create|(Weak)?(Map|Set))$/.test(calledName(node) ?? '') &&
      node.arguments.every(isBlank) &&
      placeOf(node.callee).names[0] !== 'this' &&
      /^(Object|Weak|Map|Set)/.test(placeOf(node.callee).names[0] ?? '')
    );
  return node.type === 'NullLiteral' || (node.type === 'Identifier' && node.name === 'undefined');
}

const isNothing = (node: Node): boolean =>
  isBlank(node) || node.type === 'UnaryExpression' || (node.type === 'NumericLiteral' && node.value === 0);

export class Stores {
  private readonly asked = new Set<string>();
  /** For a variable, the names that it is read from. */
  private readonly origins = new Map<string, string[]>();
  private readonly fresh = new Set<string>();
  private readonly writes: { target: Node; scope: Scope; isInside: boolean }[] = [];

  private ask(given: Node | null | undefined): void {
    const node = given && withoutCasts(given);
    if (!node) return;
    if (node.type === 'UnaryExpression') this.ask(node.argument);
    else if (node.type === 'LogicalExpression') this.ask(node.right);
    else if (node.type !== 'BinaryExpression') this.asked.add(holderOf(node) ?? '');
    else if (node.operator === 'in') this.ask(node.right);
    else if (node.left.type === 'UnaryExpression' || isNothing(node.right) || node.right.type === 'Identifier')
      this.ask(node.left);
    else if (isNothing(node.left)) this.ask(node.right);
  }

  private assign(target: Node, value: Node, scope: Scope): void {
    const origin = target.type === 'Identifier' ? holderOf(value) : undefined;
    if (target.type === 'Identifier' && origin !== undefined) append(this.origins, target.name, origin);
    if (target.type === 'ObjectPattern' || target.type === 'ArrayPattern') {
      const parts = target.type === 'ObjectPattern' ? target.properties : target.elements;
      for (const part of parts) if (part) this.assign(part.type === 'ObjectProperty' ? part.value : part, value, scope);
    } else if (!isBlank(value)) this.writes.push({ target, scope, isInside: false });
  }

  note(node: Node, scope: Scope): void {
    if ('test' in node) this.ask(node.test);
    else if (node.type === 'LogicalExpression') this.ask(node.left);
    else if (node.type === 'VariableDeclarator' && node.init && node.id.type === 'Identifier') {
      const origin = holderOf(node.init);
      if (origin !== undefined) append(this.origins, node.id.name, origin);
      else if (/^(Object|Array|New)Expression$/.test(node.init.type))
        this.fresh.add(`${scope.code.label.key} ${node.id.name}`);
    } else if (node.type === 'AssignmentExpression') {
      if (/^(\?\?|\|\|)=$/.test(node.operator)) this.ask(node.left);
      this.assign(node.left, node.right, scope);
    } else if (isCall(node) && isMember(node.callee)) {
      const name = calledName(node) ?? '';
      const [first, key] = node.arguments;
      if (FILLS.test(name)) this.writes.push({ target: node.callee.object, scope, isInside: true });
      else if (FILLS_ARGUMENT.test(name) && first) this.writes.push({ target: first, scope, isInside: true });
      if (/^hasOwn$|^call$/.test(name) && key) this.ask(first);
      // A getter that puts its value in its own place asks nothing.
      const { code } = scope;
      const isGetter = code instanceof RoutineDraft && 'kind' in code.node && code.node.kind === 'get';
      if (isGetter && name === 'defineProperty' && code.calledAs) code.keeps.push({ member: code.calledAs });
    }
  }

  /** Gives each function its stores, once the whole file is known. */
  finish(): void {
    for (const name of this.asked) for (const origin of this.origins.get(name) ?? []) this.asked.add(origin);
    for (const { target, scope, isInside } of this.writes) {
      const { code } = scope;
      if (!(code instanceof RoutineDraft)) continue;
      const { root, names, isWhole } = placeOf(target);
      const [last = '', first = ''] = [names.at(-1), names[0]];
      const isVariable = root.type === 'Identifier';
      const owner = isVariable ? scopeOf(first, scope)?.code : undefined;
      const isMemberOfIt = names.length > (isVariable ? 1 : 0);
      if (isVariable && !(owner instanceof RoutineDraft)) code.keeps.push({ path: rootedPath(names) });
      const isNew =
        root.type === 'ThisExpression'
          ? 'kind' in code.node && code.node.kind === 'constructor'
          : owner === code && this.fresh.has(`${code.key} ${first}`);
      if (isNew || !this.asked.has(last)) continue;
      if (isMemberOfIt) code.keeps.push({ member: last });
      else if (owner instanceof RoutineDraft && (owner !== code || isInside || !isWhole))
        code.keeps.push({ closure: owner });
    }
  }
}
