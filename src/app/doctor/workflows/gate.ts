// The job that reports is the one required check, and GitHub counts a skipped job as a pass.
import { parseCondition, termsOf, valueOf } from '../../../config/paths-filter/conditions.js';
import { needsOf, text } from '../../../config/workflows/read.js';
import { isStarted } from '../../../evidence/workflows/planners.js';
import { unique } from '../../../util/collections.js';
import type { Finding } from '../finding.js';
import { listOf } from '../../../util/words.js';
import { freeName } from '../entry.js';
import {
  CHECKING,
  finding,
  inJob,
  jobsWith,
  outputsRead,
  reachedIn,
  waitsFor,
  type AlibiWorkflow,
  type Use,
} from './uses.js';

const DISPATCHING_OUTPUTS = ['matrix', 'matrices', 'any', 'run', 'selected', 'skipped'];

/**
 * Other terms, such as those on the event, may narrow it. None on how the run went may, but for one on a job that comes
 * before the plan, where that job's failure starts the gate too.
 */
function runsAlways(written: string, beforePlan: readonly string[]): boolean {
  const condition = parseCondition(written);
  const isAlways = (term: string): boolean => /^always\(\s*\)$/i.test(term);
  const holdsWith = (known?: string): boolean =>
    valueOf(condition, (term) => isAlways(term) || term.replace(/\s/g, '') === known || undefined) === true;
  if (holdsWith()) return true;
  const asked = beforePlan.filter((id) => holdsWith(`needs.${id}.result=='failure'`));
  const isOfRun = (term: string): boolean =>
    /\b(success|failure|cancelled)\(/i.test(term) ||
    [...term.matchAll(/\bneeds\b\.?([\w-]*)/gi)].some(([, id = '']) => !asked.includes(id));
  const terms = termsOf(condition);
  return terms.some((term) => isAlways(term.text) && !term.isNegated) && !terms.some((term) => isOfRun(term.text));
}

/** The jobs that plan, run or record checks, or that the plan decides on. */
function gatedJobs(workflow: AlibiWorkflow, suiteJobs: readonly string[]): string[] {
  const own = jobsWith(workflow, 'plan', ...CHECKING);
  return [...workflow.jobs]
    .filter(
      ([id, job]) =>
        own.includes(id) ||
        suiteJobs.includes(id) ||
        outputsRead(workflow, [job['if'], job['strategy']]).some((name) => DISPATCHING_OUTPUTS.includes(name)),
    )
    .map(([id]) => id);
}

function* findingsOfGate(workflow: AlibiWorkflow, gate: Use, gated: readonly string[]): Generator<Finding> {
  const { jobId, job, inputs } = gate;
  const needs = needsOf(job);
  const planners = jobsWith(workflow, 'plan');
  const beforePlan = needs.filter((id) => planners.some((plan) => plan !== id && waitsFor(workflow, plan, id)));
  if (!runsAlways(text(job['if']), beforePlan)) {
    const title = `the gate ${jobId} does not always run`;
    const why = 'After a failure or a cancellation it would be skipped, which counts as a pass.';
    yield finding(workflow, 'gate-not-always', title, why, inJob(jobId, { if: 'always()' }));
  }
  const missing = gated.filter((id) => !needs.includes(id) && !waitsFor(workflow, id, jobId));
  if (missing.length > 0) {
    const title = `the gate ${jobId} lacks ${listOf(missing, missing.length)} in its \`needs\``;
    const entry = inJob(jobId, { needs: unique([...needs, ...missing]) });
    yield finding(workflow, 'gate-needs', title, 'It judges only the jobs that it names.', entry);
  }
  if (inputs['needs'] === undefined) {
    const advice = 'Add `needs: ${{ toJSON(needs) }}` to the `with` of its step.';
    yield finding(workflow, 'gate-input', `the gate ${jobId} is not told how its jobs ended`, advice);
  }
  const planJob = text(inputs['plan-job']) || 'plan';
  if (planners.length > 0 && !planners.includes(planJob) && !planJob.includes('${{')) {
    const advice = `Add \`plan-job: ${planners[0]}\` to the \`with\` of its step.`;
    yield finding(workflow, 'gate-input', `the gate ${jobId} looks for the plan in the job ${planJob}`, advice);
  }
}

export function gateFindings(workflow: AlibiWorkflow, suiteJobs: readonly string[]): Finding[] {
  // A called workflow's gate is judged in its own file.
  const gates = reachedIn(workflow, 'report').filter(({ job }) => job['uses'] === undefined);
  const gated = gatedJobs(workflow, suiteJobs);
  if (gates.length > 0) return gates.flatMap((gate) => [...findingsOfGate(workflow, gate, gated)]);
  const [planner] = reachedIn(workflow, 'plan');
  const hasWork = gated.length > 1 || jobsWith(workflow, ...CHECKING).length > 0;
  // A workflow that only plans gates nothing, and a called one may leave the gate to its caller.
  if (!planner || !hasWork || !isStarted(workflow.whole) || jobsWith(workflow, 'report').length > 0) return [];
  const inputs = {
    command: 'report',
    needs: '${{ toJSON(needs) }}',
    ...(planner.jobId !== 'plan' && { 'plan-job': planner.jobId }),
  };
  const entry = inJob(freeName('report', Object.fromEntries(workflow.jobs)), {
    needs: gated,
    if: 'always()',
    'runs-on': 'ubuntu-latest',
    permissions: { actions: 'read', 'pull-requests': 'write' },
    steps: [{ uses: planner.action, with: inputs }],
  });
  const advice = 'Add a gate that runs `always()`, and make it the required check.';
  return [finding(workflow, 'no-gate', 'no job reports, so nothing gates the run or learns from it', advice, entry)];
}
