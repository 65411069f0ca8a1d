import { describe } from 'vitest';
import { manifest, spec } from '../../../support/projects.js';
import { executable } from '../../../support/repo.js';
import { A, isOpen, reaches, reachesNone, selects } from './cases.js';

const HEAD =
  "import fs from 'node:fs';\nimport os from 'node:os';\nimport path from 'node:path';\nimport * as cp from 'node:child_process';";
const doing = (body, files = {}) => ({ [A]: spec(HEAD, body), 'src/a.ts': '', 'test/data/a.txt': '', ...files });
const product = (body, files = {}) =>
  doing("await import('../src/a');", { 'src/a.ts': `${HEAD}\nexport const f = (x) => { ${body} };`, ...files });
const DATA = 'test/data/a.txt';

describe('reads', () => {
  reaches('from the working folder', doing("fs.readFileSync('test/data/a.txt');"), DATA);
  reaches(
    'through a local helper',
    doing("const read = (name) => fs.promises.readFile(path.join(__dirname, 'data', name)); read('a.txt');"),
    DATA,
  );
  reaches(
    'of a folder that is listed',
    doing(
      'const dir = `${import.meta.dirname}/data`; for (const f of fs.readdirSync(dir)) fs.readFileSync(path.join(dir, f));',
    ),
    'test/data/new.txt',
  );
  reaches(
    'through a root that a helper exports',
    doing("const { ROOT } = await import('./root'); fs.readFileSync(path.join(ROOT, 'README.md'));", {
      'test/root.ts': "export const ROOT = new URL('..', import.meta.url).pathname;",
    }),
    'README.md',
  );
  reaches(
    'by a glob library',
    doing("(await import('fast-glob')).default.sync('data/*.txt', { cwd: __dirname });", {
      'package.json': manifest({ dependencies: { 'fast-glob': '*' } }),
    }),
    DATA,
  );
  reaches('of a file snapshot', doing("expect(1).toMatchFileSnapshot('./data/a.txt');"), DATA);
  reachesNone(
    'in a temporary folder',
    doing("const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'x')); fs.readFileSync(path.join(dir, any()));"),
    'src/a.ts',
  );
  isOpen('at a computed path', doing('fs.readFileSync(process.env.FILE);'));
  isOpen('by a function that is handed on', doing('files().map(fs.readFileSync);'));
  reaches(
    "by product code, of its package's data",
    product('fs.readFileSync(x);', { 'src/words.md': '' }),
    'src/words.md',
  );
  reachesNone('by product code, not of distant prose', product('fs.readFileSync(x);'), 'docs/guide.md');
});

describe('paths that are handed to other code', () => {
  reaches(
    'a folder, and what its files import',
    doing("build({ root: path.join(__dirname, 'app') });", { 'test/app/main.ts': "import '../../src/a';" }),
    'src/a.ts',
  );
  reaches(
    'a plain string',
    doing("lint('test/fixtures/bad.js');", { 'test/fixtures/bad.js': 'not ( code' }),
    'test/fixtures/bad.js',
  );
  reaches('a joined relative path', doing("lint(path.join('test', 'data', 'a.txt'));"), DATA);
  reaches(
    'a worker of product code',
    product("pool({ filename: path.resolve(__dirname, 'worker.js') });", { 'src/worker.js': '' }),
    'src/worker.js',
  );
  isOpen('the whole project', doing("build({ root: path.join(__dirname, '..') });"));
});

