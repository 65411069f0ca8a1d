// What an update closes before it is uploaded: repaired misses, dismissals, and the failures of closed pull requests.
import { messageOf } from '../../util/errors.js';
import { dismissable, dismissalEntry, isNamedBy, openScopes, retirements } from '../../core/ledger/closings.js';
import { withEntries, withProblem, type Ledger } from '../../core/ledger/ledger.js';
import { pullNumberOf, pullScope } from '../../core/ledger/scopes.js';
import type { State } from '../../core/ledger/state.js';
import { Git } from '../../git/git.js';
import { History } from '../../git/history.js';
import { isRefusal, type Api } from '../../github/client.js';
import { canWrite, closedAmong, dismissalComments, type DismissalComment } from '../../github/pulls.js';
import { configHere } from '../plan/checkout.js';
import type { Planned } from '../plan/subject.js';
import { pendingRepairs } from './repairs.js';
import type { Pending } from './replan-context.js';
import type { WorkflowLedger, WorkflowRun } from './workflow.js';

/** Each comment and its author's permission are read here, so that no artifact can claim a dismissal. */
async function dismissals(api: Api, state: State): Promise<Pending> {
  const open = dismissable(state);
  const [since] = open.map(({ ts }) => ts).sort();
  const comments = since === undefined ? [] : await dismissalComments(api, since);
  const granted: DismissalComment[] = [];
  const refused = new Set<string>();
  for (const failure of open) {
    // GitHub gives a comment's time in whole seconds.
    const isLater = ({ written }: DismissalComment): boolean => Date.parse(written) + 1000 > Date.parse(failure.ts);
    for (const comment of comments.filter((asked) => isNamedBy(asked.id, failure) && isLater(asked))) {
      if (!refused.has(comment.actor) && (await canWrite(api, comment.actor))) {
        granted.push(comment);
        break;
      }
      refused.add(comment.actor);
    }
  }
  return (ts) => granted.map((comment) => dismissalEntry(state, comment, ts));
}

async function closedPullRequests(api: Api, state: State): Promise<Pending> {
  const numbers = [...openScopes(state)].flatMap((scope) => pullNumberOf(scope) ?? []);
  const closed = await closedAmong(api, numbers);
  return (ts) => retirements(state, closed.map(pullScope), ts);
}

/** Under the tip's own config. A plan's may have the base's policy, and an older commit's is not today's. */
async function repairs(
  { folder: cwd, event, remote, warn }: WorkflowRun,
  { ledger: { state }, isTip }: WorkflowLedger,
): Promise<Pending> {
  if (state.misses.size + state.untallied.length === 0 || (await isTip()) === false) return () => [];
  const history = new History(await Git.open(cwd), remote);
  const config = await configHere({ cwd, head: event.sha });
  return pendingRepairs(state, { cwd, config, obtain: (commit) => history.obtain(commit), warn });
}

/** Closes what can be closed, and uploads the update. If that fails, nothing is ready. */
export async function finishUpdate(run: WorkflowRun, opened: WorkflowLedger, planned: Planned): Promise<Ledger> {
  const { api, store, ledger } = opened;
  if (!store || ledger.problems.some(({ code }) => code !== 'ledger-behind')) return ledger;
  const chores: [string, () => Promise<Pending>][] = [
    ['Misses could not be replanned', () => repairs(run, opened)],
    ['Dismissals could not be read', () => dismissals(api, ledger.state)],
    ['Closed pull requests could not be read', () => closedPullRequests(api, ledger.state)],
  ];
  const pending: Pending[] = [];
  for (const [failure, chore] of chores) {
    try {
      pending.push(await chore());
    } catch (error) {
      run.warn(
        `${failure}: ${isRefusal(error) ? 'give this job `permissions: { pull-requests: read }`.' : messageOf(error)}`,
      );
    }
  }
  const catalog = new Set(planned.input.catalog.checks.map(({ id }) => id));
  const isKept = ([id]: [string, number]): boolean => catalog.has(id) || !planned.plan.catalogComplete;
  try {
    return await store.update((updated, ts) => ({
      ...withEntries(
        updated,
        pending.flatMap((make) => make(ts)),
      ),
      durations: new Map([...updated.durations].filter(isKept)),
    }));
  } catch (error) {
    return withProblem(ledger, {
      code: 'ledger-behind',
      detail: `The ledger could not be uploaded: ${messageOf(error)}`.slice(0, 240),
    });
  }
}
