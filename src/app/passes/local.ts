// The passes of a checkout.
import { readPasses } from '../../core/passes/document.js';
import type { Passes } from '../../core/passes/passes.js';
import { onSystemsWith } from '../../core/passes/systems.js';
import type { KnownPasses } from '../../evidence/footprints/known.js';
import { rootCommit } from '../../git/branches.js';
import type { Git } from '../../git/git.js';
import { History } from '../../git/history.js';
import { obtainBlobs } from '../../git/obtain.js';
import { now } from '../../store/clock.js';
import { THIS_MACHINE } from './offer.js';

const UNKNOWN_ROOT = 'shallow';

/** A repository is known by its first commit, which a shallow clone lacks. */
export async function repositoryOf(git: Git): Promise<{ name: string; isOwn: (stored: string) => boolean }> {
  const root = (await new History(git).isShallow()) ? undefined : await rootCommit(git);
  const name = root === undefined ? UNKNOWN_ROOT : `git:${root}`;
  return { name, isOwn: (stored) => stored === name || [stored, name].includes(UNKNOWN_ROOT) };
}

/** Finding the first commit takes a walk through all history, which a plan is spared. */
async function isOfThis(git: Git, repository: string): Promise<boolean> {
  const history = new History(git);
  const root = /^git:([0-9a-f]+)$/.exec(repository)?.[1];
  if (root === undefined) return repository === UNKNOWN_ROOT;
  return (await history.isShallow()) || (await history.commitAt(root)) !== undefined;
}

export function knownHere(git: Git, passes: Passes): KnownPasses {
  return { passes, machine: THIS_MACHINE, hasLegs: false, obtain: (ids) => obtainBlobs(git, ids) };
}

export async function openPassesHere(
  git: Git,
  text: string,
  installed: readonly string[],
): Promise<KnownPasses | undefined> {
  const { value } = readPasses(text, now());
  const passes = value && onSystemsWith(value.passes, installed);
  return value && passes?.jobs.length && (await isOfThis(git, value.repository))
    ? { ...knownHere(git, passes), mayBeStale: true }
    : undefined;
}
