import { describe, expect, test } from 'vitest';
import { planned, repoWith } from '../../../support/changes.js';
import { manifest, spec } from '../../../support/projects.js';
import { A, reaches, reachesAll, reachesNone, selects } from './cases.js';

const OTHER = 'test/other.test.ts';
const UNLISTED = ['unreadable-runner-config'];
const vitest = (settings, head = '') => ({ 'vitest.config.ts': `${head}\nexport default ${settings};` });
const version = (range, extra) => ({ 'package.json': manifest({ devDependencies: { vitest: range }, ...extra }) });
const jest = (settings, extra) => ({
  'package.json': manifest({ scripts: { test: 'jest' }, devDependencies: {}, jest: settings, ...extra }),
});
const WORKSPACES = { workspaces: ['libs/*'] };
const member = (name) => ({ 'libs/x/package.json': { name, main: 'main.js' }, 'libs/x/main.js': '' });

describe("vitest's projects", () => {
  const inheriting = (own = '') => ({
    ...vitest(`{ test: { setupFiles: ['./boot.ts'], projects: [{ ${own} test: { name: 'a' } }] } }`),
    'boot.ts': '',
  });
  const extra = (own = '') => ({
    ...vitest(`{ test: { include: ['x/*.ts'], projects: [{ ${own} test: { include: ['test/*.ts'] } }] } }`),
    'x/one.ts': spec("import '../src/other';"),
  });
  const locked = (major) => ({
    ...version('catalog:'),
    'pnpm-lock.yaml': `lockfileVersion: '9.0'\npackages:\n  eslint-plugin-vitest@9.0.0: {}\n  vitest@${major}.0.1: {}\n`,
  });
  reachesAll('inherit setup from version 5', { ...version('^5.0.0'), ...inheriting() }, 'boot.ts');
  for (const [name, files, inherits] of [
    ['include under version 5', { ...version('~5.1.0'), ...extra() }, true],
    ['include under version 5, with extends: false', { ...version('5'), ...extra('extends: false,') }, false],
    ['include under version 4', { ...version('^4.0.0'), ...extra() }, false],
    ['include under a version that is not known', { ...version('>=4'), ...extra() }, true],
    ['include under version 5 in the lockfile', { ...locked(5), ...extra() }, true],
    ['include under version 4 in the lockfile', { ...locked(4), ...extra() }, false],
  ])
    selects(name, files, 'src/other.ts', inherits ? [OTHER, 'x/one.ts'] : [OTHER]);

  const nested = {
    ...vitest("{ test: { projects: ['web', 'vitest.config.ts'], include: ['test/*.ts'] } }"),
    'web/vitest.config.ts': "export default { test: { projects: ['parts/*'] } };",
    'web/parts/a/vitest.config.ts': "export default { test: { include: ['*.check.ts'] } };",
    'web/parts/a/a.check.ts': spec("import './a';"),
    'web/parts/a/a.ts': '',
  };
  reaches('nest from version 5', { ...version('^5.0.0'), ...nested }, 'web/parts/a/a.ts', 'web/parts/a/a.check.ts');
  reachesNone('do not nest before it', nested, 'web/parts/a/a.ts');

  const two = { 'libs/a/a.ts': '', 'libs/a/a.test.ts': spec("import './a';"), 'libs/b/b.test.ts': spec() };
  for (const [name, text] of [
    [
      'vitest.workspace.ts',
      "import { defineWorkspace } from 'vitest/config';\nexport default defineWorkspace(['libs/*']);",
    ],
    ['vitest.projects.js', "export default ['./libs/a', './libs/b'];"],
    ['vitest.workspace.mts', "import path from 'node:path';\nexport default [path.join(__dirname, 'libs/*')];"],
  ])
    selects(`are kept apart by ${name}`, { ...two, [OTHER]: null, [name]: text }, 'libs/a/a.ts', ['libs/a/a.test.ts']);
});

