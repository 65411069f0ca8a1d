import { expect, test } from 'vitest';
import { matcher } from '../../../../src/util/glob/index.js';
import { isTestSide, TEST_SIDE_GLOBS } from '../../../../src/evidence/files/test-side.js';

test.each([
  ['test_a.py', true],
  ['pkg/test_a.py', true],
  ['pkg/a_test.py', true],
  ['pkg/conftest.py', true],
  ['pkg/a_test.go', true],
  ['pkg/contest_a.py', false],
  ['pkg/latest.py', false],
  ['pkg/myconftest.py', false],
  ['test_a/main.py', false],
  ['pkg/test_a.go', false],
  ['pkg/a_test.gox', false],
])('%s is test-side: %s, by the test and by the globs', (path, expected) => {
  expect(isTestSide(path)).toBe(expected);
  expect(matcher(TEST_SIDE_GLOBS)(path)).toBe(expected);
});
