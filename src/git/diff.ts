import type { ChangedPath } from '../core/plan/input.js';
import type { Git } from './git.js';
import { entryOf, type Entry } from './entries.js';

export interface Difference {
  path: string;
  status: ChangedPath['status'];
  /** What the base had there. */
  before?: Entry;
  /** It stands for any edit of the file, whatever the trees hold. */
  isHypothetical?: boolean;
}

const DIFF = ['diff-tree', '-r', '-z', '--raw', '--no-abbrev', '--no-renames', '--ignore-submodules=none'];

function differenceOf(record: string, path: string): Difference {
  const [mode = '', , id = '', , letter] = record.slice(1).split(' ');
  if (letter === 'A') return { path, status: 'added' };
  return { path, status: letter === 'D' ? 'deleted' : 'modified', before: entryOf(mode, id) };
}

/** Every path that differs from any of `bases`. A move is a deletion and an addition; a new mode is a change. */
export async function differences(git: Git, bases: readonly string[], head: string): Promise<Difference[]> {
  const found = new Map<string, Difference>();
  for (const base of bases) {
    const fields = (await git.output([...DIFF, base, head])).split('\0');
    for (let index = 0; index + 1 < fields.length; index += 2) {
      const [record = '', path = ''] = [fields[index], fields[index + 1]];
      const [difference, earlier] = [differenceOf(record, path), found.get(path)];
      const [, mode = '', , id = ''] = record.split(' ');
      if (!earlier) found.set(path, difference);
      // No one version of a lockfile or manifest stands for two. With the head's own, it counts as edited anywhere.
      else if (earlier.status === 'modified' && earlier.before?.id !== difference.before?.id)
        earlier.before = entryOf(mode, id);
    }
  }
  return [...found.values()];
}

/** What each commit changed since the parent that is given with it, from one process. */
export async function differencesByCommit(
  git: Git,
  pairs: readonly (readonly [commit: string, parent: string])[],
): Promise<Map<string, Difference[]>> {
  const input = pairs.map((pair) => `${pair.join(' ')}\n`).join('');
  const fields = (await git.output([...DIFF, '--stdin'], { input })).split('\0');
  const found = new Map<string, Difference[]>();
  let current: Difference[] = [];
  for (let index = 0; index + 1 < fields.length; index++) {
    const field = fields[index] ?? '';
    if (field.startsWith(':')) current.push(differenceOf(field, fields[++index] ?? ''));
    else found.set(field, (current = []));
  }
  return found;
}
