import { remoteDefaultBranch } from './base.js';
import type { Git } from './git.js';

/** `HEAD` when none is checked out. */
export async function currentBranch(git: Git): Promise<string> {
  return (await git.find(['symbolic-ref', '--quiet', 'HEAD']))?.replace(/^refs\/heads\//, '') ?? 'HEAD';
}

export async function localBranches(git: Git): Promise<string[]> {
  return (await git.text(['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads'])).split('\n');
}

export async function defaultBranch(git: Git): Promise<string | undefined> {
  const branches = await localBranches(git);
  return (
    (await remoteDefaultBranch(git))?.replace(/^origin\//, '') ??
    ['main', 'master'].find((name) => branches.includes(name))
  );
}

/** The first commit, which tells one repository from another. A shallow clone does not have it. */
export async function rootCommit(git: Git): Promise<string | undefined> {
  const roots = await git.text(['rev-list', '--max-parents=0', '--first-parent', '--ignore-missing', 'HEAD', '--']);
  return roots || undefined;
}
