// Where files run one by one, a failure in Alibi's order may come of that order. It must neither fail a job whose own
// order passes, nor give a flaky test a second chance.
import { showsFailure } from '../../core/compare/account.js';
import { listOf } from '../../util/words.js';
import type { Execution, Executor } from '../executor.js';
import type { Report } from '../junit/index.js';
import type { Step } from '../step.js';
import { wasSlowed } from '../trace/scopes.js';

const ORDERED = { isFirstTry: true, isOrdered: true };

const failedIn = (report: Report | undefined): string[] =>
  [...(report?.checks ?? [])].flatMap(([id, { status }]) => (status === 'failed' ? id : []));

/** A command whose tests all passed has failed for a reason of its own, such as a linter that follows them. */
function isInDoubt({ checks, verdict, steering }: Execution, tentative: Report): boolean {
  if (showsFailure(tentative)) return true;
  const notFound = new Set(steering?.notFound);
  return verdict === 'failed' && checks.some(({ id }) => !tentative.checks.has(id) && !notFound.has(id));
}

function withFailuresOf({ checks, failed }: Report, own: Execution): Execution {
  const failures = [...checks].filter(([, { status }]) => status === 'failed');
  const report = own.report && { ...own.report, checks: new Map([...own.report.checks, ...failures]), failed };
  return { ...own, verdict: 'failed', report };
}

/** The first try of a step, with the likeliest failures first. */
export async function inDecidingOrder(
  executor: Executor,
  step: Step,
  announce: (message: string) => void,
): Promise<Execution> {
  const early = await executor.execute(step, ORDERED);
  const { tentative } = early;
  if (!tentative || !isInDoubt(early, tentative)) return early;
  const failed = failedIn(tentative);
  announce(
    `${failed.length > 0 ? listOf(failed) : 'The command'} failed, with the likeliest failures first. The command now runs in its own order`,
  );
  const own = await executor.execute(step, { isFirstTry: true });
  if (own.verdict === 'failed' || wasSlowed(early.traceFolder)) {
    for (const shown of failed.map((id) => own.report?.checks.get(id)))
      if (shown?.status === 'passed') shown.flaky = true;
    return own;
  }

  announce('It passed. The first order runs again, to tell a flaky failure from one that depends on the order');
  const again = await executor.execute(step, ORDERED);
  const stillFailing = new Set(failedIn(again.tentative));
  if (again.verdict === 'passed' && stillFailing.size === 0) return withFailuresOf(tentative, own);
  if (failed.length > 0 && !failed.some((id) => stillFailing.has(id))) return withFailuresOf(tentative, own);
  announce("These tests depend on their order, and the project's own counts. `failures-first: false` saves these runs");
  return own;
}
