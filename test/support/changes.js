// Plans a change to a small project: in memory, or with ALIBI_REAL_GIT set, through git.
import { expect } from 'vitest';
import { planRepository } from '../../src/index.js';
import { MemoryRepo } from './memory-repo.js';
import { Repo } from './repo.js';

const twins = new WeakMap();

/** A repository for `planned`, whose one commit is `files`. What needs git itself, as a .gitignore does, takes `Repo.with`. */
export function repoWith(files) {
  if (!process.env.ALIBI_REAL_GIT) return new MemoryRepo(files);
  const repo = Repo.with(files);
  twins.set(repo, new MemoryRepo(files));
  return repo;
}

/** The plan of a change to either kind of repository, with its input. The repository stays as it was. */
export async function planned(repo, change) {
  if (repo instanceof MemoryRepo) return repo.plan(change);
  const base = repo.git('rev-parse', 'HEAD');
  const head = repo.commit(change);
  const result = await planRepository({ cwd: repo.root, base, head });
  repo.git('reset', '-q', '--hard', base);
  const twin = twins.get(repo);
  if (twin) expect(await twin.plan(change, { base, head }), 'the plan in memory, against git').toEqual(result);
  return result;
}
