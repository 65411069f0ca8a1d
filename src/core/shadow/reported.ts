import { sealed } from '../canonical.js';
import { accountFor, type Shown } from './account.js';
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
  shown?: ReadonlyMap<string, Shown>,
): ResultBody {
  if (outcome === 'cancelled' || outcome === 'skipped')
    return { source, state: 'incomplete', interruption: outcome, checks: [], groups: [] };
  const verdict = outcome === 'success' ? 'passed' : 'failed';
  return { source, state: 'complete', verdict, ...accountFor(ids, verdict, shown) };
}