describe('loads', () => {
  const plugin = { 'src/plugins/one.ts': "import '../dep';", 'src/dep.ts': '' };
  reaches('under a fixed folder', product('import(`./plugins/${x}.js`);', plugin), 'src/dep.ts');
  reaches(
    'under an alias',
    product('import(`@/plugins/${x}`);', {
      ...plugin,
      'tsconfig.json': { compilerOptions: { paths: { '@/*': ['src/*'] } } },
    }),
    'src/dep.ts',
  );
  reaches('import.meta.glob', product("import.meta.glob(['./plugins/*.ts']);", plugin), 'src/plugins/new.ts');
  reaches('require.context', product("require.context('./plugins');", plugin), 'src/dep.ts');
  reaches(
    'createRequire',
    doing("const load = (await import('node:module')).createRequire(import.meta.url); load('../src/a');"),
    'src/a.ts',
  );
  reaches('a worker', product("new Worker(new URL('./plugins/one.ts', import.meta.url));", plugin), 'src/dep.ts');
  selects('of any name by product code', product('import(x);'), 'src/other.ts', [A, 'test/other.test.ts']);
  reachesNone('of any name by product code, but not of prose', product('import(x);'), 'README.md');
  isOpen('of any name by a helper', {
    [A]: spec("import './help';"),
    'test/help.ts': 'export const load = (x) => require(x);',
  });
  isOpen('of any name by a helper that is also imported as text', {
    [A]: spec("import './help.ts?raw';\nimport './help.ts';"),
    'test/help.ts': 'export const load = (x) => require(x);',
  });
  isOpen('eval', doing('new Function(code())();'));
  reachesNone('eval of plain text', doing("Function('return this')();"), 'src/a.ts');
  isOpen('a helper that does not parse', { [A]: spec("import './help';"), 'test/help.ts': 'const a = `' });
});

describe('processes', () => {
  const cli = { 'bin/cli': executable("#!/usr/bin/env node\nimport '../src/a.js';") };
  reaches(
    'node, in another folder',
    doing("cp.spawn('node', ['--no-warnings', '../bin/cli'], { cwd: __dirname });", cli),
    'src/a.ts',
  );
  reaches('a shell line', doing('cp.execSync(`cd bin && A=1 ./cli ${any()} | sort`);', cli), 'src/a.ts');
  reaches(
    "the package's own command",
    doing("cp.execFileSync('demo');", { ...cli, 'package.json': manifest({ bin: 'bin/cli' }) }),
    'src/a.ts',
  );
  reaches(
    'a promisified fork',
    doing("(await import('util')).promisify(cp.fork)(require.resolve('../bin/cli'));", cli),
    'src/a.ts',
  );
  reachesNone("a program that is not the repository's", doing("cp.execSync('git rev-parse HEAD');"), 'src/a.ts');
  isOpen('a package manager', doing("cp.execSync('npm run build');"));
  isOpen('a shell script', doing("cp.execFileSync('./run.sh');", { 'run.sh': executable('#!/bin/sh') }));
  isOpen('a child interpreter', doing("cp.spawnSync(process.execPath, ['-e', 'require(\"demo\")']);"));
  isOpen('a browser', doing("await import('playwright');"));
});

describe('code that tools find by themselves', () => {
  const migration = { 'db/steps/1.js': '' };
  reaches(
    'a glob from the own folder',
    product("migrate(__dirname + '/../db/steps/*.js');", migration),
    'db/steps/1.js',
  );
  reaches('a folder in a product string', product("migrate({ directory: './db/steps' });", migration), 'db/steps/1.js');
  selects(
    'a template beside its class',
    product("component({ templateUrl: 'a.tpl' });", { 'src/a.tpl': '', 'src/other.ts': "import './a.tpl';" }),
    'src/a.tpl',
    [A, 'test/other.test.ts'],
  );
  reaches('data in a folder that a test names', doing("walk('docs');", { 'docs/a.md': '' }), 'docs/a.md');
  reaches('prose under import.meta.glob', product("import.meta.glob('./posts/*.{md,mdx}');"), 'src/posts/a.md');
  selects('a migration that nothing imports', {}, 'migrations/1.js', ['unaccounted-path']);
  isOpen('a build of the project', doing("await (await import('vite')).build();"));
  isOpen('a search of the checkout', doing("cp.execSync('git grep x');"));
  isOpen(
    "a dependency's command",
    doing("cp.execSync('babel src');", { 'package.json': manifest({ dependencies: { '@babel/cli': '*' } }) }),
  );
  isOpen('a generated script', doing("cp.fork(path.join(os.tmpdir(), 'x.js'));"));
  isOpen(
    'a require from another folder',
    doing("(await import('module')).createRequire(path.resolve('src/x.js'))('./a');"),
  );
});
