// Evidence that should be there and is not. GitHub does not list an artifact that has expired or was deleted.
import { InvalidEvidenceError } from '../../util/errors.js';
import { recordOf } from '../../core/ledger/run-record.js';
import type { RunRecord } from '../../core/ledger/record.js';
import type { State } from '../../core/ledger/state.js';
import { readPlanned, required } from '../../core/compare/bundle.js';
import { classify } from '../../core/compare/classify.js';
import type { Files } from '../../core/compare/files.js';
import { DAY, shifted } from '../../util/time.js';
import { readSnapshot, SNAPSHOT_FILE } from '../../core/trust/snapshot.js';
import { BRANCH_EVENTS, type Origin } from '../../github/provenance.js';
import { commitAsOf, namesAlibi, runsOf, type ListedRun } from '../../github/workflow-history.js';
import { BLOCKER_ARTIFACT, ofKind, RECORD_ARTIFACT } from '../artifact-names.js';
import { now } from '../clock.js';
import { loggedBlockers } from '../logged-blockers.js';
import { repositoryRetentionDays } from '../retention.js';
import { unverified, horizonOf, type Sources } from './sources.js';

/** A run may end, or be tried again, so long after it began. */
const LONGEST_RUN = 3 * DAY;

export const attemptKey = ({ id, attempt }: { id: number; attempt: number }): string => `${id}/${attempt}`;

/** A workflow's runs since the last update. A first update cannot tell a lost record from a run before there were any. */
export async function recentRuns(
  { api, place }: Sources,
  state: State,
  pages: number,
  workflow = place.workflow,
): Promise<ListedRun[]> {
  const horizon = horizonOf(state);
  if (horizon === undefined) return [];
  return runsOf(api, workflow, place.repositoryId, { pages, since: shifted(horizon, -LONGEST_RUN) });
}

/** Whether a run may have seen a miss that no update has dealt with, if it has left no record. */
export function maySeeMiss(state: State, run: ListedRun): boolean {
  if (run.updated < (horizonOf(state) ?? '') || state.seenRuns.has(attemptKey(run))) return false;
  return run.attempt > 1 || (run.conclusion === 'failure' && !state.recorded.has(run.link));
}

/** A targeted run's plan says what it skipped. */
function recordFromPlan(files: Files): RunRecord {
  const { plan, dispatch } = readPlanned(files);
  const snapshot = readSnapshot(required(files, SNAPSHOT_FILE), SNAPSHOT_FILE);
  const observation = classify(plan, dispatch, []);
  return recordOf({ plan, dispatch, snapshot, observation, results: [], passed: false, cancelled: false }, snapshot.ts);
}

/** What can be had of a run with no record. Throws `InvalidEvidenceError` if it may have seen a miss that cannot. */
export async function salvageRun(sources: Sources, id: number, run: Origin): Promise<RunRecord[]> {
  const { api, client, place } = sources;
  const artifacts = await client.ofRun(id);
  // It may have ended since the records were listed.
  const late = artifacts.filter(({ name }) => name === RECORD_ARTIFACT || name === BLOCKER_ARTIFACT);
  const uploaded = (await Promise.all(late.map((artifact) => sources.recordsIn(artifact)))).flat();
  if (late.length > 0 && run.attempt === 1) return uploaded;

  const stored = late.length > 0 ? undefined : ofKind(artifacts, 'plan').at(-1);
  const files = stored && (await client.download(stored, /\.json$/));
  const { plan, dispatch } = files ? readPlanned(files) : {};
  const found = files && dispatch?.mode === 'targeted' ? [recordFromPlan(files)] : [];
  const comparesSkips = dispatch?.escaped !== undefined || (dispatch?.mode === 'full' && plan?.skipped.length !== 0);
  const mayMiss = dispatch && dispatch.stage !== 'observe' && comparesSkips;
  if (run.attempt > 1 || (run.conclusion !== 'success' && mayMiss !== false)) {
    const { blockers, told, isBlind } = await loggedBlockers(api, id);
    const isUntold = late.length === 0 && run.conclusion === 'failure' && !told.has(run.attempt);
    if (isUntold && (mayMiss ?? (isBlind && !run.isNameless)))
      throw new InvalidEvidenceError(`The run ${id} failed and left no record, so it may have seen a miss.`);
    found.push(...blockers);
  }
  const known = new Set(uploaded.map(({ observation }) => observation));
  const isNew = ({ run: { repository }, observation }: RunRecord): boolean =>
    repository === place.repository && !known.has(observation);
  return [...uploaded, ...found.filter(isNew).map(unverified)];
}

/** For an update that found no ledger: whether there was one. */
export async function hadLedger(sources: Sources, records: readonly RunRecord[]): Promise<boolean> {
  if (records.some((record) => record.hadLedger)) return true;
  const { api, place, provenance } = sources;
  const hadNone = new Set(records.filter((record) => record.hadLedger === false).map(({ ref }) => ref));
  const runs = await runsOf(api, place.workflow, place.repositoryId, { pages: 1, branch: place.defaultBranch });
  const updated = runs.find(
    ({ event, conclusion, link }) => BRANCH_EVENTS.includes(event) && conclusion === 'success' && !hadNone.has(link),
  );
  if (updated) return (await namesAlibi(api, place.workflow, updated.commit)) !== false;
  // Runs expire too, and then only the workflow's own past is left.
  const until = shifted(now(), -repositoryRetentionDays() * DAY);
  const commit = await commitAsOf(api, place.knownCommit ?? (await provenance.tip()), until);
  return commit !== undefined && (await namesAlibi(api, place.workflow, commit)) === true;
}
