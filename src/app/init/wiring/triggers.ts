// The workflow that plans must run on the default branch, since only those runs keep the ledger.
import { eventsOf, text, type Workflow } from '../../../config/workflows/read.js';
import { literalFilter } from '../../../render/escape.js';
import { nameOf } from '../../../util/paths.js';
import { startsOn } from '../../../config/workflows/filter-patterns.js';
import type { Ci } from '../ci/index.js';
import { excludesEvent } from '../proposal/conditions.js';
import { CannotEdit } from '../yaml/file.js';
import { Inline } from '../yaml/write.js';
import type { Draft } from './draft.js';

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

/** Whether its tests then run on pushes to the default branch, and what to say. */
export function wireTriggers(
  draft: Draft,
  ci: Ci,
  workflow: Workflow,
  { branch, conditions }: { branch: string; conditions: readonly string[] },
): { isOnBranch: boolean; notes: string[] } {
  const [events, name] = [eventsOf(workflow), nameOf(workflow.path)];
  const notes = events.has('pull_request')
    ? []
    : [
        `${name} runs only on pushes, and only pull requests skip. Start it on \`pull_request\`, and on pushes to ${branch} alone.`,
      ];
  const lacking = (why: string): ReturnType<typeof wireTriggers> => ({
    isOnBranch: false,
    notes: [
      ...notes,
      `The tests of ${name} do not run on pushes to ${branch}, and nothing skips until they do. That is left to you, since ${why}.`,
    ],
  });
  if (excludesEvent(conditions, 'push')) return lacking('their own condition keeps them from it');
  if (startsOn(events.get('push'), branch)) return { isOnBranch: true, notes };
  const delivering = ci.jobs.find((job) => job.workflow === workflow && job.delivers);
  if (delivering) return lacking(`such a push would also start ${delivering.id}, which deploys or publishes`);
  try {
    addPush(draft, workflow, branch);
  } catch (error) {
    if (error instanceof CannotEdit) return lacking(error.message);
    throw error;
  }
  return {
    isOnBranch: true,
    notes: [...notes, `${name} now also runs on pushes to ${branch}, since those runs keep the ledger.`],
  };
}
