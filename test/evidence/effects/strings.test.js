// Strings that name files, in code and in the data that code uses.
import { describe, expect, test } from 'vitest';
import { globTexts, readingsOf } from '../../../src/util/path-patterns.js';
import { manifest, spec } from '../../support/projects.js';
import { casesFrom, goFile, goMod, goTest } from '../languages/compiled/cases.js';
import * as js from '../languages/javascript/cases.js';
import * as py from '../languages/python/cases.js';

const shown = (texts) => texts.map((text) => text.replaceAll('\uE000', '…').replaceAll('\uE005', '_'));
/** Any library may load a module that nothing imports, so each gets an importer that no test reaches. */
const modulesIn = (files, ending) => Object.keys(files).filter((path) => ending.test(path));
const host = (code, files = {}) => ({
  [js.A]: spec("import '../src/host';"),
  'src/host.ts': code,
  'src/all.ts': modulesIn(files, /\.[jt]s$/)
    .map((path) => `import '../${path}';`)
    .join('\n'),
  ...files,
});
const handed = (value, files) => host(`import { start } from 'library';\nstart(${value});`, files);
const pyHost = (code, files) => ({
  [py.A]: 'import host\n',
  'src/host.py': `import library\n${code}\n`,
  'src/every.py': modulesIn(files, /\.py$/)
    .map((path) => `import ${path.replace(/^src\/|\.py$/g, '').replaceAll('/', '.')}`)
    .join('\n'),
  ...files,
});

test.each([
  ['a/*/b/index.[jt]s', ['a/_/b/index._s']],
  ['a/**/*.{ts,js}', ['a/…/_.ts', 'a/…/_.js']],
  ['{a,b/{c,d}}/x', ['a/x', 'b/c/x', 'b/d/x']],
  ['a/@(b|c)/!(d|e).js', ['a/b/_.js', 'a/c/_.js']],
  ['a/+(b|c(d))/e', ['a/…']],
  ['a/(group)/b', ['a/(group)/b']],
])('the glob %s', (glob, expected) => expect(shown(globTexts(glob))).toEqual(expected));

test('a glob with very many choices stays small', () => {
  expect(globTexts('{a,b}/'.repeat(60)).length).toBeLessThanOrEqual(32);
});

test.each([
  '{{lng}}',
  '{{ lng }}',
  '{lng}',
  '{}',
  '%s',
  '%(lng)s',
  '[lng]',
  ':lng',
  '__lng__',
  '$lng',
  '${lng}',
  '<lng>',
])('the placeholder %s', (placeholder) =>
  expect(shown(readingsOf(`words/${placeholder}/app.json`))).toContain('words/…/app.json'),
);

test.each([
  'file:db/init.sql',
  'file://db/init.sql',
  'optional:file:db/init.sql',
  'classpath*:db/init.sql',
  'sqlite:///db/init.sql?mode=ro',
  '--schema=db/init.sql',
  '<rootDir>/db/init.sql',
  '%(here)s/db/init.sql',
  '${SCHEMA:-db/init.sql}',
])('the path in %s', (written) => expect(readingsOf(written)).toContain('db/init.sql'));

describe('JavaScript hands a library', () => {
  const model = { 'src/models/user.model.ts': '' };
  for (const value of [
    "'src/models/*{.ts,.js}'",
    "'**/*.model.js'",
    "'./**/models/*.@(ts|js)'",
    "'src/models/{{name}}.model.ts'",
    "'file:src/models'",
    "'src/models/user.model.create'",
    "__dirname + '/**/*.model{.ts,.js}'",
    "process.cwd() + '/**/*.model.ts'",
    '`${__dirname}/models/[name].model.ts`',
    "['models/*.ts', { cwd: __dirname }]",
  ])
    js.reaches(value, handed(value, model), 'src/models/user.model.ts');

  const worker = { 'jobs/index.js': '' };
  js.reaches('a bare folder', handed("'jobs'", worker), 'jobs/index.js');
  js.reaches(
    'one in a constant',
    host("import { start } from 'library';\nconst at = 'jobs';\nstart([at]);", worker),
    'jobs/index.js',
  );
  js.reaches('one in settings', host("export default { directory: 'jobs' };", worker), 'jobs/index.js');
  js.reachesNone(
    'a word that is only compared',
    host("export const is = (x) => x === 'jobs';", worker),
    'jobs/index.js',
  );
  js.reachesNone('a glob for all code', handed("'**/*.ts'", model), 'src/models/user.model.ts');
  js.reachesNone('a glob that leaves out', handed("'!src/models/*.ts'", model), 'src/models/user.model.ts');
  js.reaches(
    'a glob from a module that is named like a config',
    host("import './orm.config';", { ...model, 'src/orm.config.ts': "export default ['src/models/*.ts'];" }),
    'src/models/user.model.ts',
  );
});

