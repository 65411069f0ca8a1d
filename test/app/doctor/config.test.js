import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { planLocally } from '../../../src/app/plan/local.js';
import { alibi } from '../../support/cli.js';
import { ids, spec, twoTests } from '../../support/projects.js';
import { Repo, scratch } from '../../support/repo.js';
import { cure, findings, paste } from './support.js';

const unit = { type: 'unit', files: ['test/*.test.ts'], run: 'vitest run {files}' };
const config = (more) => ({ '.github/alibi.yml': stringify({ version: 1, checks: { unit }, ...more }) });
const project = (files, more) => Repo.with({ ...twoTests, ...config(more), ...files });
const LOADER = 'export const load = (name) => import(name);\n';
const filesOf = (paths, text = '') => Object.fromEntries(paths.map((path) => [path, text]));

async function selectedBy(repo, change) {
  repo.commit();
  repo.commit(change);
  const { plan } = await planLocally({ cwd: repo.root, base: 'HEAD~', head: 'HEAD' });
  expect(plan.widenings).toEqual([]);
  return ids(plan.selected);
}

describe('costs', () => {
  test('open boundaries are ranked by the checks that they force, and their entries close them', async () => {
    const repo = project({
      'test/helper.ts': 'await import(process.env.A);\nawait import(process.env.B);\nawait import(process.env.C);\n',
      'test/far.ts': 'await import(process.env.D);\n',
      'test/near.ts': "import './far';\n",
      'test/c.test.ts': spec("import './helper';\nimport './near';"),
      'test/d.test.ts': spec("import './helper';"),
    });
    repo.commit({ 'README.md': '' });
    const found = await findings(repo, 'open-boundary');
    expect(found).toMatchObject([
      { paths: ['test/helper.ts'], cost: { checks: 2, runs: 2, commits: 1 }, gain: { runs: 1 } },
      { paths: ['test/far.ts'], cost: { checks: 1, runs: 1 }, gain: { runs: 1, together: true } },
    ]);
    expect(found[1].title).toBe('unit:test/c.test.ts always runs, because Alibi cannot tell what test/far.ts loads');
    expect(found[0].fix.confirm).toContain('guess');
    for (const finding of found) paste(repo, finding);
    expect(await findings(repo, 'open-boundary', 'idle-glob')).toEqual([]);
    expect(await selectedBy(repo, { 'README.md': 'more' })).toEqual([]);
    expect(await selectedBy(repo, { 'src/b.ts': '' })).toContain('unit:test/d.test.ts');
  });

  test('assumed boundaries are told once history has paid for them, together where they force the same checks', async () => {
    const loaders = { 'src/plugins/load.ts': LOADER, 'src/themes/load.ts': LOADER };
    const repo = project({ ...loaders, 'src/a.ts': "import './plugins/load';\nimport './themes/load';" });
    expect(await findings(repo, 'assumed-boundary')).toEqual([]);
    repo.commit({ 'src/b.ts': '' });
    expect((await cure(repo, 'assumed-boundary')).cost).toEqual({ runs: 1, commits: 1, checks: 1 });
  });

  test("the guess for a test's read holds the fixtures", async () => {
    const reader = spec("import { readFileSync } from 'node:fs';\nreadFileSync(process.env.SAMPLE);");
    const repo = project({ 'test/c.test.ts': reader, 'test/samples/a.txt': '' });
    await cure(repo, 'open-boundary');
    expect(await selectedBy(repo, { 'test/samples/a.txt': '1' })).toEqual(['unit:test/c.test.ts']);
  });

  test("the guess for a tool that product code starts holds the package's source", async () => {
    const repo = project({
      'tools/build.ts': "import { build } from 'vite';\nawait build();\n",
      'test/c.test.ts': spec("import '../tools/build';"),
      'src/c.ts': "import './a';",
      '.hooks/alone.ts': '',
    });
    repo.commit({ '.hooks/alone.ts': '1' });
    await cure(repo, 'assumed-boundary');
    expect(await selectedBy(repo, { 'src/b.ts': '2' })).toContain('unit:test/c.test.ts');
  });

  test('unaccounted paths are ranked by their gain, and inert is never offered without its condition', async () => {
    const odd = ['art/[id]/(x) 1.psd', ' lead.psd', 'back\\slash.psd', '!bang.psd'];
    const repo = project(filesOf(['site/a.psd', 'site/img/b.psd', 'unused/c.psd', ...odd]));
    for (const text of ['1', '2']) repo.commit({ 'site/a.psd': text });
    repo.commit(filesOf(odd, '1'));
    const found = await findings(repo, 'unaccounted-path');
    expect(found[0]).toMatchObject({ paths: ['site/a.psd', 'site/img/b.psd'], gain: { runs: 4, commits: 2 } });
    expect(found.slice(1).map(({ gain }) => gain)).toEqual(odd.map(() => ({ runs: 2, commits: 1, together: true })));
    for (const finding of found) {
      expect(finding.fix.confirm).toContain('reads what this adds');
      paste(repo, finding);
    }
    expect(await findings(repo, 'unaccounted-path', 'idle-glob')).toEqual([]);
    expect(await selectedBy(repo, { 'README.md': '', 'site/new.psd': '' })).toEqual([]);
    repo.commit({ 'site/build.rb': '' });
    expect(await findings(repo, 'unread-language')).toHaveLength(1);
  });

  test('only prose and pictures are offered as inert, however much the rest costs', async () => {
    const inputs = [
      '.nvmrc',
      '.nycrc',
      'Makefile',
      'site/Gemfile.lock',
      'patches/a.patch',
      'nx.json',
      'app/models/user.rb',
      'views/a.hbs',
      'db/schema.sql',
      'bin/setup',
      'words.txt',
      'app/assets/logo.png',
      'public/logo.svg',
      'e2e/home.png',
      'engine/a.php',
      'engine/mail/logo.png',
    ];
    const repo = project(filesOf([...inputs, 'site/a.psd']));
    for (const path of [...inputs, 'site/a.psd']) repo.commit({ [path]: '1' });
    const found = await findings(repo, 'unaccounted-path', 'guessed-read', 'unread-language');
    expect(found.flatMap(({ fix }) => fix.entry ?? [])).toEqual([expect.stringMatching(/- site\/\*\*\/\*\.psd\n$/)]);
  });

  test('a picture that only a linter accounts for is offered as inert, and data is not', async () => {
    const lint = { type: 'lint', inputs: ['art/**', 'data/**'], run: 'lint' };
    const users = filesOf(['src/a.ts', 'src/b.ts'], "import 'a-library';\n");
    const repo = project({ ...users, ...filesOf(['art/a.psd', 'data/a.yml']) }, { checks: { unit, lint } });
    for (const path of ['art/a.psd', 'data/a.yml']) repo.commit({ [path]: '1' });
    expect(await cure(repo, 'guessed-read')).toMatchObject({ paths: ['art/a.psd'], gain: { runs: 2 } });
    expect(await selectedBy(repo, { 'art/a.psd': '2' })).toEqual(['lint']);
  });

  test('a language that Alibi does not read is named, and no component takes it in', async () => {
    const repo = project({ 'src/models/user.rb': '', 'src/rates.csv': '' });
    repo.commit({ 'src/models/user.rb': '1' });
    repo.commit({ 'src/rates.csv': '1' });
    const found = await findings(repo, 'unread-language', 'unaccounted-path');
    expect(found[0].title).toBe('Alibi does not read Ruby, so an edit of src/models/user.rb runs everything');
    expect(found.flatMap(({ fix }) => fix.entry ?? [])).toEqual([]);
  });

  test('an entry that saves nothing is left out, and the cause is still named', async () => {
    const uses = spec("import '../src/index';");
    const repo = project({
      'src/index.ts': "export * from './a';\nexport * from './b';\n",
      'test/c.test.ts': spec("import '../src/index';\nawait import(process.env.A);"),
      'test/d.test.ts': uses,
      'test/e.test.ts': uses,
    });
    repo.commit({ 'src/a.ts': 'export const a = 2;\n' });
    const { stdout } = alibi(repo.root, ['doctor']);
    expect(stdout).toContain('No entry that Alibi can propose makes a measurable gain');
    expect(stdout).toContain('Many checks are selected through the index file src/index.ts');
    expect(stdout).not.toContain('boundaries:');
  });

  test('a file beside tested code is tied to that code, and not called inert', async () => {
    const repo = Repo.with({
      ...twoTests,
      'src/tax/rates.csv': '',
      'src/tax/x.ts': '',
      'src/a.ts': "import './tax/x';",
    });
    expect((await cure(repo, 'unaccounted-path')).fix.entry).not.toContain('inert');
    expect(await selectedBy(repo, { 'src/tax/rates.csv': '1' })).toEqual([expect.stringContaining('a.test.ts')]);
  });

  test.each([[{ paths: ['src/a.ts'] }], [{ risk: ['money'] }], [{ owners: ['@acme/money'] }]])(
    'a rule on %j costs what it added in the commits that matched',
    async (when) => {
      const components = { a: { paths: ['src/a.ts'], risk: ['money'] } };
      const policy = { inert: ['*.md', 'CODEOWNERS'], rules: [{ id: 'careful', when, full: true }] };
      const checks = { unit, docs: { type: 'docs', inputs: ['README.md'], run: 'mdl' } };
      const repo = project({ CODEOWNERS: '/src/a.ts @acme/money\n' }, { checks, components, policy });
      repo.commit({ 'src/a.ts': '1' });
      repo.commit({ 'src/b.ts': '1' });
      repo.commit({ 'src/a.ts': '2', '.github/workflows/other.yml': 'on: push' });
      expect(await cure(repo, 'rule-full')).toMatchObject({
        cost: { runs: 2, commits: 1, checks: 3 },
        gain: { runs: 1 },
      });
    },
  );
});

