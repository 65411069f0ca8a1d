// What a class's ancestors do with its members. They are followed through the repository's files.
import type { Tree } from '../../../../git/tree.js';
import { memoizedByKey } from '../../../../util/collections.js';
import { keywordOf, type Statement } from '../syntax/statements.js';
import type { Token } from '../syntax/tokens.js';
import { inModule } from '../syntax/tree.js';
import { File } from './file.js';
import { PLAIN_PARENTS, QUIET_PARENTS, RECORDS } from './library.js';
import { filesOf, isStandard } from './modules.js';
import { chainAt, digestOf, itemsOf, nameOf, namesBoundBy, onlyChain, statementsOf, type Imported } from './syntax.js';

export interface Lineage {
  /** Some ancestor, or a metaclass, runs code that sees each new class. Those that are not known count as such. */
  isActive: boolean;
  /** As a metaclass, it would run such code. */
  makesClasses?: boolean;
  /** The origins of the ancestors from the standard library, and the headers of the others. */
  ancestors: string[];
  /** The abstract members of the ancestors. */
  abstract: string[];
}

const ACTIVE: Lineage = { isActive: true, ancestors: [], abstract: [] };
const MAX_HOPS = 30;

const fileAt = memoizedByKey(async (tree: Tree, path: string): Promise<File | undefined> => {
  await tree.load([path]);
  return File.read(path, tree.bytes(path));
});

const merge = (lineages: readonly Lineage[]): Lineage => ({
  isActive: lineages.some(({ isActive }) => isActive),
  makesClasses: lineages.some(({ makesClasses }) => makesClasses),
  ancestors: lineages.flatMap(({ ancestors }) => ancestors),
  abstract: lineages.flatMap(({ abstract }) => abstract),
});

/** What a class hands down to its children, beside what it inherits. */
function legacyOf(definition: Statement): Lineage {
  const members = statementsOf(definition.block ?? []);
  const names = members.flatMap(namesBoundBy);
  const abstract = members.filter(({ decorators }) =>
    decorators.some(({ tokens }) => /abstract/.test(digestOf(tokens))),
  );
  return {
    isActive: names.includes('__init_subclass__'),
    makesClasses: names.some((name) => /^(__(new|init|prepare|setattr|getattribute)__|mro)$/.test(name)),
    ancestors: [digestOf(definition.tokens)],
    abstract: abstract.map(nameOf),
  };
}

export class Lineages {
  constructor(private readonly tree: Tree) {}

  async of(definition: Statement, file: File, hops = 0): Promise<Lineage> {
    const found: Lineage[] = [];
    for (const item of itemsOf(definition)) {
      const chain = chainAt(item);
      if (item[1]?.text === '=') {
        if (chain[0] !== 'total' && !(await this.isIdleMetaclass(item, file, hops))) return ACTIVE;
      } else if (item.slice(chain.length * 2 - 1).some(({ text }) => text !== '[')) return ACTIVE;
      else found.push(await this.named(chain, file, hops + 1));
    }
    return merge(found);
  }

  private async isIdleMetaclass(keyword: readonly Token[], file: File, hops: number): Promise<boolean> {
    const chain = keyword[0]?.text === 'metaclass' ? onlyChain(keyword.slice(2)) : undefined;
    const { isActive, makesClasses, ancestors } = chain ? await this.named(chain, file, hops + 1) : ACTIVE;
    return (
      !isActive && !makesClasses && ancestors.every((each) => /^(class |builtins\.type$|abc\.ABCMeta$)/.test(each))
    );
  }

  private async named(chain: readonly string[], file: File, hops: number): Promise<Lineage> {
    const origin = file.origin(chain);
    const isKnown = PLAIN_PARENTS.has(origin) || RECORDS.has(origin) || QUIET_PARENTS.test(origin);
    if (isKnown) return { isActive: false, ancestors: [origin], abstract: [] };
    const [binding, ...others] = file.bindings.get(chain[0] ?? '') ?? [];
    if (!binding || others.length > 0 || hops > MAX_HOPS) return ACTIVE;
    if ('loads' in binding) return this.imported(binding, chain.slice(1), file, hops);
    const isPlain = binding.decorators.every(({ tokens }) => RECORDS.has(file.originOf(tokens.slice(1))));
    if (keywordOf(binding) !== 'class' || chain.length > 1 || !isPlain) return ACTIVE;
    return merge([legacyOf(binding), await this.of(binding, file, hops)]);
  }

  private async imported(
    { source, member }: Imported,
    rest: readonly string[],
    from: File,
    hops: number,
  ): Promise<Lineage> {
    const names = member ? [member, ...rest] : rest;
    const module = names.slice(0, -1).reduce(inModule, source);
    const [path, ...others] = isStandard(source) ? [] : filesOf({ path: from.path, source: module }, this.tree);
    const file =
      path === undefined || others.length > 0 ? undefined : await fileAt(this.tree, path).catch(() => undefined);
    return file ? this.named(names.slice(-1), file, hops + 1) : ACTIVE;
  }
}
