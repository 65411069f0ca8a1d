// Turns the runs that were found into suites.
import type { Suite } from '../../../../config/config.js';
import { canonicalJson } from '../../../../util/canonical.js';
import { groupBy, unique } from '../../../../util/collections.js';
import { EACH_PACKAGE_FOLDER } from '../../../../core/dispatch/placeholders.js';
import { escapeGlob, matcher } from '../../../../util/glob/index.js';
import { nameOf } from '../../../../util/paths.js';
import type { CheckType } from '../../../../core/plan/input.js';
import type { Tree } from '../../../../git/tree.js';
import { filesMatching, filesOfSuite } from '../../../files/matching.js';
import { packageFinder } from '../../../catalog/packages.js';
import { suiteName } from '../../../catalog/names.js';
import type { Workspace } from '../resolve/workspace.js';
import { flagValues } from '../runners/arguments.js';
import { globsFor } from '../runners/patterns.js';
import { testsOf } from '../runners/runners.js';
import { testCommands, typeTestCommands } from './run-commands.js';
import { hasTypeTests, type Run } from './test-scripts.js';

export interface NamedSuite {
  name: string;
  suite: Suite;
}

function typeOf({ invocation: { tool, args }, runner: { configs } }: Run): CheckType {
  const named = [
    ...configs.slice(0, 1).map(nameOf),
    ...flagValues(args, '--dir'),
    ...(tool.filesFromArguments && args.positionals.length === 1 ? args.positionals : []),
  ].join(' ');
  return /\be2e\b/.test(named) ? 'e2e' : /\bintegration\b/.test(named) ? 'integration' : tool.type;
}

/** Projects may exclude each other's files, which one list of exclusions cannot say. */
function globsOf(
  tree: Tree,
  folder: string,
  parts: readonly Pick<Suite, 'files' | 'exclude'>[],
  tests: readonly string[],
): Pick<Suite, 'files' | 'exclude'> {
  const files = unique(parts.flatMap((part) => part.files ?? []));
  const wanted = new Set(tests);
  const unwanted = filesMatching(tree, files).filter((path) => !wanted.has(path));
  const useful = unique(parts.flatMap((part) => part.exclude ?? [])).filter(
    (glob) => unwanted.some(matcher([glob])) && !tests.some(matcher([glob])),
  );
  const isExcluded = matcher(useful);
  const exclude = [...useful, ...unwanted.filter((path) => !isExcluded(path)).map(escapeGlob)];
  const fits = filesOfSuite(tree, { files, exclude }).length === tests.length;
  return fits ? { files, exclude: exclude.length > 0 ? exclude : undefined } : { files: globsFor(tree, folder, tests) };
}

function suitesOf(tree: Tree, workspace: Workspace, run: Run): NamedSuite[] {
  const { runner, invocation, tests } = run;
  const suites: NamedSuite[] = [];
  if (tests.length > 0) {
    const type = typeOf(run);
    const isFiltered = tests.length < testsOf(runner).length;
    const globs = isFiltered
      ? { files: globsFor(tree, invocation.folder, tests) }
      : globsOf(tree, invocation.folder, runner.projects, tests);
    suites.push({ name: type, suite: { type, ...globs, ...testCommands(workspace, run) } });
  }
  if (hasTypeTests(tree, runner)) {
    const files = unique(runner.projects.flatMap((project) => project.typeFiles ?? []));
    suites.push({ name: 'type-tests', suite: { type: 'typecheck', files, ...typeTestCommands(workspace, run) } });
  }
  return suites;
}

/** Packages that run their tests alike share one suite, so that a large workspace does not start a job for each. */
function mergeAlike(tree: Tree, workspace: Workspace, suites: readonly NamedSuite[]): NamedSuite[] {
  const packageOf = packageFinder(workspace.projects());
  const likeness = ({ name, suite }: NamedSuite): string => {
    const staysInside =
      suite.cwd !== undefined && filesOfSuite(tree, suite).every((path) => packageOf(path) === suite.cwd);
    return canonicalJson([name, suite.run, suite.full, suite.env, staysInside || suite]);
  };
  return [...groupBy(suites, likeness).values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    if (others.length === 0) return [{ ...first, name: suiteName(first.suite.cwd ?? '', first.name) }];
    const parts = [first, ...others].map(({ suite }) => suite);
    const globs = globsOf(tree, '', parts, unique(parts.flatMap((suite) => filesOfSuite(tree, suite))));
    return [{ name: first.name, suite: { ...first.suite, exclude: undefined, ...globs, cwd: EACH_PACKAGE_FOLDER } }];
  });
}

export function testSuites(tree: Tree, workspace: Workspace, runs: readonly Run[]): NamedSuite[] {
  const divided = runs.filter(({ script }) => !script || script.others);
  return mergeAlike(
    tree,
    workspace,
    divided.flatMap((run) => suitesOf(tree, workspace, run)),
  );
}
