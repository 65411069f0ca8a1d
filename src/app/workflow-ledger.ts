// The ledger as a workflow's `plan` meets it: folded on the default branch, and only read elsewhere.
import { sortedUnique } from '../core/collections.js';
import { messageOf } from '../core/errors.js';
import { dismissable, dismissalEntry, isNamedBy, openScopes, retirements } from '../core/ledger/closings.js';
import { failingIn } from '../core/ledger/failures.js';
import { openLedger, withEntries, withFault, type Ledger } from '../core/ledger/ledger.js';
import { pullNumberOf, pullScope } from '../core/ledger/scopes.js';
import type { State } from '../core/ledger/state.js';
import type { Occasion } from '../core/trust/standing.js';
import { Git } from '../git/git.js';
import { History, type Remote } from '../git/history.js';
import { Api, CALLS_FOR_A_CHANGE, isRefusal, type Access } from '../github/client.js';
import type { WorkflowEvent } from '../github/event.js';
import { occasionOf } from '../github/occasion.js';
import { workflowOfRun } from '../github/provenance.js';
import { canWrite, closedAmong, dismissalComments, type DismissalComment } from '../github/pulls.js';
import { CALLS_FOR_A_FOLD, FoldingLedger } from '../store/artifact-ledger/folding.js';
import { readForChange } from '../store/artifact-ledger/reading.js';
import { Sources } from '../store/artifact-ledger/sources.js';
import type { LedgerStore } from '../store/ledger-store.js';
import type { Planned } from './plan.js';
import { configHere } from './status.js';
import { replanMisses, type Pending } from './upkeep.js';

/** A plan stands before every job, so it would rather run them all than wait. */
const LONGEST_WAIT_SECONDS = 5;

export interface WorkflowRun {
  folder: string;
  event: WorkflowEvent;
  access: Access;
  remote: Remote;
  link: string;
  runId: number;
  attempt: number;
  /** This workflow's file, where the runner names it. */
  workflow?: string;
  /** The file of the workflow whose runs fold, when that is another. */
  ledgerWorkflow?: string;
  warn: (message: string) => void;
}

export interface WorkflowLedger {
  api: Api;
  ledger: Ledger;
  occasion: Occasion;
  failing: string[];
  /** Present in a run that folds. */
  store?: LedgerStore;
  /** Whether this run's commit is the default branch's latest. Undefined when GitHub does not say. */
  isTip: () => Promise<boolean | undefined>;
}

const repositoryOf = ({ payload }: WorkflowEvent): string => `github:${payload.repository?.id}`;

/** Undefined when the event, or the lack of the folding `workflow`'s name, leaves no way to tell whose ledger is real. */
export function sourcesFor(api: Api, event: WorkflowEvent, workflow: string | undefined): Sources | undefined {
  const { repository: { id: repositoryId, default_branch: defaultBranch } = {}, pull_request: pull } = event.payload;
  if (repositoryId === undefined || defaultBranch === undefined || workflow === undefined) return undefined;
  const knownCommit =
    event.ref === `refs/heads/${defaultBranch}`
      ? event.sha
      : pull?.base.ref === defaultBranch
        ? pull.base.sha
        : undefined;
  return new Sources(api, { repository: repositoryOf(event), repositoryId, defaultBranch, knownCommit, workflow });
}

export async function openWorkflowLedger(run: WorkflowRun, mayFold: boolean): Promise<WorkflowLedger> {
  const { event, access } = run;
  let occasion = occasionOf(event, repositoryOf(event), run.link);
  const calls = mayFold && occasion.onDefault ? CALLS_FOR_A_FOLD : CALLS_FOR_A_CHANGE;
  const api = new Api(access, { calls, waitSeconds: LONGEST_WAIT_SECONDS });
  const workflow = run.workflow ?? (await workflowOfRun(api, run.runId).catch(() => undefined));
  const sources = sourcesFor(api, event, run.ledgerWorkflow ?? workflow);
  if (!sources) return { api, occasion, ledger: openLedger({}), failing: [], isTip: async () => undefined };

  const isTip = (): Promise<boolean | undefined> =>
    sources.provenance.tip().then(
      (tip) => tip === event.sha,
      () => undefined,
    );
  // A re-run of an older commit says nothing of what fails on the branch today.
  if (occasion.onDefault && run.attempt > 1 && (await isTip()) !== true)
    occasion = { ...occasion, onDefault: false, scope: undefined };
  const folds = mayFold && occasion.onDefault && workflow === sources.place.workflow;
  const store = folds ? new FoldingLedger(sources, { commit: event.sha, ref: run.link }) : undefined;
  const branch = occasion.kind === 'pull-request' ? event.payload.pull_request?.head.ref : undefined;
  const { ledger, stillFailing } = store
    ? { ledger: await store.read(), stillFailing: [] }
    : await readForChange(sources, { branch, scope: occasion.scope });
  const failing = sortedUnique([...failingIn(ledger.state, occasion.scope), ...stillFailing]);
  return { api, occasion, ledger, failing, store, isTip };
}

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
  if (state.misses.size === 0 || (await isTip()) === false) return () => [];
  const history = new History(await Git.open(cwd), remote);
  const config = await configHere({ cwd, head: event.sha });
  return replanMisses(state, { cwd, config, obtain: (commit) => history.obtain(commit), warn });
}

/** Closes what can be closed, and uploads the fold. If that fails, nothing is ready. */
export async function finishFold(run: WorkflowRun, opened: WorkflowLedger, planned: Planned): Promise<Ledger> {
  const { api, store, ledger } = opened;
  if (!store || ledger.faults.some(({ code }) => code !== 'ledger-behind')) return ledger;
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
    return await store.update((folded, ts) => ({
      ...withEntries(
        folded,
        pending.flatMap((make) => make(ts)),
      ),
      durations: new Map([...folded.durations].filter(isKept)),
    }));
  } catch (error) {
    return withFault(ledger, {
      code: 'ledger-behind',
      detail: `The ledger could not be uploaded: ${messageOf(error)}`.slice(0, 240),
    });
  }
}
