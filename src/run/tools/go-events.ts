// Reads `go test -json`, and prints what `go test` would have without it.
import { ensure } from '../../util/collections.js';
import { attempt } from '../../util/errors.js';
import { valueAt } from '../../util/formats/tables.js';
import type { TestCase } from '../junit/test-case.js';
import type { OutputFilter } from './output.js';
import { testCase, type Outcome } from './outcomes.js';

const ENDINGS = new Map<string, TestCase['status']>([
  ['pass', 'passed'],
  ['fail', 'failed'],
  ['skip', 'skipped'],
]);
const FRAMING = /^=== (RUN|PAUSE|CONT|NAME) /;
const SUMMARY = /^(ok {2}|FAIL|\? {3}|)\t/;
/** Before Go 1.24, a package that does not build has no event. */
const NOT_BUILT = /^FAIL\t(\S+) \[(build|setup) failed\]/;

interface PackageRun {
  ending?: TestCase['status'];
  seconds?: number;
  isCached: boolean;
  /** By name, the last run of each. gotestsum repeats those that failed. */
  tests: Map<string, TestCase>;
  /** What is yet to be printed, by test. The package's own is under the empty name. */
  output: Map<string, string[]>;
  /** What is sure to be printed: that of the tests that failed, or all where the command is verbose. */
  kept: string[];
}

export class GoEvents implements OutputFilter {
  /** By import path. */
  readonly packages = new Map<string, PackageRun>();

  constructor(private readonly style: 'brief' | 'verbose' | 'json') {}

  private runOf(name: string): PackageRun {
    return ensure(this.packages, name, () => ({ isCached: false, tests: new Map(), output: new Map(), kept: [] }));
  }

  line(line: string): string {
    const event = line.startsWith('{') ? attempt((): unknown => JSON.parse(line)) : undefined;
    if (typeof valueAt(event, 'Action') !== 'string') {
      const broken = NOT_BUILT.exec(line)?.[1];
      if (broken !== undefined) this.runOf(broken).ending = 'failed';
      return `${line}\n`;
    }
    const shown = this.take(event);
    return this.style === 'json' ? `${line}\n` : shown;
  }

  private take(event: unknown): string {
    const [action = '', name = '', test = '', text = ''] = ['Action', 'Package', 'Test', 'Output'].map((key) => {
      const value = valueAt(event, key);
      return typeof value === 'string' ? value : '';
    });
    // The compiler's messages name no package that is tested.
    if (name === '') return text;
    const run = this.runOf(name);
    if (action === 'output') {
      run.isCached ||= test === '' && /^ok {2}\t\S+\t\(cached\)/.test(text);
      if (this.style === 'verbose') run.kept.push(text);
      if (!FRAMING.test(text)) ensure(run.output, test, () => []).push(text);
    }
    const ending = ENDINGS.get(action);
    if (ending === undefined) return '';
    const elapsed = valueAt(event, 'Elapsed');
    const seconds = typeof elapsed === 'number' ? elapsed : undefined;
    if (test === '') {
      Object.assign(run, { ending, seconds: run.isCached ? undefined : (run.seconds ?? seconds) });
      return this.flush(run);
    }
    const ended = testCase(test, ending, test.includes('/') ? undefined : seconds);
    ended.flaky = ending === 'passed' && run.tests.get(test)?.status === 'failed';
    run.tests.set(test, ended);
    const printed = run.output.get(test) ?? [];
    run.output.delete(test);
    const isVerdict = (each: string): boolean => each.trimStart().startsWith(`--- FAIL: ${test} (`);
    if (ending !== 'failed') return '';
    const said = printed.filter((each) => !isVerdict(each)).join('');
    ended.message = said;
    if (this.style === 'brief') run.kept.push(...printed.filter(isVerdict), said);
    return '';
  }

  /** A test that panics or hangs never ends, so its output is still there. */
  private flush(run: PackageRun): string {
    const own = run.output.get('') ?? [];
    run.output.delete('');
    const isBrief = this.style === 'brief' && run.ending !== undefined && run.ending !== 'failed';
    const rest = this.style === 'verbose' ? [] : [...[...run.output.values()].flat(), ...own];
    const shown = isBrief ? own.filter((text) => SUMMARY.test(text)) : [...run.kept, ...rest];
    run.output.clear();
    run.kept = [];
    return shown.join('');
  }

  end(): string {
    return this.style === 'json' ? '' : [...this.packages.values()].map((run) => this.flush(run)).join('');
  }

  /** A package with no tests is "skipped" to Go, which has compiled it all the same. */
  outcomeOf(name: string): Outcome | undefined {
    const run = this.packages.get(name);
    if (run?.ending === undefined) return undefined;
    const cases = [...run.tests.values()];
    const isFailed = run.ending === 'failed' || cases.some(({ status }) => status === 'failed');
    return { status: isFailed ? 'failed' : 'passed', cases, seconds: run.seconds };
  }
}
