// Where a function may keep a result for later calls. A variable of the module always may. A member, or a variable of an
// enclosing function, does if it is set lazily: under a condition that asks whether it is set.
import type { Node } from '@babel/types';
import { append } from '../../../../../util/collections.js';
import { calledName, isCall, isFunction, isMember, type Call } from '../../syntax/parse.js';
import { withoutCasts } from '../types.js';
import { askedBy, holderOf, isBlank, lastOf, membersIn, placeOf, returns, rootName } from './conditions.js';
import { RoutineDraft } from './drafts.js';
import { namesIn, rootedPath, stringOf } from './names.js';
import { scopeOf, type Scope } from './scopes.js';

const FILLS = /^(set|add|push|unshift|put|store|save|register|insert)$/;
/** These ask by themselves. */
const FILLS_ONCE = /^(cache\w*|memo\w*|wrap|fetch|getOr\w+|ensure|remember)$/;
const FILLS_ARGUMENT = /^(assign|defineProperty|defineProperties)$/;
/** Methods of a store with names of its own. */
const [READS, WRITES] = [/^(read|get|has|exists|load|lookup|peek)/, /^(write|set|save|put|store|add)/];

/** A stretch of code that runs or not by what these names hold. */
interface Condition {
  names: string[];
  test: Node;
  start: number;
  end: number;
}

interface Write {
  target: Node;
  scope: Scope;
  /** It fills an object, and gives no variable a value. */
  isInside?: boolean;
  /** It asks by itself. */
  isLazy?: boolean;
  /** It is a function, which computes nothing yet. */
  isFunction?: boolean;
}

export class Stores {
  private readonly conditions: Condition[] = [];
  /** For a variable, the names that it is read from. */
  private readonly origins = new Map<string, string[]>();
  /** Statements of any kind that run by what members of `this` hold. */
  private readonly guards: Omit<Condition, 'test'>[] = [];
  /** The variables of the module that each function has looked something up in. */
  private readonly consulted = new Set<string>();
  private readonly fresh = new Set<string>();
  private readonly writes: Write[] = [];
  /** By name, where functions are called. */
  private readonly calls = new Map<string, number[]>();

  private ask(test: Node, { start, end }: Node, until = end): void {
    this.conditions.push({ names: askedBy(test), test, start: start ?? 0, end: until ?? 0 });
  }

  private guard({ start, end }: Node, ...heads: (Node | null | undefined)[]): void {
    const places = heads.flatMap((head) => (head ? membersIn(head) : [])).map(placeOf);
    const names = places.flatMap(({ root, names: [first] }) => (root.type === 'ThisExpression' && first) || []);
    if (names.length > 0) this.guards.push({ names, start: start ?? 0, end: end ?? 0 });
  }

  private isGuarded(target: Node): boolean {
    const [{ root, names }, at] = [placeOf(target), target.start ?? 0];
    const name = (root.type === 'ThisExpression' && names[0]) || '';
    return this.guards.some((each) => each.start <= at && at < each.end && each.names.includes(name));
  }

  private bind(target: Node, value: Node): void {
    const origin = holderOf(value);
    for (const name of namesIn(target))
      append(this.origins, name, target.type === 'Identifier' ? (origin ?? name) : `.${name}`);
  }

  private assign(target: Node, value: Node, scope: Scope): void {
    if (target.type === 'ObjectPattern' || target.type === 'ArrayPattern') {
      const parts = target.type === 'ObjectPattern' ? target.properties : target.elements;
      for (const part of parts) if (part) this.assign(part.type === 'ObjectProperty' ? part.value : part, value, scope);
    } else if (!isBlank(value)) this.writes.push({ target, scope, isFunction: isFunction(value) });
    // As in `if (this.isDirty) this.isDirty = false`.
    else if (value.type === 'BooleanLiteral' && this.isGuarded(target)) this.writes.push({ target, scope });
  }

  /** In `if (!store.x) fill(store)`, the callee may set the member. */
  private handOver({ arguments: given, start }: Call, scope: Scope): void {
    const isLasting = (name: string): boolean =>
      name !== 'arguments' && !(scopeOf(name, scope)?.code instanceof RoutineDraft);
    const handed = given.flatMap((each) => rootName(each) ?? []).filter(isLasting);
    const at = start ?? 0;
    for (const { test } of handed.length > 0 ? this.conditions.filter((each) => each.start <= at && at < each.end) : [])
      for (const target of membersIn(test))
        if (at >= (test.end ?? 0) && handed.includes(rootName(placeOf(target).root) ?? ''))
          this.writes.push({ target, scope, isLazy: true });
  }

