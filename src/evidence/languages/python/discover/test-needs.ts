// Which of a project's extras, groups and requirements files its tests need.
import type { Tree } from '../../../../git/tree.js';
import { tableAt, tablesAt, valueAt, type Table } from '../../../../util/formats/tables.js';
import { inFolder, nameOf } from '../../../../util/paths.js';
import { textBehind } from '../../../files/linked-files.js';
import { isRequirementsFile } from '../dependencies/requirements.js';
import { readDocument } from '../project/documents.js';
import type { Project } from '../project/manifest.js';

const FOR_TESTS = /^(tests?|testing|dev|develop|development)$/;
/** Such a list pins other versions of the same packages, for one leg of a matrix. */
const VARIANT = /(^|[-_.])(min(imum|imal)?|lowest|oldest|latest|nightly|py\d+|tests?[-_]dev)[-_.]/;

export const namesPytest = (value: unknown): boolean => /(^|"|\\n)pytest\b/.test(JSON.stringify(value) ?? '');

/** Going by their names. Where none of those has pytest, the first that has it is added. */
export function forTests(lists: Table): string[] {
  const named = Object.keys(lists).filter((name) => FOR_TESTS.test(name));
  const withPytest = Object.keys(lists).filter((name) => namesPytest(lists[name]));
  const alike = withPytest.filter((name) => /test/.test(name));
  return withPytest.some((name) => named.includes(name)) ? named : [...named, ...[...alike, ...withPytest].slice(0, 1)];
}

export function extrasOf(tree: Tree, { folder, pyproject }: Project): Table {
  const script = /extras_require\s*=\s*(?:\{|dict\()([^}]{0,5000})/.exec(
    textBehind(tree, inFolder(folder, 'setup.py')),
  );
  const scripted = [...(script?.[1] ?? '').matchAll(/["']([\w-]+)["']\s*:\s*(\[[^\]]*)?/g)];
  return {
    ...Object.fromEntries(scripted.map(([, name = '', list = '']) => [name, list.split(/["']/)])),
    ...tableAt(readDocument(tree, inFolder(folder, 'setup.cfg')).value, 'options.extras_require'),
    ...tableAt(pyproject, 'tool', 'setuptools', 'dynamic', 'optional-dependencies'),
    ...tableAt(pyproject, 'tool', 'poetry', 'extras'),
    ...tableAt(pyproject, 'project', 'optional-dependencies'),
  };
}

export interface Choice {
  kind: 'group' | 'extra';
  name: string;
}

/** uv refuses to install two that the project says conflict. Those for tests win. */
export function withoutConflicts(choices: readonly Choice[], { pyproject }: Project): Choice[] {
  const sets = [valueAt(pyproject, 'tool', 'uv', 'conflicts')].flat().map((set) => tablesAt(set));
  const kept: Choice[] = [];
  const isIn = (set: Table[], { kind, name }: Choice): boolean => set.some((item) => item[kind] === name);
  for (const choice of choices.toSorted((a, b) => Number(/test/.test(b.name)) - Number(/test/.test(a.name))))
    if (!sets.some((set) => isIn(set, choice) && kept.some((other) => isIn(set, other)))) kept.push(choice);
  return choices.filter((choice) => kept.includes(choice));
}

export function requirementLists(tree: Tree, folder: string): string[] {
  return ['', 'requirements', 'tests']
    .flatMap((inner) => tree.filesIn(inFolder(folder, inner)))
    .filter((path) => isRequirementsFile(path) && !VARIANT.test(nameOf(path)) && !/constraints/.test(nameOf(path)))
    .filter((path) => /^(requirements|base|common)\.txt$|(test|dev|local).*\.txt$/.test(nameOf(path)));
}
