// A failed test as its author needs it: what it said, and the line to look at.
import { groupBy } from '../../util/collections.js';
import { inFolder } from '../../util/paths.js';
import { portablePath, type Checkout, type PlacedCheck } from './locate/checkout.js';
import type { TestCase } from './test-case.js';

export interface FailedCase {
  testCase: TestCase;
  owner?: PlacedCheck | undefined;
}

export interface FailedTest {
  /** Absent where it maps to no one check. */
  check?: string | undefined;
  /** This and the message are as the report has them. */
  name: string;
  message: string;
  /** A file of the checkout. */
  file?: string | undefined;
  line?: number | undefined;
}

type Spot = Pick<FailedTest, 'file' | 'line'>;

/** No job shows more, and each costs a look at the disk. */
const MOST_LOCATED = 10;
const MOST_FRAMES = 200;
const LONGEST_FRAME = 1000;

const PYTHON_FRAME = /File "([^"]+)", line (\d+)/;
const JVM_FRAME = /\bat (?:\S*\/)?((?:[\w$]+\.)*)[\w$]+\.[^.(]+\(([\w$]+\.\w+):(\d+)\)/;
/** A name runs to the start of the line or of the brackets, and else to a space. */
const FRAMES = [
  /(?:^\s*(?:at (?:async )?|❯ )?| \()(\S.*?\.\w+):(\d+)/,
  / \((\S.*?\.\w+):(\d+)/,
  /(?:^|\s)(\S+\.\w+):(\d+)/,
];
const JVM_SOURCES = ['java', 'kotlin', 'scala', 'groovy'].map((language) => `src/test/${language}/`);
const INSTALLED = /(^|\/)(node_modules|site-packages|vendor)\//;

/** The names that a line of a stack trace may stand for, each with its line. */
function namesIn(text: string): [name: string, line: string][] {
  const [, scope, file, line = ''] = JVM_FRAME.exec(text) ?? [];
  if (scope !== undefined) return JVM_SOURCES.map((folder) => [folder + scope.replaceAll('.', '/') + file, line]);
  return [PYTHON_FRAME, ...FRAMES].flatMap((pattern) => {
    const [, name, at = ''] = pattern.exec(text) ?? [];
    return name === undefined ? [] : [[name, at]];
  });
}

/** The first frame in the test's own file. For a package, the first in the checkout. */
function spotOf({ testCase, owner }: FailedCase, checkout: Checkout): Spot {
  const home = owner && checkout.isFolder(owner.path) ? owner.path : undefined;
  const fileFor = (name: string): string | undefined => {
    const path = portablePath(name);
    // Go names a file from its package's folder.
    const readings = [
      ...(home === undefined || path.includes('..') ? [] : [inFolder(home, path)]),
      ...checkout.readings(path),
    ];
    return readings.find((reading) => !INSTALLED.test(reading) && checkout.isFile(reading));
  };
  const own = owner && home === undefined ? owner.path : testCase.file && fileFor(testCase.file);
  const frames = (testCase.message ?? '')
    .split('\n')
    .filter((text) => text.length <= LONGEST_FRAME && /:\d|, line \d/.test(text))
    .slice(0, MOST_FRAMES);
  for (const [name, line] of frames.flatMap(namesIn)) {
    const file = fileFor(name);
    if (file !== undefined && (!own || file === own)) return { file, line: Number(line) || undefined };
  }
  return { file: own || undefined };
}

/** Each check's first failure comes before any check's second. */
export function inTurns<T>(items: readonly T[], checkOf: (item: T) => string | undefined): T[] {
  return [...groupBy(items, checkOf).values()]
    .flatMap((group) => group.map((item, turn) => ({ item, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ item }) => item);
}

export function failedTests(cases: readonly FailedCase[], checkout: Checkout): FailedTest[] {
  return inTurns(cases, ({ owner }) => owner?.id).map((failed, index) => ({
    check: failed.owner?.id,
    name: failed.testCase.name || failed.testCase.suite.name,
    message: failed.testCase.message ?? '',
    ...(index < MOST_LOCATED && spotOf(failed, checkout)),
  }));
}
