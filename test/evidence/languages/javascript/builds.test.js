import { describe } from 'vitest';
import { manifest, spec } from '../../../support/projects.js';
import { A, selects } from './cases.js';

const built = (script, more = {}) => ({
  'package.json': manifest({ workspaces: ['kit'] }),
  'kit/package.json': JSON.stringify({
    name: 'kit',
    exports: { './*': './dist/*.js' },
    scripts: { build: 'node make.js' },
  }),
  'kit/make.js': `import { build } from 'esbuild';\n${script}\n`,
  'kit/src/one.ts': "export * from './part';\n",
  'kit/src/part.ts': 'export const part = 1;\n',
  'kit/src/index.ts': "export * from './two';\n",
  'kit/src/two.ts': 'export const two = 1;\n',
  [A]: spec("import 'kit/one';"),
  ...more,
});
const edit = (path) => ({ [path]: 'export const edited = 2;\n' });
const TWO = edit('kit/src/two.ts');
const GLOB = "build({ entryPoints: ['src/**/*.ts'], outbase: './src' });";

describe('output that maps to its source', () => {
  selects("is apart from the glob's other matches", built(GLOB), TWO, []);
  selects(
    'is apart from what a compiler may load',
    built("import { execSync } from 'node:child_process';\nexecSync('tsc -p .');"),
    TWO,
    [],
  );
  selects('depends on what its source imports', built(GLOB), edit('kit/src/part.ts'), [A]);
  selects(
    'is apart from a glob for the tests to leave out',
    built(`${GLOB}\nskip('src/**/*.test.ts');`, { 'kit/src/two.test.ts': spec("import './two';") }),
    TWO,
    ['kit/src/two.test.ts'],
  );
  selects(
    'may be the only JSX runtime of its package',
    built(GLOB, {
      'tsconfig.json': '{ "compilerOptions": { "jsxImportSource": "kit" } }',
      'kit/src/jsx-runtime.ts': 'export const jsx = 1;\n',
      'src/other.ts': "import './view';",
      'src/view.tsx': '<p />;',
    }),
    TWO,
    [],
  );
  selects('depends on the script', built(GLOB), edit('kit/make.js'), [A]);
  selects('depends on a file that the script names', built(`${GLOB}\nbuild({ inject: ['./src/two.ts'] });`), TWO, [A]);
  selects(
    'depends on data among the matches',
    built(GLOB, { 'kit/src/a.css': '', 'src/other.ts': "import '../kit/src/a.css';" }),
    { 'kit/src/a.css': 'a {}' },
    [A, 'test/other.test.ts'],
  );
  selects(
    'depends on a glob that leaves its source out',
    built("build({ inject: ['src/extra/*.ts'] });", { 'kit/src/extra/a.ts': '' }),
    edit('kit/src/extra/a.ts'),
    [A],
  );
  selects(
    'depends on what the script reads',
    built("import fs from 'node:fs';\nfor (const f of fs.readdirSync('src')) fs.readFileSync(`src/${f}`);"),
    TWO,
    [A],
  );
  selects(
    'depends on what another tool may load',
    built("import { execSync } from 'node:child_process';\nexecSync('make');"),
    TWO,
    [A],
  );
  for (const script of [
    "rollup({ input: 'src/**/*.ts', plugins: [require('@rollup/plugin-multi-entry')()] });",
    "webpack({ entry: glob.sync('src/**/*.ts') });",
  ])
    selects(`depends on all entries of ${script}`, built(script), TWO, [A]);
  const rollup = (output) =>
    built('', { 'kit/rollup.config.js': `export default { input: 'src/*.ts', output: ${output} };` });
  selects("depends on a config's entries that make one file", rollup("{ file: 'dist/one.js' }"), TWO, [A]);
  selects("is apart from a config's other entries", rollup("{ dir: 'dist' }"), TWO, []);
  const TSC = "import { execSync } from 'node:child_process';\nexecSync('tsc');";
  for (const { path, text, expected } of [
    { path: 'kit/src/k.ts', text: 'const enum K { A = 1 }', expected: [A] },
    { path: 'kit/src/k.ts', text: 'namespace N { export const enum K { A = 1 } }', expected: [A] },
    { path: 'kit/src/k.d.ts', text: 'declare const enum K { A = 1 }', expected: [A] },
    { path: 'kit/src/k.ts', text: "import './part';\ndeclare global { const enum K { A = 1 } }", expected: [A] },
    { path: 'kit/src/k.ts', text: 'export const enum K { A = 1 }', expected: [] },
  ])
    selects(
      `and ${text}`,
      built(TSC, { [path]: text, 'src/other.ts': `import '../${path}';` }),
      { [path]: text.replace('1', '2') },
      [...expected, 'test/other.test.ts'],
    );
  selects('depends on all scripts that are joined', built(GLOB, { 'kit/src/one.ts': 'var one = two;\n' }), TWO, [A]);
});

describe("a build's glob still reaches", () => {
  const B = 'test/b.test.ts';
  selects('a test that runs the script', built(GLOB, { [B]: spec("import '../kit/make.js';") }), TWO, [B]);
  selects(
    'output with no source',
    built("build({ entryPoints: ['src/*.ts'] });", { [B]: spec("import 'kit/all';") }),
    TWO,
    [B],
  );
});

describe('an entry that only forwards to output', () => {
  const forwarding = (config) =>
    built('', {
      'kit/package.json': JSON.stringify({ name: 'kit', main: 'index.js' }),
      'kit/index.js': "module.exports = require('./dist/kit.cjs.js');\n",
      'vitest.config.ts': `export default ${config};\n`,
      [A]: spec("import 'kit';"),
    });
  const aliased = forwarding("{ resolve: { alias: { kit: __dirname + '/kit/src/one.ts' } } }");
  selects('leads to the whole package', forwarding('{}'), TWO, [A]);
  selects('gives way to an alias', aliased, TWO, []);
  selects("leaves the alias's target", aliased, edit('kit/src/part.ts'), [A]);
});
