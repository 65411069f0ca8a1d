import { expect, test } from 'vitest';
import { provenBy, runsByEvent, runsByRun } from '../../src/config/workflows/repeatable.js';

const alibi = (command, more) => ({ uses: 'acme/alibi@v1', with: { command }, ...more });
const CHECKOUT = { uses: 'actions/checkout@v7' };

function workflow(job, others = {}) {
  const unit = { needs: 'plan', if: 'fromJSON(needs.plan.outputs.run).unit', 'runs-on': 'ubuntu-latest', ...job };
  const jobs = { unit, report: { needs: ['plan', 'unit'], steps: [alibi('report')] }, ...others };
  return { path: 'ci.yml', data: { jobs }, jobs: new Map(Object.entries(jobs)) };
}

test('a plain job stands for its next run', () => {
  const cache = { uses: 'actions/cache@v5', with: { key: '${{ github.ref }}' } };
  const steps = [CHECKOUT, cache, { run: 'npm ci\nnpm test', env: { KEY: '${{ secrets.KEY }}' } }];
  expect(provenBy(workflow({ steps }), 'unit')).toEqual([CHECKOUT.uses, 'npm ci', 'npm test']);
});

test.each([
  ['a step for drafts', { steps: [{ run: 'make', if: '!github.event.pull_request.draft' }] }],
  ['a step for pushes', { steps: [{ run: 'make', if: "github.event_name == 'push'" }] }],
  ['only the selected tests', { steps: [{ run: 'jest ${{ needs.plan.outputs.selected }}' }] }],
  ['a matrix by the event', { strategy: { matrix: "${{ fromJSON(github.ref == 'a' && '{}' || '[]') }}" } }],
  ['a failure that is let pass', { steps: [{ run: 'make', 'continue-on-error': true }] }],
  ['another commit', { steps: [{ ...CHECKOUT, with: { ref: 'main' } }] }],
  ['a merge of its own', { steps: [{ run: 'git merge other' }] }],
  ['a filter of paths', { steps: [{ uses: 'dorny/paths-filter@v3' }] }],
  ['a called workflow', { uses: './.github/workflows/unit.yml' }],
  ['a job that waits for it', {}, { e2e: { needs: 'unit' } }],
])('a job with %s does not', (_, job, others) => {
  expect(provenBy(workflow(job, others), 'unit')).toBeUndefined();
});

test.each([
  [{ 'runs-on': "${{ matrix.os || 'ubuntu-latest' }}", env: { BRANCH: '${{ github.head_ref }}' } }, false],
  [{ 'runs-on': "${{ github.event_name == 'push' && 'macos-latest' || 'ubuntu-latest' }}" }, true],
  [{ env: { SLOW: "${{ github.ref == 'refs/heads/main' }}" } }, true],
])('whether the event chooses where the matrix runs (%#)', (job, expected) => {
  expect(runsByEvent(workflow({ ...job, steps: [alibi('run')] }))).toBe(expected);
});

test.each([
  [{ uses: 'actions/setup-node@v6', with: { 'node-version': "${{ github.event_name == 'push' && 24 || 20 }}" } }, true],
  [{ run: 'echo SLOW=1 >> "$GITHUB_ENV"', if: "github.event_name == 'schedule'" }, true],
  [{ uses: 'astral-sh/setup-uv@v7', with: { 'save-cache': "${{ github.ref == 'refs/heads/main' }}" } }, false],
])('or how a step sets it up (%#)', (step, expected) => {
  expect(runsByEvent(workflow({ steps: [step, alibi('run')] }))).toBe(expected);
});

test.each([
  ["${{ contains(github.event.pull_request.labels.*.name, 'slow') }}", ['pull_request']],
  ['${{ inputs.filter }}', ['workflow_dispatch']],
  ['${{ github.event.pull_request.title }}', []],
])('the events whose runs differ by a variable that holds %s', (VALUE, expected) => {
  const given = workflow({ env: { VALUE }, steps: [alibi('run')] });
  expect(['push', 'pull_request', 'workflow_dispatch'].filter((event) => runsByRun(given, event))).toEqual(expected);
});
