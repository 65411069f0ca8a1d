// The changes that a branch took in, each once: a merged pull request, a squash, or a commit of its own.
import { entryOf, type Entry } from './entries.js';
import type { Git } from './git.js';

export interface Commit {
  sha: string;
  parents: string[];
  subject: string;
}

export interface PastChange {
  commit: Commit;
  pull?: number;
  /** The commits that a pull request's merge brought in, newest first. */
  parts: Commit[];
  /** The merges of branches by which it came. */
  merges: string[];
}

export interface FileVersion extends Entry {
  path: string;
  /** Where the file lies at the head, if it was moved since. */
  today: string;
}

/** One that was added has no `before`, and one that was deleted no `after`. */
export interface FileChange {
  before?: FileVersion;
  after?: FileVersion;
}

/** The number that GitHub puts into the subject of a merge or a squash. */
export function pullNumberIn(subject: string): number | undefined {
  const [, merged, squashed] = /^(?:Merge pull request #(\d+) |.*\(#(\d+)\)$)/.exec(subject) ?? [];
  return merged === undefined && squashed === undefined ? undefined : Number(merged ?? squashed);
}

/** Newest first, and never a parent before its child. */
export async function latestCommits(git: Git, head: string, most: number): Promise<Commit[]> {
  const listing = ['rev-list', '--date-order', `--max-count=${most}`, '--encoding=UTF-8'];
  const log = await git.output([...listing, '--format=%x00%H%x00%P%x00%s%x00', head, '--']);
  return [...log.matchAll(/\0(\w+)\0([^\0]*)\0([^\0]*)\0/g)].map(([, sha = '', parents = '', subject = '']) => ({
    sha,
    parents: parents.split(' ').filter(Boolean),
    subject,
  }));
}

/** Takes its commits out of `left`. It goes from the oldest, so that a merge gets only what it brought. */
function changesUpTo(tip: string, left: Map<string, Commit>): PastChange[] {
  const line: Commit[] = [];
  for (let commit = left.get(tip); commit; commit = left.get(commit.parents[0] ?? '')) {
    line.push(commit);
    left.delete(commit.sha);
  }
  return line.toReversed().flatMap((commit): PastChange[] => {
    const side = commit.parents.slice(1).flatMap((parent) => changesUpTo(parent, left));
    const pull = pullNumberIn(commit.subject);
    // A merge of a whole branch, even by a pull request, is no one change.
    const isOne = commit.parents.length < 2 || (pull !== undefined && side.every((it) => (it.pull ?? pull) === pull));
    if (!isOne) return side.map((change) => ({ ...change, merges: [...change.merges, commit.sha] }));
    return [{ commit, pull, parts: side.map((change) => change.commit).reverse(), merges: [] }];
  });
}

/** In the order of `commits`. A pull request that was copied to another branch is there once. */
export function pastChanges(commits: readonly Commit[]): PastChange[] {
  const found = changesUpTo(commits[0]?.sha ?? '', new Map(commits.map((commit) => [commit.sha, commit])));
  const byCommit = new Map(found.map((change) => [change.commit, change]));
  const ordered = commits.flatMap((commit) => (commit.parents.length > 0 && byCommit.get(commit)) || []);
  const newest = new Map(ordered.toReversed().map((change) => [change.pull, change]));
  return ordered.filter((change) => change.pull === undefined || newest.get(change.pull) === change);
}

const DIFF = ['diff-tree', '-r', '-z', '--raw', '--no-abbrev', '--find-renames', '-l500', '--stdin'];

/** Reads what commits changed since their first parents. Given them newest first, it follows each file's later moves. */
export class FileHistory {
  private readonly moved = new Map<string, string>();

  constructor(private readonly git: Git) {}

  async read(commits: readonly Commit[]): Promise<Map<string, FileChange[]>> {
    const input = commits.map(({ sha, parents: [parent] }) => (parent ? `${sha} ${parent}\n` : '')).join('');
    const fields = (await this.git.output(DIFF, { input })).split('\0');
    const found = new Map<string, FileChange[]>();
    const moves: [string, string][] = [];
    let current: FileChange[] = [];
    const endCommit = (): void => moves.splice(0).forEach(([from, to]) => this.moved.set(from, to));
    const version = (path: string, mode: string, id: string): FileVersion | undefined =>
      /^0+$/.test(mode) ? undefined : { ...entryOf(mode, id), path, today: this.moved.get(path) ?? path };
    for (let index = 0; index + 1 < fields.length; index++) {
      const field = fields[index] ?? '';
      if (!field.startsWith(':')) {
        endCommit();
        found.set(field, (current = []));
        continue;
      }
      const [oldMode = '', newMode = '', oldId = '', newId = '', letter = ''] = field.slice(1).split(' ');
      const from = fields[++index] ?? '';
      const to = letter.startsWith('R') ? (fields[++index] ?? '') : from;
      const change = { before: version(from, oldMode, oldId), after: version(to, newMode, newId) };
      if (from !== to && change.after) moves.push([from, change.after.today]);
      current.push(change);
    }
    endCommit();
    return found;
  }
}
