import { describe, expect, test } from 'vitest';
import { planLocally } from '../../../../src/app/plan/local.js';
import { manifest, spec } from '../../../support/projects.js';
import { Repo } from '../../../support/repo.js';
import { A, reaches, reachesAll, reachesNone, selects } from './cases.js';

const script = (line, extra) => ({
  'package.json': manifest({ scripts: { test: line }, devDependencies: {}, ...extra }),
});
const setup = { 'support/setup.ts': "import './clock';", 'support/clock.ts': '' };

describe('what feeds the tests', () => {
  reachesAll(
    'vitest setup, through a merged config',
    {
      ...setup,
      'base.ts': "export const base = { test: { setupFiles: ['support/setup.ts'] } };",
      'vitest.config.ts':
        "import { mergeConfig } from 'vitest/config';\nimport { base } from './base';\nexport default mergeConfig(base, { test: { globals: true } });",
    },
    'support/clock.ts',
  );
  reachesAll(
    'jest setup, added after the fact',
    {
      ...setup,
      ...script('jest'),
      'jest.config.js':
        "const config = { setupFiles: [] };\nconfig.setupFiles.push('<rootDir>/support/setup');\nmodule.exports = config;",
    },
    'support/clock.ts',
  );
  reachesAll(
    'a mocha require',
    { ...setup, ...script('mocha'), '.mocharc.yml': 'extension: [ts]\nrequire: support/setup.ts' },
    'support/clock.ts',
  );
  reachesAll('a node preload', { ...setup, ...script('node --import ./support/setup.ts --test') }, 'support/clock.ts');
  reachesAll(
    'a script that runs first',
    { ...setup, ...script('node support/setup.ts && vitest run') },
    'support/clock.ts',
  );
  reachesAll('a deleted config', { 'vitest.config.ts': 'export default {};' }, { 'vitest.config.ts': null });
  reachesAll(
    "a Babel config's plugin",
    { '.babelrc': { plugins: ['./tools/plugin.js'] }, 'tools/plugin.js': '' },
    'tools/plugin.js',
  );
  reachesAll("jest's mock of a package", { ...script('jest'), '__mocks__/axios.js': '' }, '__mocks__/axios.js');
  reachesAll(
    'setup that cannot be read',
    { 'vitest.config.ts': 'export default { test: { setupFiles: process.env.SETUP } };' },
    'README.md',
  );
  reachesAll(
    'global types, under ts-jest',
    {
      ...script('jest'),
      'jest.config.js': "module.exports = { transform: { ...require('ts-jest').createDefaultPreset().transform } };",
      'src/g.ts': '',
    },
    { 'src/g.ts': 'declare global {}' },
  );
  reachesAll(
    'setup behind an unknown launcher',
    {
      'src/setupTests.js': '',
      '.github/alibi.yml': {
        version: 1,
        checks: { unit: { type: 'unit', files: ['test/*.ts'], run: 'react-scripts test {files}' } },
      },
    },
    'src/setupTests.js',
  );
  reachesAll('an env file that one test also imports', { 'src/other.ts': "import '../.env?raw';", '.env': '' }, '.env');
  reaches('a mock of a package', { [A]: spec("vi.mock('axios');"), '__mocks__/axios.js': '' }, '__mocks__/axios.js');
  reachesNone(
    'a test that goes with its snapshot',
    { [A]: spec(), 'test/__snapshots__/a.test.ts.snap': '' },
    { [A]: null, 'test/__snapshots__/a.test.ts.snap': null },
  );
  reachesAll('flags in mocha.opts', { ...script('mocha test/*.ts'), 'test/mocha.opts': '--require ./x' }, 'README.md');
  reachesNone("a linter's config", { 'eslint.config.js': '' }, 'eslint.config.js');
  reachesNone(
    "a library build's entry",
    { 'src/a.ts': '', 'vite.config.ts': "export default { build: { lib: { entry: './src/a.ts' } } };" },
    'src/a.ts',
  );
  reaches(
    'a manual mock',
    { [A]: spec("vi.mock('../src/a');"), 'src/a.ts': '', 'src/__mocks__/a.ts': '' },
    'src/__mocks__/a.ts',
  );
  reaches(
    'an actual module, with a type argument',
    { [A]: spec("await vi.importActual<T>('../src/a');"), 'src/a.ts': '' },
    'src/a.ts',
  );
  reaches(
    'a snapshot',
    { [A]: spec(), 'test/__snapshots__/a.test.ts.snap': '' },
    { 'test/__snapshots__/a.test.ts.snap': null },
  );
  reaches(
    "one project's setup",
    {
      ...setup,
      [A]: spec(),
      'vitest.config.ts':
        "export default { test: { projects: [{ test: { include: ['test/a.*'], setupFiles: 'support/setup.ts' } }, { test: { include: ['test/o*'] } }] } };",
    },
    'support/clock.ts',
  );
  selects(
    'tests that cannot be listed',
    { 'vitest.config.ts': 'export default { test: { include: [process.env.ONLY] } };' },
    'README.md',
    ['unreadable-runner-config'],
  );
});

