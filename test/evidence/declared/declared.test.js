// Plans under a written config: the example of docs/config.md.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compare } from '../../../src/git/comparison.js';
import { assembleEvidence } from '../../../src/evidence/index.js';
import { Git } from '../../../src/git/git.js';
import { plan as planInput, planRepository } from '../../../src/index.js';
import { ids, manifest, spec, twoTests } from '../../support/projects.js';
import { Repo } from '../../support/repo.js';

const [, EXAMPLE] = /```yaml\n([^]*?)```/.exec(
  readFileSync(new URL('../../../docs/config.md', import.meta.url), 'utf8'),
);
const CONFIG = '.github/alibi.yml';
const project = {
  [CONFIG]: EXAMPLE,
  '.github/CODEOWNERS': '* @acme/all\n/packages/auth/ @acme/security # theirs\n/packages/auth/public.ts @acme/all\n',
  'package.json': manifest({ workspaces: ['packages/*'] }),
  'eslint.config.js': 'export default [];\n',
  'packages/auth/package.json': { name: 'auth', main: 'index.ts' },
  'packages/auth/index.ts': '',
  'packages/auth/public.ts': '',
  'packages/ui/package.json': { name: 'ui', main: 'index.ts' },
  'packages/ui/index.ts': '',
  'packages/app/package.json': { name: 'app', dependencies: { ui: '*' } },
  'packages/app/app.test.ts': spec("import 'ui';"),
  'services/api/api.test.ts': spec(),
  'services/api/routes.yaml': 'a: 1\n',
  'db/001.sql': 'select 1;\n',
  'bin/cli.js': '',
  'test/cli.test.ts': spec("import { execSync } from 'node:child_process';", 'execSync(process.env.CLI);'),
};

async function planOf(change, files = project) {
  const repo = Repo.with(files);
  repo.commit(change);
  return (await planRepository({ cwd: repo.root, base: 'HEAD~1', head: 'HEAD' })).plan;
}

test.each([
  ['packages/ui/index.ts', ['build:packages/app', 'build:packages/ui', 'lint', 'unit:packages/app/app.test.ts']],
  ['packages/auth/public.ts', ['build:packages/auth', 'lint']],
  ['services/api/routes.yaml', ['lint', 'unit:services/api/api.test.ts']],
  ['db/001.sql', ['lint', 'migrate', 'unit:services/api/api.test.ts']],
  ['bin/cli.js', ['unit:test/cli.test.ts']],
  ['docs/guide.md', []],
])('%s selects %j', async (path, selected) => {
  const plan = await planOf({ [path]: 'changed();\n' });
  expect(plan.widenings).toEqual([]);
  expect(ids(plan.selected)).toEqual(selected);
});

test('a rule on owners follows CODEOWNERS', async () => {
  expect(await planOf({ 'packages/auth/index.ts': 'changed();\n' })).toMatchObject({
    state: 'FULL_VERIFICATION_REQUIRED',
    rules: [{ id: 'auth' }],
  });
});

test('a skip quotes the declared boundary that it rests on', async () => {
  const { skipped } = await planOf({ 'db/001.sql': '' });
  expect(skipped.find(({ path }) => path === 'test/cli.test.ts').reasons[1]).toEqual({
    code: 'declared-boundary',
    detail: 'test/cli.test.ts is declared to reach bin/**: only spawns our own CLI',
  });
});

test('a change of the config is full, keeps the policy of the base, and names what it removes', async () => {
  const loose =
    'version: 1\nchecks:\n  unit: { type: unit, files: ["**/*.test.ts"], run: "true" }\npolicy: { inert: ["**"] }\n';
  const { widenings } = await planOf({ [CONFIG]: loose, 'x.ini': '' });
  expect(widenings.map(({ code }) => code).sort()).toEqual([
    'rule-full',
    'suite-removed',
    'suite-removed',
    'suite-removed',
    'suite-rewritten',
    'unaccounted-path',
  ]);
});

test('a change that repairs the config is planned', async () => {
  expect((await planOf({ [CONFIG]: EXAMPLE }, { ...project, [CONFIG]: 'nonsense' })).state).toBe(
    'FULL_VERIFICATION_REQUIRED',
  );
});

const withSuites = (checks) => ({ ...twoTests, [CONFIG]: { version: 1, checks } });
const UNIT = { type: 'unit', files: ['test/*.test.ts'], run: 'npx vitest run {files}' };

test("a formatter's catch-all accounts for nothing, and a suite with no inputs always runs", async () => {
  const files = withSuites({
    unit: UNIT,
    format: { type: 'lint', inputs: ['**'], run: 'x' },
    audit: { type: 'security', run: 'x' },
  });
  expect((await planOf({ 'x.ini': '' }, files)).state).toBe('FULL_VERIFICATION_REQUIRED');
  expect(ids((await planOf({ 'README.md': '' }, files)).selected)).toEqual(['audit', 'format']);
});

test('a test that no suite owns or excludes is named', async () => {
  const change = { 'src/stray.test.ts': spec() };
  expect(await planOf(change, withSuites({ unit: UNIT }))).toMatchObject({
    state: 'INSUFFICIENT_EVIDENCE',
    widenings: [{ path: 'src/stray.test.ts' }],
  });
  expect((await planOf(change, withSuites({ unit: { ...UNIT, exclude: ['src/**'] } }))).state).toBe(
    'SUFFICIENT_TARGETED',
  );
});

test('a test in a language that no provider reads always runs', async () => {
  const files = {
    ...withSuites({ unit: UNIT, shell: { type: 'unit', files: ['t/*.bats'], run: 'bats {files}' } }),
    't/a.bats': '',
  };
  expect(ids((await planOf({ 'README.md': '' }, files)).selected)).toEqual(['shell:t/a.bats']);
});

test('a provider that fails widens the plan', async () => {
  const repo = Repo.with(twoTests);
  const { input } = await assembleEvidence({
    comparison: await compare(await Git.open(repo.root), ['HEAD'], 'HEAD'),
    base: 'a',
    head: 'b',
    gaps: [],
    config: { version: 1, checks: { unit: { ...UNIT, inputs: ['src/**'] } } },
    providers: [{ id: 'broken', version: '1', survey: () => Promise.reject(new Error('boom')) }],
  });
  expect(planInput(input)).toMatchObject({ skipped: [], widenings: [{ code: 'provider-failed' }] });
});
