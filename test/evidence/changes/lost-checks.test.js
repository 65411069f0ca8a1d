import { expect, test } from 'vitest';
import { crate, goFile, goMod, goTest } from '../languages/compiled/cases.js';
import { planned, repoWith } from '../../support/changes.js';
import { alibi } from '../../support/cli.js';
import { Repo } from '../../support/repo.js';

const pom = (name, rest = '') =>
  `<project><modelVersion>4.0.0</modelVersion><groupId>g</groupId><artifactId>${name}</artifactId><version>1</version>${rest}</project>`;
const PY_TEST = 'def test_a():\n    pass\n';
const PYPROJECT = '[project]\nname = "p"\nversion = "1"\n';

const PROJECTS = {
  jest: { 'p/package.json': { name: 'p', scripts: { test: 'jest' } }, 'p/a.test.js': 'it();', 'p/a.js': '' },
  tap: { 'p/package.json': { name: 'p', scripts: { test: 'tap' } }, 'p/a.test.js': 'it();' },
  pytest: { 'p/pyproject.toml': `${PYPROJECT}[tool.pytest.ini_options]\n`, 'p/tests/test_a.py': PY_TEST, 'p/a.py': '' },
  go: { 'p/go.mod': goMod(), 'p/a.go': goFile('a'), 'p/a_test.go': goTest('a') },
  cargo: { 'p/Cargo.toml': crate('p'), 'p/src/lib.rs': '#[test]\nfn a() {}' },
  maven: { 'p/pom.xml': pom('p'), 'p/src/test/java/ATest.java': 'class ATest {}' },
  gradle: { 'p/settings.gradle': '', 'p/build.gradle': '', 'p/src/test/java/ATest.java': 'class ATest {}' },
};
/** Its tests would pass, and the run with them. */
const BYSTANDER = { 'other/package.json': { name: 'other', scripts: { test: 'node --test' } }, 'other/o.test.js': '' };

async function after(files, change) {
  const { plan } = await planned(repoWith({ ...BYSTANDER, ...files }), change);
  const checks = [...plan.selected, ...plan.skipped].map(({ id }) => id).filter((id) => !id.includes('other'));
  const causes = plan.widenings.filter(({ code }) => /lost|unreadable/.test(code)).map(({ detail }) => detail);
  return { plan, checks, failure: checks.includes('lost-checks') ? causes.join(' ') : undefined };
}

test.each([
  ['jest', { 'p/package.json': '{"name":' }, 'p/package.json is modified. Nothing runs p/a.test.js'],
  ['jest', { 'p/package.json': null }, 'p/package.json is deleted'],
  ['jest', { 'p/package.json': { name: 'p' } }, 'Nothing runs p/a.test.js'],
  ['tap', { 'p/package.json': { name: 'p' } }, 'Nothing runs p/a.test.js'],
  ['pytest', { 'p/tests/test_a.py': null, 'p/tests/check_a.py': `${PY_TEST}\n` }, 'Nothing runs p/tests/check_a.py'],
  ['pytest', { 'p/tests/test_a.py': null }, 'finds no test'],
  ['pytest', { 'p/pyproject.toml': `${PYPROJECT}[tool.pytest.ini_options]\npython_files = "x.py"` }, 'Nothing runs'],
  ['go', { 'p/go.mod': null }, 'p/go.mod is deleted'],
  ['maven', { 'p/pom.xml': null }, 'p/pom.xml is deleted'],
  ['gradle', { 'p/settings.gradle': null, 'p/build.gradle': null }, 'Nothing runs p/src/test/java/ATest.java'],
  ['cargo', { 'p/Cargo.toml': '[package' }, 'p/Cargo.toml'],
  ['cargo', { 'p/Cargo.toml': null }, 'p/Cargo.toml is deleted. Nothing runs p/src/lib.rs'],
  ['cargo', { 'p/Cargo.toml': '[dependencies]' }, 'p/Cargo.toml is modified'],
])('%s: %j fails the run, and says why', async (project, change, cause) => {
  const { plan, failure } = await after(PROJECTS[project], change);
  expect(failure).toContain(cause);
  expect(plan.state).toBe('INSUFFICIENT_EVIDENCE');
  expect(plan.selected.map(({ id }) => id)).toContain('lost-checks');
});

test.each([
  ['pytest', { 'p/pyproject.toml': '[tool.pytest' }],
  ['pytest', { 'p/pyproject.toml': null }],
  ['go', { 'p/go.mod': 'module (' }],
  ['maven', { 'p/pom.xml': '<project>' }],
  ['gradle', { 'p/settings.gradle': 'include(' }],
])('%s: after %j its tool still runs', async (project, change) => {
  const { plan, checks } = await after(PROJECTS[project], change);
  expect(checks).toEqual([expect.stringMatching(/:p/)]);
  expect(plan.selected.map(({ id }) => id)).toContain(checks[0]);
});

