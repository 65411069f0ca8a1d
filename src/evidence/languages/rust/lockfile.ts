// Cargo.lock as a resolved tree.
import { groupBy, remembered } from '../../../util/collections.js';
import type { Parsed } from '../../../util/formats/parsed.js';
import { lockedClosure, resolvedIdentity, type LockedPackage } from '../../graph/locked.js';
import { stringsAt, tablesAt, valueAt, type Table } from '../../../util/formats/tables.js';
import { parseToml } from '../../../util/formats/toml.js';
import type { Crate } from './crates.js';

interface Entry {
  key: string;
  name: string;
  version: string;
  source?: string;
  checksum: string;
  /** Its dependencies, as they are written. */
  references: string[];
}

const NEWEST_FORMAT = 4;

function entryOf(fields: Table, lockfile: Table | undefined): Entry {
  const [name = '', version = '', source] = ['name', 'version', 'source'].map((key) => stringsAt(fields, key)[0]);
  // The first format keeps checksums apart.
  const [checksum = ''] = stringsAt(
    fields['checksum'] ?? valueAt(lockfile, 'metadata', `checksum ${name} ${version} (${source})`),
  );
  const references = [...stringsAt(fields, 'dependencies'), ...stringsAt(fields, 'replace')];
  return { key: `${name} ${version} ${source ?? ''}`, name, version, source, checksum, references };
}

export class Lockfile {
  private readonly tree = new Map<string, LockedPackage>();
  private readonly entries = new Map<string, Entry>();
  private readonly byName: Map<string, Entry[]>;

  /** Members are leaves: their manifests say which of them a crate needs. */
  private constructor(
    /** It bears on every crate. */
    private readonly format: unknown,
    entries: readonly Entry[],
    members: ReadonlySet<string>,
  ) {
    this.byName = groupBy(entries, ({ name }) => name);
    for (const entry of entries) {
      const { key, name, source, checksum } = entry;
      // A crate outside of the workspace may have a member's name.
      const isMember = source === undefined && members.has(name) && this.localsNamed(name).length === 1;
      this.entries.set(key, entry);
      this.tree.set(key, {
        identity: source === undefined ? name : `${key} ${checksum}`,
        needs: isMember ? [] : this.needsOf(entry),
      });
    }
  }

  /** An error follows the file's path in a sentence. */
  static parse(text: string, members: ReadonlySet<string>): Parsed<Lockfile> {
    const { value: table, error } = parseToml(text);
    if (error !== undefined) return { error };
    const format = valueAt(table, 'version');
    if (Number(format) > NEWEST_FORMAT) return { error: `is of a format later than ${NEWEST_FORMAT}` };
    const entries = [...tablesAt(table, 'root'), ...tablesAt(table, 'package')].map((fields) => entryOf(fields, table));
    if (entries.length === 0) return { error: 'lists no package' };
    const twice = [...groupBy(entries, ({ key }) => key).values()].find(({ length }) => length > 1);
    return twice ? { error: `lists ${twice[0]?.name} twice` } : { value: new Lockfile(format, entries, members) };
  }

  private localsNamed(name: string): Entry[] {
    return (this.byName.get(name) ?? []).filter(({ source }) => source === undefined);
  }

  private needsOf({ references }: Entry): string[] {
    return references.flatMap((reference) => {
      const [name = '', version, source] = reference.split(' ');
      const named = (this.byName.get(name) ?? []).filter((entry) => version === undefined || entry.version === version);
      // A reference leaves out a git source's commit, and has no source for a package with a path.
      const exact = named.filter((entry) => source === (entry.source && `(${entry.source.replace(/#.*/s, '')})`));
      return named.length === 0 ? [reference] : (exact.length > 0 ? exact : named).map(({ key }) => key);
    });
  }

  /** What a crate's library, or else its tests, depend on directly. */
  private rootsOf({ name, dependencies }: Crate, isForTests: boolean): string[] {
    const locked = this.localsNamed(name).flatMap((entry) => this.needsOf(entry));
    const nameOf = (key: string): string | undefined => this.entries.get(key)?.name;
    // Where the file lags behind the manifest, Cargo prefers the versions that it locks for other crates.
    const names = new Set(locked.map(nameOf));
    const lagging = dependencies.flatMap((each) => (names.has(each.name) ? [] : (this.byName.get(each.name) ?? [])));
    return [...locked, ...lagging.map(({ key }) => key)].filter((key) => {
      const listings = dependencies.filter((dependency) => dependency.name === nameOf(key));
      return isForTests === (listings.length > 0 && listings.every((dependency) => dependency.isForTests));
    });
  }

  /** Whether it has all that the crate's manifest asks for, and so shows all that the crate brings in. */
  covers({ name, dependencies }: Crate): boolean {
    return this.localsNamed(name).length > 0 && dependencies.every((dependency) => this.byName.has(dependency.name));
  }

  /** Whether it has the crate in the manifest's version. If not, a command with `--locked` fails. */
  hasVersionOf({ name, fields }: Crate): boolean {
    return this.localsNamed(name).some(({ version }) => version === (fields['version'] ?? '0.0.0'));
  }

  /** Equal for two lockfiles when a crate's library, or else its tests, are built with the same packages. */
  identityOf(crate: Crate, isForTests: boolean): string {
    // A package that is yet to be resolved may take any of those that are locked.
    const roots = this.covers(crate) ? this.rootsOf(crate, isForTests) : [...this.tree.keys()];
    return `${String(this.format)} ${resolvedIdentity(this.tree, roots)}`;
  }

  private readonly closureOf = remembered((roots): { keys: string[]; identity: string } => ({
    keys: [...lockedClosure(this.tree, roots.split('\n'))],
    identity: resolvedIdentity(this.tree, roots.split('\n')),
  }));

  /** What a crate's dependency of that name is locked to, with all that it brings in. Undefined where none is locked. */
  under(crate: Crate, name: string): { keys: string[]; identity: string } | undefined {
    const named = this.byName.get(name)?.map(({ key }) => key);
    const own = this.localsNamed(crate.name)
      .flatMap((entry) => this.needsOf(entry))
      .filter((key) => named?.includes(key));
    return named && this.closureOf((own.length > 0 ? own : named).join('\n'));
  }

  /** The names of all that a crate's library, or else its tests, bring in. */
  namesUsedBy(crate: Crate, isForTests: boolean): Set<string> {
    const keys = [...lockedClosure(this.tree, this.rootsOf(crate, isForTests))];
    return new Set(keys.map((key) => this.entries.get(key)?.name ?? ''));
  }
}
