// The checks of a complete job that passed at their first try, and what each was seen to use.
import type { Account } from '../../core/compare/account.js';
import type { Verdict } from '../../core/compare/result.js';
import type { DispatchedCheck } from '../../core/dispatch/dispatch.js';
import { witnessId, type Traced } from '../../core/passes/footprint.js';
import { Git } from '../../git/git.js';
import { idsOf, once } from '../../util/collections.js';
import { messageOf } from '../../util/errors.js';
import { joinTrace, type Joined } from './join.js';
import { readTracked } from './tracked.js';

export interface Passed {
  /** By check id. */
  traced: Map<string, Traced>;
  /** The ids of those that no tracer was asked about: tracing is off, or they are no JavaScript or Python tests. */
  untraced: string[];
  /** By `witnessId`. */
  witnesses?: Map<string, Traced>;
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

/** The test files that ran beside those that passed, and may have computed a value for them. */
function witnessesOf(own: ReadonlyMap<DispatchedCheck, Traced>, { tests, tracedOf }: Joined): [string, Traced][] {
  const sharing = [...own.values()].flatMap((traced) =>
    'footprint' in traced && traced.footprint.sharesModules ? traced.footprint : [],
  );
  const known = new Set([...own].flatMap(([{ path }, traced]) => ('footprint' in traced ? [path] : [])));
  // One whose record is in doubt may have entered any function.
  const anything = once((): Traced => {
    const loaded = new Map(sharing.flatMap((each) => [...each.loaded.keys()].map((path) => [path, null])));
    return { footprint: { loaded, read: [], listed: [], probed: [], packages: [], unseen: [], sharesModules: true } };
  });
  return (sharing.length > 0 ? tests.filter((path) => !known.has(path)) : []).map((path) => {
    const traced = tracedOf(path);
    return [witnessId(path), 'footprint' in traced ? traced : anything()];
  });
}

export async function passedIn(root: string, tries: readonly FirstTry[]): Promise<Passed> {
  const passed: Passed = { traced: new Map(), untraced: [] };
  const open = once(async () => {
    const git = await Git.open(root);
    return [git, await readTracked(git)] as const;
  });
  for (const { checks, verdict, account, traceFolder } of tries) {
    const ids = new Set(idsOf(account.checks.filter(({ status, flaky }) => status === 'passed' && !flaky)));
    const joined = once(() =>
      open()
        .then((repository) => joinTrace(traceFolder ?? '', ...repository))
        .catch((error: unknown): Joined => ({
          tests: [],
          tracedOf: () => ({ whyNot: `its record cannot be read: ${messageOf(error)}` }),
        })),
    );
    const own = new Map<DispatchedCheck, Traced>();
    for (const check of checks.filter(({ id }) => ids.has(id))) {
      const isTraced = traceFolder !== undefined && isTraceable(check);
      const traced = isTraced ? (await joined()).tracedOf(check.path ?? '') : undefined;
      // A runner that stops at a failure may have run only part of a file. A finished record shows that it ran all.
      if (verdict === 'failed' && !(traced && 'footprint' in traced)) continue;
      if (traced) own.set(check, traced);
      else passed.untraced.push(check.id);
    }
    for (const [{ id }, traced] of own) passed.traced.set(id, traced);
    for (const [id, traced] of own.size > 0 ? witnessesOf(own, await joined()) : [])
      (passed.witnesses ??= new Map()).set(id, traced);
  }
  return passed;
}
