import { describe, expect, test } from 'vitest';
import { planRepository } from '../../../../../src/index.js';
import { repoWith } from '../../../../support/changes.js';
import { expectGraphLaws } from '../../../../support/graph-laws.js';
import { MemoryRepo } from '../../../../support/memory-repo.js';
import { spec } from '../../../../support/projects.js';
import { Repo } from '../../../../support/repo.js';
import { config, FULL, npmLock, outcome, planChange, project, UNIT } from './support.js';

const A = 'test/a.test.ts';
const ALL = ['a', 'other'];
const cli = (name) => ({ bin: { [name]: 'cli.js' } });
const jest = (more = {}) => ({ scripts: { test: 'jest' }, jest: more });
const JEST = { vitest: undefined, jest: cli('jest') };

/** Bumping the first of `packages` gives `expected`, and bumping a bystander's library runs only its own test. */
function bump(name, packages, files, expected, fields, wholeChecks = []) {
  test(name, async () => {
    const given = {
      [A]: spec(),
      'test/other.test.ts': spec("import 'aside';\nimport '../src/other';"),
      'src/other.ts': '',
      ...files,
    };
    const made = project({ ...packages, aside: '1.0.0' }, given, fields);
    const repo = repoWith(made.files);
    expect(await outcome(repo, made.bump(Object.keys(packages)[0]))).toEqual([...expected, ...wholeChecks]);
    expect(await outcome(repo, made.bump('aside'))).toEqual(['other', ...wholeChecks]);
  });
}

describe('code', () => {
  const kit = { kit: '1.0.0' };
  bump('through a source file', kit, { [A]: spec("import '../src/a';"), 'src/a.js': "require('kit/x');" }, ['a']);
  bump('a mock', kit, { [A]: spec("vi.mock('kit');") }, ['a']);
  bump('a computed subpath', kit, { [A]: spec('', 'await import(`kit/locale/${process.env.L}`);') }, ['a']);
  bump('require.resolve', kit, { [A]: spec('', "use(require.resolve('kit'));") }, ['a']);
  bump('a private import', kit, { [A]: spec("import '#kit';") }, ['a'], { imports: { '#kit': 'kit' } });
  bump('a style sheet', kit, { [A]: spec("import '../a.css';"), 'a.css': "@import 'kit/base.css';" }, ['a']);
  bump('a name in a string', { 'log-pretty': '1.0.0' }, { [A]: spec("const target = 'log-pretty';") }, ['a']);
  bump('a path into node_modules', { 'icon-set': '1.0.0' }, { [A]: spec("use('node_modules/icon-set/a.svg');") }, [
    'a',
  ]);
  bump('types alone', kit, { [A]: spec("import type { K } from 'kit';") }, []);
  bump('JSX', { react: '1.0.0' }, { [A]: spec("import '../v';"), 'v.tsx': 'export default <p />;' }, ['a']);
  bump('a JSX pragma', kit, { [A]: spec("import '../v';"), 'v.tsx': '/** @jsxImportSource kit */\n<p />;' }, ['a']);
  bump('a JSX source in tsconfig', kit, { 'tsconfig.json': { compilerOptions: { jsxImportSource: 'kit' } } }, ALL);
  bump('a component', { vue: '1.0.0' }, { [A]: spec("import '../v.vue';"), 'v.vue': '<template />' }, ['a']);
  bump(
    'types that Vue compiles',
    kit,
    {
      [A]: spec("import '../v.vue';"),
      'v.vue': '<script lang="ts">import type { P } from "kit"; defineProps<P>();</script>',
    },
    ['a'],
  );
  bump('Sass', { sass: '1.0.0' }, { [A]: spec("import '../a.scss';"), 'a.scss': '' }, ['a']);
  bump('helpers', { tslib: '1.0.0' }, {}, ALL);
  bump('nothing uses it', kit, {}, FULL);
  bump('a chance word is no use', kit, { [A]: spec("const word = 'kit';") }, FULL);
});

describe('a dependency that nothing uses', () => {
  const idle = { idle: { dependencies: { kit: '*' } } };
  const made = project({ ...idle, kit: '1.0.0' }, { [A]: spec("import 'kit';") });

  test('is named when it makes the plan full', async () => {
    const { widenings } = await planChange(repoWith(made.files), made.bump('idle'));
    expect(widenings.map(({ detail }) => detail)).toEqual([
      'The change to package-lock.json cannot be traced: nothing imports, runs or names idle.',
    ]);
  });

  test('reaches the package that declares it, when it only follows one that is used', async () => {
    const root = { ...made.root, workspaces: ['site'], devDependencies: { vitest: '*', kit: '*' } };
    const site = { name: 'site', dependencies: { idle: '*' } };
    const lock = (kit, leaf) => {
      const installed = { ...made.installed, idle: { dependencies: { kit: '*', leaf: '*' } }, kit, leaf };
      const { packages, ...rest } = npmLock(root, installed);
      return { 'package-lock.json': { ...rest, packages: { ...packages, site } } };
    };
    const files = { 'package.json': root, 'site/package.json': site, 'site/page.test.ts': spec() };
    const repo = repoWith({ ...made.files, ...files, ...lock('1.0.0', '1.0.0') });
    expect(await outcome(repo, lock('2.0.0', '1.0.0'))).toEqual(['a', 'page']);
    expect(await outcome(repo, lock('2.0.0', '2.0.0'))).toEqual(FULL);
  });

  bump('reaches nothing if it only installs git hooks', { yorkie: '1.0.0' }, {}, []);
});

