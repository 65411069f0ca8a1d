import { expect, test } from 'vitest';
import { provider } from '../../../../src/evidence/languages/python/index.js';
import { filesOfSuite } from '../../../../src/evidence/files/matching.js';
import { compare } from '../../../../src/git/comparison.js';
import { Git } from '../../../../src/git/git.js';
import { Repo } from '../../../support/repo.js';

const TEST = 'def test_a(): pass\n';
const CASE = 'import unittest\nclass T(unittest.TestCase):\n  def test_a(self): pass\n';
const PYTEST = 'python {reporters}/alibi_pytest.py -- {files}';

async function discover(files) {
  const comparison = await compare(await Git.open(Repo.with(files).root), [], 'HEAD');
  const survey = await provider.survey({ tree: comparison.head });
  const tests = Object.values(survey.suites).flatMap((suite) => filesOfSuite(comparison.head, suite));
  return {
    ...survey,
    tests: tests.sort(),
    steps: survey.setupSteps(survey.suites).map(({ run, uses }) => run ?? uses),
  };
}

const TREE = {
  'a/test_a.py': TEST,
  'a/check_b.py': TEST,
  'b/c_test.py': TEST,
  'build/test_d.py': TEST,
  'a/x.rst': '>>> 1',
};

test.each([
  [{}, ['a/test_a.py', 'b/c_test.py']],
  [{ 'pytest.ini': '\ufeff[pytest]\r\n; where\r\ntestpaths =\r\n  ./a\r\n' }, ['a/test_a.py']],
  [{ 'pytest.toml': '[pytest]\npython_files = ["check_*.py"]' }, ['a/check_b.py']],
  [{ 'pyproject.toml': '[tool.pytest]\ntestpaths = ["[b]*"]' }, ['b/c_test.py', 'build/test_d.py']],
  [{ 'tox.ini': '[pytest]\nnorecursedirs = a b' }, ['build/test_d.py']],
  [{ 'setup.cfg': '[tool:pytest]\naddopts = --ignore b --doctest-glob="*.rst"' }, ['a/test_a.py', 'a/x.rst']],
  [{ 'pytest.ini': '', 'tox.ini': '[pytest]\ntestpaths = a' }, ['a/test_a.py', 'b/c_test.py']],
  [{ 'conftest.py': 'collect_ignore = ["b"]' }, ['a/test_a.py']],
  [{ 'conftest.py': 'collect_ignore_glob = ["*_test.py"]' }, ['a/test_a.py']],
  [{ 'conftest.py': 'if old:\n  collect_ignore = ["b"]' }, ['a/test_a.py', 'b/c_test.py']],
])('pytest collects under %j', async (config, expected) => {
  expect((await discover({ ...TREE, ...config })).tests).toEqual(expected);
});

test('samples and scripts that are named like tests make no suite', async () => {
  expect((await discover({ 'fixtures/test_a.py': TEST, 'test_connection.py': 'print(1)' })).suites).toEqual({});
});

test('a config that does not parse leaves a gap', async () => {
  expect((await discover({ ...TREE, 'pytest.toml': '[' })).suiteGaps).toMatchObject([{ path: 'pytest.toml' }]);
});

test('projects that test alike share a suite, and an outer one leaves their tests to them', async () => {
  const member = (name) => ({ [`${name}/pyproject.toml`]: `[project]\nname = "${name}"`, [`${name}/test_a.py`]: TEST });
  const { suites } = await discover({ ...member('a'), ...member('b'), 'test_root.py': TEST });
  expect(Object.values(suites).map(({ run, cwd }) => [run, cwd])).toEqual([
    [PYTEST.replace(' -- ', ' --ignore=a --ignore=b -- '), undefined],
    [PYTEST, '{package}'],
  ]);
});

test('only a whole run has to meet a threshold on coverage', async () => {
  const { suites } = await discover({ ...TREE, 'pytest.ini': '[pytest]\naddopts = --cov=a' });
  expect(suites.pytest.run).toContain('--cov-fail-under=0');
  expect(suites.pytest.full).not.toContain('--cov');
});

