// Which steps of which workflows run for a suite.
import type { Suite } from '../../config/config.js';
import type { Tree } from '../../git/tree.js';
import { programName } from '../../util/shell/commands.js';
import type { Workspace } from '../languages/javascript/resolve/workspace.js';
import { isDelegation } from '../languages/javascript/runners/scripts.js';
import { kindOfProgram } from '../languages/programs.js';
import { CommandFinder } from './commands.js';
import { usesAlibi, workflowsOf, type Job, type Step } from './jobs.js';

export interface SuiteJob {
  workflow: string;
  job: Job;
  suites: string[];
  /** Up to the last that runs a suite, after those of the jobs that it needs. */
  steps: Step[];
}

/** Words that start another program, and so say nothing of which tool runs. */
const LAUNCHERS = /^(np[mx]|pnp[mx]|yarn|bunx?|corepack|uvx?|poetry|pdm|pipenv|python[\d.]*|run|exec|cd|-.*)$/;
/** They may run any suite's tool. */
const RUNS_ANY = /^(tox|nox|hatch)$/;

/** The names by which a step would run a suite's commands. */
function toolsOf({ run = '', cwd = '' }: Suite, finder: CommandFinder): string[] {
  const { found } = finder.line(run, [cwd.includes('{') ? '' : cwd]);
  const tools = found.flatMap(({ words }) => words.map(programName).find((word) => !LAUNCHERS.test(word)) ?? []);
  return tools.map((tool) => tool.replace(/^alibi_|\.py$/g, ''));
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
  const dispatched = Object.entries(suites).filter(([, { job }]) => job === undefined);
  const tools = dispatched.map(([name, suite]) => ({ name, names: isAdopted ? [] : toolsOf(suite, finder()) }));

  const suitesOf = ({ line, folder, action, alibiCommand }: Step): string[] => {
    if (isAdopted) return alibiCommand === 'run' || alibiCommand === 'record' ? dispatched.map(([name]) => name) : [];
    const commands = finder()
      .line(line, [folder])
      .found.map(({ words }) => words);
    const words = [...commands.flat().map(programName), ...action.split(/[/@]|-action\b/)];
    const runsAny =
      commands.some((command) => isDelegation(command) || kindOfProgram(command[0] ?? '') === 'task-runner') ||
      words.some((word) => RUNS_ANY.test(word));
    return tools.filter(({ names }) => runsAny || names.some((name) => words.includes(name))).map(({ name }) => name);
  };

  return workflows.flatMap((workflow) =>
    (isAdopted && !usesAlibi(workflow) ? [] : (workflow.jobs ?? [])).flatMap((job, _, jobs) => {
      const own = Object.keys(suites).filter((name) => suites[name]?.job === job.id);
      const byStep = own.length > 0 ? job.steps.map(() => own) : job.steps.map(suitesOf);
      const names = [...new Set(byStep.flat())];
      const last = (name: string): number => byStep.findLastIndex((each) => each.includes(name));
      return [...new Set(names.map(last))].map((index) => ({
        workflow: workflow.path,
        job,
        suites: names.filter((name) => last(name) === index),
        steps: stepsBefore(job, index, jobs),
      }));
    }),
  );
}
