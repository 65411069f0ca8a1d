// What other modules pass to an exported function, which may read or load the paths that it is given.
import type { Node } from '@babel/types';
import { ANY, CWD } from '../../../../util/path-text.js';
import type { Effect, PathEffect } from '../../../effects/effect.js';
import type { Evaluator } from './evaluator.js';
import { importIn } from './imports.js';
import type { ParsedModule } from './module.js';
import { isCall, keyName, type Call } from './parse.js';
import { ABSENT, type Values } from './values.js';

/** A file that imports a module, with its blob if it is a script, and the specifier, if that is known. */
export type Importer = [path: string, blob: string | undefined, specifier: string];

export function usesPath(effect: Effect): effect is PathEffect {
  return /^(import|run|read|list|probe)$/.test(effect.kind);
}

/** Whether a path is used whose start is not known. */
export function isUnplaced(effect: Effect): boolean {
  return usesPath(effect) && [ANY, `${CWD}/${ANY}`].some((start) => effect.text.startsWith(start));
}

/** Whether a text may get at an export. Most importers take only others, and need no parse. */
export function mayTake(text: string, name: string, specifier: string): boolean {
  if (text.includes(name)) return true;
  const before = specifier === '' ? [] : text.split(specifier).slice(0, -1);
  return !before.every((part) => /\}\s*from\s*['"]$/.test(part.slice(-80)));
}

/** Each export that an import takes, with the name that it gets. Undefined when it takes the module whole. */
function namesTaken(node: Node, parents: ParsedModule['parents']): [key?: string, local?: Node][] | undefined {
  if (node.type === 'ImportDeclaration')
    return node.specifiers.map((each) => (each.type === 'ImportSpecifier' ? [keyName(each.imported), each.local] : []));
  if (node.type === 'ExportNamedDeclaration')
    return node.specifiers.map((each) => (each.type === 'ExportSpecifier' ? [keyName(each.local)] : []));
  const parent = parents.get(node);
  const user = parent?.type === 'AwaitExpression' ? parents.get(parent) : parent;
  // A mock's factory may get at the original.
  if (user?.type === 'ExpressionStatement') return isCall(node) && node.arguments.length > 1 ? undefined : [];
  if (user?.type !== 'VariableDeclarator' || user.id.type !== 'ObjectPattern') return undefined;
  return user.id.properties.map((each) =>
    each.type === 'ObjectProperty' && !each.computed ? [keyName(each.key), each.value] : [],
  );
}

/** The calls of `name` from the module at `specifier`. Undefined when it may be used in any other way. */
function callsOf({ module }: Evaluator, specifier: string, name: string): Call[] | undefined {
  const calls: Call[] = [];
  const isFromModule = (node: Node): boolean => {
    const [source, kind] = importIn(node) ?? [];
    return source?.type === 'StringLiteral' && source.value === specifier && kind !== 'types';
  };
  for (const node of [...module.parents.keys()].filter(isFromModule)) {
    const taken = namesTaken(node, module.parents);
    if (!taken) return undefined;
    for (const [, local] of taken.filter(([key]) => key === name || key === undefined)) {
      const binding = local?.type === 'Identifier' ? module.bindings.of(local) : undefined;
      if (!binding || binding.exported) return undefined;
      for (const reference of binding.references) {
        const call = module.parents.get(reference);
        if (!isCall(call) || call.callee !== reference) return undefined;
        calls.push(call);
      }
    }
  }
  return calls;
}

export function passedBy(caller: Evaluator, specifier: string, name: string, index: number): Values | undefined {
  return callsOf(caller, specifier, name)?.flatMap((call) => caller.argumentsOf(call)[index] ?? ABSENT);
}
