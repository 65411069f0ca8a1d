// A manifest by field: what concerns the library, only the crate's own targets, or only its description.
import { stringsAt, tableAt, valueAt, type Table } from '../../../util/formats/tables.js';
import { nameOf } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import { isAmong } from '../../files/linked-files.js';
import type { FactsBuilder } from '../../graph/builder.js';
import { Crates, manifestPath, type Crate } from './crates.js';
import type { CompiledFile } from './files.js';
import { buildScriptOf, type CargoGraph } from './graph.js';
import { DEPENDENCY_TABLE } from './manifest.js';

const LABELS =
  'version description authors homepage repository documentation readme keywords categories license license-file publish include exclude metadata'.split(
    ' ',
  );
const OWN_TARGETS = ['test', 'bench', 'example', 'bin'];

function omit(table: Table, isLeftOut: (key: string) => boolean): Table {
  return Object.fromEntries(Object.entries(table).filter(([key]) => !isLeftOut(key)));
}

/** Whether a version meets a requirement. A form that is not known here counts as unmet. */
export function satisfies(version: string, requirement: string): boolean {
  const numbers = version.split(/[.+]/, 3).map(Number);
  return requirement.split(',').every((comparator) => {
    const [, sign = '', written = ''] = /^([\^~=]|>=)? ?(.*)$/s.exec(comparator.trim()) ?? [];
    if (written === version) return true;
    const wanted = written
      .split('.')
      .filter((part) => part !== '*')
      .map(Number);
    if ([...wanted, ...numbers].some(Number.isNaN)) return false;
    const firstNonZero = wanted.findIndex((part) => part > 0);
    const caret = firstNonZero < 0 ? wanted.length : firstNonZero + 1;
    const fixed = sign === '>=' ? 0 : sign === '~' ? 2 : sign === '=' || written.includes('*') ? 3 : caret;
    const differing = wanted.findIndex((part, index) => part !== numbers[index]);
    return differing < 0 || (differing >= fixed && (numbers[differing] ?? 0) > (wanted[differing] ?? 0));
  });
}

/** The version that a path dependency asks for matters only in whether it is met. */
function listed({ dependencies }: Crate, isForTests: boolean): Table {
  return Object.fromEntries(
    dependencies
      .filter((each) => each.isForTests === isForTests)
      .map(({ key, folder, fields }) => [key, folder === undefined ? fields : { ...fields, version: undefined }]),
  );
}

/** What other manifests decide: whether the crate is a member, and which versions that it asks for are not there. */
function placeOf(crate: Crate, crates: Crates, isForTests: boolean): unknown {
  const unmet = crate.dependencies.flatMap(({ key, folder, fields, ...dependency }) => {
    if (folder === undefined || dependency.isForTests !== isForTests) return [];
    const needed = crates.all.get(folder);
    const [version = '0.0.0'] = stringsAt(needed?.fields, 'version');
    const isMet = needed && stringsAt(fields, 'version').every((requirement) => satisfies(version, requirement));
    return isMet ? [] : [[key, [version, fields['version']]]];
  });
  return [crate.workspace.folder, crates.testable.has(crate), Object.fromEntries(unmet)];
}

function libraryFields(crate: Crate): unknown {
  const { table, fields, workspace } = crate;
  const shared = tableAt(workspace.table, 'workspace');
  const isApart = (key: string): boolean =>
    DEPENDENCY_TABLE.test(key) || [...OWN_TARGETS, 'package', 'workspace', 'target', 'badges'].includes(key);
  return [
    omit(table, isApart),
    omit(fields, (key) => LABELS.includes(key)),
    listed(crate, false),
    ['profile', 'patch', 'replace', 'cargo-features'].map((key) => workspace.table[key]),
    // A root package's edition sets the workspace's resolver.
    ['resolver', 'edition'].map((key) => valueAt(workspace.table, 'package', key)),
    omit(shared, (key) =>
      ['members', 'exclude', 'default-members', 'dependencies', 'package', 'metadata', 'lints'].includes(key),
    ),
    valueAt(table, 'lints', 'workspace') === true ? shared['lints'] : undefined,
  ];
}

const targetFields = (crate: Crate): unknown => [listed(crate, true), OWN_TARGETS.map((key) => crate.table[key])];

const labelFields = ({ fields, workspace }: Crate): unknown => [
  LABELS.map((key) => fields[key]),
  valueAt(workspace.table, 'workspace', 'metadata'),
];

export const isManifest = (path: string): boolean => nameOf(path) === 'Cargo.toml';

/** Makes each part of a crate depend on the fields that concern it. */
export function linkManifests(
  facts: FactsBuilder,
  tree: Tree,
  graph: CargoGraph,
  compiled: ReadonlyMap<Crate, CompiledFile[]>,
): void {
  const lendsMacros = new Set(
    [...compiled]
      .filter(([, files]) => files.some(({ source }) => source.seesLabels && source.exportsMacros))
      .map(([{ folder }]) => folder),
  );
  for (const [crate, files] of compiled) {
    const { folder, workspace, dependencies } = crate;
    const isOwn = isAmong(tree, [folder, workspace.folder].map(manifestPath));
    const link = (
      name: string,
      users: readonly string[],
      isDecidedBy: (path: string) => boolean,
      read: (crate: Crate, crates: Crates) => unknown,
    ): void => {
      const to = facts.part(`cargo-fields/${name}/${folder}`, () => ({
        isDecidedBy,
        async valueIn(other): Promise<unknown> {
          const crates = await Crates.read(other);
          const found = crates.all.get(folder);
          // Through JSON, since TOML has dates.
          return found && JSON.parse(JSON.stringify(read(found, crates)));
        },
      }));
      for (const user of users) facts.depend(user, { to, kind: 'is configured by' });
    };
    const [library, programs] = [graph.node(folder, 'library'), graph.node(folder, 'programs')];
    const describers = [
      ...buildScriptOf(tree, crate),
      ...files.filter(({ source }) => source.seesLabels).map(({ path }) => path),
      ...(dependencies.some((dependency) => lendsMacros.has(dependency.folder ?? '/')) ? [library] : []),
    ];
    link('library', [library], isOwn, libraryFields);
    link('targets', [programs], isOwn, targetFields);
    link('labels', describers, isOwn, labelFields);
    link('place', [library], isManifest, (...found) => placeOf(...found, false));
    link('test-place', [programs], isManifest, (...found) => placeOf(...found, true));
  }
}
