// The parts of the manual that are made from the product. `npm run docs` rewrites them.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { table } from '../../src/render/markdown/blocks.js';
import { dailyWorkflowTemplate } from '../../src/render/templates/daily-workflow.js';
import { UNSET_ACTION } from '../../src/render/templates/jobs.js';
import { workflowTemplate } from '../../src/render/templates/workflow.js';
import { METADATA } from '../support/action.js';
import { alibi, PROJECT } from '../support/cli.js';
import { CONFIG, Life } from '../support/life.js';
import { blocksIn, describedCommands, expectFresh, expectGenerated, PAGES, read } from '../support/manual.js';
import { Repo } from '../support/repo.js';

vi.setConfig({ testTimeout: 180_000 });

const MONEY = read('fixtures/shop/src/money.js');

test('the new workflow is the one that init writes', () => {
  const workflow = workflowTemplate({ action: UNSET_ACTION, branch: 'main', setup: [{ run: 'npm ci' }] });
  return expectGenerated('docs/new-workflow.md', { workflow: `\`\`\`yaml\n${workflow}\`\`\`` });
});

test('inputs and outputs are those of action.yml, and the daily workflow is the one that init writes', () => {
  const inputs = Object.entries(METADATA.inputs).map(([name, { default: value, description }]) => [
    `\`${name}\``,
    value ? `\`${value}\`` : '',
    description,
  ]);
  const outputs = Object.entries(METADATA.outputs).map(([name, { description }]) => [`\`${name}\``, description]);
  return expectGenerated('docs/action.md', {
    inputs: table(['input', 'default', 'meaning'], inputs),
    outputs: table(['output', 'holds'], outputs),
    daily: `\`\`\`yaml\n${dailyWorkflowTemplate('alibi.yml')}\`\`\``,
  });
});

test('commands and flags are those of the help', () => {
  const sections = describedCommands().map(({ name, usage, summary, flags }) => {
    const own = flags.filter(([flag]) => !/^-[Ch],/.test(flag)).map(([flag, help]) => [`\`${flag}\``, help]);
    const opening = usage === name ? summary : `\`alibi ${usage}\`: ${summary}`;
    return `### alibi ${name}\n\n${opening}\n\n${table(['flag', 'meaning'], own)}`;
  });
  return expectGenerated('docs/commands.md', { commands: sections.join('\n\n') });
});

test.each(PAGES.filter((page) => blocksIn(page, 'console').length > 0))('the output in %s is real', (page) => {
  const repo = Repo.with();
  cpSync(join(PROJECT, 'fixtures/shop'), repo.root, { recursive: true });
  repo.commit();
  repo.commit({ 'src/money.js': `${MONEY}export const CURRENCY = 'USD';\n` });
  const session = (block) =>
    [...block.matchAll(/^\$ alibi (.*)/gm)].map(([line, args]) => {
      const { status, stdout, stderr } = alibi(repo.root, args.split(' '));
      expect(status, stderr).toBe(0);
      return `${line}\n${stdout}${stderr}`;
    });
  return expectFresh(page, (text) =>
    text.replace(/(?<=```console\n)[^]*?(?=```)/g, (block) => session(block).join('\n')),
  );
});

test('the comment is one that the action posted', async () => {
  const life = await Life.start({ ...CONFIG, trust: { ...CONFIG.trust, stage: 'shadow' } });
  life.addTrials(25);
  life.addTrials(6, { challenged: true });
  await life.update();
  await (await life.pull({ 'src/money.js': MONEY.replace('toFixed(2)', 'toFixed(1)') })).finish();
  // Its links lead to a repository that does not exist.
  const comment = life.github.comments[0].body
    .replace(/^<!--.*\n/, '')
    .replace(/\]\(https:[^)]*\)/g, '](#the-comment)');
  await expectGenerated('docs/comment.md', { comment });
});
