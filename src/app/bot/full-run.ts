// `/alibi full`: the label stores the request where every later plan reads it, and a run that was not full starts again.
import { verifyBundle } from '../../core/compare/bundle.js';
import type { Api } from '../../github/client.js';
import { FULL_LABEL } from '../../github/pulls.js';
import { cancelAndWait, type PullRun } from '../../github/workflow-runs.js';
import type { FullRunOutcome } from '../../render/markdown/replies.js';
import { BLOCKER_ARTIFACT } from '../../store/artifact-names.js';
import type { ArtifactClient } from '../../store/artifact-client.js';
import { nameOf } from '../../util/paths.js';
import { newestOf, plannedIn, unlessInvalid } from './run-evidence.js';

/** One that has ended must also have finished its work, and not have been cancelled. */
async function isFull(client: ArtifactClient, { id, isDone }: PullRun): Promise<boolean> {
  const artifacts = await client.ofRun(id);
  if (!isDone) return (await unlessInvalid(plannedIn(client, artifacts)))?.dispatch.mode === 'full';
  const bundle = await unlessInvalid(newestOf(client, artifacts, 'observation'));
  const observation = bundle && verifyBundle(bundle.files).observation;
  return observation?.mode === 'full' && observation.complete;
}

async function restart(api: Api, client: ArtifactClient, run: PullRun): Promise<FullRunOutcome['what']> {
  const { rest, repo } = api;
  // Re-running all jobs makes the earlier attempt's artifacts unreachable.
  const holdsBlocker = async (): Promise<boolean> =>
    (await client.ofRun(run.id)).some(({ name }) => name === BLOCKER_ARTIFACT);
  if (await holdsBlocker()) return 'holds-blocker';
  if (await isFull(client, run)) return 'already-full';
  if (!run.isDone && !(await cancelAndWait(api, run))) return 'still-running';
  // A cancelled run still reports.
  if (!run.isDone && (await holdsBlocker())) return 'holds-blocker';
  await rest.actions.reRunWorkflow({ ...repo, run_id: run.id, request: { retries: 0 } });
  return 'started';
}

/** The runs are sought once the label is there, so that none can be planned in between. */
export async function askForFullRun(
  api: Api,
  client: ArtifactClient,
  number: number,
  findRuns: () => Promise<PullRun[]>,
): Promise<FullRunOutcome[]> {
  await api.rest.issues.addLabels({ ...api.repo, issue_number: number, labels: [FULL_LABEL] });
  const runs = await findRuns();
  return Promise.all(
    runs.map(async (run) => ({ what: await restart(api, client, run), link: run.link, workflow: nameOf(run.path) })),
  );
}
