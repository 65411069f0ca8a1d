import { expect, test } from 'vitest';
import { pullRequestEvent, runAction, startGitHub } from '../../support/action.js';
import { alibi } from '../../support/cli.js';
import { FILE, project } from './support.js';

const A = 'test/a.test.js';

test('the command line warns of a missing file, and then uses it', () => {
  const repo = project({ format: 'vitest' }).write({ 'src/idle.js': 'edited();' });
  expect(alibi(repo.root, ['plan']).stderr).toContain(`The Vitest file ${FILE} is missing.`);
  repo.write({ [FILE]: A });
  expect(alibi(repo.root, ['plan']).stdout).toContain(`Vitest lists ${A} in ${FILE}`);
});

test("the action's plan adds what an earlier step found", async () => {
  const origin = project({ format: 'vitest' });
  origin.git('checkout', '-q', '-b', 'feature');
  const head = origin.commit({ 'src/idle.js': 'edited();' });
  const sha = origin.mergeForPullRequest('feature');
  const workspace = origin.shallowCheckout(sha).write({ [FILE]: A }).root;
  const { outputs, summary } = await runAction({
    github: await startGitHub(),
    workspace,
    event: pullRequestEvent({ sha, head }),
  });
  expect(outputs).toMatchObject({ state: 'SUFFICIENT_TARGETED', selected: `["unit:${A}"]` });
  expect(summary).toContain('Vitest lists');
});
