// The checks of a complete job that passed at their first try, and what each was seen to use.
import type { Account } from '../../core/compare/account.js';
import type { Verdict } from '../../core/compare/result.js';
import type { DispatchedCheck } from '../../core/dispatch/dispatch.js';
import type { Traced } from '../../core/passes/footprint.js';
import { Git } from '../../git/git.js';
import { idsOf, once } from '../../util/collections.js';
import { messageOf } from '../../util/errors.js';
import { joinTrace } from './join.js';
import { readTracked } from './tracked.js';

export interface Passed {
  /** By check id. */
  traced: Map<string, Traced>;
  /** The ids of those that no tracer was asked about: tracing is off, or they are no JavaScript or Python tests. */
  untraced: string[];
}

/** One start of the command, before any rerun. */
export interface FirstTry {
  checks: readonly DispatchedCheck[];
  verdict: Verdict;
  account: Account;
  traceFolder?: string;
}

/** The last three may hold doctests. */
export function isTraceable({ path = '' }: DispatchedCheck): boolean {
  return /\.([cm]?[jt]sx?|py|rst|txt|md)$/.test(path);
}

export async function passedIn(root: string, tries: readonly FirstTry[]): Promise<Passed> {
  const passed: Passed = { traced: new Map(), untraced: [] };
  const open = once(async () => {
    const git = await Git.open(root);
    return [git, await readTracked(git)] as const;
  });
  for (const { checks, verdict, account, traceFolder } of tries) {
    const ids = new Set(idsOf(account.checks.filter(({ status, flaky }) => status === 'passed' && !flaky)));
    const tracedOf = once(() =>
      open()
        .then((repository) => joinTrace(traceFolder ?? '', ...repository))
        .catch((error: unknown) => (): Traced => ({ whyNot: `its record cannot be read: ${messageOf(error)}` })),
    );
    for (const check of checks.filter(({ id }) => ids.has(id))) {
      const traced = traceFolder !== undefined && isTraceable(check) ? (await tracedOf())(check.path ?? '') : undefined;
      // A runner that stops at a failure may have run only part of a file. A finished record shows that it ran all.
      if (verdict === 'failed' && !(traced && 'footprint' in traced)) continue;
      if (traced) passed.traced.set(check.id, traced);
      else passed.untraced.push(check.id);
    }
  }
  return passed;
}
