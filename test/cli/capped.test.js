// Files past a limit, in real processes with a small heap.
import { readdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MAX_FINDING_BYTES } from '../../src/config/findings.js';
import { MAX_CODEOWNERS_BYTES } from '../../src/evidence/declared/owners.js';
import { MAX_CASES, MAX_REPORT_BYTES, MAX_TAG_CHARACTERS } from '../../src/run/junit/limits.js';
import { ALIAS_BOMB, cappedAlibi, cappedPlan } from '../support/capped.js';
import { ids, manifest, twoTests } from '../support/projects.js';
import { link, Repo, scratch } from '../support/repo.js';

const CONFIG = '.github/alibi.yml';
const lines = (count, lineOf) => Array.from({ length: count }, (_, index) => lineOf(index)).join('\n');
const withSuite = (suite, more) => ({ version: 1, checks: { unit: { type: 'unit', run: 'true', ...suite } }, ...more });

function changed(files, change = { 'src/a.ts': '' }) {
  const repo = Repo.with(files);
  repo.commit(change);
  return repo;
}

describe('a config', () => {
  const doubling = lines(40, (n) => (n ? `m${n}: &m${n} { <<: [*m${n - 1}, *m${n - 1}] }` : 'm0: &m0 { a: 1 }'));
  test.each([
    ['an alias bomb', ALIAS_BOMB, 'its aliases expand too far'],
    ['merge keys that double', doubling, 'its aliases expand too far'],
    ['many aliases', `a: &a x\nb: [${'*a,'.repeat(5001)}]`, 'it has more than 5000 aliases'],
    ['deep nesting', '['.repeat(90_000), 'it nests more than 20 deep'],
    ['many keys', lines(30_000, (n) => `k${n}: 1`), 'unknown key'],
    ['a fault in every byte', ']'.repeat(1e6), 'the file has over 100,000 tokens'],
    ['too many bytes', '#'.repeat(2 ** 21), 'the file is larger than 1 MiB'],
    ['a brace explosion', withSuite({ inputs: ['{a/,b/}'.repeat(40)] }), 'more than 256 globs'],
    ...[`${'*a'.repeat(30)}*b`, '+(+(a|aa)*(a))b', `${'{a,a}'.repeat(60)}b`, `${'**/a/'.repeat(20)}b`].map((glob) => [
      'a glob that invites backtracking',
      withSuite({ inputs: [glob] }),
      'inputs[0]: is too complex',
    ]),
  ])('with %s is refused', (_, content, message) => {
    const { status, stderr } = cappedAlibi(changed({ [CONFIG]: content }).root, ['plan', '--base', 'HEAD~1']);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});

test.each([
  ['workspaces', { 'package.json': manifest({ workspaces: ['{a/,b/}'.repeat(40)] }), 'a/package.json': {} }],
  ['Jest', { 'package.json': manifest({ scripts: { test: 'jest' }, jest: { testMatch: ['**/+(a|aa).js'] } }) }],
  [
    'a runner',
    { 'vitest.config.js': `export default { test: { include: ['${'+('.repeat(50)}a${')'.repeat(50)}'] } };` },
  ],
])('a glob of %s that is past a limit runs everything', (_, files) => {
  const { skipped, widenings } = cappedPlan(changed({ ...twoTests, ...files }));
  expect(skipped).toEqual([]);
  expect(widenings).toContainEqual(expect.objectContaining({ detail: expect.stringContaining('The glob') }));
});

describe('a CODEOWNERS file', () => {
  const rules = [{ id: 'owned', when: { owners: ['@acme/a'] }, full: true }];
  const planWith = (CODEOWNERS) =>
    cappedPlan(changed({ ...twoTests, CODEOWNERS, [CONFIG]: { version: 1, policy: { rules } } }));

  test('just under its limit is read', () => {
    const text = `/src/ @acme/a\n${'*'.repeat(1e6)}x @b\n${lines(80_000, (n) => `/team/${n}/ @acme/b`)}`;
    expect(ids(planWith(text).rules)).toEqual(['owned']);
  });

  test('at its limit runs everything', () => {
    expect(planWith('#'.repeat(MAX_CODEOWNERS_BYTES)).widenings).toMatchObject([{ code: 'owners-unknown' }]);
  });
});

test.each([
  ['has over 2,000,000 lines', () => 'a\n'.repeat(20e6)],
  ['nests more than 32 deep', () => `[{"a":${'['.repeat(20e6)}`],
  ['holds more than 10,000,000 values', () => `[${'{},'.repeat(10e6)}{}]`],
  ['is larger than 128 MiB', () => '', MAX_FINDING_BYTES + 1],
])('a file of findings that %s runs everything', (cause, content, size) => {
  const repo = changed({ ...twoTests, [CONFIG]: { version: 1, findings: [{ format: 'jest', file: 'found' }] } });
  repo.write({ found: content() });
  if (size) truncateSync(join(repo.root, 'found'), size);
  expect(cappedPlan(repo).widenings).toMatchObject([
    { code: 'findings-unreadable', detail: expect.stringContaining(cause) },
  ]);
});

test('init gets through workflows with an alias bomb, outputs that name themselves, and a backtracking filter', () => {
  const filters = `hard: ['${'*a'.repeat(30)}*b']`;
  const looped = lines(30, () => 'needs.changes.outputs.loop').replaceAll('\n', ' || ');
  const jobs = {
    changes: {
      outputs: { hard: '${{ steps.f.outputs.hard }}', loop: looped },
      steps: [{ id: 'f', uses: 'dorny/paths-filter@v3', with: { filters } }],
    },
    test: { needs: 'changes', if: "needs.changes.outputs.hard == 'true'", steps: [{ run: 'make' }] },
    other: { needs: 'changes', if: looped, steps: [{ run: 'make' }] },
  };
  const repo = Repo.with({
    ['a'.repeat(200)]: '',
    '.github/workflows/ci.yml': { on: 'pull_request', jobs },
    '.github/workflows/bomb.yml': `${ALIAS_BOMB}# dorny/paths-filter\njobs: { a: { env: *z } }`,
  });
  const { status, stdout, stderr } = cappedAlibi(repo.root, ['init']);
  expect(status).toBe(0);
  expect(stdout + stderr).toMatch(/hard cannot be inputs[^]*its aliases expand too far/);
});

describe('a job', () => {
  /** `xml` is JavaScript, so that the report is made by the job and never held here. */
  function run(suite, xml, files, options) {
    const script = `require('fs').writeFileSync(process.argv[2], ${xml});`;
    const config = withSuite({ run: 'node write.cjs {junit}', ...suite });
    const repo = changed({ [CONFIG]: config, 'write.cjs': script, ...files });
    const { status, stderr, stdout } = cappedAlibi(repo.root, ['run', '--base', 'HEAD~1', '--full'], options);
    return { status, said: stdout + stderr };
  }
  const entities = lines(12, (n) => `<!ENTITY e${n + 1} "${`&e${n};`.repeat(10)}">`);

  test.each([
    ['an entity bomb', JSON.stringify(`<!DOCTYPE a [<!ENTITY e0 "a">${entities}]><testsuite name="&e12;"/>`), 'entity'],
    ['an endless tag', `'<testsuite name="' + 'a'.repeat(${MAX_TAG_CHARACTERS * 4})`, 'has a tag of more than 8 MiB'],
    ['deep nesting', `'<testsuite>'.repeat(1e6)`, 'nests deeper than 100 elements'],
    ['too many bytes', `'<testsuite>'.padEnd(${MAX_REPORT_BYTES + 1})`, 'is larger than 128 MiB'],
    ['too many cases', `'<testsuite>' + '<testcase/>'.repeat(${MAX_CASES * 2})`, 'brings the cases over 1,000,000'],
  ])('whose report has %s says so', (_, xml, message) => {
    expect(run({}, xml, {}, { heapMiB: 512 }).said).toContain(message);
  });

  test('reads a report that is larger than the heap', () => {
    const output = `'<system-out>' + 'é, as tests print it '.repeat(4e6) + '</system-out>'`;
    const { status, said } = run(
      {},
      `'<testsuite><testcase name="a"/>' + ${output} + '</testsuite>'`,
      {},
      { heapMiB: 64 },
    );
    expect([status, said]).toEqual([0, expect.not.stringContaining('The report')]);
  });

  test('does not start in a folder that leads out of the checkout', () => {
    const outside = scratch();
    const { status, said } = run({ cwd: 'out', run: 'git init -q made' }, '""', { out: link(outside) });
    expect([status === 0, said]).toEqual([false, expect.stringContaining('The folder out leads out of the checkout.')]);
    expect(readdirSync(outside)).toEqual([]);
  });

  test('reads no report through a link that leads out of the checkout', () => {
    const suite = { run: 'node write.cjs out/a.xml', junit: ['out/*.xml'] };
    const { said } = run(suite, `'<testsuite><testcase name="a"/></testsuite>'`, { out: link(scratch()) });
    expect(said).toContain('out leads out of the checkout, so no report is read.');
  });
});
