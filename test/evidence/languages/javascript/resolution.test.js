import { describe } from 'vitest';
import { manifest, spec } from '../../../support/projects.js';
import { link } from '../../../support/repo.js';
import { A, isOpen, reaches, reachesAll, reachesNone, selects } from './cases.js';

const importing = (specifier, files = {}) => ({ [A]: spec(`import '${specifier}';`), 'src/a.ts': '', ...files });
const tsconfig = (compilerOptions, rest) => ({ 'tsconfig.json': { compilerOptions, ...rest } });
const viteConfig = (body, head = '') => ({
  'vitest.config.ts': `import path from 'node:path';\n${head}\nexport default ${body};`,
});
const library = (fields, files) => ({
  'package.json': manifest({ workspaces: ['packages/*'] }),
  'packages/lib/package.json': { name: '@acme/lib', ...fields },
  'packages/lib/src/index.ts': '',
  'packages/lib/src/unused.ts': '',
  ...files,
});

describe('paths', () => {
  reaches('the name of the output', importing('../src/a.js'), 'src/a.ts');
  reaches('a folder', importing('../lib/', { 'lib/index.tsx': '', 'lib.ts': '' }), 'lib/index.tsx');
  reaches('a query', importing('../src/a.svg?raw', { 'src/a.svg': '' }), 'src/a.svg');
  reaches('a platform variant', importing('../src/a', { 'src/a.ios.ts': '' }), 'src/a.ios.ts');
  reaches('a linked folder', importing('../alias/a', { alias: link('src') }), 'src/a.ts');
  reaches(
    'a link that is pointed elsewhere',
    importing('../alias.ts', { 'alias.ts': link('src/a.ts'), 'src/b.ts': '' }),
    { 'alias.ts': link('src/b.ts') },
  );
  reaches('a deleted file', importing('../src/a'), { 'src/a.ts': null });
  reaches('a file that takes over', { [A]: spec("import '../src/a';"), 'src/a/index.ts': '' }, 'src/a.ts');
  reaches(
    'data deleted along with its import',
    importing('../src/a', { 'src/a.ts': "import './d.json';", 'src/d.json': '1' }),
    { 'src/a.ts': '', 'src/d.json': null },
  );
  reaches('unbuilt output', importing('../out/a.js', tsconfig({ outDir: 'out', rootDir: 'src' })), 'src/a.ts');
  isOpen('a specifier that nothing resolves', importing('~/a'));
  reachesNone('source that nothing imports', { 'src/a.ts': '' }, 'src/a.ts');
  selects('a fixture that nothing names', { 'test/fixtures/a.js': '' }, 'test/fixtures/a.js', ['unaccounted-path']);
});

describe('tsconfig and aliases', () => {
  reaches('paths', importing('@/a', tsconfig({ paths: { '@/*': ['gone/*', 'src/*'] } })), 'src/a.ts');
  reaches('baseUrl', importing('a', tsconfig({ baseUrl: 'src' })), 'src/a.ts');
  reaches('rootDirs', importing('./a', tsconfig({ rootDirs: ['src', 'test'] })), 'src/a.ts');
  reaches(
    'extends a workspace package',
    importing(
      '@/a',
      library(
        {},
        {
          'packages/lib/base.json': { compilerOptions: { paths: { '@/*': ['${configDir}/src/*'] } } },
          ...tsconfig({}, { extends: '@acme/lib/base' }),
        },
      ),
    ),
    'src/a.ts',
  );
  reachesAll(
    'the file that is extended',
    { 'base/ts.json': {}, ...tsconfig({}, { extends: './base/ts' }) },
    { 'base/ts.json': { compilerOptions: {} } },
  );
  reaches(
    'a Vite alias',
    importing('~/a', viteConfig("{ resolve: { alias: { '~': path.resolve(__dirname, 'src') } } }")),
    'src/a.ts',
  );
  reaches(
    'a regular expression',
    importing(
      'own-a',
      viteConfig("() => ({ test: { alias: [{ find: /^own-(.*)/, replacement: path.resolve('src/$1.ts') }] } })"),
    ),
    'src/a.ts',
  );
  reaches(
    'aliases made in a loop',
    importing(
      '@acme/lib',
      library(
        { main: 'dist/lib.js' },
        viteConfig(
          '{ resolve: { alias } }',
          'const alias = {};\nfor (const name of list()) alias[name] = path.resolve(`packages/${name}/src/index.ts`);',
        ),
      ),
    ),
    'packages/lib/src/index.ts',
  );
  reaches(
    'aliases made from a listing depend on the names in it, not on the files',
    library(
      {},
      {
        ...viteConfig('{ resolve: { alias } }', "import { alias } from './tools/alias';"),
        [A]: spec("import '@acme/lib';"),
        'tools/alias.ts':
          "import { readdirSync } from 'node:fs';\nexport const alias = {};\nfor (const name of readdirSync(new URL('../packages', import.meta.url))) alias[name] = new URL(`../packages/${name}/src/index.ts`, import.meta.url).pathname;",
      },
    ),
    'packages/lib/src/index.ts',
  );
  reaches(
    'moduleNameMapper',
    importing('@/a', {
      'package.json': manifest({
        scripts: { test: 'jest' },
        jest: { moduleNameMapper: { '^@/(.*)$': '<rootDir>/src/$1' } },
      }),
    }),
    'src/a.ts',
  );
});

