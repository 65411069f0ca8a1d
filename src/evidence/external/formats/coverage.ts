import { ensure } from '../../../util/collections.js';
import { valueAt } from '../../../util/formats/tables.js';
import { UnreadableFinding, type Finding } from '../finding.js';
import { jsonIn, Shape } from './text.js';

const COVERAGE_PY = new Shape('coverage json --show-contexts');

const CUT_SHORT = 'has a record that is cut short';
/** Files that `cat` joined may each begin with a byte order mark, and need not end with a line break. */
const LCOV_LINE = /(?:^|(?<=end_of_record))[ \t\ufeff]*(?:(TN|SF|DA|FNDA):(.*)|end_of_record)/gm;

interface LcovRecord {
  file: string;
  /** Undefined while it has no counts. A file of constants or re-exports has none, though the test loaded it. */
  isHit?: boolean;
}

/** A name holds until the next one, since tools that name no test write an empty `TN:` before each record. */
export function lcov(text: string): Finding {
  const covered = new Map<string, Set<string>>();
  let test = '';
  let open: LcovRecord | undefined;
  let records = 0;
  for (const [, key, value = ''] of text.matchAll(LCOV_LINE)) {
    if (key === 'TN' || key === 'SF') {
      if (open) throw new UnreadableFinding(CUT_SHORT);
      if (key === 'TN') test = value.trim() || test;
      else open = { file: value.trim() };
    } else if (!open) {
      if (key) throw new UnreadableFinding(CUT_SHORT);
    } else if (key) open.isHit ||= Number(value.split(',', 2)[key === 'DA' ? 1 : 0]) !== 0;
    else {
      if (test === '') throw new UnreadableFinding('has a record that names no test on a `TN:` line');
      if (open.isHit !== false) ensure(covered, test, () => new Set()).add(open.file);
      open = undefined;
      records++;
    }
  }
  if (open) throw new UnreadableFinding(CUT_SHORT);
  if (records === 0) throw new UnreadableFinding('holds no LCOV record');
  return { about: 'coverage', covered };
}

/** A context is `static|dynamic`, where pytest-cov's dynamic part is `file::test|phase`. */
function testOf(context: string): string {
  const end = context.indexOf('::');
  const name = end < 0 ? context : context.slice(0, end);
  return name.slice(name.lastIndexOf('|') + 1);
}

export function coveragePy(text: string): Finding {
  const covered = new Map<string, Set<string>>();
  for (const [file, report] of COVERAGE_PY.entries(valueAt(jsonIn(text), 'files'))) {
    for (const [, contexts] of COVERAGE_PY.entries(valueAt(report, 'contexts'))) {
      for (const context of COVERAGE_PY.list(contexts)) {
        const test = testOf(COVERAGE_PY.text(context));
        if (test !== '') ensure(covered, test, () => new Set()).add(file);
      }
    }
  }
  if (covered.size === 0)
    throw new UnreadableFinding('has no context for any test; record them with `pytest --cov-context=test`');
  return { about: 'coverage', covered };
}
