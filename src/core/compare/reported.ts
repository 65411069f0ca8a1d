import { sealed } from '../../util/canonical.js';
import { accountFor, verdictOf, type Showing } from './account.js';
import type { Need } from './gate.js';
import { RESULT_SCHEMA, type Binding, type JobResult } from './result.js';

export type ResultBody = Omit<JobResult, 'schema' | 'id' | keyof Binding>;

export function resultOf(binding: Binding, body: ResultBody): JobResult {
  return sealed<Omit<JobResult, 'id'>>({ schema: RESULT_SCHEMA, ...binding, ...body });
}

/** The result of work that Alibi did not start, from the workflow's word on how it ended. */
export function reportedBody(
  source: 'record' | 'needs',
  outcome: Need['result'],
  ids: readonly string[],
  report?: Showing,
): ResultBody {
  if (outcome === 'cancelled' || outcome === 'skipped')
    return { source, state: 'incomplete', interruption: outcome, checks: [], groups: [] };
  const verdict = verdictOf(outcome === 'success', report);
  return { source, state: 'complete', verdict, ...accountFor(ids, verdict, report?.checks) };
}
