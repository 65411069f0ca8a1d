// Whether a run's jobs and Alibi's steps in them agree with the suites of the config.
import type { Suite } from '../../../config/config.js';
import { holds } from '../../../config/workflows/expressions.js';
import { findKey, needsOf, text } from '../../../config/workflows/read.js';
import { suiteQuestions } from '../../../config/workflows/run-output.js';
import { standsFor, type Job, type Step } from '../../../evidence/workflows/jobs.js';
import { callsRemote } from '../../../evidence/workflows/planners.js';
import { nameOf } from '../../../util/paths.js';
import type { Finding } from '../finding.js';
import type { Run } from './runs.js';
import { CHECKING, finding, inJob, jobsWith, outputsRead, waitsFor, type AlibiWorkflow } from './uses.js';

type Suites = Record<string, Suite>;

const READS_COVERAGE = /codecov|coveralls|\bcoverage (report|combine)|check-coverage|diff-cover|--fail-under/i;
const OF_A_PULL = { 'github.event_name': 'pull_request', 'github.ref': 'refs/pull/1/merge' };

/** How a name that is not among a run's suites is described. */
function strangerIn(suites: Suites, name: string): string {
  const workflow = Object.hasOwn(suites, name) ? suites[name]?.workflow : undefined;
  return `the suite ${name}, which ${workflow ? `${nameOf(workflow)} plans` : 'the config lacks'}`;
}

function* jobFindings({ gating, suites: own }: Run, suites: Suites): Generator<Finding> {
  if (jobsWith(gating, 'report').length === 0) return;
  for (const [name, { job: id, run, files, each }] of Object.entries(suites)) {
    if (id === undefined || !own.includes(name)) continue;
    const job = gating.whole.jobs?.find((other) => other.id === id);
    if (!job) {
      const advice = "Correct the suite's `job`, or name the file that has it in the suite's `workflow`.";
      yield finding(gating, 'unknown-job', `it has no job ${id}, which a suite names`, advice);
    } else if (run && (files ?? each) && !job.steps.some((step) => standsFor(step, name) || callsRemote(step))) {
      const title = `the job ${id} has no step for the suite ${name}, so it can only be skipped whole`;
      const advice = `Put Alibi's step, with \`command: run\` and \`suite: ${name}\`, in the place of its test command.`;
      yield { ...finding(gating, 'no-step', title, advice), severity: 'advice' };
    }
  }
}

function* stepFindings({ gating, suites: own }: Run, job: Job, suites: Suites): Generator<Finding> {
  const steps = job.steps.filter(
    ({ alibiCommand = '', alibiInputs }) => alibiInputs && CHECKING.includes(alibiCommand),
  );
  for (const { alibiInputs, conditions } of steps) {
    const name = alibiInputs?.['suite'];
    // Each caller of a file may switch on other steps of it.
    if (!name || name.includes('${{') || conditions.some((condition) => /\binputs\./.test(condition))) continue;
    const expected = suites[name]?.job;
    if (!own.includes(name)) {
      const title = `a step of the job ${job.id} names ${strangerIn(suites, name)}`;
      yield finding(gating, 'unknown-suite', title, "Correct the step's `suite`, or the config.");
    } else if (expected !== job.id) {
      const title = `the job ${job.id} runs the suite ${name}, whose \`job\` is ${expected ?? 'not set'}`;
      const advice = `The gate judges a suite by one job. Give it \`job: ${job.id}\`, or give this job a suite of its own.`;
      yield finding(gating, 'wrong-job', title, advice);
    }
  }
  const planners = jobsWith(gating, 'plan');
  if (steps.length > 0 && planners[0] && !planners.some((id) => waitsFor(gating, job.id, id))) {
    const entry = inJob(job.id, { needs: [...needsOf(gating.jobs.get(job.id) ?? {}), planners[0]] });
    const advice = 'It would start before the plan is there, run everything, and leave no result.';
    yield finding(gating, 'no-plan-needed', `the job ${job.id} does not wait for ${planners[0]}`, advice, entry);
  }
}

/** What goes by a suite that the output lacks never runs, or always does. */
function* strayGuards({ suites: own }: Run, file: AlibiWorkflow, suites: Suites): Generator<Finding> {
  for (const [id, job] of file.jobs) {
    for (const { output, suite: name, sought } of suiteQuestions(JSON.stringify(job))) {
      if (!outputsRead(file, output).some((read) => read === 'run' || read === 'matrices')) continue;
      // Another caller of this file may plan it.
      if (findKey(file.events.has('workflow_call') ? Object.keys(suites) : own, name) !== undefined) continue;
      const advice = `The plan says nothing of it here, so what depends on it is ${sought === false ? 'never' : 'always'} skipped. Correct the name.`;
      yield finding(file, 'unknown-suite', `the job ${id} asks for ${strangerIn(suites, name)}`, advice);
    }
  }
}

/** A run that skips tests measures less. */
function* coverageFindings({ gating }: Run, suites: Suites): Generator<Finding> {
  const jobs = gating.whole.jobs ?? [];
  const skips = (step: Step): boolean => Object.keys(suites).some((name) => standsFor(step, name));
  const skipping = jobs.filter(({ steps }) => steps.some(skips));
  const isFullOnly = (condition: string): boolean =>
    /\bmode\b/.test(condition) || holds(condition, OF_A_PULL) === false;
  for (const { id, steps } of jobs) {
    const isFed = skipping.some((other) => other.id !== id && waitsFor(gating, id, other.id));
    const from = steps.findIndex((step) => skips(step) || (isFed && step.action.includes('download-artifact')));
    if (from < 0 || isFullOnly(text(gating.jobs.get(id)?.['if']))) continue;
    const isUnguarded = ({ action, line, conditions, alibiCommand, inputs }: Step): boolean =>
      !alibiCommand &&
      READS_COVERAGE.test(`${action} ${line}`) &&
      !/test[-_]results/.test([action, ...inputs].join()) &&
      !conditions.some(isFullOnly);
    if (!steps.slice(from + 1).some(isUnguarded)) continue;
    const title = `the job ${id} reads or uploads coverage even when tests were skipped`;
    const advice = "Run that step only where the output `mode` is `full`. The plan and Alibi's own step both have it.";
    yield { ...finding(gating, 'partial-coverage', title, advice), severity: 'advice' };
  }
}

export function* suiteFindings(run: Run, suites: Suites): Generator<Finding> {
  yield* jobFindings(run, suites);
  for (const job of run.gating.whole.jobs ?? []) yield* stepFindings(run, job, suites);
  for (const file of run.files) yield* strayGuards(run, file, suites);
  yield* coverageFindings(run, suites);
}
