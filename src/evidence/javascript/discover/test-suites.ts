// Turns the runners that were found into suites.
import type { Suite } from '../../../config/config.js';
import { canonicalJson } from '../../../core/canonical.js';
import { append, groupBy, memoizedBy, unique } from '../../../core/collections.js';
import { EACH_PACKAGE_FOLDER } from '../../../core/dispatch/placeholders.js';
import { escapeGlob, matcher } from '../../../core/glob.js';
import { nameOf } from '../../../core/paths.js';
import type { CheckType } from '../../../core/plan/input.js';
import type { Tree } from '../../../git/tree.js';
import { filesMatching, filesOfSuite } from '../../matching.js';
import { packageFinder } from '../../packages.js';
import { isExact } from '../../path-text.js';
import { shellLine } from '../../shell.js';
import type { Workspace } from '../resolve/workspace.js';
import { flagValues } from '../runners/arguments.js';
import { globsFor } from '../runners/patterns.js';
import type { Runner } from '../runners/runner.js';
import { testsOf } from '../runners/runners.js';
import { isForPeople } from '../runners/scripts.js';
import { REPORT_FLAGS } from '../runners/vitest.js';
import { commandLine, isChecker } from './programs.js';

export interface NamedSuite {
  name: string;
  suite: Suite;
}

export function suiteName(folder: string, name: string): string {
  return folder === ''
    ? name
    : `${nameOf(folder)
        .replace(/[^\w-]+/g, '-')
        .replace(/^(?![A-Za-z_])/, '_')}-${name}`;
}

function typeOf({ invocation: { tool, args }, configs }: Runner): CheckType {
  const named = [
    ...configs.slice(0, 1).map(nameOf),
    ...flagValues(args, '--dir'),
    ...(tool.filesFromArguments && args.positionals.length === 1 ? args.positionals : []),
  ].join(' ');
  return /\be2e\b/.test(named) ? 'e2e' : /\bintegration\b/.test(named) ? 'integration' : tool.type;
}

function commandOf({ invocation }: Runner, workspace: Workspace, words: string[], kept?: RegExp): string {
  const { tool, folder, launcher, args, before, env, script } = invocation;
  const manager = workspace.managerAt(folder);
  const flags = args.flags
    .filter(({ name }) => kept?.test(name) || !tool.droppedFlags.test(name))
    .flatMap((flag) => flag.words);
  // What a script runs first, such as a build or a code generator, the tests may need.
  const preparations = before
    .filter((command) => !isChecker(command) && command.words[0] !== 'cd')
    .map((command) => command.words);
  const main = [
    ...launcher,
    ...words.filter((word) => !word.startsWith('-')),
    ...flags,
    ...words.filter((word) => word.startsWith('-')),
  ];
  // Only the script itself knows its shell variables.
  if (script !== undefined && ![...preparations.flat(), ...main, ...Object.values(env)].every(isExact)) {
    return shellLine([
      manager,
      'run',
      script,
      ...(manager === 'npm' ? ['--'] : []),
      ...words.filter((word) => word.startsWith('-')),
    ]);
  }
  return commandLine(manager, [...preparations, main]);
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

function suitesOf(tree: Tree, workspace: Workspace, runner: Runner): NamedSuite[] {
  const { invocation, projects } = runner;
  const { tool, folder, args } = invocation;
  const known = Object.entries({ ...invocation.env, ...tool.reportEnv }).filter(([, value]) => isExact(value));
  const common = { cwd: folder || undefined, env: known.length > 0 ? Object.fromEntries(known) : undefined };
  const command = commandOf(runner, workspace, tool.commandWords(projects));
  const specs = tool.filesFromArguments ? [...args.positionals, ...flagValues(args, '--spec')] : [];
  const type = typeOf(runner);
  const tests = testsOf(runner);
  const typeFiles = unique(projects.flatMap((project) => project.typeFiles ?? []));
  const suites: NamedSuite[] = [];
  if (tests.length > 0) {
    // A threshold on coverage is part of what the script checks, and only a whole run can meet it.
    const whole = commandOf(
      runner,
      workspace,
      tool.commandWords(projects),
      isForPeople(invocation.script ?? '') ? undefined : /coverage/i,
    );
    const places = specs.map((spec) => (/^[\w./*-]+$/.test(spec) && !spec.includes('**') ? spec : shellLine([spec])));
    const full = specs.length > 0 || whole !== command ? [whole, ...places].join(' ') : undefined;
    suites.push({
      name: type,
      suite: { type, ...globsOf(tree, folder, projects, tests), run: `${command} {files}`, full, ...common },
    });
  }
  if (filesMatching(tree, typeFiles).length > 0) {
    suites.push({
      name: 'type-tests',
      suite: {
        type: 'typecheck',
        files: typeFiles,
        run: `${commandOf(runner, workspace, ['run', '--typecheck.only', ...REPORT_FLAGS])} {files}`,
        ...common,
      },
    });
  }
  return suites;
}

/** What makes the same tests a different run: the environment, and modules that are loaded first. */
const modeOf = memoizedBy(({ invocation: { env, args } }: Runner): string => {
  const settings = Object.entries(env).filter(([name]) => !/^(CI|DEBUG|FORCE_COLOR|NODE_OPTIONS)$/.test(name));
  return canonicalJson([settings.sort(), flagValues(args, '-r', '--require', '--import', '--mode')]);
});

/** A runner adds nothing when an earlier one of its kind runs all of its tests with the same configs. */
function distinctRunners(runners: readonly Runner[]): Runner[] {
  const kept: Runner[] = [];
  const owners = new Map<string, Runner[]>();
  for (const runner of runners) {
    const configs = runner.configs.filter((path) => nameOf(path) !== 'package.json');
    const { script } = runner.invocation;
    const isIncidental = script === undefined || isForPeople(script);
    const covers = (other: Runner): boolean =>
      other.invocation.tool === runner.invocation.tool &&
      (isIncidental || modeOf(other) === modeOf(runner)) &&
      configs.every((path) => other.configs.includes(path));
    const tests = testsOf(runner);
    const addsTypeTests =
      runner.projects.some(({ typeFiles }) => typeFiles) &&
      !kept.some((other) => covers(other) && other.projects.some(({ typeFiles }) => typeFiles));
    const isNew = !tests.every((path) => owners.get(path)?.some(covers));
    if (!isNew && !addsTypeTests) continue;
    kept.push(isNew ? runner : { ...runner, projects: runner.projects.map((project) => ({ ...project, tests: [] })) });
    for (const path of tests) append(owners, path, runner);
  }
  return kept;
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

export function testSuites(tree: Tree, workspace: Workspace, runners: readonly Runner[]): NamedSuite[] {
  return mergeAlike(
    tree,
    workspace,
    distinctRunners(runners).flatMap((runner) => suitesOf(tree, workspace, runner)),
  );
}
