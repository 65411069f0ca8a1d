// A run's evidence as a set of files, which can be checked with nothing else at hand.
import { canonicalJson } from '../../util/canonical.js';
import type { Dispatch } from '../dispatch/dispatch.js';
import { InvalidEvidenceError } from '../../util/errors.js';
import type { Plan } from '../plan/plan.js';
import { listOf } from '../../util/words.js';
import { classify, FIRST_ATTEMPT } from './classify.js';
import { readDispatch, readObservation, readPlan, readResult } from './documents.js';
import { DISPATCH_FILE, OBSERVATION_FILE, PLAN_FILE, resultFile, type Files } from './files.js';
import type { Observation } from './observation.js';
import type { JobResult } from './result.js';

export function required(files: Files, name: string): string {
  const content = files[name];
  if (content === undefined) throw new InvalidEvidenceError(`${name} is missing.`);
  return content;
}

export function readPlanned(files: Files): { plan: Plan; dispatch: Dispatch } {
  return {
    plan: readPlan(required(files, PLAN_FILE), PLAN_FILE),
    dispatch: readDispatch(required(files, DISPATCH_FILE), DISPATCH_FILE),
  };
}

/** A result must be filed under its own job and attempt. */
export function readStoredResult(content: string, name: string): JobResult {
  const result = readResult(content, name);
  if (resultFile(result) !== name)
    throw new InvalidEvidenceError(`${name} holds the result of ${result.job}, attempt ${result.attempt}.`);
  return result;
}

function incompleteness({ jobs, notRun }: Observation): string[] {
  return [
    ...jobs.filter(({ status }) => status === 'missing').map(({ id }) => `The job ${id} left no result.`),
    ...jobs
      .filter(({ status }) => status === 'interrupted')
      .map(({ id }) => `The job ${id} was interrupted: its result is incomplete.`),
    ...(notRun.length > 0 ? [`The run is incomplete: ${listOf(notRun)} did not run.`] : []),
  ];
}

/** Every reason that the files are not the whole, unaltered evidence of one run. Failed checks are no such reason. */
export function verifyBundle(files: Files): { problems: string[]; observation?: Observation; results?: JobResult[] } {
  try {
    const { plan, dispatch } = readPlanned(files);
    const others = Object.entries(files).filter(
      ([name]) => ![PLAN_FILE, DISPATCH_FILE, OBSERVATION_FILE].includes(name),
    );
    const results = others.map(([name, content]) => readStoredResult(content, name));
    const stored = files[OBSERVATION_FILE];
    const observation = classify(
      plan,
      dispatch,
      results,
      stored === undefined ? FIRST_ATTEMPT : readObservation(stored, OBSERVATION_FILE).context,
    );
    const problems = [...observation.problems, ...incompleteness(observation)];
    if (stored !== undefined && stored !== canonicalJson(observation))
      problems.push(`${OBSERVATION_FILE} does not follow from the results.`);
    return { problems, observation, results };
  } catch (error) {
    if (error instanceof InvalidEvidenceError) return { problems: [error.message] };
    throw error;
  }
}