describe('data that JavaScript uses', () => {
  const step = { 'steps/one.js': '' };
  for (const [name, content] of Object.entries({
    'app.json': '{ "steps": ["steps/**/*.{js,ts}"] }',
    'app.yaml': 'steps:\n  - use: ./steps/one # the first\n',
    'app.toml': 'step_dir = "steps"\n',
    'app.ini': '[app]\nstep = %(here)s/steps/one.js\n',
    'app.xml': '<app><step src="file:steps/one.js"/></app>',
  }))
    js.reaches(name, handed(`'./../${name}'`, { ...step, [name]: content }), 'steps/one.js');
  const importing = (name, files) => host(`import '../${name}';`, { ...step, ...files });
  js.reaches(
    'data that data names',
    importing('a.json', { 'a.json': '["b.yml"]', 'b.yml': 'x: steps/one.js' }),
    'steps/one.js',
  );
  js.reachesAll('.env', { ...step, '.env': 'STEPS=steps/*.js\n' }, 'steps/one.js');
  js.reachesNone(
    'a list of what to ignore',
    importing('a.json', { 'a.json': '{ "ignore": ["steps/**"] }' }),
    'steps/one.js',
  );
  js.reachesNone(
    'a tsconfig',
    importing('tsconfig.json', { 'tsconfig.json': '{ "include": ["steps/**"] }' }),
    'steps/one.js',
  );
  js.reachesNone(
    'a sentence',
    importing('a.json', { 'a.json': '{ "Open the folder": "steps", "dir": "all steps" }' }),
    'steps/one.js',
  );
  js.reachesNone('data that nothing uses', { ...step, 'a.json': '["steps/one.js"]' }, 'steps/one.js');
  js.selects(
    'accounts for nothing',
    importing('a.json', { 'a.json': '["test/fixtures/b.txt"]', 'test/fixtures/b.txt': '' }),
    'test/fixtures/b.txt',
    ['unaccounted-path'],
  );
});

describe('a pattern keeps its fixed parts', () => {
  const parts = { 'parts/a/api/main.js': '', 'parts/a/ui/main.js': '', 'parts/a/demo/api/main.js': '' };
  const head = "import fs from 'node:fs'; import path from 'node:path'; import glob from 'fast-glob';\n";
  describe.each([
    "glob.sync(path.join('parts', '*/api/main.[jt]s')).forEach((file) => require(path.resolve(file)));",
    "for (const file of await glob('*/api/*.js', { cwd: 'parts', absolute: true })) await import(file);",
    "glob.glob('parts/*/api/*.js').then((files) => files.map((file) => require(path.resolve(file))));",
    "start({ glob: ['*/api/*.js', { cwd: path.resolve('parts') }], load: ({ path: file }) => require(file) });",
    "for (const { name } of fs.readdirSync('parts', { withFileTypes: true })) fs.readFileSync(path.join('parts', name, 'api/main.js'));",
    "import.meta.glob('../parts/*/api/*.{js,ts}');",
    "const at = path.join(__dirname, '../parts');\nfor (const name of fs.readdirSync(at).sort()) fs.readFileSync(path.join(at, name, 'api/main.js'));",
  ])('%s', (code) => {
    const files = host(head + code, parts);
    js.reaches('a match', files, 'parts/a/api/main.js');
    js.reaches('a new match', files, 'parts/b/api/main.js');
    js.reachesNone('another tail', files, 'parts/a/ui/main.js');
    js.reachesNone('a deeper one', files, 'parts/a/demo/api/main.js');
  });
  js.reaches(
    'but not through a replacement',
    host(
      `${head}for (const file of glob.sync('parts/*/api/*.js')) fs.readFileSync(file.replace(/api.\\w+/, 'ui/main'));`,
      parts,
    ),
    'parts/a/ui/main.js',
  );
  const reader = pyHost('import glob\nfor each in glob.glob("parts/*/api.py"): open(each)', {
    'parts/a/api.py': '',
    'parts/a/ui.py': '',
  });
  py.reaches('Python', reader, 'parts/a/api.py');
  py.reachesNone('Python, another tail', reader, 'parts/a/ui.py');
});

