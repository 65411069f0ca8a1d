import fc from 'fast-check';
import { marked } from 'marked';
import picocolors from 'picocolors';
import { describe, expect, test } from 'vitest';
import { COMMENT_LIMIT } from '../../src/github/comment.js';
import { renderComment } from '../../src/render/markdown/comment.js';
import { renderPlanSummary } from '../../src/render/markdown/plan-summary.js';
import { logText, plainText } from '../../src/render/escape.js';
import { renderRun } from '../../src/render/terminal/run.js';
import { ledgerOf, minute, readinessOf, record, records } from '../support/records.js';
import { runOf, VARIANTS } from './variants.js';

const commentFor = (options) => renderComment(runOf(options), COMMENT_LIMIT);

/** What shows before anything is unfolded. */
const visible = (comment) =>
  comment.replace(/<details><summary>(.*?)<\/summary>[^]*?<\/details>\n\n/g, '▶ $1\n').replace(/<sub>.*\n/, '');

const RUNS = Object.entries(VARIANTS).map(([name, options]) => ({ name, run: runOf(options), options }));

test('each kind of run reads as variants.md has it', async () => {
  const page = RUNS.map(({ name, run }) => `## ${name}\n\n${visible(renderComment(run, COMMENT_LIMIT))}`).join('\n');
  await expect(page).toMatchFileSnapshot('variants.md');
});

test.each(RUNS)('$name fits, and uses no word that would mislead', ({ run, options }) => {
  const { plan, dispatch, snapshot } = run.evidence;
  const comment = renderComment(run, COMMENT_LIMIT);
  const terminal = renderRun(run.evidence, run.errors, picocolors.createColors(false));
  const all = [comment, terminal, renderPlanSummary(plan, dispatch, snapshot)].join();
  expect(comment.length).toBeLessThanOrEqual(COMMENT_LIMIT);
  expect(comment).not.toMatch(/\{junit\}|\{reporters\}|undefined|NaN/);
  expect(/shadow/i.test(all)).toBe(options.trust?.stage === 'shadow');
  expect(all.includes('INDETERMINATE')).toBe(options.interrupted === true);
});

test('what allows a skip is said for each class', () => {
  expect(commentFor(VARIANTS['targeted, green'])).toContain(
    'A change to `app` may skip by its evidence: 59 runs, none missed, and 10 failures caught.',
  );
  expect(commentFor(VARIANTS['guarded, green'])).toMatch(
    /\| Skips behind the merge queue \|[^]*A change to `app` may skip by its guard: the merge queue/,
  );
});

test.each(['not steered', 'not steered, shadow'])('%s: a runner that left nothing out saved nothing', (name) => {
  expect(commentFor(VARIANTS[name])).toMatch(
    /\*\*Nothing (was|could be) skipped\.\*\*[^]*All of `unit` runs\. No test runner/,
  );
  expect(commentFor(VARIANTS[name])).not.toMatch(/saved|Only the selected/i);
});

describe("a run's own trial", () => {
  const failed = { 'test/cart.test.js': ['adds'] };
  const own = (options) => record(100, { ts: minute(90), ...options });

  test.each([
    ['is added', records(1, 20), {}, [21, 0]],
    ['is added with the failure that it caught', records(1, 20), { failed }, [21, 1]],
    ['is not added again by a second push', [...records(1, 20), own()], {}, [21, 0]],
    ['keeps the failure that an earlier push caught', [...records(1, 20), own({ challenged: true })], {}, [21, 1]],
    ['is none where nothing could be skipped', records(1, 20), { reached: 5 }, [20, 0]],
  ])('%s, as the ledger will have it', (_, history, options, [clean, caught]) => {
    const run = runOf({ history, ...options });
    expect(renderComment(run, COMMENT_LIMIT)).toMatch(
      new RegExp(`${clean} of 59 runs without a miss.* catch ${10 - caught} more failures`),
    );
    expect(readinessOf(ledgerOf([...history, run.evidence.record]))).toMatchObject({
      all: { trials: clean },
      challenged: { trials: caught },
    });
  });

  test('may be the last that it takes', () => {
    expect(commentFor({ history: records(1, 58, { challenged: true }) })).toContain(
      '**Enough evidence to skip:** 59 runs without a miss, counting this one.\n',
    );
  });
});

