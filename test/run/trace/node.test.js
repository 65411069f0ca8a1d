// The Node tracers, under the real runners.
import { once } from 'node:events';
import { closeSync, openSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { recordJob } from '../../../src/run/recorder.js';
import { executable, Repo, scratch } from '../../support/repo.js';

const MODULES = fileURLToPath(new URL('../../../node_modules', import.meta.url));
const VITEST = 'node_modules/.bin/vitest run --globals --maxWorkers 2 --testTimeout 60000';
const JEST = 'node_modules/.bin/jest --testTimeout 60000';
const MOCHA = 'node_modules/.bin/mocha --timeout 60000 "test/*.test.js"';
const NODE = 'node --test --test-concurrency=2 test/*.test.js';
const SLOW = 240_000;

const NAMES = 'one two child thread printed atLoad late hook lazy heavy unused'.split(' ');
const FUNCTIONS = NAMES.map((name) => `function ${name}() {\n  return '${name}';\n}\n`).join('');
const BUILTINS = { assert: 'assert', fs: 'fs', cp: 'child_process', net: 'net', threads: 'worker_threads' };

const SYNTAX = {
  module: { use: (name, from) => `import ${name} from '${from}';\n`, give: 'export default' },
  commonjs: { use: (name, from) => `const ${name} = require('${from}');\n`, give: 'module.exports =' },
};

/** A test is its body, or `[head, body]`. It may use `lib` and the built-in modules. */
function project(type, tests, files = {}, head = '') {
  const { use, give } = SYNTAX[type];
  const lib = use('lib', '../lib.js');
  const imports = Object.entries(BUILTINS).map(([name, from]) => use(name, `node:${from}`));
  const named = Object.entries(tests).map(([name, parts]) => {
    const [body, own = ''] = [parts].flat().reverse();
    return [
      `test/${name}.test.js`,
      `${head}${imports.join('')}${lib}${own}\nit('works', async () => {\n${body}\n});\n`,
    ];
  });
  const repo = Repo.with({
    '.gitignore': 'node_modules\ncoverage\nout\n',
    'package.json': JSON.stringify({ type }),
    'lib.js': `${FUNCTIONS}${give} { ${NAMES.join(', ')} };\n`,
    'bin/child.js': executable(
      `#!/usr/bin/env node\n${lib}console.log(lib.child(), Object.keys(process.env).join());\n`,
    ),
    'bin/thread.js': `${lib}lib.thread();\n`,
    'bin/server.js': `${use('net', 'node:net')}const server = net.createServer((one) => server.close() && one.end());
      server.listen(0, '127.0.0.1', () => console.log(server.address().port));`,
    'data/one.txt': '1',
    'data/value.json': '1',
    'data/deep/two.txt': '2',
    ...Object.fromEntries(named),
    ...files,
  });
  symlinkSync(MODULES, join(repo.root, 'node_modules'));
  return repo;
}

/** Runs the command. For each test file, its footprint with the functions of lib.js as `ran`, or why it has none. */
async function trace(repo, run, { env, isTraced = true } = {}) {
  const paths = repo.git('ls-files').split('\n');
  const checks = paths.filter((path) => path.includes('.test.')).map((path) => ({ id: path, path }));
  const log = join(scratch(), 'log');
  const stdout = openSync(log, 'w');
  const tests = {};
  const onPassed = ({ traced }) => {
    for (const [path, { footprint, whyNot }] of traced) {
      const marks = footprint?.loaded.get('lib.js');
      const ran = marks && [...new Set(marks.map(([line]) => NAMES[Math.floor((line - 1) / 3)]))];
      tests[/(\w+)\.test/.exec(path)[1]] = whyNot ?? { ...footprint, ran, files: [...footprint.loaded.keys()] };
    }
  };
  const { verdict } = await recordJob({
    job: { id: 'unit', run: `${run} 2>&1`, checks, whole: true, env: { NO_COLOR: '1', ...env } },
    root: repo.root,
    stdout,
    stop: new AbortController().signal,
    save() {},
    announce() {},
    dirtyFiles: async () => [],
    trace: isTraced,
    onPassed,
  }).finally(() => closeSync(stdout));
  return { verdict, tests, output: readFileSync(log, 'utf8') };
}

async function passing(...args) {
  const { verdict, tests, output } = await trace(...args);
  expect(verdict, output).toBe('passed');
  return tests;
}

const wait = (emitter, event) => `await new Promise((done) => ${emitter}.on('${event}', done));`;
const call = (port) => wait(`net.connect(${port}, '127.0.0.1').resume()`, 'close');
const NODE_TEST = "import { it } from 'node:test';\n";

const EVERYDAY = {
  one: 'lib.one();',
  two: 'lib.one(); lib.two(); assert.ok(`${lib.printed}`);',
  files: `fs.readFileSync('lib.js');
    await fs.promises.readdir('bin');
    fs.existsSync('absent.txt');
    await assert.rejects(fs.promises.open('missing.txt'));
    const made = fs.mkdtempSync('out-');
    fs.cpSync('data/deep', made + '/copy', { recursive: true });
    fs.readFileSync(made + '/copy/two.txt');
    fs.rmSync(made, { recursive: true });
    ${wait("fs.createReadStream('data/one.txt').resume()", 'close')}
    await assert.rejects(async () => LOAD('../optional.js'));`,
  children: `const printed = cp.execFileSync(process.execPath, ['bin/child.js'], { env: {} });
    assert.doesNotMatch(String(printed), /ALIBI|NODE_OPTIONS|PYTHONPATH/);
    cp.execSync("MODE=1 ./bin/child.js 'an argument'");
    ${wait("new threads.Worker('./bin/thread.js')", 'exit')}
    ${wait("new threads.Worker('./bin/thread.js', { env: {} })", 'exit')}
    ${wait("new threads.Worker('./bin/thread.js', { execArgv: [] })", 'exit')}
    const server = cp.spawn('node', ['bin/server.js']);
    const ended = new Promise((done) => server.on('close', done));
    const port = ${wait('server.stdout', 'data')}
    ${call('Number(port)')}
    await ended;`,
  unseen: `cp.execSync('cat data/one.txt');
    const killed = cp.spawn('node', ['bin/server.js']);
    ${wait('killed.stdout', 'data')}
    killed.kill();
    ${wait('killed', 'close')}
    ${call('process.env.PORT')}`,
  hidden: `assert.deepEqual(Object.keys(process.env).filter((name) => name.startsWith('ALIBI_TRACE')), []);
    assert.doesNotMatch(process.env.NODE_OPTIONS + process.execArgv + threads.Worker, /preload|native code/);
    assert.throws(() => fs.readFileSync('absent.txt'), (error) => !error.stack.includes('alibi-hooks'));
    assert.doesNotMatch(new Error().stack, /alibi-hooks/);`,
};

test.each(
  [
    ['Vitest', 'module', VITEST],
    ['Vitest in threads', 'module', `${VITEST} --pool threads`],
    ['Jest in workers', 'commonjs', `${JEST} --maxWorkers 2`],
    ['Jest in band', 'commonjs', `${JEST} --runInBand`],
    ['Mocha', 'commonjs', `${MOCHA} --check-leaks`],
    ['Mocha with ES modules', 'module', MOCHA],
    ['Mocha in parallel', 'commonjs', `${MOCHA} --parallel --jobs 2`],
    ['node:test', 'module', NODE, NODE_TEST],
  ].map(([name, type, run, head]) => ({ name, type, run, head })),
)(
  '$name: each file has what it used, and no more',
  async ({ type, run, head }) => {
    const server = createServer((socket) => socket.end()).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => server.close());
    const load = type === 'module' ? 'import(/* @vite-ignore */ ' : 'require(';
    const repo = project(type, { ...EVERYDAY, files: EVERYDAY.files.replace('LOAD(', load) }, {}, head);
    const tests = await passing(repo, run, { env: { PORT: String(server.address().port) } });

    expect(tests.one).toMatchObject({ ran: ['one'], files: ['lib.js', 'test/one.test.js'], read: [], listed: [] });
    expect(tests.two).toMatchObject({ ran: ['one', 'two', 'printed'], unseen: [] });
    expect(tests.files).toMatchObject({ ran: [], read: ['data/deep/two.txt', 'data/one.txt', 'lib.js'] });
    expect(tests.files.listed).toEqual(['bin', 'data/deep']);
    expect(tests.files.probed).toEqual(expect.arrayContaining(['absent.txt', 'missing.txt', 'optional.js']));
    expect(tests.files.unseen.join()).not.toContain('does not track');
    expect(tests.children).toMatchObject({ ran: ['child', 'thread'], unseen: [] });
    expect(tests.unseen.unseen).toEqual([
      'connected to a local server that it did not start',
      'started cat, which cannot be traced',
      'started node, which left no finished record',
    ]);
    expect(tests.hidden).toMatchObject({ ran: [], unseen: [] });
    if (!run.includes('parallel')) expect(tests.one.sharesModules).toBe(run.includes('mocha'));
  },
  SLOW,
);

