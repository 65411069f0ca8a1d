// Turns the runners that were found into suites.
import type { Suite } from '../../../../config/config.js';
import { groupBy, unique } from '../../../../util/collections.js';
import { EACH_PACKAGE_FOLDER } from '../../../../core/dispatch/placeholders.js';
import { escapeGlob, globIn, matcher } from '../../../../util/glob/index.js';
import { folderOf, foldersUpFrom, inFolder, relativePath } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { filesMatching } from '../../../files/matching.js';
import { shellLine } from '../../../../util/shell/commands.js';
import { addSuite, suiteName } from '../../../catalog/names.js';
import { isTestSide } from '../../../files/test-side.js';
import { isTemplate } from '../files.js';
import type { Projects } from '../project/projects.js';
import { interpreterAt } from './installers.js';
import { listSetting } from './pytest-config.js';
import type { Runner } from './runners.js';

/** The globs, with the largest folders that hold no test taken out of them. */
function globsOf(tree: Tree, runners: readonly Runner[]): Pick<Suite, 'files' | 'exclude'> {
  const tests = runners.flatMap((runner) => runner.tests);
  const useful = unique(runners.flatMap(({ globs }) => globs));
  const isMatched = matcher(useful);
  const files = [...useful, ...tests.filter((path) => !isMatched(path)).map(escapeGlob)];
  const needed = new Set(tests.flatMap(foldersUpFrom));
  const exclude = unique(
    filesMatching(tree, files).flatMap((path) => {
      const outermost = foldersUpFrom(path).findLast((each) => !needed.has(each));
      return outermost === undefined ? [] : outermost === path ? escapeGlob(path) : globIn(outermost, '**');
    }),
  );
  return { files, exclude: exclude.length > 0 ? exclude : undefined };
}

/** A config that is kept among the tests is still used from the project's folder. */
function startFolder(projects: Projects, { folder, config, isDirected }: Runner): string {
  const isAmongTests = config?.folder === folder && !isDirected && isTestSide(config.path) && !projects.at(folder);
  return isAmongTests ? projects.homeOf(config.path) : folder;
}

function pytestFlags(tree: Tree, { folder, ceded, isDirected }: Runner, start: string): string[] {
  const hasTemplates = !isDirected && tree.filesUnder(folder).some((path) => path.endsWith('.py') && isTemplate(path));
  return [
    ...ceded.map((path) => `--ignore=${relativePath(start, path)}`),
    ...(hasTemplates ? ['--ignore-glob=*{[{%]*'] : []),
    ...(start === folder ? [] : [relativePath(start, folder)]),
  ];
}

/** Discovery does not enter a folder with no `__init__.py`, so each of those is a start of its own. */
function unittestFlags(tree: Tree, { folder, tests, patterns, tool }: Runner): string[] {
  const starts = tests.map(
    (path) =>
      foldersUpFrom(folderOf(path)).find((each) => each === folder || !tree.has(inFolder(each, '__init__.py'))) ??
      folder,
  );
  return [
    ...(tool === 'django' ? ['--django=manage.py'] : []),
    ...unique(starts).map((start) => `--start=${relativePath(folder, start) || '.'}`),
    ...patterns.map((pattern) => `--pattern=${pattern}`),
  ];
}

function commandsOf(tree: Tree, projects: Projects, runner: Runner): Pick<Suite, 'run' | 'full'> {
  const isPytest = runner.tool === 'pytest';
  const launcher = `{reporters}/alibi_${isPytest ? 'pytest' : 'unittest'}.py`;
  const flags = isPytest ? pytestFlags(tree, runner, startFolder(projects, runner)) : unittestFlags(tree, runner);
  const command = [interpreterAt(tree, projects, runner.folder), launcher, shellLine(flags)].filter(Boolean).join(' ');
  // Only a whole run can meet a threshold on coverage.
  const measures = listSetting(runner.config?.settings ?? {}, 'addopts')?.some((word) => /^--cov(=|$)/.test(word));
  return measures
    ? { run: `${command} --cov-fail-under=0 -- {files}`, full: command }
    : { run: `${command} -- {files}` };
}

/** Projects that run their tests alike share a suite, so that a large workspace does not start a job for each. */
export function suitesOf(tree: Tree, projects: Projects, runners: readonly Runner[]): Record<string, Suite> {
  const suites: Record<string, Suite> = {};
  const planned = runners
    .filter(({ tests }) => tests.length > 0)
    .map((runner) => ({ runner, commands: commandsOf(tree, projects, runner) }));
  const staysInside = ({ folder, tests }: Runner): boolean =>
    tests.every((path) => projects.above(folderOf(path))[0]?.folder === folder);
  const groups = groupBy(planned, ({ runner, commands }) =>
    JSON.stringify([commands, staysInside(runner) || runner.folder]),
  );
  for (const group of groups.values()) {
    const [first] = group;
    if (!first) continue;
    const { folder, tool } = first.runner;
    addSuite(suites, group.length === 1 ? suiteName(folder, tool) : tool, {
      type: 'unit',
      ...globsOf(
        tree,
        group.map(({ runner }) => runner),
      ),
      ...first.commands,
      cwd: group.length > 1 ? EACH_PACKAGE_FOLDER : startFolder(projects, first.runner) || undefined,
    });
  }
  return suites;
}
