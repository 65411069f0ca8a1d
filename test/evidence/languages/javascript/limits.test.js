// Past a limit a file is unknown and its checks run. Each plan is a real process with a small heap.
import { expect, test } from 'vitest';
import { MAX_CONFIG_BYTES, MAX_LOCKFILE_BYTES } from '../../../../src/evidence/languages/javascript/limits.js';
import { ALIAS_BOMB, cappedPlan } from '../../../support/capped.js';
import { manifest, spec } from '../../../support/projects.js';
import { Repo } from '../../../support/repo.js';

const range = (length, make) => Array.from({ length }, (_, index) => make(index));
const nested = (open, close, depth) => `${open.repeat(depth)}1${close.repeat(depth)}`;
const doubling = (first, next) =>
  `const v0 = ${first};${range(45, (n) => `const v${n + 1} = ${next(`v${n}`)}; use(v${n + 1});`).join('')}`;

function planOf(files, change = { 'README.md': '' }) {
  const repo = Repo.with({ 'package.json': manifest(), 'other.test.js': spec(), ...files });
  repo.commit(change);
  return cappedPlan(repo);
}

/** Each test's own reason for running, in a plan that is not full and skips the bystander. */
function reasons({ widenings, selected, skipped }) {
  expect(widenings).toEqual([]);
  expect(skipped.map(({ path }) => path)).toContain('other.test.js');
  return Object.fromEntries(selected.map(({ path, reasons: [{ detail }] }) => [path.replace(/\W.*/, ''), detail]));
}

test('source that is too deep or intricate makes only its own file unknown', () => {
  const sources = {
    brackets: nested('[', ']', 100_000),
    templates: nested('`${', '}`', 100_000),
    chain: `a${'[b]'.repeat(200_000)}`,
    text: doubling("'ab'", (name) => `${name} + ${name}`),
    merges: `import { mergeConfig } from 'vitest/config';${doubling('[1]', (name) => `mergeConfig(${name}, ${name})`)}`,
    lists: doubling('[1]', (name) => `[...${name}, ...${name}]`),
    // The parser tries each level as an arrow function and then as a cast.
    casts: nested('<T>(a = ', ')', 40),
  };
  const tests = Object.entries(sources).map(([name, text]) => [
    `${name}.test.ts`,
    spec("import 'node:fs';", '') + text,
  ]);
  expect(reasons(planOf(Object.fromEntries(tests)))).toEqual({
    brackets: expect.stringContaining('it nests too deeply'),
    templates: expect.stringContaining('it nests too deeply'),
    chain: expect.stringContaining('it nests too deeply'),
    text: expect.stringContaining('it is too intricate'),
    merges: expect.stringContaining('it is too intricate'),
    casts: expect.stringContaining('it is too intricate'),
  });
});

test("a runner's config or tsconfig that is past a limit makes only its own tests unknown", () => {
  const project = (name, test, files) => [
    [`${name}/package.json`, manifest({ name, scripts: { test }, devDependencies: {} })],
    [`${name}/test/a.test.js`, spec()],
    ...Object.entries(files).map(([path, text]) => [`${name}/${path}`, text]),
  ];
  const plan = planOf(
    Object.fromEntries([
      ['vitest.config.js', "export default { test: { include: ['other.test.js'] } };"],
      ...project('deep', 'jest', { 'jest.config.js': `module.exports = ${nested('{a:', '}', 50_000)}` }),
      ...project('grows', 'jest', {
        'jest.config.js': `const w = (v) => v + v; module.exports = { a: ${nested('w(', ')', 45).replace('1', "'a'")} }`,
      }),
      ...project('aliases', 'mocha', { '.mocharc.yml': ALIAS_BOMB }),
      ...project('json', 'mocha', { 'tsconfig.json': nested('[', ']', 2_000_000) }),
      ...project('extends', 'mocha', {
        'tsconfig.json': { extends: './0.json' },
        ...Object.fromEntries(range(150, (n) => [`${n}.json`, { extends: [`./${n + 1}.json`, `./${n + 2}.json`] }])),
      }),
    ]),
  );
  expect(plan.widenings.map(({ code, path }) => `${code} ${path}`).sort()).toEqual([
    'unreadable-runner-config aliases/.mocharc.yml',
    'unreadable-runner-config deep/jest.config.js',
    'unreadable-runner-config grows/jest.config.js',
  ]);
  const said = JSON.stringify(plan.selected);
  expect(said).toContain('it nests more than 200 deep');
  expect(said).toContain('chain has more than 100 files');
});

test('manifests and lockfiles that are past a limit run everything, and are named', () => {
  const lockfiles = {
    'package-lock.json': ' '.repeat(MAX_LOCKFILE_BYTES + 1),
    'pnpm-lock.yaml': ALIAS_BOMB,
    'bun.lock': nested('[', ']', 5_000_000),
    'yarn.lock': `a@1:\n  version ${'"\\'.repeat(500_000)}\n`,
  };
  const plan = planOf(
    {
      ...Object.fromEntries(Object.keys(lockfiles).map((path) => [path, ''])),
      'package.json': manifest({ workspaces: ['kit'] }),
      'kit/package.json': { name: 'x'.repeat(MAX_CONFIG_BYTES) },
      'pnpm-workspace.yaml': nested('[', ']', 100_000),
    },
    lockfiles,
  );
  const said = plan.widenings.map(({ detail }) => detail).join('\n');
  expect(said).toContain('package-lock.json cannot be traced: it is larger than 32 MiB');
  expect(said).toContain('pnpm-lock.yaml cannot be traced: its aliases expand too far');
  expect(said).toContain('bun.lock cannot be traced: it nests more than 200 deep');
  expect(said).toContain('yarn.lock cannot be traced: line 2 is not valid');
  expect(said).toContain('kit/package.json cannot be read: it is larger than 4 MiB');
  expect(said).toMatch(/pnpm-workspace.yaml cannot be read: .*100/);
  expect(plan.skipped).toEqual([]);
});

test('markup, styles and scripts that never close what they open are read to the end', () => {
  const openers = [
    '<!--',
    '<script ',
    '<a b="',
    '<style>',
    'url(',
    '"\\',
    '/*',
    '@import ',
    'src=',
    '```a\n',
    '#import ',
  ];
  const files = ['vue', 'astro', 'mdx', 'scss', 'graphql'].flatMap((extension) =>
    openers.map((opener, index) => [`src/${index}.${extension}`, opener.repeat(100_000)]),
  );
  const scripts = {
    ...Object.fromEntries(range(60, (n) => [`all:${n}`, 'run-s all:*'])),
    deep: '$('.repeat(100_000),
    open: '"$(`'.repeat(100_000),
    test: 'vitest run',
  };
  expect(reasons(planOf({ ...Object.fromEntries(files), 'package.json': manifest({ scripts }) }))).toEqual({});
});
