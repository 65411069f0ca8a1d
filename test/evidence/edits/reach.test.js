// Which checks an edit of only comments or types reaches.
import { describe, expect, test } from 'vitest';
import { traceChange } from '../../../src/app/plan/path-kinds.js';
import { parsePlannerInput } from '../../../src/core/plan/input-schema.js';
import { explain } from '../../../src/app/plan/explain.js';
import { planLocally } from '../../../src/app/plan/local.js';
import { plan } from '../../../src/index.js';
import { planned, repoWith } from '../../support/changes.js';
import { Repo } from '../../support/repo.js';

const [A, OTHER] = ['test/a.test.ts', 'test/other.test.ts'];
const CODE = "import { b } from './b';\nexport function add() { return b; }\n";
const IMPORT = "import { add } from '../src/a';\n";
const manifest = (test = 'vitest run', more = {}) => ({ scripts: { test }, devDependencies: { vitest: '4', ...more } });
const JS = {
  'package.json': manifest(),
  'src/a.ts': CODE,
  'src/b.ts': 'export const b = 1;\n',
  [A]: IMPORT,
  [OTHER]: IMPORT,
};
const COMMENT = { 'src/a.ts': `// Adds.\n${CODE}` };
const TYPE = { 'src/a.ts': `${CODE}export type T = 1;\n` };
const config = (checks, more) => ({ '.github/alibi.yml': { version: 1, checks, ...more } });
const UNIT = { type: 'unit', files: ['test/*.test.ts'], run: 'npx vitest run {files}' };

async function selected(files, change) {
  const { plan: made } = await planned(repoWith(files), change);
  expect(made.widenings).toEqual([]);
  return made.selected.map(({ path, id }) => path ?? id);
}

test('the skip says why, and the stored input gives the same plan', async () => {
  const { plan: made, input } = await planned(repoWith(JS), TYPE);
  expect(made.change.paths).toMatchObject([{ path: 'src/a.ts', edit: 'types' }]);
  expect(made.skipped.map(({ reasons }) => reasons)).toEqual(
    [A, OTHER].map(() => [
      { code: 'same-code', detail: expect.stringContaining('only comments or types changed in src/a.ts') },
    ]),
  );
  expect(plan(parsePlannerInput(JSON.parse(JSON.stringify(input))))).toEqual(made);
});

test('it is no trial of code', async () => {
  const { input } = await planned(repoWith(JS), { ...COMMENT, 'src/b.ts': 'export const b = 2;\n' });
  expect(['src/a.ts', 'src/b.ts'].map(traceChange({}, input).kindOf)).toEqual(['untested', 'code']);
});

test('other changes pass through the file', async () => {
  const { plan: made } = await planned(repoWith(JS), { ...COMMENT, 'src/b.ts': 'export const b = 2;\n' });
  expect(made.selected.map(({ chain }) => chain[0].node)).toEqual(['src/b.ts', 'src/b.ts']);
});

test("a check's own file selects it, and a helper does not", async () => {
  expect(await selected(JS, { [A]: `// Why.\n${IMPORT}` })).toEqual([A]);
  const files = { ...JS, 'test/helper.ts': '', [A]: "import './helper';" };
  expect(await selected(files, { 'test/helper.ts': '// Why.\n' })).toEqual([]);
});

test('a supposed edit is of code, even in a file whose comments have changed', async () => {
  const { root } = Repo.with(JS).write(COMMENT);
  expect((await planLocally({ cwd: root, base: 'main' })).plan.selected).toEqual([]);
  expect((await explain('src/a.ts', { cwd: root, base: 'main' })).plan.selected).toHaveLength(2);
});

test("another tool's finding still adds its check", async () => {
  const repo = Repo.with({
    ...JS,
    ...config({ unit: UNIT }, { findings: [{ format: 'vitest', file: 'found' }] }),
    '.gitignore': 'found',
  });
  const { plan: made } = await planLocally({ cwd: repo.write({ ...COMMENT, found: `${A}\n` }).root, base: 'main' });
  expect(made.selected.map(({ path }) => path)).toEqual([A]);
});