describe('a folder that is loaded holds a test', () => {
  const JOB = 'jobs/a.test.ts';
  const jobs = { 'jobs/a.ts': '', [JOB]: spec("import '../src/b';"), 'src/b.ts': '' };
  const fromTest = (globs) => ({ ...jobs, [js.A]: spec(`import '../jobs/a'; import.meta.glob(${globs});`) });
  js.selects('which product code passes over', host("import.meta.glob('../jobs/*.ts');", jobs), 'src/b.ts', [JOB]);
  js.selects('which a test may run', fromTest("'../jobs/*.ts'"), 'src/b.ts', [JOB, js.A]);
  js.selects('unless it says not to', fromTest("['../jobs/*.ts', '!**/*.test.*']"), 'src/b.ts', [JOB]);
});

describe('an exported helper loads what its callers pass', () => {
  const files = (more) => ({
    ...host("import { loadAll } from './load';\nloadAll(__dirname + '/../jobs');", { 'jobs/a.js': '' }),
    'src/load.ts': `import fs from 'node:fs';
      export const namesIn = (folder) => fs.readdirSync(folder).filter(Boolean);
      export function loadAll(folder) { return namesIn(folder).map((name) => require(folder + '/' + name)); }`,
    ...more,
  });
  js.reaches('a module in the folder', files(), 'jobs/a.js');
  js.reaches('a new one', files(), 'jobs/b.js');
  js.reaches(
    'beside imports that cannot call it',
    files({ 'src/b.ts': "require('./load'); const { x } = await import('./load');" }),
    'jobs/a.js',
  );
  js.reachesNone('a new one elsewhere', files(), 'src/new.ts');
  for (const code of [
    "import { loadAll } from './load'; loadAll(folder());",
    "import { loadAll as all } from './load'; folders().map(all);",
    "import * as load from './load'; start(load);",
    "export * from './load';",
    "export { loadAll } from './load';",
    "const { loadAll } = require('./load'); loadAll(folder());",
    "const load = await import('./load');",
  ])
    js.selects(code, files({ 'src/b.ts': code }), 'src/other.ts', [js.A, 'test/other.test.ts']);
});

describe('product code that asks whether an unknown path exists', () => {
  const files = host("import fs from 'node:fs';\nfs.existsSync(process.env.STORE);");
  js.selects('sees data come', files, 'NEW.md', [js.A]);
  js.reachesNone('and no source', files, 'src/new.ts');
});

describe('a pattern over build output', () => {
  const files = handed("'dist/**/*.model.js'", { 'src/user.model.ts': '' });
  js.reaches('means the sources that fit it', files, 'src/user.model.ts');
  js.reaches('or their folder', handed("'dist/models/*.js'", { 'src/models/a.ts': '' }), 'src/models/a.ts');
});

describe("a server's output, in a package that also builds a front end", () => {
  const files = {
    'package.json': manifest({ scripts: { test: 'vitest run', build: 'vite build && node build.js' } }),
    'vite.config.ts': "export default { build: { outDir: './build/web', rollupOptions: { input: './web/main.ts' } } };",
    'build.js': `import { execSync } from 'node:child_process';
      const compile = (from, to) => execSync(\`yarn swc \${from} -d \${to}\`);
      compile('./server', './build/server');
      execSync('cp package.json ./build');`,
    'web/main.ts': '',
    'server/index.ts': "import './routes';",
    'server/routes.ts': '',
    'server/job.ts': "import './part';",
    'server/part.ts': '',
    [js.A]: spec("import '../build/server/job.js';"),
  };
  js.reaches('is made from its source', files, 'server/part.ts');
  js.selects('by its script', files, 'build.js', [js.A]);
  js.reachesNone('not from the rest of the server', files, 'server/routes.ts');
  js.reachesNone('nor from the front end', files, 'web/main.ts');
});

describe("a runner's projects that come from a listing", () => {
  const config = (project) => ({
    'vitest.config.ts': `import fs from 'node:fs';
      export default { test: { projects: fs.readdirSync('parts').map((name) => (${project})) } };`,
    'parts/a/a.check.ts': spec(''),
  });
  for (const project of ["{ root: 'parts/' + name, test: { include: ['*.check.ts'] } }", "'parts/' + name"])
    js.selects(`are not known: ${project}`, config(project), 'src/other.ts', ['unreadable-runner-config']);
});

