// The files that pytest collects when it is started in a folder with no arguments.
import { ensure, unique } from '../../../../util/collections.js';
import { wildcard } from '../../../../util/glob/wildcard.js';
import { escapeGlob, globIn, matcher } from '../../../../util/glob/index.js';
import { folderOf, foldersUpFrom, inFolder, isWithin, joinPath, nameOf } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { placeFrom } from '../../../files/folders.js';
import { textBehind } from '../../../files/linked-files.js';
import { isInstalled, isTemplate } from '../files.js';
import { decodeSource } from '../syntax/decode.js';
import { linesOf, SourceError, split, type Token } from '../syntax/tokens.js';
import { mayShowCollector, unlistedTests } from './pytest-collectors.js';
import { flagValues, listSetting, overridden, type PytestConfig } from './pytest-config.js';

export interface Collection {
  tests: string[];
  /** Those of `tests` whose `>>>` examples run. */
  doctests: string[];
  /** Globs for the tests, and for those yet to be written. They may match more. */
  globs: string[];
  /** The config says where the tests are. */
  isDirected: boolean;
  /** Why it may have more tests than these. */
  unlisted?: string;
}

const DEFAULT_FILES = ['test_*.py', '*_test.py'];
const DEFAULT_SKIPPED = ['*.egg', '.*', '_darcs', 'build', 'CVS', 'dist', 'node_modules', 'venv', '{arch}'];

const literalOf = ([token, ...rest]: readonly Token[]): unknown[] =>
  token?.type === 'string' && rest.length === 0 ? token.parts : [];

/** A pattern with a slash matches the end of a path, and any other its last name. */
function nameTest(patterns: readonly string[]): (path: string) => boolean {
  const tests = patterns.map((pattern) => ({
    whole: pattern.includes('/'),
    test: wildcard(pattern.includes('/') ? `*/${pattern}` : pattern),
  }));
  return (path) => tests.some(({ whole, test }) => test.test(whole ? `/${path}` : nameOf(path)));
}

/** The lists that a conftest is sure to ignore. What it ignores under a condition may run, and stays a check. */
function ignoreLists(tree: Tree, conftest: string): Map<string, string[]> {
  const lists = new Map<string, string[]>();
  const source = tree.isFile(conftest) ? (decodeSource(tree.bytes(conftest)).value ?? '') : '';
  if (!source.includes('collect_ignore')) return lists;
  try {
    for (const { indent, tokens } of linesOf(source)) {
      const [name, operator, value] = tokens;
      if (!name?.text.startsWith('collect_ignore')) continue;
      const isList = indent === 0 && operator?.text === '=' && tokens.length === 3 && value?.type === 'group';
      const items = isList ? split(value.tokens, ',').map(literalOf) : [];
      const isAddition = operator?.text === '+=' || /^(append|extend)$/.test(value?.text ?? '');
      if (!isAddition)
        lists.set(
          name.text,
          items.flatMap(([text, ...fields]) => (typeof text === 'string' && fields.length === 0 ? text : [])),
        );
    }
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
  }
  return lists;
}

function ignoreTest(
  tree: Tree,
  folder: string,
  flags: readonly string[],
  skipped: readonly string[],
): (path: string) => boolean {
  const listed = (home: string, paths: readonly string[], globs: readonly string[]): ((path: string) => boolean) => {
    const places = paths.map((path) => placeFrom(home, path));
    const patterns = globs.map((glob) => wildcard(joinPath(home, glob) ?? ''));
    return (path) => places.includes(path) || patterns.some((pattern) => pattern.test(path));
  };
  const byFlags = listed(folder, flagValues(flags, '--ignore'), flagValues(flags, '--ignore-glob'));
  const isSkipped = nameTest(skipped);
  const conftests = new Map<string, Map<string, string[]>>();
  const listsIn = (home: string): Map<string, string[]> =>
    ensure(conftests, home, () => ignoreLists(tree, inFolder(home, 'conftest.py')));
  // Only the nearest conftest that has a list counts.
  const byConftest = (path: string, name: string): boolean => {
    const home = foldersUpFrom(folderOf(path)).find((each) => listsIn(each).has(name));
    const entries = home === undefined ? [] : (listsIn(home).get(name) ?? []);
    return (
      entries.length > 0 &&
      (name.endsWith('glob') ? listed(home ?? '', [], entries) : listed(home ?? '', entries, []))(path)
    );
  };
  const known = new Map<string, boolean>();
  return (path) =>
    ensure(known, path, () => {
      if (tree.isFolder(path) && (isSkipped(path) || tree.has(`${path}/pyvenv.cfg`))) return true;
      return byFlags(path) || byConftest(path, 'collect_ignore') || byConftest(path, 'collect_ignore_glob');
    });
}

