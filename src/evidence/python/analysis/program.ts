import { append, once } from '../../../core/collections.js';
import { folderOf, isWithin, nameOf } from '../../../core/paths.js';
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

/** All of the repository's modules, with the indexes that say who uses a test helper. */
export class Program {
  readonly tests = once((): TestIndex => {
    const index: TestIndex = { calls: new Map(), references: new Map(), fixtures: new Map() };
    for (const [path, module] of this.sources) {
      if (!this.isTestSide(path)) continue;
      this.indexUses(module, index);
      for (const scope of [module.scope, ...module.classes.map(({ body }) => body)]) this.indexFixtures(scope, index);
    }
    return index;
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
  subclassesOf(definition: ClassDefinition): ClassDefinition[] {
    const found = new Set([definition]);
    for (const { name } of found) for (const heir of this.heirs().get(name) ?? []) found.add(heir);
    return [...found].slice(1);
  }

  /** Those that a function in `path` may be given. A conftest's fixtures may be overridden by the tests below it. */
  fixturesFor(path: string, name: string): FunctionDefinition[] {
    return (this.tests().fixtures.get(name) ?? []).filter(({ owner }) => {
      if (owner.path === path || !isTestLike(path)) return true;
      return nameOf(owner.path) === 'conftest.py' ? isWithin(folderOf(owner.path), path) : !isTestLike(owner.path);
    });
  }

  private indexUses({ statements, imports, scope }: Module, { calls, references }: TestIndex): void {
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

  private indexFixtures({ bindings }: Scope, { fixtures }: TestIndex): void {
    for (const binding of [...bindings.values()].flat()) {
      const decorator = binding.type === 'function' ? fixtureDecorator(binding.definition) : undefined;
      if (binding.type !== 'function' || !decorator) continue;
      const given = decorator.type === 'call' ? decorator.keywords.get('name') : undefined;
      const [name] = given?.type === 'string' ? given.parts : [];
      append(fixtures, typeof name === 'string' ? name : binding.definition.name, binding.definition);
    }
  }
}
