// What a user sees of functions, from a real trace.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { alibi } from '../../support/cli.js';
import { Repo, scratch } from '../../support/repo.js';

const LIB = ['add', 'sub', 'mul'].map((name) => `export function ${name}(a) {\n  return a;\n}\n`).join('');
const spec = (name) =>
  `import { test } from 'node:test';\nimport { ${name} } from '../src/lib.js';\ntest('works', () => void ${name}(1));\n`;

test('explain, backtest, plan and run tell of functions once there is a trace', { timeout: 240_000 }, () => {
  const repo = Repo.with({
    'package.json': { name: 'demo', type: 'module', scripts: { test: 'node --test' } },
    'src/lib.js': `\n\n${LIB.replace('return a', 'return 0')}`,
    'test/add.test.js': spec('add'),
    'test/sub.test.js': spec('sub'),
  });
  repo.commit({ 'src/lib.js': LIB });
  const commit = repo.git('rev-parse', 'HEAD');
  const out = (...args) => alibi(repo.root, args).stdout;
  expect(out('explain', 'add')).toContain('Run `alibi trace`');
  expect(out('backtest', '--last', '1')).toContain('`alibi trace` would add an estimate');
  out('trace');

  expect(out('explain', 'src/lib.js:2')).toBe(
    `add (src/lib.js:1) is run by 1 of 2 traced tests\n  ● unit:test/add.test.js  seen at ${commit.slice(0, 7)}\n`,
  );
  expect(JSON.parse(out('explain', 'sub', '--json'))).toMatchObject({
    about: 'function',
    tests: [{ check: 'unit:test/sub.test.js', commit }],
  });
  expect(alibi(repo.root, ['explain', 'mull'])).toMatchObject({ status: 2, stderr: expect.stringContaining('"mul"?') });
  expect(out('explain', 'test/add.test.js')).toMatch(
    /Its newest pass is at \w{7} .*\n +It ran \d functions and loaded 2 files/,
  );

  const page = join(scratch(), 'page.html');
  expect(JSON.parse(out('backtest', '--last', '1', '--json', '--html', page)).totals).toMatchObject({
    types: [{ skipped: 0 }],
    footprintEstimate: { footprints: 2, tracedAt: [commit], source: { types: [{ skipped: 1 }] } },
  });
  expect(readFileSync(page, 'utf8')).toContain('the median is an estimated 50%');

  repo.write({ 'src/lib.js': `${LIB}export const div = (a) => a;\nexport const neg = (a) => -a;\n` });
  expect(out('plan')).toContain('No test runs 2 changed functions\n  ! div  src/lib.js:10\n  ! neg  src/lib.js:11\n');
  repo.write({ 'test/div.test.js': spec('div') }).git('add', '.');
  expect(out('plan')).not.toContain('No test r');
  expect(out('run', '--markdown')).toContain('**No test runs 1 changed function**\n\n- `neg` in `src/lib.js:11`\n');
});
