// What the author of a failing change gets, from the built action and command line.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { runAction } from '../support/action.js';
import { alibi } from '../support/cli.js';
import { WORKFLOW } from '../support/fake-rest.js';
import { CONFIG, Life } from '../support/life.js';
import { Repo } from '../support/repo.js';
import { CHANGES, shop } from '../support/shop.js';
import { Workflow } from '../support/workflow.js';

/** No file holds it, so wherever it shows, it came from a message. */
const SECRET = 'hunter2hunter2';
const LEAKS = {
  'src/search.js':
    "export const search = () => {\n  throw new Error(`refused ${'hunter2'.repeat(2)}\\n::warning::injected`);\n};\n",
};

const annotationsIn = (log) => log.match(/^::error .*/gm) ?? [];

function storedBy({ artifacts, comments }) {
  const files = artifacts.flatMap(({ zip }) => Object.values(unzipSync(zip)));
  return [...files.map((bytes) => Buffer.from(bytes).toString()), ...comments.map(({ body }) => body)].join('\n');
}

test("a message is in its job's annotation and is stored nowhere, and the comment's command fails the same way", async () => {
  const life = await Life.start();
  const run = await life.pull(LEAKS);
  const inputs = { command: 'run' };
  const main = await runAction({ ...run.step(inputs), matrix: run.row });
  const post = await run.post(main, inputs, { matrix: run.row });
  const { reported } = await run.conclude('failure');

  expect(annotationsIn(main.log)).toEqual([
    expect.stringMatching(
      /^::error title=unit%3Atest\/search.test.js failed,file=test\/search.test.js,line=6::.*%0AError: refused hunter2hunter2%0A::warning::injected%0A/,
    ),
  ]);
  expect(main.log).not.toMatch(/^::warning::injected/m);
  expect(annotationsIn(reported.log)).toEqual([]);

  const [, command] = /```sh\n(.*)\n```/.exec(life.github.comments[0].body);
  expect(command).toBe('node --test test/search.test.js');
  const pasted = spawnSync('sh', ['-c', command], { cwd: life.repo.root, encoding: 'utf8' });
  expect(pasted).toMatchObject({ status: 1, stdout: expect.stringContaining(SECRET) });

  await life.update();
  expect(life.events.map(({ action }) => action)).toContain('unit:test/search.test.js failed.');
  expect([storedBy(life.github), main.summary, post.log, reported.log, reported.summary].join()).not.toContain(SECRET);
});

test('a recorded job annotates as many failures as GitHub shows, counts the rest, and stores no message', async () => {
  const checks = { unit: { type: 'unit', files: ['test/s*.js'], exclude: ['test/[^s]*'], job: 'tests' } };
  const workflow = await Workflow.start(CHANGES.harmless, { '.github/alibi.yml': { version: 1, checks } });
  const inputs = { command: 'record', suite: 'unit', junit: 'a.xml' };
  const main = await runAction((await workflow.plan()).step(inputs));
  const cases = [...Array(11).fill('search'), 'shipping'].map(
    (name, n) => `<testcase file="test/${name}.test.js" name="t${n}"><failure message="${SECRET}"/></testcase>`,
  );
  new Repo(workflow.workspace).write({ 'a.xml': `<testsuite>${cases.join('')}</testsuite>` });
  const { log } = await workflow.post(main, { ...inputs, outcome: 'failure' });
  expect(annotationsIn(log)).toHaveLength(9);
  expect(annotationsIn(log)[1]).toMatch(/file=test\/shipping.test.js::t11%0Ahunter2hunter2$/);
  expect(log).toContain('and 3 more failed tests');

  const { summary } = await workflow.report({ tests: { result: 'failure' } });
  expect(summary).toContain('`t0`, `t1`, `t2` and 8 more');
  expect(storedBy(workflow.github) + summary).not.toContain(SECRET);
});

test('a local run keeps no message', () => {
  const repo = shop({ '.github/alibi.yml': CONFIG }).write(LEAKS);
  const state = new Repo().root;
  const { status, stdout } = alibi(repo.root, ['run', '--base', 'HEAD', '--markdown', '--state', state]);
  expect([status, stdout]).toEqual([1, expect.stringContaining('1 of 59 runs without a miss')]);
  const files = readdirSync(state, { recursive: true }).map((name) => join(state, name));
  const kept = files.flatMap((path) => (statSync(path).isFile() ? readFileSync(path, 'utf8') : [])).join();
  expect(kept).toContain('unit:test/search.test.js');
  expect(kept + stdout).not.toContain(SECRET);
});

test("a failure in a job of the user's own is annotated there, and the comment names its leg", async () => {
  const inputs = { command: 'run', suite: 'unit', run: 'node --test' };
  const checks = { unit: { type: 'unit', files: ['test/*.test.js'], job: 'tests', run: inputs.run } };
  const tests = { strategy: { matrix: { node: [22] } }, steps: [{ uses: 'acme/alibi@v1', with: inputs }] };
  const workflow = await Workflow.start(LEAKS, {
    '.github/alibi.yml': { version: 1, checks },
    [WORKFLOW]: stringify({ on: 'pull_request', jobs: { tests } }),
  });
  const { log } = await (await workflow.plan()).leg(inputs, { job: 'tests', matrix: { node: 22 }, index: 0, total: 1 });
  expect(annotationsIn(log).join()).toMatch(/file=test\/search.test.js,line=6::.*hunter2hunter2/);

  const { summary } = await workflow.report({ tests: { result: 'failure' } });
  expect(summary).toMatch(/- `unit:test\/search.test.js` failed.*<br>In `unit \(22\)`\.\n\nTo reproduce/);
  expect(summary).toContain('```sh\nalibi run unit:test/search.test.js\n```');
  expect(summary).not.toContain('The job');
  expect(storedBy(workflow.github) + summary).not.toContain(SECRET);
});
