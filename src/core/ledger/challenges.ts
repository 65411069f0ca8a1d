// What a finished run is evidence for.
import { runsTests } from '../plan/check-types.js';
import type { Failure } from '../compare/observation.js';
import type { JobResult } from '../compare/result.js';
import { sidesOf } from '../compare/sides.js';
import { isOfCode } from '../trust/tallies.js';
import type { FinishedRun } from './finished-run.js';
import { failuresIn } from '../compare/failures.js';

/** The checks whose failure stayed. Alibi cannot retry the workflow's own steps, so there only a re-run can undo one. */
function stayingIn(results: readonly JobResult[]): Set<string> {
  return new Set(
    results.flatMap((result) =>
      failuresIn(result)
        .filter(({ retry }) => result.source !== 'run' || retry === 'failed')
        .flatMap((failure) => failure.checks),
    ),
  );
}

/** The changed files from which the plan reached a failure that it could have missed. */
function causesOf({ plan, observation, snapshot, results }: FinishedRun, missable: ReadonlySet<string>): string[] {
  // Nothing remembers what fails on a side branch, so each push there would count the same failure again.
  if (snapshot.occasion.kind === 'push' && !snapshot.occasion.onDefault) return [];
  const wasFailing = new Set(snapshot.open.flatMap(({ kind, checks = [] }) => (kind === 'check' ? checks : [])));
  const staying = stayingIn(results);
  const edited = new Set(snapshot.edited);
  const isChallenge = ({ relevance, checks }: Failure): boolean =>
    relevance.relevant &&
    checks.every((id) => missable.has(id) && staying.has(id) && !wasFailing.has(id) && !edited.has(id));
  const failed = new Set(observation.failures.filter(isChallenge).flatMap(({ checks }) => checks));
  return plan.selected.flatMap(({ id, chain }) => (failed.has(id) ? (chain?.[0]?.node ?? []) : []));
}

/** The tallies that the run's trial counts for, and whether it was a challenge in each. */
export function evidenceOf(finished: FinishedRun): Record<string, boolean> {
  const { plan, dispatch, snapshot, injected } = finished;
  const { targeted, missable } = sidesOf(plan, dispatch);
  // A workflow of linters and builds has only those to show how well its plans select.
  const hasNoTests = snapshot.elsewhere !== undefined && ![...plan.selected, ...plan.skipped].some(runsTests);
  // That a test passed with the very same inputs says nothing of how well the plan selects.
  const skipsTest = plan.skipped.some(
    (check) =>
      (runsTests(check) || hasNoTests) && !targeted.has(check.id) && check.reasons[0]?.code !== 'passed-before',
  );
  const changed = new Set(plan.change.paths.map(({ path }) => path));
  const causes = causesOf(finished, missable);
  return Object.fromEntries(
    Object.entries(snapshot.tallies ?? {})
      .filter(([tally, paths]) => paths.length > 0 && (skipsTest || !isOfCode(tally)))
      .map(([tally, paths]) => {
        // A chain that starts at no file starts at a locked package or the like.
        const isCause = (node: string): boolean => (changed.has(node) ? paths.includes(node) : isOfCode(tally));
        return [tally, injected && !injected.undoes ? injected.counts : causes.some(isCause)];
      }),
  );
}
