// Cargo.toml, with what it inherits from its workspace filled in.
import { nameOf } from '../../../util/paths.js';
import { placeFrom } from '../../files/folders.js';
import { stringsAt, tableAt, valueAt, type Table } from '../../../util/formats/tables.js';

export interface Manifest {
  folder: string;
  table: Table;
}

export interface Dependency {
  /** The package's own name, whatever it is renamed to. */
  name: string;
  /** The table that lists it, such as `cfg(unix) dependencies`, and its key there. */
  key: string;
  isForTests: boolean;
  /** Absent unless it has a path in the repository. */
  folder?: string;
  fields: Table;
}

export const DEPENDENCY_TABLE = /^(dev[-_]|build[-_])?dependencies$/;

function dependencyOf(
  folder: string,
  alias: string,
  written: unknown,
  own: Table = {},
): Omit<Dependency, 'key' | 'isForTests'> {
  const { path, ...fields } = typeof written === 'string' ? ({ version: written } as Table) : tableAt(written);
  const features = [...stringsAt(fields, 'features'), ...stringsAt(own, 'features')].sort();
  const place = placeFrom(folder, path);
  return {
    name: stringsAt(fields, 'package')[0] ?? alias,
    folder: place,
    fields: { ...fields, own: { ...own, features: undefined }, features, path: place ?? path },
  };
}

export function dependenciesOf({ folder, table }: Manifest, workspace: Manifest): Dependency[] {
  const shared = tableAt(workspace.table, 'workspace', 'dependencies');
  const targets: [string, unknown][] = [['', table], ...Object.entries(tableAt(table, 'target'))];
  return targets.flatMap(([target, tables]) =>
    Object.entries(tableAt(tables))
      .filter(([kind]) => DEPENDENCY_TABLE.test(kind))
      .flatMap(([kind, listed]) =>
        Object.entries(tableAt(listed)).map(([alias, written]) => ({
          key: `${target} ${kind} ${alias}`,
          isForTests: kind.startsWith('dev'),
          ...(valueAt(written, 'workspace') === true
            ? dependencyOf(workspace.folder, alias, shared[alias], tableAt(written))
            : dependencyOf(folder, alias, written)),
        })),
      ),
  );
}

/** What `[patch]`, `[replace]` and a config's `paths` put in place of outside packages. One that leaves the repository has no folder. */
export function patchesOf({ folder, table }: Manifest): { name: string; folder?: string }[] {
  const entries = [...Object.values(tableAt(table, 'patch')), table['replace']].flatMap((each) =>
    Object.entries(tableAt(each)),
  );
  return [
    ...entries.flatMap(([name, entry]) =>
      stringsAt(entry, 'path').map((path) => ({ name, folder: placeFrom(folder, path) })),
    ),
    ...stringsAt(table, 'paths').map((path) => ({ name: nameOf(path), folder: placeFrom(folder, path) })),
  ];
}

export function packageFields({ table }: Manifest, workspace: Manifest): Table {
  const shared = tableAt(workspace.table, 'workspace', 'package');
  return Object.fromEntries(
    Object.entries(tableAt(table, 'package')).map(([key, value]) => [
      key,
      valueAt(value, 'workspace') === true ? shared[key] : value,
    ]),
  );
}
