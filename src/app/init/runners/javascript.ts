// The test files that one start of a JavaScript runner finds.
import { FileFinder } from '../../../evidence/languages/javascript/resolve/file-finder.js';
import { outsidePackageTest } from '../../../evidence/languages/javascript/resolve/outside.js';
import { Resolver } from '../../../evidence/languages/javascript/resolve/resolver.js';
import { TsConfigs } from '../../../evidence/languages/javascript/resolve/tsconfig.js';
import type { Workspace } from '../../../evidence/languages/javascript/resolve/workspace.js';
import { flagValues, hasFlag } from '../../../evidence/languages/javascript/runners/arguments.js';
import { filteredTests, filtersOf } from '../../../evidence/languages/javascript/runners/filters.js';
import { invocationsIn } from '../../../evidence/languages/javascript/runners/invocations.js';
import { compilePatterns, globsFor, matchesAny } from '../../../evidence/languages/javascript/runners/patterns.js';
import type { Invocation, Runner } from '../../../evidence/languages/javascript/runners/runner.js';
import { isDeclined, Runners } from '../../../evidence/languages/javascript/runners/runners.js';
import { listed, setting } from '../../../evidence/languages/javascript/runners/settings.js';
import { filesMatching } from '../../../evidence/files/matching.js';
import type { Tree } from '../../../git/tree.js';
import { unique } from '../../../util/collections.js';
import { wildcard } from '../../../util/glob/wildcard.js';
import { isExact } from '../../../util/path-text.js';
import { nameOf } from '../../../util/paths.js';
import type { Started } from '../ci/task.js';
import type { RunnerStart } from './runner-start.js';

const SELECTS_ITSELF = ['--changed', '--onlyChanged', '--changedSince', '--only-changed', '--findRelatedTests'];
const NAME_KEYS = ['test.name', 'test.name.label', 'displayName', 'displayName.name', 'name'];

/** Those that `--project` and the like leave. Undefined where a name fits none. */
function chosenProjects(
  workspace: Workspace,
  { args }: Invocation,
  { projects }: Runner,
): Runner['projects'] | undefined {
  const given = flagValues(args, '--project', '--selectProjects');
  const wanted = given.filter((name) => !name.startsWith('!'));
  const unwanted = [
    ...given.flatMap((name) => /^!(.*)/.exec(name)?.[1] ?? []),
    ...flagValues(args, '--ignoreProjects'),
  ];
  const namesOf = ({ settings, root }: Runner['projects'][number]): string[] => {
    const own = NAME_KEYS.flatMap((key) => listed(setting(settings, key)).texts);
    return own.length > 0 ? own : [workspace.at(root)?.name ?? nameOf(root)];
  };
  const named = (name: string): Runner['projects'] =>
    projects.filter((project) => namesOf(project).some((own) => wildcard(name.toLowerCase()).test(own.toLowerCase())));
  if (wanted.some((name) => named(name).length === 0)) return undefined;
  const left = unwanted.flatMap(named);
  return (wanted.length > 0 ? unique(wanted.flatMap(named)) : projects).filter((project) => !left.includes(project));
}

export async function javascriptRunners(
  tree: Tree,
  workspace: Workspace,
): Promise<(command: Started) => Promise<RunnerStart | undefined>> {
  const tsconfigs = await TsConfigs.read(tree, workspace);
  const finder = new FileFinder(tree, workspace, tsconfigs);
  const isOutsidePackage = outsidePackageTest(tree, workspace);
  const runners = new Runners(new Resolver({ tree, workspace, tsconfigs, finder, isOutsidePackage }));

  return async ({ words, folder }) => {
    const [invocation] = invocationsIn(tree, [{ env: {}, words }], folder);
    if (!invocation || /^(install|merge-reports|show-report)/.test(invocation.args.positionals[0] ?? ''))
      return undefined;
    const { tool, args } = invocation;
    if (hasFlag(args, '--merge-reports', '--mergeReports')) return undefined;
    const runner = await runners.of(invocation);
    const projects = chosenProjects(workspace, invocation, runner);
    const found = unique((projects ?? []).flatMap(({ tests }) => tests));
    const ignored = compilePatterns(flagValues(args, '--testPathIgnorePatterns'), folder);
    const tests = filteredTests(invocation, found).filter((path) => !matchesAny(ignored, path));
    const doubts = [
      hasFlag(args, ...SELECTS_ITSELF) && `${tool.name} is told to choose among the tests itself`,
      hasFlag(args, '--listTests', '--list') && `${tool.name} runs no test here`,
      !projects && `the project that it names is not found in the config of ${tool.name}`,
      ![...filtersOf(invocation), ...args.positionals].every(isExact) &&
        `a variable says which files ${tool.name} runs`,
      (isDeclined(runner) || projects?.some(({ unlisted }) => unlisted)) &&
        `which files ${tool.name} runs cannot be read without running its config`,
    ];
    const hint = [...runner.configs.slice(0, 1), ...flagValues(args, '--project'), ...args.positionals].join(' ');
    return {
      runner: tool.name,
      type: /\be2e\b/.test(hint) ? 'e2e' : /\bintegration\b/.test(hint) ? 'integration' : tool.type,
      tests,
      files:
        tests.length < found.length ? globsFor(tree, folder, tests) : (projects ?? []).flatMap(({ files }) => files),
      exclude: (projects ?? []).flatMap(({ exclude }) => exclude),
      checksMore: projects?.some(({ typeFiles = [] }) => filesMatching(tree, typeFiles).length > 0),
      doubt: doubts.find((doubt) => typeof doubt === 'string'),
    };
  };
}
