// Reporters for the runners that cannot write a per-file JUnit report alone. They are kept as text, so that a bundler
// neither rewrites nor loses them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { JEST_REPORTER } from './jest.js';
import { MOCHA_REPORTER } from './mocha.js';
import { NODE_TEST_REPORTER } from './node-test.js';
import { PYTEST_LAUNCHER, UNITTEST_LAUNCHER } from './python.js';
import { REPORT_WRITER } from './report-writer.js';
import { VITEST_REPORTER } from './vitest.js';

const REPORTERS = {
  'jest.cjs': JEST_REPORTER,
  'mocha.cjs': MOCHA_REPORTER,
  'node-test.cjs': NODE_TEST_REPORTER,
  // Vitest leaves dependencies to Node. Anything else goes through Vite, and Vite 6 loads nothing outside the project.
  'node_modules/vitest.cjs': VITEST_REPORTER,
};

const LAUNCHERS = { 'alibi_pytest.py': PYTEST_LAUNCHER, 'alibi_unittest.py': UNITTEST_LAUNCHER };

/** Each reporter stands alone, and writes to the path in `ALIBI_JUNIT`. */
export function writeReporters(folder: string): void {
  for (const [name, source] of Object.entries(REPORTERS)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, REPORT_WRITER + source);
  }
  for (const [name, source] of Object.entries(LAUNCHERS)) writeFileSync(join(folder, name), source);
}
