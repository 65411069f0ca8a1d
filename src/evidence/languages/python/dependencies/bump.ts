// From two versions of an environment to the code that notices the difference.
import { append, ensure, unique } from '../../../../util/collections.js';
import { lockedClosure, type LockedPackage } from '../../../changes/locked.js';
import type { Environment } from './environment.js';
import {
  extendsPackage,
  isTool,
  isUnderPytest,
  joinsEveryRun,
  optionalNeeds,
  importNames,
  packageNames,
} from './names.js';

export class Bump {
  /** The distributions that differ, or that need one which does. */
  readonly affected: string[];
  private readonly names: string[];
  private readonly changed: string[];
  private readonly direct: string[];
  private readonly tree = new Map<string, LockedPackage>();
  private readonly isResolved: boolean;
  /** Whether anything changed that is more than a tool or a tool's dependency. */
  private readonly matters: boolean;
  private readonly byImportName = new Map<string, string[]>();
  private readonly known = new Map<string, string | undefined>();

  /** `lock` says what needs what, when the two versions are those of a manifest. */
  constructor(before: Environment, after: Environment, lock?: Environment) {
    const versions = [before, after, ...(lock ? [lock] : [])];
    this.names = unique(versions.flatMap(({ packages }) => [...packages.keys()]));
    this.changed = this.names.filter(
      (name) => before.packages.get(name)?.identity !== after.packages.get(name)?.identity,
    );
    this.isResolved = lock
      ? this.changed.every((name) => lock.packages.has(name) || !after.packages.has(name))
      : before.isResolved && after.isResolved;
    const needsOf = (name: string): string[] => versions.flatMap(({ packages }) => packages.get(name)?.needs ?? []);
    const users = new Map(this.names.map((name) => [name, { identity: name, needs: [] as string[] }]));
    for (const name of this.names) {
      const needs = [...needsOf(name), ...optionalNeeds(name)];
      this.tree.set(name, { identity: name, needs });
      for (const importName of importNames(name)) append(this.byImportName, importName, name);
      for (const need of needs) users.get(need)?.needs.push(name);
    }
    const needed = new Set(this.names.flatMap(needsOf));
    const asked = this.names.filter((name) => !needed.has(name) || versions.some(({ direct }) => direct.has(name)));
    // Distributions that only need each other have no root above them.
    const rooted = lockedClosure(this.tree, asked);
    this.direct = [...asked, ...this.names.filter((name) => !rooted.has(name))];
    this.affected = [...lockedClosure(users, this.changed)];
    this.matters = this.direct.some((name) => !isTool(name) && this.affected.includes(name));
  }

  /** The changed distribution that importing an outside module may run. */
  behind(module: string): string | undefined {
    return ensure(this.known, module, () => {
      const providers = this.providersOf(module);
      const own = this.affected.find(
        (name) => providers.includes(name) || (extendsPackage(name, module) && !isTool(name)),
      );
      if (own !== undefined || !this.matters) return own;

      // With no tree, any library may need any other. What pytest needs is known.
      const isClear = /^_?pytest(\.|$)/.test(module) || (this.isResolved && providers.length > 0);
      return isClear ? undefined : this.changed[0];
    });
  }

  /** For code that may use any distribution but a tool. */
  foremost(): string | undefined {
    return this.matters ? this.changed[0] : undefined;
  }

  /** The changed distribution that a string, which may be no module's name at all, names. */
  named(text: string): string | undefined {
    return this.providersOf(text).find((name) => this.affected.includes(name));
  }

  private providersOf(module: string): string[] {
    return packageNames(module).flatMap((name) => this.byImportName.get(name) ?? []);
  }

  /** A changed distribution that may act on any test: a plugin of pytest, or one that none of `imported` shows the use of. */
  pervasive(imported: readonly string[]): string | undefined {
    const isPlugin = (name: string): boolean =>
      joinsEveryRun(name) ||
      this.tree.get(name)?.needs.includes('pytest') === true ||
      (!this.isResolved && isUnderPytest(name));

    const used = lockedClosure(
      this.tree,
      imported.flatMap((module) => this.providersOf(module)),
    );
    // What a used library needs is used through that library.
    const isUntraced = (name: string): boolean => this.direct.includes(name) && !isTool(name) && !used.has(name);
    return this.affected.find((name) => isPlugin(name) || isUntraced(name));
  }
}