describe('tests that a plugin lists', () => {
  const withPlugin = (source, call, own = '') =>
    vitest(
      `{ test: { projects: [{ test: { include: ['test/*.ts'] } }, { plugins: [${call}], ${own} }] } }`,
      `import { ${call.replace(/\(.*/, '')} } from '${source}';`,
    );
  const stories = (list) => ({
    ...withPlugin('@storybook/addon-vitest/vitest-plugin', "storybookTest({ configDir: 'book' })"),
    'book/main.ts': `export default { stories: ${list} };`,
    'book/preview.ts': "import '../ui/theme';",
    'ui/theme.ts': '',
    'ui/intro.mdx': '',
    'ui/tab.ts': '',
    'ui/tab.stories.ts': "import './tab';",
    'ui/row.stories.ts': '',
  });
  for (const list of [
    "['../ui/*.mdx', '../ui/*.stories.@(js|ts)']",
    "['../ui']",
    "[{ directory: '../ui', files: '*.stories.ts' }]",
  ])
    reaches(`stories as ${list}`, stories(list), 'ui/tab.ts', 'ui/tab.stories.ts');
  selects('the preview reaches every story', stories("['../ui']"), 'ui/theme.ts', [
    'ui/row.stories.ts',
    'ui/tab.stories.ts',
  ]);
  selects('stories that are computed', stories('findStories()'), 'ui/tab.ts', UNLISTED);

  selects('a project with no tests of its own', withPlugin('gallery', 'gallery()'), 'src/other.ts', UNLISTED);
  selects(
    'one that lists its own',
    withPlugin('gallery', 'gallery()', "test: { include: ['test/*.ts'] }"),
    'src/other.ts',
    [OTHER],
  );
  selects("one with a compiler's plugin", withPlugin('@vitejs/plugin-react', 'react()'), 'src/other.ts', [OTHER]);
  selects(
    'a plugin that is made for tests',
    vitest('{ plugins: [docs()] }', "import docs from 'vite-plugin-doctest';"),
    'src/other.ts',
    UNLISTED,
  );
  selects(
    'a hook that may inject projects',
    vitest('{ plugins: [{ configureVitest() {} }] }'),
    'src/other.ts',
    UNLISTED,
  );
  reaches(
    "the config hook of the repository's own plugin",
    {
      ...vitest("{ plugins: [{ config: () => ({ test: { include: ['demos/*.ts'] } }) }] }"),
      'demos/a.ts': "import '../src/a';",
      'src/a.ts': '',
    },
    'src/a.ts',
    'demos/a.ts',
  );
  const preset = jest({ preset: '@acme/jest-preset' });
  selects(
    "a jest preset's testMatch",
    { ...preset, 'src/test/a.js': "describe('a', () => {});" },
    'src/other.ts',
    UNLISTED,
  );
  selects('a preset that leaves no test out', { ...preset, 'src/test/helper.js': '' }, 'src/other.ts', [OTHER]);
});

describe('extensions', () => {
  const variant = (name, specifier = '../src/a') => ({
    [A]: spec(`import '${specifier}';`),
    'src/a.ts': '',
    [name]: '',
  });
  const suffixes = { 'tsconfig.json': { compilerOptions: { moduleSuffixes: ['_tv', ''] } } };
  for (const [name, settings, file, specifier] of [
    ["Vite's", vitest("{ resolve: { extensions: ['.node.ts', '.ts'] } }"), 'src/a.node.ts'],
    ['a computed one', vitest('{ resolve: { extensions: [`.${process.env.BRAND}.ts`] } }'), 'src/a.acme.ts'],
    ['one of data', vitest("{ resolve: { extensions: ['.yaml', '.ts'] } }"), 'src/a.yaml'],
    ["jest's", jest({ moduleFileExtensions: ['server.ts', 'ts'] }), 'src/a.server.ts'],
    ['a haste platform', jest({ haste: { defaultPlatform: 'macos' } }), 'src/a.macos.tsx'],
    ['moduleSuffixes', suffixes, 'src/a_tv.ts'],
    ['moduleSuffixes, for a .js import', suffixes, 'src/a_tv.ts', '../src/a.js'],
    ['moduleSuffixes, for an index', suffixes, 'src/b/index_tv.ts', '../src/b'],
  ])
    reaches(name, { ...settings, ...variant(file, specifier) }, file);
  reachesNone('one that nothing configures', variant('src/a.node.ts'), 'src/a.node.ts');
});

