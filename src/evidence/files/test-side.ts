// Which files belong to tests and not to the product, going by the names that every ecosystem gives them.
import { nameOf } from '../../util/paths.js';
import { fileNames } from '../languages/all.js';

const FIXTURE_FOLDERS = ['fixtures', 'fixture', '__fixtures__', '__testfixtures__', 'test-fixtures', 'testdata'];
const TEST_FOLDERS = [...FIXTURE_FOLDERS, 'test', 'tests', '__tests__', 'spec', 'e2e', '__mocks__', '__snapshots__'];
const TEST_MARKS = ['test', 'spec', 'test-d', 'spec-d'];
const HELPER_NAMES = fileNames('testHelperNames');
const TEST_NAMES = [...fileNames('testNames'), ...HELPER_NAMES];

const NAMES = TEST_NAMES.map((name) => name.replaceAll('.', '\\.').replaceAll('*', '[^/]*')).join('|');
const FIXTURE = new RegExp(`(^|/)(${FIXTURE_FOLDERS.join('|')})/`);
const TEST_FOLDER = new RegExp(`(^|/)(${TEST_FOLDERS.join('|')})/`);
const TEST_NAME = new RegExp(`^(${NAMES})$|\\.(${TEST_MARKS.join('|')})\\.`);

export const TEST_SIDE_GLOBS = [
  `**/{${TEST_FOLDERS.join(',')}}/**/*`,
  `**/*.{${TEST_MARKS.join(',')}}.*`,
  `**/{${TEST_NAMES.join(',')}}`,
];

export function isTestSide(path: string): boolean {
  return TEST_FOLDER.test(path) || TEST_NAME.test(nameOf(path));
}

/** A test by its own name, and not a helper or fixture beside it. */
export function isTestFile(path: string): boolean {
  return isTestSide(nameOf(path)) && !HELPER_NAMES.includes(nameOf(path));
}

/** Input to tests, even where it looks like a project or a test of its own. */
export function isFixture(path: string): boolean {
  return FIXTURE.test(path);
}