  private call(node: Call, scope: Scope, code: RoutineDraft): void {
    const name = calledName(node) ?? '';
    const [first] = node.arguments;
    append(this.calls, name, node.start ?? 0);
    this.handOver(node, scope);
    if (!isMember(node.callee)) return;
    const [holder] = namesIn(node.callee.object);
    const key = holder !== undefined && !scopeOf(holder, scope) ? `${code.key} ${holder}` : undefined;
    const isLazy =
      (FILLS_ONCE.test(name) && node.arguments.some(isFunction)) ||
      (key !== undefined && WRITES.test(name) && this.consulted.has(key));
    if (key !== undefined && READS.test(name)) this.consulted.add(key);
    if (isLazy || FILLS.test(name)) this.writes.push({ target: node.callee.object, scope, isInside: true, isLazy });
    else if (FILLS_ARGUMENT.test(name) && first) this.writes.push({ target: first, scope, isInside: true });
    // A getter that puts its value in its own place asks nothing.
    if (
      name === 'defineProperty' &&
      code.takesNothing &&
      code.calledAs &&
      stringOf(node.arguments[1]) === code.calledAs
    )
      code.keeps.push({ member: code.calledAs });
  }

  note(node: Node, scope: Scope): void {
    const { code } = scope;
    if (!(code instanceof RoutineDraft)) return;
    if (node.type === 'IfStatement' || node.type === 'WhileStatement') this.guard(node, node.test);
    else if (node.type === 'ForStatement') this.guard(node, node.init, node.test);
    else if (node.type === 'SwitchStatement') this.guard(node, node.discriminant);
    if (node.type === 'IfStatement') this.ask(node.test, node, returns(node.consequent) ? code.node.end : node.end);
    else if (node.type === 'ConditionalExpression') this.ask(node.test, node);
    else if (node.type === 'LogicalExpression') this.ask(node.left, node);
    else if (isCall(node)) this.call(node, scope, code);
    else if (node.type === 'VariableDeclarator' && node.init) {
      this.bind(node.id, node.init);
      if (/^(Object|Array|New)Expression$/.test(node.init.type) || (isBlank(node.init) && isCall(node.init)))
        this.fresh.add(`${code.key} ${namesIn(node.id)[0]}`);
    } else if (node.type === 'AssignmentExpression') {
      const value = withoutCasts(node.right);
      if (/^(\?\?|\|\|)=$/.test(node.operator)) this.ask(node.left, node);
      else if (value.type === 'LogicalExpression') this.ask(value.left, node);
      else if (value.type === 'ConditionalExpression') this.ask(value.test, node);
      this.bind(node.left, value);
      this.assign(node.left, value, scope);
    }
  }

  private withOrigins(names: readonly string[]): Set<string> {
    const all = new Set(names);
    for (const name of all) for (const origin of this.origins.get(name) ?? []) all.add(origin);
    return all;
  }

  /** The condition may be around the write, or around a call of its function. */
  private isLazy(
    name: string,
    { target, isLazy }: Write,
    code: RoutineDraft,
    asking: Map<string, Condition[]>,
  ): boolean {
    const places = [target.start ?? 0, ...(this.calls.get(code.calledAs ?? '') ?? [])];
    const conditions = [...this.withOrigins([name])].flatMap((each) => asking.get(each) ?? []);
    return isLazy === true || conditions.some(({ start, end }) => places.some((at) => start <= at && at < end));
  }

  /** Gives each function its stores, once the whole file is known. */
  finish(): void {
    const asking = new Map<string, Condition[]>();
    for (const condition of this.conditions)
      for (const name of this.withOrigins(condition.names)) append(asking, name, condition);
    for (const write of this.writes) {
      const { code } = write.scope;
      if (!(code instanceof RoutineDraft)) continue;
      const { root, names, isWhole } = placeOf(write.target);
      const [first = '', last = ''] = [names[0], names.at(-1)];
      const isVariable = root.type === 'Identifier';
      const owner = isVariable ? scopeOf(first, write.scope)?.code : undefined;
      // A function may put its result in its own place.
      const isItself =
        isWhole && last === code.calledAs && (isVariable ? names.length === 1 && !owner : code.takesNothing);
      const isLazy =
        isItself || this.isGuarded(write.target) || this.isLazy(lastOf({ root, names, isWhole }), write, code, asking);
      if (isVariable && !(owner instanceof RoutineDraft) && (isLazy || !write.isFunction))
        code.keeps.push({ path: rootedPath(names) });
      const isNew =
        root.type === 'ThisExpression' ? isConstructor(code) : owner === code && this.fresh.has(`${code.key} ${first}`);
      if (isNew || !isLazy) continue;
      if (names.length > (isVariable ? 1 : 0)) code.keeps.push({ member: last });
      else if (owner instanceof RoutineDraft && owner !== code) code.keeps.push({ closure: owner, maker: owner });
      else if (write.isInside || !isWhole) code.keeps.push({ closure: code });
    }
    // A callback may keep what its maker has started: `load().then((value) => (kept = value))`.
    for (const code of new Set(this.writes.map(({ scope }) => scope.code))) {
      const stores = code.keeps.filter((store) => !('closure' in store));
      for (let each = code; each instanceof RoutineDraft && !each.calledAs; each = each.parent)
        if (each.parent instanceof RoutineDraft) each.parent.keeps.push(...stores);
    }
  }
}

function isConstructor({ node, calledAs = '' }: RoutineDraft): boolean {
  return 'kind' in node ? node.kind === 'constructor' : /^[A-Z][a-z]/.test(calledAs);
}
