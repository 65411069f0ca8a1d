// pnpm-lock.yaml, formats 5, 6 and 9. Peers are resolved in it like any other dependency.
import { canonicalJson } from '../../../../util/canonical.js';
import { isRecord } from '../../../../util/collections.js';
import { tableAt } from '../../../../util/formats/tables.js';
import { parseYamlDocuments } from '../../../../util/formats/yaml.js';
import { joinPath } from '../../../../util/paths.js';
import { textOf } from '../json.js';
import {
  hoistingLocator,
  listedUnder,
  packageIdentity,
  splitName,
  tablesOf,
  unknownFormat,
  type DirectDependency,
  type Importers,
  type Lockfile,
  type LockfileSource,
  type OutsidePackage,
} from './lockfile.js';

const NEEDS = ['optionalDependencies', 'dependencies'];
const DIRECT = ['devDependencies', ...NEEDS];
/** Sections whose whole effect shows in the resolved tree. */
const TREE_SECTIONS = new Set([
  ...DIRECT,
  'specifiers',
  'importers',
  'packages',
  'snapshots',
  'catalogs',
  'overrides',
  'patchedDependencies',
  'time',
]);

/** A key is `/name/1.0.0_peers` in format 5, `/name@1.0.0(peers)` in 6, and `name@1.0.0(peers)` in 9. */
function splitKey(key: string, format: string): { name: string; version: string } {
  const plain = key.replace(/\(.*/s, '').replace(/^\//, '');
  const slash = plain.lastIndexOf('/');
  const [name, version] =
    format === '5' ? [plain.slice(0, slash), plain.slice(slash + 1).replace(/_.*/s, '')] : splitName(plain);
  return { name, version };
}

export function readPnpm({ text, folder }: LockfileSource): Lockfile {
  // Documents ahead of the last lock pnpm itself and its plugins.
  const documents = parseYamlDocuments(text, { textOnly: true }).filter(isRecord);
  const data = documents.pop() ?? {};
  const format = /^([569])(\.\d+)?$/.exec(textOf(data['lockfileVersion']))?.[1];
  if (format === undefined) throw unknownFormat(data['lockfileVersion']);
  const described = new Map(tablesOf(data['packages']));
  const resolved = format === '9' ? new Map(tablesOf(data['snapshots'])) : described;
  const patches = tableAt(data, 'patchedDependencies');

  const keysOf = (name: string, reference: unknown): string[] => {
    const version = textOf(reference);
    if (version.startsWith('link:')) return [];
    const own = format === '9' ? `${name}@${version}` : `/${name}${format === '5' ? '/' : '@'}${version}`;
    // An alias, a tarball and a git commit are referred to by their whole key.
    const key = [own, version].find((candidate) => resolved.has(candidate));
    if (key === undefined) throw new Error(`it has no entry for ${name} ${version}`);
    return [key];
  };

  const packages = new Map<string, OutsidePackage>();
  for (const [key, links] of resolved) {
    const { id: _withoutPeers, ...fields } = described.get(key) ?? described.get(key.replace(/\(.*/s, '')) ?? {};
    const parts = splitKey(key, format);
    const [name, version] = [textOf(fields['name']) || parts.name, textOf(fields['version']) || parts.version];
    const identity = packageIdentity(name, version, fields);
    const patch = /^[^(]*\(patch_hash=(\w+)/.exec(key)?.[1] ?? patches[`${name}@${version}`] ?? patches[name];
    packages.set(key, {
      name,
      version,
      identity: patch === undefined ? identity : identity + canonicalJson(patch),
      needs: listedUnder(links, NEEDS).flatMap(([need, reference]) => keysOf(need, reference)),
      commands: fields['hasBin'] ? 'unnamed' : [],
    });
  }

  const importers: Importers = new Map();
  for (const [path, fields] of tablesOf(data['importers'] ?? { '.': data })) {
    const direct = listedUnder(fields, DIRECT).map(([name, value]): [string, DirectDependency] => {
      const entry = isRecord(value) ? value : { specifier: tableAt(fields, 'specifiers')[name], version: value };
      return [name, { range: textOf(entry['specifier']), keys: keysOf(name, entry['version']) }];
    });
    const home = joinPath(folder, path.replaceAll('\\', '/'));
    if (home !== undefined) importers.set(home, new Map(direct));
  }
  const settings = [documents, Object.entries(data).filter(([section]) => !TREE_SECTIONS.has(section))];
  return { packages, importers, locate: hoistingLocator(packages, importers, false), settings };
}
