// Cargo.lock as a resolved tree.
import { groupBy } from '../../core/collections.js';
import { lockedClosure, resolvedIdentity, type LockedPackage } from '../locked.js';
import { stringsAt, tablesAt, valueAt } from '../tables.js';
import { parseToml } from '../toml.js';
import type { Crate } from './crates.js';

interface Entry {
  key: string;
  name: string;
  version: string;
  source?: string;
}

export class Lockfile {
  private readonly tree = new Map<string, LockedPackage>();
  private readonly entries = new Map<string, Entry>();
  /** By a member's name, what it depends on. */
  private readonly roots = new Map<string, string[]>();

  private constructor(
    /** What bears on every crate: the format's version. */
    readonly format: unknown,
  ) {}

  /** Members are leaves: their manifests say which of them a crate needs. Undefined when the text cannot be read. */
  static parse(text: string, members: ReadonlySet<string>): Lockfile | undefined {
    const { table } = parseToml(text);
    if (!table || !Array.isArray(table['package'])) return undefined;
    const lockfile = new Lockfile(table['version']);
    const packages = tablesAt(table, 'package').map((fields) => {
      const [name = '', version = '', source] = ['name', 'version', 'source'].map((key) => stringsAt(fields, key)[0]);
      return { key: `${name} ${version} ${source ?? ''}`, name, version, source, fields };
    });
    const byName = groupBy(packages, ({ name }) => name);
    const resolve = (reference: string): string[] => {
      const [name = '', version, source] = reference.split(' ');
      const named = (byName.get(name) ?? []).filter((entry) => version === undefined || entry.version === version);
      // A reference leaves out a git source's commit, and has no source for a package with a path.
      const exact = named.filter((entry) => source === (entry.source && `(${entry.source.replace(/#.*/s, '')})`));
      return named.length === 0 ? [reference] : (exact.length > 0 ? exact : named).map(({ key }) => key);
    };
    for (const { fields, ...entry } of packages) {
      const { key, name, version, source } = entry;
      const needs = [...stringsAt(fields, 'dependencies'), ...stringsAt(fields, 'replace')].flatMap(resolve);
      const isMember = source === undefined && members.has(name);
      const checksum = fields['checksum'] ?? valueAt(table, 'metadata', `checksum ${name} ${version} (${source})`);
      if (isMember) lockfile.roots.set(name, needs);
      lockfile.entries.set(key, entry);
      lockfile.tree.set(key, {
        identity: source === undefined ? name : [key, ...stringsAt(checksum)].join(' '),
        needs: isMember ? [] : needs,
      });
    }
    return lockfile;
  }

  private rootsOf({ name, dependencies }: Crate, isForTests: boolean): string[] {
    return (this.roots.get(name) ?? []).filter((key) => {
      const listings = dependencies.filter((dependency) => dependency.name === this.entries.get(key)?.name);
      return isForTests === (listings.length > 0 && listings.every((dependency) => dependency.isForTests));
    });
  }

  has({ name }: Crate): boolean {
    return this.roots.has(name);
  }

  identityOf(crate: Crate, isForTests: boolean): string {
    return resolvedIdentity(this.tree, this.rootsOf(crate, isForTests));
  }

  /** The names of all that a crate's library, or else its tests, bring in. */
  namesUsedBy(crate: Crate, isForTests: boolean): Set<string> {
    const keys = [...lockedClosure(this.tree, this.rootsOf(crate, isForTests))];
    return new Set(keys.map((key) => this.entries.get(key)?.name ?? ''));
  }
}
