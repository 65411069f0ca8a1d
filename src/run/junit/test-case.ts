/** The name of the case by which a launcher says that a file held nothing to run. */
export const NO_TESTS = '(no tests)';

/** What is read of a `testcase`: never its output. */
export interface TestCase {
  name: string;
  classname: string;
  /** Its own `file`, or that of the nearest suite with one. */
  file?: string;
  suite: TestSuite;
  /** `empty` stands for a suite that has no cases. */
  status: 'passed' | 'failed' | 'skipped' | 'empty';
  flaky: boolean;
  seconds?: number;
  /** Of its first failure. It may hold secrets, so it goes to the job's annotation and nowhere else. */
  message?: string;
}

export interface TestSuite {
  name: string;
  file?: string;
  /** It has the `go.version` property. */
  isGo: boolean;
}