test.each([
  [{ 'tests/test_a.py': CASE }, 'unittest'],
  [
    { 'tests/check_a_test.py': CASE, 'tox.ini': '[testenv]\ncommands = python -m unittest discover -p "check*.py"' },
    'unittest',
  ],
  [{ 'tests/test_a.py': CASE, 'requirements-dev.txt': 'pytest' }, 'pytest'],
  [{ 'app/tests.py': CASE, 'manage.py': 'import django' }, 'django'],
])('%j is run by %s', async (files, runner) => {
  const { suites, tests } = await discover(files);
  expect([Object.keys(suites), tests]).toEqual([[runner], Object.keys(files).slice(0, 1)]);
});

test.each([
  [{}, 'python', ['actions/setup-python@v6', 'python -m pip install -e ".[test]" pytest']],
  [{ 'uv.lock': '' }, 'uv run python', ['astral-sh/setup-uv@v7', 'uv sync --extra test']],
  [
    { 'poetry.lock': '' },
    'poetry run -- python',
    ['actions/setup-python@v6', 'pipx install poetry', 'poetry install --extras test'],
  ],
])('the installer follows %j', async (lock, interpreter, expected) => {
  const manifest = '[project]\nname = "a"\noptional-dependencies = { test = ["pytest"], docs = ["sphinx"] }';
  const { steps, suites } = await discover({ ...lock, 'pyproject.toml': manifest, 'test_a.py': TEST });
  expect([steps, suites.pytest.run]).toEqual([expected, PYTEST.replace('python', interpreter)]);
});

test('a config among the tests is used from the root', async () => {
  const { suites } = await discover({ 'tests/pytest.ini': '', 'tests/test_a.py': TEST });
  expect(Object.values(suites).map(({ run, cwd }) => [run, cwd])).toEqual([
    [PYTEST.replace(' -- ', ' tests -- '), undefined],
  ]);
});

const HOOK = 'def pytest_collect_file(parent, file_path): pass\n';
test.each([
  [{ 'pytest.ini': '[pytest]\naddopts = --nbval-lax' }, 1],
  [{ 'pytest.ini': '[pytest]\naddopts = -q --codeblocks' }, 1],
  [{ 'pytest.ini': '[pytest]\ndoctest_plus = enabled' }, 1],
  [{ 'docs/conftest.py': 'pytest_collect_file = Sybil().pytest()\n' }, 1],
  [{ 'conftest.py': 'pytest_plugins = [\n"lib.cases",\n]\n', 'src/lib/cases.py': HOOK }, 1],
  [{ 'pytest.ini': '[pytest]\naddopts = -p cases', 'cases.py': HOOK }, 1],
  [{ 'tests/test_api.tavern.yaml': '' }, 1],
  [{ 'tests/types/test-calls.yml': '' }, 1],
  [{ 'pytest.ini': '[pytest]\naddopts = --md-report --doctest-modules' }, 0],
  [{ 'pytest.ini': '[pytest]\ntestpaths = tests', 'docs/conftest.py': HOOK }, 0],
  [{ 'conftest.py': '# No pytest_collect_file here.\n' }, 0],
  [{ 'tests/cassettes/test_a.yaml': '', 'tests/test_a/test_b.yml': '', '.github/workflows/test-all.yml': '' }, 0],
  [{ 'tests/test_b.py': 'open("test_b.yml")', 'tests/test_b.yml': '' }, 0],
])('the gaps that plugins leave with %j', async (files, count) => {
  const { suiteGaps } = await discover({ 'pytest.ini': '', 'tests/test_a.py': TEST, ...files });
  expect(suiteGaps).toHaveLength(count);
});

test("a project whose tests are all a plugin's has a gap", async () => {
  expect((await discover({ 'pytest.ini': '[pytest]\naddopts = --nbmake' })).suiteGaps).toHaveLength(1);
});