describe('short names', () => {
  const own = version('^4.0.0', WORKSPACES);
  for (const runner of ['vitest', 'jest'])
    reaches(
      `a docblock for ${runner}`,
      { ...own, ...member(`${runner}-environment-db`), [A]: `/** @${runner}-environment db */\n${spec()}` },
      'libs/x/main.js',
    );
  for (const [name, files] of [
    ['vitest-environment-db', { ...own, ...vitest("{ test: { environment: 'db' } }") }],
    ['vitest-environment-glob', { ...own, ...vitest("{ test: { environmentMatchGlobs: [['**/*.ts', 'glob']] } }") }],
    ['own-pool', { ...own, ...vitest("{ test: { pool: 'own-pool' } }") }],
    ['jest-environment-db', jest({ testEnvironment: 'db' }, WORKSPACES)],
    ['jest-environment-whole', jest({ testEnvironment: 'jest-environment-whole' }, WORKSPACES)],
    ['jest-runner-serial', jest({ runner: 'serial' }, WORKSPACES)],
    ['jest-sequencer-slow', jest({ testSequencer: 'slow' }, WORKSPACES)],
    ['own-transform', jest({ transform: { ts$: 'own-transform' } }, WORKSPACES)],
  ])
    reachesAll(name, { ...files, ...member(name) }, 'libs/x/main.js');
  selects(
    'another name',
    {
      ...jest({ testEnvironment: 'node' }, WORKSPACES),
      ...member('jest-environment-db'),
      [A]: spec("import '../libs/x';"),
    },
    'libs/x/main.js',
    [A],
  );
});

describe('imports in strings', () => {
  const css = (options) =>
    vitest(`{ css: { preprocessorOptions: { any: ${options} } } }`, "import path from 'node:path';");
  const sheet = { 'look/_tokens.scss': '', 'src/entry.ts': "import '../look/_tokens.scss';" };
  for (const options of [
    `{ additionalData: '@use "./look/tokens" as *;' }`,
    `{ additionalData: '@use "../../look/tokens";' }`,
    '{ additionalData: `@import "${path.resolve(__dirname, "look/_tokens.scss")}";` }',
    `{ additionalData: (text) => "@use 'tokens';" + text }`,
    `{ modifyVars: { hack: 'true; @import (reference) "look/tokens";' } }`,
    "{ loadPaths: ['look'] }",
  ])
    reachesAll(options, { ...css(options), ...sheet }, 'look/_tokens.scss');
  reachesNone(
    'a sheet that none names',
    { ...css(`{ additionalData: '@use "sass:math";' }`), ...sheet },
    'look/_tokens.scss',
  );
  for (const settings of [
    `{ esbuild: { jsxInject: "import h from '/src/h'" } }`,
    `{ define: { H: 'require("./src/h")' } }`,
    `{ plugins: [{ load: () => "export * from '/src/h';" }] }`,
  ])
    reachesAll(settings, { ...vitest(settings), 'src/h.ts': '' }, 'src/h.ts');
  reaches(
    'a JSX runtime reaches the files with JSX',
    {
      ...vitest("{ esbuild: { jsxImportSource: './h' } }"),
      'h/jsx-dev-runtime.ts': '',
      'src/a.tsx': '<p />;',
      [A]: spec("import '../src/a';"),
    },
    'h/jsx-dev-runtime.ts',
  );
});

