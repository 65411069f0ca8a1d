// Blobs of trees that this clone may never have had.
import { unique } from '../util/collections.js';
import { GitError, type Git } from './git.js';
import { History } from './history.js';
import { fetchEnvs } from './host.js';
import { FETCH, PartialClone } from './partial-clone.js';

/** The plan can do without them, and is not kept waiting. */
const PATIENCE_MS = 20_000;
const MOST_REFUSALS = 3;

const lines = (ids: readonly string[]): string => `${ids.join('\n')}\n`;

/** Unlike cat-file, this fetches nothing. */
async function presentAmong(git: Git, ids: readonly string[]): Promise<Set<string>> {
  const listing = ['rev-list', '--objects', '--no-object-names', '--missing=print', '--ignore-missing', '--stdin'];
  return new Set(ids.length === 0 ? [] : (await git.text(listing, { input: lines(ids) })).split('\n'));
}

/** A remote refuses all for one that it has dropped, such as a blob of a merge that was made anew, and names that one. */
async function fetchBlobs(git: Git, command: string[], ids: string[], env: Record<string, string>): Promise<boolean> {
  for (let [wanted, refusals] = [ids, 0]; wanted.length > 0 && refusals <= MOST_REFUSALS; refusals++) {
    try {
      await git.original.text([...command, '--', 'origin'], { input: lines(wanted), env, timeoutMs: PATIENCE_MS });
      break;
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      const [, refused] = /not our ref (\w+)/.exec(error.stderr) ?? [];
      if (refused === undefined) return false;
      wanted = wanted.filter((id) => id !== refused);
    }
  }
  return true;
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
  for (const env of fetchEnvs()) if (await fetchBlobs(git, command, missing, env)) break;
  return presentAmong(git, ids);
}
