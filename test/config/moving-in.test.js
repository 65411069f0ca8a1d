import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { init } from '../../src/app/init/index.js';
import { parseConfig, planRepository } from '../../src/index.js';
import { Repo } from '../support/repo.js';

const CI = '.github/workflows/ci.yml';
const CONFIG = '.github/alibi.yml';
const DAILY = '.github/workflows/alibi-daily.yml';
const BOT = '.github/workflows/alibi-bot.yml';
const FILES = { 'api/main.txt': '', 'api/notes.md': '', 'web/page.txt': '', 'shared/a.txt': '', 'docs/a.md': '' };
const FILTERS = "api: ['api/**']\nweb: ['web/**']";

const filterStep = (filters = FILTERS, more = {}) => ({
  id: 'filter',
  uses: 'dorny/paths-filter@v3',
  with: { filters, ...more },
});
const passOn = (...names) => Object.fromEntries(names.map((name) => [name, `\${{ steps.filter.outputs.${name} }}`]));
const changes = (step = filterStep(), outputs = passOn('api', 'web', 'changes', 'api_count', 'api_files')) => ({
  outputs,
  steps: [{ uses: 'actions/checkout@v7' }, step],
});
const asks = (name) => `needs.changes.outputs.${name} == 'true'`;
const guarded = (condition, more = {}) => ({ needs: 'changes', if: condition, steps: [{ run: 'make' }], ...more });
const workflow = (jobs, on = 'pull_request') => stringify({ on, jobs });
const mustRun = (id) => `fromJSON(needs.plan.outputs.run).${id}`;

async function moveIn(jobs, files = {}) {
  const repo = Repo.with({ ...FILES, [CI]: workflow({ changes: changes(), ...jobs }), ...files });
  const result = await init(repo.root, 'acme/alibi@v1');
  const read = (path) => readFileSync(join(repo.root, path), 'utf8');
  // The indented parts of the instructions are jobs, to paste.
  const pasted = parse((result.wiring ?? '').replace(/^\S.*$/gm, '')) ?? {};
  return {
    ...result,
    repo,
    read,
    pasted,
    checks: parseConfig(read(CONFIG), CONFIG).checks,
    said: result.filterNotes.join('\n'),
  };
}

test('guarded jobs become suites that plan as the filters did, and the workflow is left to the user', async () => {
  const { repo, read, checks, pasted, wiring, written, filterNotes } = await moveIn({
    'api-test': guarded(asks('api')),
    web_lint: guarded(`\${{ ${asks('web')} }}`),
  });
  expect(checks).toEqual({
    'api-test': { type: 'unit', inputs: ['api/**'], job: 'api-test' },
    web_lint: { type: 'lint', inputs: ['web/**'], job: 'web_lint' },
  });
  expect([written, filterNotes, repo.git('status', '--porcelain')]).toEqual([
    [CONFIG, BOT],
    [],
    `?? ${CONFIG}\n?? ${BOT}`,
  ]);
  expect(pasted['api-test']).toEqual({ needs: ['plan'], if: mustRun('api-test') });
  expect(pasted.report.needs).toEqual(['plan', 'api-test', 'web_lint']);
  expect(wiring).toContain('3. Delete the job changes');

  const base = repo.commit();
  const { plan } = await planRepository({ cwd: repo.root, base, head: repo.commit({ 'web/page.txt': 'new' }) });
  expect([plan.state, plan.selected.map(({ id }) => id)]).toEqual(['SUFFICIENT_TARGETED', ['web_lint']]);

  const before = read(CONFIG);
  expect(await init(repo.root, 'acme/alibi@v1')).toMatchObject({ written: [], kept: [CONFIG, BOT], wiring });
  expect(read(CONFIG)).toBe(before);
});

