// A job's failures: on which side of the plan each lies, and whether anything excuses it.
import { isSufficient, type Plan } from '../plan/plan.js';
import type { History } from './bindings.js';
import type { Failure, Relevance, RunContext } from './observation.js';
import type { GroupFailure, JobResult } from './result.js';

export function failuresIn({ checks, groups }: JobResult): (GroupFailure & { tests?: string[] })[] {
  const named = checks.filter(({ status }) => status === 'failed');
  return [...named.map(({ id, retry, failedTests }) => ({ checks: [id], retry, tests: failedTests })), ...groups];
}

type Passes = (checks: readonly string[]) => boolean;

/** A failure in no check has passed only when the whole job has. */
function passesIn({ state, verdict, checks }: JobResult): Passes {
  const passed = new Set(checks.filter(({ status }) => status === 'passed').map(({ id }) => id));
  return (ids) => state === 'complete' && (ids.length === 0 ? verdict === 'passed' : ids.every((id) => passed.has(id)));
}

function sourceOf(
  { checks, retry }: GroupFailure,
  later: readonly Passes[],
  failingOnBase: ReadonlySet<string>,
): Relevance['source'] {
  if (retry === 'passed') return 'retry';
  if (later.some((passes) => passes(checks))) return 're-run';
  return checks.length > 0 && checks.every((id) => failingOnBase.has(id)) ? 'base' : 'default';
}

/** `targeted` are the checks that a targeted run would run. Of a failure in several attempts, the last stands. */
export function failuresOf(
  { expected, attempts, leg, isTolerated }: History,
  plan: Plan,
  targeted: ReadonlySet<string>,
  context: RunContext,
): Failure[] {
  if (isTolerated) return [];
  // A test that the catalog lacks runs only when its suite runs whole, or its runner finds its own tests.
  const findsTests = leg ? leg.findsTests === true : !expected.divisible || expected.leaveOut !== undefined;
  const runsWhole =
    !isSufficient(plan.state) ||
    expected.checks.length === 0 ||
    leg?.isAlways === true ||
    (findsTests && expected.checks.some(({ id }) => targeted.has(id)));
  const sideOf = (checks: readonly string[]): Failure['planned'] => {
    if (checks.length === 0) return runsWhole ? 'selected' : 'skipped';
    if (checks.every((id) => targeted.has(id))) return 'selected';
    // What failed may be the rest of a command that starts in any case.
    const mayBeRest = leg?.isAlways === true && checks.length > 1;
    return mayBeRest || checks.some((id) => targeted.has(id)) ? 'mixed' : 'skipped';
  };
  const failingOnBase = new Set(context.failingOnBase);
  const passes = attempts.map(passesIn);
  const found = new Map<string, Failure>();
  attempts.forEach((result, index) => {
    for (const failure of failuresIn(result)) {
      const { checks, tests } = failure;
      const source = sourceOf(failure, passes.slice(index + 1), failingOnBase);
      const relevance = { relevant: source === 'default', source };
      found.set(JSON.stringify(checks), { job: expected.id, checks, planned: sideOf(checks), relevance, tests });
    }
  });
  return [...found.values()];
}
