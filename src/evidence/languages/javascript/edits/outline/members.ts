// Cuts a value with no effect into declarations: one for each member of an object, a class or an enum.
import type { Node } from '@babel/types';
import { groupBy } from '../../../../../util/collections.js';
import type { NamePath } from '../../../../edits/outline.js';
import { calledName, isCall, isFunction, lineOf } from '../../syntax/parse.js';
import { isErased, withoutCasts } from '../types.js';
import type { Draft } from './drafts.js';
import { chainOf, EXPORTS, keyOf, ownKey } from './names.js';
import type { DeclarationDraft, Namespace } from './namespace.js';
import { Evaluation, type Value } from './values.js';

/** The language, Node or a common library asks whether an object has one of these, or how many parameters it takes. */
const CONVENTIONAL =
  /^(constructor|then|catch|finally|toJSON|toString|valueOf|next|return|throw|inspect|pipe|on|emit|write|read|end|close|destroy|handle\w*|equals|asymmetricMatch|subscribe|render|[_@].*)$/;
/** The members of members are told apart no further. */
const DEEPEST = 3;

type Class = Extract<Node, { type: 'ClassExpression' | 'ClassDeclaration' }>;

function declareClass(space: Namespace, path: NamePath, node: Class, { inherits }: Value): void {
  const fields: string[] = [];
  for (const member of node.body.body.filter((each) => !isErased(each))) {
    const name = ownKey(member) ?? '@computed';
    const draft = space.declare([...path, name], [member], lineOf(member), { isInClass: true });
    const routine = draft.inner.find((each) => each.node === member);
    const isPlain = routine && 'kind' in member && member.kind === 'method' && !inherits && !CONVENTIONAL.test(name);
    Object.assign(draft, { routine, member: isPlain ? 'named' : 'implicit' });
    if (!routine) fields.push(name);
    for (const each of draft.inner) each.calledAs ??= name;
  }
  // Fields get their values in turn.
  if (fields.length > 1) space.declare([...path, '@fields'], fields, lineOf(node)).member = 'implicit';
}

function plainProperties(node: Node): Node[] | undefined {
  const isFrozen = isCall(node) && calledName(node) === 'freeze' && node.arguments[0];
  const object = isFrozen ? withoutCasts(isFrozen) : node;
  const keys = object.type === 'ObjectExpression' ? object.properties.map(ownKey) : [undefined];
  return keys.includes(undefined) || keys.includes('__proto__') || !('properties' in object)
    ? undefined
    : object.properties;
}

const mentions = ({ uses, inner }: Draft, name: string): boolean =>
  uses.some(({ path }) => path[0] === name) || inner.some((each) => mentions(each, name));

/** `words` say how it is bound. */
export function declareValue(
  space: Namespace,
  path: NamePath,
  given: Node,
  value: Value,
  words: string[],
  isHoisted = false,
): void {
  const node = withoutCasts(given);
  const line = lineOf(node);
  const use = chainOf(node);
  const properties = path.length < DEEPEST ? plainProperties(node) : undefined;
  let draft: DeclarationDraft;
  if (use) draft = space.declare(path, words, line, { use });
  else if (properties) draft = space.declare(path, [...words, node.type], line);
  else if (node.type === 'ClassExpression' || node.type === 'ClassDeclaration') {
    draft = space.declare(
      path,
      [...words, 'class', node.id?.name ?? '', ...(node.superClass ? [node.superClass] : [])],
      line,
    );
    declareClass(space, path, node, value);
    // Inside, the class goes by its own name.
    if (node.id && keyOf(path) !== node.id.name)
      space.declare([node.id.name], ['class'], line, { use: { path }, isHoisted: true });
  } else draft = space.declare(path, [...words, node], line, { isHoisted });
  draft.shape = value.shape;
  draft.routine = draft.inner.find((each) => each.node === node);
  if (draft.routine) draft.routine.calledAs = path.at(-1);
  // A function may reach its own members by its own name.
  const own = node.type === 'FunctionExpression' ? node.id?.name : undefined;
  if (own !== undefined && keyOf(path) !== own && mentions(draft, own))
    space.declare([own], ['function'], line, { use: { path }, isHoisted: true });
  space.bind(path, value, use?.source === undefined ? use?.path : undefined);
  for (const property of properties ?? []) {
    const inner = property.type === 'ObjectProperty' ? property.value : property;
    const isAccessor = property.type === 'ObjectMethod' && property.kind !== 'method';
    const known = isAccessor ? {} : (new Evaluation(space).attempt(inner) ?? {});
    declareValue(space, [...path, ownKey(property) ?? ''], inner, known, []);
  }
}

