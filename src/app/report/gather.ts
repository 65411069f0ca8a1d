// Gathers a workflow run's evidence from its artifacts, compares it with the plan, and uploads the observation.
import type { Dispatch } from '../../core/dispatch/dispatch.js';
import { messageOf } from '../../util/errors.js';
import { readStoredResult, readPlanned, required } from '../../core/compare/bundle.js';
import { classify } from '../../core/compare/classify.js';
import { bundleFiles, resultFile } from '../../core/compare/files.js';
import type { Workflow } from '../../core/compare/gate.js';
import { hangsOf } from '../../core/compare/hangs.js';
import { succeededSuites, withNeeds } from '../../core/compare/needs.js';
import type { RunContext } from '../../core/compare/observation.js';
import { isPass, type JobResult } from '../../core/compare/result.js';
import { functionsIn } from '../../core/passes/functions-file.js';
import type { ChangedFunctions } from '../../core/passes/untested.js';
import { readSnapshot, SNAPSHOT_FILE } from '../../core/trust/snapshot.js';
import { wasSuperseded } from '../../github/cancellation.js';
import { isRefusal, type Access } from '../../github/client.js';
import { isUnplanned } from '../../github/outputs.js';
import { attemptOf, observationArtifact, ofKind } from '../../store/artifact-names.js';
import { downloadArtifact, listArtifacts, uploadArtifact, type Artifact } from '../../store/artifacts.js';
import { loggedResults } from '../../store/logged-results.js';
import { RUN_DAYS } from '../../store/retention.js';
import type { RunEvidence } from '../../core/ledger/finished-run.js';
import { inParallel } from '../../util/parallel.js';
import { routeIn, type Route } from '../passes/route.js';
import { unsentLegs } from './unsent-legs.js';

export interface GraphContext extends RunEvidence {
  artifactId?: number;
  results: JobResult[];
  /** The run's own, as they were before this attempt's report. */
  artifacts: Artifact[];
  route?: Route | undefined;
  changed: ChangedFunctions;
}

export interface Gate extends Workflow {
  access: Access;
  runId: number;
  attempt: number;
  warn: (message: string) => void;
}

const adviceFor = (error: unknown): string =>
  isRefusal(error) ? 'give this job `permissions: { actions: read }`' : messageOf(error);

async function downloadResults(
  artifacts: readonly Artifact[],
): Promise<{ results: JobResult[]; unreadable: string[] }> {
  const results: JobResult[] = [];
  const unreadable: string[] = [];
  await inParallel(artifacts, async (artifact) => {
    const file = `${artifact.name.replace(/^alibi-/, '')}.json`;
    try {
      results.push(readStoredResult(required(await downloadArtifact(artifact), file), file));
    } catch (error) {
      unreadable.push(`The artifact ${artifact.name} cannot be read: ${messageOf(error)}`.slice(0, 240));
    }
  });
  return { results, unreadable: unreadable.sort() };
}

/** Results that were taken from `needs` exist only in the observations of their attempts. */
async function earlierNeeds(
  artifacts: readonly Artifact[],
  attempt: number,
): Promise<{ results: JobResult[]; lost: boolean }> {
  const earlier = ofKind(artifacts, 'observation').filter((artifact) => attemptOf(artifact) < attempt);
  try {
    const files = (await Promise.all(earlier.map(downloadArtifact))).flatMap((bundle) => Object.entries(bundle));
    const results = [...new Map(files)]
      .filter(([name]) => name.startsWith('result-'))
      .map(([name, content]) => readStoredResult(content, name));
    return { results: results.filter(({ source }) => source === 'needs'), lost: false };
  } catch {
    return { results: [], lost: true };
  }
}

