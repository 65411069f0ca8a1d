import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { LEDGER_FILES } from '../../core/ledger/files.js';
import { Git } from '../../git/git.js';
import { FolderCache } from '../../store/folder-cache.js';
import { BUILD } from '../../version.js';
import { passesHere } from '../passes/offer.js';
import { withSubjectIn } from './checkout.js';
import type { PlanOptions } from './options.js';
import type { Planned, Subject } from './subject.js';
import { recallPlan, type Answer } from './recall.js';
import { stateFolderOf } from '../ledger/state-folder.js';

/** With no journal there is no ledger, and its code stays unloaded. */
async function failingHere(options: PlanOptions, state: string): Promise<string[]> {
  if (!existsSync(join(state, LEDGER_FILES.journal))) return [];
  const { openLocalLedger } = await import('../ledger/local.js');
  return (await openLocalLedger(options)).failing;
}

/** Like `withSubject`, with what the state folder knows: the cache, the passes, and the checks that are failing. */
export async function withLocalSubject<T>(
  options: PlanOptions,
  use: (subject: Subject) => Promise<T>,
  supposed?: readonly string[],
): Promise<T> {
  const git = await Git.open(options.cwd ?? process.cwd());
  const state = stateFolderOf(git, options);
  const failing = supposed ? [] : failingHere(options, state).catch(() => []);
  // Node's version counts as code, since it says which modules are built in.
  const cache =
    BUILD === undefined || options.cache === false ? undefined : new FolderCache(state, BUILD + process.version);
  const passes = supposed || options.fresh ? undefined : passesHere(git, state);
  const result = await withSubjectIn(
    git,
    options,
    async (subject) =>
      use({ ...subject, comparison: { ...subject.comparison, cache }, failing: await failing, passes }),
    supposed,
  );
  cache?.save();
  return result;
}

/** The plan with its evidence. */
export async function planLocally(options: PlanOptions): Promise<Planned & Answer> {
  const { planWithUntested } = await import('./subject.js');
  return withLocalSubject(options, planWithUntested);
}

/** The plan alone, which the cache may hold whole. */
export function answerLocally(options: PlanOptions): Promise<Answer> {
  return withLocalSubject(options, recallPlan);
}
