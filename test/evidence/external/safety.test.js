import { truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { explain } from '../../../src/app/plan/explain.js';
import { planLocally } from '../../../src/app/plan/local.js';
import { planEvent } from '../../../src/app/plan/event.js';
import { parseConfig } from '../../../src/config/parse.js';
import { changedPaths, ids } from '../../support/projects.js';
import { link, scratch } from '../../support/repo.js';
import { FILE, planWith, project, sample } from './support.js';

const [A, B] = ['test/a.test.js', 'test/b.test.js'];
const [JEST, LCOV] = [{ format: 'jest' }, { format: 'lcov' }];
const covers = (file, name = A) => `TN:${name}\nSF:${file}\nDA:1,1\nend_of_record\n`;
const plan = (repo, options) => planLocally({ cwd: repo.root, base: 'main', ...options });
const age = (repo) => utimesSync(join(repo.root, FILE), 1000, 1000);

describe('a finding only adds', () => {
  test('a check that it leaves out still runs, and one that is reached keeps its chain', async () => {
    const imports = "import '../src/a.js';";
    const { outcome, reasons } = await planWith(
      project(JEST, { files: { [A]: imports, [B]: imports } }),
      A,
      'src/a.js',
    );
    expect(outcome).toEqual([A, B]);
    expect(reasons[0]).toBe(`src/a.js → ${A}:1`);
  });

  test('it accounts for no path', async () => {
    const files = { 'src/data.txt': '' };
    expect((await planWith(project(JEST, { files }), A, 'src/data.txt')).outcome).toEqual(['unaccounted-path']);
    expect((await planWith(project(LCOV, { files }), covers('src/data.txt'), 'src/data.txt')).outcome).toEqual([
      'unaccounted-path',
    ]);
  });

  test('it closes no boundary, and makes no check complete', async () => {
    const repo = project(LCOV, {
      files: { [A]: 'eval(process.argv[2]);' },
      checks: { smoke: { type: 'smoke', run: 'true' } },
    });
    const {
      plan: { selected },
    } = await planWith(repo, covers('src/a.js'));
    expect(selected.map(({ completeness }) => completeness)).toEqual(['UNKNOWN', 'OPAQUE_BOUNDARY']);
  });

  test('it does not pass for the check that a component lacks', async () => {
    const repo = project(JEST, { files: { 'db/a.sql': '' }, config: { components: { db: { paths: ['db/*.sql'] } } } });
    expect((await planWith(repo, A, 'db/a.sql')).outcome).toEqual(['uncovered-component']);
  });
});

describe('which checks', () => {
  const checks = {
    build: { type: 'build', each: 'package', run: 'npm run build -w {package}' },
    deploy: { type: 'smoke', inputs: ['packages/web/**'], job: 'deploy' },
  };
  const selected = async (entry, content) =>
    ids((await planWith(project(entry, { checks }), content, 'README.md')).plan.selected);

  test("a project's are those of its package, its files and its inputs", async () => {
    expect(await selected({ format: 'nx-affected' }, ['storefront'])).toEqual([
      'build:packages/web',
      'deploy',
      'unit:packages/web/web.test.js',
    ]);
  });

  test("a test's are those that run tests", async () => {
    expect(await selected(JEST, 'packages/ui/ui.test.js')).toEqual(['unit:packages/ui/ui.test.js']);
  });

  test('`suites` limits them', async () => {
    expect(await selected({ format: 'nx-affected', suites: ['build'] }, ['storefront'])).toEqual([
      'build:packages/web',
    ]);
  });

  test('a covered file brings what it imports, and a type-only import does not hide another', async () => {
    const files = {
      'src/a.js': "import './b.js';",
      'src/b.js': "import './idle.js';",
      'src/t.ts': "import type { T } from './idle.js';",
    };
    const { outcome, reasons } = await planWith(project(LCOV, { files }), covers('src/t.ts') + covers('src/a.js'));
    expect(outcome).toEqual([A]);
    expect(reasons[0]).toContain('src/idle.js → src/b.js:1 → src/a.js:1');
  });
});

describe('a file that cannot be used is reported, and everything runs', () => {
  async function expectTrouble(planning, code, text) {
    const {
      plan: { state, widenings, skipped },
      warnings,
    } = await planning;
    expect({ state, skipped }).toEqual({ state: 'FULL_VERIFICATION_REQUIRED', skipped: [] });
    expect(widenings).toMatchObject([{ code: `findings-${code}`, path: FILE, detail: expect.stringContaining(text) }]);
    expect(warnings).toEqual([widenings[0].detail]);
  }

  test('missing', () => expectTrouble(planWith(project(JEST), null), 'missing', `The Jest file ${FILE} is missing.`));
  test('not valid', () =>
    expectTrouble(planWith(project({ ...JEST, optional: true }), '["a'), 'unreadable', 'is not valid JSON'));
  test('a folder', () =>
    expectTrouble(plan(project(JEST, { files: { [`${FILE}/x.md`]: '' } })), 'unreadable', 'is not a file'));
  test('for an unknown suite', () =>
    expectTrouble(planWith(project({ ...JEST, suites: ['unti'] }), A), 'unreadable', 'unti'));
  test('naming a test that is gone', () =>
    expectTrouble(planWith(project(JEST), `${A}\ntest/gone.test.js`), 'stale', 'names test/gone.test.js,'));
  test('naming a test that the change deletes', () =>
    expectTrouble(planWith(project(JEST), A, { [A]: null }), 'stale', `names ${A},`));
  test('naming an unknown project', () =>
    expectTrouble(planWith(project({ format: 'nx-affected' }), ['gone']), 'stale', 'names gone,'));
  test('holding something else', () =>
    expectTrouble(planWith(project(JEST), 'KEY=value'), 'stale', 'names a line that is no name'));
  test('covering other files', () =>
    expectTrouble(planWith(project(LCOV), covers('dist/x.js')), 'stale', 'covers no file'));
  test('of other tests', () =>
    expectTrouble(planWith(project(LCOV), covers('src/a.js', 'all')), 'stale', 'names all,'));
  test('of another commit', () =>
    expectTrouble(
      planWith(project({ format: 'turbo-graph' }), sample('turbo-dry.json')),
      'stale',
      'at another commit',
    ));
  test('committed', () => expectTrouble(plan(project(JEST, { files: { [FILE]: '' } })), 'stale', 'is committed'));

  test('behind a link that leaves the checkout', async () => {
    const outside = join(scratch(), 'list');
    writeFileSync(outside, A);
    await expectTrouble(planWith(project(JEST), link(outside)), 'unreadable', 'lies outside the checkout');
  });

  test('too large', async () => {
    const repo = project(JEST, { files: { '.gitignore': 'out\n' } }).write({ [FILE]: '' });
    truncateSync(join(repo.root, FILE), 129 * 1024 * 1024);
    await expectTrouble(plan(repo), 'unreadable', 'is larger than 128 MiB');
  });

  test('older than an edit', async () => {
    const repo = project(JEST).write({ [FILE]: A, 'src/a.js': 'edited();' });
    age(repo);
    await expectTrouble(plan(repo), 'stale', 'was written before src/a.js last changed');
  });

  test('when the head is not what is checked out', async () => {
    const repo = project(JEST);
    const head = repo.commit({ 'src/a.js': 'edited();' });
    repo.commit({ 'src/b.js': 'edited();' });
    await expectTrouble(
      plan(repo.write({ [FILE]: A }), { base: `${head}~1`, head }),
      'stale',
      'another commit is being planned',
    );
  });
});

describe('only a warning', () => {
  test.each([
    [{ ...JEST, optional: true }, null, 'src/idle.js', [], 'is missing'],
    [JEST, 'src/b.js', 'src/idle.js', [], 'names src/b.js, for which there is no check'],
    [JEST, A, {}, [], `names ${A}, though nothing changed`],
    [
      LCOV,
      covers('src/idle.js') + covers('src/a.js', 'test/gone.test.js'),
      'src/idle.js',
      [A],
      'names test/gone.test.js',
    ],
  ])('%j with %j', async (entry, content, change, expected, text) => {
    const { outcome, warnings } = await planWith(project(entry), content, change);
    expect(outcome).toEqual(expected);
    expect(warnings).toEqual([expect.stringContaining(text)]);
  });
});

test('coverage may be older than the change', async () => {
  const repo = project(LCOV).write({ [FILE]: covers('src/a.js'), 'src/a.js': 'edited();' });
  age(repo);
  expect(ids((await plan(repo)).plan.selected)).toEqual([`unit:${A}`]);
});

test('the file is no part of the change, unless git tracks it', async () => {
  const repo = project(LCOV);
  expect(changedPaths((await planWith(repo, covers('src/a.js'))).plan)).toEqual(['src/idle.js']);
  repo.git('add', FILE);
  expect(changedPaths((await plan(repo)).plan)).toEqual([FILE, 'src/idle.js']);
});

test('explaining a path uses coverage, and not the list of the real change', async () => {
  const repo = project([LCOV, { ...JEST, file: 'list' }]).write({ [FILE]: covers('src/a.js'), list: B });
  expect(ids((await explain('src/a.js', { cwd: repo.root, base: 'main' })).plan.selected)).toEqual([`unit:${A}`]);
});

test("a workflow's plan reads the file from its checkout", async () => {
  const origin = project(JEST);
  const base = origin.git('rev-parse', 'HEAD');
  const sha = origin.commit({ 'src/idle.js': 'edited();' });
  const checkout = origin.shallowCheckout(sha);
  checkout.write({ [FILE]: join(checkout.root, A) });
  const planned = await planEvent({
    folder: checkout.root,
    event: { sha },
    base,
    remote: {},
    warn: expect.unreachable,
  });
  expect(ids(planned.plan.selected)).toEqual([`unit:${A}`]);
  expect(planned.plan.providers.map(({ id }) => id)).toContain('findings');
});

test.each([
  [{ format: 'jset', file: 'a' }, 'findings[0].format: unknown value "jset". Did you mean "jest"?'],
  [{ format: 'jest', file: '../a' }, 'holds ".."'],
  [{ format: 'jest', file: '/tmp/a' }, 'must lie in the checkout'],
  [{ format: 'lcov', file: 'out/*.info' }, 'cannot be a glob'],
  [{ format: 'jest', file: 'a', suite: 'unit' }, 'Did you mean "suites"?'],
])('the config refuses %j', (entry, message) => {
  expect(() => parseConfig(JSON.stringify({ version: 1, findings: [entry] }), 'alibi.json')).toThrow(message);
});

describe('no check that a finding asks for is lost', () => {
  const outcomeOf = async (entry, content, setting, change) =>
    (await planWith(project(entry, setting), content, change)).outcome;

  test('a suite of files that has the project among its inputs', async () => {
    const checks = { e2e: { type: 'e2e', files: ['e2e/*.js'], inputs: ['packages/web/**'], run: 'node {files}' } };
    const setting = { checks, files: { 'e2e/buy.js': '' } };
    expect(await outcomeOf({ format: 'nx-affected' }, ['storefront'], setting)).toContain('e2e/buy.js');
    expect(await outcomeOf({ format: 'nx-affected' }, ['@shop/ui'], setting)).not.toContain('e2e/buy.js');
    expect(await outcomeOf(JEST, 'packages/web/web.test.js', setting)).not.toContain('e2e/buy.js');
  });

  test("the root project's tests beside a manifest that is no project", async () => {
    const files = { 'test/package.json': { name: 'fixture', type: 'commonjs' } };
    const outcome = await outcomeOf({ format: 'nx-affected', suites: ['unit'] }, ['mono'], { files });
    expect(outcome).toContain(A);
    expect(outcome).not.toContain('packages/ui/ui.test.js');
  });

  test('a listed file whose suite is of the type docs', async () => {
    const checks = { examples: { type: 'docs', files: ['guide/*.py'], run: 'pytest {files}' } };
    const setting = { checks, files: { 'guide/use.py': '' } };
    expect(await outcomeOf({ format: 'testmon' }, 'guide/use.py::use', setting)).toEqual(['guide/use.py']);
  });

  test.each([
    ['joined with no line break', covers('src/a.js', B).trim() + covers('src/idle.js')],
    ['joined with their byte order marks', `${covers('src/a.js', B)}\uFEFF${covers('src/idle.js')}`],
    ['of a file with no line to count', `${covers('src/a.js')}SF:src/idle.js\nLF:0\nend_of_record\n`],
    ['from a container whose folder has the name of one of ours', covers('/app/src/idle.js')],
    ['from a folder that the entry does not give', covers('src/a.js') + covers('../../src/idle.js')],
  ])('coverage %s', async (_, content) => {
    expect(await outcomeOf(LCOV, content, { files: { 'app/src/idle.js': '' } })).toEqual([A]);
  });

  test.each([
    ['testmon', 'tests/test_tax.py::test_it\n=== short test summary info ===\nERROR tests/api - ImportError'],
    ['turbo-affected', { data: { affectedPackages: { items: [] } }, errors: [{ message: 'no base' }] }],
    ['lcov', `${covers('src/a.js')}DA:1,1\nend_of_record\n`],
  ])('%s that is only partly there', async (format, content) => {
    expect(await outcomeOf({ format }, content)).toEqual(['findings-unreadable']);
  });
});
