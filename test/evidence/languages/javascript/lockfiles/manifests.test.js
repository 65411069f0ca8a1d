import { describe, expect, test } from 'vitest';
import { repoWith } from '../../../../support/changes.js';
import { spec } from '../../../../support/projects.js';
import { sample } from './samples.js';
import { config, FULL, npmLock, outcome, project, UNIT } from './support.js';

const A = 'test/a.test.ts';
const ALL = ['a', 'other'];

function editable(files = {}, fields = {}) {
  const made = project({ kit: '1.0.0' }, { [A]: spec("import 'kit';"), ...files }, fields);
  const repo = repoWith(made.files);
  return { ...made, edit: (changed, more) => outcome(repo, { 'package.json': { ...made.root, ...changed }, ...more }) };
}

test('a field that describes the package reaches no test, and any other reaches all', async () => {
  const { edit } = editable();
  expect(await edit({ version: '2.0.0', description: 'New', keywords: ['a'] })).toEqual([]);
  for (const fields of [{ type: 'commonjs' }, { name: 'new' }, { packageManager: 'npm@11.0.0' }, { mystery: 1 }])
    expect(await edit(fields)).toEqual(ALL);
});

test('the order of conditions counts', async () => {
  const { edit } = editable({}, { exports: { node: './a.js', default: './b.js' } });
  expect(await edit({ exports: { default: './b.js', node: './a.js' } })).toEqual(ALL);
});

test.each([
  "import pkg from '../package.json';",
  "import { version } from '../package.json';",
  "import pkg from '../package.json';\nuse(pkg.name, pkg);",
  "import pkg from '../package.json';\nuse(pkg.name, pkg['version']);",
  "const { version } = require('../package.json');",
  "import fs from 'node:fs'; fs.readFileSync(new URL('../package.json', import.meta.url));",
  "import fs from 'node:fs'; export const read = (path) => fs.readFileSync(path);",
  "findUp('package.json');",
  "import 'read-package-up';",
  'process.env.npm_package_version;',
])('a version reaches code with %s', async (code) => {
  const { edit } = editable(
    { [A]: spec("import '../src/a';"), 'src/a.ts': code },
    { dependencies: { 'read-package-up': '*' } },
  );
  expect(await edit({ version: '2.0.0' })).toEqual(['a']);
});

test('an import that takes only other fields is not reached', async () => {
  const { edit } = editable({ [A]: spec("import pkg from '../package.json';", 'use(pkg.version);') });
  expect(await edit({ description: 'New' })).toEqual([]);
  expect(await edit({ version: '2.0.0' })).toEqual(['a']);
});

test('files that the manifest names for a compiler still count beside a new version', async () => {
  const { edit } = editable({ 'tools/plugin.js': '' }, { babel: { plugins: ['./tools/plugin.js'] } });
  expect(await edit({ version: '2.0.0' }, { 'tools/plugin.js': '1;' })).toEqual(ALL);
});

describe('dependencies', () => {
  const withKit = ({ root, installed }, range, version) => {
    const fields = { devDependencies: { ...root.devDependencies, kit: range } };
    const { kit: _kit, ...others } = installed;
    return [fields, { 'package-lock.json': npmLock(fields, version ? { ...others, kit: version } : others) }];
  };

  test('go by the lockfile where it agrees with them', async () => {
    const made = editable();
    expect(await made.edit(...withKit(made, '^2.0.0', '2.0.0'))).toEqual(['a']);
    expect(await made.edit(...withKit(made, '^1.0.0', '1.0.0'))).toEqual([]);
    expect(await made.edit(withKit(made, '^2.0.0')[0])).toEqual(ALL);
    expect(await made.edit(withKit(made, '^2.0.0')[0], withKit(made, '^1.0.0', '1.0.0')[1])).toEqual(ALL);
    expect(await made.edit({ overrides: { kit: '9.0.0' } }, made.bump('kit'))).toEqual(['a']);
    expect(await made.edit({ overrides: { kit: '9.0.0' } })).toEqual(ALL);
  });

  test('one that is removed reaches what used it', async () => {
    const made = editable();
    const [fields, lock] = withKit(made);
    expect(await made.edit(fields, lock)).toEqual(['a']);
    expect(await made.edit(fields, { ...lock, [A]: spec() })).toEqual(['a']);
    expect(await editable({ [A]: spec() }).edit(fields, lock)).toEqual(FULL);
  });

  test('one that is removed with the script that ran it reaches what a bump would', async () => {
    const scripts = { test: 'vitest run' };
    const made = editable({ [A]: spec() }, { scripts: { ...scripts, release: 'kit' } });
    const [fields, lock] = withKit(made);
    expect(await made.edit({}, made.bump('kit'))).toEqual([]);
    expect(await made.edit({ ...fields, scripts }, lock)).toEqual([]);
  });

  test('one that is added reaches its new user, and needs one', async () => {
    const { root, installed, edit } = editable();
    const fields = { devDependencies: { ...root.devDependencies, fresh: '*' } };
    const lock = { 'package-lock.json': npmLock(fields, { ...installed, fresh: '1.0.0' }) };
    expect(await edit(fields, { ...lock, [A]: spec("import 'kit'; import 'fresh';") })).toEqual(['a']);
    expect(await edit(fields, lock)).toEqual(FULL);
  });

  test("dropping one of the repository's own reaches all of the package", async () => {
    const { files, edit } = sample('pnpm-9.yaml');
    const { dependencies } = files['packages/b/package.json'];
    const b = { 'packages/b/package.json': { name: 'b', dependencies: { ...dependencies, a: undefined } } };
    const lock = edit(/ {6}a:\n.*\n.*link.*\n/g, '');
    expect(await outcome(repoWith(files), { ...b, ...lock })).toEqual(['addon', 'newer']);
  });
});

