// Runs some checks of a job: one process for each package, folder or batch of files.
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '../util/collections.js';
import type { DispatchedCheck, Job } from '../core/dispatch/dispatch.js';
import { EACH_PACKAGE_FOLDER, takesList, usesPlaceholder, writesReport } from '../core/dispatch/placeholders.js';
import { verdictOf } from '../core/compare/account.js';
import type { JobResult, Steering, Verdict } from '../core/compare/result.js';
import { argumentLimit, batches, launchOf } from './command.js';
import { leavesCheckout } from './confinement.js';
import { argumentStyle } from './file-arguments.js';
import { readReports, type Report } from './junit/index.js';
import { runProcess } from './process.js';
import { readDeclaredReports } from './report-files.js';
import { scriptLaunch } from './script.js';
import { writeReporters } from './hook-files.js';
import { canBatch, startOf } from './tools/index.js';
import { throughFilter } from './tools/output.js';
import { hookedLaunch, leftOutOf, type Try } from './hooked-launch.js';
import { findingsOf, steeringOf } from './steer/findings.js';
import type { ExecutionContext, Step } from './step.js';
import { readRecords } from './steer/orders.js';

export interface Execution extends Step {
  verdict: Verdict;
  seconds: number;
  /** The shell found no such program, and nothing shows that a test ran before that. */
  neverRan: boolean;
  /** Its checks were given by name, and the runner has no test for them. */
  isEmpty?: boolean;
  /** Absent when the command was not asked for one. */
  report?: Report;
  /** Where the tracers wrote, if it was traced. */
  traceFolder?: string;
  /** Present for a steered job. */
  steering?: Steering;
  /** The reports of the runners that ran in a new order, in which a failure proves nothing. */
  tentative?: Report;
}

/** How sh and cmd.exe say that a program was not found, or cannot be run. */
const NOT_FOUND = process.platform === 'win32' ? [9009] : [126, 127];

export class Interrupted extends Error {
  constructor(
    readonly interruption: NonNullable<JobResult['interruption']>,
    readonly explanation?: string,
    /** What the runners of a steered job had found by then. */
    readonly steering?: Steering,
  ) {
    super(interruption);
  }
}

export class Executor {
  private readonly junit: string;

  constructor(
    readonly job: Job,
    private readonly context: ExecutionContext,
  ) {
    this.junit = join(context.scratch, 'junit.xml');
    writeReporters(context.scratch);
  }

  /** The same job under another limit. */
  until(stop: AbortSignal): Executor {
    return new Executor(this.job, { ...this.context, stop });
  }

  /** A package still waits for those that it may need. */
  private inStartingOrder(groups: DispatchedCheck[][]): DispatchedCheck[][] {
    const { first = [], keepsSerialOrder } = this.context;
    if (keepsSerialOrder || groups.length < 2) return groups;
    const ranks = new Map(first.flatMap((ids, rank) => ids.map((id) => [id, rank] as const)));
    const ranked = groups.map((checks) => ({
      checks,
      depth: checks[0]?.depth ?? 0,
      rank: checks.reduce((best, { id }) => Math.min(best, ranks.get(id) ?? best), first.length),
    }));
    return ranked.sort((a, b) => a.depth - b.depth || a.rank - b.rank).map(({ checks }) => checks);
  }

  stepsFor(checks: readonly DispatchedCheck[], whole: boolean): Step[] {
    const { run, leaveOut } = this.job;
    if (leaveOut) return [{ checks: [...checks], whole }];
    const oneByOne = usesPlaceholder(run, 'package') || usesPlaceholder(run, 'path');
    const ordered = checks.toSorted((a, b) => (a.depth ?? 0) - (b.depth ?? 0));
    const groups = checks.length === 0 ? [[]] : [...groupBy(ordered, ({ id, cwd }) => (oneByOne ? id : cwd)).values()];
    const isListed = !whole && takesList(run) && canBatch(run);
    // Room for quotes, escapes, and a path from the root.
    const lengthOf = ({ path = '' }: DispatchedCheck): number => Buffer.byteLength(path) + 24;
    return this.inStartingOrder(groups)
      .flatMap((group) => (isListed ? batches(group, lengthOf, argumentLimit(process.platform)) : [group]))
      .map((group) => ({ checks: group, whole }));
  }

  /** Throws `Interrupted` unless the command ends by itself. */
  async execute(step: Step, how: Try = {}): Promise<Execution> {
    const { job, context, junit } = this;
    const [first] = step.checks;
    const cwd = (job.cwd === EACH_PACKAGE_FOLDER ? first?.cwd : job.cwd)?.replace(/^\.$/, '') ?? '';
    if (leavesCheckout(context.root, cwd))
      throw new Interrupted(
        'could-not-start',
        `The folder ${cwd} leads out of the checkout. Give the suite another \`cwd\`.`,
      );
    const folder = join(context.root, cwd);
    const command = (step.whole && !job.leaveOut ? job.full : undefined) ?? job.run;
    const style = argumentStyle(command, context.root, folder);
    const isListed = !step.whole && usesPlaceholder(command, 'files');
    const files = isListed ? [...style.flags, ...step.checks.map(({ path = '' }) => style.argumentFor(path))] : [];
    const tool = await startOf(job, command, step, { ...context, cwd });
    const values = {
      files: tool?.args ?? files,
      junit,
      reporters: context.scratch,
      package: first?.package ?? '',
      path: first?.path ?? '.',
    };
    const launch = job.script
      ? scriptLaunch(job.script, command, values, context.scratch)
      : launchOf(command, values, process.platform);
    const env = Object.entries({ ...tool?.env, ...job.env });
    for (const [name, value] of env) launch.env[name] = value.replaceAll('{junit}', () => junit);
    const { launch: hooked, traceFolder, steerFolder } = hookedLaunch(launch, job, step, context, how);

    // The file system's own clock, which may differ from ours, tells a fresh report from an old one.
    writeFileSync(junit, '');
    const since = statSync(junit).mtimeMs;
    rmSync(junit);
    const start = performance.now();
    const ending = tool?.isNeedless
      ? { exitCode: 0 }
      : await throughFilter(tool?.output, context, (stdout) => runProcess(hooked, folder, stdout, context.stop));
    const seconds = Math.round(performance.now() - start) / 1000;
    const place = { root: context.root, cwd };
    const records = steerFolder === undefined ? [] : readRecords(steerFolder);
    const request = job.leaveOut && { checks: step.checks, leaveOut: leftOutOf(job, step), place };
    if ('interruption' in ending)
      throw new Interrupted(ending.interruption, undefined, request && steeringOf(records, request));

    const declared = async (checks: readonly DispatchedCheck[]): Promise<Report | undefined> => {
      if (job.junit) return readDeclaredReports(job.junit, checks, place, since);
      if (writesReport({ run: command, env: job.env })) return readReports([junit], checks, place);
      return tool?.report?.(ending.exitCode === 0, since);
    };
    const { report, steering } = request
      ? await findingsOf(records, request, ending.exitCode === 0, declared)
      : { report: await declared(step.checks), steering: undefined };
    const reordered = records.flatMap((record) => (record.isTentative ? record.report : []));
    return {
      ...step,
      verdict: verdictOf(ending.exitCode === 0, report),
      seconds,
      report,
      traceFolder,
      steering,
      tentative: reordered.length > 0 ? await readReports(reordered, step.checks, place) : undefined,
      neverRan: NOT_FOUND.includes(ending.exitCode) && report?.state !== 'read',
    };
  }
}