describe('faults', () => {
  test.each([
    ['checks.lint.inputs', { checks: { unit, lint: { type: 'lint', inputs: ['scr/**'], run: 'lint' } } }, 'fault'],
    ['checks.unit.inputs', { checks: { unit: { ...unit, inputs: ['README.md', 'scr/**'] } } }, 'advice'],
    ['components.a.paths', { components: { a: { paths: ['scr/**'] } } }, 'fault'],
    ['boundaries[0].in', { boundaries: [{ in: 'scr/**', reaches: [], why: 'x' }] }, 'fault'],
    ['boundaries[0].reaches', { boundaries: [{ in: 'src/a.ts', reaches: ['scr/**'], why: 'x' }] }, 'fault'],
    [
      'policy.rules[0].when.paths',
      { policy: { rules: [{ id: 'r', when: { paths: ['scr/**'] }, full: true }] } },
      'fault',
    ],
    ['policy.inert', { policy: { inert: ['scr/**'] } }, 'advice'],
    ['trust.classes.a.paths', { trust: { classes: { a: { paths: ['scr/**'] } } } }, 'fault'],
  ])('a glob in %s that matches nothing', async (key, more, severity) => {
    expect(await findings(project({}, more), 'idle-glob')).toMatchObject([
      { severity, title: `In ${key}, scr/** matches no file`, details: ['For scr/**, did you mean src/**?'] },
    ]);
  });

  test('a test that no suite owns', async () => {
    const finding = await cure(project({ 'src/[c].test.ts': spec() }), 'unowned-test');
    expect(finding).toMatchObject({ severity: 'fault', paths: ['src/[c].test.ts'] });
  });

  test('a tag or a risk that nothing has', async () => {
    const rules = [
      { id: 'a', when: { paths: ['src/**'] }, require: ['nothing'] },
      { id: 'b', when: { risk: ['none'] }, require: ['unit'] },
    ];
    const faults = (await findings(project({}, { policy: { rules } }))).filter(({ severity }) => severity === 'fault');
    expect(faults.map(({ code }) => code)).toEqual(['idle-risk', 'missing-tag']);
  });
});

