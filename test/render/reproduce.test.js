import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { reproductionOf } from '../../src/render/reproduce.js';
import { Repo } from '../support/repo.js';

const checksOf = (paths) =>
  paths.map((path) => (typeof path === 'string' ? { id: `unit:${path}`, path } : { id: `unit:${path.path}`, ...path }));

function reproduction(job, paths = ['test/a.test.js'], failed = paths) {
  const dispatch = { jobs: [{ suite: 'unit', checks: checksOf(paths), ...job }], workflowJobs: [] };
  return reproductionOf(dispatch, [{ suite: 'unit', checks: checksOf(failed).map(({ id }) => id) }]).get('unit');
}
const text = (...args) => reproduction(...args).lines.join('\n');

const NODE_REPORTERS = ['spec', '{reporters}/node-test.cjs']
  .map((reporter) => `--test-reporter=${reporter} --test-reporter-destination=stdout`)
  .join(' ');

test.each([
  [
    'npx --no-install vitest run --reporter=default --reporter={reporters}/node_modules/vitest.cjs',
    'npx --no-install vitest run',
  ],
  ['yarn jest --reporters=default --reporters={reporters}/jest.cjs --runTestsByPath', 'yarn jest --runTestsByPath'],
  ['npm test -- --reporter={reporters}/mocha.cjs', 'npm test --'],
  ['borp --reporter=spec --reporter={reporters}/node-test.cjs', 'borp'],
  [`node --test ${NODE_REPORTERS}`, 'node --test'],
  ['node --test --test-reporter={reporters}/node-test.cjs --test-reporter-destination={junit}', 'node --test'],
  ['vitest run --reporter=default --reporter=junit --outputFile={junit}', 'vitest run'],
  ['pytest --junitxml={junit}', 'pytest'],
  ['uv run python {reporters}/alibi_pytest.py -n auto --', 'uv run python -m pytest -n auto'],
  ['./check --out "{junit}"', './check --out "/tmp/junit.xml"'],
])('%s loses what only serves the report', (run, plain) => {
  expect(text({ run: `${run} {files}` })).toBe(`${plain} test/a.test.js`);
});

test('Playwright loses its report, and keeps the other variables', () => {
  const env = { PLAYWRIGHT_JUNIT_OUTPUT_FILE: '{junit}', PLAYWRIGHT_JUNIT_INCLUDE_RETRIES: '1', TZ: 'UTC' };
  expect(text({ run: 'playwright test --reporter=list,junit {files}', env })).toBe(
    'TZ=UTC playwright test test/a.test.js',
  );
});

test.each([
  ['', 'python -m unittest tests.unit.test_a'],
  [' --start=tests "--pattern=*_test.py"', 'PYTHONPATH=tests python -m unittest unit.test_a'],
  [' --django=manage.py --start=.', 'python manage.py test tests.unit.test_a'],
  [' --start=tests --start=more', 'alibi run unit:tests/unit/test_a.py'],
])('unittest with "%s" is given modules', (flags, line) => {
  expect(text({ run: `python {reporters}/alibi_unittest.py${flags} -- {files}` }, ['tests/unit/test_a.py'])).toBe(line);
});

test.each([
  ['go test -race {packages}', 'go test -race ./pkg/a ./b'],
  ['gotestsum --packages {packages} -- -race', "gotestsum --packages './pkg/a ./b' -- -race"],
  ['cargo test {packages}', 'cargo test -p a -p b'],
  ['cargo test --workspace {packages}', 'cargo test --workspace'],
  ['./mvnw -B verify {packages}', './mvnw -B verify -pl pkg/a,b -am'],
  ['./gradlew check {packages}', './gradlew check'],
  ['pnpm --filter {package} test', 'pnpm --filter a test\npnpm --filter b test'],
])('%s names the packages', (run, lines) => {
  const packages = [
    { path: 'pkg/a', package: 'a' },
    { path: 'b', package: 'b' },
  ];
  expect(text({ run }, packages)).toBe(lines);
});

test.each([
  ["needs a file of Alibi's", { run: 'node -r {reporters}/x.cjs {files}' }],
  ['holds an expression', { run: 'run {files}', env: { URL: '${{ secrets.URL }}' } }],
  ['sets what may be a secret', { run: 'run {files}', env: { API_TOKEN: 'hunter2' } }],
  ['holds a character that cannot be seen', { run: 'run \u202e {files}' }],
])('a command that %s is left to Alibi', (_, job) => {
  expect(text(job)).toBe('alibi run unit:test/a.test.js');
});

test('a name that a runner reads as a pattern is left to Alibi, and one that cannot be shown to its suite', () => {
  expect(text({ run: 'jest {files}' }, ['app/[id].test.js'])).toBe("alibi run 'unit:app/[id].test.js'");
  expect(text({ run: 'jest {files}' }, ['a\u001b.test.js'])).toBe('alibi run unit');
});

test('a failure in no check runs the whole suite', () => {
  expect(text({ run: 'mocha {files}', full: 'npm test' }, ['a.js'], [])).toBe('npm test');
  expect(text({ run: 'for f in {files}; do node $f; done' }, ['a.js'], [])).toBe('alibi run unit');
});

test("a command of the user's own stays whole, and Alibi's is offered beside it", () => {
  expect(reproduction({ run: 'tox -e py', leaveOut: [] })).toEqual({
    lines: ['tox -e py'],
    narrower: 'alibi run unit:test/a.test.js',
  });
});

const SHELLS = ['sh', 'bash', 'zsh'].filter((shell) => spawnSync(shell, ['-c', 'true']).status === 0);

describe.each(SHELLS)('pasted into %s', (shell) => {
  const NAMES = ["it's.js", 'a "b" `c` ~.js', '-x;y&z!.js', 'ü #1.js'];
  const SHOW =
    "console.log(JSON.stringify([require('path').basename(process.cwd()), process.env.FLAVOUR, process.argv.slice(2)]))";

  test.each([
    'node show.js {files}',
    'node show.js "{files}"',
    'true && node show.js {files}',
    'test "$FLAVOUR" != "" && node show.js {files} # all of them',
    'cd .\nnode show.js {files}\nexit 0',
  ])('%j gets its folder, variables and files, and leaves the shell as it was', (run) => {
    const { root } = new Repo().write({ "my 'app'/show.js": SHOW });
    const job = { run, cwd: "my 'app'", env: { FLAVOUR: "a 'b' $HOME" } };
    const pasted = text(
      job,
      NAMES.map((name) => `my 'app'/${name}`),
    );
    const { stdout } = spawnSync(shell, ['-c', `${pasted}\necho "[$FLAVOUR] $PWD"`], { cwd: root, encoding: 'utf8' });
    const shown = ["my 'app'", job.env.FLAVOUR, NAMES.map((name) => name.replace(/^-/, './-'))];
    expect(stdout).toBe(`${JSON.stringify(shown)}\n[] ${root}\n`);
  });
});
