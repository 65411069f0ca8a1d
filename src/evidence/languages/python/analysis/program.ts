import { append, ensure, memoizedBy, once } from '../../../../util/collections.js';
import { folderOf, isWithin, nameOf } from '../../../../util/paths.js';
import { isTestLike } from '../files.js';
import type { Modules } from '../project/modules.js';
import {
  childrenOf,
  lastName,
  type Call,
  type ClassDefinition,
  type Expression,
  type FunctionDefinition,
  type Module,
  type Scope,
} from '../syntax/tree.js';

interface TestIndex {
  /** By the last name of what they call. */
  calls: Map<string, Call[]>;
  /** Where a name is used other than by calling it. */
  references: Map<string, Expression[]>;
  fixtures: Map<string, FunctionDefinition[]>;
}

export function fixtureDecorator({ decorators }: FunctionDefinition): Expression | undefined {
  return decorators.find((decorator) => lastName(decorator).endsWith('fixture'));
}

function indexUses({ statements, imports, scope }: Module, { calls, references }: TestIndex): void {
  const namesOf = (node: Expression): string[] => {
    const aliased = imports.length > 0 && node.type === 'name' ? (scope.bindings.get(node.name) ?? []) : [];
    return [
      ...new Set([
        lastName(node),
        ...aliased.flatMap((binding) => (binding.type === 'import' ? (binding.member ?? []) : [])),
      ]),
    ];
  };
  const pending = statements.map(({ value }) => value);
  for (let node = pending.pop(); node; node = pending.pop()) {
    const callee = node.type === 'call' && /^(name|attribute)$/.test(node.callee.type) ? node.callee : undefined;
    if (node.type === 'call' && callee) for (const name of namesOf(callee)) append(calls, name, node);
    else if (node.type === 'name' || node.type === 'attribute')
      for (const name of namesOf(node)) append(references, name, node);
    for (const child of childrenOf(node))
      for (const each of child === callee ? childrenOf(child) : [child]) pending.push(each);
  }
}

function indexFixtures({ bindings }: Scope, { fixtures }: TestIndex): void {
  for (const binding of [...bindings.values()].flat()) {
    const decorator = binding.type === 'function' ? fixtureDecorator(binding.definition) : undefined;
    if (binding.type !== 'function' || !decorator) continue;
    const given = decorator.type === 'call' ? decorator.keywords.get('name') : undefined;
    const [name] = given?.type === 'string' ? given.parts : [];
    append(fixtures, typeof name === 'string' ? name : binding.definition.name, binding.definition);
  }
}

const indexOf = memoizedBy((module: Module): TestIndex => {
  const index: TestIndex = { calls: new Map(), references: new Map(), fixtures: new Map() };
  indexUses(module, index);
  for (const scope of [module.scope, ...module.classes.map(({ body }) => body)]) indexFixtures(scope, index);
  return index;
});

/** Looks a name up in each of the maps, the first time that it is asked for. */
function united<T>(maps: readonly Map<string, T[]>[]): (name: string) => T[] {
  const known = new Map<string, T[]>();
  return (name) => ensure(known, name, () => maps.flatMap((map) => map.get(name) ?? []));
}

/** All of the repository's modules, with the indexes that say who uses a test helper. */
export class Program {
  readonly tests = once(() => {
    const all = [...this.sources].filter(([path]) => this.isTestSide(path)).map(([, module]) => indexOf(module));
    return {
      calls: united(all.map(({ calls }) => calls)),
      references: united(all.map(({ references }) => references)),
      fixtures: united(all.map(({ fixtures }) => fixtures).filter(({ size }) => size > 0)),
    };
  });

  private readonly heirs = once(() => {
    const byBase = new Map<string, ClassDefinition[]>();
    for (const { classes } of this.sources.values())
      for (const definition of classes) for (const base of definition.bases) append(byBase, lastName(base), definition);
    return byBase;
  });

  constructor(
    readonly sources: ReadonlyMap<string, Module>,
    readonly modules: Modules,
    readonly isTestSide: (path: string) => boolean,
  ) {}

  /** Going by the names of their bases. */
  descendantsOf(base: string): ClassDefinition[] {
    const found = new Set(this.heirs().get(base));
    for (const { name } of found) for (const heir of this.heirs().get(name) ?? []) found.add(heir);
    return [...found];
  }

  /** Those that a function in `path` may be given. A conftest's fixtures may be overridden by the tests below it. */
  fixturesFor(path: string, name: string): FunctionDefinition[] {
    return this.tests()
      .fixtures(name)
      .filter(({ owner }) => {
        if (owner.path === path || !isTestLike(path)) return true;
        return nameOf(owner.path) === 'conftest.py' ? isWithin(folderOf(owner.path), path) : !isTestLike(owner.path);
      });
  }
}
