// Repositories of awkward shapes and sizes, planned by a real process with a small heap.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonicalJson } from '../../src/core/canonical.js';
import { CHAIN_END } from '../../src/core/plan/graph.js';
import { batchReader, LARGEST_BLOB } from '../../src/git/batch.js';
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

test("git's batches give the same blobs however they are cut", () => {
  const contents = fc.array(fc.string({ unit: fc.constantFrom('a', '\n', ' ', '1') }), { minLength: 1 });
  fc.assert(
    fc.property(contents, fc.integer({ min: 1, max: 40 }), (texts, step) => {
      const output = Buffer.from(texts.map((text, id) => `${id} blob ${text.length}\n${text}\n`).join(''));
      const found = [];
      const read = batchReader(
        texts.map((_, id) => String(id)),
        (index, content) => found.push([index, content.toString()]),
      );
      for (let at = 0; at < output.length; at += step) read(output.subarray(at, at + step));
      expect(found).toEqual([...texts.entries()]);
    }),
    { seed: 7 },
  );
});

test('canonical JSON is the same whether or not the keys were in order', () => {
  const plainly = (value) =>
    Array.isArray(value)
      ? `[${value.map(plainly).join()}]`
      : typeof value === 'object' && value !== null
        ? `{${Object.keys(value)
            .sort()
            .map((key) => `${JSON.stringify(key)}:${plainly(value[key])}`)
            .join()}}`
        : JSON.stringify(value);
  const key = fc.constantFrom('', 'a', 'b', '9', '10', '-1', 'é', 'constructor', '__proto__', 'toJSON');
  const values = fc.anything({ key, values: [fc.integer(), fc.string(), fc.constant(null)], maxKeys: 3 });
  fc.assert(
    fc.property(values, (value) => {
      expect(canonicalJson(value)).toBe(plainly(value));
      expect(canonicalJson(JSON.parse(plainly(value)))).toBe(plainly(value));
    }),
    { seed: 7, numRuns: 500 },
  );
});