describe("a name that climbs out of a helper's folder", () => {
  js.reaches(
    'JavaScript',
    {
      [js.A]: spec("import { load } from '../src/host'; load('../spare/b.js');"),
      'src/host.ts': 'export const load = (name) => import(`./kinds/main/${name}`);',
      'src/kinds/main/a.js': '',
      'src/kinds/spare/b.js': '',
    },
    'src/kinds/spare/b.js',
  );
  py.reaches('Python', pyHost('library.load("../spare/b.py")', { 'src/kinds/spare/b.py': '' }), 'src/kinds/spare/b.py');
});

describe('Python hands a library', () => {
  const steps = { 'src/pkg/steps/__init__.py': '', 'src/pkg/steps/one.py': '' };
  for (const code of [
    'HISTORY = {"shop": "pkg.steps"}',
    'library.scan("pkg")',
    'library.load("pkg.steps.{name}")',
    'library.load("src/pkg/steps/%(name)s.py")',
    'library.load("**/steps/*.py")',
  ])
    py.reaches(code, pyHost(code, steps), 'src/pkg/steps/one.py');
  py.reaches('a bare folder', pyHost('library.pack("jobs")', { 'jobs/run.py': '' }), 'jobs/run.py');
  py.reachesNone(
    'a package that is only imported',
    pyHost('import importlib\nimportlib.import_module("pkg.steps")', steps),
    'src/pkg/steps/one.py',
  );
  for (const content of ['make: pkg.steps.one.build', 'scripts: src/pkg/steps/*.py', 'packages: [pkg]'])
    py.reaches(
      `a folder with ${content}`,
      pyHost('library.compose("conf")', { ...steps, 'conf/a/b.yaml': content }),
      'src/pkg/steps/one.py',
    );
});

describe('files that bring in others', () => {
  const module = { 'src/pkg/model.py': '' };
  for (const [protocol, content] of [
    ['0', 'cpkg.model\nModel\n'],
    ['4', Buffer.from('\x80\x04\x8c\x09pkg.model\x94\x8c\x05Model\x94\x93', 'latin1')],
  ])
    py.reaches(
      `a pickle of protocol ${String(protocol)}`,
      pyHost('open("a.pkl")', { ...module, 'a.pkl': content }),
      'src/pkg/model.py',
    );
  for (const [main, part, content] of [
    ['a.yaml', 'b.yaml', 'rules: !include b.yaml'],
    ['a.xsd', 'b.xsd', '<xs:include schemaLocation="b.xsd"/>'],
    ['a.thrift', 'b.thrift', 'include "b.thrift"'],
  ]) {
    const files = { [`api/${main}`]: content, [`api/${part}`]: '', [py.OTHER]: `import other\nopen("api/${part}")` };
    py.reachesAll(content, pyHost(`open("api/${main}")`, files), `api/${part}`);
  }
});

describe('compiled languages', () => {
  const go = casesFrom({
    'go.mod': goMod(),
    'db/db.go': goFile('db', ['embed'], '//go:embed sql\nvar files embed.FS'),
    'db/db_test.go': goTest('db'),
    'db/sql/en/1.sql': '',
    'api/api.go': goFile('api'),
    'other/other_test.go': goTest('other'),
  });
  const both = ['db/sql/en/1.sql', ['api', 'db']];
  go('a scheme', { 'api/api_test.go': goTest('api', [], 'start("file:../db/sql")') }, both);
  go('a placeholder', { 'api/api_test.go': goTest('api', [], 'start("../db/sql/:lang/1.sql")') }, both);
  go('test data', { 'api/api_test.go': goTest('api'), 'api/testdata/a.yaml': 'from: file://../db/sql\n' }, both);

  const pom = (name, rest = '') => `<project><groupId>x</groupId><artifactId>${name}</artifactId>${rest}</project>`;
  const jvm = casesFrom({
    'pom.xml': pom('root', '<packaging>pom</packaging><modules><module>a</module><module>b</module></modules>'),
    'a/pom.xml': pom('a'),
    'a/src/main/java/A.java': '',
    'b/pom.xml': pom('b'),
    'b/src/main/java/B.java': '',
    'b/src/main/resources/sql/1.sql': '',
  });
  for (const [path, content] of [
    ['a/src/test/resources/app.yml', 'at: filesystem:${user.dir}/../b/src/main/resources/sql'],
    ['a/src/test/resources/beans.xml', '<bean at="file:../b/src/main/resources/**/*.sql"/>'],
    ['a/src/test/java/ATest.java', '@Sql("file:../b/src/main/resources/sql/1.sql") class ATest {}'],
  ])
    jvm(path, { [path]: content }, ['b/src/main/resources/sql/1.sql', ['a', 'b']], ['b/src/main/java/B.java', ['b']]);
});
