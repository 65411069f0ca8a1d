// What makes a run green, and what excuses a failure, through the built command line and real processes.
import { describe, expect, test } from 'vitest';
import { alibi } from '../support/cli.js';
import { Repo } from '../support/repo.js';

function run(repo, ...args) {
  const { status, stdout, stderr } = alibi(repo.root, ['run', '--json', ...args]);
  return { status, stderr, ...(stdout && JSON.parse(stdout)) };
}

/** Runs its files in one process, in order, and writes a report where OUT says. With no files, those in FOUND. */
const RUNNER = `const { OUT, FOUND = '' } = process.env;
const given = process.argv.slice(2);
const cases = (given.length > 0 ? given : (FOUND.match(/\\w+/g) ?? []).map((name) => name + '.test.js')).map((file) => {
  try {
    require('./' + file);
    return '<testcase file="' + file + '" name="t"/>';
  } catch {
    process.exitCode = 1;
    return '<testcase file="' + file + '" name="t"><failure/></testcase>';
  }
});
if (OUT) require('fs').writeFileSync(OUT, '<testsuite name="s">' + cases.join('') + '</testsuite>');
`;
const ALL = 'a,b,c';
const REPORTING = { env: { OUT: '{junit}', FOUND: ALL } };
const FLAKY =
  "const fs = require('fs');\nif (!fs.existsSync('seen.out')) { fs.writeFileSync('seen.out', ''); throw 1; }\n";

/** Three tests, of which the edit of `lib.js` reaches `b.test.js`. */
function project(suite, files = {}, checks = {}) {
  const unit = { type: 'unit', files: ['*.test.js'], run: 'node runner.cjs {files}', ...suite };
  return Repo.with({
    '.github/alibi.yml': { version: 1, checks: { unit, ...checks }, boundaries: BOUNDARIES },
    '.gitignore': '*.out\n',
    'runner.cjs': RUNNER,
    'lib.js': '',
    'a.test.js': '',
    'c.test.js': '',
    ...files,
    'b.test.js': `require('./lib.js');\n${files['b.test.js'] ?? ''}`,
  }).write({ 'lib.js': 'exports.edited = true;\n' });
}
const BOUNDARIES = [{ in: 'runner.cjs', reaches: [], why: 'it loads the tests that it is given' }];

describe('every dispatched check runs', () => {
  test.each([
    ['no report', {}],
    ['an empty report', { env: { OUT: '{junit}' } }],
    ['a report that lacks it', { env: { OUT: '{junit}', FOUND: 'a' } }],
    ['a `full` command whose report lacks it', { full: 'node runner.cjs a.test.js', env: { OUT: '{junit}' } }],
  ])('when a runner finds too few files, with %s', (_, suite) => {
    expect(run(project(suite))).toMatchObject({ status: 0, complete: true, executed: { length: 3 } });
    expect(run(project(suite, { 'b.test.js': 'throw 1;' }))).toMatchObject({
      status: 1,
      failures: [{ checks: ['unit:b.test.js'] }],
    });
  });

  test('a file that the runner refuses did not run, and is no miss', () => {
    const command = 'set -- {files}; [ $# = 0 ] || exit 1; node runner.cjs';
    expect(run(project({ run: command, env: { OUT: '{junit}', FOUND: 'a,b' } }))).toMatchObject({
      status: 1,
      notRun: ['unit:c.test.js'],
      failures: [],
    });
  });

  test('a test that the catalog lacks is still found, with no report', () => {
    const suite = { files: ['[ab].test.js'], env: { FOUND: ALL } };
    const repo = project(suite, { 'package.json': { scripts: { test: 'node --test' } }, 'c.test.js': 'throw 1;' });
    expect(run(repo).status).toBe(1);
  });

  test('so is one that does not look like a test', () => {
    const repo = project({ run: 'set -- {files}; [ $# != 0 ] || node doctests.js; node runner.cjs "$@"' });
    repo.commit({ 'doctests.js': "if (require('./lib.js').broken) throw 1;" });
    expect(run(repo.write({ 'lib.js': '' })).status).toBe(0);
    expect(run(repo.write({ 'lib.js': 'exports.broken = true;' })).status).toBe(1);
  });

  test.each(['node runner.cjs {files} | cat', 'node runner.cjs {files} || true'])(
    '`%s` fails when its report names a failure',
    (command) => {
      const repo = project({ run: command, ...REPORTING }, { 'b.test.js': 'throw 1;' });
      for (const mode of ['--full', '--only-selected'])
        expect(run(repo, mode)).toMatchObject({ status: 1, failures: [{ checks: ['unit:b.test.js'] }] });
    },
  );
});

