// Lint, typecheck and build scripts as suites, and test scripts whose runner is not known.
import type { Tree } from '../../../git/tree.js';
import { runsTests } from '../../catalog.js';
import { isExact } from '../path-text.js';
import { canonicalJson } from '../../../core/canonical.js';
import { groupBy } from '../../../core/collections.js';
import { EACH_PACKAGE_FOLDER } from '../../../core/dispatch/placeholders.js';
import { folderOf } from '../../../core/paths.js';
import type { CheckType } from '../../../core/plan/input.js';
import type { Manifest, Workspace } from '../resolve/workspace.js';
import { expandScript, invocationsIn, isDelegation } from '../runners/invocations.js';
import type { Runner } from '../runners/runner.js';
import { testsOf } from '../runners/runners.js';
import { shellLine } from '../shell.js';
import { commandLine, editsOrWatches, ignoresProse, isChecker, isTypeChecker } from './programs.js';
import { suiteName, type NamedSuite } from './test-suites.js';

interface Script {
  manifest: Manifest;
  name: string;
  type: CheckType;
  readsProse: boolean;
  /** The part of the script that is meant, where that is not all of it. */
  run?: string;
}

/** For each type, the first pattern that some script matches decides: `lint` usually runs every `lint:*`. */
const SCRIPT_NAMES: [CheckType, RegExp[]][] = [
  ['lint', [/^lint$/, /^(lint[:-].+|(test|check|ci):(es)?lint|eslint)$/]],
  ['lint', [/^((format|fmt|prettier)[:-]check|(test|check)[:-](format|fmt|prettier))$/]],
  [
    'typecheck',
    [
      /^(type-?check|check-?types|tsc)$/,
      /^((test|check|lint|ci):(types?|type-?check|tsc)(:.+)?|(types?|type-?check):.+|types|check)$/,
    ],
  ],
  ['build', [/^build$/, /^compile$/]],
];

const SHOWCASE = /(^|\/)(examples?|templates?|demos?|samples?|playgrounds?|starters?)(\/|$)/;

/** Packages that CI is expected to check: workspace members, and projects that are not mere examples. */
export function isMaintained(workspace: Workspace, manifest: Manifest): boolean {
  return workspace.roots.has(manifest) || !SHOWCASE.test(manifest.folder);
}

function scriptsOf(workspace: Workspace, manifest: Manifest): Script[] {
  const hasProsePlugin = workspace
    .above(manifest.folder)
    .some(({ dependencies }) =>
      [...dependencies.keys()].some(
        (name) => /markdown|mdx|eslint-config/.test(name) && /lint/.test(name) && !/prettier/.test(name),
      ),
    );
  const taken = new Set<string>();
  return SCRIPT_NAMES.flatMap(([type, patterns]) => {
    const usable = (name: string): boolean => {
      const commands = expandScript(name, manifest);
      const fits =
        type !== 'typecheck' ||
        name !== 'check' ||
        (commands.some(isTypeChecker) && commands.every((command) => isTypeChecker(command) || !isChecker(command)));
      return (
        fits &&
        !taken.has(name) &&
        !/fix|staged|watch/.test(name) &&
        !commands.some(editsOrWatches) &&
        !commands.every(({ words }) => isDelegation(words))
      );
    };
    const names =
      patterns
        .map((pattern) => Object.keys(manifest.scripts).filter((name) => pattern.test(name) && usable(name)))
        .find(({ length }) => length > 0) ?? [];
    for (const name of names) taken.add(name);
    return names.map((name) => ({
      manifest,
      name,
      type,
      readsProse: !expandScript(name, manifest).every((command) => ignoresProse(command, hasProsePlugin)),
    }));
  });
}

const TEST_SCRIPTS: [string, CheckType][] = [
  ['test', 'unit'],
  ['test:unit', 'unit'],
  ['test:integration', 'integration'],
  ['test:e2e', 'e2e'],
  ['e2e', 'e2e'],
];

