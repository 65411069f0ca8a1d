import { join } from 'node:path';
import { expect, test } from 'vitest';
import { alibi } from '../support/cli.js';
import { CONFIG } from '../support/life.js';
import { CHANGES, shop } from '../support/shop.js';

test('`alibi run` runs the checks that it is given by id, path or suite, and records nothing', () => {
  const checks = { ...CONFIG.checks, deploy: { type: 'build', inputs: ['src/**'], job: 'deploy' } };
  const repo = shop({ '.github/alibi.yml': { ...CONFIG, checks } }).write(CHANGES.breaking);
  const run = (...args) => alibi(join(repo.root, 'src'), ['run', ...args]);
  expect(run('unit:test/cart.test.js', './test/money.test.js')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('unit 2 checks'),
  });
  expect(run('unit')).toMatchObject({ status: 1, stderr: expect.stringContaining('unit 5 checks') });
  expect(alibi(repo.root, ['status']).stdout).toContain('No open failures.');
  expect([run('unit:test/car.test.js'), run('deploy'), run('unit', '--full')]).toMatchObject(
    ['Did you mean "unit:test/cart.test.js"?', 'cannot run here', '--full does not apply'].map((cause) => ({
      status: 2,
      stderr: expect.stringContaining(cause),
    })),
  );
});

test("it runs only the named file of a command that is the user's own", () => {
  const unit = { type: 'unit', files: ['test/*.test.js'], job: 'tests', run: 'node --test' };
  const repo = shop({ '.github/alibi.yml': { version: 1, checks: { unit } } }).write(CHANGES.breaking);
  const statuses = ['cart', 'search'].map((name) => alibi(repo.root, ['run', `unit:test/${name}.test.js`]).status);
  expect(statuses).toEqual([0, 1]);
});