describe('what settings name', () => {
  const plugin = (options) => ({
    ...vitest(`{ plugins: [scan(${options})] }`, "import scan from 'scanner';"),
    'hooks/a.ts': '',
  });
  for (const options of [
    "{ dirs: ['hooks'] }",
    "{ dir: './hooks' }",
    "{ pattern: 'hooks/*.{ts,js}' }",
    "{ entry: './hooks/a' }",
  ])
    reachesAll(`a plugin's ${options}`, plugin(options), 'hooks/a.ts');
  for (const options of ["{ include: 'hooks/**' }", "{ exclude: ['hooks/**'] }", "{ mode: 'hooks' }"])
    reachesNone(`a plugin's ${options}`, plugin(options), 'hooks/a.ts');

  for (const [name, text] of [
    ['worker.toml', '[env.test]\nmain = "entry.ts"\n'],
    ['worker.jsonc', '{ /* a */ "main": "./entry" }'],
    ['worker.yaml', 'main: entry.ts\n'],
  ]) {
    const files = {
      ...vitest(`{ test: { poolOptions: { configPath: 'app/${name}' } } }`),
      [`app/${name}`]: text,
      'app/entry.ts': "import './deep';",
      'app/deep.ts': '',
      'app/unused.ts': '',
    };
    reachesAll(`the entry in ${name}`, files, 'app/deep.ts');
    reachesNone(`a file beside ${name}`, files, 'app/unused.ts');
  }
});

describe('needless runs', () => {
  for (const call of ['await getJestProjectsAsync()', '[...getJestProjects()]'])
    selects(
      `Nx's ${call}`,
      {
        ...jest(undefined),
        [OTHER]: null,
        'jest.config.ts': `import { getJestProjects, getJestProjectsAsync } from '@nx/jest';\nexport default async () => ({ projects: ${call} });`,
        'libs/a/project.json': {},
        'libs/a/jest.config.ts': "export default { setupFiles: ['./boot.ts'] };",
        'libs/a/boot.ts': "import '../shared';",
        'libs/a/a.spec.ts': '',
        'libs/b/project.json': { targets: { test: { options: { jestConfig: 'libs/b/unit.config.js' } } } },
        'libs/b/unit.config.js': "module.exports = { testMatch: ['**/*.unit.ts'] };",
        'libs/b/b.unit.ts': "import '../shared';",
        'libs/b/c.unit.ts': '',
        'libs/shared.ts': '',
      },
      'libs/shared.ts',
      ['libs/a/a.spec.ts', 'libs/b/b.unit.ts'],
    );

  const component = {
    'src/a.ts':
      "import { Component } from '@angular/core';\n@Component({ templateUrl: 'a.html', styleUrls: ['./a.scss'] })\nexport class A {}",
    'src/a.html': '',
    'src/a.scss': "@use './mixins';",
    'src/_mixins.scss': '',
    [A]: spec("import '../src/a';"),
  };
  for (const path of ['src/a.html', 'src/a.scss', 'src/_mixins.scss'])
    reaches(`a component's ${path}`, component, path);
});

