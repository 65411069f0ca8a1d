// The scripts that run tests, each as its steps, with the tests that each start of a runner finds.
import { ensure, once, unique } from '../../../../util/collections.js';
import { folderOf } from '../../../../util/paths.js';
import type { CheckType } from '../../../../core/plan/input.js';
import type { Tree } from '../../../../git/tree.js';
import { filesMatching } from '../../../files/matching.js';
import { isExact } from '../../../../util/path-text.js';
import { commandsOf } from '../../../../util/shell/commands.js';
import { isTestLike } from '../files.js';
import type { Manifest, Workspace } from '../resolve/workspace.js';
import { hasFlag } from '../runners/arguments.js';
import { invocationsIn, passesWithNoTests, scriptsByRank } from '../runners/invocations.js';
import { filteredTests } from '../runners/filters.js';
import type { Invocation, Runner } from '../runners/runner.js';
import { isDeclined, testsOf, type Runners } from '../runners/runners.js';
import { expandScript, isForPeople } from '../runners/scripts.js';
import { placeGlobs } from '../runners/settings.js';
import { checksAnything, isChecker, readsCoverage, startsRunner } from './programs.js';
import type { Step } from './step.js';
import { stepsOf } from './steps.js';
import { hasUnseenTargets } from './targets.js';

/** One start of a runner that finds tests. */
export interface Run {
  runner: Runner;
  /** With this start's own flags, which the runner may share with other starts. */
  invocation: Invocation;
  tests: readonly string[];
  script?: TestScript;
  /** What its script does first, such as a build or a code generator, which the tests may need. */
  preparations: Step[];
  /** The steps that then judge the coverage which it measured. */
  followers: Step[];
  /** Only its script can start it, and hands it the files. */
  needsScript?: boolean;
}

export interface TestScript {
  manifest: Manifest;
  name: string;
  /** Absent where only its starting a runner marks it as a test script. */
  type?: CheckType;
  runs: Run[];
  /** The steps that are no part of a run's own command, and its preparations. Absent when it can only run whole. */
  others?: Step[];
}

const TEST_SCRIPTS = new Map<string, CheckType>([
  ['test', 'unit'],
  ['test:unit', 'unit'],
  ['test:integration', 'integration'],
  ['test:e2e', 'e2e'],
  ['e2e', 'e2e'],
]);

export const isPreparation = ({ commands }: Step): boolean => !commands.every(isChecker);

/** Any other script may go on to publish or deploy, so only its runners are taken from it. */
export function isForTests({ name, type }: TestScript): boolean {
  return type !== undefined || (/^(test|e2e)/.test(name) && !isForPeople(name));
}

function hasVariables({ launcher, meter = [], args, env }: Invocation): boolean {
  const words = [...launcher, ...meter, ...args.positionals, ...args.flags.flatMap((flag) => flag.words)];
  return ![...words, ...Object.values(env)].every(isExact);
}

function withoutVariables(invocation: Invocation): Invocation {
  const { args, env, launcher } = invocation;
  return {
    ...invocation,
    meter: undefined,
    launcher: launcher.every(isExact) ? launcher : launcher.slice(-1),
    env: Object.fromEntries(Object.entries(env).filter(([, value]) => isExact(value))),
    args: {
      flags: args.flags.filter(({ words }) => words.every(isExact)),
      positionals: args.positionals.filter(isExact),
    },
  };
}

export class TestScripts {
  /** The scripts of each package that its workspace's `test` hands on to it. */
  private readonly handedOn = new Map<Manifest, Set<string>>();
  private readonly owned = once(() => new Set(this.runners.all.flatMap(testsOf)));
  /** For each package, the folders of the runners that run its tests. */
  private readonly testers = once(
    () =>
      new Set(
        this.runners.all.flatMap((runner) =>
          unique(testsOf(runner).map(folderOf))
            .map((folder) => this.workspace.nearest(folder)?.folder)
            .filter((folder) => folder !== runner.invocation.folder),
        ),
      ),
  );

  constructor(
    private readonly tree: Tree,
    private readonly workspace: Workspace,
    private readonly runners: Runners,
  ) {}

  /** Those of outer packages first, and then those that are meant for CI. */
  async read(): Promise<TestScript[]> {
    const scripts: TestScript[] = [];
    for (const manifest of this.workspace.projects().sort((a, b) => a.folder.length - b.folder.length)) {
      for (const name of scriptsByRank(manifest)) {
        const type = this.typeOf(name, manifest);
        const invocations = invocationsIn(this.tree, expandScript(name, manifest), manifest.folder);
        if (type !== undefined || invocations.length > 0)
          scripts.push(await this.divide({ manifest, name, type, runs: [] }, invocations));
      }
    }
    return scripts;
  }

  /** A task that is handed on may check anything, so it is not taken to run the tests around it. */
  private typeOf(name: string, manifest: Manifest): CheckType | undefined {
    const known = TEST_SCRIPTS.get(name) ?? (this.namesOwnTests(name, manifest) ? 'unit' : undefined);
    return known ?? (this.handedOn.get(manifest)?.has(name) ? 'build' : undefined);
  }

  /** Of the other `test:*` scripts, CI surely needs those that name tests which nothing else runs. */
  private namesOwnTests(name: string, manifest: Manifest): boolean {
    if (!name.startsWith('test:') || isForPeople(name)) return false;
    const words = commandsOf(manifest.scripts[name] ?? '')
      .flatMap((command) => command.words.slice(1))
      .filter((word) => word.includes('/'));
    return filesMatching(this.tree, placeGlobs(words, manifest.folder)).some(
      (path) => isTestLike(path) && !this.owned().has(path),
    );
  }

