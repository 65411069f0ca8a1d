import { describe, expect, test, vi } from 'vitest';
import { parseCommand } from '../../../src/github/commands.js';
import { runAction } from '../../support/action.js';
import { BOT } from '../../support/fake-rest.js';
import { Life } from '../../support/life.js';
import { CHANGES } from '../../support/shop.js';
import { commentEvent } from '../../support/webhooks.js';

vi.setConfig({ testTimeout: 180_000 });

/** The bot's job, with the default branch checked out. */
async function say(life, number, body, { inputs = { 'ledger-workflow': 'ci.yml' }, ...options } = {}) {
  const { github, repo } = life;
  repo.git('checkout', '-q', 'main');
  Object.assign(github, { reactions: [], restCalls: [], permissions: { writer: 'write', triager: 'read' } });
  const event = commentEvent(life, number, body, options);
  const before = github.comments.length;
  const { status, log } = await runAction({
    github,
    workspace: repo.root,
    event,
    inputs: { command: 'bot', ...inputs },
  });
  const [reply, ...others] = github.comments.slice(before);
  expect([others, reply?.issue ?? number, reply?.user ?? BOT]).toEqual([[], number, BOT]);
  return { status, log, reply: reply?.body, reactions: github.reactions };
}

test.each([
  ['/alibi full', { name: 'full' }],
  ['\r\n/Alibi  FULL please\r\nThanks', { name: 'full' }],
  ['/alibi', { name: 'help' }],
  ['/alibi explain `src/a b.js`', { name: 'explain', target: 'src/a b.js' }],
  ['/alibi dismiss ab12cd34 the service was down', { name: 'dismiss', id: 'ab12cd34', reason: 'the service was down' }],
  ['/alibi dismiss ab12cd34', { name: 'unknown', word: 'dismiss' }],
  ['/alibi explain', { name: 'unknown', word: 'explain' }],
  ...[
    '> /alibi full',
    '```\n/alibi full\n```',
    '    /alibi full',
    '`/alibi full`',
    'Try /alibi full',
    '/alibis full',
  ].map((body) => [body, undefined]),
])('%j means %j', (body, command) => expect(parseCommand(body)).toEqual(command));

test('edits, quotes and bots are ignored, with no call', async () => {
  const life = await Life.start();
  for (const [body, options] of [
    ['/alibi full', { action: 'edited' }],
    ['> /alibi full'],
    ['/alibi full', { type: 'Bot' }],
  ]) {
    expect(await say(life, 1, body, options)).toMatchObject({ status: 0, reply: undefined });
    expect(life.github.restCalls).toEqual([]);
  }
});

test('without write permission nothing is done, whatever the association says', async () => {
  const life = await Life.start();
  const { number } = await life.pull();
  expect(await say(life, number, '/alibi full', { login: 'triager' })).toMatchObject({
    reply: expect.stringContaining('who can write'),
    reactions: ['confused'],
  });
  life.github.fail(/permission/, { status: 403, message: 'Resource not accessible by integration' });
  expect(await say(life, number, '/alibi full')).toMatchObject({ status: 1, reply: undefined });
  expect(life.github.pulls.get(number).labels).toBeUndefined();
});

test('help, and a typo', async () => {
  const life = await Life.start();
  expect(await say(life, 1, '/alibi help')).toMatchObject({
    reply: expect.stringContaining('`/alibi dismiss ID REASON`'),
    reactions: ['eyes', '+1'],
  });
  const { reply, reactions } = await say(life, 1, '/alibi ful');
  expect([reply.split('\n')[0], reactions]).toEqual([
    'Alibi did not understand that. Did you mean `/alibi full`?',
    ['eyes', 'confused'],
  ]);
});

