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
      { paths: ['test/helper.ts'], cost: { checks: 2, runs: 2, commits: 1 } },
      { paths: ['test/far.ts'], cost: { checks: 1, runs: 1 } },
    ]);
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
    });
    repo.commit({ 'src/b.ts': '1' });
    await cure(repo, 'assumed-boundary');
    expect(await selectedBy(repo, { 'src/b.ts': '2' })).toContain('unit:test/c.test.ts');
  });

  test('unaccounted paths are ranked by history, and inert is never offered without its condition', async () => {
    const odd = { 'app/[id]/(x) 1.png': '', ' lead.cfg': '', 'back\\slash.cfg': '', '!bang': '' };
    const repo = project({ 'site/a.png': '', 'site/img/b.png': '', '.editorconfig': '', ...odd });
    for (const text of ['1', '2']) repo.commit({ 'site/a.png': text });
    repo.commit({ '.editorconfig': '1' });
    const found = await findings(repo, 'unaccounted-path');
    expect(found.map(({ paths, cost }) => [paths.length, cost.runs])).toEqual([
      [2, 4],
      [1, 2],
      [4, 0],
    ]);
    for (const finding of found) {
      expect(finding.fix.confirm).toContain('reads what this adds');
      paste(repo, finding);
    }
    expect(await findings(repo, 'unaccounted-path', 'idle-glob')).toEqual([]);
    expect(await selectedBy(repo, { 'README.md': '', 'site/new.png': '' })).toEqual([]);
  });

  test('what decides the installed packages, or sets up a tool, is never offered as inert', async () => {
    const setUp = ['.nvmrc', '.nycrc', 'Makefile', 'site/Gemfile.lock'];
    const repo = project(Object.fromEntries([...setUp, 'pnpm-lock.yaml', 'site/a.png'].map((path) => [path, ''])));
    const found = await findings(repo, 'unaccounted-path');
    expect(found.flatMap(({ paths }) => paths).sort()).toEqual([...setUp, 'site/a.png']);
    expect(found.flatMap(({ fix }) => fix.entry ?? [])).toEqual([expect.stringMatching(/- site\/a\.png\n$/)]);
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
      const repo = project({ CODEOWNERS: '/src/a.ts @acme/money\n' }, { components, policy });
      repo.commit({ 'src/a.ts': '1' });
      repo.commit({ 'src/b.ts': '1' });
      repo.commit({ 'src/a.ts': '2', '.github/workflows/other.yml': 'on: push' });
      expect((await cure(repo, 'rule-full')).cost).toEqual({ runs: 1, commits: 1, checks: 2 });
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
  const repo = project({ 'logo.png': '' });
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
