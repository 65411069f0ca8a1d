// Adds to each suite that is a job what the running workflow's text shows of that job.
import { legsOfSuite, neededBy } from '../../config/workflows/legs.js';
import type { Files } from '../../core/compare/files.js';
import type { WorkflowRun } from '../ledger/workflow.js';
import { runningSteps, workflowsFile } from './running-workflow.js';
import type { Planned } from './subject.js';

/** `forLegs` goes into the plan's artifact. */
export async function withLegs(planned: Planned, run: WorkflowRun): Promise<Planned & { forLegs?: Files }> {
  if (Object.values(planned.suites).every(({ job }) => job === undefined)) return planned;
  const found = await runningSteps(run.folder, run.event.sha, run.workflow ?? '');
  const suites = Object.entries(planned.suites).map(([name, suite]) => {
    if (suite.job === undefined) return [name, suite] as const;
    const [legs, needed] = [legsOfSuite(found, name, suite), neededBy(found, name, planned.suites)];
    const isGuarded = legs && legs.isGuarded && needed !== true && needed.length === 0;
    return [name, { ...suite, legs: legs && { ...legs, isGuarded: isGuarded === true }, neededBy: needed }] as const;
  });
  return { ...planned, suites: Object.fromEntries(suites), forLegs: workflowsFile(found) };
}
