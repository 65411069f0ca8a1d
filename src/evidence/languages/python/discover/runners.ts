// Finds the folders from which tests are run, and with what.
import { unique } from '../../../../util/collections.js';
import { globIn, matcher } from '../../../../util/glob/index.js';
import { folderOf, foldersUpFrom, inFolder, isWithin, nameOf } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { nearestIn } from '../../../files/folders.js';
import { textBehind } from '../../../files/linked-files.js';
import { isTestSide } from '../../../files/test-side.js';
import { isRequirementsFile } from '../dependencies/requirements.js';
import { isSample, isSource } from '../files.js';
import type { Projects } from '../project/projects.js';
import { collectWithPytest, type Collection } from './pytest-collection.js';
import { flagValues, PYTEST_FILES, pytestConfigIn, shlexSplit, type PytestConfig } from './pytest-config.js';

export interface Runner extends Collection {
  tool: 'pytest' | 'unittest' | 'django';
  folder: string;
  config?: PytestConfig;
  /** For unittest, the names of test files. */
  patterns: string[];
  /** Folders inside its own whose tests another runner has. */
  ceded: string[];
}

/** Files that may hold a project's test command. */
const TASK_FILES = [
  'tox.ini',
  'noxfile.py',
  'Makefile',
  'justfile',
  'pyproject.toml',
  'setup.cfg',
  'setup.py',
  'Pipfile',
];

function textsIn(tree: Tree, folder: string): string[] {
  const files = [...tree.filesIn(folder), ...tree.filesIn(inFolder(folder, 'requirements'))];
  return files
    .filter((path) => TASK_FILES.includes(nameOf(path)) || isRequirementsFile(path))
    .map((path) => textBehind(tree, path));
}

function isDjango(tree: Tree, folder: string): boolean {
  return textBehind(tree, inFolder(folder, 'manage.py')).includes('django');
}

/** The tests that unittest finds, if it and not pytest is meant. */
function unittestRunner(tree: Tree, folder: string, isOwn: (path: string) => boolean): Runner | undefined {
  const texts = foldersUpFrom(folder).flatMap((each) => textsIn(tree, each));
  const files = tree
    .filesUnder(folder)
    .filter((path) => isSource(path) && tree.isFile(path) && !isSample(path) && isOwn(path));
  if (texts.some((text) => /\bpytest\b/.test(text)) || files.some((path) => nameOf(path) === 'conftest.py'))
    return undefined;
  const commands = texts.flatMap((text) => text.match(/\b(unittest discover|manage\.py test)\b.*/g) ?? []);
  const given = commands.flatMap((command) => flagValues(shlexSplit(command), '-p', '--pattern'));
  const candidates = given.length > 0 ? unique(given) : ['test*.py', '*_test.py'];
  const matching = (pattern: string): string[] =>
    files.filter(matcher([`**/${pattern}`])).filter((path) => !/(^|\/)\./.test(path));
  const sources = candidates.flatMap(matching).map((path) => tree.text(path));
  const needsPytest = (source: string): boolean =>
    /^(import|from) pytest\b/m.test(source) ||
    (/^(async )?def test_|^class Test\w*(\(\))?:/m.test(source) && !/TestCase|load_tests/.test(source));
  if (sources.some(needsPytest) || !sources.some((source) => /TestCase|unittest/.test(source))) return undefined;
  const tool = isDjango(tree, folder) ? 'django' : 'unittest';
  const patterns = candidates.filter((pattern) => matching(pattern).length > 0);
  // `testing.py` matches too, and is product code unless it holds tests.
  const tests = unique(patterns.flatMap(matching)).filter(
    (path) => isTestSide(path) || nameOf(path) === 'tests.py' || /def test|load_tests/.test(tree.text(path)),
  );
  return {
    tool,
    folder,
    tests,
    patterns,
    doctests: [],
    ceded: [],
    isDirected: false,
    globs: patterns.map((pattern) => globIn(folder, `**/${pattern}`)),
  };
}

/** A test belongs to the nearest project or config above it, unless an outer config's `testpaths` claim it. */
export async function discoverRunners(tree: Tree, projects: Projects): Promise<Runner[]> {
  const marks = tree.paths.filter((path) => [...PYTEST_FILES, 'manage.py'].includes(nameOf(path)) && !isSample(path));
  await tree.load([...marks, ...tree.paths.filter((path) => isSource(path) && /test[^/]*$/.test(path))]);
  const configs = new Map(unique(marks.map(folderOf)).map((folder) => [folder, pytestConfigIn(tree, folder)]));

  const usesPytest = (folder: string): boolean =>
    nearestIn(configs, folder) !== undefined ||
    foldersUpFrom(folder).some((each) => textsIn(tree, each).some((text) => /\bpytest\b/.test(text)));
  const folders = unique([
    '',
    ...projects.all.map(({ folder }) => folder).filter((folder) => !isTestSide(`${folder}/`)),
    ...[...configs].flatMap(([folder, config]) =>
      config || (isDjango(tree, folder) && !usesPytest(folder)) ? folder : [],
    ),
  ]).sort((a, b) => a.length - b.length);

  const runners: Runner[] = [];
  const owners = new Map<string, string>();
  for (const folder of folders) {
    const config = nearestIn(configs, folder);
    const innerOf = (path: string): string[] =>
      folders.filter((each) => each.length > folder.length && isWithin(each, path));
    const byPytest = collectWithPytest(tree, folder, config);
    const isOwn = (path: string): boolean =>
      !owners.has(path) && innerOf(path).every((inner) => byPytest.isDirected && !configs.get(inner));
    const runner = (config ? undefined : unittestRunner(tree, folder, isOwn)) ?? {
      ...byPytest,
      tool: 'pytest' as const,
      folder,
      config,
      patterns: [],
      tests: byPytest.tests.filter(isOwn),
      ceded: unique(byPytest.tests.filter((path) => !isOwn(path)).map((path) => innerOf(path)[0] ?? path)),
    };
    // A script that is only named like a test, or a sample, makes no suite.
    const isReal = (path: string): boolean =>
      config !== undefined || (!isSample(path) && /def test|TestCase/.test(textBehind(tree, path)));
    const hasUnlisted = runner.unlisted !== undefined && usesPytest(folder);
    if (!runner.tests.some(isReal) && config?.error === undefined && !hasUnlisted) continue;
    for (const path of runner.tests) owners.set(path, folder);
    runners.push({ ...runner, doctests: runner.doctests.filter((path) => owners.get(path) === folder) });
  }
  return runners;
}