/** The files and folders that `testpaths`, or paths among `addopts`, name. */
function startsOf(tree: Tree, folder: string, patterns: readonly string[]): string[] {
  return patterns.flatMap((pattern) => {
    const place = placeFrom(folder, pattern.replace(/::.*/s, ''));
    if (place === undefined) return [];
    if (tree.has(place) || tree.isFolder(place)) return [place];
    if (!/[*?[]/.test(place)) return [];
    const matches = matcher([place]);
    const places = tree.paths.flatMap(
      (path) => foldersUpFrom(path).findLast((each) => each !== '' && matches(each)) ?? [],
    );
    return unique(places);
  });
}

function isBuildScript(tree: Tree, path: string): boolean {
  return nameOf(path) === 'setup.py' && /setuptools|distutils/.test(textBehind(tree, path));
}

/** `config` may lie above `folder`, and then its `testpaths` do not apply. */
export function collectWithPytest(tree: Tree, folder: string, config: PytestConfig | undefined): Collection {
  const flags = listSetting(config?.settings ?? {}, 'addopts') ?? [];
  const settings = overridden(config?.settings ?? {}, flags);
  const setting = (key: string): string[] | undefined => listSetting(settings, key);
  // After a flag, a word may be that flag's value.
  const positionals = flags.filter(
    (word, at) =>
      !word.startsWith('-') && !/^-(?![vqxsl]+$|r\w|-doctest-modules$|-strict)[^=]*$/.test(flags[at - 1] ?? ''),
  );
  const given = [positionals, config?.folder === folder ? (setting('testpaths') ?? []) : []];
  const directed = given.map((patterns) => startsOf(tree, folder, patterns)).find(({ length }) => length > 0);
  const starts = directed ?? [folder];

  const patterns = setting('python_files') ?? DEFAULT_FILES;
  const textGlobs = flagValues(flags, '--doctest-glob');
  const hasDocstrings = flags.includes('--doctest-modules');
  const [isTest, isText, isDefaultText] = [nameTest(patterns), nameTest(textGlobs), nameTest(['test*.txt'])];
  const isIgnored = ignoreTest(tree, folder, flags, setting('norecursedirs') ?? DEFAULT_SKIPPED);
  const isDoctest = (path: string, isStart: boolean): boolean => {
    if (path.endsWith('.py')) return hasDocstrings && nameOf(path) !== '__main__.py' && !isBuildScript(tree, path);
    const isImplied = (isStart && /\.(txt|rst)$/.test(path)) || (textGlobs.length === 0 && isDefaultText(path));
    return isText(path) || (isImplied && textBehind(tree, path).includes('>>>'));
  };

  const tests = new Set<string>();
  const doctests = new Set<string>();
  const visited: string[] = [];
  for (const place of starts) {
    for (const path of tree.has(place) ? [place] : tree.filesUnder(place)) {
      if (isTemplate(path) || isInstalled(path) || !tree.isFile(tree.follow(path).path)) continue;
      const hasExamples = isDoctest(path, path === place);
      const isCollected = hasExamples || (path.endsWith('.py') && (path === place || isTest(path)));
      if (!isCollected && !mayShowCollector(path)) continue;
      if (foldersUpFrom(path).some((each) => !isWithin(each, place) && isIgnored(each))) continue;
      if (isCollected) tests.add(path);
      else visited.push(path);
      if (hasExamples) doctests.add(path);
    }
  }
  const names = [...(hasDocstrings ? ['*.py'] : patterns), ...textGlobs];
  const globs = starts.flatMap((place) =>
    tree.has(place) ? [escapeGlob(place)] : names.map((name) => globIn(place, `**/${name}`)),
  );
  const unlisted = unlistedTests(tree, { folder, flags, settings, tests: [...tests], visited });
  return { tests: [...tests], doctests: [...doctests], globs, isDirected: directed !== undefined, unlisted };
}