describe('scripts', () => {
  const scripts = {
    test: 'npm run gen && vitest run',
    gen: 'node -v',
    lint: 'eslint .',
    'test:watch': 'vitest',
    docs: 'typedoc',
  };
  const command = (run) => ({ type: 'lint', inputs: ['db/**'], run });
  const checks = {
    unit: UNIT,
    lint: command('npm run lint'),
    make: command('make'),
    job: { ...command(), job: 'job' },
  };

  test('an edit reaches what may run it', async () => {
    const { edit } = editable({ 'db/a.sql': '', ...config(checks) }, { scripts });
    const rewrite = (name, line = 'node x') => edit({ scripts: { ...scripts, [name]: line } });
    for (const name of ['docs', 'new']) expect(await rewrite(name)).toEqual(['job', 'make']);
    expect(await rewrite('test:watch', 'vitest --ui')).toEqual(['job', 'make']);
    for (const name of ['lint', 'prelint']) expect(await rewrite(name)).toEqual(['job', 'lint', 'make']);
    for (const name of ['test', 'gen', 'pretest', 'postinstall'])
      expect(await rewrite(name), name).toEqual(expect.arrayContaining(ALL));
    expect(await edit({ version: '2.0.0' })).toEqual([]);
    expect(await edit({ dependencies: { eslint: '^9.0.0' } })).toEqual(['a', 'job', 'lint', 'make', 'other']);
  });

  test('an edit of what a discovered command was made from reaches its tests', async () => {
    const made = { test: 'npm run unit', unit: 'vitest run' };
    expect(await editable({}, { scripts: made }).edit({ scripts: { ...made, pretest: 'node -v' } })).toEqual([
      ...ALL,
      'test-build',
    ]);
  });

  test.each(['nyc npm run inner', 'npm run test --prefix=lib', 'cd lib && npm test', 'turbo run inner'])(
    '%s may run any script',
    async (run) => {
      const lib = (inner) => ({ 'lib/package.json': { name: 'lib', scripts: { inner } } });
      const { edit } = editable({ ...lib('a'), 'db/a.sql': '', ...config({ unit: UNIT, lint: command(run) }) });
      expect(await edit({}, lib('b'))).toEqual(['lint']);
    },
  );

  test('a build script reaches the importers of its output', async () => {
    const lib = (build, docs) => ({
      'lib/package.json': { name: 'lib', main: 'dist/index.js', scripts: { build, docs } },
    });
    const files = { ...lib('tsc', 'a'), 'lib/src/index.ts': '', [A]: spec("import 'lib';"), ...config({ unit: UNIT }) };
    const { edit } = editable(files, { workspaces: ['lib'] });
    expect(await edit({}, lib('tsup', 'a'))).toEqual(['a']);
    expect(await edit({}, lib('tsc', 'b'))).toEqual([]);
  });

  test("an edit of a script or a version still counts beside one that reaches the manifest's whole package", async () => {
    const lib = (fields) => ({ 'lib/package.json': { name: 'lib', ...fields } });
    const reader = { [A]: spec("import '../src/a';"), 'src/a.ts': "findUp('package.json');" };
    const lint = { ...command('make'), files: ['test/other.test.ts'] };
    const { edit } = editable({ ...lib({}), ...reader, 'db/a.sql': '', ...config({ unit: UNIT, lint }) });
    const edited = { version: '2.0.0', scripts: { inner: 'b' } };
    for (const fields of [edited, { ...edited, type: 'module' }])
      expect(await edit({}, lib(fields))).toEqual(['a', 'lint:test/other.test.ts']);
  });

  test('a script that no longer starts the runner, or is gone, reaches its tests', async () => {
    const { edit } = editable(config({ unit: UNIT }), { scripts: { test: 'vitest run', ci: 'npm test' } });
    expect(await edit({ scripts: { test: 'vitest run', ci: 'node -v' } })).toEqual(ALL);
    expect(await edit({ scripts: { test: 'vitest run' } })).toEqual(ALL);
  });

  test('a script that the workflow runs ahead of the checks reaches them all', async () => {
    const steps = [{ uses: './.github/actions/setup' }, { uses: 'acme/alibi@v1', with: { command: 'run' } }];
    const { edit } = editable({
      '.github/workflows/ci.yml': { jobs: { checks: { steps }, other: { steps: [{ run: 'npm run docs' }] } } },
      '.github/actions/setup/action.yml': { runs: { steps: [{ run: 'npm ci\nnpm run seed' }] } },
    });
    expect(await edit({ scripts: { test: 'vitest run', seed: 'node -v' } })).toEqual(ALL);
    expect(await edit({ scripts: { test: 'vitest run', docs: 'node -v' } })).toEqual([]);
  });

  test('a version reaches a check that may publish it', async () => {
    const pack = { type: 'release', inputs: ['test/**'], run: 'npm pack' };
    expect(await editable(config({ unit: UNIT, pack })).edit({ version: '2.0.0' })).toEqual(['pack']);
  });
});
