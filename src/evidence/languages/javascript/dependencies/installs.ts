// What one lockfile of one tree installs.
import { ensure, memoizedBy, memoizedByKey, once, unique } from '../../../../util/collections.js';
import type { Parsed } from '../../../../util/formats/parsed.js';
import type { Tree } from '../../../../git/tree.js';
import { lockedClosure, resolvedIdentity, type LockedTree } from '../../../graph/locked.js';
import type { Lockfile, OutsidePackage } from '../lockfiles/lockfile.js';
import { readLockfile } from '../lockfiles/read.js';
import { likelyCommands, Workspace } from '../resolve/workspace.js';
import { isTypesPackage } from './names.js';

/** A name, and the folder from which it is looked up. */
export interface Dependency {
  folder: string;
  name: string;
}

/** What a dependency resolves to. */
export interface Closure {
  digest: string;
  /** The identities of the package itself. */
  own: string[];
  /** It, and all that it brings. */
  packages: OutsidePackage[];
}

export class Installs {
  readonly declared: readonly Dependency[];
  /** By declared name. Where the lockfile does not list a package's commands, its name has to tell. */
  readonly commands = new Map<string, string[]>();
  private readonly closures = new Map<string, Closure>();

  /** Tools take `@types/node` as a peer, and would otherwise all change with it. */
  private readonly code = once((): LockedTree => {
    const { packages } = this.lockfile;
    const isCode = (key: string): boolean => !isTypesPackage(packages.get(key)?.name ?? '');
    return new Map([...packages].map(([key, { identity, needs }]) => [key, { identity, needs: needs.filter(isCode) }]));
  });

  /** Of the declared dependencies together. */
  readonly digest = once(() => resolvedIdentity(this.lockfile.packages, this.rootsOf(this.declared)));

  constructor(readonly lockfile: Lockfile) {
    this.declared = [...lockfile.importers].flatMap(([folder, direct]) =>
      [...direct.keys()].map((name) => ({ folder, name })),
    );
    for (const dependency of this.declared) {
      const { name } = dependency;
      const own = this.packagesAt(this.keysOf(dependency));
      const found = own.flatMap(({ commands }) => (commands === 'unnamed' ? likelyCommands(name) : commands));
      this.commands.set(name, unique([...(this.commands.get(name) ?? []), ...found]));
    }
  }

  keysOf({ folder, name }: Dependency): string[] {
    return this.lockfile.locate(folder, name);
  }

  private rootsOf(dependencies: readonly Dependency[]): string[] {
    return unique(dependencies.flatMap((dependency) => this.keysOf(dependency)));
  }

  packagesAt(keys: Iterable<string>): OutsidePackage[] {
    return [...keys].flatMap((key) => this.lockfile.packages.get(key) ?? []);
  }

  /** The keys of all that the dependencies bring, themselves included. */
  broughtBy(dependencies: readonly Dependency[]): Set<string> {
    return lockedClosure(this.lockfile.packages, this.rootsOf(dependencies));
  }

  closureOf(dependency: Dependency, withTypes: boolean): Closure {
    const keys = this.keysOf(dependency);
    return ensure(this.closures, `${withTypes} ${keys.join()}`, () => {
      const tree = withTypes ? this.lockfile.packages : this.code();
      const packages = this.packagesAt(lockedClosure(tree, keys));
      const code = withTypes ? this.closureOf(dependency, false) : undefined;
      if (code?.packages.length === packages.length) return code;
      const own = this.packagesAt(keys).map(({ identity }) => identity);
      return { digest: resolvedIdentity(tree, keys), own, packages };
    });
  }

  /** The packages that no dependency leads to. */
  orphans(): OutsidePackage[] {
    const brought = new Set(this.packagesAt(this.broughtBy(this.declared)).map(({ identity }) => identity));
    return [...this.lockfile.packages.values()].filter(({ identity, isLink }) => !isLink && !brought.has(identity));
  }
}

const installsOf = memoizedBy((lockfile: Lockfile) => new Installs(lockfile));
export const readInstalls = memoizedByKey(async (tree: Tree, path: string): Promise<Parsed<Installs>> => {
  const { value, error } = readLockfile(tree, await Workspace.of(tree), path);
  return value ? { value: installsOf(value) } : { error };
});

/** Those of `these` that `others` lack. */
export function onlyIn(these: readonly OutsidePackage[], others: readonly OutsidePackage[]): OutsidePackage[] {
  const known = new Set(others.map(({ identity }) => identity));
  return these.filter(({ identity }) => !known.has(identity));
}
