// One command for many crates unifies their features, so what any member asks for bears on the others' tests.
import { canonicalJson } from '../../../util/canonical.js';
import { memoizedBy, sortedUnique } from '../../../util/collections.js';
import { nameOf } from '../../../util/paths.js';
import { usesPlaceholder } from '../../../core/dispatch/placeholders.js';
import { stringsAt, valueAt } from '../../../util/formats/tables.js';
import type { Catalog } from '../../catalog/catalog.js';
import type { FactsBuilder } from '../../graph/builder.js';
import { Crates, type Crate } from './crates.js';
import { lockfileOf } from './locked.js';
import type { Dependency } from './manifest.js';

/** The packages that some dependencies bring in. */
interface Reach {
  /** Local ones by name, and others by their key in the lockfile. */
  known: Set<string>;
  hasOutside: boolean;
  /** An outside package is not locked, and so may bring in any other. */
  isOpen: boolean;
}

function reachOf(crates: Crates, crate: Crate, dependencies: readonly Dependency[]): Reach {
  const lockfile = lockfileOf(crates, crate.workspace.folder).value;
  const reach: Reach = { known: new Set(), hasOutside: false, isOpen: false };
  const owners = new Map(dependencies.map((dependency) => [dependency, crate]));
  for (const [{ name, folder }, owner] of owners) {
    const local = folder === undefined ? undefined : crates.all.get(folder);
    const keys = local ? [name] : lockfile?.under(owner, name)?.keys;
    for (const key of keys ?? []) reach.known.add(key);
    reach.hasOutside ||= !local;
    reach.isOpen ||= !keys;
    if (local) for (const next of local.dependencies) if (!next.isForTests) owners.set(next, local);
  }
  return reach;
}

function overlaps(a: Reach, b: Reach): boolean {
  return (a.hasOutside && b.hasOutside && (a.isOpen || b.isOpen)) || [...a.known].some((key) => b.known.has(key));
}

interface Request {
  /** The packages whose features it may turn on. */
  reach: Reach;
  /** It asks for no more of a member than that member's default features. */
  isDefault: boolean;
  terms: string;
}

const requestsOf = memoizedBy((crates: Crates) =>
  memoizedBy((member: Crate): Request[] =>
    member.dependencies.map((dependency) => {
      const { name, key, folder, fields } = dependency;
      const lockfile = lockfileOf(crates, member.workspace.folder).value;
      const alias = key.slice(key.lastIndexOf(' ') + 1);
      const isNamed = stringsAt(member.table, 'features').some((entry) => entry.split(/^dep:|\??\//).includes(alias));
      const flags = ['default-features', 'default_features', 'optional'].map(
        (flag) => valueAt(fields, 'own', flag) ?? fields[flag],
      );
      const version = folder === undefined && (lockfile?.under(member, name)?.identity ?? fields['version']);
      return {
        reach: reachOf(crates, member, [dependency]),
        isDefault: folder !== undefined && !isNamed && stringsAt(fields, 'features').length === 0,
        terms: canonicalJson([key, version, fields['features'], flags, isNamed && member.table['features']]),
      };
    }),
  ),
);

function requestsBearingOn(crate: Crate, crates: Crates, hasDefaults: boolean): string[] {
  const used = reachOf(crates, crate, crate.dependencies);
  used.known.add(crate.name);
  return sortedUnique(
    [...crates.testable]
      .filter((member) => member !== crate && member.workspace === crate.workspace)
      .flatMap(requestsOf(crates))
      .filter(({ reach, isDefault }) => !(hasDefaults && isDefault) && overlaps(reach, used))
      .map(({ terms }) => terms),
  );
}

export function linkUnifiedFeatures(facts: FactsBuilder, { entries }: Catalog): void {
  for (const { check, suite, unit } of entries) {
    const { run = '' } = suite;
    if (unit?.package?.ecosystem !== 'cargo' || !usesPlaceholder(run, 'packages')) continue;
    const { folder } = unit.package;
    // The suite of a job stands for all of its legs, whose flags may differ.
    const hasDefaults = suite.job === undefined && !run.includes('--no-default-features');
    const to = facts.part(`cargo-unified/${hasDefaults}/${folder}`, () => ({
      isDecidedBy: (path) => /^Cargo\.(toml|lock)$/.test(nameOf(path)),
      async valueIn(other): Promise<string[] | undefined> {
        const crates = await Crates.read(other);
        const crate = crates.all.get(folder);
        return crate && requestsBearingOn(crate, crates, hasDefaults);
      },
    }));
    facts.use(check, { to, kind: 'is configured by' });
  }
}
