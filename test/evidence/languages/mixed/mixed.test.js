import { describe, expect, test } from 'vitest';
import { casesFrom, crate, FULL, goFile, goMod, goTest, planOf } from '../compiled/cases.js';
import { repoWith } from '../../../support/changes.js';
import { manifest, spec } from '../../../support/projects.js';

const [JS, PY] = ['web/a.test.ts', 'tests/test_a.py'];
const pytest = (head, body = 'pass') => `${head}\n\n\ndef test_a():\n    ${body}\n`;
const config = (checks) => ({ '.github/alibi.json': { version: 1, checks } });
const UNIT = { type: 'unit', files: ['**/*.test.ts'], run: 'npx vitest run {files}' };
const PYPROJECT = '[project]\nname = "demo"\nversion = "1"\n[project.scripts]\npy-cli = "shop.a:main"\n';
const WEB = {
  'package.json': manifest({ bin: { 'js-cli': 'web/a.ts' } }),
  'web/a.ts': '',
  [JS]: spec("import './a';"),
};
const START = {
  ...WEB,
  'pyproject.toml': PYPROJECT,
  'src/shop/__init__.py': '',
  'src/shop/a.py': '',
  [PY]: pytest('import shop.a'),
  'go.mod': goMod(),
  'lib/lib.go': goFile('lib'),
  'lib/lib_test.go': goTest('lib'),
  'rs/Cargo.toml': crate('rs'),
  'rs/src/lib.rs': '',
};
const selects = casesFrom(START);
const [TS, PYTHON, GO, RUST] = [
  ['web/a.ts', [JS]],
  ['src/shop/a.py', [PY]],
  ['lib/lib.go', ['lib']],
  ['rs/src/lib.rs', ['rs']],
];

selects('four languages keep to their own', {}, TS, PYTHON, GO, RUST, [
  { 'package.json': manifest({ dependencies: { left: '1' } }) },
  [JS],
]);

describe("one language's code is another's data", () => {
  selects(
    'for product code that reads a computed path',
    {
      'web/a.ts': "import { readFileSync } from 'node:fs';\nexport const read = (name) => readFileSync(name);",
      'web/worker.py': '',
      'tool/pyproject.toml': '[project]\nname = "tool"\n',
      'tool/data.json': '{}',
      'tool/test_tool.py': pytest('from pathlib import Path', "(Path(__file__).parent / 'data.json').read_text()"),
    },
    ['web/worker.py', [JS]],
    ['tool/data.json', ['tool/test_tool.py', JS]],
    PYTHON,
  );
  selects(
    'inside a package',
    { 'lib/js/x.js': '', 'rs/assets/x.js': '', 'src/shop/assets/x.js': '' },
    ['lib/js/x.js', ['lib']],
    ['rs/assets/x.js', ['rs']],
    ['src/shop/assets/x.js', [PY]],
    TS,
  );
  selects('but not in a project beside it', { 'root_test.go': goTest('demo'), 'Cargo.toml': crate('root') }, TS);
  selects(
    'named by a macro',
    { 'rs/src/lib.rs': 'static WEB: Dir = include_dir!("$CARGO_MANIFEST_DIR/../web");' },
    ['web/a.ts', ['rs', JS]],
    PYTHON,
  );
  selects(
    'a proto file that is loaded by its name',
    {
      'proto/a.proto': 'import "b.proto";',
      'proto/b.proto': '',
      'rs/build.rs': 'fn main() { compile("../proto/a.proto"); }',
      'web/a.ts': "import { loadSync } from 'loader';\nloadSync('a.proto', options);",
    },
    ['proto/b.proto', ['rs', JS]],
  );
});