describe('a test sees the edit', () => {
  const FS = "import fs from 'node:fs';\n";
  test.each([
    ['by a read', `${FS}fs.readFileSync('src/a.ts');`],
    ['by a copy', `${FS}fs.cpSync('src', '/tmp/x', { recursive: true });`],
    ['by a query', "import text from '../src/a.ts?raw';"],
    ['by a late query', "await import('../src/a.ts?raw');"],
    ['by an attribute', "import text from '../src/a.ts' with { type: 'text' };"],
    ['by a glob import', "import.meta.glob('../src/*.ts', { query: '?raw' });"],
    ['by a glob for a library', "docs({ apis: ['./src/*.ts'] });"],
    ['through a compiler', "import ts from 'typescript';"],
    ['in the text of a function', 'expect(add.toString()).toMatchSnapshot();'],
    ['in a line number', String.raw`expect(trace).toMatch(/a\.ts:2/);`],
  ])('%s', async (_, code) => {
    expect(await selected({ ...JS, [A]: IMPORT + code }, COMMENT)).toEqual([A]);
  });

  test.each([
    ['in its snapshot', { 'test/__snapshots__/a.test.ts.snap': 'at add (src/a.ts:2:8)' }],
    [
      'behind a boundary',
      { 'src/read.ts': `${FS}export const read = (p) => fs.readFileSync(p);`, [A]: `${IMPORT}import '../src/read';` },
    ],
    ['behind a file that it hands on', { 'src/entry.ts': "import './a';", [A]: "bundle('src/entry.ts');" }],
  ])('%s', async (_, files) => {
    expect(await selected({ ...JS, ...files }, COMMENT)).toEqual([A]);
  });

  test('where the file reads itself', async () => {
    const code = `${FS}export const usage = fs.readFileSync(new URL(import.meta.url));\n`;
    expect(await selected({ ...JS, 'src/a.ts': code }, { 'src/a.ts': `// Usage.\n${code}` })).toEqual([A, OTHER]);
  });

  test('where Vue compiles types into props', async () => {
    const view = '<script setup lang="ts">\nimport { T } from "./a";\ndefineProps<T>();\n</script>';
    const files = { ...JS, 'src/View.vue': view, [A]: "import '../src/View.vue';" };
    expect([await selected(files, TYPE), await selected(files, COMMENT)]).toEqual([[A], []]);
  });

  test('but not by reading another file', async () => {
    expect(await selected({ ...JS, [A]: `${IMPORT}${FS}fs.readFileSync('src/b.ts');` }, COMMENT)).toEqual([]);
  });
});

test.each([
  ['declared inputs', config({ unit: { ...UNIT, inputs: ['src/**'] } })],
  ['a compiler in the command', config({ unit: { ...UNIT, run: 'npx tsc && npx vitest run {files}' } })],
  ['a command that hides its runner', config({ unit: { ...UNIT, run: 'make test FILES="{files}"' } })],
  ['ts-jest', { 'package.json': { scripts: { test: 'jest' }, jest: { preset: 'ts-jest' } } }],
  ['an installed preset', { 'package.json': { scripts: { test: 'jest' }, jest: { preset: 'our-preset' } } }],
  [
    'ts-node as a loader',
    { 'package.json': { scripts: { test: 'NODE_OPTIONS="--loader ts-node/esm" mocha test/*.ts' } } },
  ],
  ['a transformer of types', { 'package.json': manifest('vitest run', { typia: '9' }) }],
  ['decorator metadata', { 'tsconfig.json': { compilerOptions: { emitDecoratorMetadata: true } } }],
  ['a plugin of its own', { 'vitest.config.js': 'export default { plugins: [{ transform(text) {} }] };' }],
])('every test sees the edit with %s', async (_, files) => {
  expect(await selected({ ...JS, ...files }, TYPE)).toEqual([A, OTHER]);
});

test.each(['lint', 'typecheck', 'build'])('a %s check is reached through imports', async (type) => {
  const checks = { unit: UNIT, other: { type, files: [A], run: 'tool {files}' } };
  const { plan: made } = await planned(repoWith({ ...JS, ...config(checks) }), COMMENT);
  expect(made.selected.map(({ id }) => id)).toEqual([`other:${A}`]);
});

