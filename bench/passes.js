// What passes weigh, and what they add to a run and to a plan. ALIBI_TRACED names a checkout whose tests can run.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { readPasses, writePasses } from '../src/core/passes/document.js';
import { mergePasses } from '../src/core/passes/passes.js';
import { withoutChecks } from '../src/core/passes/trim.js';
import { sha256 } from '../src/util/canonical.js';
import { CLI } from '../test/support/cli.js';
import { footprint } from '../test/support/passes.js';
import { minute } from '../test/support/records.js';
import { Repo, scratch } from '../test/support/repo.js';
import { storageOf } from './support/passes-storage.js';
import { median, processorSeconds, timed } from './support/timing.js';

const [TESTS, PACKAGES, FILES, FUNCTIONS] = [2500, 100, 50, 24];
const [ROUNDS, CHANGES] = [3, 7];
const SOURCE = ['src', 'lib'];

let seed = 1;
const below = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
const range = (length, make) => Array.from({ length }, (_, n) => make(n));

/** Most functions are one span, and some are split by those inside them. */
function marksOfFile() {
  let line = 10;
  const span = () => [(line += 1 + below(4)), 2 * below(20), (line += below(12)), 1 + 2 * below(4)];
  return range(FUNCTIONS, () => range(below(4) === 0 ? 2 : 1, span).flat());
}

/**
 * A test loads its own package and five below it, whole, as through an index. Each file has some functions that run at
 * load, and a few usual ways of being used. In 12 files of its own package, a test runs a set that is its own.
 */
function largeSuite() {
  const sources = range(PACKAGES, (p) =>
    range(FILES, (f) => {
      const marks = marksOfFile();
      const atLoad = marks.filter(() => below(6) === 0);
      const some = () => marks.filter((mark) => atLoad.includes(mark) || below(3) === 0);
      return { path: `packages/p${p}/src/${sha256(`${p} ${f}`).slice(0, 8)}.ts`, atLoad, some, usual: range(4, some) };
    }),
  );
  const needs = range(PACKAGES, (p) => [p, ...range(5, () => below(p + 1))]);
  const passes = range(TESTS, (n) => {
    const [home, path] = [n % PACKAGES, `packages/p${n % PACKAGES}/test/${sha256(`${n}`).slice(0, 8)}.test.ts`];
    const marksIn = (p, { atLoad, some, usual }) =>
      p === home && below(FILES) < 12 ? some() : below(3) === 0 ? usual[below(4)] : atLoad;
    const loaded = needs[home].flatMap((p) => sources[p].map((file) => [file.path, marksIn(p, file)]));
    const packages = range(40, (k) => `package-${(home + 3 * k) % 300}`);
    return [path, footprint({ loaded: Object.fromEntries([...loaded, [path, marksOfFile()]]), packages })];
  });
  const paths = [...sources.flat().map(({ path }) => path), ...passes.map(([path]) => path)];
  const files = new Map(paths.map((path) => [path, { kind: 'file', id: sha256(path).slice(0, 40) }]));
  const job = { ts: minute(0), commit: '0'.repeat(40), key: 'k', tree: { digest: 't', files } };
  return { ...job, passes: new Map(passes.map(([path, made]) => [`unit:${path}`, { footprint: made }])) };
}

test('2,500 test files', () => {
  const job = largeSuite();
  const all = [...job.passes.values()].map((pass) => [...pass.footprint.loaded.values()]);
  console.log(
    `${median(all.map(({ length }) => length))} files and ${median(all.map((own) => own.flat().length))} functions each`,
  );
  const seconds = (work) => {
    const start = process.cpuUsage();
    const result = work();
    return [result, (process.cpuUsage(start).user / 1e6).toFixed(2)];
  };
  const later = range(5, (n) => ({ ...job, ts: minute(n + 1), tree: { ...job.tree, digest: `t${n}` } }));
  for (const jobs of [[job], [job, ...later]]) {
    const [text, writing] = seconds(() => writePasses(mergePasses([{ jobs, failures: new Map() }], minute(9)), 'r'));
    const [, reading] = seconds(() => readPasses(text, minute(9)));
    console.log(
      `  ${jobs.length} full runs: ${(text.length / 1e6).toFixed(2)} MB, written in ${writing} s, read in ${reading} s`,
    );
  }
  const skipped = new Set([...job.passes.keys()].filter((_, n) => n % PACKAGES >= PACKAGES / 4));
  const whole = { jobs: [job], failures: new Map() };
  const [ofPush, ofPull] = [whole, withoutChecks(whole, skipped)].map((passes) => writePasses(passes, 'r'));
  console.log(`  ${storageOf(ofPush, ofPull)}`);
});

test.runIf(process.env.ALIBI_TRACED)('a run that is traced against one that is not', () => {
  const state = scratch();
  const cost = (footprints, ...args) => {
    const config = join(state, 'config.json');
    writeFileSync(config, JSON.stringify({ version: 1, footprints }));
    const command = [process.execPath, CLI, ...args, '--state', scratch(), '--config', config];
    return processorSeconds(process.env.ALIBI_TRACED, command);
  };
  // Both runs begin with a plan, which would flatter the ratio.
  const plan = cost(false, 'plan', '--no-cache');
  const pairs = range(ROUNDS, () => [cost(true, 'trace') - plan, cost(false, 'trace') - plan]);
  const ratio = median(pairs.map(([traced, plain]) => traced / plain));
  console.log(`  ${ratio.toFixed(2)} times ${median(pairs.map(([, plain]) => plain)).toFixed(1)} s`);
});

test.runIf(process.env.ALIBI_TRACED)('a plan with footprints against one without', () => {
  const [traced, state] = [new Repo(process.env.ALIBI_TRACED), scratch()];
  timed(traced.root, [process.execPath, CLI, 'trace', '--state', state]);
  console.log(`  ${storageOf(readFileSync(join(state, 'passes.json'), 'utf8'))}`);
  const repo = new Repo(join(scratch(), 'clone'));
  traced.git('clone', '-q', '--shared', '.', repo.root);
  const base = traced.git('rev-parse', 'HEAD');
  const cost = (...flags) =>
    processorSeconds(repo.root, [
      process.execPath,
      CLI,
      'plan',
      '--no-cache',
      '--state',
      state,
      '--base',
      base,
      ...flags,
    ]);
  // The change is a recent commit's edit of source, undone on the traced tree.
  const ratios = [];
  for (const commit of traced.git('log', '-30', '--format=%H', '--no-merges', '--', ...SOURCE).split('\n')) {
    repo.git('checkout', '-qf', '--detach', base);
    const input = `${repo.git('show', '--format=', commit, '--', ...SOURCE)}\n`;
    if (ratios.length < CHANGES && spawnSync('git', ['apply', '--reverse'], { cwd: repo.root, input }).status === 0)
      ratios.push(cost() / cost('--fresh'));
  }
  console.log(
    `  ${median(ratios).toFixed(2)} times, and at most ${Math.max(...ratios).toFixed(2)}, over ${ratios.length} changes`,
  );
});