describe('packages', () => {
  const entry = 'packages/lib/src/index.ts';
  reaches(
    'exports with conditions',
    importing('@acme/lib', library({ exports: { types: './dist/index.d.ts', import: './dist/esm/index.mjs' } })),
    entry,
  );
  reachesNone(
    'a file that the entry does not import',
    importing('@acme/lib', library({ main: 'dist/index.js' })),
    'packages/lib/src/unused.ts',
  );
  reaches(
    'a bundle of unknown sources',
    importing('@acme/lib', library({ main: 'dist/bundle.js' })),
    'packages/lib/src/unused.ts',
  );
  reaches(
    "the bundler's config",
    importing('@acme/lib', library({ main: 'dist/index.js' }, { 'packages/lib/tsup.config.ts': '' })),
    'packages/lib/tsup.config.ts',
  );
  reaches(
    'a script that follows the build',
    importing(
      '@acme/lib',
      library(
        { main: 'dist/index.js', scripts: { postbuild: 'sh fix.sh' } },
        { 'packages/lib/fix.sh': 'node fix.js', 'packages/lib/fix.js': '' },
      ),
    ),
    'packages/lib/fix.js',
  );
  reaches(
    'a pnpm workspace',
    importing(
      '@acme/lib/src',
      library({}, { 'package.json': manifest(), 'pnpm-workspace.yaml': 'packages: [packages/*]' }),
    ),
    entry,
  );
  reaches(
    'a file: dependency under another name',
    importing(
      'kit',
      library({ main: 'src/index.ts' }, { 'package.json': manifest({ dependencies: { kit: 'file:packages/lib' } }) }),
    ),
    entry,
  );
  reaches('a renamed package', importing('@acme/lib', library({ main: 'src/index.ts' })), {
    'packages/lib/package.json': { name: 'renamed', main: 'src/index.ts' },
  });
  reaches(
    'private imports',
    importing('#a', { 'package.json': manifest({ imports: { '#*': { default: './src/*.ts' } } }) }),
    'src/a.ts',
  );
  reaches(
    'the package by its own name',
    importing('demo/a', { 'package.json': manifest({ exports: { './*': './src/*.ts' } }) }),
    'src/a.ts',
  );
});

describe('types', () => {
  const typed = (statement, files) => ({ [A]: spec(statement), 'src/a.ts': '', ...files });
  reachesNone('import type', typed("import type { T } from '../src/a';"), 'src/a.ts');
  reachesNone('an augmented module', typed("declare module '../src' {}"), 'src/a.ts');
  reachesNone('inline types', typed("import { type T } from '../src/a';"), 'src/a.ts');
  reaches(
    'inline types that are kept',
    typed("import { type T } from '../src/a';", tsconfig({ verbatimModuleSyntax: true })),
    'src/a.ts',
  );
  reaches(
    'a runner that checks types',
    typed("import type { T } from '../src/a';", {
      'package.json': manifest({ scripts: { test: 'jest' }, jest: { preset: 'ts-jest' } }),
    }),
    'src/a.ts',
  );
});

describe('components and styles', () => {
  const view = (name, text, files) => importing(`../src/${name}`, { [`src/${name}`]: text, ...files });
  reaches(
    'a Vue script',
    view('V.vue', `<script setup lang="ts" generic="T extends A<B>">import './a'</script>`),
    'src/a.ts',
  );
  reaches(
    'types that Vue compiles',
    view('V.vue', `<script setup lang="ts">import type { P } from './p'; defineProps<P>()</script>`, {
      'src/p.ts': "export type { P } from './a';",
    }),
    'src/a.ts',
  );
  reaches('a GraphQL fragment', view('q.graphql', '#import "./f.graphql"', { 'src/f.graphql': '' }), 'src/f.graphql');
  reaches(
    "SvelteKit's alias",
    importing('$lib/a', { 'src/lib/a.ts': '', 'package.json': manifest({ dependencies: { '@sveltejs/kit': '*' } }) }),
    'src/lib/a.ts',
  );
  reaches(
    'a JSX pragma',
    view('v.tsx', '/** @jsxImportSource ./own */', { 'src/own/jsx-dev-runtime.ts': '' }),
    'src/own/jsx-dev-runtime.ts',
  );
  reaches('a Vue asset', view('V.vue', '<template><img src="./a.png"></template>', { 'src/a.png': '' }), 'src/a.png');
  reaches(
    'a Sass partial',
    view('V.vue', '<style lang="scss">@use "theme";</style>', { 'src/_theme.scss': '' }),
    'src/_theme.scss',
  );
  reaches(
    'an import in Svelte markup',
    view('V.svelte', "<p>it's</p>{#await import('./a') then m}{/await}"),
    'src/a.ts',
  );
  reaches('Astro frontmatter', view('V.astro', "---\nimport './a';\n---\n<p>it's</p>"), 'src/a.ts');
  reaches(
    'a CSS url',
    view('v.css', 'p { background: url(a.png) } /* @import "./other.ts" */', { 'src/a.png': '' }),
    'src/a.png',
  );
});
