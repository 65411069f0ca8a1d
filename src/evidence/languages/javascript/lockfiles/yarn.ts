// yarn.lock, classic and berry. Each entry lists the ranges that resolve to it.
import { unique } from '../../../../util/collections.js';
import { tableAt } from '../../../../util/formats/tables.js';
import { parseYaml } from '../../../../util/formats/yaml.js';
import { joinPath } from '../../../../util/paths.js';
import { textOf } from '../json.js';
import { addLikelyPeers } from './likely-peers.js';
import {
  commandsIn,
  hoistingLocator,
  keysByName,
  listedUnder,
  packageIdentity,
  splitName,
  tablesOf,
  type DirectDependency,
  type Importers,
  type Lockfile,
  type LockfileSource,
  type OutsidePackage,
} from './lockfile.js';
import { parseClassic } from './yarn-classic.js';

const NEEDS = ['optionalDependencies', 'dependencies'];
const PEERS = ['peerDependencies', 'peerDependenciesMeta'];

/** Berry writes a plain range with or without its protocol, depending on its version and the place. */
function plainRange(range: string): string {
  return range.replace(/^npm:(?![^@]*.@|@)/, '');
}

function descriptorsOf(key: string): [name: string, range: string][] {
  return key.split(/, */).map((descriptor) => splitName(descriptor));
}

function workspacePath(fields: Record<string, unknown>): string | undefined {
  return /^workspace:(.*)/.exec(splitName(textOf(fields['resolution']))[1])?.[1];
}

function outsidePackage(key: string, fields: Record<string, unknown>, isBerry: boolean): OutsidePackage {
  const [name] = splitName(key);
  const version = textOf(fields['version']);
  const commands = isBerry ? commandsIn(fields['bin']) : 'unnamed';
  return { name, version, identity: packageIdentity(name, version, fields), needs: [], commands };
}

/** The names that the manifest's `resolutions` may send to another entry than that of their range. */
function redirectedNames({ manifests, folder }: LockfileSource): Set<string> {
  const resolutions = tableAt(manifests().find((manifest) => manifest.folder === folder)?.fields?.['resolutions']);
  return new Set(
    Object.keys(resolutions).flatMap((pattern) => {
      const segments = pattern.split('/');
      return splitName(segments.slice(segments.at(-2)?.startsWith('@') ? -2 : -1).join('/'))[0];
    }),
  );
}

export function readYarn(source: LockfileSource): Lockfile {
  const isBerry = /^"?__metadata"?:/m.test(source.text);
  const data = isBerry ? tableAt(parseYaml(source.text, { textOnly: true })) : parseClassic(source.text);
  const entries = tablesOf(data).filter(([key]) => key !== '__metadata');
  const [versionless] = entries.find(([, fields]) => !fields['version']) ?? [];
  if (versionless !== undefined) throw new Error(`the entry ${versionless} has no version`);
  const outside = entries.filter(([, fields]) => workspacePath(fields) === undefined);
  const packages = new Map(outside.map(([key, fields]) => [key, outsidePackage(key, fields, isBerry)]));
  const byDescriptor = new Map(
    entries.flatMap(([key]) => descriptorsOf(key).map(([name, range]) => [`${name}@${plainRange(range)}`, key])),
  );
  const named = keysByName(packages);
  const redirected = redirectedNames(source);

  const keysOf = (name: string, range: string): string[] => {
    const key = byDescriptor.get(`${name}@${plainRange(range)}`);
    // A catalog, a path and a resolution are filed under another range than the one that is written.
    if (key === undefined || (isBerry && redirected.has(name))) return unique([...named(name), ...(key ? [key] : [])]);
    // Berry lays patches of its own over some packages.
    return packages.has(key) ? [key, ...named(name).filter((other) => other.includes('builtin<'))] : [];
  };
  const directOf = (ranges: Iterable<[string, unknown]>): Map<string, DirectDependency> =>
    new Map(
      [...ranges].map(([name, written]) => {
        const range = plainRange(textOf(written));
        const isRecorded = isBerry || byDescriptor.has(`${name}@${range}`);
        return [name, { range: isRecorded ? range : undefined, keys: keysOf(name, range) }];
      }),
    );

  const importers: Importers = new Map(
    isBerry ? [] : source.manifests().map(({ folder, dependencies }) => [folder, directOf(dependencies)]),
  );
  for (const [, fields] of entries) {
    const path = workspacePath(fields);
    const home = path === undefined ? undefined : joinPath(source.folder, path);
    if (home !== undefined) importers.set(home, directOf(listedUnder(fields, NEEDS)));
  }
  // Which importer provides a peer is settled at install time, so each that could counts.
  const providersOf = (name: string): string[] => {
    const declared = [...importers.values()].flatMap((direct) => direct.get(name)?.keys ?? []);
    return declared.length > 0 ? declared : named(name);
  };
  for (const [key, fields] of outside) {
    const needs = listedUnder(fields, NEEDS).flatMap(([name, range]) => keysOf(name, textOf(range)));
    const peers = listedUnder(fields, PEERS).flatMap(([name]) => providersOf(name));
    packages.get(key)?.needs.push(...unique([...needs, ...peers]));
  }
  const lockfile = {
    packages,
    importers,
    locate: hoistingLocator(packages, importers, true),
    settings: data['__metadata'],
  };
  return isBerry ? lockfile : addLikelyPeers(lockfile);
}
