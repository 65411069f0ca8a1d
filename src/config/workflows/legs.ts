// What a workflow's text says of the job of a suite: which results it owes, and whether it can run a part.
import type { Legs } from '../../core/dispatch/dispatch.js';
import { isDivisible } from '../../core/dispatch/placeholders.js';
import { groupBy, sumOf } from '../../util/collections.js';
import { tableAt } from '../../util/formats/tables.js';
import type { Suite } from '../config.js';
import { filled } from './expressions.js';
import { findKey, needsOf, stepsOf, text, type Fields } from './read.js';
import type { Frame, SuiteStep, SuiteSteps } from './suite-steps.js';

export const isOfJob = (job: string, { jobs }: SuiteStep): boolean => jobs[0]?.id.toLowerCase() === job.toLowerCase();

export function stepsOfSuite({ steps }: SuiteSteps, name: string, job: string): SuiteStep[] {
  return steps.filter((step) => isOfJob(job, step) && (step.suite ?? name) === name);
}

/** The step's command, with the values that the workflow's own text gives it. */
export const writtenCommand = ({ step, contexts }: SuiteStep): string =>
  filled(text(tableAt(step['with'])['run']), contexts, '');

const matrixOf = ({ fields }: Frame): unknown => tableAt(fields, 'strategy')['matrix'];
const isComputed = (frame: Frame): boolean => JSON.stringify(matrixOf(frame) ?? null).includes('${{');

export const isOwed = ({ isCertain, suite }: SuiteStep): boolean => isCertain && suite !== undefined;

/** A `files` step only says whether there is work, where a `run` step of the same leg does that work. */
export function isSwitch({ command, suite, leg }: SuiteStep, steps: readonly SuiteStep[]): boolean {
  return (
    command === 'files' && steps.some((other) => other.command === 'run' && other.leg === leg && other.suite === suite)
  );
}

/** Each leg counts as its share of its matrix, which is how a leg that knows only its own place can be counted. */
function owedBy(steps: readonly SuiteStep[]): number {
  return sumOf([...groupBy(steps, ({ step }) => step).values()], (alike) =>
    // In a matrix of unknown size, only the whole is a known share.
    alike.some(({ jobs }) => jobs.some(isComputed)) && !alike.every(isOwed)
      ? 0
      : sumOf(alike.filter(isOwed), ({ legs }) => 1 / legs),
  );
}

/** False where the job is one whole, with one result at most. Undefined where the job cannot be found. */
export function legsOfSuite(found: SuiteSteps, name: string, suite: Suite): Legs | false | undefined {
  const { job = '' } = suite;
  if (findKey(found.jobs.keys(), job) === undefined) return undefined;
  const steps = stepsOfSuite(found, name, job);
  const isPlain = ({ command, jobs }: SuiteStep): boolean => command === 'record' && !jobs.some(matrixOf);
  if (steps.every(isPlain) && steps.length <= 1) return false;
  const divides = (step: SuiteStep): boolean =>
    step.command === 'run'
      ? suite.files !== undefined ||
        (suite.each !== undefined && isDivisible(writtenCommand(step) ? { run: writtenCommand(step) } : suite))
      : step.command === 'files' && (suite.files ?? suite.each) !== undefined;
  const recording = steps.filter((step) => !isSwitch(step, steps));
  return {
    steps: Math.floor(owedBy(recording) * 1e6 + 1e-3) / 1e6,
    isDivided: recording.some(divides),
    isGuarded: /\boutputs\.run\b/i.test(text(steps[0]?.jobs[0]?.fields['if'])),
    hasTwins: steps.some(({ jobs }) => jobs.slice(0, -1).some(matrixOf)),
  };
}

function dependentsOf({ jobs }: SuiteSteps, job: string): [string, Fields][] {
  const reached = new Set([job]);
  for (const id of reached) for (const [other, fields] of jobs) if (findKey(needsOf(fields), id)) reached.add(other);
  return [...jobs].filter(([id]) => id !== job && reached.has(id));
}

/**
 * GitHub skips every job that needs a skipped one. Gives the suites whose jobs would be lost that way, or true if the
 * job can start for next to nothing and one that is no suite's would be, such as a deployment.
 */
export function neededBy(found: SuiteSteps, name: string, suites: Record<string, Suite>): string[] | true {
  const { job = '' } = suites[name] ?? {};
  const blocked = dependentsOf(found, job).filter(
    ([, fields]) => !/\b(always|cancelled|failure)\(/i.test(text(fields['if'])),
  );
  const suitesOf = (id: string): string[] =>
    Object.keys(suites).filter((other) => suites[other]?.job?.toLowerCase() === id.toLowerCase());
  // One that goes by the plan is meant to be skipped, and one that takes the job's artifacts would find none.
  const isExpected = ([id, fields]: [string, Fields]): boolean =>
    suitesOf(id).length === 0 &&
    !/\boutputs\.(mode|run|any)\b/i.test(text(fields['if'])) &&
    !stepsOf(fields).some(({ uses }) => /download-artifact/i.test(text(uses)));
  const endsEarly = stepsOfSuite(found, name, job).some(({ command }) => command === 'run');
  return (endsEarly && blocked.some(isExpected)) || blocked.flatMap(([id]) => suitesOf(id));
}
