import { SaxesParser } from 'saxes';
import { caseOf, declaresFailure, suiteOf, type Attributes } from './attributes.js';
import { MAX_CASES, MAX_DEPTH, MAX_TAG_CHARACTERS } from './limits.js';
import { messageReader } from './messages.js';
import type { TestCase, TestSuite } from './test-case.js';

const SUITES = new Set(['testsuites', 'testsuite']);
const FAILURES = new Set(['failure', 'error', 'rerunFailure', 'rerunError']);
const FLAKES = new Set(['flakyFailure', 'flakyError']);

export interface ParsedReport {
  /** Up to the damage, if there is any. */
  cases: TestCase[];
  /** Completes "The report …". It never quotes the report, which may hold secrets. */
  damage?: string;
}

interface OpenSuite {
  suite: TestSuite;
  attributes: Attributes;
  casesBefore: number;
  marksBefore: number;
}

/** Ends the reading of a report. Its message is the `damage`. */
export class Damage extends Error {}

/** Fills `cases` as the parser reads. */
function collectCases(parser: SaxesParser, cases: TestCase[], mostCases: number): { tagStart?: number } {
  const reading: { tagStart?: number } = {};
  const suites: OpenSuite[] = [];
  let open: { testCase: TestCase; depth: number; isTodo: boolean } | undefined;
  let depth = 0;
  /** Failures and flakes seen, either of which accounts for a suite's `failures` count. */
  let marks = 0;
  const messages = messageReader(parser);

  function add(testCase: TestCase): void {
    if (cases.length === mostCases) throw new Damage(`brings the cases over ${MAX_CASES.toLocaleString('en-US')}`);
    if (testCase.status === 'failed') marks++;
    cases.push(testCase);
  }

  function addForSuite(suite: TestSuite, status: TestCase['status']): void {
    add({ ...caseOf({}, suite), status });
  }

  // Failures are marked before their attributes are read, since a report is often cut inside a long message.
  parser.on('opentagstart', ({ name }) => {
    reading.tagStart = parser.position;
    if (++depth > MAX_DEPTH) throw new Damage(`nests deeper than ${MAX_DEPTH} elements`);
    const suite = suites.at(-1)?.suite;
    if (!suite) {
      if (!SUITES.has(name)) throw new Damage('is not a JUnit report');
    } else if (!open) {
      if (FAILURES.has(name)) addForSuite(suite, 'failed');
    } else if (FAILURES.has(name)) {
      marks++;
      if (!open.isTodo) open.testCase.status = 'failed';
    } else if (FLAKES.has(name)) {
      marks++;
      open.testCase.flaky = true;
    }
  });

  parser.on('opentag', ({ name, attributes }) => {
    reading.tagStart = undefined;
    const suite = suites.at(-1)?.suite;
    if (FAILURES.has(name)) messages.open(open?.testCase ?? cases.at(-1), attributes.message);
    if (open) {
      if (name !== 'skipped' || open.testCase.status === 'failed') return;
      open.testCase.status = 'skipped';
      // node:test writes the failure of a todo test after this, though it does not fail the run.
      open.isTodo = attributes.type === 'todo';
    } else if (SUITES.has(name)) {
      suites.push({ suite: suiteOf(attributes, suite), attributes, casesBefore: cases.length, marksBefore: marks });
    } else if (suite && name === 'testcase') {
      open = { testCase: caseOf(attributes, suite), depth, isTodo: false };
      add(open.testCase);
    } else if (suite && name === 'property' && attributes.name === 'go.version') suite.isGo = true;
  });

  parser.on('closetag', ({ name }) => {
    messages.close();
    const closed = !open && SUITES.has(name) ? suites.pop() : undefined;
    if (open?.depth === depth) open = undefined;
    depth--;
    if (!closed) return;
    const { suite, attributes, casesBefore, marksBefore } = closed;
    const isEmpty = name === 'testsuite' && cases.length === casesBefore && !(Number(attributes.tests) > 0);
    if (declaresFailure(attributes) && marks === marksBefore) addForSuite(suite, 'failed');
    else if (isEmpty) addForSuite(suite, 'empty');
  });

  return reading;
}

/** No entity that the document defines is expanded, and nothing outside it is fetched: using one is damage. */
export async function parseReport(pieces: AsyncIterable<string>, mostCases: number): Promise<ParsedReport> {
  const parser = new SaxesParser();
  const cases: TestCase[] = [];
  const reading = collectCases(parser, cases, mostCases);
  let written = 0;
  let isAtEnd = false;
  parser.on('error', ({ message }) => {
    if (isAtEnd) throw new Damage(written === 0 ? 'is empty' : 'is cut short');
    const error = message.endsWith('undefined entity.') ? 'uses an entity that XML lacks' : 'is not well-formed XML';
    throw new Damage(`${error} at line ${parser.line}`);
  });
  try {
    for await (const piece of pieces) {
      parser.write(piece);
      written += piece.length;
      if (written - (reading.tagStart ?? written) > MAX_TAG_CHARACTERS)
        throw new Damage(`has a tag of more than ${MAX_TAG_CHARACTERS / 2 ** 20} MiB`);
    }
    isAtEnd = true;
    parser.close();
    return { cases };
  } catch (error) {
    if (error instanceof Damage) return { cases, damage: error.message };
    throw error;
  }
}
