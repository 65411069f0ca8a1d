import { canonicalJson } from '../../util/canonical.js';
import type { Dispatch } from '../dispatch/dispatch.js';
import type { Plan } from '../plan/plan.js';
import type { Observation } from './observation.js';
import type { JobResult } from './result.js';

/** Contents by file name. */
export type Files = Record<string, string>;

export const PLAN_FILE = 'plan.json';
export const DISPATCH_FILE = 'dispatch.json';
export const OBSERVATION_FILE = 'observation.json';

export function resultFile({ job, attempt }: { job: string; attempt: number }): string {
  return `result-${job}-${attempt}.json`;
}

export function bundleFiles(
  plan: Plan,
  dispatch: Dispatch,
  results: readonly JobResult[] = [],
  observation?: Observation,
): Files {
  return {
    [PLAN_FILE]: canonicalJson(plan),
    [DISPATCH_FILE]: canonicalJson(dispatch),
    ...Object.fromEntries(results.map((result) => [resultFile(result), canonicalJson(result)])),
    ...(observation && { [OBSERVATION_FILE]: canonicalJson(observation) }),
  };
}
