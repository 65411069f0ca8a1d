// Repositories of awkward shapes and sizes, planned by a real process with a small heap.
import { expect, test } from 'vitest';
import { CHAIN_END } from '../../src/core/graph/reverse.js';
import { LARGEST_BLOB } from '../../src/git/batch.js';
import { plan } from '../../src/index.js';
import { cappedPlan } from '../support/capped.js';
import { inputOf } from '../support/inputs.js';
import { ids, manifest, spec, twoTests } from '../support/projects.js';
import { Repo } from '../support/repo.js';

const range = (length) => Array.from({ length }, (_, index) => index);

test.each([2 * CHAIN_END, 2 * CHAIN_END + 1, 2 * CHAIN_END + 2, 5000])(
  'a chain of %i steps keeps both ends',
  (length) => {
    const names = range(length).map((index) => `m${index}`);
    const uses = Object.fromEntries(names.slice(1).map((name, index) => [name, [names[index]]]));
    const [{ chain, reasons }] = plan(inputOf({ uses, checks: [names.at(-1)], changed: ['m0'] })).selected;
    const omitted = length - 2 * CHAIN_END;
    expect(chain.map((step) => step.omitted ?? step.node)).toEqual(
      omitted > 1 ? [...names.slice(0, CHAIN_END), omitted, ...names.slice(-CHAIN_END)] : names,
    );
    expect(reasons[0].detail).toContain(`m2:1 → (${length - 5} more) → m${length - 2}:1`);
  },
);

test('a chain of 4,000 packages is planned', () => {
  const packages = range(4000).map((index) => [
    `p/${index}/package.json`,
    { name: `p${index}`, dependencies: index < 3999 ? { [`p${index + 1}`]: '*' } : {} },
  ]);
  const repo = Repo.with({
    ...Object.fromEntries(packages),
    'package.json': { workspaces: ['p/*'] },
    '.github/alibi.yml':
      'version: 1\nchecks:\n  build: { type: build, each: package, only: [p/0, p/3999], run: make }\n',
  });
  repo.commit({ 'p/3998/index.js': '' });
  expect(ids(cappedPlan(repo).selected)).toEqual(['build:p/0']);
});

test('a source file over the limit is unknown, and the checks that import it run', () => {
  const repo = Repo.with({
    ...twoTests,
    'test/huge.js': Buffer.alloc(LARGEST_BLOB + 1, ' '),
    'test/c.test.ts': spec("import './huge.js';"),
  });
  repo.commit({ 'src/a.ts': '' });
  const { selected } = cappedPlan(repo, { heapMiB: 48 });
  expect(ids(selected)).toEqual(['unit:test/a.test.ts', 'unit:test/c.test.ts']);
  expect(selected[1].reasons).toEqual([{ code: 'open-boundary', detail: 'test/huge.js is too large to analyze' }]);
});

test('a manifest over the limit is named, and nothing is skipped', () => {
  const repo = Repo.with({ ...twoTests, 'package.json': JSON.stringify(manifest()).padEnd(LARGEST_BLOB + 1) });
  repo.commit({ 'src/a.ts': '' });
  const { state, skipped, widenings } = cappedPlan(repo, { heapMiB: 48 });
  expect([state, skipped]).toEqual(['INSUFFICIENT_EVIDENCE', []]);
  expect(JSON.stringify(widenings)).toContain('package.json is over 64 MiB');
});