test.each(Object.keys(PROJECTS))('%s: a package may be removed, or moved', async (project) => {
  const files = Object.entries(PROJECTS[project]);
  const removal = Object.fromEntries(files.map(([path]) => [path, null]));
  expect(await after(PROJECTS[project], removal)).toMatchObject({ checks: [], failure: undefined });
  const copy = Object.fromEntries(files.map(([path, text]) => [`libs/${path}`, text]));
  expect((await after(PROJECTS[project], { ...removal, ...copy })).failure).toBeUndefined();
});

test("removing a package does not reach another's tests", async () => {
  const { plan } = await after(
    PROJECTS.jest,
    Object.fromEntries(Object.keys(PROJECTS.jest).map((path) => [path, null])),
  );
  expect(plan.selected.filter(({ chain }) => chain)).toEqual([]);
});

test.each([
  ['jest', { 'p/package.json': { name: 'p' }, 'p/a.test.js': null }],
  ['jest', { 'p/package.json': { name: 'p', scripts: { test: 'jest --passWithNoTests' } }, 'p/a.test.js': null }],
  ['jest', { 'p/package.json': { name: 'p', scripts: { test: 'tap' } } }],
  ['tap', { 'p/package.json': { name: 'p', scripts: { test: 'vitest' } } }],
  ['pytest', { 'p/pyproject.toml': PYPROJECT, 'p/tests/test_a.py': null }],
  ['go', { 'p/a_test.go': null }],
])('%s: %j is meant, and loses nothing', async (project, change) => {
  expect((await after(PROJECTS[project], change)).failure).toBeUndefined();
});

test('examples with no tests may leave the build', async () => {
  const files = { ...PROJECTS.go, 'p/_examples/go.mod': goMod('examples'), 'p/_examples/x/main.go': goFile('main') };
  expect((await after(files, { 'p/_examples/go.mod': null })).failure).toBeUndefined();
});

test('a crate that loses its manifest is not taken for a part of the one around it', async () => {
  const outer = { 'Cargo.toml': crate('outer', '[workspace]\nmembers = ["p*"]'), 'src/lib.rs': '' };
  expect((await after({ ...outer, ...PROJECTS.cargo }, { 'p/Cargo.toml': null })).failure).toContain('p/src/lib.rs');
});

test('nor is a Maven build whose POM breaks', async () => {
  const outer = { 'pom.xml': pom('outer'), 'src/main/java/A.java': 'class A {}' };
  expect((await after({ ...outer, ...PROJECTS.maven }, { 'p/pom.xml': '<project>' })).failure).toContain('p/pom.xml');
});

test('a declared suite of packages loses none either', async () => {
  const config = (suite) => ({ '.github/alibi.yml': { version: 1, checks: { rust: { type: 'unit', ...suite } } } });
  const files = { ...PROJECTS.cargo, 'q/Cargo.toml': crate('q'), 'q/src/lib.rs': '' };
  const each = { each: 'package', run: 'cargo test', cwd: '{package}' };
  for (const change of [{ 'p/Cargo.toml': '[package' }, { 'p/Cargo.toml': null }])
    expect((await after({ ...files, ...config(each) }, change)).failure).toContain('p/Cargo.toml');
  expect(
    (await after({ ...files, ...config({ ...each, only: ['q'] }) }, { 'p/Cargo.toml': null })).failure,
  ).toBeUndefined();
  expect((await after({ ...files, ...config({ run: 'make' }) }, { 'p/Cargo.toml': '[' })).failure).toBeUndefined();
});

test('a run fails for as long as a manifest is broken, and no name in the cause is obeyed', () => {
  const folder = '$(touch made)`touch made`';
  const repo = Repo.with({ ...BYSTANDER, [`${folder}/package.json`]: '{', [`${folder}/package-lock.json`]: {} });
  repo.commit({ 'README.md': 'Prose' });
  const { status, stdout, stderr } = alibi(repo.root, ['run', '--base', 'HEAD~1']);
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining('package.json cannot be read')]);
  expect(repo.git('status', '--short')).toBe('');
});

test.each([
  ['under its name', { 'test/unit/b.js': 'it(2, 2);' }, [], ['test/unit/b.js']],
  ['with its content', { 'test/unit/c.js': 'it(2);' }, [], ['test/unit/c.js']],
  ['to where the suite excludes it', { 'test/unit/b.js': 'it(2);' }, ['test/unit/**'], []],
  ['within the suite', { 'test/c.js': 'it(2);' }, [], []],
])("a declared suite's test that moves %s", async (_, added, exclude, unowned) => {
  const unit = { type: 'unit', files: ['test/*.js'], exclude: ['none', ...exclude], run: 'mocha --recursive {files}' };
  const files = { '.github/alibi.yml': { version: 1, checks: { unit } }, 'test/a.js': 'it(1);', 'test/b.js': 'it(2);' };
  const { plan } = await planned(repoWith(files), { 'test/b.js': null, ...added });
  expect(plan.widenings.filter(({ code }) => code === 'unowned-test').map(({ path }) => path)).toEqual(unowned);
});