/** For the jobs that have no result, and those that did not pass before this attempt and may have been run again. */
async function unsentResults(
  { access, runId, attempt, warn }: Gate,
  dispatch: Dispatch,
  known: readonly JobResult[],
  planAttempt: number,
): Promise<JobResult[]> {
  const current = known.filter((result) => result.attempt >= planAttempt).sort((a, b) => a.attempt - b.attempt);
  const latest = new Map(current.map((result) => [result.job, result]));
  const isSettled = (result?: JobResult): boolean =>
    result !== undefined && (result.attempt === attempt || isPass(result));
  const wanted = dispatch.jobs.filter(({ id }) => !isSettled(latest.get(id)));
  if (wanted.length === 0) return [];
  try {
    const isNew = (result: JobResult): boolean =>
      result.dispatchId === dispatch.id && result.attempt > (latest.get(result.job)?.attempt ?? planAttempt - 1);
    return (await loggedResults(access, runId, wanted)).filter(isNew);
  } catch (error) {
    warn(`The logs of the jobs that left no result could not be read: ${adviceFor(error)}.`);
    return [];
  }
}

/** A cancellation that no newer run explains is taken for a timeout. */
async function withHangs(
  { access, runId, needs, warn }: Gate,
  results: JobResult[],
  hangs: JobResult[],
): Promise<JobResult[]> {
  if (hangs.length === 0 || ![...needs.values()].some(({ result }) => result === 'cancelled')) return results;
  try {
    if (await wasSuperseded(access, runId)) return results;
  } catch (error) {
    warn(`The cancelled jobs count as hung, since newer runs could not be read: ${adviceFor(error)}.`);
  }
  return [...new Map([...results, ...hangs].map((result) => [resultFile(result), result])).values()];
}

export async function gather(gate: Gate): Promise<GraphContext> {
  const { needs, planJob, attempt, warn } = gate;
  // Such rows mean that this attempt's plan never became an artifact, whatever older ones exist.
  const hasNoPlan = Object.values(needs.get(planJob)?.outputs ?? {}).some(isUnplanned);
  const artifacts = hasNoPlan ? [] : await listArtifacts();
  const plans = ofKind(artifacts, 'plan');
  const [oldest, newest] = [plans[0], plans.at(-1)];
  if (!oldest || !newest) throw new Error('No plan was uploaded.');
  const files = await downloadArtifact(newest);
  const { plan, dispatch } = readPlanned(files);
  const snapshot = readSnapshot(required(files, SNAPSHOT_FILE), SNAPSHOT_FILE);
  const planAttempt = attemptOf(newest);
  const downloaded = await downloadResults(ofKind(artifacts, 'result'));
  const earlier = await earlierNeeds(artifacts, attempt);
  const known = new Map([...downloaded.results, ...earlier.results].map((result) => [resultFile(result), result]));
  const logged = await unsentResults(gate, dispatch, [...known.values()], planAttempt);
  const contextNow = (): RunContext => ({
    planAttempt,
    // Re-running all jobs makes the earlier attempts' artifacts unreachable.
    lostAttempts: attemptOf(oldest) > 1 || earlier.lost || logged.length > 0,
    failingOnBase: snapshot.failingOnBase,
    unreadable: downloaded.unreadable,
    succeeded: succeededSuites(dispatch, needs, [...known.values(), ...logged]),
  });
  const ending = { plan, dispatch, needs, attempt };
  await unsentLegs(gate, [...known.values()], { ...ending, context: contextNow() }).then(
    (found) => logged.push(...found),
    (error: unknown) => warn(`The logs of the legs that left no result could not be read: ${adviceFor(error)}.`),
  );
  const context = contextNow();
  const reported = withNeeds([...known.values(), ...logged], { ...ending, context });
  const results = await withHangs(gate, reported, hangsOf(plan, dispatch, reported, context));
  const observation = classify(plan, dispatch, results, context);
  for (const { job } of dispatch.workflowJobs)
    if (!needs.has(job)) warn(`The job ${job} is not in this job's \`needs\`. Add it there.`);
  const artifactId = await uploadArtifact(
    observationArtifact(attempt),
    bundleFiles(plan, dispatch, results, observation),
    // The evidence of a miss is wanted for as long as the miss may be open.
    observation.outcome === 'SELECTION_MISS' ? undefined : RUN_DAYS,
  ).catch((error: unknown) => {
    warn(`The observation could not be uploaded: ${messageOf(error)}`);
    return undefined;
  });
  return {
    plan,
    dispatch,
    observation,
    artifactId,
    results,
    snapshot,
    artifacts,
    route: routeIn(files),
    changed: functionsIn(files),
  };
}