describe('full', () => {
  test.each([
    ['that has ended', (workflow) => workflow.finish(), []],
    ['that is going on', () => {}, ['cancel']],
  ])('labels, re-runs all jobs of a run %s, and the new plan is full', async (_, advance, first) => {
    const life = await Life.trusted();
    const workflow = await life.pull();
    await advance(workflow);
    life.github.runs.set(5000, { ...life.github.runs.get(workflow.id), path: '.github/workflows/other.yml' });
    expect((await say(life, workflow.number, '/alibi full', { inputs: {} })).reply).toContain('are running again');
    const posts = life.github.restCalls
      .filter((call) => /^POST.*(labels|runs)/.test(call))
      .map((call) => call.split('/').slice(-2).join('/'));
    expect(posts).toEqual([
      `${workflow.number}/labels`,
      ...[...first, 'rerun'].map((verb) => `${workflow.id}/${verb}`),
    ]);

    expect(workflow.outputs.mode).toBe('targeted');
    life.repo.git('checkout', '-q', workflow.event.sha);
    workflow.attempt = 2;
    expect((await workflow.plan()).outputs.mode).toBe('full');
  });

  test('leaves a full run alone, unless it ended with work undone', async () => {
    const life = await Life.start();
    const workflow = await life.pull();
    const expectReply = async (words) =>
      expect((await say(life, workflow.number, '/alibi full')).reply).toContain(words);
    await expectReply('Nothing was skipped');
    life.repo.git('checkout', '-q', workflow.event.sha);
    await workflow.finish();
    await expectReply('Nothing was skipped');
    expect(life.github.restCalls.filter((call) => /cancel|rerun/.test(call))).toEqual([]);
    expect(life.github.pulls.get(workflow.number).labels).toHaveLength(1);

    life.github.artifacts = life.github.artifacts.filter(({ name }) => name === 'alibi-plan-1');
    await workflow.report({ checks: { result: 'cancelled' } });
    await expectReply('are running again');
  });

  test('does not delete a miss, and says what it cannot do', async () => {
    const life = await Life.start();
    const { number, id } = await (await life.pull(CHANGES.hidden)).finish();
    expect((await say(life, number, '/alibi full')).reply).toContain('would delete its record');
    expect(life.github.names()).toContain('alibi-blocker');

    life.github.artifacts = [];
    life.github.fail(/rerun/, { status: 403, message: 'Resource not accessible by integration' });
    expect((await say(life, number, '/alibi full')).reply).toContain('actions: write');
    life.github.runs.delete(id);
    expect((await say(life, number, '/alibi full')).reply).toContain('There is no run');
    expect((await say(life, 99, '/alibi full', { onIssue: true })).reply).toContain('Only an open pull request');
    life.github.pulls.get(number).closed = true;
    expect((await say(life, number, '/alibi full')).reply).toContain('Only an open pull request');
  });
});

test('explain answers for a check, a changed file and any other file', async () => {
  const life = await Life.start();
  const { number } = await life.pull();
  const explain = async (target) => (await say(life, number, `/alibi explain ${target}`)).reply;
  expect(await explain('test/cart.test.js')).toMatch(
    /^- `unit:test\/cart.test.js` is \*\*skipped\*\*\n {2}- nothing that it depends on/,
  );
  expect(await explain('src/search.js')).toContain(
    '- `unit:test/search.test.js`: `src/search.js` → `test/search.test.js:3`',
  );
  expect(await explain('src/money.js')).toMatch(
    /^On the default branch, a change to `src\/money.js` reaches \d checks/,
  );
  expect(await explain('@octocat/../../etc/passwd')).toMatch(/^Alibi could not do that: `"@octocat[^`]*` is neither/);
});

test('status shows a miss, and a dismissal closes it at the next ledger update', async () => {
  const life = await Life.trusted();
  const { number } = await (await life.pull(CHANGES.hidden, { audited: true })).finish();
  const { reply } = await say(life, number, '/alibi status');
  const [, id] = /Selection miss `(\w+)`[^]*`app`, normal risk \| Not ready/.exec(reply);
  expect(await say(life, number, '/alibi dismiss 00000000 typo')).toMatchObject({
    reply: expect.stringContaining(`These are open:\n\n- \`${id}\``),
    reactions: ['eyes', 'confused'],
  });
  expect((await say(life, number, `/alibi dismiss ${id} it reads source text`)).reply).toContain('is dismissed');
  await life.update();
  expect((await say(life, number, '/alibi status')).reply).toContain('| Ready |');
});
