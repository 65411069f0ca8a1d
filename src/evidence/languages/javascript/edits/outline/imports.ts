// The import and export statements of an ES module. They take effect before all else.
import type { Node } from '@babel/types';
import { keyName, lineOf } from '../../syntax/parse.js';
import { isErased } from '../types.js';
import { chainOf, declaredBy, EXPORTS, keyOf, moduleName, ownKey } from './names.js';
import type { Namespace } from './namespace.js';
import { isInert, surelyExports } from './platform.js';

type WithSource = Extract<Node, { type: 'ImportDeclaration' | 'ExportNamedDeclaration' | 'ExportAllDeclaration' }>;

export function hasSource(node: Node): node is WithSource {
  return /^(Import|ExportNamed|ExportAll)Declaration$/.test(node.type) && 'source' in node && Boolean(node.source);
}

/** The name that a specifier takes from its module. Undefined for all of it. */
function takenBy(specifier: Node): string | undefined {
  if (specifier.type === 'ImportSpecifier') return keyName(specifier.imported);
  if (specifier.type === 'ExportSpecifier') return keyName(specifier.local);
  return specifier.type.includes('Default') ? 'default' : undefined;
}

const specifiersOf = (node: WithSource): Node[] => ('specifiers' in node ? node.specifiers : []);

export function declareImports(space: Namespace, node: WithSource): void {
  const [source, line] = [moduleName(node.source?.value ?? ''), lineOf(node)];
  if (node.type === 'ExportAllDeclaration')
    space.declare([EXPORTS], ['*'], line, { use: { source, path: [] }, isHoisted: true });
  for (const specifier of specifiersOf(node).filter((each) => !isErased(each))) {
    const name = takenBy(specifier);
    const path =
      'exported' in specifier
        ? [EXPORTS, keyName(specifier.exported) ?? '']
        : 'local' in specifier
          ? [specifier.local.name]
          : [];
    const use = { source, path: name === undefined ? [] : [name] };
    const draft = space.declare(path, ['import'], lineOf(specifier), { use, isHoisted: true });
    // No compiler drops a re-export, and Node, which takes only the real extension, drops nothing.
    draft.needsValue = 'exported' in specifier || /\.m?ts$/.test(source);
    draft.isStrict = name !== undefined && !(isInert(source) && surelyExports(source, name));
    space.bind(path, name === undefined || (name === 'default' && isInert(source)) ? { shape: 'module' } : {});
  }
}

/**
 * The loads, in order. TypeScript's compilers may drop an import whose names are not used as values, so `isUsed` is part of
 * what a load is.
 */
export function noteLoads(space: Namespace, nodes: readonly WithSource[], isUsed: (name: string) => boolean): void {
  for (const node of nodes) {
    const source = moduleName(node.source?.value ?? '');
    const specifiers = specifiersOf(node).filter((each) => !isErased(each));
    const isKept = specifiers.some((each) => 'exported' in each || ('local' in each && isUsed(each.local.name)));
    const form =
      isKept || node.type === 'ExportAllDeclaration'
        ? 'kept'
        : specifiers.length > 0
          ? 'unused'
          : specifiersOf(node).length > 0
            ? 'types'
            : `bare ${(node.source?.start ?? 0) - (node.start ?? 0) > 'import '.length}`;
    const attributes = (node.attributes ?? []).map(({ key, value }) => `${keyName(key)}=${value.value}`);
    const phase = 'phase' in node ? String(node.phase ?? '') : '';
    if (!isInert(source)) space.note(['import', source, form, phase, ...attributes], lineOf(node), { loads: source });
  }
}

/** Node finds the names of `module.exports = { … }` in its text, and stops at the first value that is not a name. */
export function hiddenFromImport(body: readonly Node[]): Set<string> {
  const isName = (each: Node): boolean =>
    each.type === 'SpreadElement' || (each.type === 'ObjectProperty' && each.value.type === 'Identifier');
  const beginsWithWord = (each?: Node): boolean =>
    each?.type === 'ObjectProperty'
      ? /^(Function|Class|New|Member|Call)Expression$|^(Boolean|Null)Literal$/.test(each.value.type)
      : each?.type === 'ObjectMethod' && each.kind === 'method' && !each.async && !each.generator;
  const hiddenBy = (node: Node): string[] => {
    if (node.type === 'ExpressionStatement') return hiddenBy(node.expression);
    if (node.type !== 'AssignmentExpression') return [];
    if (node.right.type !== 'ObjectExpression') return hiddenBy(node.right);
    if (keyOf(chainOf(node.left)?.path ?? []) !== EXPORTS) return [];
    const { properties } = node.right;
    const stop = properties.findIndex((each) => !isName(each));
    const hidden = stop < 0 ? [] : properties.slice(beginsWithWord(properties[stop]) ? stop + 1 : stop);
    return hidden.flatMap((each) => ownKey(each) ?? []);
  };
  return new Set(body.flatMap(hiddenBy));
}

/** The names that a statement exports, each with its name in the file. */
export function exportsOf(node: Node): [exported: string, local: string][] {
  if (node.type === 'ExportDefaultDeclaration') return declaredBy(node).map((name) => ['default', name]);
  if (node.type !== 'ExportNamedDeclaration' || node.source) return [];
  const listed = node.specifiers.flatMap((each): [string, string][] =>
    each.type === 'ExportSpecifier' && !isErased(each) ? [[keyName(each.exported) ?? '', each.local.name]] : [],
  );
  return [...declaredBy(node).map((name): [string, string] => [name, name]), ...listed];
}
