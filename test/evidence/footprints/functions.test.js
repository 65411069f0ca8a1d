// What footprints say of single functions: who runs one, which changed ones nobody runs, and estimates for other trees.
import { describe, expect, test } from 'vitest';
import { estimatedPlan } from '../../../src/app/backtest/footprints.js';
import { dispatchOf } from '../../../src/app/plan/dispatch.js';
import { functionCalled, functionIn, runsOf } from '../../../src/app/plan/explain-function.js';
import { functionsFile, functionsIn } from '../../../src/core/passes/functions-file.js';
import { untestedIn } from '../../../src/core/passes/untested.js';
import { StandIns } from '../../../src/evidence/footprints/functions/stand-ins.js';
import { planVerdict } from '../../../src/render/causes.js';
import { planSections, untestedSection } from '../../../src/render/markdown/plan-sections.js';
import { MemoryRepo } from '../../support/memory-repo.js';
import { fates, passesOn, planWith } from '../../support/passes.js';
import { spec, twoTests } from '../../support/projects.js';

const [A, B, C, LIB] = ['test/a.test.ts', 'test/b.test.ts', 'test/c.test.ts', 'src/lib.ts'];
const SOURCE = ['add', 'sub', 'mul'].map((name) => `export function ${name}(a, b) { return ${name}; }\n`).join('');
/** The body of the function on this line. */
const at = (line) => [line, 20, line, 30];
const using = (name) => spec(`import { ${name} } from '../src/lib';\n${name}();`);
const main = new MemoryRepo({
  ...twoTests,
  [LIB]: SOURCE.replace(/return \w+/g, 'return a'),
  [A]: using('add'),
  [B]: using('sub'),
});
const SEEN = { [A]: { loaded: { [LIB]: [at(1)] } }, [B]: { loaded: { [LIB]: [at(2)] } } };
const edited = (...names) => ({
  [LIB]: names.reduce(
    (text, name) => text.replace(`${name}(a, b) { return a`, `${name}(a, b) { return b`),
    main.text(LIB),
  ),
});
const added = { [LIB]: `${main.text(LIB)}export function div(a, b) { return [a].map((x) => x / b); }\n` };
const knownOf = (passes) => ({ passes, machine: '', hasLegs: true, obtain: async (ids) => new Set(ids) });

describe('changed functions that no test runs', () => {
  /** `during` is what the change's own run saw. */
  async function untested(change, before, during, { repo = main, alter = (run) => run } = {}) {
    const planned = await planWith(repo, change, before && (await passesOn(repo, before)));
    const changed = functionsIn(functionsFile(await planned.changedFunctions()));
    const dispatch = dispatchOf(planned, { stage: 'shadow', mode: 'full', why: '' }, new Map());
    const run = during && alter({ dispatch, jobs: (await passesOn(repo.after(change), during)).jobs });
    return untestedIn(changed, run).map(({ name, isCertain }) => (isCertain ? name : `${name} before`));
  }

  test('are certain where every pass holds, edited or new', async () => {
    expect(await untested(edited('mul'), SEEN)).toEqual(['mul']);
    expect(await untested(added, SEEN)).toEqual(['div']);
  });

  test('are told of the past where a selected test may run them now', async () => {
    expect(await untested(edited('add', 'mul'), SEEN)).toEqual(['mul before']);
    expect(await untested({ ...added, [A]: using('div') }, SEEN)).toEqual([]);
  });

  test.each([
    ['has no footprint', { [A]: SEEN[A] }],
    ['did something unseen', { ...SEEN, [B]: { ...SEEN[B], unseen: ['started sh'] } }],
    ['has no marks for the file', { ...SEEN, [B]: { loaded: { [LIB]: null } } }],
    ['read the file as text', { ...SEEN, [B]: { ...SEEN[B], read: [LIB] } }],
    ['ran a build', { ...SEEN, [B]: { loaded: ['dist/lib.js'] } }],
    ['and every other never loaded it', { [A]: {}, [B]: {} }],
  ])('are not claimed where a test that reaches the file %s', async (_, seen) => {
    expect(await untested(edited('mul'), seen)).toEqual([]);
    expect(await untested(edited('mul'), undefined, seen)).toEqual([]);
  });

  test('do not wait for a test that cannot reach the file, and do for one that may load anything', async () => {
    const beside = (text) => ({ repo: main.after({ [C]: spec(text) }) });
    expect(await untested(edited('mul'), SEEN, undefined, beside(''))).toEqual(['mul']);
    expect(await untested(edited('mul'), SEEN, undefined, beside('await import(process.env.X);'))).toEqual([]);
  });

  test("are settled by the run's own footprints, new tests among them", async () => {
    const change = { ...added, [C]: using('div') };
    const after = (...marks) => ({ ...SEEN, [C]: { loaded: { [LIB]: marks } } });
    expect(await untested(change, SEEN)).toEqual([]);
    expect(await untested(change, SEEN, after())).toEqual(['div']);
    expect(await untested(change, undefined, after(at(4)))).toEqual(['div.(anonymous)']);
    expect(await untested(change, undefined, after(at(4), [4, 50, 4, 52]))).toEqual([]);
    // The new test failed, or one leg of it left nothing.
    expect(await untested(change, SEEN, SEEN)).toEqual([]);
    const alter = ({ dispatch, jobs }) => ({ jobs, dispatch: { jobs: [...dispatch.jobs, ...dispatch.jobs] } });
    expect(await untested(change, SEEN, after(), { alter })).toEqual([]);
  });

  test('leave out one that an earlier push was seen to run', async () => {
    const passes = await passesOn(main.after(added), { ...SEEN, [B]: { loaded: { [LIB]: [at(4), [4, 50, 4, 52]] } } });
    expect(untestedIn(await (await planWith(main, added, passes)).changedFunctions())).toEqual([]);
  });

  test('leave out what only declares a signature in Python', async () => {
    const repo = new MemoryRepo({
      'pyproject.toml': '[project]\nname = "p"\ndependencies = ["pytest"]\n',
      'lib.py': '',
      'test_a.py': 'import lib\ndef test_a(): pass\n',
    });
    const source =
      'import functools\ndef stub(): ...\n@functools.cache\ndef ran():\n  return 1\ndef idle():\n  return 2\n';
    const during = { 'test_a.py': { loaded: { 'lib.py': [[3]] } } };
    expect(await untested({ 'lib.py': source }, undefined, during, { repo })).toEqual(['idle']);
  });

  test('are few in a comment, and stay text', () => {
    const many = Array.from({ length: 30 }, (_, line) => ({ name: '@all <b>', path: 'a|b.js', line, isCertain: true }));
    const text = untestedSection(many, 25);
    expect(text).toContain('**No test runs 30 changed functions**\n\n- `@all ‹b>` in `a|b.js:0`');
    expect(text).toContain('- and 20 more');
    expect(functionsIn({ 'functions.json': '{"files":1}' }).files).toEqual([]);
  });
});

