// The set-up in the workflow that `init` writes, and the suites that it is for.
import { describe, expect, test } from 'vitest';
import { discoveredSuites } from '../../../src/evidence/catalog/surveys.js';
import { surveysOf } from '../../support/surveys.js';
import { crate, goFile, goMod } from '../languages/compiled/cases.js';

/** Each step as one line: `folder$ command`, or an action with its inputs. */
async function stepsOf(files) {
  const surveys = await surveysOf(files);
  return surveys.done
    .flatMap(({ survey }) => survey.setupSteps(discoveredSuites(surveys)))
    .map(({ uses, with: inputs = {}, run, 'working-directory': folder, if: condition }) =>
      uses
        ? [uses.replace(/@.*/, ''), ...Object.entries(inputs).map((pair) => pair.join('='))].join(' ')
        : `${folder ? `${folder}$ ` : ''}${run}${condition ? ` if ${condition}` : ''}`,
    );
}

const cases = (start, rows) =>
  test.each(rows)('%s', async (_, files, expected) => expect(await stepsOf({ ...start, ...files })).toEqual(expected));

const manifest = (fields) => ({
  'package.json': { scripts: { test: 'vitest run' }, devDependencies: { vitest: '4' }, ...fields },
});

describe('JavaScript', () => {
  const NODE = 'actions/setup-node node-version=24';
  const pnpmLock = (format) => ({ 'pnpm-lock.yaml': `lockfileVersion: ${format}\r\n` });
  const pnpm = (inputs) => [`pnpm/action-setup${inputs}`, `${NODE} cache=pnpm`, 'pnpm install'];
  const BERRY = { 'yarn.lock': '# Generated\n\n__metadata:\n  version: 6\n' };
  cases({ ...manifest(), 'a.test.js': '' }, [
    ['npm', { 'package-lock.json': {} }, [`${NODE} cache=npm`, 'npm ci']],
    [
      'nothing to cache',
      manifest({ packageManager: 'npm@11.0.0' }),
      [`${NODE} package-manager-cache=false`, 'npm install'],
    ],
    ['.nvmrc', { '.nvmrc': '20\n' }, ['actions/setup-node node-version-file=.nvmrc', 'npm install']],
    ['asdf', { '.tool-versions': 'nodejs 22.1.0\r\n' }, ['actions/setup-node node-version=22.1.0', 'npm install']],
    ['Volta', manifest({ volta: { node: '18.2.0' } }), ['actions/setup-node node-version=18.2.0', 'npm install']],
    [
      'a closed range',
      manifest({ engines: { node: '20 || 22' } }),
      ['actions/setup-node node-version=20 || 22', 'npm install'],
    ],
    ['an open range', manifest({ engines: { node: '^18.1 || >=20.3.0' } }), [NODE, 'npm install']],
    ['a pinned pnpm', { ...manifest({ packageManager: 'pnpm@10.1.0' }), ...pnpmLock("'9.0'") }, pnpm('')],
    ['pnpm 7 by its lockfile', pnpmLock('5.4'), pnpm(' version=7')],
    ['pnpm 8', pnpmLock("'6.0'"), pnpm(' version=8')],
    ['pnpm 9', pnpmLock("'9.0'"), pnpm(' version=9')],
    ['pnpm 10', { ...pnpmLock("'9.0'"), 'pnpm-workspace.yaml': 'onlyBuiltDependencies: []\n' }, pnpm(' version=10')],
    [
      'devEngines',
      { ...pnpmLock("'9.0'"), ...manifest({ devEngines: { packageManager: { name: 'pnpm', version: '^10.5' } } }) },
      pnpm(' version=^10.5'),
    ],
    ['Yarn 1', { 'yarn.lock': '# yarn lockfile v1\n' }, [NODE, 'yarn install --frozen-lockfile']],
    ['an unpinned Yarn 3', BERRY, [NODE, 'corepack enable', 'corepack install --global yarn@3', 'yarn install']],
    ['a Yarn in the tree', { ...BERRY, '.yarnrc.yml': 'yarnPath: y.cjs\n' }, [NODE, 'yarn install']],
    [
      'a Node with no Corepack',
      { ...BERRY, ...manifest({ packageManager: 'yarn@3.8.0' }), '.nvmrc': 'v25' },
      [
        'actions/setup-node node-version-file=.nvmrc',
        'npm install --global --force corepack',
        'corepack enable',
        'yarn install',
      ],
    ],
    [
      'Bun',
      { 'bun.lock': '', '.bun-version': '1.2.0' },
      [NODE, 'oven-sh/setup-bun bun-version-file=.bun-version', 'bun install --frozen-lockfile'],
    ],
    [
      "Vitest's browser mode",
      manifest({ devDependencies: { vitest: '4', '@vitest/browser-playwright': '4', playwright: '1' } }),
      [NODE, 'npm install', "npx --no-install playwright install --with-deps if matrix.suite == 'unit'"],
    ],
  ]);
});

