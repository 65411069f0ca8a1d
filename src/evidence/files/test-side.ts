// Which files belong to tests and not to the product, going by the names that every ecosystem gives them.
import { nameOf } from '../../util/paths.js';

const FIXTURE_FOLDERS = ['fixtures', 'fixture', '__fixtures__', '__testfixtures__', 'test-fixtures', 'testdata'];
const TEST_FOLDERS = [...FIXTURE_FOLDERS, 'test', 'tests', '__tests__', 'spec', 'e2e', '__mocks__', '__snapshots__'];
const TEST_MARKS = ['test', 'spec', 'test-d', 'spec-d'];
/** Python's and Go's. A `*` is any part of a file's name. */
const TEST_NAMES = ['test_*.py', '*_test.py', 'conftest.py', '*_test.go'];

const NAMES = TEST_NAMES.map((name) => name.replace('.', '\\.').replace('*', '[^/]*')).join('|');
const FIXTURE = new RegExp(`(^|/)(${FIXTURE_FOLDERS.join('|')})/`);
const TEST_SIDE = new RegExp(`(^|/)((${TEST_FOLDERS.join('|')})/|(${NAMES})$)|\\.(${TEST_MARKS.join('|')})\\.[^/]*$`);

export const TEST_SIDE_GLOBS = [
  `**/{${TEST_FOLDERS.join(',')}}/**/*`,
  `**/*.{${TEST_MARKS.join(',')}}.*`,
  `**/{${TEST_NAMES.join(',')}}`,
];

export function isTestSide(path: string): boolean {
  return TEST_SIDE.test(path);
}

/** A test by its own name, and not a helper or fixture beside it. */
export function isTestFile(path: string): boolean {
  return isTestSide(nameOf(path)) && nameOf(path) !== 'conftest.py';
}

/** Input to tests, even where it looks like a project or a test of its own. */
export function isFixture(path: string): boolean {
  return FIXTURE.test(path);
}
