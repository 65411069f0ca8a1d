// Blobs of trees that this clone may never have had.
import { unique } from '../util/collections.js';
import { unlessThrown } from '../util/errors.js';
import { GitError, type Git } from './git.js';
import { History } from './history.js';
import { fetchEnvs } from './host.js';
import { FETCH, PartialClone } from './partial-clone.js';

/** The plan can do without them, and is not kept waiting. */
const PATIENCE_MS = 20_000;

const lines = (ids: readonly string[]): string => `${ids.join('\n')}\n`;

/** Unlike cat-file, this fetches nothing. */
async function presentAmong(git: Git, ids: readonly string[]): Promise<Set<string>> {
  const listing = ['rev-list', '--objects', '--no-object-names', '--missing=print', '--ignore-missing', '--stdin'];
  return new Set(ids.length === 0 ? [] : (await git.text(listing, { input: lines(ids) })).split('\n'));
}

/** Those that can be read, after one fetch of what a shallow or partial clone lacks. */
export async function obtainBlobs(git: Git, ids: readonly string[]): Promise<Set<string>> {
  const present = await presentAmong(git, ids);
  const missing = unique(ids.filter((id) => !present.has(id)));
  if (missing.length === 0) return present;
  const isPartial = PartialClone.of(git) !== undefined;
  if (!isPartial && !(await new History(git).isShallow())) return present;
  // A filter would turn the clone into a partial one.
  const command = FETCH.split(' ').filter((word) => isPartial || !word.startsWith('--filter'));
  for (const env of fetchEnvs()) {
    const options = { input: lines(missing), env, timeoutMs: PATIENCE_MS };
    if ((await unlessThrown(GitError, git.original.text([...command, '--', 'origin'], options))) !== undefined) break;
  }
  return presentAmong(git, ids);
}
