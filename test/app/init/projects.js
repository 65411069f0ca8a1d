// Small projects, and the parts of their workflows.
import { stringify } from 'yaml';
import { goFile, goMod, goTest } from '../../evidence/languages/compiled/cases.js';

export const CHECKOUT = { uses: 'actions/checkout@v7' };
export const ON = { pull_request: null, push: { branches: ['main'] } };

/** A step is a command, or its fields. */
export const job = (steps, more = {}) => ({
  ...more,
  'runs-on': 'ubuntu-latest',
  steps: [CHECKOUT, ...steps.map((step) => (typeof step === 'string' ? { run: step } : step))],
});
export const workflow = (jobs, on = ON) => stringify({ on, jobs }, { aliasDuplicateObjects: false });

export const node = (scripts = {}) => ({
  'package.json': { scripts: { test: 'vitest run', ...scripts }, devDependencies: { vitest: '3' } },
  'src/a.js': '',
  'src/b.js': '',
  'test/a.test.js': "import '../src/a.js';",
  'test/b.test.js': "import '../src/b.js';",
});

export const PYTHON = {
  'pyproject.toml': '[project]\nname = "shop"\n[tool.pytest.ini_options]\ntestpaths = ["tests"]\n',
  'shop/__init__.py': '',
  'tests/test_a.py': 'def test_a(): pass\n',
  'tests/test_b.py': 'def test_b(): pass\n',
};

export const GO = {
  'go.mod': goMod(),
  'a/a.go': goFile('a'),
  'a/a_test.go': goTest('a'),
  'b/b.go': goFile('b'),
  'b/b_test.go': goTest('b'),
};

const pom = (name, inner = '') =>
  `<project><groupId>shop</groupId><artifactId>${name}</artifactId><version>1</version>${inner}</project>`;

export const MAVEN = {
  'pom.xml': pom('all', '<packaging>pom</packaging><modules><module>a</module><module>b</module></modules>'),
  'a/pom.xml': pom('a'),
  'a/src/test/java/ATest.java': 'class ATest {}',
  'b/pom.xml': pom('b'),
  'b/src/test/java/BTest.java': 'class BTest {}',
};

export const CARGO = {
  'Cargo.toml': '[package]\nname = "shop"\nversion = "1.0.0"\n',
  'src/lib.rs': '#[test]\nfn works() {}\n',
};
