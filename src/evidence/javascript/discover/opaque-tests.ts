// Test scripts whose runner is not known. Each is one check of its whole package.
import { once, unique } from '../../../core/collections.js';
import { folderOf } from '../../../core/paths.js';
import type { CheckType } from '../../../core/plan/input.js';
import type { Tree } from '../../../git/tree.js';
import { filesMatching } from '../../matching.js';
import { isExact } from '../../path-text.js';
import { commandsOf } from '../../shell.js';
import { isTestLike } from '../files.js';
import type { Manifest, Workspace } from '../resolve/workspace.js';
import { invocationsIn } from '../runners/invocations.js';
import type { Runner } from '../runners/runner.js';
import { testsOf } from '../runners/runners.js';
import { expandScript, isDelegation, isForPeople } from '../runners/scripts.js';
import { placeGlobs } from '../runners/settings.js';
import { commandLine, isChecker } from './programs.js';

export interface Script {
  manifest: Manifest;
  name: string;
  type: CheckType;
  readsProse: boolean;
  /** The part of the script that is meant, where that is not all of it. */
  run?: string;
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
  others: readonly string[] = [],
): Script[] {
  const seen = new Set<string>();
  return [...TEST_SCRIPTS, ...others.map((name): [string, CheckType] => [name, 'unit'])].flatMap(
    ([name, type]): Script[] => {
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
    },
  );
}

/** A runner that no script starts, in a package whose `test` script probably wraps it, and adds setup of its own. */
export function isWrapped(tree: Tree, workspace: Workspace, { invocation: { script, folder, tool } }: Runner): boolean {
  const manifest = workspace.at(folder);
  if (script !== undefined || tool.type !== 'unit' || !manifest) return false;
  return opaqueTests(tree, workspace, manifest, new Set([folder])).some(
    ({ name, run }) => name === 'test' && run === undefined,
  );
}

export function opaqueTestFinder(
  tree: Tree,
  workspace: Workspace,
  runners: readonly Runner[],
): (manifest: Manifest) => Script[] {
  const owned = once(() => new Set(runners.flatMap(testsOf)));
  const tested = new Set(
    runners
      .filter(({ invocation }) => invocation.tool.type === 'unit')
      .flatMap((runner) =>
        unique(testsOf(runner).map(folderOf)).flatMap((folder) => [
          runner.invocation.folder,
          workspace.nearest(folder)?.folder,
        ]),
      ),
  );
  // Of the other `test:*` scripts, CI surely needs those that name tests which nothing else runs.
  const namesOwnTests = (name: string, manifest: Manifest): boolean => {
    const words = commandsOf(manifest.scripts[name] ?? '')
      .flatMap((command) => command.words.slice(1))
      .filter((word) => word.includes('/'));
    return filesMatching(tree, placeGlobs(words, manifest.folder)).some(
      (path) => isTestLike(path) && !owned().has(path),
    );
  };
  return (manifest) => {
    const others = Object.keys(manifest.scripts).filter(
      (name) => name.startsWith('test:') && !isForPeople(name) && namesOwnTests(name, manifest),
    );
    return opaqueTests(tree, workspace, manifest, tested, others);
  };
}
