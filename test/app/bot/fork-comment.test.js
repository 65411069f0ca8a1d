import { expect, test, vi } from 'vitest';
import { canonicalJson, sealed } from '../../../src/util/canonical.js';
import { runAction } from '../../support/action.js';
import { Life } from '../../support/life.js';
import { scratch } from '../../support/repo.js';
import { CHANGES } from '../../support/shop.js';
import { workflowRunEvent } from '../../support/webhooks.js';

vi.setConfig({ testTimeout: 180_000 });

/** A fork's run, whose own token may not comment. The bot then runs with no checkout. */
async function forkRun(change) {
  const life = await Life.start();
  const { github } = life;
  const workflow = await (await life.pull(change, { fork: true })).finish();
  const bot = async (overrides) => {
    const event = workflowRunEvent(life, workflow.id, overrides);
    const { status, log } = await runAction({ github, workspace: scratch(), event, inputs: { command: 'bot' } });
    expect(status, log).toBe(0);
    return github.comments.at(-1)?.body;
  };
  const replace = (name, files) => github.store({ name: `${name}-9`, files, run: workflow.id });
  return { github, workflow, bot, replace };
}

test("a fork's pull request gets the comment, once, and only at its own head", async () => {
  const { github, workflow, bot } = await forkRun(CHANGES.breaking);
  const namesake = { id: 3, full_name: 'fork/other', owner: { login: 'fork' } };
  const strangers = [
    { head_sha: 'f'.repeat(40) },
    { head_repository: namesake },
    { event: 'push' },
    { conclusion: 'action_required' },
  ];
  for (const overrides of [...strangers, { head_repository: { ...namesake, id: 1 } }])
    expect(await bot(overrides)).toBeUndefined();

  // The command in a fork's artifacts is whatever the fork wrote there.
  const [before, after] = workflow.reported.summary.trim().split(/```sh\nnode --test[^]*?\[the run\]/);
  const shown = await bot();
  for (const part of [before, '```sh\nalibi run unit:test/search.test.js\n```', after]) expect(shown).toContain(part);
  expect(shown).not.toContain('node --test');
  await bot();
  expect(github.comments).toMatchObject([{ issue: workflow.number, edits: 0 }]);
  await bot({ path: '.github/workflows/docs.yml' });
  expect(github.comments).toHaveLength(2);
});

test("what a fork's artifacts say is capped, validated, and never outweighs the run's conclusion", async () => {
  const { github, bot, replace } = await forkRun(CHANGES.harmless);
  expect(await bot({ conclusion: 'failure' })).toMatch(/### Alibi: not verified[^]*The run ended in failure/);

  const planned = github.files('alibi-plan-1');
  const open = [
    {
      topic: '@all',
      kind: 'other',
      action: '[x](http://evil.invalid) @all',
      since: '<img>',
      ref: 'https://evil.invalid/a/b/actions/runs/1',
    },
  ];
  replace('alibi-plan', {
    ...planned,
    'standing.json': canonicalJson(sealed({ ...JSON.parse(planned['standing.json']), open })),
  });
  const shown = await bot();
  expect(shown).toContain('Open failures (1)');
  expect(shown.replace(/`[^`]*`/g, '')).not.toMatch(/evil|@all|<img/);

  const sound = github.files('alibi-observation-1');
  const forgeries = [
    { ...sound, 'plan.json': sound['plan.json'].replace('SUFFICIENT_TARGETED', '@all') },
    { ...sound, 'plan.json': sound['plan.json'] + ' '.repeat(40 * 2 ** 20) },
    { '../../plan.json': sound['plan.json'] },
  ];
  for (const files of forgeries) {
    replace('alibi-observation', files);
    github.order = (artifacts) => artifacts;
    expect(await bot({ conclusion: 'failure' })).toMatch(
      /### Alibi: not verified\n\nThis change was not shown to pass/,
    );
  }
});