describe('Mocha', () => {
  test.each(['commonjs', 'module'])('with %s, shared work belongs to each file that can see it', async (type) => {
    const { use, give } = SYNTAX[type];
    const lib = use('lib', './lib.js');
    const table = use('table', '../table.js');
    const lazy = type === 'module' ? "await import('../lazy.js');" : "require('../lazy.js');";
    const repo = project(
      type,
      {
        a: [table, lazy],
        b: [table, ''],
        c: lazy,
        d: ['before(() => lib.hook());', 'lib.one();'],
        e: ["describe('suite', () => {\n  lib.two();\n  it('is pending');\n});", ''],
        y: 'globalThis.late = new Promise((done) => setTimeout(() => done(lib.late()), 300));',
        z: 'await globalThis.late;',
      },
      {
        'table.js': `${lib}${use('fs', 'node:fs')}${give} [lib.atLoad(), fs.readFileSync('data/one.txt')];`,
        'lazy.js': `${lib}${give} lib.lazy();`,
      },
    );
    const tests = await passing(repo, MOCHA);
    for (const name of ['a', 'b']) expect(tests[name].ran).toContain('atLoad');
    expect(tests.b.read).toEqual(['data/one.txt']);
    for (const name of ['a', 'c']) expect(tests[name].ran).toContain('lazy');
    for (const { ran } of Object.values(tests)) expect(ran).toContain('hook');
    expect(tests.b.ran).not.toContain('lazy');
    expect(tests.c.files).not.toContain('table.js');
    expect(tests.c.ran).not.toContain('one');
    expect([tests.e.ran.includes('two'), tests.d.ran.includes('two')]).toEqual([true, false]);
    expect([tests.y.ran.includes('late'), tests.c.ran.includes('late')]).toEqual([true, false]);
  });

  test('a kept read and a running child belong to the later files that may use them', async () => {
    const io = "const io = require('../io.js');";
    const repo = project(
      'commonjs',
      {
        a: [io, "io.kept(); io.plain('data/value.json');"],
        b: [io, "io.kept(); io.plain('data/deep/two.txt');"],
        c: [io, 'io.unrelated({});'],
        d: "globalThis.child = cp.spawn('cat');",
        e: `child.stdin.end(); ${wait('child', 'exit')}`,
        f: '',
        g: [io, 'io.unrelated({}); await io.later(); io.asked();'],
        h: [io, 'await io.later(); io.asked();'],
      },
      {
        'io.js': `let text, promise, answer, map;
          exports.unrelated = (own) => { map ??= new Map(); if (!own.id) own.id = String(1); };
          const read = async () => { await null; return require('fs/promises').readFile('data/value.json'); };
          exports.later = () => { if (!promise) promise = read(); return promise; };
          exports.asked = () => (answer ??= require('child_process').execFileSync('cat', ['io.js']));
          exports.plain = (path) => { const bytes = require('fs').readFileSync(path); return bytes; };
          exports.kept = () => (text ??= exports.plain('data/one.txt'));`,
      },
    );
    const { a, b, c, e, f, h } = await passing(repo, MOCHA);
    expect([h.read, h.unseen]).toEqual([['data/value.json'], ['started cat, which cannot be traced']]);
    expect(a.read).toEqual(['data/one.txt', 'data/value.json']);
    expect([b.read, c.read]).toEqual([['data/deep/two.txt', 'data/one.txt'], []]);
    expect([e.unseen, f.unseen]).toEqual([['started cat, which cannot be traced'], []]);
  });

  test('a read that a package keeps belongs to the later files that call it', async () => {
    const viewing = ["const view = require('./view.js');", 'view();'];
    const direct = ["const engine = require('engine');", "engine('data/value.json');"];
    const repo = project(
      'commonjs',
      { a: viewing, b: viewing, c: '', d: direct, e: direct },
      {
        'test/view.js': "const engine = require('engine');\nmodule.exports = () => engine('data/one.txt');",
        'test/node_modules/engine/index.js':
          "const cache = {};\nmodule.exports = (path) => (cache[path] ??= require('fs').readFileSync(path));",
      },
    );
    const { b, c, e } = await passing(repo, MOCHA);
    expect(b.read).toContain('data/one.txt');
    expect([c.read, e.read]).toEqual([[], ['data/value.json']]);
  });

  test('work that a module starts at load, a failed load and hot code are all accounted for', async () => {
    const many = Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`m${index}`, 'lib.one();']));
    const hot = 'for (const end = Date.now() + 700; Date.now() < end; ) for (let i = 0; i < 1e4; i++) lib.heavy();';
    const repo = project(
      'commonjs',
      {
        a: ["require('../ready.js');", "await require('../ready.js');"],
        b: ["require('../ready.js');", "assert.throws(() => require('../broken.js'));\nlib.two();"],
        h1: [`it('is hot', () => {\n${hot}\n});`, hot],
        h2: hot,
        h3: 'lib.heavy();',
        ...many,
      },
      {
        'ready.js': "module.exports = require('fs').promises.stat('.').then(() => require('./lib.js').late());",
        'broken.js': "throw new Error('broken');",
        'setup.js': "require('./lib.js').hook();",
      },
    );
    const tests = await passing(repo, `${MOCHA} --require ./setup.js`);
    expect(tests.b.ran).toEqual(expect.arrayContaining(['two', 'late']));
    expect(tests.b.files).toContain('broken.js');
    // It may run at a time when all files are waiting.
    const ran = (name) => tests[name].ran.filter((each) => each !== 'late');
    for (const name of ['h1', 'h2', 'h3']) expect(ran(name)).toEqual(['hook', 'heavy']);
    for (const name of Object.keys(many)) expect(ran(name)).toEqual(['one', 'hook']);
  });

  test.each([
    ['busy', 'for (const end = process.cpuUsage().user + 1.5e6; process.cpuUsage().user < end; );', 'passed'],
    ['idle', 'await new Promise((resolve) => setTimeout(resolve, 300));', 'failed'],
  ])('a test that times out once while %s', async (_, wait, verdict) => {
    const once = `it('waits', async () => {\nif (fs.existsSync('out')) return;\nfs.mkdirSync('out');\n${wait}\n}).timeout(fs.existsSync('out') ? 0 : 100);`;
    const many = Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`m${index}`, '']));
    expect((await trace(project('commonjs', { ...many, z: [once, ''] }), MOCHA)).verdict).toBe(verdict);
  });
});