test('a compiler in the command is left to its own check', async () => {
  const unit = { ...UNIT, run: 'npx tsc && npx vitest run {files}' };
  const types = { type: 'typecheck', inputs: ['**/*.ts'], run: 'npx tsc' };
  expect(await selected({ ...JS, ...config({ unit, types }) }, TYPE)).toEqual(['types']);
});

describe('Python', () => {
  const [TEST, BYSTANDER] = ['tests/test_a.py', 'tests/test_other.py'];
  const pyproject = (options = '') => `[project]\nname = "a"\n[tool.pytest.ini_options]\naddopts = "${options}"\n`;
  const files = {
    'pyproject.toml': pyproject(),
    'pkg/__init__.py': 'from . import calc\n',
    'pkg/calc.py': 'A = 1\n',
    'tests/conftest.py': 'import pkg\n',
    [TEST]: 'from pkg import calc\n',
    [BYSTANDER]: 'from pkg import calc\n',
  };
  test.each([
    ['no test', {}, []],
    ['a reader', { [TEST]: 'open("pkg/calc.py").read()\n' }, [TEST]],
    ['a reader of a module', { [TEST]: 'from pkg import calc\nparse(calc.__file__)\n' }, [TEST]],
    ['inspect, in a helper', { [TEST]: 'import pkg.show\n', 'pkg/show.py': 'from inspect import getsource\n' }, [TEST]],
    ['a library that makes help of comments', { [TEST]: 'import tyro\nfrom pkg import calc\n' }, [TEST]],
    ['a traceback', { [TEST]: `EXPECTED = 'calc.py", line 1'\n` }, [TEST]],
    ['a linting plugin', { 'pyproject.toml': pyproject('--flake8') }, [TEST, BYSTANDER]],
  ])('a comment reaches %s', async (_, more, expected) => {
    expect(await selected({ ...files, ...more }, { 'pkg/calc.py': '# Why.\nA = 1\n' })).toEqual(expected);
  });

  test.each([
    ['class A:\n    n: int  # One\n    def f(self): pass\n', [TEST, BYSTANDER]],
    ['class A:\n    # One\n    n: int = 1\n', [TEST, BYSTANDER]],
    ['class A:\n    n: int\n    # One\n    def f(self): pass\n', []],
    ['def f():\n    n: int = 1  # One\n', []],
  ])("only a field's comment may be help text: %j", async (code, expected) => {
    const edit = { 'pkg/calc.py': code.replace('One', 'Two') };
    expect(await selected({ ...files, 'pkg/calc.py': code }, edit)).toEqual(expected);
  });

  test("a comment reaches the module's own doctests", async () => {
    const code = '"""\n>>> 1\n1\n"""\n';
    const more = { 'pyproject.toml': pyproject('--doctest-modules'), 'pkg/calc.py': code };
    expect(await selected({ ...files, ...more }, { 'pkg/calc.py': `# Why.\n${code}` })).toEqual(['pkg/calc.py']);
  });
});

describe('Go', () => {
  const files = {
    ...config({ unit: { type: 'unit', each: 'package', run: 'go test ./{path}' } }),
    'go.mod': 'module m\ngo 1.22\n',
    'a/a.go': 'package a\n',
    'a/a_test.go': 'package a\n',
    'b/b_test.go': 'package b\nimport _ "m/a"\n',
  };
  test.each([
    ['no test', {}, []],
    ['a parser of source', { 'b/c_test.go': 'package b\nimport "go/parser"\n' }, ['b']],
    ['an embedder', { 'a/e_test.go': 'package a\nimport _ "embed"\n//go:embed a.go\nvar s string\n' }, ['a']],
    ['go vet', config({ unit: { type: 'lint', each: 'package', run: 'go vet ./{path}' } }), ['a', 'b']],
  ])('a comment reaches %s', async (_, more, expected) => {
    expect(await selected({ ...files, ...more }, { 'a/a.go': '// Package a is one.\npackage a\n' })).toEqual(expected);
  });
});
