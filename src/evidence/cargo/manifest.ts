// Cargo.toml, with what it inherits from its workspace filled in.
import { parse } from 'smol-toml';
import { isRecord } from '../../core/collections.js';
import { joinPath } from '../../core/paths.js';

export type Table = Record<string, unknown>;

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

/** Undefined when the text is not TOML. */
export function parseToml(text: string): Table | undefined {
  try {
    return parse(text, { integersAsBigInt: 'asNeeded' });
  } catch {
    return undefined;
  }
}

export function tableOf(value: unknown): Table {
  return isRecord(value) ? value : {};
}

export function stringsOf(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === 'string');
}

export function placeOf(folder: string, written: unknown): string | undefined {
  return typeof written === 'string' && !written.startsWith('/')
    ? joinPath(folder, written.replaceAll('\\', '/'))
    : undefined;
}

function dependencyOf(
  folder: string,
  alias: string,
  written: unknown,
  own: Table = {},
): Omit<Dependency, 'key' | 'isForTests'> {
  const { path, ...fields } = typeof written === 'string' ? ({ version: written } as Table) : tableOf(written);
  const features = [...stringsOf(fields['features']), ...stringsOf(own['features'])].sort();
  const place = placeOf(folder, path);
  return {
    name: stringsOf(fields['package'])[0] ?? alias,
    folder: place,
    fields: { ...fields, own: { ...own, features: undefined }, features, path: place ?? path },
  };
}

export function dependenciesOf({ folder, table }: Manifest, workspace: Manifest): Dependency[] {
  const shared = tableOf(tableOf(workspace.table['workspace'])['dependencies']);
  const targets: [string, unknown][] = [['', table], ...Object.entries(tableOf(table['target']))];
  return targets.flatMap(([target, tables]) =>
    Object.entries(tableOf(tables))
      .filter(([kind]) => DEPENDENCY_TABLE.test(kind))
      .flatMap(([kind, listed]) =>
        Object.entries(tableOf(listed)).map(([alias, written]) => ({
          key: `${target} ${kind} ${alias}`,
          isForTests: kind.startsWith('dev'),
          ...(tableOf(written)['workspace'] === true
            ? dependencyOf(workspace.folder, alias, shared[alias], tableOf(written))
            : dependencyOf(folder, alias, written)),
        })),
      ),
  );
}

/** The folders that `[patch]`, `[replace]` and a config's `paths` put in place of outside packages. */
export function patchedFolders({ folder, table }: Manifest): string[] {
  const entries = [...Object.values(tableOf(table['patch'])), table['replace']].flatMap((each) =>
    Object.values(tableOf(each)),
  );
  return [...entries.map((entry) => tableOf(entry)['path']), ...stringsOf(table['paths'])].flatMap(
    (path) => placeOf(folder, path) ?? [],
  );
}

export function packageFields({ table }: Manifest, workspace: Manifest): Table {
  const shared = tableOf(tableOf(workspace.table['workspace'])['package']);
  return Object.fromEntries(
    Object.entries(tableOf(table['package'])).map(([key, value]) => [
      key,
      tableOf(value)['workspace'] === true ? shared[key] : value,
    ]),
  );
}
