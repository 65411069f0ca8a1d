// A new language is its folder, here ./toy, and one line in src/evidence/languages/index.ts.
import { expect, test, vi } from 'vitest';
import { isTestSide } from '../../../src/evidence/files/test-side.js';
import { parseConfig } from '../../../src/index.js';
import { casesFrom } from './compiled/cases.js';

vi.mock('../../../src/evidence/languages/index.js', async (registered) => ({
  ...(await registered()),
  toy: (await import('./toy/descriptor.js')).toy,
}));

const check = casesFrom({
  'check_a.toy': 'use a.toy\n',
  'check_b.toy': 'use b.toy\n',
  'a.toy': 'use deep.toy\n',
  'b.toy': '',
  'deep.toy': '',
});

check(
  'its imports are followed, and its other tests are skipped',
  {},
  ['deep.toy', ['check_a.toy']],
  ['b.toy', ['check_b.toy']],
);

check('its reads are narrowed', { 'a.toy': 'read data/a.txt\n', 'data/a.txt': '' }, ['data/a.txt', ['check_a.toy']]);

check("it knows other languages' programs", { 'check_a.toy': 'spawn pytest\n' }, [
  'b.toy',
  ['check_a.toy', 'check_b.toy'],
]);

const starting = (program) => `import { execSync } from 'node:child_process';\nexecSync('${program}');\n`;

check(
  "its programs are known to another language's tests",
  {
    'package.json': '{ "scripts": { "test": "vitest run" }, "devDependencies": { "vitest": "4" } }',
    'starts.test.js': starting('toytest'),
    'bystander.test.js': starting('whoami'),
  },
  ['deep.toy', ['check_a.toy', 'starts.test.js']],
);

test('its tests are known by their names, and a config may name it', () => {
  expect([isTestSide('lib/check_a.toy'), isTestSide('lib/a.toy')]).toEqual([true, false]);
  const config = 'version: 1\nchecks: { a: { type: unit, each: package, ecosystem: toy, run: x } }';
  expect(parseConfig(config, 'alibi.yml').checks.a.ecosystem).toBe('toy');
});