describe('readiness', () => {
  test('from no config to a class that only lacks trials', async () => {
    const repo = Repo.with(twoTests);
    await cure(repo, 'discovered-suites');
    await cure(repo, 'no-classes');
    const [{ details }, ...others] = await findings(repo, 'not-ready', 'unclassed-paths');
    expect(others).toEqual([]);
    expect(details.map((line) => line.split(':')[0])).toEqual([
      'no-ledger',
      'no-comparisons',
      'bound-not-met',
      'unchallenged',
    ]);
  });

  test('paths in no class get a new one that overlaps no other', async () => {
    const repo = project({}, { trust: { classes: { other: { paths: ['src/a.ts'] } } } });
    const { fix } = await cure(repo, 'unclassed-paths');
    expect(fix.entry).toMatch(/other-2:\n +paths: \[README.md, package.json, src\/b.ts, test\/\*\*\]/);
  });

  test('the entry for a config in JSON is JSON', async () => {
    const [{ fix }] = await findings(Repo.with({ ...twoTests, '.github/alibi.json': { version: 1 } }), 'no-classes');
    expect([fix.file, JSON.parse(fix.entry).trust.classes]).toEqual(['.github/alibi.json', { all: { paths: ['**'] } }]);
  });

  test('the stage observe', async () => {
    expect((await cure(project({}, { trust: { stage: 'observe' } }), 'low-stage')).fix.entry).toContain('shadow');
  });
});

test('exits 0 with advice alone, 1 with a fault, and 2 when it cannot work', () => {
  const repo = project({ 'logo.psd': '' });
  const advised = alibi(repo.root, ['doctor']);
  expect(advised).toMatchObject({ status: 0, stderr: '' });
  expect(advised.stdout).toMatch(/Confirm first: .*\n\n# \.github\/alibi\.yml\npolicy:\n {2}inert:/);
  const faulty = alibi(repo.write({ 'src/c.test.ts': spec() }).root, ['doctor', '--json']);
  expect(faulty.status).toBe(1);
  expect(JSON.parse(faulty.stdout).findings[0]).toMatchObject({ code: 'unowned-test' });
  expect(alibi(repo.write({ '.github/alibi.yml': 'version: 2' }).root, ['doctor']).status).toBe(2);
  expect(alibi(scratch(), ['doctor']).status).toBe(2);
  expect(alibi(Repo.with().root, ['doctor']).stdout).toContain('No checks were found');
});
