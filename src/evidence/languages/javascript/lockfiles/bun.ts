// bun.lock. A package's key is the names of those that it is nested in, then its own.
import { tableAt } from '../../../../util/formats/tables.js';
import { foldersUpFrom, inFolder, joinPath } from '../../../../util/paths.js';
import { parseJson, textOf } from '../json.js';
import { DEPENDENCY_SORTS } from '../resolve/manifest.js';
import {
  commandsIn,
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
} from './lockfile.js';

export function readBun({ text, folder }: LockfileSource): Lockfile {
  const data = tableAt(parseJson(text));
  const { workspaces, packages: listed, overrides: _overrides, catalog: _one, catalogs: _more, ...settings } = data;
  if (![0, 1, 2, 3].some((known) => known === data['lockfileVersion'])) throw unknownFormat(data['lockfileVersion']);
  const entries = new Map(Object.entries(tableAt(listed)));
  const keysOf = (from: string, name: string): string[] =>
    foldersUpFrom(from)
      // A scope alone is no package.
      .filter((parent) => !/(^|\/)@[^/]*$/.test(parent))
      .map((parent) => inFolder(parent, name))
      .filter((key) => entries.has(key))
      .slice(0, 1);

  const packages: Lockfile['packages'] = new Map();
  for (const [key, entry] of entries) {
    if (!Array.isArray(entry)) throw new Error(`the entry ${key} is no list`);
    const [, version] = splitName(textOf(entry[0]));
    const name = /(?:@[^/]+\/)?[^/]+$/.exec(key)?.[0] ?? key;
    const isLink = version.startsWith('workspace:');
    const fields = isLink ? {} : tableAt(entry.find((item) => typeof item === 'object'));
    packages.set(key, {
      name,
      version,
      identity: packageIdentity(name, version, { ...fields, source: entry.filter(textOf) }),
      needs: listedUnder(fields, DEPENDENCY_SORTS).flatMap(([need]) => keysOf(key, need)),
      isLink,
      commands: commandsIn(fields['bin']),
    });
  }
  const importers: Importers = new Map();
  for (const [path, fields] of tablesOf(workspaces)) {
    const direct = listedUnder(fields, DEPENDENCY_SORTS).map(([name, range]): [string, DirectDependency] => [
      name,
      { range: textOf(range), keys: keysOf(path === '' ? '' : textOf(fields['name']), name) },
    ]);
    const home = joinPath(folder, path);
    if (home !== undefined) importers.set(home, new Map(direct));
  }
  return { packages, importers, locate: hoistingLocator(packages, importers, true), settings };
}