test('a plan is told by what tests ran, and by what their skips rest on', async () => {
  const more = [1, 2, 3].map((n) => `test/more${n}.test.ts`);
  const repo = main.after(Object.fromEntries(more.map((path) => [path, using('add')])));
  const seen = { ...SEEN, ...Object.fromEntries(more.map((path) => [path, SEEN[A]])) };
  const { plan } = await planWith(repo, edited('add'), await passesOn(repo, seen));
  expect(planVerdict(plan)).toBe('Most unit checks are selected: 4 that ran `add`, which changed (src/lib.ts:1).');
  expect(planSections({ plan, dispatch: { mode: 'full' } }, 5).join()).toContain(
    `nothing that they ran or read then has changed.\n\n- \`unit:${B}\`, at \`1a2b3c4\``,
  );
});

describe('a function is found', () => {
  const PYTHON =
    'class Option:\n  def parse(self):\n    def inner():\n      return 1\n    return inner\n\n\ndef parse():\n  return 2\n';
  const tree = async () => (await main.comparison({ 'src/core.py': PYTHON })).head;

  test('by its name, or its place in a file', async () => {
    const head = await tree();
    expect(await functionCalled(head, 'Option.parse')).toMatchObject({ path: 'src/core.py', line: 2 });
    expect(await functionCalled(head, 'sub()')).toMatchObject({ path: LIB, line: 2 });
    const names = ['parse', 'Option.parse', '4', '5'].map(
      async (place) => (await functionIn(head, 'src/core.py', place)).name,
    );
    expect(await Promise.all(names)).toEqual(['parse', 'Option.parse', 'Option.parse.inner', 'Option.parse']);
  });

  test('or else its candidates are, or the nearest name', async () => {
    const head = await tree();
    await expect(functionCalled(head, 'parse')).rejects.toThrow('src/core.py:Option.parse and src/core.py:parse');
    expect(await functionCalled(head, 'Option.prase')).toBe('Option.parse');
    await expect(functionIn(head, 'src/core.py', 'iner')).rejects.toThrow('Did you mean "src/core.py:inner"?');
    await expect(functionIn(head, 'src/core.py', '1')).rejects.toThrow('no function at src/core.py:1');
  });

  test('with the tests that ran it, though it has moved since', async () => {
    const change = { [LIB]: `\n\n${added[LIB]}`, [C]: using('add') };
    const [{ head }, { input }] = [await main.comparison(change), await planWith(main, change)];
    const known = knownOf(await passesOn(main, { ...SEEN, [A]: { ...SEEN[A], unseen: ['started sh'] } }));
    const runs = async (name) => runsOf(await functionCalled(head, name), head, input.catalog.checks, known);
    expect(await runs('sub')).toMatchObject({
      function: { line: 4 },
      tests: [{ check: `unit:${B}`, commit: expect.stringMatching(/^1a2b3c4/) }],
      unsure: [{ check: `unit:${A}` }],
      untraced: [`unit:${C}`],
      isNew: false,
    });
    expect((await runs('div')).isNew).toBe(true);
  });
});

describe("today's footprints stand in for a past commit's", () => {
  async function estimate(past, change) {
    const standIns = new StandIns(knownOf(await passesOn(main, SEEN)));
    const known = await standIns.on((await past.comparison({})).head, 'c'.repeat(40));
    const { input } = await planWith(past, change, known.passes, known);
    return fates({ plan: estimatedPlan(input, standIns) });
  }
  const OLD =
    'export function sub(a, b) { return 1; }\nfunction gone() { return 2; }\nexport function add(a, b) { return 3; }\n';

  test('by the names of functions, wherever they stood', async () => {
    const found = await estimate(main.after({ [LIB]: OLD }), { [LIB]: OLD.replace('1', '9') });
    expect(found).toEqual({ [A]: 'footprint-unchanged', [B]: 'runs' });
  });

  test('but not for a function, file or test that is gone', async () => {
    const all = { [A]: 'runs', [B]: 'runs' };
    expect(await estimate(main.after({ [LIB]: OLD }), { [LIB]: OLD.replace('2', '9') })).toEqual(all);
    const past = main.after({ [LIB]: `import './old';\n${OLD}`, 'src/old.ts': 'export const f = () => 1;\n' });
    expect(await estimate(past, { 'src/old.ts': 'export const f = () => 2;\n' })).toEqual(all);
    const found = await estimate(main.after({ [C]: using('add') }), edited('mul'));
    expect(found).toEqual({ [A]: 'footprint-unchanged', [B]: 'footprint-unchanged', [C]: 'runs' });
  });
});