test.runIf(parseInt(process.versions.node) >= 22)('node:test without isolation keeps its files apart', async () => {
  const repo = project(
    'module',
    {
      a: 'lib.one();',
      b: ['after(() => lib.hook());', 'lib.two();'],
      c: ["describe('suite', () => it('runs', lib.late));", ''],
    },
    {},
    "import { after, describe, it } from 'node:test';\n",
  );
  const { a, b, c } = await passing(repo, 'node --test --experimental-test-isolation=none test/*.test.js');
  expect([a.ran, b.ran, c.ran]).toEqual([
    ['one', 'hook'],
    ['two', 'hook'],
    ['late', 'hook'],
  ]);
  expect(a).toMatchObject({ sharesModules: true, read: [], listed: [], unseen: [] });
});

describe('Vitest', () => {
  const TYPED =
    'interface Sum {\n  a: number;\n}\nexport const first = (s: Sum) => s.a;\nexport const second = () => 2;\n';

  test(
    'marks lie in the original source, and what is no code counts as read',
    async () => {
      const repo = project(
        'module',
        {
          typed: ["import { first } from '../typed.ts';", 'first({ a: 1 });'],
          assets: ["import '../data/value.json';\nimport '../style.css';\nimport '../typed.ts?raw';", ''],
          mocked: ["import '../typed.ts';\nvi.mock('../typed.ts');", 'expect(1).toMatchSnapshot();'],
          glob: "import.meta.glob('../data/*');",
        },
        {
          'typed.ts': TYPED,
          'style.css': 'a { color: red }',
          'test/__snapshots__/mocked.test.js.snap': '// Vitest Snapshot v1\n\nexports[`works 1`] = `1`;\n',
        },
      );
      const tests = await passing(repo, VITEST);
      expect(tests.typed.loaded.get('typed.ts').map((mark) => [mark[0], mark.at(-2)])).toEqual([[4, 4]]);
      expect(tests.assets.read).toEqual(['data/value.json', 'style.css', 'typed.ts']);
      expect(tests.mocked.files).toContain('typed.ts');
      expect(tests.mocked.read).toEqual(['test/__snapshots__/mocked.test.js.snap']);
      expect(tests.glob.unseen).toEqual(['loaded a module that Vite builds from other files']);
    },
    SLOW,
  );

  test.each([
    ['--no-isolate', 'without isolation'],
    ['--pool vmThreads', 'vm pools'],
  ])('%s leaves no footprint, and says why', async (flag, reason) => {
    const tests = await passing(project('module', { a: '', b: '' }), `${VITEST.replace('2', '1')} ${flag}`);
    expect(tests).toEqual({ a: expect.stringContaining(reason), b: expect.stringContaining(reason) });
  });
});

