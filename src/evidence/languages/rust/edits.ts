// Reads an edit of a manifest by field: does it change the library, only the crate's own targets, or only its label?
import { isDeepStrictEqual } from 'node:util';
import { stringsAt, tableAt, valueAt, type Table } from '../../../util/formats/tables.js';
import type { Crate, Crates } from './crates.js';
import { DEPENDENCY_TABLE, type Dependency } from './manifest.js';

export interface Edit {
  library: boolean;
  /** Its tests, examples, benchmarks and programs. */
  targets: boolean;
  /** The changed fields that only describe it. */
  labels: string[];
}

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
function comparable(crates: Crates, { key, folder, fields }: Dependency): [string, Table] {
  const needed = folder === undefined ? undefined : crates.all.get(folder);
  if (!needed) return [key, fields];
  const [version = '0.0.0'] = stringsAt(needed.fields, 'version');
  const isMet = stringsAt(fields, 'version').every((requirement) => satisfies(version, requirement));
  return [key, { ...fields, version: isMet || [version, fields['version']] }];
}

function partsOf(
  crates: Crates,
  { table, fields, workspace, dependencies }: Crate,
): Record<'library' | 'targets', unknown> {
  const listed = (isForTests: boolean): Table =>
    Object.fromEntries(
      dependencies.filter((each) => each.isForTests === isForTests).map((each) => comparable(crates, each)),
    );
  const shared = tableAt(workspace.table, 'workspace');
  const isApart = (key: string): boolean =>
    DEPENDENCY_TABLE.test(key) || [...OWN_TARGETS, 'package', 'workspace', 'target', 'badges'].includes(key);
  return {
    library: [
      omit(table, isApart),
      omit(fields, (key) => LABELS.includes(key)),
      listed(false),
      workspace.folder,
      ['profile', 'patch', 'replace', 'cargo-features'].map((key) => workspace.table[key]),
      // A root package's edition sets the workspace's resolver.
      ['resolver', 'edition'].map((key) => valueAt(workspace.table, 'package', key)),
      omit(shared, (key) =>
        ['members', 'exclude', 'default-members', 'dependencies', 'package', 'metadata', 'lints'].includes(key),
      ),
      valueAt(table, 'lints', 'workspace') === true ? shared['lints'] : undefined,
    ],
    targets: [listed(true), OWN_TARGETS.map((key) => table[key])],
  };
}

export function editOf(base: Crates, head: Crates, folder: string): Edit {
  const [old, now] = [base.all.get(folder), head.all.get(folder)];
  if (!old || !now || base.testable.has(old) !== head.testable.has(now))
    return { library: true, targets: true, labels: LABELS };
  const [before, after] = [partsOf(base, old), partsOf(head, now)];
  const sharedMetadata = ({ workspace }: Crate): unknown => valueAt(workspace.table, 'workspace', 'metadata');
  const labelOf = (crate: Crate, key: string): unknown => [
    crate.fields[key],
    key === 'metadata' && sharedMetadata(crate),
  ];
  return {
    library: !isDeepStrictEqual(before.library, after.library),
    targets: !isDeepStrictEqual(before.targets, after.targets),
    labels: LABELS.filter((key) => !isDeepStrictEqual(labelOf(old, key), labelOf(now, key))),
  };
}
