// The latest commits of a branch, each as the change that it brought.
import { unlessThrown, UserError } from '../util/errors.js';
import { RevisitedBlobs } from './blobs.js';
import { differencesByCommit, type Difference } from './diff.js';
import type { Git } from './git.js';
import { Tree } from './tree.js';

/** Older files are read ahead, since a process for each commit would cost more than its plan. */
const COMMITS_AHEAD = 25;
const LARGEST_READ_AHEAD = 256 * 1024;

export interface PastCommit {
  sha: string;
  /** The first one. Absent for the first commit, and at the edge of a shallow clone. */
  parent?: string;
  date: string;
  subject: string;
  differences: Difference[];
}

/** Along first parents, newest first. A merge stands for all that it brought in. */
export async function pastCommits(git: Git, head: string, most: number): Promise<PastCommit[]> {
  const format = '--format=%x00%H%x00%P%x00%cI%x00%s%x00';
  const log = await git.output([
    'rev-list',
    '--first-parent',
    `--max-count=${most}`,
    '--encoding=UTF-8',
    format,
    head,
    '--',
  ]);
  const commits = [...log.matchAll(/\0(\w+)\0(\w*)[^\0]*\0([^\0]*)\0([^\0]*)\0/g)].map(
    ([, sha = '', parent, date = '', subject = '']) => ({ sha, parent: parent || undefined, date, subject }),
  );
  const changes = await differencesByCommit(
    git,
    commits.flatMap(({ sha, parent }) => (parent === undefined ? [] : [[sha, parent] as const])),
  );
  return commits.map((commit) => ({ ...commit, differences: changes.get(commit.sha) ?? [] }));
}

async function readAhead(blobs: RevisitedBlobs, commits: readonly PastCommit[]): Promise<void> {
  const ids = commits.flatMap(({ differences }) =>
    differences.flatMap(({ before }) => (before && before.kind !== 'submodule' ? [before.id] : [])),
  );
  const sizes = await blobs.sizes(ids);
  await blobs.load(ids.filter((_, index) => (sizes[index] ?? 0) <= LARGEST_READ_AHEAD));
}

function parentTree(tree: Tree, differences: readonly Difference[]): Tree {
  const earlier = tree.with(
    new Map(differences.flatMap(({ path, before }) => (before ? [[path, before] as const] : []))),
    differences.filter(({ status }) => status === 'added').map(({ path }) => path),
  );
  return differences.some(({ status }) => status === 'deleted') ? earlier.sorted() : earlier;
}

/** Gives each of `pastCommits` its tree. The trees share their unchanged files, and all that is derived from those. */
export async function* withTrees(git: Git, commits: readonly PastCommit[]): AsyncGenerator<[PastCommit, Tree]> {
  const blobs = new RevisitedBlobs(git);
  let tree: Tree | undefined;
  for (const [index, commit] of commits.entries()) {
    // A missing object is an error only for the commit that needs it.
    if (index % COMMITS_AHEAD === 0)
      await unlessThrown(UserError, readAhead(blobs, commits.slice(index, index + COMMITS_AHEAD)));
    const current = tree ?? (await Tree.read(git, blobs, commit.sha));
    yield [commit, current];
    blobs.forget(commit.differences.flatMap(({ path }) => current.entry(path)?.id ?? []));
    tree = parentTree(current, commit.differences);
  }
}