/** False where one member's value may depend on another's name. */
export function declareEnum(space: Namespace, node: Extract<Node, { type: 'TSEnumDeclaration' }>): boolean {
  const isLiteral = (each: Node): boolean =>
    each.type.endsWith('Literal') && !('expressions' in each && each.expressions.length > 0);
  const isConstant = (each: Node): boolean =>
    each.type === 'UnaryExpression'
      ? isConstant(each.argument)
      : each.type === 'BinaryExpression'
        ? isConstant(each.left) && isConstant(each.right)
        : isLiteral(each);
  const path = [node.id.name];
  if (space.isTaken(path) || !node.members.every(({ initializer }) => !initializer || isConstant(initializer)))
    return false;
  space.declare(path, ['enum', String(node.const)], lineOf(node)).shape = 'object';
  space.bind(path, { shape: 'object' });
  let [start, offset]: [Node | string, number] = ['', 0];
  for (const member of node.members) {
    if (member.initializer) [start, offset] = [member.initializer, 0];
    const name = member.id.type === 'Identifier' ? member.id.name : member.id.value;
    space.declare([...path, name], [start, String(offset++)], lineOf(member)).shape = 'scalar';
  }
  return true;
}

/**
 * Marks the members of objects that a function may come to through `this`, or an heir through its prototype, and gives
 * each object a declaration for the order of its keys.
 */
export function finishMembers(space: Namespace, ofThis: ReadonlySet<string>): void {
  const byOwner = groupBy(
    space.declarations.filter(({ path, member }) => path.length > 1 && !member),
    ({ path }) => keyOf(path.slice(0, -1)),
  );
  const reachable = new Set<string>();
  for (const [key, members] of byOwner) {
    const owner = members[0]?.path.slice(0, -1) ?? [];
    const { inherits, shape } = space.valueOf(owner) ?? {};
    // A function of another file may use `this` too.
    const isForeign = ({ uses, shape: kind }: DeclarationDraft): boolean => uses.length > 0 && kind === undefined;
    const isOpen = ofThis.has('') || (key !== EXPORTS && members.some(isForeign));
    const isPrototype = owner.at(-1) === 'prototype';
    const isAll = isOpen || isPrototype || inherits === true || shape === 'class' || reachable.has(key);
    for (const each of members) {
      const name = each.path.at(-1) ?? '';
      if (!isAll && !ofThis.has(name) && name !== 'prototype') continue;
      const isMethod =
        isPrototype && !inherits && isFunction(each.routine && each.inner[0]?.node) && !CONVENTIONAL.test(name);
      each.member = isMethod ? 'named' : 'implicit';
      reachable.add(keyOf(each.path));
    }
    if (isPrototype) continue;
    const order = space.declare(
      [...owner, '@order'],
      members.map(({ path }) => path.at(-1) ?? ''),
      members[0]?.line ?? 1,
      { isHoisted: true },
    );
    if (isAll) order.member = 'implicit';
  }
  // An instance has what its prototype has.
  for (const each of space.declarations)
    each.path = each.path.filter(
      (name, index, { length }) => name !== 'prototype' || index === 0 || index === length - 1,
    );
}
