// The daily run, which keeps the ledger alive in a quiet spell.
import { eventsOf, stepsOf, text, type Workflow } from '../../../config/workflows/read.js';
import { tableAt } from '../../../util/formats/tables.js';
import type { Finding } from '../finding.js';
import { nameOf } from '../../../util/paths.js';
import { escapeRegExp } from '../../../util/text.js';
import { DAILY_PATH, dailyWorkflowTemplate } from '../../../render/templates/daily-workflow.js';
import { addedEvents, finding, type AlibiWorkflow } from './uses.js';

export const GATED_EVENTS = ['pull_request', 'pull_request_target', 'merge_group'];

/** The scheduled workflow that dispatches `target`, by its file or by its name. */
function starterOf(target: Workflow, workflows: readonly Workflow[]): Workflow | undefined {
  const names = [nameOf(target.path), text(target.data?.['name'])].filter(Boolean).map(escapeRegExp);
  const mention = new RegExp(`(?<![\\w.-])(${names.join('|')})(?![\\w.-])`);
  const starts = (step: string): boolean => /workflow run|dispatch/i.test(step) && mention.test(step);
  return workflows.find(
    (other) =>
      other !== target &&
      eventsOf(other).has('schedule') &&
      [...other.jobs.values()].flatMap(stepsOf).some((step) => starts(JSON.stringify({ ...step, name: undefined }))),
  );
}

export function runsOnSchedule(keeper: AlibiWorkflow, workflows: readonly Workflow[]): boolean {
  return keeper.events.has('schedule') || starterOf(keeper, workflows) !== undefined;
}

/** Advice whose entry is a whole new workflow, with the times that `target` has now. */
function withStarter(target: Workflow, workflows: readonly Workflow[], found: Finding): Finding {
  if (starterOf(target, workflows)) return { ...found, severity: 'advice' };
  const crons = [tableAt(target.data?.['on'])['schedule']].flat().flatMap((time) => text(tableAt(time)['cron']) || []);
  const isTaken = workflows.some(({ path }) => path === DAILY_PATH);
  const file = isTaken ? target.path.replace(/\.ya?ml$/, '-schedule.yml') : DAILY_PATH;
  const entry = dailyWorkflowTemplate(nameOf(target.path), crons.length > 0 ? crons : undefined);
  return { ...found, severity: 'advice', fix: { ...found.fix, file, entry } };
}

export function* sharedSchedule(planner: AlibiWorkflow, workflows: readonly Workflow[]): Generator<Finding> {
  if (!planner.events.has('schedule') || !GATED_EVENTS.some((event) => planner.events.has(event))) return;
  const title = 'its `schedule` lets GitHub disable the required check';
  const advice =
    'After 60 idle days in a public repository the whole file stops, and pull requests wait for ever. Remove `on.schedule`, have `on.workflow_dispatch`, and start it from a workflow of its own.';
  yield withStarter(planner, workflows, finding(planner, 'shared-schedule', title, advice));
}

/** `isKeptAlive`: another workflow sees to the same ledger. */
export function* missingSchedule(
  keeper: AlibiWorkflow,
  workflows: readonly Workflow[],
  isKeptAlive: boolean,
): Generator<Finding> {
  const starter = starterOf(keeper, workflows);
  const isDispatchable = keeper.events.has('workflow_dispatch');
  if (starter && !isDispatchable) {
    const [title, advice] = [
      `${nameOf(starter.path)} cannot start it`,
      'GitHub refuses a dispatch without this event.',
    ];
    yield finding(keeper, 'no-dispatch', title, advice, addedEvents(keeper, { workflow_dispatch: {} }));
  } else if (!starter && !isKeptAlive && !keeper.events.has('schedule')) {
    const advice = `The ledger is an artifact, and expires in a quiet spell unless a daily run updates it.${isDispatchable ? '' : ' Add `on.workflow_dispatch`, so that this workflow can start one.'}`;
    yield withStarter(keeper, workflows, finding(keeper, 'no-schedule', 'nothing runs it on a schedule', advice));
  }
}
