// Reads what `cargo test` prints. Its JSON says which crate each test program is of, and its own lines which one failed.
import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { DispatchedCheck } from '../../core/dispatch/dispatch.js';
import { attempt } from '../../util/errors.js';
import { stringsAt } from '../../util/formats/tables.js';
import { toMillisecond } from '../../util/time.js';
import type { Report } from '../junit/index.js';
import type { TestCase } from '../junit/test-case.js';
import type { OutputFilter } from './output.js';
import { reportOf, testCase, type Outcome } from './outcomes.js';
import type { ToolStep } from './tool.js';

const PROGRAM = /[\\/]([\w-]+-[\da-f]{16})(\.\w+)?(?=[\s`)]|$)/g;
const TEST = /^test (.+?) \.\.\. (ok|FAILED|ignored)\b/;
const STATUSES = { ok: 'passed', FAILED: 'failed', ignored: 'skipped' } as const;

const programIn = (text: string): string | undefined => [...text.matchAll(PROGRAM)].at(-1)?.[1];
const realFolder = (path: string): string => attempt(() => realpathSync(path)) ?? path;

interface CrateRun extends Outcome {
  check?: DispatchedCheck;
  isBuilt?: boolean;
}

export class CargoOutput implements OutputFilter {
  /** By the real path of its folder. */
  private readonly crates = new Map<string, CrateRun>();
  /** By the name of a test program, or of a library for its doctests. */
  private readonly owners = new Map<string, CrateRun>();
  private readonly stray: CrateRun = { cases: [] };
  private current = this.stray;
  private since = 0;
  /** The failed test whose output is being repeated. */
  private quoted?: TestCase;
  private isBuilding = true;
  /** How many programs failed, and how many Cargo counted after the last had run. */
  private readonly failures = { seen: 0, counted: -1 };

  constructor(private readonly step: ToolStep) {
    for (const check of step.checks)
      this.crates.set(realFolder(join(step.root, check.path ?? '.')), { check, cases: [] });
  }

  line(line: string): string {
    const isMessage = this.isBuilding && line.startsWith('{"reason":');
    const message = isMessage ? attempt((): unknown => JSON.parse(line)) : undefined;
    if (message === undefined) this.readText(stripVTControlCharacters(line));
    else this.readMessage(message);
    return message === undefined ? `${line}\n` : '';
  }

  private readMessage(message: unknown): void {
    const field = (...keys: string[]): string => stringsAt(message, ...keys).join(' ');
    if (field('reason') === 'build-finished') this.isBuilding = false;
    if (field('reason') !== 'compiler-artifact') return;
    const crate = this.crates.get(realFolder(dirname(field('manifest_path'))));
    const name = programIn(field('executable'));
    if (name !== undefined) this.owners.set(name, crate ?? this.stray);
    if (!crate) return;
    crate.isBuilt = true;
    if (/lib|proc-macro/.test(field('target', 'kind')))
      this.owners.set(field('target', 'name').replaceAll('-', '_'), crate);
  }

  /** Whether the line is part of a failed test's own output, which may look like Cargo's. */
  private isQuoted(text: string): boolean {
    const name = /^---- (.+) stdout ----$/.exec(text)?.[1];
    if (name !== undefined)
      this.quoted = this.current.cases.findLast((each) => each.name.replace(/ - should panic$/, '') === name);
    else if (text === 'failures:') this.quoted = undefined;
    else if (this.quoted) this.quoted.message = `${this.quoted.message ?? ''}${text}\n`;
    return this.quoted !== undefined;
  }

  private readText(text: string): void {
    if (this.isQuoted(text)) return;
    const library = /^ +Doc-tests (\S+)$/.exec(text)?.[1]?.replaceAll('-', '_');
    const program = /^ +Running /.test(text) ? this.owners.get(programIn(text) ?? '') : undefined;
    const [, name, ending] = TEST.exec(text) ?? [];
    const broken = /^error: (?:could not compile|failed to run custom build command for) `([\w-]+)/.exec(text)?.[1];
    const counted = /^error: (\d+) targets? failed:/.exec(text)?.[1];
    if (library !== undefined) this.turnTo(this.owners.get(library) ?? this.stray);
    else if (program) this.turnTo(program);
    else if (name !== undefined) this.current.cases.push(testCase(name, STATUSES[ending as keyof typeof STATUSES]));
    else if (counted !== undefined) this.failures.counted = Number(counted);
    else if (/^error: (doc)?test failed, to rerun pass /.test(text)) {
      this.current.status = 'failed';
      this.failures.seen++;
    } else if (broken !== undefined && this.since === 0)
      ([...this.crates.values()].find(({ check }) => check?.package === broken) ?? this.stray).status = 'failed';
  }

  private turnTo(next: CrateRun): void {
    const now = performance.now();
    this.current.seconds = toMillisecond((this.current.seconds ?? 0) + (now - this.since) / 1000);
    [this.current, this.since] = [next, now];
  }

  end(): string {
    this.turnTo(this.stray);
    return '';
  }

  async report(didSucceed: boolean): Promise<Report | undefined> {
    const crates = [...this.crates.values()];
    if (!didSucceed && !crates.some(({ isBuilt, status }) => isBuilt === true || status !== undefined))
      return undefined;
    const isThrough = didSucceed || this.failures.seen === this.failures.counted;
    const outcomeOf = (check: DispatchedCheck): Outcome => {
      const { isBuilt, status, cases = [], seconds } = crates.find((crate) => crate.check === check) ?? {};
      // Flags such as --lib may leave a crate with nothing to build.
      return { cases, seconds, status: status ?? (isThrough ? (isBuilt ? 'passed' : 'skipped') : undefined) };
    };
    return reportOf(this.step, outcomeOf, didSucceed, this.stray.status === 'failed');
  }
}
