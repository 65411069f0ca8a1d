import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { recordOf } from '../../src/core/ledger/run-record.js';
import { bindingOf } from '../../src/core/compare/bindings.js';
import { resultOf } from '../../src/core/compare/reported.js';
import { snapshotOf } from '../../src/core/trust/snapshot.js';
import { COMMENT_LIMIT } from '../../src/github/comment.js';
import { classify, createDispatch, plan as planOf } from '../../src/index.js';
import { renderComment } from '../../src/render/markdown/comment.js';
import { logText, plainText } from '../../src/render/escape.js';
import { inputOf } from '../support/inputs.js';
import { kindOf, ledgerOf, minute, record, records, TRUST } from '../support/records.js';

/** The first `reached` of `tests` import `source`, which changed. */
function commentFor({ tests, reached = 1, failed = [], source = 'src/a.ts', testName = 'works', history = [] }) {
  const plan = planOf(
    inputOf({
      checks: tests,
      changed: [source],
      uses: Object.fromEntries(tests.slice(0, reached).map((name) => [name, [source]])),
    }),
  );
  const dispatch = createDispatch({
    plan,
    suites: { unit: { run: 'run {files}' } },
    stage: 'shadow',
    mode: 'full',
    why: '',
  });
  const checks = tests.map((id) =>
    failed.includes(id)
      ? { id, status: 'failed', retry: 'failed', seconds: 60, failedTests: [testName] }
      : { id, status: 'passed', seconds: 60 },
  );
  const result = resultOf(bindingOf(dispatch, 'unit', 1), {
    source: 'run',
    state: 'complete',
    verdict: failed.length > 0 ? 'failed' : 'passed',
    checks,
    groups: [],
  });
  const trigger = { kind: 'pull-request', scope: 'pull/1', baseScope: 'branch/main' };
  const situation = { ledger: ledgerOf(history), trigger, commit: 'head', failing: [] };
  const snapshot = snapshotOf(situation, plan, kindOf, { trust: TRUST, setup: 'setup', now: minute(100) });
  const evidence = { plan, dispatch, snapshot, observation: classify(plan, dispatch, [result]) };
  evidence.record = recordOf({ ...evidence, results: [result], passed: false, cancelled: false }, minute(100));
  return renderComment(
    { errors: failed.length > 0 ? [{ kind: 'job-failed', message: 'The job unit failed.' }] : [], evidence },
    COMMENT_LIMIT,
  );
}

const numbered = (count, stem = 't') => Array.from({ length: count }, (_, n) => `${stem}${n}`);

test('a clean run is two lines, and the folded parts', () => {
  const visible = commentFor({ tests: numbered(4) })
    .replace(/<details>[^]*?<\/details>|<sub>.*/g, '')
    .trim();
  expect(visible).toBe(
    '### Alibi: passed · 1 of 4 unit checks needed\nShadow mode: everything ran. The plan would have missed nothing, and saved about 3 min (estimate).',
  );
});

test('five failures are shown, with the total, and a row for each class', () => {
  const comment = commentFor({
    tests: numbered(9),
    reached: 7,
    failed: numbered(7),
    history: [...records(10, 20), record(30, { failed: ['x'], scope: 'branch/main' }), record(31, { failed: ['y'] })],
  });
  expect(comment).toMatch(/\*\*Open failures \(8\)\*\*\n\n(\|.*\n){7}\nand 3 more/);
  expect(comment).toContain('| `app` (normal risk) | Not ready | 22 runs, none missed | 2 runs, none missed |');
  expect(comment).toMatch(
    /`bound-not-met`: 22 of 59 clean runs needed before skipping starts.* It takes 37 more clean trials\.[^]*is a clean trial, with a real failure caught/,
  );
});

test('a huge plan fits', () => {
  const tests = numbered(3000, '@a|b '.repeat(60));
  expect(commentFor({ tests, reached: 1500, failed: tests }).length).toBeLessThanOrEqual(COMMENT_LIMIT);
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
      failed: [`${name}.a`, `${name}.b`],
      source: `${name}.s`,
      testName: name,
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