describe('types', () => {
  const typed = { '@types/kit': '1.0.0', kit: '1.0.0' };
  const tsJest = { ...JEST, 'ts-jest': '1.0.0' };
  const uses = { [A]: spec("import 'kit';") };
  const node = { '@types/node': '1.0.0' };
  bump('do not run', typed, uses, []);
  bump('as a peer of the runner', { ...node, vitest: { peerDependencies: { '@types/node': '*' } } }, {}, []);
  bump('reach importers under ts-jest', { ...typed, ...tsJest }, uses, ['a'], jest({ preset: 'ts-jest' }));
  bump('that are global', { ...node, ...tsJest }, {}, ALL, jest({ preset: 'ts-jest' }));
});

test("TypeScript reaches vitest's type tests, and no other", async () => {
  const files = {
    'test/a.test-d.ts': '',
    'vitest.config.ts': 'export default { test: { typecheck: { enabled: true } } };',
  };
  const made = project({ typescript: cli('tsc') }, files);
  expect(await outcome(repoWith(made.files), made.bump('typescript'))).toEqual(['type-tests:test/a.test-d.ts']);
});

test("a lockfile that is a test's data reaches that test", async () => {
  const reader = spec("import fs from 'node:fs';", "fs.readFileSync('test/data/yarn.lock');");
  const { files } = project({}, { [A]: reader, 'test/data/yarn.lock': '' });
  expect(await outcome(repoWith(files), { 'test/data/yarn.lock': '?' })).toEqual(['a']);
});

test("other languages' tests are left alone", async () => {
  const made = project(
    { kit: cli('kit') },
    {
      [A]: spec("import 'kit';"),
      'pyproject.toml': '[tool.pytest.ini_options]\n',
      'py/test_a.py': 'def test_a(): pass\n',
      'go/go.mod': 'module example.test/demo\n',
      'go/a_test.go': 'package a\n',
    },
  );
  expect(await outcome(repoWith(made.files), made.bump('kit'))).toEqual(['a']);
});

describe('runners and compilers', () => {
  const vitest = (text) => ({ 'vitest.config.ts': text });
  bump('a plugin', { plug: '1.0.0' }, vitest("import p from 'plug'; export default { plugins: [p()] };"), ALL);
  bump('a setup module', { kit: '1.0.0' }, vitest("export default { test: { setupFiles: ['kit/all'] } };"), ALL);
  bump('an alias', { kit: '1.0.0' }, vitest("export default { resolve: { alias: { x: 'kit' } } };"), ALL);
  bump('an environment', { jsdom: '1.0.0' }, {}, ALL);
  bump('a preload', { kit: '1.0.0' }, {}, ALL, { scripts: { test: 'NODE_OPTIONS=--import=kit vitest run' } });
  bump('a transform in the manifest', { kit: '1.0.0', ...JEST }, {}, ALL, jest({ transform: { x: 'kit' } }));
  bump('TypeScript under ts-jest', { typescript: cli('tsc'), ...JEST }, {}, ALL, jest({ preset: 'ts-jest' }));
  bump('a short Babel name', { 'babel-plugin-x': '1.0.0' }, { '.babelrc': { plugins: ['x'] } }, ALL);
  bump('a key of a config', { kit: '1.0.0' }, { 'postcss.config.js': 'export default { plugins: { kit: {} } };' }, ALL);
  bump(
    'a base tsconfig',
    { '@bases/node': '1.0.0' },
    { 'tsconfig.json': { extends: '@bases/node/tsconfig.json' } },
    ALL,
  );
  bump('a generator ahead', { kit: cli('gen') }, {}, ALL, { scripts: { pretest: 'gen', test: 'vitest run' } }, [
    'test-build',
  ]);
  bump('an install script', { kit: cli('gen') }, {}, ALL, { scripts: { postinstall: 'gen', test: 'vitest run' } });
  bump('not a hook installer', { husky: cli('husky') }, {}, [], { scripts: { prepare: 'husky', test: 'vitest run' } });
  bump('not a release tool', { kit: cli('ship') }, {}, [], { scripts: { release: 'ship', test: 'vitest run' } });
  bump(
    "not a linter's plugin",
    { 'eslint-plugin-jest': '1.0.0', ...JEST },
    { '.eslintrc': { plugins: ['jest'] } },
    [],
    jest(),
  );
  const steps = [{ run: 'npx gen' }, { uses: 'acme/alibi@v1', with: { command: 'run' } }];
  bump(
    'a step ahead of the checks',
    { kit: cli('gen') },
    { '.github/workflows/ci.yml': { jobs: { checks: { steps } } } },
    ALL,
  );
});