test('every list that is cut says how many more there are', () => {
  const classes = Object.fromEntries(Array.from({ length: 23 }, (_, n) => [`c${n}`, { paths: ['src/**'] }]));
  const failing = Array.from({ length: 14 }, (_, n) => `unit:old-${n}`);
  const history = [record(1, { failed: failing, scope: 'branch/main' })];
  const comment = commentFor({ ...VARIANTS.huge, trust: { classes }, history });
  expect(comment).toContain('`handles case 2` and 9 more');
  expect(comment).toMatch(/- and 390 more\n\nTo reproduce the first 10,/);
  expect(comment).toMatch(/\| Class (.*\n){22}\nand 3 more/);
  expect(comment).toMatch(/Open failures \(14\).*\n\n(\|.*\n){12}\nand 4 more/);
  expect(comment).toContain('The graph leaves out 1,492 more checks.');
  expect(comment).toMatch(/Why 1,500 checks can be skipped[^]*- and 1,475 more/);
});

test("a miss's repair says how many paths it leaves out", () => {
  const [cart, search] = ['test/cart.test.js', 'test/search.test.js'];
  const changed = ['a', 'b', 'c', 'd', 'e'].map((name) => `src/${name}.js`);
  const uses = { ...Object.fromEntries([...changed, search].map((path) => [path, []])), [cart]: changed };
  const comment = commentFor({ ...VARIANTS.miss, tests: [cart, search], input: { changed, uses } });
  expect(comment).toContain("whichever of the change's 2 other paths");
});

test('a huge plan of long names fits', () => {
  const tests = Array.from({ length: 3000 }, (_, n) => `${'@a|b '.repeat(60)}${n}`);
  const failed = Object.fromEntries(tests.map((name) => [name, [name, `${name}a`, `${name}b`]]));
  expect(commentFor({ tests, reached: 1500, failed }).length).toBeLessThanOrEqual(COMMENT_LIMIT);
});

test('a job that failed beside the failed checks is still named', () => {
  const comment = commentFor({ ...VARIANTS['shadow, red'], needs: { build: 'failure' } });
  expect(comment).toContain('The job `build` failed.');
  expect(comment).not.toContain('The job `unit` failed.');
});

const PIECES = [
  '@octocat',
  '#12',
  'GH-12',
  'www.example.com',
  '[a](b)',
  '<img src=x>',
  '</details>',
  '`',
  '```',
  '|',
  '\\',
  '\n',
  '\r',
  ' ',
  '"',
  ']',
  '**',
  '$x$',
  ':smile:',
  '::error::',
  '##[error]',
  'deadbeef',
  '-->',
  '%%{',
];
const hostile = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(''));

test('names stay text, wherever the comment shows them', () => {
  const skeleton = (markdown) =>
    marked
      .parse(markdown)
      .replace(/<code[^]*?<\/code>/g, '')
      .match(/<\/?\w+/g);
  const render = (name) =>
    commentFor({
      tests: [`${name}.a`, `${name}.b`],
      reached: 1,
      failed: { [`${name}.a`]: [name], [`${name}.b`]: [name] },
      source: `src/${name}.s`,
      history: [],
    });
  fc.assert(
    fc.property(hostile, (name) => {
      const comment = render(name);
      expect(skeleton(comment)).toEqual(skeleton(render('plain')));
      expect(marked.parse(comment).replace(/<code[^]*?<\/code>/g, '')).not.toMatch(/@|#12|GH-|www|deadbeef|\$|:smile/);
      expect(/```mermaid\n([^]*?)\n```/.exec(comment)[1]).toMatch(
        /^flowchart LR\n {2}n0\["[\w #;./…-]*"\] --> n1\(\["[\w #;./…-]*"\]\)$/,
      );
    }),
    { seed: 3, numRuns: 300 },
  );
});

test('names start no command in a log', () => {
  fc.assert(
    fc.property(hostile, (name) => !/^\s*::|##\[|[\r\n]/.test(logText(plainText(name)))),
    { seed: 3, numRuns: 500 },
  );
});
