// The workflow that plans must run on the default branch, since only those runs keep the ledger.
import { startsOn } from '../../../config/workflows/filter-patterns.js';
import {
  eventsOf,
  findKey,
  isFilterStep,
  needsOf,
  stepsOf,
  text,
  type Fields,
  type Workflow,
} from '../../../config/workflows/read.js';
import { literalFilter } from '../../../render/escape.js';
import { nameOf } from '../../../util/paths.js';
import { listOf } from '../../../util/words.js';
import type { Ci } from '../ci/index.js';
import { excludesEvent, joined, outlivesNeeds } from '../proposal/conditions.js';
import { CannotEdit } from '../yaml/file.js';
import { Inline } from '../yaml/write.js';
import type { Draft } from './draft.js';

export interface TriggerRequest {
  ci: Ci;
  branch: string;
  /** The id of the gate, and what must hold for the jobs before it to start. */
  report: string;
  conditions: readonly string[];
}

export interface Triggers {
  /** Whether its tests run on pushes to the default branch. */
  isOnBranch: boolean;
  isInQueue: boolean;
  notes: string[];
}

function addPush(draft: Draft, workflow: Workflow, branch: string): void {
  const [file, events, on] = [draft.file(workflow.path), eventsOf(workflow), workflow.data?.['on']];
  const name = literalFilter(branch);
  const push = { branches: new Inline([name]) };
  const known = events.get('push');
  if (typeof on === 'string' || Array.isArray(on))
    file.set([], 'on', { ...Object.fromEntries([...events.keys()].map((event) => [event, null])), push });
  else if (!known) file.set(['on'], 'push', push);
  else if (file.isList(['on', 'push', 'branches'])) file.insert(['on', 'push', 'branches'], name);
  else if (known['branches-ignore'] === undefined)
    file.set(['on', 'push'], 'branches', new Inline([...[known['branches'] ?? []].flat().map(text), name]));
  else throw new CannotEdit('`branches-ignore` leaves that branch out');
}

/** The job, and those that it waits for at any distance. */
function awaitedBy(jobs: ReadonlyMap<string, Fields>, id: string): Set<string> {
  const found = new Set([id]);
  for (const current of found)
    for (const need of needsOf(jobs.get(current) ?? {})) found.add(findKey(jobs.keys(), need) ?? need);
  return found;
}

/** The new pushes start the gate and what it waits for. No other job, which may deploy, starts more than it did. */
function startOnBranch(draft: Draft, workflow: Workflow, { ci, branch, report }: TriggerRequest): void {
  const { path } = workflow;
  const jobs = draft.jobs(path);
  const needed = awaitedBy(jobs, report);
  for (const id of needed) {
    const steps = stepsOf(jobs.get(id) ?? {});
    if (ci.jobs.some((job) => job.workflow === workflow && job.id === id && job.delivers))
      throw new CannotEdit(`such a push would also start ${id}, which deploys or publishes`);
    if (steps.some(isFilterStep) && !steps.some(({ uses }) => /checkout/i.test(text(uses))))
      throw new CannotEdit(`the filters of ${id} would need a checkout on a push`);
  }
  const isOther = eventsOf(workflow).has('push')
    ? `github.ref != 'refs/heads/${branch.replaceAll("'", "''")}'`
    : undefined;
  const asBefore = joined('||', ["github.event_name != 'push'", isOther]);
  for (const [id, job] of jobs) {
    const follows = !outlivesNeeds(job) && needsOf(job).some((need) => !findKey(needed, need));
    if (!needed.has(id) && !follows && !excludesEvent([text(job['if'])], 'push'))
      draft.condition(path, ['jobs', id], job['if'], joined('&&', [job['if'], asBefore]));
  }
  addPush(draft, workflow, branch);
}

/** What would keep the gate from reporting where it is required. */
function eventNotes(workflow: Workflow, { ci, branch, report }: TriggerRequest): string[] {
  const [events, name] = [eventsOf(workflow), nameOf(workflow.path)];
  const filter = ['paths', 'paths-ignore'].find((key) => events.get('pull_request')?.[key] !== undefined);
  const queued = ci.workflows.filter((other) => eventsOf(other).has('merge_group')).map(({ path }) => nameOf(path));
  return [
    !events.has('pull_request') &&
      `${name} runs only on pushes, and only pull requests skip. Start it on \`pull_request\`, and on pushes to ${branch} alone.`,
    filter !== undefined &&
      `${name} keeps its \`${filter}\`. Remove that before you require ${report}, which would never report on a change that it leaves out.`,
    !events.has('merge_group') &&
      queued.length > 0 &&
      `A merge queue starts ${listOf(queued)}, and not ${name}. Add \`merge_group\` there before you require ${report}. With \`trust.guard: merge-queue\`, pull requests then skip at once.`,
  ].filter((note) => typeof note === 'string');
}

export function wireTriggers(draft: Draft, workflow: Workflow, request: TriggerRequest): Triggers {
  const { branch, conditions } = request;
  const [events, name] = [eventsOf(workflow), nameOf(workflow.path)];
  const isInQueue = events.has('merge_group') && !excludesEvent(conditions, 'merge_group');
  const result = (isOnBranch: boolean, ...notes: string[]): Triggers => ({
    isOnBranch,
    isInQueue,
    notes: [...eventNotes(workflow, request), ...notes],
  });
  try {
    if (excludesEvent(conditions, 'push')) throw new CannotEdit('their own condition keeps them from it');
    if (startsOn(events.get('push'), branch)) return result(true);
    draft.allOrNothing(workflow.path, () => startOnBranch(draft, workflow, request));
    return result(true, `The tests of ${name} now also run on pushes to ${branch}, since those runs keep the ledger.`);
  } catch (error) {
    if (!(error instanceof CannotEdit)) throw error;
    const why = `That is left to you, since ${error.message}.`;
    return result(
      false,
      `The tests of ${name} do not run on pushes to ${branch}, and nothing skips until they do. ${why}`,
    );
  }
}
