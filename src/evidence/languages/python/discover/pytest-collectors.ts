// Signs that a plugin makes tests of files which pytest alone would pass over, such as notebooks, pages or YAML.
import { folderOf, inFolder, foldersUpFrom, nameOf, withoutExtension } from '../../../../util/paths.js';
import type { Table } from '../../../../util/formats/tables.js';
import type { Tree } from '../../../../git/tree.js';
import { textBehind } from '../../../files/linked-files.js';
import { isFixture, isTestSide } from '../../../files/test-side.js';
import { flagValues } from './pytest-config.js';

const HOOK = /^[^#\n"']*\bpytest_collect_(file|directory)\b/m;
const LOADS_PLUGINS = /^\s*pytest_plugins\b[^=\n]*=\s*([[(][^\])]*|.*)|^from (\S+) import \*/gm;
const OTHER_TESTS =
  /^(nb(make|val(-lax)?|smoke-run|-test-files)|(\w+-)?(notebooks?|ipynb|code-?blocks?)|markdown-(docs|pytest|python)|xdoc(test)?(-modules|-glob)?|phm\w+(-generate|-docmod)?|doctest-(plus|rst|only|cython|docutils-modules|mdcodeblocks))$/;
const TEST_NAMED = /(^|\/)test[_-][^/]*\.(ya?ml|ipynb|md|t)$/;
/** Recordings and expected output are named after their test. */
const DATA_FOLDER = /(^|\/)(\.|\w*(cassettes|snapshots|data|resources|files)\w*\/)/;

interface Run {
  folder: string;
  flags: readonly string[];
  settings: Table;
  tests: readonly string[];
  /** The conftests and the files with a test's name that pytest comes by. */
  visited: readonly string[];
}

export const mayShowCollector = (path: string): boolean => nameOf(path) === 'conftest.py' || TEST_NAMED.test(path);

function hookOf(tree: Tree, { folder, flags, tests, visited }: Run): string | undefined {
  const homes = new Set([folder, ...[...tests, ...visited].map(folderOf)].flatMap(foldersUpFrom));
  const files = new Set([...homes].map((home) => inFolder(home, 'conftest.py')).filter((path) => tree.has(path)));
  const addModules = (text: string): void => {
    for (const name of text.match(/\w[\w.]*/g) ?? []) {
      const stem = `/${name.replaceAll('.', '/')}`;
      for (const ending of [`${stem}.py`, `${stem}/__init__.py`])
        for (const path of tree.named(nameOf(ending))) if (`/${path}`.endsWith(ending)) files.add(path);
    }
  };
  addModules(flagValues(flags, '-p').join(' '));
  addModules(/pytest11.*\n((?!\[).*\n)*/.exec(textBehind(tree, inFolder(folder, 'pyproject.toml')))?.[0] ?? '');
  for (const path of files) {
    const text = textBehind(tree, path);
    if (HOOK.test(text)) return path;
    for (const [, listed, starred] of text.matchAll(LOADS_PLUGINS)) addModules(listed ?? starred ?? '');
  }
  return undefined;
}

function testNamedFile(tree: Tree, { tests, visited }: Run): string | undefined {
  const stems = new Set(tests.map((path) => withoutExtension(nameOf(path))));
  const isData = (path: string): boolean =>
    isFixture(path) ||
    DATA_FOLDER.test(path) ||
    stems.has(nameOf(folderOf(path))) ||
    tests.some((test) => textBehind(tree, test).includes(nameOf(path)));
  return visited.find(
    (path) => TEST_NAMED.test(path) && (isTestSide(path) || /\.\w+\.\w+$/.test(path)) && !isData(path),
  );
}

/** Why the run may have tests that are not listed. */
export function unlistedTests(tree: Tree, run: Run): string | undefined {
  const options = [...run.flags.filter((word) => word.startsWith('--')), ...Object.keys(run.settings)];
  const option = options.find((word) => OTHER_TESTS.test(word.replace(/^--|=.*/g, '').replaceAll('_', '-')));
  if (option !== undefined) return `${option} turns on a plugin that collects tests`;
  const hook = hookOf(tree, run);
  if (hook !== undefined) return `${hook} has a hook that collects tests`;
  const file = testNamedFile(tree, run);
  return file && `a plugin may collect ${file}`;
}