describe('discovery', () => {
  async function discover(files) {
    const { suites, plan } = await planLocally({ cwd: Repo.with(files).root });
    return { suites, checks: [...plan.selected, ...plan.skipped].map(({ id }) => id).sort(), state: plan.state };
  }
  const tests = (...paths) => Object.fromEntries(paths.map((path) => [path, "it('works', () => {});"]));

  test('configs that scripts name, with their environment', async () => {
    const { suites, checks } = await discover({
      'package.json': {
        scripts: {
          'test:watch': 'vitest -c unit.config.ts',
          test: 'cross-env TZ=UTC vitest run -c unit.config.ts --coverage',
          e2e: 'playwright test',
        },
      },
      'pnpm-lock.yaml': '',
      'unit.config.ts':
        "import { configDefaults } from 'vitest/config';\nexport default { test: { exclude: [...configDefaults.exclude, 'e2e/**'] } };",
      'playwright.config.ts': "export default { testDir: 'e2e' };",
      'e2e/b.spec.ts': "import { test } from '@playwright/test';",
      ...tests('a.test.ts'),
    });
    expect(checks).toEqual(['e2e:e2e/b.spec.ts', 'unit:a.test.ts']);
    expect(suites.unit).toMatchObject({
      env: { TZ: 'UTC' },
      run: expect.stringMatching(/^pnpm exec vitest run .*-c unit.config.ts .*\{files\}$/),
    });
    expect([suites.unit.run, suites.unit.full].map((command) => command.includes('--coverage'))).toEqual([false, true]);
  });

  test.each([
    ['vitest --coverage run', 'vitest run --coverage --reporter'],
    ['vitest --sequence.shuffle run', 'vitest run --sequence.shuffle --reporter'],
    ['vitest run --globals unit', 'vitest run --globals --reporter'],
    ['vitest run --mode run', 'vitest run --mode=run --reporter'],
    ['vitest run --isolate false --maxWorkers 2', 'vitest run --isolate=false --maxWorkers=2 --reporter'],
    ['jest --ci unit', 'jest --ci --'],
    ['jest --no-cache unit', 'jest --no-cache --'],
  ])('in "%s", no flag takes a word that is not its value', async (line, full) => {
    const { suites } = await discover({
      'package.json': { scripts: { test: line } },
      ...tests('a.test.js', 'b-unit.test.js'),
    });
    expect(suites.unit.full ?? suites.unit.run).toContain(full);
  });

  test("jest's regular expressions, from a config in a subfolder", async () => {
    const { suites, checks } = await discover({
      'package.json': {
        scripts: { test: 'jest', 'test:e2e': 'jest --config ./test/jest-e2e.json' },
        jest: { rootDir: 'src', testRegex: '.*\\.spec\\.ts$', testPathIgnorePatterns: ['/old/'] },
      },
      'test/jest-e2e.json': { rootDir: '.', testRegex: '.e2e-spec.ts$' },
      ...tests('src/a.spec.ts', 'src/a.ts', 'src/old/b.spec.ts', 'test/app.e2e-spec.ts'),
    });
    expect(checks).toEqual(['e2e:test/app.e2e-spec.ts', 'unit:src/a.spec.ts']);
    expect(suites.unit).toMatchObject({ files: ['src/**/*.spec.ts'], exclude: ['src/old/**'] });
  });

  test("mocha's folders, which a whole run must still name", async () => {
    const { suites, checks } = await discover({
      ...script('nyc mocha --recursive spec'),
      ...tests('spec/a.js', 'spec/deep/b.js'),
    });
    expect(checks).toEqual(['unit:spec/a.js', 'unit:spec/deep/b.js']);
    expect(suites.unit.full).toMatch(/^npx --no-install nyc mocha .* spec$/);
  });

  test('packages that test alike share a suite, and each has its own scripts', async () => {
    const member = (name) => ({
      [`packages/${name}/package.json`]: { name, scripts: { test: 'jest', build: 'tsc' } },
      ...tests(`packages/${name}/a.test.js`),
    });
    const { suites, checks } = await discover({
      'package.json': {
        workspaces: ['packages/*'],
        scripts: {
          build: 'turbo run build',
          lint: 'eslint .',
          'lint:fix': 'eslint . --fix',
          typecheck: 'tsc --noEmit',
        },
      },
      ...member('one'),
      ...member('two'),
    });
    expect(checks).toEqual([
      'build:packages/one',
      'build:packages/two',
      'lint',
      'typecheck',
      'unit:packages/one/a.test.js',
      'unit:packages/two/a.test.js',
    ]);
    expect([suites.unit.cwd, suites.build.cwd]).toEqual(['{package}', '{package}']);
  });

  test('what a test script runs after its runner, other modes and unknown browsers are checks too', async () => {
    const scripts = { test: 'vitest run && node smoke.js', 'test:old': 'LEGACY=1 vitest run', e2e: 'cypress run' };
    const { suites, checks } = await discover({ 'package.json': { scripts }, ...tests('a.test.js') });
    expect(checks).toEqual(['e2e', 'test:.', 'unit-legacy:a.test.js', 'unit:a.test.js']);
    expect([suites.test.run, suites['unit-legacy'].env]).toEqual(['node smoke.js', { LEGACY: '1' }]);
  });

  test('a script that wraps a runner, or uses shell variables, is kept', async () => {
    expect((await discover({ ...script('react-scripts test', { jest: {} }), ...tests('a.test.js') })).checks).toEqual([
      'test:.',
    ]);
    expect((await discover({ ...script('DB=$URL vitest run'), ...tests('a.test.js') })).suites.unit.run).toMatch(
      /^npm run test -- /,
    );
  });

  test('a script that names tests which no known runner finds is a check', async () => {
    const scripts = {
      test: 'vitest run --dir src',
      'test:deno': 'deno test runtime/deno',
      'test:size': 'node tools/size.js',
    };
    expect(
      await discover({
        'package.json': { scripts },
        ...tests('src/a.test.js', 'runtime/deno/b.test.ts', 'tools/size.js'),
      }),
    ).toMatchObject({ checks: ['test-deno:.', 'unit:src/a.test.js'], state: 'SUFFICIENT_TARGETED' });
  });

  test('an unknown runner is one check of its package', async () => {
    expect(await discover({ ...script('tap'), ...tests('a.test.js') })).toMatchObject({
      checks: ['test:.'],
      state: 'SUFFICIENT_TARGETED',
    });
  });

  test('a repository with no checks is never called sufficient', async () => {
    expect(await discover(script('echo "no tests" && exit 1'))).toMatchObject({
      checks: [],
      state: 'INSUFFICIENT_EVIDENCE',
    });
  });
});