  private async runOf(script: TestScript, found: Invocation, preparations: Step[]): Promise<Run> {
    const invocation = { ...found, script: script.name };
    const runner = await this.runners.of(invocation);
    return {
      runner,
      invocation,
      tests: filteredTests(invocation, testsOf(runner)),
      script,
      preparations,
      followers: [],
    };
  }

  /** Any other runner that finds no tracked test may be given compiled ones, or may fail, so it stays a step. */
  private runsNothing({ runner, invocation, preparations }: Run): boolean {
    if (isDeclined(runner)) return false;
    if (hasFlag(invocation.args, '--watch', '--watchAll')) return true;
    if (preparations.length > 0 || runner.projects.some(({ unlisted }) => unlisted)) return false;
    const isBare = invocation.args.positionals.length === 0;
    return isBare && (passesWithNoTests(invocation) || this.testers().has(invocation.folder));
  }

  /** Leaves a step's tasks to the packages that have them, unless they are no tests and may need what ran before. */
  private handOn(root: Manifest, step: Step, preparations: readonly Step[]): Step {
    const words = unique(
      step.commands.flatMap((command) => command.words.slice(1).flatMap((word) => word.split(/[=,]/))),
    );
    const members = [...this.workspace.roots].flatMap(([member, owner]) => (owner === root ? member : []));
    const tasks = [root, ...members].flatMap((manifest) =>
      words
        .filter((name) => Object.hasOwn(manifest.scripts, name) && !isForPeople(name))
        .map((name) => ({ manifest, name })),
    );
    const runsTests = tasks.some(
      ({ manifest, name }) => TEST_SCRIPTS.has(name) || expandScript(name, manifest).some(startsRunner),
    );
    const programs = step.commands.flatMap((command) => command.words.slice(0, 1));
    if (hasUnseenTargets(this.tree, this.runners.all, [...programs, ...words])) return { ...step, delegates: false };
    const isPrepared = tasks.length > 0 && preparations.some(({ delegates }) => !delegates);
    if (!runsTests && (isPrepared || words.includes('exec'))) return { ...step, delegates: false };
    for (const { manifest, name } of tasks) ensure(this.handedOn, manifest, () => new Set()).add(name);
    return step;
  }

  /** Whether arguments that are given to the script reach its only runner. */
  private endsInRunner({ manifest, name }: TestScript, invocations: readonly Invocation[]): boolean {
    const line = manifest.scripts[name] ?? '';
    const last = invocationsIn(this.tree, commandsOf(line).slice(-1), manifest.folder);
    return (
      invocations.length === 1 &&
      last.length === 1 &&
      !/[|<>)#]/.test(line) &&
      invocations[0]?.folder === manifest.folder
    );
  }

  private async divide(script: TestScript, invocations: readonly Invocation[]): Promise<TestScript> {
    const { manifest, name, runs } = script;
    const steps = stepsOf(this.tree, this.workspace, manifest, name);
    const others: Step[] = [];
    let isDivisible = steps !== undefined;
    for (const step of steps ?? []) {
      const preparations = others.filter((other) => !other.invocation && isPreparation(other));
      const run = step.invocation && (await this.runOf(script, step.invocation, preparations));
      if (run && (run.tests.length > 0 || hasTypeTests(this.tree, run.runner))) {
        run.needsScript = hasVariables(run.invocation);
        if (run.needsScript && !this.endsInRunner(script, invocations)) isDivisible = false;
        runs.push(run);
      } else if (!run && runs.length > 0 && step.commands.some(readsCoverage)) {
        // Coverage that several runs add up to cannot be judged after one, and a linter must run on more than whole runs.
        const hasChecker = step.commands.some((command) => isChecker(command) && checksAnything(command));
        if (hasChecker || runs.filter(measuresCoverage).length > 1) isDivisible = false;
        (runs.find(measuresCoverage) ?? runs.at(-1))?.followers.push(step);
      } else if (step.delegates && name === 'test') others.push(this.handOn(manifest, step, preparations));
      else if (!run || !this.runsNothing(run)) others.push(step);
    }
    return isDivisible ? Object.assign(script, { others }) : this.undivided(script, invocations);
  }

  private async undivided(script: TestScript, invocations: readonly Invocation[]): Promise<TestScript> {
    const runs: Run[] = [];
    for (const invocation of invocations) runs.push(await this.runOf(script, withoutVariables(invocation), []));
    const checks = expandScript(script.name, script.manifest).filter(checksAnything);
    const [only] = runs;
    if (only?.tests.length && this.endsInRunner(script, invocations) && (checks.length === 1 || !isForTests(script)))
      return Object.assign(script, { runs: [{ ...only, needsScript: true }], others: [] });
    return Object.assign(script, { runs, others: isForTests(script) ? undefined : [] });
  }
}

export function hasTypeTests(tree: Tree, { projects }: Runner): boolean {
  return projects.some(({ typeFiles = [] }) => filesMatching(tree, typeFiles).length > 0);
}

export function measuresCoverage({ invocation: { meter, args } }: Run): boolean {
  return (
    meter !== undefined || args.flags.some(({ name, value }) => /^--(?!no-).*coverage/i.test(name) && value !== 'false')
  );
}
