// Each change that a branch took in is listed once.
import { expect, test } from 'vitest';
import { Git } from '../../src/git/git.js';
import { FileHistory, latestCommits, pastChanges } from '../../src/git/past-changes.js';
import { Repo } from '../support/repo.js';

const commitsOf = async (repo) => latestCommits(await Git.open(repo.root), 'HEAD', 100);

test("a pull request is one change, and a branch's merge is none", async () => {
  const repo = Repo.with({ a: '' });
  for (const [branch, message] of [
    ['feature', 'Merge pull request #7 from o/feature'],
    ['stable', 'Merge branch stable'],
  ]) {
    repo.git('checkout', '-q', '-b', branch);
    for (const step of [1, 2]) repo.commit({ [branch]: String(step) }, `${branch} ${step}`);
    repo.git('checkout', '-q', 'main');
    repo.git('merge', '-q', '--no-ff', '-m', message, branch);
  }
  for (const step of [1, 2]) repo.commit({ b: String(step) }, 'Squashed, and copied (#8)');
  const changes = pastChanges(await commitsOf(repo));
  expect(
    changes.map(({ commit, pull, parts, merges }) => [pull ?? commit.subject, parts.length, merges.length]),
  ).toEqual([
    [8, 0, 0],
    ['stable 2', 0, 1],
    ['stable 1', 0, 1],
    [7, 2, 0],
  ]);
});

test('a file is followed to where it lies today', async () => {
  const repo = Repo.with({ old: 'one\n' });
  const edit = repo.commit({ old: 'two\n' });
  repo.commit({ old: null, between: 'two\n' });
  repo.commit({ between: null, new: 'two\n' });
  const files = await new FileHistory(await Git.open(repo.root)).read(await commitsOf(repo));
  expect(files.get(edit)).toMatchObject([{ after: { path: 'old', today: 'new' } }]);
});
