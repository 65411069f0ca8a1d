// The ledger as a workflow's `plan` meets it: updated on the default branch, and only read elsewhere.
import { sortedUnique, unique } from '../../util/collections.js';
import { failingIn } from '../../core/ledger/failures.js';
import { openLedger, type Ledger } from '../../core/ledger/ledger.js';
import { suiteOf } from '../../core/plan/part.js';
import { isQueued, type Trigger } from '../../core/trust/snapshot.js';
import type { Remote } from '../../git/history.js';
import { Api, CALLS_FOR_A_CHANGE, type Access } from '../../github/client.js';
import type { WorkflowEvent } from '../../github/event.js';
import { queuedBranch } from '../../github/pulls.js';
import { triggerOf } from '../../github/trigger.js';
import { workflowOfRun } from '../../github/provenance.js';
import { CALLS_FOR_AN_UPDATE, ArtifactLedger } from '../../store/artifact-ledger/update.js';
import { readForChange, type Reading } from '../../store/artifact-ledger/reading.js';
import { Sources } from '../../store/artifact-ledger/sources.js';
import { shareIn, type Share } from '../plan/share.js';

/** A plan stands before every job, so it would rather run them all than wait. */
const LONGEST_WAIT_SECONDS = 5;
/** An entry of the queue also reads what its pull request skipped. */
const CALLS_FOR_THE_QUEUE = 50;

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
  /** The file of the workflow whose runs update the ledger, when that is another. */
  ledgerWorkflow?: string;
  warn: (message: string) => void;
}

export interface WorkflowLedger {
  api: Api;
  /** This workflow's file, and what finds the ledger, where they can be told. */
  workflow?: string;
  sources?: Sources;
  share: Share;
  ledger: Ledger;
  trigger: Trigger;
  failing: string[];
  wasCutShort?: boolean;
  /** Present in a run that updates. */
  store?: ArtifactLedger;
  /** Whether this run's commit is the default branch's latest. Undefined when GitHub does not say. */
  isTip: () => Promise<boolean | undefined>;
}

const repositoryOf = ({ payload }: WorkflowEvent): string => `github:${payload.repository?.id}`;

/** Undefined when the event, or the lack of the updating `workflow`'s name, leaves no way to tell whose ledger is real. */
export function sourcesFor(
  api: Api,
  event: WorkflowEvent,
  workflow: string | undefined,
  others: readonly string[] = [],
): Sources | undefined {
  const { repository: { id: repositoryId, default_branch: defaultBranch } = {}, pull_request: pull } = event.payload;
  if (repositoryId === undefined || defaultBranch === undefined || workflow === undefined) return undefined;
  const knownCommit =
    event.ref === `refs/heads/${defaultBranch}`
      ? event.sha
      : pull?.base.ref === defaultBranch
        ? pull.base.sha
        : undefined;
  return new Sources(api, {
    repository: repositoryOf(event),
    repositoryId,
    defaultBranch,
    knownCommit,
    workflow,
    keepers: unique([workflow, ...others]),
  });
}

export async function openWorkflowLedger(run: WorkflowRun, mayUpdate: boolean): Promise<WorkflowLedger> {
  const { event, access } = run;
  let trigger = triggerOf(event, repositoryOf(event), run.link);
  const toRead = isQueued(trigger) ? CALLS_FOR_THE_QUEUE : CALLS_FOR_A_CHANGE;
  const calls = mayUpdate && trigger.onDefault ? CALLS_FOR_AN_UPDATE : toRead;
  const api = new Api(access, { calls, waitSeconds: LONGEST_WAIT_SECONDS });
  const workflow = run.workflow ?? (await workflowOfRun(api, run.runId).catch(() => undefined));
  const share = await shareIn(run.folder, mayUpdate ? workflow : undefined);
  const { keepers } = share;
  const keeper = keepers.find((path) => path === workflow) ?? run.ledgerWorkflow ?? keepers[0] ?? workflow;
  const sources = sourcesFor(api, event, keeper, [...keepers, ...(run.ledgerWorkflow ? [run.ledgerWorkflow] : [])]);
  if (!sources) return { api, share, trigger, ledger: openLedger({}), failing: [], isTip: async () => undefined };

  const isTip = (): Promise<boolean | undefined> =>
    sources.provenance.tip().then(
      (tip) => tip === event.sha,
      () => undefined,
    );
  // A re-run of an older commit says nothing of what fails on the branch today.
  if (trigger.onDefault && run.attempt > 1 && (await isTip()) !== true)
    trigger = { ...trigger, onDefault: false, scope: undefined };
  const updates = mayUpdate && trigger.onDefault && workflow === sources.place.workflow;
  const store = updates ? new ArtifactLedger(sources, { commit: event.sha, ref: run.link }) : undefined;
  const pull = trigger.kind === 'pull-request' ? event.payload.pull_request : undefined;
  const own = {
    branch: isQueued(trigger) ? await queuedBranch(api, event.ref).catch(() => undefined) : pull?.head.ref,
    scope: trigger.scope,
    workflow,
    peers: unique([...share.peers, sources.place.workflow]).filter((path) => path !== workflow),
    runId: run.runId,
    isQueued: isQueued(trigger),
    awaitsQueue: pull !== undefined && share.guard === 'merge-queue',
  };
  const { ledger, stillFailing, wasCutShort }: Reading = store
    ? { ledger: await store.read(), stillFailing: [] }
    : await readForChange(sources, own);
  const failing = sortedUnique([...failingIn(ledger.state, trigger.scope), ...stillFailing]).filter(
    (id) => !share.elsewhere?.includes(suiteOf(id)),
  );
  return { api, workflow, sources, share, trigger, ledger, failing, wasCutShort, store, isTip };
}
