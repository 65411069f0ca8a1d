// Which of the runs that scripts start need a suite.
import { canonicalJson } from '../../../../util/canonical.js';
import { append, groupBy, memoizedBy } from '../../../../util/collections.js';
import { nameOf } from '../../../../util/paths.js';
import { flagValues } from '../runners/arguments.js';
import { withoutFilters } from '../runners/filters.js';
import type { Runner } from '../runners/runner.js';
import { matchesForeignTests, testsOf } from '../runners/runners.js';
import { isForPeople } from '../runners/scripts.js';
import { measuresCoverage, type Run, type TestScript } from './test-scripts.js';

/** The package manager runs these at a release, and not on each change. */
const RELEASE_HOOK = /^(prepublishOnly|(pre|post)?version)$/;

const configsOf = ({ runner }: Run): string[] => runner.configs.filter((path) => nameOf(path) !== 'package.json');

/** What makes the same tests worth a run from another script: the environment, and modules that are loaded first. */
const modeOf = memoizedBy(({ invocation: { env, args } }: Run): string => {
  const settings = Object.entries(env).filter(([name]) => !/^(CI|DEBUG|FORCE_COLOR|NODE_OPTIONS)$/.test(name));
  return canonicalJson([settings.sort(), flagValues(args, '-r', '--require', '--import', '--mode')]);
});

/** All by which a run could fail where another of the same tests passes. */
const mannerOf = memoizedBy((run: Run): string => {
  const { tool, folder, env, launcher, meter, args } = run.invocation;
  const flags = args.flags.filter(({ name }) => /coverage/i.test(name) || !tool.droppedFlags.test(name));
  const steps = [...run.preparations, ...run.followers].map(({ written, folder: where }) => [written, where]);
  const measured = measuresCoverage(run) ? args.positionals : [];
  return canonicalJson([folder, env, launcher, meter ?? [], flags.map(({ words }) => words), steps, measured]);
});

/** `test` must fail whenever it would, and so must a script whose steps differ on purpose. */
function covers(earlier: Run, run: Run): boolean {
  const { script, invocation } = run;
  if (earlier.invocation.tool !== invocation.tool) return false;
  if (!configsOf(run).every((path) => configsOf(earlier).includes(path))) return false;
  if (script === undefined || isForPeople(script.name) || RELEASE_HOOK.test(script.name)) return true;
  const isSameFolder = earlier.invocation.folder === invocation.folder;
  // A root's runner may run a member's tests, and then only a threshold of the member's own adds anything.
  const isExact = earlier.script === script || (script.name === 'test' && (isSameFolder || measuresCoverage(run)));
  return isExact ? mannerOf(earlier) === mannerOf(run) : modeOf(earlier) === modeOf(run);
}

/** Tests that a config finds and its first script filters out would be in no suite, so one run takes them too. */
function withAllTests(runs: readonly Run[]): Run[] {
  const widened = new Map<Run, Run[]>();
  const sameConfig = ({ invocation: { tool, folder }, runner }: Run): string =>
    canonicalJson([tool.name, folder, runner.configs, testsOf(runner)]);
  for (const alike of groupBy(runs, sameConfig).values()) {
    const own = alike.filter(({ script }) => script === alike[0]?.script);
    const run = own.find((each) => !measuresCoverage(each)) ?? own[0];
    if (!run || matchesForeignTests(run.runner)) continue;
    if (new Set(own.flatMap(({ tests }) => tests)).size === testsOf(run.runner).length) continue;
    const wide = { ...run, invocation: withoutFilters(run.invocation), tests: testsOf(run.runner) };
    // More tests could meet a threshold that the script's own do not.
    widened.set(run, measuresCoverage(run) ? [run, unmeasured(wide)] : [wide]);
  }
  return runs.flatMap((run) => widened.get(run) ?? run);
}

function unmeasured(run: Run): Run {
  const { args } = run.invocation;
  const flags = args.flags.filter(({ name }) => !/coverage/i.test(name));
  return { ...run, followers: [], invocation: { ...run.invocation, meter: undefined, args: { ...args, flags } } };
}

/** A runner that no script starts, in a package whose `test` script probably wraps it, and adds setup of its own. */
function isWrapped({ invocation: { folder, tool } }: Runner, wrappers: ReadonlySet<string>): boolean {
  return tool.type === 'unit' && wrappers.has(folder);
}

/** `wrappers` are the folders whose `test` script runs whole. A run in a script that runs whole needs no suite. */
export function distinctRuns(
  scripts: readonly TestScript[],
  implied: readonly Runner[],
  wrappers: ReadonlySet<string>,
): Run[] {
  const unscripted = implied
    .filter((runner) => !isWrapped(runner, wrappers))
    .map((runner): Run => ({
      runner,
      invocation: runner.invocation,
      tests: testsOf(runner),
      preparations: [],
      followers: [],
    }));
  const kept: Run[] = [];
  const owners = new Map<string, Run[]>();
  const checksTypes = ({ runner }: Run): boolean => runner.projects.some(({ typeFiles }) => typeFiles);
  for (const run of [...withAllTests(scripts.flatMap(({ runs }) => runs)), ...unscripted]) {
    const isCovered = memoizedBy((earlier: Run) => covers(earlier, run));
    const addsTypeTests = checksTypes(run) && !kept.some((earlier) => checksTypes(earlier) && isCovered(earlier));
    const isNew = !run.tests.every((path) => owners.get(path)?.some(isCovered));
    if (isNew || addsTypeTests) kept.push(isNew ? run : { ...run, tests: [] });
    if (isNew) for (const path of run.tests) append(owners, path, run);
  }
  return kept;
}
