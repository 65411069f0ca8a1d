import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { METADATA, pullRequestEvent, runAction, startGitHub } from '../support/action.js';
import { spec, twoTests } from '../support/projects.js';
import { Repo, scratch } from '../support/repo.js';

const CONFIG = {
  version: 1,
  checks: {
    unit: {
      type: 'unit',
      files: ['test/*.test.ts'],
      run: 'npx vitest run {files}',
      matrix: { os: ['ubuntu-latest', 'windows-latest'] },
    },
    migrate: { type: 'migration', inputs: ['db/**'], job: 'migrate' },
  },
};

async function pullRequest(files = { '.github/alibi.yml': CONFIG }, change = { 'src/a.ts': 'edited();\n' }) {
  const origin = Repo.with({ ...twoTests, ...files });
  origin.git('checkout', '-q', '-b', 'feature');
  const head = origin.commit(change);
  const sha = origin.mergeForPullRequest('feature');
  return {
    github: await startGitHub(),
    workspace: origin.shallowCheckout(sha).root,
    event: pullRequestEvent({ sha, head }),
    origin,
  };
}

test('a pull request on a depth-1 clone gives every output, the artifact and a summary', async () => {
  const step = await pullRequest();
  const { status, outputs, summary } = await runAction(step);
  expect(status).toBe(0);
  expect(Object.keys(METADATA.outputs)).toEqual(expect.arrayContaining(Object.keys(outputs)));
  expect(outputs).toMatchObject({
    any: 'true',
    state: 'SUFFICIENT_TARGETED',
    stage: 'shadow',
    mode: 'full',
    run: '{"migrate":true,"unit":true}',
    selected: '["unit:test/a.test.ts"]',
    skipped: '["migrate","unit:test/b.test.ts"]',
  });
  const rows = ['ubuntu-latest', 'windows-latest'].map((os, n) => ({
    os,
    id: `unit.${n + 1}`,
    name: `unit (${os})`,
    suite: 'unit',
    artifact: 'alibi-plan-1',
  }));
  expect(JSON.parse(outputs.matrix)).toEqual({ include: rows });
  expect(JSON.parse(outputs.matrices)).toEqual({ unit: { include: rows }, migrate: { include: [] } });
  expect(step.github.files('alibi-plan-1')['plan.json']).toBe(readFileSync(outputs['plan-path'], 'utf8'));
  expect(step.github.json('alibi-plan-1', 'dispatch.json')).toMatchObject({
    planId: outputs['plan-id'],
    commit: step.event.sha,
  });
  expect(summary).toContain('### Alibi: 1 of 2 unit checks needed');
  expect(new Set(step.github.restCalls)).toEqual(
    new Set(['artifacts', 'workflows/ci.yml/runs'].map((path) => `GET /repos/acme/shop/actions/${path}`)),
  );
});

test('an invalid config fails the step', async () => {
  const { status, log, outputs } = await runAction(
    await pullRequest({}, { '.github/alibi.yml': 'version: 1\nchecks: 3\n' }),
  );
  expect([status, outputs]).toEqual([1, {}]);
  expect(log).toContain('::error::.github/alibi.yml:2: checks: expected a mapping');
});

test.each([
  ['a base that cannot be fetched', ({ origin }) => rmSync(origin.root, { recursive: true })],
  ['a base input that names nothing', (step) => (step.inputs = { base: 'nope' })],
  ['a checkout with no git folder', ({ workspace }) => rmSync(join(workspace, '.git'), { recursive: true })],
  ['a machine with no git', (step) => (step.env = { PATH: '' })],
])('%s warns and dispatches everything', async (_, spoil) => {
  const step = await pullRequest({});
  spoil(step);
  const { status, log, outputs } = await runAction(step);
  expect([status, log]).toEqual([0, expect.stringContaining('::warning::')]);
  expect(outputs).toMatchObject({
    state: 'FULL_VERIFICATION_REQUIRED',
    any: 'true',
    run: '{"unit":true}',
    skipped: '[]',
  });
});

test('with nothing checked out the step fails, since passing would skip every job', async () => {
  const { status, log } = await runAction({ ...(await pullRequest()), workspace: scratch() });
  expect([status, log]).toEqual([1, expect.stringContaining('after actions/checkout')]);
});

test('when the upload fails, a row names no artifact', async () => {
  const step = await pullRequest();
  step.github.fail(/CreateArtifact/, { status: 403 });
  const { status, outputs } = await runAction(step);
  const [row] = JSON.parse(outputs.matrix).include;
  expect([status, row.artifact, row.job]).toEqual([0, undefined, 'unplanned']);
});

test('a file name brings no command into the log or the outputs', async () => {
  const { log, outputs } = await runAction(await pullRequest({}, { 'test/x\n::error::a ##[error]b.test.ts': spec() }));
  expect(log + outputs.selected).not.toMatch(/^\s*::error|##\[/m);
  expect(JSON.parse(outputs.selected)).toEqual(['unit:test/x\n::error::a ##[error]b.test.ts']);
});