test('the jobs to add are those of the manual', async () => {
  const manual = readFileSync(new URL('../../docs/action.md', import.meta.url), 'utf8').replaceAll('OWNER', 'acme');
  const { jobs } = parse(/## Existing jobs.*?```yaml\n(name:.*?)```/s.exec(manual)[1]);
  const { pasted } = await moveIn({ unit: guarded(asks('api')), lint: guarded(asks('web')) });
  expect(pasted).toMatchObject({ plan: jobs.plan, report: jobs.report, lint: { if: jobs.lint.if } });
});

describe('filters', () => {
  const every = { 'predicate-quantifier': 'every' };
  test.each([
    ['one pattern', 'api: api/**', {}, ['api/**'], /^$/],
    ['anchors', "common: &common ['shared/**']\napi: [*common, './api/**']", {}, ['shared/**', 'api/**'], /common/],
    [
      'change types',
      "api:\n- added|modified: ['api/**', 'web/**']",
      {},
      ['api/**', 'web/**'],
      /only files that are added\|modified/,
    ],
    ['a lone negation', "api: ['!docs/**']", {}, ['**', '!docs/**'], /^$/],
    ['a negation among others', "api: ['api/**', '!**/*.md']", {}, ['api/**', '**'], /excludes nothing/],
    ['an extended glob', "api: ['api/**/!(*.md)']", {}, ['api/**/!(*.md)'], /^$/],
    ['every, with a negation', "api: ['api/**', '!**/*.md']", every, ['api/**', '!**/*.md'], /^$/],
    ['every, with negations alone', "api: ['**', '!docs/**', '!web/**']", every, ['**', '!docs/**', '!web/**'], /^$/],
    ['every, with two patterns', "api: ['api/**', '**/*.txt']", every, ['api/**'], /Only api\/\*\* is kept/],
    ['a negated name that is a folder', "api: ['!docs']", every, ['**'], /widened/],
    ['a pattern that no config holds', "api: ['../api/**']", {}, undefined, /always runs/],
    ['a file', '.github/filters.yml', {}, ['shared/**'], /^$/],
    ['a file in the working directory', './filters.yml', { 'working-directory': '.github' }, ['shared/**'], /^$/],
  ])('%s', async (_, filters, more, inputs, remark) => {
    const jobs = { changes: changes(filterStep(filters, more)), job: guarded(asks('api')) };
    const { checks, said } = await moveIn(jobs, { '.github/filters.yml': '\uFEFFapi:\r\n  - shared/**\r\n' });
    expect(checks.job.inputs).toEqual(inputs);
    expect(said).toMatch(remark);
  });

  test("one filter's exclusion does not take away another's files", async () => {
    const step = filterStep("api: ['api/**', '!**/*.md', '!api/gen/**']\nweb: ['docs/**']", every);
    const { checks } = await moveIn({ changes: changes(step), job: guarded(`${asks('api')} || ${asks('web')}`) });
    expect(checks.job.inputs).toEqual(['api/**', 'docs/**', '!api/gen/**']);
  });

  test.each([
    ['missing.yml', {}, /missing.yml is not in the repository/],
    ['api: [', {}, /not valid YAML/],
    ['api:\nweb: x', {}, /api is not a list/],
    ['api: ${{ env.PATHS }}', {}, /hold an expression/],
    [FILTERS, { 'predicate-quantifier': 'most' }, /quantifier is most/],
  ])('%s is not read, and init goes on as with no filters', async (filters, more, remark) => {
    const { checks, said, written } = await moveIn({
      changes: changes(filterStep(filters, more)),
      job: guarded(asks('api')),
    });
    expect([checks, written]).toEqual([undefined, [CONFIG, '.github/workflows/alibi.yml', BOT, DAILY]]);
    expect(said).toMatch(remark);
  });
});

describe('conditions', () => {
  const [API, BOTH, RUN] = [['api/**'], ['api/**', 'web/**'], mustRun('job')];
  test.each([
    [`${asks('api')} || ${asks('web')}`, BOTH, RUN],
    [`${asks('api')} && ${asks('web')}`, BOTH, RUN],
    ["needs['Changes'].outputs['API'] != 'false'", API, RUN],
    ['fromJSON(needs.changes.outputs.api)', API, RUN],
    ["!(needs.changes.outputs.api == 'false')", API, RUN],
    ['needs.changes.outputs.api_count > 0', API, RUN],
    ["contains(fromJSON(needs.changes.outputs.changes), 'api')", API, RUN],
    ["needs.changes.outputs.changes != '[]'", BOTH, RUN],
    [`github.ref == 'a || b' ||\n${asks('api')}`, API, `github.ref == 'a || b' || ${RUN}`],
    [`\${{ !cancelled() && (${asks('api')} || inputs.all) }}`, API, `!cancelled() && (${RUN} || inputs.all)`],
  ])('%s', async (condition, inputs, rewritten) => {
    const { checks, pasted, said } = await moveIn({ job: guarded(condition) });
    expect([checks.job.inputs, pasted.job.if]).toEqual([inputs, rewritten]);
    expect(said).not.toContain('The job');
  });

  test('one that may keep the job from running is pointed out', async () => {
    const { pasted, said } = await moveIn({ job: guarded(`${asks('api')} && !github.event.pull_request.draft`) });
    expect(pasted.job.if).toBe(`${RUN} && !github.event.pull_request.draft`);
    expect(said).toContain('The job job also depends on `github.event.pull_request.draft`');
  });

  test.each([
    [guarded("needs.changes.outputs.api != 'true'"), /when a filter does not match/],
    [guarded(`!(${asks('api')})`), /when a filter does not match/],
    [guarded('needs.changes.outputs.api'), /does not simply ask/],
    [guarded('needs.changes.outputs.api_count > 5'), /does not simply ask/],
    [guarded(asks('api'), { environment: 'live' }), /deploy or publish/],
    [guarded(asks('api'), { steps: [{ run: 'lint ${{ needs.changes.outputs.api_files }}' }] }), /list of files/],
    [
      guarded(undefined, { strategy: { matrix: { p: '${{ fromJSON(needs.changes.outputs.changes) }}' } } }),
      /list of filters/,
    ],
    [guarded(undefined, { steps: [{ run: 'a' }, { run: 'b', if: asks('api') }] }), /only some of its steps/],
  ])('a job that cannot be a suite stays, with its filters: %#', async (job, cause) => {
    const { checks, said, wiring } = await moveIn({ job, web: guarded(asks('web')) });
    expect(Object.keys(checks)).toEqual(['web']);
    expect(said).toMatch(cause);
    expect(wiring).not.toContain('Delete the job');
  });
});

describe('jobs', () => {
  test('outputs are followed through expressions, other jobs and called workflows', async () => {
    const any = "${{ steps.filter.outputs.api == 'true' || steps.filter.outputs.web == 'true' }}";
    const call = { workflow_call: { outputs: { code: { value: '${{ jobs.inner.outputs.any }}' } } } };
    const { checks } = await moveIn(
      {
        changes: { uses: './.github/workflows/changes.yml' },
        relay: { needs: 'changes', outputs: { go: '${{ needs.changes.outputs.code }}' } },
        job: guarded("needs.relay.outputs.go == 'true'", { needs: 'relay' }),
      },
      { '.github/workflows/changes.yml': workflow({ inner: changes(filterStep(), { any }) }, call) },
    );
    expect(checks).toEqual({ job: { type: 'other', inputs: ['api/**', 'web/**'], job: 'job' } });
  });

  test('a job that filters its own steps', async () => {
    const steps = [...changes().steps, { name: 'Check', run: 'make', if: "steps.filter.outputs.api == 'true'" }];
    const { checks, pasted, wiring } = await moveIn({ changes: undefined, job: { steps } });
    expect([checks.job.inputs, pasted.job]).toEqual([['api/**'], { needs: ['plan'], if: mustRun('job') }]);
    expect(wiring).toMatch(/remove the `if` of "Check".*delete the paths-filter step/s);
  });

  test('a need runs whenever the job after it does', async () => {
    const { checks, pasted } = await moveIn({
      build: guarded(asks('api')),
      e2e: guarded(asks('web'), { needs: ['changes', 'build'] }),
    });
    expect([checks.build.inputs, checks.e2e.inputs]).toEqual([['api/**', 'web/**'], ['web/**']]);
    expect(pasted.e2e.needs).toEqual(['plan', 'build']);
  });

  test('ids that are taken are not used', async () => {
    const { pasted } = await moveIn({ plan: guarded(asks('api')) });
    expect(pasted.plan).toEqual({ needs: ['alibi-plan'], if: 'fromJSON(needs.alibi-plan.outputs.run).plan' });
    expect(pasted.report.steps[0].with['plan-job']).toBe('alibi-plan');
  });

  test('tests outside every filter go to a job that always runs, or are pointed out', async () => {
    const [jobs, files] = [{ docs: guarded(asks('web')) }, { 'lib/a.test.js': '' }];
    const { checks, pasted } = await moveIn({ ...jobs, test: { steps: [{ run: 'npm test' }] } }, files);
    expect([checks.test, pasted.report.needs]).toEqual([{ type: 'unit', job: 'test' }, ['plan', 'docs', 'test']]);
    expect((await moveIn(jobs, files)).warnings).toEqual([expect.stringContaining('No suite runs lib/a.test.js')]);
  });

  test("of several workflows, the pull requests' is moved", async () => {
    const nightly = workflow({ changes: changes(), a: guarded(asks('api')), b: guarded(asks('web')) }, 'push');
    const { checks, said } = await moveIn({ job: guarded(asks('api')) }, { '.github/workflows/a.yml': nightly });
    expect(Object.keys(checks)).toEqual(['job']);
    expect(said).toContain('.github/workflows/a.yml stays as it is');
  });
});

test('a config of other suites is kept, and gets its workflow as before', async () => {
  const config = 'version: 1\nchecks: { all: { type: unit, run: make } }\n';
  const { repo, read, wiring, said } = await moveIn({ job: guarded(asks('api')) }, { [CONFIG]: config });
  expect([read(CONFIG), wiring]).toEqual([config, undefined]);
  expect(existsSync(join(repo.root, '.github/workflows/alibi.yml'))).toBe(true);
  expect(said).toContain('set up already');
});

test("the manual's example is what init writes", async () => {
  const manual = readFileSync(new URL('../../docs/moving-in.md', import.meta.url), 'utf8');
  const [before, after] = [...manual.matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text);
  expect((await moveIn({}, { [CI]: before })).checks).toEqual(parse(after).checks);
});