describe('Python', () => {
  const project = (rest = '', folder = '') => ({
    [`${folder}pyproject.toml`]: `[project]\nname = "p${folder.length}"\n${rest}`,
  });
  const python = (version) => `actions/setup-python python-version=${version}`;
  const [ANY, UV, PIP] = [python('3.x'), 'astral-sh/setup-uv', 'python -m pip install'];
  const TEST = 'import pytest\n\ndef test_a(): pass\n';
  const EXTRA = 'optional-dependencies = { test = ["pytest"] }\n';
  const GROUPS = '[dependency-groups]\ndev = ["ruff"]\ntests = ["pytest"]\ntyping = ["mypy", "pytest"]\n';
  const classifiers = (...minors) =>
    `classifiers = ${JSON.stringify(minors.map((minor) => `Programming Language :: Python :: 3.${minor}`))}\n`;

  test.each([
    ['requires-python = ">=3.9"', '3.x'],
    ['requires-python = ">=3.9,<3.13"', '3.12'],
    ['requires-python = "~=3.10"', '3.x'],
    ['requires-python = "~=3.10.2"', '3.10'],
    ['requires-python = "==3.11.*"', '3.11'],
    [classifiers(9, 12, 10), '3.12'],
    [`requires-python = ">=3.11"\n${classifiers(9)}`, '3.11'],
    [classifiers(12, 99), '3.14'],
  ])('%s is tested on %s', async (line, version) => {
    expect((await stepsOf({ ...project(line), 'test_a.py': TEST }))[0]).toBe(python(version));
  });

  cases({ 'tests/test_a.py': TEST }, [
    [
      '.python-version',
      { '.python-version': '3.12\n' },
      ['actions/setup-python python-version-file=.python-version', `${PIP} pytest`],
    ],
    ['a named environment', { '.python-version': 'shop\n' }, [ANY, `${PIP} pytest`]],
    ['the groups for tests', { ...project(GROUPS), 'uv.lock': '' }, [UV, 'uv sync --group dev --group tests']],
    [
      'groups that conflict',
      { ...project(`${GROUPS}[tool.uv]\nconflicts = [[{ group = "dev" }, { group = "tests" }]]`), 'uv.lock': '' },
      [UV, 'uv sync --group tests --no-group dev'],
    ],
    [
      "an example's extra, which the root lacks",
      { ...project(GROUPS), 'uv.lock': '', ...project(EXTRA, 'demo/'), 'demo/tests/test_b.py': TEST },
      [UV, 'uv sync --group dev --group tests', 'demo$ uv sync --extra test'],
    ],
    [
      'one install for a workspace',
      {
        ...project(`${GROUPS}[tool.uv.workspace]\nmembers = ["libs/*"]`),
        ...project(EXTRA, 'libs/b/'),
        'libs/b/tests/test_b.py': TEST,
      },
      [UV, 'uv sync --all-packages --group dev --group tests --extra test'],
    ],
    ['no pytest in the project', { ...project(), 'uv.lock': '' }, [UV, 'uv sync', 'uv pip install pytest']],
    [
      'Poetry 1',
      {
        'pyproject.toml': '[tool.poetry.group.ci.dependencies]\npytest = "8"',
        'poetry.lock': '# This file is automatically @generated by Poetry 1.8.3\n',
      },
      [ANY, 'pipx install "poetry<2"', 'poetry install --with ci'],
    ],
    [
      'Pipenv',
      { Pipfile: '[dev-packages]\npytest = "*"\n[requires]\npython_version = "3.11"', 'Pipfile.lock': '' },
      [python('3.11'), 'pipx install pipenv', 'pipenv sync --dev', 'echo "$(pipenv --venv)/bin" >> "$GITHUB_PATH"'],
    ],
    [
      'PDM',
      { ...project(EXTRA), 'pdm.lock': '' },
      [ANY, 'pipx install pdm', 'pdm install --group test', 'dirname "$(pdm info --python)" >> "$GITHUB_PATH"'],
    ],
    [
      'extras of setup.py',
      { 'setup.py': 'import setuptools\nsetuptools.setup(extras_require={"docs": ["x"], "qa": ["pytest>=7"]})' },
      [ANY, `${PIP} -e ".[qa]" pytest`],
    ],
    [
      'lists of requirements',
      Object.fromEntries(['base', 'docs', 'tests', 'tests-min'].map((name) => [`requirements/${name}.txt`, ''])),
      [ANY, `${PIP} -r requirements/base.txt`, `${PIP} -r requirements/tests.txt`, `${PIP} pytest`],
    ],
    [
      'an application, which is no package',
      { ...project(EXTRA), 'manage.py': '' },
      [ANY, `${PIP} uv`, 'python -m uv pip install -r pyproject.toml --extra test', `${PIP} pytest`],
    ],
  ]);
});