test(
  'Jest: mocks, JSON and an environment of the project are inputs of every file that uses them',
  async () => {
    const body = "jest.mock('../other.js');\nrequire('../other.js');\nrequire('../data/value.json');";
    const repo = project(
      'commonjs',
      { a: body, b: body, c: "jest.useFakeTimers();\njest.spyOn(fs, 'readFileSync').mockReturnValue('');\nlib.one();" },
      {
        'other.js': 'exports.other = () => 1;',
        'setup.js': "require('./lib.js').hook();",
        'environment.js': "module.exports = class extends require('jest-environment-node').TestEnvironment {};",
      },
    );
    const tests = await passing(repo, `${JEST} -i --env ./environment.js --setupFiles ./setup.js`);
    for (const { files, read, loaded } of [tests.a, tests.b]) {
      expect(files).toEqual(expect.arrayContaining(['other.js', 'setup.js']));
      expect(read).toEqual(['data/value.json']);
      expect(loaded.get('environment.js')).toBeNull();
    }
    expect(tests.c.ran).toEqual(['one', 'hook']);
  },
  SLOW,
);

describe('with and without tracing', () => {
  const BRANCHES = { a: 'if (lib.one()) lib.two();', b: 'for (const each of [0, 1]) if (each) lib.one();' };
  const withoutTimes = (text) =>
    text.replace(/ ?\(?[\d.]+ ?m?s\b\)?|duration_ms:? [\d.]+|, estimated.*|\d+:\d+:\d+/g, '');

  test.each(
    [
      ["Jest's V8 coverage", 'commonjs', `${JEST} -i --silent --reporters summary --coverage --coverageProvider v8`],
      ["Jest's Babel coverage", 'commonjs', `${JEST} -i --silent --reporters summary --coverage`],
      ["Node's coverage", 'module', NODE.replace('--test', '--test --experimental-test-coverage'), NODE_TEST],
    ].map(([name, type, run, head]) => ({ name, type, run, head })),
  )(
    '$name is the same',
    async ({ type, run, head }) => {
      const repo = project(type, BRANCHES, {}, head);
      const [plain, traced] = [await trace(repo, run, { isTraced: false }), await trace(repo, run)];
      expect(plain.output).toMatch(/lib\.js +\|/);
      expect(withoutTimes(traced.output)).toBe(withoutTimes(plain.output));
      expect([traced.tests.a.ran, traced.tests.b.ran]).toEqual([['one', 'two'], ['one']]);
    },
    SLOW,
  );

  test("Node's counts for c8 stay whole, so Mocha's files share what ran in the modules that they load", async () => {
    const repo = project('commonjs', { ...BRANCHES, b: "require('../more.js');" }, { 'more.js': '' });
    const counts = async (isTraced) => {
      const folder = scratch();
      const { tests } = await trace(repo, `NODE_V8_COVERAGE=${folder} ${MOCHA}`, { isTraced });
      const scripts = readdirSync(folder).flatMap((name) => JSON.parse(readFileSync(join(folder, name))).result);
      return { tests, functions: scripts.filter(({ url }) => url.endsWith('/lib.js')).map((each) => each.functions) };
    };
    const [plain, { tests, functions }] = [await counts(false), await counts(true)];
    expect(functions).toEqual(plain.functions);
    expect(tests.a).toMatchObject({ ran: ['one', 'two'], files: ['lib.js', 'test/a.test.js'] });
    expect(tests.b).toMatchObject({ ran: ['one', 'two'], files: ['lib.js', 'more.js', 'test/b.test.js'] });
  });

  test('failures, their stacks and warnings read the same', async () => {
    const failing = {
      a: "fs.readFileSync('absent.txt');",
      b: "require('../broken.js');",
      c: "require('../absent.js');",
      d: 'new threads.Worker(1);',
      e: 'assert.fail(Object.keys(require.cache).length + process.eventNames().join() + Object.keys(globalThis));',
    };
    const repo = project('commonjs', failing, { 'broken.js': "throw new Error('broken');" });
    const run = `${MOCHA} --full-trace`;
    const env = { NODE_PENDING_DEPRECATION: '1' };
    const [plain, traced] = [await trace(repo, run, { env, isTraced: false }), await trace(repo, run, { env })];
    // A frame of the tracer's takes the place of the outermost one when a constructor throws.
    const heads = (text) => withoutTimes(text).replace(/((?: +at .*\n){6})(?: +at .*\n)+/g, '$1');
    expect(plain.output).toContain('5 failing');
    expect(heads(traced.output)).toBe(heads(plain.output));
  });

  test("a test's own use of V8's coverage works, and hides nothing", async () => {
    const body = `const session = new Session();
      session.connect();
      lib.one();
      await session.post('Profiler.enable');
      await session.post('Profiler.startPreciseCoverage', { callCount: true });
      lib.two();
      lib.two();
      const { result } = await session.post('Profiler.takePreciseCoverage');
      const { functions } = result.find(({ url }) => url.endsWith('/lib.js'));
      assert.equal(functions.find((each) => each.functionName === 'two').ranges[0].count, 2);
      session.disconnect();
      lib.late();`;
    const head = `${NODE_TEST}import { Session } from 'node:inspector/promises';\n`;
    const { a } = await passing(project('module', { a: body }, {}, head), NODE);
    expect(a.ran).toEqual(['one', 'two', 'late']);
  });
});