/** Test scripts that start no known runner, and what those that do go on to run after it. */
function opaqueTests(
  tree: Tree,
  workspace: Workspace,
  manifest: Manifest,
  tested: ReadonlySet<string | undefined>,
): Script[] {
  const seen = new Set<string>();
  return TEST_SCRIPTS.flatMap(([name, type]): Script[] => {
    const commands = [name, `post${name}`]
      .flatMap((script) => expandScript(script, manifest))
      .filter(({ words }) => !isDelegation(words));
    const last = invocationsIn(tree, commands, manifest.folder).at(-1);
    // A runner with no tracked tests may be running ones that the script compiles first.
    const start = last && tested.has(manifest.folder) ? last.before.length + 1 : 0;
    const leavesPackage = commands.some(
      ({ words: [program, folder = ''] }) => program === 'cd' && folder.startsWith('..'),
    );
    const work = commands.slice(start).filter((command) => !isChecker(command) && !seen.has(command.words.join(' ')));
    for (const { words } of commands) seen.add(words.join(' '));
    if (work.length === 0 || leavesPackage) return [];
    const isPart = start > 0 && work.every(({ words, env }) => words.every(isExact) && Object.keys(env).length === 0);
    const run = isPart
      ? commandLine(
          workspace.managerAt(manifest.folder),
          work.map(({ words }) => words),
        )
      : undefined;
    return [{ manifest, name, type, readsProse: true, run }];
  });
}

/** A runner that no script starts, in a package whose `test` script probably wraps it, and adds setup of its own. */
export function isWrapped(tree: Tree, workspace: Workspace, { invocation: { script, folder, tool } }: Runner): boolean {
  const manifest = workspace.at(folder);
  if (script !== undefined || tool.type !== 'unit' || !manifest) return false;
  return opaqueTests(tree, workspace, manifest, new Set([folder])).some(
    ({ name, run }) => name === 'test' && run === undefined,
  );
}

export function scriptSuites(
  tree: Tree,
  workspace: Workspace,
  runners: readonly Runner[],
  listed: readonly string[],
): NamedSuite[] {
  const tested = new Set(
    runners
      .filter(({ invocation }) => invocation.tool.type === 'unit')
      .flatMap((runner) =>
        testsOf(runner).flatMap((path) => [runner.invocation.folder, workspace.nearest(folderOf(path))?.folder]),
      ),
  );
  const scripts = workspace
    .projects()
    .flatMap((manifest) => [
      ...opaqueTests(tree, workspace, manifest, tested),
      ...(isMaintained(workspace, manifest) ? scriptsOf(workspace, manifest) : []),
    ]);
  const runOf = ({ manifest, name, run }: Script): string => {
    if (run !== undefined) return run;
    const manager = workspace.managerAt(manifest.folder);
    // A member's build needs those of the members that it depends on, which pnpm can see to.
    const buildsNeeds = manager === 'pnpm' && name === 'build' && workspace.roots.has(manifest);
    return buildsNeeds ? 'pnpm --filter {package}... run build' : shellLine([manager, 'run', name]);
  };
  const isRoot = ({ manifest, type }: Script): boolean =>
    manifest.folder === '' && (!runsTests({ type }) || workspace.roots.size > 0);
  const groups = groupBy(scripts, (script) =>
    canonicalJson([isRoot(script), script.type, runOf(script), script.readsProse]),
  );
  const rootNames = scripts.filter(isRoot).map(({ name }) => name);

  return [...groups.values()].flatMap(([first, ...others]): NamedSuite[] => {
    if (!first) return [];
    const { type } = first;
    const name = first.name.replace(/[^\w-]+/g, '-');
    const common = { exclude: first.readsProse ? undefined : ['**/*.md'], run: runOf(first) };
    // What an unknown end-to-end runner serves and loads is anyone's guess, so with no inputs it always runs.
    if (type === 'e2e')
      return [first, ...others].map(({ manifest: { folder } }) => ({
        name: suiteName(folder, name),
        suite: { type, ...common, cwd: folder || undefined },
      }));
    if (isRoot(first)) return [{ name, suite: { type, inputs: ['**'], ...common } }];
    const folders = [first, ...others].map(({ manifest }) => manifest.folder);
    const isEvery = folders.length === listed.length && folders.every((folder) => listed.includes(folder));
    const only = isEvery ? undefined : folders.map((folder) => folder || '.');
    return [
      {
        name: rootNames.includes(first.name) ? `${name}-packages` : name,
        suite: { type, each: 'package', only, ...common, cwd: EACH_PACKAGE_FOLDER },
      },
    ];
  });
}