describe('a file in which the runner finds no test, even by name', () => {
  /** Like most runners, it fails when it is left with nothing. */
  const FILTERING = RUNNER.replace(
    ').map((file) => {',
    ').filter((file) => !file.match(process.env.OMIT)).map((file) => {',
  );
  const STRICT = `${FILTERING}if (cases.length === 0) process.exitCode = 5;`;
  const omitting = (OMIT, runner = STRICT, files = {}) =>
    project({ env: { ...REPORTING.env, OMIT } }, { 'runner.cjs': runner, ...files });

  test.each([
    ['in a full run', '--full', STRICT, {}],
    ['by a runner that then passes', '--full', FILTERING, {}],
    ['when it alone is selected', '--only-selected', STRICT, {}],
    ['when it is selected beside another', '--only-selected', STRICT, { 'a.test.js': "require('./lib.js');" }],
  ])('is skipped with a warning %s', (_, mode, runner, files) => {
    const result = run(omitting('^b', runner, files), mode);
    expect(result).toMatchObject({
      status: 0,
      notRun: [],
      stderr: expect.stringMatching(/skipped.*b\.test.*`exclude`/),
    });
    expect(result.executed).not.toContain('unit:b.test.js');
  });

  test.each([
    ['that is so of every file', '--full', '.', FILTERING],
    ['the runner crashes with an empty report', '--only-selected', '.', STRICT],
    ['the runner ignores the names', '--full', '^b', FILTERING.replace('process.argv.slice(2)', '[]')],
  ])('fails the run when %s', (_, mode, omitted, runner) =>
    expect(run(omitting(omitted, runner), mode).status).toBe(1),
  );
});

test.each([
  ['a', 0],
  ['none', 1],
])('a package with no tests is skipped, unless none has any: %j', (tested, status) => {
  const unit = { type: 'unit', each: 'package', run: 'node runner.cjs {package} {junit}' };
  const repo = Repo.with({
    '.github/alibi.yml': { version: 1, checks: { unit } },
    'package.json': { workspaces: ['a', 'b'] },
    'a/package.json': { name: 'a' },
    'b/package.json': { name: 'b' },
    'runner.cjs': `const cases = process.argv[2] === '${tested}' ? '<testsuite><testcase name="t"/></testsuite>' : '';
require('fs').writeFileSync(process.argv[3], '<testsuites>' + cases + '</testsuites>');`,
  });
  expect(run(repo.write({ 'b/index.js': '' })).status).toBe(status);
});

describe('a suite with no checks', () => {
  const moved = (suite) => project({}, { 'moved.js': 'throw 1;' }, { e2e: { type: 'e2e', ...suite } });

  test.each([
    [{ files: ['e2e/*.js'], run: 'node moved.js' }, 'failed'],
    [{ files: ['e2e/*.js'], run: 'node runner.cjs {files}' }, 'interrupted'],
    [{ files: ['e2e/*.js'], run: 'node runner.cjs {files}', env: { OUT: '{junit}' } }, 'interrupted'],
    [{ files: ['e2e/*.js'], run: 'node runner.cjs {files}', env: { OUT: '{junit}', FOUND: 'gone' } }, 'failed'],
    [{ each: 'package', run: 'echo {package}' }, 'interrupted'],
  ])('%j fails in either mode', (suite, status) => {
    for (const mode of ['--full', '--only-selected'])
      expect(run(moved(suite), mode)).toMatchObject({ status: 1, jobs: [{ id: 'e2e', status }, { id: 'unit' }] });
  });

  test('passes when its runner shows a test', () => {
    expect(run(moved({ files: ['e2e/*.js'], run: 'node runner.cjs {files}', ...REPORTING })).status).toBe(0);
  });
});

test('a run in which no suite can start here fails', () => {
  const { status, stdout } = alibi(project({ run: undefined, job: 'unit' }).root, ['run']);
  expect([status, stdout]).toEqual([1, expect.stringContaining('Nothing ran')]);
});

test("a failure of the command's own, such as a threshold, is no miss and no flake", () => {
  expect(run(project({ full: 'node runner.cjs; false', ...REPORTING }))).toMatchObject({
    status: 1,
    outcome: 'INDETERMINATE_FULL_RUN_INCOMPLETE',
    failures: [{ planned: 'mixed', relevance: { relevant: true } }],
  });
});

describe.each([
  ['a report', REPORTING],
  ['no report', {}],
])('with %s', (_, suite) => {
  const POLLUTES = 'globalThis.polluted = true;';
  const SUFFERS = 'if (globalThis.polluted) throw 1;';

  test.each([
    ['a skipped test fails only after a selected one', { 'b.test.js': POLLUTES, 'c.test.js': SUFFERS }],
    ['a selected test fails only after a skipped one', { 'a.test.js': POLLUTES, 'b.test.js': SUFFERS }],
  ])('it is a miss when %s', (_name, files) => {
    const repo = project(suite, files);
    expect(run(repo, '--only-selected').status).toBe(0);
    expect(run(repo)).toMatchObject({ status: 1, outcome: 'SELECTION_MISS' });
    run(repo, '--only-selected');
    expect(alibi(repo.root, ['status']).stdout).toContain('though the plan skipped it');
  });

  test.each(['b.test.js', 'c.test.js'])('a flaky %s is no miss, and the run stays red', (file) => {
    expect(run(project(suite, { [file]: FLAKY }))).toMatchObject({
      status: 1,
      outcome: 'NO_SELECTION_MISS',
      failures: [{ relevance: { source: 'retry' } }],
    });
  });

  test.each([
    ['c.test.js', 'SELECTION_MISS'],
    ['b.test.js', 'INDETERMINATE_FULL_RUN_INCOMPLETE'],
  ])('when %s hangs, the outcome is %s', (file, outcome) => {
    const repo = project(suite, { [file]: 'setInterval(() => {}, 1000);' });
    expect(run(repo, '--timeout-minutes', '0.05')).toMatchObject({ status: 1, outcome });
  });
});
