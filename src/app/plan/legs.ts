// Adds to each suite that is a job what the running workflow's text shows of that job.
import { legsOfSuite, neededBy } from '../../config/workflows/legs.js';
import { loadSuiteSteps, type SuiteSteps } from '../../config/workflows/suite-steps.js';
import { Git } from '../../git/git.js';
import { unlessThrown, UserError } from '../../util/errors.js';
import type { WorkflowRun } from '../ledger/workflow.js';
import { textInFolder } from '../run/own-step.js';
import type { Planned } from './subject.js';

/** The workflow that runs is that of the event's commit, which a checkout may lack, or not have on disk. */
async function runningSteps({ folder, event, workflow = '' }: WorkflowRun): Promise<SuiteSteps> {
  const git = await unlessThrown(UserError, Git.open(folder));
  return loadSuiteSteps(workflow, async (path) => {
    const committed = git && (await unlessThrown(UserError, git.output(['cat-file', 'blob', `${event.sha}:${path}`])));
    return committed ?? textInFolder(git?.root ?? folder, path);
  });
}

export async function withLegs(planned: Planned, run: WorkflowRun): Promise<Planned> {
  if (Object.values(planned.suites).every(({ job }) => job === undefined)) return planned;
  const found = await runningSteps(run);
  const suites = Object.entries(planned.suites).map(([name, suite]) => {
    if (suite.job === undefined) return [name, suite] as const;
    const [legs, needed] = [legsOfSuite(found, name, suite), neededBy(found, name, planned.suites)];
    const isGuarded = legs && legs.isGuarded && needed !== true && needed.length === 0;
    return [name, { ...suite, legs: legs && { ...legs, isGuarded: isGuarded === true }, neededBy: needed }] as const;
  });
  return { ...planned, suites: Object.fromEntries(suites) };
}
