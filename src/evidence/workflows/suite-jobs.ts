// Which steps of which workflows run for a suite.
import type { Suite } from '../../config/config.js';
import type { Tree } from '../../git/tree.js';
import { groupBy } from '../../util/collections.js';
import { programName } from '../../util/shell/commands.js';
import type { Workspace } from '../languages/javascript/resolve/workspace.js';
import { isDelegation } from '../languages/javascript/runners/scripts.js';
import { CommandFinder } from './commands.js';
import { isPlannedBy, planFilesOf } from './planners.js';
import { usesAlibi, workflowsOf, type Job, type Step, type WorkflowJobs } from './jobs.js';

export interface SuiteJob {
  workflow: string;
  job: Job;
  suites: string[];
  /** Up to the last that runs a suite, after those of the jobs that it needs. */
  steps: Step[];
  /** False for a job that only may run the suites, or does so for no pull request. */
  isSure: boolean;
}

/** Words that start another program, and so say nothing of which tool runs. */
const LAUNCHERS = /^(np[mx]|pnp[mx]|yarn|bunx|corepack|uvx?|poetry|pdm|pipenv|python[\d.]*|run|exec|cd|-.*)$/;
/** They do several jobs, which their first argument tells apart. */
const TOOLCHAINS = /^(go|cargo|deno|bun|node)$/;
/** They may run any suite's tool out of sight, as may a task that is called `test`. */
const RUNS_ANY = /^(tox|nox|hatch|poe|mise|mage|bazel|cmake|ninja|gotestsum|ginkgo|(docker-)?compose|tests?(:.*)?)$/;

/** The words by which a step would run the suite. Its last command is its own, and the others prepare for that. */
function toolOf({ run = '', cwd = '' }: Suite, finder: CommandFinder): string[] {
  const words =
    finder
      .line(run, [cwd.includes('{') ? '' : cwd])
      .found.at(-1)
      ?.words.map(programName) ?? [];
  const at = words.findIndex((word) => !LAUNCHERS.test(word));
  const tool = at < 0 ? [] : words.slice(at, TOOLCHAINS.test(words[at] ?? '') ? at + 2 : at + 1);
  return tool.map((word) => word.replace(/^alibi_|\.py$/g, ''));
}

function mayRunTests(words: readonly string[]): boolean {
  // The shell's own `test` is the first word.
  const isTest = (word: string, index: number): boolean => RUNS_ANY.test(word) && (index > 0 || word !== 'test');
  return words.some(isTest) || words.some((_, index) => isDelegation(words.slice(index)));
}

function stepsBefore(job: Job, last: number, jobs: readonly Job[]): Step[] {
  const needed = new Set(job.needs);
  for (const id of needed) for (const next of jobs.find((other) => other.id === id)?.needs ?? []) needed.add(next);
  return [...jobs.filter(({ id }) => needed.has(id)).flatMap(({ steps }) => steps), ...job.steps.slice(0, last + 1)];
}

/** Where no workflow uses Alibi yet, a job counts for the suites whose tools it runs. */
export function suiteJobs(tree: Tree, workspace: Workspace, suites: Record<string, Suite>): SuiteJob[] {
  const workflows = workflowsOf(tree);
  const finder = (): CommandFinder => new CommandFinder(tree, workspace);
  const isAdopted = workflows.some(usesAlibi);
  const dispatched = Object.keys(suites).filter((name) => suites[name]?.job === undefined);
  const tools = new Map(
    isAdopted ? [] : Object.entries(suites).map(([name, suite]) => [name, toolOf(suite, finder())]),
  );

  /** Undefined when the step may run any suite. */
  const suitesOf = ({ line, folder, action, inputs, alibiCommand, alibiInputs }: Step): string[] | undefined => {
    // A step that names its suite stands in a job of the user's own, and runs no row of Alibi's matrix.
    if (isAdopted)
      return (alibiCommand === 'run' || alibiCommand === 'record') && !alibiInputs?.['suite'] ? dispatched : [];
    const lines = [line, ...inputs].reduce((all, text) => all.line(text, [folder]), finder());
    const commands = [...lines.found.map(({ words }) => words), action.split(/[/@]|-action\b/)];
    const programs = commands.map((words) => words.map(programName));
    const runs = (tool: readonly string[] = []): boolean =>
      tool.length > 0 && programs.some((names) => tool.every((word) => names.includes(word)));
    const found = dispatched.filter((name) => runs(tools.get(name)));
    const runsAny =
      action.includes('/.github/workflows/') || /^\s*\$|\brun \$/m.test(line) || commands.some(mayRunTests);
    return found.length === 0 && runsAny ? undefined : found;
  };

  /** A called file runs the suites of its callers, and a workflow that no suite names plans them all. */
  const suitesIn = (workflow: WorkflowJobs): string[] => {
    const callers = workflows.filter(({ jobs }) => jobs?.some(({ calls }) => calls.includes(workflow.path)));
    const named = Object.entries(suites).filter(([, suite]) =>
      [workflow, ...callers].some((one) => isPlannedBy(one, suite)),
    );
    return named.length > 0 ? named.map(([name]) => name) : Object.keys(suites);
  };

  return workflows.flatMap((workflow) =>
    (isAdopted && !usesAlibi(workflow) ? [] : (workflow.jobs ?? [])).flatMap((job, _, jobs): SuiteJob[] => {
      const here = suitesIn(workflow);
      const own = here.filter((name) => suites[name]?.job === job.id);
      const byStep = job.steps.map((step) =>
        own.length > 0 ? own : suitesOf(step)?.filter((name) => here.includes(name)),
      );
      const byLastStep = groupBy(new Set(byStep.flatMap((names) => names ?? [])), (name) =>
        byStep.findLastIndex((names) => names?.includes(name)),
      );
      // The jobs of a called workflow are judged one by one, under its own path.
      const isCall = workflows.some(({ path }) => job.calls.includes(path));
      const common = { workflow: workflow.path, job, isSure: isAdopted || (workflow.isForChanges && !isCall) };
      if (byLastStep.size === 0 && byStep.includes(undefined))
        return [{ ...common, suites: [], steps: [], isSure: false }];
      // Where the called workflow plans, the jobs that its caller waits for come before each of its own.
      const inside = planFilesOf({ ...workflow, jobs: [job] }).some((path) => path !== workflow.path) ? here : [];
      const awaiting = inside.filter((name) => suites[name]?.job !== undefined && !own.includes(name));
      if (awaiting.length > 0 && job.needs.length > 0) byLastStep.set(-1, awaiting);
      return [...byLastStep].map(([last, names]) => ({
        ...common,
        suites: names,
        steps: stepsBefore(job, last, jobs),
      }));
    }),
  );
}