describe('declared commands', () => {
  const packages = { eslint: cli('eslint'), 'lint-rules': '1.0.0', kit: '1.0.0' };
  const files = {
    [A]: spec("import '../src/kit';"),
    'src/kit.ts': "import 'kit';",
    'eslint.config.js': "import 'lint-rules';",
    'db/a.sql': '',
    'a.md': '',
  };

  test('a tool reaches every command that may start it, and a library only whole ones', async () => {
    const checks = {
      unit: UNIT,
      whole: { type: 'lint', inputs: ['db/**'], run: 'make lint' },
      migrate: { type: 'migration', inputs: ['db/**'], job: 'migrate' },
      each: { type: 'lint', files: ['test/other.test.ts'], run: 'npx eslint {files}' },
      prose: { type: 'docs', files: ['*.md'], inputs: ['db/**'], job: 'prose' },
      sql: { type: 'lint', inputs: ['db/**'], run: 'ruff check db' },
    };
    const made = project(packages, { ...files, ...config(checks) });
    const repo = repoWith(made.files);
    for (const tool of ['eslint', 'lint-rules'])
      expect(await outcome(repo, made.bump(tool))).toEqual([
        'each:test/other.test.ts',
        'migrate',
        'prose:a.md',
        'whole',
      ]);
    expect(await outcome(repo, made.bump('kit'))).toEqual(['a', 'migrate', 'prose:a.md', 'whole']);
  });

  test('a glob that accounts for an untraced lockfile does not hide it from tests', async () => {
    const checks = { unit: UNIT, json: { type: 'lint', inputs: ['*.json', '*.yaml'], run: 'ruff check' } };
    const made = project({ ...packages, unused: '1.0.0' }, { ...files, ...config(checks) });
    const repo = repoWith(made.files);
    for (const change of [made.bump('unused'), { 'package-lock.json': '{' }, { 'pnpm-workspace.yaml': 'hoist: false' }])
      expect(await outcome(repo, change)).toEqual(['a', 'json', 'other']);
  });

  test('a closed boundary may still load any installed package', async () => {
    const boundaries = [{ in: 'test/b.test.ts', reaches: [], why: 'none of ours' }];
    const loader = { 'test/b.test.ts': spec('', 'await import(process.env.X);') };
    const made = project(packages, { ...files, ...loader, ...config({ unit: UNIT }, { boundaries }) });
    expect(await outcome(repoWith(made.files), made.bump('kit'))).toEqual(['a', 'b']);
  });
});

describe('several projects', () => {
  const inner = project({ kit: '1.0.0' }, { 'test/inner.test.ts': spec("import 'kit';"), 'test/other.test.ts': null });
  const under = (files) => Object.fromEntries(Object.entries(files).map(([path, value]) => [`web/${path}`, value]));

  test('each has its own lockfile', async () => {
    const outer = project(
      { kit: '1.0.0' },
      { [A]: spec("import 'kit';"), ...under(inner.files) },
      { scripts: { test: 'vitest run --dir test' } },
    );
    const repo = repoWith(outer.files);
    expect(await outcome(repo, outer.bump('kit'))).toEqual(['a']);
    expect(await outcome(repo, under(inner.bump('kit')))).toEqual(['web-unit:web/test/inner.test.ts']);
  });

  test("a job is left alone by another member's library", async () => {
    const lock = (version) => {
      const { packages } = npmLock({}, { kit: version });
      return {
        'package-lock.json': {
          lockfileVersion: 3,
          packages: { ...packages, web: { dependencies: { kit: '*' } }, api: {} },
        },
      };
    };
    const job = (name) => ({ type: 'unit', inputs: [`${name}/**`], job: name });
    const repo = repoWith({
      'package.json': { workspaces: ['web', 'api'] },
      'web/package.json': { name: 'web', dependencies: { kit: '*' } },
      'web/main.js': "import 'kit';",
      'api/package.json': { name: 'api' },
      'api/main.js': '',
      ...lock('1.0.0'),
      ...config({ web: job('web'), api: job('api') }),
    });
    expect(await outcome(repo, lock('1.0.1'))).toEqual(['web']);
  });
});

test('a lockfile that only counts as changed stands for any edit', async () => {
  const repo = Repo.with(project({}).files);
  const base = repo.git('rev-parse', 'HEAD');
  repo.git('update-index', '--chmod=+x', 'package-lock.json');
  repo.git('commit', '-qm', 'Change the mode');
  const { plan } = await planRepository({ cwd: repo.root, base, head: 'HEAD' });
  expect(plan.skipped).toEqual([]);
});

test("a bump changes the digests of the package's users alone", async () => {
  const made = project({ kit: '1.0.0' }, { [A]: spec("import 'kit';") });
  expect(await expectGraphLaws(new MemoryRepo(made.files), made.bump('kit'))).toEqual({ reached: 1, kept: 1 });
});
