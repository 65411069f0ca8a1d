// Plans a change to a small project: in memory, or with ALIBI_REAL_GIT set, through git.
import { appendFileSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect } from 'vitest';
import { sha256 } from '../../src/util/canonical.js';
import { planRepository } from '../../src/index.js';
import { expectGraphLaws } from './graph-laws.js';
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

/** One file for each test, so that `diff -r` shows what a refactoring did to selections and reasons. */
function save({ state, widenings, selected, skipped }, folder) {
  const { testPath, currentTestName } = expect.getState();
  const reasonsOf = ({ id, reasons }) => `${id} ${reasons.map(({ code, detail }) => `${code}: ${detail}`).join(' | ')}`;
  const lines = [
    `# ${currentTestName}: ${state}`,
    ...widenings.map(({ code, detail }) => `${code}: ${detail}`),
    ...selected.map((check) => `selected ${reasonsOf(check)}`),
    ...skipped.map((check) => `skipped ${reasonsOf(check)}`),
  ];
  mkdirSync(folder, { recursive: true });
  appendFileSync(
    join(folder, `${basename(testPath)}-${sha256(currentTestName).slice(0, 12)}`),
    `${lines.join('\n')}\n`,
  );
}

/** The plan of a change to either kind of repository, with its input. The repository stays as it was. */
export async function planned(repo, change) {
  const result = await planOf(repo, change);
  const memory = repo instanceof MemoryRepo ? repo : twins.get(repo);
  if (memory && process.env.ALIBI_REAL_GIT) await expectGraphLaws(memory, change);
  if (process.env.ALIBI_SAVE_PLANS) save(result.plan, process.env.ALIBI_SAVE_PLANS);
  return result;
}

async function planOf(repo, change) {
  if (repo instanceof MemoryRepo) return repo.plan(change);
  const base = repo.git('rev-parse', 'HEAD');
  const head = repo.commit(change);
  const { plan, input } = await planRepository({ cwd: repo.root, base, head });
  const result = { plan, input };
  repo.git('reset', '-q', '--hard', base);
  const twin = twins.get(repo);
  if (twin) expect(await twin.plan(change, { base, head }), 'the plan in memory, against git').toEqual(result);
  return result;
}
