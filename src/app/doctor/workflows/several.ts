// What can go wrong between several workflows, and between one and those that it calls.
import { text } from '../../../config/workflows/read.js';
import { whyUnplanned } from '../../../evidence/workflows/planners.js';
import { groupBy } from '../../../util/collections.js';
import { stringsAt, valueAt } from '../../../util/formats/tables.js';
import { nameOf } from '../../../util/paths.js';
import { listOf } from '../../../util/words.js';
import type { Finding } from '../finding.js';
import type { Run, Setting } from './runs.js';
import { GATED_EVENTS } from './schedule.js';
import { finding, inJob, jobsWith, reachedIn, type AlibiWorkflow } from './uses.js';

const isForPulls = ({ events }: AlibiWorkflow): boolean => GATED_EVENTS.some((event) => events.has(event));

/** Each workflow leaves these to another. */
export function* unplannedSuites({ tree, planners, runs, suites }: Setting): Generator<Finding> {
  const gatesPulls = (run: Run): boolean => isForPulls(run.workflow);
  for (const [name, suite] of Object.entries(suites)) {
    const why = whyUnplanned(tree, planners, suite);
    const own = runs.filter((run) => run.suites.includes(name));
    if (why !== undefined) {
      const [title, advice] = [`The suite ${name} would never run, since ${why}`, 'Correct its `workflow`.'];
      yield { code: 'unplanned-suite', severity: 'fault', area: 'workflow', title, fix: { advice } };
    } else if (own[0] && runs.some(gatesPulls) && !own.some(gatesPulls)) {
      const title = `no pull request starts it, so none runs the suite ${name}`;
      const advice = 'If that is not meant, add `on.pull_request`, and make its gate a required check.';
      yield { ...finding(own[0].workflow, 'no-pull-request-run', title, advice), severity: 'advice' };
    }
  }
}

/** A run's artifacts go by name, so it has room for one plan and one observation. */
export function* repeatedSteps({ workflow, files }: Run): Generator<Finding> {
  for (const command of ['plan', 'report']) {
    const inMatrix = files.some((file) =>
      reachedIn(file, command).some(({ job }) => valueAt(job, 'strategy', 'matrix') !== undefined),
    );
    const jobs = jobsWith(workflow, command);
    // Jobs that go by the event may take turns.
    const sure = jobs.filter((id) => !/\bgithub\./.test(text(workflow.jobs.get(id)?.['if'])));
    if (!inMatrix && sure.length < 2) continue;
    const title = `one run would ${command} more than once, in ${inMatrix ? 'the matrix of ' : ''}${listOf(jobs)}`;
    const advice = `Do that once, in a job of this file. Steps in the workflows that it calls find the run's plan.`;
    yield finding(workflow, 'repeated-step', title, advice);
  }
}

/** As GitHub shows it: a called job's name follows its caller's. */
function checkNameOf({ workflow, gating }: Run): string | undefined {
  const names = [...new Set([workflow, gating])].map((file) => {
    const [gate] = reachedIn(file, 'report');
    return gate && (text(gate.job['name']) || gate.jobId);
  });
  return names.includes(undefined) || names.join().includes('${{') ? undefined : names.join(' / ');
}

/** Not where each lists other branches. */
function mayMeet(one: Run, other: Run, event: string): boolean {
  const [a = [], b = []] = [one, other].map(({ workflow }) => stringsAt(workflow.events.get(event), 'branches'));
  return (
    a.length === 0 ||
    b.length === 0 ||
    [...a, ...b].some((name) => name.includes('*')) ||
    a.some((name) => b.includes(name))
  );
}

/** A gate's check appears only when its jobs have ended, and until then another of its name stands for it. */
export function* sharedGateNames(runs: readonly Run[]): Generator<Finding> {
  for (const event of GATED_EVENTS) {
    const started = runs.filter(({ workflow }) => workflow.events.has(event));
    for (const [name, [first, ...others]] of groupBy(started, checkNameOf)) {
      if (name === undefined || !first) continue;
      for (const { workflow } of others.filter((other) => mayMeet(first, other, event))) {
        const [id = ''] = jobsWith(workflow, 'report');
        const title = `its gate has the name ${name}, as has that of ${nameOf(first.workflow.path)}`;
        const advice = 'The first to pass would let a change be merged. Name each apart, and require them all.';
        const entry = inJob(id, { name: `${id} (${nameOf(workflow.path).replace(/\.ya?ml$/, '')})` });
        yield finding(workflow, 'gate-name', title, advice, entry);
      }
    }
  }
}
