// When the workflow that plans is started.
import { startsOn } from '../../../config/workflows/filter-patterns.js';
import { text } from '../../../config/workflows/read.js';
import type { Finding } from '../finding.js';
import { nameOf } from '../../../util/paths.js';
import { listOf } from '../../../util/words.js';
import { literalFilter } from '../../../render/escape.js';
import { isStarted } from '../../../evidence/workflows/planners.js';
import type { Run, Setting } from './runs.js';
import { missingSchedule, runsOnSchedule, sharedSchedule } from './schedule.js';
import { addedEvents, finding, jobsWith, reachedIn, type AlibiWorkflow } from './uses.js';

function* pathFilters(workflow: AlibiWorkflow): Generator<Finding> {
  for (const key of ['paths', 'paths-ignore']) {
    const places = [...workflow.events]
      .filter(([, filters]) => filters[key] !== undefined)
      .map(([event]) => `\`on.${event}.${key}\``);
    if (places.length === 0) continue;
    const advice = `Remove ${listOf(places)}, and list what affects no check under \`policy.inert\`. A change that is filtered out gets no plan, and its required check never reports.`;
    yield finding(workflow, 'paths-filter', `\`${key}\` keeps it from running on some changes`, advice);
  }
}

function* defaultBranchRun(keeper: AlibiWorkflow, { workflows, branch, guard }: Setting): Generator<Finding> {
  const advice = 'Only runs of the default branch update the ledger and verify a base, so start it there.';
  const canAdd = keeper.events.get('push')?.['branches-ignore'] === undefined;
  const added = canAdd ? addedEvents(keeper, { push: { branches: [literalFilter(branch ?? 'main')] } }) : undefined;
  const title = `it does not run on pushes to ${branch ?? 'the default branch'}`;
  const isEnough = guard !== 'default-branch' && runsOnSchedule(keeper, workflows);
  yield { ...finding(keeper, 'no-default-branch-run', title, advice, added), severity: isEnough ? 'advice' : 'fault' };
}

/** The workflows whose ledger the run reads. Undefined where an expression names one. */
function keepersOf({ workflow, keepers }: Run, workflows: readonly AlibiWorkflow[]): AlibiWorkflow[] | undefined {
  const named = ledgerWorkflowOf(workflow);
  if (keepers.length > 0 || named === '') return keepers.length > 0 ? keepers : [workflow];
  if (named.includes('${{')) return undefined;
  const mayPlan = (other: AlibiWorkflow): boolean =>
    jobsWith(other, 'plan').length > 0 || [...other.jobs.values()].some((job) => job['uses']);
  return workflows.filter((other) => nameOf(other.path) === nameOf(named) && mayPlan(other));
}

const ledgerWorkflowOf = (workflow: AlibiWorkflow): string =>
  text(reachedIn(workflow, 'plan')[0]?.inputs['ledger-workflow']);

function* ledgerUpdates(run: Run, setting: Setting): Generator<Finding> {
  const { workflows, branch } = setting;
  const keepers = keepersOf(run, workflows)?.filter(({ whole }) => isStarted(whole));
  if (!keepers) return;
  const isOnBranch = ({ events }: AlibiWorkflow): boolean => startsOn(events.get('push'), branch);
  const first = keepers.find(isOnBranch) ?? keepers[0];
  if (!first) {
    const title = `\`ledger-workflow\` names ${ledgerWorkflowOf(run.workflow)}, which is no workflow that plans`;
    const advice = 'Name the file of the one that runs `plan` on the default branch.';
    yield finding(run.workflow, 'no-ledger-workflow', title, advice);
    return;
  }
  const [own, alike] = run.keepers.length > 0 ? [run.workflow, run.alike] : [first, keepers];
  if (!alike.some(isOnBranch)) yield* defaultBranchRun(own, setting);
  const isKeptAlive = own !== first || keepers.some((keeper) => runsOnSchedule(keeper, workflows));
  yield* missingSchedule(own, workflows, isKeptAlive);
}

export function* triggerFindings(run: Run, setting: Setting): Generator<Finding> {
  yield* pathFilters(run.workflow);
  yield* sharedSchedule(run.workflow, setting.workflows);
  yield* ledgerUpdates(run, setting);
}
