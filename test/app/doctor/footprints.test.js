import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readFilesHere } from '../../../src/git/files-here.js';
import { Git } from '../../../src/git/git.js';
import { now } from '../../../src/store/clock.js';
import { addPasses } from '../../../src/store/folder-passes.js';
import { footprint } from '../../support/passes.js';
import { spec, twoTests } from '../../support/projects.js';
import { Repo } from '../../support/repo.js';
import { findings } from './support.js';

async function keep(repo, passes) {
  const { commit, tree } = await readFilesHere(await Git.open(repo.root));
  const job = { ts: now(), commit, tree, key: 'any', passes: new Map(Object.entries(passes)) };
  await addPasses(join(repo.root, '.git/alibi'), { jobs: [job], failures: new Map() }, 'shallow', () => true);
}

test('says which tests have no footprint, and why', async () => {
  const suite = (name, rest) => ({ type: 'unit', files: [`${name}/*.test.ts`], run: 'vitest run {files}', ...rest });
  const checks = {
    unit: suite('test'),
    slow: suite('slow', { footprints: false }),
    fresh: suite('fresh'),
    shell: { type: 'e2e', inputs: ['src/**'], run: 'sh e2e.sh' },
    lint: { type: 'lint', inputs: ['src/**'], run: 'eslint' },
  };
  const tests = Object.fromEntries(['slow/a', 'fresh/a', 'test/c'].map((name) => [`${name}.test.ts`, spec()]));
  const repo = Repo.with({ ...twoTests, ...tests, '.github/alibi.json': { version: 1, checks } });
  await keep(repo, {
    'unit:test/a.test.ts': { footprint: footprint({ unseen: ['started make, which cannot be traced'] }) },
    'unit:test/b.test.ts': { whyNot: 'it ran in a browser' },
    'unit:test/c.test.ts': { footprint: footprint() },
  });
  const found = (await findings(repo)).filter(({ area }) => area === 'footprints');
  expect(Object.fromEntries(found.map(({ code, title }) => [code, title]))).toEqual({
    'partial-footprint': '1 check of unit has no usable footprint: it started a program that cannot be traced',
    'tracer-refused': '1 check of unit has no footprint: it ran in a browser',
    'footprints-off': '1 check of slow has no footprint: the config has `footprints: false`',
    'not-traced': '1 check of fresh has no footprint: no run here has traced it in the last 7 days',
    'no-tracer': '1 check of shell has no footprint: only JavaScript and Python test files have a tracer',
  });
  expect(found.find(({ code }) => code === 'tracer-refused').details).toEqual(['unit: 1 of 3 checks (test/b.test.ts)']);
});

test('advises declaring a boundary only until a footprint has closed it', async () => {
  const path = 'test/b.test.ts';
  const repo = Repo.with({ ...twoTests, [path]: spec('await import(process.env.PLUGIN);') });
  repo.commit({ 'README.md': 'Hello' });
  const advised = async (seen) => {
    if (seen) await keep(repo, { [`unit:${path}`]: { footprint: footprint({ loaded: [path], ...seen }) } });
    return (await findings(repo, 'open-boundary')).length;
  };
  expect([await advised(), await advised({ unseen: ['started sh'] })]).toEqual([1, 1]);
  // An edit since does not bring the advice back.
  await advised({});
  repo.commit({ [path]: spec('await import(process.env.OTHER);') });
  expect(await advised()).toBe(0);
});
