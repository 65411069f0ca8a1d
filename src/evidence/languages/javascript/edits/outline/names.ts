// Names, and the paths that chains of members make of them.
import type { Node } from '@babel/types';
import { isBuiltin } from 'node:module';
import { ANY_MODULE, type NamePath, type Use } from '../../../../edits/outline.js';
import { calledName, isCall, isMember, keyName } from '../../syntax/parse.js';
import { withoutCasts } from '../types.js';

/** The root of all that a file exports, in either kind of module. */
export const EXPORTS = '@exports';

/** Each works on all of its object, or leads to all of it. */
const OF_ALL_OBJECTS = new Set(
  `prototype constructor __proto__ hasOwnProperty propertyIsEnumerable isPrototypeOf toString toLocaleString valueOf
  call apply bind`.split(/\s+/),
);
const LOADERS = /^(require|(require|import)(Actual|Mock))$/;

export const keyOf = (path: NamePath): string => path.join('\0');

/** `exports.a` and `module.exports.a` are one path. */
export function rootedPath(path: NamePath): NamePath {
  const [root, next] = path;
  if (root === 'module' && next === 'exports') return [EXPORTS, ...path.slice(2)];
  return root === 'exports' ? [EXPORTS, ...path.slice(1)] : path;
}

/** Up to the first member that stands for all of its object. A number may, since an enum maps it back to a name. */
export function narrowest(path: NamePath, from: number): NamePath {
  const end = path.findIndex((name, index) => index >= from && (OF_ALL_OBJECTS.has(name) || /^\d/.test(name)));
  return end < 0 ? path : path.slice(0, end);
}

export function stringOf(node: Node | undefined): string | undefined {
  if (node?.type === 'StringLiteral') return node.value;
  return node?.type === 'TemplateLiteral' && node.expressions.length === 0 ? node.quasis[0]?.value.cooked : undefined;
}

/** `fs` and `node:fs` are one module. */
export const moduleName = (specifier: string): string =>
  isBuiltin(specifier) && !specifier.startsWith('node:') ? `node:${specifier}` : specifier;

/** The module whose exports a call gives. Mocking libraries have loaders of their own, which are told by the argument. */
export function loadedBy(node: Node): string | undefined {
  if (node.type === 'TSExternalModuleReference') return moduleName(node.expression.value);
  if (!isCall(node) && node.type !== 'ImportExpression') return undefined;
  const specifier = stringOf(isCall(node) ? node.arguments[0] : node.source);
  if (!isCall(node) || LOADERS.test(calledName(node) ?? '')) return moduleName(specifier ?? ANY_MODULE);
  const name = calledName(node) ?? '';
  if (/^(glob|context)$/.test(name) && isMember(node.callee) && !isMember(node.callee.object)) return ANY_MODULE;
  return specifier !== undefined && /require|import|load|mock|quire|jiti|wire/i.test(name) && /^[.@~#]/.test(specifier)
    ? specifier
    : undefined;
}

export function isPlainRequire(node: Node): boolean {
  const isRequire =
    node.type === 'CallExpression' && node.callee.type === 'Identifier' && node.callee.name === 'require';
  return isRequire && node.arguments.length === 1 && stringOf(node.arguments[0]) !== undefined;
}

export function memberName(node: Node): string | undefined {
  if (!isMember(node)) return undefined;
  return node.property.type === 'PrivateName' ? `#${node.property.id.name}` : keyName(node.property, node.computed);
}

/** The name of a property, a method or a field. */
export function ownKey(node: Node): string | undefined {
  if (!('key' in node)) return undefined;
  return node.key.type === 'PrivateName'
    ? `#${node.key.id.name}`
    : keyName(node.key, 'computed' in node && node.computed === true);
}

/** `a.b.c` or `require('a').b`, with nothing computed. */
export function chainOf(given: Node): Use | undefined {
  const node = withoutCasts(given);
  if (node.type === 'Identifier') return { path: rootedPath([node.name]) };
  if (isPlainRequire(node)) return { path: [], source: loadedBy(node) };
  const name = memberName(node);
  const start = name === undefined || !isMember(node) ? undefined : chainOf(node.object);
  if (!start || name === undefined) return undefined;
  const path = [...start.path, name];
  return { ...start, path: start.source === undefined ? rootedPath(path) : path };
}

/** The names that a pattern binds. */
export function namesIn(node: Node | null | undefined): string[] {
  switch (node?.type) {
    case 'Identifier':
      return [node.name];
    case 'ObjectPattern':
      return node.properties.flatMap((each) => namesIn(each.type === 'RestElement' ? each : each.value));
    case 'ArrayPattern':
      return node.elements.flatMap(namesIn);
    case 'AssignmentPattern':
      return namesIn(node.left);
    case 'RestElement':
      return namesIn(node.argument);
    case 'TSParameterProperty':
      return namesIn(node.parameter);
    default:
      return [];
  }
}

/** The names that a statement declares in its own block. */
export function declaredBy(node: Node | null | undefined): string[] {
  if (!node || ('declare' in node && node.declare)) return [];
  if (node.type === 'VariableDeclaration') return node.declarations.flatMap(({ id }) => namesIn(id));
  if (node.type === 'ExportNamedDeclaration' || node.type === 'ExportDefaultDeclaration')
    return declaredBy(node.declaration);
  return /^(Function|Class|TSEnum|TSModule)Declaration$/.test(node.type) && 'id' in node ? namesIn(node.id) : [];
}
