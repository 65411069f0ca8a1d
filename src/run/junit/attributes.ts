import type { TestCase, TestSuite } from './test-case.js';

export type Attributes = Record<string, string | undefined>;

/** Surefire groups thousands with commas, and some locales use a comma for the decimal point. */
function secondsOf(time = ''): number | undefined {
  const isGrouped = /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(time);
  const seconds = Number(isGrouped ? time.replaceAll(',', '') : time.replace(',', '.'));
  return time.trim() !== '' && Number.isFinite(seconds) && seconds >= 0 ? seconds : undefined;
}

function statusOf(status = ''): TestCase['status'] {
  if (/^(fail|error)/i.test(status)) return 'failed';
  return /^(skip|notrun|disabled)/i.test(status) ? 'skipped' : 'passed';
}

export function caseOf({ name = '', classname = '', file, status, time }: Attributes, suite: TestSuite): TestCase {
  return {
    name,
    classname,
    file: file || suite.file,
    suite,
    status: statusOf(status),
    flaky: false,
    seconds: secondsOf(time),
  };
}

export function suiteOf({ name = '', file }: Attributes, parent?: TestSuite): TestSuite {
  return { name, file: file || parent?.file, isGo: false };
}

export function declaresFailure({ failures, errors }: Attributes): boolean {
  return Number(failures) > 0 || Number(errors) > 0;
}
