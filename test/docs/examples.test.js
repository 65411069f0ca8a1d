// What the manual shows must work, and what it lists must be whole.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { init } from '../../src/app/init/index.js';
import { configJsonSchema } from '../../src/config/schema.js';
import * as library from '../../src/index.js';
import { helpReply } from '../../src/render/markdown/replies.js';
import { dailyWorkflowTemplate } from '../../src/render/templates/daily-workflow.js';
import { findings } from '../app/doctor/support.js';
import { METADATA } from '../support/action.js';
import { PROJECT } from '../support/cli.js';
import { blocksIn, describedCommands, filesIn, PAGES, read, tokensIn, workflowsIn } from '../support/manual.js';
import { twoTests } from '../support/projects.js';
import { Repo } from '../support/repo.js';

const anchorsOf = (page) =>
  tokensIn(page, 'heading').map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function linksOf(page) {
  const pictures = [...read(page).matchAll(/<img src="([^"]+)"/g)].map(([, href]) => ({ href }));
  return [...tokensIn(page, 'link', 'image'), ...pictures]
    .filter(({ href }) => !/^\w+:/.test(href))
    .map(({ href }) => {
      const [file, anchor] = href.split('#');
      return { href, anchor, path: file ? posix.join(posix.dirname(page), file) : page };
    });
}

/** The words in code type in the first column of the tables under a heading. */
function listedIn(page, heading) {
  const [section] = read(page).split(`# ${heading}\n`)[1].split('\n#');
  return [...section.matchAll(/^\| ([^|]*)/gm)]
    .flatMap(([, cell]) => cell.match(/(?<=^`| `|^`\/alibi )[\w-]+/g) ?? [])
    .sort();
}

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const isDead = ({ path, anchor }) =>
    !existsSync(join(PROJECT, path)) || (anchor && !anchorsOf(path).includes(anchor));
  expect(linksOf(page).filter(isDead)).toEqual([]);
});

test('the README leads to every page', () => {
  const reached = new Set(['README.md']);
  for (const page of reached) for (const { path } of linksOf(page)) if (PAGES.includes(path)) reached.add(path);
  expect([...reached].sort()).toEqual(PAGES);
});

test('every config in the manual is valid', () => {
  const isConfig = (text) => !/^(jobs:|- )/m.test(text);
  const configs = PAGES.flatMap((page) =>
    blocksIn(page, 'yaml')
      .filter(isConfig)
      .map((text) => [page, text]),
  );
  expect(configs.length).toBeGreaterThan(5);
  for (const [page, text] of configs)
    library.parseConfig(Buffer.from(/^version:/m.test(text) ? text : `${text}version: 1\n`), page);
});

test.each(PAGES.filter((page) => workflowsIn(page).length > 0))('the workflow in %s has no fault', async (page) => {
  const [own] = workflowsIn(page);
  const plans = own.includes('command: report');
  const workflows = { 'ci.yml': own, ...(!plans && { 'alibi.yml': workflowsIn('docs/new-workflow.md')[0] }) };
  const files = {};
  for (const [file, text] of Object.entries(workflows)) {
    files[`.github/workflows/${file}`] = text;
    files[`.github/workflows/daily-${file}`] = dailyWorkflowTemplate(file);
  }
  const config = plans && blocksIn(page, 'yaml').find((text) => text.startsWith('checks:'));
  if (config) files['.github/alibi.yml'] = `version: 1\n${config}`;
  const found = await findings(Repo.with({ ...twoTests, ...files }));
  expect(found.filter(({ area, code }) => area === 'workflow' && code !== 'unset-action')).toEqual([]);
});

test('moving in gives the config that its page shows', async () => {
  const [jobs, config] = blocksIn('docs/moving-in.md', 'yaml');
  const repo = Repo.with({ '.github/workflows/ci.yml': jobs, 'api/a.c': '', 'shared/b.c': '' });
  expect((await init(repo.root, 'acme/alibi@v1')).suites).toEqual(parse(config).checks);
});

test('every command that a page or a message names exists, with its flags', () => {
  const shown = [
    ...PAGES.flatMap((page) => tokensIn(page, 'codespan', 'code').flatMap(({ text }) => text.split('\n'))),
    ...filesIn('src', '.ts').flatMap((path) => read(path).match(/(?<=[`']|: )(npx )?alibi [a-z-][^`'\\\n]*/g) ?? []),
  ].map((line) => line.replace(/^\$ | +#.*/g, ''));
  const { scripts } = JSON.parse(read('package.json'));
  const isWrong = (line) => {
    if (line.startsWith('/alibi ')) return !helpReply().includes(line.split(' ').slice(0, 2).join(' '));
    // Where Alibi is not installed, these would fetch someone else's package.
    if (/\b(npx|npm (i|install|exec)|dlx)( -\S+)* alibi/.test(line)) return true;
    if (!/^alibi [a-z]/.test(line)) return false;
    const command = describedCommands().find(({ name }) => `${line} `.startsWith(`alibi ${name} `));
    const flags = command?.flags.flatMap(([flag]) => flag.match(/--[\w-]+/g));
    return !command || (line.match(/--[\w-]+/g) ?? []).some((flag) => !flags.includes(flag));
  };
  expect(shown.filter((line) => line.startsWith('alibi ')).length).toBeGreaterThan(50);
  expect(shown.filter(isWrong)).toEqual([]);
  const named = (read('README.md') + read('docs/contributing.md')).match(/(?<=`npm run )[\w:]+/g);
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(named));
});

test('the manual has every key of the config, and its tables no other', () => {
  const schema = configJsonSchema();
  const { checks, trust, policy } = schema.properties;
  const keysOf = ({ properties }) => Object.keys(properties).sort();
  expect(listedIn('docs/config.md', 'Suites')).toEqual(keysOf(checks.additionalProperties));
  expect(listedIn('docs/config.md', 'Policy')).toEqual(keysOf(policy.properties.rules.items.properties.when));
  expect(listedIn('docs/trust.md', 'Trust')).toEqual(keysOf(trust));
  expect(read('docs/config.md')).toContain(library.CHECK_TYPES.join(' '));

  const within = (node) =>
    typeof node === 'object' ? [...Object.keys(node.properties ?? {}), ...Object.values(node).flatMap(within)] : [];
  const pages = ['docs/config.md', 'docs/trust.md', 'docs/evidence/findings.md'].map(read).join('');
  expect(within(schema).filter((key) => key !== '$schema' && !new RegExp(`\`${key}\`|\\b${key}:`).test(pages))).toEqual(
    [],
  );
});

test("the library's page lists its exports", () => {
  expect(listedIn('docs/library.md', 'The library').filter((word) => word !== 'npm')).toEqual(
    Object.keys(library).sort(),
  );
});

test('action.yml declares the inputs that the action reads', () => {
  const code = filesIn('src/action', '.ts').map(read).join('');
  const direct = [...code.matchAll(/(?:Input|isSwitchedOn)\('([\w-]+)'\)/g)].map(([, name]) => name);
  const { flags } = describedCommands().find(({ name }) => name === 'calibrate');
  const shared = flags.map(([flag]) => /--([\w-]+)/.exec(flag)[1]).filter((name) => name in METADATA.inputs);
  expect([...new Set([...direct, ...shared])].sort()).toEqual(Object.keys(METADATA.inputs).sort());
});
