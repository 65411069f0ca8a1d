// How much of a class is plain declarations, and who can tell of its members.
import type { NamePath } from '../../../edits/outline.js';
import { isTestSide } from '../../../files/test-side.js';
import { keywordOf } from '../syntax/statements.js';
import type { File } from './file.js';
import { COLLECTED, EXCEPTIONS, PLAIN_PARENTS, QUIET_PARENTS, RECORDS } from './library.js';
import type { Lineage } from './lineage.js';
import type { Namespace } from './load.js';
import {
  assignmentOf,
  digestOf,
  docstringOf,
  itemsOf,
  nameOf,
  namesBoundBy,
  withDecorators,
  type Decorated,
} from './syntax.js';

/**
 * - `plain`: each member is a declaration.
 * - `ordered`: the same, and the order and the annotations of its fields are part of it.
 * - `record`: code runs over its fields at load, and leaves its methods alone.
 * - `active`: code that is not known sees all of it at load.
 */
export type Shape = 'plain' | 'ordered' | 'record' | 'active';

/** An enum of literals of one kind, which cannot fail to be made. */
function isSimpleEnum(definition: Decorated, parents: string, file: File): boolean {
  const body = withDecorators(definition.block ?? []).filter((each) => !docstringOf([each]));
  const names = body.flatMap(namesBoundBy);
  const values = body
    .filter((each) => keywordOf(each) !== 'def')
    .map((each) => assignmentOf(each)?.value ?? [])
    .map((value) => (file.originOf(value) === 'enum.auto' ? 'auto' : digestOf(value)));
  const all = (pattern: RegExp): boolean => values.every((value) => pattern.test(value));
  const isValid = (name: string): boolean => !/^(_[^_].*_|__(new|init)__|mro|name|value)$/.test(name);
  if (definition.decorators.length > 0 || new Set(names).size < names.length || !names.every(isValid)) return false;
  if (all(/^(\d+|auto)$/)) return /^enum\.(Int)?Enum$/.test(parents);
  return all(/^"[^"]*"$/) && /^((builtins\.str )?enum\.Enum|enum\.StrEnum)$/.test(parents);
}

export function shapeOf(definition: Decorated, { isActive, ancestors }: Lineage, file: File): Shape {
  const decorators = definition.decorators.map(({ tokens }) => file.originOf(tokens.slice(1)));
  const isCollected = COLLECTED.test(nameOf(definition)) || (isTestSide(file.path) && itemsOf(definition).length > 0);
  if (isActive || isCollected || !decorators.every((origin) => RECORDS.has(origin) || origin === 'typing.final'))
    return 'active';
  if (ancestors.some((origin) => origin.startsWith('enum.')))
    return isSimpleEnum(definition, ancestors.join(' '), file) ? 'ordered' : 'active';
  if ([...decorators, ...ancestors].some((origin) => RECORDS.has(origin))) return 'record';
  return ancestors.includes('typing.TypedDict') ? 'ordered' : 'plain';
}

/** Whether making the class can fail on account of its parents. */
export function mayRefuseParents(definition: Decorated, { ancestors }: Lineage): boolean {
  const parents = itemsOf(definition);
  const [first = ''] = ancestors;
  if (parents.length !== 1) return parents.length > 0;
  return !(first.startsWith('class ') || EXCEPTIONS.has(first) || PLAIN_PARENTS.has(first) || first === 'enum.Enum');
}

/** Outside code may call any public member of an object that it is given, and a parent any member at all. */
export function namespaceOf(path: NamePath, { ancestors, abstract }: Lineage): Namespace {
  const hasOutsideParent = ancestors.some((origin) => QUIET_PARENTS.test(origin) || origin.startsWith('enum.'));
  const isPrivate = (name: string): boolean => /^_(?!.*_$)/.test(name) && !abstract.includes(name);
  return {
    path,
    bound: new Map(),
    hasOutsideParent,
    memberOf: (name) => (isPrivate(name) && !hasOutsideParent ? 'named' : 'implicit'),
  };
}
