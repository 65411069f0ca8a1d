// What every package manager's lockfile is read into.
import { canonicalJson } from '../../../../util/canonical.js';
import { ensure, groupBy, isRecord } from '../../../../util/collections.js';
import { tableAt } from '../../../../util/formats/tables.js';
import { foldersUpFrom } from '../../../../util/paths.js';
import type { LockedPackage } from '../../../graph/locked.js';
import { textOf } from '../json.js';
import { DEPENDENCY_SORTS, type Manifest } from '../resolve/manifest.js';

export interface OutsidePackage extends LockedPackage {
  /** The name that it is installed under, where the lockfile says; else its own. */
  name: string;
  version: string;
  /** It stands for one of the repository's own packages, which is linked whether or not another needs it. */
  isLink?: boolean;
  /** Its commands. `unnamed` when it may have some, which the lockfile does not list. */
  commands: readonly string[] | 'unnamed';
}

export interface DirectDependency {
  /** The range that was resolved, where the lockfile records it. */
  range?: string;
  /** The packages that it may be. None for one of the repository's own. */
  keys: string[];
}

/** By each importing package's folder in the repository, then by name. */
export type Importers = Map<string, Map<string, DirectDependency>>;

export interface Lockfile {
  packages: Map<string, OutsidePackage>;
  importers: Importers;
  /** The packages that `name` may load from a folder of the repository. */
  locate(folder: string, name: string): string[];
  /** What bears on every package, such as the format's version. */
  settings: unknown;
}

export interface LockfileSource {
  text: string;
  folder: string;
  /** The manifest beside it and those of its workspace's members, for formats that leave them out. */
  manifests: () => readonly Manifest[];
}

/** Fields that follow from a package's content or from its place in the tree, and so decide nothing. */
const DERIVED_FIELDS = new Set([
  ...DEPENDENCY_SORTS,
  'requires',
  'peerDependenciesMeta',
  'transitivePeerDependencies',
  'dev',
  'devOptional',
  'peer',
  'license',
  'funding',
  'engines',
  'deprecated',
]);

export function packageIdentity(name: string, version: string, fields: Record<string, unknown>): string {
  // With a checksum, the address says nothing more, unless it is a git commit's, whose checksum is not verified.
  const isVerified = Boolean(fields['integrity']) && !textOf(fields['resolved']).startsWith('git');
  const decides = (key: string): boolean => !DERIVED_FIELDS.has(key) && (key !== 'resolved' || !isVerified);
  return canonicalJson([name, version, Object.fromEntries(Object.entries(fields).filter(([key]) => decides(key)))]);
}

export function unknownFormat(version: unknown): Error {
  return new Error(
    version === undefined ? 'it has no lockfileVersion' : `its format, ${JSON.stringify(version)}, is not known`,
  );
}

/** The entries of a table of tables. Anything else there means that the file is not what it seems. */
export function tablesOf(value: unknown): [string, Record<string, unknown>][] {
  const table = value ?? {};
  if (!isRecord(table)) throw new Error('a table is expected');
  return Object.entries(table).map(([key, fields]) => {
    if (!isRecord(fields)) throw new Error(`the entry ${key} is no table`);
    return [key, fields];
  });
}

/** The names under `sorts`, each with its value. A later sort wins. */
export function listedUnder(fields: Record<string, unknown>, sorts: readonly string[]): [string, unknown][] {
  const listed = new Map<string, unknown>();
  for (const sort of sorts) {
    const table = tableAt(fields[sort]);
    for (const name in table) listed.set(name, table[name]);
  }
  return [...listed];
}

/** `bin` is a table of commands, or the path of one that is named after the package. */
export function commandsIn(bin: unknown): OutsidePackage['commands'] {
  return typeof bin === 'string' ? 'unnamed' : Object.keys(tableAt(bin));
}

/** `@scope/name@rest`, split at the sign that ends the name. */
export function splitName(text: string): [name: string, rest: string] {
  const at = text.indexOf('@', 1);
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at + 1)];
}

export function keysByName(packages: ReadonlyMap<string, OutsidePackage>): (name: string) => string[] {
  const keys = groupBy(packages.keys(), (key) => packages.get(key)?.name);
  return (name) => keys.get(name) ?? [];
}

/**
 * For formats that leave hoisting to the installer: a name that a package does not declare may be any version.
 * `nests` says that such a version may even hide the one that a package further up declares.
 */
export function hoistingLocator(
  packages: Lockfile['packages'],
  importers: Importers,
  nests: boolean,
): Lockfile['locate'] {
  const named = keysByName(packages);
  const chains = new Map<string, Map<string, DirectDependency>[]>();
  return (folder, name) => {
    const above = ensure(chains, folder, () => foldersUpFrom(folder).flatMap((each) => importers.get(each) ?? []));
    const declarer = above.find((direct) => direct.has(name));
    const declared = declarer?.get(name)?.keys ?? [];
    // A declared key is then listed twice, so that a switch between two versions that both stay is a difference.
    return declarer && (declarer === above[0] || !nests) ? declared : [...declared, ...named(name)];
  };
}
