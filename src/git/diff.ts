import type { ChangedPath } from '../core/plan/input.js';
import type { Git } from './git.js';
import { entryOf, type Entry } from './tree.js';

export interface Difference {
  path: string;
  status: ChangedPath['status'];
  /** What the base had there. */
  before?: Entry;
}

/** Every path that differs from any of `bases`. A move is a deletion and an addition; a new mode is a change. */
export async function differences(git: Git, bases: readonly string[], head: string): Promise<Difference[]> {
  const found = new Map<string, Difference>();
  for (const base of bases) {
    const raw = await git.output([
      'diff-tree',
      '-r',
      '-z',
      '--raw',
      '--no-abbrev',
      '--no-renames',
      '--ignore-submodules=none',
      base,
      head,
    ]);
    const fields = raw.split('\0');
    for (let index = 0; index + 1 < fields.length; index += 2) {
      const [mode = '', newMode = '', id = '', newId = '', letter] = (fields[index] ?? '').slice(1).split(' ');
      const path = fields[index + 1] ?? '';
      const earlier = found.get(path);
      // No one version of a lockfile or manifest stands for two. With the head's own, it counts as edited anywhere.
      if (earlier?.status === 'modified' && earlier.before?.id !== id) earlier.before = entryOf(newMode, newId);
      if (earlier) continue;
      if (letter === 'A') found.set(path, { path, status: 'added' });
      else found.set(path, { path, status: letter === 'D' ? 'deleted' : 'modified', before: entryOf(mode, id) });
    }
  }
  return [...found.values()];
}
