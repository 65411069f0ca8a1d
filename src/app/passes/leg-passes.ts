// Only `report` sees all legs of a run, so it notes on each leg's passes how many others ran the same check.
import { historiesOf } from '../../core/compare/attempts.js';
import { hasEnded, legCounts, legsBySuite } from '../../core/compare/legs.js';
import type { PassedJob } from '../../core/passes/passes.js';
import { jobsPassesArtifact } from '../../store/artifact-names.js';
import { groupBy } from '../../util/collections.js';
import type { Gate, GraphContext } from '../report/gather.js';
import type { Route } from './route.js';

type Completion = (job: PassedJob) => PassedJob;

/** By the name of each artifact that can be relied on, what completes its passes. */
export function reliableLegs(gate: Gate, evidence: GraphContext, route: Route): Map<string, Completion> {
  const { dispatch, results, observation, snapshot } = evidence;
  const found = new Map<string, Completion>();
  if (gate.attempt > 1 || observation.outcome === 'ERROR') return found;
  const bySuite = legsBySuite(historiesOf(dispatch, results, observation.context).histories);
  const suiteJobs = new Set(dispatch.workflowJobs.map(({ job }) => job));
  const hasOtherFailed = [...gate.needs].some(([id, { result }]) => result === 'failure' && !suiteJobs.has(id));
  for (const { suite, job } of dispatch.workflowJobs) {
    const all = bySuite.get(suite) ?? [];
    const legs = all.flatMap(({ latest, isTolerated }) => (latest && !isTolerated ? latest : []));
    const hasFailed = legs.some(({ verdict }) => verdict === 'failed') || undefined;
    // A step or a job that failed after the checks would be skipped along with them next time.
    const isUnexplained = !hasFailed && (hasOtherFailed || gate.needs.get(job)?.result !== 'success');
    if (isUnexplained || !all.every(hasEnded)) continue;
    const counts = legCounts(legs);
    const twins = groupBy(legs, ({ leg }) => leg?.key);
    for (const { job: id, checks, leg } of legs) {
      // Nothing tells which twin of another run is this one.
      const mark = twins.get(leg?.key)?.length === 1 ? '' : `/${route.runId}/${id}`;
      found.set(jobsPassesArtifact(route.artifact, id), (passed) => ({
        ...passed,
        ts: snapshot.ts,
        hasFailed,
        key: passed.key.replace(/^\S*/, (key) => key + mark),
        legs: new Map(checks.map((check) => [check.id, counts.get(check.id) ?? 1])),
      }));
    }
  }
  return found;
}