describe('Go', () => {
  cases({ 'go.mod': goMod(), 'a.go': goFile('a') }, [
    ['go.mod', { 'go.sum': '' }, ['actions/setup-go go-version-file=go.mod cache-dependency-path=**/go.sum']],
    [
      'the newest of several modules',
      { 'b/go.mod': goMod('b').replace('1.19', '1.23.1'), 'b/b.go': goFile('b') },
      ['actions/setup-go go-version-file=b/go.mod cache=false'],
    ],
    ['mise', { 'mise.toml': '[tools]\ngo = "1.24"' }, ['actions/setup-go go-version=1.24 cache=false']],
  ]);
});

describe('Rust', () => {
  const INSTALL = 'rustup show active-toolchain || rustup toolchain install';
  cases({ 'core/Cargo.toml': crate('a'), 'core/src/lib.rs': '' }, [
    ['a toolchain file', { 'core/rust-toolchain.toml': '' }, [`core$ ${INSTALL}`]],
    ['asdf', { '.tool-versions': 'rust 1.80.0' }, ['rustup default 1.80.0']],
  ]);
});

describe('the JVM', () => {
  const java = (version, tool) => [`actions/setup-java distribution=temurin java-version=${version} cache=${tool}`];
  const pom = (properties) => ({
    'pom.xml': `<project><artifactId>a</artifactId><properties>${properties}</properties></project>`,
  });
  const wrapper = (version) => ({
    'gradle/wrapper/gradle-wrapper.properties': `distributionUrl=gradle-${version}-bin.zip`,
  });
  cases({ 'src/test/java/ATest.java': '' }, [
    ['a release', pom('<maven.compiler.release>21</maven.compiler.release>'), java('21', 'maven')],
    ['one that new JDKs refuse', pom('<maven.compiler.source>1.6</maven.compiler.source>'), java('11', 'maven')],
    ['SDKMAN', { ...pom(''), '.sdkmanrc': 'java=25.0.1-tem\n' }, java('25', 'maven')],
    ['an old Gradle', { 'build.gradle': '', ...wrapper('6.9') }, java('11', 'gradle')],
    ['a toolchain', { 'build.gradle': 'kotlin { jvmToolchain(11) }', ...wrapper('8.10') }, java('11\n17', 'gradle')],
  ]);
});

describe('suites', () => {
  const suitesOf = async (files) => discoveredSuites(await surveysOf(files));
  const withPlaywright = (scripts) =>
    manifest({
      scripts: { test: 'vitest run src', ...scripts },
      devDependencies: { vitest: '4', '@playwright/test': '1' },
    });
  const TESTS = {
    'vitest.config.js': "export default { test: { include: ['src/*.test.js'] } };",
    'src/a.test.js': "import { test } from 'vitest';",
    'lib/b.test.js': "describe('b', () => {});",
  };
  const BROWSER = { 'e2e/c.spec.js': "import { test } from './fixtures.js';\ntest('c', () => {});" };

  test.each([
    ['a dependency', withPlaywright()],
    ['a config', { ...withPlaywright(), 'playwright.config.js': 'export default {};' }],
  ])('%s makes no Playwright suite of unit tests', async (_, files) => {
    expect(Object.keys(await suitesOf({ ...TESTS, ...files }))).toEqual(['unit']);
  });

  test("Playwright keeps to its script's folder where it would match unit tests too", async () => {
    const { e2e } = await suitesOf({ ...TESTS, ...BROWSER, ...withPlaywright({ e2e: 'playwright test e2e' }) });
    expect(e2e.files).toEqual(['**/*.spec.js']);
    expect(e2e.full).toContain('playwright test e2e');
  });

  test('a name that is taken says what is different', async () => {
    const suites = await suitesOf({
      'package.json': { workspaces: ['*'] },
      'api/package.json': { name: 'api', scripts: { lint: 'oxlint' } },
      'docs/package.json': { name: 'docs', scripts: { lint: 'markdownlint .' } },
    });
    expect(Object.keys(suites)).toEqual(['lint', 'lint-docs']);
  });
});
