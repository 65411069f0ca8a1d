// The lists of test runners, and of Bazel.
import { valueAt } from '../../../util/formats/tables.js';
import type { Finding } from '../finding.js';
import { jsonIn, linesOf, Shape } from './text.js';

const JEST = new Shape('jest --listTests');
const VITEST = new Shape('vitest list');
const TESTMON = new Shape('pytest --testmon --collect-only -q');
const BAZEL = new Shape('bazel query');

export function jestList(text: string): Finding {
  return { about: 'tests', files: JEST.list(jsonIn(text) ?? linesOf(text)).map((file) => JEST.text(file)) };
}

/** A line is `[project] file > suite > test`, of which only the file is always there. */
export function vitestList(text: string): Finding {
  const json = jsonIn(text);
  const files =
    json === undefined
      ? linesOf(text).map((line) => line.replace(/^\[[^\]]*\] /, '').replace(/(:\d+:\d+)?( > .*)?$/s, ''))
      : VITEST.list(json).map((test) => VITEST.text(valueAt(test, 'file')));
  return { about: 'tests', files };
}

/** A test's id, a file with its count, or a file that could not be collected. */
const PYTEST_FILE = /^(?:ERROR (?!collecting ))?([^:]+?\.\w+)(?:::|: \d+$|$| - )/;
/** Such a line must give a file, or its tests would be lost: an id, or a folder that could not be collected. */
const NAMES_TESTS = /::|^ERROR \S/;
const PYTEST_SUMMARY = /^(no tests (collected|ran)|\d+(\/\d+)? tests? collected|\d+ (deselected|errors?|warnings?))\b/;

export function testmonList(text: string): Finding {
  const lines = linesOf(text);
  if (lines.some((line) => /^=+ test session starts/.test(line))) TESTMON.refuse();
  // Tracebacks and warnings follow the list, under headings, and name files too.
  const heading = lines.findIndex((line) => line.startsWith('==='));
  const listed =
    heading < 0
      ? lines
      : [...lines.slice(0, heading), ...lines.slice(heading).filter((line) => line.startsWith('ERROR '))];
  const files = listed
    .filter((line) => !PYTEST_SUMMARY.test(line))
    .flatMap((line) => PYTEST_FILE.exec(line)?.[1] ?? (NAMES_TESTS.test(line) ? TESTMON.refuse() : []));
  if (files.length === 0 && !lines.some((line) => PYTEST_SUMMARY.test(line))) TESTMON.refuse();
  return { about: 'tests', files };
}

/** As `--output=label` and `label_kind` print it, or `cquery` with its configuration. */
const LABEL = /^(?:\w+ (?:rule|file|group) )?(@[^/]*)?\/\/([^:]*?)(?::(.+?))?(?: \(\w+\))?$/s;

export function bazelList(text: string): Finding {
  const targets = linesOf(text).flatMap((line) => {
    const [, repository = '', folder = '', name = ''] = LABEL.exec(line) ?? BAZEL.refuse();
    return /^@*$/.test(repository) ? [{ folder, name }] : [];
  });
  return { about: 'targets', targets };
}