describe('programs', () => {
  selects(
    "a Python project's command",
    { [JS]: spec("import { execSync } from 'node:child_process';", "execSync('py-cli --check');") },
    ['src/shop/a.py', [PY, JS]],
    GO,
  );
  selects(
    "a JavaScript package's command",
    {
      [PY]: pytest('import subprocess', "subprocess.run(['js-cli'])"),
      'lib/lib_test.go': goTest('lib', ['os/exec'], 'exec.Command("js-cli")'),
    },
    ['web/a.ts', ['lib', PY, JS]],
    RUST,
  );
  selects(
    'a script is followed through its imports',
    {
      'lib/lib_test.go': goTest('lib', ['os/exec'], 'exec.Command("python3", "../gen.py")'),
      'gen.py': 'import shop.a',
    },
    ['src/shop/a.py', ['lib', PY]],
    TS,
  );
  for (const [name, own] of Object.entries({ pretest: ['test-build'], postinstall: [] }))
    selects(
      `a tool in ${name}`,
      { 'package.json': manifest({ scripts: { [name]: 'go generate ./...', test: 'vitest run' } }) },
      ['lib/lib.go', ['lib', ...own, JS]],
      [RUST[0], [RUST[1], own].flat()],
    );
  const jvm = (code) => ({
    'api/pom.xml': '<project><groupId>g</groupId><artifactId>api</artifactId></project>',
    'api/src/test/java/ApiTest.java': `class ApiTest { void run() { ${code}; } }`,
  });
  selects(
    'a JVM test starts a script',
    jvm('new ProcessBuilder("node", "../web/a.ts")'),
    ['web/a.ts', ['api', JS]],
    GO,
  );
  selects('a JVM test starts a computed program', jvm('new ProcessBuilder(command)'), ['lib/lib.go', ['api', 'lib']]);
});

selects(
  'bindings are for their own language, and may call it',
  { 'rs/Cargo.toml': crate('rs', '[dependencies]\npyo3 = "0.22"'), 'rs/src/lib.rs': 'fn f() { py.import("shop.a"); }' },
  ['rs/src/lib.rs', ['rs', PY]],
  ['src/shop/a.py', ['rs', PY]],
);

describe('configs', () => {
  selects(
    'one command for all crates has their test data and dependencies',
    {
      ...config({ unit: UNIT, rust: { type: 'unit', inputs: ['**/*.rs'], run: 'cargo test' } }),
      'rs/tests/in.txt': '',
    },
    ['rs/tests/in.txt', ['rust']],
    [{ 'rs/Cargo.toml': crate('rs', '[dev-dependencies]\nx = "1"') }, ['rust']],
    TS,
  );
  selects(
    'one command for all of JavaScript may load a native library',
    {
      ...config({
        web: { type: 'unit', inputs: ['web/**'], run: 'npx vitest run' },
        rust: { type: 'unit', each: 'package', run: 'cargo test' },
      }),
      'rs/Cargo.toml': crate('rs', '[lib]\ncrate-type = ["cdylib"]'),
    },
    ['rs/src/lib.rs', ['rs', 'web']],
  );
  selects(
    'linting some files of a language does not account for the others',
    {
      ...config({ unit: UNIT, ruff: { type: 'lint', inputs: ['scripts/**'], run: 'ruff check' } }),
      'scripts/x.py': '',
    },
    ['scripts/x.py', ['ruff']],
    ['src/shop/a.py', FULL],
    ['pyproject.toml', FULL],
  );
  casesFrom(WEB)('a stray script is not accounted for', { 'scripts/x.py': '' }, ['scripts/x.py', FULL], TS);
});

test('a skip states where a computed read in a test is assumed to stay', async () => {
  const body = 'dir := t.TempDir()\nos.ReadFile(find(dir))';
  const repo = repoWith({ ...START, 'lib/lib_test.go': goTest('lib', ['os'], body) });
  const { skipped } = await planOf(repo, 'web/a.ts');
  expect(JSON.stringify(skipped.find(({ path }) => path === 'lib'))).toContain(
    "assumed to stay in its package's folder",
  );
});

describe('a shared lockfile', () => {
  const locked = (version) => ({
    'package-lock.json': {
      lockfileVersion: 3,
      packages: {
        '': { workspaces: ['packages/*'] },
        'packages/a': { name: 'a', dependencies: { left: '^1' } },
        'packages/b': { name: 'b' },
        'node_modules/a': { link: true, resolved: 'packages/a' },
        'node_modules/b': { link: true, resolved: 'packages/b' },
        'node_modules/left': { version },
      },
    },
  });
  casesFrom({
    'package.json': { workspaces: ['packages/*'] },
    'packages/a/package.json': { name: 'a', dependencies: { left: '^1' } },
    'packages/a/index.js': "import 'left';",
    'packages/b/package.json': { name: 'b' },
    'packages/b/index.js': '',
    ...config({ build: { type: 'build', each: 'package', run: 'npm run build -w {package}' } }),
  })('reaches only the packages that use what moved', locked('1.0.0'), [locked('1.1.0'), ['packages/a']]);
});
