// `report` merges the passes of its run with those that the plan found, into the one store that later plans read.
import { writePasses } from '../../core/passes/document.js';
import { PASSES_FILE } from '../../core/passes/files.js';
import { mergePasses, NO_PASSES, type PassedJob, type Passes } from '../../core/passes/passes.js';
import { withoutChecks } from '../../core/passes/trim.js';
import { Api } from '../../github/client.js';
import { ArtifactClient } from '../../store/artifact-client.js';
import { isJobsPasses, jobsPassesArtifact, ownerOf, PENDING_ARTIFACT } from '../../store/artifact-names.js';
import { downloadPasses, passesIn } from '../../store/artifact-passes.js';
import { deleteArtifact, downloadArtifact, replaceArtifact, type Artifact } from '../../store/artifacts.js';
import { now } from '../../store/clock.js';
import { passesDays, ROOM_FOR_PASSES } from '../../store/retention.js';
import { ensure, idsOf } from '../../util/collections.js';
import { InvalidEvidenceError, messageOf, unlessThrown } from '../../util/errors.js';
import { inParallel } from '../../util/parallel.js';
import type { Gate, GraphContext } from '../report/gather.js';
import { reliableLegs } from './leg-passes.js';
import { failuresOf } from './recorder.js';
import type { Route } from './route.js';
import { passedOf } from './workflow-job.js';

const LIMITS = { calls: 10, waitSeconds: 5 };

/** In any attempt, and whatever became of it later. After a re-run of all jobs, any check may have failed before. */
function failuresIn({ results, observation, snapshot }: GraphContext): Passes {
  const tolerated = new Set(idsOf(observation.jobs.filter(({ status }) => status === 'tolerated')));
  const failed = [
    ...results.filter(({ job }) => !tolerated.has(job)).flatMap(failuresOf),
    ...observation.failures.flatMap(({ checks }) => checks),
  ];
  failed.push(...(snapshot.failedHere ?? []));
  if (observation.context.planAttempt > 1) failed.push(...observation.executed);
  const ts = now();
  return { ...NO_PASSES, failures: new Map(failed.map((id) => [id, ts])) };
}

/** Those of the plan's pending passes that came true. */
function confirmed(pending: Passes, { dispatch, results }: GraphContext): Passes {
  const suites = new Set(dispatch.workflowJobs.flatMap(({ suite, legs }) => (legs ? [] : suite)));
  const clean = results.filter(({ job, dirtyBefore, dirtyAfter }) => suites.has(job) && !dirtyBefore && !dirtyAfter);
  const passed = new Set(clean.flatMap((result) => passedOf(result).untraced));
  const jobs = pending.jobs.map((job) => ({
    ...job,
    passes: new Map([...job.passes].filter(([id]) => passed.has(id))),
  }));
  return { ...NO_PASSES, jobs };
}

/** The artifacts that hold passes of this attempt which can be relied on. */
function reliable({ needs, attempt }: Gate, { dispatch, observation }: GraphContext, route: Route): Set<string> {
  if (attempt > 1 || observation.outcome === 'ERROR') return new Set();
  const statuses = new Map(observation.jobs.map(({ id, status }) => [id, status]));
  const suiteJobs = new Set(dispatch.workflowJobs.map(({ job }) => job));
  // What failed may follow the matrix, as a sum of its coverage does, and would be skipped along with it next time.
  const isUnexplained =
    [...needs].some(([id, { result }]) => result === 'failure' && !suiteJobs.has(id)) &&
    dispatch.jobs.every(({ id }) => statuses.get(id) === 'passed');
  const ended = dispatch.jobs.filter(({ id }) => ['passed', 'failed'].includes(statuses.get(id) ?? ''));
  return new Set([
    PENDING_ARTIFACT,
    ...(isUnexplained ? [] : ended).map(({ id }) => jobsPassesArtifact(route.artifact, id)),
  ]);
}

/** What has expired since the plan is left out. */
async function carried({ access }: Gate, { carried: artifacts, repository, repositoryId }: Route): Promise<Passes[]> {
  const client = new ArtifactClient(new Api(access, LIMITS), repositoryId);
  const stores = await inParallel(artifacts, (artifact) =>
    unlessThrown(InvalidEvidenceError, downloadPasses(client, repository, artifact)),
  );
  return stores.filter((store) => store !== undefined);
}

/** Gives the jobs that passed on this run's commit. */
export async function carryPasses(gate: Gate, evidence: GraphContext, route: Route): Promise<PassedJob[]> {
  const { artifacts, plan, dispatch, snapshot } = evidence;
  const owner = ownerOf(route.repository, route.runId);
  const lost = (what: string) => (error: unknown) => gate.warn(`${what} not kept: ${messageOf(error)}`);
  const wanted = reliable(gate, evidence, route).add(route.artifact);
  const legs = reliableLegs(gate, evidence, route);
  // Every job lists the same tree.
  const trees = new Map<string, PassedJob['tree']>();
  const read = async (artifact: Artifact): Promise<Passes> => {
    const passes = passesIn(await downloadArtifact(artifact), owner);
    if (artifact.name === route.artifact) return passes;
    const jobs = (artifact.name === PENDING_ARTIFACT ? confirmed(passes, evidence) : passes).jobs
      .filter(({ commit }) => commit === dispatch.commit)
      .map((job) => ({ ...job, tree: ensure(trees, job.tree.digest, () => job.tree) }));
    return { ...NO_PASSES, jobs: jobs.map(legs.get(artifact.name) ?? ((job) => job)) };
  };
  const own = await inParallel(
    artifacts.filter(({ name }) => wanted.has(name) || legs.has(name)),
    (artifact) => read(artifact).catch(lost(`The passes in ${artifact.name} are`)),
  );
  const earlier = (await carried(gate, route).catch(lost("Earlier runs' passes are"))) ?? [];
  const textOf = (added: readonly Passes[]): string =>
    writePasses(mergePasses([...earlier, ...added, failuresIn(evidence)], now()), owner);
  const added = own.filter((store) => store !== undefined);
  let text = textOf(added);
  // A pull request's next push mostly skips again what this plan did, so a full run need keep no more than a targeted one.
  if (text.length > ROOM_FOR_PASSES && snapshot.occasion.kind === 'pull-request' && dispatch.mode === 'full')
    text = textOf(added.map((store) => withoutChecks(store, new Set(idsOf(plan.skipped)))));
  await replaceArtifact(route.artifact, { [PASSES_FILE]: text }, passesDays(text.length, route.isDaysFirst));
  const spent = artifacts.filter(({ name }) => name === PENDING_ARTIFACT || isJobsPasses(name, route.artifact));
  // They expire in a day anyway.
  await inParallel(spent, ({ name }) => deleteArtifact(name).catch(() => undefined));
  return added.flatMap(({ jobs }) => jobs).filter(({ commit }) => commit === dispatch.commit);
}