describe('a new version', () => {
  const lib = (number) => ({ 'libs/x/package.json': { name: 'x', version: number, main: 'main.js' } });
  const user = (range) => ({
    ...version('^4.0.0', { ...WORKSPACES, dependencies: { x: range } }),
    'libs/x/main.js': '',
    [A]: spec("import 'x';"),
  });
  for (const [range, from, to, isOut] of [
    ['^1.2.0', '1.2.0', '1.3.0', false],
    ['^1.2.0', '1.2.0', '2.0.0', true],
    ['^0.2.0', '0.2.0', '0.3.0', true],
    ['~1.2.0', '1.2.0', '1.2.1', false],
    ['1.2.0', '1.2.0', '1.2.1', true],
    ['^1.2.0', '1.2.0', '1.3.0-beta.1', true],
  ])
    selects(`${to} for ${range}`, { ...user(range), ...lib(from) }, lib(to), isOut ? [A] : []);
  reachesNone(
    'that a project outside the workspace asks for',
    {
      ...version('^4.0.0', { version: '1.0.0' }),
      'bench/package.json': { name: 'bench', dependencies: { demo: '^1.0.0' } },
    },
    version('^4.0.0', { version: '2.0.0' }),
  );
  for (const name of ['jsr.json', 'deno.json', 'lerna.json']) {
    const [before, after] = ['1.0.0', '1.1.0'].map((number) => ({ [name]: { version: number } }));
    reachesNone(`in ${name}`, before, after);
    selects(`in ${name}, which a test imports`, { ...before, [A]: spec(`import '../${name}';`) }, after, [A]);
  }
  test('any other edit of deno.json, and its deletion, make the plan full', async () => {
    const repo = repoWith({ 'package.json': manifest(), [A]: spec(), 'deno.json': { version: '1.0.0' } });
    for (const after of [{ version: '1.0.0', imports: { a: './a.ts' } }, null])
      expect((await planned(repo, { 'deno.json': after })).plan.widenings).not.toEqual([]);
  });
});

describe('what an installed preset may load', () => {
  reachesAll(
    'a config that is named after the runner',
    { ...jest({}), 'jest-mongodb-config.js': '' },
    'jest-mongodb-config.js',
  );
  const setup = { 'src/setupTests.js': '' };
  reachesAll("a jest preset's setup file", { ...jest({ preset: 'acme' }), ...setup }, 'src/setupTests.js');
  reachesAll(
    "a wrapper's setup file",
    { ...vitest('wrap({})', "import wrap from 'acme';"), ...setup },
    'src/setupTests.js',
  );
  reachesNone('none under a known preset', { ...jest({ preset: 'ts-jest' }), ...setup }, 'src/setupTests.js');
  selects(
    "Playwright's page for components",
    { [A]: spec("import '@playwright/experimental-ct-react';"), 'playwright/index.ts': '' },
    'playwright/index.ts',
    [A],
  );
});

test.each([
  ['a config that no runner reads', { 'apps/a/project.json': {}, 'apps/a/vite.config.ts': 'export default {};' }, true],
  ['a declared target', { 'apps/a/project.json': { targets: { test: { command: 'node boot.ts' } } } }, true],
  ['neither', { 'apps/a/project.json': {} }, false],
])("Nx's task runs whole for a project with %s", async (_, files, isWhole) => {
  const root = manifest({ scripts: { test: 'nx run-many -t test' } });
  const repo = repoWith({ 'package.json': root, 'apps/a/a.test.ts': spec(), 'apps/a/boot.ts': '', ...files });
  const { plan } = await planned(repo, { 'apps/a/boot.ts': '1;' });
  expect(plan.selected.length > 0).toBe(isWhole);
});

reachesNone(
  'aliases that are made from a listing keep their fixed parts',
  {
    ...vitest(
      '{ resolve: { alias } }',
      "import { readdirSync } from 'node:fs';\nconst alias = {};\nfor (const name of readdirSync(`${__dirname}/libs`)) alias[name] = `${__dirname}/libs/${name}/src/index.ts`.replace(/\\\\/g, '/');",
    ),
    'libs/a/src/index.ts': '',
    'libs/a/tool.ts': '',
  },
  'libs/a/tool.ts',
);

reaches(
  "a tsconfig's JSX runtime reaches the files with JSX",
  {
    'tsconfig.json': { compilerOptions: { jsxImportSource: '#h', paths: { '#h/*': ['./h/*'] } } },
    'h/jsx-runtime.ts': '',
    'src/a.jsx': '<p>a</p>;',
    [A]: spec("import '../src/a';"),
  },
  'h/jsx-runtime.ts',
);
